//! Limits, names, settings and storage.

use super::*;

#[test]
fn a_sheet_has_limits() {
    let mut sheet = sheet("solo", FOUR, "");
    let seen = &mut ParsedEntries::default();
    (0..Sheet::MOST_ENTRIES).for_each(|_| sheet.game.push_json("\"pass\"", seen).unwrap());
    assert_eq!(sheet.check(), Ok(()));
    assert_like(&reading(&sheet, "pass"), "TooLarge: …", "one entry more");
    assert_like(
        &reading(&sheet, &"x".repeat(1000 + 1)),
        "BadEntry: An entry can be up to 1000…",
        "a long line",
    );
    assert_like(
        &reading(&sheet, &"x".repeat(1000)),
        "BadEntry: `xxx…",
        "the longest line",
    );
    assert_like(
        &reading(&sheet, "pass\u{7}"),
        "BadEntry: `pass\\u{7}` holds a control character.…",
        "a bell",
    );
    assert!(
        Sheet::new(
            sheet.id,
            sheet.date,
            sheet.game.rules(),
            names("Ann, Ann 2, Cal, Dee")
        )
        .is_err()
    );
    sheet.dealer = 4;
    assert!(sheet.check().is_err());
    for (rules, fewest, most) in [
        ("short", 4, 4),
        ("solo", 4, 5),
        ("contract", 2, 7),
        ("romanian", 3, 6),
        ("tally", 2, 200),
        ("knockout", 2, 7),
        ("drive movement=cards", 4, 200),
    ] {
        let allowed = |players| Game::new(Rules::named(rules).unwrap(), players, 0).is_ok();
        assert_eq!(
            [fewest - 1, fewest, most, most + 1].map(allowed),
            [false, true, true, false],
            "{rules}"
        );
    }
    assert_like(
        &described(&Kind::Rubber.check_players(5).unwrap_err()),
        "…is for 4 players, not 5…Five or six…",
        "five",
    );
    assert_like(
        &described(&Kind::Knockout.check_players(1).unwrap_err()),
        "…is for 2 to 7 players…Name them with commas…",
        "one",
    );
}

#[test]
fn keywords_then_whole_names_then_beginnings() {
    for [players, line, expected] in rows(
        "Ann Anna Andy Dee | h ann 8 | h ns 8
         Ann Anna Andy Dee | h\tanna 8 | h ew 8
         Ann Anna Andy Dee | h and 8 | h ns 8
         Ann Anna Andy Dee | h an 8 | Ambiguous: …`h ann 8`: Ann…`h anna 8`: Anna…`h andy 8`: Andy
         Ewan Wendy Honor Dee | h ew 8 | h ew 8
         Ewan Wendy Honor Dee | h we 8 | Ambiguous: …
         Ewan Wendy Honor Dee | h wen 8 hon hono 3 | h ew 8 hon ns 3
         Ewan Wendy Honor Dee | h dee 8 hon 3 | h ew 8 hon ew 3
         A B C D | c c 8 | c ns 8
         A B C D | d d8+c3 | d ew 8 hon ns 3
         Mary Jo, Mary Ann, Zoë, 李明 | h mary ann 8 | h ew 8
         Mary Jo, Mary Ann, Zoë, 李明 | h mary j 8 | h ns 8
         Mary Jo, Mary Ann, Zoë, 李明 | h mary 8 | Ambiguous: …
         Mary Jo, Mary Ann, Zoë, 李明 | h 李明8+ZOË3 | h ew 8 hon ns 3
         Al Byrne, Bob, Cal, Dee | h al by 2 | h ns 8
         By Jove, Bob, Cal, Dee | h by 2 | Ambiguous: It does not say whose tricks…
         P1 P2 P3 P10 | h p10 8 | h ew 8
         P1 P2 P3 P10 | h p1 8 | h ns 8
         Ann, Ann 2, Cal, Dee | h ann 2 by 2 | h ew 8
         Ann, Ann 2, Cal, Dee | h ann 2 & dee 8 | h ew 8
         Ann, Ann 2, Cal, Dee | h ann 2 | Incomplete: …Ann 2 & Dee took.…
         Al Bob Cal Dee | h ax 8 | BadEntry: …Dee. A whole entry…
         Al Bob Cal Dee | h ali 8 | BadEntry: …Dee. A whole entry…
         Ann 80, Bob, Cal, Dee | h ann 8 | h ns 8",
    ) {
        assert_like(&reading(&sheet("short", players, ""), line), expected, line);
    }
}

