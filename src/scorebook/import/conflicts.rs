//! The conflicts of an import, each of which is settled by its key or with all the rest.

use super::contents::{ImportOptions, Keep};
use crate::refusal::{Code, Conflict, Detail, Result};
use crate::remedy::{NextAction, Remedy};
use crate::table::fold;
use crate::words::{count, excerpt, some_of};

const SHOWN: usize = 10;

pub struct Conflicts<'a> {
    options: &'a ImportOptions,
    /// The keys of all the conflicts met so far.
    keys: Vec<String>,
    first_unsettled: Vec<Conflict>,
    unsettled: usize,
}

/// A conflict's key: the words of `text` joined by hyphens, so that a shell takes it as one word.
pub fn key(text: &str) -> String {
    let folded = fold(text);
    let words = folded.split(|c: char| !c.is_alphanumeric());
    let key = Vec::from_iter(words.filter(|word| !word.is_empty())).join("-");
    key.strip_prefix("sheet-").map_or(key.clone(), String::from)
}

impl<'a> Conflicts<'a> {
    pub fn new(options: &'a ImportOptions) -> Self {
        Self {
            options,
            keys: Vec::new(),
            first_unsettled: Vec::new(),
            unsettled: 0,
        }
    }

    /// The user's choice for the conflict with this key, or else for all conflicts.
    pub fn choice(&self, wanted: &str) -> Option<Keep> {
        self.choice_by_key(wanted).or(self.options.keep)
    }

    /// The user's choice for the conflict with this key, ignoring any choice for all conflicts.
    pub fn choice_by_key(&self, wanted: &str) -> Option<Keep> {
        let names_it = |keys: &[String]| keys.iter().any(|named| key(named) == wanted);
        if names_it(&self.options.ours) {
            Some(Keep::Ours)
        } else if names_it(&self.options.theirs) {
            Some(Keep::Theirs)
        } else if names_it(&self.options.both) {
            Some(Keep::Both)
        } else {
            None
        }
    }

    /// Records a conflict, and returns whose version stays. `None` if the user has yet to choose.
    pub fn record(&mut self, conflict: Conflict) -> Option<Keep> {
        self.keys.push(conflict.key.clone());
        let choice = self
            .choice(&conflict.key)
            .filter(|keep| *keep != Keep::Both);
        if choice.is_none() {
            self.unsettled += 1;
            if self.unsettled <= SHOWN {
                self.first_unsettled.push(conflict);
            }
        }
        choice
    }

    /// Refuses if a conflict is unsettled, or a key is settled both ways. A mistyped key is refused
    /// too, where it would leave its conflict to be settled with the rest.
    pub fn check_settled(&self, is_spreadsheet: bool) -> Result<()> {
        let ImportOptions {
            ours,
            theirs,
            both,
            keep,
            ..
        } = self.options;
        let lists = [ours, theirs, both];
        let is_in_two = |named: &&String| {
            let has_it = |list: &&&Vec<String>| list.iter().any(|other| key(other) == key(named));
            lists.iter().filter(has_it).count() > 1
        };
        if let Some(twice) = ours.iter().chain(theirs).find(is_in_two) {
            let cause = format!("`{}` is settled both ways.", excerpt(twice));
            return Err(Code::Ambiguous.refuse(cause, "Choose one."));
        }
        let stray = ours
            .iter()
            .chain(theirs)
            .find(|named| !self.keys.contains(&key(named)));
        if let (Some(stray), Some(_), false) = (stray, keep, self.keys.is_empty()) {
            return Err(Code::NotFound.refuse(
                format!("There is no conflict `{}`.", excerpt(stray)),
                format!(
                    "Nothing was imported. The conflicts are {}.",
                    some_of(&self.keys, 20)
                ),
            ));
        }
        let Some(first) = self.first_unsettled.first() else {
            return Ok(());
        };
        let cause = format!(
            "The file and the scorebook have {}.",
            count(self.unsettled, "conflict")
        );
        let later = if is_spreadsheet {
            ""
        } else {
            " The other copy takes the answer when it merges this one."
        };
        let mut remedy = Remedy::new(format!("Nothing was imported.{later}"))
            .offer("Settle them all", NextAction::Supply("keep", "ours".into()))
            .offer("or", NextAction::Supply("keep", "theirs".into()));
        if is_spreadsheet {
            remedy = remedy.offer(
                "If the rows are other games altogether, say so",
                NextAction::Supply("keep", "both".into()),
            );
        }
        for whose in ["ours", "theirs"] {
            let purpose = "To settle only the first, as it is here or as it is in the file";
            remedy = remedy.offer(purpose, NextAction::retry(whose, &first.key));
        }
        Err(Code::Conflict
            .refuse(cause, remedy)
            .with(Detail::Conflicts {
                first: self.first_unsettled.clone(),
                more: self.unsettled - self.first_unsettled.len(),
            }))
    }
}
