//! Fitting a grid's columns into a terminal.
//!
//! comfy-table's own layout would split a number over two lines before it gave up a column.

use unicode_width::UnicodeWidthStr;

use super::page::{ColumnKind, Grid};

/// A column that is still to be shown.
struct Fit {
    index: usize,
    width: usize,
    /// The least width that the column is squeezed to. `full` is the width at which nothing wraps.
    floor: usize,
    full: usize,
}

/// Each column's width, or `None` for a column that is left out. `room` is the terminal's width.
pub fn widths(grid: &Grid, room: usize) -> Vec<Option<usize>> {
    let mut fits: Vec<Fit> = (0..grid.columns.len())
        .filter_map(|index| measure(grid, index))
        .collect();
    let (each, edge) = if grid.bare { (2, 0) } else { (3, 1) };
    let used = |fits: &[Fit]| fits.iter().map(|fit| fit.width + each).sum::<usize>() + edge;

    while used(&fits) > room {
        let spareness = |at: &usize| grid.columns[fits[*at].index].spare;
        let spare = (0..fits.len())
            .filter(|at| spareness(at) > 0)
            .max_by_key(spareness);
        let Some(at) = spare else { break };
        fits.remove(at);
    }
    // Long names are broken only after every spare column has been dropped.
    while used(&fits) > room {
        let breakable = fits.iter_mut().filter(|fit| fit.width > fit.floor);
        let Some(widest) = breakable.max_by_key(|fit| fit.width) else {
            break;
        };
        widest.width -= 1;
    }
    // Any width left over goes to the column that is nearest to needing no wrapping.
    while used(&fits) < room {
        let wrapping = fits.iter_mut().filter(|fit| fit.width < fit.full);
        let Some(nearest) = wrapping.min_by_key(|fit| fit.full - fit.width) else {
            break;
        };
        nearest.width += 1;
    }

    let mut widths = vec![None; grid.columns.len()];
    for fit in fits {
        widths[fit.index] = Some(fit.width);
    }
    widths
}

/// A column at the least width that reads well. `None` if it is empty and can be left out.
fn measure(grid: &Grid, index: usize) -> Option<Fit> {
    const LINES: &[char] = &['\n'];
    const WORDS: &[char] = &[' ', '\n'];
    let widest = |text: &str, by: &[char]| text.split(by).map(str::width).max().unwrap_or(0);
    let in_cells = |by: &[char]| {
        grid.rows
            .iter()
            .map(|row| widest(&row.cells[index], by))
            .max()
            .unwrap_or(0)
    };

    let (column, content) = (&grid.columns[index], in_cells(LINES));
    if content == 0 && (grid.bare || column.spare > 0) {
        return None;
    }
    let title = if grid.bare { "" } else { &column.title };
    let needs = match column.kind {
        ColumnKind::Figure | ColumnKind::Label => content,
        ColumnKind::Text => in_cells(WORDS).clamp(9, 22).min(content),
        ColumnKind::Note => content.min(24),
    };
    Some(Fit {
        index,
        width: needs.max(widest(title, WORDS).clamp(1, 10)),
        floor: if column.kind == ColumnKind::Text {
            8
        } else {
            content.max(3)
        },
        full: content.max(widest(title, LINES)),
    })
}
