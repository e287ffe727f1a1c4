//! On a tabletop, a dialog faces whoever opened it.

use dioxus::prelude::*;

use crate::session::Dialog;
use crate::ui::live::LiveSession;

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
