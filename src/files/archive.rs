//! The JSON export, which loses nothing.

use std::collections::{BTreeSet, HashSet};

use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use uuid::Uuid;

use super::faults::LineFaults;
use crate::games::{Annotations, Game, Kind, ParsedEntries, Rules, Sheet, Status};
use crate::money::{Amount, Ledger, LedgerEntry, LedgerEntryKind, Purses, Stake, Transfer};
use crate::refusal::{Code, Refusal, Result};

use crate::reports::NamedSeason;
use crate::scorebook::{
    FileContents, KnownBy, LedgerEntryOrigin, Origin, Person, Revisions, Stamp, Thing,
};
use crate::table::{Name, Text, date};
use crate::words::{capitalised, joined};

pub const FORMAT: u64 = 3;
const DEEPEST: usize = 32;

#[derive(Deserialize)]
struct Archive<'a> {
    #[serde(default)]
    players: Vec<Person>,
    #[serde(default)]
    current: Option<Uuid>,
    #[serde(default)]
    origins: Vec<Origin>,
    #[serde(default)]
    payment_origins: Vec<LedgerEntryOrigin>,
    #[serde(borrow)]
    sheets: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    payments: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    debts: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    purses: Vec<&'a RawValue>,
    #[serde(borrow, default)]
    seasons: Vec<&'a RawValue>,
    #[serde(default)]
    group: Option<Text>,
    /// `None` in formats 1 and 2, which have no revisions.
    #[serde(borrow, default)]
    revisions: Option<Vec<&'a RawValue>>,
}

#[derive(Serialize, Deserialize)]
struct RevisionsRecord {
    of: String,
    /// The stamps, separated by spaces.
    stamps: String,
    /// Explicit, so that a record which was merely cut out of the file does not count as taken
    /// back.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    taken_back: bool,
}

#[derive(Serialize, Deserialize)]
struct SheetRecord {
    id: Uuid,
    game: Kind,
    date: NaiveDate,
    status: Status,
    rules: Box<RawValue>,
    stake: Option<AmountRecord>,
    players: Vec<Name>,
    #[serde(default, skip_serializing_if = "Vec::is_empty")]
    waiting: Vec<Name>,
    /// The dealer's seat, counted from 0.
    dealer: usize,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    schedule: Option<Box<RawValue>>,
    entries: Vec<Box<RawValue>>,
    /// The entry that a correction took off the end.
    #[serde(default, skip_serializing_if = "Option::is_none")]
    taken_out: Option<Box<RawValue>>,
    #[serde(default, skip_serializing_if = "Annotations::is_empty")]
    #[serde(rename = "margin")]
    annotations: Annotations,
}

#[derive(Serialize, Deserialize)]
struct LedgerEntryRecord {
    id: Uuid,
    date: NaiveDate,
    from: Name,
    to: Name,
    amount: String,
    unit: String,
    void: bool,
    #[serde(default, skip_serializing_if = "Option::is_none")]
    note: Option<Text>,
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    within_purse: bool,
}

#[derive(Serialize, Deserialize)]
struct AmountRecord {
    amount: String,
    unit: String,
}

/// What an export holds besides its sheets and ledger entries.
pub struct Rest {
    pub people: Vec<Person>,
    pub origins: Vec<Origin>,
    pub ledger_entry_origins: Vec<LedgerEntryOrigin>,
    pub current: Option<Uuid>,
    pub purses: Purses,
    pub seasons: Vec<NamedSeason>,
    pub group: Option<Text>,
    pub revisions: Revisions,
}

/// Builds an export with one record on each line.
#[derive(Default)]
pub struct Writer {
    sheets: Vec<String>,
    payments: Vec<String>,
    debts: Vec<String>,
    written: BTreeSet<Thing>,
}

