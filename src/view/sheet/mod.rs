//! A sheet of any game.

pub mod consent;
pub mod cut;
pub mod deal_grid;
pub mod evening;
pub mod revision;
pub mod rules;
pub mod scoreboard;

use super::{Page, games};
use crate::app::Followed;
use crate::games::{Sheet, Status};
use crate::money::Stake;
use crate::table::{Name, date};
use crate::words::{all_of, joined, signed, some_of};

/// "Sheet 1 · Sat 7 Mar 2026 · Ann & Cal v Bob & Dee".
pub fn title(sheet: &Sheet) -> String {
    format!(
        "{} · {} · {}",
        name(sheet),
        date::spoken(sheet.date),
        sheet.company()
    )
}

/// "Sheet 1", or "Sheet 1 · Harvest drive".
pub fn name(sheet: &Sheet) -> String {
    match &sheet.annotations.title {
        Some(title) => format!("Sheet {} · {title}", sheet.number),
        None => format!("Sheet {}", sheet.number),
    }
}

/// Each substitute and each note, on a line.
pub fn annotations(sheet: &Sheet) -> Vec<String> {
    let substitutes = sheet.annotations.substitutes.iter();
    let mut lines = Vec::from_iter(
        substitutes.map(|one| format!("{} plays for {}.", one.name, sheet.players[one.seat])),
    );
    for (note, number) in sheet.annotations.notes.iter().zip(1..) {
        let on_entry = note.entry.map(|entry| format!(", on entry {entry}"));
        lines.push(format!(
            "Note {number}{}: {}",
            on_entry.unwrap_or_default(),
            note.text
        ));
    }
    lines
}

/// The rules in brief, and the stake.
pub fn terms(sheet: &Sheet) -> String {
    let rules = rules::brief(&sheet.game.rules());
    if !sheet.description().has_stakes {
        return rules;
    }
    format!("{rules} · {}", Stake::describe(sheet.stake.as_ref()))
}

pub fn heading(sheet: &Sheet) -> Page {
    Page::new().heading(title(sheet)).quiet(terms(sheet))
}

/// The heading of a new sheet, which says what it has taken over from an earlier sheet.
pub fn opening(sheet: &Sheet, followed: Option<&Followed>) -> Page {
    let Some(followed) = followed else {
        return heading(sheet);
    };
    let terms = match (followed.in_stake, sheet.description().has_stakes) {
        (false, true) => format!(
            "{}, {} · {}",
            rules::brief(&sheet.game.rules()),
            as_on(sheet, followed),
            Stake::describe(sheet.stake.as_ref())
        ),
        _ => format!("{}, {}", terms(sheet), as_on(sheet, followed)),
    };
    let classes = classes(sheet).map(|classes| format!("Classes: {classes}."));
    Page::new()
        .heading(title(sheet))
        .quiet(terms)
        .lines(classes)
}

/// "as on 8 Jan", or on the same evening "as on sheet 3".
pub fn as_on(sheet: &Sheet, Followed { earlier, .. }: &Followed) -> String {
    if earlier.date == sheet.date {
        format!("as on sheet {}", earlier.number)
    } else if (sheet.date - earlier.date).num_days().abs() < 300 {
        format!("as on {}", earlier.date.format("%-d %b"))
    } else {
        format!("as on {}", earlier.date.format("%-d %b %Y"))
    }
}

/// "6 in ladies, 5 in gents, and Eve in none", if there are classes.
pub fn classes(sheet: &Sheet) -> Option<String> {
    let drive = sheet.drive()?;
    let classes = drive.classes();
    let mut parts = Vec::from_iter(
        classes
            .iter()
            .map(|(name, seats)| format!("{} in {name}", seats.len())),
    );
    let has_class = |seat: &usize| {
        classes
            .iter()
            .any(|(_, seats)| seats.contains(&drive.schedule.holder(*seat)))
    };
    let rest = Vec::from_iter((0..sheet.players.len()).filter(|seat| !has_class(seat)));
    if !rest.is_empty() {
        parts.push(format!("and {} in none", some_of(sheet.named(&rest), 8)));
    }
    (!classes.is_empty()).then(|| parts.join(", "))
}

