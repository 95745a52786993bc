//! The paths that pages lead to. `routes.rs` has what each does.

use std::fmt::Display;

pub const START: &str = "/";
pub const TONIGHT: &str = "/tonight";
pub const WATCH: &str = "/watch";
pub const NEW: &str = "/new";
pub const EVENING: &str = "/evening";
pub const SETTLE: &str = "/evening/settle";
pub const HISTORY: &str = "/history";
pub const STATS: &str = "/stats";
pub const BALANCES: &str = "/balances";
pub const PAY: &str = "/balances/pay";
pub const SETTLE_LEAVER: &str = "/balances/settle";
pub const STRIKE_OUT: &str = "/balances/strike-out";
pub const CODES: &str = "/codes";

pub fn sheet(number: impl Display) -> String {
    format!("/sheet/{number}")
}

/// The path of one of a sheet's screens or changes.
pub fn within(number: impl Display, part: impl Display) -> String {
    format!("/sheet/{number}/{part}")
}

/// Fields as they stand after the `?` of a path, or in the body of a change.
pub fn encoded<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(fields)
        .finish()
}
