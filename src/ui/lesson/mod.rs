//! A small board on which to try a house rule, under More and in the help.

mod example;
mod staging;

pub use example::Example;
