//! The keys on which a deal is entered.
//!
//! Each key holds some words of its game's notation. The page joins those of the keys that are
//! down, and the core reads that line as it would a typed one. So no rule is written here.

use maud::{Markup, html};

use super::labels::Labels;
use super::parts::status;
use super::paths;
use crate::games::common::trumps::Trump;
use crate::games::{Fingerprint, Kind, Sheet};
use crate::table::Name;
use crate::view::html::suited;
use crate::words::{capitalised, joined};

/// The words of the key that opens rows which are seldom wanted. It adds nothing to the line.
pub const OPENER: &str = "";
/// The opener key's part, placed after every game's parts.
const OPENING: Part = Part::optional(999);

#[derive(Default)]
pub struct Pad {
    pub rows: Vec<Row>,
    /// How to use the pad, shown while the sheet has no entries.
    pub hint: &'static str,
    /// A line under whatever else is said, where the keys do not explain themselves.
    pub reminder: Option<&'static str>,
    /// Entries that are whole in one tap: each is a label and its line.
    pub at_once: Vec<(&'static str, &'static str)>,
    /// The label of the key that opens more rows, such as Revoke, and whether it is down.
    pub opener: Option<(&'static str, bool)>,
    /// What stands above the keys in place of the scoreboard, if the rows have the totals.
    pub heading: Option<String>,
    /// The number of cards, which the counts of each `Faces::Every` are added up against.
    pub cards: u8,
    /// Whether the next deal has these same keys however this one goes, and so can be entered
    /// before this one has been sent.
    pub is_same_each_deal: bool,
}

/// Where a pad's line is sent, and the fingerprint of what its sender saw.
pub struct Target {
    pub game: Kind,
    pub action: String,
    pub preview: String,
    pub seen: Fingerprint,
    /// The sheet's number, if the line is to be its next entry.
    pub next_of: Option<u32>,
}

impl Target {
    pub fn of(sheet: &Sheet) -> Self {
        Self {
            game: sheet.kind(),
            action: paths::within(sheet.number, "entry"),
            preview: paths::within(sheet.number, "would"),
            seen: sheet.fingerprint(),
            next_of: None,
        }
    }
}

#[derive(Default)]
pub struct Row {
    pub label: Label,
    /// A few words after the label, and a figure at the line's end.
    pub note: String,
    pub total: String,
    /// A few keys beside the label, with their caption.
    pub beside: Option<(&'static str, Vec<Key>)>,
    pub keys: Vec<Key>,
    pub faces: Faces,
    pub shown: Shown,
    /// Whether the row's keys end the line, so that the core can strike out any it would refuse.
    pub is_checked: bool,
}

#[derive(Default)]
pub enum Shown {
    #[default]
    Always,
    /// Shown while a key with one of these words is down.
    With(Vec<String>),
    /// Like `With`, or always shown if there are no words, but hidden while the opener is down.
    UnlessOpened(Vec<String>),
}

/// What is on a row's keys, and so how they are set.
#[derive(Default, Clone, Copy)]
pub enum Faces {
    /// Numbers, seven to a line.
    #[default]
    Counts,
    /// Every count from none, of which one stays down. The word is the title of their sum: "Bids".
    Every(&'static str),
    /// One key, whose number is typed.
    Figure,
    Suits,
    Words,
}

#[derive(Default)]
pub enum Label {
    #[default]
    None,
    Text(String),
    Of(Vec<Name>),
}

/// A place in the entry's line. At most one of a part's keys is down.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    place: usize,
    /// The prompt to show if none of the part's keys is down. `None` if the part is optional.
    needed: Option<&'static str>,
}

impl Part {
    pub const fn needed(place: usize, otherwise: &'static str) -> Self {
        Self {
            place,
            needed: Some(otherwise),
        }
    }

    pub const fn optional(place: usize) -> Self {
        Self {
            place,
            needed: None,
        }
    }

    pub fn key(self, face: impl ToString, words: impl Into<String>, is_down: bool) -> Key {
        Key {
            part: self,
            face: face.to_string(),
            who: Vec::new(),
            name: None,
            words: words.into(),
            is_down,
        }
    }

