//! Every game on the device, the backup, and a way to open a game that was shared.

mod open_shared;

use dioxus::prelude::*;
use open_shared::OpenShared;

use crate::session::{Card, Command, Question};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Icon, IconButton, ReadingScreen, icon, language, t, warning};
use crate::ui::saved_games::{BackupButton, GameCard, RestoreButton, SafariNotice};

#[component]
pub fn LibraryScreen() -> Element {
    let session: LiveSession = use_context();
    let now = session.read();
    let (cards, notices) = (now.cards(), now.notices());
    let is_full = notices.iter().any(|notice| notice.is_about_full_storage());
    let tools = || rsx! { div { class: "tools", Keeping { is_full } OpenShared {} } };
    rsx! {
        ReadingScreen { title: t!(Library), class: "library", is_covered: session.has_dialog(),
            for notice in notices {
                {warning(language().notice(notice))}
            }
            SafariNotice { stays: true }
            // Whoever has come to make room is shown how before the list.
            {is_full.then(tools)}
            if cards.is_empty() {
                p { {t!(LibraryEmpty)} }
            }
            ul { class: "games",
                for card in cards {
                    LibraryCard { key: "{card.id}", card: card.clone() }
                }
            }
            if now.has_more_cards() {
                button { "data-testid": "more-games", onclick: move |_| session.send(Command::ShowMoreGames), {t!(LibraryMore)} }
            }
            {(!is_full).then(tools)}
        }
    }
}

/// The backup, what came of restoring one, and in full storage the way to make room.
#[component]
fn Keeping(is_full: bool) -> Element {
    let session: LiveSession = use_context();
    let (came_in, problems) = match session.read().restored() {
        None => Default::default(),
        Some(Ok(restored)) => (language().restored(restored), language().not_restored(restored)),
        Some(Err(error)) => {
            (Vec::new(), vec![t!(BackupRefused, why = language().backup_error(error))])
        }
    };
    rsx! {
        section { class: "card tale keeping",
            small { if is_full { {t!(LibraryFull)} } else { {t!(BackupNote)} } }
            div { class: "asides",
                BackupButton { id: "backup" }
                RestoreButton {}
                if is_full && session.read().has_finished_games() {
                    button { "data-testid": "delete-oldest", onclick: move |_| session.send(Command::AskToDeleteOldest), {icon(Icon::Delete)} {t!(DeleteOldest)} }
                }
            }
            div { role: "status",
                for line in &came_in {
                    p { class: "verified", {icon(Icon::Check)} "{line}"
                        // A screen reader would run the lines together.
                        if came_in.len() > 1 { span { class: "for-readers", ". " } }
                    }
                }
            }
            {problems.into_iter().map(warning)}
        }
    }
}

#[component]
fn LibraryCard(card: Card) -> Element {
    let session: LiveSession = use_context();
    let Card { id, is_finished, .. } = card;
    rsx! {
        li { class: "card", "data-game": "{id}",
            GameCard {  card, on_press: move |()| session.send(Command::OpenGame(id)) }
            div { class: "game-actions",
                button { "data-testid": "rematch", onclick: move |_| session.send(Command::RematchOf(id)), {icon(Icon::Again)} {t!(Rematch)} }
                IconButton { picture: Icon::Delete, id: "delete", label: t!(Delete), on_press: move |()| session.ask(Question::DeleteGame { id, is_finished }) }
            }
        }
    }
}
