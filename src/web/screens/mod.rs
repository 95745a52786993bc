//! The screens. Each is a function from the scorebook, as the request's role may see it, to a
//! `Screen`.

mod arranging;
pub mod deals;
pub mod fields;
pub mod money;
pub mod more;
pub mod past;
pub mod setup;
pub mod table;
pub mod tonight;
pub mod watch;
