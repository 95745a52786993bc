//! Payments and debts, and the balances that they and the sheets leave.

use chrono::NaiveDate;
use rusqlite::{Row, params};

use super::actions::action::Action;
use super::error::{Db, DbError};
use super::people::players::Names;
use super::revisions::Thing;
use super::schema::format::NEVER;
use super::{Importance, Lock, Scorebook, SheetOrder};
use crate::money::{Amount, Ledger, LedgerEntry, LedgerEntryKind, Transfer, Unit};
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::reports::{Balances, Circles, Filter};
use crate::table::Text;
use crate::words::{capitalised, count};

impl Scorebook {
    /// Visits a ledger's entries in order, void ones too.
    pub fn each_ledger_entry(
        &self,
        ledger: Ledger,
        mut visit: impl FnMut(LedgerEntry) -> Result<()>,
    ) -> Result<()> {
        self.read(|| {
            let mut names = Names::new(&self.db);
            let mut query = self.db.prepare_cached(&format!(
                "SELECT number, id, date, payer, payee, amount, unit, void, note, within_purse
                FROM live_{ledger} ORDER BY number"
            ))?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                visit(ledger_entry(ledger, row, &mut names)?)?;
            }
            Ok(())
        })
    }

    pub fn ledger_entries(&self, ledger: Ledger) -> Result<Vec<LedgerEntry>> {
        let mut ledger_entries = Vec::new();
        self.each_ledger_entry(ledger, |ledger_entry| {
            ledger_entries.push(ledger_entry);
            Ok(())
        })?;
        Ok(ledger_entries)
    }

    pub fn has_ledger_entry(&self, ledger_entry: &LedgerEntry) -> Result<bool> {
        let sql = format!(
            "SELECT 1 FROM live_{} WHERE id = ?",
            ledger_entry.kind.ledger()
        );
        self.read(|| {
            Ok(self
                .db
                .prepare_cached(&sql)?
                .exists([ledger_entry.id.to_string()])?)
        })
    }

    /// Everybody's balances within the filter's dates, with whatever was left before them.
    pub fn balances(&self, filter: &Filter) -> Result<Balances> {
        let (mut earlier, mut balances) = (Balances::default(), Balances::default());
        let up_to_the_end = Filter {
            until: filter.until,
            ..Filter::default()
        };
        let mut is_past = filter.is_over(self.clock.tonight());
        self.snapshot(|| {
            self.each_sheet(&up_to_the_end, SheetOrder::Numbered, |sheet| {
                if filter.covers(sheet.date) {
                    balances.add_sheet(&sheet)
                } else {
                    earlier.add_sheet(&sheet)
                }
            })?;
            for ledger in Ledger::BOTH {
                self.each_ledger_entry(ledger, |ledger_entry| {
                    if filter.covers(ledger_entry.date) {
                        balances.add_ledger_entry(&ledger_entry)
                    } else if up_to_the_end.covers(ledger_entry.date) {
                        earlier.add_ledger_entry(&ledger_entry)
                    } else {
                        is_past |= !ledger_entry.void;
                        Ok(())
                    }
                })?;
            }
            balances.purses = self.purses()?;
            Ok(())
        })?;
        balances.bring_forward(&earlier)?;
        balances.as_of = filter.until.filter(|_| is_past);
        Ok(balances)
    }

    /// What was left at the end of a day, or is left now, with who can be asked to pay whom.
    pub fn balances_to_settle(&self, until: Option<NaiveDate>) -> Result<Balances> {
        let sql = "SELECT f.player, s.player FROM live_heading h
                CROSS JOIN live_seat f ON f.sheet = h.sheet AND f.number = 0
                CROSS JOIN live_seat s ON s.sheet = h.sheet AND s.number > 0
                WHERE h.status != 'void'
            UNION SELECT payer, payee FROM live_payment WHERE NOT void
            UNION SELECT payer, payee FROM live_debt WHERE NOT void
            UNION SELECT keeper, player FROM live_purse";
        self.read(|| {
            let (mut query, mut names) = (self.db.prepare_cached(sql)?, Names::new(&self.db));
            let pairs = query.query_and_then([], |row| -> Db<_> {
                Ok((names.of(row.get(0)?)?, names.of(row.get(1)?)?))
            })?;
            Ok(Balances {
                circles: Circles::of(&pairs.collect::<Db<Vec<_>>>()?),
                ..self.balances(&Filter {
                    until,
                    ..Filter::default()
                })?
            })
        })
    }
}

fn ledger_entry(ledger: Ledger, row: &Row, names: &mut Names) -> Db<LedgerEntry> {
    let text = |column: usize| -> Db<&str> { Ok(row.get_ref(column)?.as_str()?) };
    let amount = Amount {
        minor: row.get(5)?,
        unit: Unit::named(text(6)?).map_err(DbError::damage)?,
    };
    let note = row.get_ref(8)?.as_str_or_null()?.map(Text::new);
    Ok(LedgerEntry {
        kind: LedgerEntryKind::of(ledger, row.get(9)?),
        number: row.get(0)?,
        id: text(1)?.parse().map_err(DbError::damage)?,
        date: text(2)?.parse().map_err(DbError::damage)?,
        transfer: Transfer {
            from: names.of(row.get(3)?)?,
            to: names.of(row.get(4)?)?,
            amount,
        },
        note: note.transpose().map_err(DbError::damage)?,
        void: row.get(7)?,
    })
}

