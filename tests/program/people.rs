//! Who is meant, and what is offered for a line that is understood only in part.

use crate::harness::Room;
use crate::pty::{ESC, Terminal};

fn players(room: &Room) -> String {
    room.json("show")["players"].to_string().replace('"', "")
}

#[test]
fn the_start_of_a_known_name_is_asked_about_and_those_waiting_stay() {
    let room = Room::after("new Margaret Bob Cal Dee Eve Fay; result ns 4");
    Terminal::open(&room, "", &[])
        .types("other")
        .at("Who is playing?", "marg, Bob, Eve and Fay.\r")
        .answers("has Margaret, but no marg", "it is")
        .at("Enter starts", "\r")
        .types("quit")
        .closes();
    assert_eq!(players(&room), "[Margaret,Bob,Eve,Fay]");
    assert_eq!(room.json("show")["waiting"].to_string(), r#"["Cal","Dee"]"#);
}

#[test]
fn two_or_three_names_start_no_other_game_unasked() {
    let room = Room::new();
    Terminal::open(&room, "", &[])
        .at("Who is playing?", "Edna Clarke\r")
        .at("Which do you mean?", "\r")
        .at("Who else is playing?", "Bob and Cal\r")
        .at("That is only Edna Clarke, Bob and Cal", "\r")
        .at("Who else is playing?", "Dee\r")
        .at("Enter starts", "\r")
        .types("quit")
        .closes();
    assert_eq!(players(&room), "[Edna Clarke,Bob,Cal,Dee]");
    assert_eq!(room.json("show")["game"], "rubber");
    assert_eq!(
        room.refused("new --force 'Tom Smith' --rules tally"),
        "ambiguous"
    );
    assert_eq!(room.refused("new --force Ann. Ann Cal Dee"), "bad_name");
}

#[test]
fn commands_match_names_as_entries_do() {
    let room =
        Room::after("new Margaret, Mark, Bill Smith, Dee --stake 1p --dealer smi; result ns 4");
    assert_eq!(room.json("pay mark marg 1p")["to"], "Margaret");
    assert_eq!(room.refused("pay mar bill 1p"), "ambiguous");
    assert!(room.play("what does dee owe?").contains("£0.04"));
    Terminal::open(&room, "", &[])
        .types("pay mar bill 2p")
        .answers("Who is `mar`?", "mark")
        .sees("Mark paid Bill Smith")
        .types("owe dee marg 5p")
        .at("has Margaret and Mark, but no marg", "2\r")
        .sees("Dee owes Margaret")
        .types("quit")
        .at("Record these as paid?", "\r")
        .closes();
    assert_eq!(room.json("players")["players"].as_array().unwrap().len(), 4);
}

#[test]
fn the_whole_name_of_a_player_who_is_not_here_means_nobody_who_is() {
    let room = Room::after("new Jo Bob Cal Dee; end; new John Bob Cal --rules tally");
    assert_eq!(room.refused("amend --leave jo"), "bad_name");
    assert_eq!(room.json("amend --leave joh")["left"][0], "John");
}

#[test]
fn the_first_dealer_can_be_named_until_there_is_a_deal() {
    let room = Room::after("new Ann Peter Cal Dee; peter deals");
    assert_eq!(room.json("show")["next_dealer"], "Peter");
    room.play("dealer ca; h ann 8; dee deals");
    assert_eq!(room.json("show")["next_dealer"], "Dee");
    assert_eq!(room.pipe("play", "peter deals").status, Some(1));
    assert_eq!(room.json("show")["next_dealer"], "Dee");
}

#[test]
fn a_question_changes_nothing_whatever_else_it_is_like() {
    let room = Room::after("new Ann Bob Cal Dee Eve --stake 1p; h ann 8");
    let before = room.json("log");
    for line in [
        "h ann 8?",
        "Eve plays for Ann?",
        "Eve has gone home?",
        "hon ann 3?",
    ] {
        assert_eq!(room.pipe("play", line).status, Some(1), "{line}");
    }
    assert_eq!(room.json("log"), before);
}

#[test]
fn another_table_at_an_open_sheet_asks_what_becomes_of_it() {
    const ASK: &str = "What becomes of it?";
    let room = Room::after("new Ann Bob Cal Dee; h ann 8");
    Terminal::open(&room, "", &[])
        .types("new")
        .at(ASK, "\r")
        .types("new game")
        .answers(ASK, "strike")
        .at("Who is playing?", ESC)
        .types("other")
        .at(ASK, "end\r")
        .at("Who is playing?", "Eve Fay Gus Ivy\r")
        .at("Enter starts", "\r")
        .types("Ann and Bob v Cal and Dee")
        .at(ASK, "strike\r")
        .types("Eve, Gus, Fay, Ivy")
        .at(ASK, "leave\r")
        .types("quit")
        .closes();
    let status = |sheet: u32| room.json(&format!("show {sheet}"))["status"].to_string();
    assert_eq!(
        [1, 2, 3, 4].map(status).join(" ").replace('"', ""),
        "unfinished void open open"
    );
    assert_eq!(players(&room), "[Eve,Gus,Fay,Ivy]");
}

#[test]
fn a_table_that_has_cut_for_itself_names_the_pairs() {
    let room = Room::after("new Ann Bob Cal Dee; result ns 4");
    Terminal::open(&room, "", &[])
        .sees("just name the pairs")
        .types("")
        .at("just name the pairs", "Bob & Ann v Dee & Cal\r")
        .types("quit")
        .closes();
    assert_eq!(players(&room), "[Bob,Dee,Ann,Cal]");
}

#[test]
fn a_deal_at_the_last_question_is_the_next_one() {
    let room = Room::after("new Ann Bob Cal Dee --set game=50");
    Terminal::open(&room, "", &[])
        .types("h")
        .at("Who took more tricks?", "ann 8 +3\r")
        .at("Anything else?", "s bob 9\r")
        .types("d")
        .at("Who took more tricks?", "ann 7\r")
        .at("Honours, or a revoke?", "d ann 7 +4\r")
        .answers("Which deal is that?", "same")
        .types("quit")
        .closes();
    assert_eq!(room.entries(""), "h ns 8 hon ns 3; s ew 9; d ns 7 hon ns 4");
}

#[test]
fn what_was_understood_is_offered_or_gone_on_from() {
    const ASK: &str = "Is that what you mean?";
    let room = Room::after("new Ann Bob Cal Dee --set game=50");
    let refusal = room.run("deal Cal scraped 7 in clubs").stderr;
    assert!(
        refusal.contains("If you mean `c ann 7`, type that."),
        "{refusal}"
    );
    Terminal::open(&room, "", &[])
        .types("hearts, Ann needs 7")
        .at(ASK, "\r")
        .types("Ann led the 2 of clubs")
        .at("What does 2 mean?", "\r")
        .types("Cal scraped 7 in clubs")
        .sees("Ann & Cal took 7")
        .answers(ASK, "yes")
        .types("dimonds Bob 9")
        .sees("Bob & Dee took 9")
        .answers(ASK, "yes")
        .types("pips Bob 10")
        .sees("`bob 10`")
        .at("Trumps?", "d\r")
        .at("Honours, or a revoke?", "\r")
        .at(ASK, "\r")
        .types("s zed 8")
        .at("Who took 8?", "s dee 10\r")
        .sees("written in place of `s zed 8`")
        .types("quit")
        .closes();
    assert_eq!(room.entries(""), "c ns 7; d ew 9; s ew 10");
}

#[test]
fn a_name_that_is_not_understood_does_not_give_its_tricks_to_another() {
    const ASK: &str = "Is that what you mean?";
    let room = Room::after("new Ann Gordon Iris --rules contract --set hands=3,3; bid 2 2 0");
    Terminal::open(&room, "", &[])
        .types("Zed took one, everyone else made it")
        .at("Iris bid 2, and took?", "2\r")
        .sees("Gordon bid 2 and took 1")
        .at(ASK, "\r")
        .types("Irris took one, everyone else made it")
        .sees("Iris bid 2 and took 1")
        .answers(ASK, "yes")
        .types("quit")
        .closes();
    assert_eq!(
        room.entries(""),
        "bid ann 0 gordon 2 iris 2 took ann 0 gordon 2 iris 1"
    );
}

#[test]
fn a_revoke_is_told_back_by_the_name_that_it_was_entered_by() {
    let room = Room::after("new Ann Bob Cal Dee --set game=50");
    let told = room.ok("deal h ann 8 revoke ew add revoke dee take");
    assert!(
        told.contains("Bob & Dee revoked, so Ann & Cal score 3. Dee revoked, so"),
        "{told}"
    );
    Terminal::open(&room, "", &[])
        .types("s")
        .at("Who took more tricks?", "ann 8\r")
        .at("Honours, or a revoke?", "bob revoked\r")
        .at("Which penalty", "add\r")
        .at("Anything else?", "ann had 3\r")
        .at("Anything else?", "\r")
        .sees("took 8. Bob revoked, so")
        .types("quit")
        .closes();
    let drive = Room::after("new Ann Bob Cal Dee --rules drive");
    assert!(
        drive
            .ok("deal ann 8, bob revoked")
            .contains(". Bob revoked, which")
    );
}

#[test]
fn a_known_name_stays_whole_across_arguments_unless_only_its_parts_could_play() {
    let room = Room::after("new Mary Ann, Bob, Cal, Dee; end");
    room.ok("new Bob Cal Dee Mary Ann");
    assert_eq!(players(&room), "[Bob,Cal,Dee,Mary Ann]");
    room.ok("new Mary Ann Bob Cal --force");
    assert_eq!(players(&room), "[Mary,Ann,Bob,Cal]");
}

#[test]
fn enter_alone_makes_no_player_of_a_game_or_of_somebody_at_the_table() {
    let room = Room::after("new Tom Baker, Bob, Cal, Dee --stake 10p; result ns 4");
    Terminal::open(&room, "", &[])
        .types("other")
        .at("Who is playing?", "Tom, Cal, Bob, Dee\r")
        .at("has Tom Baker, but no Tom", "\r")
        .at("Enter starts", "no\r")
        .at("not one of the answers", "\r")
        .types("new solo")
        .at("What becomes of it?", "leave\r")
        .at("Who is playing?", "\r")
        .at("Enter starts", "\r")
        .types("quit")
        .at("Record these as paid?", "\r")
        .closes();
    assert_eq!(room.json("show 2")["stake"]["amount"], "0.10");
    assert_eq!(room.json("show 3")["game"], "solo");
    assert_eq!(room.json("players")["players"].as_array().unwrap().len(), 4);
}

#[test]
fn whoever_has_a_substitute_can_go_home_before_the_rubber_is_over() {
    let room = Room::after(
        "new Ann Bob Cal Dee; h ns 8; join Eve; sub eve for bob; leave bob; h ns 13; s ns 13",
    );
    assert_eq!(room.json("show")["points"]["Bob"], -8);
    assert_eq!(
        room.json("new")["players"],
        serde_json::json!(["Ann", "Eve", "Cal", "Dee"])
    );
}

#[test]
fn a_name_in_a_spreadsheet_that_is_the_start_of_a_known_one_is_noted() {
    let room = Room::after("new Ann Bob Cal Stanley; end");
    room.write(
        "old.csv",
        "Date,Ann,Stan\n2025-02-17,5,-5\n2025-02-24,-2,2\n",
    );
    let run = room.run("import old.csv --rows points");
    assert!(
        format!("{}{}", run.stdout, run.stderr).contains("Stanley"),
        "{run:?}"
    );
}

#[test]
fn partners_that_were_written_down_wrongly_are_corrected_once_it_is_agreed() {
    let room = Room::after("new Ann Bob Cal Dee; h ann 8");
    Terminal::open(&room, "", &[])
        .types("amend --players Ann,Cal,Bob,Dee")
        .sees("the other side's score goes to Bob and Cal")
        .at("Go ahead?", "\r")
        .sees("Ann & Cal 2")
        .types("Ann and Dee v Bob and Cal")
        .answers("What becomes of it?", "its seats")
        .sees("the other side's score goes to Cal and Dee")
        .at("Go ahead?", "y\r")
        .sees("Ann & Dee 2")
        .types("quit")
        .closes();
    assert_eq!(players(&room), "[Ann,Bob,Dee,Cal]");
    assert_eq!(room.json("check")["sheets"], 1);
}

#[test]
fn of_two_new_names_in_a_spreadsheet_one_may_be_short_for_the_other() {
    let room = Room::new();
    room.write(
        "a.csv",
        "Date,Who,Points\n2025-01-09,Samuel,3\n,Jo,-3\n2025-01-16,Sam,5\n,Jo,-5\n",
    );
    let told = room.ok("import a.csv --as tally --rows points");
    assert!(
        told.contains("Samuel is a new player, and the name is close to Sam"),
        "{told}"
    );
}
