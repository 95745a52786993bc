//! Tests of rubber whist.

use proptest::prelude::*;

use super::*;
use crate::games::{self, Game};
use crate::table::{BySide, Side, Suit, Tricks};
use crate::testing::{FOUR, assert_like, names, question, reading, record, rows, seeded, sheet};
use crate::words::joined;

fn rules(name: &str) -> Rules {
    let games::Rules::Rubber(rules) = games::Rules::named(name).unwrap() else {
        panic!("{name} is no rubber")
    };
    rules
}

fn scored(name: &str, before: &str, line: &str) -> Scored {
    let (ns, ew) = before.split_once('-').unwrap();
    let (rules, before) = (
        rules(name),
        BySide::new(ns.parse().unwrap(), ew.parse().unwrap()),
    );
    let Entry::Deal(deal) = EntryReader {
        score: before,
        ..EntryReader::of(&rules)
    }
    .read(Typed::among(line, &[]))
    .expect(line) else {
        panic!("{line} is no deal")
    };
    score(&rules, before, &deal).unwrap()
}

#[test]
fn deals() {
    for [rules, before, line, after, game, why] in
        rows(include_str!("../../../tests/cases/rubber-deals.txt"))
    {
        let scored = scored(rules, before, line);
        let won = scored
            .game()
            .map(|game| format!("{} {}", game.winner(), game.value()))
            .unwrap_or_default();
        assert_eq!(
            [scored.before().joined("-"), scored.after().joined("-"), won],
            [before, after, game],
            "{line}: {why}"
        );
    }
}

#[test]
fn the_steps_tell_how_a_deal_was_counted() {
    for [before, line, steps] in rows(
        "0-0 | h ns 8 hon ew 3 | odd_tricks ns 8 2; honours ew 3 2 2
         3-1 | s ns 7 hon ns 4 | odd_tricks ns 7 1; honours ns 4 4 1
         4-1 | s ew 7 hon ns 4 | odd_tricks ew 7 1; honours_barred ns 4
         3-3 | d ew 9 hon ns 4 | odd_tricks ew 9 3; honours_too_late ns
         2-0 | h ew 13 hon ew 4 revoke ew add | penalty ew add 3; tricks_too_late ew; honours_too_late ew
         3-0 | h ns 12 hon ns 3 revoke ns take | penalty ns take 3; odd_tricks ns 9 3; held_short ns 4; honours ns 3 2 0
         3-0 | h ns 10 revoke ns take | penalty ns take 3; odd_tricks ns 7 1
         1-2 | h ns 7 revoke ew deduct | penalty ew deduct 3; stops_at_zero ew; odd_tricks ns 7 1
         1-3 | h ns 7 revoke ew deduct | penalty ew deduct 3; odd_tricks ns 7 1",
    ) {
        let words = |step: &Step| joined(games::rules::settings::values(step).values().map(games::rules::settings::typed), " ");
        assert_eq!(joined(scored("short", before, line).steps().iter().map(words), "; "), steps, "{line}");
    }
}

#[test]
fn rubbers() {
    for [rules, entries, score, games, winner, net, dealer] in rows(
        "short | h ns 7; misdeal | 1-0 | | | 0 | 2
         short | h ns 11 | 0-0 | ns 3 | | 3 | 1
         short | h ns 11; h ns 11 | 5-0 | ns 3, ns 3 | ns | 8 | 2
         short | h ew 9; h ns 11; h ns 7; h ew 11; h ns 11 | 5-0 | ns 1, ew 2, ns 3 | ns | 4 | 1
         short | h ns 11; h ns 9; h ew 11; h ns 9; h ew 11 | 3-5 | ns 3, ew 1, ew 1 | ew | -1 | 1
         short rubber_bonus=0 | h ns 11; h ns 9; h ew 11; h ns 9; h ew 11 | 3-5 | ns 3, ew 1, ew 1 | ew | 1 | 1
         short games_to_win=3 | h ns 11; h ns 11 | 0-0 | ns 3, ns 3 | | 6 | 2
         league | h ew 8; h ns 13 | 7-2 | ns 5 | ns | 5 | 2
         short | result ew 4 | 0-0 | | ew | -4 | 1
         short rubber_bonus=0 | result ns -1 | 0-0 | | ns | -1 | 1",
    ) {
        let sheet = sheet(rules, FOUR, entries);
        let Game::Rubber(rubber) = &sheet.game else { unreachable!() };
        let (position, outcome) = (rubber.position(), sheet.outcome());
        let actual = [
            position.score().joined("-"),
            joined(position.games().iter().map(|game| format!("{} {}", game.winner(), game.value())), ", "),
            joined(position.winner(), ""),
            joined(outcome.next_dealer, ""),
        ];
        assert_eq!(actual, [score, games, winner, dealer], "{entries}");
        let net: i64 = net.parse().unwrap();
        assert_eq!(
            (outcome.winnings.by_seat().to_vec(), outcome.over),
            (vec![net, -net, net, -net], !winner.is_empty()),
            "{entries}"
        );
    }
}

