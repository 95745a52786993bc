//! Checks that need another program. `.ci/run` installs those, and runs these with `--ignored`.

use std::collections::BTreeMap;

use crate::harness::{Room, finish};

/// Awkward names and units, with payments.
fn awkward_room() -> Room {
    let room = Room::new();
    let tables = [
        ["Ann", "Ann:Bob", "Ann%3ABob", "(Cal)", "10p"],
        ["[Dee]", "Eve; Jr", "李 明", "*Fay #1", "1.500 KWD"],
        [
            "Ann",
            "<b>\"x'",
            "Zoë @ home",
            "Wolfeschlegelsteinhausenbergerdorff-Smit",
            "2 jelly beans",
        ],
        ["Ann", "Ann:Bob", "Ann%3ABob", "(Cal)", "5 бобов"],
        ["Ann", "Eve; Jr", "李 明", "(Cal)", "none"],
    ];
    for [players @ .., stake] in tables {
        let mut new = room.command("new --rules short --stake");
        new.arg(stake).args(players);
        assert_eq!(finish(new, b"").status, Some(0));
        room.play("h ns 9 +3; s ew 8 revoke ew take; d ns 13");
    }
    room.play("new --rules solo --stake \"100 yen\"; ann solo 6; end; new --rules knockout --stake 1p; h ann 7; new --rules drive --set deals=2; ns 8");
    for line in [
        "settle Ann --record",
        "payments void 1",
        "owe Ann:Bob 'New Comer' £5 --date 2026-01-05 --note 'old book; date:soon [1/2]'",
        "owe Ann '(Cal)' '3 бобов'",
        "owe --void 2",
        "players purse 'Eve; Jr' '李 明'",
        "settle '李 明' --record",
        "owe 'Eve; Jr' Ann '4 chips'",
        "owe '李 明' 'Zoë @ home' '500 yen'",
        "pay '*Fay #1' '[Dee]' '1.000 KWD' --force --note 'tag: value'",
    ] {
        room.ok(line);
    }
    room
}

#[test]
#[ignore = "needs hledger and ledger"]
fn hledger_and_ledger_agree_with_balance() {
    let room = awkward_room();
    room.ok("export --format journal --output book.journal");
    let mut ours = BTreeMap::new();
    for balance in room.json("balance")["balances"].as_array().unwrap() {
        let [player, unit, amount] =
            ["player", "unit", "amount"].map(|field| balance[field].as_str().unwrap().to_owned());
        ours.insert((player, unit), amount.parse::<f64>().unwrap());
    }
    ours.retain(|_, amount| *amount != 0.0);
    assert!(ours.len() > 12);

    for program in ["hledger", "ledger"] {
        let mut command = room.program(program);
        command
            .args(["-f", "book.journal", "balance", "--flat", "--no-total"])
            .env("LC_ALL", "C.UTF-8");
        let run = finish(command, b"");
        assert_eq!(run.status, Some(0), "{run:?}");
        // Both list an account's amounts one above another, with its name beside the last.
        let (mut theirs, mut player) = (BTreeMap::new(), String::new());
        for line in run.stdout.lines().rev() {
            let (amount, account) = line.split_once("  players:").unwrap_or((line, ""));
            if !account.is_empty() {
                player = account
                    .trim()
                    .replace("%3A", ":")
                    .replace("%3B", ";")
                    .replace("%25", "%");
            }
            let (figure, unit) = amount.trim().split_once(' ').unwrap();
            theirs.insert(
                (player.clone(), unit.replace('"', "")),
                figure.parse::<f64>().unwrap(),
            );
        }
        assert_eq!(theirs, ours, "{program}");
    }
}

#[test]
#[ignore = "needs Chromium"]
fn the_page_has_its_chart_and_does_not_scroll_sideways_on_a_phone() {
    let room = awkward_room();
    room.borrow("examples/invented-season.csv");
    room.ok("import examples/invented-season.csv --owing");
    for (report, charted) in [
        ("report", true),
        ("report 3", true),
        ("report 8", false),
        ("report --blank", false),
    ] {
        room.ok(&format!("{report} --force --output page.html"));
        // A window cannot be made as narrow as a phone, but a frame can.
        room.write(
            "phone.html",
            r#"<iframe src="page.html" width="390" height="800" onload="
                const page = this.contentDocument.documentElement, line = page.querySelector('.chart polyline');
                document.title = `overflow ${page.scrollWidth - page.clientWidth} chart ${line?.getBoundingClientRect().width > 0}`
            "></iframe>"#,
        );
        let mut chromium = room.program("chromium");
        chromium.args([
            "--headless",
            "--disable-gpu",
            "--disable-background-networking",
            "--disable-component-update",
            "--disable-sync",
            "--no-first-run",
        ]);
        chromium
            .args([
                "--allow-file-access-from-files",
                "--user-data-dir=profile",
                "--dump-dom",
            ])
            .arg(room.path("phone.html"));
        // Chromium will not start as root with its sandbox on.
        #[cfg(unix)]
        if std::os::unix::fs::MetadataExt::uid(&room.path("phone.html").metadata().unwrap()) == 0 {
            chromium.arg("--no-sandbox");
        }
        let run = finish(chromium, b"");
        assert!(
            run.stdout
                .contains(&format!("<title>overflow 0 chart {charted}</title>")),
            "{report}: {run:?}"
        );
    }
}
