use dioxus::prelude::*;
use unicode_segmentation::UnicodeSegmentation;

use crate::text::Language;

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

/// Lets the style sheets set a long text smaller, where it has a fixed room.
pub fn length_class(text: &str) -> &'static str {
    match text.graphemes(true).count() {
        ..=22 => "short",
        23..=44 => "medium",
        45..=66 => "long",
        _ => "longest",
    }
}
