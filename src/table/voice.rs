//! What is said aloud, and when. A sentence replaces the one before, so the voice never falls
//! behind.

use std::time::Duration;

use super::Pace;
use crate::rules::{Colour, Colours, Hand, Refusal};

/// The longest that a number is waited for.
const COUNTING: Duration = Duration::from_millis(800);
/// The longest that news is left to be heard before the next sentence cuts in.
const NEWS: Duration = Duration::from_millis(2500);
/// An engine that has not reported on so many sentences in a row is not waited for.
const MOST_UNANSWERED: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Speech {
    /// To a person, who is to roll.
    YourTurn(Colour),
    RollAgain(Colour),
    /// Names the turn of someone whose die is rolled for them.
    Turn(Colour),
    /// Says the roll, and the roller's name unless that has just been said.
    Rolled(Option<Colour>, Hand),
    /// Asks for a pick, and says the roll first if there was no time for it earlier.
    Pick(Colour, Option<Hand>),
    /// Counts a step aloud, from 1.
    Step(usize),
    Captured(Colour, Colours),
    ReachedGoal(Colour),
    LostTurn(Hand, Refusal),
    Won(Colours),
}

#[derive(Default)]
pub(super) struct Voice {
    /// How many sentences have been said, which numbers the latest.
    count: u32,
    unanswered: u32,
    /// The sentence that has not been reported to have ended, and when it began.
    speaking: Option<(Speech, Duration)>,
    next: Option<Speech>,
    /// Whose turn was last announced.
    announced: Option<Colour>,
}

impl Voice {
    /// Leaves out what this pace has no time for.
    pub fn offer(&mut self, speech: Speech, pace: Pace) {
        let is_new = |colour| self.announced != Some(colour);
        let speech = match (speech, pace) {
            (Speech::Turn(colour), Pace::Calm) if is_new(colour) => speech,
            (Speech::Turn(_), _) | (Speech::Step(_), Pace::Brisk | Pace::Instant) => return,
            (Speech::Rolled(Some(colour), hand), _) if !is_new(colour) => {
                Speech::Rolled(None, hand)
            }
            (Speech::Pick(colour, _), _) => match self.next {
                Some(Speech::Rolled(_, hand)) => Speech::Pick(colour, Some(hand)),
                _ => speech,
            },
            _ => speech,
        };
        if let Speech::YourTurn(colour)
        | Speech::RollAgain(colour)
        | Speech::Turn(colour)
        | Speech::Rolled(Some(colour), _) = speech
        {
            self.announced = Some(colour);
        }
        self.next = Some(speech);
    }

    /// The game has gone on, so what has not been said yet is out of date.
    pub fn drop_unsaid(&mut self) {
        self.next = None;
    }

    /// What to say now, with its number.
    pub fn speak(&mut self, now: Duration) -> Option<(u32, Speech)> {
        let speech = self.next.filter(|_| self.wake_at().is_none_or(|end| now >= end))?;
        (self.next, self.speaking) = (None, Some((speech, now)));
        (self.count, self.unanswered) = (self.count + 1, self.unanswered + 1);
        Some((self.count, speech))
    }

    /// The engine has finished this sentence, or dropped it.
    pub fn hear_end(&mut self, number: u32) {
        self.unanswered = 0;
        self.speaking.take_if(|_| number == self.count);
    }

    /// Until when the show waits: for a step's number, and for the roll that the counting follows.
    pub fn holds_show_until(&self, pace: Pace) -> Duration {
        match self.awaited() {
            Some((Speech::Step(_) | Speech::Rolled(..), since)) if pace == Pace::Calm => {
                since + COUNTING
            }
            _ => Duration::ZERO,
        }
    }

    /// When a sentence that waits behind news or a roll is said at the latest.
    pub fn wake_at(&self) -> Option<Duration> {
        match self.next.and(self.awaited())? {
            (Speech::Captured(..) | Speech::ReachedGoal(_) | Speech::LostTurn(..), since) => {
                Some(since + NEWS)
            }
            (Speech::Rolled(..), since) => Some(since + COUNTING),
            _ => None,
        }
    }

    fn awaited(&self) -> Option<(Speech, Duration)> {
        self.speaking.filter(|_| self.unanswered <= MOST_UNANSWERED)
    }
}
