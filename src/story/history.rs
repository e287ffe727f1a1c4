use crate::game::{Actor, Actors, Entry, Game, Participant};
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
    /// Everyone who has made a throw or still has a colour, and the people among them.
    pub participants: Vec<Participant>,
    pub people: Vec<Participant>,
    /// Finish for us was running at the first win.
    was_finished_for: bool,
}

/// One throw, and what was done with it.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Play {
    pub before: Position,
    /// The dice as they were thrown.
    pub hand: Hand,
    /// Empty for a pass. A game's last hand may be played only in part, or not at all.
    pub plan: Plan,
    /// Who was playing each colour. At the colour that threw, it is whoever made the moves.
    pub actors: Actors,
}

impl Play {
    /// A play that was not made in any game, such as a hint.
    pub fn imagined(before: Position, hand: Hand, plan: Plan) -> Self {
        Self { before, hand, plan, actors: Actors::default() }
    }

    /// Who made it.
    pub fn actor(&self) -> Option<Actor> {
        self.actors[self.before.turn()]
    }

    pub fn is_by(&self, who: Participant) -> bool {
        self.before.turn() == who.colour && self.is_with(who)
    }

    /// Whether `who` was playing their colour at the time, whoever's turn it was.
    pub fn is_with(&self, who: Participant) -> bool {
        self.actors[who.colour].is_some_and(|actor| actor.owner() == who && !actor.is_stand_in())
    }

    /// How many pieces it captures.
    pub fn captures(&self) -> usize {
        self.plan.moves().map(|step| step.captures.len()).sum()
    }

    pub fn captures_of(&self, victim: Colour) -> usize {
        self.plan.moves().filter(|step| step.captures.contains(victim)).count()
    }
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
        let mut so_far = PlaysSoFar::default();
        let (mut played_on_from, mut was_finished_for) = (None, false);
        game.retrace(|then, entry| {
            so_far.drop_withdrawn(then);
            so_far.add(then, entry);
            if then.winners().is_empty() {
                was_finished_for = then.is_finishing();
            }
            if *entry == Entry::PlayOn {
                played_on_from = Some((so_far.plays.len(), *then.position()));
            }
        });
        so_far.drop_withdrawn(game);
        let mut plays = so_far.plays;
        plays.pop_if(|play| play.before.rules().wants_another_die(play.hand));
        let end = plays.last().filter(|play| play.plan.first().is_some());
        let end = end.map_or(*game.position(), Play::after);
        let (first_win, at_first_win) = played_on_from.unwrap_or((plays.len(), end));
        let actors = game.actors();
        let has_played = |&who: &Participant| {
            actors[who.colour].map(Actor::owner) == Some(who)
                || plays.iter().any(|play| play.is_by(who))
        };
        let participants = Vec::from_iter(game.participants().filter(has_played));
        let people =
            participants.iter().copied().filter(|&who| game.seat_of(who).is_person()).collect();
        Self {
            plays,
            end,
            first_win,
            at_first_win,
            seated: game.seated(),
            participants,
            people,
            was_finished_for,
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

    /// Whether each winning colour was played from start to finish by whoever began with it, in a game
    /// that its people played to the win themselves.
    pub(super) fn is_won_by_one_hand(&self) -> bool {
        let is_own =
            |play: &Play| play.is_with(Participant { colour: play.before.turn(), number: 0 });
        let winners = self.at_first_win.winners();
        let mut plays =
            self.plays[..self.first_win].iter().filter(|play| winners.contains(play.before.turn()));
        !self.was_finished_for && plays.all(is_own)
    }

    /// Whether `who` was playing for a winning colour at the first win, and the people for theirs.
    pub(super) fn is_won_by(&self, who: Participant) -> bool {
        self.at_first_win.winners().contains(who.colour)
            && !self.was_finished_for
            && self.plays[..self.first_win].last().is_some_and(|play| play.is_with(who))
    }

    /// The people for whom a bot was playing at the first win, or else at the end.
    pub(super) fn absent_at_the_end(&self) -> Vec<Participant> {
        let absent = |play: &Play| {
            let on_board = play.before.seated().iter().filter_map(|colour| play.actors[colour]);
            Vec::from_iter(on_board.filter(|actor| actor.is_stand_in()).map(Actor::owner))
        };
        let ends = [self.plays[..self.first_win].last(), self.plays.last()];
        ends.into_iter().flatten().map(absent).find(|people| !people.is_empty()).unwrap_or_default()
    }

    /// Who was playing at throw number `moment`, or after the last.
    pub fn actors(&self, moment: usize, game: &Game) -> Actors {
        self.plays.get(moment).map_or(game.actors(), |play| play.actors)
    }

    /// The position before throw number `moment`, from 0. One past the last throw is the end.
    pub fn position(&self, moment: usize) -> &Position {
        self.plays.get(moment).map_or(&self.end, |play| &play.before)
    }
}

/// The plays that stand so far, as a record is read.
#[derive(Default)]
struct PlaysSoFar {
    plays: Vec<Play>,
    /// How many dice those plays have in all.
    dice: usize,
}

impl PlaysSoFar {
    fn add(&mut self, then: &Game, entry: &Entry) {
        let mut actors = then.actors();
        if let Some(roll) = entry.roll() {
            let begun = self.plays.pop_if(|_| then.is_throwing());
            let hand = begun.map_or(Hand::of(roll), |begun| begun.hand.and(roll));
            self.plays.push(Play { before: *then.position(), hand, plan: Plan::default(), actors });
            self.dice += 1;
        } else if let (Some(step), Some(play)) = (entry.step(then), self.plays.last_mut()) {
            let colour = play.before.turn();
            if play.plan.first().is_some() && play.actor() != actors[colour] {
                // If a person and a bot each made some moves of one throw, the person gets no
                // credit for it.
                actors[colour] = play.actor().map(|first| match first {
                    Actor::Person(who) => Actor::BotFor(who),
                    bot => bot,
                });
            }
            play.actors = actors;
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
