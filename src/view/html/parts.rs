//! What every page is made of.

use maud::{DOCTYPE, Markup, PreEscaped, html};

use crate::view::layout::page::{Block, Column, ColumnKind, Grid, Page, Tone};

pub const PAPER_STYLE: &str = include_str!("page.css");

/// A page to read, send or print.
pub struct Paper {
    pub title: String,
    pub subtitle: String,
    pub body: Markup,
}

impl Paper {
    /// The page as one file, with its style inside it.
    pub fn as_file(&self) -> String {
        self.document(
            &html! { style { (PreEscaped(PAPER_STYLE)) } },
            &Markup::default(),
        )
    }

    /// `head` must supply the style. `above` goes at the top of the page.
    pub fn document(&self, head: &Markup, above: &Markup) -> String {
        let page = html! {
            (DOCTYPE)
            html lang="en" {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    title { (self.title) " · Whist" }
                    (head)
                }
                body {
                    (above)
                    header {
                        p.suits aria-hidden="true" { (suited("♠ ♥ ♣ ♦")) }
                        h1 { (self.title) }
                        p { (self.subtitle) }
                    }
                    main { (self.body) }
                }
            }
        };
        page.into_string() + "\n"
    }
}

pub fn panel(class: &str, page: &Page) -> Markup {
    html! { @if !page.is_empty() { section class=(class) { (blocks(page)) } } }
}

pub fn blocks(page: &Page) -> Markup {
    blocks_leading(page, &|number| html! { (number) })
}

/// `lead` makes the first cell of a row that stands for an entry or a sheet, from its number.
pub fn blocks_leading(page: &Page, lead: &dyn Fn(usize) -> Markup) -> Markup {
    html! {
        @for block in &page.0 {
            @match block {
                Block::Text(Tone::Heading, text) => h2 { (text) },
                Block::Text(Tone::Plain, text) => p { (suited(text)) },
                Block::Text(Tone::Strong | Tone::News, text) => p.strong { (suited(text)) },
                Block::Text(Tone::Quiet, text) => p.quiet { (suited(text)) },
                Block::Grid(grid) => (table(grid, lead)),
                Block::Chart(..) | Block::Gap => {},
            }
        }
    }
}

/// Text with its hearts and diamonds red, in which no line ends between a sign and its amount.
pub fn suited(text: &str) -> Markup {
    let could_break = |word: &str| {
        let amount = word.trim_start_matches('(').strip_prefix(['+', '-']);
        amount.is_some_and(|amount| amount.starts_with(|c: char| !c.is_ascii_digit() && c != ' '))
    };
    html! {
        @for word in text.split_inclusive(' ') {
            @if could_break(word) {
                @let amount = word.trim_end();
                span.whole { (amount) } (word[amount.len()..])
            } @else { (reddened(word)) }
        }
    }
}

fn reddened(text: &str) -> Markup {
    html! {
        @for piece in text.split_inclusive(['♥', '♦']) {
            @let plain = piece.trim_end_matches(['♥', '♦']);
            (plain)
            @if plain.len() < piece.len() { span.red { (piece[plain.len()..]) } }
        }
    }
}

/// The class by which a narrow screen hides a column, and its footnote with it.
fn spareness(column: &Column) -> &'static str {
    match column.spare {
        0 => "",
        1 => " slight",
        2.. => " spare",
    }
}

fn table(grid: &Grid, lead: &dyn Fn(usize) -> Markup) -> Markup {
    let class = |column: &Column| {
        let kind = match column.kind {
            ColumnKind::Text => "text",
            ColumnKind::Label => "label",
            ColumnKind::Figure => "figure",
            ColumnKind::Note => "note",
        };
        format!("{kind}{}", spareness(column))
    };
    let used = |index: &usize| {
        grid.columns[*index].spare == 0 || grid.rows.iter().any(|row| !row.cells[*index].is_empty())
    };
    let shown: Vec<usize> = (0..grid.columns.len()).filter(used).collect();
    let note = shown
        .iter()
        .copied()
        .find(|index| grid.columns[*index].kind == ColumnKind::Note);
    html! {
        // A scrolling area must be reachable by keyboard.
        div.scroll tabindex="0" { table {
            @if !grid.bare {
                thead {
                    tr {
                        @for &index in &shown {
                            @let column = &grid.columns[index];
                            @if column.title.is_empty() {
                                td class=(class(column)) {}
                            } @else {
                                th scope="col" class=(class(column)) { (column.title) }
                            }
                        }
                    }
                }
            }
            tbody {
                @for row in &grid.rows {
                    tr.total[row.total] {
                        @for &index in &shown {
                            td class=(class(&grid.columns[index])) {
                                @match row.subject {
                                    Some(number) if index == 0 => (lead(number)),
                                    _ => (suited(&row.cells[index])),
                                }
                            }
                        }
                    }
                    // On a phone the note has a row of its own.
                    @let note = note.map_or("", |index| &row.cells[index]);
                    @if !note.is_empty() {
                        tr.below { td {} td colspan=(shown.len() - 2) { (suited(note)) } }
                    }
                }
            }
        } }
        @for column in shown.iter().map(|index| &grid.columns[*index]) {
            @if let Some(note) = column.footnote {
                p class={ "quiet" (spareness(column)) } { (note) }
            }
        }
    }
}
