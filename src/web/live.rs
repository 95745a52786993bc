//! The screens that phones are showing, each drawn once however many show it.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use tokio::sync::watch;

use super::frame::{Drawn, Screen};
use super::visit::Visit;
use crate::app::{App, Result, Role};

/// More are kept only while somebody is showing them.
const MOST_KEPT: usize = 400;

pub type Draw = fn(&mut App, &Visit) -> Result<Screen>;

/// What makes a screen out of date.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Follows {
    /// Its own sheet, and the opening of the next.
    Sheet,
    AnySheet,
    /// Sheets that close or are closed, and payments. These replay the whole scorebook.
    Results,
    /// A form, or a look back, which stays as it was drawn.
    Nothing,
}

/// What has just been changed.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Moved {
    /// An open sheet, which is still open.
    Play(u32),
    /// Anything else, of one sheet if that is known.
    More(Option<u32>),
}

/// A screen, and whom it is for.
#[derive(Clone)]
pub struct Wanted {
    pub visit: Visit,
    pub draw: Draw,
    pub follows: Follows,
}

impl Wanted {
    fn key(&self) -> Key {
        (self.visit.role, self.visit.path.clone())
    }

    fn is_of_sheet(&self, number: u32) -> bool {
        self.follows == Follows::Sheet
            && self
                .visit
                .parsed("sheet")
                .is_ok_and(|own: u32| own == number)
    }
}

type Key = (Role, String);

struct Shown {
    wanted: Wanted,
    drawn: watch::Sender<Arc<Drawn>>,
    is_due: bool,
}

/// Only the clerk draws. Requests that are waiting for a change need not trouble it.
#[derive(Default)]
pub struct Live(Mutex<HashMap<Key, Shown>>);

impl Live {
    fn shown(&self) -> MutexGuard<'_, HashMap<Key, Shown>> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn is_empty(&self) -> bool {
        self.shown().is_empty()
    }

    /// `None` if it has yet to be drawn.
    pub fn follow(&self, wanted: &Wanted) -> Option<watch::Receiver<Arc<Drawn>>> {
        Some(self.shown().get(&wanted.key())?.drawn.subscribe())
    }

    /// Draws a screen as the scorebook now stands, for all who follow it too. So none of them is
    /// ever handed something older than it has.
    pub fn draw(&self, app: &mut App, wanted: &Wanted) -> watch::Receiver<Arc<Drawn>> {
        let screen = (wanted.draw)(app, &wanted.visit);
        let screen = screen.map(|screen| {
            let loss = (wanted.visit.role == Role::Organise).then(|| app.loss().ok()?);
            screen.with_loss(loss.flatten()).of_group(app.group_name())
        });
        let drawn = Arc::new(Drawn::of(screen));
        if wanted.follows == Follows::Nothing {
            return watch::channel(drawn).1;
        }
        let mut shown = self.shown();
        if shown.len() > MOST_KEPT {
            shown.retain(|_, screen| screen.drawn.receiver_count() > 0);
        }
        let screen = shown.entry(wanted.key()).or_insert_with(|| Shown {
            wanted: wanted.clone(),
            drawn: watch::Sender::new(drawn.clone()),
            is_due: false,
        });
        // One that could not be drawn for the moment is tried again.
        screen.is_due = drawn.is_passing_fault;
        if screen.drawn.borrow().tag != drawn.tag {
            screen.drawn.send_replace(drawn);
        }
        screen.drawn.subscribe()
    }

    /// The changed sheet's own screens are drawn at once. The rest can wait for a lull.
    pub fn note(&self, app: &mut App, moved: Moved) {
        self.shown().retain(|_, screen| {
            screen.is_due |= match (moved, screen.wanted.follows) {
                (Moved::Play(number), Follows::Sheet) => screen.wanted.is_of_sheet(number),
                (Moved::Play(_), Follows::Results | Follows::Nothing) => false,
                (Moved::Play(_), Follows::AnySheet) | (Moved::More(_), _) => true,
            };
            !screen.is_due || screen.drawn.receiver_count() > 0
        });
        if let Moved::Play(number) | Moved::More(Some(number)) = moved {
            self.draw_due(app, |wanted| wanted.is_of_sheet(number));
        }
    }

    pub fn catch_up(&self, app: &mut App) {
        self.shown()
            .retain(|_, screen| !screen.is_due || screen.drawn.receiver_count() > 0);
        self.draw_due(app, |_| true);
    }

    fn draw_due(&self, app: &mut App, is_chosen: impl Fn(&Wanted) -> bool) {
        let mut due = Vec::new();
        for screen in self.shown().values() {
            if screen.is_due && is_chosen(&screen.wanted) {
                due.push(screen.wanted.clone());
            }
        }
        due.sort_by_key(|wanted| wanted.follows == Follows::Results);
        app.at_one_look(|app| {
            for wanted in due {
                self.draw(app, &wanted);
            }
        });
    }
}
