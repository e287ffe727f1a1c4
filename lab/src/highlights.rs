//! How often each kind of highlight and story is told, for `ludo-lab audit`.

use std::collections::BTreeMap;
use std::fmt::Debug;
use std::io::{self, Write};

use ludo::bot::expert::{Evaluator, Network};
use ludo::coach::Review;
use ludo::game::Game;
use ludo::story::{Highlight, Story};

/// What is told of one game.
pub struct Told {
    highlights: Vec<Highlight>,
    story: Option<Story>,
}

impl Told {
    pub fn of(game: &Game) -> Self {
        let mut review = Review::new(game);
        let moments = review.history().first_win + 1;
        review.advance(&mut Evaluator::new(Network::built_in()), moments);
        let (history, chances) = (review.history(), review.chances());
        Self { highlights: Highlight::of(history, None), story: Story::of(history, chances) }
    }
}

pub fn print_shares(games: &[Told], out: &mut impl Write) -> io::Result<()> {
    let mut kinds = BTreeMap::<String, [usize; 2]>::new();
    let mut stories = BTreeMap::<String, usize>::new();
    for game in games {
        for (place, highlight) in game.highlights.iter().enumerate() {
            let [leads, shown] = kinds.entry(variant(&highlight.kind)).or_default();
            *leads += usize::from(place == 0);
            *shown += 1;
        }
        game.story.iter().for_each(|story| *stories.entry(variant(story)).or_default() += 1);
    }
    let share = |count: usize| 100.0 * count as f64 / games.len() as f64;
    writeln!(out, "Highlights in games of mixed bots\nkind              leads  shown")?;
    for (kind, [leads, shown]) in kinds {
        writeln!(out, "{kind:16} {:5.1}% {:5.1}%", share(leads), share(shown))?;
    }
    writeln!(out, "\nstory             games")?;
    stories.iter().try_for_each(|(story, &count)| writeln!(out, "{story:16} {:5.1}%", share(count)))
}

/// The name of an enum's variant, without its fields.
pub fn variant(value: &dyn Debug) -> String {
    format!("{value:?}").chars().take_while(char::is_ascii_alphabetic).collect()
}
