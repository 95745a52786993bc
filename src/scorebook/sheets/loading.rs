//! Reading sheets: one by its number, or a stream of them in little memory.

use std::ops::ControlFlow;

use chrono::NaiveDate;
use foldhash::HashMap;
use rusqlite::types::Value;
use rusqlite::{OptionalExtension, Row, Rows, params_from_iter};

use super::rows::{Filler, RowReader, numbers};
use crate::games::{Annotations, Game, Kind, Rules, Sheet, Status};
use crate::money::{Amount, Stake, Unit};
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::reports::Filter;
use crate::scorebook::Scorebook;
use crate::scorebook::error::{Db, DbError};

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Which {
    /// The open sheet that was last started or resumed.
    Current,
    /// The sheet with the highest number.
    Latest,
    /// The current sheet, or else the latest.
    Shown,
    Number(u32),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum SheetOrder {
    Oldest,
    Newest,
    Numbered,
}

/// Batches double in size, so that a short scan reads little that it does not need.
const FIRST_BATCH: usize = 32;
const LARGEST_BATCH: usize = 256;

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
            self.stream(query.query([number])?, |sheet| {
                found = Some(sheet);
                Ok(ControlFlow::Break(()))
            })?;
            Ok(found)
        })
    }

    /// Like `find`, but refuses if there is no such sheet.
    pub fn sheet(&self, which: Which) -> Result<Sheet> {
        self.find(which)?.ok_or_else(|| match which {
            Which::Current => Code::NoOpenSheet.refuse(
                "No sheet is open.",
                Remedy::offering(
                    "Start one",
                    OfferedTask::Open {
                        names_players: true,
                    },
                )
                .offer("or take one up", OfferedTask::Resume(None)),
            ),
            Which::Latest | Which::Shown => Code::NotFound.refuse(
                "The scorebook is empty.",
                Remedy::offering("Score a rubber", OfferedTask::Play)
                    .offer("or bring in old scores", OfferedTask::Import(None)),
            ),
            Which::Number(number) if let Some(group) = self.moved_to(number) => Code::NotFound
                .refuse(
                    format!("Sheet {number} has been moved to {group}."),
                    Remedy::offering("See them all", Listing::Sheets),
                ),
            Which::Number(number) => Code::NotFound.refuse(
                format!("There is no sheet {number}."),
                Remedy::offering("See them all", Listing::Sheets),
            ),
        })
    }

    pub fn current_number(&self) -> Result<Option<u32>> {
        self.read(|| self.number_of(Which::Current))
    }

    /// The years in which anything was played, the latest first.
    pub fn years(&self) -> Result<Vec<i32>> {
        let sql = "SELECT date FROM live_heading WHERE date < ? ORDER BY date DESC";
        self.read(|| {
            let (mut query, mut years) = (self.db.prepare_cached(sql)?, Vec::new());
            let mut before = "9999".to_owned();
            while let Some(date) = query
                .query_row([&before], |row| row.get::<_, String>(0))
                .optional()?
            {
                before = date.chars().take(4).collect();
                years.push(before.parse().map_err(DbError::damage)?);
            }
            Ok(years)
        })
    }

    /// Whether no sheet follows this one.
    pub fn is_latest(&self, number: u32) -> Result<bool> {
        self.read(|| Ok(self.number_of(Which::Latest)? == Some(number)))
    }

    /// The number for a new sheet. The numbers of sheets that have gone are not used again.
    pub(in crate::scorebook) fn next_number(&self) -> Db<u32> {
        let sql =
            "SELECT number FROM sheet WHERE born <= (SELECT action FROM head) ORDER BY number DESC";
        let last: Option<u32> = self.db.query_row(sql, [], |row| row.get(0)).optional()?;
        Ok(last.unwrap_or(0) + 1)
    }

    fn moved_to(&self, number: u32) -> Option<String> {
        let sql = "SELECT other_group FROM absent_sheet WHERE sheet = ?";
        self.db.query_row(sql, [number], |row| row.get(0)).ok()
    }

    pub(in crate::scorebook) fn number_of(&self, which: Which) -> Db<Option<u32>> {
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
        order: SheetOrder,
        mut visit: impl FnMut(Sheet) -> Result<()>,
    ) -> Result<()> {
        self.scan(filter, order, |sheet| {
            visit(sheet).map(ControlFlow::Continue)
        })
    }

    /// The latest sheets that the filter selects, newest first.
    pub fn latest_sheets(&self, filter: &Filter, most: usize) -> Result<Vec<Sheet>> {
        self.latest_such(filter, most, |_| true)
    }

    /// Like `latest_sheets`, but only the sheets that are `wanted`.
    pub fn latest_such(
        &self,
        filter: &Filter,
        most: usize,
        wanted: impl Fn(&Sheet) -> bool,
    ) -> Result<Vec<Sheet>> {
        let mut sheets = Vec::new();
        self.scan(filter, SheetOrder::Newest, |sheet| {
            sheets.extend(Some(sheet).filter(&wanted));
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
        order: SheetOrder,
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
            SheetOrder::Oldest => "h.date, h.sheet",
            SheetOrder::Newest => "h.date DESC, h.sheet DESC",
            SheetOrder::Numbered => "h.sheet",
        };
        self.read(|| {
            let mut query = self.db.prepare(&format!(
                "{HEADINGS} WHERE true{conditions} ORDER BY {order}"
            ))?;
            self.stream(query.query(params_from_iter(values))?, visit)
        })
    }

    fn stream(
        &self,
        mut headings: Rows,
        mut visit: impl FnMut(Sheet) -> Result<ControlFlow<()>>,
    ) -> Db<()> {
        let (mut reader, mut filler) = (RowReader::new(&self.db)?, Filler::new(&self.db));
        let (mut loader, mut size) = (Loader::default(), FIRST_BATCH);
        while let Some(mut batch) = loader.batch(&mut headings, size)? {
            let stored = reader.read(&numbers(&batch))?;
            filler.fill(&mut batch, stored)?;
            for sheet in batch {
                if visit(sheet)?.is_break() {
                    return Ok(());
                }
            }
            size = LARGEST_BATCH.min(2 * size);
        }
        Ok(())
    }
}

