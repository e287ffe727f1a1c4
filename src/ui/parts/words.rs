use dioxus::prelude::*;

use crate::text::{Language, width_in_ems};

pub static LANGUAGE: GlobalSignal<Language> = Signal::global(|| Language::ENGLISH);

/// A component that has asked for it is drawn again when it changes.
pub fn language() -> Language {
    LANGUAGE()
}

/// `t!(LineTurn, name = "Mia")` is the message `line-turn` in the language on screen.
macro_rules! t {
    ($($message:tt)*) => {
        $crate::text::say!($crate::ui::parts::language(), $($message)*)
    };
}

pub(crate) use t;

/// The style for an element of the class `fit`, which sets this text as large as its room allows.
pub fn fit(text: &str) -> String {
    format!("--ems:{};", 1 + width_in_ems(text) as u32)
}
