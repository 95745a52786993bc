//! Tests of reading CSVs, exports, rules files and lists of players.

use super::spreadsheet::tests::contents;
use super::{parse_roster, parse_rules};
use crate::games::Sheet;
use crate::money::Stake;
use crate::testing::{assert_like, described, rows};
use crate::words::joined;

const HEADER: &str =
    "date,rubber,north,east,south,west,trump,ns_tricks,ew_tricks,honours,revokes,rules,stake\n";
const ROWS: &str = "2026-03-27,1,Ann,Bob,Zoë,Dee,hearts,8,5,ns 3,,short,£0.10\n,,,,,,spades,4,9,,ew add; ew take,,\n,,,,,,misdeal,,,,,,\n";
const READ: &str = "2026-03-27 Ann & Zoë v Bob & Dee unfinished short £0.10 a point: h ns 8 hon ns 3; s ew 9 revoke ew add revoke ew take; misdeal";

fn told(sheet: &Sheet) -> String {
    let entries = joined(
        (0..sheet.game.entry_count()).map(|index| sheet.entry_text(index)),
        "; ",
    );
    format!(
        "{} {} {} {} {}: {entries}",
        sheet.date,
        sheet.company(),
        sheet.status,
        sheet.game.rules().name(),
        Stake::describe(sheet.stake.as_ref())
    )
}

fn read(bytes: impl AsRef<[u8]>, said: &str) -> String {
    contents(bytes.as_ref(), said).map_or_else(
        |refusal| described(&refusal),
        |contents| {
            joined(
                contents.sheets.sheets().map(|sheet| told(&sheet.unwrap())),
                " / ",
            )
        },
    )
}

#[test]
fn a_csv_reads_the_same_however_it_was_saved() {
    let clean = format!("{HEADER}{ROWS}");
    let utf16 = |text: &str, order: fn(u16) -> [u8; 2]| -> Vec<u8> {
        text.encode_utf16().flat_map(order).collect()
    };
    let reversed = joined(
        clean.lines().map(|line| joined(line.rsplit(','), ",")),
        "\n",
    );
    let saved: Vec<Vec<u8>> = vec![
        clean.clone().into(),
        format!("\u{feff}{}", clean.replace('\n', "\r\n")).into(),
        clean.replace('\n', "\r").into(),
        utf16(&format!("\u{feff}{}", clean.replace(',', "\t")), u16::to_le_bytes),
        utf16(&format!("\u{feff}{clean}"), u16::to_be_bytes),
        encoding_rs::WINDOWS_1252.encode(&clean).0.into(),
        format!(
            "sep=;\n{}",
            clean
                .replace("ew add; ew take", "\"ew add, ew take\"")
                .replace(",", ";")
                .replace("add; ew", "add, ew")
                .replace("0.10", "0,10")
        )
        .into(),
        format!("Our \"Tuesday\" whist, north of the river\n,,,\n\n{HEADER},,,,\n\n{ROWS}{HEADER}").into(),
        joined(clean.lines().map(|line| format!(",{line},note,")), "\n").into(),
        reversed.into(),
        format!(
            "Date , Rubber No,NORTH,East,South,West,Trumps,N/S Tricks,E-W tricks,Honors,Revoke,Rules,Stakes\n{ROWS}"
        )
        .into(),
        clean.replace(',', " , ").into(),
        format!("{clean}Total,,,,,,,12,14,,,,").into(),
        clean.replace(",8,5,", ",8E+00,５,").into(),
        clean.replace(",8,5,", ",8.0,,").replace(",4,9,", ",,9.00,").into(),
        clean.replace("hearts", "♥").replace("spades", "S").replace("misdeal", "MISDEAL").into(),
        clean.replace("ns 3", "zoë 3").replace("ew add", "E/W add").into(),
        clean.replace("2026-03-27", "27/03/2026").into(),
        clean.replace("2026-03-27", "\"March 27, 2026\"").into(),
        clean.replace("2026-03-27", "3/27/26 0:00").into(),
        clean.replace("Zoë", "Zoe\u{308}").into(),
    ];
    for bytes in saved {
        assert_eq!(
            read(&bytes, ""),
            READ,
            "{}",
            String::from_utf8_lossy(&bytes)
        );
    }
}

