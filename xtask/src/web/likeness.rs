//! An order for pieces of code in which gzip finds more repeats, since it sees only 32 kB back.

/// Pieces are alike when they share runs of this many bytes.
const RUN: usize = 8;
/// A run that more pieces have is within sight wherever they stand.
const MOST_HOLDERS: usize = 40;
/// After this many bytes, a piece pulls half as hard.
const HALF_LIFE: f32 = 8000.0;

/// The places of `pieces`, each followed by the one that is most like those just before it.
pub fn order(pieces: &[&[u8]]) -> Vec<usize> {
    let kin = kin(pieces);
    let mut pulls = vec![0.0_f32; pieces.len()];
    let mut left: Vec<usize> = (0..pieces.len()).collect();
    let mut order = Vec::new();
    loop {
        let share = |index: usize| pulls[left[index]] / (pieces[left[index]].len() + RUN) as f32;
        let best = (0..left.len()).max_by(|&one, &other| share(one).total_cmp(&share(other)));
        let Some(next) = best.map(|index| left.remove(index)) else { return order };
        let fading = HALF_LIFE / (HALF_LIFE + pieces[next].len() as f32);
        left.iter().for_each(|&place| pulls[place] *= fading);
        kin[next].iter().for_each(|&place| pulls[place] += 1.0);
        order.push(next);
    }
}

/// For each piece, those that share a run with it: each as often as they share one.
fn kin(pieces: &[&[u8]]) -> Vec<Vec<usize>> {
    let runs_of = |(place, piece): (usize, &&[u8])| {
        let number = |run: &[u8]| u64::from_le_bytes(run.try_into().expect("a run is 8 bytes"));
        piece.windows(RUN).map(|run| (number(run), place)).collect::<Vec<_>>()
    };
    let mut runs: Vec<(u64, usize)> = pieces.iter().enumerate().flat_map(runs_of).collect();
    runs.sort_unstable();
    runs.dedup();

    let mut kin = vec![Vec::new(); pieces.len()];
    for holders in runs.chunk_by(|one, other| one.0 == other.0) {
        if (2..=MOST_HOLDERS).contains(&holders.len()) {
            for &(_, place) in holders {
                kin[place].extend(holders.iter().map(|&(_, other)| other));
            }
        }
    }
    kin
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn like_pieces_end_up_side_by_side_and_none_is_lost() {
        let pieces = [
            "red rolled a six",
            "",
            "the blockade holds",
            "blue rolled a six",
            "no blockade holds",
        ];
        assert_eq!(order(&pieces.map(str::as_bytes)), [4, 2, 3, 0, 1]);
    }
}
