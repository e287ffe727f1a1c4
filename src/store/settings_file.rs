//! The settings are read and written field by field. What this release cannot read costs only its
//! own field and stays as it is, and so does what another window has changed.

use serde::Deserialize;
use serde_json::{Map, Value, json};

use super::{Item, StorageError, Store};
use crate::family::Settings;
use crate::rules::{Capturer, Rules};

const KEY: &str = "settings";

pub struct SettingsFile {
    store: Store,
    /// The settings as they were last read or written.
    known: Settings,
}

impl SettingsFile {
    pub fn new(store: Store) -> Self {
        Self { store, known: Settings::default() }
    }

    /// Forgets changes that were not stored.
    pub fn load(&mut self) -> Settings {
        let known = self.known.clone();
        self.sync(&known).unwrap_or(known)
    }

    /// Stores what has changed in `settings`, and returns them with other windows' changes. After
    /// an error, the next call tries those changes again.
    pub fn sync(&mut self, settings: &Settings) -> Result<Settings, StorageError> {
        let mut stored = match self.read() {
            Err(_) if *settings == self.known => return Ok(settings.clone()),
            stored => stored?,
        };
        if *settings != self.known {
            if stored == Value::Object(Map::new()) {
                stored = to_json(&self.known);
            }
            apply_changes(&mut stored, &to_json(&self.known), to_json(settings));
            self.store.write(KEY, &stored.to_string())?;
        }
        self.known = readable(&stored);
        Ok(self.known.clone())
    }

    fn read(&self) -> Result<Value, StorageError> {
        let bytes = self.store.read(KEY)?;
        let text = str::from_utf8(bytes.as_deref().unwrap_or(b"{}")).unwrap_or_default();
        let fields = match serde_json::from_str(text.trim_start_matches('\u{feff}')) {
            Ok(fields) => fields,
            Err(_) => self.store.set_aside(KEY, Item::Settings).map(|()| Map::new())?,
        };
        Ok(Value::Object(with_present_presets(with_own_sets(fields))))
    }
}

/// As much of `stored` as this release can read, and the defaults for the rest.
pub(super) fn readable(stored: &Value) -> Settings {
    let mut fields = to_json(&Settings::default());
    adopt(&mut fields, "", stored);
    let mut settings = Settings::deserialize(&fields).unwrap_or_default();
    settings.setup.make_playable();
    settings
}

/// Earlier releases kept one set with no name, as `family_rules`. It becomes the first own set.
fn with_own_sets(mut fields: Map<String, Value>) -> Map<String, Value> {
    if let Some(rules @ Value::String(_)) = fields.get("family_rules").cloned() {
        fields.entry("own_sets").or_insert(json!([{ "name": "", "rules": rules }]));
    }
    fields
}

/// Before format 3, two presets had other rules. A setup that used one of them gets its present
/// rules.
fn with_present_presets(mut fields: Map<String, Value>) -> Map<String, Value> {
    if fields.is_empty() || fields.contains_key("format") {
        return fields;
    }
    let earlier = [
        (Rules { arrived: 0, to_win: 2, ..Rules::FIRST_GAME }, Rules::FIRST_GAME),
        (Rules { capturer: Capturer::Goal, ..Rules::WEST_AFRICAN }, Rules::WEST_AFRICAN),
    ];
    if let Some(rules) = fields.get_mut("setup").and_then(|setup| setup.get_mut("rules"))
        && let Some((_, present)) =
            earlier.iter().find(|preset| Rules::deserialize(&*rules).ok() == Some(preset.0))
    {
        *rules = json!(present);
    }
    fields.insert("format".to_owned(), json!(Settings::default().format));
    fields
}

pub(super) fn to_json(settings: &Settings) -> Value {
    serde_json::to_value(settings).expect("settings hold only text and numbers")
}

/// Copies `stored` into `settings` at `path` if the result is valid. Otherwise it tries each of its
/// fields alone.
fn adopt(settings: &mut Value, path: &str, stored: &Value) {
    let mut throw_to_try = settings.clone();
    let parent = path.rsplit_once('/').map_or("", |(parent, _)| parent);
    if let Some(place) = throw_to_try.pointer_mut(path) {
        place.clone_from(stored);
    } else if let Some(Value::Array(items)) = throw_to_try.pointer_mut(parent) {
        items.push(stored.clone());
    }
    match stored {
        _ if Settings::deserialize(&throw_to_try).is_ok() => *settings = throw_to_try,
        Value::Object(fields) => {
            fields.iter().for_each(|(name, part)| adopt(settings, &format!("{path}/{name}"), part));
        }
        Value::Array(items) => {
            (0..).zip(items).for_each(|(i, part)| adopt(settings, &format!("{path}/{i}"), part));
        }
        _ => {}
    }
}

/// Writes into `stored` the fields in which `after` differs from `before`.
fn apply_changes(stored: &mut Value, before: &Value, after: Value) {
    match (stored, after) {
        (Value::Object(stored), Value::Object(fields)) => {
            for (name, after) in fields.into_iter().filter(|(name, after)| before[name] != *after) {
                apply_changes(stored.entry(&name).or_insert(Value::Null), &before[&name], after);
            }
        }
        (stored, after) => *stored = after,
    }
}
