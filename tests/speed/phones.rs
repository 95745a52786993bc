//! A hall on loopback: fifty tables that save at once, with two hundred screens open.

#[expect(dead_code, reason = "the tests use the rest")]
#[path = "../program/phones/http.rs"]
mod http;

use std::collections::BTreeSet;
use std::fs;
use std::io::{BufRead, BufReader};
use std::process::{Child, Command, Stdio};
use std::sync::Barrier;
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use http::{Connection, Phone, attribute};
use serde_json::Value;

const TABLES: usize = 50;
/// And one big screen for each, which shows every table.
const PHONES_AT_A_TABLE: usize = 3;
/// Each scores one point, for each side in turn, so that no game is won.
const DEALS: usize = 8;
const IDLE: Duration = Duration::from_secs(30);

pub struct Figures {
    /// In milliseconds, from sending a deal to its being on a screen.
    pub median: f64,
    pub slowest_percent: f64,
    pub lost_or_doubled: usize,
    pub megabytes: f64,
    /// In percent of a core, with the screens open.
    pub idle: f64,
    pub first_load_kb: f64,
}

/// When a screen was sent something, and what.
type Sightings = Vec<(Instant, String)>;

fn json(program: &str, book: &str, words: &[&str]) -> Value {
    let output = Command::new(program)
        .args(["--db", book, "--json"])
        .args(words)
        .output()
        .unwrap();
    assert!(output.status.success(), "{words:?}");
    serde_json::from_slice(&output.stdout).unwrap()
}

pub fn measure(program: &str, book: &str) -> Figures {
    let open = |table| {
        let players = ["North", "East", "South", "West"]
            .map(|seat| format!("{seat} {table}"))
            .join(",");
        json(
            program,
            book,
            &["new", "--force", "--stake", "10p", &players],
        )["sheet"]
            .to_string()
    };
    let sheets = Vec::from_iter((1..=TABLES).map(open));
    let mut server = Command::new(program)
        .args([
            "--db",
            book,
            "--json",
            "serve",
            "--address",
            "127.0.0.1",
            "--port",
            "0",
        ])
        .stdout(Stdio::piped())
        .stderr(Stdio::null())
        .spawn()
        .unwrap();
    let links = BufReader::new(server.stdout.as_mut().unwrap())
        .lines()
        .next()
        .unwrap()
        .unwrap();
    let links: Value = serde_json::from_str(&links).unwrap();
    let [scorer, watcher] =
        ["score", "watch"].map(|role| Phone::scanning(links[role].as_str().unwrap()));
    let paths = Vec::from_iter(sheets.iter().map(|sheet| format!("/sheet/{sheet}")));

    let (is_over, together) = (AtomicBool::new(false), Barrier::new(TABLES));
    let (idle, mut delays) = thread::scope(|scope| {
        let mut screens = Vec::new();
        for (table, path) in paths.iter().enumerate() {
            for _ in 0..PHONES_AT_A_TABLE {
                screens.push((
                    table..table + 1,
                    scope.spawn(|| follow(&scorer, path, &is_over)),
                ));
            }
            screens.push((
                0..TABLES,
                scope.spawn(|| follow(&watcher, "/watch", &is_over)),
            ));
        }
        thread::sleep(Duration::from_secs(2));
        let before = busy(&server);
        thread::sleep(IDLE);
        let idle = 100.0 * (busy(&server) - before).as_secs_f64() / IDLE.as_secs_f64();

        let tables = Vec::from_iter(
            paths
                .iter()
                .map(|path| scope.spawn(|| play(&scorer, path, &together))),
        );
        let sent = Vec::from_iter(tables.into_iter().map(|table| table.join().unwrap()));
        is_over.store(true, Ordering::Relaxed);
        let mut delays = Vec::new();
        for (tables, screen) in screens {
            delays.extend(delays_of(&screen.join().unwrap(), &sent[tables]));
        }
        (idle, delays)
    });
    delays.sort_by(f64::total_cmp);
    let entries = |sheet: &String| {
        json(program, book, &["show", sheet])["entries"]
            .as_array()
            .unwrap()
            .len()
    };
    let figures = Figures {
        median: delays[delays.len() / 2],
        slowest_percent: delays[delays.len() * 99 / 100],
        lost_or_doubled: sheets
            .iter()
            .map(|sheet| entries(sheet).abs_diff(DEALS))
            .sum(),
        first_load_kb: first_load(&scorer, &["/tonight", &paths[0]]),
        megabytes: peak_megabytes(&server),
        idle,
    };
    server.kill().unwrap();
    server.wait().unwrap();
    figures
}

