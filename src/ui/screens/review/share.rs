use dioxus::prelude::*;

use super::{Stage, Study};
use crate::game::analysis::Highlight;
use crate::platform;
use crate::ui::live::{LiveSession, Toast};
use crate::ui::parts::{Icon, SharePicture, icon, t, warning};

/// A game as a picture, and behind that as a link and a text. `glue/share.js` acts on the buttons.
/// `children` stand in for the link and the text while the dice key is a secret.
#[component]
pub fn SharePage(children: Element) -> Element {
    let (session, study): (LiveSession, Study) = (use_context(), use_context());
    let (game, review) = (study.game.cloned(), study.review.read());
    let chances = ((study.stage)() >= Stage::Chart).then(|| review.chances());
    let link = platform::site().zip(game.to_link()).map(|(site, link)| format!("{site}#{link}"));
    // The texts show only for someone who has to copy them by hand.
    let mut shows_texts = use_signal(|| false);
    use_effect(move || {
        if session.toast.cloned() == Some(Toast::NotCopied) {
            shows_texts.set(true);
        }
    });
    let field = |id: &str, label: String, value: &str| {
        rsx! {
            div { class: if !shows_texts() { "for-readers" }, aria_hidden: !shows_texts(),
                textarea { id, name: "ludo-{&game.fingerprint()[..8]}.txt", readonly: true, tabindex: if !shows_texts() { -1 }, aria_label: label, value }
            }
        }
    };
    rsx! {
        SharePicture { game: game.clone(), highlights: Highlight::of(review.history(), &game, chances) }
        button { class: "primary big", "data-testid": "share", "data-picture": "picture", {icon(Icon::Share)} {t!(SharePicture)} }
        section { class: "card tale",
            p { {t!(ShareNote)} }
            if let Some(text) = game.to_text() {
                div { class: "asides",
                    if link.is_some() {
                        button { "data-share": "shared-link", {icon(Icon::Share)} {t!(ShareLink)} }
                        button { "data-copy": "shared-link", {icon(Icon::Copy)} {t!(ShareCopyLink)} }
                    } else {
                        button { "data-share": "shared-text", {icon(Icon::Share)} {t!(ShareText)} }
                    }
                    button { "data-copy": "shared-text", {icon(Icon::Copy)} {t!(ShareCopyText)} }
                    button { "data-save": "shared-text", {icon(Icon::Install)} {t!(ShareSave)} }
                }
                {link.map(|link| field("shared-link", t!(ShareCopyLink), &link))}
                {field("shared-text", t!(ShareCopyText), &text)}
            } else if game.is_closed() {
                {warning(t!(ShareTooLong))}
            } else {
                p { {t!(ShareSecret)} }
                {children}
            }
        }
    }
}
