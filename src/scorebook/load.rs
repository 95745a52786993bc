//! Reading sheets: one by its number, or a stream of them in little memory.

use std::ops::ControlFlow;

use chrono::NaiveDate;
use foldhash::HashMap;
use rusqlite::types::Value;
use rusqlite::{CachedStatement, Connection, OptionalExtension, Row, Rows, params_from_iter};

use super::Scorebook;
use super::fault::{Db, Fault};
use super::format::NEVER;
use super::players::Names;
use crate::games::{Game, Kind, Margin, ParsedEntries, Rules, Sheet, Status};
use crate::money::{Amount, Stake, Unit};
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::reports::Filter;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Which {
    /// The open sheet that was last started or resumed.
    Current,
    /// The sheet with the highest number.
    Latest,
    /// The current one, else the latest.
    Shown,
    Number(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Order {
    Oldest,
    Newest,
    Numbered,
}

const LONGEST_RUN: usize = 32;

const HEADINGS: &str =
    "SELECT h.sheet, s.id, s.game, h.date, h.status, h.dealer, h.stake, h.unit, h.rules, h.schedule,
    h.margin
    FROM live_heading h CROSS JOIN sheet s ON s.number = h.sheet";

impl Scorebook {
    pub fn find(&self, which: Which) -> Result<Option<Sheet>> {
        self.read(|| {
            let Some(number) = self.number_of(which)? else {
                return Ok(None);
            };
            let mut query = self
                .db
                .prepare_cached(&format!("{HEADINGS} WHERE h.sheet = ?"))?;
            let mut found = None;
            Loader::new(&self.db)?.stream(query.query([number])?, |sheet| {
                found = Some(sheet);
                Ok(ControlFlow::Break(()))
            })?;
            Ok(found)
        })
    }

    /// Like `find`, but refuses if there is no such sheet.
    pub fn sheet(&self, which: Which) -> Result<Sheet> {
        self.find(which)?.ok_or_else(|| match which {
            Which::Current => {
                Code::NoOpenSheet.refuse("No sheet is open.", Remedy::OpenOrResumeSheet)
            }
            Which::Latest | Which::Shown => {
                Code::NotFound.refuse("The scorebook is empty.", Remedy::ScoreOrImport)
            }
            Which::Number(number) => {
                Code::NotFound.refuse(format!("There is no sheet {number}."), Remedy::ListSheets)
            }
        })
    }

    /// Whether no sheet follows this one.
    pub fn is_latest(&self, number: u32) -> Result<bool> {
        self.read(|| Ok(self.number_of(Which::Latest)? == Some(number)))
    }

    pub(super) fn number_of(&self, which: Which) -> Db<Option<u32>> {
        let sql = match which {
            Which::Number(number) => return Ok(Some(number)),
            Which::Shown => match self.number_of(Which::Current)? {
                Some(current) => return Ok(Some(current)),
                None => return self.number_of(Which::Latest),
            },
            Which::Current => {
                "SELECT sheet FROM live_heading WHERE status = 'open' ORDER BY taken_up DESC, \
                 sheet DESC LIMIT 1"
            }
            Which::Latest => "SELECT sheet FROM live_heading ORDER BY sheet DESC LIMIT 1",
        };
        Ok(self.db.query_row(sql, [], |row| row.get(0)).optional()?)
    }

    /// Visits every sheet that the filter selects.
    pub fn each_sheet(
        &self,
        filter: &Filter,
        order: Order,
        mut visit: impl FnMut(Sheet) -> Result<()>,
    ) -> Result<()> {
        self.scan(filter, order, |sheet| {
            visit(sheet).map(ControlFlow::Continue)
        })
    }

    /// The latest sheets that the filter selects, newest first.
    pub fn latest_sheets(&self, filter: &Filter, most: usize) -> Result<Vec<Sheet>> {
        let mut sheets = Vec::new();
        self.scan(filter, Order::Newest, |sheet| {
            sheets.push(sheet);
            Ok(if sheets.len() < most {
                ControlFlow::Continue(())
            } else {
                ControlFlow::Break(())
            })
        })?;
        Ok(sheets)
    }

    fn scan(
        &self,
        filter: &Filter,
        order: Order,
        visit: impl FnMut(Sheet) -> Result<ControlFlow<()>>,
    ) -> Result<()> {
        let sat = "EXISTS (SELECT 1 FROM live_seat x WHERE x.sheet = h.sheet AND NOT x.waiting
            AND x.player = (SELECT player FROM live_name WHERE key = ?))";
        let conditions = [
            ("h.date >= ?", filter.since.map(|date| date.to_string())),
            ("h.date <= ?", filter.until.map(|date| date.to_string())),
            ("s.game = ?", filter.game.map(|game| game.key().into())),
            (
                sat,
                filter.player.as_ref().map(|player| player.key().into()),
            ),
        ];
        let (conditions, values): (String, Vec<Value>) = conditions
            .into_iter()
            .filter_map(|(condition, value)| {
                Some((format!(" AND {condition}"), Value::Text(value?)))
            })
            .unzip();
        let order = match order {
            Order::Oldest => "h.date, h.sheet",
            Order::Newest => "h.date DESC, h.sheet DESC",
            Order::Numbered => "h.sheet",
        };
        self.read(|| {
            let mut query = self.db.prepare(&format!(
                "{HEADINGS} WHERE true{conditions} ORDER BY {order}"
            ))?;
            Loader::new(&self.db)?.stream(query.query(params_from_iter(values))?, visit)
        })
    }
}

/// Builds sheets from their headings. Sheets with consecutive numbers get their seats and entries
/// from one scan, and what many sheets share is parsed once.
struct Loader<'a> {
    seats: CachedStatement<'a>,
    entries: CachedStatement<'a>,
    names: Names<'a>,
    /// By game too, since two games' rules can be the same text.
    rules: HashMap<Kind, HashMap<Box<str>, Rules>>,
    units: HashMap<Box<str>, Unit>,
    dates: HashMap<Box<str>, NaiveDate>,
    parsed: ParsedEntries,
}

