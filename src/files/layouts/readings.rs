//! Telling what a table of numbers is. It is taken only if just one reading fits.

use chrono::NaiveDate;
use uuid::Uuid;

use super::figure::written;
use super::scores::Scores;
use super::sheets;
use super::totals::Gains;
use crate::files::directions::{Directions, Rows};
use crate::files::faults::Faults;
use crate::games::Kind;
use crate::games::season::highest_first;
use crate::money::{Amount, Unit};
use crate::refusal::{Code, Refusal, Result};
use crate::remedy::{Remedy, SheetReading};
use crate::scorebook::{Arrivals, Intake, Misreading, Totals};
use crate::words::{all_of, count, signed, some_of};

const GAMES: [Kind; 3] = [Kind::Rubber, Kind::Tally, Kind::Drive];
const MOST_NAMED: usize = 12;

#[derive(Debug, Clone, Copy)]
struct Reading {
    game: Kind,
    rows: Rows,
}

/// How far a reading is from fitting. The fields are in the order in which they tell against it.
#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Distance {
    is_impossible: bool,
    /// One wrong total is a slip, but all of them mean that the numbers are of another kind.
    defies_every_total: bool,
    wrong_rows: usize,
    wrong_totals: usize,
}

impl Distance {
    const IMPOSSIBLE: Self = Self {
        is_impossible: true,
        defies_every_total: false,
        wrong_rows: 0,
        wrong_totals: 0,
    };
}

impl Reading {
    fn of(
        self,
        scores: &Scores,
        said: &Directions,
    ) -> std::result::Result<Arrivals, (Distance, Refusal)> {
        let (gains, mut faults) = (Gains::new(scores, self.rows), Faults::new(scores.text));
        let sheets = match self.game {
            Kind::Rubber => sheets::rubbers(&gains, said, &mut faults),
            Kind::Drive => sheets::drives(&gains, said, &mut faults),
            _ => sheets::tallies(&gains, said, &mut faults),
        };
        let mut sheets = sheets.map_err(|refusal| (Distance::IMPOSSIBLE, refusal))?;
        let wrong_rows = faults.count();
        gains.check_totals(&mut faults);
        let wrong_totals = faults.count() - wrong_rows;
        let distance = Distance {
            is_impossible: false,
            defies_every_total: wrong_totals > 1 && wrong_totals == scores.totals.len(),
            wrong_rows,
            wrong_totals,
        };
        let taken_for = format!("Taken for {}, as {}", scores.layout, self.name());
        faults
            .finish("row")
            .map_err(|refusal| (distance, refusal.within(taken_for)))?;
        sheets.give_ids();
        Ok(sheets)
    }

    fn name(self) -> String {
        let game = match self.game {
            Kind::Rubber => "rubbers",
            Kind::Drive => "drives",
            _ => "a tally",
        };
        match self.rows {
            Rows::Points => format!("{game} with each row's own points"),
            Rows::Running => format!("{game} with running totals"),
        }
    }
}

pub fn read(scores: &Scores, said: &Directions) -> Result<Intake> {
    if let Some(game) = said.game().filter(|game| !GAMES.contains(game)) {
        let cause = format!("A {game} cannot be made from points alone.");
        return Err(Code::BadRules.refuse(cause, "Take the file in as a tally."));
    }
    let every = GAMES
        .into_iter()
        .flat_map(|game| [Rows::Points, Rows::Running].map(|rows| Reading { game, rows }));
    let is_allowed = |reading: &Reading| {
        said.game().is_none_or(|game| game == reading.game)
            && said.rows.is_none_or(|rows| rows == reading.rows)
    };
    let (allowed, ruled_out): (Vec<Reading>, Vec<Reading>) = every.partition(is_allowed);

    let reading = only_fitting(scores, said, &allowed)?;

    // The sheets of one reading at a time are all that there is room for.
    let plainly = Directions {
        stake: said.stake.clone(),
        ..Directions::default()
    };
    let mut others = Vec::new();
    for sheets in ruled_out
        .iter()
        .flat_map(|other| other.of(scores, &plainly))
    {
        others.extend(sheets.all().iter().map(|sheet| (sheet.id, sheet.date)));
    }
    let sheets = reading.of(scores, said).map_err(|(_, refusal)| refusal)?;
    let misreadings = by_date(others, &sheets);
    let players = some_of(&scores.players, MOST_NAMED);
    let mut notes = vec![format!("Read as {}, for {players}.", reading.name())];
    notes.extend(opening_note(scores));
    notes.extend(scores.footers.note());
    Ok(Intake {
        sheets,
        unread: scores.unread.clone(),
        notes,
        partial: true,
        misreadings,
        ..Intake::default()
    })
}

