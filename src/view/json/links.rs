//! The phones' links.

use serde::Serialize;

#[derive(Serialize)]
pub struct Links {
    pub watch: String,
    pub score: String,
    pub organise: String,
}
