//! Every text on screen, from the Fluent files in `assets/text`.

mod cards;
#[cfg(test)]
mod catalogue_tests;
mod faults;
mod language;
mod lines;
mod names;
mod notices;
mod reasons;
mod rules;
mod speech;
mod story;
mod terms;
#[cfg(test)]
mod tests;

pub use language::Language;
pub use names::{is_joined, split_by_direction, width_in_ems, with_short_names};

// `Msg`, with a variant for each English message, and their `IDS` and `VARIABLES`. See
// `build/main.rs`.
include!(concat!(env!("OUT_DIR"), "/messages.rs"));

impl Msg {
    pub fn id(self) -> &'static str {
        IDS[self as usize]
    }

    /// Whether these are the message's variables, in any order.
    pub const fn takes(self, names: &[&str]) -> bool {
        let (wanted, mut index) = (VARIABLES[self as usize], 0);
        while index < wanted.len() && is_among(wanted[index], names) {
            index += 1;
        }
        index == wanted.len() && names.len() == wanted.len()
    }
}

// Iterators and `==` on text do not run at compile time.
const fn is_among(name: &str, names: &[&str]) -> bool {
    const fn are_equal(one: &[u8], other: &[u8]) -> bool {
        match (one, other) {
            ([a, one @ ..], [b, other @ ..]) => *a == *b && are_equal(one, other),
            _ => one.is_empty() && other.is_empty(),
        }
    }
    matches!(names, [first, rest @ ..] if are_equal(name.as_bytes(), first.as_bytes()) || is_among(name, rest))
}

/// `say!(language, LineTurn, name = "Mia")` puts the message `line-turn` into words. It does not
/// compile unless the names are those of the message's variables.
macro_rules! say {
    ($language:expr, $message:ident $(, $name:ident = $value:expr)* $(,)?) => {{
        const _: () = assert!(
            $crate::text::Msg::$message.takes(&[$(stringify!($name)),*]),
            concat!("these are not the variables of ", stringify!($message)),
        );
        $language.format($crate::text::Msg::$message, vec![$((stringify!($name), $value.into())),*])
    }};
}

pub(crate) use say;
