//! What the finder cannot tell by itself.

use crate::files::spreadsheet::directions::LayoutOption;

pub struct OpenQuestion {
    /// Why it arises, as a sentence.
    pub cause: String,
    /// What each would have to say. The layout that comes with a choice has none of them yet.
    pub answers: Vec<Vec<LayoutOption>>,
    /// Whether somebody must answer, even if only one answer fits.
    pub must_ask: bool,
}

impl OpenQuestion {
    /// One that is settled if only one answer fits.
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
