//! The weights' file: a header with a version, and then each weight as one signed byte, or as an
//! escape and two bytes, the low one first.
//!
//! In order: the first layer by input, its bias, the second layer by hidden unit, its bias, and
//! the last layer.

use std::array::from_fn;
use std::sync::LazyLock;

use super::inputs::INPUTS;
use super::network::{HIDDEN, Network, SECOND};

pub const WEIGHTS: usize = (INPUTS + 1) * HIDDEN + (HIDDEN + 2) * SECOND;

const ESCAPE: u8 = i8::MIN as u8;

/// Read as a weight, its first three bytes are too large, so no file without a header begins so.
const MAGIC: &[u8] = b"\x80Ludo";

/// Goes up whenever an input or a layer changes its meaning. A file without a header has version 1.
const VERSION: u8 = 1;

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[error("these are not weights for this version of the network")]
pub struct BadWeights;

impl Network {
    /// No sum of the later layers can overflow while every weight stays within this.
    pub const MAX_WEIGHT: i16 = 4095;

    pub fn built_in() -> &'static Self {
        static NETWORK: LazyLock<Network> = LazyLock::new(|| {
            Network::from_file(include_bytes!("../../../assets/expert.bin"))
                .expect("the shipped weights fit the network")
        });
        &NETWORK
    }

    pub fn from_file(file: &[u8]) -> Result<Self, BadWeights> {
        let versioned = file.strip_prefix(MAGIC).and_then(<[u8]>::split_first);
        let (&VERSION, mut bytes) = versioned.unwrap_or((&1, file)) else { return Err(BadWeights) };
        let mut weights = Vec::with_capacity(WEIGHTS);
        while !bytes.is_empty() {
            let (weight, rest) = match *bytes {
                [ESCAPE, low, high, ref rest @ ..] => (i16::from_le_bytes([low, high]), rest),
                [byte, ref rest @ ..] if byte != ESCAPE => (byte.cast_signed().into(), rest),
                _ => return Err(BadWeights),
            };
            weights.push(weight);
            bytes = rest;
        }
        Self::new(&weights)
    }

    pub fn to_file(weights: &[i16]) -> Vec<u8> {
        let mut bytes = [MAGIC, &[VERSION]].concat();
        for &weight in weights {
            match i8::try_from(weight) {
                Ok(small) if small != i8::MIN => bytes.push(small.cast_unsigned()),
                _ => bytes.extend([ESCAPE].into_iter().chain(weight.to_le_bytes())),
            }
        }
        bytes
    }

    pub fn new(weights: &[i16]) -> Result<Self, BadWeights> {
        let allowed = -Self::MAX_WEIGHT..=Self::MAX_WEIGHT;
        if weights.len() != WEIGHTS || !weights.iter().all(|weight| allowed.contains(weight)) {
            return Err(BadWeights);
        }
        let (first, rest) = weights.split_at((INPUTS + 1) * HIDDEN);
        let (first, rest) = (first.as_chunks::<HIDDEN>().0, rest.as_chunks::<SECOND>().0);
        Ok(Self {
            first: first[..INPUTS].into(),
            first_bias: first[INPUTS],
            second: from_fn(|pair| from_fn(|unit| from_fn(|half| rest[2 * pair + half][unit]))),
            second_bias: rest[HIDDEN],
            last: rest[HIDDEN + 1],
        })
    }
}
