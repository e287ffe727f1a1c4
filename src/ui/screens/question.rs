use dioxus::prelude::*;

use crate::session::{Command, Question};
use crate::ui::live::LiveSession;
use crate::ui::parts::{Confirmation, language, t};

#[component]
pub fn QuestionDialog(question: Question) -> Element {
    let session: LiveSession = use_context();
    let set = |name| language().quoted_set(name);
    let [title, text, yes] = match &question {
        Question::Finish => [t!(FinishTitle), t!(FinishText), t!(FinishYes)],
        Question::ShowKey => [t!(ShowKeyTitle), t!(CannotGoOn), t!(ShowKeyYes)],
        Question::Share(_) => [t!(ShareNowTitle), t!(CannotGoOn), t!(ShareNowYes)],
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
    rsx! { Confirmation { title, text, yes, on_yes: move |()| session.send(Command::Confirm) } }
}
