//! What the finder cannot tell by itself.

use crate::files::spreadsheet::directions::LayoutOption;

pub struct OpenQuestion {
    /// Why the question arises, as a sentence.
    pub cause: String,
    /// The options that each answer would set. The layout returned with the question has none of
    /// them applied.
    pub answers: Vec<Vec<LayoutOption>>,
    /// Whether somebody must answer, even if only one answer fits.
    pub must_ask: bool,
}

impl OpenQuestion {
    /// A question that need not be asked if only one answer fits.
    pub fn between(cause: String, answers: impl IntoIterator<Item = Vec<LayoutOption>>) -> Self {
        Self {
            cause,
            answers: answers.into_iter().collect(),
            must_ask: false,
        }
    }

    pub fn to_ask(cause: String, answers: impl IntoIterator<Item = Vec<LayoutOption>>) -> Self {
        Self {
            must_ask: true,
            ..Self::between(cause, answers)
        }
    }
}
