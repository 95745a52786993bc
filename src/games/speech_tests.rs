use proptest::prelude::*;

use super::speech::or_plainly;
use super::{Change, Revision, Sheet, begins_with_name, mentions_claim};
use crate::refusal::{Code, Detail};
use crate::table::{Side, Suit};
use crate::testing::{
    FOUR, assert_like, described, is_like, names, reading, record, rows, seeded, sheet,
};
use crate::words::joined;

const FAMILY: &str = "Mum & Dad v Gran & Mary Ann";
const EIGHT: &str = "Ann Bob Cal Dee Eve Fay Gus Hal";

fn table(rules: &str, entries: &str) -> Sheet {
    let players = match rules.split(' ').next() {
        Some("short") => FAMILY,
        Some("drive") => EIGHT,
        _ => FOUR,
    };
    sheet(rules, players, entries)
}

#[test]
fn plain_speech() {
    let mut wrong = Vec::new();
    for [rules, entries, typed, expected] in
        rows(include_str!("../../tests/cases/plain-speech.txt"))
    {
        let sheet = table(rules, entries);
        let made = match typed.strip_prefix("edit ") {
            None => reading(&sheet, typed),
            Some(line) => match sheet.changed(&Change::Replace(1, line.into()), true) {
                Ok(revision) => revision.after.entry_text(0),
                Err(refusal) => described(&refusal),
            },
        };
        if !is_like(&made, expected) {
            wrong.push(format!("{typed}: {made}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn a_name_is_found_only_where_it_can_mean_one_side() {
    let cases = "
        Mary, Bob, Martin, Dee  | h ma 8          | h ns 8
        Nora, Bob, Cal, Dee     | h bob took no 8 | BadEntry: …
        Andy, Bob, Cal, Dee     | h bob and 8     | h ew 8
        Tom, Bob, Cal, Dee      | h 8 to bob      | h ew 8
        Won, Bob, Cal, Dee      | 8 hearts won    | h ns 8
        Ann, Mary Ann, Cal, Dee | ann took 8 in hearts | h ns 8
        Mrs. B, Bob, Cal, Dee   | mrs b took 8 in hearts | h ns 8
        Nt, Bob, Cal, Dee       | nt 8 hearts     | h ns 8";
    for [players, typed, expected] in rows(cases) {
        assert_like(
            &reading(&sheet("short", players, ""), typed),
            expected,
            typed,
        );
    }
}

#[test]
fn the_whole_name_of_someone_who_waits_means_nobody_else() {
    let mut sheet = sheet("short", "John, Bob, Mary Jo, Dee", "");
    sheet.waiting = names("Jo");
    for typed in ["h jo 9", "jo took 9 in hearts", "h bob 9 hon jo 3"] {
        assert_like(
            &reading(&sheet, typed),
            "BadEntry: Jo is sitting this rubber out…",
            typed,
        );
    }
    sheet.waiting = names("H");
    for typed in ["h joh 9", "h mary jo 9"] {
        assert_eq!(reading(&sheet, typed), "h ns 9");
        sheet.waiting = names("Jo");
    }
}

#[test]
fn we_and_they_become_sides() {
    let sheet = table("short", "");
    let line = sheet.with_we_as("We took 8 in hearts, with their 3 honours", Side::EastWest);
    assert_eq!(reading(&sheet, &line), "h ew 8 hon ns 3");
    assert!(!sheet.says_we_or_they("h wendy 8"));
    assert_eq!(
        ["they took 8", "we beat them"].map(Sheet::says_only_they),
        [true, false]
    );
    let with_our = crate::testing::sheet("short", "Our Bob Cal Dee", "");
    assert!(!with_our.says_we_or_they("h our 8"));
}

#[test]
fn part_of_a_name_never_swallows_a_word_that_means_more() {
    let cases = "
        Two Sheds Jo, Bob             | two sheds 6     | two sheds jo 6 bob -6
        Not Bob, Cal                  | not 6           | BadEntry: `not` is not understood…
        Mary Tennant, Bob             | mary ten        | mary tennant 10 bob -10
        Mary Loster, Bob              | mary lost 3     | mary loster -3 bob 3
        Mary Andrews, Mary Smith, Bob | mary and bob 3  | Ambiguous: …`mary andrews and bob 3`…
        Mary Andrews, Mary Smith, Bob | bob 3 mary -3   | Ambiguous: …`bob 3 mary smith - 3`…
        Ann-Marie, Bob                | ann -5          | ann-marie -5 bob 5";
    for [players, typed, expected] in rows(cases) {
        assert_like(
            &reading(&sheet("tally", players, ""), typed),
            expected,
            typed,
        );
    }
}

#[test]
fn where_no_suit_is_needed_the_notation_still_comes_first() {
    let cases = "
        Anna, Mary Ann, Cal, Dee | ann 8     | ns 8
        Sam, Sue, Cal, Dee       | s took 8  | Ambiguous: `s` is the start of more than one name…
        Ann, Bob, Cal, Dee       | h 8 to bob | h ew 8";
    for [players, typed, expected] in rows(cases) {
        let sheet = sheet("short trumps=off", players, "");
        assert_like(&reading(&sheet, typed), expected, typed);
    }
}

#[test]
fn a_line_may_be_as_long_as_naming_everybody_needs() {
    let guests = joined((100..300).map(|guest| format!("Guest {guest}")), ", ");
    let table = sheet("tally pays=nothing", &guests, "");
    let padded = |length: usize| format!("{:length$}", "guest 100\t6");
    // Each of 200 has 40 letters of four bytes, and 12 bytes for a figure.
    assert_eq!(reading(&table, &padded(34_400)), "guest 100 6");
    for line in [padded(34_401), "guest 100\u{c}6".into()] {
        assert_like(&reading(&table, &line), "BadEntry: Those words…", "");
    }
}

#[test]
fn of_two_stray_words_the_later_reading_is_told_unless_it_has_nothing_to_say() {
    let stray = |word: &str, by: &str| {
        let refusal = Code::BadEntry.refuse(by, "");
        Err::<(), _>(refusal.with(Detail::StrayWord(word.into())))
    };
    for [strict, plain, told] in rows(
        "8 | zed | plain
         zed | | plain
         8 | | strict
         zed | zed | strict",
    ) {
        let refusal = or_plainly(stray(strict, "strict"), || stray(plain, "plain"));
        assert_eq!(refusal.unwrap_err().message, told, "{strict} {plain}");
    }
}

#[test]
fn a_claim_is_late_only_if_it_says_nothing_else() {
    for [rules, line, is_late] in rows(
        "short | mum had three honours | true
         short | gran took more and mum had three honours | false
         solo | dee revoked | true
         solo | dee revoked at solo | false
         solo | solo and dee revoked | false
         solo | 6 and dee revoked | false
         solo | dee revoked and everyone passed | false",
    ) {
        assert_eq!(
            table(rules, "").is_late_claim(line).to_string(),
            is_late,
            "{line}"
        );
    }
    assert!(!mentions_claim("h ann 8"));
    assert!(begins_with_name("Ann took 8", &names(FOUR)));
    let muddled = reading(&table("short", ""), "9 9 hearts to mum and dad");
    assert!(
        muddled.starts_with("BadEntry") && !muddled.contains("partners"),
        "{muddled}"
    );
}

/// An entry's rules, its full form, and its parts. The words of each part may be shuffled too.
type Parts = (&'static str, String, Vec<Vec<String>>);

fn words(text: &str) -> Vec<String> {
    text.split(' ').map(|word| word.replace('_', " ")).collect()
}

fn any_rubber_entry() -> impl Strategy<Value = Parts> {
    let name = || {
        prop::sample::select(vec![
            ("mum", "ns"),
            ("dad", "ns"),
            ("gran", "ew"),
            ("ew", "ew"),
        ])
    };
    let suit = prop::sample::select(&Suit::ALL[..]);
    let honours = prop::option::of((name(), 3..=4));
    let revoke = prop::option::of((name(), prop::sample::select(vec!["add", "take", "deduct"])));
    (suit, name(), 0..=13, honours, revoke).prop_map(
        |(suit, (who, side), tricks, honours, revoke)| {
            let other = if side == "ns" { "ew" } else { "ns" };
            let mut full = format!("{suit} {side} {tricks} {other} {}", 13 - tricks);
            let mut parts = vec![words(suit.name()), words(&format!("{who} {tricks}_tricks"))];
            if let Some(((who, side), held)) = honours {
                full += &format!(" hon {side} {held}");
                parts.push(words(&format!("{who} {held} honours")));
            }
            if let Some(((who, side), penalty)) = revoke {
                full += &format!(" revoke {side} {penalty}");
                parts.push(words(&format!("{who} revoked {penalty}")));
            }
            ("short", full, parts)
        },
    )
}

fn any_other_entry() -> impl Strategy<Value = Parts> {
    (0..=7_u8, 0..3_usize).prop_map(|(count, game)| {
        let (rules, full, parts) = match game {
            0 => (
                "solo",
                format!("bob solo {count} revoke dee"),
                format!("bob;solo;{count};dee_revoked"),
            ),
            1 => {
                let parts = format!("clubs;ann {count};cal {}", 7 - count);
                ("knockout", parts.replace(';', " "), parts)
            }
            _ => (
                "drive",
                format!("t2 ew {count} revoke ns"),
                format!("table_2;fay {count};eve_revoked"),
            ),
        };
        (rules, full, parts.split(';').map(words).collect())
    })
}

/// The parts in any order, with harmless words among them.
fn said(mut parts: Vec<Vec<String>>, seed: u64) -> String {
    let mut random = fastrand::Rng::with_seed(seed);
    random.shuffle(&mut parts);
    parts.iter_mut().for_each(|part| random.shuffle(part));
    let harmless = [
        "", "", "", "and", "got", "had", "with", "the", ",", "were", "to", ".",
    ];
    let spoken = parts
        .concat()
        .into_iter()
        .flat_map(|word| [word, harmless[random.usize(..harmless.len())].to_owned()]);
    Vec::from_iter(spoken).join(" ")
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn shuffled_and_padded_it_is_the_same_entry_or_is_refused(
        (rules, full, parts) in prop_oneof![3 => any_rubber_entry(), 1 => any_other_entry()],
        seed in any::<u64>(),
    ) {
        let (sheet, line) = (table(rules, ""), said(parts, seed));
        let meant = record(&sheet, &full).unwrap();
        if let Ok(made) = record(&sheet, &line) {
            prop_assert_eq!(made.entry_text(0), meant.entry_text(0), "{}", line);
        }
    }
}

proptest! {
    #![proptest_config(seeded(600))]

    #[test]
    fn whatever_is_made_of_any_words_reads_back_as_itself(
        game in 0..TABLES.len(),
        words in prop::collection::vec(prop::sample::select(Vec::from_iter(SOUP.split(' '))), 0..7),
    ) {
        let (sheet, line) = (table(TABLES[game].0, TABLES[game].1), words.join(" "));
        for change in [Change::Record(line.clone()), Change::Replace(1, line.clone())] {
            let Ok(Revision { after, slot: Some(slot), .. }) = sheet.changed(&change, true) else {
                continue;
            };
            let again = Change::Replace(slot.index() + 1, after.entry_text(slot.index()));
            prop_assert_eq!(after.changed(&again, true).unwrap().after, after, "{}", line);
        }
    }
}

const TABLES: [(&str, &str); 6] = [
    ("short", "h ns 8 +3"),
    ("short trumps=off", "ns 8"),
    ("solo", "ann prop bob 9"),
    ("knockout", "h ann 4 bob 3"),
    ("drive", "t1 ns 8"),
    ("drive movement=cards", "ann half 1 80"),
];
const SOUP: &str = "h d clubs nt mum gran m ann bob a ns ew 0 1 3 4 7 9 4294967295 two took by odd \
    more honours no revoke revoked add solo prop cop won lost over each table t half round and but \
    + - & ? . é";

/// Refusing everything would satisfy the property above.
#[test]
fn most_shuffled_entries_are_understood() {
    let sheet = table("short", "");
    let parts = ["spades", "gran 9_tricks", "mum 3 honours"]
        .map(words)
        .to_vec();
    let is_understood =
        |seed: &u64| reading(&sheet, &said(parts.clone(), *seed)) == "s ew 9 hon ns 3";
    let understood = (0..200).filter(is_understood).count();
    assert!(understood > 150, "{understood} of 200");
}