impl Lock<'_> {
    pub fn strike_out(self, ledger: Ledger, number: u32) -> Result<LedgerEntry> {
        self.act(|action| {
            let found = action
                .book
                .ledger_entries(ledger)?
                .into_iter()
                .find(|ledger_entry| ledger_entry.number == number);
            let mut ledger_entry = found.ok_or_else(|| {
                Code::NotFound.refuse(
                    format!("There is no {ledger} {number}."),
                    Remedy::offering("See them all", Listing::Payments),
                )
            })?;
            if ledger_entry.void {
                let cause = format!("{} is void already.", capitalised(&ledger_entry.label()));
                let remedy = match ledger {
                    Ledger::Payments => {
                        Remedy::offering("To have it back, record it again", OfferedTask::Pay)
                    }
                    Ledger::Debts => {
                        Remedy::offering("To have it back, record it again", OfferedTask::Owe)
                    }
                };
                return Err(Code::NothingToDo.refuse(cause, remedy).into());
            }
            ledger_entry.void = true;
            action.put_ledger_entry(&ledger_entry)?;
            let Transfer { from, to, amount } = &ledger_entry.transfer;
            let summary = format!(
                "struck out {}, {from} to {to} {amount}",
                ledger_entry.label()
            );
            Ok((ledger_entry, Some(summary)))
        })
    }

    /// Numbers the ledger entries, and stores them in one action.
    pub fn record(self, ledger_entries: Vec<LedgerEntry>) -> Result<Vec<LedgerEntry>> {
        let real = ledger_entries
            .iter()
            .filter(|ledger_entry| ledger_entry.kind != LedgerEntryKind::WithinPurse);
        let summary = match Vec::from_iter(real)[..] {
            [] if ledger_entries.is_empty() => None,
            [] => Some("evened out the shared purses".into()),
            [only] => Some(only.told()),
            ref many => Some(format!("settled up in {}", count(many.len(), "payment"))),
        };
        self.act(|action| {
            let stored = ledger_entries
                .into_iter()
                .map(|ledger_entry| action.add_ledger_entry(ledger_entry));
            Ok((stored.collect::<Db<_>>()?, summary))
        })
    }
}

impl Action<'_> {
    /// Gives a ledger entry the next number in its ledger, and stores it.
    pub fn add_ledger_entry(&mut self, mut ledger_entry: LedgerEntry) -> Db<LedgerEntry> {
        let sql = format!(
            "SELECT coalesce(max(number), 0) + 1 FROM {}",
            ledger_entry.kind.ledger()
        );
        ledger_entry.number = self
            .db
            .prepare_cached(&sql)?
            .query_row([], |row| row.get(0))?;
        self.put_ledger_entry(&ledger_entry)?;
        Ok(ledger_entry)
    }

    pub fn remove_ledger_entry(&mut self, ledger_entry: &LedgerEntry) -> Db<()> {
        self.end_ledger_entry(ledger_entry)?;
        self.forget_if_unused(&ledger_entry.transfer.from)?;
        self.forget_if_unused(&ledger_entry.transfer.to)
    }

    fn end_ledger_entry(&self, ledger_entry: &LedgerEntry) -> Db<()> {
        let table = ledger_entry.kind.ledger();
        let sql = format!("UPDATE {table} SET died = ? WHERE number = ? AND died = ?");
        self.db
            .prepare_cached(&sql)?
            .execute(params![self.id, ledger_entry.number, NEVER])?;
        Ok(())
    }

    pub fn put_ledger_entry(&mut self, ledger_entry: &LedgerEntry) -> Db<()> {
        self.counts_as(Importance::Bookkeeping);
        self.revise(Thing::LedgerEntry(ledger_entry.id), false);
        let (table, Transfer { from, to, amount }) =
            (ledger_entry.kind.ledger(), &ledger_entry.transfer);
        let (payer, payee) = (self.player_id(from)?, self.player_id(to)?);
        self.end_ledger_entry(ledger_entry)?;
        let sql =
            format!("INSERT OR REPLACE INTO {table} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        self.db.prepare_cached(&sql)?.execute(params![
            ledger_entry.number,
            self.id,
            NEVER,
            ledger_entry.id.to_string(),
            ledger_entry.date.to_string(),
            payer,
            payee,
            amount.minor,
            amount.unit.name(),
            ledger_entry.void,
            ledger_entry.note.as_ref().map(Text::as_str),
            ledger_entry.kind == LedgerEntryKind::WithinPurse,
        ])?;
        Ok(())
    }
}
