//! What a correction or an amendment has done to a drive.

use std::collections::BTreeSet;

use super::notices::unclassed;
use super::standings::{award, winners};
use crate::games::Sheet;
use crate::games::drive::{Chair, Drive, Entry, Movement};
use crate::table::{Name, Tricks};
use crate::words::{all_of, count, doing};

/// What a player's printed card says of each round: the chair and the partner, or `None` if the
/// player is at no table.
type PrintedCard<'a> = Vec<Option<(Chair, &'a Name)>>;

/// A drive, with the sheet that holds it.
#[derive(Clone, Copy)]
pub struct DriveSheet<'a> {
    pub drive: &'a Drive,
    pub sheet: &'a Sheet,
}

pub fn moved(old: DriveSheet, new: DriveSheet) -> Vec<String> {
    let mut moved = Vec::from_iter(results_moved(old, new));
    if new.drive.rules.movement.is_progressive()
        && old.drive.rules.movement == new.drive.rules.movement
    {
        moved.extend(seated_again(old, new));
    } else if new.sheet.is_open() {
        moved.extend(drawn_again(old, new));
    }
    if let Some(made) = new
        .drive
        .schedule
        .alterations
        .get(old.drive.schedule.alterations.len())
        && (made.round > new.drive.rounds().len() || !new.drive.rules.movement.is_progressive())
        && new.drive.rules.movement != Movement::Cards
    {
        moved.insert(0, format!("it holds from round {}", made.round));
    }
    moved.extend(prizes_changed(old, new));

    let [was, is] = [old, new].map(|room| room.drive.results(&room.sheet.players));
    if !was.miscounts().is_empty() && is.miscounts().is_empty() {
        moved.push("the warning about the cards is lifted".into());
    }
    if new.sheet.is_open() {
        moved.extend(
            is.miscounts()
                .iter()
                .map(|miscount| format!("warning: {miscount}")),
        );
    }
    if old.sheet.players != new.sheet.players {
        moved.extend(unclassed(&is, new.sheet).map(|told| told.trim_end_matches('.').into()));
    }
    moved
}

impl DriveSheet<'_> {
    /// The players that an entry is about, in the order of their chairs.
    fn people_of(&self, entry: &Entry) -> Vec<&Name> {
        self.sheet.named(&self.drive.people_of(entry))
    }

    fn card_of(&self, player: &Name) -> Option<PrintedCard<'_>> {
        let holder = self.drive.schedule.holder(self.sheet.seat_of(player).ok()?);
        let lines = self.drive.rounds().iter().map(|round| {
            let chair = round.chair_of(holder)?;
            Some((chair, &self.sheet.players[round.beside(chair, 2)]))
        });
        Some(lines.collect())
    }

    fn present(&self) -> Vec<&Name> {
        self.sheet
            .named(&self.drive.schedule.present(self.sheet.players.len()))
    }

    fn prizes(&self) -> Vec<String> {
        let results = self.drive.results(&self.sheet.players);
        let told = if self.sheet.is_open() {
            results.prizes_so_far()
        } else {
            results.prizes()
        };
        let told = told.into_iter().map(|prize| {
            let class = prize.class.map(|class| format!(" in {}", class.name));
            let what = award(prize.award, None).to_lowercase() + &class.unwrap_or_default();
            format!(
                "the {what} is now {} with {}",
                winners(&results, self.sheet, &prize),
                prize.total
            )
        });
        told.collect()
    }
}

/// Says whose results go to whom, if a correction changes who sat in a chair: "3 results already in
/// move from Ann to Eve".
pub fn results_moved(old: DriveSheet, new: DriveSheet) -> Option<String> {
    if old.drive.entries != new.drive.entries {
        return None;
    }
    let (mut results, mut moves) = (0, BTreeSet::new());
    for entry in &new.drive.entries {
        let chairs = old.people_of(entry).into_iter().zip(new.people_of(entry));
        let changed = Vec::from_iter(chairs.filter(|(from, to)| from != to));
        results += usize::from(!changed.is_empty());
        moves.extend(changed);
    }
    let moves = all_of(
        moves
            .iter()
            .map(|(from, to)| format!("from {from} to {to}")),
    );
    let verb = if results == 1 { "moves" } else { "move" };
    (results > 0).then(|| {
        format!(
            "this corrects who sat there, so {} already in {verb} {moves}",
            count(results, "result")
        )
    })
}

