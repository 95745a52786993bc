//! Sheets by evening, newest first.

use chrono::NaiveDate;
use serde_json::{Value, json};

use super::page::cells;
use super::sheet::{by_player, stake_json};
use super::{Column, Grid, Page, money};
use crate::games::{Kind, Status};
use crate::refusal::Result;
use crate::reports::{Balances, Summary};
use crate::table::{BySide, Side, date};
use crate::words::{all_of, count, joined, signed};

/// `is_whole` tells whether all of an evening's sheets are among these.
pub fn page(sheets: &[Summary], is_whole: impl Fn(NaiveDate) -> bool) -> Result<Page> {
    let mut page = Page::new();
    for evening in sheets.chunk_by(|a, b| a.date == b.date) {
        let columns =
            [Column::figure(""), Column::text(""), Column::text(""), Column::figure(""), Column::label("").spare(1)];
        let mut totals = Balances::default();
        for sheet in evening.iter().filter(|sheet| sheet.status.counts()) {
            sheet
                .players
                .iter()
                .zip(&sheet.points)
                .try_for_each(|(player, (_, amount))| totals.add_winnings(player, amount))?;
        }
        let label = if is_whole(evening[0].date) { "The evening" } else { "These sheets" };
        let totals = money::won(&totals).into_iter().map(|line| format!("  {label}: {line}"));
        page = page
            .heading(date::spoken(evening[0].date))
            .grid(Grid::new(columns).bare().rows(evening.iter().map(row)))
            .lines(totals);
    }
    Ok(page)
}

fn row(sheet: &Summary) -> [String; 5] {
    let status = Some(sheet.status).filter(|status| *status != Status::Finished).map(|status| status.to_string());
    let best = sheet
        .players
        .iter()
        .zip(&sheet.points)
        .map(|(player, (points, _))| (*points, player))
        .max_by_key(|(points, _)| *points);
    let (who, what) = match (&sheet.rubber, &sheet.leaders) {
        (Some((position, rules)), _) => {
            let sides = BySide::partnerships(&sheet.players);
            let ahead = position.winner().unwrap_or(if position.net(Side::EastWest) > 0 {
                Side::EastWest
            } else {
                Side::NorthSouth
            });
            let verb = if position.winner().is_some() && sheet.status != Status::Void { "beat" } else { "v" };
            let games = |side: Side| {
                joined(position.games_of(side).map(|game| rules.name_of_value(game.value()).replace("a ", "")), ", ")
            };
            let games = match (games(ahead), games(ahead.other())) {
                (won, lost) if !lost.is_empty() => {
                    Some(format!("{} v {lost}", if won.is_empty() { "none" } else { &won }))
                }
                (won, _) if !won.is_empty() => Some(won),
                _ => position.winner().map(|_| "result only".into()),
            };
            let net = if sheet.status == Status::Void { String::new() } else { signed(position.net(ahead).into()) };
            return cells![
                sheet.number,
                format!("{} {verb} {}", sides[ahead], sides[ahead.other()]),
                joined(status.into_iter().chain(games), ": "),
                net,
                stake(sheet)
            ];
        }
        (_, Some((leaders, total))) if sheet.status != Status::Void => {
            (format!("Drive, {}", sheet.company), format!("{} top with {total}", all_of(leaders)))
        }
        _ if sheet.kind == Kind::Drive => (format!("Drive, {}", sheet.company), String::new()),
        _ => {
            let game = if sheet.kind == Kind::Solo { "Solo" } else { "Knock-Out" };
            let top = best
                .filter(|(points, _)| *points > 0)
                .map(|(_, player)| format!(", {player} {}", if sheet.kind == Kind::Solo { "top" } else { "won" }));
            (
                format!("{game}, {}", sheet.company),
                format!("{}{}", count(sheet.entries, "deal"), top.unwrap_or_default()),
            )
        }
    };
    let what = joined(status.into_iter().chain(Some(what).filter(|what| !what.is_empty())), ": ");
    cells![sheet.number, who, what, joined(best.map(|(points, _)| signed(points)), ""), stake(sheet)]
}

fn stake(sheet: &Summary) -> String {
    joined(sheet.stake.as_ref().map(|stake| format!("at {}", stake.amount())), "")
}

pub fn json(sheets: &[Summary]) -> Value {
    let sheets = sheets.iter().map(|sheet| {
        let points = by_player(sheet.players.iter().zip(sheet.points.iter().map(|(points, _)| points)));
        let brief = json!({
            "sheet": sheet.number,
            "game": sheet.kind,
            "date": sheet.date,
            "status": sheet.status,
            "stake": stake_json(sheet.stake.as_ref()),
            "players": sheet.players,
            "points": points,
        });
        let games =
            sheet.rubber.as_ref().map(|(position, _)| json!({"games": position.games(), "winner": position.winner()}));
        super::sheet::merged(brief, games.unwrap_or_default())
    });
    json!({"sheets": Value::from_iter(sheets)})
}
