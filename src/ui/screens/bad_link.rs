use dioxus::prelude::*;

use crate::game::{Fault, LinkError, ShareError};
use crate::rules::{PositionError, RulesError};
use crate::text::{colour_name, t, t_with};
use crate::ui::parts::{Icon, icon};
use crate::ui::session::App;

#[component]
pub fn BadLinkScreen(cause: String) -> Element {
    let app: App = use_context();
    rsx! {
        main { class: "bad-link",
            {icon(Icon::Warning)}
            h1 { {t("link-title")} }
            p { role: "alert", {cause} }
            button { class: "primary", "data-testid": "new-game", onclick: move |_| app.go_home(),
                {t("link-to-setup")}
            }
        }
    }
}

pub fn share_cause(error: &ShareError) -> String {
    match error {
        ShareError::TooLarge => t("share-too-large"),
        ShareError::TooManyRolls => t("share-too-many-rolls"),
        ShareError::NotText => t("share-not-text"),
        ShareError::NotAGame => t("share-not-a-game"),
        ShareError::Newer(_) => t("share-newer"),
        ShareError::CutShort => t("share-cut-short"),
        ShareError::InText(line, fault) => {
            t_with("share-line", &[("line", (*line).into()), ("fault", game_fault(fault).into())])
        }
        ShareError::InLink(fault) => game_fault(fault),
    }
}

fn game_fault(fault: &Fault) -> String {
    match fault {
        Fault::Unreadable(text) => quoting("share-unreadable", text),
        Fault::BadSetup => t("share-bad-setup"),
        Fault::OthersTurn(colour) => quoting("share-others-turn", &colour_name(*colour)),
        Fault::WrongRoll { said, actual } => t_with(
            "share-wrong-roll",
            &[("said", said.pips().into()), ("actual", actual.pips().into())],
        ),
        Fault::IllegalMove => t("share-illegal-move"),
        Fault::NotAllowed => t("share-not-allowed"),
    }
}

pub fn link_cause(error: &LinkError) -> String {
    match error {
        LinkError::TooLong => t("link-too-long"),
        LinkError::NoPosition => t("link-no-position"),
        LinkError::UnknownPart(part) | LinkError::Rules(RulesError::UnknownRule(part)) => {
            quoting("link-unknown-part", part)
        }
        LinkError::RepeatedPart(part) => quoting("link-repeated", part),
        LinkError::Rules(RulesError::Repeated(rule)) => quoting("link-repeated", rule.name()),
        LinkError::BadValue { part, value } => bad_value(part, value),
        LinkError::Rules(RulesError::UnknownValue { rule, value }) => bad_value(rule.name(), value),
        LinkError::SeatMismatch(colour) => quoting("link-seat-mismatch", &colour_name(*colour)),
        LinkError::Position(error) => position_fault(error),
    }
}

fn position_fault(error: &PositionError) -> String {
    match error {
        PositionError::Fields | PositionError::Groups => t("link-position-form"),
        PositionError::PieceCount(colour) => quoting("link-piece-count", &colour_name(*colour)),
        PositionError::Progress(place) => quoting("link-bad-place", &place.0),
        PositionError::Turn(text) => quoting("link-bad-turn", text),
        PositionError::Sixes(text) => quoting("link-bad-sixes", text),
        PositionError::TooFewColours => t("link-too-few"),
        PositionError::TeamsNeedFour => t("link-teams"),
        PositionError::EmptySeatToRoll(colour) => quoting("link-empty-seat", &colour_name(*colour)),
        PositionError::SharedSquare { one, other, square } => t_with(
            "link-shared-square",
            &[
                ("one", colour_name(*one).into()),
                ("other", colour_name(*other).into()),
                ("square", square.number().into()),
            ],
        ),
    }
}

fn quoting(id: &str, text: &str) -> String {
    t_with(id, &[("text", shortened(text).into())])
}

fn bad_value(part: &str, value: &str) -> String {
    t_with("link-bad-value", &[("part", part.into()), ("text", shortened(value).into())])
}

fn shortened(text: &str) -> String {
    match text.char_indices().nth(40) {
        Some((end, _)) => format!("{}…", &text[..end]),
        None => text.to_owned(),
    }
}
