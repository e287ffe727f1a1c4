//! What the result and the shared picture say of a finished game.

use super::{Highlight, History, Kind, Story};
use crate::bot::Level;
use crate::bot::expert::Chances;
use crate::game::{Game, Participant, Player, Setup};
use crate::rules::{Colour, Colours, Rules};

#[derive(Clone, Debug, PartialEq)]
pub struct Ending {
    /// A person at the table is among the winners, or it was a First game.
    pub is_festive: bool,
    pub notes: Vec<Note>,
    pub highlights: Vec<Highlight>,
    /// Those who have moments to try again.
    pub people: Vec<Participant>,
    pub other_bots: Option<OtherBots>,
}

/// A line under the podium.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Note {
    /// A bot finished the game. It names the person whom the bot played for, if there was only one.
    FinishedByBot(Option<Participant>),
    /// A kind word to these people.
    WellPlayed(Colours),
    Story(Story),
    TakeBacksUsed(usize),
}

/// What someone who played alone is offered beside the rematch.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum OtherBots {
    Stronger,
    Gentler,
}

impl Ending {
    /// `chances` only add a figure to a comeback, so nothing needs to wait for them.
    pub fn of(game: &Game, history: &History, chances: Option<&[Chances]>) -> Self {
        let has_people = !history.people.is_empty();
        let is_first_game = game.setup().rules == Rules::FIRST_GAME;
        let is_persons_win = game.winners().iter().any(|colour| game.people().contains(colour));
        let is_bots_win = has_people && !is_persons_win;
        let mut highlights = Highlight::of(history, chances);
        // When a bot has won, the highlights do not boast of it.
        highlights.retain(|highlight| !is_bots_win || history.people.contains(&highlight.who));
        let tells_comeback = highlights.iter().any(|it| matches!(it.kind, Kind::Comeback { .. }));
        let story = chances.and_then(|chances| Story::of(history, chances));
        let present = Colours::such_that(|colour| {
            game.lineup().seat(colour).is_some_and(|seat| seat.is_person())
        });
        let praise = Some(Note::WellPlayed(present)).filter(|_| !present.is_empty());
        let note = match (&history.absent_at_the_end()[..], story) {
            (&[person], _) => Some(Note::FinishedByBot(Some(person))),
            ([_, ..], _) => Some(Note::FinishedByBot(None)),
            _ if is_first_game => None,
            _ if is_bots_win => praise,
            (_, Some(story @ Story::Comeback { .. })) if !tells_comeback => {
                Some(Note::Story(story))
            }
            _ => Some(game.take_backs_used()).filter(|&count| count > 0).map(Note::TakeBacksUsed),
        };
        Self {
            is_festive: is_persons_win || (is_first_game && has_people),
            notes: praise.filter(|_| is_first_game).into_iter().chain(note).collect(),
            highlights,
            people: if is_first_game { Vec::new() } else { history.people.clone() },
            other_bots: OtherBots::after(game, history).filter(|_| !is_first_game),
        }
    }
}

impl OtherBots {
    fn after(game: &Game, history: &History) -> Option<Self> {
        let &[person] = &history.people[..] else { return None };
        let standings = game.standings();
        let place = standings.iter().find(|standing| standing.colour == person.colour)?.place;
        let offer = match place {
            1 => Self::Stronger,
            _ if standings.iter().all(|other| other.place <= place) => Self::Gentler,
            _ => return None,
        };
        let is_own_result =
            game.people().contains(person.colour) && history.absent_at_the_end().is_empty();
        (is_own_result && offer.seated_in(game.rematch()) != game.rematch()).then_some(offer)
    }

    /// Each opposing bot goes up or down one level, as far as there is one.
    pub fn seated_in(self, mut setup: Setup) -> Setup {
        let people = Colours::such_that(|colour| {
            setup.seats[colour].as_ref().is_some_and(|seat| seat.is_person())
        });
        let rules = setup.rules;
        for colour in Colour::ALL {
            if let Some(seat) = &mut setup.seats[colour]
                && let Player::Bot(level) = seat.player
                && people.iter().all(|person| rules.are_opponents(person, colour))
            {
                let next = if self == Self::Stronger {
                    level as usize + 1
                } else {
                    (level as usize).saturating_sub(1)
                };
                seat.player = Player::Bot(Level::ALL.get(next).copied().unwrap_or(level));
            }
        }
        setup
    }
}
