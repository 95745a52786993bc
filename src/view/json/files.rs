//! Files that were written, read, restored or checked.

use std::borrow::Cow;
use std::path::Path;

use serde::Serialize;

use crate::files::Export;
use crate::money::Amount;
use crate::table::Name;
use crate::{app, keeper, scorebook};

/// Text for another program or for a chat, which JSON can only wrap.
#[derive(Serialize)]
pub struct Text<'a> {
    pub text: &'a str,
}

/// The file that a report or a backup was written to.
#[derive(Serialize)]
pub struct Written<'a> {
    file: Cow<'a, str>,
}

#[derive(Serialize)]
pub struct Exported<'a> {
    file: Cow<'a, str>,
    sheets: usize,
    /// What a CSV could not carry, in words.
    left_out: &'a [String],
}

#[derive(Serialize)]
pub struct Imported<'a> {
    dry_run: bool,
    sheets: usize,
    unfinished: usize,
    entries: usize,
    payments: usize,
    debts: usize,
    purses: usize,
    seasons: usize,
    known: usize,
    updated: usize,
    kept: usize,
    left_out: usize,
    continued: &'a [u32],
    /// What the file has changed, in words such as "sheet 3". `taken_back` is worded likewise.
    changed: &'a [String],
    taken_back: &'a [String],
    /// The conflict keys of what has been changed or taken back here since the file was written.
    older: &'a [String],
    renamed: Vec<Renamed<'a>>,
    new_players: Vec<&'a Name>,
    unread: &'a [String],
    notes: &'a [String],
    totals: Vec<Total<'a>>,
}

#[derive(Serialize)]
struct Renamed<'a> {
    was: &'a Name,
    player: &'a Name,
}

#[derive(Serialize)]
struct Total<'a> {
    player: &'a Name,
    /// The unit of the winnings; or `tricks` for drives; or `scores` for scores that are not the
    /// winnings.
    unit: &'a str,
    amount: String,
}

impl<'a> Total<'a> {
    fn all_of(totals: &'a scorebook::Totals) -> Vec<Self> {
        let mut all = Vec::new();
        for (unit, accounts) in &totals.won.units {
            for (player, account) in accounts.by_name() {
                all.push(Self {
                    player,
                    unit: unit.name(),
                    amount: Amount::new(account.won, unit).decimal(),
                });
            }
        }
        for (unit, counts) in totals.counts() {
            all.extend(counts.iter().map(|(player, count)| Self {
                player,
                unit,
                amount: count.to_string(),
            }));
        }
        all
    }
}

#[derive(Serialize)]
pub struct Restored<'a> {
    sheets: usize,
    payments: usize,
    /// Where the scorebook that was replaced is now.
    kept: Option<Cow<'a, str>>,
}

#[derive(Serialize)]
pub struct Checked<'a> {
    /// Always true, since damage is an error.
    ok: bool,
    path: Cow<'a, str>,
    exists: bool,
    sheets: usize,
    entries: usize,
    payments: usize,
    sheets_with_uncounted_entries: &'a [u32],
    backup_folder: Cow<'a, str>,
    backups: &'a [String],
}

impl<'a> Written<'a> {
    pub fn of(file: &'a Path) -> Self {
        Self {
            file: file.to_string_lossy(),
        }
    }
}

impl<'a> Exported<'a> {
    pub fn of(file: &'a Path, export: &'a Export) -> Self {
        Self {
            file: file.to_string_lossy(),
            sheets: export.sheets,
            left_out: &export.left_out,
        }
    }
}

impl<'a> Imported<'a> {
    pub fn of(imported: &'a scorebook::Imported, dry_run: bool) -> Self {
        let scorebook::Imported {
            sheets,
            unfinished,
            entries,
            payments,
            known,
            updated,
            kept,
            ..
        } = *imported;
        let new_players = imported
            .new_players
            .iter()
            .map(|(player, _)| player)
            .collect();
        Self {
            dry_run,
            sheets,
            unfinished,
            entries,
            payments,
            unread: &imported.unread,
            notes: &imported.notes,
            left_out: imported.left_out,
            continued: &imported.continued,
            changed: &imported.changed,
            taken_back: &imported.taken_back,
            older: &imported.older,
            renamed: Vec::from_iter(
                imported
                    .renamed
                    .iter()
                    .map(|(was, player)| Renamed { was, player }),
            ),
            totals: Total::all_of(&imported.totals),
            debts: imported.debts,
            purses: imported.purses,
            seasons: imported.seasons,
            known,
            updated,
            kept,
            new_players,
        }
    }
}

impl<'a> Restored<'a> {
    pub fn of(keeper::Restored { health, kept }: &'a keeper::Restored) -> Self {
        Self {
            sheets: health.sheets,
            payments: health.payments,
            kept: kept.as_deref().map(Path::to_string_lossy),
        }
    }
}

impl<'a> Checked<'a> {
    pub fn of(checked: &'a app::Checked) -> Self {
        let health = &checked.health;
        Self {
            ok: true,
            path: checked.path.to_string_lossy(),
            exists: checked.exists,
            sheets: health.sheets,
            entries: health.entries,
            payments: health.payments,
            sheets_with_uncounted_entries: &health.with_uncounted,
            backup_folder: checked.backup_folder.to_string_lossy(),
            backups: &checked.backups,
        }
    }
}
