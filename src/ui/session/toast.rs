use std::path::PathBuf;

/// What came of copying or saving. It shows for a moment.
#[derive(Clone, PartialEq)]
pub enum Toast {
    Copied,
    NotCopied,
    Saved(PathBuf),
    NotSaved,
}
