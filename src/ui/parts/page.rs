//! Parts of the screens that are read more than played.

use dioxus::prelude::*;

use super::{Icon, IconButton, emblem, icon};
use crate::game::Game;
use crate::rules::Colour;
use crate::text::name_of;
use crate::ui::session::App;

/// The top of a screen that Back leaves.
#[component]
pub fn PageHead(title: String) -> Element {
    let app: App = use_context();
    use_effect(move || app.page.focus(&[".page h1"]));
    rsx! {
        header {
            IconButton { picture: Icon::Back, id: "back", on_press: move |()| app.go_back() }
            h1 { tabindex: -1, {title} }
        }
    }
}

pub fn warning(text: String) -> Element {
    rsx! {
        p { class: "notice", role: "alert", {icon(Icon::Warning)} span { {text} } }
    }
}

pub fn seat_heading(game: &Game, colour: Colour) -> Element {
    rsx! {
        h3 { class: "seat-heading", {emblem(colour)} span { class: "name", {name_of(colour, game.seat(colour))} } }
    }
}
