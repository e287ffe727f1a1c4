//! The screens and dialogs that are open. They lie in one stack, and Back takes the top one off.

use std::rc::Rc;

use crate::coach::ThrowToTry;
use crate::family::Settings;
use crate::game::{LinkError, Name, Participant, ShareError};
use crate::rules::Colour;
use crate::store::GameId;
use crate::story::Highlight;

#[derive(Clone, Debug, PartialEq)]
pub enum Screen {
    Setup,
    /// The number is how many games it lists.
    Library(usize),
    /// Once the game is over, its result covers the board.
    Table(GameRef),
    /// The same result, for a game that is not at the table.
    Result(GameRef),
    /// The number is the roll at which it opens.
    Review(GameRef, usize),
    Moments(GameRef, Participant),
    DailyPuzzles,
    SharedPuzzle(Rc<ThrowToTry>),
    BadLink(LinkError),
    BadShare(ShareError),
}

/// Which game a screen shows. Only those of the library are stored, and the others are numbered.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum GameRef {
    Library(GameId),
    Practice(u32),
    Shared(u32),
}

#[derive(Clone, Debug, PartialEq)]
pub enum Dialog {
    // Over the first screen
    Menu,
    Privacy,
    Seat(Colour),
    Rules,
    /// The single rules, behind More.
    OwnRules,
    SaveSet,
    EditSet(Name),
    // Over a table
    Pause,
    Players,
    TableSeat(Colour),
    /// For a person who takes a bot's seat, or anyone who takes an empty colour.
    Latecomer(Colour),
    RulesInForce,
    History,
    Dice,
    // Over a result
    Highlight(Highlight),
    /// If a method is given, it is used as soon as the dialog opens.
    Share(Option<ShareMethod>),
    // Over a review
    ReviewDice,
    // Over any screen
    Help,
    /// By its place in the list of the help.
    Lesson(usize),
    Settings,
    Languages,
    SafariAdvice,
    Ask(Question),
}

/// What is asked before something is lost.
#[derive(Clone, Debug, PartialEq)]
pub enum Question {
    Finish,
    ShowKey,
    Share(ShareMethod),
    DeleteGame { id: GameId, is_finished: bool },
    DeleteOldest(Vec<GameId>),
    ReplaceSet(Name),
    DeleteSet(Name),
    Forget(Name),
}

/// How a whole game is passed on.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum ShareMethod {
    ShareLink,
    ShareText,
    CopyLink,
    CopyText,
    SaveText,
}

impl Screen {
    pub fn game(&self) -> Option<GameRef> {
        match *self {
            Self::Table(game)
            | Self::Result(game)
            | Self::Review(game, _)
            | Self::Moments(game, _) => Some(game),
            Self::Setup
            | Self::Library(_)
            | Self::DailyPuzzles
            | Self::SharedPuzzle(_)
            | Self::BadLink(_)
            | Self::BadShare(_) => None,
        }
    }
}

impl Dialog {
    /// Whether the rule set or person that it asks about still exists. Another window may have
    /// removed it.
    pub(super) fn has_subject_in(&self, settings: &Settings) -> bool {
        match self {
            Self::EditSet(name)
            | Self::Ask(Question::ReplaceSet(name) | Question::DeleteSet(name)) => {
                settings.own_sets.iter().any(|set| set.name == *name)
            }
            _ => true,
        }
    }

    fn fits(&self, screen: &Screen) -> bool {
        match self {
            Self::Menu
            | Self::Privacy
            | Self::Seat(_)
            | Self::Rules
            | Self::OwnRules
            | Self::SaveSet
            | Self::EditSet(_) => *screen == Screen::Setup,
            Self::Pause
            | Self::Players
            | Self::TableSeat(_)
            | Self::Latecomer(_)
            | Self::Ask(Question::Finish)
            | Self::RulesInForce
            | Self::History
            | Self::Dice => {
                matches!(screen, Screen::Table(_))
            }

            Self::Highlight(_) => matches!(screen, Screen::Table(_) | Screen::Result(_)),
            Self::Share(_) | Self::Ask(Question::Share(_)) => screen.game().is_some(),
            Self::ReviewDice | Self::Ask(Question::ShowKey) => {
                matches!(screen, Screen::Review(..))
            }
            Self::Help
            | Self::Lesson(_)
            | Self::Settings
            | Self::Languages
            | Self::SafariAdvice
            | Self::Ask(_) => true,
        }
    }

