//! Imports run one way. `docs/architecture.md` gives the order.

use std::collections::BTreeSet;
use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 21] = [
    "serde_text",
    "rules",
    "bot",
    "game",
    "story",
    "coach",
    "table",
    "family",
    "store",
    "session",
    "text",
    "platform",
    "ui/parts",
    "ui/board",
    "ui/dice_page",
    "ui/live",
    "ui/tray",
    "ui/lesson",
    "ui/saved_games",
    "ui/screens",
    "ui/app",
];

fn before(layer: &str) -> &'static [&'static str] {
    &LAYERS[..LAYERS.iter().position(|&other| other == layer).unwrap()]
}

fn path_of(module: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module)
}

/// The Rust files of a module, whether that is a file or a folder, with their texts. Tests may
/// import anything.
fn sources(module: &Path) -> Vec<(PathBuf, String)> {
    if module.is_dir() {
        let paths = module.read_dir().unwrap().map(|entry| entry.unwrap().path());
        return paths
            .filter(|path| !path.ends_with("tests"))
            .flat_map(|path| sources(&path))
            .collect();
    }
    let file = module.with_extension("rs");
    Vec::from_iter(fs::read_to_string(&file).ok().map(|text| (file, text)))
}

fn assert_none_has(module: &str, forbidden: impl Fn(&Path) -> Vec<String>) {
    for (file, text) in sources(&path_of(module)) {
        let found = forbidden(&file).into_iter().find(|words| text.contains(words));
        assert_eq!(found, None, "in {}", file.display());
    }
}

#[test]
fn every_module_has_its_place_among_the_layers() {
    let modules_in = |folder: &'static str| {
        path_of(folder).read_dir().unwrap().map(move |entry| {
            format!("{folder}{}", entry.unwrap().path().file_stem().unwrap().display())
        })
    };
    let is_root = |module: &String| ["lib", "main", "ui", "ui/mod"].contains(&module.as_str());
    let found = modules_in("").chain(modules_in("ui/")).filter(|module| !is_root(module));
    assert_eq!(BTreeSet::from_iter(found), BTreeSet::from(LAYERS.map(str::to_owned)));
}

#[test]
fn each_layer_imports_only_those_before_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let later =
            LAYERS[index + 1..].iter().map(|it| format!("crate::{}", it.replace('/', "::")));
        // A group of imports would hide its modules from this search.
        let groups = ["crate::{".to_owned(), "crate::ui::{".to_owned()];
        assert_none_has(layer, |_| later.clone().chain(groups.clone()).collect());
    }
}

#[test]
fn only_the_platform_and_the_ui_know_dioxus() {
    before("platform").iter().for_each(|layer| assert_none_has(layer, |_| vec!["dioxus".into()]));
}

#[test]
fn the_platform_knows_nothing_of_ludo() {
    assert_none_has("platform", |_| {
        before("store").iter().map(|it| format!("crate::{it}")).collect()
    });
}

#[test]
fn no_screen_imports_another() {
    assert_none_has("ui/screens", |file| {
        let is_root = file.ends_with("mod.rs") || file.parent().unwrap().ends_with("screens");
        vec!["ui::screens".into(), if is_root { "use super::" } else { "super::super" }.into()]
    });
}
