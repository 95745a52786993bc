//! Tests of reading .xlsx and .ods workbooks.

use std::io::{Cursor, Write};

use rust_xlsxwriter::{ExcelDateTime, Format, Formula, Workbook, Worksheet};
use zip::ZipWriter;
use zip::write::SimpleFileOptions;

use crate::files::spreadsheet::tests::read;
use crate::testing::{assert_like, rows};

fn zipped(parts: &[(&str, &str)]) -> Vec<u8> {
    let mut zip = ZipWriter::new(Cursor::new(Vec::new()));
    for (name, text) in parts {
        zip.start_file(*name, SimpleFileOptions::default()).unwrap();
        zip.write_all(text.as_bytes()).unwrap();
    }
    zip.finish().unwrap().into_inner()
}

fn ods(settings: &str, rows: &str) -> Vec<u8> {
    let content = format!(
        r#"<office:document-content><office:body><office:spreadsheet>{settings}<table:table table:name="Scores">{rows}</table:table></office:spreadsheet></office:body></office:document-content>"#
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
        "Ambiguous: …`Sheet1` and `Last year`.…--tab \"Last year\"",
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
    let file = ods(
        "",
        &format!(
            r#"<table:table-row table:number-rows-repeated="3"><table:table-cell/></table:table-row>
        <table:table-row>{}</table:table-row>
        <table:table-row table:number-rows-repeated="2"><table:table-cell office:value-type="date" office:date-value="2025-01-09"/><table:table-cell table:number-columns-repeated="2" office:value-type="currency" office:currency="EUR" office:value="1"/><table:table-cell office:value-type="currency" office:currency="EUR" office:value="-2"/></table:table-row>
        <table:table-row table:number-rows-repeated="1048000"><table:table-cell table:number-columns-repeated="1024"/></table:table-row>"#,
            words.concat()
        ),
    );
    assert_eq!(
        read(&file, "points"),
        "2025-01-09 tally at €0.01 Ann 200, Bob 200, Cal -400"
    );
}

#[test]
fn a_stray_cell_far_from_the_table_changes_nothing() {
    let far_off = xlsx(|workbook| {
        let tab = workbook.worksheet_from_index(0).unwrap();
        tab.write(1_000_000, 16_000, "oops").unwrap();
    });
    assert_eq!(read(&far_off, "points"), READ);
}

/// A cell that LibreOffice shows as `shown`.
fn ods_number(number: i32, shown: &str) -> String {
    format!(
        r#"<table:table-cell office:value-type="float" office:value="{number}"><text:p>{shown}</text:p></table:table-cell>"#
    )
}

fn ods_scores(settings: &str, cells: [String; 3]) -> Vec<u8> {
    let words = ["Date", "Ann", "Bob"].map(|word| {
        format!(r#"<table:table-cell office:value-type="string"><text:p>{word}</text:p></table:table-cell>"#)
    });
    let rows = [words, cells]
        .map(|cells| format!("<table:table-row>{}</table:table-row>", cells.concat()));
    ods(settings, &rows.concat())
}

#[test]
fn an_ods_counts_days_from_the_date_that_it_names() {
    let cells = || {
        [
            ods_number(44204, "44204"),
            ods_number(3, "3"),
            ods_number(-3, "-3"),
        ]
    };
    let from_1904 = r#"<table:calculation-settings><table:null-date table:date-value="1904-01-01"/></table:calculation-settings>"#;
    assert_like(
        &read(&ods_scores("", cells()), ""),
        "2021-01-08 tally…",
        "from 1899",
    );
    assert_like(
        &read(&ods_scores(from_1904, cells()), ""),
        "2025-01-09 tally…",
        "from 1904",
    );
}

#[test]
fn money_is_known_by_the_sign_that_is_shown() {
    let cells = [
        ods_number(45666, "45666"),
        ods_number(4, "£4.00"),
        ods_number(-4, "-£4.00"),
    ];
    assert_eq!(
        read(&ods_scores("", cells), ""),
        "2025-01-09 tally at £0.01 Ann 400, Bob -400"
    );
    for [format, said, expected] in rows(
        r##"[$$-C09]#,##0.00 | | …at 0.01 AUD Ann 400…
           [$$-1009]#,##0.00 | | …at 0.01 CAD Ann 400…
           "$"#,##0.00 | | Ambiguous: …`$` does not tell…--unit USD…--unit CAD…
           "$"#,##0.00 | stake=1AUD | …at 0.01 AUD Ann 400…
           "$"#,##0.00 | unit=NZD | …at 0.01 NZD Ann 400…
           #,##0.00 "kr" | | Ambiguous: …--unit SEK…
           #,##0.00 [$€-407] | | …at €0.01 Ann 400…
           #,##0\ _€ | | 2025-01-09 tally Ann 4, Bob -4
           [$-809]0 | | 2025-01-09 tally Ann 4, Bob -4
           \£0.00 | unit=points | 2025-01-09 tally Ann 4, Bob -4"##,
    ) {
        let mut workbook = Workbook::new();
        let tab = workbook.add_worksheet();
        tab.write_row(0, 0, ["Date", "Ann", "Bob"]).unwrap();
        tab.write(1, 0, "2025-01-09").unwrap();
        tab.write_row_with_format(1, 1, [4, -4], &Format::new().set_num_format(format))
            .unwrap();
        assert_like(
            &read(&workbook.save_to_buffer().unwrap(), said),
            expected,
            format,
        );
    }
}

#[test]
fn a_number_in_merged_cells_is_each_of_theirs() {
    let mut workbook = Workbook::new();
    let tab = workbook.add_worksheet();
    tab.write_row(0, 0, ["Ann", "Bob", "Cal", "Dee"]).unwrap();
    for (column, net) in [(0, 2), (2, -2)] {
        tab.merge_range(1, column, 1, column + 1, "", &Format::new())
            .unwrap();
        tab.write(1, column, net).unwrap();
    }
    assert_like(
        &read(&workbook.save_to_buffer().unwrap(), "tally"),
        "… Ann 2, Bob 2, Cal -2, Dee -2",
        "merged",
    );
}

#[test]
fn a_sum_that_is_a_formula_is_a_total() {
    let mut workbook = Workbook::new();
    let tab = workbook.add_worksheet();
    tab.write_row(0, 0, ["Ann", "Bob"]).unwrap();
    tab.write_row_matrix(1, 0, [[3, -3], [5, -5]]).unwrap();
    let sums = [("=SUM(A2:A3)", "8"), ("=SUM(B2:B3)", "-8")];
    tab.write_row(
        3,
        0,
        sums.map(|(sum, result)| Formula::new(sum).set_result(result)),
    )
    .unwrap();
    assert_like(
        &read(&workbook.save_to_buffer().unwrap(), "points"),
        "… Ann 8, Bob -8",
        "a formula",
    );
}

#[test]
fn what_would_fill_the_memory_is_refused() {
    let repeated = ods(
        "",
        r#"<table:table-row table:number-rows-repeated="9000"><table:table-cell table:number-columns-repeated="9000" office:value="1"/></table:table-row>"#,
    );
    assert_like(
        &read(&repeated, ""),
        "TooLarge: It claims a vast range…",
        "ods",
    );
    let packed = zipped(&[("xl/workbook.xml", &" ".repeat(3 << 20))]);
    let refusal = super::tabs_of_workbook(&packed, 2 << 20).err().unwrap();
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
