//! A line chart in box-drawing characters.

use crate::words::signed;

const MOST_ROWS: i64 = 10;

/// Draws `totals` from left to right, from a start at 0.
pub fn draw(totals: &[i64], [first, last]: &[String; 2], width: usize) -> Vec<String> {
    let totals: Vec<i64> = [0].iter().chain(totals).copied().collect();
    let (low, high) = (
        totals.iter().copied().min().unwrap_or(0),
        totals.iter().copied().max().unwrap_or(0),
    );
    // Whole points to a row, so that every label is true and 0 has a row of its own.
    let step = ((high - low) + MOST_ROWS - 1).div_euclid(MOST_ROWS).max(1);
    let level = |total: i64| (2 * total + step).div_euclid(2 * step);
    let margin = [low, high]
        .map(|total| signed(level(total) * step).len())
        .into_iter()
        .max()
        .unwrap_or(1);
    let columns = width
        .min(80)
        .saturating_sub(margin + 3)
        .min(totals.len() * 6)
        .max(2);
    let at = |column: usize| {
        level(
            totals[if column + 1 == columns {
                totals.len() - 1
            } else {
                column * totals.len() / columns
            }],
        )
    };

    let row = |row: i64| {
        let marks = (0..columns).map(|column| {
            let (from, to) = (at(column.saturating_sub(1)), at(column));
            match (row == from, row == to) {
                (true, true) => '─',
                (true, false) => {
                    if to > from {
                        '╯'
                    } else {
                        '╮'
                    }
                }
                (false, true) => {
                    if to > from {
                        '╭'
                    } else {
                        '╰'
                    }
                }
                _ if (from.min(to)..from.max(to)).contains(&row) => '│',
                _ if row == 0 => '·',
                _ => ' ',
            }
        });
        format!(
            "{:>margin$} ┤{}",
            signed(row * step),
            marks.collect::<String>().trim_end()
        )
    };
    let mut lines: Vec<String> = (level(low)..=level(high)).rev().map(row).collect();
    let between = columns.saturating_sub(first.len() + last.len());
    let ends = if between < 4 {
        format!("{first} to {last}")
    } else {
        format!("{first}{}{last}", " ".repeat(between))
    };
    lines.push(format!("{}  {ends}", " ".repeat(margin)));
    lines
}
