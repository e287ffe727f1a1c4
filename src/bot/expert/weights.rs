//! The weights' file: a header with a version, and then each weight as one signed byte, or as an
//! escape and two bytes, the low one first.
//!
//! In order: the first layer by input, and its bias. Then for each head the second layer by hidden
//! unit, its bias, and the last layer.

use std::array::from_fn;
use std::sync::LazyLock;

use wide::i16x32;

use super::facts::HEADS;
use super::inputs::INPUTS;
use super::network::{HIDDEN, Head, Network, SECOND};

// How many weights there are.
pub const FIRST_LAYER: usize = (INPUTS + 1) * HIDDEN;
pub const HEAD: usize = (HIDDEN + 2) * SECOND;
pub const WEIGHTS: usize = FIRST_LAYER + HEADS * HEAD;

const ESCAPE: u8 = i8::MIN as u8;

/// Read as a weight, its first three bytes are too large, so no file without a header begins so.
pub const MAGIC: &[u8] = b"\x80Ludo";

/// Goes up whenever an input or a layer changes its meaning. `ludo-lab` reads the older versions.
const VERSION: u8 = 2;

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
        Self::new(&Self::weights_in(file)?)
    }

    pub fn weights_in(file: &[u8]) -> Result<Vec<i16>, BadWeights> {
        let Some([VERSION, bytes @ ..]) = file.strip_prefix(MAGIC) else { return Err(BadWeights) };
        Some(decode_weights(bytes)?).filter(|weights| weights.len() == WEIGHTS).ok_or(BadWeights)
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
        let (first, heads) = weights.split_at(FIRST_LAYER);
        let row = |row: &[i16]| from_fn(|at| i16x32::from_array(row.as_chunks().0[at]));
        let head = |rows: &[[i16; SECOND]]| Head {
            second: from_fn(|pair| from_fn(|unit| from_fn(|half| rows[2 * pair + half][unit]))),
            second_bias: rows[HIDDEN],
            last: rows[HIDDEN + 1],
        };
        Ok(Self {
            first: first.chunks(HIDDEN).map(row).collect(),
            heads: heads.chunks(HEAD).map(|weights| head(weights.as_chunks().0)).collect(),
        })
    }
}

/// Reads what follows a file's header.
pub fn decode_weights(mut bytes: &[u8]) -> Result<Vec<i16>, BadWeights> {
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
    Ok(weights)
}
