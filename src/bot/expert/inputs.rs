//! What the network is told: the board as each colour sees it.
//!
//! A view is a stack of planes, and a plane is a set of places as bits. Each set bit turns on one
//! input. Where precision matters less, neighbouring places share their input.

use super::facts::{bits, first_rules, later_rules};
use super::reach::Reach;
use crate::rules::{ByColour, Colour, Places, Position, Progress, Squares};

/// For each plane, in the order that [`View::of`] lays them: how many places share an input. The
/// weights were trained on this order, so a new plane goes at the end.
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
    2, 4, // own: while the home is closed, exposed on a classic star
    2, 4, 2, // own: with one pursuer at any distance, with two, the second from the rear
    2, 2, 2, // the last that must finish, of each other colour
    1, // later facts
];
const PLANES: usize = 42;
const BITS: usize = Progress::GOAL.rank() as usize;

/// In the plane of facts, the rules come after the turn, the sixes and each seat's counts.
const FIRST_RULE_FACT: usize = 34;
/// Among the later facts, they come after the tries and each seat's marks.
const FIRST_LATER_RULE_FACT: usize = 10;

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
#[derive(Default)]
struct Side {
    any: Places,
    /// Each piece, from the rear.
    each: [Places; 4],
    last_needed: Places,
    two: Places,
    exposed: Squares,
    sheltered: Squares,
    reach: Reach,
    /// Six bits: one for each piece in the yard after the first, and the same for the goal.
    counts: u64,
    /// Two bits: its home is closed, and it has a piece behind its start.
    marks: u64,
}

impl Side {
    #[inline]
    fn of(position: &Position, colour: Colour) -> Self {
        let Some(pieces) = position.pieces(colour) else { return Self::default() };
        let each @ [a, b, c, d] = std::array::from_fn(|at| Places::only(pieces[at]));
        let (any, exposed) = (a | b | c | d, position.exposed(colour));
        let in_yard = |piece: Places| piece.contains(Progress::YARD);
        let at_goal = |piece: Places| piece.contains(Progress::GOAL);
        Self {
            any,
            each,
            last_needed: each[4 - position.rules().pieces_to_win()],
            two: (a & b | b & c | c & d)
                & Places::between(Progress::START, Progress::LAST_IN_HOME_COLUMN),
            exposed,
            sheltered: any.squares(colour) - exposed,
            reach: Reach::of(position, colour, pieces),
            counts: bits([in_yard(b), in_yard(c), in_yard(d), at_goal(c), at_goal(b), at_goal(a)]),
            marks: bits([position.is_home_closed(colour), any.contains(Progress::BEHIND_START)]),
        }
    }
}

impl View {
    /// Shows `visit` each seated colour's view.
    #[inline]
    pub fn each(position: &Position, mut visit: impl FnMut(Colour, &Self)) {
        let mut sides = ByColour::<Side>::default();
        for colour in position.seated().iter() {
            sides[colour] = Side::of(position, colour);
        }
        let tries = bits([position.tries() == 1, position.tries() == 2]);
        let shared_facts = [
            bits([position.sixes() == 1, position.sixes() == 2]) << 4
                | first_rules(position.rules()) << FIRST_RULE_FACT,
            tries | later_rules(position.rules()) << FIRST_LATER_RULE_FACT,
        ];
        for colour in position.seated().iter() {
            visit(colour, &Self::of(position, colour, &sides, shared_facts));
        }
    }

    fn of(position: &Position, me: Colour, sides: &ByColour<Side>, shared_facts: [u64; 2]) -> Self {
        let wait = |colour: Colour| (4 + colour as usize - position.turn() as usize) % 4;
        let is_opponent = |other| position.rules().are_opponents(me, other);
        let (mut threat, mut before_my_turn) = (Reach::default(), Reach::default().near);
        let [mut facts, mut later_facts] = shared_facts;
        facts |= 1 << wait(me);
        for seats in 0..4 {
            let other = me.clockwise(seats);
            let is_empty = !position.seated().contains(other);
            facts |= (sides[other].counts << 1 | u64::from(is_empty)) << (6 + 7 * seats);
            later_facts |= sides[other].marks << (2 + 2 * seats);
            if is_opponent(other) {
                threat.add(&sides[other].reach);
                if wait(other) < wait(me) {
                    before_my_turn = before_my_turn.and(sides[other].reach.near);
                }
            }
        }

        let own = &sides[me];
        let [a, b, c, d] = own.each;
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
            own.last_needed,
            own.any & own.last_needed.before(),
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
        let theirs = |seats| {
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
        };
        let last_needed = |seats| sides[me.clockwise(seats)].last_needed;
        let later = [
            (own.any & Places::TRACK).when(position.is_home_closed(me)),
            exposed(Squares::STARS),
            own.any & threat.ever.once.seen_by(me),
            own.any & threat.ever.twice.seen_by(me),
            b,
            last_needed(1),
            last_needed(2),
            last_needed(3),
        ];

        let (mut planes, mut first) = ([facts; PLANES], 1);
        for group in [&mine[..], &theirs(1), &theirs(2), &theirs(3), &later] {
            for (plane, places) in planes[first..].iter_mut().zip(group) {
                // The square behind the start counts as the yard.
                *plane = places.bits() >> 1 | places.bits() & 1;
            }
            first += group.len();
        }
        planes[first] = later_facts;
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

fn set_bits(mut bits: u64) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lowest = (bits != 0).then(|| bits.trailing_zeros() as usize);
        bits &= bits.wrapping_sub(1);
        lowest
    })
}
