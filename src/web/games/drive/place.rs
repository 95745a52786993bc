//! The paths of one player's screens and changes.

use std::fmt::Display;

use crate::app::{App, Error, Result, Seat};
use crate::web::paths;
use crate::web::request::Request;

/// The field, and the query, by which the organiser comes back to the grid.
pub const FROM_GRID: &str = "grid";

pub fn home(seat: Seat) -> String {
    paths::within(seat.sheet.number, format!("player/{}", seat.holder))
}

pub fn within(seat: Seat, part: impl Display) -> String {
    format!("{}/{part}", home(seat))
}

/// The label and the path of the screen that this one was reached from.
pub fn back(seat: Seat, request: &Request) -> (&'static str, String) {
    match request.field(FROM_GRID) {
        Some(_) => ("Drive", paths::sheet(seat.sheet.number)),
        None => ("Back", home(seat)),
    }
}

/// Does `work` for the player in the path.
pub fn at_seat<T, E: From<Error>>(
    app: &mut App,
    request: &Request,
    work: impl FnOnce(&mut App, Seat) -> Result<T, E>,
) -> Result<T, E> {
    let sheet = request.sheet(app)?;
    let seat = Seat::of(&sheet, request.parsed("player")?).map_err(Error::from)?;
    work(app, seat)
}
