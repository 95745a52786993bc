//! A drive on phones: each player has their own table or card, and the organiser a grid of all.

mod card;
mod disagreement;
mod grid;
pub mod handing_in;
mod keys;
mod place;
pub mod player;

use super::Keys;
use crate::app::Role;
use crate::games::drive::Drive;
use crate::games::{EntryPosition, Sheet};
use crate::web::frame::Screen;
use crate::web::pad::Pad;
use crate::web::request::Request;

impl Keys for Drive {
    fn pad(&self, _: &Sheet, _: EntryPosition) -> Option<Pad> {
        None
    }

    fn own_screen(&self, sheet: &Sheet, request: &Request) -> Option<Screen> {
        match request.role {
            Role::Watch => None,
            Role::Score => Some(player::names(sheet, true)),
            Role::Organise => Some(grid::screen(self, sheet, request)),
        }
    }
}
