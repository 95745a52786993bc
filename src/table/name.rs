//! A player's name, which is the same in any letter case or Unicode form.

use std::cmp::Ordering;
use std::fmt;
use std::hash::{Hash, Hasher};
use std::sync::Arc;

use caseless::Caseless;
use serde::{Deserialize, Deserializer, Serialize, Serializer};
use unicode_normalization::UnicodeNormalization;
use unicode_normalization::char::is_combining_mark;

use crate::refusal::{Code, Result};
use crate::words::{excerpt, is_control, joined};

/// The form in which text is compared: no case, one Unicode form, nothing invisible.
pub fn fold(text: &str) -> String {
    if text.is_ascii() {
        return text.to_ascii_lowercase();
    }
    let visible = text.chars().filter(|c| !is_invisible(*c));
    let plain = visible.map(|c| {
        if matches!(c, '’' | '‘' | 'ʼ') {
            '\''
        } else {
            c
        }
    });
    plain.nfkd().default_case_fold().nfkc().collect()
}

fn is_invisible(c: char) -> bool {
    matches!(
        c,
        '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe00}'..='\u{fe0f}' | '\u{feff}'
    )
}

/// Characters that show as nothing, and that `fold` keeps. `fold` must go on keeping them, since
/// scorebooks store the keys that it makes.
fn is_unseen(c: char) -> bool {
    #[rustfmt::skip]
    const RANGES: [(u32, u32); 13] = [
        (0x34f, 0x34f), (0x61c, 0x61c), (0x115f, 0x1160), (0x17b4, 0x17b5), (0x180b, 0x180f),
        (0x2061, 0x206f), (0x2800, 0x2800), (0x3164, 0x3164), (0xffa0, 0xffa0), (0xfff0, 0xfffb),
        (0x1bca0, 0x1bca3), (0x1d173, 0x1d17a), (0xe0000, 0xe0fff),
    ];
    RANGES
        .iter()
        .any(|(first, last)| (*first..=*last).contains(&c.into()))
}

#[derive(Debug, Clone)]
pub struct Name(Arc<Spelling>);

#[derive(Debug)]
struct Spelling {
    text: String,
    key: String,
    /// The keys of the names that the player has had before.
    old_keys: Vec<String>,
}

impl Name {
    pub const LONGEST: usize = 40;

    pub fn new(text: &str) -> Result<Self> {
        let refuse = |fault: &str, hint: &str| {
            Err(Code::BadName.refuse(format!("The name `{}` {fault}.", excerpt(text)), hint))
        };
        let too_long = || {
            refuse(
                &format!("is longer than {} characters", Self::LONGEST),
                "Use a shorter one.",
            )
        };
        if text.len() > 16 * Self::LONGEST {
            return too_long();
        }
        if text.chars().any(is_control) {
            return refuse(
                "holds a control character",
                "Type it again with letters and spaces only.",
            );
        }
        let text: String = joined(text.split_whitespace(), " ").nfc().collect();
        let key = joined(fold(&text).split_whitespace(), " ");
        if text.chars().count() > Self::LONGEST {
            return too_long();
        }
        if key
            .chars()
            .all(|c| c.is_ascii_punctuation() || c == ' ' || is_combining_mark(c))
        {
            return refuse(
                "has no letters",
                "Give each player a name, as in `Ann, Bob, Cal, Dee`.",
            );
        }
        if key.starts_with(|c: char| c.is_ascii_digit()) {
            return refuse(
                "starts with a digit, which would be read as tricks",
                "Start it with a letter.",
            );
        }
        if let Some(sign) = key.chars().find(|c| ",&+=".contains(*c)) {
            return refuse(
                &format!("holds `{sign}`"),
                "Names cannot hold any of , & + =",
            );
        }
        Ok(Self(Arc::new(Spelling {
            text,
            key,
            old_keys: Vec::new(),
        })))
    }

    /// The player that `pairs` of `(typed, player)` map this name to, or else this name.
    pub fn or_as_in(&self, pairs: &[(Self, Self)]) -> Self {
        let pair = pairs.iter().find(|(typed, _)| typed == self);
        pair.map_or(self, |(_, player)| player).clone()
    }

    /// This name, with the keys of the player's former names attached.
    pub fn formerly(&self, old_keys: Vec<String>) -> Self {
        Self(Arc::new(Spelling {
            text: self.0.text.clone(),
            key: self.0.key.clone(),
            old_keys,
        }))
    }

    pub fn old_keys(&self) -> &[String] {
        &self.0.old_keys
    }

    /// Refuses a name for a new player that could not be told by eye from another, or from none.
    pub fn check_visible(&self) -> Result<()> {
        let Some(unseen) = self.as_str().chars().find(|c| is_unseen(*c)) else {
            return Ok(());
        };
        Err(Code::BadName.refuse(
            format!(
                "The name `{self}` holds an invisible character, U+{:04X}.",
                u32::from(unseen)
            ),
            "Type it afresh, without pasting it.",
        ))
    }

    /// The players of a table that has given no names.
    pub fn compass() -> Vec<Self> {
        ["North", "East", "South", "West"]
            .into_iter()
            .flat_map(Self::new)
            .collect()
    }

    pub fn as_str(&self) -> &str {
        &self.0.text
    }

    pub fn key(&self) -> &str {
        &self.0.key
    }

    /// The name as an entry prints it.
    pub fn typed(&self) -> String {
        self.0.text.to_lowercase()
    }

    /// Whether this could be a slip for `other`: an accent or one letter apart, or two in long
    /// names.
    pub fn resembles(&self, other: &Self) -> bool {
        let bare = |name: &Self| -> String {
            name.key()
                .nfd()
                .filter(|c| !is_combining_mark(*c))
                .collect()
        };
        let (this, that) = (bare(self), bare(other));
        let allowed = match this.chars().count().min(that.chars().count()) {
            0..=2 => 0,
            3..=7 => 1,
            _ => 2,
        };
        self != other && strsim::osa_distance(&this, &that) <= allowed
    }
}

impl PartialEq for Name {
    fn eq(&self, other: &Self) -> bool {
        self.key() == other.key()
    }
}

impl Eq for Name {}

impl Hash for Name {
    fn hash<H: Hasher>(&self, state: &mut H) {
        self.key().hash(state);
    }
}

impl Ord for Name {
    fn cmp(&self, other: &Self) -> Ordering {
        // Inlined, this is much quicker on short names than a call to memcmp.
        self.key().bytes().cmp(other.key().bytes())
    }
}

impl PartialOrd for Name {
    fn partial_cmp(&self, other: &Self) -> Option<Ordering> {
        Some(self.cmp(other))
    }
}

impl fmt::Display for Name {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.as_str())
    }
}

impl Serialize for Name {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.as_str())
    }
}

impl<'de> Deserialize<'de> for Name {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        Self::new(&String::deserialize(deserializer)?).map_err(serde::de::Error::custom)
    }
}