impl<'a> Loader<'a> {
    fn new(db: &'a Connection) -> Db<Self> {
        // With nothing undone, one column tells whether a row stands, which is much the quicker.
        let sql = "SELECT 1 FROM action WHERE id > (SELECT action FROM head)";
        let (prefix, stands) = match db.prepare_cached(sql)?.exists([])? {
            true => ("live_", String::new()),
            false => ("", format!("AND died = {NEVER}")),
        };
        let of_run = |columns: &str, table: &str| {
            format!(
                "SELECT sheet, {columns} FROM {prefix}{table}
                WHERE sheet BETWEEN ?1 AND ?2 {stands} ORDER BY sheet, number"
            )
        };
        Ok(Self {
            seats: db.prepare_cached(&of_run("player, waiting", "seat"))?,
            entries: db.prepare_cached(&of_run("value", "entry"))?,
            names: Names::new(db),
            rules: HashMap::default(),
            units: HashMap::default(),
            dates: HashMap::default(),
            parsed: ParsedEntries::default(),
        })
    }

    fn stream(
        mut self,
        mut headings: Rows,
        mut visit: impl FnMut(Sheet) -> Result<ControlFlow<()>>,
    ) -> Db<()> {
        let mut run: Vec<Sheet> = Vec::with_capacity(LONGEST_RUN);
        while let Some(row) = headings.next()? {
            let number = row.get(0)?;
            let next = self
                .heading(number, row)
                .map_err(|fault| in_sheet(number, fault))?;
            if !goes_on(&run, number) && self.hand_over(&mut run, &mut visit)?.is_break() {
                return Ok(());
            }
            run.push(next);
        }
        self.hand_over(&mut run, &mut visit).map(drop)
    }

    /// Completes a run of sheets, and empties it into `visit`.
    fn hand_over(
        &mut self,
        run: &mut Vec<Sheet>,
        visit: &mut impl FnMut(Sheet) -> Result<ControlFlow<()>>,
    ) -> Db<ControlFlow<()>> {
        self.fill(run)?;
        for sheet in run.drain(..) {
            if visit(sheet)?.is_break() {
                return Ok(ControlFlow::Break(()));
            }
        }
        Ok(ControlFlow::Continue(()))
    }

