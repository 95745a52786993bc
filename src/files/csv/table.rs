//! A line of headings and the rows under it, whatever the delimiter and whatever stands above.

use csv::{ReaderBuilder, StringRecord};

use super::formula::unguarded;
use crate::refusal::{Code, Result};
use crate::table::fold;
use crate::words::excerpt;

/// How far down the headings may be, not counting empty lines.
const TITLE_LINES: usize = 100;
/// The rows by which a column is told to hold names, dates or numbers.
const SAMPLE: usize = 500;

pub struct Table<'a> {
    pub text: &'a str,
    delimiter: u8,
    titles: StringRecord,
    /// The bytes at which the headings and the rows start.
    pub start: usize,
    end: usize,
}

#[derive(Clone, Copy)]
pub struct Record<'a>(&'a StringRecord);

impl<'a> Record<'a> {
    pub fn of(record: &'a StringRecord) -> Self {
        Self(record)
    }

    /// Empty if there is no such column.
    pub fn cell(self, place: impl Into<Option<usize>>) -> &'a str {
        let cell = place
            .into()
            .and_then(|place| self.0.get(place))
            .unwrap_or_default();
        // A space before a quoted cell hides its quotes from the CSV reader.
        let mut text = cell.trim();
        if !cell.starts_with('"')
            && let Some(quoted) = text
                .strip_prefix('"')
                .and_then(|rest| rest.strip_suffix('"'))
        {
            text = quoted.trim();
        }
        unguarded(text)
    }

    pub fn cells(self) -> impl Iterator<Item = &'a str> {
        (0..self.0.len()).map(move |place| self.cell(place))
    }
}

pub fn reader(text: &str, delimiter: u8) -> csv::Reader<&[u8]> {
    ReaderBuilder::new()
        .has_headers(false)
        .flexible(true)
        .delimiter(delimiter)
        .from_reader(text.as_bytes())
}

/// Empty, or only a comment.
fn is_blank(record: &StringRecord) -> bool {
    let mut cells = record.iter().enumerate();
    cells.all(|(place, cell)| cell.trim().is_empty() || (place == 0 && cell.starts_with('#')))
}

/// A heading with only its letters and figures, in one case.
pub fn squeezed(title: &str) -> String {
    fold(title)
        .chars()
        .filter(|c| c.is_alphanumeric())
        .collect()
}

impl<'a> Table<'a> {
    /// Each line near the top, with each delimiter, as the headings.
    pub fn candidates(text: &'a str) -> impl Iterator<Item = Vec<Self>> {
        let lines = text.split_inclusive('\n').scan(0, |end, line| {
            *end += line.len();
            Some(*end - line.len()..*end)
        });
        let lines = lines.filter(|line| {
            !text[line.clone()]
                .trim_matches(['\n', ',', ';', '\t', ' '])
                .is_empty()
        });
        lines.take(TITLE_LINES).map(move |line| {
            // A title may be quoted and run over two lines, but not far.
            let near = &text[line.start..text.floor_char_boundary(line.end + 1000)];
            let with = |delimiter: &u8| {
                let mut rows = reader(near, *delimiter);
                let titles = rows.records().next()?.ok()?;
                let end = line.start + rows.position().byte() as usize;
                Some(Self {
                    text,
                    delimiter: *delimiter,
                    titles,
                    start: line.start,
                    end,
                })
            };
            b",;\t|".iter().filter_map(with).collect()
        })
    }

    pub fn titles(&self) -> Record<'_> {
        Record(&self.titles)
    }

    pub fn width(&self) -> usize {
        self.titles.len()
    }

    /// The titles of the columns that are passed over.
    pub fn unread(&self, is_read: impl Fn(usize) -> bool) -> Vec<String> {
        let titles = self.titles().cells().enumerate();
        let others = titles.filter(|(place, title)| !is_read(*place) && !title.is_empty());
        others.map(|(_, title)| excerpt(title)).collect()
    }

    /// The first rows.
    pub fn sample(&self) -> Vec<StringRecord> {
        let records = reader(
            self.text.get(self.end..).unwrap_or_default(),
            self.delimiter,
        )
        .into_records();
        let rows = records
            .map_while(std::result::Result::ok)
            .filter(|record| *record != self.titles && !is_blank(record));
        rows.take(SAMPLE).collect()
    }

    /// Visits each row with the byte at which it starts. Empty rows and repeats of the headings are
    /// passed over.
    pub fn each_row(&self, mut visit: impl FnMut(usize, Result<Record>)) {
        let body = self.text.get(self.end..).unwrap_or_default();
        let (mut rows, mut record) = (reader(body, self.delimiter), StringRecord::new());
        let mut start = 0;
        while let Ok(true) = rows.read_record(&mut record) {
            let end = rows.position().byte() as usize;
            let raw = body.get(start..end).unwrap_or_default().trim();
            let fault = |cause: &str, hint: &str| Err(Code::BadFile.refuse(cause, hint));
            if raw.contains('\n') && raw.matches('"').count() % 2 == 1 {
                let cause = "A quotation mark is not closed, and swallows the rows after it.";
                visit(self.end + start, fault(cause, "Close it, or remove it."));
            } else if self.has_spilt(&record) {
                let hint = "Put quotes around a cell that holds the delimiter, or give \
                 the last column a heading.";
                visit(
                    self.end + start,
                    fault("The row has more cells than the header.", hint),
                );
            } else if record != self.titles && !is_blank(&record) {
                visit(self.end + start, Ok(Record(&record)));
            }
            start = end;
        }
    }

    /// Whether a cell may have been cut in two, as `0,50` is. A remark beside the table is not.
    fn has_spilt(&self, record: &StringRecord) -> bool {
        let next = record.get(self.width()).unwrap_or_default().trim();
        if next.is_empty() {
            return false;
        }
        let last = squeezed(self.titles().cell(self.width() - 1));
        !next.starts_with(char::is_alphabetic)
            || ["sheettitle", "sheetnotes", "dealnotes", "revokes"].contains(&&*last)
    }
}
