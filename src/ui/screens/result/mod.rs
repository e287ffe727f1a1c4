//! The end of a game: the podium, the highlights, and what to do next.

mod moment;

use std::rc::Rc;

use dioxus::prelude::*;
use moment::MomentDialog;

use crate::bot::expert::Evaluator;
use crate::game::analysis::{Highlight, History, Kind, Review, Story};
use crate::game::{Game, Player};
use crate::rules::Colour;
use crate::table::{Line, Mood, Table};
use crate::ui::live::{Dialog, LiveSession, LiveTable, Screen};
use crate::ui::parts::{
    Corners, Icon, IconButton, Picture, SharePicture, avatar_in, behind_dialog, icon, language,
    length_class, name_tag, picture, t,
};

const CONFETTI: usize = 48;

#[component]
pub fn ResultScreen() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let game = use_memo(move || Rc::new(table.read().game().clone()));
    let history = use_memo(move || History::of(&game()));
    // Nothing waits for these. They only add a figure to a comeback.
    let chances = use_resource(move || async move {
        let (mut review, mut evaluator) =
            (Review::new(&game()), Evaluator::new(session.weights().await?));
        review.advance(&mut evaluator, review.history().first_win + 1);
        Some(review.chances().to_vec())
    });
    let (shown, chances) = (game(), chances().flatten());
    let is_person = |colour| shown.seat(colour).is_some_and(|seat| seat.player == Player::Person);
    let has_people = Colour::ALL.into_iter().any(is_person);
    let is_festive = shown.winners().iter().any(is_person);
    let mut highlights = Highlight::of(&history.read(), &shown, chances.as_deref());
    // A bot's win is not rubbed in.
    highlights.retain(|it| is_festive || !has_people || is_person(it.colour));
    let tells_comeback = highlights.iter().any(|it| matches!(it.kind, Kind::Comeback { .. }));
    let note = match chances.and_then(|chances| Story::of(&history.read(), &chances)) {
        _ if has_people && !is_festive => Some(t!(WellPlayed)),
        Some(story @ Story::Comeback { .. }) if !tells_comeback => {
            Some(language().story(&shown, story))
        }
        _ => Some(shown.take_backs_used())
            .filter(|&count| count > 0)
            .map(|count| t!(TakeBacksUsed, count = count)),
    };

    let title = language().short_line(&shown, Line::Won(shown.winners()));
    let reader = shown.winners().iter().find(|&it| is_person(it)).or(table.read().holder());
    let is_upside_down = session.settings.read().tabletop
        && reader.is_some_and(|it| Corners::of(shown.setup()).is_at_top(it));
    let is_covered = behind_dialog(session.has_dialog());
    rsx! {
        div { class: "result", class: if is_festive { "festive" }, role: "dialog", aria_modal: true, aria_labelledby: "result-title", tabindex: 0, "data-focus": "result", "inert": is_covered, aria_hidden: is_covered,
            div { class: "verdict", class: if is_upside_down { "upside-down" },
                header {
                    IconButton { picture: Icon::House, id: "new-game", label: t!(NewGame), on_press: move |()| session.go_to_setup() }
                    h2 { id: "result-title", class: length_class(&title), "{title}" }
                    button { class: "round", "data-testid": "share", "data-picture": "picture", title: t!(SharePicture), aria_label: t!(SharePicture), {icon(Icon::Share)} }
                }
                {podium(&shown)}
                if let Some(note) = note {
                    small { {note} }
                }
                ul { class: "highlights", aria_label: t!(Highlights),
                    for &highlight in &highlights {
                        li { {highlight_button(session, &shown, highlight)} }
                    }
                }
                {asides(session, table, game())}
                button { class: "primary big", "data-testid": "rematch", onclick: move |_| session.rematch(&game()), {icon(Icon::Again)} {t!(Rematch)} }
            }
            div { class: "for-readers", aria_hidden: true, SharePicture { game: game(), highlights } }
            if is_festive {
                {confetti()}
            }
        }
        if let Some(Dialog::Moment(highlight)) = session.dialog.cloned() {
            MomentDialog { game: game(), highlight }
        }
    }
}

fn podium(game: &Game) -> Element {
    let order = |colour| game.podium().iter().position(|it| it.colour == colour).unwrap_or(0);
    rsx! {
        ol { class: "podium",
            for standing in game.standings() {
                li { class: "{standing.colour} place-{standing.place}", style: "order:{order(standing.colour)};",
                    if standing.place == 1 {
                        {picture(Picture::Crown)}
                    }
                    {avatar_in(game, standing.colour, if standing.place == 1 { Mood::Glad } else { Mood::Calm })}
                    {name_tag(&language().first_name(game, standing.colour))}
                    b { class: "step", "{standing.place}" }
                }
            }
        }
    }
}

fn highlight_button(session: LiveSession, game: &Game, highlight: Highlight) -> Element {
    let [title, sentence] = language().highlight(game, highlight);
    rsx! {
        button { class: "highlight", "data-testid": "highlight", onclick: move |_| session.open(Dialog::Moment(highlight)),
            {avatar_in(game, highlight.colour, if highlight.kind.is_cheering() { Mood::Glad } else { Mood::Dismayed })}
            span { class: "words", b { {title} } " " small { {sentence} } }
            {icon(Icon::Play)}
        }
    }
}

fn asides(session: LiveSession, table: LiveTable, game: Rc<Game>) -> Element {
    let (can_play_on, can_take_back, can_correct) =
        (game.can_play_on(), game.can_take_back(), game.can_correct_roll());
    let review = move |_| {
        let this = Screen::Play { game: game.clone(), purpose: table.read().purpose() };
        session.go_from(this, Screen::Review { game: game.clone(), moment: 0 });
    };
    rsx! {
        div { class: "asides",
            if can_play_on {
                button { "data-testid": "play-on", onclick: move |_| table.tell(Table::play_on), {t!(PlayOn)} }
            }
            button { "data-testid": "review", onclick: review, {t!(Review)} }
            if can_take_back {
                button { "data-testid": "take-back", onclick: move |_| table.tell(Table::take_back), {icon(Icon::Undo)} {t!(TakeBack)} }
            }
            if can_correct {
                button { "data-testid": "correct-roll", onclick: move |_| table.tell(Table::correct_roll), {icon(Icon::Pencil)} {t!(CorrectRoll)} }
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
