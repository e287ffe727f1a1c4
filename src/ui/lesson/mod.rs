//! The house rules as the screens tell them, and a small board on which to try one.

mod example;
mod helping_hands;
mod rule_table;
mod staging;

pub use example::Example;
pub use helping_hands::{Helped, helped_at, helped_in, helping_hands};
pub use rule_table::{Control, RuleRow, rule_name, rule_note};
