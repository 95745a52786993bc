//! Every screen and every change, with the least role that may have it.

use std::sync::Arc;

use axum::{Router, middleware};

use super::desk::Desk;
use super::games::drive;
use super::gate::{self, Gate};
use super::handlers::{Shared, change, no_such_page, preview, screen, start};
use super::live::Follows::{AnySheet, Nothing, Results, Sheet};
use super::{changes, paths, screens};
use crate::app::Role::{Organise, Score, Watch};

/// One player at a drive, by their place in the sheet's list, counted from 0.
const PLAYER: &str = "/sheet/{sheet}/player/{player}";

fn of_player(part: &str) -> String {
    format!("{PLAYER}/{part}")
}

#[rustfmt::skip]
pub fn router(gate: Arc<Gate>, desk: Desk) -> Router {
    Router::new()
        .route(paths::START,                 start())
        .route(paths::WATCH,                 screen(Watch, AnySheet, screens::watch::big_screen))
        .route(paths::TONIGHT,               screen(Watch, AnySheet, screens::tonight::sheets))
        .route("/sheet/{sheet}",             screen(Watch, Sheet, screens::table::at_table))
        .route("/sheet/{sheet}/deals",       screen(Watch, Sheet, screens::deals::written))
        .route("/sheet/{sheet}/rules",       screen(Watch, Sheet, screens::deals::rules))
        .route("/sheet/{sheet}/standings",   screen(Watch, Sheet, screens::table::standings))

        .route(paths::NEW,                   screen(Score, Nothing, screens::setup::set_up))
        .route(paths::NEW,                   change(Score, changes::opening::new))
        .route("/sheet/{sheet}/next",        change(Score, changes::opening::next))
        .route("/sheet/{sheet}/would",       preview(Score, changes::entries::would))
        .route("/sheet/{sheet}/entry",       change(Score, changes::entries::write))
        .route("/sheet/{sheet}/undo",        change(Score, changes::entries::undo))
        .route("/sheet/{sheet}/deal/{deal}", screen(Score, Nothing, screens::deals::correcting))
        .route("/sheet/{sheet}/remove",      change(Score, changes::entries::remove))
        .route("/sheet/{sheet}/more",        screen(Score, Nothing, screens::more::more))
        .route("/sheet/{sheet}/amend",       change(Score, changes::heading::amend))
        .route("/sheet/{sheet}/note",        change(Score, changes::heading::note))
        .route("/sheet/{sheet}/status",      change(Score, changes::heading::close_or_resume))
        .route(paths::EVENING,               screen(Score, Results, screens::money::evening))

        .route(paths::SETTLE,                change(Organise, changes::payments::settle))
        .route(paths::BALANCES,              screen(Organise, Nothing, screens::money::balances))
        .route(paths::PAY,                   change(Organise, changes::payments::pay))
        .route(paths::SEE_OFF,               change(Organise, changes::payments::settle_leaver))
        .route(paths::STRIKE_OUT,            change(Organise, changes::payments::strike_out))
        .route(paths::HISTORY,               screen(Organise, Nothing, screens::past::history))
        .route(paths::STATS,                 screen(Organise, Nothing, screens::past::stats))
        .route(paths::CODES,                 screen(Organise, Nothing, screens::tonight::codes))

        .route("/sheet/{sheet}/players",     screen(Score, Sheet, drive::player::other_name))
        .route(PLAYER,                       screen(Score, Sheet, drive::player::home))
        .route(&of_player("card"),           screen(Score, Nothing, drive::player::own_card))
        .route(&of_player("round/{round}"),  screen(Score, Nothing, drive::player::round))
        .route(&of_player("would"),          preview(Score, drive::handing_in::would))
        .route(&of_player("result"),         change(Score, drive::handing_in::report))
        .route(&of_player("correct"),        change(Score, drive::handing_in::correct))
        .route(&of_player("agree"),          change(Score, drive::handing_in::agree))
        .route(&of_player("remove"),         change(Organise, drive::handing_in::remove))

        .fallback(no_such_page)
        .with_state(Shared { site: gate.site.clone(), desk })
        .layer(middleware::from_fn_with_state(gate, gate::guard))
}
