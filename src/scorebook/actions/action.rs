//! One action: one transaction, one line of the log, one undo.

use std::collections::BTreeMap;

use foldhash::HashMap;
use rusqlite::{Connection, Transaction, TransactionBehavior, params};

use super::discarding::UndoneActions;
use crate::games::{Fingerprint, Rules};
use crate::refusal::Result;
use crate::scorebook::error::Db;
use crate::scorebook::revisions::{Stamp, Thing};
use crate::scorebook::{Importance, Scorebook, Verb};
use crate::table::Name;

pub struct Action<'a> {
    pub book: &'a Scorebook,
    pub db: &'a Connection,
    pub id: i64,
    /// The lowest and highest numbers of the sheets touched.
    sheets: Option<(u32, u32)>,
    pub player_ids: HashMap<Name, i64>,
    pub rules_as_json: HashMap<Rules, String>,
    /// Whether new players may have names that are now refused, as those of an export may.
    pub takes_any_name: bool,
    /// Whether the action merges another copy's work, which comes with revisions of its own.
    pub is_merge: bool,
    /// The earlier action that this one takes back.
    pub takes_back: Option<i64>,
    pub claim: Option<Fingerprint>,
    importance: Importance,
    /// Each thing that has been changed, with whether it has only been added to.
    revised: BTreeMap<Thing, bool>,
}

impl Action<'_> {
    pub fn counts_as(&mut self, importance: Importance) {
        self.importance = self.importance.max(importance);
    }

    pub fn revise(&mut self, thing: Thing, only_adds: bool) {
        if !self.is_merge {
            *self.revised.entry(thing).or_insert(true) &= only_adds;
        }
    }

    /// Stores the action's revisions, its row in `action` and its line in the log.
    fn finish(&self, summary: &str) -> Db<()> {
        let (book, stamp) = (self.book, Stamp::random());
        for (thing, only_adds) in &self.revised {
            book.add_revision(thing, if *only_adds { stamp.adding() } else { stamp })?;
        }
        book.ensure_group_revision()?;
        let (first, last) = self.sheets.unzip();
        let evening = book.clock.tonight().to_string();
        self.db.execute(
            "INSERT INTO action VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?)",
            params![
                self.id,
                summary,
                first,
                last,
                evening,
                book.request_key(),
                self.is_merge,
                self.takes_back,
                self.claim.map(|claim| claim.to_string())
            ],
        )?;
        book.note(Verb::Did, summary, None)
    }

    pub fn touch(&mut self, sheet: u32) {
        self.sheets = Some(self.sheets.map_or((sheet, sheet), |(first, last)| {
            (first.min(sheet), last.max(sheet))
        }));
    }
}

/// The write lock. While it is held, what is read from the scorebook is what an action will change.
/// Dropping it changes nothing.
pub struct Lock<'a> {
    pub(in crate::scorebook) book: &'a Scorebook,
    transaction: Transaction<'a>,
}

impl Lock<'_> {
    /// Does `work` as one action. `work` returns a value and a summary for the log; with no
    /// summary, nothing is kept.
    pub(in crate::scorebook) fn act<T>(
        self,
        work: impl FnOnce(&mut Action) -> Db<(T, Option<String>)>,
    ) -> Result<T> {
        let book = self.book;
        self.commit_if(|| {
            let head = book.head()?;
            if let Some(undone) = UndoneActions::after(book, head)? {
                if let Some(observer) = &book.observer
                    && undone.is_worth_keeping()?
                {
                    observer.discarding_undone()?;
                }
                undone.discard()?;
            }
            let mut action = Action {
                book,
                db: &book.db,
                id: head + 1,
                sheets: None,
                player_ids: HashMap::default(),
                rules_as_json: HashMap::default(),
                takes_any_name: false,
                is_merge: false,
                takes_back: None,
                claim: None,
                importance: Importance::Usual,
                revised: BTreeMap::new(),
            };
            book.db.execute("UPDATE head SET action = ?", [action.id])?;
            let (value, summary) = work(&mut action)?;
            if let Some(summary) = &summary {
                action.finish(summary)?;
            }
            Ok((value, summary.map(|_| action.importance)))
        })
    }

    /// Runs `work`, and commits only if it returns an `Importance`.
    pub(in crate::scorebook) fn commit_if<T>(
        self,
        work: impl FnOnce() -> Db<(T, Option<Importance>)>,
    ) -> Result<T> {
        let Self { book, transaction } = self;
        let done = work().and_then(|(value, importance)| {
            if importance.is_some() {
                transaction.commit()?;
            }
            Ok((value, importance))
        });
        match (&book.observer, &done) {
            (Some(observer), Ok((_, Some(importance)))) => observer.committed(book, *importance),
            (Some(observer), _) => observer.rolled_back(),
            (None, _) => {}
        }
        done.map(|(value, _)| value)
            .map_err(|fault| fault.at(&book.label))
    }
}

impl Scorebook {
    pub fn lock(&self) -> Result<Lock<'_>> {
        // A deferred transaction that reads and then writes fails at once under a lock, whatever
        // the timeout.
        let transaction = Transaction::new_unchecked(&self.db, TransactionBehavior::Immediate)
            .map_err(|error| self.label.refusal(error))?;
        Ok(Lock {
            book: self,
            transaction,
        })
    }

    pub(in crate::scorebook) fn head(&self) -> Db<i64> {
        Ok(self
            .db
            .query_row("SELECT action FROM head", [], |row| row.get(0))?)
    }
}
