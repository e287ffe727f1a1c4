//! People come and go, and each is credited with what they did.

use super::*;
use crate::coach::Review;
use crate::game::{Actor, Participant};
use crate::rules::Colour::{Blue, Green, Red, Yellow};
use crate::rules::Help;
use crate::story::{Ending, Highlight, History, Note};
use crate::table::{Occupant, transcript};
use crate::text::Language;

impl App {
    /// Mia, with a helping hand, against a bot.
    fn with_mia() -> Self {
        let mut app = app();
        app.send(Command::SetPlayerCount(2));
        app.send(Command::SetSeat(Red, person("Mia").with_help(Help::Little)));
        app.send(Command::Play);
        app
    }

    fn play_until(&mut self, is_reached: impl Fn(&Self) -> bool) {
        while !is_reached(self) {
            assert!(self.is_playing());
            self.step();
        }
    }

    fn finish_for_us(&mut self) {
        self.send(Command::Open(Dialog::Ask(Question::Finish)));
        self.send(Command::Confirm);
    }

    fn occupant(&self, colour: Colour) -> Occupant {
        self.table().unwrap().player_row(colour).unwrap().occupant
    }

    /// As another window finds it.
    fn stored(&self) -> Rc<Game> {
        self.second_window().all_games().remove(0)
    }

    fn ending(&self) -> Ending {
        Ending::of(self.game(), &History::of(self.game()), None)
    }
}

fn first_at(colour: Colour) -> Participant {
    Participant { colour, number: 0 }
}

fn throws_by(game: &Game, actor: Actor) -> usize {
    History::of(game).plays.iter().filter(|play| play.actor() == Some(actor)).count()
}

#[test]
fn a_familys_evening_is_stored_at_every_step_and_credited_to_those_who_played() {
    let (mut app, mia, gran) = (App::with_mia(), first_at(Red), first_at(Green));
    let id = app.throw(20).id;
    let before_her_break = app.game().roll_count(Red);
    app.change_seat(Red, SeatChange::StepOut);
    app.throw(10);
    let during_her_break = app.game().roll_count(Red) - before_her_break;
    app.change_seat(Red, SeatChange::ComeBack);

    app.play_until(|app| app.table().unwrap().phase() == Phase::Pick);
    app.change_seat(Green, SeatChange::Arrive(person("Gran")));
    assert_eq!(app.stored().latecomer(Green), Some(&person("Gran")));
    app.restart();
    app.resume(id);
    assert_eq!(app.occupant(Green), Occupant::Latecomer);
    app.play_until(|app| app.game().roll_count(Green) == 3 && app.game().due() == Due::Roll);
    let mias_throws = app.game().roll_count(Red) - during_her_break;
    app.finish_for_us();
    app.throw(usize::MAX);

    let game = app.stored();
    assert_eq!((&*game, game.due()), (app.game(), Due::Nothing));
    assert!(during_her_break > 0 && game.roll_count(Green) > 20);
    assert_eq!([mia, gran].map(|who| throws_by(&game, Actor::Person(who))), [mias_throws, 3]);
    assert_eq!(throws_by(&game, Actor::BotFor(gran)), game.roll_count(Green) - 3);
    assert_eq!(throws_by(&game, Actor::Bot(first_at(Yellow))), game.roll_count(Yellow));

    let mut grans =
        Highlight::candidates(&History::of(&game)).into_iter().filter(|it| it.who == gran);
    assert_eq!(grans.next(), None);
    assert_eq!(Review::new(&game).own_summary(gran).captures_made, 0);
    assert_eq!(
        (app.ending().notes, app.ending().people),
        (vec![Note::FinishedByBot(None)], vec![mia, gran])
    );
    let names = Vec::from_iter(app.settings().people.iter().map(|it| it.name.as_str()));
    assert_eq!(names, ["Gran", "Mia"]);
}

#[test]
fn someone_who_stepped_out_has_their_moments_and_is_back_for_the_rematch() {
    let (mut app, mia) = (App::with_mia(), first_at(Red));
    app.throw(20);
    app.change_seat(Red, SeatChange::StepOut);
    app.throw(usize::MAX);
    assert_eq!(
        (app.ending().notes, app.ending().people),
        (vec![Note::FinishedByBot(Some(mia))], vec![mia])
    );
    app.send(Command::Moments(mia));
    assert!(matches!(app.screen(), Screen::Moments(..)));
    app.send(Command::Back);
    app.send(Command::Rematch);
    assert_eq!(app.game().seat(Red), Some(&person("Mia").with_help(Help::Little)));
}

#[test]
fn what_happened_names_whoever_made_each_throw() {
    let mut app = App::with_mia();
    app.throw(4);
    app.change_seat(Red, SeatChange::StepOut);
    app.throw(6);
    app.change_seat(Red, SeatChange::Arrive(person("Tom")));
    app.change_seat(Yellow, SeatChange::Arrive(person("Ann")));
    app.throw(6);
    let game = app.game();
    let mut names = Vec::from_iter(transcript(game).into_iter().map(|(line, actors)| {
        Language::ENGLISH
            .line(game.lineup_of(actors), line)
            .split(" rolled")
            .next()
            .unwrap()
            .to_owned()
    }));
    names.sort();
    names.dedup();
    assert_eq!(names, ["Ann", "Mia", "Mia’s bot", "Tom", "Zap"]);
}

#[test]
fn one_tap_undoes_a_take_over_and_the_next_game_keeps_its_bot() {
    let mut app = App::with_mia();
    app.change_seat(Red, SeatChange::StepOut);
    let before = (app.game().actors(), app.settings().setup.clone());
    for colour in [Red, Yellow] {
        app.change_seat(colour, SeatChange::Arrive(person("Tom")));
        assert_eq!((app.occupant(colour), &app.settings().setup), (Occupant::Person, &before.1));
        app.change_seat(colour, SeatChange::GiveBack);
    }
    assert_eq!(app.stored().actors(), before.0);
    assert_eq!(History::of(app.game()).people, [first_at(Red)]);
}

#[test]
fn the_pencil_renames_a_person_once_and_never_changes_who_they_are() {
    let mut app = App::with_mia();
    let actors = app.game().actors();
    app.send(Command::Open(Dialog::TableSeat(Red)));
    for seat in [person("M"), person("Maria"), Player::Bot(Level::Easy).into()] {
        app.change_seat(Red, SeatChange::Edit(seat));
    }
    app.change_seat(Yellow, SeatChange::Edit(person("Tom")));
    assert!(!app.game().has_begun());
    app.send(Command::Back);
    assert_eq!((app.stored().seat(Red), app.game().actors()), (Some(&person("Maria")), actors));
    assert_eq!(app.settings().setup.seat(Red), Some(&person("Maria").with_help(Help::Little)));
}

#[test]
fn a_latecomer_who_waits_for_the_move_is_seated_by_finish_for_us_too() {
    let mut app = App::with_mia();
    app.play_until(|app| app.table().unwrap().phase() == Phase::Pick);
    app.change_seat(Blue, SeatChange::Arrive(person("Gran")));
    app.finish_for_us();
    assert!(app.throw(usize::MAX).game.roll_count(Blue) > 0);
}
