//! Payments and debts, and the balances that they and the sheets leave.

use chrono::NaiveDate;
use rusqlite::{Row, params};

use super::actions::action::Action;
use super::error::{Db, Fault};
use super::people::players::Names;
use super::revisions::Thing;
use super::schema::format::NEVER;
use super::{Importance, Lock, Order, Scorebook};
use crate::money::{Amount, Chit, ChitKind, Ledger, Transfer, Unit};
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, Remedy, Task};
use crate::reports::{Balances, Circles, Filter};
use crate::table::Text;
use crate::words::{capitalised, count};

impl Scorebook {
    /// Visits a ledger's chits in order, void ones too.
    pub fn each_chit(
        &self,
        ledger: Ledger,
        mut visit: impl FnMut(Chit) -> Result<()>,
    ) -> Result<()> {
        self.read(|| {
            let mut names = Names::new(&self.db);
            let mut query = self.db.prepare_cached(&format!(
                "SELECT number, id, date, payer, payee, amount, unit, void, note, within_purse
                FROM live_{ledger} ORDER BY number"
            ))?;
            let mut rows = query.query([])?;
            while let Some(row) = rows.next()? {
                visit(chit(ledger, row, &mut names)?)?;
            }
            Ok(())
        })
    }

    pub fn chits(&self, ledger: Ledger) -> Result<Vec<Chit>> {
        let mut chits = Vec::new();
        self.each_chit(ledger, |chit| {
            chits.push(chit);
            Ok(())
        })?;
        Ok(chits)
    }

    /// Everybody's, within the filter's dates, with whatever was left before them.
    pub fn balances(&self, filter: &Filter) -> Result<Balances> {
        let (mut earlier, mut balances) = (Balances::default(), Balances::default());
        let up_to_the_end = Filter {
            until: filter.until,
            ..Filter::default()
        };
        let mut is_past = filter.is_over(self.clock.tonight());
        self.snapshot(|| {
            self.each_sheet(&up_to_the_end, Order::Numbered, |sheet| {
                if filter.covers(sheet.date) {
                    balances.add_sheet(&sheet)
                } else {
                    earlier.add_sheet(&sheet)
                }
            })?;
            for ledger in Ledger::BOTH {
                self.each_chit(ledger, |chit| {
                    if filter.covers(chit.date) {
                        balances.add_chit(&chit)
                    } else if up_to_the_end.covers(chit.date) {
                        earlier.add_chit(&chit)
                    } else {
                        is_past |= !chit.void;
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

fn chit(ledger: Ledger, row: &Row, names: &mut Names) -> Db<Chit> {
    let text = |column: usize| -> Db<&str> { Ok(row.get_ref(column)?.as_str()?) };
    let amount = Amount {
        minor: row.get(5)?,
        unit: Unit::named(text(6)?).map_err(Fault::damage)?,
    };
    let note = row.get_ref(8)?.as_str_or_null()?.map(Text::new);
    Ok(Chit {
        kind: ChitKind::of(ledger, row.get(9)?),
        number: row.get(0)?,
        id: text(1)?.parse().map_err(Fault::damage)?,
        date: text(2)?.parse().map_err(Fault::damage)?,
        transfer: Transfer {
            from: names.of(row.get(3)?)?,
            to: names.of(row.get(4)?)?,
            amount,
        },
        note: note.transpose().map_err(Fault::damage)?,
        void: row.get(7)?,
    })
}

impl Lock<'_> {
    pub fn strike_out(self, ledger: Ledger, number: u32) -> Result<Chit> {
        self.act(|action| {
            let found = action
                .book
                .chits(ledger)?
                .into_iter()
                .find(|chit| chit.number == number);
            let mut chit = found.ok_or_else(|| {
                Code::NotFound.refuse(
                    format!("There is no {ledger} {number}."),
                    Remedy::offering("See them all", Listing::Payments),
                )
            })?;
            if chit.void {
                let cause = format!("{} is void already.", capitalised(&chit.label()));
                let remedy = match ledger {
                    Ledger::Payments => {
                        Remedy::offering("To have it back, record it again", Task::Pay)
                    }
                    Ledger::Debts => {
                        Remedy::offering("To have it back, record it again", Task::Owe)
                    }
                };
                return Err(Code::NothingToDo.refuse(cause, remedy).into());
            }
            chit.void = true;
            action.put_chit(&chit)?;
            let Transfer { from, to, amount } = &chit.transfer;
            let summary = format!("struck out {}, {from} to {to} {amount}", chit.label());
            Ok((chit, Some(summary)))
        })
    }

    /// Gives them their numbers, and stores them in one action.
    pub fn record(self, chits: Vec<Chit>) -> Result<Vec<Chit>> {
        let real = chits
            .iter()
            .filter(|chit| chit.kind != ChitKind::WithinPurse);
        let summary = match Vec::from_iter(real)[..] {
            [] if chits.is_empty() => None,
            [] => Some("evened out the shared purses".into()),
            [only] => Some(only.told()),
            ref many => Some(format!("settled up in {}", count(many.len(), "payment"))),
        };
        self.act(|action| {
            let stored = chits.into_iter().map(|chit| action.add_chit(chit));
            Ok((stored.collect::<Db<_>>()?, summary))
        })
    }
}

impl Action<'_> {
    /// Gives a chit the next number in its ledger, and stores it.
    pub fn add_chit(&mut self, mut chit: Chit) -> Db<Chit> {
        let sql = format!(
            "SELECT coalesce(max(number), 0) + 1 FROM {}",
            chit.kind.ledger()
        );
        chit.number = self
            .db
            .prepare_cached(&sql)?
            .query_row([], |row| row.get(0))?;
        self.put_chit(&chit)?;
        Ok(chit)
    }

    pub fn remove_chit(&mut self, chit: &Chit) -> Db<()> {
        self.end_chit(chit)?;
        self.forget_if_unused(&chit.transfer.from)?;
        self.forget_if_unused(&chit.transfer.to)
    }

    fn end_chit(&self, chit: &Chit) -> Db<()> {
        let table = chit.kind.ledger();
        let sql = format!("UPDATE {table} SET died = ? WHERE number = ? AND died = ?");
        self.db
            .prepare_cached(&sql)?
            .execute(params![self.id, chit.number, NEVER])?;
        Ok(())
    }

    pub fn put_chit(&mut self, chit: &Chit) -> Db<()> {
        self.counts_as(Importance::Bookkeeping);
        self.revise(Thing::Chit(chit.id), false);
        let (table, Transfer { from, to, amount }) = (chit.kind.ledger(), &chit.transfer);
        let (payer, payee) = (self.player_id(from)?, self.player_id(to)?);
        self.end_chit(chit)?;
        let sql =
            format!("INSERT OR REPLACE INTO {table} VALUES (?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?, ?)");
        self.db.prepare_cached(&sql)?.execute(params![
            chit.number,
            self.id,
            NEVER,
            chit.id.to_string(),
            chit.date.to_string(),
            payer,
            payee,
            amount.minor,
            amount.unit.name(),
            chit.void,
            chit.note.as_ref().map(Text::as_str),
            chit.kind == ChitKind::WithinPurse,
        ])?;
        Ok(())
    }
}
