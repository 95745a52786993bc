//! Statistics and balances, each folded over a stream of sheets.

mod balances;
mod filter;
mod review;
mod running;
mod seasons;
mod statement;

pub use balances::{Account, Balances, Gain, ranked};
pub use filter::Filter;
pub use review::Review;
pub use running::Running;
pub use seasons::Seasons;
pub use statement::{Item, Source, Statement};

#[cfg(test)]
mod tests;
