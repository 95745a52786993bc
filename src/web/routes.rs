//! Every screen and every change, with the least role that may have it.

use maud::Markup;

use self::DependsOn::{AnySheet, Nothing, Results, Sheet};
use self::Handler::{Change, Preview, Screen, Start};
use super::games::drive;
use super::request::Request;
use super::saving::ChangeResult;
use super::{changes, frame, paths, screens};
use crate::app::Role::{self, Organise, Score, Watch};
use crate::app::{App, Result};

#[derive(Clone, Copy)]
pub enum Handler {
    /// Leads to the screen that is most likely wanted.
    Start,
    Screen(DependsOn, fn(&mut App, &Request) -> Result<frame::Screen>),
    /// A change to the scorebook. This is the only kind of handler that takes a POST.
    Change(fn(&mut App, &Request) -> ChangeResult),
    /// What a change would do, as a piece of a page.
    Preview(fn(&mut App, &Request) -> Result<Markup>),
}

/// What makes a screen out of date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum DependsOn {
    /// Changes to the screen's own sheet, and the opening of the next sheet.
    Sheet,
    AnySheet,
    /// Sheets that close or are closed, and payments. These screens replay the whole scorebook.
    Results,
    /// Nothing: a form or a view of the past stays as it was drawn.
    Nothing,
}

/// A part of a path in braces becomes a field of the request. `{player}` is a place in a drive's
/// list, counted from 0.
#[rustfmt::skip]
pub const ROUTES: &[(&str, Role, Handler)] = &[
    (paths::START,                                    Watch,    Start),
    (paths::WATCH,                                    Watch,    Screen(AnySheet, screens::watch::big_screen)),
    (paths::TONIGHT,                                  Watch,    Screen(AnySheet, screens::tonight::sheets)),
    ("/sheet/{sheet}",                                Watch,    Screen(Sheet, screens::table::at_table)),
    ("/sheet/{sheet}/deals",                          Watch,    Screen(Sheet, screens::deals::written)),
    ("/sheet/{sheet}/rules",                          Watch,    Screen(Sheet, screens::deals::rules)),
    ("/sheet/{sheet}/standings",                      Watch,    Screen(Sheet, screens::table::standings)),

    (paths::NEW,                                      Score,    Screen(Nothing, screens::setup::set_up)),
    (paths::NEW,                                      Score,    Change(changes::opening::new)),
    ("/sheet/{sheet}/next",                           Score,    Change(changes::opening::next)),
    ("/sheet/{sheet}/would",                          Score,    Preview(changes::entries::would)),
    ("/sheet/{sheet}/entry",                          Score,    Change(changes::entries::write)),
    ("/sheet/{sheet}/undo",                           Score,    Change(changes::entries::undo)),
    ("/sheet/{sheet}/deal/{deal}",                    Score,    Screen(Nothing, screens::deals::correcting)),
    ("/sheet/{sheet}/remove",                         Score,    Change(changes::entries::remove)),
    ("/sheet/{sheet}/more",                           Score,    Screen(Nothing, screens::more::more)),
    ("/sheet/{sheet}/amend",                          Score,    Change(changes::heading::amend)),
    ("/sheet/{sheet}/note",                           Score,    Change(changes::heading::note)),
    ("/sheet/{sheet}/status",                         Score,    Change(changes::heading::close_or_resume)),
    (paths::EVENING,                                  Score,    Screen(Results, screens::money::evening)),

    (paths::SETTLE,                                   Organise, Change(changes::payments::settle)),
    (paths::BALANCES,                                 Organise, Screen(Nothing, screens::money::balances)),
    (paths::PAY,                                      Organise, Change(changes::payments::pay)),
    (paths::SETTLE_LEAVER,                                  Organise, Change(changes::payments::settle_leaver)),
    (paths::STRIKE_OUT,                               Organise, Change(changes::payments::strike_out)),
    (paths::HISTORY,                                  Organise, Screen(Nothing, screens::past::history)),
    (paths::STATS,                                    Organise, Screen(Nothing, screens::past::stats)),
    (paths::CODES,                                    Organise, Screen(Nothing, screens::tonight::codes)),

    ("/sheet/{sheet}/players",                        Score,    Screen(Sheet, drive::player::other_name)),
    ("/sheet/{sheet}/player/{player}",                Score,    Screen(Sheet, drive::player::home)),
    ("/sheet/{sheet}/player/{player}/card",           Score,    Screen(Nothing, drive::player::own_card)),
    ("/sheet/{sheet}/player/{player}/round/{round}",  Score,    Screen(Nothing, drive::player::round)),
    ("/sheet/{sheet}/player/{player}/would",          Score,    Preview(drive::handing_in::would)),
    ("/sheet/{sheet}/player/{player}/result",         Score,    Change(drive::handing_in::report)),
    ("/sheet/{sheet}/player/{player}/correct",        Score,    Change(drive::handing_in::correct)),
    ("/sheet/{sheet}/player/{player}/agree",          Score,    Change(drive::handing_in::agree)),
    ("/sheet/{sheet}/player/{player}/remove",         Organise, Change(drive::handing_in::remove)),
];

/// The fields in a path, if it fits a route's pattern.
pub fn fields_in(pattern: &str, path: &str) -> Option<Vec<(String, String)>> {
    let (mut parts, mut fields) = (path.split('/'), Vec::new());
    for wanted in pattern.split('/') {
        match (wanted.strip_prefix('{'), parts.next()?) {
            (Some(name), part) if !part.is_empty() => {
                fields.push((name.trim_end_matches('}').into(), part.into()))
            }
            (None, part) if part == wanted => {}
            _ => return None,
        }
    }
    parts.next().is_none().then_some(fields)
}
