//! Makes an enum of the English messages' ids, so that the compiler finds a wrong or unused one.

use std::path::Path;
use std::{env, fs, io};

const FOLDER: &str = "assets/text/en";

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed={FOLDER}");
    let mut ids: Vec<String> = Vec::new();
    for file in fs::read_dir(FOLDER)? {
        let source = fs::read_to_string(file?.path())?;
        // In Fluent, only a message begins with a letter in the first column.
        let messages = source.lines().filter(|line| line.starts_with(char::is_alphabetic));
        ids.extend(messages.filter_map(|line| Some(line.split_once('=')?.0.trim().to_owned())));
    }
    ids.sort();
    let capitalised = |word: &str| word[..1].to_uppercase() + &word[1..];
    let variants: String =
        ids.iter().map(|id| id.split('-').map(capitalised).collect::<String>() + ",\n").collect();
    let code = format!(
        "#[derive(Clone, Copy, Debug, PartialEq)] pub enum Msg {{ {variants} }}
        const IDS: &[&str] = &{ids:?};"
    );
    fs::write(Path::new(&env::var("OUT_DIR").map_err(io::Error::other)?).join("messages.rs"), code)
}
