//! A sheet of any game, whole or as a line of the history.

use chrono::NaiveDate;
use serde::{Serialize, Serializer};
use uuid::Uuid;

use super::common::{ByPlayer, Stake};
use super::games::Fields;
use crate::games::{Kind, Note, Rules, Sheet, Status, with_game};
use crate::table::{Name, Text};
use crate::view;

#[derive(Serialize)]
struct WholeSheet<'a, G, E> {
    sheet: u32,
    id: Uuid,
    game: Kind,
    date: NaiveDate,
    status: Status,
    rules: Rules,
    stake: Option<Stake<'a>>,
    players: &'a [Name],
    entries: Vec<Entry<E>>,
    /// Left out if the game has no dealer.
    #[serde(skip_serializing_if = "Option::is_none")]
    next_dealer: Option<&'a Name>,
    /// Each player's winnings. Left out if the game has no stakes.
    #[serde(skip_serializing_if = "Option::is_none")]
    points: Option<ByPlayer<'a, i64>>,
    #[serde(flatten)]
    annotations: Annotations<'a>,
    #[serde(flatten)]
    of_game: G,
}

#[derive(Serialize)]
struct Annotations<'a> {
    title: Option<&'a Text>,
    notes: &'a [Note],
    substitutes: Vec<Substitute<'a>>,
}

#[derive(Serialize)]
struct Substitute<'a> {
    substitute: &'a Name,
    player: &'a Name,
}

impl<'a> Annotations<'a> {
    fn of(sheet: &'a Sheet) -> Self {
        let substitutes = sheet.annotations.substitutes.iter().map(|one| Substitute {
            substitute: &one.name,
            player: &sheet.players[one.seat],
        });
        Self {
            title: sheet.annotations.title.as_ref(),
            notes: &sheet.annotations.notes,
            substitutes: substitutes.collect(),
        }
    }
}

#[derive(Serialize)]
struct Entry<E> {
    number: usize,
    /// The entry in its full notation.
    entry: String,
    counted: bool,
    #[serde(flatten)]
    why: Why,
    #[serde(flatten)]
    of_game: Option<E>,
}

/// Flattens to a single field: how an entry scored, or why it does not count.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Why {
    Explanation(String),
    Reason(String),
}

/// Written in place of a sheet when there is none.
#[derive(Serialize, Default)]
pub struct NoSheet {
    /// Always null.
    sheet: (),
}

#[derive(Serialize)]
pub struct History<'a> {
    /// Newest first.
    sheets: Vec<InBrief<'a>>,
}

#[derive(Serialize)]
struct BriefSheet<'a, G> {
    sheet: u32,
    game: Kind,
    date: NaiveDate,
    status: Status,
    stake: Option<Stake<'a>>,
    players: &'a [Name],
    /// Each player's winnings. Empty if the game has no stakes.
    points: ByPlayer<'a, i64>,
    #[serde(flatten)]
    annotations: Annotations<'a>,
    #[serde(flatten)]
    of_game: G,
}

/// Writes a [`WholeSheet`], whichever the game.
pub struct Whole<'a>(pub &'a Sheet);

impl Serialize for Whole<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_game!(&self.0.game, game => whole(self.0, game).serialize(serializer))
    }
}

fn whole(sheet: &Sheet, game: &impl Fields) -> impl Serialize {
    let outcome = sheet.outcome();
    let mut of_entries = game.of_entries(sheet).into_iter();
    let mut entries = Vec::new();
    for (index, explanation) in view::games::of(sheet)
        .explanations(sheet)
        .into_iter()
        .enumerate()
    {
        let misfit = outcome.misfit(index);
        entries.push(Entry {
            number: index + 1,
            entry: sheet.entry_text(index),
            counted: misfit.is_none(),
            why: misfit.map_or(Why::Explanation(explanation), |why| {
                Why::Reason(why.to_string())
            }),
            of_game: of_entries.next(),
        });
    }
    WholeSheet {
        sheet: sheet.number,
        id: sheet.id,
        game: sheet.kind(),
        date: sheet.date,
        status: sheet.status,
        rules: sheet.game.rules(),
        stake: Stake::of(sheet),
        players: &sheet.players,
        entries,
        next_dealer: outcome.next_dealer.map(|seat| &sheet.players[seat]),
        points: sheet
            .description()
            .has_stakes
            .then(|| sheet.winnings().collect()),
        annotations: Annotations::of(sheet),
        of_game: game.of_sheet(sheet),
    }
}

impl<'a> History<'a> {
    pub fn of(sheets: &'a [Sheet]) -> Self {
        Self {
            sheets: sheets.iter().map(InBrief).collect(),
        }
    }
}

/// Writes a [`BriefSheet`], whichever the game.
struct InBrief<'a>(&'a Sheet);

impl Serialize for InBrief<'_> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        with_game!(&self.0.game, game => brief(self.0, game).serialize(serializer))
    }
}

fn brief(sheet: &Sheet, game: &impl Fields) -> impl Serialize {
    BriefSheet {
        sheet: sheet.number,
        game: sheet.kind(),
        date: sheet.date,
        status: sheet.status,
        stake: Stake::of(sheet),
        players: &sheet.players,
        points: sheet.winnings().collect(),
        annotations: Annotations::of(sheet),
        of_game: game.in_history(),
    }
}
