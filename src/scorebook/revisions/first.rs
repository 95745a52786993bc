//! The first revisions of what was written before there were any. Each is a digest of the thing, so
//! that two copies which were migrated apart, and an old export of either, have the same.

use uuid::Uuid;

use super::stamps::{Revisions, Stamp, Thing};
use crate::games::Sheet;
use crate::money::{LedgerEntry, Stake, Transfer};
use crate::reports::NamedSeason;
use crate::table::Name;
use crate::words::joined;

impl Revisions {
    /// Sheets are given in their order, and before any ledger entry.
    pub fn begin_sheet(&mut self, sheet: &Sheet) -> serde_json::Result<()> {
        let entries = (0..sheet.game.entry_count()).map(|index| sheet.game.entry_json(index));
        let stake = sheet.stake.as_ref().map(Stake::amount);
        let content = serde_json::to_string(&(
            (sheet.date, sheet.status, sheet.dealer),
            stake.map(|stake| (stake.minor, stake.unit.name())),
            Vec::from_iter(sheet.everyone().map(Name::key)),
            (sheet.game.rules(), sheet.game.schedule_json()?),
            entries.collect::<Result<Vec<_>, _>>()?,
            &sheet.annotations,
        ))?;
        self.begin_group(sheet.id);
        self.begin(Thing::Sheet(sheet.id), &content);
        Ok(())
    }

    pub fn begin_ledger_entry(&mut self, ledger_entry: &LedgerEntry) {
        let Transfer { from, to, amount } = &ledger_entry.transfer;
        let content = format!(
            "{}\n{}\n{}\n{} {}\n{}\n{}",
            ledger_entry.date,
            from.key(),
            to.key(),
            amount.minor,
            amount.unit.name(),
            ledger_entry.void,
            joined(&ledger_entry.note, "")
        );
        self.begin_group(ledger_entry.id);
        self.begin(Thing::LedgerEntry(ledger_entry.id), &content);
    }

    pub fn begin_purse(&mut self, members: &[Name]) {
        let content = joined(members.iter().map(Name::key), "\n");
        for member in members {
            self.begin(Thing::Purse(member.key().into()), &content);
        }
    }

    pub fn begin_season(&mut self, season: &NamedSeason) -> serde_json::Result<()> {
        self.begin(Thing::Season(season.key()), &serde_json::to_string(season)?);
        Ok(())
    }

    /// A group is known by the first thing in it.
    fn begin_group(&mut self, first: Uuid) {
        if !self.0.contains_key(&Thing::Group) {
            self.begin(Thing::Group, &first.to_string());
        }
    }

    fn begin(&mut self, thing: Thing, content: &str) {
        let digest = Uuid::new_v5(&Uuid::nil(), content.as_bytes());
        self.add(thing, Stamp::of(digest).adding());
    }
}
