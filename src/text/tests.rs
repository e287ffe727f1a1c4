use std::collections::{BTreeMap, BTreeSet};

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer::serialize;

use super::*;
use crate::game::{DiceKey, Game, Name, Player, Seat, Setup};
use crate::rules::{ByColour, Colour};
use crate::table::Line;

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse(language.source()).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.to_owned();
        let text = serialize(&Resource { body: vec![entry] });
        let variables = text.split('$').skip(1).map(|it| it.split(' ').next().unwrap().to_owned());
        assert_eq!(messages.insert(id.clone(), variables.collect()), None, "{id} is there twice");
    }
    messages
}

fn turn_of(name: &str) -> String {
    let seat = Some(Seat::new(Player::Person, Name::clipped(name)));
    let setup = Setup::new(ByColour([seat.clone(), None, seat, None]));
    Language::English.line(&Game::new(setup, DiceKey([0; 32])).unwrap(), Line::Turn(Colour::Red))
}

#[test]
fn every_language_has_the_messages_that_the_code_can_name_with_the_same_variables() {
    let english = messages(Language::English);
    assert!(english.keys().eq(IDS));
    for other in Language::ALL.map(messages) {
        for id in english.keys().chain(other.keys()) {
            assert_eq!(english.get(id), other.get(id), "{id}");
        }
    }
}

#[test]
fn every_message_formats_without_an_error() {
    for language in Language::ALL {
        let (bundle, messages) = (language.bundle(), messages(language));
        for number in [0, 1, 2, 3, 11, 100] {
            let args: FluentArgs<'_> = messages.values().flatten().map(|it| (it, number)).collect();
            for id in IDS {
                let (pattern, mut errors) = (bundle.get_message(id).unwrap().value(), Vec::new());
                bundle.format_pattern(pattern.unwrap(), Some(&args), &mut errors);
                assert_eq!(errors, [], "{id}");
            }
        }
    }
}

#[test]
fn english_counts_in_the_singular_and_the_plural() {
    let days = [1, 2].map(|count| say!(Language::English, AgoDays, count = count));
    assert_eq!(days, ["1 day ago", "2 days ago"]);
}

#[test]
fn the_first_known_language_of_a_device_is_chosen() {
    let best = |tags: &str| Language::best_of(tags.split(' ').map(str::to_owned));
    assert_eq!([best("xx th-TH en"), best("xx")], [Language::Thai, Language::English]);
}

#[test]
fn a_name_is_put_into_a_sentence_as_it_is() {
    assert_eq!(turn_of("{ $name } <b>"), "{ $name } <b>’s turn");
}

#[test]
fn a_name_that_runs_backwards_cannot_turn_the_sentence_round() {
    assert_eq!(turn_of("نور"), "\u{2068}نور\u{2069}’s turn");
}
