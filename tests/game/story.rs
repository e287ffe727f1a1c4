//! The story and the turning points, from chances that the tests lay down.

use ludo::bot::expert::{Chances, Evaluator, Network};
use ludo::coach::Review;
use ludo::game::Game;
use ludo::rules::ByColour;
use ludo::rules::Colour::{Red, Yellow};
use ludo::rules::Rules;
use ludo::story::{History, Story, TurningPoint};

use crate::{key, play_and_close, scripted, setup};

/// Red beats yellow with the 41st roll.
fn history() -> History {
    History::of(&scripted("55,56,56,56/-/x,x,x,x/-_r_0", &("2 ".repeat(40) + "1")))
}

/// Red's chance in percent, in stretches of so many moments. The last lasts until the win.
fn chances(parts: &[(u8, usize)]) -> Vec<Chances> {
    let mut red: Vec<u8> = parts.iter().flat_map(|&(it, length)| vec![it; length]).collect();
    red.resize(41, *red.last().unwrap());
    red.push(100);
    red.iter()
        .map(|&it| f32::from(it) / 100.0)
        .map(|it| ByColour([it, 0.0, 1.0 - it, 0.0]))
        .collect()
}

fn story(parts: &[(u8, usize)]) -> Story {
    Story::of(&history(), &chances(parts)).unwrap()
}

#[test]
fn a_comeback_is_from_under_a_third_of_an_even_chance() {
    assert_eq!(story(&[(50, 5), (16, 1), (70, 1)]), Story::Comeback { percent: 16 });
    assert_eq!(story(&[(50, 5), (0, 1), (70, 1)]), Story::Comeback { percent: 1 });
    assert_eq!(story(&[(50, 5), (17, 1), (70, 1)]), Story::LedMostOfTheWay);
}

#[test]
fn a_game_is_close_to_the_end_if_a_rival_led_in_the_last_ten_rolls() {
    assert_eq!(story(&[(60, 31), (45, 1), (70, 1)]), Story::CloseToTheEnd { rival: Yellow });
    assert_eq!(story(&[(60, 30), (45, 1), (70, 1)]), Story::LedMostOfTheWay);
}

#[test]
fn most_of_the_way_is_three_rolls_in_four() {
    assert_eq!(story(&[(40, 10), (70, 1)]), Story::LedMostOfTheWay);
    assert!(matches!(story(&[(40, 11), (70, 1)]), Story::WonBy { .. }));
}

#[test]
fn only_a_clear_change_of_the_lead_counts() {
    assert_eq!(story(&[(40, 8), (60, 4), (40, 8), (70, 1)]), Story::LeadChanged { times: 3 });
    assert!(matches!(story(&[(40, 8), (51, 4), (40, 8), (70, 1)]), Story::WonBy { .. }));
}

#[test]
fn there_is_no_story_without_a_winner_or_the_whole_chart() {
    let chances = chances(&[(60, 1)]);
    assert_eq!(Story::of(&history(), &chances[..30]), None);
    assert_eq!(Story::of(&History::of(&scripted("x,x,x,x/-/x,x,x,x/-_r_0", "1")), &chances), None);
}

#[test]
fn turning_points_are_the_biggest_swings_that_lie_apart() {
    let points = |parts| {
        let points = TurningPoint::of(&history(), &chances(parts));
        points.iter().map(|it| (it.moment, it.colour)).collect::<Vec<_>>()
    };
    let two_close = [(50, 10), (20, 2), (90, 10), (85, 10), (83, 1)];
    assert_eq!(points(&two_close[..]), [(11, Red), (21, Yellow), (40, Red)]);
    let many = [(50, 6), (20, 6), (70, 6), (55, 6), (90, 6), (30, 1)];
    assert_eq!(points(&many), [(5, Yellow), (11, Red), (23, Red), (29, Yellow), (40, Red)]);
}

#[test]
fn in_teams_a_partner_is_no_rival_and_a_gain_goes_to_the_one_who_rolled() {
    for seed in 0..6 {
        let mut table = setup("normal normal normal normal");
        table.rules = Rules::TEAMS;
        let mut review = Review::new(&play_and_close(Game::new(table, key(seed)).unwrap(), seed));
        let moments = review.history().first_win + 1;
        review.advance(&mut Evaluator::new(Network::built_in()), moments);
        let (history, chances) = (review.history(), review.chances());
        if let Story::CloseToTheEnd { rival } = Story::of(history, chances).unwrap() {
            assert!(!history.end.winners().contains(rival));
        }
        let points = TurningPoint::of(history, chances);
        assert!((3..=5).contains(&points.len()));
        for TurningPoint { moment, colour } in points {
            assert!(chances[moment + 1][colour] > chances[moment][colour]);
            assert_ne!(colour, history.position(moment).turn().opposite());
        }
    }
}
