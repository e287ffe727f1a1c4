//! On a tabletop: whose edge of the device the tray, the news and the dialogs belong to.

use dioxus::prelude::*;

use crate::game::Player;
use crate::rules::{Colour, Colours};
use crate::session::Dialog;
use crate::table::{Purpose, Table};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Corners, Icon, IconButton, t};

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sides {
    /// The person at whose seat the tray lies. Through a bot's turn it stays where it was.
    pub tray_owner: Option<Colour>,
    pub has_person_at_top: bool,
}

impl Sides {
    /// Whoever has finished still sits there, so the table stays a tabletop.
    pub fn of_tabletop(table: &Table, corners: Corners) -> Self {
        let sitting = people_sitting(table);
        if sitting.len() < 2 {
            return Self::default();
        }
        let (turn, playing) = (table.scene().board.position.turn(), table.people());
        let mut candidates =
            [Some(turn), table.holder()].into_iter().flatten().chain(playing.iter());
        Self {
            tray_owner: candidates.find(|&it| playing.contains(it)).or(table.holder()),
            has_person_at_top: sitting.iter().any(|it| corners.is_at_top(it)),
        }
    }
}

fn people_sitting(table: &Table) -> Colours {
    Colours::such_that(|it| table.game().seat(it).is_some_and(|seat| seat.player == Player::Person))
}

/// Whether the dialogs are upside down, for whoever opened them from the far edge.
#[derive(Clone, Copy, Default)]
pub struct Facing(Signal<bool>);

impl Facing {
    pub fn open(mut self, session: LiveSession, dialog: Dialog, is_from_far_edge: bool) {
        self.0.set(is_from_far_edge);
        session.open(dialog);
    }
}

/// The game screen, and the dialogs over it.
#[component]
pub fn FacingDialogs(screen: Element, children: Element) -> Element {
    let session: LiveSession = use_context();
    let Facing(mut is_turned) = use_context_provider(Facing::default);
    use_effect(move || {
        if !session.has_dialog() {
            is_turned.set(false);
        }
    });
    rsx! {
        {screen}
        div { class: if is_turned() { "facing-far-edge" }, {children} }
    }
}

/// In the first game of two or more people. The style sheet shows it only on a tablet.
#[component]
pub fn TabletopOffer() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let mut is_open = use_signal(|| {
        let (settings, now) = (session.peek().settings().clone(), table.peek());
        let is_new = !settings.tabletop && !settings.was_offered_tabletop;
        is_new && now.purpose() == Purpose::Match && people_sitting(&now).len() > 1
    });
    use_effect(move || {
        if *is_open.peek() {
            session.change_settings(|it| it.was_offered_tabletop = true);
        }
    });
    let accept = move |_| {
        session.change_settings(|it| it.tabletop = true);
        is_open.set(false);
    };
    rsx! {
        if is_open() {
            div { class: "card offer",
                p { {t!(TabletopOffer)} }
                button { class: "primary", "data-testid": "try-tabletop", onclick: accept, {t!(SettingTabletop)} }
                IconButton { picture: Icon::Close, id: "no-tabletop", label: t!(Close), on_press: move |()| is_open.set(false) }
            }
        }
    }
}