#[test]
fn the_presets() {
    for [name, values] in rows(
        "short | 5 true 2 2 graded choice 3 false turned
         american | 7 false 2 2 graded choice 3 false turned
         long | 10 true 2 2 graded choice 3 false turned
         long9 | 9 true 2 2 graded choice 3 false turned
         league | 7 false 1 0 margin take 2 false turned",
    ) {
        assert_eq!(
            joined(
                games::rules::settings::values(&rules(name))
                    .values()
                    .map(games::rules::settings::typed),
                " "
            ),
            values
        );
    }
    assert_eq!(
        [
            rules("short").possible_nets(),
            rules("league").possible_nets(),
            rules("short games_to_win=3 game=2").possible_nets()
        ],
        [1..=8, 1..=7, 2..=11]
    );
    assert_eq!(
        [3, 2, 1].map(|value| rules("short").name_of_value(value)),
        ["a treble", "a double", "a single"]
    );
    assert_eq!(rules("league").name_of_value(3), "worth 3");
    assert_eq!(
        [7, 8].map(|net| rules("short").is_bumper(net)),
        [false, true]
    );
    assert!(!rules("short game_value=flat").is_bumper(4));
    assert!(!rules("american").bars_honours_at(6));
}

#[test]
fn notation() {
    let sheet = sheet("short", FOUR, "");
    for [line, expected] in rows(include_str!("../../../tests/cases/rubber-notation.txt")) {
        assert_like(&reading(&sheet, line), expected, line);
    }
    let revokes = |count: usize| record(&sheet, &format!("h ns 8{}", " rev ns add".repeat(count)));
    let mut forged = revokes(36).unwrap();
    let Game::Rubber(Rubber { entries, .. }) = &mut forged.game else {
        unreachable!()
    };
    let Entry::Deal(deal) = &mut entries[0] else {
        unreachable!()
    };
    deal.revokes.push(deal.revokes[0]);
    assert!(forged.check().is_err());
    assert!(
        revokes(37)
            .unwrap_err()
            .message
            .contains("up to 36 revokes")
    );
}

#[test]
fn what_is_allowed_depends_on_the_rules_and_the_sheet() {
    for [rules, entries, line, expected] in rows(
        "american | | h ns 8 +3 | BadEntry: Honours do not score under these rules. Enter it as `h ns 8`.
         league | | h ns 8 revoke ew | h ns 8 revoke ew take
         league | | h ns 8 revoke ew add | BadEntry: The agreed penalty for a revoke is `take`…`h ns 8 revoke ew take`.
         short | misdeal | result ns 4 | BadEntry: A bare result can only be…
         short | result ns 4 | h ns 8 | SheetClosed: …
         short | h ns 8 | hon bob 3 | h ns 8 hon ew 3
         short | h ns 8 +3 | + ann 4 | h ns 8 hon ns 4
         short | h ns 8 +3 rev ns add | revoke bob take | h ns 8 hon ns 3 revoke ns add revoke ew take
         short | h ns 8 | hon 3 | Ambiguous: It does not say whose…
         short | misdeal | hon ns 3 | BadEntry: Nothing can be added to `misdeal`…",
    ) {
        assert_like(&reading(&sheet(rules, FOUR, entries), line), expected, line);
    }
}

#[test]
fn trumps_may_be_off_or_in_order() {
    let cases = "
        turned     |                      | ns 8        | Incomplete: An entry starts with trumps…
        turned     |                      | nt ns 8     | BadEntry: There is always a trump suit…
        off        |                      | ns 8        | ns 8
        off        |                      | s ns 8      | s ns 8
        off        |                      | nt ns 8     | nt ns 8
        off        | ns 7                 | hon ew 3    | ns 7 hon ew 3
        h,d,s,c,nt |                      | ns 8        | h ns 8
        h,d,s,c,nt | ns 7; misdeal        | ns 8        | d ns 8
        h,d,s,c,nt | c ns 7               | ew 7        | d ew 7
        h,nt       | ns 7                 | ew 7        | nt ew 7
        h,nt       | ns 7; ew 7           | ew 7        | h ew 7
        h,nt       | ns 7                 | ew 7 +3     | BadEntry: There are no honours at no…
        h,nt       | ns 7; ew 7           | hon ew 3    | BadEntry: There are no honours at no…";
    for [trumps, entries, line, expected] in rows(cases) {
        let sheet = sheet(&format!("short trumps={trumps}"), FOUR, entries);
        assert_like(&reading(&sheet, line), expected, line);
    }
    for wrong in ["", "h,x", "sometimes", &"h,".repeat(21)] {
        assert!(games::Rules::default().with("trumps", wrong).is_err());
    }
    let in_words = games::Rules::default().with("trumps", "Hearts, no trumps");
    assert_eq!(in_words.unwrap().name(), "short trumps=h,nt");
}

