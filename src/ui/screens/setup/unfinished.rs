use dioxus::prelude::*;

use crate::session::Command;
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, icon, t};
use crate::ui::saved_games::GameCard;

/// A row of cards, the latest first. One tap resumes.
#[component]
pub fn UnfinishedGames() -> Element {
    let session: LiveSession = use_context();
    let now = session.read();
    rsx! {
        if !now.cards().is_empty() {
            ul { class: "unfinished", aria_label: t!(UnfinishedGames),
                for (index, card, id) in now.cards().iter().enumerate().map(|(index, card)| (index, card, card.id)) {
                    li { key: "{id}", class: "card",
                        GameCard { card: card.clone(),  shortcut: (index == 0).then_some("R"), on_press: move |()| session.send(Command::OpenGame(id)) }
                    }
                }
                if now.has_more_cards() {
                    li { class: "onward",
                        button { onclick: move |_| session.send(Command::OpenLibrary), {t!(Library)} {icon(Icon::Chevron)} }
                    }
                }
            }
        }
    }
}
