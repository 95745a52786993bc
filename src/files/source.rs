//! A file as one tab of text, whether it is a workbook or not.

use std::fs::File;
use std::io::{BufReader, Read};
use std::path::Path;

use super::area::Area;
use super::grid::{Grid, Tab};
use super::{text, workbook};
use crate::disk;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;
use crate::table::fold;
use crate::words::{excerpt, some_of};

/// It is told by its content, and not by its name. A workbook may unpack to `largest_unpacked`.
pub fn tabs(
    path: &Path,
    area: Option<&Area>,
    largest: u64,
    largest_unpacked: u64,
) -> Result<Vec<Tab>> {
    let failed = |error: std::io::Error| disk::fault(path, &error);
    let mut start = Vec::new();
    // What is read from a pipe could not be read again.
    if path.is_file() {
        File::open(path)
            .and_then(|file| file.take(4).read_to_end(&mut start))
            .map_err(failed)?;
    }
    if workbook::is_workbook(&start) {
        let file = BufReader::new(File::open(path).map_err(failed)?);
        return workbook::tabs(file, area, largest_unpacked)
            .map_err(|refusal| refusal.within(path.display()));
    }
    Ok(vec![of_text(text::read(path, largest)?, area)?])
}

pub fn of_text(text: String, area: Option<&Area>) -> Result<Tab> {
    let text = match area {
        Some(area) if !text::is_json(&text) => Grid::cut(&text, area)?,
        _ => text,
    };
    Ok(Tab {
        name: String::new(),
        is_hidden: false,
        text,
        day_zero: None,
    })
}

/// The tab that is `named`, or the only one that `could_be` meant, with the names of the others
/// that hold anything.
pub fn choose(
    mut tabs: Vec<Tab>,
    named: Option<&str>,
    could_be: impl Fn(&Tab) -> bool,
) -> Result<(Tab, Vec<String>)> {
    let listed = |tabs: &[Tab]| {
        some_of(
            tabs.iter().map(|tab| format!("`{}`", excerpt(&tab.name))),
            30,
        )
    };
    if let Some(name) = named {
        return match tabs
            .iter()
            .position(|tab| fold(tab.name.trim()) == fold(name.trim()))
        {
            Some(index) => Ok((tabs.swap_remove(index), Vec::new())),
            None if tabs.iter().all(|tab| tab.day_zero.is_none()) => {
                Err(Code::NotFound.refuse("It is not a workbook, and has no tabs.", "Name none."))
            }
            None => Err(Code::NotFound.refuse(
                format!("It has no tab `{}`.", excerpt(name)),
                format!("Its tabs are {}.", listed(&tabs)),
            )),
        };
    }
    if tabs.len() > 1 {
        tabs.retain(|tab| !tab.is_hidden && !tab.text.is_empty());
    }
    let is_alone = tabs.len() == 1;
    let (mut meant, others): (Vec<Tab>, Vec<Tab>) =
        tabs.into_iter().partition(|tab| is_alone || could_be(tab));
    match (meant.len(), others.len()) {
        (1, _) => Ok((
            meant.remove(0),
            others.into_iter().map(|tab| excerpt(&tab.name)).collect(),
        )),
        (0, 0) => {
            Err(Code::BadFile.refuse("It has nothing in it.", "Check that it is the right file."))
        }
        _ => {
            let tabs = if meant.is_empty() { others } else { meant };
            Err(Code::Ambiguous.refuse(
                format!(
                    "More than one of its tabs could be meant: {}.",
                    listed(&tabs)
                ),
                Remedy::ChooseTab(tabs.into_iter().take(30).map(|tab| tab.name).collect()),
            ))
        }
    }
}
