//! A real pseudo-terminal to type at.

use std::time::Duration;

use expectrl::session::OsSession;
use expectrl::{Eof, Expect, Session};

use crate::harness::{Room, WHIST};

pub const DOWN: &str = "\u{1b}[B";
pub const UP: &str = "\u{1b}[A";
pub const CTRL_C: &str = "\u{3}";
pub const CTRL_D: &str = "\u{4}";
pub const ESC: &str = "\u{1b}";

pub struct Terminal {
    session: OsSession,
    /// All that has been waited for, and what came before it.
    seen: String,
}

impl Terminal {
    /// Runs `whist` in a shell that prints the terminal's settings before and after.
    pub fn open(room: &Room, words: &str, env: &[(&str, &str)]) -> Self {
        let mut shell = room.program("sh");
        shell
            .args([
                "-c",
                &format!(
                    "read -r sized; trap : INT; stty -g; \"$0\" {words}; echo \"status $?\"; stty -g"
                ),
                WHIST,
            ])
            .envs(env.iter().copied());
        let mut session = Session::spawn(shell).unwrap();
        // `spawn` sets a size of its own once the shell is running, so the shell waits for ours.
        session.get_process_mut().set_window_size(200, 50).unwrap();
        session.send("\n").unwrap();
        session.set_expect_timeout(Some(Duration::from_secs(60)));
        session.set_expect_lazy(true);
        Self {
            session,
            seen: String::new(),
        }
    }

    #[track_caller]
    pub fn sees(&mut self, text: &str) -> &mut Self {
        let found = self
            .session
            .expect(text)
            .unwrap_or_else(|error| panic!("{error}: no `{text}` after:\n{}", self.seen));
        self.seen += &String::from_utf8_lossy(found.as_bytes());
        self
    }

    pub fn seen(&self) -> &str {
        &self.seen
    }

    /// Waits for a prompt, and types.
    #[track_caller]
    pub fn at(&mut self, prompt: &str, keys: &str) -> &mut Self {
        self.sees(prompt);
        if keys.contains(char::is_control) && keys != "\r" {
            // Until the terminal has been made raw, control keys mean other things.
            std::thread::sleep(Duration::from_millis(100));
        }
        self.session.send(keys).unwrap();
        self
    }

    #[track_caller]
    pub fn types(&mut self, line: &str) -> &mut Self {
        self.at("> ", &format!("{line}\r"))
    }

    /// Chooses an answer from a list, counted from 0.
    #[track_caller]
    pub fn picks(&mut self, question: &str, answer: usize) -> &mut Self {
        self.at(question, &format!("{}\r", DOWN.repeat(answer)))
    }

    /// Types nonsense at a question, sees it refused and asked again, and then types the answer.
    #[track_caller]
    pub fn answers(&mut self, question: &str, answer: &str) -> &mut Self {
        self.at(question, "zzz, 1-\r")
            .sees("✗")
            .at(question, &format!("{answer}\r"))
    }

    /// Waits for the end, and checks that the terminal is as it was.
    #[track_caller]
    pub fn closes(&mut self) -> String {
        self.sees("status 0");
        let rest =
            String::from_utf8_lossy(self.session.expect(Eof).unwrap().as_bytes()).into_owned();
        assert_eq!(self.seen.lines().next().map(str::trim), Some(rest.trim()));
        assert!(
            self.seen.rfind("\u{1b}[?25l") <= self.seen.rfind("\u{1b}[?25h"),
            "the cursor is hidden"
        );
        self.seen.clone()
    }
}
