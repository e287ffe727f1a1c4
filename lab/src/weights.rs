//! Reads Expert's weights in any version of their file. The app reads only the newest.

use ludo::bot::expert::{
    BadWeights, FIRST_LAYER, HEAD, HIDDEN, INPUTS, MAGIC, Network, SECOND, WEIGHTS, decode_weights,
};

/// The first so many of today's inputs.
const INPUTS_OF_VERSION_1: usize = 760;

pub fn read(file: &[u8]) -> Result<Vec<i16>, BadWeights> {
    match file.strip_prefix(MAGIC) {
        Some([1, bytes @ ..]) => widened(&decode_weights(bytes)?),
        Some(_) => Network::weights_in(file),
        // The first files had no header.
        None => widened(&decode_weights(file)?),
    }
}

/// Version 1 had fewer inputs, fewer hidden units and one head. With zeros for the rest, and that
/// head for every kind of game, it judges as it did.
fn widened(old: &[i16]) -> Result<Vec<i16>, BadWeights> {
    const OLD_HIDDEN: usize = 128;
    let (first, head) = (old.split_at_checked((INPUTS_OF_VERSION_1 + 1) * OLD_HIDDEN))
        .filter(|(_, head)| head.len() == (OLD_HIDDEN + 2) * SECOND)
        .ok_or(BadWeights)?;
    let mut weights = vec![0; WEIGHTS];
    for (input, row) in first.chunks(OLD_HIDDEN).enumerate() {
        let input = if input == INPUTS_OF_VERSION_1 { INPUTS } else { input };
        weights[input * HIDDEN..][..OLD_HIDDEN].copy_from_slice(row);
    }
    let (second, rest) = head.split_at(OLD_HIDDEN * SECOND);
    for head in weights[FIRST_LAYER..].chunks_mut(HEAD) {
        head[..second.len()].copy_from_slice(second);
        head[HIDDEN * SECOND..].copy_from_slice(rest);
    }
    Ok(weights)
}

#[cfg(test)]
mod tests {
    use ludo::bot::expert::Judge;

    use super::*;

    #[test]
    fn weights_of_version_1_judge_as_they_did_and_those_of_a_later_version_are_refused() {
        let position = "x,3,17,44/x,x,9,9/x,0,22,52/x,6,31,48 r 0".parse().unwrap();
        let mut file = include_bytes!("../expert-v1.bin").to_vec();
        let without_header = &file[6..];
        for bytes in [&file, without_header] {
            let chances = (&Network::new(&read(bytes).unwrap()).unwrap()).chances(&position);
            assert_eq!(
                chances.0.map(f32::to_bits),
                [0x3e8afbec, 0x3e5d8edc, 0x3e809c21, 0x3e85a086]
            );
        }
        for version in [2, 3] {
            file[5] = version;
            assert_eq!(read(&file), Err(BadWeights));
        }
    }
}