/// Makes sheets of their headings. What many of them share is parsed once.
#[derive(Default)]
struct Loader {
    /// Parsed rules by game and text, since two games' rules can be the same text.
    rules: HashMap<Kind, HashMap<Box<str>, Rules>>,
    units: HashMap<Box<str>, Unit>,
    dates: HashMap<Box<str>, NaiveDate>,
}

impl Loader {
    /// The next sheets, which have no seats or entries yet.
    fn batch(&mut self, headings: &mut Rows, size: usize) -> Db<Option<Vec<Sheet>>> {
        let mut batch = Vec::new();
        while batch.len() < size
            && let Some(row) = headings.next()?
        {
            let number = row.get(0)?;
            let sheet = self.heading(number, row);
            batch.push(sheet.map_err(|fault| fault.in_sheet(number))?);
        }
        Ok(Some(batch).filter(|batch| !batch.is_empty()))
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
            id: text(1)?.parse().map_err(DbError::damage)?,
            date: remembered(&mut self.dates, text(3)?, |date| {
                date.parse().map_err(DbError::damage)
            })?,
            status: Status::from_key(text(4)?).ok_or_else(|| DbError::damage("unknown status"))?,
            stake,
            players: Vec::with_capacity(4),
            waiting: Vec::new(),
            dealer: row.get::<_, u32>(5)? as usize,
            game: Game::stored(rules, row.get_ref(9)?.as_str_or_null()?)?,
            annotations: match row.get_ref(10)?.as_str_or_null()? {
                Some(json) => serde_json::from_str(json)?,
                None => Annotations::default(),
            },
        })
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
