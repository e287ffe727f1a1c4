//! On a tabletop: whose edge of the device the tray, the news and the dialogs belong to.

use dioxus::prelude::*;

use crate::rules::Colour;
use crate::session::Dialog;
use crate::table::Table;
use crate::ui::live::LiveSession;
use crate::ui::parts::Corners;

#[derive(Clone, Copy, Default, PartialEq)]
pub struct Sides {
    /// The person at whose seat the tray lies. Through a bot's turn it stays where it was.
    pub tray_owner: Option<Colour>,
    pub has_person_at_top: bool,
}

impl Sides {
    /// Whoever has finished still sits there, so the table stays a tabletop.
    pub fn of_tabletop(table: &Table, corners: Corners) -> Self {
        let sitting = table.game().people();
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
