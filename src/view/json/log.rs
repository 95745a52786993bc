//! What was done, undone and redone.

use serde::Serialize;

use crate::app;
use crate::scorebook::{self, Direction};

#[derive(Serialize)]
pub struct Log<'a> {
    /// Newest first.
    log: Vec<Event<'a>>,
}

#[derive(Serialize)]
struct Event<'a> {
    /// Local time, as `2026-03-07 20:15:00`.
    at: &'a str,
    /// `did`, `undid` or `redid`.
    verb: &'static str,
    summary: &'a str,
    /// Whether the action was done on a phone.
    phone: bool,
}

#[derive(Serialize)]
pub struct Undone<'a> {
    #[serde(flatten)]
    summary: Summary<'a>,
    sheet: Option<u32>,
}

/// Flattens to a single field, `undid` or `redid`.
#[derive(Serialize)]
#[serde(rename_all = "lowercase")]
enum Summary<'a> {
    Undid(&'a str),
    Redid(&'a str),
}

impl<'a> Log<'a> {
    pub fn of(events: &'a [scorebook::Event]) -> Self {
        let log = events.iter().map(|event| Event {
            at: &event.at,
            verb: event.verb.key(),
            summary: &event.summary,
            phone: event.from_phone,
        });
        Self { log: log.collect() }
    }
}

impl<'a> Undone<'a> {
    pub fn of(undone: &'a app::Undone) -> Self {
        let summary = match undone.direction {
            Direction::Undo => Summary::Undid(&undone.summary),
            Direction::Redo => Summary::Redid(&undone.summary),
        };
        Self {
            summary,
            sheet: undone.sheet.as_ref().map(|sheet| sheet.number),
        }
    }
}
