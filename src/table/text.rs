//! Free text, such as a note or a title.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::refusal::{Code, Refusal, Result};
use crate::words::{excerpt, is_control, joined};

/// One line of a user's text: not empty, and at most `LONGEST` characters.
#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct Text(String);

impl Text {
    const LONGEST: usize = 500;

    pub fn new(text: &str) -> Result<Self> {
        let text = joined(text.split_whitespace(), " ");
        let fault = if text.is_empty() {
            "There are no words to write.".into()
        } else if text.chars().count() > Self::LONGEST {
            format!(
                "`{}` is longer than {} characters.",
                excerpt(&text),
                Self::LONGEST
            )
        } else if text.chars().any(is_control) {
            format!("`{}` holds a control character.", excerpt(&text))
        } else {
            return Ok(Self(text));
        };
        Err(Code::BadEntry.refuse(fault, "A note or a title is one line of plain words."))
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// `None` for text that is blank.
    pub fn unless_blank(text: &str) -> Result<Option<Self>> {
        (!text.trim().is_empty())
            .then(|| Self::new(text))
            .transpose()
    }
}

impl TryFrom<String> for Text {
    type Error = Refusal;

    fn try_from(text: String) -> Result<Self> {
        Self::new(&text)
    }
}

impl fmt::Display for Text {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}
