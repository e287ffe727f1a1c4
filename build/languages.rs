//! Reads the folders of `assets/text`. The build script and `cargo xtask` share this file.

use std::collections::BTreeMap;
use std::path::{Path, PathBuf};
use std::{fs, io};

use fluent_syntax::ast::{Entry, PatternElement, Resource};
use fluent_syntax::{parser, serializer};

/// The language that the code names its messages by, and that fills the gaps of the others.
const ENGLISH: &str = "en";

pub struct Language {
    /// The folder's name, such as `pt-BR`.
    pub code: String,
    entries: BTreeMap<String, Entry<String>>,
}

impl Language {
    /// English first, and then the rest by their codes.
    pub fn read_all(folder: &Path) -> io::Result<Vec<Self>> {
        let english = Self::read(&folder.join(ENGLISH), BTreeMap::new())?;
        let mut all = Vec::new();
        for path in
            paths_in(folder)?.iter().filter(|path| path.is_dir() && !path.ends_with(ENGLISH))
        {
            all.push(Self::read(path, english.entries.clone())?);
        }
        all.insert(0, english);
        Ok(all)
    }

    /// A message that is read outside the program, and so must be plain text.
    pub fn plain(&self, id: &str) -> io::Result<&str> {
        if let Some(Entry::Message(message)) = self.entries.get(id)
            && let Some([PatternElement::TextElement { value }]) =
                message.value.as_ref().map(|pattern| &pattern.elements[..])
        {
            return Ok(value);
        }
        Err(io::Error::other(format!("{id} in {} must be one line of plain text", self.code)))
    }

    pub fn is_right_to_left(&self) -> io::Result<bool> {
        match self.plain("language-direction")? {
            direction @ ("ltr" | "rtl") => Ok(direction == "rtl"),
            _ => Err(io::Error::other(format!(
                "language-direction in {} must be ltr or rtl",
                self.code
            ))),
        }
    }

    /// What the program formats, by id.
    pub fn messages(&self) -> impl Iterator<Item = (&String, &Entry<String>)> {
        let is_for_the_build =
            |id: &str| ["language-", "loading-", "system-"].iter().any(|it| id.starts_with(it));
        self.entries.iter().filter(move |(id, _)| !is_for_the_build(id))
    }

    /// The messages as one file, without comments.
    pub fn packed(&self) -> String {
        let body = self.messages().map(|(_, entry)| entry.clone()).collect();
        serializer::serialize(&Resource { body })
    }

    fn read(folder: &Path, mut entries: BTreeMap<String, Entry<String>>) -> io::Result<Self> {
        for path in paths_in(folder)?.iter().filter(|path| path.extension() == Some("ftl".as_ref()))
        {
            // Some editors begin a file with a byte order mark, and end its lines in two
            // characters.
            let source = fs::read_to_string(path)?.replace(['\u{feff}', '\r'], "");
            let resource = parser::parse_runtime(source.clone()).map_err(|(_, errors)| {
                let before = source.bytes().take(errors[0].pos.start);
                let line = 1 + before.filter(|&byte| byte == b'\n').count();
                io::Error::other(format!("{}, line {line}: {}", path.display(), errors[0]))
            })?;
            for entry in resource.body {
                match &entry {
                    Entry::Message(message) => entries.insert(message.id.name.clone(), entry),
                    Entry::Term(term) => entries.insert(format!("-{}", term.id.name), entry),
                    _ => None,
                };
            }
        }
        let code = folder.file_name().unwrap_or_default().to_string_lossy().into_owned();
        Ok(Self { code, entries })
    }
}

pub fn paths_in(folder: &Path) -> io::Result<Vec<PathBuf>> {
    let mut paths =
        folder.read_dir()?.map(|entry| Ok(entry?.path())).collect::<io::Result<Vec<_>>>()?;
    paths.sort();
    Ok(paths)
}
