//! Tests of what every game has at the table.

use std::collections::VecDeque;

use super::cut::{Pack, Purpose, Rank, Seats, Turnover, cut_in, next_partnerships};
use super::*;
use crate::testing::{FOUR, assert_like, day, described, names, rows};
use crate::words::joined;

#[test]
fn a_name_is_the_same_in_any_case_or_form() {
    for [one, other] in rows(
        "Ann | ANN
         Zoë | ZOE\u{308}
         Straße | STRASSE
         Ａｎｎ | ann
         O'Neil | O’Neil
         Mary  Jo | mary\u{a0}jo
         Ann | A\u{200b}nn",
    ) {
        assert_eq!(Name::new(one), Name::new(other));
        assert!(Name::new(one).is_ok());
    }
    assert_ne!(Name::new("Zoë"), Name::new("Zoe"));
}

#[test]
fn some_names_cannot_be_had() {
    for name in [
        "",
        " ",
        "--",
        "7up",
        "７up",
        "A,B",
        "A&B",
        "A+",
        "A=B",
        "A\u{1b}[2J",
        "A\nB",
        "A\u{202e}B",
        &"x".repeat(41),
    ] {
        assert!(Name::new(name).is_err(), "{name:?}");
    }
    for name in [
        "A",
        "C",
        "Hearts",
        "Undo",
        "李明",
        "R2D2",
        "Mary-Jo",
        "<b>\"x'",
        &"x".repeat(40),
    ] {
        assert!(Name::new(name).is_ok(), "{name:?}");
    }
}

#[test]
fn near_names() {
    for [one, other, near] in rows(
        "Ann | Anne | true
         Zoë | Zoe | true
         Ann | ANN | false
         A | B | false
         Ann | Dee | false
         Katherine | Catharine | true",
    ) {
        assert_eq!(
            Name::new(one)
                .unwrap()
                .resembles(&Name::new(other).unwrap())
                .to_string(),
            near,
            "{one}, {other}"
        );
    }
}

fn seats(readings: crate::refusal::Result<Vec<Lineup>>) -> String {
    readings.map_or_else(
        |refusal| described(&refusal),
        |each| joined(each.iter().map(|lineup| lineup.seats().join("/")), " or "),
    )
}

#[test]
fn lists_of_people() {
    for [typed, known, expected] in rows(include_str!("../../tests/cases/people.txt")) {
        let (typed, known) = (
            typed.replace('⏎', "\r\n"),
            known.split(", ").flat_map(Name::new).collect::<Vec<_>>(),
        );
        let readings = Lineup::readings(&typed, &known);
        for lineup in readings.iter().flatten() {
            let again = Lineup::readings(&lineup.typed(), &known);
            assert_eq!(again, Ok(vec![lineup.clone()]), "{typed}");
        }
        assert_like(&seats(readings), expected, &typed);
    }
    let couples = Lineup::with_commas("Ann & Cal v Bob & Dee", &[]).unwrap();
    assert_eq!(couples.in_couples(), names("Ann Cal Bob Dee"));
}

#[test]
fn an_argument_of_several_words_is_never_joined_to_its_neighbour() {
    for [arguments, expected] in rows(
        "Ann/Bob/Cal/and/Dee | Ann/Bob/Cal/Dee
         Mary Jo/Bob | Mary Jo/Bob
         Mary/Jo,/Bob,/Cal | Mary Jo/Bob/Cal
         Mary Jo/Bob,/Cal | Mary Jo/Bob/Cal
         Ann & Al/Bea & Bo/Cat & Cy | Ann/Al/Bea/Bo/Cat/Cy
         Ann & Cal/v/Bob & Dee | Ann/Bob/Cal/Dee
         Ann & Cal/Bob & Dee | Ann/Bob/Cal/Dee
         Ann & Al/Bea/Bo/Cy | Ann/Al/Bea/Bo/Cy
         Mary/Jo/and/Cal/v/Bob/and/Dee | Mary Jo/Bob/Cal/Dee
         Ann/+/Zoe/Bob/Cal+Yan/Dee | Ann+Zoe/Bob/Cal+Yan/Dee",
    ) {
        let text = Lineup::text_of_arguments(&Vec::from_iter(arguments.split('/')));
        assert_eq!(seats(Lineup::readings(&text, &[])), expected, "{arguments}");
    }
}

