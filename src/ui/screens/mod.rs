//! The screens and dialogs.

pub mod bad_link;
pub mod coach;
pub mod help;
pub mod languages;
pub mod library;
pub mod play;
pub mod privacy;
pub mod question;
pub mod result;
pub mod review;
pub mod settings;
pub mod setup;
pub mod share;
