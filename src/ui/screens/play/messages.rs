//! The one place for words besides the tray. An answer to a tap comes before the news, and a
//! warning shrinks to its sign while either is there.

use dioxus::prelude::*;

use super::facing::Facing;
use super::offers::Offers;
use crate::rules::Colour;
use crate::session::{Command, Dialog, TableWarning};
use crate::store::StorageError;
use crate::table::{Effect, Line, Mood, News, NewsItem};
use crate::text::width_in_ems;
use crate::ui::live::{LiveSession, LiveTable, Toast};
use crate::ui::parts::{Icon, Picture, fit, icon, language, picture, play_marks, t};

/// More would be too small to see. A tap on the news shows them all.
const MOST_NEWS_ITEMS: usize = 6;

/// Whether the words need more than two lines of a small phone's bar.
pub fn is_message_long(table: LiveTable) -> bool {
    const TWO_LINES_IN_EMS: f32 = 26.0;
    let remark = table.read().remark().map(|line| table.briefly(table.say(line)));
    let words = remark.or_else(|| Some(explained(table, table.read().news().explanation?)));
    words.is_some_and(|words| width_in_ems(&words) > TWO_LINES_IN_EMS)
}

fn explained(table: LiveTable, line: Line) -> String {
    table.briefly(table.with_game(|game| language().news(game.lineup(), line)))
}

#[component]
pub fn Messages() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let facing: Facing = use_context();
    let news = use_memo(move || table.read().news())();
    let remark = use_memo(move || table.read().remark())();
    let warning = use_memo(move || session.read().table_warning())();
    let is_too_soon = use_memo(move || (session.toast)() == Some(Toast::TooSoon))();
    let turned =
        use_memo(move || Colour::ALL.map(|colour| table.read().faces_the_far_edge(colour)))();
    let hinted = use_memo(move || {
        let now = table.read();
        matches!(now.remark(), Some(Line::Hint(..))).then(|| now.scene().board.clone())
    });
    let is_turned = move |colour: Colour| turned[colour as usize];
    let to_play = use_memo(move || table.read().scene().board.position.turn())();

    let remark =
        is_too_soon.then(|| t!(TooSoon)).or(remark.map(|line| table.briefly(table.say(line))));
    let has_news = !news.news_items.is_empty() || news.explanation.is_some();
    let is_busy = has_news || remark.is_some();
    rsx! {
        {warning.map(|warning| warning_sign(session, warning, is_busy))}
        p { class: "remark", style: "--pairs:{hinted().map_or(0, |view| view.hinted_hand.len().div_ceil(2))};", class: if is_turned(to_play) { "turned" }, aria_live: if is_too_soon { "polite" } else { "off" },
            if let Some(view) = hinted().filter(|_| remark.is_some() && !is_too_soon) {
                {play_marks(&view, &view.hinted_hand)}
            }
            if let Some(words) = remark.clone() {
                span { class: "fit", style: fit(&words), "{words}" }
            }
        }
        if remark.is_none() && warning.is_none() {
            Offers {}
        }
        button {
            class: "news",
            "data-testid": "news",
            hidden: !has_news || remark.is_some(),
            onclick: move |_| facing.open(session, Dialog::History, is_turned(to_play)),
            {contents(table, &news, is_turned)}
            span { class: "for-readers", {has_news.then(|| t!(History))} }
        }
    }
}

fn contents(table: LiveTable, news: &News, is_turned: impl Fn(Colour) -> bool) -> Element {
    let explanation =
        news.explanation.and_then(|line| Some((line.colour()?, explained(table, line))));
    let rows =
        usize::from(explanation.is_some()) + news.news_items.len().min(MOST_NEWS_ITEMS).div_ceil(3);
    rsx! {
        if !news.news_items.is_empty() {
            span { class: "news-items", class: if rows > 1 { "small" },
                for (index, &news_item) in news.news_items.iter().enumerate() {
                    span { class: if index < MOST_NEWS_ITEMS { "news-item" } else { "for-readers" }, class: if is_turned(news_item.about) { "turned" }, {pictures(table, news_item)} }
                }
                if news.news_items.len() > MOST_NEWS_ITEMS {
                    span { aria_hidden: true, "+{news.news_items.len() - MOST_NEWS_ITEMS}" }
                }
            }
        }
        if let Some((colour, text)) = explanation {
            span { class: "explanation", class: if is_turned(colour) { "turned" },
                {table.face(colour, Mood::Calm)}
                span { class: "fit", style: fit(&text), "{text} " }
            }
        }
    }
}

fn pictures(table: LiveTable, news_item: NewsItem) -> Element {
    rsx! {
        {table.face(news_item.by, Mood::Glad)}
        match news_item.victim {
            Some(victim) => rsx! { {icon(Icon::Burst)} {table.face(victim, Mood::Dismayed)} },
            None => picture(Picture::Move(Effect::Goal)),
        }
        span { class: "for-readers", {table.with_game(|game| language().news_item(game.lineup(), news_item))} " " }
    }
}

/// If the storage is full, it is a button that leads to making room.
fn warning_sign(session: LiveSession, warning: TableWarning, is_short: bool) -> Element {
    let text = match warning {
        TableWarning::NotSaved(error) => t!(CannotSave, why = language().storage_error(error)),
        TableWarning::NoExpert => t!(ExpertMissing),
    };
    let class = if is_short { "warning sign-only" } else { "warning" };
    let words = rsx! { {icon(Icon::Warning)} span { class: if is_short { "for-readers" } else { "fit" }, style: fit(&text), role: "alert", "{text}" } };
    rsx! {
        if warning == TableWarning::NotSaved(StorageError::Full) {
            button { class, "data-testid": "make-room", title: t!(MakeRoom), onclick: move |_| session.send(Command::OpenLibrary), {words} {icon(Icon::Chevron)} }
        } else {
            div { class, {words} }
        }
    }
}
