//! The frames of the screens that are read more than played, and their headings.

use dioxus::prelude::*;

use super::{GoBack, Icon, IconButton, avatar, behind_dialog, icon, language, name_tag, t};
use crate::game::Seat;
use crate::platform;
use crate::rules::Colour;
use crate::table::Mood;

/// A screen with a head, a body that can scroll, and a foot that stays in view.
#[component]
pub fn Frame(
    #[props(default)] class: String,
    head: Element,
    foot: Element,
    children: Element,
) -> Element {
    rsx! {
        div { class: "frame {class}",
            header { {head} }
            div { class: "frame-body", {children} }
            footer { {foot} }
        }
    }
}

/// A screen that Back leaves. Its `action` stands beside the title.
#[component]
pub fn ReadingScreen(
    title: String,
    #[props(default)] class: String,
    is_covered: bool,
    action: Option<Element>,
    children: Element,
) -> Element {
    let (GoBack(go_back), page) = (use_context(), use_context::<platform::Page>());
    use_effect(use_reactive!(|is_covered| if !is_covered {
        page.focus(&["title"]);
    }));
    rsx! {
        main { class: "page {class}", "inert": behind_dialog(is_covered), aria_hidden: behind_dialog(is_covered),
            header {
                IconButton { picture: Icon::Back, id: "back", label: t!(Back), on_press: go_back }
                h1 { tabindex: -1, "data-focus": "title", {title} }
                {action}
            }
            {children}
        }
    }
}

pub fn warning(text: String) -> Element {
    rsx! {
        p { class: "notice", role: "alert", {icon(Icon::Warning)} span { {text} } }
    }
}

pub fn seat_heading(colour: Colour, seat: &Seat) -> Element {
    rsx! {
        h3 { class: "seat-heading", {avatar(colour, seat, Mood::Calm)} {name_tag(&language().seat_name(colour, seat))} }
    }
}
