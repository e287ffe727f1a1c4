//! When a game was played.

use chrono::{Datelike, NaiveDate};

use super::{Language, say};

impl Language {
    /// In the fewest words that leave no doubt.
    pub fn day(self, date: NaiveDate, today: NaiveDate) -> String {
        let month = || say!(self, DayMonth, month = date.month());
        match (today - date).num_days() {
            0 => say!(self, DayToday),
            1 => say!(self, DayYesterday),
            2..=6 => say!(self, DayOfWeek, weekday = date.weekday().number_from_monday()),
            _ if date.year() == today.year() => {
                say!(self, DayOfYear, day = date.day(), month = month())
            }
            _ => say!(self, DayInFull, day = date.day(), month = month(), year = date.year()),
        }
    }
}
