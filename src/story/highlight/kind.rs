use crate::rules::Colour;

/// What a highlight says of its colour. `docs/highlights.md` gives each one's exact meaning.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// It won after being `squares` behind. `percent` is that of a [`Story::Comeback`].
    ///
    /// [`Story::Comeback`]: crate::story::Story::Comeback
    Comeback {
        squares: usize,
        percent: Option<u8>,
    },
    /// It won when `rival` was `squares` from winning.
    PhotoFinish {
        rival: Colour,
        squares: usize,
    },
    /// It captured a piece that was `squares` from the first square of its home column.
    LateCapture {
        victim: Colour,
        squares: usize,
    },
    /// `victim` captured one of its pieces, and it captured one of theirs in its next turn.
    Revenge {
        victim: Colour,
    },
    /// It captured so many pieces in one turn.
    CaptureSpree {
        captures: usize,
    },
    MostCaptures {
        captures: usize,
    },
    MostSentBack {
        times: usize,
    },
    /// It reached the goal and was never sent back, while the others were, so many times in all.
    NeverSentBack {
        others: usize,
    },
    /// One of its blockades stopped a piece on so many rolls.
    BlockadeHeld {
        rolls: usize,
    },
    /// A piece stood within reach of so many opposing rolls, and then moved to safety.
    NarrowEscape {
        rolls: usize,
    },
    /// A six came after so many of its rolls without one.
    LongWait {
        rolls: usize,
    },
    MostSixes {
        sixes: usize,
    },

    /// It moved so many squares in one turn.
    BigTurn {
        squares: usize,
    },

    // The rest are ordinary, and shown only to a person who would otherwise have nothing.
    FirstToGoal,

    /// It brought so many pieces to the goal.
    ReachedGoal {
        pieces: usize,
    },
}

impl Kind {
    /// Whether a small child is glad to read this of themselves.
    pub fn is_cheering(self) -> bool {
        !matches!(self, Self::MostSentBack { .. } | Self::LongWait { .. })
    }
}
