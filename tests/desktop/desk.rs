use std::fs::File;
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

impl Drop for Desk {
    /// The test runner shows this only for a test that failed.
    fn drop(&mut self) {
        eprint!("{}", fs::read_to_string(self.log()).unwrap_or_default());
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

    pub fn launch(&self) -> Window<'_> {
        self.launch_with(&[])
    }

    /// Returns once the app has drawn its screen.
    pub fn launch_with(&self, environment: &[(&str, &str)]) -> Window<'_> {
        let mut ludo = Command::new(env!("CARGO_BIN_EXE_ludo"));
        ludo.env_clear().env("DISPLAY", &self.display).env("HOME", self.home.path());
        ludo.envs(environment.iter().copied()).stderr(File::create(self.log()).unwrap());
        let process = Process(ludo.current_dir(self.home.path()).spawn().unwrap());
        let window = Window { desk: self, process };
        window.wait_for_screens(1);
        window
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

    fn log(&self) -> PathBuf {
        self.home.path().join("log")
    }

    fn xdotool(&self, words: &str) -> String {
        let mut xdotool = Command::new("xdotool");
        let output = xdotool.env("DISPLAY", &self.display).args(words.split(' ')).output();
        String::from_utf8(output.expect("xdotool is installed").stdout).unwrap()
    }
}

impl Window<'_> {
    /// Play, or Resume when a game is saved.
    pub fn press_main_button(&self) {
        self.press(if self.desk.file("game").is_some() { "r" } else { "p" });
    }

    /// Rolls, or picks the first move.
    pub fn play(&self) {
        self.press("space 1");
    }

    pub fn press(&self, keys: &str) {
        self.desk.xdotool(&format!("windowfocus {} key {keys}", self.id()));
    }

    pub fn resize(&self, width: u32, height: u32) {
        self.desk.xdotool(&format!("windowsize --sync {} {width} {height}", self.id()));
    }

    pub fn size(&self) -> String {
        let geometry = self.desk.xdotool(&format!("getwindowgeometry {}", self.id()));
        geometry.split_whitespace().last().unwrap().to_owned()
    }

    /// Ends this window's own web process, as a phone does when it is short of memory. Returns once
    /// the app has drawn its screen again.
    pub fn lose_web_process(&self) {
        let drawn = self.screens_drawn();
        // Linux keeps 15 letters of a process's name.
        let search = ["--parent", &self.process.0.id().to_string(), "--exact", "WebKitWebProces"];
        let found = Command::new("pgrep").args(search).output().expect("pgrep is installed").stdout;
        let child = String::from_utf8(found).unwrap();
        assert_eq!(child.lines().count(), 1);
        assert!(Command::new("kill").args(["-KILL", child.trim()]).status().unwrap().success());
        self.wait_for_screens(drawn + 1);
    }

    pub fn screens_drawn(&self) -> usize {
        fs::read_to_string(self.desk.log()).unwrap().matches("Ludo has drawn its screen").count()
    }

    fn wait_for_screens(&self, count: usize) {
        eventually(|| (self.screens_drawn() >= count).then_some(()));
    }

    /// Waits until the app has exactly one window.
    fn id(&self) -> String {
        let search =
            format!("search --all --onlyvisible --pid {} --name ^Ludo$", self.process.0.id());
        let is_one = |ids: &String| ids.lines().count() == 1;
        eventually(|| Some(self.desk.xdotool(&search)).filter(is_one)).trim().to_owned()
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
