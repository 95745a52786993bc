//! Balances, and recording, listing and striking out payments and debts.

use chrono::NaiveDate;

use crate::app::{App, Consent, Error, Result};
use crate::games::Fingerprint;
use crate::money::{Amount, Ledger, LedgerEntry, LedgerEntryKind, Transfer};
use crate::refusal;
use crate::refusal::Code;
use crate::reports::{Account, Balances, Filter, Statement};
use crate::scorebook::{Lock, Scorebook, SheetOrder};
use crate::table::{Name, Text};

/// A payment or a debt, as somebody has given it.
#[derive(Debug, Clone)]
pub struct Sum {
    /// `from` and `to` are names as they were typed.
    pub from: String,
    pub to: String,
    pub amount: Amount,
    /// By default, tonight.
    pub date: Option<NaiveDate>,
    pub note: Option<Text>,
}

#[derive(Debug, Clone)]
pub struct Pay {
    pub sum: Sum,
    /// The fingerprint of the balances that the sender saw. `None` if the sender has not looked.
    pub last_seen: Option<Fingerprint>,
    /// Consent to a payment that is more than the payer owes, or is dated in the future.
    pub consent: bool,
}

pub struct Recorded {
    pub ledger_entry: LedgerEntry,
    /// The balances after the ledger entry.
    pub balances: Balances,
    /// The players who were not on the books until now.
    pub new_players: Vec<Name>,
}

impl Sum {
    fn ledger_entry(
        &self,
        kind: LedgerEntryKind,
        from: Name,
        to: Name,
        tonight: NaiveDate,
    ) -> Result<LedgerEntry> {
        if from == to {
            let cause = format!("{from} is both payer and payee.");
            return Err(Code::BadName.refuse(cause, "Name two players.").into());
        }
        let transfer = Transfer {
            from,
            to,
            amount: self.amount.clone(),
        };
        Ok(LedgerEntry {
            note: self.note.clone(),
            ..LedgerEntry::new(kind, self.date.unwrap_or(tonight), transfer)
        })
    }
}

impl App {
    pub fn pay(&mut self, request: &Pay) -> Result<Recorded> {
        let (tonight, today, sum) = (self.tonight(), self.clock.now().date(), &request.sum);
        let book = self.book()?;
        let lock = book.lock()?;
        let roster = book.roster()?;
        let ledger_entry = sum.ledger_entry(
            LedgerEntryKind::Payment,
            roster.player(&sum.from)?,
            roster.player(&sum.to)?,
            tonight,
        )?;
        let balances = book.balances(&Filter::default())?;
        balances.check_seen(request.last_seen)?;

        let Transfer { from, amount, .. } = &ledger_entry.transfer;
        let left = balances
            .left(from, &amount.unit)
            .min(balances.left_in_purse(from, &amount.unit));
        let owed = (-left).max(0);
        let more_than = (amount.minor > owed).then_some(owed);
        // After midnight, today is a day on from the evening.
        let future = (ledger_entry.date > today).then_some(ledger_entry.date);
        if (more_than.is_some() || future.is_some()) && !request.consent {
            return Err(Error::NeedsConsent(Consent::Payment {
                transfer: ledger_entry.transfer,
                more_than,
                future,
            }));
        }
        record(lock, ledger_entry, balances, Vec::new())
    }

    /// Records a debt. Its players may be new, since a balance can come from an older book before
    /// any sheet does.
    pub fn owe(&mut self, sum: &Sum) -> Result<Recorded> {
        let tonight = self.tonight();
        let roster = self.book()?.roster()?;
        let player = |typed: &str| Name::new(typed).map(|name| roster.resolve(&name));
        let ledger_entry = sum.ledger_entry(
            LedgerEntryKind::Debt,
            player(&sum.from)?,
            player(&sum.to)?,
            tonight,
        )?;
        let mut new_players = vec![
            ledger_entry.transfer.from.clone(),
            ledger_entry.transfer.to.clone(),
        ];
        new_players.retain(|player| roster.get(player).is_none());
        new_players.iter().try_for_each(Name::check_visible)?;

        let book = self.created_book()?;
        let lock = book.lock()?;
        record(
            lock,
            ledger_entry,
            book.balances(&Filter::default())?,
            new_players,
        )
    }

    /// A ledger's entries in order, including void ones.
    pub fn ledger_entries(&mut self, ledger: Ledger) -> Result<Vec<LedgerEntry>> {
        Ok(self.book()?.ledger_entries(ledger)?)
    }

    /// `last_seen` is the balances' fingerprint. After an undo, a number can belong to another
    /// ledger entry.
    pub fn strike_out(
        &mut self,
        ledger: Ledger,
        number: u32,
        last_seen: Option<Fingerprint>,
    ) -> Result<LedgerEntry> {
        let book = self.book()?;
        let lock = book.lock()?;
        if last_seen.is_some() {
            book.balances(&Filter::default())?.check_seen(last_seen)?;
        }
        Ok(lock.strike_out(ledger, number)?)
    }

    /// Everybody's balances, with a statement for the player whom the filter names, if any.
    pub fn balances(&mut self, filter: &Filter) -> Result<(Balances, Option<Statement>)> {
        let book = self.book()?;
        Ok(book.snapshot(|| {
            let statement = filter
                .player
                .as_ref()
                .map(|player| statement(book, player, filter));
            Ok((book.balances(filter)?, statement.transpose()?))
        })?)
    }
}

fn record(
    lock: Lock,
    ledger_entry: LedgerEntry,
    mut balances: Balances,
    new_players: Vec<Name>,
) -> Result<Recorded> {
    balances.add_ledger_entry(&ledger_entry)?;
    Ok(Recorded {
        ledger_entry: lock.record(vec![ledger_entry])?.swap_remove(0),
        balances,
        new_players,
    })
}

impl Balances {
    /// A fingerprint of all that a payment depends on.
    pub fn fingerprint(&self) -> Fingerprint {
        let mut facts = String::new();
        for (unit, accounts) in &self.units {
            for (player, account) in accounts.by_name() {
                let Account {
                    won,
                    debts,
                    paid,
                    received,
                    ..
                } = account;
                let keeper = self.purses.keeper(player);
                facts += &format!(
                    "{player} {won} {debts} {paid} {received} {} {keeper}\n",
                    unit.name()
                );
            }
        }
        Fingerprint::of(&facts)
    }

    pub(in crate::app) fn check_seen(&self, last_seen: Option<Fingerprint>) -> Result<()> {
        match last_seen {
            Some(fingerprint) if fingerprint != self.fingerprint() => Err(Error::Stale(None)),
            _ => Ok(()),
        }
    }
}

fn statement(book: &Scorebook, player: &Name, filter: &Filter) -> refusal::Result<Statement> {
    let mut statement = Statement::new(player.clone());
    book.each_sheet(filter, SheetOrder::Oldest, |sheet| {
        statement.add_sheet(&sheet)
    })?;
    for ledger in [Ledger::Debts, Ledger::Payments] {
        let ledger_entries = book.ledger_entries(ledger)?;
        ledger_entries
            .iter()
            .filter(|ledger_entry| filter.covers(ledger_entry.date))
            .for_each(|ledger_entry| statement.add_ledger_entry(ledger_entry));
    }
    statement.items.sort_by_key(|item| item.date);
    Ok(statement)
}
