//! Asking questions, and reading lines and keys.

pub mod answers;
pub mod dialogue;
pub mod line_editor;
pub mod lines;
pub mod list;
