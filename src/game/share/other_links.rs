//! Practice and puzzle links as they arrive: in a message, wrapped, escaped, or with an app's own
//! parts added. Unlike a game's link, they have no letter that marks their end.

use super::lines::lines;
use super::link::{is_break, unescaped};

/// What apps add to the links that pass through them, besides `utm_…` and `…clid`.
const TRACKERS: [&str; 9] =
    ["igsh", "igshid", "mibextid", "mc_cid", "mc_eid", "ref", "ref_src", "si", "_ga"];
/// A link is followed over so many lines at most.
const MOST_LINES: usize = 12;

/// Each part's name and value as they were written, without what was added on the way.
pub(in crate::game) fn parts(fragment: &str) -> Vec<(String, String)> {
    let mut fragment = fragment.to_owned();
    // A redirect escapes the whole link, and a second one does so again.
    for _ in 0..2 {
        let first = fragment.split('&').next().unwrap_or_default();
        if !first.contains('=') && first.contains('%') {
            fragment = unescaped(first);
        }
    }
    let own = fragment.split('?').next().unwrap_or_default();
    // A link at the end of a sentence may have brought its punctuation along.
    let own = own.trim_end_matches(|c: char| !c.is_alphanumeric() && c != '-');
    let part = |part: &str| {
        let (name, value) = part.split_once('=').unwrap_or((part, ""));
        (unescaped(name).trim_start_matches("amp;").to_owned(), unescaped(&unescaped(value)))
    };
    let is_added =
        |name: &str| name.starts_with("utm_") || name.ends_with("clid") || TRACKERS.contains(&name);
    own.split('&').map(part).filter(|(name, _)| !name.is_empty() && !is_added(name)).collect()
}

/// What may be the fragment of the first such link in `message`. Where the link ends a line, the
/// next line may go on with it, so there are several. The longest comes first.
#[cfg_attr(not(feature = "ui"), allow(dead_code))]
pub(crate) fn fragments_in(message: &str) -> Vec<String> {
    let lines = Vec::from_iter(lines(message).iter().map(|line| line.text.trim_matches(is_break)));
    let whole = lines.concat();
    let Some(start) = start_in(&whole) else { return Vec::new() };
    let rest = whole[start..].split(is_break).next().unwrap_or_default();
    let line_ends = lines.iter().scan(0, |end, line| {
        *end += line.len();
        Some(end.saturating_sub(start))
    });
    let cuts = line_ends.filter(|&end| 0 < end && end < rest.len()).take(MOST_LINES);
    let mut fragments = Vec::from_iter(cuts.chain([rest.len()]).map(|end| rest[..end].to_owned()));
    fragments.reverse();
    fragments
}

fn start_in(text: &str) -> Option<usize> {
    let is_link = |rest: &str| {
        let names = ["puzzle", "position", "seats", "dice", "rules", "pace", "lang"];
        names
            .iter()
            .any(|name| rest.strip_prefix(name).is_some_and(|it| it.starts_with(['=', '%'])))
    };
    let after_marks = ["#", "%23", "%2523"]
        .into_iter()
        .flat_map(|mark| text.match_indices(mark).map(move |(at, _)| at + mark.len()));
    [0].into_iter().chain(after_marks).find(|&at| is_link(&text[at..]))
}
