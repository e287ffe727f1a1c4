use super::inputs::View;
use super::network::{Chances, Judge, Network, Sums, chances_from_integers, plain};
use super::vector;
use crate::rules::{ByColour, Colour, Position};

const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// The fast way to evaluate a network. It keeps the first layer's sums for the last position, and
/// adds or takes away only the inputs in which the next one differs.
#[derive(Clone)]
pub struct Evaluator<'a> {
    network: &'a Network,
    last: ByColour<(View, Sums)>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, last: ByColour([(View::default(), network.first_bias); 4]) }
    }

    fn score(&mut self, colour: Colour, view: &View) -> i32 {
        let add = if HAS_VECTORS { vector::add } else { plain::add };
        let second_layer = if HAS_VECTORS { vector::second_layer } else { plain::second_layer };
        let (before, mut sums) = (&self.last[colour].0, self.last[colour].1);
        view.each_change(before, |input, is_on| {
            add(&mut sums, self.network.row(input), if is_on { 1 } else { -1 });
        });
        self.last[colour] = (*view, sums);
        self.network.score(second_layer(self.network, &sums))
    }
}

impl Judge for Evaluator<'_> {
    fn chances(&mut self, position: &Position) -> Chances {
        let views = View::all(position);
        let scores = Colour::ALL.map(|colour| Some(self.score(colour, views[colour].as_ref()?)));
        chances_from_integers(position, scores)
    }
}
