//! The dialog that shares a finished game.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::game::Game;

use crate::platform::{self, Request};
use crate::session::{Question, ShareMethod};
use crate::ui::live::{LiveSession, Toast, use_ending};
use crate::ui::parts::{Icon, Modal, SharePicture, icon, t, warning};

/// A game as a picture, and behind that as a link and a text. `glue/share.js` acts on the buttons.
#[component]
pub fn ShareDialog(
    game: ReadSignal<Rc<Game>>,
    #[props(!optional)] method: Option<ShareMethod>,
) -> Element {
    let session: LiveSession = use_context();
    let ending = use_ending(game);
    let game = game();
    let link = platform::site().zip(game.to_link()).map(|(site, link)| format!("{site}#{link}"));
    let text = game.to_text();
    let methods: &[ShareMethod] =
        match link.is_some() || (platform::site().is_some() && !game.is_closed()) {
            true => &[
                ShareMethod::ShareLink,
                ShareMethod::CopyLink,
                ShareMethod::CopyText,
                ShareMethod::SaveText,
            ],
            false => &[ShareMethod::ShareText, ShareMethod::CopyText, ShareMethod::SaveText],
        };
    // The texts show only for someone who has to copy them by hand.
    let mut shows_texts = use_signal(|| false);
    use_effect(move || {
        if session.toast.cloned() == Some(Toast::NotCopied) {
            shows_texts.set(true);
        }
    });
    use_effect(use_reactive!(|method| if let Some(method) = method {
        session.page.ask(Request::Press(button_of(method).0));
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
            foot: rsx! { button { class: "primary", "data-testid": "share", "data-picture": "picture", {icon(Icon::Share)} {t!(SharePicture)} } },
            SharePicture { game: game.clone(), ending: ending() }
            section { class: "card tale",
                p { {t!(ShareNote)} }
                if game.is_closed() && text.is_none() {
                    {warning(t!(ShareTooLong))}
                } else {
                    div { class: "asides", {methods.iter().map(|&method| button(session, method, game.is_closed()))} }
                }
                {link.map(|link| field("shared-link", t!(ShareCopyLink), &link))}
                {text.map(|text| field("shared-text", t!(ShareCopyText), &text))}
            }
        }
    }
}

/// A shared game tells every roll to come, so a game that could go on is ended first.
fn button(session: LiveSession, method: ShareMethod, is_ready: bool) -> Element {
    let (id, picture, label) = button_of(method);
    let field = if matches!(method, ShareMethod::ShareLink | ShareMethod::CopyLink) {
        "shared-link"
    } else {
        "shared-text"
    };
    let field_for =
        |methods: &[ShareMethod]| (is_ready && methods.contains(&method)).then_some(field);
    rsx! {
        button {
            "data-testid": id,
            "data-share": field_for(&[ShareMethod::ShareLink, ShareMethod::ShareText]),
            "data-copy": field_for(&[ShareMethod::CopyLink, ShareMethod::CopyText]),
            "data-save": field_for(&[ShareMethod::SaveText]),
            onclick: move |_| if !is_ready { session.ask(Question::Share(method)) },
            {icon(picture)}
            {label}
        }
    }
}

fn button_of(method: ShareMethod) -> (&'static str, Icon, String) {
    match method {
        ShareMethod::ShareLink => ("share-link", Icon::Share, t!(ShareLink)),
        ShareMethod::ShareText => ("share-text", Icon::Share, t!(ShareText)),
        ShareMethod::CopyLink => ("copy-link", Icon::Copy, t!(ShareCopyLink)),
        ShareMethod::CopyText => ("copy-text", Icon::Copy, t!(ShareCopyText)),
        ShareMethod::SaveText => ("save-text", Icon::Install, t!(ShareSave)),
    }
}
