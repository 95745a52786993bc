//! Telling what a table of numbers is. It is taken only if just one reading fits.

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

impl Reading {
    /// With how many rows do not fit, if it fails.
    fn of(
        self,
        scores: &Scores,
        said: &Directions,
    ) -> std::result::Result<Arrivals, (usize, Refusal)> {
        let (gains, mut faults) = (Gains::new(scores, self.rows), Faults::new(scores.text));
        let sheets = match self.game {
            Kind::Rubber => sheets::rubbers(&gains, said, &mut faults),
            Kind::Drive => sheets::drives(&gains, said, &mut faults),
            _ => sheets::tallies(&gains, said, &mut faults),
        };
        let mut sheets = sheets.map_err(|refusal| (usize::MAX, refusal))?;
        // A wrong total tells less against a reading than a row that cannot be.
        let weight = faults.count() * (scores.totals.len() + 1);
        gains.check_totals(&mut faults);
        let weight = weight + faults.count();
        let taken_for = format!("Taken for {}, as {}", scores.layout, self.name());
        faults
            .finish("row")
            .map_err(|refusal| (weight, refusal.within(taken_for)))?;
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

    let (mut fitting, mut misfits): (Vec<(Reading, Arrivals)>, _) = (Vec::new(), Vec::new());
    for reading in allowed {
        match reading.of(scores, said) {
            // With one row, running totals are its points.
            Ok(sheets) if fitting.iter().any(|(_, other)| ids(other).eq(ids(&sheets))) => {}
            Ok(sheets) => fitting.push((reading, sheets)),
            Err(misfit) => misfits.push(misfit),
        }
    }
    if fitting.len() > 1 {
        return Err(choice(scores, said, &fitting)?);
    }
    let Some((reading, sheets)) = fitting.pop() else {
        let nearest = misfits.into_iter().min_by_key(|(weight, _)| *weight);
        return Err(nearest.map_or_else(
            || Code::BadFile.refuse("No reading fits it.", "Check the file."),
            |(_, refusal)| refusal,
        ));
    };

    let plainly = Directions {
        stake: said.stake.clone(),
        ..Directions::default()
    };
    let mut misreadings = Vec::new();
    for other in ruled_out {
        misreadings.extend(
            other
                .of(scores, &plainly)
                .iter()
                .flat_map(|others| by_date(others, &sheets)),
        );
    }
    let players = some_of(&scores.players, MOST_NAMED);
    Ok(Intake {
        sheets,
        unread: scores.unread.clone(),
        notes: vec![format!("Read as {}, for {players}.", reading.name())],
        partial: true,
        misreadings,
        ..Intake::default()
    })
}

fn ids(sheets: &Arrivals) -> impl Iterator<Item = uuid::Uuid> {
    sheets.all().iter().map(|arrival| arrival.id)
}

/// Each sheet of another reading stands for those of its date, which must be in order.
pub fn by_date<'a>(others: &'a Arrivals, sheets: &'a Arrivals) -> impl Iterator<Item = Misreading> {
    others.all().iter().map(|other| {
        let start = sheets
            .all()
            .partition_point(|sheet| sheet.date < other.date);
        let end = sheets
            .all()
            .partition_point(|sheet| sheet.date <= other.date);
        Misreading {
            id: other.id,
            instead_of: start as u32..end as u32,
        }
    })
}

fn choice(scores: &Scores, said: &Directions, fitting: &[(Reading, Arrivals)]) -> Result<Refusal> {
    let mut offers = Vec::new();
    for (reading, sheets) in fitting {
        let mut totals = Totals::default();
        for sheet in sheets.sheets() {
            totals.add(&sheet?)?;
        }
        let won = totals.won.units.iter().flat_map(|(unit, accounts)| {
            let amount = move |minor| Amount::new(minor, unit);
            let is_points = *unit == Unit::points();
            accounts
                .iter()
                .map(move |(player, account)| match is_points {
                    true => format!("{player} {}", signed(account.won)),
                    false => format!("{player} {}", amount(account.won).signed()),
                })
        });
        let tricks = highest_first(totals.tricks.iter(), |tricks| *tricks)
            .into_iter()
            .map(|(player, tricks)| format!("{player} {tricks}"));
        offers.push(SheetReading {
            what: format!(
                "As {}, on {}: {}.",
                reading.name(),
                count(sheets.all().len(), "sheet"),
                some_of(won.chain(tricks), MOST_NAMED)
            ),
            game: said
                .game()
                .is_none()
                .then_some(reading.game.description().key),
            is_running: said.rows.is_none().then_some(reading.rows == Rows::Running),
        });
    }
    let unread = match &scores.unread[..] {
        [] => String::new(),
        titles => format!(
            ", leaving out {}",
            all_of(titles.iter().map(|title| format!("`{title}`")))
        ),
    };
    let cause = format!(
        "It has {}{unread}, and can be read in {} ways.",
        scores.layout,
        offers.len()
    );
    Ok(Code::Ambiguous.refuse(cause, Remedy::ChooseReading(offers)))
}
