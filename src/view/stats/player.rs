//! One player's record at rubber whist.

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::{form, per_rubber, percent, player_json, record_json, records};
use crate::games::rubber::league::{League, Player, Record};
use crate::table::{Name, date};
use crate::view::sheet::merged;
use crate::view::{Grid, Page};
use crate::words::{count, joined, signed};

pub fn page(name: &Name, player: &Player, league: &League) -> Page {
    let Player { record, deals, games: [singles, doubles, trebles], .. } = player;
    let unfinished = Some(record.rubbers - record.share.decided())
        .filter(|rubbers| *rubbers > 0)
        .map(|rubbers| format!(", {rubbers} unfinished"));
    let others = (player.other_games > 0).then(|| format!(", {} valued otherwise", player.other_games));
    let evening = |(day, points): (NaiveDate, i32)| format!("{} on {}", signed(points.into()), date::spoken(day));
    let range = record.share.fraction().zip(record.share.interval());
    let facts = [
        (
            "Rubbers",
            Some(format!(
                "{}: {} won, {} lost{}",
                record.rubbers,
                record.share.won,
                record.share.lost,
                unfinished.unwrap_or_default()
            )),
        ),
        (
            "Share",
            range.map(|(share, (low, high))| {
                format!("{}, with a 95% range of {} to {}", percent(share), percent(low), percent(high))
            }),
        ),
        ("Points", Some(format!("{}, or {} a rubber", signed(record.points), per_rubber(record)))),
        (
            "Games won",
            Some(format!(
                "{}, {}, {}{}",
                count(trebles, "treble"),
                count(doubles, "double"),
                count(singles, "single"),
                others.unwrap_or_default()
            )),
        ),
        ("Bumpers", Some(player.bumpers.to_string())),
        (
            "Streaks",
            range.map(|_| {
                format!(
                    "longest {} won and {} lost; form {}",
                    player.longest_winning,
                    player.longest_losing,
                    form(player)
                )
            }),
        ),
        ("Best evening", player.best_and_worst().map(|[best, _]| evening(best))),
        ("Worst evening", player.best_and_worst().map(|[_, worst]| evening(worst))),
        (
            "Tricks a deal",
            deals
                .tricks_a_deal()
                .map(|tricks| format!("{tricks:.2} over {}; 6.50 is par", count(deals.played, "deal"))),
        ),
        (
            "Honours",
            deals.luck().map(|luck| {
                format!(
                    "{} of {} points towards game ({}), which is luck; {} against",
                    deals.by_honours,
                    deals.scored,
                    percent(luck),
                    deals.honours_against
                )
            }),
        ),
        ("Revokes", (deals.played > 0).then(|| format!("{}, with partners' counted in", deals.revokes))),
    ];
    let page = Page::new()
        .heading(name.as_str())
        .grid(Grid::list(facts.into_iter().filter_map(|(fact, value)| Some((fact, value?)))))
        .heading("With each partner")
        .grid(records("Partner", league.partners_of(name)))
        .heading("Against each opponent")
        .grid(records("Opponent", league.opponents()));
    let running = player.running();
    let ends = [running.first(), running.last()].map(|end| joined(end.map(|(day, _)| day), ""));
    page.heading("Points over time").chart(running.into_iter().map(|(_, total)| total).collect(), ends)
}

pub fn json(name: &Name, player: &Player, league: &League) -> Value {
    let against = |records: Vec<(&Name, &Record)>| -> Value {
        records.into_iter().map(|(other, record)| merged(json!({"player": other}), record_json(record))).collect()
    };
    let evening = |&(date, points): &(NaiveDate, i32)| json!({"date": date, "points": points});
    let [singles, doubles, trebles] = player.games;
    let rest = json!({
        "games": {"trebles": trebles, "doubles": doubles, "singles": singles, "other": player.other_games},
        "bumpers": player.bumpers,
        "streak": player.streak,
        "longest_winning": player.longest_winning,
        "longest_losing": player.longest_losing,
        "best_evening": player.best_and_worst().map(|[best, _]| evening(&best)),
        "worst_evening": player.best_and_worst().map(|[_, worst]| evening(&worst)),
        "partners": against(league.partners_of(name)),
        "opponents": against(league.opponents()),
        "evenings": Value::from_iter(player.evenings.iter().map(evening)),
    });
    json!({"players": [merged(player_json(name, player), rest)]})
}
