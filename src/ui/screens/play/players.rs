//! Who sits at the table in mid-game: leaving, coming back and joining.

use dioxus::prelude::*;

use crate::game::{Game, Player, Seat};
use crate::rules::{ByColour, Colour};
use crate::session::{Command, Dialog, Question};
use crate::table::{Input, Mood, Occupant, PlayerRow, SeatChange};
use crate::ui::live::{LiveSession, LiveTable};
use crate::ui::parts::{
    Icon, IconButton, Modal, SeatSheet, SheetFor, avatar, helping_hand, icon, language, name_tag,
    pawn, t,
};

#[component]
pub fn PlayersDialog() -> Element {
    let (session, table): (LiveSession, LiveTable) = (use_context(), use_context());
    let rows = Colour::ALL.map(|colour| table.read().player_row(colour));
    rsx! {
        Modal { title: t!(Players), class: "small clear-of-tray",
            foot: rsx! { button { class: "primary", "data-testid": "unpause", onclick: move |_| session.send(Command::Back), {icon(Icon::Play)} {t!(Unpause)} } },
            ul { class: "players", {rows.into_iter().flatten().map(|it| row(session, table, it))} }
        }
    }
}

fn row(session: LiveSession, table: LiveTable, row: PlayerRow) -> Element {
    let PlayerRow { colour, occupant, seat, can_give_back } = row;
    let arrive = move |_| session.open(Dialog::Latecomer(colour));
    let Some(seat) = seat else {
        return rsx! {
            li { "data-player-at": "{colour}",
                {pawn(colour)}
                span { class: "about", {name_tag(&language().colour(colour))} }
                button { "data-testid": "join", onclick: arrive, {t!(PlayersJoin)} }
            }
        };
    };
    let change = |change: SeatChange| move |_| table.tell(Input::Seat(colour, change.clone()));
    let name = language().seat_name(colour, &seat);
    let state = match occupant {
        Occupant::Latecomer => t!(PlayersWaiting),
        Occupant::StandIn => t!(PlayersCovered),
        _ => language().player(seat.player),
    };
    let is_helped = table.read().game().position().helped().contains(colour);
    rsx! {
        li { "data-player-at": "{colour}",
            {avatar(colour, &seat, Mood::Calm)}
            span { class: "about", {name_tag(&name)} small { {state} } }
            {is_helped.then(helping_hand)}
            if occupant != Occupant::Latecomer {
                IconButton { picture: Icon::Pencil, id: "edit-seat", label: t!(PlayersEdit, name = language().isolated(&name)), on_press: move |()| session.open(Dialog::TableSeat(colour)) }
                div { class: "moves",
                    match occupant {
                        Occupant::Person => rsx! { button { "data-testid": "leave", onclick: change(SeatChange::StepOut), {t!(PlayersLeave)} } },
                        Occupant::StandIn => rsx! { button { class: "primary", "data-testid": "come-back", onclick: change(SeatChange::ComeBack), {t!(PlayersBack)} } },
                        _ => rsx! {},
                    }
                    if occupant != Occupant::Person {
                        button { "data-testid": "take-seat", onclick: arrive, {t!(PlayersTake)} }
                    } else if can_give_back {
                        button { "data-testid": "give-back", onclick: change(SeatChange::GiveBack), {t!(PlayersGiveBack)} }
                    }
                }
            }
        }
    }
}

/// The sheet that the pencil opens, for a name, a face or a level.
#[component]
pub fn SeatDialog(colour: Colour) -> Element {
    let table: LiveTable = use_context();
    let Some(PlayerRow { seat: Some(seat), occupant, .. }) = table.read().player_row(colour) else {
        return rsx! {};
    };
    let purpose = if occupant == Occupant::StandIn { SheetFor::StandIn } else { SheetFor::Edit };
    sheet(colour, seat, purpose, SeatChange::Edit)
}

#[component]
pub fn LatecomerDialog(colour: Colour) -> Element {
    let table: LiveTable = use_context();
    let purpose = table.with_game(|game| match game.seat(colour) {
        Some(_) => SheetFor::TakeOver { is_helped: game.position().helped().contains(colour) },
        None => SheetFor::EmptyColour(game.setup().rules),
    });
    sheet(colour, Player::Person.into(), purpose, SeatChange::Arrive)
}

fn sheet(colour: Colour, seat: Seat, purpose: SheetFor, change: fn(Seat) -> SeatChange) -> Element {
    let (session, table): (LiveSession, LiveTable) = (consume_context(), consume_context());
    // A person who has stepped out keeps their face.
    let owner = |game: &Game, other| game.lineup().seat(other).or(game.latecomer(other)).cloned();
    rsx! {
        SeatSheet {
            colour,
            seat,
            seats: table.with_game(|game| ByColour::from_fn(|other| owner(game, other))),
            purpose,
            people: session.settings.read().people.clone(),
            on_change: move |seat| table.tell(Input::Seat(colour, change(seat))),
            on_forget: move |name| session.ask(Question::Forget(name)),
        }
    }
}
