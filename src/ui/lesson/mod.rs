//! The house rules as the screens tell them, and a small board on which to try one.

mod example;
mod rule_table;
mod staging;

pub use example::Example;
pub use rule_table::{Control, RuleRow, rule_name, rule_note};
