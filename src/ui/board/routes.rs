//! Lines over the board: the moves on offer, and the trails of those just made.

use dioxus::prelude::*;

use super::layout::{BOARD, CELL, Spot, colours_on};
use super::marks::emphasis;
use crate::rules::{Move, Progress};
use crate::table::{Badge, BoardView, Choice};
use crate::ui::parts::{Corners, Icon, badge, icon};

/// Routes that share squares run side by side, so far apart.
const LANE: i32 = 20;

#[component]
pub fn Trails(trails: Vec<Move>, corners: Corners) -> Element {
    let spots = |step: Move| {
        let places = std::iter::once(step.from).chain(step.walk());
        Vec::from_iter(places.map(|at| Spot::of_place(step.colour, at, corners)))
    };
    rsx! {
        svg { class: "lines trails", view_box: "0 0 {BOARD} {BOARD}", "aria-hidden": "true",
            for (colour, spots) in trails.iter().map(|&step| (step.colour, spots(step))) {
                g { class: "{colour}", "data-trail": "{colour}",
                    path { d: line(&spots) }
                    circle { cx: spots[0].x, cy: spots[0].y, r: 22 }
                }
            }
        }
    }
}

/// For each move on offer, its piece's badge along its way and where it lands.
pub fn routes(view: &BoardView, corners: Corners) -> Element {
    let routes = Vec::from_iter(view.choices.iter().map(|&it| Route::of(view, it, corners)));
    rsx! {
        if !routes.is_empty() {
            svg { class: "lines routes", view_box: "0 0 {BOARD} {BOARD}", "aria-hidden": "true",
                for route in &routes {
                    g { class: "{route.badge.name()} {emphasis(view, route.choice)}",
                        path { class: "casing", d: line(&route.spots) }
                        path { d: line(&route.spots) }
                        rect { x: route.end.x - CELL / 2, y: route.end.y - CELL / 2, width: CELL, height: CELL, rx: 18 }
                    }
                }
            }
        }
        for route in &routes {
            {route.marks(view, corners)}
        }
    }
}

struct Route {
    choice: Choice,
    badge: Badge,
    /// From the piece to the edge of its landing, in its own lane.
    spots: Vec<Spot>,
    end: Spot,
}

impl Route {
    fn of(view: &BoardView, choice: Choice, corners: Corners) -> Self {
        let Move { colour, from, .. } = choice.step;
        let piece = view.top_piece(colour, from);
        let meets = |other: &&Choice| other.walk().any(|at| choice.walk().any(|own| own == at));
        let company = Vec::from_iter(view.choices.iter().filter(meets));
        let lane = company.iter().take_while(|&&&other| other != choice).count() as i32;
        let aside = LANE * (2 * lane + 1 - company.len() as i32) / 2;
        let start = match piece.filter(|_| from == Progress::YARD) {
            Some(piece) => Spot::in_yard(colour, piece.id.slot, corners),
            None => Spot::of_place(colour, from, corners),
        };
        let way = choice.walk().map(|at| Spot::of_place(colour, at, corners));
        let mut spots =
            Vec::from_iter(std::iter::once(start).chain(way).map(|it| it.moved(aside, aside)));
        // The line must not hide a star.
        if let [.., before, last] = &mut spots[..] {
            let back = |from: i32, to: i32| (from - to).clamp(-CELL, CELL) * 6 / 10;
            *last = last.moved(back(before.x, last.x), back(before.y, last.y));
        }
        let end = Spot::of_place(colour, choice.landing(), corners);
        Self { choice, badge: view.badge_of(choice), spots, end }
    }

    fn marks(&self, view: &BoardView, corners: Corners) -> Element {
        let (choice, colour) = (self.choice, self.choice.step.colour);
        let spot = |at: Progress| Spot::of_place(colour, at, corners).as_style();
        let is_bare = |at: Progress| {
            let has_star = at.square(colour).is_some_and(|it| view.position.rules().is_safe(it));
            let is_free =
                at.cell(colour).is_some_and(|it| colours_on(it, view.pieces()).is_empty());
            is_free && !has_star
        };
        let landings = |at| view.choices.iter().filter(move |it| it.landing() == at);
        // A small badge halfway says whose line this is, without colour.
        let mut passed = Vec::from_iter(choice.walk().zip(&self.spots[1..]));
        passed.retain(|&(at, _)| is_bare(at) && landings(at).next().is_none());
        let end = choice.landing();
        let sharers = landings(end).take_while(|&&other| other != choice).count();
        rsx! {
            div { class: "route {self.badge.name()} {emphasis(view, choice)}", "data-route": "{choice.step.from}",
                if let Some((_, halfway)) = passed.get(passed.len() / 2) {
                    div { class: "spot waymark", style: halfway.as_style(), {badge(self.badge)} }
                }
                for step in choice.moves().filter(|it| !it.captures.is_empty()) {
                    div { class: "spot victim", style: spot(step.landing), {icon(Icon::Burst)} }
                }
                div {
                    class: "spot landing",
                    class: if !is_bare(end) || landings(end).count() > 1 { "in-corner corner-{sharers}" },
                    style: spot(end),
                    "data-effect": choice.effect.name(),
                    {badge(self.badge)}
                }
            }
        }
    }
}

pub fn line(spots: &[Spot]) -> String {
    spots.iter().fold("M".to_owned(), |path, at| format!("{path} {} {}", at.x, at.y))
}
