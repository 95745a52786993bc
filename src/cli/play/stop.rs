use crate::app::Error;

/// Why a step of the conversation did not come to its end.
#[derive(Debug)]
pub enum Stop {
    /// Esc.
    Back,
    /// `quit`, Ctrl-D, or the end of the input.
    Quit,
    /// Ctrl-C, or a terminal that has gone.
    Interrupted,
    Failed(Error),
}

impl<E: Into<Error>> From<E> for Stop {
    fn from(error: E) -> Self {
        Self::Failed(error.into())
    }
}

pub type Result<T, E = Stop> = std::result::Result<T, E>;