#[test]
fn questions_lead_a_newcomer() {
    for [entries, line, expected] in rows(
        " | | Trumps? ♥ hearts=h; ♦ diamonds=d; ♠ spades=s; ♣ clubs=c; Misdeal=misdeal
          | ann 9 | Trumps? ♥ hearts=h ns 9; …♣ clubs=c ns 9
          | s | Who took more tricks? Ann & Cal=spades more ns; Bob & Dee=spades more ew
          | s ew | How many did Bob & Dee take? 7=s ew 7; …13=s ew 13; 6=s ns 7; …0=s ns 13
          | s more ew | How many? 7=spades more ew 7; …6=spades more ew 7; …0=spades more ew 13
          | s more ew 4 | What does 4 mean? …won by 4…; Ann & Cal took 4, and Bob & Dee took 9=spades more ew 9
          | 5-8 | Trumps? ♥ hearts=hearts 5-8; …
          | 8-5 | Trumps? ♥ hearts=hearts 8; …
          | s 5-8 | Who took 5? Ann & Cal=s ew 8; Bob & Dee=s ns 8
          | s 3 | Who took 3? Ann & Cal=s ns 3; Bob & Dee=s ew 3
          | s ns 0 | What does 0 mean? Ann & Cal took 0 in all, and Bob & Dee took 13=s ew 13
          | s +3 | Who held the honours? Ann & Cal=spades hon ns 3; Bob & Dee=spades hon ew 3
          | s ew 8 | Honours, or a revoke? Neither=s ew 8; Ann & Cal held three honours=s ew 8 hon ns 3; …Bob & Dee revoked=s ew 8 revoke ew
          | s ew 8 +4 | Anything else? No=s ew 8 +4; Ann & Cal revoked=s ew 8 +4 revoke ns; Bob & Dee revoked=s ew 8 +4 revoke ew
          | s ew 8 rev ns add | Anything else? No=s ew 8 rev ns add; Ann & Cal held three…
          | misdeal | nothing
         h ns 8; h ew 7 | s ew 8 revoke ew | Which penalty do Ann & Cal choose? add 3 points → Ann & Cal 5, Bob & Dee 1: game to Ann & Cal, a double=s ew 8 revoke ew add; take 3 tricks → Ann & Cal 4, Bob & Dee 1=s ew 8 revoke ew take; deduct 3 points → Ann & Cal 2, Bob & Dee 2=s ew 8 revoke ew deduct
          | s ew 8 rev ew rev ew | Which penalty do Ann & Cal choose (shown as if the rest went the same way)? …=s ew 8 revoke ew add revoke ew; …
          | s ew 8 rev ew add rev ew | Which penalty do Ann & Cal choose? …",
    ) {
        assert_like(&question(&sheet("short", FOUR, entries), line), expected, line);
    }
    assert_like(
        &question(&sheet("american", FOUR, ""), "s ew 8"),
        "A revoke? No=s ew 8; Ann & Cal revoked…",
        "no honours",
    );
}

#[test]
fn the_library_refuses_what_the_program_does() {
    let deal = Deal::new(Suit::Hearts, Side::NorthSouth, Tricks::new(13).unwrap());
    assert!(score(&Rules::default(), BySide::new(0, 5), &deal).is_err());
    let mut rubber = Rubber::new(rules("league"));
    assert!(
        rubber
            .record(Entry::Deal(
                deal.clone().with_honours(Side::NorthSouth, Held::Four)
            ))
            .is_err()
    );
    assert_eq!(rubber.record(Entry::Misdeal).unwrap().steps(), []);
    assert_eq!(
        rubber
            .record(rubber.parse("h ns 13").unwrap())
            .unwrap()
            .after(),
        BySide::new(7, 0)
    );
    assert!(rubber.record(Entry::Misdeal).is_err());
    assert_eq!(
        (rubber.entries(), rubber.rules()),
        (&[Entry::Misdeal, Entry::Deal(deal)][..], &rules("league"))
    );
}

fn any_deal() -> impl Strategy<Value = Deal> {
    let side = || prop::sample::select(&Side::BOTH[..]);
    let honours = prop::option::of((side(), prop::sample::select(&Held::BOTH[..])));
    let revokes = prop::collection::vec((side(), prop::sample::select(&Penalty::ALL[..])), 0..3);
    (
        prop::sample::select(&Suit::ALL[..]),
        0..=13_u8,
        honours,
        revokes,
    )
        .prop_map(|(trump, tricks, honours, revokes)| {
            let deal = Deal::new(
                Some(Trump::Suit(trump)),
                Side::NorthSouth,
                Tricks::new(tricks).unwrap(),
            );
            let deal = honours
                .into_iter()
                .fold(deal, |deal, (side, held)| deal.with_honours(side, held));
            revokes.into_iter().fold(deal, |deal, (offender, penalty)| {
                deal.with_revoke(offender, penalty)
            })
        })
}

