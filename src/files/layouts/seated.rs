//! A file that has each row's four players: rubbers, or a drive table by table.

use super::drive::Deal;
use super::headings::{Heading, Headings, says_total};
use super::readings::by_date;
use super::room::{self, Names};
use super::tables::{self, Tables};
use crate::files::csv::{self, Column, Dates, Header, Row, sided};
use crate::files::directions::{Context, Directions};
use crate::files::faults::Faults;
use crate::games::Kind;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::scorebook::{Arrival, Arrivals, Intake, Misreading};
use crate::table::{Side, fold};
use crate::words::excerpt;

pub fn read(mut header: Header, context: Context) -> Result<Intake> {
    let headings = Headings::of(&header.table);
    let as_drives = is_drive(&header, &headings, context)?;
    let mut intake = if as_drives {
        room::check(header.table.text, room::TABLE_ROW)?;
        Dates::settled(context, |dates| {
            drives(&header, &headings, dates, context.said)
        })?
    } else {
        csv::read(&header, context)?
    };

    // The first release read no year and no drive, and a file may be given its date late.
    let had_dates = header.has(Column::Date);
    if as_drives || (!had_dates && (header.date.is_some() || context.said.date.is_some())) {
        header.date = header.date.filter(|_| had_dates);
        let before = csv::read(
            &header,
            Context {
                said: &Directions::default(),
                ..context
            },
        )
        .unwrap_or_default();
        intake.misreadings = misreadings(&before.sheets, &intake.sheets, as_drives, had_dates);
    }
    Ok(intake)
}

fn misreadings(
    before: &Arrivals,
    now: &Arrivals,
    as_drives: bool,
    had_dates: bool,
) -> Vec<Misreading> {
    if had_dates {
        let others = before.all().iter().map(|sheet| (sheet.id, sheet.date));
        return by_date(others.collect(), now);
    }
    let is_one_for_one = !as_drives && before.all().len() == now.all().len();
    let misreading = |(old, index): (&Arrival, u32)| Misreading {
        id: old.id,
        instead_of: if is_one_for_one {
            index..index + 1
        } else {
            0..now.all().len() as u32
        },
    };
    before.all().iter().zip(0..).map(misreading).collect()
}

/// At a drive the seats change after every deal, so that no rubber is ever played out.
fn is_drive(header: &Header, headings: &Headings, context: Context) -> Result<bool> {
    let said = context.said.game();
    if let Some(game) = said.filter(|game| ![Kind::Rubber, Kind::Drive].contains(game)) {
        let cause =
            format!("It has each row's four players, and so is rubbers or a drive, not a {game}.");
        return Err(Code::BadFile.refuse(cause, "Take it in as one of those."));
    }
    let is_numbered = [Column::Rubber, Column::Id, Column::Honours]
        .iter()
        .any(|column| header.has(*column));
    if !header.has_deals() || is_numbered || said == Some(Kind::Drive) {
        return Ok(said == Some(Kind::Drive));
    }
    let sample = header.table.sample();
    let rows = sample.iter().map(|record| Row {
        header,
        record: csv::Record::of(record),
    });
    let deals = rows.filter(|row| {
        !(row.cell(Column::NsTricks).is_empty() && row.cell(Column::EwTricks).is_empty())
    });
    let (mut seats, mut rows, mut changes) = ([const { String::new() }; 4], 0, 0);
    for row in deals.filter(|row| !row.record.cells().any(says_total)) {
        let before = seats.clone();
        carry(&mut seats, row);
        (rows, changes) = (rows + 1, changes + usize::from(seats != before));
    }
    let always_change = changes * 10 >= rows * 9;
    let [has_rounds, has_tables] =
        [Heading::Round, Heading::Table].map(|heading| headings.place(heading).is_some());
    match (said, has_rounds, always_change) {
        (None, true, true) if has_tables || rows >= 2 => Ok(true),
        (Some(_), true, true) if has_tables && rows >= 2 => Err(Code::BadFile.refuse(
            "It is a drive: it has rounds and tables, and the seats change after every deal.",
            "Take it in as drives. If they are rubbers, number them in a column `rubber`.",
        )),
        (None, ..) if (has_rounds && has_tables) || (always_change && rows >= 4) => {
            Err(Code::Ambiguous.refuse(
                "Its deals could be those of a drive, or of rubbers.",
                Remedy::SayDrivesOrRubbers,
            ))
        }
        _ => Ok(false),
    }
}

/// A blank seat repeats the row above.
fn carry(seats: &mut [String; 4], row: Row) {
    for (seat, column) in seats
        .iter_mut()
        .zip(Column::SEATS)
        .filter(|(_, column)| !row.cell(*column).is_empty())
    {
        *seat = row.cell(column).into();
    }
}

fn drives(
    header: &Header,
    headings: &Headings,
    dates: &mut Dates,
    said: &Directions,
) -> Result<Intake> {
    let (mut tables, mut faults) = (Tables::default(), Faults::new(header.table.text));
    let mut seats = [const { String::new() }; 4];
    let mut round = headings.place(Heading::Round).is_none().then_some(0);
    let mut names = Names::default();
    header.table.each_row(|at, record| {
        let added = record.and_then(|record| {
            let row = Row { header, record };
            let has_names = !row.cell(Column::West).is_empty();
            if !has_names && record.cells().any(says_total) {
                return Ok(());
            }
            row.check_pairs()?;
            carry(&mut seats, row);
            let date = dates.of_row(header.date, record)?;
            let round = tables::round(record.cell(headings.place(Heading::Round)), &mut round);
            let (ns, ew) = (row.cell(Column::NsTricks), row.cell(Column::EwTricks));
            if ns.is_empty() && ew.is_empty() {
                return Ok(());
            }
            let [north, east, south, west] = seats.each_ref().map(|seat| names.of(seat));
            let deal = Deal {
                seats: [north?, east?, south?, west?],
                ns_tricks: tables::tricks(ns, ew)?,
                revokes: revokes(row.cell(Column::Revokes))?,
                trumps: tables::trumps(row.cell(Column::Trump)),
            };
            tables.add(at, date, round?, deal)
        });
        if let Err(fault) = added {
            faults.add(at, &fault);
        }
    });
    let mut intake = tables.finish(dates.are_real(header.date), said, "table", faults)?;
    let numbers = [Heading::Round, Heading::Table]
        .map(|heading| excerpt(header.table.titles().cell(headings.place(heading))));
    intake.unread = header.unread();
    intake.unread.retain(|title| !numbers.contains(title));
    Ok(intake)
}

fn revokes(cell: &str) -> Result<Vec<Side>> {
    let named = cell
        .split([';', ','])
        .map(str::trim)
        .filter(|word| !["", "-", "0", "no", "none"].contains(&fold(word).as_str()));
    let side = |word: &str| {
        let side = Side::BOTH
            .into_iter()
            .find(|side| side.to_string() == sided(word));
        side.ok_or_else(|| {
            Code::BadFile.refuse(
                format!("`revokes` cannot be `{}`.", excerpt(word)),
                "At a drive, give only the side that revoked: ns or ew.",
            )
        })
    };
    named.map(side).collect()
}
