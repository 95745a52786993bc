//! A sheet of any game, for people and as JSON.

use serde::Serialize;
use serde_json::{Map, Value, json};

use super::{Page, games};
use crate::games::{Kind, Revision, Sheet, Slot, Status};
use crate::money::Stake;
use crate::table::{Name, date};
use crate::words::{all_of, joined, signed};

/// "Sheet 1 · Sat 7 Mar 2026 · Ann & Cal v Bob & Dee".
pub fn title(sheet: &Sheet) -> String {
    format!("Sheet {} · {} · {}", sheet.number, date::spoken(sheet.date), sheet.company())
}

/// The rules in brief, and the stake.
pub fn terms(sheet: &Sheet) -> String {
    let stake = (sheet.kind() != Kind::Drive).then(|| Stake::describe(sheet.stake.as_ref()));
    joined([super::rules::brief(&sheet.game.rules())].into_iter().chain(stake), " · ")
}

pub fn heading(sheet: &Sheet) -> Page {
    Page::new().heading(title(sheet)).quiet(terms(sheet))
}

/// The whole sheet.
pub fn show(sheet: &Sheet) -> Page {
    written(sheet).then(standing(sheet))
}

/// The heading and the entries.
pub fn written(sheet: &Sheet) -> Page {
    heading(sheet).then(games::of(sheet).entries(sheet))
}

/// The position on an open sheet, or the result of a closed one.
pub fn standing(sheet: &Sheet) -> Page {
    match sheet.status {
        Status::Open => games::of(sheet).position(sheet),
        Status::Void => Page::new().strong("Void: it counts for nothing."),
        Status::Finished | Status::Unfinished => games::of(sheet).result(sheet).lines(winnings(sheet)),
    }
}

/// "Ann and Cal +7 (£0.70) · Bob and Dee -7 (-£0.70)", unless the game has no points.
pub fn winnings(sheet: &Sheet) -> Option<String> {
    let mut points: Vec<(&Name, i64)> = sheet.winnings().collect();
    points.sort_by_key(|(_, points)| -points);
    let groups = points.chunk_by(|a, b| a.1 == b.1).map(|equals| {
        let points = equals[0].1;
        let money =
            sheet.worth(points).ok().filter(|_| sheet.stake.is_some()).map(|amount| format!(" ({})", amount.signed()));
        let each = if equals.len() > 1 { " each" } else { "" };
        format!(
            "{} {}{}{each}",
            all_of(equals.iter().map(|(player, _)| player)),
            signed(points),
            money.unwrap_or_default()
        )
    });
    Some(joined(groups, " · ")).filter(|line| !line.is_empty())
}

/// An entry just written: how it scored, and any news.
pub fn recorded(revision: &Revision) -> Page {
    let Revision { before, after, slot, .. } = revision;
    if !matches!(slot, Some(Slot::Before(_))) {
        return super::revision::done(revision);
    }
    let view = games::of(after);
    Page::new()
        .lines(view.explanations(after).pop().map(|explanation| format!("  {explanation}")))
        .then(view.news(before, after))
}

pub fn by_player<'a, V: Serialize>(values: impl IntoIterator<Item = (&'a Name, V)>) -> Map<String, Value> {
    values.into_iter().map(|(player, value)| (player.to_string(), json!(value))).collect()
}

pub fn stake_json(stake: Option<&Stake>) -> Value {
    json!(stake.map(Stake::amount).map(|stake| json!({"amount": stake.decimal(), "unit": stake.unit.name()})))
}

/// Adds the fields of one JSON object to another.
pub fn merged(mut object: Value, more: Value) -> Value {
    if let (Value::Object(object), Value::Object(more)) = (&mut object, more) {
        object.extend(more);
    }
    object
}

pub fn json(sheet: &Sheet) -> Value {
    let (view, outcome) = (games::of(sheet), sheet.outcome());
    let (fields, details) = view.json(sheet);
    let mut details = details.into_iter();
    let entries = view.explanations(sheet).into_iter().enumerate().map(|(index, explanation)| {
        let entry =
            json!({"number": index + 1, "entry": sheet.entry_text(index), "counted": outcome.misfit(index).is_none()});
        let why = outcome
            .misfit(index)
            .map_or_else(|| json!({"explanation": explanation}), |why| json!({"reason": why.message}));
        merged(merged(entry, why), details.next().unwrap_or_default())
    });
    let mut json = json!({
        "sheet": sheet.number,
        "id": sheet.id,
        "game": sheet.kind(),
        "date": sheet.date,
        "status": sheet.status,
        "rules": sheet.game.rules(),
        "stake": stake_json(sheet.stake.as_ref()),
        "players": sheet.players,
        "entries": Value::from_iter(entries),
    });
    if let Some(dealer) = outcome.next_dealer {
        json = merged(json, json!({"next_dealer": sheet.players[dealer], "points": by_player(sheet.winnings())}));
    }
    merged(json, fields)
}