/// What an open page does.
fn follow(phone: &Phone, path: &str, is_over: &AtomicBool) -> Sightings {
    let (mut connection, mut tag, mut seen) =
        (Connection::to(phone.port), String::new(), Vec::new());
    while !is_over.load(Ordering::Relaxed) {
        connection.send(&phone.following(path, &tag)).unwrap();
        let response = connection.response().unwrap();
        if response.status == 200 {
            tag = response.body.split('"').nth(3).unwrap().into();
            seen.push((Instant::now(), response.body));
        }
    }
    seen
}

/// Every table saves at the same moment, once a second, and sends each deal twice.
fn play(phone: &Phone, path: &str, together: &Barrier) -> Vec<Instant> {
    let mut seen = attribute(&phone.get(path).body, "data-seen");
    let (mut connection, mut sent) = (Connection::to(phone.port), Vec::new());
    for line in ["h ns 7", "s ew 7"].iter().cycle().take(DEALS) {
        let request = phone.request(
            "POST",
            &format!("{path}/entry"),
            "",
            &http::body(&seen, &[("line", line)]),
        );
        together.wait();
        sent.push(Instant::now());
        let [first, again] = [(); 2].map(|()| {
            connection.send(&request).unwrap();
            connection.response().unwrap()
        });
        assert_eq!((first.status, again.status), (200, 200));
        seen = first.field("seen");
        thread::sleep(Duration::from_secs(1));
    }
    sent
}

/// For each deal of each table on a screen, how long the screen took to show it.
fn delays_of(sightings: &Sightings, sent: &[Vec<Instant>]) -> Vec<f64> {
    let points = |board: &str| {
        let figures = board.split("<b>").skip(1).take(2);
        figures
            .map(|figure| figure[..1].parse::<usize>().unwrap())
            .sum()
    };
    let dealt = |html: &str| -> Vec<usize> { html.split("<ul").skip(1).map(points).collect() };
    let shown = Vec::from_iter(sightings.iter().map(|(when, html)| (*when, dealt(html))));
    let mut delays = Vec::new();
    for (table, deals) in sent.iter().enumerate() {
        for (deal, sent) in deals.iter().enumerate() {
            let (when, _) = shown.iter().find(|(_, dealt)| dealt[table] > deal).unwrap();
            delays.push((*when - *sent).as_secs_f64() * 1000.0);
        }
    }
    delays
}

/// The heavier of some pages, with headers, styles and every script that it imports.
fn first_load(phone: &Phone, pages: &[&str]) -> f64 {
    let weigh = |page: &&str| {
        let (mut wanted, mut fetched, mut bytes) = (vec![page.to_string()], BTreeSet::new(), 0);
        while let Some(path) = wanted.pop() {
            if !fetched.insert(path.clone()) {
                continue;
            }
            let response = phone.get(&path);
            bytes += response.head.len() + response.body.len();
            let (folder, _) = path.rsplit_once('/').unwrap();
            for quoted in response.body.split('"') {
                match quoted.strip_prefix("./") {
                    Some(file) => wanted.push(format!("{folder}/{file}")),
                    None if quoted.starts_with("/assets/") => wanted.push(quoted.into()),
                    None => {}
                }
            }
        }
        bytes
    };
    pages.iter().map(weigh).max().unwrap() as f64 / 1000.0
}

/// How long all its threads have run.
fn busy(server: &Child) -> Duration {
    let threads = fs::read_dir(format!("/proc/{}/task", server.id())).unwrap();
    let run = |thread: std::io::Result<fs::DirEntry>| {
        let figures = fs::read_to_string(thread.unwrap().path().join("schedstat")).unwrap();
        Duration::from_nanos(figures.split(' ').next().unwrap().parse().unwrap())
    };
    threads.map(run).sum()
}

fn peak_megabytes(server: &Child) -> f64 {
    let status = fs::read_to_string(format!("/proc/{}/status", server.id())).unwrap();
    let (_, peak) = status.split_once("VmHWM:").unwrap();
    peak.split_whitespace()
        .next()
        .unwrap()
        .parse::<f64>()
        .unwrap()
        / 1024.0
}