#[test]
fn words_fit_a_name_whole_by_a_word_by_an_old_name_or_by_a_start() {
    let mut people = names("Mary Ann, Annie, Grandad, Danny, Jo, John, Mrs. B, Lee-Ann, R2D2");
    people[2] = people[2].formerly(vec!["dan".into()]);
    for [typed, expected] in rows(
        "jo | Jo
         joh | John
         j | Jo, John
         ann | Mary Ann, Annie, Lee-Ann
         anni | Annie
         mary a | Mary Ann
         dan | Grandad, Danny
         da | Danny
         mrs b | Mrs. B
         lee ann | Lee-Ann
         d2 |
         ary |
         ann mary |",
    ) {
        let meant = Name::new(typed).unwrap().could_mean(&people);
        assert_eq!(joined(meant, ", "), expected, "{typed}");
    }
}

#[test]
fn dates_as_people_type_them() {
    for [typed, expected] in rows(
        "2026-03-07 | 2026-03-07
         2026/3/7 | 2026-03-07
         20260307 | 2026-03-07
         7 Mar 2026 | 2026-03-07
         Saturday, 7th of March 2026 | 2026-03-07
         March 7, 2026 | 2026-03-07
         07-Mar-26 | 2026-03-07
         1 Sept 1999 | 1999-09-01
         2026-03-07T20:15:00 | 2026-03-07
         3/25/2026 8:15 PM | 2026-03-25
         25.03.26 | 2026-03-25
         3/3/2026 | 2026-03-03
         Today | 2026-01-01
         yesterday | 2025-12-31
         2024-02 | 2024-02-01 to 2024-02-29
         Dec 2026 | 2026-12-01 to 2026-12-31
         2026 | 2026-01-01 to 2026-12-31
         07/03/2026 | Ambiguous: …7 March 2026 or 3 July 2026.…
         26-03-07 | BadDate: …
         2026-02-30 | BadDate: There is no such date…
         0026-03-07 | BadDate: …
         soon | BadDate: …
         7 Mar | 2025-03-07",
    ) {
        let actual = match date::period(typed, day("2026-01-01")) {
            Ok(period) if period.first == period.last => period.first.to_string(),
            Ok(period) => format!("{} to {}", period.first, period.last),
            Err(refusal) => described(&refusal),
        };
        assert_like(&actual, expected, typed);
    }
    assert!(date::day("2026-03", day("2026-01-01")).is_err());
}

#[test]
fn an_evening_lasts_until_four() {
    assert_eq!(
        date::evening_of("2026-03-08T03:59:59".parse().unwrap()),
        day("2026-03-07")
    );
    assert_eq!(
        date::evening_of("2026-03-08T04:00:00".parse().unwrap()),
        day("2026-03-08")
    );
}

/// Cuts written as `Ann=5 Bob=K; …`, each of which must be called for in turn.
struct Stacked<'a>(VecDeque<&'a str>);

impl Pack for Stacked<'_> {
    type Error = ();

    fn cut(&mut self, players: &[Name], _: Purpose) -> Result<Vec<Rank>, ()> {
        let (who, cards): (Vec<_>, Vec<_>) = self
            .0
            .pop_front()
            .ok_or(())?
            .split_whitespace()
            .map(|cut| cut.split_once('=').unwrap())
            .unzip();
        assert_eq!(joined(players, " "), who.join(" "));
        Ok(cards
            .into_iter()
            .map(|card| Rank::parse(card).unwrap())
            .collect())
    }
}

fn cut_with(cuts: &str, cut: impl FnOnce(&mut Stacked) -> Result<Seats, ()>) -> String {
    let mut pack = Stacked(cuts.split(';').collect());
    let seats = cut(&mut pack).expect(cuts);
    assert!(pack.0.is_empty(), "{cuts}: a cut that decides nothing");
    format!(
        "{} / {}",
        joined(seats.players, " "),
        joined(seats.waiting, " ")
    )
    .trim()
    .into()
}

