//! Every screen and every change, with the least role that may have it.

use std::sync::Arc;

use axum::{Router, middleware};

use super::desk::Desk;
use super::gate::{self, Gate};
use super::handlers::{Shared, change, no_such_page, preview, screen, start};
use super::live::Follows::{AnySheet, Nothing, Results, Sheet};
use super::{paths, screens};
use crate::app::Role::{Organise, Score, Watch};

#[rustfmt::skip]
pub fn router(gate: Arc<Gate>, desk: Desk) -> Router {
    Router::new()
        .route(paths::START,                 start())
        .route(paths::WATCH,                 screen(Watch, AnySheet, screens::watch::big_screen))
        .route(paths::TONIGHT,               screen(Watch, AnySheet, screens::tonight::sheets))


        .route(paths::CODES,                 screen(Organise, Nothing, screens::tonight::codes))

        .fallback(no_such_page)
        .with_state(Shared { site: gate.site.clone(), desk })
        .layer(middleware::from_fn_with_state(gate, gate::guard))
}
