//! Taking in a file's sheets and payments: all or nothing, and never twice.

mod matching;

use std::collections::BTreeMap;

use chrono::NaiveDate;
use uuid::Uuid;

use super::action::Action;
use super::fault::Db;
use super::{Person, Scorebook, Which};
use crate::games::Sheet;
use crate::money::{Amount, Payment, settle};
use crate::refusal::{Code, Result};
use crate::reports::{Balances, Winnings};
use crate::table::Name;
use crate::words::count;
use matching::Plan;

/// What a file holds.
#[derive(Debug, Default)]
pub struct Intake {
    pub people: Vec<Person>,
    pub sheets: Vec<Arrival>,
    pub payments: Vec<Payment>,
    pub current: Option<Uuid>,
    /// From a CSV, which holds only what counts of each rubber, and no payments.
    pub partial: bool,
}

#[derive(Debug)]
pub struct Arrival {
    pub sheet: Sheet,
    pub known_by: KnownBy,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum KnownBy {
    /// The file gave its id.
    Id,
    /// Its id was made from what the file says of it, its number in the evening too if it has one.
    Content { numbered: bool },
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Keep {
    Ours,
    Theirs,
}

#[derive(Debug, Clone, Copy, Default)]
pub struct Options {
    pub dry_run: bool,
    pub keep: Option<Keep>,
    /// Whether a CSV's rubbers have been paid for, if the user has said.
    pub settled: Option<bool>,
}

/// What came in, or would.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Imported {
    pub sheets: usize,
    /// Those of them that have no result.
    pub unfinished: usize,
    pub entries: usize,
    pub payments: usize,
    /// The first and last dates of the new sheets.
    pub dates: Option<(NaiveDate, NaiveDate)>,
    /// Sheets and payments that the scorebook had already.
    pub known: usize,
    /// Sheets and payments that the file continues or, with `--keep theirs`, replaces.
    pub updated: usize,
    /// Conflicts in which the scorebook's version stays.
    pub kept: usize,
    /// Each new player, with the others whose names are close.
    pub new_players: Vec<(Name, Vec<Name>)>,
    /// Whether it has yet to be said if the stakes were paid.
    pub stakes_unsaid: bool,
}

impl Scorebook {
    /// `progress` hears how many sheets have been stored, and of how many.
    pub fn import(
        &mut self,
        intake: Intake,
        source: &str,
        options: Options,
        progress: impl FnMut(usize, usize),
    ) -> Result<Imported> {
        if options.dry_run || !self.on_disk {
            // Tried first against the empty stand-in, so that a refused import leaves no file.
            let plan = self.snapshot(|| self.plan(&intake, options))?;
            if options.dry_run || plan.is_empty() {
                return Ok(plan.imported);
            }
            self.create()?;
        }
        self.act(|action| {
            let plan = self.plan(&intake, options)?;
            action.take_in(&plan, intake.current, progress)?;
            let Imported { sheets, payments, updated, .. } = plan.imported;
            let summary = format!(
                "imported {source}: {}, {}, {updated} updated",
                count(sheets, "sheet"),
                count(payments, "payment")
            );
            let summary = (!plan.is_empty()).then_some(summary);
            Ok((plan.imported, summary))
        })
    }

    fn plan<'a>(&self, intake: &'a Intake, options: Options) -> Result<Plan<'a>> {
        if options.settled.is_some() && !intake.partial {
            return Err(Code::BadFile.refuse(
                "An export carries its own payments.",
                "Leave out --settled and --owing, which are for a CSV.",
            ));
        }
        let mut plan = Plan::new(self, intake, options.keep)?;
        let staked = plan
            .new_sheets
            .iter()
            .map(|sheet| &**sheet)
            .chain(plan.updates.iter().map(|(_, new)| new))
            .any(|sheet| sheet.stake.is_some());
        plan.imported.stakes_unsaid = intake.partial && staked && options.settled.is_none();
        if plan.imported.stakes_unsaid && !options.dry_run {
            return Err(Code::Ambiguous.refuse(
                "The file has stakes, and does not say whether they were paid.",
                "Add --settled if they were, to record the payments too, or --owing if they are still owed.",
            ));
        }
        if options.settled == Some(true) {
            plan.new_payments = clearing(&plan)?;
        }
        plan.imported.payments = plan.new_payments.len();
        Ok(plan)
    }
}

/// The payments that would have left everybody square at the end of each evening.
fn clearing(plan: &Plan) -> Result<Vec<Payment>> {
    let mut evenings: BTreeMap<NaiveDate, Balances> = BTreeMap::new();
    for sheet in &plan.new_sheets {
        evenings.entry(sheet.date).or_default().add_sheet(sheet)?;
    }
    for (old, new) in &plan.updates {
        let evening = evenings.entry(new.date).or_default();
        evening.add_sheet(new)?;
        for Winnings { player, amount, .. } in Winnings::of(old)? {
            evening.add_winnings(&player, &Amount::new(-amount.minor, &amount.unit))?;
        }
    }
    let mut payments = Vec::new();
    for (date, balances) in evenings {
        let transfers = balances.outstanding().flat_map(|(unit, left)| settle::in_order(&left, unit));
        payments.extend(transfers.map(|transfer| Payment {
            number: 0,
            id: Uuid::new_v4(),
            date,
            transfer,
            void: false,
        }));
    }
    Ok(payments)
}

impl Action<'_> {
    fn take_in(&mut self, plan: &Plan, current: Option<Uuid>, mut progress: impl FnMut(usize, usize)) -> Db<()> {
        for (old, new) in &plan.updates {
            self.rewrite_sheet(old, new, false)?;
        }
        for (player, _) in &plan.imported.new_players {
            self.player_id(player)?;
        }
        for (alias, name) in &plan.new_aliases {
            let player = self.player_id(name)?;
            self.put_name(alias, player, true)?;
        }
        let latest = self.book.number_of(Which::Latest)?.unwrap_or(0);
        for (sheet, number) in plan.new_sheets.iter().zip(latest + 1..) {
            // Below any action's id, so that an import never takes the place of the sheet being played.
            self.add_sheet(sheet, number, if Some(sheet.id) == current { 0 } else { -1 })?;
            progress((number - latest) as usize, plan.new_sheets.len());
        }
        plan.changed_payments.iter().try_for_each(|payment| self.put_payment(payment))?;
        plan.new_payments.iter().try_for_each(|payment| self.add_payment(payment.clone()).map(drop))
    }
}
