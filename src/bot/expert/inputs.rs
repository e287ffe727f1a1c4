//! What the network is told: the board as each colour sees it.
//!
//! A view is a stack of planes, and a plane is a set of places as bits. Each set bit turns on one
//! input. Where precision matters less, neighbouring places share their input.

use super::reach::Reach;
use crate::rules::{
    Blockades, ByColour, Colour, Enter, Finish, Places, Position, Progress, Rules, Squares,
};

/// For each plane, in the order that [`View::of`] lays them: how many places share an input.
const GRAINS: [usize; PLANES] = [
    1, // facts
    1, 1, 8, 2, 2, // own pieces: any, two, three, the last that must finish, spare
    2, 4, 4, 2, 4, 4, 8, // own and exposed, with pursuers
    2, 4, 4, // own and sheltered, with pursuers
    4, 8, // own and behind a blockade
    1, 4, 4, 8,
    8, // the next colour's: any, two, in my reach, in two rolls, sheltered in my reach
    1, 4, 4, 8, 8, // the opposite colour's
    1, 4, 4, 8, 8, // the previous colour's
];
const PLANES: usize = 33;
const BITS: usize = Progress::GOAL.rank() as usize;

/// In the plane of facts, the rules come after the turn, the sixes and each seat's counts.
const FIRST_RULE_FACT: usize = 34;

const FIRST_INPUTS: [usize; PLANES + 1] = {
    let (mut first, mut plane) = ([0; PLANES + 1], 0);
    while plane < PLANES {
        first[plane + 1] = first[plane] + BITS.div_ceil(GRAINS[plane]);
        plane += 1;
    }
    first
};

pub const INPUTS: usize = FIRST_INPUTS[PLANES];

/// The input of each bit of each plane.
static INPUT_OF: [[u16; 64]; PLANES] = {
    let (mut inputs, mut index) = ([[0; 64]; PLANES], 0);
    while index < PLANES * BITS {
        let (plane, bit) = (index / BITS, index % BITS);
        inputs[plane][bit] = (FIRST_INPUTS[plane] + bit / GRAINS[plane]) as u16;
        index += 1;
    }
    inputs
};

/// A position as one colour sees it. The default has no input on.
#[derive(Clone, Copy, PartialEq)]
pub struct View([u64; PLANES]);

impl Default for View {
    fn default() -> Self {
        Self([0; PLANES])
    }
}

/// What all four views need to know about one colour.
struct Side {
    any: Places,
    two: Places,
    exposed: Squares,
    sheltered: Squares,
    reach: Reach,
    /// Six bits: one for each piece in the yard after the first, and the same for the goal.
    counts: u64,
}

impl Side {
    fn of(position: &Position, colour: Colour) -> Self {
        let pieces = position.pieces(colour);
        let [a, b, c, d] = pieces.map_or_else(Default::default, |it| it.map(Places::only));
        let (any, exposed) = (a | b | c | d, position.exposed(colour));
        let in_yard = [b, c, d].map(|piece| piece.contains(Progress::YARD));
        let at_goal = [c, b, a].map(|piece| piece.contains(Progress::GOAL));
        Self {
            any,
            two: (a & b | b & c | c & d)
                & Places::between(Progress::START, Progress::LAST_IN_HOME_COLUMN),
            exposed,
            sheltered: any.squares(colour) - exposed,
            reach: if pieces.is_some() { Reach::of(position, colour) } else { Reach::default() },
            counts: bits(in_yard) | bits(at_goal) << 3,
        }
    }
}

impl View {
    /// Each seated colour's view.
    pub fn all(position: &Position) -> ByColour<Option<Self>> {
        let sides = ByColour::from_fn(|colour| Side::of(position, colour));
        let rules = rule_facts(position.rules());
        ByColour::from_fn(|colour| {
            Some(Self::of(position, colour, position.pieces(colour)?, &sides, rules))
        })
    }

