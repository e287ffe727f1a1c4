//! Every text on screen, from the Fluent files in `assets/text`.

mod cards;
#[cfg(test)]
mod catalogue_tests;
mod faults;
mod language;
mod lines;
mod names;
mod notices;
mod rules;
mod story;
mod terms;
#[cfg(test)]
mod tests;

pub use language::Language;
pub use names::{head_and_tail, is_joined};

// `Msg`, with a variant for each English message, and their `IDS`. See `build/main.rs`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Msg {
    pub fn id(self) -> &'static str {
        IDS[self as usize]
    }
}

/// `say!(language, LineTurn, name = "Mia")` puts the message `line-turn` into words.
macro_rules! say {
    ($language:expr, $message:ident) => {
        $language.word($crate::text::Msg::$message)
    };
    ($language:expr, $message:ident $(, $name:ident = $value:expr)+ $(,)?) => {
        $language.format($crate::text::Msg::$message, vec![$((stringify!($name), $value.into())),*])
    };
}

pub(crate) use say;
