//! Changing a sheet's annotations: notes and substitutes.

use crate::games::sheet::annotations::Substitute;
use crate::games::{Annotations, Note, Sheet};
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, Remedy};
use crate::table::Name;
use crate::words::count;

impl Sheet {
    /// The annotations as a spreadsheet would have them, numbered by only the entries that count.
    pub fn annotations_as_counted(&self) -> Annotations {
        let mut annotations = self.annotations.clone();
        if !annotations.notes.is_empty() {
            let outcome = self.outcome();
            let counts = |index: &usize| outcome.misfit(*index).is_none();
            annotations.renumber(|number| {
                counts(&(number - 1)).then(|| (0..number).filter(counts).count())
            });
        }
        annotations
    }
}

/// Like the other changes to a sheet, each of these methods returns a summary for the log.
impl Sheet {
    pub(in crate::games) fn add_note(&mut self, note: &Note) -> Result<String> {
        let on_entry = match note.entry {
            Some(number) => self
                .position_of(number)
                .map(|_| format!(" on entry {number}"))?,
            None => String::new(),
        };
        self.annotations.add_note(note.clone());
        Ok(format!("a note{on_entry}, “{}”", note.text))
    }

    pub(in crate::games) fn remove_note(&mut self, number: usize) -> Result<String> {
        let (sheet, notes) = (self.number, self.annotations.notes.len());
        if !(1..=notes).contains(&number) {
            let cause = format!(
                "Sheet {sheet} has {}, and no note {number}.",
                count(notes, "note")
            );
            return Err(Code::NotFound.refuse(
                cause,
                Remedy::offering("See their numbers", Listing::Sheet(Some(sheet))),
            ));
        }
        let note = self.annotations.notes.remove(number - 1);
        Ok(format!("note {number} removed, “{}”", note.text))
    }

    /// Has `name` play for `absent`. Naming a player as their own substitute means they are back.
    pub(in crate::games) fn substitute(&mut self, name: &Name, absent: &Name) -> Result<String> {
        let seat = self.seat_of(absent)?;
        let substitutes = &mut self.annotations.substitutes;
        let before = substitutes.clone();
        if name == absent {
            substitutes.retain(|other| other.seat != seat);
        } else if self.players.contains(name) {
            let cause = format!("{name} is playing already, and cannot hold two seats.");
            return Err(Code::BadName.refuse(cause, "Name someone else."));
        } else {
            substitutes.retain(|other| other.seat != seat && other.name != *name);
            let name = name.clone();
            substitutes.push(Substitute { name, seat });
        }
        if *substitutes == before {
            let cause = format!("That changes nothing on sheet {}.", self.number);
            return Err(Code::NothingToDo.refuse(
                cause,
                Remedy::offering("See who is playing", Listing::Sheet(None)),
            ));
        }
        Ok(if name == absent {
            format!("{name} is back")
        } else {
            format!(
                "{name} plays for {absent}, who still wins or loses this {}",
                self.kind()
            )
        })
    }
}