#[test]
fn cutting_for_partners() {
    for [players, cuts, seats] in rows(
        "A B C D | A=K B=ace C=10h D=2♠ | B C D A /
         A B C D | A=K B=3 C=K D=2 | D A B C /
         A B C D | A=3 B=3 C=9 D=K; A=Q B=J | B C A D /
         A B C D | A=2 B=7 C=7 D=K; B=K C=A | A B C D /
         A B C D | A=5 B=5 C=5 D=K; A=9 B=2 C=9; A=4 C=3 | B A C D /
         A B C D | A=2 B=5 C=5 D=5; B=9 C=2 D=9 | A B C D /
         A B C D E | A=2 B=2 C=K D=5 E=6; A=9 B=8 D=7 E=6 | E B D A / C
         A B C D E F | A=2 B=3 C=4 D=9 E=9 F=K; D=5 E=4; A=2 B=3 C=4 E=5 | A C B E / D F",
    ) {
        assert_eq!(
            cut_with(cuts, |pack| cut_in(&names(players), pack)),
            seats,
            "{cuts}"
        );
    }
}

#[test]
fn those_longest_in_go_out() {
    for [runs, waiting, cuts, seats] in rows(
        "1 3 2 2 | Eve | Ann=2 Cal=3 Dee=4 Eve=5 | Ann Dee Cal Eve / Bob
         2 2 1 1 | Eve | Ann=K Bob=3; Bob=2 Cal=3 Dee=4 Eve=5 | Bob Dee Cal Eve / Ann
         2 1 2 1 | Eve Fay | Bob=2 Dee=3 Eve=4 Fay=5 | Bob Eve Dee Fay / Ann Cal
         3 2 2 1 | Eve Fay | Bob=2 Cal=9; Bob=2 Dee=3 Eve=4 Fay=5 | Bob Eve Dee Fay / Ann Cal
         1 1 1 1 | Eve Fay | Ann=K Bob=K Cal=2 Dee=2; Cal=2 Dee=3 Eve=4 Fay=5 | Cal Eve Dee Fay / Ann Bob",
    ) {
        let runs: Vec<_> = names(FOUR).into_iter().zip(runs.split(' ').map(|run| run.parse().unwrap())).collect();
        assert_eq!(cut_with(cuts, |pack| Turnover::new(&runs, &names(waiting)).cut(pack)), seats, "{cuts}");
    }
}

#[test]
fn three_rubbers_give_all_three_partnerships() {
    let second = next_partnerships(&names(FOUR));
    let third = next_partnerships(&second);
    assert_eq!([second[2].as_str(), third[2].as_str()], ["Bob", "Dee"]);
    assert_eq!(next_partnerships(&third), names(FOUR));
}

#[test]
fn fourteen_tricks_cannot_be_had_even_through_serde() {
    assert!(serde_json::from_str::<Tricks>("13").is_ok());
    assert!(serde_json::from_str::<Tricks>("14").is_err());
}

#[test]
fn dates_as_people_say_them() {
    // A Wednesday.
    let today = day("2026-03-04");
    for [typed, expected] in rows(
        "December | 2025-12-01 to 2025-12-31
         march | 2026-03-01 to 2026-03-31
         last March | 2025-03-01 to 2025-03-31
         last Feb | 2026-02-01 to 2026-02-28
         last week | 2026-02-23 to 2026-03-01
         This Week | 2026-03-02 to 2026-03-08
         last month | 2026-02-01 to 2026-02-28
         this year | 2026-01-01 to 2026-12-31
         last year | 2025-01-01 to 2025-12-31
         26 Nov | 2025-11-26 to 2025-11-26
         the 4th of March | 2026-03-04 to 2026-03-04
         Feb 29 | 2024-02-29 to 2024-02-29
         Thursday | 2026-02-26 to 2026-02-26
         wed | 2026-03-04 to 2026-03-04
         last Wednesday | 2026-02-25 to 2026-02-25
         last night | 2026-03-03 to 2026-03-03
         tomorrow | 2026-03-05 to 2026-03-05
         3 days ago | 2026-03-01 to 2026-03-01
         a week ago | 2026-02-25 to 2026-02-25
         March 2025 | 2025-03-01 to 2025-03-31
         31 Feb | refused
         65000 weeks ago | refused
         next week | refused",
    ) {
        let read =
            date::period(typed, today).map(|read| format!("{} to {}", read.first, read.last));
        assert_eq!(read.as_deref().unwrap_or("refused"), expected, "{typed}");
    }
    let after = |typed| {
        date::period_after(day("2026-03-02"), typed, today)
            .unwrap()
            .last
    };
    assert_eq!(
        ["January", "last month"].map(after),
        ["2027-01-31", "2026-02-28"].map(day)
    );
    assert!(
        date::read("26 Nov", today).is_err(),
        "a file's dates need their years"
    );
}
