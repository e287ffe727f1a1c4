//! The end of a game: the podium, the highlights, and what to do next.

mod highlight;

use std::rc::Rc;

use dioxus::prelude::*;

pub use highlight::HighlightDialog;

use crate::game::{Action, Game, Participant};
use crate::rules::Colour;
use crate::session::{Command, Dialog};
use crate::store::StorageError;
use crate::story::{Ending, Highlight};
use crate::table::Corners;
use crate::table::{Line, Mood};
use crate::ui::live::{LiveSession, use_ending};
use crate::ui::parts::{
    Icon, IconButton, Picture, SharePicture, avatar, avatar_in, behind_dialog, icon, language,
    length_class, name_tag, picture, t,
};
use crate::ui::saved_games::{SafariNotice, notice_line};

const CONFETTI: usize = 48;

/// Whether just won, or opened from the library or a link. `holder` is who has the device.
#[component]
pub fn ResultScreen(game: ReadSignal<Rc<Game>>, holder: Option<Colour>) -> Element {
    let session: LiveSession = use_context();
    let ending = use_ending(game)();
    use_effect(move || {
        if !session.has_dialog() {
            session.page.focus(&["result"]);
        }
    });
    let Ending { is_festive, note, .. } = ending;
    let shown = game();
    let is_person = |colour| shown.people().contains(colour);

    let title = language().line(shown.lineup(), Line::Won(shown.winners()));
    let reader = shown.winners().iter().find(|&it| is_person(it)).or(holder);
    let is_upside_down = session.settings.read().tabletop
        && holder.is_some()
        && reader.is_some_and(|it| Corners::of(shown.setup()).is_at_top(it));
    let is_covered = behind_dialog(session.has_dialog());
    rsx! {
        div { class: "result", class: if is_festive { "festive" }, role: "dialog", aria_modal: true, aria_labelledby: "result-title", tabindex: 0, "data-focus": "result", "inert": is_covered, aria_hidden: is_covered,
            div { class: "verdict", class: if is_upside_down { "upside-down" },
                header {
                    if session.read().came_from_library() {
                        IconButton { picture: Icon::Back, id: "back", label: t!(Back), on_press: move |()| session.send(Command::Back) }
                    }
                    IconButton { picture: Icon::House, id: "new-game", label: t!(NewGame), on_press: move |()| session.send(Command::Home) }
                    h2 { id: "result-title", class: length_class(&title), "{title}" }
                    button { class: "round", "data-testid": "share", "data-picture": "picture", title: t!(SharePicture), aria_label: t!(SharePicture), {icon(Icon::Share)} }
                }
                {podium(&shown)}
                div { class: "notes",
                    if let Some(error) = session.read().save_error() {
                        {notice_line(t!(CannotSave, why = language().storage_error(error)), error == StorageError::Full)}
                    }
                    if let Some(note) = note {
                        small { {language().note(&shown, note)} }
                    }
                    SafariNotice {}
                }
                ul { class: "highlights", aria_label: t!(Highlights),
                    for &highlight in &ending.highlights {
                        li { {highlight_button(session, &shown, highlight)} }
                    }
                }
                {asides(session, &shown, &ending.people)}
                button { class: "primary big", "data-testid": "rematch", onclick: move |_| session.send(Command::Rematch), {icon(Icon::Again)} {t!(Rematch)} }
            }
            div { class: "for-readers", aria_hidden: true, SharePicture { game: game(), ending: ending.clone() } }
            if is_festive {
                {confetti()}
            }
        }
    }
}

fn podium(game: &Game) -> Element {
    let order = |colour| game.podium().iter().position(|it| it.colour == colour).unwrap_or(0);
    rsx! {
        ol { class: "podium",
            for standing in game.standings() {
                li { class: "{standing.colour} place-{standing.place}", style: "order:{order(standing.colour)};", "data-place": "{&standing.colour.name()[..1]}:{standing.place}",
                    if standing.place == 1 {
                        {picture(Picture::Crown)}
                    }
                    {avatar_in(game.lineup(), standing.colour, if standing.place == 1 { Mood::Glad } else { Mood::Calm })}
                    {name_tag(&language().plain_name(game.lineup(), standing.colour))}
                    b { class: "step", "{standing.place}" }
                }
            }
        }
    }
}

fn highlight_button(session: LiveSession, game: &Game, highlight: Highlight) -> Element {
    let [title, sentence] = language().highlight(game, highlight);
    rsx! {
        button { class: "highlight", "data-testid": "highlight", onclick: move |_| session.open(Dialog::Highlight(highlight)),
            {avatar(highlight.who.colour, game.seat_of(highlight.who), if highlight.kind.is_cheering() { Mood::Glad } else { Mood::Dismayed })}
            span { class: "words", b { {title} } " " small { {sentence} } }
            {icon(Icon::Play)}
        }
    }
}

fn asides(session: LiveSession, game: &Game, people: &[Participant]) -> Element {
    let go_on = move |action: Action| session.send(Command::GoOn(action));
    rsx! {
        div { class: "asides",
            {moments_buttons(session, game, people)}
            if game.can_play_on() {
                button { "data-testid": "play-on", onclick: move |_| go_on(Action::PlayOn), {t!(PlayOn)} }
            }
            button { "data-testid": "review", onclick: move |_| session.send(Command::Review), {t!(Review)} }
            if game.can_take_back() {
                button { "data-testid": "take-back", onclick: move |_| go_on(Action::TakeBack), {icon(Icon::Undo)} {t!(TakeBack)} }
            }
            if game.can_correct_roll() {
                button { "data-testid": "correct-roll", onclick: move |_| go_on(Action::CorrectRoll), {icon(Icon::Pencil)} {t!(CorrectRoll)} }
            }
        }
    }
}

/// One for each person. Several are told apart by their faces.
fn moments_buttons(session: LiveSession, game: &Game, people: &[Participant]) -> Element {
    rsx! {
        if !people.is_empty() {
            div { class: "moments",
                if people.len() > 1 {
                    span { aria_hidden: true, {t!(Moments)} }
                }
                for &who in people {
                    button {
                        "data-testid": "moments",
                        "data-colour": "{who.colour}",
                        aria_label: (people.len() > 1).then(|| format!("{}: {}", language().isolated(&language().name_of(game, who)), t!(Moments))),
                        onclick: move |_| session.send(Command::Moments(who)),
                        {avatar(who.colour, game.seat_of(who), Mood::Calm)}
                        if people.len() == 1 {
                            {t!(Moments)}
                        }
                    }
                }
            }
        }
    }
}

fn confetti() -> Element {
    rsx! {
        div { class: "confetti", aria_hidden: true,
            for index in 0..CONFETTI {
                // Steps that share no factor with their range scatter well enough.
                i { class: "{Colour::Red.clockwise(index)}", style: "--from-left:{index * 37 % 100};--late:{index * 53 % 90};--sway:{index * 29 % 21};" }
            }
        }
    }
}