fn drawn_again(old: DriveSheet, new: DriveSheet) -> Vec<String> {
    let mut rounds = new.drive.rounds().iter().zip(old.drive.rounds());
    let first_changed = rounds.position(|(new, old)| new != old);
    let is_by_hand = new.drive.schedule.alterations.len() > old.drive.schedule.alterations.len();
    let mut told = Vec::new();
    if let (Some(index), false) = (first_changed, is_by_hand) {
        told.push(format!("the rounds from {} on are drawn again", index + 1));
    }

    let terms = |room: DriveSheet| {
        (
            room.drive.rules.deals(),
            room.drive.rules.trumps.clone(),
            room.drive.rules.movement,
        )
    };
    let (mut holding, newcomers): (Vec<&Name>, Vec<&Name>) = new
        .present()
        .into_iter()
        .partition(|player| old.card_of(player).is_some());
    let everyone = holding.len();
    holding.retain(|player| terms(old) != terms(new) || old.card_of(player) != new.card_of(player));
    match holding[..] {
        [] => {}
        _ if holding.len() == everyone => {
            told.push("everybody's printed card is out of date".into())
        }
        [only] => told.push(format!("{only}'s printed card is out of date")),
        _ => told.push(format!(
            "the printed cards of {} are out of date",
            all_of(holding)
        )),
    }
    if !newcomers.is_empty() && new.drive.rules.movement != Movement::Cards {
        told.push(doing(newcomers, "needs a card", "need cards"));
    }
    told
}

/// In a progressive drive, only the round that is about to be played can change.
fn seated_again(old: DriveSheet, new: DriveSheet) -> Option<String> {
    let next = new.drive.rounds_begun().max(old.drive.rounds_begun());
    let (was, is) = match [old, new].map(|room| room.drive.rounds().get(next)) {
        [Some(was), Some(is)] => (was, is),
        [Some(_), None] if next < new.drive.rules.deals() => {
            return Some(format!("round {} is no longer seated", next + 1));
        }
        [None, Some(_)] if old.drive.round_held_up().is_some() => {
            return Some(format!("round {} is now seated", next + 1));
        }
        _ => return too_late_to_move(old, new),
    };
    let moving = is
        .everyone()
        .filter(|one| !was.has(*one) || was.chair_of(*one) != is.chair_of(*one));
    let steps = Vec::from_iter(moving.map(|holder| {
        let name = new.drive.seat_name(holder, &new.sheet.players);
        match is.chair_of(holder) {
            Some(chair) => format!("{name} at table {} {}", chair.table, chair.point()),
            None => format!("{name} sitting out"),
        }
    }));
    match steps.len() {
        0 => too_late_to_move(old, new),
        1..=8 => Some(format!("round {} now has {}", next + 1, all_of(steps))),
        _ => Some(format!("round {} is seated again", next + 1)),
    }
}

fn too_late_to_move(old: DriveSheet, new: DriveSheet) -> Option<String> {
    let [was, is] = [old, new].map(|room| room.drive.results(&room.sheet.players).tables);
    let winners = |round: &[Option<Tricks>]| {
        Vec::from_iter(round.iter().map(|ns| ns.map(|ns| ns.majority().0)))
    };
    let index = was.iter().zip(&is).position(|(was, is)| {
        !was.contains(&None) && !is.contains(&None) && winners(was) != winners(is)
    })?;
    (index + 1 < new.drive.rounds().len())
        .then(|| format!("round {} has begun, so nobody is moved", index + 2))
}

/// The prizes that have changed. Empty unless the drive is over or a tie has been broken.
fn prizes_changed(old: DriveSheet, new: DriveSheet) -> Vec<String> {
    let is_by_hand = old.drive.schedule.ties != new.drive.schedule.ties;
    if !(new.sheet.status.counts() || is_by_hand) {
        return Vec::new();
    }
    let before = old.prizes();
    let mut changed = new.prizes();
    changed.retain(|prize| !before.contains(prize));
    changed
}
