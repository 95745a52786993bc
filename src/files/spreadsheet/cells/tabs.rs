//! A workbook's tabs, and which of them is meant.

use std::io::Cursor;

use super::grid::Tab;
use super::package::{Format, Package};
use super::{ods, xlsx};
use crate::refusal::{Code, Result};
use crate::remedy::{NextAction, Remedy};
use crate::table::fold;
use crate::words::{excerpt, some_of};

/// `largest` is the most bytes that the workbook may unpack to.
pub fn tabs_of_workbook(bytes: &[u8], largest: u64) -> Result<Vec<Tab>> {
    let Package { format, unpacked } = Package::examine(Cursor::new(bytes), largest)?;
    // A cell's text is seldom longer than the XML around it, unless it is repeated on purpose.
    let memory_limit = 2 * unpacked as usize + (4 << 20);
    match format {
        Format::Xlsx => xlsx::tabs(bytes, memory_limit),
        Format::Ods => ods::tabs(bytes, memory_limit),
    }
}

/// The tab that is `named`, or the only one that `could_be` meant, with the names of the others
/// that hold anything.
pub fn choose_tab<'a>(
    tabs: &'a [Tab],
    named: Option<&str>,
    could_be: impl Fn(&Tab) -> bool,
) -> Result<(&'a Tab, Vec<String>)> {
    let listed = |tabs: &[&Tab]| {
        some_of(
            tabs.iter().map(|tab| format!("`{}`", excerpt(&tab.name))),
            30,
        )
    };
    let mut tabs = Vec::from_iter(tabs);
    if let Some(name) = named {
        return match tabs
            .iter()
            .find(|tab| fold(tab.name.trim()) == fold(name.trim()))
        {
            Some(tab) => Ok((tab, Vec::new())),
            None if tabs.iter().all(|tab| tab.grid.day_zero.is_none()) => {
                Err(Code::NotFound.refuse("It is not a workbook, and has no tabs.", "Name none."))
            }
            None => Err(Code::NotFound.refuse(
                format!("It has no tab `{}`.", excerpt(name)),
                format!("Its tabs are {}.", listed(&tabs)),
            )),
        };
    }
    let is_only = tabs.len() == 1;
    tabs.retain(|tab| (is_only || !tab.is_hidden) && tab.grid.rows().len() > 0);
    let is_alone = tabs.len() == 1;
    let (meant, others): (Vec<&Tab>, Vec<&Tab>) =
        tabs.into_iter().partition(|tab| is_alone || could_be(tab));
    match (&meant[..], others.len()) {
        ([only], _) => Ok((only, others.iter().map(|tab| excerpt(&tab.name)).collect())),
        ([], 0) => {
            Err(Code::BadFile.refuse("It has nothing in it.", "Check that it is the right file."))
        }
        _ => {
            let tabs = if meant.is_empty() { others } else { meant };
            Err(Code::Ambiguous.refuse(
                format!(
                    "More than one of its tabs could be meant: {}.",
                    listed(&tabs)
                ),
                tabs.iter().take(30).fold(
                    Remedy::new("Bring in one at a time, but none that only sums up the others."),
                    |remedy, tab| remedy.offer("", NextAction::retry("tab", &tab.name)),
                ),
            ))
        }
    }
}