impl Writer {
    pub fn sheet(&mut self, sheet: &Sheet, taken_out: Option<String>) -> Result<()> {
        let record = || {
            let entries = (0..sheet.game.entry_count())
                .map(|index| RawValue::from_string(sheet.game.entry_json(index)?));
            serde_json::to_string(&SheetRecord {
                id: sheet.id,
                game: sheet.kind(),
                date: sheet.date,
                status: sheet.status,
                rules: serde_json::value::to_raw_value(&sheet.game.rules())?,
                stake: sheet
                    .stake
                    .as_ref()
                    .map(Stake::amount)
                    .map(|stake| AmountRecord {
                        amount: stake.decimal(),
                        unit: stake.unit.name().into(),
                    }),
                players: sheet.players.clone(),
                waiting: sheet.waiting.clone(),
                dealer: sheet.dealer,
                schedule: sheet
                    .game
                    .schedule_json()?
                    .map(RawValue::from_string)
                    .transpose()?,
                entries: entries.collect::<serde_json::Result<_>>()?,
                taken_out: taken_out.map(RawValue::from_string).transpose()?,
                annotations: sheet.annotations.clone(),
            })
        };
        self.written.insert(Thing::Sheet(sheet.id));
        self.sheets.push(record().map_err(unreadable)?);
        Ok(())
    }

    pub fn ledger_entry(&mut self, ledger_entry: LedgerEntry) -> Result<()> {
        self.written.insert(Thing::LedgerEntry(ledger_entry.id));
        let Transfer { from, to, amount } = ledger_entry.transfer;
        let record = LedgerEntryRecord {
            id: ledger_entry.id,
            date: ledger_entry.date,
            from,
            to,
            amount: amount.decimal(),
            unit: amount.unit.name().into(),
            void: ledger_entry.void,
            note: ledger_entry.note,
            within_purse: ledger_entry.kind == LedgerEntryKind::WithinPurse,
        };
        let list = match ledger_entry.kind.ledger() {
            Ledger::Payments => &mut self.payments,
            Ledger::Debts => &mut self.debts,
        };
        list.push(serde_json::to_string(&record).map_err(unreadable)?);
        Ok(())
    }

    pub fn finish(mut self, rest: &Rest) -> Result<String> {
        fn lines(items: &[impl Serialize]) -> Result<Vec<String>> {
            items
                .iter()
                .map(|item| serde_json::to_string(item).map_err(unreadable))
                .collect()
        }
        self.written.extend(
            rest.seasons
                .iter()
                .map(|season| Thing::Season(season.key())),
        );
        let revisions = rest
            .revisions
            .0
            .iter()
            .map(|(thing, stamps)| RevisionsRecord {
                of: thing.to_string(),
                stamps: joined(stamps, " "),
                taken_back: thing.has_record() && !self.written.contains(thing),
            });
        let revisions = Vec::from_iter(revisions);
        let mut text = format!(
            "{{\n  \"format\": {FORMAT},\n  \"group\": {},\n  \"current\": {}",
            serde_json::json!(rest.group),
            serde_json::json!(rest.current)
        );
        for (field, items) in [
            ("players", lines(&rest.people)?),
            ("sheets", self.sheets),
            ("payments", self.payments),
            ("debts", self.debts),
            ("purses", lines(rest.purses.all())?),
            ("seasons", lines(&rest.seasons)?),
            ("origins", lines(&rest.origins)?),
            ("payment_origins", lines(&rest.ledger_entry_origins)?),
            ("revisions", lines(&revisions)?),
        ] {
            let list = if items.is_empty() {
                String::new()
            } else {
                format!("\n    {}\n  ", items.join(",\n    "))
            };
            text += &format!(",\n  \"{field}\": [{list}]");
        }
        Ok(text + "\n}\n")
    }
}

