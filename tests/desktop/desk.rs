use std::fs::File;
use std::io::{BufRead, BufReader};
use std::path::{Path, PathBuf};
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

    /// The entry of the game that was played last.
    pub fn entry(&self) -> Option<Vec<u8>> {
        let index: serde_json::Value = serde_json::from_slice(&self.file("library")?).unwrap();
        self.file(&format!("game-{}", index[0][0].as_str()?))
    }

    pub fn saved(&self) -> Option<Game> {
        self.entry().map(|bytes| Game::from_save(&bytes).unwrap())
    }

    /// Where a file of this name is saved, since the desk has no folder for downloads.
    pub fn download(&self, is_wanted: impl Fn(&str) -> bool) -> Option<PathBuf> {
        let mut paths = self.home.path().read_dir().unwrap().map(|file| file.unwrap().path());
        paths.find(|path| is_wanted(path.file_name().unwrap().to_str().unwrap()))
    }

    /// Answers the file dialog, once it is open.
    pub fn pick(&self, file: &Path) {
        let search = || self.xdotool("search --onlyvisible --name ^Select.File");
        let dialog = eventually(|| search().lines().next().map(str::to_owned));
        // The dialog completes a path as it is typed, which garbles a long one.
        fs::copy(file, self.home.path().join("z.json")).unwrap();
        self.xdotool(&format!("windowfocus --sync {dialog} key ctrl+l"));
        self.xdotool("type --delay 200 ~/z.json");
        self.xdotool("sleep 1 key Return");
    }

    /// The rest of the first line of the app's log that begins so.
    pub fn logged(&self, start: &str) -> Option<String> {
        let log = fs::read_to_string(self.log()).unwrap();
        log.lines().find_map(|line| Some(line.strip_prefix(start)?.to_owned()))
    }

    /// The names of the controls that have had the focus, in order.
    fn focused(&self) -> Vec<String> {
        let log = fs::read_to_string(self.log()).unwrap();
        let whole_lines = log.split_inclusive('\n').filter_map(|line| line.strip_suffix('\n'));
        whole_lines
            .filter_map(|line| Some(line.strip_prefix("The focus is on ")?.to_owned()))
            .collect()
    }

    /// A menu is a window too.
    pub fn has_menu_open(&self) -> bool {
        self.xdotool("search --onlyvisible --classname ludo").lines().count() > 1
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
        self.press(if self.desk.entry().is_some() { "r" } else { "p" });
    }

    /// Rolls, or picks the first move.
    pub fn play(&self) {
        self.press("space 1");
    }

    pub fn press(&self, keys: &str) {
        self.desk.xdotool(&format!("windowfocus {} key {keys}", self.id()));
    }

    /// Presses a key, and waits until the focus has come to the control with this name. The page
    /// moves it only once the program has answered, and a key that came sooner would go astray.
    pub fn press_to_reach(&self, key: &str, name: &str) {
        let before = self.desk.focused().len();
        self.press(key);
        eventually(|| self.desk.focused()[before..].iter().any(|it| it == name).then_some(()));
    }

    /// Presses Tab, a step at a time, until the control with this name has the focus.
    pub fn tab_to(&self, name: &str) {
        for _ in 0..20 {
            let before = self.desk.focused().len();
            self.press("Tab");
            if eventually(|| self.desk.focused().split_off(before).pop()) == name {
                return;
            }
        }
        panic!("Tab does not lead to {name}");
    }

    pub fn open_the_library(&self) {
        self.press_to_reach("m", "dialog");
        self.tab_to("past-games");
        self.press_to_reach("Return", "title");
    }

    pub fn right_click(&self, x: u32, y: u32) {
        self.desk.xdotool(&format!("mousemove --window {} {x} {y} click 3", self.id()));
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

    pub fn wait_for_screens(&self, count: usize) {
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

pub fn eventually<T>(attempt: impl Fn() -> Option<T>) -> T {
    let found = (0..1800).find_map(|_| {
        thread::sleep(Duration::from_millis(50));
        attempt()
    });
    found.expect("the window does what is asked")
}
