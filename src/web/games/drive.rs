use super::Keys;
use crate::games::drive::Drive;
use crate::games::{Sheet, Slot};
use crate::web::pad::Pad;

impl Keys for Drive {
    fn pad(&self, _: &Sheet, _: Slot) -> Option<Pad> {
        None
    }
}
