//! A school's year: statements, debts, purses, seasons, and results to send round.

use crate::harness::{Room, column};

/// Ann and Cal won 80p each on 26 February.
fn room() -> Room {
    Room::after("new Ann Bob Cal Dee --stake 10p --date 2026-02-26; result ann 8")
}

fn accounts(room: &Room, dates: &str) -> String {
    let fields = [
        "player",
        "brought_forward",
        "won",
        "debts",
        "amount",
        "left",
    ];
    column(&room.json(&format!("balance {dates}"))["balances"], &fields)
}

fn plan(room: &Room, words: &str) -> String {
    column(
        &room.json(&format!("settle {words}"))["payments"],
        &["from", "to", "amount"],
    )
}

/// Its export, in a scorebook of its own.
fn copied(room: &Room) -> Room {
    let other = Room::new();
    other.write("all.json", room.ok("export"));
    other.ok("import all.json");
    other
}

#[test]
fn what_has_been_paid_is_owed_in_no_view() {
    let room = room();
    room.ok("settle --record");
    assert_eq!(
        accounts(&room, "--tonight Ann"),
        "Ann 0.80 0.00 0.00 -0.80 0.00"
    );
    room.play("new Eve Fay Gus Hal --stake none --date 2026-03-01; end; new --date today; end");
    for line in [
        "balance --tonight",
        "balance --until February",
        "balance Ann --since today",
        "settle --until February",
        "report --since March",
        "report --until February --full",
        "report --player Ann",
        "report 1",
        "report --game rubber",
        "share 1",
        "share --since 2026",
        "history",
    ] {
        let said = room.ok(line);
        assert!(
            !said.contains("owes") && !said.contains("is owed"),
            "{line}: {said}"
        );
    }
    assert!(room.ok("balance --tonight").contains("Brought"));
    assert!(room.ok("share 1").ends_with("Everybody is square.\n"));
}

#[test]
fn somebody_who_did_not_play_still_has_what_they_brought_forward() {
    let room = room();
    room.play("new Ann Bob Cal Eve --stake 10p; result bob 3");
    assert_eq!(
        accounts(&room, "--tonight"),
        "Bob -0.80 0.30 0.00 0.30 -0.50; Eve 0.00 0.30 0.00 0.30 0.30; Dee -0.80 0.00 0.00 0.00 -0.80; \
         Ann 0.80 -0.30 0.00 -0.30 0.50; Cal 0.80 -0.30 0.00 -0.30 0.50"
    );
}

#[test]
fn a_month_is_settled_on_its_last_day_unless_there_are_later_payments() {
    let room = room();
    room.play("new --date 2026-03-05; result bob 3");
    assert_eq!(
        plan(&room, "--until 'last month'"),
        "Bob Ann 0.80; Dee Cal 0.80"
    );
    room.ok("pay Bob Ann 10p --date 'last Monday' --note 'on account'");
    assert_eq!(room.refused("settle --until February --record"), "conflict");
    room.ok("payments void 1");
    room.ok("settle --until February --record");
    room.ok("settle --until March --record");
    assert_eq!(
        column(
            &room.json("payments")["payments"],
            &["date", "from", "amount", "note"]
        ),
        "2026-03-02 Bob 0.10 on account; 2026-02-28 Bob 0.80 null; 2026-02-28 Dee 0.80 null; \
         2026-03-07 Ann 0.30 null; 2026-03-07 Cal 0.30 null"
    );
}

#[test]
fn a_debt_counts_in_the_balances_and_is_no_win() {
    let room = Room::new();
    let said = room.ok("owe Dee Zoe £5 --date '1 Jan' --note 'old book'");
    assert!(said.contains("New to the scorebook: Dee and Zoe"), "{said}");
    room.play("new Ann Bob Cal Dee --stake 10p; result ann 8");
    let stats = room.json("stats");
    room.play("owe ann bob 50p");
    assert_eq!(room.json("stats"), stats);
    assert_eq!(accounts(&room, "Dee"), "Dee 0.00 -0.80 -5.00 -5.80 -5.80");
    assert_eq!(
        column(&room.json("balance Dee")["items"], &["debt", "amount"]),
        "1 -5.00; null -0.80"
    );

    room.ok("players merge Zoe Cal");
    room.ok("owe --void 2");
    assert_eq!(
        ["owe --void 2", "owe --void 3", "owe Ann Ann 1p"].map(|line| room.refused(line)),
        ["nothing_to_do", "not_found", "bad_name"]
    );
    let listed = room.json("payments");
    assert_eq!(
        column(&listed["debts"], &["debt", "to", "void"]),
        "1 Cal false; 2 Bob true"
    );
    assert_eq!(copied(&room).json("payments"), listed);
    let db = rusqlite::Connection::open(room.path("book.db")).unwrap();
    let sql = "SELECT debtor || ' ' || creditor || ' ' || amount || ' ' || note FROM debts WHERE NOT void";
    assert_eq!(
        db.query_row(sql, [], |row| row.get::<_, String>(0))
            .unwrap(),
        "Dee Cal 500 old book"
    );
}

