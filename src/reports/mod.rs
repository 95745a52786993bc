//! Statistics and balances, each folded over a stream of sheets.

mod accounts;
mod balances;
mod circles;
mod clearing;
mod filter;
mod named_season;
mod review;
mod running;
mod seasons;
mod statement;

pub use accounts::{Account, Accounts};
pub use balances::{Balances, Gain};
pub use circles::Circles;
pub use clearing::{Clearing, Whose};
pub use filter::Filter;
pub use named_season::NamedSeason;
pub use review::Review;
pub use running::Running;
pub use seasons::Seasons;
pub use statement::{Item, Source, Statement};

#[cfg(test)]
mod tests;
