use dioxus::prelude::*;

use super::{
    GoBack, Icon, Modal, NameInput, Segments, avatar, helping_hand, icon, language, name_tag, t,
};
use crate::bot::Level;
use crate::game::{Face, Name, Player, Seat};
use crate::rules::{ByColour, Colour, Help, Rules};
use crate::table::Mood;

/// What a seat's sheet is for, which decides what it offers.
#[derive(Clone, Copy, PartialEq)]
pub enum SheetFor {
    NextGame(Rules),
    EmptyColour(Rules),
    /// With whether the colour has a helping hand, which the newcomer cannot change.
    TakeOver {
        is_helped: bool,
    },
    /// The same player's name, face or level, in mid-game.
    Edit,
    /// The level of the bot that plays for a person.
    StandIn,
}

impl SheetFor {
    /// Someone new is seated by the sheet's last button, and closing it changes nothing.
    fn is_new(self) -> bool {
        matches!(self, Self::EmptyColour(_) | Self::TakeOver { .. })
    }

    /// The rules of the game, if this sheet lets a helping hand be chosen.
    fn rules(self) -> Option<Rules> {
        if let Self::NextGame(rules) | Self::EmptyColour(rules) = self { Some(rules) } else { None }
    }

    fn kinds(self, present: Player) -> Vec<Player> {
        let is_offered = |&kind: &Player| {
            self.rules().is_some() || (present != Player::Person && kind != Player::Person)
        };
        Player::all().filter(is_offered).collect()
    }

    fn shows_help_of(self, known: &Seat) -> bool {
        if let Self::TakeOver { is_helped } = self { is_helped } else { known.help.is_some() }
    }
}

/// Who sits at a seat. `children` follow the faces.
#[component]
pub fn SeatSheet(
    colour: Colour,
    seat: Seat,
    /// The whole table.
    seats: ReadSignal<ByColour<Option<Seat>>>,
    purpose: SheetFor,
    people: Vec<Seat>,
    on_change: EventHandler<Seat>,
    on_forget: EventHandler<Name>,
    children: Element,
) -> Element {
    let GoBack(close) = use_context();
    let is_new = purpose.is_new();
    let mut newcomer = use_signal(|| seat.clone().with_free_face(colour, &seats.peek()));
    let seat = use_memo(use_reactive!(|seat, is_new| if is_new { newcomer() } else { seat }));
    let change = use_callback(move |new| if is_new { newcomer.set(new) } else { on_change(new) });
    let finish = use_callback(move |done: Seat| {
        on_change(done.with_free_face(colour, &seats.peek()));
        close(());
    });
    let (player, table) = (seat.read().player, seats.read());
    let others = || {
        Colour::ALL
            .into_iter()
            .filter(|&other| other != colour)
            .filter_map(|other| Some((other, table[other].as_ref()?)))
    };
    let is_taken = |face| others().any(|(it, other)| other.shown_face(it) == Some(face));
    people.retain(|person| {
        !matches!(purpose, SheetFor::Edit | SheetFor::StandIn)
            && others().all(|(_, other)| !other.is_person() || other.name != person.name)
    });
    // Remembers the person, so that their name and face return after a look at the bots.
    let mut person = use_hook(|| CopyValue::new(None));
    if player == Player::Person {
        person.set(Some(seat()));
    }
    let with_player = move |player| {
        let returning = person.cloned().filter(|_| player == Player::Person);
        returning.unwrap_or(Seat { player, ..seat() }).with_free_face(colour, &seats.read())
    };
    let own_name = seat.read().name.clone();
    let has_namesake =
        others().any(|(colour, other)| own_name.reads_as(&language().seat_name(colour, other)));
    let kinds = purpose.kinds(player);
    let shown_face = seat.read().shown_face(colour);
    rsx! {
        Modal { title: language().colour(colour), class: "sheet",
            foot: rsx! { button { class: "primary", "data-testid": "done", onclick: move |_| finish(seat()), {icon(Icon::Check)} {t!(Done)} } },
            if !people.is_empty() {
                ul { class: "people", aria_label: t!(SeatPeople),
                    for known in people {
                        KnownPerson { key: "{known.name}", colour, is_helped: purpose.shows_help_of(&known), known, on_forget, on_seat: finish }
                    }
                }
            }
            div { class: "kinds", hidden: kinds.is_empty(), role: "group", aria_label: t!(SeatPlayer),
                for &kind in &kinds {
                    button { class: "choice", "data-player": "{kind}", aria_pressed: kind == player, onclick: move |_| change(with_player(kind)),
                        {avatar(colour, &with_player(kind), Mood::Calm)}
                        span { {language().player(kind)} }
                    }
                }
            }
            if player == Player::Bot(Level::Casual) {
                small { class: "liking", {language().liking(colour, &seat.read())} }
            }
            // A new field, since the name may have gone with the person.
            for is_person in (purpose != SheetFor::StandIn).then_some(player == Player::Person) {
                NameField { key: "{is_person}", colour, seat, is_taken: has_namesake, on_change: change, on_finish: finish }
            }
            if player == Player::Person {
                div { class: "animals", role: "group", aria_label: t!(SeatFace),
                    for (face, is_shown) in Face::ALL.iter().map(|&face| (face, shown_face == Some(face))) {
                        button {
                            aria_label: language().face(face),
                            aria_pressed: is_shown,
                            disabled: is_taken(face) && !is_shown,
                            onclick: move |_| change(seat().with_face(face)),
                            {avatar(colour, &Seat::from(Player::Person).with_face(face), if is_shown { Mood::Glad } else { Mood::Calm })}
                        }
                    }
                }
                {purpose.rules().map(|rules| help_choice(seat(), rules, change))}
            }
            if let SheetFor::TakeOver { is_helped } = purpose {
                small { class: "no-help", {is_helped.then(helping_hand)} {t!(HandTooLate)} }
            }
            {children}
        }
    }
}

