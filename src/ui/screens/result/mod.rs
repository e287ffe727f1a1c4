//! The end of a game: the podium, the highlights, and what to do next.

mod highlight;

use std::rc::Rc;
use std::time::Duration;

use dioxus::prelude::*;

pub use highlight::HighlightDialog;

use crate::game::{Action, Game, Participant};
use crate::platform::sleep;
use crate::rules::Colour;
use crate::session::{Command, Dialog};
use crate::store::StorageError;
use crate::story::{Highlight, OtherBots};
use crate::table::{Corners, Line, Mood};
use crate::ui::live::{LiveSession, use_ending};
use crate::ui::parts::{
    Frame, Icon, IconButton, Picture, avatar, avatar_in, behind_dialog, confetti, fit, icon,
    language, name_tag, picture, t,
};
use crate::ui::saved_games::{SafariNotice, notice_line};

/// Rematch lies where the tray was, so after a game it comes only once nobody has tapped for this long.
const PAUSE_BEFORE_REMATCH: Duration = Duration::from_millis(1500);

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
    let mut pause = use_resource(|| sleep(PAUSE_BEFORE_REMATCH));
    let is_waiting = holder.is_some() && pause.read().is_none();
    let game = game();
    let reader = game.winners().iter().find(|&winner| game.people().contains(winner)).or(holder);
    let is_upside_down = session.settings.read().tabletop
        && holder.is_some()
        && reader.is_some_and(|reader| Corners::of(game.setup()).is_at_top(reader));
    let is_covered = behind_dialog(session.has_dialog());
    rsx! {
        div {
            class: "result",
            class: if ending.is_festive { "festive" },
            role: "dialog",
            aria_modal: true,
            aria_labelledby: "result-title",
            tabindex: 0,
            "data-focus": "result",
            "inert": is_covered,
            aria_hidden: is_covered,
            onpointerdown: move |_| if is_waiting { pause.restart() },
            Frame {
                class: if is_upside_down { "upside-down" } else { "" },
                head: head(session, &game),
                foot: rsx! { {asides(session, &game, &ending.people)} {rematch(session, ending.other_bots, is_waiting)} },
                {podium(&game)}
                div { class: "told",
                    if let Some(error) = session.read().save_error() {
                        {notice_line(t!(CannotSave, why = language().storage_error(error)), error == StorageError::Full)}
                    }
                    for &note in &ending.notes {
                        p { class: "note", {language().note(&game, note)} }
                    }
                    SafariNotice {}
                    if !ending.highlights.is_empty() {
                        ul { class: "highlights", aria_label: t!(Highlights),
                            for &highlight in &ending.highlights {
                                li { {highlight_button(session, &game, highlight)} }
                            }
                        }
                    }
                }
            }
            if ending.is_festive {
                {confetti()}
            }
        }
    }
}

fn head(session: LiveSession, game: &Game) -> Element {
    let title = language().line(game.lineup(), Line::Won(game.winners()));
    let has_back = session.read().came_from_library();
    let is_crowded = has_back || game.can_take_back() || game.can_correct_roll();
    rsx! {
        if has_back {
            IconButton { picture: Icon::Back, id: "back", label: t!(Back), on_press: move |()| session.send(Command::Back) }
        }
        IconButton { picture: Icon::House, id: "new-game", label: t!(NewGame), on_press: move |()| session.send(Command::Home) }
        h2 { id: "result-title", class: "fit", style: fit(&title), class: if is_crowded { "crowded" }, "{title}" }
        if game.can_correct_roll() {
            IconButton { picture: Icon::Pencil, id: "correct-roll", label: t!(CorrectRoll), on_press: move |()| session.send(Command::GoOn(Action::CorrectRoll)) }
        }
        if game.can_take_back() {
            IconButton { picture: Icon::Undo, id: "take-back", label: t!(TakeBack), on_press: move |()| session.send(Command::GoOn(Action::TakeBack)) }
        }
        IconButton { picture: Icon::Share, id: "share-game", label: t!(Share), on_press: move |()| session.open(Dialog::Share(None)) }
    }
}

fn podium(game: &Game) -> Element {
    let order =
        |colour| game.podium().iter().position(|standing| standing.colour == colour).unwrap_or(0);
    rsx! {
        ol { class: "podium",
            for standing in game.standings() {
                li { class: "{standing.colour} place-{standing.place}", style: "order:{order(standing.colour)};", "data-place": "{&standing.colour.name()[..1]}:{standing.place}",
                    if standing.place == 1 {
                        {picture(Picture::Crown)}
                    }
                    {avatar_in(game.lineup(), standing.colour, if standing.place == 1 { Mood::Glad } else { Mood::Calm })}
                    {name_tag(&language().plain_name(game.lineup(), standing.colour))}
                    b { class: "step", aria_hidden: true, "{standing.place}" }
                    span { class: "for-readers", ": " {t!(ReviewPlace, place = standing.place)} ". " }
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

/// Each person has a button for their moments. With several people it is their face.
fn asides(session: LiveSession, game: &Game, people: &[Participant]) -> Element {
    let label =
        |who| format!("{}: {}", language().isolated(&language().name_of(game, who)), t!(Moments));
    let moments = |who| move |_| session.send(Command::Moments(who));
    rsx! {
        div { class: "asides",
            if people.len() > 1 {
                div { class: "faces",
                    for &who in people {
                        button { "data-testid": "moments", "data-colour": "{who.colour}", aria_label: label(who), onclick: moments(who),
                            {avatar(who.colour, game.seat_of(who), Mood::Calm)}
                            {icon(Icon::Bulb)}
                        }
                    }
                }
            }
            div { class: "afterwards",
                if game.can_play_on() {
                    button { "data-testid": "play-on", onclick: move |_| session.send(Command::GoOn(Action::PlayOn)), {t!(PlayOn)} }
                }
                if let &[who] = people {
                    button { "data-testid": "moments", "data-colour": "{who.colour}", onclick: moments(who), {t!(MomentsShort)} }
                }
                button { "data-testid": "review", onclick: move |_| session.send(Command::Review), {t!(Review)} }
            }
        }
    }
}

fn rematch(session: LiveSession, other_bots: Option<OtherBots>, is_waiting: bool) -> Element {
    rsx! {
        div { class: "again", class: if is_waiting { "waiting" },
            if let Some(bots) = other_bots {
                button { "data-testid": "other-bots", onclick: move |_| session.send(Command::RematchWith(bots)),
                    if bots == OtherBots::Stronger { {t!(StrongerBots)} } else { {t!(GentlerBots)} }
                }
            }
            button { class: "primary big", "data-testid": "rematch", onclick: move |_| session.send(Command::Rematch), {icon(Icon::Again)} {t!(Rematch)} }
        }
    }
}
