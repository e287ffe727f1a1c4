use std::path::PathBuf;

/// What came of copying, saving or changing the language. It shows for a moment.
#[derive(Clone, PartialEq)]
pub enum Toast {
    Copied,
    NotCopied,
    Saved(PathBuf),
    NotSaved,
    NoLanguage,
}
