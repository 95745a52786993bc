//! Times whole `whist` processes beside their baselines, and prints the table of docs/speed.md.
//!
//! `cargo bench` runs it, on Linux. It needs sqlite3, ledger and GNU time on the PATH.
//! `cargo bench --bench speed -- phones` runs only the server's part, and `-- tables` the long tables.

mod generate;
mod phones;

use std::fs;
use std::path::Path;
use std::process::{Command, Stdio};
use std::time::Instant;

const WHIST: &str = env!("CARGO_BIN_EXE_whist");

/// Runs a program in the working folder, and gives the milliseconds that it took.
fn run(program: &str, words: &[&str]) -> f64 {
    let started = Instant::now();
    let status = Command::new(program)
        .args(words)
        .stdout(Stdio::null())
        .status();
    assert!(
        status
            .unwrap_or_else(|error| panic!("{program}: {error}"))
            .success(),
        "{program} {words:?}"
    );
    started.elapsed().as_secs_f64() * 1000.0
}

fn whist(book: &str, line: &str) -> f64 {
    run(
        WHIST,
        &[&["--db", book], &line.split(' ').collect::<Vec<_>>()[..]].concat(),
    )
}

/// The median of each, run in turn so that a busy moment falls on all alike.
fn medians<const N: usize>(runs: usize, timed: [&dyn Fn(usize) -> f64; N]) -> [f64; N] {
    let rounds: Vec<[f64; N]> = (0..runs)
        .map(|round| timed.map(|time| time(round)))
        .collect();
    std::array::from_fn(|which| {
        let mut times: Vec<f64> = rounds.iter().map(|round| round[which]).collect();
        times.sort_by(f64::total_cmp);
        times[runs / 2]
    })
}

fn megabytes(book: &str, command: &str) -> f64 {
    let measuring = ["-f", "%M", "-o", "memory", WHIST, "--db", book];
    run(
        "time",
        &Vec::from_iter(measuring.into_iter().chain(command.split(' '))),
    );
    fs::read_to_string("memory")
        .unwrap()
        .trim()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}

fn verdict(met: bool) -> &'static str {
    if met { "met" } else { "**missed**" }
}

fn ratio(what: &str, time: f64, against: &str, baseline: f64, most: f64) {
    let ratio = time / baseline;
    println!(
        "| {what} | {time:.1} ms | {against}: {baseline:.1} ms | {ratio:.2} | at most {most} | {} |",
        verdict(ratio <= most)
    );
}

fn limit(what: &str, figure: f64, unit: &str, most: f64) {
    println!(
        "| {what} | {figure:.1} {unit} | | | under {most} {unit} | {} |",
        verdict(figure < most)
    );
}

fn fresh(file: &str) -> &str {
    if Path::new(file).exists() {
        fs::remove_file(file).unwrap();
        // With these beside it, it would be taken for lost.
        fs::remove_dir_all(format!("{file}.backups")).ok();
    }
    file
}

fn import(name: &str) -> f64 {
    whist(
        fresh(&format!("{name}.db")),
        &format!("import {name}.csv --owing"),
    )
}

/// One deal of a rubber that is never more than eight deals old.
fn deal(book: &str, round: usize) -> f64 {
    if round.is_multiple_of(8) {
        whist(book, "new Ann Bob Cal Dee");
    }
    let time = whist(book, ["deal h ns 7", "deal s ew 7"][round % 2]);
    if round % 8 == 7 {
        whist(book, "end");
    }
    time
}

