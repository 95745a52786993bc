//! The forms' controls, and reading the forms that both a screen and a change are sent.

pub mod classes;
pub mod fields;
pub mod hall;
pub mod layout;
pub mod period;
pub mod settings;
pub mod setup;
