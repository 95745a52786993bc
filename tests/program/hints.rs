//! What a hint offers works where it is offered.

use crate::harness::{Room, WHIST, finish};

/// Runs a line in a real shell, and gives whether it worked and all that it said.
fn in_shell(room: &Room, line: &str) -> (bool, String) {
    let mut shell = room.program("sh");
    shell.args([
        "-c",
        &format!("whist() {{ \"$0\" \"$@\"; }}; {line}"),
        WHIST,
    ]);
    let run = finish(shell, b"");
    (run.status == Some(0), run.stdout + &run.stderr)
}

/// What stands between backticks in a refusal's hint.
fn offers(room: &Room, line: &str) -> Vec<String> {
    let error = room.run(&format!("--json {line}"));
    let error: serde_json::Value = serde_json::from_str(&error.stdout).expect(line);
    let hint = error["error"]["hint"].as_str().expect(line);
    let offers: Vec<String> = hint
        .split('`')
        .skip(1)
        .step_by(2)
        .map(String::from)
        .collect();
    assert!(!offers.is_empty(), "{line}: {hint}");
    offers
}

#[test]
fn every_amount_that_is_offered_is_a_stake_in_a_shell() {
    for typed in [
        "0,50", "10", "2.5", "1,000", "ten", "25c", "¥5", "5kr", "£1,500", "10p each", "2 all",
    ] {
        let room = Room::new();
        for offer in offers(&room, &format!("new --stake '{typed}'")) {
            let (works, said) =
                in_shell(&room, &format!("whist new A B C D --force --stake {offer}"));
            assert!(works, "{typed} → {offer}: {said}");
            assert_eq!(room.json("show")["players"][3], "D", "{offer}");
        }
    }
}

#[test]
fn every_entry_that_is_offered_is_taken() {
    for (table, typed) in [
        ("Ann Bob Cal Dee", "h ann 5"),
        ("Ann Bob Cal Dee", "ann 8"),
        ("Ann Bob Cal Dee", "h 9"),
        ("Ann Bob Cal Dee", "h ann 8 revoke bob"),
        ("Ann Andy Cal Dee", "an took 8 in hearts"),
        ("Ann Andy Cal Dee", "h a 8"),
        ("Ann Bob Cal Dee --set trumps=off", "hearts 9"),
        ("Ann Bob Cal Dee --set trumps=off", "nonsense"),
        ("Ann Bob Cal Dee --rules solo", "ann solo made"),
        ("Ann Bob Cal Dee --rules solo", "nonsense"),
        ("Ann Bob Cal --rules knockout", "nonsense"),
        ("A B C D E F G H --rules drive", "t1 8"),
        ("A B C D --rules drive --set movement=cards", "a 80"),
    ] {
        let room = Room::after(&format!("new {table}"));
        for offer in offers(&room, &format!("deal {typed}")) {
            let (works, said) = in_shell(&room, &format!("whist deal {offer} && whist undo"));
            assert!(works, "{typed} → {offer}: {said}");
        }
    }
}

#[test]
fn a_name_in_an_offered_command_stays_text() {
    for name in [
        "Al $(touch gotcha)",
        "Al `touch gotcha`",
        "Al \"O'Neil\"",
        "-Al Bee",
        "Al O'Neil",
    ] {
        for is_at_prompt in [false, true] {
            let room = Room::new();
            let quoted = |end: &str| {
                shlex::try_quote(&format!("{name}{end}"))
                    .unwrap()
                    .into_owned()
            };
            room.ok(&format!("new -- {} B C D", quoted("")));
            let run = room.run(&format!("new --force -- {} B C D", quoted("s")));
            let (_, offer) = run.stderr.trim().split_once("one person: ").expect(name);
            if is_at_prompt {
                assert_eq!(room.pipe("play", offer).status, Some(0), "{offer}");
            } else {
                assert!(in_shell(&room, offer).0, "{offer}");
            }
            assert_eq!(room.json("show")["players"][0], name);
            assert!(!room.path("gotcha").exists());
        }
    }
}

#[test]
fn every_command_that_is_offered_runs() {
    for (before, line) in [
        ("", "deal h ns 8"),
        ("new A B C D; end", "deal h ns 8"),
        ("new A B C D", "show 7"),
        ("new A B C D", "edit 3 h ns 8"),
        ("new A B C D", "note --remove 1"),
        (
            "new A B C D --rules drive --set deals=98",
            "deal round 100 ns 8",
        ),
        (
            "new A B C D --rules drive --set deals=99",
            "deal round 100 ns 8",
        ),
    ] {
        let has_blank = |offer: &String| offer.ends_with(" N");
        for offer in offers(&Room::after(before), line)
            .iter()
            .filter(|offer| !has_blank(offer))
        {
            let (works, said) = in_shell(&Room::after(before), offer);
            assert!(works, "{line} → {offer}: {said}");
        }
    }
}

#[test]
fn new_at_the_prompt_takes_five_who_cut_in() {
    let room = Room::new();
    room.play("new Ann Bob Cal Dee Eve");
    assert_eq!(room.json("show")["waiting"][0], "Eve");
}
