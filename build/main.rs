//! Turns the folders of `assets/text` into the program's messages and languages, and finds the
//! tables in `assets/styles/tables`.

mod languages;

use std::collections::BTreeSet;
use std::path::{Path, PathBuf};
use std::{env, fs, io};

use fluent_syntax::ast::{Entry, Resource};
use fluent_syntax::serializer;
use languages::{Language, paths_in};

fn main() {
    if let Err(error) = prepare() {
        println!("cargo::error={error}");
    }
}

fn prepare() -> io::Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR").map_err(io::Error::other)?);
    println!("cargo::rerun-if-changed=assets/text");
    println!("cargo::rerun-if-changed=assets/styles/tables");
    let [names, sheets] = theme_tables(Path::new("assets/styles/tables"))?;
    fs::write(out.join("themes.rs"), names)?;
    fs::write(out.join("theme_sheets.rs"), sheets)?;
    let languages = Language::read_all(Path::new("assets/text"))?;
    fs::write(out.join("messages.rs"), message_enum(&languages[0]))?;
    fs::write(out.join("folders.rs"), folder_table(&languages)?)
}

/// The tables' names, and their style sheets in the same order.
fn theme_tables(folder: &Path) -> io::Result<[String; 2]> {
    let (mut names, mut sheets) = (Vec::new(), Vec::new());
    for path in paths_in(folder)?.iter().filter(|path| path.extension() == Some("css".as_ref())) {
        names.push(path.file_stem().unwrap_or_default().to_string_lossy().into_owned());
        sheets.push(fs::read_to_string(path)?);
    }
    let table = |name: &str, rows| format!("const {name}: &[&str] = &{rows:?};");
    Ok([table("THEMES", names), table("THEME_SHEETS", sheets)])
}

/// With this the compiler finds a wrong or unused id, and a wrong variable.
fn message_enum(english: &Language) -> String {
    let messages = english.messages().filter(|(id, _)| !id.starts_with('-'));
    let (ids, variables): (Vec<_>, Vec<_>) = messages.map(|(id, it)| (id, variables(it))).unzip();
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let variants: String =
        ids.iter().map(|id| id.split('-').map(capitalised).collect::<String>() + ",\n").collect();
    let variables: String = variables.iter().map(|names| format!("&{names:?},")).collect();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq)] pub enum Msg {{ {variants} }}
        const IDS: &[&str] = &{ids:?};
        const VARIABLES: &[&[&str]] = &[{variables}];"
    )
}

fn variables(message: &Entry<String>) -> Vec<String> {
    let text = serializer::serialize(&Resource { body: vec![message.clone()] });
    let names = text.split('$').skip(1).filter_map(|rest| rest.split([' ', ',', ')']).next());
    BTreeSet::from_iter(names.map(str::to_owned)).into_iter().collect()
}

fn folder_table(languages: &[Language]) -> io::Result<String> {
    let mut rows = String::new();
    for language in languages {
        let texts = language.packed();
        rows += &format!(
            "Folder {{ code: {:?}, name: {:?}, is_right_to_left: {}, font: {:?}, line_height: {:?},
                length: {}, texts: if IS_EMBEDDED {{ {texts:?} }} else {{ \"\" }} }},\n",
            language.code,
            language.plain("language-name")?,
            language.is_right_to_left()?,
            language.plain("language-font")?,
            language.plain("language-line-height")?,
            texts.len(),
        );
    }
    Ok(format!(
        "const COUNT: usize = {}; static FOLDERS: [Folder; COUNT] = [{rows}];",
        languages.len()
    ))
}