    /// A key that has one player's name on it, or two partners'.
    pub fn players_key(self, who: &[Name], words: impl Into<String>, is_down: bool) -> Key {
        Key {
            who: who.into(),
            ..self.key("", words, is_down)
        }
    }

    pub fn trump_key(self, trump: Trump, is_down: bool) -> Key {
        // Voice control needs the key's name to include what is written on it.
        let name = match trump {
            Trump::Suit(suit) => capitalised(suit.name()),
            Trump::NoTrumps => format!("{} ({})", trump.symbol(), trump.name()),
        };
        self.key(trump.symbol(), trump.to_string(), is_down)
            .named(name)
    }

    /// A key that is a number field. What is typed in it goes into the line after `words`.
    pub fn figure(self, name: impl ToString, words: impl Into<String>, filled: Option<i64>) -> Key {
        self.key(joined(filled, ""), words, filled.is_some())
            .named(name.to_string())
    }
}

pub struct Key {
    part: Part,
    face: String,
    /// The players whose names stand in place of the face.
    who: Vec<Name>,
    /// The key's name for a screen reader and for an unsent entry, if its face does not say enough.
    name: Option<String>,
    words: String,
    is_down: bool,
}

impl Key {
    pub fn named(self, name: String) -> Self {
        Self {
            name: Some(name),
            ..self
        }
    }

    fn button(&self, class: Option<&str>, labels: &Labels) -> Markup {
        html! {
            button type="button" class=[class] value=(self.words) data-part=(self.part.place)
                data-needed=[self.part.needed] data-down[self.is_down] aria-label=[&self.name]
                aria-pressed=(self.is_down) {
                @if self.who.is_empty() { (suited(&self.face)) } @else { (labels.short(&self.who)) }
            }
        }
    }

    /// The key as a number field. A phone's numeric keyboard has no minus, so the sign is a button.
    fn field(&self) -> Markup {
        let name = self.name.as_deref().unwrap_or_default();
        html! {
            button type="button" data-sign aria-label={ "Plus or minus: " (name) } { "+/−" }
            input inputmode="numeric" autocomplete="off" maxlength="9" value=(self.face)
                data-words=(self.words) data-part=(self.part.place) data-needed=[self.part.needed]
                aria-label=(name) pattern=r"\s*[+\-−]?\s*\d+\s*"
                data-wrong={ (name) ": give a whole number, such as 6 or -2." };
        }
    }
}

impl Row {
    pub fn of(label: &str, faces: Faces, keys: impl IntoIterator<Item = Key>) -> Self {
        let label = if label.is_empty() {
            Label::None
        } else {
            Label::Text(label.into())
        };
        Self {
            label,
            faces,
            keys: keys.into_iter().collect(),
            ..Self::default()
        }
    }

    pub fn only_with(self, words: impl IntoIterator<Item = impl Into<String>>) -> Self {
        let words = Vec::from_iter(words.into_iter().map(Into::into));
        Self {
            shown: if words.is_empty() {
                Shown::Always
            } else {
                Shown::With(words)
            },
            ..self
        }
    }

    pub fn unless_opened(self) -> Self {
        let words = match self.shown {
            Shown::Always => Vec::new(),
            Shown::With(words) | Shown::UnlessOpened(words) => words,
        };
        Self {
            shown: Shown::UnlessOpened(words),
            ..self
        }
    }

    pub fn words(&self) -> Vec<String> {
        self.keys.iter().map(|key| key.words.clone()).collect()
    }

    fn markup(&self, labels: &Labels) -> Markup {
        let (with, unless_opened) = match &self.shown {
            Shown::Always => (&[][..], false),
            Shown::With(words) => (&words[..], false),
            Shown::UnlessOpened(words) => (&words[..], true),
        };
        let with = (!with.is_empty()).then(|| serde_json::json!(with).to_string());
        let kind = match self.faces {
            Faces::Counts => "row",
            Faces::Every(_) if self.keys.len() > 8 => "row every long",
            Faces::Every(_) => "row every",
            Faces::Figure => "row typed",
            Faces::Suits => "row suits",
            Faces::Words if self.keys.len() > 6 => "row words quarters",
            Faces::Words if self.keys.len() > 4 => "row words thirds",
            Faces::Words => "row words",
        };
        html! {
            div class=(kind) data-with=[&with] data-unless-opened[unless_opened] data-adds=[self.sum()]
                data-checked[self.is_checked] hidden[with.is_some()] {
                (self.heading(labels))
                div.keys {
                    @for key in &self.keys {
                        @if matches!(self.faces, Faces::Figure) { (key.field()) } @else { (key.button(None, labels)) }
                    }
                }
            }
        }
    }

