//! What is written on a sheet beside its score: a title, notes, substitutes, and who has gone home.

use serde::{Deserialize, Serialize};

use crate::refusal::{Code, Result};
use crate::table::{Name, Text};

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Note {
    /// The number of the note's entry, from 1. `None` for a note on the whole sheet.
    pub entry: Option<usize>,
    pub text: Text,
}

/// Someone who plays on another's account (Law 23).
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Substitute {
    pub name: Name,
    pub seat: usize,
}

#[derive(Debug, Clone, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Annotations {
    #[serde(skip_serializing_if = "Option::is_none")]
    pub title: Option<Text>,
    /// Notes on the whole sheet come first, and the rest in order of entry.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub notes: Vec<Note>,
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub substitutes: Vec<Substitute>,
    /// The seats of those who went home after this sheet.
    #[serde(skip_serializing_if = "Vec::is_empty")]
    pub gone: Vec<usize>,
}

impl Annotations {
    pub const MOST_NOTES: usize = 200;

    pub fn is_empty(&self) -> bool {
        let Self {
            title,
            notes,
            substitutes,
            gone,
        } = self;
        title.is_none() && notes.is_empty() && substitutes.is_empty() && gone.is_empty()
    }

    pub fn add_note(&mut self, note: Note) {
        let place = self
            .notes
            .partition_point(|other| other.entry <= note.entry);
        self.notes.insert(place, note);
    }

    /// Keeps each note with its entry, given each entry's new number. A note whose entry has none
    /// becomes one on the whole sheet.
    pub fn renumber(&mut self, new_number: impl Fn(usize) -> Option<usize>) {
        for note in &mut self.notes {
            note.entry = note.entry.and_then(&new_number);
        }
        self.notes.sort_by_key(|note| note.entry);
    }

    /// Refuses too many notes, or annotations about seats or entries that the sheet does not have.
    pub(in crate::games) fn check(&self, seats: usize, entries: usize) -> Result<()> {
        if self.notes.len() > Self::MOST_NOTES {
            let cause = format!("A sheet holds up to {} notes.", Self::MOST_NOTES);
            return Err(Code::TooLarge.refuse(cause, "Take one out, or put several in one."));
        }
        let subbed = self.substitutes.iter().map(|substitute| &substitute.seat);
        let mut noted = self.notes.iter().filter_map(|note| note.entry);
        if subbed.chain(&self.gone).all(|seat| *seat < seats)
            && noted.all(|number| (1..=entries).contains(&number))
        {
            return Ok(());
        }
        Err(Code::BadFile.refuse(
            "A note or a substitute does not fit the sheet.",
            "Use a copy that has not been changed by hand.",
        ))
    }
}
