//! What several screens show of the stored games: their cards, the backup, and what puts them at
//! risk.

mod backup;
mod card;
mod notices;

pub use backup::{BackupButton, RestoreButton};
pub use card::GameCard;
pub use notices::{SafariDialog, SafariNotice, notice_line};