#[test]
fn a_purse_pays_as_one_and_its_members_never_pay_each_other() {
    let room = room();
    room.play("owe bob cal 30p; players purse Ann Bob");
    assert_eq!(plan(&room, ""), "Ann Cal 0.30; Dee Cal 0.80");
    assert_eq!(plan(&room, "Bob"), "Ann Cal 0.30");
    let table = room.ok("balance");
    assert!(
        table.contains("purse owes £0.30") && table.contains("in Ann's purse"),
        "{table}"
    );
    assert!(
        room.ok("pay Ann Cal 30p")
            .contains("Ann and Bob's purse is square")
    );

    room.ok("settle --record");
    assert_eq!(
        room.balances(),
        "Ann 0.00 GBP; Bob 0.00 GBP; Cal 0.00 GBP; Dee 0.00 GBP"
    );
    assert_eq!(
        column(
            &room.json("payments")["payments"],
            &["from", "to", "amount", "within_purse"]
        ),
        "Ann Cal 0.30 false; Dee Cal 0.80 false; Bob Ann 1.10 true"
    );
    assert_eq!(copied(&room).json("payments"), room.json("payments"));
    room.ok("undo");
    assert_eq!(room.json("players purse Ann")["purses"].to_string(), "[]");
    assert_eq!(room.refused("players purse Ann"), "nothing_to_do");
}

#[test]
fn purses_and_seasons_travel_and_an_old_export_brings_back_neither() {
    let room = room();
    room.play("players purse Ann Bob Cal; season Winter --since October --until March");
    let other = copied(&room);
    for line in ["players", "season"] {
        assert_eq!(other.json(line), room.json(line));
    }
    assert_eq!(other.json("import all.json")["updated"], 0);

    other.play("players purse Ann; season winter --remove");
    assert_eq!(
        other.json("players")["purses"].to_string(),
        r#"[["Bob","Cal"]]"#
    );
    assert_eq!(
        other.json("import all.json")["older"].to_string(),
        r#"["purse-ann","season-winter"]"#
    );
    assert_eq!(other.json("season")["seasons"].to_string(), "[]");
    other.ok("import all.json --theirs purse-ann,season-winter");
    assert_eq!(other.json("season"), room.json("season"));
    other.play("owe Zoe Dee 1p; players merge Ann Zoe");
    assert_eq!(
        other.json("players")["purses"].to_string(),
        r#"[["Zoe","Bob","Cal"]]"#
    );
}

#[test]
fn a_season_goes_wherever_dates_do_and_has_a_champion() {
    let room = room();
    room.play(
        "new Ann Cal Bob Dee --date 2025-11-06; result ann 2; new --date 2025-06-01; result cal 8",
    );
    room.play("season Winter League --since October --until March; season Summer --since 2025-04 --until 2025-09");
    let seasons = room.json("season");
    assert_eq!(
        column(
            &seasons["seasons"],
            &["season", "since", "until", "over", "champions"]
        )
        .replace('"', ""),
        "Summer 2025-04-01 2025-09-30 true [{game:rubber,players:[Cal,Dee]}]; \
         Winter League 2025-10-01 2026-03-31 false [{game:rubber,players:[Ann]}]"
    );
    for command in ["history", "stats", "balance", "share"] {
        let by_dates = room.json(&format!("{command} --since 2025-10 --until 2026-03"));
        for named in [
            "--season 'winter league'",
            "--since 'Winter League' --until 'Winter League'",
        ] {
            let by_name = room.json(&format!("{command} {named}")).to_string();
            assert_eq!(
                by_name
                    .replace("Winter League", "Whist")
                    .replace(r"Champion: Ann, so far.\n", ""),
                by_dates.to_string(),
                "{command}"
            );
        }
    }
    assert_eq!(
        column(
            &room.json("history --season 'last month'")["sheets"],
            &["sheet"]
        ),
        "1"
    );
    for (line, code) in [
        ("stats --season Spring", "not_found"),
        ("season Spring", "not_found"),
        ("season Spring --best 3", "bad_date"),
        ("season Summer --until 2024", "bad_date"),
    ] {
        assert_eq!(room.refused(line), code, "{line}");
    }
}

