use std::path::PathBuf;

use crate::session::CommandError;
use crate::text::Language;

/// What came of something that the player has just done. It shows for a moment.
#[derive(Clone, PartialEq)]
pub enum Toast {
    TooSoon,
    Copied,
    NotCopied,
    Saved(PathBuf),
    NotSaved,
    BackupTooLarge,
    LoadingLanguage,
    NoLanguage(Language),
    Failed(CommandError),
}
