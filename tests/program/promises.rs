//! A script written against a release keeps working: its JSON may gain fields, and nothing else.

use serde_json::{Value, json};

use crate::harness::Room;

const ANSWERS: &str = include_str!("../formats/1/answers.txt");

/// The places at which `now` is not what was `promised`, apart from fields that it adds.
pub fn broken_promises(promised: &Value, now: &Value, place: &str) -> Vec<String> {
    match (promised, now) {
        (Value::Object(promised), Value::Object(now)) => {
            let fields = promised.iter().flat_map(|(field, value)| {
                let place = format!("{place}.{field}");
                match now.get(field) {
                    Some(now) => broken_promises(value, now, &place),
                    None => vec![format!("{place} is gone")],
                }
            });
            fields.collect()
        }
        (Value::Array(promised), Value::Array(now)) if promised.len() == now.len() => {
            let items = promised.iter().zip(now).enumerate();
            let broken = items.flat_map(|(index, (promised, now))| {
                broken_promises(promised, now, &format!("{place}[{index}]"))
            });
            broken.collect()
        }
        (Value::String(any), Value::String(_)) if any == "…" => Vec::new(),
        (Value::String(path), Value::String(now))
            if cfg!(windows) && *path == now.replace('\\', "/") =>
        {
            Vec::new()
        }
        _ if promised == now => Vec::new(),
        _ => vec![format!("{place} was {promised}, and is {now}")],
    }
}

#[test]
fn every_command_answers_as_the_first_release_did() {
    let room = Room::new();
    room.borrow("examples/invented-season.csv");
    room.write("book.db", include_bytes!("../formats/1/scorebook.db"));
    let lines: Vec<&str> = ANSWERS
        .lines()
        .filter(|line| !line.starts_with('#'))
        .collect();
    let mut broken = Vec::new();
    for [command, answer] in lines.as_chunks::<2>().0 {
        let (status, promised) = answer.split_once(' ').unwrap();
        let run = room.run(&command.replacen('$', "--json", 1));
        assert_eq!(run.status, status.parse().ok(), "{command}: {run:?}");
        let [promised, mut now]: [Value; 2] =
            [promised, &run.stdout].map(|json| serde_json::from_str(json).expect(command));
        // There may be new presets.
        if let (Some(old), Some(all)) = (promised.get("presets"), now.get_mut("presets")) {
            let was_there = |preset: &Value| {
                old.as_array()
                    .unwrap()
                    .iter()
                    .any(|one| one["name"] == preset["name"])
            };
            all.as_array_mut().unwrap().retain(was_there);
        }
        broken.extend(broken_promises(&promised, &now, command));
    }
    // Opening a scorebook of an older format migrates it, and keeps a copy.
    let migrated = [
        r#"$ check.backups was ["daily-2026-03-07.db"], and is ["daily-2026-03-07.db","format-1-2026-03-07-200000.db"]"#,
        "$ export.format was 1, and is 3",
    ];
    broken.retain(|change| !migrated.contains(&change.as_str()));
    // Wrong results that have been corrected: at two drives, people who were there for under three
    // quarters of the rounds had places, prizes and cards.
    let corrected = [
        "$ show 7.standings[1]",
        "$ show 7.standings[2]",
        "$ show 7.standings[3]",
        r#"$ show 7.prizes[3].players[0] was "Bob", and is "Zoë""#,
        "$ show 7.prizes[3].tricks was 4.0, and is 6.0",
        r#"$ show 8.prizes[2].players was ["Cal","Zoë"], and is ["Bob"]"#,
        "$ show 8.prizes[2].tricks was 0.0, and is 76.0",
        "$ stats --game drive.players[0].best_card was 18.0, and is null",
        r#"$ rules.presets[5].words[6].text was "Top score, "#,
    ];
    broken.retain(|change| !corrected.iter().any(|start| change.starts_with(start)));
    // As the changelog says, points are settled apart from stakes, and a stake crosses games within
    // an evening.
    let announced = [
        "$ settle.payments ",
        "$ settle Bob.payments ",
        "$ settle Bob --record.payments ",
        "$ settle --record.payments ",
        "$ settle --record.balances[9].",
        "$ settle --record.balances[10].",
        "$ settle --record.balances[11].",
        "$ new Ann Bob Cal --rules knockout --set dogs_life=true.stake was null",
        "$ deal h ann 4 bob 3.stake was null",
        "$ new Ann Bob Cal Dee --rules solo --force.stake was null",
        "$ deal ann prop cal 13.stake was null",
    ];
    broken.retain(|change| !announced.iter().any(|start| change.starts_with(start)));
    // Wording may change: a correction tells of its sides by name, a hint ends with its command,
    // and each call of Solo says its own tricks.
    broken.retain(|change| !change.starts_with("$ edit 2 h ew 13 --sheet 1.error.message"));
    broken.retain(|change| !change.starts_with("$ show 99.error.hint was \"`whist history` lists"));
    broken.retain(|change| !change.starts_with("$ rules.presets[6].words"));
    assert!(lines.len() > 100);
    assert_eq!(broken, [""; 0]);
}

#[test]
fn only_a_new_field_is_let_through() {
    let promised = json!({"a": [{"b": 1}], "c": null});
    assert_eq!(
        broken_promises(
            &promised,
            &json!({"a": [{"b": 1, "new": 2}], "c": null, "d": 3}),
            ""
        ),
        [""; 0]
    );
    for changed in [
        json!({"a": [{"b": 1}]}),
        json!({"a": [{"b": 2}], "c": null}),
        json!({"a": [{"b": "1"}], "c": null}),
        json!({"a": [{"b": 1.0}], "c": null}),
        json!({"a": [{"b": 1}, {"b": 1}], "c": null}),
    ] {
        assert!(
            !broken_promises(&promised, &changed, "").is_empty(),
            "{changed}"
        );
    }
}