#[test]
fn a_seasons_terms_decide_its_drives_champion() {
    let drive = "new Ann Bob Cal Dee --rules drive --set movement=cards";
    let room = Room::after(&format!(
        "{drive}; ann 170; bob 160; cal 147; dee 147; new; ann 140; bob 160; cal 162; dee 162"
    ));
    let champion = |terms: &str| {
        room.json(&format!("season Drives {terms}"))["champions"][0]["players"].to_string()
    };
    assert_eq!(
        [champion("--since 2026"), champion("--best 1")],
        [r#"["Bob"]"#, r#"["Ann"]"#]
    );
    assert_eq!(
        room.json("stats --game drive --season drives")["championship"][0]["total"],
        170.0
    );
}

#[test]
fn what_is_shared_reads_well_in_a_chat() {
    let room = room();
    room.play("new --date 2026-02-26; result bob 3");
    assert_eq!(
        room.json("share")["text"],
        "Whist\nThu 26 Feb 2026\n\nAnn & Cal beat Bob & Dee, +8\nBob & Dee beat Ann & Cal, +3\n\n\
         Totals\nAnn +£0.50\nCal +£0.50\nBob -£0.50\nDee -£0.50\n\n\
         To settle\nBob pays Ann £0.50\nDee pays Cal £0.50\n"
    );
    room.play(
        "new Annabel Smith-Jones, Bob, Cal, Dee --rules drive --set movement=cards --title \"Harvest drive\" \
         --class ladies=Annabel,Dee; annabel 81 77; bob 155; cal 154; dee 157",
    );
    // The only second half that is in is below the average of 78, so it is not taken for the best.
    assert_eq!(
        room.ok("share"),
        "Harvest drive\nSat 7 Mar 2026\n\n4 players took part in the drive.\n\n\
         The prizes for the halves leave out Bob,\nCal and Dee, whose halves were not\nentered.\n\nLadies\n\
         Top score: Annabel Smith-Jones, with 158\nBest first half: Annabel Smith-Jones,\nwith 81\n\
         Booby: Dee, with 157\n\n\
         The rest\nTop score: Bob, with 155\nBooby: Cal, with 154\n"
    );
    let season = room.ok("share --since 2026");
    assert!(
        season.contains("1. Ann +5 (2 rubbers)\n1. Cal +5 (2 rubbers)\n3. Bob -5"),
        "{season}"
    );
    assert!(
        season
            .lines()
            .all(|line| line.chars().count() <= 40 && !line.contains("  "))
    );
}

#[test]
fn a_report_leads_with_what_its_reader_wants() {
    let room = room();
    room.play("new --date 2026-02-26; h ann 13; h ann 13");
    let words = |line: &str| room.ok(line).split("</style>").nth(1).unwrap().to_owned();
    let evening = words("report");
    let order =
        ["The result", "Bob pays Ann", "The sheets"].map(|part| evening.find(part).expect(part));
    assert!(order.is_sorted() && !evening.contains('%') && !evening.contains("by tricks"));
    assert!(words("report --full").contains("by tricks"));

    room.play("new; result bob 3");
    let season = words("report");
    let order =
        ["League table", "<polyline", "Balances"].map(|part| season.find(part).expect(part));
    assert!(order.is_sorted() && !season.contains("by tricks"));
}

#[test]
fn a_reports_name_says_what_it_is_written_in() {
    let room = room();
    assert_eq!(room.run("report -o evening.TXT").stderr, "");
    assert_eq!(room.read("evening.TXT"), room.ok("share").into_bytes());
    room.ok("report --blank -o rules.txt");
    assert!(!room.read("rules.txt").contains(&b'<'));
    for (file, is_warned_of) in [
        ("a.pdf", true),
        ("a.docx", true),
        ("a.html", false),
        ("a", false),
    ] {
        let run = room.run(&format!("report -o {file}"));
        assert_eq!(
            (run.status, run.stderr.contains("HTML")),
            (Some(0), is_warned_of),
            "{file}"
        );
    }
}

#[test]
fn a_column_that_there_is_no_room_for_takes_its_footnote_with_it() {
    let mut room = room();
    assert!(room.ok("stats --full").contains("The share is of"));
    room.columns = "50";
    assert!(!room.ok("stats --full").contains("The share is of"));
}

#[test]
fn a_full_statement_still_says_who_owes_and_a_season_names_its_champion() {
    let room = Room::after(
        "new Ann Bob Cal Dee --stake 10p --date 2026-01-08; result ann 8; \
         new Ann Cal Bob Dee --stake 10p --date 2026-02-05; result ann 2; players purse Ann Bob; \
         owe Dee Cal £1 --date 2026-02-06; pay Dee Cal 50p --date 2026-02-07; \
         season Winter --since 2026-01 --until 2026-02",
    );
    let statement = room.ok("balance --since February");
    for said in ["Brought", "Debts", "Received", "purse", "owes"] {
        assert!(statement.contains(said), "{said}: {statement}");
    }
    assert!(
        room.ok("share --season Winter")
            .contains("\nChampion: Ann.\n")
    );
    assert!(room.ok("settle --record").contains("evened out"));
}

#[test]
fn points_without_a_stake_are_not_owed() {
    let told = Room::after("new Ann Bob Cal Dee; result ann 8").ok("balance");
    assert!(told.contains("is up") && told.contains("is down"), "{told}");
    assert!(!told.contains("owe"), "{told}");
}
