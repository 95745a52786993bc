//! The groups, and sheets that have been moved from one to another.

use serde::Serialize;

use crate::app::{GroupSummary, Move};
use crate::table::Text;

#[derive(Serialize)]
pub struct Groups<'a> {
    groups: Vec<Group<'a>>,
}

#[derive(Serialize)]
struct Group<'a> {
    /// Null for a scorebook's only group, until it is given a name.
    name: Option<&'a Text>,
    current: bool,
    players: usize,
    sheets: usize,
}

#[derive(Serialize)]
pub struct Moved<'a> {
    moved: Vec<Numbers>,
    from: &'a Text,
    to: &'a Text,
}

#[derive(Serialize)]
struct Numbers {
    was: u32,
    sheet: u32,
}

impl<'a> Groups<'a> {
    pub fn of(groups: &'a [GroupSummary]) -> Self {
        let groups = groups.iter().map(|group| Group {
            name: group.name.as_ref(),
            current: group.is_current,
            players: group.players,
            sheets: group.sheets,
        });
        Self {
            groups: groups.collect(),
        }
    }
}

impl<'a> Moved<'a> {
    pub fn of(moved: &'a Move) -> Self {
        let numbers = moved.sheets.iter().zip(&moved.numbers_there);
        let [from, to] = &moved.groups;
        Self {
            moved: numbers
                .map(|(old, new)| Numbers {
                    was: old.number,
                    sheet: *new,
                })
                .collect(),
            from,
            to,
        }
    }
}
