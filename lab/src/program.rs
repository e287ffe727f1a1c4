//! Another program in the arena. It is asked, and answers, as `ludo-lab choose` is and does.

use std::ffi::OsString;
use std::io::{self, BufRead, BufReader, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::Mutex;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::time::Duration;

use ludo::rules::{Position, Rules, Turn};

const PATIENCE: Duration = Duration::from_secs(60);

/// Runs as many copies of a command as there are games in play at once.
#[derive(Default)]
pub struct Program {
    command: Vec<OsString>,
    idle: Mutex<Vec<Running>>,
}

struct Running {
    child: Child,
    questions: ChildStdin,
    answers: Receiver<io::Result<String>>,
}

impl Program {
    pub fn new(command: Vec<OsString>) -> Self {
        Self { command, idle: Mutex::default() }
    }

    /// Where the program's answer to `turn` leads.
    pub fn play(&self, turn: &Turn<'_>) -> Result<Position, String> {
        let rules = turn.position().rules();
        let mut question = format!("{} | {}", turn.position(), turn.hand());
        if rules != Rules::CLASSIC {
            question += &format!(" | {rules}");
        }
        let idle = || self.idle.lock().expect("nothing panics with the lock");
        let waiting = idle().pop();
        let mut running = waiting.map_or_else(|| self.start(), Ok)?;
        let answer = running.ask(&question)?;
        idle().push(running);

        let answer = answer.trim();
        let end = if rules.has_several_dice() {
            let is_an_ending =
                |end: &Position| turn.endings().iter().any(|ending| ending.1 == *end);
            Position::parse(answer, rules).ok().filter(is_an_ending)
        } else {
            answer.parse().ok().and_then(|from| turn.play(from).ok())
        };
        end.ok_or_else(|| format!("the program's answer to '{question}' is not legal: '{answer}'"))
    }

    fn start(&self) -> Result<Running, String> {
        let (name, arguments) = self.command.split_first().ok_or("no program is named")?;
        let mut child = (Command::new(name).args(arguments))
            .stdin(Stdio::piped())
            .stdout(Stdio::piped())
            .spawn()
            .map_err(|error| format!("cannot start {}: {error}", name.display()))?;
        let (questions, output) =
            child.stdin.take().zip(child.stdout.take()).expect("both are piped");
        let (sender, answers) = mpsc::sync_channel(1);
        std::thread::spawn(move || {
            BufReader::new(output).lines().try_for_each(|it| sender.send(it))
        });
        Ok(Running { child, questions, answers })
    }
}

impl Running {
    fn ask(&mut self, question: &str) -> Result<String, String> {
        // A program that has ended shows in the missing answer.
        _ = self.questions.write_all(format!("{question}\n").as_bytes());
        let cause = match self.answers.recv_timeout(PATIENCE) {
            Ok(Ok(answer)) => return Ok(answer),
            Ok(Err(error)) => error.to_string(),
            Err(RecvTimeoutError::Disconnected) => "it has ended".to_owned(),
            Err(RecvTimeoutError::Timeout) => {
                "a minute has passed; it must flush each line".to_owned()
            }
        };
        Err(format!("the program did not answer '{question}': {cause}"))
    }
}

impl Drop for Running {
    fn drop(&mut self) {
        _ = self.child.kill();
        _ = self.child.wait();
    }
}
