//! How a file writes its dates and its money.

use chrono::{Datelike, NaiveDate};

use super::choice::OpenQuestion;
use crate::files::spreadsheet::directions::{LayoutOption, OptionName};
use crate::files::spreadsheet::role::ColumnRole;
use crate::files::spreadsheet::table::ScoreTable;
use crate::files::spreadsheet::values::dates::{Span, as_month, in_year, is_date, span_of};
use crate::files::spreadsheet::values::{Sign, currencies_of, figure, whole};
use crate::money::Unit;
use crate::refusal::{Code, Result};
use crate::remedy::{NextAction, Remedy};
use crate::table::date::{self, DateOrder, DateReading};
use crate::words::excerpt;

/// The order of day and month, if any date needs one and the others show it.
pub fn date_order(table: ScoreTable) -> Result<(Option<DateOrder>, Option<OpenQuestion>)> {
    let (cells, said) = (date_cells(table), table.said);
    let lacking =
        Vec::from_iter(cells.iter().filter(|cell| {
            !is_date(cell, said.today) && in_year(cell, 2000, said.today).is_some()
        }));
    if let Some(choice) = of_years(table, &cells, &lacking) {
        return Ok((said.date_order, Some(choice)));
    }
    let (mut doubt, mut habits) = (None, Vec::new());
    for cell in cells.iter().filter(|_| said.date_order.is_none()) {
        let with_year = || in_year(cell, said.date?.year(), said.today);
        match date::read(cell, said.today).ok().or_else(with_year) {
            Some(DateReading::Either {
                day_first,
                month_first,
            }) if doubt.is_none() => {
                let [one, other] = [day_first, month_first].map(|day| day.format("%-d %B %Y"));
                let cell = excerpt(cell);
                doubt = Some(format!(
                    "`{cell}` could be {one} or {other}. The file's other dates do not settle it."
                ));
            }
            Some(DateReading::OneOrder(_, order)) if !habits.contains(&order) => habits.push(order),
            _ => {}
        }
    }
    match (doubt, &habits[..]) {
        (None, _) => Ok((said.date_order, None)),
        (Some(_), [habit]) => Ok((Some(*habit), None)),
        (Some(cause), []) => {
            let answers = [OptionName::DayFirst, OptionName::MonthFirst]
                .map(|key| vec![LayoutOption::new(key, "")]);
            Ok((None, Some(OpenQuestion::to_ask(cause, answers))))
        }
        (Some(cause), _) => Err(Code::Ambiguous.refuse(cause, "Write them all in one order.")),
    }
}

/// Whether the table's first date is only a year.
pub fn has_only_years(table: ScoreTable) -> bool {
    let is_year = |cell: &str| whole(cell).is_some_and(|year| year < 10_000);
    let columns = &table.layout.columns;
    let first_date = columns.dates().and_then(|dates| {
        table
            .counted_rows()
            .map(|row| dates.text(row))
            .find(|cell| !cell.is_empty())
    });
    first_date.is_some_and(|cell| is_year(&cell))
        || columns
            .place(ColumnRole::Evening)
            .is_some_and(|column| is_year(columns.heading(column)))
}

/// The text of the table's dates, without any that repeats the one before.
fn date_cells(table: ScoreTable) -> Vec<String> {
    let columns = &table.layout.columns;
    let mut cells = Vec::from_iter(
        columns
            .places(&[ColumnRole::Evening])
            .into_iter()
            .map(|column| columns.heading(column).to_owned()),
    );
    if let Some(dates) = columns.dates() {
        for cell in table.counted_rows().map(|row| dates.text(row)) {
            if !cell.is_empty() && cells.last().is_none_or(|last| *last != cell) {
                cells.push(cell.into_owned());
            }
        }
    }
    cells
}

