//! Matching a file's payments, debts, purses and seasons with the scorebook's.

use foldhash::HashMap;
use uuid::Uuid;

use super::Intake;
use super::plan::Plan;
use crate::money::{Chit, Ledger, Transfer};
use crate::refusal::{Code, Result};
use crate::scorebook::Scorebook;
use crate::table::Name;
use crate::words::{all_of, joined};

impl Plan<'_> {
    pub fn match_chits(&mut self, book: &Scorebook, intake: &Intake) -> Result<()> {
        if intake.chits.is_empty() {
            return Ok(());
        }
        let mut ours: HashMap<Uuid, Chit> = HashMap::default();
        for ledger in Ledger::BOTH {
            ours.extend(book.chits(ledger)?.into_iter().map(|chit| (chit.id, chit)));
        }
        for chit in &intake.chits {
            let Transfer { from, to, amount } = &chit.transfer;
            let transfer = Transfer {
                from: self.roster.resolve(from),
                to: self.roster.resolve(to),
                amount: amount.clone(),
            };
            let ours = ours.get(&chit.id);
            let theirs = Chit {
                number: ours.map_or(0, |ours| ours.number),
                transfer,
                ..chit.clone()
            };
            let Some(ours) = ours else {
                self.new_chits.push(theirs);
                continue;
            };
            if ours.kind.ledger() != theirs.kind.ledger() {
                let cause = format!(
                    "The file has {} as a {}.",
                    ours.label(),
                    theirs.kind.ledger()
                );
                return Err(
                    Code::BadFile.refuse(cause, "Use a copy that has not been changed by hand.")
                );
            }
            let state = if chit.void { "struck out" } else { "standing" };
            let conflict = format!(
                "{}, {}: the file has {amount} from {from} to {to}, {state}",
                ours.label(),
                ours.date
            );
            if *ours == theirs {
                self.imported.known += 1;
            } else if self.takes_theirs(conflict) {
                self.imported.updated += 1;
                self.changed_chits.push(theirs);
            }
        }
        Ok(())
    }

    /// A purse is new if the scorebook has never had any of its members in one.
    pub fn match_purses(&mut self, book: &Scorebook, intake: &Intake) -> Result<()> {
        let ours = book.purses()?;
        let mut merged = ours.clone();
        let told = |members: &[Name]| match members {
            [alone] => format!("{alone} alone"),
            _ => all_of(members),
        };
        for members in &intake.purses {
            let theirs = Vec::from_iter(members.iter().map(|name| self.roster.resolve(name)));
            let overlaps = |purse: &&Vec<Name>| purse.iter().any(|member| theirs.contains(member));
            let rivals = Vec::from_iter(ours.all().iter().filter(overlaps));
            if rivals == [&theirs] {
                continue;
            }
            let here = joined(rivals.iter().map(|purse| told(purse)), "; ");
            if rivals.is_empty() {
                self.imported.purses += usize::from(theirs.len() > 1);
            } else if self.takes_theirs(format!(
                "a purse is {here} here, and {} in the file",
                told(&theirs)
            )) {
                self.imported.updated += 1;
            } else {
                continue;
            }
            merged.put(&theirs);
        }
        self.purses = (merged != ours).then_some(merged);
        Ok(())
    }

    pub fn match_seasons(&mut self, book: &Scorebook, intake: &Intake) -> Result<()> {
        let ours = book.seasons()?;
        for theirs in &intake.seasons {
            match ours.iter().find(|ours| ours.key() == theirs.key()) {
                None => self.imported.seasons += usize::from(!theirs.removed),
                Some(ours) if ours == theirs || (ours.removed && theirs.removed) => continue,
                Some(ours) => {
                    let conflict = format!(
                        "the season {} is {} here, and {} in the file",
                        ours.name,
                        ours.terms(),
                        theirs.terms()
                    );
                    if !self.takes_theirs(conflict) {
                        continue;
                    }
                    self.imported.updated += 1;
                }
            }
            self.seasons.push(theirs.clone());
        }
        Ok(())
    }
}