pub fn read(text: &str) -> Result<FileContents> {
    #[derive(Deserialize)]
    struct Versioned {
        format: Option<serde_json::Value>,
    }
    check_depth(text)?;
    let format = if text.trim_start().starts_with('{') {
        serde_json::from_str::<Versioned>(text)
            .map_err(unreadable)?
            .format
    } else {
        None
    };
    let Some(format) = format.as_ref().and_then(serde_json::Value::as_u64) else {
        return Err(Code::BadFile.refuse(
            "This is another program's JSON, and not an export of a scorebook.",
            "Have that program write a spreadsheet or a CSV, and import that.",
        ));
    };
    if !(1..=FORMAT).contains(&format) {
        return Err(Code::NewerFormat.refuse(
            format!("This export is in format {format}, and this whist reads up to {FORMAT}."),
            "Update whist.",
        ));
    }
    let archive: Archive = serde_json::from_str(text).map_err(unreadable)?;
    let mut contents = FileContents {
        people: archive.players,
        origins: archive.origins,
        ledger_entry_origins: archive.payment_origins,
        current: archive.current,
        group: archive.group,
        ..FileContents::default()
    };
    let (mut faults, mut ids, mut parsed) = (
        LineFaults::default(),
        HashSet::new(),
        ParsedEntries::default(),
    );
    let mut first_time = |id: Uuid| {
        ids.insert(id).then_some(()).ok_or_else(|| {
            Code::BadFile.refuse(format!("The id {id} stands twice."), "Remove one.")
        })
    };
    let offset = |raw: &RawValue| raw.get().as_ptr().addr() - text.as_ptr().addr();
    for raw in archive.sheets {
        match sheet(raw, &mut parsed).and_then(|read| first_time(read.0.id).map(|()| read)) {
            Ok((sheet, taken_out)) => {
                contents
                    .taken_out
                    .extend(taken_out.map(|entry| (sheet.id, entry)));
                contents.sheets.push(sheet, KnownBy::Id, "")?;
            }
            Err(fault) => faults.add_at(text, offset(raw), &fault),
        }
    }
    for (ledger, list) in Ledger::BOTH
        .into_iter()
        .zip([archive.payments, archive.debts])
    {
        for raw in list {
            match ledger_entry(ledger, raw)
                .and_then(|ledger_entry| first_time(ledger_entry.id).map(|()| ledger_entry))
            {
                Ok(ledger_entry) => contents.ledger_entries.push(ledger_entry),
                Err(fault) => faults.add_at(text, offset(raw), &fault),
            }
        }
    }
    for raw in archive.purses {
        match purse(raw, &contents.purses) {
            Ok(purse) => contents.purses.push(purse),
            Err(fault) => faults.add_at(text, offset(raw), &fault),
        }
    }
    for raw in archive.seasons {
        match season(raw, &contents.seasons) {
            Ok(season) => contents.seasons.push(season),
            Err(fault) => faults.add_at(text, offset(raw), &fault),
        }
    }
    let Some(records) = archive.revisions else {
        faults.finish("record")?;
        contents.revisions = first_revisions(&contents)?;
        return Ok(contents);
    };
    let has_record = |thing: &Thing| match thing {
        Thing::Sheet(id) | Thing::LedgerEntry(id) => ids.contains(id),
        Thing::Season(key) => contents.seasons.iter().any(|season| season.key() == *key),
        Thing::Group | Thing::Name(_) | Thing::Purse(_) => true,
    };
    for raw in records {
        match revisions(raw) {
            Ok((thing, stamps, taken_back)) if taken_back || has_record(&thing) => {
                contents.revisions.0.insert(thing, stamps);
            }
            Ok(_) => {}
            Err(fault) => faults.add_at(text, offset(raw), &fault),
        }
    }
    faults.finish("record").map(|()| contents)
}

/// Reads one record of revisions. The bool is true if its thing has been taken back.
fn revisions(raw: &RawValue) -> Result<(Thing, BTreeSet<Stamp>, bool)> {
    let record: RevisionsRecord = serde_json::from_str(raw.get()).map_err(faulty)?;
    let stamps = record.stamps.split(' ').map(Stamp::parse).collect();
    match (Thing::parse(&record.of), stamps) {
        (Some(thing), Some(stamps)) => Ok((thing, stamps, record.taken_back)),
        _ => Err(Code::BadFile.refuse(
            "These revisions cannot be read.",
            "Use an export just as it was written.",
        )),
    }
}

fn first_revisions(contents: &FileContents) -> Result<Revisions> {
    let mut first = Revisions::default();
    for sheet in contents.sheets.sheets() {
        first.begin_sheet(&sheet?).map_err(unreadable)?;
    }
    contents
        .ledger_entries
        .iter()
        .for_each(|ledger_entry| first.begin_ledger_entry(ledger_entry));
    contents
        .purses
        .iter()
        .for_each(|members| first.begin_purse(members));
    for season in &contents.seasons {
        first.begin_season(season).map_err(unreadable)?;
    }
    Ok(first)
}

