//! How unusual each kind is for its size.

use super::find::Find;
use super::{Highlight, captures, defence, dice, finish, travel};
use crate::game::Participant;
use crate::story::History;

type Search = fn(&History, Participant) -> Option<Find>;

/// Each kind's search, the least size worth telling, the rarity of that size, and how much more
/// size adds one to the rarity. A rarity of n means about one game in 2ⁿ, fitted to classic games
/// of four bots. Below zero, nearly every game has a greater case. Most sixes is rated lower than
/// that, since a lead comes so easily between two.
const UNUSUAL: [(Search, usize, f32, f32); 13] = [
    (finish::comeback, 8, 0.8, 20.0),
    (finish::photo_finish, 1, 2.0, 5.0),
    (captures::late_capture, 1, 1.3, 2.0),
    (captures::revenge, 1, 1.5, 0.3),
    (captures::capture_spree, 2, 0.2, 0.4),
    (captures::most_captures, 2, 0.5, 1.6),
    (captures::most_sent_back, 2, 0.4, 1.7),
    (captures::never_sent_back, 4, 2.4, 5.0),
    (defence::blockade_held, 3, -1.2, 8.5),
    (defence::narrow_escape, 2, -0.1, 2.3),
    (dice::long_wait, 12, -2.0, 3.8),
    (dice::most_sixes, 3, 0.3, 2.4),
    (travel::big_turn, 13, -1.3, 2.1),
];

/// The ordinary kinds, the better one first.
const ORDINARY: [Search; 2] = [travel::first_to_goal, travel::reached_goal];

pub struct Ranked {
    pub highlight: Highlight,
    /// `None` for the ordinary kinds.
    rarity: Option<f32>,
}

impl Ranked {
    pub fn is_unusual(&self) -> bool {
        self.rarity.is_some()
    }
}

/// Each participant's best case of each kind, the most unusual first.
pub fn ranked(history: &History) -> Vec<Ranked> {
    let mut ranked: Vec<Ranked> = Vec::new();

    let mut add = |search: Search, least: usize, scale: Option<(f32, f32)>| {
        for &who in &history.participants {
            if let Some(find) = search(history, who).filter(|find| find.size >= least) {
                let rarity = scale.map(|(base, step)| base + (find.size - least) as f32 / step);
                ranked.push(Ranked { highlight: find.about(who, history), rarity });
            }
        }
    };
    for (search, least, base, step) in UNUSUAL {
        add(search, least, Some((base, step)));
    }
    for search in ORDINARY {
        add(search, 1, None);
    }
    let rarity = |it: &Ranked| it.rarity.unwrap_or(f32::NEG_INFINITY);
    ranked.sort_by(|a, b| rarity(b).total_cmp(&rarity(a)));
    ranked
}