/// The question raised by dates with no year: `Sep-24` may be a day, whose year must be given, or a
/// month and its year. Among other days it is a day.
fn of_years(table: ScoreTable, cells: &[String], lacking: &[&String]) -> Option<OpenQuestion> {
    let (said, first) = (table.said, lacking.first()?);
    let is_whole_day =
        |cell: &String| is_date(cell, said.today) && span_of(cell, said.today) == Some(Span::Day);
    let has_days = cells.iter().any(is_whole_day);
    let months: Option<Vec<NaiveDate>> = lacking
        .iter()
        .map(|cell| as_month(cell, said.today).filter(|_| !has_days))
        .collect();
    let follow = |months: &Vec<NaiveDate>| {
        let is_step =
            |pair: &[NaiveDate]| (1..=180).contains(&(pair[1] - pair[0]).num_days().abs());
        months.len() > 1
            && months.windows(2).all(is_step)
            && months.iter().all(|month| *month <= said.today)
    };
    let are_likely_months = months.as_ref().is_some_and(follow);
    // Days of a year that has been given are taken as such, unless they look just like months.
    if said.are_months || (said.date.is_some() && !(are_likely_months && first.contains('-'))) {
        return None;
    }
    let has_come = |cell: &&String| match in_year(cell, said.today.year(), said.today) {
        Some(DateReading::Plain(period)) => period.first <= said.today,
        Some(DateReading::OneOrder(day, _)) => day <= said.today,
        Some(DateReading::Either { .. }) | None => true,
    };
    let year = said.today.year() - i32::from(!lacking.iter().all(has_come));
    let as_months = months
        .is_some()
        .then(|| vec![LayoutOption::new(OptionName::Months, "")]);
    let as_days = (said.date.is_none() && !(are_likely_months && first.contains('-')))
        .then(|| vec![LayoutOption::new(OptionName::Date, year)]);
    let cause = match as_days {
        Some(_) => format!(
            "`{}` does not say its year. If that is not {year}, give it as the date.",
            excerpt(first)
        ),
        None => format!(
            "`{}` seems to be a month and its year. If it is a day, write its year too.",
            excerpt(first)
        ),
    };
    Some(OpenQuestion::to_ask(
        cause,
        as_months.into_iter().chain(as_days),
    ))
}

/// The currency that a shared sign such as `$` means here: the unit given, or else the stake's.
pub fn currency(table: ScoreTable) -> Result<(Option<Unit>, Option<OpenQuestion>)> {
    if !table.layout.shape.has_only_numbers() || table.said.unit.is_some() {
        return Ok((table.said.unit.clone(), None));
    }
    let columns = table.score_columns();
    let mut cells = table
        .counted_rows()
        .flat_map(|row| columns.iter().map(move |column| row.cell(*column)));
    let uncertain = cells.find_map(|cell| match figure::read(cell).ok()??.sign? {
        Sign::Uncertain(sign) => Some(sign),
        Sign::Certain(_) => None,
    });
    let Some(sign) = uncertain else {
        return Ok((None, None));
    };
    // Pounds and euros have signs of their own.
    let may_be_meant =
        |unit: &Unit| matches!(unit, Unit::Currency(_)) && !["GBP", "EUR"].contains(&unit.name());
    let of_stake = table
        .said
        .stake
        .or(None)
        .map(|stake| stake.amount().unit.clone());
    let cause = format!(
        "Its numbers are money, and `{}` does not tell the currency.",
        excerpt(&sign)
    );
    match (of_stake.filter(may_be_meant), currencies_of(&sign)) {
        (Some(unit), _) => Ok((Some(unit), None)),
        (None, []) => Err(Code::Ambiguous.refuse(
            cause,
            Remedy::offering(
                "If the numbers are money, give their currency",
                NextAction::Supply("unit", "GBP".into()),
            ),
        )),
        (None, codes) => {
            let answers = codes
                .iter()
                .map(|code| vec![LayoutOption::new(OptionName::Unit, code)]);
            Ok((None, Some(OpenQuestion::to_ask(cause, answers))))
        }
    }
}