/// Reads a sheet, and the JSON to store for any entry that a correction took out of it.
fn sheet(raw: &RawValue, parsed: &mut ParsedEntries) -> Result<(Sheet, Option<String>)> {
    let record: SheetRecord = serde_json::from_str(raw.get()).map_err(faulty)?;
    let rules = Rules::from_json(record.game, record.rules.get()).map_err(faulty)?;
    let mut game =
        Game::stored(rules, record.schedule.as_deref().map(RawValue::get)).map_err(faulty)?;
    record
        .entries
        .iter()
        .try_for_each(|entry| game.push_json(entry.get(), parsed))
        .map_err(faulty)?;
    let as_stored = |entry: Box<RawValue>| {
        let mut longer = game.clone();
        longer.push_json(entry.get(), parsed)?;
        longer.entry_json(game.entry_count())
    };
    let taken_out = record
        .taken_out
        .map(as_stored)
        .transpose()
        .map_err(faulty)?;
    let stake = record
        .stake
        .map(|stake| Stake::new(Amount::from_decimal(&stake.amount, &stake.unit)?))
        .transpose()?;
    let SheetRecord {
        id,
        date,
        status,
        players,
        waiting,
        dealer,
        annotations,
        ..
    } = record;
    let mut sheet = Sheet {
        number: 0,
        id,
        date,
        status,
        stake,
        players,
        waiting,
        dealer,
        game,
        annotations,
    };
    sheet.check()?;
    sheet.status = sheet.fitting_status(false);
    Ok((sheet, taken_out))
}

fn ledger_entry(ledger: Ledger, raw: &RawValue) -> Result<LedgerEntry> {
    let record: LedgerEntryRecord = serde_json::from_str(raw.get()).map_err(faulty)?;
    let amount = Amount::from_decimal(&record.amount, &record.unit)?;
    Ok(LedgerEntry {
        kind: LedgerEntryKind::of(ledger, record.within_purse),
        number: 0,
        id: record.id,
        date: date::plausible(record.date)?,
        transfer: Transfer {
            from: record.from,
            to: record.to,
            amount,
        },
        note: record.note,
        void: record.void,
    })
}

fn purse(raw: &RawValue, earlier: &[Vec<Name>]) -> Result<Vec<Name>> {
    let members: Vec<Name> = serde_json::from_str(raw.get()).map_err(faulty)?;
    let mut seen = HashSet::new();
    let is_distinct = earlier
        .iter()
        .flatten()
        .chain(&members)
        .all(|member| seen.insert(member));
    if members.is_empty() || !is_distinct || seen.len() > Purses::MOST_MEMBERS {
        let cause = "This purse is empty, is one too many, or has somebody who is in another.";
        return Err(Code::BadFile.refuse(cause, "Use an export just as it was written."));
    }
    Ok(members)
}

fn season(raw: &RawValue, earlier: &[NamedSeason]) -> Result<NamedSeason> {
    let season: NamedSeason = serde_json::from_str(raw.get()).map_err(faulty)?;
    season.check()?;
    if earlier.len() >= NamedSeason::MOST || earlier.iter().any(|other| other.key() == season.key())
    {
        let cause = format!(
            "The season {} stands twice, or is one too many.",
            season.name
        );
        return Err(Code::BadFile.refuse(cause, "Remove one."));
    }
    Ok(season)
}

/// serde_json sets no limit on the nesting of what it skips.
fn check_depth(text: &str) -> Result<()> {
    let (mut depth, mut quoted, mut bytes) = (0_usize, false, text.bytes());
    while let Some(byte) = bytes.next() {
        match (byte, quoted) {
            (b'\\', true) => drop(bytes.next()),
            (b'"', _) => quoted = !quoted,
            (b'[' | b'{', false) if depth == DEEPEST => {
                return Err(Code::TooLarge.refuse(
                    format!("Its JSON is nested more than {DEEPEST} deep."),
                    "Use an export just as it was written.",
                ));
            }
            (b'[' | b'{', false) => depth += 1,
            (b']' | b'}', false) => depth = depth.saturating_sub(1),
            _ => {}
        }
    }
    Ok(())
}

fn unreadable(error: serde_json::Error) -> Refusal {
    let cause: String = error.to_string().chars().take(300).collect();
    Code::BadFile.refuse(
        format!("This is not a whole export of a scorebook: {cause}."),
        "Use an export just as it was written.",
    )
}

/// A refusal for one record. It omits serde's position, which counts from the record, not the file.
fn faulty(error: serde_json::Error) -> Refusal {
    let cause = error.to_string();
    let cause: String = cause
        .rsplit_once(" at line ")
        .map_or(&*cause, |(cause, _)| cause)
        .chars()
        .take(300)
        .collect();
    Code::BadFile.refuse(capitalised(&cause), "Use an export just as it was written.")
}
