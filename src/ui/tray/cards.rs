use dioxus::prelude::*;

use crate::table::{Answer, DieLook, Effect, Gist, Input, Mood, MoveCard};
use crate::ui::board::screen_order;
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Corners, Icon, Picture, badge, flat_die, icon, language, picture, t};

/// A card for each move, in the order in which the player sees the pieces.
#[component]
pub fn MoveCards(cards: Vec<MoveCard>, corners: Corners, is_upside_down: bool) -> Element {
    let session: LiveSession = use_context();
    let hinted = cards.iter().find(|it| it.is_hinted).map(|it| it.choice);
    // The focus tells a screen reader which move is meant.
    use_effect(use_reactive!(|hinted| hinted
        .into_iter()
        .for_each(|_| session.page.focus(&["hinted"]))));

    cards.sort_by_key(|card| screen_order(card.choice.step, corners));
    if is_upside_down {
        cards.reverse();
    }
    rsx! {
        div { class: "choices cards of-{cards.len()}", style: "--count:{cards.len()};", role: "group", tabindex: -1, "data-focus": "choices", aria_label: t!(Moves),
            for (number, card) in (1..).zip(cards.clone()) {
                Card { card, number }
            }
        }
    }
}

#[component]
fn Card(card: MoveCard, number: usize) -> Element {
    let table: LiveTable = use_context();
    let step = card.choice.step;
    let light = move |step| table.tell(Input::Focus(step));
    rsx! {
        button {
            class: "{step.colour} {card.badge.name()}",
            class: if card.is_hinted { "hinted" },
            "data-testid": "move",
            "data-move": "{step.from}",
            "data-answer": Answer::Piece(card.piece).to_json(),
            "data-focus": card.is_hinted.then_some("hinted"),
            aria_label: table.with_game(|game| language().card_in_full(game.lineup(), &card)),
            aria_keyshortcuts: "{number}",
            onfocus: move |_| light(Some(step)),
            onblur: move |_| light(None),
            onpointerenter: move |_| light(Some(step)),
            onpointerleave: move |_| light(None),
            span { class: "pictures", {badge(card.badge)} {gist(table, card)} }
            if card.takes_other_die {
                span { class: "cost", {flat_die(DieLook::Held(step.roll))} }
            }
            span { class: "label", {table.with_game(|game| language().card_label(game.lineup(), &card))} }
            kbd { aria_hidden: true, "data-key": number }
        }
    }
}

/// What the move does. Where that concerns another player, it is their face with a sign.
fn gist(table: LiveTable, card: MoveCard) -> Element {
    let sign = |class, picture| rsx! { span { class: "sign {class}", {icon(picture)} } };
    rsx! {
        span { class: "gist",
            match card.gist {
                Gist::Does(Effect::Capture) => rsx! {
                    {card.choice.victims().iter().map(|it| table.face(it, Mood::Dismayed))}
                    {sign("hit", Icon::Burst)}
                },
                Gist::Does(effect) => picture(Picture::Move(effect)),
                Gist::Escapes(other) => rsx! { {table.face(other, Mood::Calm)} {sign("away", Icon::Forward)} },
                Gist::Nears(other) => table.face(other, Mood::Glad),
            }
            if card.danger.is_some() {
                {sign("danger", Icon::Warning)}
            }
        }
    }
}
