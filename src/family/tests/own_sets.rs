use super::*;
use crate::game::Name;
use crate::rules::Rules;

fn rules(text: &str) -> Rules {
    text.parse().unwrap()
}

/// With a set for each name, and changed rules that have none.
fn with_sets(names: &[&str]) -> Settings {
    let mut settings = Settings::default();
    for (index, name) in names.iter().enumerate() {
        settings.edit_rules(rules(&format!("dice=two head-start={index}")));
        settings.save_set(name, &[]).unwrap();
    }
    settings.edit_rules(rules("finish=bounce"));
    settings
}

#[test]
fn presets_are_in_the_order_of_the_rules() {
    for preset in Preset::ALL {
        assert_eq!(format!("{preset:?}").to_lowercase(), preset.name().replace('-', ""));
    }
}

#[test]
fn a_saved_set_is_the_chosen_one_and_later_changes_leave_it_alone() {
    let mut settings = with_sets(&[]);
    settings.save_set("  <b>Gran’s</b> ", &[]).unwrap();
    assert_eq!(settings.own_set().unwrap().name.as_str(), "<b>Gran’s</b>");
    settings.edit_rules(rules("finish=bounce tries=three"));
    assert_eq!((settings.own_set(), settings.own_sets[0].rules), (None, rules("finish=bounce")));
}

#[test]
fn a_bad_name_or_a_sixth_set_is_refused_and_nothing_changes() {
    let before = with_sets(&["Gran"]);
    for (name, fault) in [
        (" \u{200b}", SetError::NoName),
        (" gran ", SetError::NameTaken),
        ("Quick", SetError::NameTaken),
        (&"น้ำ".repeat(25), SetError::NameTooLong),
    ] {
        let mut settings = before.clone();
        assert_eq!((settings.save_set(name, &["Quick".into()]), &settings), (Err(fault), &before));
    }
    let mut full = with_sets(&["a", "b", "c", "d", "e"]);
    assert_eq!((full.save_set("f", &[]), full.own_sets.len()), (Err(SetError::Full), 5));
}

#[test]
fn a_set_is_renamed_replaced_and_deleted_by_its_name() {
    let mut settings = with_sets(&["a", "b", "c"]);
    let [a, b] = ["a", "b"].map(Name::clipped);
    assert_eq!(settings.rename_set(&b, "c", &[]), Err(SetError::NameTaken));
    settings.replace_set(&b);
    settings.rename_set(&b, "B", &[]).unwrap();
    settings.delete_set(&a);
    let sets = settings.own_sets.iter().map(|set| format!("{}: {}", set.name, set.rules));
    assert_eq!(Vec::from_iter(sets), ["B: finish=bounce", "c: head-start=2 dice=two"]);
}

#[test]
fn unsaved_changes_outlast_a_tap_on_a_preset_but_not_their_undoing() {
    let mut settings = with_sets(&[]);
    settings.setup.set_rules(Rules::QUICK);
    assert_eq!(settings.unsaved_rules, Some(rules("finish=bounce")));
    settings.setup.set_rules(rules("finish=bounce"));
    settings.edit_rules(Rules::CLASSIC);
    assert_eq!(settings.unsaved_rules, None);
}

#[test]
fn a_name_is_taken_whatever_its_capitals_in_any_script() {
    for (first, second) in [("Ömer", "öMER"), ("Бабушка", "бабушка"), ("Straße", "STRASSE")]
    {
        let mut settings = Settings::default();
        settings.save_set(first, &[]).unwrap();
        assert_eq!(settings.save_set(second, &[]), Err(SetError::NameTaken));
    }
}
