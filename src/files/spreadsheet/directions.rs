//! What a person has said about a spreadsheet. It is a list of settings, so that a flag, an answer
//! to a question and a layout that is remembered are all one thing.

use std::ops::RangeInclusive;

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};

use super::cells::{Area, Cell};
use super::role::ColumnRole;
use super::values::figure;
use crate::games::{Kind, Rules, RulesChoice, StakeChoice};
use crate::money::{Amount, Unit};
use crate::refusal::{Code, Refusal, Result};
use crate::table::date::{self, DateOrder};
use crate::table::{Name, fold};
use crate::words::excerpt;

#[derive(Debug, Clone, Copy, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum OptionName {
    Tab,
    Range,
    Players,
    /// `HEADING=ROLE`.
    Column,
    /// `7=ignore` or `7-9=score`.
    Row,
    As,
    Rows,
    Absent,
    Unit,
    Date,
    /// `DayFirst`, `MonthFirst` and `Months` take no value.
    DayFirst,
    MonthFirst,
    Months,
    Stake,
    Rules,
    /// One setting of the rules.
    Set,
}

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct LayoutOption(pub OptionName, pub String);

impl LayoutOption {
    pub fn new(key: OptionName, value: impl ToString) -> Self {
        Self(key, value.to_string())
    }

    pub fn column(label: &str, role: ColumnRole) -> Self {
        Self(OptionName::Column, format!("{label}={}", role.key()))
    }

    pub fn game(game: Kind) -> Self {
        let listed = GAMES.iter().find(|(kind, _)| *kind == game);
        Self::new(
            OptionName::As,
            listed.map_or(game.description().key, |(_, word)| word),
        )
    }

    /// The options that give `rules`: a preset, then each setting that differs from it.
    pub fn of_rules(rules: &Rules) -> Vec<Self> {
        let keys = [OptionName::Rules]
            .into_iter()
            .chain(std::iter::repeat(OptionName::Set));
        keys.zip(rules.name().split(' '))
            .map(|(key, word)| Self::new(key, word))
            .collect()
    }

    /// The option's name as it is written, such as `day-first`.
    pub fn name(&self) -> String {
        serde_json::json!(self.0)
            .as_str()
            .unwrap_or_default()
            .into()
    }

    /// Words for what the option changes in a reading, unless the game and totals make that plain.
    pub fn told(&self) -> Option<String> {
        let (subject, role) = self.1.rsplit_once('=').unwrap_or_default();
        Some(match (self.0, role) {
            (OptionName::Column, "sheet") => format!("with a sheet for each `{subject}`"),
            (OptionName::Column, "points") => format!("with `{subject}` as the points"),
            (OptionName::Absent, _) if self.1 == NO_FIGURE => "with 0 as a score".into(),
            (OptionName::Absent, _) => format!("with {} for somebody absent", self.1),
            (OptionName::Unit, _) => format!("in {}", self.1),
            (OptionName::Set, "nothing") => "paying nothing".into(),
            _ => return None,
        })
    }

    /// Words for the column or rows that the option leaves out, if any.
    pub fn left_out(&self) -> Option<String> {
        let subject = self
            .1
            .strip_suffix("=ignore")
            .or(self.1.strip_suffix("=number"))?;
        match (self.0, subject.split_once('-')) {
            (OptionName::Column, _) => Some(format!("`{subject}`")),
            (OptionName::Row, None) => Some(format!("row {subject}")),
            (OptionName::Row, Some((first, last))) => Some(format!("rows {first} to {last}")),
            _ => None,
        }
    }

    /// Whether two options set the same thing, so that the later replaces the earlier.
    fn sets_same_thing(&self, other: &Self) -> bool {
        let subject = |setting: &Self| setting.1.rsplit_once('=').map(|(subject, _)| fold(subject));
        match (self.0, other.0) {
            (OptionName::DayFirst, OptionName::MonthFirst)
            | (OptionName::MonthFirst, OptionName::DayFirst) => true,
            (OptionName::Column | OptionName::Row | OptionName::Set, _) => {
                self.0 == other.0 && subject(self) == subject(other)
            }
            (one, other) => one == other,
        }
    }
}

/// The games that a spreadsheet can hold.
pub const GAMES: [(Kind, &str); 3] = [
    (Kind::Rubber, "rubbers"),
    (Kind::Tally, "tally"),
    (Kind::Drive, "drives"),
];

