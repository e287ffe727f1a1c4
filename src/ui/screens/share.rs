//! The dialog that shares a finished game.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::game::Game;

use crate::platform::{self, Request};
use crate::session::{Question, Way};
use crate::ui::live::{LiveSession, Toast, use_ending};
use crate::ui::parts::{Icon, Modal, SharePicture, icon, t, warning};

/// A game as a picture, and behind that as a link and a text. `glue/share.js` acts on the buttons.
#[component]
pub fn ShareDialog(game: ReadSignal<Rc<Game>>, #[props(!optional)] way: Option<Way>) -> Element {
    let session: LiveSession = use_context();
    let ending = use_ending(game);
    let game = game();
    let link = platform::site().zip(game.to_link()).map(|(site, link)| format!("{site}#{link}"));
    let text = game.to_text();
    let ways: &[Way] = match link.is_some() || (platform::site().is_some() && !game.is_closed()) {
        true => &[Way::ShareLink, Way::CopyLink, Way::CopyText, Way::SaveText],
        false => &[Way::ShareText, Way::CopyText, Way::SaveText],
    };
    // The texts show only for someone who has to copy them by hand.
    let mut shows_texts = use_signal(|| false);
    use_effect(move || {
        if session.toast.cloned() == Some(Toast::NotCopied) {
            shows_texts.set(true);
        }
    });
    use_effect(use_reactive!(|way| if let Some(way) = way {
        session.page.ask(Request::Press(button_of(way).0));
    }));
    let field = |id: &str, label: String, value: &str| {
        rsx! {
            div { class: if !shows_texts() { "for-readers" }, aria_hidden: !shows_texts(),
                textarea { id, name: "ludo-{&game.fingerprint()[..8]}.txt", readonly: true, tabindex: if !shows_texts() { -1 }, aria_label: label, value }
            }
        }
    };
    rsx! {
        Modal { title: t!(Share),
            SharePicture { game: game.clone(), ending: ending() }
            button { class: "primary big", "data-testid": "share", "data-picture": "picture", {icon(Icon::Share)} {t!(SharePicture)} }
            section { class: "card tale",
                p { {t!(ShareNote)} }
                if game.is_closed() && text.is_none() {
                    {warning(t!(ShareTooLong))}
                } else {
                    div { class: "asides", {ways.iter().map(|&way| button(session, way, game.is_closed()))} }
                }
                {link.map(|link| field("shared-link", t!(ShareCopyLink), &link))}
                {text.map(|text| field("shared-text", t!(ShareCopyText), &text))}
            }
        }
    }
}

/// A shared game tells every roll to come, so a game that could go on is ended first.
fn button(session: LiveSession, way: Way, is_ready: bool) -> Element {
    let (id, picture, label) = button_of(way);
    let field =
        if matches!(way, Way::ShareLink | Way::CopyLink) { "shared-link" } else { "shared-text" };
    let field_for = |ways: &[Way]| (is_ready && ways.contains(&way)).then_some(field);
    rsx! {
        button {
            "data-testid": id,
            "data-share": field_for(&[Way::ShareLink, Way::ShareText]),
            "data-copy": field_for(&[Way::CopyLink, Way::CopyText]),
            "data-save": field_for(&[Way::SaveText]),
            onclick: move |_| if !is_ready { session.ask(Question::Share(way)) },
            {icon(picture)}
            {label}
        }
    }
}

fn button_of(way: Way) -> (&'static str, Icon, String) {
    match way {
        Way::ShareLink => ("share-link", Icon::Share, t!(ShareLink)),
        Way::ShareText => ("share-text", Icon::Share, t!(ShareText)),
        Way::CopyLink => ("copy-link", Icon::Copy, t!(ShareCopyLink)),
        Way::CopyText => ("copy-text", Icon::Copy, t!(ShareCopyText)),
        Way::SaveText => ("save-text", Icon::Install, t!(ShareSave)),
    }
}
