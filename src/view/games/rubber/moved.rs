//! What a correction has done to a rubber's games and its result.

use crate::games::rubber::{GameWon, Rubber};
use crate::table::BySide;
use crate::words::all_of;

pub fn between(old: &Rubber, new: &Rubber, sides: &BySide<String>) -> Vec<String> {
    let (had, has) = (endings(old), endings(new));
    let mut moved = Vec::new();
    for index in 0..had.len().max(has.len()) {
        if let Some(what) = of_game(had.get(index), has.get(index), sides) {
            moved.push(format!("game {} {what}", index + 1));
        }
    }

    let (was, is) = (old.position(), new.position());
    match (was.winner(), is.winner()) {
        (Some(before), Some(winner)) if before == winner => {
            if was.net(winner) != is.net(winner) {
                moved.push(format!(
                    "the rubber is worth {}, not {}",
                    is.net(winner),
                    was.net(winner)
                ));
            }
        }
        (_, Some(winner)) => {
            moved.push(format!(
                "the rubber now goes to {}, and is worth {}",
                sides[winner],
                is.net(winner)
            ));
        }
        (Some(_), None) => moved.push("the rubber is no longer won".into()),
        (None, None) => {
            if was.score() != is.score() && had.len() == has.len() {
                moved.push(format!(
                    "the score is {}, not {}",
                    is.score().joined("–"),
                    was.score().joined("–")
                ));
            }
        }
    }
    moved
}

/// Whether a game that was won is no longer won, by that side on that deal.
pub fn unmakes_a_game(old: &Rubber, new: &Rubber) -> bool {
    let (had, has) = (endings(old), endings(new));
    let shift = new.entries().len().abs_diff(old.entries().len());
    had.iter().enumerate().any(|(index, old)| {
        has.get(index).is_none_or(|new| {
            new.game.winner() != old.game.winner() || new.deal.abs_diff(old.deal) > shift
        })
    })
}

/// How a game ended.
struct Ending {
    /// The number of the game's last deal.
    deal: usize,
    game: GameWon,
    /// "a treble".
    value: String,
}

fn endings(rubber: &Rubber) -> Vec<Ending> {
    let ending = |deal: usize, game: GameWon| Ending {
        deal,
        game,
        value: rubber.rules().name_of_value(game.value()),
    };
    let lines = rubber.lines().into_iter().zip(1..);
    lines
        .filter_map(|(line, deal)| Some(ending(deal, line.scored.ok()?.game()?)))
        .collect()
}

fn of_game(old: Option<&Ending>, new: Option<&Ending>, sides: &BySide<String>) -> Option<String> {
    let Some(Ending { deal, game, value }) = new else {
        return Some("is no longer won".into());
    };
    let Some(old) = old.filter(|old| old.game.winner() == game.winner()) else {
        return Some(format!(
            "now goes to {} on deal {deal}, {value}",
            sides[game.winner()]
        ));
    };
    let mut changes = Vec::new();
    if *deal != old.deal {
        changes.push(format!("now ends on deal {deal}"));
    }
    if *game != old.game {
        changes.push(format!("is {value}, not {}", old.value));
    }
    (!changes.is_empty()).then(|| all_of(changes))
}
