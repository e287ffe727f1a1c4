use super::Progress;
use super::sets::Places;

/// One colour's four pieces, as the places that hold at least one, two, three and four of them.
///
/// A move is then a few operations on bits, with nothing to search or sort.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(super) struct Pieces([Places; 4]);

impl Pieces {
    pub const IN_THE_YARD: Self = Self([Places::only(Progress::YARD); 4]);

    pub fn at(places: [Progress; 4]) -> Self {
        places.into_iter().fold(Self([Places::default(); 4]), Self::with)
    }

    /// The places with `count` pieces or more. `count` is from 1 to 4.
    pub fn at_least(&self, count: usize) -> Places {
        self.0[count - 1]
    }

    #[inline]
    pub fn with(self, place: Progress) -> Self {
        let ([one, two, three, four], here) = (self.0, Places::only(place));
        Self([one | here, two | (one & here), three | (two & here), four | (three & here)])
    }

    #[inline]
    pub fn without(self, place: Progress) -> Self {
        let ([one, two, three, four], here) = (self.0, Places::only(place));
        Self([(one - here) | two, (two - here) | three, (three - here) | four, four - here])
    }

    #[inline]
    pub fn in_rising_order(mut self) -> [Progress; 4] {
        std::array::from_fn(|_| {
            let rearmost = self.at_least(1).next().unwrap_or(Progress::YARD);
            self = self.without(rearmost);
            rearmost
        })
    }
}
