use ludo::game::{Action, Face, Fault, Game, Name, Player, SaveError, Seat, ShareError};
use ludo::rules::Colour::{self, Red, Yellow};
use ludo::rules::Rules;
use sha2::{Digest, Sha256};

use crate::share::{assert_survives, read};
use crate::{key, play_and_close, play_for, setup};

fn person(name: &str) -> Seat {
    Seat::new(Player::Person, Name::clipped(name))
}

/// Red begins in the first of `seats`, and changes to each of the others in mid-game.
fn game_with(seats: &[Seat]) -> Game {
    let mut table = setup("person - easy -");
    (table.seats[Red], table.rules) = (Some(seats[0].clone()), Rules::QUICK);
    let mut game = Game::new(table, key(1)).unwrap();
    for seat in &seats[1..] {
        play_for(&mut game, 5, 0);
        game.apply(Action::ChangeSeat(Red, seat.clone())).unwrap();
    }
    play_and_close(game, 0)
}

#[test]
fn every_face_reads_back_from_its_name_and_each_colour_has_its_own_default() {
    for &face in Face::ALL {
        assert_eq!(face.to_string().parse(), Ok(face));
    }
    let defaults = Colour::ALL.map(|colour| Face::default_for(colour).name());
    assert_eq!(defaults, ["fox", "panda", "frog", "penguin"]);
}

#[test]
fn a_face_chosen_at_the_start_or_later_is_shared_and_saved() {
    let owl = person("Bee").with_face(Face::Owl);
    for seats in [[owl.clone(), person("Bee")], [person("Bee"), owl]] {
        let game = game_with(&seats);
        let (text, link) = (game.to_text().unwrap(), game.to_link().unwrap());
        assert!(text.contains("Red: person-owl Bee\n"));
        assert!(link.contains("&red=person-owl+Bee&"));
        assert_survives(&game);
    }
}

#[test]
fn a_name_is_never_taken_for_a_face() {
    for name in ["fox", "-fox", "person-fox Bee"] {
        let game = game_with(&[person(name)]);
        assert!(!game.to_save().contains("face"));
        assert_survives(&game);
        assert_survives(&game_with(&[person(name).with_face(Face::Cat)]));
    }
}

#[test]
fn an_unknown_face_or_any_in_format_1_is_from_a_newer_release() {
    let game = game_with(&[person("Bee").with_face(Face::Owl)]);
    let (text, link) = (game.to_text().unwrap(), game.to_link().unwrap());
    assert_eq!(read(&text.replace("owl", "zebra")), Err(ShareError::Newer(5)));
    assert_eq!(Game::from_link(&link.replace("owl", "zebra")), Err(ShareError::Newer(5)));
    assert_eq!(read(&text.replace("format 5", "format 1")), Err(ShareError::Newer(1)));
    assert_eq!(Game::from_link(&link.replace("game=5", "game=1")), Err(ShareError::Newer(1)));
    let typo = Fault::Unreadable("red: person-olw Bee".into());
    assert_eq!(read(&text.replace("owl", "olw")), Err(ShareError::InText(2, typo)));

    let save = game.to_save().replace("owl", "zebra");
    let record = save.split_once(r#""game":"#).unwrap().1.strip_suffix('}').unwrap();
    let checksum = Sha256::digest(record);
    let save = format!(r#"{{"version":4,"checksum":"{checksum:x}","game":{record}}}"#);
    assert_eq!(Game::from_save(save.as_bytes()), Err(SaveError::Newer(4)));
}

#[test]
fn a_rematch_keeps_the_faces_as_they_were_at_the_end() {
    let game = game_with(&[person("Bee").with_face(Face::Owl), person("Bee").with_face(Face::Cat)]);
    let seats = game.rematch().seats;
    assert_eq!([Red, Yellow].map(|it| seats[it].as_ref().unwrap().face), [Some(Face::Cat), None]);
}
