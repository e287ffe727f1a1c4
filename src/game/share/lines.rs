//! The lines of a message, which mail and chat apps may have quoted and wrapped.

use super::setting::{compact, is_player_with_face};
use crate::game::name::{is_blank, is_direction_mark};

/// A line that is not blank.
pub(super) struct MessageLine<'a> {
    /// The first line of the message is 1.
    pub number: usize,
    /// The line without the `>` marks that a reply adds.
    pub text: &'a str,
    /// The line with those marks, which count towards the width at which it was wrapped.
    quoted: &'a str,
}

pub(super) fn lines(message: &str) -> Vec<MessageLine<'_>> {
    let all = message.lines().flat_map(|line| line.split(['\r', '\u{85}', '\u{2028}', '\u{2029}']));
    let mut all = Vec::from_iter((1..).zip(all).filter(|(_, line)| !line.chars().all(is_blank)));
    // Chat apps wrap every line in direction marks. On a few lines, they belong to names.
    let is_marked = |line: &str| line.trim().trim_matches(is_direction_mark) != line.trim();
    if 2 * all.iter().filter(|(_, line)| is_marked(line)).count() > all.len() {
        all.iter_mut().for_each(|(_, line)| *line = line.trim_matches(is_direction_mark));
    }
    let line = |(number, quoted)| MessageLine { number, text: unquoted(quoted), quoted };
    all.into_iter().map(line).filter(|line| !line.text.chars().all(is_blank)).collect()
}

fn unquoted(mut line: &str) -> &str {
    while let Some(rest) = line.trim_start_matches(is_blank).strip_prefix(['>', '|']) {
        line = rest.strip_prefix(' ').unwrap_or(rest);
    }
    line
}

/// Joins the first line, then the first two, and so on, in [`compact`] form and each with its
/// number of lines. This finds opening words that were broken across lines.
pub(super) fn openings(lines: &[MessageLine<'_>]) -> impl Iterator<Item = (usize, String)> {
    (1..=6).zip(lines).scan(String::new(), |joined, (count, line)| {
        *joined += &compact(line.text);
        Some((count, joined.clone()))
    })
}

/// How a text was wrapped, as far as its lines show.
pub(super) struct Wrapping {
    width: usize,
    /// Lines were broken at the width, also in mid-word.
    is_hard: bool,
}

impl Wrapping {
    /// Each of `runs` is the lines that may once have been one.
    pub fn of(runs: &[&[MessageLine<'_>]]) -> Self {
        // A single word may have been left to overrun the width.
        let breakable =
            runs.iter().copied().flatten().filter(|line| line.text.trim().contains(' '));
        let width = breakable.map(MessageLine::width).max().unwrap_or(0);
        let mut broken = runs.iter().flat_map(|run| &run[..run.len() - 1]);
        Self { width, is_hard: broken.all(|line| line.width() == width) }
    }

    /// How many lines at the start of `run` were one line before it was wrapped.
    pub fn wrapped(&self, run: &[MessageLine<'_>]) -> usize {
        // Some apps count bytes, and a line has at least as many of those.
        let is_full = |pair: &&[MessageLine<'_>]| {
            pair[0].quoted.len() + 1 + pair[1].first_word().len() > self.width
        };
        1 + run.windows(2).take_while(is_full).count()
    }

    /// The lines as one, with a space where a break seems to have replaced one.
    pub fn joined(&self, run: &[MessageLine<'_>]) -> String {
        let mut text = run[0].text.to_owned();
        for (line, next) in run.iter().zip(&run[1..]) {
            let last_word = line.text.rsplit(' ').next().unwrap_or_default();
            let word_width = last_word.chars().chain(next.first_word().chars()).count();
            let is_cut = line.width() == self.width
                && (self.is_hard || word_width > self.width)
                && !is_player_with_face(last_word);
            let is_hyphenated = last_word.len() > 1 && last_word.ends_with('-');
            text += if is_cut || is_hyphenated { "" } else { " " };
            text += next.text;
        }
        text
    }
}

impl MessageLine<'_> {
    fn width(&self) -> usize {
        self.quoted.chars().count()
    }

    fn first_word(&self) -> &str {
        self.text.split_whitespace().next().unwrap_or_default()
    }
}
