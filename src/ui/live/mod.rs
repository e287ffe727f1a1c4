//! The session and the table behind signals, joined to the clock and the page.

mod clock;
mod ending;
mod playback;
mod sounds;
mod table;
mod texts;
mod toast;
mod voice;
mod weights;

use std::rc::Rc;
use std::time::Duration;

use clock::Alarm;
pub use clock::{POSITIONS_A_STEP, in_slices, use_today};
use dioxus::core::Task;
use dioxus::prelude::*;
pub use ending::use_ending;
pub use playback::use_playback;
use table::pace_style;
pub use table::{LiveTable, use_example_table, use_family_table};
pub use texts::page_words;
pub use toast::Toast;

use crate::coach::Book;
use crate::family::{Setting, Settings};
use crate::game::DiceKey;
use crate::platform::{
    self, Install, Page, PageEvent, Request, Safari, Voice, seconds_now, uptime,
};
use crate::session::{Command, CommandError, Conditions, Device, Dialog, Question, Session, Time};
use crate::table::{Input, Weights};
use crate::text::Language;
use crate::ui::parts::language;

#[derive(Clone, Copy)]
pub struct LiveSession {
    pub page: Page,
    session: Signal<Session>,
    alarm: Alarm,
    /// Every step of a piece changes the session. These two change only when their own part does.
    pub settings: Memo<Settings>,
    pub dialog: Memo<Option<Dialog>>,
    pub weights: Signal<Weights>,
    /// The book of puzzles, which is downloaded with the weights.
    pub book: Signal<Option<Book>>,
    /// The texts of some language have come, so the screens can be drawn.
    pub has_texts: Signal<bool>,
    /// Its texts were asked for and did not come.
    pub missing_language: Signal<Option<Language>>,
    language_change: CopyValue<Option<Task>>,
    pub install: Signal<Option<Install>>,
    pub safari: Signal<Option<Safari>>,
    pub can_vibrate: Signal<bool>,
    pub toast: Signal<Option<Toast>>,
    voices: Signal<Vec<Voice>>,
    is_hidden: Signal<bool>,
    reduces_motion: Signal<bool>,
}

impl LiveSession {
    pub fn new() -> Self {
        let device = Device {
            storage: Rc::new(platform::storage()),

            new_key: Box::new(|| DiceKey::random().ok()),
            has_language: |tag| Language::from_tag(tag).is_some(),
        };
        let session = Signal::new(Session::open(device, &platform::link(), now()));
        let live = Self {
            page: Page::connect(),
            session,
            alarm: Alarm::default(),
            settings: Memo::new(move || session.read().settings().clone()),
            dialog: Memo::new(move || session.read().dialog().cloned()),
            weights: Signal::new(Weights::Loading),
            book: Signal::default(),
            has_texts: Signal::default(),
            missing_language: Signal::default(),
            language_change: CopyValue::new(None),
            install: Signal::default(),
            safari: Signal::default(),
            can_vibrate: Signal::default(),
            toast: Signal::default(),
            voices: Signal::default(),
            is_hidden: Signal::default(),
            reduces_motion: Signal::default(),
        };
        if let Some(bookmark) = platform::bookmark() {
            live.send(Command::ReturnTo(bookmark));
        }
        live
    }

