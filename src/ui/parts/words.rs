use dioxus::prelude::*;

use crate::text::Language;

pub static LANGUAGE: GlobalSignal<Language> = Signal::global(|| Language::English);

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
