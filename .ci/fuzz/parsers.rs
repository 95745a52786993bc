//! What must hold of the parsers for any input. They are private, so their sources are compiled in
//! here.
#![allow(dead_code, unused_imports, reason = "only the parsers are called")]

// Each is at the root, as it is in the program, because some items are `pub(in crate::MODULE)`.
#[path = "../../src/app/mod.rs"]
mod app;
#[path = "../../src/disk/mod.rs"]
mod disk;
#[path = "../../src/files/mod.rs"]
mod files;
#[path = "../../src/games/mod.rs"]
mod games;
#[path = "../../src/keeper/mod.rs"]
mod keeper;
#[path = "../../src/money/mod.rs"]
mod money;
#[path = "../../src/refusal.rs"]
mod refusal;
#[path = "../../src/remedy.rs"]
mod remedy;
#[path = "../../src/reports/mod.rs"]
mod reports;
#[path = "../../src/scorebook/mod.rs"]
mod scorebook;
#[path = "../../src/server/mod.rs"]
mod server;
#[path = "../../src/storage.rs"]
mod storage;
#[path = "../../src/table/mod.rs"]
mod table;
#[path = "../../src/view/mod.rs"]
mod view;
#[path = "../../src/web/mod.rs"]
mod web;
#[path = "../../src/words.rs"]
mod words;

pub mod forms;

use chrono::NaiveDate;
use games::{Change, Kind, Rules, Sheet};
use money::Amount;
use table::{Lineup, date};

const TODAY: NaiveDate = NaiveDate::from_ymd_opt(2026, 3, 7).unwrap();

/// An amount prints as something that reads back the same.
pub fn amounts(bytes: &[u8]) {
    if let Ok(amount) = Amount::parse(&String::from_utf8_lossy(bytes)) {
        assert_eq!(Amount::parse(&amount.to_string()).as_ref(), Ok(&amount));
        assert_eq!(
            Amount::from_decimal(&amount.decimal(), amount.unit.name()),
            Ok(amount)
        );
    }
}

/// So does a day.
pub fn dates(bytes: &[u8]) {
    if let Ok(period) = date::period(&String::from_utf8_lossy(bytes), TODAY) {
        assert!(period.first <= period.last);
        assert_eq!(
            date::day(&date::spoken(period.last), TODAY),
            Ok(period.last)
        );
    }
}

/// The first line is the rules, the second the players, and the rest are entries, whose full forms
/// must read back the same.
pub fn entries(bytes: &[u8]) {
    let text = String::from_utf8_lossy(bytes);
    let mut lines = text.lines();
    let (Some(Ok(rules)), Some(Ok(lineup))) = (
        lines.next().map(Rules::named),
        lines.next().map(|line| Lineup::with_commas(line, &[])),
    ) else {
        return;
    };
    let Ok(mut sheet) = Sheet::new(uuid::Uuid::nil(), TODAY, rules, lineup.players) else {
        return;
    };
    for line in lines {
        if let Ok(revision) = sheet.changed(&Change::Record(line.into()), true) {
            sheet = revision.after;
            let last = sheet.game.entry_count();
            let again = sheet.changed(&Change::Replace(last, sheet.entry_text(last - 1)), true);
            assert_eq!(again.map(|revision| revision.after).as_ref(), Ok(&sheet));
        }
    }
    show(&sheet);
}

/// Whatever a spreadsheet or an export is read as can be replayed and shown.
pub fn imports(bytes: &[u8]) {
    let check = |contents: &scorebook::FileContents| {
        for sheet in contents.sheets.sheets() {
            let sheet = sheet.unwrap();
            assert_eq!(sheet.check(), Ok(()));
            show(&sheet);
        }
    };
    match files::parse_source(bytes.into()) {
        Ok(files::Source::Export(contents)) => check(&contents),
        Ok(files::Source::Spreadsheet(spreadsheet)) => {
            let said = files::spreadsheet::Directions::of([], TODAY).unwrap();
            let Ok(proposal) = spreadsheet.propose(&said, &[]) else {
                return;
            };
            for reading in &proposal.readings {
                check(&reading.contents);
                // What a hint offers must work.
                assert!(
                    spreadsheet
                        .propose(&reading.directions, &[])
                        .is_ok_and(|offered| offered.is_sure())
                );
            }
            proposal.into_contents(false).ok();
        }
        Err(_) => {}
    }
}

/// Rules that are read can be named and read again, and so can the players of a list.
pub fn lists(bytes: &[u8]) {
    let Ok(text) = files::decode(bytes) else {
        return;
    };
    if let Ok(rules) = files::parse_rules(&text) {
        assert_eq!(Rules::named(&rules.name()), Ok(rules));
    }
    let listed = files::parse_roster(bytes).map(|roster| roster.lineup);
    for lineup in Lineup::readings(&text, &[])
        .into_iter()
        .flatten()
        .chain(listed)
    {
        for player in lineup.players {
            assert_eq!(table::Name::new(player.as_str()), Ok(player));
        }
    }
    let range = files::spreadsheet::LayoutOption::new(files::spreadsheet::OptionName::Range, &text);
    files::spreadsheet::Directions::of([range], TODAY).ok();
    table::cut::Rank::parse(&text).ok();
}

/// The same for a workbook, whose parts are given because a zip's checksums stop most changes to
/// it. The input is an .ods's `content.xml`, or else an .xlsx's sheet, styles and strings with a
/// zero byte between.
pub fn workbooks(bytes: &[u8]) {
    let parts: [&[u8]; 3] = match Vec::from_iter(bytes.splitn(3, |byte| *byte == 0)).try_into() {
        Ok(parts) => parts,
        Err(_) => {
            return imports(&zipped(&[
                (
                    "mimetype",
                    b"application/vnd.oasis.opendocument.spreadsheet",
                ),
                ("META-INF/manifest.xml", b"<manifest/>"),
                ("content.xml", bytes),
            ]));
        }
    };
    imports(&zipped(&[
        ("_rels/.rels", PACKAGE),
        ("xl/workbook.xml", WORKBOOK),
        ("xl/_rels/workbook.xml.rels", RELATIONSHIPS),
        ("xl/worksheets/sheet1.xml", parts[0]),
        ("xl/styles.xml", parts[1]),
        ("xl/sharedStrings.xml", parts[2]),
    ]));
}

const PACKAGE: &[u8] = br#"<Relationships><Relationship Id="a" Target="xl/workbook.xml"
    Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>
    </Relationships>"#;
const WORKBOOK: &[u8] =
    br#"<workbook xmlns:r="r"><sheets><sheet name="S" sheetId="1" r:id="a"/></sheets></workbook>"#;
const RELATIONSHIPS: &[u8] = br#"<Relationships><Relationship Id="a" Target="worksheets/sheet1.xml"
    Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/worksheet"/>
    </Relationships>"#;

fn zipped(parts: &[(&str, &[u8])]) -> Vec<u8> {
    let mut zip = zip::ZipWriter::new(std::io::Cursor::new(Vec::new()));
    let stored =
        zip::write::SimpleFileOptions::default().compression_method(zip::CompressionMethod::Stored);
    for (name, part) in parts {
        zip.start_file(*name, stored).unwrap();
        std::io::Write::write_all(&mut zip, part).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn show(sheet: &Sheet) {
    assert_eq!(sheet.outcome().winnings.by_seat().iter().sum::<i64>(), 0);
    assert!(
        serde_json::to_value(view::json::sheet::Whole(sheet))
            .unwrap()
            .is_object()
    );
    assert!(
        !view::Look::PLAIN
            .render(&view::sheet::show(sheet))
            .contains('\u{1b}')
    );
}
