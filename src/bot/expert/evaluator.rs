use super::facts::head;
use super::inputs::View;
use super::network::{Chances, Head, Judge, Network, Sums, chances_from_integers, plain};
use super::vector;
use crate::rules::{ByColour, Colour, Position};

const HAS_VECTORS: bool =
    cfg!(any(target_feature = "sse2", target_feature = "neon", target_feature = "simd128"));

/// The fast way to evaluate a network. It keeps the first layer's sums for the last position, and
/// adds or takes away only the inputs in which the next one differs.
#[derive(Clone)]
pub struct Evaluator<'a> {
    network: &'a Network,
    layers: ByColour<(View, Sums)>,
    /// Several rolls in a row often lead to one position, by passing.
    last: Option<(Position, Chances)>,
}

impl<'a> Evaluator<'a> {
    pub fn new(network: &'a Network) -> Self {
        Self { network, layers: ByColour([(View::default(), network.first_bias()); 4]), last: None }
    }

    fn score(&mut self, head: &Head, colour: Colour, view: &View) -> i32 {
        let add = if HAS_VECTORS { vector::add } else { plain::add };
        let second_layer = if HAS_VECTORS { vector::second_layer } else { plain::second_layer };
        let (before, mut sums) = (&self.layers[colour].0, self.layers[colour].1);
        view.each_change(before, |input, is_on| {
            add(&mut sums, &self.network.first[input], if is_on { 1 } else { -1 });
        });
        self.layers[colour] = (*view, sums);
        head.score(second_layer(head, &self.layers[colour].1))
    }
}

impl Judge for Evaluator<'_> {
    fn chances(&mut self, position: &Position) -> Chances {
        if let Some((_, chances)) = self.last.as_ref().filter(|(last, _)| last == position) {
            return *chances;
        }
        let (head, mut scores) = (&self.network.heads[head(position)], ByColour::default());
        View::each(position, |colour, view| scores[colour] = self.score(head, colour, view));
        self.last.insert((*position, chances_from_integers(position, scores))).1
    }
}