fn any_position() -> impl Strategy<Value = (Rules, Points)> {
    (2..=12_u8, 1..=13_u8).prop_flat_map(|(game, size)| {
        let rules = Rules::default()
            .with("game", &game.to_string())
            .unwrap()
            .with("revoke_size", &size.to_string())
            .unwrap();
        (0..game, 0..game).prop_map(move |(ns, ew)| (rules, BySide::new(ns, ew)))
    })
}

proptest! {
    #![proptest_config(seeded(300))]

    #[test]
    fn an_entry_prints_and_parses_back(deal in any_deal()) {
        let entry = Entry::Deal(deal);
        prop_assert_eq!(&EntryReader::of(&Rules::default()).read(Typed::among(&entry.to_string(), &[])).unwrap(), &entry);
        prop_assert_eq!(serde_json::from_str::<Entry>(&serde_json::to_string(&entry).unwrap()).unwrap(), entry);
    }

    #[test]
    fn a_revoker_never_wins_on_that_deal((rules, before) in any_position(), deal in any_deal()) {
        let scored = score(&rules, before, &deal).unwrap();
        for revoke in deal.revokes() {
            prop_assert!(scored.after()[revoke.offender()] < rules.game());
            prop_assert_ne!(scored.game().map(GameWon::winner), Some(revoke.offender()));
        }
    }

    #[test]
    fn nothing_scores_after_game_is_reached((rules, before) in any_position(), deal in any_deal()) {
        let unclaimed = { let mut deal = deal.clone(); deal.honours = None; score(&rules, before, &deal).unwrap() };
        let scored = score(&rules, before, &deal).unwrap();
        if unclaimed.game().is_some() {
            prop_assert_eq!((scored.after(), scored.game()), (unclaimed.after(), unclaimed.game()));
        }
        let at_game = Side::BOTH.iter().filter(|side| scored.after()[**side] >= rules.game()).count();
        prop_assert_eq!(at_game, usize::from(scored.game().is_some()));
        prop_assert!(Side::BOTH.iter().all(|side| scored.after()[*side] <= rules.game()));
    }

    #[test]
    fn points_sum_to_zero_and_a_short_rubber_nets_one_to_eight(deals in prop::collection::vec(any_deal(), 0..20)) {
        let mut sheet = sheet("short", FOUR, "");
        let Game::Rubber(rubber) = &mut sheet.game else { unreachable!() };
        rubber.entries = deals.into_iter().map(Entry::Deal).collect();
        let position = rubber.position();
        prop_assert!(position.winner().is_none_or(|winner| (1..=8).contains(&position.net(winner))));
        prop_assert_eq!(sheet.outcome().winnings.by_seat().iter().sum::<i64>(), 0);
    }
}

#[test]
fn a_player_may_be_called_nt() {
    let terms = Rules {
        trumps: Trumps::Off,
        ..Rules::default()
    };
    let players = names("Ann Nt Cal Dee");
    let read = |line: &str, replaced: Option<&Entry>| {
        let reading = EntryReader {
            replaced,
            ..EntryReader::of(&terms)
        };
        reading.read(Typed::among(line, &players))
    };
    for [old, line, expected] in rows(
        " | misdeal | misdeal
         | nt 8 | ew 8
         | h nt 8 | h ew 8
         h ns 8 | hon ew 3 | h ns 8 hon ew 3
         h ns 8 +3 | s ew 9 | s ew 9
         misdeal | s ew 9 | s ew 9",
    ) {
        let entry = read(line, read(old, None).ok().as_ref());
        assert_eq!(entry.unwrap().to_string(), expected, "{line}");
    }
    let others = names(FOUR);
    let no_trumps = EntryReader::of(&terms).read(Typed::among("nt ns 8", &others));
    assert_eq!(no_trumps.unwrap().to_string(), "nt ns 8");
}

#[test]
fn a_side_that_is_only_named_is_not_said_to_have_taken_more() {
    assert_like(&question(&sheet("short", FOUR, ""), "ann"), "…=h ns; …", "");
}

#[test]
fn a_choice_of_penalties_is_told_from_the_score_as_it_stands() {
    let mut rubber = Rubber::new(Rules::default());
    rubber.record(rubber.parse("h ns 7").unwrap()).unwrap();
    let refusal = rubber.parse("h ew 7 revoke ew").unwrap_err();
    assert!(
        refusal.hint().contains("North & South 4"),
        "{}",
        refusal.hint()
    );
}