    fn sum(&self) -> Option<&'static str> {
        match self.faces {
            Faces::Every(title) => Some(title),
            _ => None,
        }
    }

    fn heading(&self, labels: &Labels) -> Markup {
        let label = match &self.label {
            Label::None => return Markup::default(),
            Label::Of(who) => labels.short(who),
            Label::Text(text) => html! { span { (text) } },
        };
        html! {
            div.label {
                (label)
                @if !self.note.is_empty() { " " small { (self.note) } }
                @if !self.total.is_empty() { " " b { (self.total) } }
                @if let Some((caption, keys)) = &self.beside {
                    div.beside { span { (caption) } @for key in keys { (key.button(None, labels)) } }
                }
            }
        }
    }
}

impl Pad {
    pub fn rows(&self, labels: &Labels) -> Markup {
        let of_players = self
            .rows
            .iter()
            .filter(|row| matches!(row.label, Label::Of(_)))
            .count();
        html! { div.rows.many[of_players > 4] { @for row in &self.rows { (row.markup(labels)) } } }
    }

    /// The words of the keys that could end `line` next, and are to be tried on the core.
    pub fn endings(&self, line: &str) -> Vec<String> {
        let checked = self
            .rows
            .iter()
            .filter(|row| row.is_checked)
            .map(Row::words);
        let line = format!("{line} ");
        checked
            .filter(|words| !words.iter().any(|one| line.contains(&format!("{one} "))))
            .flatten()
            .collect()
    }

    /// The line of the keys that are down, as the page's script joins it.
    #[cfg(test)]
    pub fn line(&self) -> String {
        let is_opened = self.opener.is_some_and(|(_, is_down)| is_down);
        let mut down = Vec::new();
        for row in &self.rows {
            if is_opened && matches!(row.shown, Shown::UnlessOpened(_)) {
                continue;
            }
            let beside = row.beside.iter().flat_map(|(_, keys)| keys);
            for key in row.keys.iter().chain(beside).filter(|key| key.is_down) {
                let typed = if matches!(row.faces, Faces::Figure) {
                    &*key.face
                } else {
                    ""
                };
                down.push((key.part.place, format!("{} {typed}", key.words)));
            }
        }
        down.sort();
        joined(down.iter().map(|(_, words)| words.trim()), " ")
    }

    /// The pad as a form. `last` is shown until there is a status to show, and `extras` go under Save.
    pub fn form(
        &self,
        target: &Target,
        labels: &Labels,
        [heading, last, extras]: [Markup; 3],
    ) -> Markup {
        let opener = self
            .opener
            .map(|(label, is_down)| OPENING.key(label, OPENER, is_down));
        let mut sums = Vec::from_iter(self.rows.iter().filter_map(Row::sum));
        sums.dedup();
        html! {
            form.pad novalidate method="post" action=(target.action) data-preview=(target.preview)
                data-seen=(target.seen) data-game=(target.game.key()) data-next-of=[target.next_of]
                data-same-each-deal[self.is_same_each_deal] data-holds[target.game == Kind::Drive] {
                (heading)
                (self.rows(labels))
                div.foot {
                    div.told tabindex="0" {
                        (status())
                        p.last { (last) }
                        @if let Some(reminder) = self.reminder { p.quiet { (reminder) } }
                    }
                    div.saving {
                        @for title in sums {
                            p.sum { small { (title) } " " span { output data-sum=(title) { "0" } " of " (self.cards) } }
                        }
                        button.main data-saves { "Save" }
                    }
                    div.extras {
                        @if let Some(key) = opener { (key.button(Some("plain"), labels)) }
                        @for (label, line) in &self.at_once {
                            button.plain name="line" value=(line) { (label) }
                        }
                        (extras)
                    }
                }
            }
        }
    }
}
