//! What a result offers.

use super::*;
use crate::rules::Colour::{Green, Red, Yellow};
use crate::story::{Ending, History, Note, OtherBots};

fn ending_after(position: &str, seats: &str, rules: &str) -> (App, Ending) {
    let mut app = app();
    app.send(Command::FollowLink(format!("position={position}&seats={seats}&dice=1{rules}")));
    while app.is_playing() {
        app.step();
    }
    let ending = Ending::of(app.game(), &History::of(app.game()), None);
    (app, ending)
}

fn players(game: &Game) -> Vec<String> {
    game.seated().iter().map(|colour| game.seat(colour).unwrap().player.to_string()).collect()
}

#[test]
fn a_lone_player_is_offered_stronger_bots_after_a_win_and_gentler_ones_after_last_place() {
    let position = "55,56,56,56/x,x,x,30/x,x,x,x/-_r_0";
    for (seats, offer) in [
        ("hcx-", Some((OtherBots::Stronger, ["person", "normal", "expert"]))),
        ("neh-", Some((OtherBots::Gentler, ["casual", "easy", "person"]))),
        ("hxx-", None),
        ("eeh-", None),
        ("chc-", None),
        ("hhc-", None),
    ] {
        let (mut app, ending) = ending_after(position, seats, "");
        assert_eq!(ending.other_bots, offer.map(|it| it.0), "{seats}");
        if let Some((bots, expected)) = offer {
            app.send(Command::RematchWith(bots));
            assert_eq!(players(app.game()), expected);
        }
    }
}

#[test]
fn stronger_bots_stay_for_the_next_game_and_a_rematch_changes_nothing() {
    let mut app = app();
    app.win();
    app.send(Command::Rematch);
    assert_eq!(players(app.game()), ["person", "normal", "normal"]);
    app.throw(usize::MAX);
    app.send(Command::RematchWith(OtherBots::Stronger));
    assert_eq!(app.settings().setup.seat(Green).unwrap().player, Player::Bot(Level::Expert));
}

#[test]
fn first_game_makes_the_bots_easy_until_another_game_is_chosen_also_after_a_restart() {
    let mut app = app();
    let seated = |app: &App| {
        Vec::from_iter(app.settings().setup.seats().iter().map(|row| row.1.player.to_string()))
    };
    app.send(Command::SetSeat(Green, Player::Bot(Level::Expert).into()));
    app.send(Command::SetRules(Rules::FIRST_GAME));
    assert_eq!(seated(&app), ["person", "easy", "easy", "easy"]);
    app.send(Command::SetSeat(Yellow, person("Mia")));
    app.restart();
    app.send(Command::SetRules(Rules::QUICK));
    assert_eq!(seated(&app), ["person", "expert", "person", "casual"]);
}

#[test]
fn a_first_game_cheers_everyone_whoever_won_and_has_no_moments() {
    let rules = Rules::FIRST_GAME.to_string().replace(' ', ",").replace('=', ":");
    let (app, ending) =
        ending_after("55,56,56,56/x,x,56,56/x,x,56,56/-_r_0", "ehh-", &format!("&rules={rules}"));
    assert!(ending.is_festive && ending.people.is_empty() && app.game().winners().contains(Red));
    assert_eq!(ending.notes, [Note::WellPlayed(app.game().people())]);
}

#[test]
fn sharing_from_the_result_asks_once_and_then_goes_ahead() {
    let mut app = app();
    app.win();
    app.send(Command::Open(Dialog::Share(None)));
    assert_eq!(app.game().to_link(), None);
    app.agree_to(Question::Share(ShareMethod::ShareLink)).unwrap();
    assert_eq!(app.dialog(), Some(&Dialog::Share(Some(ShareMethod::ShareLink))));
    assert!(app.game().to_link().is_some());
    app.send(Command::Back);
    assert!(app.dialog().is_none() && matches!(app.screen(), Screen::Result(_)));
    app.restart();
    assert!(app.all_games()[0].is_closed());
}
