//! The network's arithmetic, 32 numbers at a time: SSE2 to AVX-512, NEON, or simd128.

use wide::bytemuck::{cast, cast_slice};
use wide::{i16x32, i32x16};

use super::network::{Head, MAX_ACTIVATION, SECOND, Sums};

#[inline(always)]
pub fn add(sums: &mut Sums, row: &Sums, sign: i16) {
    for (sums, &weights) in sums.iter_mut().zip(row) {
        *sums += weights * i16x32::splat(sign);
    }
}

#[inline]
pub fn second_layer(head: &Head, sums: &Sums) -> [i32; SECOND] {
    let activations = sums.map(|sum| sum.max(i16x32::splat(0)).min(i16x32::splat(MAX_ACTIVATION)));
    let mut totals = i32x16::splat(0);
    for (&pair, &weights) in cast_slice::<_, i32>(&activations).iter().zip(&head.second) {
        totals += cast::<_, i16x32>(weights).dot(cast(i32x16::splat(pair)));
    }
    cast(totals)
}
