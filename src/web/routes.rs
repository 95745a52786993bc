//! Every screen and every change, with the least role that may have it.

use maud::Markup;

use self::DependsOn::{AnySheet, Nothing, Results, Sheet};
use self::Handler::{Change, Document, Preview, Screen, Start, Upload};
use super::games::drive;
use super::reply::Reply;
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
    /// A change to the scorebook. Only this and `Upload` take a POST.
    Change(fn(&mut App, &Request) -> ChangeResult),
    /// Takes a file, and changes nothing.
    Upload(fn(&mut App, &Request) -> ChangeResult),
    /// A page to print, or a file to save.
    Document(fn(&mut App, &Request) -> Result<Reply>),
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
    (paths::START,                                     Watch,    Start),
    (paths::WATCH,                                     Watch,    Screen(AnySheet, screens::watch::big_screen)),
    (paths::TONIGHT,                                   Watch,    Screen(AnySheet, screens::play::tonight)),
    ("/sheet/{sheet}",                                 Watch,    Screen(Sheet, screens::table::at_table)),
    ("/sheet/{sheet}/deals",                           Watch,    Screen(Sheet, screens::deals::written)),
    ("/sheet/{sheet}/rules",                           Watch,    Screen(Sheet, screens::rules::of_sheet)),
    ("/sheet/{sheet}/standings",                       Watch,    Screen(Sheet, screens::table::standings)),

    (paths::NEW,                                       Score,    Screen(Nothing, screens::setup::set_up)),
    (paths::NEW,                                       Score,    Change(changes::opening::new)),
    (paths::AGAIN,                                     Score,    Change(changes::opening::same_again)),
    ("/sheet/{sheet}/next",                            Score,    Change(changes::opening::next)),
    ("/sheet/{sheet}/would",                           Score,    Preview(changes::entries::would)),
    ("/sheet/{sheet}/entry",                           Score,    Change(changes::entries::write)),
    ("/sheet/{sheet}/deal/{deal}",                     Score,    Screen(Nothing, screens::correcting::deal)),
    ("/sheet/{sheet}/remove",                          Score,    Change(changes::entries::remove)),
    ("/sheet/{sheet}/undo",                            Score,    Change(changes::undoing::undo)),
    ("/sheet/{sheet}/redo",                            Score,    Change(changes::undoing::redo)),
    (paths::WITHDRAW,                                  Score,    Change(changes::undoing::withdraw)),
    ("/sheet/{sheet}/people",                          Score,    Screen(Nothing, screens::people::at_table)),
    ("/sheet/{sheet}/spelling",                        Score,    Change(changes::names::respell)),
    ("/sheet/{sheet}/more",                            Score,    Screen(Nothing, screens::heading::options)),
    ("/sheet/{sheet}/amend",                           Score,    Change(changes::heading::amend)),
    ("/sheet/{sheet}/note",                            Score,    Change(changes::heading::note)),
    ("/sheet/{sheet}/status",                          Score,    Change(changes::heading::close_or_resume)),
    ("/sheet/{sheet}/print",                           Score,    Document(screens::paper::sheet)),
    (paths::PRINT_RULES,                               Score,    Document(screens::paper::rules)),
    (paths::EVENING,                                   Score,    Screen(Results, screens::evening::result)),
    (paths::PRINT_EVENING,                             Score,    Document(screens::paper::latest_evening)),

    (paths::SETTLE_EVENING,                            Organise, Change(changes::payments::settle_evening)),
    ("/evening/{date}",                                Organise, Screen(Results, screens::evening::result)),
    (paths::HISTORY,                                   Organise, Screen(Nothing, screens::history::evenings)),
    (paths::LEAGUE,                                    Organise, Screen(Nothing, screens::league::table)),
    (paths::PLAYER,                                    Organise, Screen(Nothing, screens::league::player)),
    (paths::MONEY,                                     Organise, Screen(Nothing, screens::money::balances)),
    (paths::STATEMENT,                                 Organise, Screen(Nothing, screens::statement::of_player)),
    (paths::PAY,                                       Organise, Change(changes::payments::pay)),
    (paths::OWE,                                       Organise, Change(changes::payments::owe)),
    (paths::PURSE,                                     Organise, Change(changes::payments::share_purse)),
    (paths::SETTLE,                                    Organise, Change(changes::payments::settle)),
    (paths::STRIKE_OUT,                                Organise, Change(changes::payments::strike_out)),
    (paths::MORE,                                      Organise, Screen(Nothing, screens::club::more)),
    (paths::UNDO,                                      Organise, Change(changes::undoing::undo_anything)),
    (paths::PLAYERS,                                   Organise, Screen(Nothing, screens::club::players)),
    (paths::PLAYERS,                                   Organise, Change(changes::names::rename)),
    (paths::SEASONS,                                   Organise, Screen(Nothing, screens::club::seasons)),
    (paths::SEASONS,                                   Organise, Change(changes::club::season)),
    (paths::GROUPS,                                    Organise, Screen(Nothing, screens::club::groups)),
    (paths::GROUPS,                                    Organise, Change(changes::club::group)),
    (paths::CODES,                                     Organise, Screen(Nothing, screens::codes::to_scan)),
    (paths::CODES,                                     Organise, Change(changes::club::let_phones_in)),
    (paths::RULES,                                     Organise, Screen(Nothing, screens::rules::of_any_game)),
    (paths::PRINT,                                     Organise, Document(screens::paper::sheets)),
    (paths::FILES,                                     Organise, Screen(Nothing, screens::files::copies)),
    (paths::EXPORT,                                    Organise, Document(screens::files::export)),
    (paths::SENT,                                      Organise, Change(changes::club::note_copy_sent)),
    (paths::UPLOAD,                                    Organise, Upload(changes::importing::upload)),
    (paths::BACKUP,                                    Organise, Change(changes::importing::take_backup)),
    (paths::IMPORT,                                    Organise, Screen(Nothing, screens::importing::reading)),
    (paths::IMPORT,                                    Organise, Change(changes::importing::import)),

    ("/sheet/{sheet}/players",                        Score,    Screen(Sheet, drive::player::other_name)),
    ("/sheet/{sheet}/player/{player}",                Score,    Screen(Sheet, drive::player::home)),
    ("/sheet/{sheet}/player/{player}/card",           Score,    Screen(Nothing, drive::player::own_card)),
    ("/sheet/{sheet}/player/{player}/round/{round}",  Score,    Screen(Nothing, drive::player::round)),
    ("/sheet/{sheet}/player/{player}/would",          Score,    Preview(drive::handing_in::would)),
    ("/sheet/{sheet}/player/{player}/result",         Score,    Change(drive::handing_in::report)),
    ("/sheet/{sheet}/player/{player}/correct",        Score,    Change(drive::handing_in::correct)),
    ("/sheet/{sheet}/player/{player}/agree",          Score,    Change(drive::handing_in::agree)),
    ("/sheet/{sheet}/player/{player}/remove",         Score,    Change(drive::handing_in::remove)),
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
