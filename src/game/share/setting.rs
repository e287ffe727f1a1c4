//! What a text or a link says before its first roll, by name.

use super::{Fault, Problem};
use crate::game::name::is_blank;
use crate::game::practice::parse_rolls;
use crate::game::{DiceKey, Face, Game, Player, Seat};
use crate::rules::{Colour, Help, HouseRule, Roll, Rules, RulesError};

const OPTIONS: [&str; 3] = ["real-die", "take-backs", "hints"];

pub(super) enum Setting {
    Seat(Colour, Seat),
    First(Colour),
    Rules(Rules),
    /// Whether each of [`OPTIONS`] is on.
    Options([bool; 3]),
    Position(String),
    Dice(Vec<Roll>),
    Key(DiceKey),
}

/// A game's settings as they are written. The key is the last. `None` while it is a secret.
pub(super) fn written(game: &Game) -> Option<Vec<(&'static str, String)>> {
    let setup = game.setup();
    let seat = |colour: Colour| Some((colour.name(), seat_text(setup.seats[colour].as_ref()?)));
    let mut settings: Vec<_> = Colour::ALL.into_iter().filter_map(seat).collect();
    settings.push(("first", setup.first.to_string()));
    settings.push(("rules", setup.rules.to_string()));
    let is_on = [setup.real_die, setup.take_backs, setup.hints];
    let options: Vec<&str> = (0..OPTIONS.len()).filter(|&i| is_on[i]).map(|i| OPTIONS[i]).collect();
    settings.push(("options", options.join(" ")));
    if let Some(practice) = &game.record().practice {
        // Wrapped in mid-word, "captured:" could leave a line that begins like red's seat.
        settings.push(("position", practice.position.replace(':', "=")));
        settings.push(("dice", practice.rolls.iter().map(Roll::to_string).collect()));
    }
    settings.push(("key", game.key()?.to_string()));
    settings.retain(|(_, value)| !value.is_empty());
    Some(settings)
}

/// The name takes no quotes, which a chat app would curl. The face and the helping hand are joined
/// to the player, so that no name can be taken for one: `person-fox/little Mia`.
pub(super) fn seat_text(Seat { player, name, face, help }: &Seat) -> String {
    let face = face.map(|face| format!("-{face}")).unwrap_or_default();
    let help = help.map(|help| format!("/{}", help.name())).unwrap_or_default();
    format!("{player}{face}{help} {name}").trim_end().to_owned()
}

/// In lower case and without blanks, so that it is the same wherever its line was broken.
pub(super) fn compact(text: &str) -> String {
    text.chars().filter(|&c| !is_blank(c)).map(|c| c.to_ascii_lowercase()).collect()
}

impl Setting {
    pub fn names() -> impl Iterator<Item = &'static str> {
        let others = ["first", "rules", "options", "position", "dice", "key"];
        Colour::ALL.map(Colour::name).into_iter().chain(others)
    }

    /// `name` is [`compact`]. Spaces in `value` matter only to a seat.
    pub fn parse(name: &str, value: &str) -> Result<Self, Problem> {
        Self::known(name, value).ok_or_else(|| {
            if names_something_new(name, &value.to_ascii_lowercase()) {
                Problem::Unknown
            } else {
                Fault::unreadable(&format!("{name}: {}", value.trim())).into()
            }
        })
    }

    fn known(name: &str, value: &str) -> Option<Self> {
        let letters = compact(value).replace('+', "");
        Some(match name {
            "first" => Self::First(letters.parse().ok()?),
            "rules" => Self::Rules(rules(&letters)?),
            "options" => Self::Options(options(&letters)?),
            "position" => Self::Position(position(&letters.replace(':', "="))?),
            "dice" => Self::Dice(parse_rolls(&letters).ok()?),
            "key" => Self::Key(letters.parse().ok()?),
            _ => Self::Seat(name.parse().ok()?, SeatWords::of(value).seat()?),
        })
    }
}

/// Whether this is a word like `person-fox`. It is complete, even if it fills a narrow line.
pub(super) fn is_player_with_face(word: &str) -> bool {
    SeatWords::of(word).seat().is_some_and(|seat| seat.face.is_some() || seat.help.is_some())
}

/// The parts of what [`seat_text`] writes.
struct SeatWords<'a> {
    player: String,
    face: Option<String>,
    help: Option<String>,
    name: &'a str,
}

