use std::io::{BufRead, BufReader};
use std::path::PathBuf;
use std::process::{Child, Command, Stdio};
use std::time::Duration;
use std::{fs, thread};

use ludo::game::Game;
use tempfile::TempDir;

/// A screen and a home folder of a test's own.
pub struct Desk {
    home: TempDir,
    display: String,
    _screen: Process,
}

pub struct Window<'a> {
    desk: &'a Desk,
    id: String,
    process: Process,
}

/// Gets SIGKILL when it is dropped.
struct Process(Child);

impl Drop for Process {
    fn drop(&mut self) {
        self.0.kill().ok();
        self.0.wait().ok();
    }
}

impl Desk {
    pub fn new(settings: &str) -> Self {
        let mut xvfb = Command::new("Xvfb");
        xvfb.args("-displayfd 1 -noreset -nolisten tcp -screen 0 1280x800x24".split(' '));
        let mut screen = Process(xvfb.stdout(Stdio::piped()).spawn().expect("Xvfb is installed"));
        let number = BufReader::new(screen.0.stdout.take().unwrap()).lines().next().unwrap();
        let display = format!(":{}", number.unwrap());
        let desk = Self { home: TempDir::new().unwrap(), display, _screen: screen };
        fs::create_dir_all(desk.path("settings").parent().unwrap()).unwrap();
        fs::write(desk.path("settings"), settings).unwrap();
        desk
    }

    /// Returns once there is a window with the app's name.
    pub fn launch(&self) -> Window<'_> {
        let mut ludo = Command::new(env!("CARGO_BIN_EXE_ludo"));
        ludo.env_clear().env("DISPLAY", &self.display).env("HOME", self.home.path());
        let process = Process(ludo.current_dir(self.home.path()).spawn().unwrap());
        let search = format!("search --all --onlyvisible --pid {} --name ^Ludo$", process.0.id());
        let id = eventually(|| self.xdotool(&search).lines().next().map(str::to_owned));
        Window { desk: self, id, process }
    }

    pub fn file(&self, key: &str) -> Option<Vec<u8>> {
        fs::read(self.path(key)).ok()
    }

    pub fn saved(&self) -> Option<Game> {
        self.file("game").map(|bytes| Game::from_save(&bytes).unwrap())
    }

    pub fn repeat_until(&self, act: impl Fn(), is_done: impl Fn(&Game) -> bool) -> Game {
        eventually(|| {
            let done = self.saved().filter(&is_done);
            if done.is_none() {
                act();
            }
            done
        })
    }

    fn path(&self, key: &str) -> PathBuf {
        self.home.path().join(format!(".local/share/ludo/{key}.json"))
    }

    fn xdotool(&self, words: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool.env("DISPLAY", &self.display).args(words.split(' ')).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap()
    }
}

impl Window<'_> {
    /// Play, or Resume when a game is saved.
    pub fn click_main_button(&self) {
        let down = if self.desk.file("game").is_some() { 188 } else { 561 };
        self.desk.xdotool(&format!("mousemove --window {} 560 {down} click 1", self.id));
    }

    /// Rolls, or picks the first move.
    pub fn play(&self) {
        self.desk.xdotool(&format!("windowfocus {} key space 1", self.id));
    }

    pub fn kill(self) {
        drop(self.process);
    }
}

fn eventually<T>(attempt: impl Fn() -> Option<T>) -> T {
    let mut attempts = (0..600).map(|_| {
        thread::sleep(Duration::from_millis(150));
        attempt()
    });
    attempts.find_map(|it| it).expect("the window does what is asked")
}
