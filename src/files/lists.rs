//! The small files that people write by hand: house rules, and lists of players.

use std::path::Path;

use super::faults::Faults;
use super::roster::{self, Roster};
use super::{source, text};
use crate::games::Rules;
use crate::refusal::{Code, Result};
use crate::table::{Lineup, fold};
use crate::words::{excerpt, joined, nearest};

pub fn read_rules(path: &Path) -> Result<Rules> {
    rules(&text::read(path, text::LARGEST_LIST)?).map_err(|refusal| refusal.within(path.display()))
}

pub fn read_players(path: &Path) -> Result<Roster> {
    // A small workbook is mostly styles and themes.
    let tabs = source::tabs(path, None, text::LARGEST_LIST, 16 * text::LARGEST_LIST)?;
    source::choose(tabs, None, |tab| roster::table(&tab.text).is_some())
        .map_err(|refusal| {
            refusal.remedied("Keep the players in a file of their own, with one tab.")
        })
        .and_then(|(tab, _)| roster(&tab.text))
        .map_err(|refusal| refusal.within(path.display()))
}

pub fn roster(text: &str) -> Result<Roster> {
    let list = match roster::table(text) {
        Some(table)
            if table
                .titles()
                .cells()
                .filter(|title| !title.is_empty())
                .count()
                > 1 =>
        {
            return roster::read(&table);
        }
        // Under one heading it is a plain list, whose lines must keep their numbers.
        Some(table) => {
            let below = text[table.start..].split_once('\n').unwrap_or_default().1;
            "\n".repeat(text[..table.start].matches('\n').count() + 1) + below
        }
        None => text.into(),
    };
    Ok(Roster {
        lineup: players(&list)?,
        classes: Vec::new(),
    })
}

pub fn rules(text: &str) -> Result<Rules> {
    let table: toml::Table = text.parse().or_else(|error: toml::de::Error| {
        as_toml(text).parse().map_err(|_| {
            let at = error.span().map_or(0, |span| span.start);
            let line = text
                .as_bytes()
                .iter()
                .take(at)
                .filter(|byte| **byte == b'\n')
                .count();
            Code::BadRules.refuse(
                format!(
                    "line {} cannot be read ({}): `{}`",
                    line + 1,
                    error.message().trim(),
                    excerpt(text.lines().nth(line).unwrap_or_default())
                ),
                "Give each setting once, on a line of its own, \
                 as in `base = \"short\"` or `game = 7`.",
            )
        })
    })?;
    let (bases, settings): (Vec<_>, Vec<_>) = table
        .iter()
        .partition(|(key, _)| key.trim().eq_ignore_ascii_case("base"));
    let base = match bases[..] {
        [] if settings.is_empty() => {
            return Err(Code::BadRules.refuse(
                "It has no settings.",
                "Start it with `base = \"short\"`, and then give any that differ.",
            ));
        }
        [] => Rules::default(),
        [(_, name)] => Rules::preset(&plain(name))?,
        _ => return Err(Code::BadRules.refuse("`base` is given twice.", "Keep one.")),
    };
    settings.into_iter().try_fold(base, |rules, (key, value)| {
        rules
            .with(key, &plain(value))
            .map_err(|refusal| match nearest(key, ["base"]) {
                Some(_) => {
                    refusal.remedied("Did you mean `base`, which names the preset to start from?")
                }
                None => refusal,
            })
    })
}

/// A TOML value as it would be given to `--set`.
fn plain(value: &toml::Value) -> String {
    match value {
        toml::Value::String(text) => text.clone(),
        toml::Value::Array(items) => joined(items.iter().map(plain), ","),
        other => other.to_string(),
    }
}

/// Mends what people type for TOML: bare words, a word processor's quotes, a colon for `=`.
fn as_toml(text: &str) -> String {
    let lines = text
        .lines()
        .map(|line| line.split('#').next().unwrap_or_default().trim())
        .map(|line| match line.split_once(['=', ':']) {
            Some((key, value)) => {
                let bare = |part: &str| {
                    toml::Value::from(
                        part.replace(['"', '\'', '“', '”', '‘', '’', '[', ']'], "")
                            .trim(),
                    )
                };
                format!("{} = {}", bare(key), bare(value))
            }
            None => line.into(),
        });
    joined(lines, "\n")
}

/// One name or couple on each line, or several with commas between.
fn players(text: &str) -> Result<Lineup> {
    const HEADINGS: [&str; 4] = ["name", "names", "player", "players"];
    let mut faults = Faults::new(text);
    let mut lines = Vec::new();
    let mut at = 0;
    for line in text.split_inclusive('\n') {
        let cells = line
            .split([',', ';', '\t'])
            .map(|cell| unquoted(cell.trim()))
            .filter(|cell| !cell.is_empty());
        let cells: Vec<String> = cells
            .map(|cell| super::csv::unguarded(&cell).into())
            .collect();
        let is_heading = lines.is_empty()
            && cells
                .iter()
                .any(|cell| HEADINGS.contains(&fold(cell).trim_end_matches(':')));
        let listed = cells.join("\n");
        match Lineup::with_commas(&listed, &[]) {
            _ if is_heading || cells.is_empty() || line.trim_start().starts_with('#') => {}
            Ok(_) => lines.push(listed),
            Err(refusal) => faults.add(at, &refusal),
        }
        at += line.len();
    }
    faults.finish("line")?;
    if lines.is_empty() {
        return Err(Code::BadFile.refuse("It names no players.", "Put one name on each line."));
    }
    Lineup::only(Lineup::readings(&lines.join("\n"), &[])?)
}

fn unquoted(cell: &str) -> String {
    cell.strip_prefix('"')
        .and_then(|cell| cell.strip_suffix('"'))
        .map_or_else(
            || cell.into(),
            |inner| inner.replace("\"\"", "\"").trim().into(),
        )
}
