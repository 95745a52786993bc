//! A running `whist serve`, and what a phone does with it.

use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};

use serde_json::Value;

use super::http::{Phone, Response, attribute, body};
use crate::harness::Room;

pub const OPEN: &str = "new Ann Bob Cal Dee --stake 10p";

pub struct Served {
    pub process: Child,
    pub links: Value,
}

impl Served {
    pub fn of(room: &Room) -> Self {
        Self::with(room, "--port 0")
    }

    pub fn with(room: &Room, options: &str) -> Self {
        Self::by(room.command(&format!("serve --json --address 127.0.0.1 {options}")))
    }

    pub fn by(mut command: Command) -> Self {
        let mut process = command
            .stdout(Stdio::piped())
            .stderr(Stdio::null())
            .spawn()
            .unwrap();
        let mut line = String::new();
        BufReader::new(process.stdout.as_mut().unwrap())
            .read_line(&mut line)
            .unwrap();
        Self {
            process,
            links: serde_json::from_str(&line).unwrap(),
        }
    }

    #[track_caller]
    pub fn link(&self, role: &str) -> &str {
        self.links[role]
            .as_str()
            .unwrap_or_else(|| panic!("{}", self.links))
    }

    pub fn secret(&self, role: &str) -> &str {
        self.link(role).rsplit('/').next().unwrap()
    }

    pub fn phone(&self, role: &str) -> Phone {
        Phone::scanning(self.link(role))
    }
}

/// It is killed, with no chance to tidy up.
impl Drop for Served {
    fn drop(&mut self) {
        let _ = self.process.kill();
        let _ = self.process.wait();
    }
}

/// The words of a page, without its markup.
pub fn words(html: &str) -> String {
    let pieces = html
        .split('<')
        .map(|piece| piece.split_once('>').map_or(piece, |(_, text)| text));
    let text = Vec::from_iter(pieces).join(" ").replace("&amp;", "&");
    Vec::from_iter(text.split_whitespace()).join(" ")
}

impl Response {
    /// Checks a change's outcome, and that its reply has some words.
    #[track_caller]
    pub fn is(&self, outcome: &str, saying: &str) -> &Self {
        let said = words(&self.field("html"));
        assert_eq!(self.field("outcome"), outcome, "{said}");
        assert!(said.contains(saying), "no `{saying}` in: {said}");
        assert_eq!(self.status == 200, outcome == "saved");
        self
    }

    /// The body that is sent when the answer with this label is tapped. Its fields come first, and
    /// so stand in place of the old ones.
    #[track_caller]
    pub fn answered(&self, label: &str, body: &str) -> String {
        let html = self.field("html");
        let mut buttons = html.split("<button").skip(1);
        let button = buttons.find(|button| words(&format!("<{button}")).starts_with(label));
        format!("{}&{body}", attribute(button.expect(&html), "data-answer"))
    }
}

impl Phone {
    #[track_caller]
    pub fn reads(&self, path: &str) -> String {
        let page = self.get(path);
        assert_eq!(page.status, 200, "{path}: {}", words(&page.body));
        words(&page.body)
    }

    /// Sends a change of a sheet, from its screen as it stands.
    pub fn does(&self, sheet: u32, what: &str, fields: &[(&str, &str)]) -> Response {
        let body = self.change(&format!("/sheet/{sheet}/more"), fields);
        self.post(&format!("/sheet/{sheet}/{what}"), &body)
    }

    /// Sends a change from the screen at `page`, and gives each answer in turn.
    #[track_caller]
    pub fn answers(
        &self,
        [page, path]: [&str; 2],
        fields: &[(&str, &str)],
        answers: &[&str],
    ) -> Response {
        let html = self.get(page).body;
        let seen = html
            .contains("data-seen")
            .then(|| attribute(&html, "data-seen"));
        let mut sent = body(&seen.unwrap_or_default(), fields);
        for answer in answers {
            sent = self.post(path, &sent).answered(answer, &sent);
        }
        self.post(path, &sent)
    }

    #[track_caller]
    pub fn saves(&self, sheet: u32, lines: &str) {
        for line in lines.split("; ") {
            self.does(sheet, "entry", &[("line", line)])
                .is("saved", "Saved");
        }
    }
}
