//! One player's record at rubber whist.

use super::records;
use crate::games::rubber::league::{League, Player};
use crate::table::{Name, date};
use crate::view::review::stats::percent;
use crate::view::{Grid, Page};
use crate::words::{count, joined, signed};

pub fn page(name: &Name, player: &Player, league: &League, in_full: bool) -> Page {
    let running = player.running();
    let ends = [running.first(), running.last()].map(|end| joined(end.map(|(day, _)| day), ""));
    Page::new()
        .heading(name.as_str())
        .then(record(name, player, league, in_full))
        .heading("Points over time")
        .chart(running.into_iter().map(|(_, total)| total).collect(), ends)
}

pub fn record(name: &Name, player: &Player, league: &League, in_full: bool) -> Page {
    Page::new()
        .grid(Grid::list(
            [
                rubbers(player, in_full),
                evenings_and_deals(player, in_full),
            ]
            .concat(),
        ))
        .heading("With each partner")
        .grid(records::grid("Partner", league.partners_of(name)))
        .heading("Against each opponent")
        .grid(records::grid("Opponent", league.opponents()))
}

fn rubbers(player: &Player, in_full: bool) -> Vec<(&'static str, String)> {
    let Player {
        record,
        games: [singles, doubles, trebles],
        ..
    } = player;
    let mut played = format!(
        "{}: {} won, {} lost",
        record.rubbers, record.share.won, record.share.lost
    );
    if record.unfinished() > 0 {
        played += &format!(", {} unfinished", record.unfinished());
    }
    let mut facts = vec![("Rubbers", played)];
    if in_full
        && let (Some(share), Some((low, high))) = (record.share.fraction(), record.share.interval())
    {
        let [share, low, high] = [share, low, high].map(percent);
        facts.push((
            "Share",
            format!("{share} of those won or lost, with a 95% range of {low} to {high}"),
        ));
    }
    facts.push((
        "Points",
        format!(
            "{}, or {} a rubber",
            signed(record.points),
            records::per_rubber(record)
        ),
    ));

    let mut games = [
        count(trebles, "treble"),
        count(doubles, "double"),
        count(singles, "single"),
    ]
    .join(", ");
    if player.other_games > 0 {
        games += &format!(", {} valued otherwise", player.other_games);
    }
    facts.push(("Games won", games));
    facts.push(("Bumpers", player.bumpers.to_string()));
    if record.share.decided() > 0 {
        let (won, lost, form) = (
            player.longest_winning,
            player.longest_losing,
            player.form_in_letters(),
        );
        facts.push((
            "Streaks",
            format!("longest {won} won and {lost} lost; form {form}"),
        ));
    }
    facts
}

fn evenings_and_deals(player: &Player, in_full: bool) -> Vec<(&'static str, String)> {
    let (deals, mut facts) = (player.deals, Vec::new());
    if let Some(evenings) = player.best_and_worst() {
        let [best, worst] = evenings
            .map(|(day, points)| format!("{} on {}", signed(points.into()), date::spoken(day)));
        facts.extend([("Best evening", best), ("Worst evening", worst)]);
    }
    if let Some(tricks) = deals.tricks_a_deal() {
        facts.push((
            "Tricks a deal",
            format!(
                "{tricks:.2} over {}; 6.50 is par",
                count(deals.played, "deal")
            ),
        ));
    }
    if in_full && let Some(luck) = deals.luck() {
        let honours = format!(
            "{} of {} points towards game ({}), which is luck; {} against",
            deals.by_honours,
            deals.scored,
            percent(luck),
            deals.honours_against
        );
        facts.push(("Honours", honours));
    }
    if deals.played > 0 {
        facts.push((
            "Revokes",
            format!("{}, with partners' counted in", deals.revokes),
        ));
    }
    facts
}