/// The date and the score of a sheet of an earlier evening.
pub fn left_open(sheet: &Sheet) -> Page {
    let (name, day) = (name(sheet), date::spoken(sheet.date));
    Page::new()
        .line(format!(
            "{name}, of {day}, was left open: {}.",
            sheet.company()
        ))
        .then(standing(sheet))
}

/// What an open sheet would bring each player if it were ended now.
pub fn worth(sheet: &Sheet) -> String {
    match winnings(sheet).filter(|_| sheet.winnings().any(|(_, points)| points != 0)) {
        Some(winnings) => format!("As it stands: {winnings}."),
        None => "As it stands, it is worth nothing to anybody.".into(),
    }
}

/// The whole sheet.
pub fn show(sheet: &Sheet) -> Page {
    show_in_full(sheet).in_brief()
}

/// The whole sheet, including the detail columns that say how each entry scored.
pub fn show_in_full(sheet: &Sheet) -> Page {
    written_in_full(sheet).then(standing(sheet))
}

/// The heading and the entries.
pub fn written(sheet: &Sheet) -> Page {
    written_in_full(sheet).in_brief()
}

fn written_in_full(sheet: &Sheet) -> Page {
    heading(sheet)
        .then(games::of(sheet).entries(sheet))
        .lines(annotations(sheet))
}

/// The position on an open sheet, or the result of a closed one.
pub fn standing(sheet: &Sheet) -> Page {
    match sheet.status {
        Status::Open => games::of(sheet).position(sheet),
        Status::Void => Page::new().strong("Void: it counts for nothing."),
        Status::Finished | Status::Unfinished => {
            let winnings = winnings(sheet).filter(|_| are_winnings_told(sheet));
            games::of(sheet).result(sheet).lines(winnings)
        }
    }
}

/// Whether a result shows winnings. With no stake, it does so only if they are the game's scores.
pub fn are_winnings_told(sheet: &Sheet) -> bool {
    sheet.stake.is_some() || games::of(sheet).is_won_on_winnings()
}

/// A sheet that its last entry has just closed. A drive has too many entries to list, so only its
/// result is shown.
pub fn concluded(sheet: &Sheet) -> Page {
    if sheet.is_drive() {
        standing(sheet)
    } else {
        show(sheet)
    }
}

/// "Ann and Cal +7 (+£0.70) each · Bob and Dee -7 (-£0.70) each", unless the game has no stakes.
pub fn winnings(sheet: &Sheet) -> Option<String> {
    let mut winnings: Vec<(&Name, i64)> = sheet.winnings().collect();
    if winnings.is_empty() {
        return None;
    }
    winnings.sort_by_key(|(_, points)| -points);
    let groups = winnings.chunk_by(|a, b| a.1 == b.1).map(|equals| {
        let points = equals[0].1;
        let mut told = format!(
            "{} {}",
            all_of(equals.iter().map(|(player, _)| player)),
            signed(points)
        );
        if let Some(Ok(amount)) = sheet.stake.as_ref().map(|stake| stake.worth(points)) {
            told += &format!(" ({})", amount.signed());
        }
        if equals.len() > 1 {
            told += " each";
        }
        told
    });
    Some(joined(groups, " · "))
}

/// The question of where a latecomer sits, and an answer for each pair of neighbours.
pub fn ask_chair(latecomers: &[Name], gaps: &[[Name; 2]]) -> (String, Vec<String>) {
    let labels = gaps
        .iter()
        .map(|[right, left]| format!("After {right}, and before {left}"));
    (
        format!("Where does {} sit, going clockwise?", all_of(latecomers)),
        labels.collect(),
    )
}
