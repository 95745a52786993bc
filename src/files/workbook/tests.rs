use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files::layouts::tests::read;
use crate::testing::assert_like;

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet><table:table table:name="Scores">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
    );
    zipped(&[
        ("mimetype", "application/vnd.oasis.opendocument.spreadsheet"),
        ("META-INF/manifest.xml", "<manifest:manifest/>"),
        ("content.xml", &content),
    ])
}

/// Headings at C5, and under them a real date and a day number.
fn scores(tab: &mut Worksheet) {
    tab.write(0, 0, "Our whist").unwrap();
    tab.write_row(4, 2, ["Date", "Ann", "Bob"]).unwrap();
    let day = ExcelDateTime::from_ymd(2025, 1, 9).unwrap();
    tab.write_with_format(5, 2, day, &Format::new().set_num_format("dd/mm/yy"))
        .unwrap();
    tab.write_row(5, 3, [3, -3]).unwrap();
    tab.write_row(6, 2, [45673, 5]).unwrap();
    tab.write(6, 4, Formula::new("=-D7").set_result("-5"))
        .unwrap();
}

fn xlsx(fill: impl FnOnce(&mut Workbook)) -> Vec<u8> {
    let mut workbook = Workbook::new();
    scores(workbook.add_worksheet());
    fill(&mut workbook);
    workbook.save_to_buffer().unwrap()
}

const READ: &str = "2025-01-09 tally Ann 3, Bob -3; 2025-01-16 tally Ann 5, Bob -5";

#[test]
fn the_one_tab_with_scores_is_read_wherever_its_table_starts() {
    let with_others = xlsx(|workbook| {
        workbook.add_worksheet().write(0, 0, "Bring cake").unwrap();
        workbook.add_worksheet();
        scores(workbook.add_worksheet().set_hidden(true));
    });
    assert_eq!(read(&with_others, "points"), READ);
    let with_two = xlsx(|workbook| scores(workbook.add_worksheet().set_name("Last year").unwrap()));
    assert_like(
        &read(&with_two, "points"),
        "Ambiguous: …`Sheet1` and `Last year`.…\"--tab=Last year\"",
        "two tabs",
    );
}

#[test]
fn a_fault_has_its_row_and_a_total_its_cell() {
    let file = xlsx(|workbook| {
        let tab = workbook.worksheet_from_index(0).unwrap();
        tab.write(5, 9, "two\nlines").unwrap();
        tab.write(8, 2, "Total")
            .unwrap()
            .write_row(8, 3, [8, -7])
            .unwrap();
    });
    assert_like(
        &read(&file, "points"),
        "BadFile: …line 9…total in E9 is -7…",
        "a total",
    );
}

#[test]
fn a_number_shown_as_money_is_money() {
    let file = xlsx(|workbook| {
        let (tab, pounds) = (
            workbook.worksheet_from_index(0).unwrap(),
            Format::new().set_num_format("[$£-809]#,##0.00"),
        );
        tab.write_row_with_format(5, 3, [0.1 + 0.2, -0.3], &pounds)
            .unwrap();
        tab.write_row_with_format(6, 3, [5, -5], &pounds).unwrap();
    });
    assert_like(
        &read(&file, "points"),
        "…at £0.01 Ann 30, Bob -30; …at £0.01 Ann 500, Bob -500",
        "xlsx",
    );

    let words = ["Date", "Ann", "Bob", "Cal"].map(|word| format!(r#"<table:table-cell office:value-type="string"><text:p>{word}</text:p></table:table-cell>"#));
    let file = ods(&format!(
        r#"<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
        <table:table-row>{}</table:table-row>
        <table:table-row table:number-rows-repeated="2"><table:table-cell office:value-type="date" office:date-value="2025-01-09"/><table:table-cell table:number-columns-repeated="2" office:value-type="currency" office:currency="EUR" office:value="1"/><table:table-cell office:value-type="currency" office:currency="EUR" office:value="-2"/></table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#,
        words.concat()
    ));
    assert_eq!(
        read(&file, "points"),
        "2025-01-09 tally at €0.01 Ann 200, Bob 200, Cal -400"
    );
}

#[test]
fn what_would_fill_the_memory_is_refused() {
    let repeated = ods(
        r#"<table:table-row table:number-rows-repeated="9000"><table:table-cell table:number-columns-repeated="9000" office:value="1"/></table:table-row>"#,
    );
    assert_like(
        &read(&repeated, ""),
        "TooLarge: It claims a vast range…",
        "ods",
    );
    let far_off = xlsx(|workbook| {
        workbook
            .worksheet_from_index(0)
            .unwrap()
            .write_column(9, 16_000, [1; 500])
            .unwrap();
    });
    assert_like(
        &read(&far_off, ""),
        "TooLarge: It claims a vast range…",
        "xlsx",
    );
    let packed = zipped(&[("xl/workbook.xml", &" ".repeat(3 << 20))]);
    let refusal = super::tabs(Cursor::new(packed), None, 2 << 20)
        .err()
        .unwrap();
    assert_eq!(refusal.message(), "It unpacks to more than 2 MB.");
}

#[test]
fn another_zip_or_half_a_workbook_is_refused() {
    assert_like(
        &read(&zipped(&[("word/document.xml", "")]), ""),
        "BadFile: It is a zip…",
        "a document",
    );
    let whole = xlsx(|_| {});
    assert_like(
        &read(&whole[..whole.len() / 2], ""),
        "BadFile: This workbook cannot be read…",
        "half",
    );
}
