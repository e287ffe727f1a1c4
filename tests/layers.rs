//! Imports run one way. `docs/architecture.md` gives the order.

use std::fs;
use std::path::{Path, PathBuf};

const LAYERS: [&str; 16] = [
    "rules",
    "bot",
    "game",
    "table",
    "store",
    "session",
    "text",
    "platform",
    "ui/parts",
    "ui/board",
    "ui/dice_page",
    "ui/live",
    "ui/lesson",
    "ui/saved_games",
    "ui/screens",
    "ui/app",
];

/// The Rust files of a module, whether that is a file or a folder, with their texts.
fn sources(module: &Path) -> Vec<(PathBuf, String)> {
    if module.is_dir() {
        return module.read_dir().unwrap().flat_map(|it| sources(&it.unwrap().path())).collect();
    }
    let file = module.with_extension("rs");
    Vec::from_iter(fs::read_to_string(&file).ok().map(|text| (file, text)))
}

fn assert_none_has(module: &str, forbidden: impl Fn(&Path) -> Vec<String>) {
    let files = sources(&Path::new(env!("CARGO_MANIFEST_DIR")).join("src").join(module));
    assert!(!files.is_empty(), "there is no {module}");
    for (file, text) in files {
        let found = forbidden(&file).into_iter().find(|words| text.contains(words));
        assert_eq!(found, None, "in {}", file.display());
    }
}

#[test]
fn each_layer_imports_only_those_before_it() {
    for (index, layer) in LAYERS.iter().enumerate() {
        let later =
            LAYERS[index + 1..].iter().map(|it| format!("crate::{}", it.replace('/', "::")));
        assert_none_has(layer, |_| later.clone().collect());
    }
}

#[test]
fn only_the_platform_and_the_ui_know_dioxus() {
    LAYERS[..7].iter().for_each(|layer| assert_none_has(layer, |_| vec!["dioxus".into()]));
}

#[test]
fn the_platform_knows_nothing_of_ludo() {
    assert_none_has("platform", |_| LAYERS[..4].iter().map(|it| format!("crate::{it}")).collect());
}

#[test]
fn no_screen_imports_another() {
    assert_none_has("ui/screens", |file| {
        let is_root = file.ends_with("mod.rs") || file.parent().unwrap().ends_with("screens");
        vec!["ui::screens".into(), if is_root { "use super::" } else { "super::super" }.into()]
    });
}
