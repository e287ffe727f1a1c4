//! The dialogs that are about the game on the table.

use dioxus::prelude::*;

use super::Log;
use crate::ui::dice_page::dice_page;
use crate::ui::parts::{Icon, Modal, SeatFields, icon, language, pawn, t};
use crate::ui::session::{Dialog, LiveTable, Session};

#[component]
pub fn TableDialogs() -> Element {
    let (session, table): (Session, LiveTable) = (use_context(), use_context());
    let rules = use_hook(|| table.read().game().setup().rules);
    match session.dialog.cloned() {
        Some(Dialog::Rules) => rsx! {
            Modal { title: t!(HouseRules),
                for rule in rules.changes() {
                    section {
                        h3 { {language().rule_name(rule)} }
                        p { {language().rule_note(rules, rule)} }
                    }
                }
            }
        },
        Some(Dialog::History) => {
            rsx! { Modal { title: t!(History), {dice_button(session)} Log { is_live: false } } }
        }
        Some(Dialog::Dice) => {
            rsx! { Modal { title: t!(Dice), {dice_page(table.read().game(), rsx! {})} } }
        }
        _ => rsx! {},
    }
}

/// Renames a seat, or hands it to a bot and back, in the middle of a game.
#[component]
pub fn TableSettings() -> Element {
    let (session, table): (Session, LiveTable) = (use_context(), use_context());
    let now = table.read();
    let seated = now.game().setup().seated().iter();
    rsx! {
        {dice_button(session)}
        h3 { {t!(Players)} }
        for (colour, seat) in seated.filter_map(|it| Some((it, now.edited_seat(it)?.clone()))) {
            SeatFields { colour, seat, on_change: move |seat| table.tell(|it| it.edit_seat(colour, seat)),
                {pawn(colour)}
            }
        }
    }
}

fn dice_button(session: Session) -> Element {
    rsx! {
        button { class: "row", "data-testid": "dice", onclick: move |_| session.open(Dialog::Dice),
            {icon(Icon::Die)}
            span { {t!(Dice)} }
            b { {t!(DiceFair)} }
            {icon(Icon::Chevron)}
        }
    }
}
