use super::*;
use crate::game::{Action, DiceKey, Face, Game, Name, Player, Seat};
use crate::rules::{Colour, Rules};

fn named(name: &str) -> Seat {
    Seat::new(Player::Person, Name::clipped(name))
}

fn colours(draft: &Draft) -> String {
    draft.seats().iter().map(|row| row.0.letter()).collect()
}

#[test]
fn two_are_red_and_yellow_and_three_add_green() {
    let mut draft = Draft::default();
    draft.set_count(2);
    assert_eq!(colours(&draft), "ry");
    draft.set_count(3);
    assert_eq!(colours(&draft), "rgy");
}

#[test]
fn no_run_of_taps_makes_a_draft_that_cannot_be_played_or_has_a_face_twice() {
    for taps in 0..12_usize.pow(3) {
        let mut draft = Draft::default();
        for tap in [1, 12, 144].map(|place| taps / place % 12) {
            match tap {
                0..4 => draft.recolour(draft.seats()[taps % 2].0, Colour::ALL[tap]),
                4..7 => drop(draft.set_count(tap - 2)),
                7 => drop(draft.set_rules(Rules::TEAMS)),
                _ => draft.set_seat(Colour::ALL[tap - 8], named("").with_face(Face::ALL[taps % 3])),
            }
            assert_eq!(draft.to_setup().opening().unwrap().seated().len(), draft.seats().len());
            let faces = Vec::from_iter(draft.seats().iter().filter_map(|it| it.1.shown_face(it.0)));
            assert!((0..faces.len()).all(|it| !faces[..it].contains(&faces[it])), "{draft:?}");
        }
    }
}

#[test]
fn teams_and_the_number_of_players_say_when_they_change_each_other() {
    let mut draft = Draft::default();
    assert_eq!([draft.set_rules(Rules::TEAMS), draft.set_count(4)], [None; 2]);
    assert_eq!((draft.set_count(2), draft.rules()), (Some(SideEffect::TeamsOff), Rules::CLASSIC));
    assert_eq!(
        (draft.set_rules(Rules::TEAMS), draft.seats().len()),
        (Some(SideEffect::FourSeats), 4)
    );
}

#[test]
fn a_rename_in_mid_game_reaches_the_next_setup_unless_someone_else_sits_there_now() {
    let mut settings = Settings::default();
    let before = Game::new(settings.setup.to_setup(), DiceKey([0; 32])).unwrap();
    let (mia, papa) = (named("Mia").with_face(Face::Owl), named("Papa"));
    let changes = [(Colour::Red, mia.clone()), (Colour::Green, papa.clone())];
    let mut renamed = before.clone();
    for (colour, seat) in changes {
        renamed.apply(Action::ChangeSeat(colour, seat)).unwrap();
    }
    settings.setup.set_seat(Colour::Green, named("Gran"));
    settings.follow_seats(&Roster::of(&before), &Roster::of(&renamed));
    assert_eq!(
        [&settings.setup.seats()[0].1, &settings.setup.seats()[1].1],
        [&mia, &named("Gran")]
    );
    assert_eq!(settings.people, [papa.with_face(Face::Panda), mia]);
}

#[test]
fn named_people_are_remembered_once_each_until_they_are_removed() {
    let mut settings = Settings::default();
    for name in "a b c d e f g h i j k l m c".split(' ').chain([""]) {
        settings.remember(Colour::Red, &named(name));
    }
    settings.remember(Colour::Red, &Seat::new("easy".parse().unwrap(), Name::clipped("z")));
    settings.forget(&Name::clipped("l"));
    assert_eq!(
        String::from_iter(settings.people.iter().map(|it| it.name.as_str())),
        "cmkjihgfedba"
    );
}

#[test]
fn choosing_teams_changes_nobodys_colour() {
    for count in [2, 3] {
        let mut draft = Draft::default();
        draft.set_count(count);
        draft.set_seat(Colour::Yellow, named("Papa"));
        draft.recolour(Colour::Red, Colour::Blue);
        let before = draft.seats().to_vec();
        draft.set_rules(Rules::TEAMS);
        assert_eq!((&draft.seats()[..count], draft.seats().len()), (&before[..], 4));
    }
}
