use dioxus::prelude::*;

use crate::session::{Command, Question};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Modal, language, t};

/// Asks before something is lost. The answer that loses nothing is the gold one, and lies lowest,
/// where a finger that keeps tapping is.
#[component]
pub fn QuestionDialog(question: Question) -> Element {
    let session: LiveSession = use_context();
    let set = |name| language().quoted_set(name);
    let [title, text, yes] = match &question {
        Question::ShowKey => [t!(ShowKeyTitle), t!(ShowKeyText), t!(ShowKeyYes)],
        Question::DeleteGame { is_finished: true, .. } => {
            [t!(DeleteTitle), t!(DeleteText), t!(DeleteConfirm)]
        }
        Question::DeleteGame { is_finished: false, .. } => {
            [t!(DeleteTitle), t!(DeleteUnfinished), t!(DeleteConfirm)]
        }
        Question::DeleteOldest(ids) => {
            [t!(DeleteOldestTitle), t!(DeleteOldestText, count = ids.len()), t!(DeleteConfirm)]
        }
        Question::ReplaceSet(name) => {
            [t!(OwnReplaceTitle, name = set(name)), t!(OwnLost), t!(OwnReplaceYes)]
        }
        Question::DeleteSet(name) => {
            [t!(OwnDeleteTitle, name = set(name)), t!(OwnLost), t!(DeleteConfirm)]
        }
        Question::Forget(name) => [
            t!(ForgetTitle, name = language().isolated(name.as_str())),
            t!(ForgetText),
            t!(ForgetYes),
        ],
    };
    rsx! {
        Modal { title, class: "small question",
            p { {text} }
            div { class: "actions",
                button { "data-testid": "confirm", onclick: move |_| session.send(Command::Confirm), {yes} }
                button { class: "primary", "data-testid": "cancel", onclick: move |_| session.send(Command::Back), {t!(Cancel)} }
            }
        }
    }
}
