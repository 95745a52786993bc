//! Laying a page out for a terminal or a pipe.

use comfy_table::{
    Cell, CellAlignment, ColumnConstraint, ContentArrangement, ContentLineStyle, LineStyle, Table,
    TableStyle, Width,
};
use console::Style;
use unicode_width::UnicodeWidthStr;

use super::page::{Block, ColumnKind, Grid, Page, Row, Tone};
use super::terminal_chart;
use super::terminal_widths::widths;
use crate::words::harmless;

const RULED: TableStyle = TableStyle::new()
    .top_border(LineStyle::new('╭', '─', '┬', '╮'))
    .header_lines(ContentLineStyle::new('│', '│', '│'))
    .header_separator(LineStyle::new('├', '─', '┼', '┤'))
    .content_lines(ContentLineStyle::new('│', '│', '│'))
    .bottom_border(LineStyle::new('╰', '─', '┴', '╯'));

/// A placeholder for a row that is then redrawn as a ruled line. No real cell can hold it, as it is
/// a control character.
const RULE: &str = "\u{1}";

/// Rows are laid out in batches of this size, since comfy-table takes two kilobytes for each row.
const ROWS_AT_ONCE: usize = 256;

#[derive(Debug, Clone, Copy)]
pub struct Look {
    pub width: usize,
    /// Whether to break long lines at spaces. In a pipe they stay whole, for grep.
    pub wrap: bool,
    pub colour: bool,
}

impl Look {
    pub const PLAIN: Self = Self {
        width: 80,
        wrap: false,
        colour: false,
    };

    pub fn render(self, page: &Page) -> String {
        let mut lines: Vec<String> = Vec::new();
        for block in &page.0 {
            match block {
                Block::Gap if lines.last().is_none_or(String::is_empty) => {}
                Block::Gap => lines.push(String::new()),
                Block::Text(tone, text) => lines.extend(
                    self.wrapped(text)
                        .iter()
                        .map(|line| self.paint(line, *tone)),
                ),
                Block::Grid(grid) => {
                    let widths = widths(grid, self.width);
                    lines.extend(
                        self.grid(grid, &widths)
                            .iter()
                            .map(|line| self.paint(line, Tone::Plain)),
                    );
                    let shown = grid
                        .columns
                        .iter()
                        .zip(widths)
                        .filter(|(_, width)| width.is_some());
                    let notes = shown
                        .filter_map(|(column, _)| column.footnote)
                        .flat_map(|note| self.wrapped(note));
                    lines.extend(notes.map(|line| self.paint(&line, Tone::Quiet)));
                }
                Block::Chart(totals, ends) => {
                    lines.extend(terminal_chart::draw(totals, ends, self.width))
                }
            }
        }
        lines.into_iter().map(|line| line + "\n").collect()
    }

    /// The text's lines, safe to print, and broken to fit with their indents kept.
    pub fn wrapped(self, text: &str) -> Vec<String> {
        let text = harmless(text);
        let fit = |line: &str| {
            let indent = &line[..line.len() - line.trim_start_matches(' ').len()];
            // A command that was wrapped could not be copied.
            let wraps = self.wrap && !line.starts_with("  whist ");
            let options = textwrap::Options::new(if wraps { self.width } else { usize::MAX })
                .subsequent_indent(indent);
            let options = options
                .break_words(false)
                // Otherwise a line could end between a sign and its amount.
                .word_separator(textwrap::WordSeparator::AsciiSpace)
                .word_splitter(textwrap::WordSplitter::NoHyphenation);
            textwrap::wrap(line, options)
                .into_iter()
                .map(String::from)
                .collect::<Vec<_>>()
        };
        text.split('\n').flat_map(fit).collect()
    }

    fn paint(self, line: &str, tone: Tone) -> String {
        let style = match tone {
            Tone::Heading | Tone::Strong => Style::new().bold(),
            Tone::News => Style::new().bold().green(),
            Tone::Quiet => Style::new().dim(),
            Tone::Plain => Style::new(),
        };
        let painted = |style: &Style, text: &str| {
            style
                .apply_to(text)
                .force_styling(self.colour && !text.is_empty())
                .to_string()
        };
        let pieces = line.split_inclusive(['♥', '♦']).map(|piece| {
            let text = piece.trim_end_matches(['♥', '♦']);
            painted(&style, text) + &painted(&style.clone().red(), &piece[text.len()..])
        });
        pieces.collect()
    }

    fn grid(self, grid: &Grid, widths: &[Option<usize>]) -> Vec<String> {
        let mut lines = Vec::new();
        for (index, rows) in grid.rows.chunks(ROWS_AT_ONCE).enumerate() {
            // Each part but the first loses its top border, and each but the last its bottom one.
            let borders = usize::from(index > 0 && !grid.bare);
            lines.truncate(lines.len() - borders);
            lines.extend(
                Self::table(grid, rows, index == 0, widths)
                    .into_iter()
                    .skip(borders),
            );
        }
        for (index, column) in grid.columns.iter().enumerate() {
            if column.kind == ColumnKind::Note && widths[index].is_none() {
                lines.extend(self.notes_below(grid, index));
            }
        }
        lines
    }

    fn table(grid: &Grid, rows: &[Row], is_first: bool, widths: &[Option<usize>]) -> Vec<String> {
        let shown = || {
            widths
                .iter()
                .enumerate()
                .filter_map(|(index, width)| Some((index, (*width)?)))
        };
        let mut table = Table::new();
        table
            .load_style(if grid.bare { TableStyle::new() } else { RULED })
            .set_content_arrangement(ContentArrangement::Disabled);
        if is_first && !grid.bare {
            table.set_header(shown().map(|(index, _)| harmless(&grid.columns[index].title)));
        }
        for row in rows {
            if row.ruled && !grid.bare {
                table.add_row([RULE]);
            }
            table.add_row(shown().map(|(index, _)| Cell::new(harmless(&row.cells[index]))));
        }
        for (column, (index, width)) in table.column_iter_mut().zip(shown()) {
            column.set_constraint(ColumnConstraint::Absolute(Width::Fixed(
                u16::try_from(width + 2).unwrap_or(u16::MAX),
            )));
            column.set_padding(if grid.bare { (2, 0) } else { (1, 1) });
            if grid.columns[index].kind == ColumnKind::Figure {
                column.set_cell_alignment(CellAlignment::Right);
            }
        }
        let rule = format!(
            "├{}┤",
            shown()
                .map(|(_, width)| "─".repeat(width + 2))
                .collect::<Vec<_>>()
                .join("┼")
        );
        table
            .lines()
            .map(|line| {
                if line.contains(RULE) {
                    rule.clone()
                } else {
                    line.trim_end().into()
                }
            })
            .collect()
    }

    /// A column that did not fit, as a list led by each row's first cell.
    fn notes_below(self, grid: &Grid, column: usize) -> Vec<String> {
        let mut lines = Vec::new();
        for row in grid.rows.iter().filter(|row| !row.cells[column].is_empty()) {
            let lead = format!("{:>3}  ", row.cells[0]);
            let indent = " ".repeat(lead.width());
            let options = textwrap::Options::new(self.width)
                .initial_indent(&lead)
                .subsequent_indent(&indent);
            let note = harmless(&row.cells[column]);
            lines.extend(textwrap::wrap(&note, options).into_iter().map(String::from));
        }
        lines
    }
}
