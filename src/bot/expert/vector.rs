//! The network's arithmetic, sixteen numbers at a time: SSE2 or AVX2, NEON, or simd128.

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x16, i32x8};

use super::network::{HIDDEN, MAX_ACTIVATION, Network, SECOND, Sums};

const LANES: usize = 16;

#[inline]
pub fn add(sums: &mut Sums, row: &Sums, sign: i16) {
    let sums = sums.as_chunks_mut::<LANES>().0.iter_mut();
    for (sums, &weights) in sums.zip(row.as_chunks().0) {
        *sums = (i16x16::from_array(*sums) + i16x16::from_array(weights) * i16x16::splat(sign))
            .to_array();
    }
}

#[inline]
pub fn second_layer(network: &Network, sums: &Sums) -> [i32; SECOND] {
    let sums: [i16x16; HIDDEN / LANES] = cast(*sums);
    let activations = sums.map(|it| it.max(i16x16::splat(0)).min(i16x16::splat(MAX_ACTIVATION)));
    let mut totals = [i32x8::splat(0); 2 * SECOND / LANES];
    for (&pair, &weights) in cast_slice::<_, i32>(&activations).iter().zip(&network.second) {
        let weights: [i16x16; 2 * SECOND / LANES] = cast(weights);
        for (total, weights) in totals.iter_mut().zip(weights) {
            *total += weights.dot(cast(i32x8::splat(pair)));
        }
    }
    cast(totals)
}
