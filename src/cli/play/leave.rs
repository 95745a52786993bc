//! Leaving: the evening's result, and the offer to settle.

use super::Sitting;
use super::talk::{Asked, Stop};
use crate::games::{Change, Kind, Sheet, Status};
use crate::money::{Transfer, Unit};
use crate::refusal::Result;
use crate::reports::{Balances, Filter};
use crate::scorebook::Which;
use crate::table::Name;
use crate::view::{Page, money};
use crate::words::count;

impl Sitting<'_> {
    /// After Ctrl-C nothing more is asked.
    pub(super) fn leave(&mut self, may_ask: bool) -> Result<()> {
        self.context.book()?.watch()?;
        let may_ask = may_ask
            && self.talk.can_ask()
            && match self.offer_end() {
                Err(Stop::Refused(refusal)) => return Err(refusal),
                asked => asked != Err(Stop::Interrupted),
            };
        let sheets = self.evening()?;
        let mut evening = Balances::default();
        sheets.iter().try_for_each(|sheet| evening.add_sheet(sheet))?;
        self.blank_line()?;
        if !evening.units.is_empty() {
            let closed =
                sheets.iter().filter(|sheet| sheet.status.counts() && sheet.winnings().next().is_some()).count();
            self.say(
                &Page::new()
                    .heading(format!("The evening, over {}", count(closed, "sheet")))
                    .lines(money::won(&evening)),
            )?;
        }
        if let Some(open) = sheets.iter().rfind(|sheet| sheet.status == Status::Open) {
            self.say(&Page::new().line(format!(
                "Sheet {} is still open, and stored. Run `whist` to go on with it, or `whist end` to close it.",
                open.number
            )))?;
        }
        match self.offer_settlement(&evening, may_ask) {
            Err(Stop::Refused(refusal)) => Err(refusal),
            _ => Ok(()),
        }
    }

    /// Solo has no end of its own, so leaving is the usual way to finish it.
    fn offer_end(&mut self) -> Asked<()> {
        let Some(sitting) =
            self.sheet_now()?.filter(|sheet| sheet.kind() == Kind::Solo && sheet.status == Status::Open)
        else {
            return Ok(());
        };
        if sitting.game.entry_count() > 0
            && self.talk.yes_or_no("Is the Solo over, so that it counts tonight?", true)?
        {
            let ended = self.context.change(Which::Number(sitting.number), &Change::End, false)?.after;
            self.take(Some(ended));
        }
        Ok(())
    }

    /// The evening's sheets, and any of another date that were played in this sitting.
    fn evening(&mut self) -> Result<Vec<Sheet>> {
        let evening = Filter::evening(self.table.date(self.context.today())?);
        let book = self.context.book()?;
        let mut sheets = book.latest_sheets(&evening, usize::MAX)?;
        for number in &self.played {
            if sheets.iter().all(|sheet| sheet.number != *number) {
                sheets.extend(book.find(Which::Number(*number))?);
            }
        }
        sheets.sort_by_key(|sheet| sheet.number);
        Ok(sheets)
    }

    /// Only for stakes: a table that plays for points alone has nothing to hand over.
    fn offer_settlement(&mut self, evening: &Balances, ask: bool) -> Asked<()> {
        let staked = |unit: &Unit| *unit != Unit::points() && evening.units.contains_key(unit);
        if !evening.units.keys().any(staked) {
            return Ok(());
        }
        let present: Vec<Name> = evening.units.values().flat_map(|accounts| accounts.keys().cloned()).collect();
        let mut balances = self.context.book()?.balances(&Filter::default())?;
        balances.units.retain(|unit, _| staked(unit));
        let lines: Vec<Transfer> = balances.plan_among(&present);
        let as_tonight = balances
            .units
            .keys()
            .all(|unit| present.iter().all(|player| balances.left(player, unit) == evening.left(player, unit)));
        if lines.is_empty() {
            let square =
                balances.units.keys().all(|unit| present.iter().all(|player| balances.left(player, unit) == 0));
            return Ok(self.say(&Page::new().line(if square {
                "Everybody is square."
            } else {
                "`whist settle` shows who should pay whom."
            }))?);
        }
        let title = if as_tonight { "To settle" } else { "To settle, with what was owed or paid before" };
        self.blank_line()?;
        self.say(&Page::new().heading(title).grid(money::transfers(&lines)))?;
        if !ask || !self.talk.yes_or_no("Record these as paid?", false)? {
            return Ok(self.say(
                &Page::new().quiet("They stay owing. `whist settle --record` records them once they are paid."),
            )?);
        }
        self.context.book()?.pay(|_| Ok(lines))?;
        Ok(self.say(&Page::new().line("Recorded."))?)
    }
}