/// What a person may say that the rows are: in words, as a game, and with any setting it needs.
pub const GAME_CHOICES: [(&str, Kind, Option<&str>); 4] = [
    ("Rubbers", Kind::Rubber, None),
    (
        "A tally, in which each row comes to zero",
        Kind::Tally,
        None,
    ),
    (
        "Scores that need not balance",
        Kind::Tally,
        Some("pays=nothing"),
    ),
    ("Drives", Kind::Drive, None),
];

/// What the numbers under the players are.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Rows {
    /// Each row's own points.
    Points,
    /// Totals that run through the file.
    Running,
}

impl Rows {
    pub const BOTH: [Self; 2] = [Self::Points, Self::Running];

    pub fn key(self) -> &'static str {
        match self {
            Self::Points => "points",
            Self::Running => "running",
        }
    }
}

/// The value of `--absent` which says that every figure is a score.
pub const NO_FIGURE: &str = "none";

/// What a file has for somebody who did not play.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Absent {
    /// In thousandths.
    Figure(i64),
    NoFigure,
}

#[derive(Debug, Clone, Default)]
pub struct Directions {
    settings: Vec<LayoutOption>,
    pub today: NaiveDate,
    pub tab: Option<String>,
    pub area: Option<Area>,
    /// The players whose columns are to be read.
    pub players: Vec<Name>,
    /// The roles given to columns, each column named by its heading or its letter.
    pub columns: Vec<(String, ColumnRole)>,
    /// Rows by their numbers, with whether they count.
    pub counted: Vec<(RangeInclusive<u32>, bool)>,
    game: Option<Kind>,
    pub rows: Option<Rows>,
    pub absent: Option<Absent>,
    pub unit: Option<Unit>,
    pub date: Option<NaiveDate>,
    pub date_order: Option<DateOrder>,
    pub are_months: bool,
    pub stake: StakeChoice,
    pub rules: RulesChoice,
}

impl Directions {
    /// A later setting takes the place of an earlier one about the same thing.
    pub fn of(settings: impl IntoIterator<Item = LayoutOption>, today: NaiveDate) -> Result<Self> {
        let mut standing: Vec<LayoutOption> = Vec::new();
        for setting in settings {
            standing.retain(|earlier| !earlier.sets_same_thing(&setting));
            standing.push(setting);
        }
        let mut directions = Self {
            today,
            ..Self::default()
        };
        standing
            .iter()
            .try_for_each(|setting| directions.read(setting))?;
        Ok(Self {
            settings: standing,
            ..directions
        })
    }

    pub fn with(&self, more: impl IntoIterator<Item = LayoutOption>) -> Result<Self> {
        Self::of(self.settings.iter().cloned().chain(more), self.today)
    }

    pub fn without(&self, keys: &[OptionName]) -> Result<Self> {
        Self::of(
            self.settings
                .iter()
                .filter(|setting| !keys.contains(&setting.0))
                .cloned(),
            self.today,
        )
    }

    /// Any rules that were given before were for the old game, and are dropped.
    pub fn with_game(&self, game: Kind, setting: Option<&str>) -> Result<Self> {
        let setting = setting.map(|setting| LayoutOption::new(OptionName::Set, setting));
        self.without(&[OptionName::Rules, OptionName::Set])?
            .with([LayoutOption::game(game)].into_iter().chain(setting))
    }

    pub fn with_rules(&self, rules: &Rules) -> Result<Self> {
        self.without(&[OptionName::As, OptionName::Rules, OptionName::Set])?
            .with(LayoutOption::of_rules(rules))
    }

    /// The range, rows, columns and players that were given for another tab are dropped.
    pub fn with_tab(&self, name: &str) -> Result<Self> {
        let of_tab = [
            OptionName::Range,
            OptionName::Row,
            OptionName::Column,
            OptionName::Players,
        ];
        self.without(if self.tab.is_some() { &of_tab } else { &[] })?
            .with([LayoutOption::new(OptionName::Tab, name)])
    }

    pub fn settings(&self) -> &[LayoutOption] {
        &self.settings
    }