fn main() {
    let folder = tempfile::tempdir_in(env!("CARGO_TARGET_TMPDIR")).unwrap();
    std::env::set_current_dir(&folder).unwrap();
    for (name, rubbers, deals) in [
        ("small", 100, 0),
        ("rubbers", 10_000, 0),
        ("tenth", 0, 100_000),
        ("million", 0, 1_000_000),
    ] {
        let season = generate::season(|season| season.rubbers >= rubbers && season.deals >= deals);
        fs::write(format!("{name}.csv"), &season.csv).unwrap();
        import(name);
        eprintln!(
            "{name}: {} rubbers, {} deals, {} kB",
            season.rubbers,
            season.deals,
            fs::metadata(format!("{name}.db")).unwrap().len() / 1000
        );
    }
    if std::env::args().any(|word| word == "tables") {
        return long_tables();
    }
    if !std::env::args().any(|word| word == "phones") {
        commands();
    }
    server();
}

fn server() {
    let [small, million] = ["small", "million"].map(|name| {
        import(name);
        phones::measure(WHIST, &format!("{name}.db"))
    });
    println!("\n| what | 100 rubbers | a million deals | target | |\n|---|---|---|---|---|");
    let row = |what: &str, unit: &str, most: f64, figure: fn(&phones::Figures) -> f64| {
        let [small, million] = [&small, &million].map(figure);
        let met = verdict(small.max(million) < most);
        println!(
            "| {what} | {small:.1} {unit} | {million:.1} {unit} | under {most} {unit} | {met} |"
        );
    };
    let [wrong, more] = [small.lost_or_doubled, million.lost_or_doubled];
    println!(
        "| deals lost or doubled | {wrong} | {more} | none | {} |",
        verdict(wrong + more == 0)
    );
    row("from Save to a screen, median", "ms", 200.0, |figures| {
        figures.median
    });
    row(
        "from Save to a screen, 99th percentile",
        "ms",
        1000.0,
        |figures| figures.slowest_percent,
    );
    row("peak memory", "MB", 40.0, |figures| figures.megabytes);
    row(
        "idle, with the screens open",
        "% of a core",
        1.0,
        |figures| figures.idle,
    );
    row("a phone's first load", "kB", 120.0, |figures| {
        figures.first_load_kb
    });
}

fn commands() {
    fs::write("awkward.csv", generate::awkward()).unwrap();
    import("awkward");
    whist("rubbers.db", "export --output rubbers.journal");
    run("sqlite3", &["plain.db", "CREATE TABLE deal (entry TEXT)"]);
    println!("| what | whist | baseline | ratio | target | |\n|---|---|---|---|---|---|");

    let insert =
        "PRAGMA synchronous = EXTRA; PRAGMA fullfsync = ON; INSERT INTO deal VALUES ('h ns 7')";
    let [shell, small, million] = medians(
        400,
        [
            &|_| run("sqlite3", &["plain.db", insert]),
            &|round| deal("small.db", round),
            &|round| deal("million.db", round),
        ],
    );
    ratio("`deal`", small, "one durable insert by sqlite3", shell, 1.5);
    ratio(
        "`deal`, a million deals",
        million,
        "on 100 rubbers",
        small,
        1.2,
    );
    for command in ["show", "history"] {
        let [small, million] = medians(
            200,
            [&|_| whist("small.db", command), &|_| {
                whist("million.db", command)
            }],
        );
        ratio(
            &format!("`{command}`, a million deals"),
            million,
            "on 100 rubbers",
            small,
            1.2,
        );
    }

    let ledger = |_| run("ledger", &["-f", "rubbers.journal", "balance"]);
    let [ledger, balance, stats] = medians(
        21,
        [&ledger, &|_| whist("rubbers.db", "balance"), &|_| {
            whist("rubbers.db", "stats")
        }],
    );
    ratio(
        "`balance`, 10,000 rubbers",
        balance,
        "`ledger balance`",
        ledger,
        0.33,
    );
    ratio("`stats`, 10,000 rubbers", stats, "`balance`", balance, 2.0);

    let shell = |_| {
        run(
            "sqlite3",
            &[fresh("shell.db"), ".import --csv tenth.csv deals"],
        )
    };
    let [shell, tenth, million] =
        medians(7, [&shell, &|_| import("tenth"), &|_| import("million")]);
    ratio(
        "`import`, 100,000 deals",
        tenth,
        "sqlite3's `.import`",
        shell,
        3.0,
    );
    ratio(
        "`import`, a million deals",
        million,
        "on 100,000",
        tenth,
        12.0,
    );
    for command in ["balance", "stats"] {
        let [tenth, million] = medians(
            7,
            [&|_| whist("tenth.db", command), &|_| {
                whist("million.db", command)
            }],
        );
        ratio(
            &format!("`{command}`, a million deals"),
            million,
            "on 100,000",
            tenth,
            12.0,
        );
        limit(
            &format!("`{command}`, a million deals, peak memory"),
            megabytes("million.db", command),
            "MB",
            50.0,
        );
    }
    limit(
        "`export` of a workbook, 100,000 deals, peak memory",
        megabytes("tenth.db", "export --output tenth.xlsx --force"),
        "MB",
        50.0,
    );
    limit(
        "`settle`, 16 players",
        medians(21, [&|_| whist("awkward.db", "settle")])[0],
        "ms",
        100.0,
    );

    fs::write(
        "hall.txt",
        (1..=198)
            .map(|guest| format!("Guest {guest}\n"))
            .collect::<String>(),
    )
    .unwrap();
    let draw = |_| {
        whist(
            fresh("hall.db"),
            "new --rules drive --set deals=99 --players-file hall.txt",
        )
    };
    limit(
        "`new`, a drive of 198 players and 99 rounds",
        medians(7, [&draw])[0],
        "ms",
        1000.0,
    );
    large_drives();
    long_tables();
}