#[test]
fn settings() {
    for [typed, expected] in rows(
        "SHORT | short
         short game=7 honours=no | american
         long honors=OFF | american game=10
         league; game=9.0 | league game=9
         short revoke-size=2 revoke=Take | short revoke=take revoke_size=2
         knock-out | knockout
         drive trumps=h,nt | drive trumps=h,nt
         american honours=on | short game=7
         solo open_misere=30 | solo open_misere=30
         short game=1 | BadRules: `game` cannot be `1`. It sets the points that win a game, and can be 2 to 50.
         short game=51 | BadRules: …
         short game=five | BadRules: …
         short honours=1 | BadRules: …
         short revoke=none | BadRules: …
         short honuors=true | BadRules: …Did you mean `honours`?…
         short game | BadRules: …KEY=VALUE…
         drive trumps=x | BadRules: …
         drive trumps= | BadRules: …
         amercan | BadRules: …Did you mean `american`?…",
    ) {
        assert_like(&Rules::named(typed).map_or_else(|refusal| described(&refusal), |rules| rules.name()), expected, typed);
    }
    for rules in Rules::presets().into_iter().map(|preset| preset.rules) {
        if !rules.values().contains_key("calls") {
            assert_eq!(
                joined(rules.values().keys(), " "),
                joined(rules.keys(), " ")
            );
        }
        assert_eq!(
            Rules::from_json(rules.kind(), &serde_json::to_string(&rules).unwrap()).unwrap(),
            rules
        );
        assert_eq!(Kind::parse(rules.kind().key()), Ok(rules.kind()));
        assert_eq!(
            serde_json::to_value(rules.kind()).unwrap(),
            rules.kind().key(),
            "exported as it is stored"
        );
    }
}

#[test]
fn a_game_is_stored_and_put_back() {
    for [rules, players, entries, company] in rows(
        "short | Ann Bob Cal Dee | h ns 7; h ns 7; misdeal | Ann & Cal v Bob & Dee
         solo | Ann Bob Cal Dee | ann prop cal 9 rev bob | Ann, Bob, Cal and Dee
         knockout | Ann Bob | h ann 3 bob 4 | Ann and Bob
         drive | Ann Bob Cal Dee Eve | ns 8 rev ew | 5 players
         drive | A B C D | | A, B, C and D
         tally pays=winner | A B C D E F G H | a 3 | A, B, C, D, E, F, G and H
         tally | A B C D E F G H I J | | 10 players",
    ) {
        let sheet = sheet(rules, players, entries);
        let schedule = sheet.game.schedule_json().unwrap();
        let mut game = Game::stored(sheet.game.rules(), schedule.as_deref()).unwrap();
        let seen = &mut ParsedEntries::default();
        (0..sheet.game.entry_count()).for_each(|index| {
            game.push_json(&sheet.game.entry_json(index).unwrap(), seen)
                .unwrap()
        });
        let count = game.entry_count();
        assert!(!game.is_bare_result());
        assert!(
            (0..count).all(|index| game.shares_entry(&sheet.game, index))
                && !game.shares_entry(&sheet.game, count)
        );
        assert_eq!((sheet.company(), game), (company.into(), sheet.game));
    }
    assert_eq!(
        ["open", "void", "shut"].map(Status::from_key),
        [Some(Status::Open), Some(Status::Void), None]
    );
}