fn only_fitting(scores: &Scores, said: &Directions, allowed: &[Reading]) -> Result<Reading> {
    if let [only] = allowed {
        return Ok(*only);
    }
    let (mut fitting, mut misfits): (Vec<Fit>, _) = (Vec::new(), Vec::new());
    for reading in allowed {
        match reading.of(scores, said) {
            Ok(sheets) => {
                let fit = Fit::of(*reading, &sheets)?;
                // With one row, running totals are its points.
                if fitting.iter().all(|other| other.ids != fit.ids) {
                    fitting.push(fit);
                }
            }
            Err(misfit) => misfits.push(misfit),
        }
    }
    match (
        &fitting[..],
        misfits.into_iter().min_by_key(|(distance, _)| *distance),
    ) {
        ([only], _) => Ok(only.reading),
        ([], Some((_, nearest))) => Err(nearest),
        _ => Err(choice(scores, said, &fitting)),
    }
}

/// A reading that fits, and what it comes to.
struct Fit {
    reading: Reading,
    /// A digest of all its sheets' ids.
    ids: Uuid,
    sheets: usize,
    totals: Totals,
}

impl Fit {
    fn of(reading: Reading, sheets: &Arrivals) -> Result<Self> {
        let (mut totals, mut ids) = (Totals::default(), Uuid::nil());
        for sheet in sheets.sheets() {
            let sheet = sheet?;
            totals.add(&sheet)?;
            ids = Uuid::new_v5(&ids, sheet.id.as_bytes());
        }
        let sheets = sheets.all().len();
        Ok(Self {
            reading,
            ids,
            sheets,
            totals,
        })
    }

    fn offer(&self, said: &Directions) -> SheetReading {
        let mut each = Vec::new();
        for (unit, accounts) in &self.totals.won.units {
            for (player, account) in accounts.by_name() {
                each.push(if *unit == Unit::points() {
                    format!("{player} {}", signed(account.won))
                } else {
                    format!("{player} {}", Amount::new(account.won, unit).signed())
                });
            }
        }
        for (_, counts) in self.totals.counts() {
            let ranked = highest_first(counts.iter(), |count| *count).into_iter();
            each.extend(ranked.map(|(player, count)| format!("{player} {count}")));
        }
        let Reading { game, rows } = self.reading;
        SheetReading {
            what: format!(
                "As {}, on {}: {}.",
                self.reading.name(),
                count(self.sheets, "sheet"),
                some_of(each, MOST_NAMED)
            ),
            game: said.game().is_none().then_some(game.description().key),
            is_running: said.rows.is_none().then_some(rows == Rows::Running),
        }
    }
}

fn opening_note(scores: &Scores) -> Option<String> {
    let some = scores.opening.iter().filter(|score| score.thousandths != 0);
    let each = Vec::from_iter(some.map(|score| {
        let player = &scores.players[score.player as usize];
        format!("{player} {}", written(score.thousandths.into()))
    }));
    (!each.is_empty()).then(|| {
        format!(
            "What was brought forward is not counted: {}. Import the older scores too, or record \
             what is still owed as debts.",
            some_of(each, MOST_NAMED)
        )
    })
}

/// Each sheet of another reading stands for those of its date, which must be in order.
pub fn by_date(others: Vec<(Uuid, NaiveDate)>, sheets: &Arrivals) -> Vec<Misreading> {
    let misreading = |(id, date)| {
        let start = sheets.all().partition_point(|sheet| sheet.date < date);
        let end = sheets.all().partition_point(|sheet| sheet.date <= date);
        Misreading {
            id,
            instead_of: start as u32..end as u32,
        }
    };
    others.into_iter().map(misreading).collect()
}

fn choice(scores: &Scores, said: &Directions, fitting: &[Fit]) -> Refusal {
    let offers = Vec::from_iter(fitting.iter().map(|fit| fit.offer(said)));
    let unread = match &scores.unread[..] {
        [] => String::new(),
        titles => format!(
            ", leaving out {}",
            all_of(titles.iter().map(|title| format!("`{title}`")))
        ),
    };
    let opening = match scores.opening[..] {
        [] => "",
        _ => " What was brought forward is in none of these totals.",
    };
    let cause = format!(
        "It has {}{unread}, and can be read in {} ways.{opening}",
        scores.layout,
        offers.len()
    );
    Code::Ambiguous.refuse(cause, Remedy::ChooseReading(offers))
}
