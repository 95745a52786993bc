//! The paths that pages lead to. `routes.rs` has what each does.

use std::fmt::Display;

pub const START: &str = "/";
pub const TONIGHT: &str = "/tonight";
/// Tonight, with its note that the page which was asked for has gone.
pub const GONE: &str = "/tonight#gone";
pub const WATCH: &str = "/watch";
pub const NEW: &str = "/new";
pub const AGAIN: &str = "/again";
pub const WITHDRAW: &str = "/withdraw";
pub const EVENING: &str = "/evening";
pub const PRINT_EVENING: &str = "/evening/print";
pub const SETTLE_EVENING: &str = "/evening/settle";
pub const HISTORY: &str = "/history";
pub const LEAGUE: &str = "/stats";
pub const PLAYER: &str = "/stats/player";
pub const MONEY: &str = "/balances";
pub const STATEMENT: &str = "/balances/statement";
pub const PAY: &str = "/balances/pay";
pub const OWE: &str = "/balances/owe";
pub const PURSE: &str = "/balances/purse";
pub const SETTLE: &str = "/balances/settle";
pub const STRIKE_OUT: &str = "/balances/strike-out";
pub const MORE: &str = "/more";
pub const UNDO: &str = "/undo";
pub const PLAYERS: &str = "/players";
pub const SEASONS: &str = "/seasons";
pub const GROUPS: &str = "/groups";
pub const RULES: &str = "/rules";
pub const PRINT_RULES: &str = "/rules/print";
pub const PRINT: &str = "/print";
pub const FILES: &str = "/files";
pub const EXPORT: &str = "/files/export";
pub const SENT: &str = "/files/sent";
pub const UPLOAD: &str = "/files/upload";
pub const BACKUP: &str = "/files/backup";
pub const IMPORT: &str = "/files/import";
pub const CODES: &str = "/codes";

pub fn sheet(number: impl Display) -> String {
    format!("/sheet/{number}")
}

/// The path of one of a sheet's screens or changes.
pub fn within(number: impl Display, part: impl Display) -> String {
    format!("/sheet/{number}/{part}")
}

pub fn evening(date: impl Display) -> String {
    format!("{EVENING}/{date}")
}

/// A path with a query of the fields that are not blank.
pub fn with<'a>(path: &str, fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    match encoded(fields.into_iter().filter(|(_, value)| !value.is_empty())) {
        query if query.is_empty() => path.into(),
        query => format!("{path}?{query}"),
    }
}

/// Fields as they stand after the `?` of a path, or in the body of a change.
pub fn encoded<'a>(fields: impl IntoIterator<Item = (&'a str, &'a str)>) -> String {
    form_urlencoded::Serializer::new(String::new())
        .extend_pairs(fields)
        .finish()
}