    /// Adds the seats and entries to a run of sheets, whose numbers rise or fall by one.
    fn fill(&mut self, run: &mut [Sheet]) -> Db<()> {
        let mut run: Vec<&mut Sheet> = run.iter_mut().collect();
        run.sort_by_key(|sheet| sheet.number);
        let (Some(first), Some(last)) = (run.first(), run.last()) else {
            return Ok(());
        };
        let range = [first.number, last.number];
        let mut seats = self.seats.query(range)?;
        while let Some(seat) = seats.next()? {
            let sheet = &mut run[(seat.get::<_, u32>(0)? - range[0]) as usize];
            let list = if seat.get(2)? {
                &mut sheet.waiting
            } else {
                &mut sheet.players
            };
            list.push(self.names.of(seat.get(1)?)?);
        }
        let mut entries = self.entries.query(range)?;
        while let Some(entry) = entries.next()? {
            let sheet = &mut run[(entry.get::<_, u32>(0)? - range[0]) as usize];
            sheet
                .game
                .push_json(entry.get_ref(1)?.as_str()?, &mut self.parsed)
                .map_err(|error| in_sheet(sheet.number, error.into()))?;
        }
        for sheet in run {
            sheet
                .check()
                .map_err(|refusal| in_sheet(sheet.number, refusal.into()))?;
        }
        Ok(())
    }

    fn heading(&mut self, number: u32, row: &Row) -> Db<Sheet> {
        let text = |column: usize| -> Db<&str> { Ok(row.get_ref(column)?.as_str()?) };
        let kind = Kind::parse(text(2)?)?;
        let rules = remembered(self.rules.entry(kind).or_default(), text(8)?, |json| {
            Ok(Rules::from_json(kind, json)?)
        })?;
        let stake = match row.get(6)? {
            Some(minor) => Some(Stake::new(Amount {
                minor,
                unit: remembered(&mut self.units, text(7)?, |name| Ok(Unit::named(name)?))?,
            })?),
            None => None,
        };
        Ok(Sheet {
            number,
            id: text(1)?.parse().map_err(Fault::damage)?,
            date: remembered(&mut self.dates, text(3)?, |date| {
                date.parse().map_err(Fault::damage)
            })?,
            status: Status::from_key(text(4)?).ok_or_else(|| Fault::damage("unknown status"))?,
            stake,
            players: Vec::with_capacity(4),
            waiting: Vec::new(),
            dealer: row.get::<_, u32>(5)? as usize,
            game: Game::stored(rules, row.get_ref(9)?.as_str_or_null()?)?,
            margin: match row.get_ref(10)?.as_str_or_null()? {
                Some(json) => serde_json::from_str(json)?,
                None => Margin::default(),
            },
        })
    }
}

/// Whether a sheet's number is the next in a run, which may rise or fall.
fn goes_on(run: &[Sheet], number: u32) -> bool {
    let (Some(first), Some(last)) = (run.first(), run.last()) else {
        return true;
    };
    run.len() < LONGEST_RUN
        && last.number.abs_diff(number) == 1
        && first.number.abs_diff(number) as usize == run.len()
}

/// Whatever is wrong with a stored sheet is damage.
fn in_sheet(number: u32, fault: Fault) -> Fault {
    match fault {
        Fault::Damage(what) => Fault::damage(format!("sheet {number}: {what}")),
        Fault::Refused(refusal) => Fault::damage(format!("sheet {number}: {refusal}")),
        sql @ Fault::Sql(_) => sql,
    }
}

fn remembered<T: Clone>(
    known: &mut HashMap<Box<str>, T>,
    text: &str,
    parse: impl FnOnce(&str) -> Db<T>,
) -> Db<T> {
    if let Some(value) = known.get(text) {
        return Ok(value.clone());
    }
    let value = parse(text)?;
    known.insert(text.into(), value.clone());
    Ok(value)
}