/// Nothing where the rules leave no help to give.
fn help_choice(seat: Seat, rules: Rules, on_change: Callback<Seat>) -> Element {
    let (levels, level) = (rules.help_levels(), rules.help_level(seat.help));
    let labels = [t!(HandNone), t!(HandLittle), t!(HandLot)];
    let label = |help: Option<Help>| labels[help.map_or(0, |help| help as usize + 1)].clone();
    rsx! {
        if levels.len() > 1 {
            div { class: "help-choice", "data-testid": "helping-hand",
                {helping_hand()}
                Segments {
                    label: t!(HelpingHand),
                    options: Vec::from_iter(levels.iter().copied().map(label)),
                    chosen: levels.iter().position(|&offered| offered == level).unwrap_or(0),
                    on_choose: move |index: usize| on_change(Seat { help: rules.help_levels()[index], ..seat.clone() }),
                }
                if level.is_some() {
                    small { {language().advantages(rules, level).join(" ")} " " {t!(HandFair)} }
                }
            }
        }
    }
}

#[component]
fn KnownPerson(
    colour: Colour,
    known: ReadSignal<Seat>,
    is_helped: bool,
    on_seat: EventHandler<Seat>,
    on_forget: EventHandler<Name>,
) -> Element {
    let name = known.read().name.to_string();
    rsx! {
        li {
            button { aria_label: name.clone(), onclick: move |_| on_seat(known()), {avatar(colour, &known.read(), Mood::Calm)} {name_tag(&language().seat_name(colour, &known.read()))} {is_helped.then(helping_hand)} }
            button { class: "round", aria_label: t!(SeatForget, name = language().isolated(&name)), onclick: move |_| on_forget(known().name), {icon(Icon::Close)} }
        }
    }
}

#[component]
fn NameField(
    colour: Colour,
    seat: ReadSignal<Seat>,
    is_taken: bool,
    on_change: EventHandler<Seat>,
    on_finish: EventHandler<Seat>,
) -> Element {
    let mut is_too_long = use_signal(|| false);
    let name = seat.read().name.to_string();
    let complaint = is_too_long().then(|| t!(NameTooLong, name = language().isolated(&name)));
    let complaint = complaint.or(is_taken.then(|| t!(NameShared)));
    let finish = move |event: FormEvent| {
        event.prevent_default();
        if !is_too_long() {
            on_finish(seat());
        }
    };
    rsx! {
        form { onsubmit: finish,
            NameInput {
                label: t!(NameOfSeat, colour = language().colour(colour)),
                at_first: name,
                complaint,
                on_type: move |text: String| {
                    is_too_long.set(text.parse::<Name>().is_err());
                    on_change(Seat { name: Name::clipped(&text), ..seat() });
                },
            }
        }
    }
}
