//! Reading the rows of a file that has each rubber's four players.

use super::cells::{Cells, is_total};
use super::column::Column;
use super::dates::Dates;
use super::header::{Header, Row};
use super::rubbers::Rubbers;
use super::values::whole;
use crate::files::directions::Context;
use crate::files::faults::{Faults, cell_name};
use crate::refusal::Result;
use crate::scorebook::Intake;

const SUMMED: [Column; 3] = [Column::NsTricks, Column::EwTricks, Column::Net];
const MOST_NOTES: usize = 20;

pub fn read(header: &Header, context: Context) -> Result<Intake> {
    Dates::settled(context, |dates| {
        let mut cells = Cells::new(dates, context.said)?;
        let (mut rubbers, mut faults) = (Rubbers::new(header), Faults::new(header.table.text));
        let mut sums = Sums::default();
        header.table.each_row(|at, record| {
            let added = record.and_then(|record| {
                let row = Row { header, record };
                if is_total(&row) {
                    sums.check(at, row);
                    return Ok(());
                }
                sums.add(row);
                cells.read(&row)?.map_or(Ok(()), |line| rubbers.add(line))
            });
            if let Err(fault) = added {
                faults.add(at, &fault);
            }
        });
        faults.finish("row")?;
        Ok(Intake {
            sheets: rubbers.finish()?,
            unread: header.unread(),
            notes: sums.notes(header),
            partial: true,
            has_seats: !header.names_winners,
            ..Intake::default()
        })
    })
}

/// What the columns of `SUMMED` come to. Nothing rests on such a total, so it is only noted.
#[derive(Default)]
struct Sums {
    so_far: [i64; SUMMED.len()],
    at_last_total: [i64; SUMMED.len()],
    /// Each is its row's byte, its place in `SUMMED`, and what it says.
    doubted: Vec<(usize, usize, i64)>,
}

impl Sums {
    fn add(&mut self, row: Row) {
        let [ns, ew, net] = SUMMED.map(|column| {
            Some(row.cell(column))
                .filter(|cell| !cell.is_empty())
                .and_then(whole)
        });
        for (sum, number) in self.so_far.iter_mut().zip([ns, ew, net]) {
            *sum += i64::from(number.unwrap_or(0));
        }
    }

    fn check(&mut self, at: usize, row: Row) {
        for (index, column) in SUMMED.into_iter().enumerate() {
            let sums = [
                self.so_far[index],
                self.so_far[index] - self.at_last_total[index],
            ];
            if let Some(total) = whole(row.cell(column))
                .map(i64::from)
                .filter(|total| !sums.contains(total))
            {
                self.doubted.push((at, index, total));
            }
        }
        self.at_last_total = self.so_far;
    }

    fn notes(self, header: &Header) -> Vec<String> {
        let wrong = self
            .doubted
            .iter()
            .filter(|(_, index, total)| self.so_far[*index] != *total);
        let note = |&(at, index, total): &(usize, usize, i64)| {
            let cell = cell_name(
                header.table.text,
                at,
                header.place(SUMMED[index]).unwrap_or(0),
            );
            format!(
                "The total in {cell} is {total}, which is not what the rows come to. The whole \
                 column makes {}.",
                self.so_far[index]
            )
        };
        wrong.take(MOST_NOTES).map(note).collect()
    }
}
