//! The ways in which a step of the conversation is interrupted.

use crate::app::{Error, SheetRequest};

/// Why a step of the conversation did not come to its end.
#[derive(Debug)]
pub enum Interruption {
    /// Esc, or a question that was declined: go back a step.
    Back,
    /// `quit`, Ctrl-D, or the end of the input.
    Quit,
    /// Ctrl-C, or a terminal that has gone.
    Interrupted,
    /// The conversation is to go on in another group.
    ToGroup(Box<Regrouping>),
    Failed(Error),
}

#[derive(Debug)]
pub struct Regrouping {
    pub group: u32,
    /// Who is to play there, as far as that has been said.
    pub table: SheetRequest,
    /// Whether the set-up was under way, so that its summary is to be shown in the new group.
    pub is_setting_up: bool,
}

impl<E: Into<Error>> From<E> for Interruption {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub type Result<T, E = Interruption> = std::result::Result<T, E>;
