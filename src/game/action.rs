use super::Seat;
use crate::rules::{Colour, Colours, Hand, Move, Progress, Refusal, Roll};

/// Something that a person or a bot asks of a game.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Action {
    /// The person whose turn it is throws the app's dice: all of a throw, or what is left of one.
    Roll,
    /// The person whose turn it is says what a real die shows, one die at a time.
    RealRoll(Roll),
    /// The person whose turn it is moves the piece at this place, with the first die that suits.
    Move(Progress),
    /// The same, with the die that shows this number.
    MoveWith(Progress, Roll),
    BotRoll,
    BotMove(Progress),
    BotMoveWith(Progress, Roll),
    /// Withdraws a mistyped [`Action::RealRoll`] whose move has not been made, or was taken back,
    /// and with it the other dice of its throw and any move that they have made.
    CorrectRoll,
    /// Returns to the last choice that a person made, with the same roll: with several dice, to the
    /// first choice of that throw. Real rolls made since are withdrawn.
    TakeBack,
    /// Renames a seat, or hands it to a bot or back. After a bot, a person with another name than
    /// the last one's takes it over.
    ChangeSeat(Colour, Seat),
    /// Gives a seat to someone new, whatever their name. Earlier moves stay with whoever made them.
    TakeOver(Colour, Seat),
    /// Returns a seat that was taken over to whoever had it before.
    GiveBack(Colour),
    /// Seats a latecomer at an empty colour, until someone has won. During a throw they wait for its
    /// end. Nothing from before they sat down can be taken back.
    Join(Colour, Seat),
    /// From now on Expert plays for the people, with the app's dice. Their turns take a bot's
    /// actions.
    FinishForUs,
    /// The people play for themselves again.
    StopFinishing,
    /// Goes on for the other places after a win.
    PlayOn,
    /// Ends a game that has a winner for good: nobody plays on or takes back after this.
    Close,
}

/// What an action caused, in the order in which to show it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Event {
    /// One die of a throw.
    Rolled {
        colour: Colour,
        roll: Roll,
    },
    /// `colour` made the move, which in a game of teams may be of its partner's piece.
    Moved {
        colour: Colour,
        step: Move,
    },
    Captured {
        by: Colour,
        victim: Colour,
        from: Progress,
    },
    Passed {
        colour: Colour,
        reason: Refusal,
    },
    /// After a move, the rest of the hand cannot be played.
    DiceLost {
        colour: Colour,
        hand: Hand,
        reason: Refusal,
    },
    /// This colour has earned the next place, in a game that goes on after a win.
    Placed {
        colour: Colour,
        place: usize,
    },
    Won {
        winners: Colours,
    },
    TookBack {
        colour: Colour,
    },
    RollCorrected {
        colour: Colour,
    },
    SeatChanged {
        colour: Colour,
    },
    PlayedOn,
}

/// What a game waits for, from the colour whose turn it is.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    Roll,
    /// A move is due. This is the first unplayed die, and [`Game::hand`](super::Game::hand) has
    /// them all.
    Move(Roll),
    Nothing,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ActionError {
    #[error("the game is over")]
    GameOver,
    #[error("it is a bot's turn")]
    BotsTurn,
    #[error("it is a person's turn")]
    PersonsTurn,
    #[error("a move is due, not a roll")]
    MoveDue,
    #[error("a roll is due, not a move")]
    RollDue,
    #[error("this roll is made with the other kind of die")]
    WrongDie,
    #[error("there is nothing to take back")]
    NothingToUndo,
    #[error("nobody sits there")]
    EmptySeat,
    #[error("someone sits there")]
    SeatTaken,
    #[error("nobody can join once someone has won")]
    TooLateToJoin,
    #[error("there are no places to play on for")]
    NoPlacesLeft,
    #[error("nobody has won yet")]
    NoWinner,
    #[error(transparent)]
    Refused(#[from] Refusal),
}
