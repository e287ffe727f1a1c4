use std::fmt;
use std::str::FromStr;

use rand::rngs::ChaCha20Rng;
use rand::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::rules::{ByColour, Colour, Roll};
use crate::serde_text::serde_as_text;

/// The 32 bytes that fix every roll of a game. As text it is 64 hex digits.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct DiceKey(pub [u8; 32]);

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("the operating system gave no random numbers")]
pub struct NoRandomness;

impl DiceKey {
    /// A fresh key from the operating system.
    pub fn random() -> Result<Self, NoRandomness> {
        let mut bytes = [0; 32];
        getrandom::fill(&mut bytes).map_err(|_| NoRandomness)?;
        Ok(Self(bytes))
    }

    /// The SHA-256 of the 32 bytes, in hex.
    pub fn fingerprint(&self) -> String {
        format!("{:x}", Sha256::digest(self.0))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("a dice key is 64 hex digits")]
pub struct BadKey(());

impl FromStr for DiceKey {
    type Err = BadKey;

    fn from_str(text: &str) -> Result<Self, BadKey> {
        let digits: Option<Vec<u32>> = text.chars().map(|digit| digit.to_digit(16)).collect();
        let digits = digits.filter(|digits| digits.len() == 64).ok_or(BadKey(()))?;
        Ok(Self(std::array::from_fn(|i| (digits[2 * i] << 4 | digits[2 * i + 1]) as u8)))
    }
}

impl fmt::Display for DiceKey {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.iter().try_for_each(|byte| write!(f, "{byte:02x}"))
    }
}

serde_as_text!(DiceKey);

/// What `rand` computes at once: four blocks of ChaCha20.
const BUFFER: usize = 256;

/// Each colour rolls from its own ChaCha20 stream, so its n-th roll is fixed by the key alone.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Dice {
    key: DiceKey,
    bytes_read: ByColour<usize>,
    /// The stretch of each stream that is being read. `rand`'s generator cannot be cloned.
    buffers: Box<ByColour<[u8; BUFFER]>>,
}

impl Dice {
    pub fn new(key: DiceKey) -> Self {
        Self { key, bytes_read: ByColour::default(), buffers: ByColour([[0; BUFFER]; 4]).into() }
    }

    #[inline]
    pub fn roll(&mut self, colour: Colour) -> Roll {
        loop {
            // 252 is the largest multiple of six that fits a byte; the rest would favour low faces.
            if let byte @ 0..252 = self.next_byte(colour) {
                return Roll::ALL[usize::from(byte % 6)];
            }
        }
    }

    #[inline]
    fn next_byte(&mut self, colour: Colour) -> u8 {
        let offset = self.bytes_read[colour];
        if offset.is_multiple_of(BUFFER) {
            self.refill(colour);
        }
        self.bytes_read[colour] += 1;
        self.buffers[colour][offset % BUFFER]
    }

    fn refill(&mut self, colour: Colour) {
        let mut stream = ChaCha20Rng::from_seed(self.key.0);
        stream.set_stream(colour as u64);
        stream.set_word_pos(self.bytes_read[colour] as u128 / 4);
        stream.fill_bytes(&mut self.buffers[colour]);
    }
}
