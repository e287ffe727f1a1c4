//! Who sits at the table in mid-game: leaving, coming back and joining.

use dioxus::prelude::*;

use crate::bot::Level;
use crate::game::{Player, Seat};
use crate::rules::{ByColour, Colour};
use crate::session::{Command, Dialog, Question};
use crate::table::{Input, Mood};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{
    Icon, IconButton, Modal, SeatSheet, avatar, icon, language, name_tag, pawn, t,
};

#[component]
pub fn PlayersDialog() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    // A seat's sheet has just closed, if one was open.
    use_effect(move || table.tell(Input::SeatsDone));
    let now = table.read();
    let is_listed =
        |&colour: &Colour| now.game().seat(colour).is_some() || now.game().can_join(colour);
    rsx! {
        Modal { title: t!(Players), class: "small",
            ul { class: "players",
                for colour in Colour::ALL.into_iter().filter(is_listed) {
                    PlayerRow { colour }
                }
            }
            button { class: "primary", "data-testid": "unpause", onclick: move |_| session.send(Command::Back), {icon(Icon::Play)} {t!(Unpause)} }
        }
    }
}

#[component]
fn PlayerRow(colour: Colour) -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let now = table.read();
    let seat_latecomer = move |_| session.open(Dialog::Latecomer(colour));
    let Some(seat) = now.edited_seat(colour).cloned() else {
        return rsx! {
            li { "data-player-at": "{colour}",
                {pawn(colour)}
                span { class: "about", {name_tag(&language().colour(colour))} }
                button { "data-testid": "join", onclick: seat_latecomer,  {t!(PlayersJoin)} }
            }
        };
    };
    let is_waiting = now.game().seat(colour).is_none();
    let is_covered = !seat.is_person() && now.game().held_by_people().contains(colour);
    let name = language().seat_name(colour, &seat);
    let hand_to = |player| {
        let seat = Seat { player, ..seat.clone() };
        move |_| table.tell_all([Input::EditSeat(colour, seat.clone()), Input::SeatsDone])
    };
    rsx! {
        li { "data-player-at": "{colour}",
            {avatar(colour, &seat, Mood::Calm)}
            span { class: "about",
                {name_tag(&name)}
                small {
                    if is_waiting { {t!(PlayersWaiting)} } else if is_covered { {t!(PlayersCovered)} } else { {language().player(seat.player)} }
                }
            }
            if !is_waiting {
                if seat.is_person() {
                    button { "data-testid": "leave", onclick: hand_to(Player::Bot(Level::Normal)), {t!(PlayersLeave)} }
                } else if is_covered {
                    button { class: "primary", "data-testid": "come-back", onclick: hand_to(Player::Person), {t!(PlayersBack)} }
                } else {
                    button { "data-testid": "take-seat", onclick: seat_latecomer, {t!(PlayersTake)} }
                }
                IconButton { picture: Icon::Pencil, id: "edit-seat", label: t!(PlayersEdit, name = language().isolated(&name)), on_press: move |()| session.open(Dialog::TableSeat(colour)) }
            }
        }
    }
}

#[component]
pub fn SeatDialog(colour: Colour) -> Element {
    let table: LiveTable = use_context();
    let seat = table.read().edited_seat(colour).cloned();
    rsx! { {seat.map(|seat| sheet(colour, seat, false))} }
}

#[component]
pub fn LatecomerDialog(colour: Colour) -> Element {
    sheet(colour, Player::Person.into(), true)
}

fn sheet(colour: Colour, seat: Seat, is_new: bool) -> Element {
    let (session, table): (LiveSession, LiveTable) = (consume_context(), consume_context());
    let now = table.read();
    rsx! {
        SeatSheet {
            colour,
            seat,
            seats: ByColour::from_fn(|it| now.edited_seat(it).cloned()),
            is_new,
            // A helping hand comes only with a colour that is being seated.
            helps_under: now.game().seat(colour).is_none().then_some(now.game().setup().rules),
            people: session.settings.read().people.clone(),
            on_change: move |seat| table.tell(Input::EditSeat(colour, seat)),
            on_forget: move |name| session.ask(Question::Forget(name)),
        }
    }
}
