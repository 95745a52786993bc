//! The keys on which a deal is entered.
//!
//! Each key holds some words of its game's notation. The page joins those of the keys that are
//! down, and the core reads that line as it would a typed one. So no rule is written here.

use maud::{Markup, html};

use super::frame::{names, status};
use super::paths;
use crate::games::Sheet;
use crate::table::{Name, Suit};
use crate::view::html::suited;
use crate::words::capitalised;

/// The words of the key that opens the rows for a revoke. It adds nothing to the line.
pub const REVOKE_KEY: &str = "";
/// That key's own part, after any game's.
const REVOKE: Part = Part::optional(999);

#[derive(Default)]
pub struct Pad {
    pub rows: Vec<Row>,
    /// Entries that are whole in one tap: each is a label and its line.
    pub at_once: Vec<(&'static str, &'static str)>,
    /// `None` if the game has no revokes, and otherwise whether the deal has any already.
    pub has_revoke: Option<bool>,
}

#[derive(Default)]
pub struct Row {
    pub label: Label,
    /// A few keys beside the label, with their caption.
    pub beside: Option<(&'static str, Vec<Key>)>,
    pub keys: Vec<Key>,
    pub faces: Faces,
    /// If there are any, the row is there only while a key with one of these words is down.
    pub only_with: Vec<String>,
}

/// What is on a row's keys, and so how they are set.
#[derive(Default)]
pub enum Faces {
    /// Seven to a line.
    #[default]
    Counts,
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

/// A place in the line. Of its keys, one at most is down.
#[derive(Debug, Clone, Copy)]
pub struct Part {
    place: usize,
    /// What to say if none is, when the entry cannot do without it.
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
            name: None,
            words: words.into(),
            is_down,
        }
    }

    pub fn suit_key(self, suit: Suit, is_down: bool) -> Key {
        self.key(suit.symbol(), suit.to_string(), is_down)
            .named(capitalised(suit.name()))
    }
}

pub struct Key {
    part: Part,
    face: String,
    /// What it is called where its face does not say enough: to a screen reader, and while unsent.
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

    fn markup(&self, class: Option<&str>) -> Markup {
        html! {
            button type="button" class=[class] value=(self.words) data-part=(self.part.place)
                data-needed=[self.part.needed] aria-label=[&self.name] aria-pressed=(self.is_down) {
                (suited(&self.face))
            }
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
        Self {
            only_with: words.into_iter().map(Into::into).collect(),
            ..self
        }
    }

    fn markup(&self) -> Markup {
        let only_with =
            (!self.only_with.is_empty()).then(|| serde_json::json!(self.only_with).to_string());
        let kind = match self.faces {
            Faces::Counts => "keys",
            Faces::Suits => "keys suits",
            Faces::Words if self.keys.len() > 5 => "keys words thirds",
            Faces::Words => "keys words",
        };
        html! {
            div.row data-with=[&only_with] hidden[only_with.is_some()] {
                @if !matches!(self.label, Label::None) {
                    div.label {
                        @match &self.label {
                            Label::Of(who) => (names(who)),
                            Label::Text(text) => span { (text) },
                            Label::None => {},
                        }
                        @if let Some((caption, keys)) = &self.beside {
                            div.beside {
                                span { (caption) } @for key in keys { (key.markup(None)) }
                            }
                        }
                    }
                }
                div class=(kind) { @for key in &self.keys { (key.markup(None)) } }
            }
        }
    }
}

impl Pad {
    pub fn rows(&self) -> Markup {
        html! { div.rows { @for row in &self.rows { (row.markup()) } } }
    }

    /// The line of the keys that are down, as the page's script joins it.
    #[cfg(test)]
    pub fn line(&self) -> String {
        let beside = self
            .rows
            .iter()
            .flat_map(|row| &row.beside)
            .flat_map(|(_, keys)| keys);
        let keys = self.rows.iter().flat_map(|row| &row.keys).chain(beside);
        let mut down = Vec::from_iter(keys.filter(|key| key.is_down));
        down.sort_by_key(|key| key.part.place);
        crate::words::joined(down.iter().map(|key| &key.words), " ")
    }

    /// `last` is said until there is something else to say. `extras` go under Save.
    pub fn form(&self, sheet: &Sheet, heading: Markup, last: Markup, extras: Markup) -> Markup {
        let [action, preview] = ["entry", "would"].map(|part| paths::within(sheet.number, part));
        let revoke = self
            .has_revoke
            .map(|is_down| REVOKE.key("Revoke", REVOKE_KEY, is_down));
        html! {
            form.pad method="post" action=(action) data-preview=(preview) data-seen=(sheet.mark())
                data-game=(sheet.kind().key()) {
                (heading)
                (self.rows())
                div.told tabindex="0" { (status()) p.last { (last) } }
                button.main { "Save" }
                div.extras {
                    @if let Some(key) = revoke { (key.markup(Some("plain"))) }
                    @for (label, line) in &self.at_once {
                        button.plain name="line" value=(line) { (label) }
                    }
                    (extras)
                }
            }
        }
    }
}
