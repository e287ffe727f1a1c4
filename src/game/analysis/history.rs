use crate::game::record::Entry;
use crate::game::{Game, Player};
use crate::rules::{Capturer, Colour, Colours, Hand, Move, Plan, Position, Rules, Turn};

/// The throws and moves that stand, in the whole game. What was taken back is left out, and so is
/// a throw that still lacks a die.
#[derive(Clone, Debug, PartialEq)]
pub struct History {
    pub plays: Vec<Play>,
    pub end: Position,
    /// How many throws led to the first win, with the winning one. All of them if nobody has won.
    pub first_win: usize,
    /// The position after those throws, with the winner still on the board.
    pub at_first_win: Position,
    /// The colours that have played, latecomers too.
    pub seated: Colours,
    /// Those of them at which a person has sat.
    pub people: Colours,
}

/// One throw, and what was done with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub before: Position,
    /// As it fell.
    pub hand: Hand,
    /// Empty for a pass. A game's last hand may be played only in part, or not at all.
    pub plan: Plan,
    /// A person chose its moves, and no bot for them.
    pub is_by_person: bool,
}

impl Play {
    /// The choices for the first move.
    pub fn turn(&self) -> Turn<'_> {
        Turn::new(&self.before, self.hand)
    }

    /// Each move in order, with the position before it and the hand then held.
    pub fn parts(&self) -> impl Iterator<Item = (Position, Hand, Move)> + use<> {
        let (mut position, mut hand) = (self.before, self.hand);
        self.plan.moves().map(move |step| {
            let part = (position, hand, step);
            let (next, rest) = Turn::new(&part.0, hand).then(step);
            (position, hand) = (next, rest.unwrap_or(hand));
            part
        })
    }

    /// The moves, sorted out by the piece that makes them.
    pub fn by_piece(&self) -> Vec<Plan> {
        let mut pieces: Vec<Plan> = Vec::new();
        for step in self.plan.moves() {
            let leads_here = |last: Move| (last.colour, last.to) == (step.colour, step.from);
            match pieces.iter_mut().find(|moves| moves.moves().last().is_some_and(leads_here)) {
                Some(moves) => *moves = moves.and(step),
                None => pieces.push(Plan::default().and(step)),
            }
        }
        pieces
    }

    /// Whether it has moves, and no die that could be played is left.
    pub fn is_finished(&self) -> bool {
        let last = self.parts().last();
        last.is_some_and(|(before, hand, step)| Turn::new(&before, hand).then(step).1.is_none())
    }

    pub fn after(&self) -> Position {
        match self.parts().last() {
            Some((before, hand, step)) => Turn::new(&before, hand).after(step),
            None => self.turn().pass().unwrap_or(self.before),
        }
    }
}

impl History {
    pub fn of(game: &Game) -> Self {
        let mut thread = Thread::default();
        let mut played_on_from = None;
        game.retrace(|then, entry| {
            thread.drop_withdrawn(then);
            thread.add(then, entry);
            if *entry == Entry::PlayOn {
                played_on_from = Some((thread.plays.len(), *then.position()));
            }
        });
        thread.drop_withdrawn(game);
        let mut plays = thread.plays;
        plays.pop_if(|play| play.before.rules().wants_another_die(play.hand));
        let end = plays.last().filter(|it| it.plan.first().is_some());
        let end = end.map_or(*game.position(), Play::after);
        let (first_win, at_first_win) = played_on_from.unwrap_or((plays.len(), end));
        Self {
            plays,
            end,
            first_win,
            at_first_win,
            seated: game.seated(),
            people: game.held_by_people(),
        }
    }

    /// Whether the chances may be well off. They have been found true under the presets, but the
    /// network has learned neither helping hands nor counting on.
    pub fn is_rough(&self) -> bool {
        let (end, rules) = (&self.at_first_win, self.end.rules());
        let is_preset = Rules::PRESETS.iter().any(|&(_, preset)| preset == rules);
        !is_preset || !end.helped().is_empty() || rules.capturer == Capturer::GoalCounted
    }

    /// Whether everyone began together, and nobody with a helping hand. Otherwise a lead may be a
    /// gift.
    pub fn is_even(&self) -> bool {
        self.position(0).seated() == self.seated && self.at_first_win.helped().is_empty()
    }

    /// Whether the last throw of `colour` up to `moment` was played for a person, by a bot.
    pub fn was_played_for(&self, colour: Colour, moment: usize) -> bool {
        let last = self.plays.iter().take(moment + 1).rfind(|it| it.before.turn() == colour);
        self.people.contains(colour) && last.is_some_and(|play| !play.is_by_person)
    }

    /// Whether all the moves of `colour` were its own, so that a total of them is true of it.
    pub(super) fn is_all_own(&self, colour: Colour) -> bool {
        let mut plays = self.plays.iter().filter(|it| it.before.turn() == colour);
        !self.people.contains(colour) || plays.all(|play| play.is_by_person)
    }

    /// Without the moves that were made for the person at `colour`. Their dice stay.
    pub(super) fn credited_to(&self, colour: Colour) -> Self {
        let mut own = self.clone();
        for play in own.plays.iter_mut().filter(|it| it.before.turn() == colour) {
            if self.people.contains(colour) && !play.is_by_person {
                play.plan = Plan::default();
            }
        }
        own
    }

    /// The position before throw number `moment`, from 0. One past the last throw is the end.
    pub fn position(&self, moment: usize) -> &Position {
        self.plays.get(moment).map_or(&self.end, |play| &play.before)
    }
}

/// The plays that stand so far, as a record is read.
#[derive(Default)]
struct Thread {
    plays: Vec<Play>,
    /// In all of them.
    dice: usize,
}

impl Thread {
    fn add(&mut self, then: &Game, entry: &Entry) {
        let is_by_person = then.player() == Player::Person;
        if let Some(roll) = entry.roll() {
            let begun = self.plays.pop_if(|_| then.is_throwing());
            let hand = begun.map_or(Hand::of(roll), |begun| begun.hand.and(roll));
            self.plays.push(Play {
                before: *then.position(),
                hand,
                plan: Plan::default(),
                is_by_person,
            });
            self.dice += 1;
        } else if let (Some(step), Some(play)) = (entry.step(then), self.plays.last_mut()) {
            play.is_by_person = is_by_person && (play.is_by_person || play.plan.first().is_none());
            play.plan = play.plan.and(step);
        }
    }

    /// Drops the throws and the moves that a take-back or a correction has undone.
    fn drop_withdrawn(&mut self, game: &Game) {
        let made = Colour::ALL.map(|colour| game.rolls_made(colour).len()).iter().sum();
        while let Some(play) = self.plays.pop_if(|_| self.dice > made) {
            self.dice -= play.hand.thrown().len();
        }
        if let (Some(play), Some(hand)) = (self.plays.last_mut(), game.hand()) {
            let spent = hand.thrown().len() - hand.left().count();
            play.plan = play.plan.moves().take(spent).fold(Plan::default(), Plan::and);
        }
    }
}