impl<'a> SeatWords<'a> {
    fn of(seat: &'a str) -> Self {
        let seat = seat.trim_start_matches(is_blank);
        // Some apps escape a link's plus signs, which then no longer turn into spaces.
        let parts = seat.split_once(|c: char| c.is_whitespace() || c == '+');
        let (player, name) = parts.unwrap_or((seat, ""));
        let split = |word: &'a str, mark| {
            word.split_once(mark).map_or((word, None), |halves| (halves.0, Some(compact(halves.1))))
        };
        let (player, help) = split(player, '/');
        let (player, face) = split(player, '-');
        Self { player: compact(player), face, help, name }
    }

    fn seat(self) -> Option<Seat> {
        let mut seat = Seat::new(self.player.parse().ok()?, self.name.parse().ok()?);
        seat.face = self.face.map(|face| face.parse()).transpose().ok()?;
        if let Some(name) = self.help {
            seat.help = Some(Help::ALL.into_iter().find(|help| help.name() == name)?);
        }
        Some(seat)
    }
}

fn rules(letters: &str) -> Option<Rules> {
    let spaced = HouseRule::ALL.iter().fold(letters.replace(':', "="), |text, rule| {
        text.replace(&format!("{}=", rule.name()), &format!(" {}=", rule.name()))
    });
    spaced.parse().ok()
}

fn options(letters: &str) -> Option<[bool; 3]> {
    let rest = OPTIONS.iter().fold(letters.to_owned(), |text, option| text.replace(option, ""));
    rest.is_empty().then(|| OPTIONS.map(|option| letters.contains(option)))
}

fn position(letters: &str) -> Option<String> {
    let (pieces, rest) = letters.split_at(letters.find(['r', 'g', 'y', 'b'])?);
    let (turn, rest) = rest.split_at(1);
    let (rest, helped) = rest.split_once("helped=").unwrap_or((rest, ""));
    let (rest, captured) = rest.split_once("captured=").unwrap_or((rest, ""));
    let (sixes, tries) = rest.split_once("tries=").unwrap_or((rest, ""));
    let mut position = format!("{pieces} {turn} {}", sixes.parse::<u8>().ok()?);
    if !tries.is_empty() {
        position += &format!(" tries:{}", tries.parse::<u8>().ok()?);
    }
    for (name, colours) in [("captured", captured), ("helped", helped)] {
        if !colours.is_empty() {
            position += &format!(" {name}:{colours}");
        }
    }
    captured.chars().chain(helped.chars()).all(|letter| "rgyb".contains(letter)).then_some(position)
}

/// Whether a setting that cannot be read has a new word in a place where a later release may add
/// one.
fn names_something_new(name: &str, value: &str) -> bool {
    let is_new_rule = |word: &str| match word.parse::<Rules>() {
        Err(RulesError::UnknownRule(name)) => {
            word.contains('=') && is_new(&name, HouseRule::ALL.iter().map(|rule| rule.name()))
        }
        Err(RulesError::UnknownValue { rule, value }) => is_new(&value, rule.values()),
        _ => false,
    };
    match name {
        "rules" => value.split_whitespace().any(is_new_rule),
        "options" => value.split_whitespace().any(|option| is_new(option, OPTIONS)),
        _ if name.parse::<Colour>().is_ok() => {
            let SeatWords { player, face, help, .. } = SeatWords::of(value);
            is_new(&player, Player::all().map(|player| player.to_string()))
                || face.is_some_and(|face| is_new(&face, Face::ALL.iter().map(Face::to_string)))
                || help.is_some_and(|help| is_new(&help, Help::ALL.map(Help::name)))
        }
        _ => is_new(name, Setting::names()),
    }
}

/// Whether `word` may come from a newer release. One that differs from a known word by a single
/// letter is a typo, and so is every number.
fn is_new(word: &str, known: impl IntoIterator<Item: AsRef<str>>) -> bool {
    let is_word = (1..=30).contains(&word.len())
        && word.chars().all(|c| c.is_ascii_alphanumeric() || c == '-');
    let slips = usize::from(word.parse::<u32>().is_err());
    is_word && known.into_iter().all(|known| strsim::osa_distance(word, known.as_ref()) > slips)
}