    fn read(&mut self, LayoutOption(key, value): &LayoutOption) -> Result<()> {
        match key {
            OptionName::Tab => self.tab = Some(value.clone()),
            OptionName::Range => self.area = Some(Area::parse(value)?),
            OptionName::Players => {
                self.players = value
                    .split(',')
                    .map(|name| Name::new(name.trim()))
                    .collect::<Result<_>>()?
            }
            OptionName::Column => {
                let (label, role) = value
                    .rsplit_once('=')
                    .ok_or_else(|| wrong(value, "Kitty=ignore"))?;
                self.columns
                    .push((label.trim().into(), ColumnRole::parse(role)?));
            }
            OptionName::Row => self
                .counted
                .push(counted(value).ok_or_else(|| wrong(value, "7=ignore` or `7-9=score"))?),
            OptionName::As => {
                let game = GAMES.iter().find(|(_, word)| word == value);
                self.game = Some(game.ok_or_else(|| wrong(value, "rubbers"))?.0);
            }
            OptionName::Rows => {
                let rows = Rows::BOTH.into_iter().find(|rows| rows.key() == value);
                self.rows = Some(rows.ok_or_else(|| wrong(value, "running"))?);
            }
            OptionName::Absent if value == NO_FIGURE => self.absent = Some(Absent::NoFigure),
            OptionName::Absent => {
                let figure = figure::thousandths(Cell {
                    text: value,
                    ..Cell::default()
                });
                self.absent = Some(Absent::Figure(figure.ok_or_else(|| wrong(value, "0"))?));
            }
            OptionName::Unit => self.unit = Some(unit(value)?),
            OptionName::Date => self.date = Some(date::period(value, self.today)?.first),
            OptionName::DayFirst => self.date_order = Some(DateOrder::DayFirst),
            OptionName::MonthFirst => self.date_order = Some(DateOrder::MonthFirst),
            OptionName::Months => self.are_months = true,
            OptionName::Stake => self.stake = StakeChoice::parse(Some(value))?,
            OptionName::Rules => self.rules.base = Some(Rules::preset(value)?),
            OptionName::Set => self.rules.settings.push(value.clone()),
        }
        Ok(())
    }

    /// The game that has been named, or whose rules have.
    pub fn game(&self) -> Option<Kind> {
        self.game.or(self.rules.base.as_ref().map(Rules::kind))
    }

    /// Whether a row has been said to count, or not to.
    pub fn counts(&self, row: u32) -> Option<bool> {
        let said = self.counted.iter().rfind(|(rows, _)| rows.contains(&row));
        said.map(|(_, counts)| *counts)
    }

    /// Applies the rules that were given on top of `usual`. Rules of another game are refused.
    pub fn rules_on(&self, usual: Rules) -> Result<Rules> {
        let (game, rules) = (usual.kind(), self.rules.on(usual)?);
        if rules.kind() != game {
            let cause = format!(
                "Those are the rules of a {}, and each of these is a {game}.",
                rules.kind()
            );
            return Err(Code::BadRules.refuse(cause, "Give rules of that game, or none."));
        }
        Ok(rules)
    }
}

fn counted(value: &str) -> Option<(RangeInclusive<u32>, bool)> {
    let (rows, role) = value.split_once('=')?;
    let (first, last) = rows.split_once('-').unwrap_or((rows, rows));
    let rows = first.trim().parse().ok()?..=last.trim().parse().ok()?;
    let counts = ["ignore", "score"]
        .iter()
        .position(|word| *word == role.trim())?
        == 1;
    (!rows.is_empty()).then_some((rows, counts))
}

/// Parses points, or a currency's whole unit. Pence are refused, as they would be taken for pounds.
fn unit(value: &str) -> Result<Unit> {
    match Amount::parse(&format!("1 {value}"))? {
        Amount { unit, .. } if unit == Unit::points() => Ok(unit),
        Amount { unit: unit @ Unit::Currency(_), minor } if minor == 10_i64.pow(unit.decimals()) => Ok(unit),
        _ => Err(Code::Usage.refuse(
            format!("`{}` is neither points nor a currency.", excerpt(value)),
            "Give `points`, or a code such as GBP. For pence or chips, give what one is worth as the stake.",
        )),
    }
}

fn wrong(value: &str, example: &str) -> Refusal {
    Code::Usage.refuse(
        format!("`{}` cannot be read.", excerpt(value)),
        format!("Write it like `{example}`."),
    )
}
