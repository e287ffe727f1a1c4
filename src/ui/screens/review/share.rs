//! The dialogs that show a finished game's dice, and share it. Both ask to end it for good first.

use std::rc::Rc;

use dioxus::prelude::*;

use crate::game::Game;

use crate::platform;
use crate::session::Question;
use crate::ui::dice_page::dice_page;
use crate::ui::live::{LiveSession, Toast, use_ending};
use crate::ui::parts::{Icon, Modal, SharePicture, icon, t, warning};

fn end_for_good(session: LiveSession) -> Element {
    rsx! { button { "data-testid": "show-key", onclick: move |_| session.ask(Question::ShowKey), {icon(Icon::Lock)} {t!(ShowKey)} } }
}

#[component]
pub fn DiceDialog(game: Rc<Game>) -> Element {
    let session: LiveSession = use_context();
    rsx! { Modal { title: t!(Dice), {dice_page(&game, end_for_good(session))} } }
}

/// A game as a picture, and behind that as a link and a text. `glue/share.js` acts on the buttons.
#[component]
pub fn ShareDialog(game: ReadSignal<Rc<Game>>) -> Element {
    let session: LiveSession = use_context();
    let ending = use_ending(game);
    let game = game();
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
        Modal { title: t!(Share),
            SharePicture { game: game.clone(), ending: ending() }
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
                    {end_for_good(session)}
                }
            }
        }
    }
}
