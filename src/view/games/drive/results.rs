//! One table's result, or one card's totals, in words.

use crate::games::drive::{Drive, Entry};
use crate::table::{BySide, Name, Side};
use crate::words::{count, joined};

/// What an entry comes to, without its round and table or its player: "Ann & Cal 8, Bob & Dee 5".
pub fn outcome(drive: &Drive, entry: &Entry, players: &[Name]) -> String {
    let Entry::Deal {
        round,
        table,
        ns_tricks,
        ref revokes,
    } = *entry
    else {
        let totals =
            entry
                .counts(&drive.rules)
                .into_iter()
                .map(|(part, total)| match total.deals {
                    0 => format!("{part}: away"),
                    deals if deals == part.deals(&drive.rules) => {
                        format!("{part}: {}", total.tricks)
                    }
                    deals => format!("{part}: {} in {}", total.tricks, count(deals, "deal")),
                });
        return joined(totals, ", ") + ".";
    };
    let sides = drive
        .table(round, table)
        .map(|seats| drive.sides(seats, players))
        .unwrap_or_default();
    let tricks = drive.rules.after_revokes(ns_tricks, revokes);
    let score =
        BySide::from_fn(|side| format!("{} {}", sides[side], tricks.seen_by(side))).joined(", ");
    let penalty = |offender: &Side| {
        format!(
            " {} revoked, which cost them {}.",
            sides[*offender],
            count(drive.rules.revoke_size, "trick")
        )
    };
    format!(
        "{score}.{}",
        revokes.iter().map(penalty).collect::<String>()
    )
}

pub fn explain(drive: &Drive, entry: &Entry, players: &[Name]) -> String {
    let outcome = outcome(drive, entry, players);
    match *entry {
        Entry::Deal { round, table, .. } => format!("Round {round}, table {table}: {outcome}"),
        Entry::Card { player, .. } | Entry::Whole { player, .. } => {
            format!("{}, {outcome}", drive.seat_name(player, players))
        }
        Entry::Halves {
            player,
            first,
            second,
            ..
        } => {
            let sum = u64::from(first) + u64::from(second);
            format!(
                "{}, {outcome} That makes {sum}.",
                drive.seat_name(player, players)
            )
        }
    }
}