    fn of(
        position: &Position,
        me: Colour,
        pieces: [Progress; 4],
        sides: &ByColour<Side>,
        rules: u64,
    ) -> Self {
        let wait = |colour: Colour| (4 + colour as usize - position.turn() as usize) % 4;
        let is_opponent = |other| position.rules().are_opponents(me, other);
        let (mut threat, mut before_my_turn) = (Reach::default(), Reach::default().near);
        let mut facts = 1 << wait(me) | bits([position.sixes() == 1, position.sixes() == 2]) << 4;
        for seats in 0..4 {
            let other = me.clockwise(seats);
            let is_empty = !position.seated().contains(other);
            facts |= (sides[other].counts << 1 | u64::from(is_empty)) << (6 + 7 * seats);
            if is_opponent(other) {
                threat.add(sides[other].reach);
                if wait(other) < wait(me) {
                    before_my_turn.add(sides[other].reach.near);
                }
            }
        }

        let own = &sides[me];
        let [a, b, c, d] = pieces.map(Places::only);
        let last_needed = pieces[4 - position.rules().pieces_to_win()];
        let exposed = |to: Squares| (own.exposed & to).seen_by(me);
        let sheltered = |from: Squares| (own.sheltered & from).seen_by(me);
        let entering = Places::only(Progress::BEHIND_START).when(own.any.contains(Progress::YARD));
        let walkers = (own.any - Places::only(Progress::YARD)) | entering;
        let barriers = position.barriers(me) - Places::only(Progress::BEHIND_START);
        let held_within = |steps| walkers & barriers.approaches(steps);
        let mine = [
            own.any,
            own.two,
            (a & c | b & d) & own.two,
            Places::only(last_needed),
            own.any - Places::between(last_needed, Progress::GOAL),
            exposed(before_my_turn.once),
            exposed(before_my_turn.twice),
            exposed(threat.near.once - before_my_turn.once),
            exposed(threat.far.once),
            exposed(threat.far.twice),
            exposed(threat.distant.once),
            exposed(threat.distant.twice),
            sheltered(threat.near.once),
            sheltered(threat.near.twice),
            sheltered(threat.far.once),
            held_within(6),
            held_within(3),
        ];
        let theirs = [1, 2, 3].map(|seats| {
            let (other, Reach { near, far, .. }) = (me.clockwise(seats), own.reach);
            let side = &sides[other];
            let prey = |squares: Squares| squares.seen_by(other).when(is_opponent(other));
            [
                side.any,
                side.two,
                prey(side.exposed & near.once),
                prey(side.exposed & far.once),
                prey(side.sheltered & near.once),
            ]
        });

        let mut planes = [facts | rules << FIRST_RULE_FACT; PLANES];
        for (plane, places) in planes[1..].iter_mut().zip(mine.iter().chain(theirs.as_flattened()))
        {
            // The square behind the start counts as the yard.
            *plane = places.bits() >> 1 | places.bits() & 1;
        }
        Self(planes)
    }

    /// Calls back with each input that is on. One that several places share may come twice.
    pub fn each_input(&self, mut visit: impl FnMut(usize)) {
        self.each_change(&Self::default(), |input, _| visit(input));
    }

    /// Calls back with each input that differs from `before`, and whether it has come on.
    #[inline]
    pub(super) fn each_change(&self, before: &Self, mut visit: impl FnMut(usize, bool)) {
        // Most planes are as they were. Finding the others first saves a branch for each.
        let changed = (0..PLANES).fold(0, |set, i| set | u64::from(self.0[i] != before.0[i]) << i);
        for plane in set_bits(changed) {
            let now = self.0[plane];
            for bit in set_bits(now ^ before.0[plane]) {
                visit(INPUT_OF[plane][bit].into(), now >> bit & 1 == 1);
            }
        }
    }
}

/// The weights were trained with these facts in these places, so a new one goes at the end. A head
/// start shows in the pieces themselves.
fn rule_facts(rules: Rules) -> u64 {
    bits([
        rules.teams,
        rules.to_win == 3,
        rules.to_win == 2,
        rules.to_win == 1,
        rules.finish == Finish::Any,
        rules.goal_earns_roll,
        !rules.capture_earns_roll,
        rules.dead_six_rolls_again,
        !rules.voids_third_six,
        rules.blockades == Blockades::OffStars,
        rules.blockades == Blockades::Nowhere,
        rules.enter == Enter::OneOrSix,
    ])
}

fn bits<const N: usize>(flags: [bool; N]) -> u64 {
    (0..N).fold(0, |bits, index| bits | u64::from(flags[index]) << index)
}

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
