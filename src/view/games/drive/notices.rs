//! What must be said wherever a drive's standings or prizes are shown.

use super::results::{explain, outcome};
use crate::games::Sheet;
use crate::games::drive::{Half, Miscount, Part, Results};
use crate::words::{all_of, count, doing, joined, some_of};

const MOST_NAMED: usize = 6;

pub fn all(results: &Results, sheet: &Sheet) -> Vec<String> {
    let mut notices = Vec::from_iter(provisional(results));
    notices.extend(results.miscounts().into_iter().map(Miscount::warning));
    notices.extend(unclassed(results, sheet));
    if sheet.status.counts() {
        notices.extend(cut_short(results));
        notices.extend(cards_lacking(results, sheet));
        notices.extend(halves_lacking(results, sheet));
    }
    notices
}

fn provisional(results: &Results) -> Option<String> {
    let open = results.drive.disputed().len();
    (open > 0).then(|| {
        format!(
            "Provisional, with {} still to be settled.",
            count(open, "disagreement")
        )
    })
}

/// Each result that is in dispute, with the other versions.
pub fn disagreements(results: &Results, sheet: &Sheet) -> Vec<String> {
    let (drive, players) = (results.drive, &sheet.players);
    let told = drive.disputed().into_iter().map(|index| {
        let versions = drive.disagreements_with(index).into_iter().map(|one| {
            format!(
                "{} says: {}",
                drive.seat_name(one.from, players),
                outcome(drive, &one.version, players)
            )
        });
        let standing = explain(drive, &drive.entries[index], players);
        format!(
            "Entry {} is in dispute. {standing} {}",
            index + 1,
            joined(versions, " ")
        )
    });
    told.collect()
}

/// Who a correction has moved, until their new round has been played.
pub fn reseated(results: &Results, sheet: &Sheet) -> Option<String> {
    let reseating = results.drive.schedule.reseating.as_ref()?;
    let moved = reseating
        .moved
        .iter()
        .map(|holder| results.drive.seat_name(*holder, &sheet.players));
    (results.current_round() == Some(reseating.round)).then(|| {
        format!(
            "Round {} has been seated again, for {}.",
            reseating.round,
            all_of(moved)
        )
    })
}

/// A warning that names the players in no class, who were probably forgotten. `None` with a single
/// class, since the rest then form the other class.
pub fn unclassed(results: &Results, sheet: &Sheet) -> Option<String> {
    let schedule = &results.drive.schedule;
    let mut forgotten = schedule.present(sheet.players.len());
    forgotten.retain(|holder| schedule.classes.len() > 1 && schedule.class_of(*holder).is_none());
    let (one, several) = (
        "is in no class, and so competes apart.",
        "are in no class, and so compete apart.",
    );
    (!forgotten.is_empty()).then(|| doing(sheet.named(&forgotten), one, several))
}

fn cut_short(results: &Results) -> Option<String> {
    if !results.is_long_enough() {
        return Some(
            "There are no prizes, as the drive was ended before half its rounds were played."
                .into(),
        );
    }
    let half = Half::BOTH
        .into_iter()
        .find(|half| !results.is_played_out(*half))?;
    Some(format!("The {half} was not played out, and has no prize."))
}

fn cards_lacking(results: &Results, sheet: &Sheet) -> Option<String> {
    let [mut lacking, second] = Half::BOTH.map(|half| results.missing_cards(half));
    lacking.retain(|holder| second.contains(holder));
    let seats = results.drive.schedule.holders(sheet.players.len()).count();
    match lacking.len() {
        _ if !results.is_long_enough() => None,
        0 => None,
        1..=MOST_NAMED if 2 * lacking.len() < seats => Some(format!(
            "No card was entered for {}.",
            all_of(sheet.named(&lacking))
        )),
        _ => Some(format!(
            "Only {} of the {seats} cards were entered, and the prizes are among those.{}",
            seats - lacking.len(),
            if results.has_few_cards() {
                " With so few, the drive does not count in the championship."
            } else {
                ""
            }
        )),
    }
}

fn halves_lacking(results: &Results, sheet: &Sheet) -> Option<String> {
    let has = |holder: usize, part: Part| results.cards[holder].count(part).is_some();
    let has_half = |holder: &usize| {
        Half::BOTH
            .iter()
            .any(|half| has(*holder, Part::Half(*half)))
    };
    let (with, mut without): (Vec<usize>, Vec<usize>) = results
        .drive
        .schedule
        .holders(sheet.players.len())
        .partition(has_half);
    without.retain(|holder| has(*holder, Part::Whole));
    (!with.is_empty() && !without.is_empty()).then(|| {
        format!(
            "The prizes for the halves leave out {}, whose halves were not entered.",
            some_of(sheet.named(&without), MOST_NAMED)
        )
    })
}
