//! Prepares what the program embeds: its languages, its style sheets and its glue.

mod languages;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

use languages::{Language, paths_in};

fn main() {
    if let Err(error) = prepare() {
        println!("cargo::error={error}");
    }
}

fn prepare() -> io::Result<()> {
    let out = PathBuf::from(env::var("OUT_DIR").map_err(io::Error::other)?);
    let languages = Language::read_all(watched("assets/text"))?;
    fs::write(out.join("messages.rs"), message_enum(&languages[0]))?;
    fs::write(out.join("folders.rs"), folder_table(&languages)?)?;
    copy_without_comments(watched("assets/styles"), &out.join("styles"))?;
    copy_without_comments(watched("src/platform/glue"), &out.join("glue"))
}

fn watched(folder: &str) -> &Path {
    println!("cargo::rerun-if-changed={folder}");
    Path::new(folder)
}

/// With this the compiler finds a wrong or unused id.
fn message_enum(english: &Language) -> String {
    let ids = Vec::from_iter(english.messages().map(|it| it.0).filter(|id| !id.starts_with('-')));
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let variants: String =
        ids.iter().map(|id| id.split('-').map(capitalised).collect::<String>() + ",\n").collect();
    format!(
        "#[derive(Clone, Copy, Debug, PartialEq)] pub enum Msg {{ {variants} }}
        const IDS: &[&str] = &{ids:?};"
    )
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

/// Leaves out indentation, `/* */` comments, and lines that are only a `//` comment.
fn copy_without_comments(from: &Path, to: &Path) -> io::Result<()> {
    if from.is_dir() {
        fs::create_dir_all(to)?;
        return paths_in(from)?.iter().try_for_each(|path| {
            copy_without_comments(path, &to.join(path.file_name().unwrap_or_default()))
        });
    }
    let source = String::from_utf8_lossy(&fs::read(from)?).into_owned();
    let code: String =
        source.split("/*").map(|part| part.split_once("*/").map_or(part, |it| it.1)).collect();
    let lines = code.lines().map(str::trim).filter(|it| !it.is_empty() && !it.starts_with("//"));
    fs::write(to, lines.flat_map(|line| [line, "\n"]).collect::<String>())
}
