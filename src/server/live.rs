//! The screens that phones are showing, each drawn once however many show it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use crate::app::{App, Role};
use crate::web::{self, Changed, DependsOn, Rendered, Reply, Request};

/// More screens than this are kept only while somebody is showing them.
const MOST_KEPT: usize = 400;

/// A request for a screen that is kept up to date.
#[derive(Clone)]
pub struct LiveRequest {
    pub request: Request,
    depends_on: DependsOn,
    /// The number of the sheet that the request's path names.
    sheet: Option<u32>,
}

impl LiveRequest {
    /// `None` unless `request` is for a screen that can go out of date.
    pub fn of(request: &Request) -> Option<Self> {
        let (depends_on, sheet) = web::depends_on(request)?;
        web::can_go_out_of_date(request).then(|| Self {
            request: request.clone(),
            depends_on,
            sheet,
        })
    }

    fn key(&self) -> Key {
        (
            self.request.scorebook.clone(),
            self.request.role,
            self.request.path.clone(),
        )
    }

    fn is_of_sheet(&self, number: u32) -> bool {
        self.depends_on == DependsOn::Sheet && self.sheet == Some(number)
    }
}

type Key = (String, Role, String);

struct Shown {
    request: LiveRequest,
    drawn: watch::Sender<Arc<Rendered>>,
    is_due: bool,
}

/// The drawn screens. Only the worker draws them, but a request can wait for a change without it.
#[derive(Default)]
pub struct Live(Mutex<HashMap<Key, Shown>>);

impl Live {
    fn shown(&self) -> MutexGuard<'_, HashMap<Key, Shown>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_empty(&self) -> bool {
        self.shown().is_empty()
    }

    /// `None` if the screen has yet to be drawn.
    pub fn subscribe(&self, request: &LiveRequest) -> Option<watch::Receiver<Arc<Rendered>>> {
        Some(self.shown().get(&request.key())?.drawn.subscribe())
    }

    /// Draws a screen from the scorebook as it is now, and sends it to its subscribers too, so that
    /// none is ever given something older than it has.
    pub fn draw(
        &self,
        app: &mut App,
        request: &LiveRequest,
    ) -> Option<watch::Receiver<Arc<Rendered>>> {
        let Reply::Screen(drawn) = web::respond(app, &request.request) else {
            return None;
        };
        let mut shown = self.shown();
        if shown.len() > MOST_KEPT {
            shown.retain(|_, screen| screen.drawn.receiver_count() > 0);
        }
        let screen = shown.entry(request.key()).or_insert_with(|| Shown {
            request: request.clone(),
            drawn: watch::Sender::new(drawn.clone()),
            is_due: false,
        });
        // A screen that could not be drawn for the moment is tried again.
        screen.is_due = drawn.is_passing_fault;
        if screen.drawn.borrow().tag != drawn.tag {
            screen.drawn.send_replace(drawn);
        }
        Some(screen.drawn.subscribe())
    }

    /// Marks the screens that a change affects. The changed sheet's own are redrawn at once, and
    /// the rest at the next `catch_up`.
    pub fn note(&self, app: &mut App, changed: Changed) {
        self.shown().retain(|_, screen| {
            screen.is_due |= match (changed, screen.request.depends_on) {
                // The pages of the old group must ask again, and be let in or not.
                (Changed::Group, _) => return false,
                (Changed::Play(number), DependsOn::Sheet) => screen.request.is_of_sheet(number),
                (Changed::Play(_), DependsOn::Results | DependsOn::Nothing) => false,
                (Changed::Play(_), DependsOn::AnySheet) | (Changed::More(_), _) => true,
            };
            !screen.is_due || screen.drawn.receiver_count() > 0
        });
        if let Changed::Play(number) | Changed::More(Some(number)) = changed {
            self.draw_due(app, |request| request.is_of_sheet(number));
        }
    }

    pub fn catch_up(&self, app: &mut App) {
        self.shown()
            .retain(|_, screen| !screen.is_due || screen.drawn.receiver_count() > 0);
        self.draw_due(app, |_| true);
    }

    fn draw_due(&self, app: &mut App, is_chosen: impl Fn(&LiveRequest) -> bool) {
        let mut due = Vec::new();
        for screen in self.shown().values() {
            if screen.is_due && is_chosen(&screen.request) {
                due.push(screen.request.clone());
            }
        }
        due.sort_by_key(|request| request.depends_on == DependsOn::Results);
        app.with_sheets_cached(|app| {
            for request in due {
                self.draw(app, &request);
            }
        });
    }
}
