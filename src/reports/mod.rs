//! Statistics and balances, each folded over a stream of sheets.

mod balances;
mod filter;
mod history;
mod review;
mod running;
mod seasons;

pub use balances::{Account, Balances, Gain};
pub use filter::Filter;
pub use history::Summary;
pub use review::Review;
pub use running::Running;
pub use seasons::Seasons;

#[cfg(test)]
mod tests;
