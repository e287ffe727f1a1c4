use dioxus::prelude::*;

use crate::store::Loss;
use crate::ui::live::{LiveSession, Question};
use crate::ui::parts::{Modal, language, t};

/// Asks before something is lost. The first button is always the one that loses nothing.
#[component]
pub fn QuestionDialog(question: Question) -> Element {
    let session: LiveSession = use_context();
    let cost = |loss: Loss| match loss {
        Loss::Unfinished => t!(ConfirmText),
        Loss::NotArchived(error) => t!(ConfirmUnarchived, why = language().storage_error(error)),
    };
    let [title, text, no, yes] = match &question {
        Question::GiveUp => [t!(ConfirmTitle), t!(ConfirmText), t!(ConfirmKeep), t!(ConfirmNew)],
        Question::Replace(loss, next) if next.winners().is_empty() => {
            [t!(ConfirmTitle), cost(*loss), t!(ConfirmKeep), t!(ConfirmNew)]
        }
        Question::Replace(loss, _) => {
            [t!(ConfirmPlayOnTitle), cost(*loss), t!(Cancel), t!(ConfirmPlayOn)]
        }
        Question::ShowKey => [t!(ShowKeyTitle), t!(ShowKeyText), t!(Cancel), t!(ShowKeyYes)],
        Question::Delete(_) => [t!(DeleteTitle), t!(DeleteText), t!(Cancel), t!(DeleteConfirm)],
    };
    rsx! {
        Modal { title, class: "small",
            p { {text} }
            div { class: "actions",
                button { class: "primary", "data-testid": "cancel", onclick: move |_| session.close_dialog(), {no} }
                button { "data-testid": "confirm", onclick: move |_| session.answer_yes(question.clone()), {yes} }
            }
        }
    }
}