    pub fn read(self) -> ReadableRef<'static, Signal<Session>> {
        self.session.read_unchecked()
    }

    /// Looks without drawing the caller again when the session changes.
    pub fn peek(self) -> ReadableRef<'static, Signal<Session>> {
        self.session.peek_unchecked()
    }

    /// An error shows as a toast.
    pub fn send(mut self, command: Command) {
        if let Err(error) = self.try_to(command) {
            self.toast.set(Some(Toast::Failed(error)));
        }
    }

    /// Like `send`, but returns the error for the caller to show.
    pub fn try_to(mut self, command: Command) -> Result<(), CommandError> {
        let outcome = self.session.write().handle(command, now());
        self.alarm.run(move || self.advance());
        self.keep_bookmark();
        outcome
    }

    /// Follows the signals that it reads, when it is called in an effect.
    pub fn report_conditions(self) {
        let is_in_view = (self.has_texts)() && !(self.is_hidden)();
        let conditions = Conditions {
            is_in_view,
            has_voice: self.has_voice(),
            reduces_motion: (self.reduces_motion)(),
            weights: (self.weights)(),
        };
        self.send(Command::SetConditions(conditions));
    }

    pub fn open(self, dialog: Dialog) {
        self.send(Command::Open(dialog));
    }

    pub fn ask(self, question: Question) {
        self.open(Dialog::Ask(question));
    }

    pub fn set(self, setting: Setting) {
        self.send(Command::Set(setting));
    }

    pub fn has_dialog(self) -> bool {
        self.dialog.read().is_some()
    }

    pub fn hear(mut self, event: PageEvent) {
        match event {
            PageEvent::Drawn => platform::log_that_the_screen_is_drawn(),
            PageEvent::Hidden(is_hidden) => self.is_hidden.set(is_hidden),
            PageEvent::ReducesMotion(is_on) => self.reduces_motion.set(is_on),
            PageEvent::Back => self.send(Command::Back),
            PageEvent::TooSoon => self.toast.set(Some(Toast::TooSoon)),
            PageEvent::Link(fragment) => self.send(Command::FollowLink(fragment)),
            PageEvent::StorageChanged => self.send(Command::StorageChanged),
            PageEvent::Install(way) => self.install.set(way),
            PageEvent::Safari(safari) => self.safari.set(Some(safari)),
            PageEvent::Copied(is_done) => {
                self.toast.set(Some(if is_done { Toast::Copied } else { Toast::NotCopied }))
            }
            PageEvent::Download { name, bytes } => self.save_download(&name, &bytes),
            PageEvent::Saved(name) => {
                self.toast.set(Some(name.map_or(Toast::NotSaved, |name| Toast::Saved(name.into()))))
            }
            PageEvent::CanVibrate(can) => self.can_vibrate.set(can),
            PageEvent::Voices(voices) if voices != *self.voices.peek() => self.voices.set(voices),
            PageEvent::Voices(_) => {}
            PageEvent::Spoken(number) => self.send(Command::Table(Input::Spoken(number))),
            PageEvent::HoldScreen(on) => platform::hold_screen(on),
            PageEvent::LightBars(is_light) => platform::match_status_bar(is_light),
        }
    }

    pub fn save_backup(mut self) {
        let name = format!("ludo-backup-{}.json", platform::local_date(seconds_now()));
        let backup = self.session.write().backup();
        match backup {
            Ok(text) if platform::IS_DESKTOP_APP => self.save_download(&name, text.as_bytes()),
            Ok(text) => self.page.ask(Request::ShareFile { name: &name, text: &text }),
            Err(_) => self.toast.set(Some(Toast::BackupTooLarge)),
        }
    }

    /// Does what is due in the session, and returns when to call again.
    fn advance(mut self) -> Option<Duration> {
        let requests = self.session.write().advance(now());
        if requests.has_changed {
            self.page.ask(Request::Played);
            self.keep_bookmark();
        }
        if requests.hush {
            self.page.ask(Request::Hush);
        }
        requests.cues.into_iter().for_each(|cue| self.play_cue(cue));
        if let Some(((number, speech), game)) = requests.speech.zip(self.peek().game()) {
            self.speak(number, &language().speech(game.lineup(), speech));
        }
        requests.wake_at
    }

    fn keep_bookmark(self) {
        platform::keep_bookmark(self.page, || self.peek().bookmark());
    }

    fn save_download(mut self, name: &str, bytes: &[u8]) {
        self.toast
            .set(Some(platform::save_download(name, bytes).map_or(Toast::NotSaved, Toast::Saved)));
    }
}

fn now() -> Time {
    Time { uptime: uptime(), date: seconds_now() }
}
