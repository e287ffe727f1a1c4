//! What every folder of `assets/text` must keep to.

use std::collections::{BTreeMap, BTreeSet};
use std::fs;
use std::path::Path;

use fluent_bundle::FluentArgs;
use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, PatternElement, Resource, VariantKey,
};
use fluent_syntax::serializer::serialize;

use super::*;
use crate::game::Face;
use crate::rules::{Colour, HouseRule};

/// The files as they were written, before the build fills their gaps with English.
fn source(language: Language) -> String {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("assets/text").join(language.code());
    let paths = folder.read_dir().unwrap().map(|entry| entry.unwrap().path());
    let files = paths.filter(|path| path.extension() == Some("ftl".as_ref()));
    files.map(|path| fs::read_to_string(path).unwrap().replace('\u{feff}', "") + "\n").collect()
}

/// Each message's id, with the variables that it uses.
fn messages(language: Language) -> BTreeMap<String, BTreeSet<String>> {
    let mut messages = BTreeMap::new();
    for entry in fluent_syntax::parser::parse_runtime(source(language)).unwrap().body {
        let Entry::Message(message) = &entry else { continue };
        let id = message.id.name.clone();
        let text = serialize(&Resource { body: vec![entry] });
        let names = text.split('$').skip(1).filter_map(|it| it.split([' ', ',', ')']).next());
        let earlier = messages.insert(id.clone(), names.map(str::to_owned).collect());
        assert_eq!(earlier, None, "{} has {id} twice", language.code());
    }
    messages
}

#[test]
fn every_language_has_the_english_messages_and_no_other_with_the_same_variables() {
    let english = messages(Language::ENGLISH);
    let mut faults = BTreeSet::new();
    for language in Language::all() {
        let (code, own) = (language.code(), messages(language));
        faults.extend(english.keys().chain(own.keys()).filter_map(|id| {
            match (english.get(id), own.get(id)) {
                (_, None) => Some(format!("{code} lacks {id}")),
                (None, _) => Some(format!("{code} has {id}, which English has not")),
                (Some(wanted), Some(used)) => {
                    (wanted != used).then(|| format!("{code}: {id} must use {wanted:?}"))
                }
            }
        }));
    }
    assert!(faults.is_empty(), "{faults:#?}");
}

/// The values that the code gives a variable, unless it is a number to be counted.
fn values_of(variable: &str) -> Option<BTreeSet<String>> {
    let numbers = |last: u8| (1..=last).map(|number| number.to_string()).collect();
    let rule = HouseRule::ALL.iter().find(|rule| rule.name() == variable);
    Some(match variable {
        "face" => Face::ALL.iter().map(Face::to_string).collect(),
        "table" => crate::family::Theme::all().map(|it| it.to_string()).collect(),
        "colour" => Colour::ALL.iter().map(Colour::to_string).collect(),
        // The other effects have messages of their own.
        "effect" => {
            "capture goal out column blockade safe walk".split(' ').map(str::to_owned).collect()
        }
        "key" => {
            Colour::ALL.iter().flat_map(|robot| [1, 2].map(|n| format!("{robot}-{n}"))).collect()
        }
        "weekday" => numbers(7),
        "month" => numbers(12),
        "head-start" | "arrived" | "to-win" => return None,
        _ => rule?.values().iter().map(|value| value.to_string()).collect(),
    })
}

/// Each choice that a language makes by such a variable: its message, the variable and its keys.
fn selectors(language: Language) -> BTreeMap<(String, String), BTreeSet<String>> {
    let mut selectors = BTreeMap::new();
    for entry in fluent_syntax::parser::parse_runtime(source(language)).unwrap().body {
        let Entry::Message(message) = entry else { continue };
        for element in message.value.unwrap().elements {
            if let PatternElement::Placeable {
                expression: Expression::Select { selector, variants },
            } = element
                && let InlineExpression::VariableReference { id } = selector
                && values_of(&id.name).is_some()
            {
                let keys = variants.into_iter().map(|variant| match variant.key {
                    VariantKey::Identifier { name: key }
                    | VariantKey::NumberLiteral { value: key } => key,
                });
                selectors.insert((message.id.name.clone(), id.name), keys.collect());
            }
        }
    }
    selectors
}

#[test]
fn every_selector_has_a_key_for_each_value_in_every_language() {
    let english = selectors(Language::ENGLISH);
    assert!(english.len() > 20);
    for ((id, variable), keys) in &english {
        let mut wanted = values_of(variable).unwrap();
        if keys.contains("other") {
            wanted.retain(|value| keys.contains(value));
            wanted.insert("other".into());
        } else if id.ends_with("-needs-six") {
            // Under `enter=any` no piece is kept in the yard.
            wanted.remove("any");
        }
        assert_eq!(*keys, wanted, "{id}");
    }
    for language in Language::all() {
        let own = selectors(language);
        for (choice, keys) in &english {
            assert_eq!(own.get(choice), Some(keys), "{choice:?} in {}", language.code());
        }
    }
}

#[test]
fn every_message_formats_without_an_error() {
    let variables = BTreeSet::from_iter(messages(Language::ENGLISH).into_values().flatten());
    for language in Language::all() {
        let bundle = language.bundle(&source(language));
        for number in [0, 1, 2, 3, 11, 100] {
            let args: FluentArgs<'_> = variables.iter().map(|it| (it, number)).collect();
            for (id, message) in IDS.iter().filter_map(|id| Some((id, bundle.get_message(id)?))) {
                let mut errors = Vec::new();
                bundle.format_pattern(message.value().unwrap(), Some(&args), &mut errors);
                assert_eq!(errors, [], "{id} in {}", language.code());
            }
        }
    }
}

#[test]
fn every_language_is_found_by_its_code_and_from_another_country() {
    for language in Language::all() {
        assert_eq!(Language::from_tag(language.code()), Some(language));
        let base = |language: Language| language.code().split('-').next().unwrap();
        for tag in ["", "-PT", "-IN-u-fw-mon"].map(|rest| base(language).to_owned() + rest) {
            assert_eq!(Language::from_tag(&tag).map(base), Some(base(language)), "{tag}");
        }
    }
}

#[test]
fn a_name_is_isolated_wherever_it_may_run_against_the_line() {
    for language in Language::all() {
        assert_eq!(language.isolated("نور"), "\u{2068}نور\u{2069}");
        assert_eq!(language.isolated("Mia") != "Mia", language.direction() == "rtl");
    }
}