#[test]
fn rows_are_gathered_into_rubbers() {
    for [header, body, expected] in rows(
        "trump,ns_tricks | A,B,C,D,h,13 / ,,,,h,13 / ,,,,h,7 | …finished…: h ns 13; h ns 13 / …unfinished short no stake: h ns 7
         trump,ew_tricks | A,B,C,D,h,7 / ,,,E,h,8 | 2026-12-01 A & C v B & D…: h ew 7 / …A & C v B & E…: h ew 8
         date,trump,ns | A,B,C,D,2026-01-01,h,7 / ,,,,2026-01-02,h,8 | 2026-01-01…: h ns 7 / 2026-01-02…: h ns 8
         rubber,trump,ns | A,B,C,D,1,h,7 / ,,,,2,h,8 / ,,,,1.0,h,9 | …: h ns 7; h ns 9 / …: h ns 8
         date,rubber,winner,net | A,B,C,D,2026-01-01,1,ns,4 / ,,,,2026-01-02,1,d,+2 | …finished…: result ns 4 / …: result ew 2
         winner,net,stake | A,B,C,D,A & C,4,5p / ,,,,East-West,1, / ,,,,ns,1,none | …£0.05 a point: result ns 4 / …£0.05 a point: result ew 1 / …no stake: result ns 1
         trump,ns,rules,status | A,B,C,D,h,7,long game=9,void | …void long9 no stake: h ns 7
         trump,ns,winner,points,id | A,B,C,D,h,7,ew,99,1 / ,,,,h,8,ew,99,2 | …: h ns 7; h ns 8
         date,winner,net | A,B,C,D,07/03/2026,ns,1 / ,,,,25/03/2026,ns,1 | 2026-03-07… / 2026-03-25…
         date,winner,net | A,B,C,D,07/03/2026,ns,1 / ,,,,03/25/2026,ns,1 | 2026-07-03… / 2026-03-25…
         date,winner,net | A,B,C,D,07/03/2026,ns,1 | Ambiguous: …7 March 2026 or 3 July 2026.…--day-first…--month-first
         rubber,trump,ns | A,B,C,D,1,h,13 / ,,,,,h,13 / ,,,,,h,7 | BadFile: 1 faulty row.…line 4: ,,,,,h,7…The rubber was over…
         rubber,trump,ns | A,B,C,D,1,h,7 / ,,,E,,h,7 | BadFile: …line 3…change in the middle…
         trump,ns,ew | A,B,C,D,h,7,7 /  / ,,,,x,7,6 / ,,,,h,7.5, / ,,,,h,, | BadFile: 4 faulty rows.…line 2…make 14…line 4…`trump` cannot be `x`…line 5…line 6…
         trump,ns,honours | A,B,C,D,h,7,3 | BadFile: …whose the honours were…
         trump,ns,revokes | A,B,C,D,h,7,ew | BadFile: …choose the penalty…
         trump,ns | A,B,C,a,h,7 | BadFile: …cannot hold two seats…
         trump,ns | A,B,C,,h,7 / ,,,,h,8 | BadFile: 1 faulty row.…`west` is blank…
         trump,ns,note | A,B,C,D,h,7,\"oops / ,,,,h,8, | BadFile: …quotation mark is not closed…
         winner,net,stake | A,B,C,D,ns,4,0,50 € | BadFile: …more cells than the header…
         date,winner,net | A,B,C,D,46088,ns,4 | BadFile: …day numbers…
         winner,net | A,B,C,D,ns,4.000 | BadFile: …`net` cannot be…
         winner,net,rules | A,B,C,D,ns,4,solo | BadFile: …`rules` cannot be `solo`…
         trump,ns,NS honours | A,B,C,D,h,7,3 | BadFile: The column `NS honours` may bear on the score…
         trump | A,B,C,D,h | BadFile: Its header lacks `ns_tricks`…
         trump,ns,Trump | A,B,C,D,h,7,s | Ambiguous: Two columns…",
    ) {
        assert_like(&read(format!("north,east,south,west,{header}\n{}", body.replace(" / ", "\n")), ""), expected, body);
    }
}

#[test]
fn the_order_of_day_and_month_can_be_told() {
    let dated = |dates: &[&str]| {
        format!(
            "date,north,east,south,west,winner,net\n{}",
            joined(
                dates.iter().map(|date| format!("{date},A,B,C,D,ns,1")),
                "\n"
            )
        )
    };
    assert_like(
        &read(dated(&["07/03/2026"]), "month-first"),
        "2026-07-03…",
        "month first",
    );
    assert_like(
        &read(dated(&["25/03/2026"]), "month-first"),
        "BadFile: …same order…",
        "against the flag",
    );
    assert_like(
        &read(dated(&["25/03/2026", "03/25/2026", "07/03/2026"]), ""),
        "Ambiguous: …",
        "both habits",
    );
}

