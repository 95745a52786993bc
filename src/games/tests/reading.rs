//! Reading typed lines into entries.

use proptest::prelude::*;

use crate::games::{Amendment, Change, Revision, Sheet};
use crate::table::{Side, Suit};
use crate::testing::{
    FOUR, assert_like, is_like, names, reading, reading_or_edit, record, rows, seeded, sheet,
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
        rows(include_str!("../../../tests/cases/plain-speech.txt"))
    {
        let sheet = table(rules, entries);
        let made = reading_or_edit(&sheet, typed);
        if !is_like(&made, expected) {
            wrong.push(format!("{typed}: {made}"));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

#[test]
fn no_sentence_stores_anything_but_what_was_meant() {
    let mut wrong = Vec::new();
    for [game, is_read, typed, meant] in rows(include_str!("../../../tests/cases/sentences.txt")) {
        let sheet = match game {
            "rubber" => sheet("short", FOUR, ""),
            "bids" => sheet("contract", FOUR, ""),
            "tricks" => sheet("contract", FOUR, "bid 2 0 1 3"),
            "drive" => sheet("drive", EIGHT, ""),
            "cards" => sheet("drive movement=cards", EIGHT, ""),
            game => sheet(game, FOUR, ""),
        };
        let stored = |line: &str| record(&sheet, line).ok().map(|sheet| sheet.game);
        let is_right = match (is_read, stored(typed)) {
            (_, Some(made)) => Some(made) == stored(meant),
            (is_read, None) => is_read != "read",
        };
        if !is_right {
            wrong.push(format!("{typed}: {}", reading(&sheet, typed)));
        }
    }
    assert!(wrong.is_empty(), "{wrong:#?}");
}

/// The rows of the first table under a heading of the manual.
fn table_in<'a>(page: &'a str, heading: &str) -> Vec<Vec<&'a str>> {
    let lines = page.split_once(heading).unwrap().1.lines();
    let rows = lines.skip_while(|line| !line.starts_with("|-")).skip(1);
    let rows = rows.take_while(|line| line.starts_with('|'));
    rows.map(|row| row.split('|').skip(1).map(str::trim).collect())
        .collect()
}

#[test]
fn the_phrases_that_the_manual_prints_are_understood() {
    let rubber = table_in(
        include_str!("../../../docs/keeping-score.md"),
        "## Plain speech",
    );
    let others = table_in(include_str!("../../../docs/other-games.md"), "## In words");
    let games =
        std::iter::repeat_n("short", rubber.len()).chain(["contract", "tally", "solo", "knockout"]);
    let mut tried = 0;
    for (game, row) in games.zip(rubber.iter().chain(&others)) {
        for example in row[1].split('`').skip(1).step_by(2) {
            let entries = match game {
                "short" => "h ns 7",
                "contract" if example.contains("took") => "bid 2 0 1 3",
                _ => "",
            };
            if let Err(refusal) = record(&sheet(game, FOUR, entries), example) {
                assert!(refusal.question().is_some(), "{example}: {refusal}");
            }
            tried += 1;
        }
    }
    assert!(tried > 30);
}

#[test]
fn a_name_is_found_only_where_it_can_mean_one_side() {
    let cases = "
        Mary, Bob, Martin, Dee  | h ma 8          | h ns 8
        Nora, Bob, Cal, Dee     | h bob took no 8 | BadEntry: …
        Andy, Bob, Cal, Dee     | h bob and 8     | h ew 8
        Tom, Bob, Cal, Dee      | h 8 to bob      | h ew 8
        Ann, Helen, Cal, Dee    | h he 8          | h ew 8
        Ann, Helen, Cal, Dee    | h ann 8 rev he add | Ambiguous: `he` could mean…
        Rev Green, Bob, Cal, Dee | h bob 8 rev ns add | h ew 8 revoke ns add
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
fn a_word_that_fits_both_sides_is_asked_about_however_the_deal_is_put() {
    let mut sheet = sheet("short", "Mary Ann, Annie, Grandad, Danny", "");
    sheet.players[2] = sheet.players[2].formerly(vec!["dan".into()]);
    for [typed, expected] in rows(
        "h ann 8 | Ambiguous: …`h mary ann 8`: Mary Ann…`h annie 8`: Annie
         ann took 8 in hearts | Ambiguous: …`mary ann took 8 in hearts`…`annie took 8 in hearts`…
         h dan 8 | Ambiguous: …`h grandad 8`…`h danny 8`…
         dan took 8 in hearts | Ambiguous: …`grandad took 8 in hearts`…`danny took 8 in hearts`…",
    ) {
        assert_like(&reading(&sheet, typed), expected, typed);
    }
}

#[test]
fn a_substitute_is_matched_like_anybody_else() {
    let [eve, ann] = ["Eve", "Ann"].map(|name| names(name).remove(0));
    let subbing = Change::amend(Amendment {
        substitutes: vec![(eve, ann)],
        ..Amendment::default()
    });
    let sheet = sheet("short", "Ann Ed Cal Dee", "")
        .changed(&subbing, true)
        .unwrap()
        .after;
    assert_eq!(reading(&sheet, "h ev 8"), "h ns 8");
    assert_like(
        &reading(&sheet, "h e8"),
        "Ambiguous: …`h ed 8`…`h eve 8`…",
        "",
    );
}

#[test]
fn a_full_form_reads_back_whatever_the_players_are_called() {
    let tables = [
        "H, C, Nt, Hearts",
        "Bid, Took, Ten, Nil",
        "T, R2, Bob R, Ann T",
        "Who?, Mrs. B, Ann-Marie, O'Neil's",
        "North, Won, The Rest, A",
    ];
    // A word of the prompt or of another game may be a name. One of the game's own may be refused.
    let words = "Us We They By Hon Rev Revoke Add Take Misdeal Result Round Table Half Prop Solo Misere Pass \
                 Made Lost Over Under Undo Edit Show Pay End Help Quit New Leave Ns Ew";
    let with_words = words.split_whitespace().flat_map(|word| {
        [
            format!("{word}, Bob, Cal, Dee"),
            format!("Ann, Bob, Cal, {word}"),
        ]
    });
    for players in tables.map(String::from).into_iter().chain(with_words) {
        let players = players.as_str();
        for [rules, stored] in rows(
            r#"short | {"deal":{"trump":"h","ns_tricks":3,"honours":{"side":"ns","held":3}}}
               short trumps=off | {"deal":{"trump":"nt","ns_tricks":8}}
               short | {"deal":{"trump":"h","ns_tricks":3,"revokes":[{"offender":"ew","penalty":"take"}]}}
               solo | {"hand":{"caller":0,"call":"prop","partner":1,"play":{"took":9},"revokes":[3]}}
               solo | {"hand":{"caller":2,"call":"misere","play":"made"}}
               knockout | {"trump":"c","tricks":[1,2,3,1]}
               contract | {"deal":{"trump":"c","bids":{"0":1,"1":0,"2":2,"3":3},"tricks":{"0":1,"1":1,"2":2,"3":3}}}
               contract | {"adjust":{"player":0,"points":-5}}
               tally | {"points":{"0":6,"1":-2,"2":-3,"3":-1}}
               drive | {"deal":{"round":1,"table":1,"ns_tricks":4,"revokes":["ew"]}}
               drive movement=cards | {"card":{"player":2,"half":"first","tricks":80}}"#,
        ) {
            let seated = Sheet::new(
                Default::default(),
                crate::testing::day("2026-03-07"),
                sheet(rules, FOUR, "").game.rules(),
                names(players),
            );
            if let Err(refusal) = seated {
                assert!(
                    ["whose entries use that word", "could not tell the call"]
                        .iter()
                        .any(|cause| refusal.message().contains(cause)),
                    "{refusal}"
                );
                continue;
            }
            let mut sheet = sheet(rules, players, "");
            let blank = sheet.clone();
            sheet
                .game
                .push_json(stored, &mut Default::default())
                .unwrap();
            let full = sheet.entry_text(0);
            assert_eq!(reading(&blank, &full), full, "{players}");
        }
    }
}

#[test]
fn we_and_they_become_sides() {
    let sheet = table("short", "");
    let line = sheet.with_we_as(
        "We took 8 in hearts, but they had 3 honours",
        Side::EastWest,
    );
    assert_eq!(reading(&sheet, &line), "h ew 8 hon ns 3");
    assert!(!sheet.says_we_or_they("h wendy 8"));
    assert_eq!(
        ["they took 8", "we beat them"].map(Sheet::says_only_they),
        [true, false]
    );
    assert!(!sheet.says_we_or_they("h mum 8, and they had 3 honours"));
}

#[test]
fn part_of_a_name_never_swallows_a_word_that_means_more() {
    let cases = "
        Two Sheds Jo, Bob             | two sheds 6     | two sheds jo 6 bob -6
        Nottingham, Cal               | cal not 6       | BadEntry: …
        Mary Tennant, Bob             | mary ten        | mary tennant 10 bob -10
        Mary Loster, Bob              | mary lost 3     | mary loster -3 bob 3
        Mary Andrews, Mary Smith, Bob | mary and bob 3  | Ambiguous: …`mary andrews and bob 3`…
        Mary Andrews, Mary Smith, Bob | bob 3 mary -3   | Ambiguous: …`bob 3 mary smith -3`…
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
fn where_no_suit_is_needed_a_first_letter_may_be_a_name() {
    let cases = "
        Anna, Mary Ann, Cal, Dee | ann 8     | Ambiguous: …`anna 8`…`mary ann 8`…
        Sam, Sue, Cal, Dee       | s took 8  | Ambiguous: `s` could mean more than one…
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
    // Each of 200 players is allowed 40 characters for a name, and 12 for a figure.
    assert_eq!(reading(&table, &padded(10_400)), "guest 100 6");
    for line in [padded(10_401), "guest 100\u{c}6".into()] {
        assert_like(&reading(&table, &line), "BadEntry: …", "");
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
    let muddled = reading(&table("short", ""), "9 9 hearts to mum and dad");
    assert!(
        muddled.starts_with("BadEntry") && !muddled.contains("partners"),
        "{muddled}"
    );
}

/// An entry's rules, its full form, and its phrases.
type Parts = (&'static str, String, Vec<String>);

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
            let mut parts = vec![suit.name().into(), format!("{who} took {tricks} tricks")];
            if let Some(((who, side), held)) = honours {
                full += &format!(" hon {side} {held}");
                parts.push(format!("{who} had {held} honours"));
            }
            if let Some(((who, side), penalty)) = revoke {
                full += &format!(" revoke {side} {penalty}");
                parts.push(format!("{who} revoked {penalty}"));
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
                format!("bob went solo;took {count};dee revoked"),
            ),
            1 => (
                "knockout",
                format!("c ann {count} cal {}", 7 - count),
                format!("clubs were trumps;ann {count};{} to cal", 7 - count),
            ),
            _ => (
                "drive",
                format!("t2 ew {count} revoke ns"),
                format!("table 2;fay got {count};eve revoked"),
            ),
        };
        (rules, full, parts.split(';').map(String::from).collect())
    })
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn phrases_in_any_order_are_the_same_entry(
        (rules, full, mut parts) in prop_oneof![3 => any_rubber_entry(), 1 => any_other_entry()],
        between in prop::sample::select(vec![", ", " and ", ". ", " - ", ", but "]),
        seed in any::<u64>(),
    ) {
        fastrand::Rng::with_seed(seed).shuffle(&mut parts);
        let (sheet, line) = (table(rules, ""), parts.join(between));
        prop_assert_eq!(reading(&sheet, &line), reading(&sheet, &full), "{}", line);
        prop_assert!(record(&sheet, &(line.clone() + "?")).is_err());
        prop_assert!(record(&sheet, &(line + " last week")).is_err());
    }
}

proptest! {
    #![proptest_config(seeded(3000))]

    #[test]
    fn any_words_read_back_as_their_entry_or_lead_to_questions_that_end(
        game in 0..TABLES.len(),
        words in prop::collection::vec(prop::sample::select(Vec::from_iter(SOUP.split(' '))), 0..7),
        seed in any::<u64>(),
    ) {
        let (sheet, line) = (table(TABLES[game].0, TABLES[game].1), words.join(" "));
        for change in [Change::Record(line.clone()), Change::Replace(1, line.clone())] {
            let Ok(Revision { after, entry_position: Some(entry_position), .. }) = sheet.changed(&change, true) else {
                prop_assert!(questions_end(&sheet, change, seed), "{}", line);
                continue;
            };
            let again = Change::Replace(entry_position.index() + 1, after.entry_text(entry_position.index()));
            prop_assert_eq!(after.changed(&again, true).unwrap().after, after, "{}", line);
        }
    }
}

/// Whether answering at random comes to an entry, or to a refusal that is not about words.
fn questions_end(sheet: &Sheet, mut change: Change, seed: u64) -> bool {
    let mut random = fastrand::Rng::with_seed(seed);
    for asked in 0..20 {
        let Err(refusal) = sheet.changed(&change, true) else {
            return true;
        };
        let answers = refusal
            .question()
            .map_or(&[][..], |question| &question.answers);
        let Some(answer) = random.choice(answers) else {
            return asked == 0 || refusal.words_not_understood().is_empty();
        };
        change.set_line(&answer.line);
    }
    false
}

const TABLES: [(&str, &str); 9] = [
    ("short", "h ns 8 +3"),
    ("short trumps=off", "ns 8"),
    ("solo", "ann prop bob 9"),
    ("knockout", "h ann 4 bob 3"),
    ("contract", "bid 2 0 1 3"),
    ("contract", "bid 2 0 1 3; took bob 3"),
    ("tally", "ann +6"),
    ("drive", "t1 ns 8"),
    ("drive movement=cards", "ann half 1 80"),
];
const SOUP: &str = "h d clubs nt mum gran m ann bob a ns ew 0 1 3 4 7 9 4294967295 two took by odd \
    more honours no revoke revoked add solo prop cop won lost over each table t half round and but \
    + - & ? . é mum gran ann bob they he i to made down bid missed pays misere , -3 rest hon";
