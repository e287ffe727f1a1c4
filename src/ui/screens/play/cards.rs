use dioxus::prelude::*;

use crate::table::DieLook;
use crate::ui::board::{piece_map, screen_order};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{Corners, Picture, flat_die, language, picture, t};

/// A card for each move, in the order in which the player sees the pieces.
#[component]
pub fn MoveCards(corners: Corners, is_upside_down: bool) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let hint = use_memo(move || table.read().scene().board.hint);
    // The focus tells a screen reader which move is meant.
    use_effect(move || hint().into_iter().for_each(|_| session.page.focus(&["hinted"])));

    let now = table.read();
    let choices = &now.scene().board.choices;
    let cards = choices.iter().copied().zip(language().card_labels(now.game(), choices));
    let mut cards: Vec<_> = cards.collect();
    cards.sort_by_key(|(choice, _)| screen_order(choice.step, corners));
    if is_upside_down {
        cards.reverse();
    }
    let grip = now.scene().grip;
    let light = move |step| table.tell(|it| it.focus_move(step));
    rsx! {
        div { class: "choices cards of-{choices.len()}", role: "group", tabindex: -1, "data-focus": "choices", aria_label: t!(Moves),
            for (key, (choice, label)) in (1..).zip(cards) {
                button {
                    class: "{choice.step.colour}",
                    class: if hint() == Some(choice.step) { "hinted" },
                    style: choice.victims().iter().next().map(|victim| format!("--victim:var(--{victim});")),
                    "data-testid": "move",
                    "data-move": "{choice.step.from}",
                    "data-focus": (hint() == Some(choice.step)).then_some("hinted"),
                    aria_label: language().card_in_full(now.game(), choice, &label),
                    aria_keyshortcuts: "{key}",
                    onfocus: move |_| light(Some(choice.step)),
                    onblur: move |_| light(None),
                    onpointerenter: move |_| light(Some(choice.step)),
                    onpointerleave: move |_| light(None),
                    onclick: move |_| table.tell(|it| it.tap_move(choice.step)),
                    span { class: "pictures", {piece_map(choice, corners)} {picture(Picture::Move(choice.effect))} }
                    if Some(choice.grip()) != grip {
                        span { class: "cost", {flat_die(DieLook::Held(choice.step.roll))} }
                    }
                    span { class: "label", "{label}" }
                    kbd { aria_hidden: true, "{key}" }
                }
            }
        }
    }
}