#[test]
fn scores_need_not_sum_to_zero_and_winnings_do() {
    for [rules, players, entries, scores, winnings] in rows(
        "short | Ann Bob Cal Dee | h ew 8; h ns 13; misdeal | 0 2; 5 0; 0 0 | 2 -2 2 -2
         solo | Ann Bob Cal Dee | pass; bob solo 5 | 0 0 0 0; -6 18 -6 -6 | -6 18 -6 -6
         knockout | Ann Bob Cal | h ann 4 bob 3; s bob 6 | 4 3 0; 0 6 0 | -1 2 -1
         contract hands=2,2 | Ann Bob | bid 2 1; took 2 0; adjust bob -3; bid 0 0 | 0 12; 0 -3 | -1 1
         tally pays=winner | Ann Bob Cal | ann 6 bob 2; bob 1 | 6 2 0; 0 1 0 | 2 -1 -1
         drive | Ann Bob Cal Dee | ns 8 | |",
    ) {
        let sheet = sheet(rules, players, entries);
        let Scores { scorers, deals, .. } = sheet.game.scores(sheet.seating());
        assert!(deals.iter().all(|(_, gains)| gains.len() == scorers.len()));
        assert_eq!(
            joined(deals.iter().map(|(_, gains)| joined(gains, " ")), "; "),
            scores
        );
        assert_eq!(joined(sheet.outcome().winnings, " "), winnings);
    }
}

#[test]
fn every_question_at_set_up_has_answers_that_the_rules_take() {
    let mut asked = 0;
    for rules in Rules::presets().into_iter().map(|preset| preset.rules) {
        for question in rules.setup_questions(4) {
            let usual = rules.value(question.key);
            let mut values: Vec<&str> = question.answers.iter().map(|(_, value)| *value).collect();
            if values.is_empty() {
                values.push(&usual);
            }
            assert!(values.contains(&usual.as_str()), "{question:?}");
            for value in values {
                assert_eq!(
                    rules.with(question.key, value).unwrap().value(question.key),
                    value
                );
            }
            asked += 1;
        }
    }
    assert!(asked > 0);
}

#[test]
fn what_is_asked_at_set_up_and_who_can_play() {
    for [rules, players, topics] in rows(
        "contract | 4 | …hands…pays…
         tally | 4 | pays wins target
         drive | 6 | movement deals places",
    ) {
        let questions = Rules::named(rules)
            .unwrap()
            .setup_questions(players.parse().unwrap());
        let keys = joined(questions.iter().map(|question| question.key), " ");
        assert_like(&keys, topics, rules);
    }
    let movements = |players| {
        let questions = Rules::named("drive").unwrap().setup_questions(players);
        joined(questions[0].answers.iter().map(|(_, value)| value), " ")
    };
    assert_eq!(movements(5), "rotation cards progressive");
    assert_eq!(
        movements(6),
        "rotation couples cards progressive progressive-couples"
    );

    let long_hands = Rules::named("contract hands=13").unwrap();
    assert_eq!([4, 5].map(|people| long_hands.suits(people)), [true, false]);
    assert_eq!(Rules::named("romanian").unwrap().value("trumps"), "off");
}

#[test]
fn an_entry_is_parsed_once() {
    let (mut game, mut parsed) = (sheet("solo", FOUR, "").game, ParsedEntries::default());
    game.push_json("\"pass\"", &mut parsed).unwrap();
    assert!(solo::Solo::parsed(&mut parsed).contains_key("\"pass\""));
}

#[test]
fn paying_and_trumps_in_words() {
    assert!(
        common::pays::Pays::Difference
            .in_words()
            .contains("difference")
    );
    let symbols = ["h", "nt"].map(|word| common::trumps::Trump::from_word(word).unwrap().symbol());
    assert_eq!(symbols, ["♥", "NT"]);
}

#[test]
fn an_order_of_trumps_has_at_most_twenty() {
    let order = |length: usize| {
        let suits: Vec<&str> = ["h", "nt", "s"].into_iter().cycle().take(length).collect();
        suits.join(",")
    };
    let read = |length| common::trumps::Trumps::try_from(order(length)).map(String::from);
    assert_eq!(read(20), Ok(order(20)));
    assert!(read(21).is_err() && read(0).is_err());
}
