//! Text and tables, before they are laid out.

#[derive(Debug, Clone, Default)]
pub struct Page(pub(in crate::view) Vec<Block>);

#[derive(Debug, Clone)]
pub(in crate::view) enum Block {
    Text(Tone, String),
    Grid(Grid),
    /// A line through some totals, with what its two ends are called.
    Chart(Vec<i64>, [String; 2]),
    Gap,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::view) enum Tone {
    Heading,
    Plain,
    Strong,
    /// A game, a rubber or a prize has been won.
    News,
    Quiet,
}

impl Page {
    pub fn new() -> Self {
        Self::default()
    }

    fn with(mut self, block: Block) -> Self {
        self.0.push(block);
        self
    }

    pub fn heading(self, text: impl Into<String>) -> Self {
        self.gap().with(Block::Text(Tone::Heading, text.into()))
    }

    pub fn line(self, text: impl Into<String>) -> Self {
        self.with(Block::Text(Tone::Plain, text.into()))
    }

    pub fn lines(self, lines: impl IntoIterator<Item = impl Into<String>>) -> Self {
        lines.into_iter().fold(self, Self::line)
    }

    /// Short remarks on one line, if there are any.
    pub fn notes(self, notes: &[String]) -> Self {
        if notes.is_empty() {
            self
        } else {
            self.line(notes.join(" · "))
        }
    }

    pub fn strong(self, text: impl Into<String>) -> Self {
        self.with(Block::Text(Tone::Strong, text.into()))
    }

    pub fn news(self, text: impl Into<String>) -> Self {
        self.with(Block::Text(Tone::News, text.into()))
    }

    pub fn quiet(self, text: impl Into<String>) -> Self {
        self.with(Block::Text(Tone::Quiet, text.into()))
    }

    /// A grid with no rows is left out.
    pub fn grid(self, grid: Grid) -> Self {
        if grid.rows.is_empty() {
            self
        } else {
            self.with(Block::Grid(grid))
        }
    }

    pub(in crate::view) fn chart(self, totals: Vec<i64>, ends: [String; 2]) -> Self {
        self.with(Block::Chart(totals, ends))
    }

    /// An empty line, unless it would be the first line or follow another.
    pub fn gap(self) -> Self {
        self.with(Block::Gap)
    }

    pub fn then(mut self, more: Self) -> Self {
        self.0.extend(more.0);
        self
    }

    /// Indents every line of text by one step.
    pub fn indented(mut self) -> Self {
        for block in &mut self.0 {
            if let Block::Text(_, text) = block {
                *text = format!("  {}", text.trim_start());
            }
        }
        self
    }

    /// Cuts each grid to `most` rows, and puts `advice` under any grid that is cut short.
    pub fn cut_to(self, most: usize, advice: &str) -> Self {
        let mut page = Self::new();
        for block in self.0 {
            let Block::Grid(mut grid) = block else {
                page = page.with(block);
                continue;
            };
            let all = grid.rows.len() + grid.left_out;
            grid.rows.truncate(most);
            let shown = grid.rows.len();
            page = page.grid(grid);
            if shown < all {
                page = page.quiet(format!("These are {shown} of {all}. {advice}"));
            }
        }
        page
    }

    /// Puts a group's name before each heading.
    pub fn of_group(mut self, group: &str) -> Self {
        for block in &mut self.0 {
            if let Block::Text(Tone::Heading, text) = block {
                *text = format!("{group} · {text}");
            }
        }
        self
    }

    pub fn has_heading(&self) -> bool {
        self.0
            .iter()
            .any(|block| matches!(block, Block::Text(Tone::Heading, _)))
    }

    /// Removes the columns that are marked as `detail`.
    pub fn in_brief(mut self) -> Self {
        for block in &mut self.0 {
            if let Block::Grid(Grid { columns, rows, .. }) = block {
                for row in rows {
                    let mut of_cell = columns.iter();
                    row.cells
                        .retain(|_| of_cell.next().is_some_and(|column| !column.is_detail));
                }
                columns.retain(|column| !column.is_detail);
            }
        }
        self
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_empty()
    }
}

/// How much of a table is wanted.
#[derive(Clone, Copy)]
pub struct Extent {
    /// Whether to include ranges, luck and trumps.
    pub in_full: bool,
    /// The number of rows that each grid will be cut to.
    pub most: usize,
}

#[derive(Debug, Clone)]
pub struct Grid {
    pub(in crate::view) columns: Vec<Column>,
    pub(in crate::view) rows: Vec<Row>,
    /// Whether the grid is drawn without borders or titles.
    pub(in crate::view) bare: bool,
    /// How many rows were never made, since the page was to be cut short.
    pub(in crate::view) left_out: usize,
}