    /// Whether closing it returns to the dialog that it was opened from. Any other takes its place.
    fn returns_to_its_opener(&self) -> bool {
        *self != Self::Ask(Question::Finish)
            && matches!(
                self,
                Self::OwnRules
                    | Self::SaveSet
                    | Self::EditSet(_)
                    | Self::TableSeat(_)
                    | Self::Latecomer(_)
                    | Self::Languages
                    | Self::Lesson(_)
                    | Self::Ask(_)
            )
    }
}

enum Layer {
    /// The number identifies this opening of the screen.
    Screen(u32, Screen),
    Dialog(Dialog),
}

/// A screen is at the bottom, and only the top screen has dialogs above it.
pub(super) struct Stack {
    layers: Vec<Layer>,
    visits: u32,
}

impl Default for Stack {
    fn default() -> Self {
        Self { layers: vec![Layer::Screen(0, Screen::Setup)], visits: 0 }
    }
}

impl Stack {
    pub fn screen(&self) -> &Screen {
        self.top_screen().1
    }

    pub fn visit(&self) -> u32 {
        self.top_screen().0
    }

    pub fn dialog(&self) -> Option<&Dialog> {
        match self.layers.last()? {
            Layer::Dialog(dialog) => Some(dialog),
            Layer::Screen(..) => None,
        }
    }

    pub fn depth(&self) -> usize {
        self.layers.len() - 1
    }

    pub fn is_on_setup(&self) -> bool {
        matches!(self.layers[0], Layer::Screen(_, Screen::Setup))
    }

    pub fn has_library(&self) -> bool {
        self.layers.iter().any(|layer| matches!(layer, Layer::Screen(_, Screen::Library(_))))
    }

    /// The screens, from the bottom up.
    pub fn screens(&self) -> impl Iterator<Item = &Screen> {
        self.layers.iter().filter_map(|layer| match layer {
            Layer::Screen(_, screen) => Some(screen),
            Layer::Dialog(_) => None,
        })
    }

    /// Changes the screen on show, within the same visit.
    pub fn update(&mut self, screen: Screen) {
        let mut layers = self.layers.iter_mut().rev();
        if let Some(Layer::Screen(_, top)) = layers.find(|layer| matches!(layer, Layer::Screen(..)))
        {
            *top = screen;
        }
    }

    pub fn open(&mut self, dialog: Dialog) {
        if dialog.fits(self.screen()) && self.dialog() != Some(&dialog) {
            // One lesson takes the place of another, so that Back leads to their list.
            self.close_dialogs_unless(|open| {
                dialog.returns_to_its_opener() && !matches!(open, Dialog::Lesson(_))
            });
            self.layers.push(Layer::Dialog(dialog));
        }
    }

    /// Closes the first dialog that is not to stay, and those above it.
    pub fn close_dialogs_unless(&mut self, stays: impl Fn(&Dialog) -> bool) {
        let goes = |layer: &Layer| matches!(layer, Layer::Dialog(dialog) if !stays(dialog));
        self.layers.truncate(self.layers.iter().position(goes).unwrap_or(usize::MAX));
    }

    pub fn push(&mut self, screen: Screen) {
        self.close_dialogs_unless(|_| false);
        self.visits += 1;
        self.layers.push(Layer::Screen(self.visits, screen));
    }

    pub fn pop(&mut self) {
        self.layers.truncate(self.depth().max(1));
    }

    pub fn replace(&mut self, screen: Screen) {
        self.close_dialogs_unless(|_| false);
        self.layers.pop();
        self.push(screen);
    }

    pub fn start_with(&mut self, screen: Screen) {
        self.layers.clear();
        self.push(screen);
    }

    pub fn return_to_setup(&mut self) {
        self.layers.truncate(1);
    }

    fn top_screen(&self) -> (u32, &Screen) {
        let mut screens = self.layers.iter().rev().filter_map(|layer| match layer {
            Layer::Screen(visit, screen) => Some((*visit, screen)),
            Layer::Dialog(_) => None,
        });
        screens.next().expect("a screen is at the bottom")
    }
}
