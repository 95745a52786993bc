//! Statistics that tell luck from play.

pub mod others;
pub mod player;

use serde_json::{Value, json};

use super::page::cells;
use super::sheet::merged;
use super::{Column, Grid, Page};
use crate::games::Share;
use crate::games::rubber::league::{League, Player, Record};
use crate::table::Name;
use crate::words::{count, joined, signed};

fn percent(fraction: f64) -> String {
    format!("{:.0}%", 100.0 * fraction)
}

/// "58% (32–81)".
fn share(share: Share) -> String {
    let known = share.fraction().zip(share.interval());
    known.map_or_else(
        || "–".into(),
        |(share, (low, high))| format!("{} ({:.0}–{:.0})", percent(share), 100.0 * low, 100.0 * high),
    )
}

fn share_column() -> Column {
    Column::figure("Share\n(95% range)").spare(1)
}

/// To four decimals, so that JSON does not depend on the last bits of a float.
fn rounded(number: f64) -> f64 {
    (number * 1e4).round() / 1e4
}

fn share_json(share: Share) -> Value {
    let interval = share.interval().map(|(low, high)| [rounded(low), rounded(high)]);
    json!({"won": share.won, "lost": share.lost, "share": share.fraction().map(rounded), "interval": interval})
}

fn per_rubber(record: &Record) -> String {
    let each = format!("{:+.2}", record.points_a_rubber());
    if each.ends_with("0.00") && each.len() == 5 { "0.00".into() } else { each }
}

fn form(player: &Player) -> String {
    player.form.iter().map(|won| if *won { 'W' } else { 'L' }).collect()
}

fn record_columns(who: &str) -> [Column; 6] {
    let each = Column::figure("Per\nrubber").spare(3);
    [
        Column::text(who),
        Column::figure("Rubbers"),
        Column::figure("Won"),
        share_column(),
        Column::figure("Points"),
        each,
    ]
}

fn record_cells(who: impl ToString, record: &Record) -> [String; 6] {
    cells![who, record.rubbers, record.share.won, share(record.share), signed(record.points), per_rubber(record)]
}

fn records<'a, W: ToString>(who: &str, records: impl IntoIterator<Item = (W, &'a Record)>) -> Grid {
    Grid::new(record_columns(who)).rows(records.into_iter().map(|(who, record)| record_cells(who, record)))
}

fn record_json(record: &Record) -> Value {
    let rest = json!({
        "unfinished": record.rubbers - record.share.decided(),
        "points": record.points,
        "points_a_rubber": rounded(record.points_a_rubber()),
    });
    merged(merged(json!({"rubbers": record.rubbers}), share_json(record.share)), rest)
}

pub fn standings(league: &League) -> Page {
    let rows = league
        .table()
        .into_iter()
        .map(|(name, player)| record_cells(name, &player.record).into_iter().chain([form(player)]));
    let grid = Grid::new(record_columns("Player").into_iter().chain([Column::label("Form").spare(2)])).rows(rows);
    let unfinished = (league.unfinished > 0)
        .then(|| format!(" {} ended early, neither won nor lost.", count(league.unfinished, "rubber")));
    Page::new().heading(format!("League table, over {}", count(league.rubbers, "rubber"))).grid(grid).quiet(format!(
        "Where a range takes in 50%, chance alone could explain the share. Form is the last five, latest on the \
         right.{}",
        unfinished.unwrap_or_default()
    ))
}

pub fn partnerships(league: &League) -> Page {
    Page::new().heading("Partnerships").grid(records(
        "Partners",
        league.partnerships().into_iter().map(|(pair, record)| (joined(pair, " & "), record)),
    ))
}

/// Honours, which the cards decide, beside tricks.
pub fn luck(league: &League) -> Page {
    let Some(luck) = league.deals.luck() else { return Page::new() };
    let rows =
        league.table().into_iter().filter(|(_, player)| player.deals.played > 0).map(|(name, Player { deals, .. })| {
            let part = deals.luck().map_or_else(|| "–".into(), percent);
            cells![
                name,
                format!("{:.2}", deals.tricks_a_deal().unwrap_or_default()),
                deals.scored,
                deals.by_honours,
                part,
                deals.honours_against
            ]
        });
    let figures =
        [("Tricks\na deal", 1), ("Points\nscored", 0), ("By\nhonours", 0), ("Part", 2), ("Honours\nagainst", 3)];
    let columns =
        [Column::text("Player")].into_iter().chain(figures.map(|(title, spare)| Column::figure(title).spare(spare)));
    let bare =
        (league.bare > 0).then(|| format!(" Left out: {} known only by the result.", count(league.bare, "rubber")));
    Page::new().heading("Luck and play").grid(Grid::new(columns).rows(rows)).quiet(format!(
        "Honours made {} of the points scored towards game, and are pure luck: one side or the other is dealt three \
         or four on 61% of deals.{}",
        percent(luck),
        bare.unwrap_or_default()
    ))
}

pub fn trumps(league: &League) -> Page {
    if league.deals.played == 0 {
        return Page::new();
    }
    let trumps = league.by_trump().map(|(suit, trump)| {
        let average = |total: u32| (trump.deals > 0).then(|| f64::from(total) / f64::from(trump.deals));
        cells![
            suit.label(),
            trump.deals,
            joined(average(trump.odd_tricks).map(|odd| format!("{odd:.2}")), ""),
            joined(average(trump.honours_claimed).map(percent), "")
        ]
    });
    let columns = [
        Column::label("Trumps"),
        Column::figure("Deals"),
        Column::figure("Odd tricks\na deal"),
        Column::figure("Honours\nclaimed"),
    ];
    Page::new().heading("Trumps").grid(Grid::new(columns).rows(trumps))
}

fn player_json(name: &Name, player: &Player) -> Value {
    let deals = player.deals;
    let rest = json!({
        "form": form(player),
        "deals": deals.played,
        "tricks_a_deal": deals.tricks_a_deal().map(rounded),
        "revokes": deals.revokes,
        "game_points": deals.scored,
        "honour_points": deals.by_honours,
        "honour_points_against": deals.honours_against,
    });
    merged(merged(json!({"player": name}), record_json(&player.record)), rest)
}

pub fn json(league: &League) -> Value {
    let players = league.table().into_iter().map(|(name, player)| player_json(name, player));
    let pairs =
        league.partnerships().into_iter().map(|(pair, record)| merged(json!({"players": pair}), record_json(record)));
    let trumps = league.by_trump().map(|(suit, trump)| {
        json!({
            "trump": suit,
            "deals": trump.deals,
            "odd_tricks": trump.odd_tricks,
            "honours_claimed": trump.honours_claimed,
        })
    });
    json!({
        "players": Value::from_iter(players),
        "partnerships": Value::from_iter(pairs),
        "trumps": Value::from_iter(trumps),
    })
}