#[test]
fn the_id_made_from_a_rubbers_rows_never_changes() {
    let text = "date,rubber,north,east,south,west,winner,net,rules,stake\n2026-03-07,1,Ann,Bob,Cal,Dee,ns,4,american,10p";
    assert_eq!(
        contents(text.as_bytes(), "").unwrap().sheets.all()[0]
            .id
            .to_string(),
        "963746ee-a78d-8fad-9d75-b36468b95cc7"
    );
}

#[test]
fn twenty_faults_are_shown_and_the_rest_counted() {
    let refusal = read(
        format!(
            "north,east,south,west,winner,net\n{}",
            "A,B,C,D,ns,99\n".repeat(25)
        ),
        "",
    );
    assert_like(
        &refusal,
        "BadFile: 25 faulty rows.…line 21:…and 5 more.…",
        "25 faults",
    );
    assert!(!refusal.contains("line 22"));
}

#[test]
fn what_is_no_export_is_refused() {
    for [text, expected] in rows(
        r#"{"format": 4, "sheets": 7} | NewerFormat: …
           {"format": 1, "sheets": [ | BadFile: This is not a whole export…
           {"sheets": []} | BadFile: This is another program…
           {"format": 1, "sheets": [{}, 3], "payments": [{}]} | BadFile: 3 faulty records.…line 1…
           hello | BadFile: It has no row of headings…"#,
    ) {
        assert_like(&read(text, ""), expected, text);
    }
    assert_like(
        &read(format!("{{\"x\":{}", "[".repeat(1_000_000)), ""),
        "TooLarge: …nested more than 32 deep…",
        "deep",
    );
    assert_like(
        &read(b"PK\x03\x04\0\0\x08\0", ""),
        "BadFile: This workbook cannot be read…",
        "a workbook",
    );
    assert_like(
        &read(b"\xef\xbb\xbfZo\xc3\xab,Zo\xeb", ""),
        "BadFile: …encoding is damaged…",
        "not the encoding that its mark names",
    );
}

#[test]
fn rules_files() {
    for [text, expected] in rows(
        "base = \"long\" / game_value = \"halves\" | long game_value=halves
         game = 7 / honours = false | american
         Base = Long # ours / Rubber Bonus: 1 / honors = No | american game=10 rubber_bonus=1
         base = “league” | league
         base = 'drive' / trumps = ['h', 'nt'] / deals = 12.0 | drive deals=12 trumps=h,nt
         # nothing | BadRules: It has no settings.…
         honuors = true | BadRules: …Did you mean `honours`?…
         bsae = 'long' | BadRules: …Did you mean `base`…
         game = 5 / game = 7 | BadRules: line 2 cannot be read…
         game = 5 / seven | BadRules: line 2 …
         game = 99 | BadRules: …2 to 50.",
    ) {
        assert_like(
            &parse_rules(&text.replace(" / ", "\n"))
                .map_or_else(|refusal| described(&refusal), |rules| rules.name()),
            expected,
            text,
        );
    }
}

#[test]
fn lists_of_players() {
    for [text, expected] in rows(
        "Ann / Mary Jo /  / Cal | Ann/Mary Jo/Cal
         Mary Jo | Ambiguous: …`Mary Jo,` or `Mary, Jo`.
         Ann Bob Cal Dee | Ann/Bob/Cal/Dee
         # club / Name / \"Ann\", / Bob;; | Ann/Bob
         1. Ann / 2) Bob / - Cal | Ann/Bob/Cal
         Ann, Bob, Cal | Ann/Bob/Cal
         Ann & Bob / Cal & Dee / Eve & Fay | Ann/Bob/Cal/Dee/Eve/Fay
         Ann / 7up / A=B | BadFile: 2 faulty lines.…line 2…line 3…
         name,phone / Ann,x | Ann
         # nobody | BadFile: It names no players.…",
    ) {
        assert_like(
            &parse_roster(text.replace(" / ", "\n").as_bytes()).map_or_else(
                |refusal| described(&refusal),
                |roster| joined(roster.lineup.players, "/"),
            ),
            expected,
            text,
        );
    }
}
