use dioxus::prelude::*;

use crate::table::{DieLook, Effect, Input, Mood, MoveCard, MoveSummary, Target};

use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Icon, Picture, flat_die, icon, language, numbered_pawn, picture, t};

/// A card for each move, in the order in which the player sees the pieces.
#[component]
pub fn MoveCards(cards: Vec<MoveCard>) -> Element {
    let session: LiveSession = use_context();
    let hinted = cards.iter().find(|it| it.is_hinted).map(|it| it.choice);
    // The focus tells a screen reader which move is meant.
    use_effect(use_reactive!(|hinted| hinted
        .into_iter()
        .for_each(|_| session.page.focus(&["hinted"]))));

    rsx! {
        div { class: "choices cards of-{cards.len()}", style: "--count:{cards.len()};", role: "toolbar", tabindex: -1, "data-focus": "choices", aria_label: t!(Moves),
            for &card in &cards {
                Card { key: "{card.number}", card }
            }
        }
    }
}

#[component]
fn Card(card: MoveCard) -> Element {
    let table: LiveTable = use_context();
    let step = card.choice.step;
    let light = move |step| table.tell(Input::Focus(step));
    rsx! {
        button {
            class: "{step.colour}",
            // Two names for one animation, so that it starts again with each tap.
            class: if card.pulses > 0 { "pulse-{card.pulses % 2}" },
            class: if card.is_hinted { "hinted" },
            "data-testid": "move",
            "data-move": "{step.from}",
            onclick: move |_| table.tell(Input::Tap(Target::Piece(card.piece))),
            "data-focus": card.is_hinted.then_some("hinted"),
            aria_label: table.with_game(|game| language().card_in_full(game.lineup(), &card)),
            aria_keyshortcuts: "{card.number}",
            onfocus: move |_| light(Some(step)),
            onblur: move |_| light(None),
            onpointerenter: move |_| light(Some(step)),
            onpointerleave: move |_| light(None),
            span { class: "pictures", {numbered_pawn(step.colour, Some(card.number))} {summary(table, card)} }
            if card.takes_other_die {
                span { class: "cost", {flat_die(DieLook::Held(step.roll))} }
            }
            span { class: "label", {language().card_label(&card)} }
        }
    }
}

/// What the move does. Where that concerns another player, it is their face with a sign.
fn summary(table: LiveTable, card: MoveCard) -> Element {
    let sign = |class, picture| rsx! { span { class: "sign {class}", {icon(picture)} } };
    rsx! {
        span { class: "move-summary",
            match card.summary {
                MoveSummary::Does(Effect::Capture) => rsx! {
                    {card.choice.victims().iter().map(|it| table.face(it, Mood::Dismayed))}
                    {sign("hit", Icon::Burst)}
                },
                MoveSummary::Does(effect) => picture(Picture::Move(effect)),
                MoveSummary::Escapes(other) => rsx! { {table.face(other, Mood::Calm)} {sign("away", Icon::Forward)} },
                MoveSummary::Nears(other) => table.face(other, Mood::Glad),
            }
            if card.danger.is_some() {
                {sign("danger", Icon::Warning)}
            }
        }
    }
}
