use std::collections::{BTreeMap, BTreeSet};
use std::path::Path;

use fluent_bundle::{FluentArgs, FluentBundle, FluentResource, FluentValue};
use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer::serialize;

use super::*;
use crate::game::{Name, Player};

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for source in language.sources() {
        for entry in fluent_syntax::parser::parse(source).unwrap().body {
            let Entry::Message(message) = &entry else { continue };
            let id = message.id.name.to_owned();
            let text = serialize(&Resource { body: vec![entry] });
            let variables =
                text.split('$').skip(1).map(|it| it.split(' ').next().unwrap().to_owned());
            assert_eq!(
                messages.insert(id.clone(), variables.collect()),
                None,
                "{id} is there twice"
            );
        }
    }
    messages
}

fn sources_under(folder: &Path) -> String {
    let read = |path: &Path| match path.is_dir() {
        true => sources_under(path),
        false => std::fs::read_to_string(path).unwrap(),
    };
    folder.read_dir().unwrap().map(|entry| read(&entry.unwrap().path())).collect()
}

#[test]
fn both_languages_have_every_message_with_the_same_variables() {
    let [english, thai] = Language::ALL.map(messages);
    for id in english.keys().chain(thai.keys()) {
        assert_eq!(english.get(id), thai.get(id), "{id}");
    }
}

#[test]
fn every_message_reads_as_fluent_itself_would_have_it() {
    for language in Language::ALL {
        let source = language.sources().concat();
        let keys = source.split('[').skip(1).map(|it| it.split(']').next().unwrap());
        let values: BTreeSet<&str> = keys.chain(["1", "2", "7", "Ann"]).collect();
        let mut model = FluentBundle::new(vec![language.code().parse().unwrap()]);
        model.set_use_isolating(false);
        model.add_resource(FluentResource::try_new(source.clone()).unwrap()).unwrap();

        let messages = messages(language);
        let names = messages.values().flatten().collect::<BTreeSet<_>>();
        let names: Vec<&str> = names.into_iter().map(|name| &*name.clone().leak()).collect();
        // Each variable takes each value, and differs from its neighbours.
        for shift in 0..values.len() {
            let pairs = names.iter().copied().zip(values.iter().copied().cycle().skip(shift));
            let args: Vec<_> = pairs.clone().map(|(name, value)| (name, value.into())).collect();
            let model_args: FluentArgs<'_> =
                pairs.map(|(name, value)| (name, FluentValue::try_number(value))).collect();
            for id in messages.keys() {
                let (pattern, mut errors) = (model.get_message(id).unwrap().value(), Vec::new());
                let text = model.format_pattern(pattern.unwrap(), Some(&model_args), &mut errors);
                assert_eq!((language.format(id, &args), errors), (text.into(), vec![]), "{id}");
            }
        }
    }
}

#[test]
fn what_is_missing_shows_by_name() {
    assert_eq!(Language::English.format("no-such-message", &[]), "{no-such-message}");
    assert_eq!(Language::English.format("line-turn", &[]), "{$name}’s turn");
}

#[test]
fn every_message_that_the_screens_name_exists() {
    let code = sources_under(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src/ui"));
    let calls = ["t", "t_with", "say", "quoting", "counted"];
    let starts = calls.iter().flat_map(|call| [" ", "{", "("].map(|it| format!("{it}{call}(\"")));
    let named: Vec<&str> = starts
        .flat_map(|start| code.split(&start).skip(1).collect::<Vec<_>>())
        .map(|rest| rest.split('"').next().unwrap())
        .collect();
    let known = messages(Language::English);
    assert!(named.len() > 100);
    assert_eq!(named.iter().find(|&&id| !known.contains_key(id)), None);
}

#[test]
fn every_player_and_house_rule_has_its_words() {
    let known = messages(Language::English);
    let players = Player::all().map(|player| format!("player-{player}"));
    let rules = HouseRule::ALL.iter().map(|rule| format!("rule-{}", rule.name()));
    for id in players.chain(rules.flat_map(|id| [format!("{id}-note"), id])) {
        assert!(known.contains_key(&id), "{id}");
    }
}

#[test]
fn a_name_is_put_into_a_sentence_as_it_is() {
    let text = Language::English.format("line-turn", &[("name", "{ $name } <b>".into())]);
    assert_eq!(text, "{ $name } <b>’s turn");
}

#[test]
fn a_name_that_runs_backwards_cannot_turn_the_sentence_round() {
    let seat = Seat::new(Player::Person, Name::clipped("نور"));
    assert_eq!(name_of(Colour::Red, Some(&seat)), "\u{2068}نور\u{2069}");
}