fn long_tables() {
    for (name, size) in [("few", 1), ("many", 10)] {
        fs::write(format!("{name}.csv"), generate::crowd(2_000 * size)).unwrap();
        import(name);
        fs::write("paid.json", generate::payments(10_000 * size)).unwrap();
        whist(fresh(&format!("{name}-paid.db")), "import paid.json");
    }
    for (command, book, of_what, tenth) in [
        ("stats", "", "20,000 players", "on 2,000"),
        ("players", "", "20,000 players", "on 2,000"),
        ("settle", "", "20,000 players", "on 2,000"),
        ("payments", "-paid", "100,000 of them", "on 10,000"),
    ] {
        let [few, many] = ["few", "many"].map(|name| format!("{name}{book}.db"));
        let [on_few, on_many] = medians(7, [&|_| whist(&few, command), &|_| whist(&many, command)]);
        // Names are kept in order, which takes a little more than ten times as long.
        ratio(
            &format!("`{command}`, {of_what}"),
            on_many,
            tenth,
            on_few,
            15.0,
        );
        let what = format!("`{command}`, {of_what}, peak memory");
        limit(&what, megabytes(&many, command), "MB", 50.0);
    }
}

/// The entry that completes round 23 of 24, on which a progressive drive seats the next.
fn large_drives() {
    let guests: String = (1..=200).map(|guest| format!("Guest {guest}\n")).collect();
    fs::write("hall.txt", guests).unwrap();
    let counts: String = (1..23 * 50)
        .map(|deal| format!("{}\n", 3 + deal % 7))
        .collect();
    fs::write("counts.txt", counts).unwrap();
    for movement in ["rotation", "progressive"] {
        let opening =
            format!("new --rules drive --set movement={movement} --players-file hall.txt");
        whist(fresh("hall.db"), &opening);
        run(
            "sh",
            &["-c", "\"$0\" --db hall.db play < counts.txt", WHIST],
        );
        let enter = |run: usize| {
            if run > 0 {
                whist("hall.db", "undo");
            }
            whist("hall.db", "deal t50 ns 8")
        };
        let what = format!("`deal`, late in a {movement} drive of 200 players");
        limit(&what, medians(21, [&enter])[0], "ms", 20.0);
    }
}
