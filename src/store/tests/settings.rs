use std::rc::Rc;

use super::*;
use crate::game::{DiceKey, Game, Name};
use crate::rules::Rules;
use crate::table::Pace;

const FORMAT_1: &str = include_str!("../../../tests/saved/settings-v1.json");
const FORMAT_2: &str = include_str!("../../../tests/saved/settings-v2.json");

struct Window(SettingsFile, Settings, Store);

impl Window {
    fn on(device: &Rc<Disk>) -> Self {
        let store = Store::new(device.clone());
        let mut file = SettingsFile::new(store.clone());
        let settings = file.load();
        Self(file, settings, store)
    }

    fn change(&mut self, change: impl FnOnce(&mut Settings)) {
        change(&mut self.1);
        self.1 = self.0.sync(&self.1).unwrap_or(self.1.clone());
    }

    fn first_name(&self) -> &str {
        self.1.setup.seats()[0].1.name.as_str()
    }
}

fn device_with(text: &str) -> Rc<Disk> {
    let device = Rc::new(Disk::default());
    device.put("settings", text);
    device
}

#[test]
fn settings_of_format_1_open() {
    let window = Window::on(&device_with(FORMAT_1));
    assert_eq!((window.1.pace, window.first_name()), (Pace::Instant, "น้ำผึ้ง \"Bee\""));
}

#[test]
fn the_one_set_of_earlier_releases_carries_over_until_it_is_deleted() {
    for (stored, rules) in [(FORMAT_1, "enter=one-or-six"), (FORMAT_2, "blockades=none to-win=2")] {
        let device = device_with(stored);
        let mut window = Window::on(&device);
        let old = OwnSet { name: Name::default(), rules: rules.parse().unwrap() };
        assert_eq!(window.1.own_sets, std::slice::from_ref(&old));

        window.change(|it| _ = it.edit_rules("dice=two".parse().unwrap()));
        window.change(|it| it.save_set("Sundays", &[]).unwrap());
        assert_eq!(Window::on(&device).1.own_sets[0], old);
        window.change(|it| it.delete_set(&old.name));
        let names = Window::on(&device).1.own_sets.into_iter().map(|set| set.name.to_string());
        assert_eq!(Vec::from_iter(names), ["Sundays"]);
    }
}

#[test]
fn a_set_that_cannot_be_read_costs_no_other() {
    let sets = r#"[{"name":"Moon","rules":"gravity=low"},{"name":"Ours","rules":"dice=two"}]"#;
    let window = Window::on(&device_with(&format!(r#"{{"own_sets":{sets}}}"#)));
    assert_eq!(Vec::from_iter(window.1.own_sets.iter().map(|it| it.name.as_str())), ["Ours"]);
}

#[test]
fn what_a_newer_release_stored_costs_only_its_own_field_and_stays() {
    for (known, unknown) in [
        (r#""language":null"#, r#""language":"ar""#),
        (r#""pace":"instant""#, r#""pace":"warp""#),
        (r#""rules":"enter=one-or-six""#, r#""rules":"gravity=low""#),
        (r#""player":"expert""#, r#""player":"wizard""#),
        (r#""tabletop":false"#, r#""theme":["night"]"#),
    ] {
        let device = device_with(&FORMAT_1.replace(known, unknown));
        let mut window = Window::on(&device);
        window.change(|it| (it.sound, it.setup.hints) = (false, false));
        assert_eq!((window.first_name(), &window.2.notices()[..]), ("น้ำผึ้ง \"Bee\"", &[][..]));
        assert!(device.get("settings").unwrap().contains(unknown), "{unknown}");
        assert_eq!(Window::on(&device).1, window.1);
    }
}

#[test]
fn fields_that_make_no_game_together_are_mended() {
    for setup in [r#"{"count":9}"#, r#"{"count":2}"#, r#"{"count":2,"rules":"teams=on"}"#] {
        let window = Window::on(&device_with(&format!(r#"{{"setup":{setup}}}"#)));
        assert!(Game::new(window.1.setup.to_setup(), DiceKey([0; 32])).is_ok(), "{setup}");
    }
}

#[test]
fn damaged_settings_are_set_aside() {
    let device = device_with("{");
    let window = Window::on(&device);
    assert_eq!(window.2.notices(), [Notice::Damaged(Item::Settings, Ok(()))]);
    assert_eq!(
        (window.1, device.get("settings-damaged-1")),
        (Settings::default(), Some("{".into()))
    );
}

#[test]
fn two_windows_keep_each_others_changes() {
    let device = Rc::new(Disk::default());
    let [mut one, mut other] = [Window::on(&device), Window::on(&device)];
    one.change(|it| it.sound = false);
    other.change(|it| it.setup.real_die = true);
    one.change(|it| it.setup.hints = false);
    let Settings { sound, setup, .. } = Window::on(&device).1;
    assert_eq!((sound, setup.real_die, setup.hints), (false, true, false));
}

#[test]
fn settings_that_could_not_be_read_are_kept_and_joined_by_the_changes_made_meanwhile() {
    let device = device_with(FORMAT_1);
    device.is_unreadable.set(true);
    let mut window = Window::on(&device);
    window.change(|it| it.sound = false);
    assert_eq!((window.1.sound, &window.2.notices()[..]), (false, &[Notice::Unreadable][..]));
    assert_eq!(device.get("settings").unwrap(), FORMAT_1);
    device.is_unreadable.set(false);
    window.change(|_| {});
    let Settings { sound, pace, .. } = Window::on(&device).1;
    assert_eq!((sound, pace), (false, Pace::Instant));
}

#[test]
fn a_person_who_cannot_be_read_costs_no_other() {
    let person = |name, face| format!(r#"{{"player":"person","name":"{name}","face":"{face}"}}"#);
    let people = [person("Al", "dragon"), person("Bo", "owl"), person("Cy", "cat")].join(",");
    let window = Window::on(&device_with(&format!(r#"{{"people":[{people}]}}"#)));
    assert_eq!(Vec::from_iter(window.1.people.iter().map(|it| it.name.as_str())), ["Bo", "Cy"]);
}

#[test]
fn a_setup_that_was_a_changed_preset_becomes_the_new_one_and_can_be_changed_back() {
    for (old, new) in [
        (
            "enter=any blockades=none third-six=counts finish=any to-win=2 safe=all",
            Rules::FIRST_GAME,
        ),
        (&Rules::WEST_AFRICAN.to_string().replace("-counted", ""), Rules::WEST_AFRICAN),
    ] {
        let mut stored: serde_json::Value = serde_json::from_str(FORMAT_2).unwrap();
        stored["setup"]["rules"] = old.into();
        let device = device_with(&stored.to_string());
        let mut window = Window::on(&device);
        assert_eq!(window.1.setup.rules(), new);
        window.change(|it| _ = it.setup.set_rules(old.parse().unwrap()));
        assert_eq!(Window::on(&device).1.setup.rules().to_string(), old);
    }
}
