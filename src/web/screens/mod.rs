//! The screens. Each is a function from the scorebook, as the request's role may see it, to a
//! `Screen`.

mod arranging;
pub mod club;
pub mod codes;
pub mod correcting;
pub mod deals;
pub mod evening;
pub mod files;
pub mod heading;
pub mod history;
pub mod importing;
pub mod league;
pub mod money;
mod only_copy;
pub mod paper;
pub mod people;
pub mod play;
pub mod rules;
pub mod setup;
pub mod statement;
pub mod table;
pub mod watch;
