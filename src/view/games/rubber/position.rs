//! How an open rubber stands.

use super::explain;
use crate::games::Sheet;
use crate::games::rubber::Rubber;
use crate::table::{BySide, Name, Side};
use crate::view::games::next_dealer;
use crate::view::{Page, Score, Scoreboard};
use crate::words::{all_of, doing, joined};

pub fn page(rubber: &Rubber, sheet: &Sheet) -> Page {
    let sides = BySide::partnerships(&sheet.players);
    let score = explain::score(rubber.position().score(), &sides);
    let mut notes = Vec::new();
    for side in Side::BOTH {
        notes.extend(games_won(rubber, side).map(|games| format!("{} have {games}", sides[side])));
    }
    notes.extend(reminders(rubber, sheet));
    let parts = [score].into_iter().chain(next_deal(rubber, sheet));
    Page::new().strong(joined(parts, " · ")).notes(&notes)
}

pub fn scoreboard(rubber: &Rubber, sheet: &Sheet) -> Scoreboard {
    let score = |side: Side| Score {
        who: side.seats().map(|seat| sheet.players[seat].clone()).into(),
        figure: rubber.position().score()[side].to_string(),
        aside: games_won(rubber, side)
            .map(|games| format!("have {games}"))
            .unwrap_or_default(),
        rank: (
            rubber.position().games_of(side).count() as i64,
            rubber.position().score()[side].into(),
        ),
    };
    Scoreboard {
        scores: Side::BOTH.map(score).into(),
        notes: [next_deal(rubber, sheet), reminders(rubber, sheet)].concat(),
    }
}

/// "a double and a single".
fn games_won(rubber: &Rubber, side: Side) -> Option<String> {
    let position = rubber.position();
    let games = position
        .games_of(side)
        .map(|game| match rubber.rules().grade(game.value()) {
            Some(grade) => format!("a {grade}"),
            None => format!("a game worth {}", game.value()),
        });
    Some(all_of(games)).filter(|games| !games.is_empty())
}

/// Which game it is, who deals, and any trumps that are due.
fn next_deal(rubber: &Rubber, sheet: &Sheet) -> Vec<String> {
    let number = rubber.position().games().len() + 1;
    let mut parts = vec![
        format!("game {number}, to {}", rubber.rules().game()),
        next_dealer(sheet),
    ];
    parts.extend(rubber.trumps_due().map(|trump| match trump.suit() {
        Some(_) => format!("{} are trumps", trump.label()),
        None => trump.label(),
    }));
    parts
}

/// Who cannot score honours, who plays for whom, and who waits.
fn reminders(rubber: &Rubber, sheet: &Sheet) -> Vec<String> {
    let (score, sides) = (
        rubber.position().score(),
        BySide::partnerships(&sheet.players),
    );
    let mut notes = Vec::new();
    let is_barred = |side: &Side| rubber.rules().bars_honours_at(score[*side]);
    match Vec::from_iter(Side::BOTH.into_iter().filter(is_barred))[..] {
        [] => {}
        [side] => notes.push(format!("{} cannot score honours", sides[side])),
        _ => notes.push("neither side can score honours".into()),
    }
    let substitutes = &sheet.annotations.substitutes;
    for one in substitutes {
        notes.push(format!(
            "{} plays for {}",
            one.name, sheet.players[one.seat]
        ));
    }
    let is_free = |player: &&Name| substitutes.iter().all(|one| one.name != **player);
    let waiting: Vec<&Name> = sheet.waiting.iter().filter(is_free).collect();
    if !waiting.is_empty() {
        notes.push(doing(waiting, "is waiting", "are waiting"));
    }
    notes
}