#[derive(Debug, Clone)]
pub(in crate::view) struct Row {
    pub cells: Vec<String>,
    /// Whether a line is ruled above the row.
    pub ruled: bool,
    /// Whether the row sums up the rows above.
    pub total: bool,
    /// The number of the entry or sheet that the row stands for, which a screen can link to.
    pub subject: Option<usize>,
}

impl Grid {
    pub fn new(columns: impl IntoIterator<Item = Column>) -> Self {
        Self {
            columns: columns.into_iter().collect(),
            rows: Vec::new(),
            bare: false,
            left_out: 0,
        }
    }

    /// A term and its meaning on each row.
    pub fn list<T: Into<String>, M: Into<String>>(rows: impl IntoIterator<Item = (T, M)>) -> Self {
        Self::new([Column::label(""), Column::text("")])
            .bare()
            .rows(
                rows.into_iter()
                    .map(|(term, meaning)| [term.into(), meaning.into()]),
            )
    }

    /// Records that the grid's rows are only some of `all` rows.
    pub fn out_of(mut self, all: usize) -> Self {
        self.left_out = all - self.rows.len();
        self
    }

    pub fn bare(mut self) -> Self {
        self.bare = true;
        self
    }

    fn push(&mut self, cells: impl IntoIterator<Item = String>, total: bool) {
        let ruled = self.rows.last().is_some_and(|above| above.total != total);
        let cells = cells
            .into_iter()
            .chain(std::iter::repeat(String::new()))
            .take(self.columns.len())
            .collect();
        self.rows.push(Row {
            cells,
            ruled,
            total,
            subject: None,
        });
    }

    pub fn row(&mut self, cells: impl IntoIterator<Item = String>) {
        self.push(cells, false);
    }

    /// A row for an entry or a sheet, whose number is its first cell.
    pub fn numbered(&mut self, number: usize, cells: impl IntoIterator<Item = String>) {
        self.row([number.to_string()].into_iter().chain(cells));
        if let Some(row) = self.rows.last_mut() {
            row.subject = Some(number);
        }
    }

    pub fn rows<R: IntoIterator<Item = String>>(
        mut self,
        rows: impl IntoIterator<Item = R>,
    ) -> Self {
        rows.into_iter().for_each(|cells| self.row(cells));
        self
    }

    pub fn total(&mut self, cells: impl IntoIterator<Item = String>) {
        self.push(cells, true);
    }
}

#[derive(Debug, Clone)]
pub struct Column {
    pub(in crate::view) title: String,
    pub(in crate::view) kind: ColumnKind,
    /// When the grid is too wide, columns are dropped from the highest `spare` down to 1. A column
    /// with 0 is always kept.
    pub(in crate::view) spare: u8,
    /// A note shown under the grid, unless the column is dropped.
    pub(in crate::view) footnote: Option<&'static str>,
    is_detail: bool,
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub(in crate::view) enum ColumnKind {
    /// Wraps.
    Text,
    /// Never wraps.
    Label,
    /// Never wraps, and is set to the right.
    Figure,
    /// Wraps, and moves below the grid when the grid is too wide.
    Note,
}

impl Column {
    fn new(title: impl Into<String>, kind: ColumnKind) -> Self {
        Self {
            title: title.into(),
            kind,
            spare: 0,
            footnote: None,
            is_detail: false,
        }
    }

    pub fn text(title: impl Into<String>) -> Self {
        Self::new(title, ColumnKind::Text)
    }

    pub fn label(title: impl Into<String>) -> Self {
        Self::new(title, ColumnKind::Label)
    }

    pub fn figure(title: impl Into<String>) -> Self {
        Self::new(title, ColumnKind::Figure)
    }

    pub fn note(title: impl Into<String>) -> Self {
        Self::new(title, ColumnKind::Note).spare(u8::MAX)
    }

    pub fn footnote(mut self, text: &'static str) -> Self {
        self.footnote = Some(text);
        self
    }

    /// Marks the column as shown only on a page that is asked for in full.
    pub fn detail(mut self) -> Self {
        self.is_detail = true;
        self
    }

    pub fn spare(mut self, spare: u8) -> Self {
        self.spare = spare;
        self
    }
}

/// A row's cells, from anything that prints.
macro_rules! cells {
    ($($cell:expr),* $(,)?) => { [$($cell.to_string()),*] };
}
pub(in crate::view) use cells;
