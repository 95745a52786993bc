//! The games, and the sheets that are kept of them. Nothing here reads a file or the clock.
//!
//! All that is particular to a game is in its own folder, behind [`Scoring`].

pub mod contract;
pub mod drive;
pub mod knockout;
pub mod rubber;
pub mod solo;
pub mod tally;

/// The one list of the games, in the order in which they are offered. Passes the list to one of the
/// macros in `any_game/dispatch.rs`, which make every enum and every `match` on them.
macro_rules! every_game {
    ($macro_in_list:ident $($rest:tt)*) => {
        $crate::games::any_game::dispatch::$macro_in_list! {
            [
                rubber::Rubber,
                drive::Drive,
                solo::Solo,
                knockout::Knockout,
                contract::Contract,
                tally::Tally,
            ]
            $($rest)*
        }
    };
}
pub(crate) use every_game;

pub(crate) mod any_game;
mod changes;
pub mod common;
mod reading;
pub mod rules;
mod sheet;

pub use any_game::description::{Description, Partners};
pub use any_game::dispatch::{Game, Kind, ListedGame, ParsedEntries, Rules, SeasonTables};
pub(crate) use any_game::dispatch::{with_game, with_kind, with_rules};
pub use any_game::scoring::Scoring;
pub use changes::amendment::Amendment;
pub use changes::arrangement::{Arrangement, Arranging};
pub use changes::change::Change;
pub use changes::doubt::Doubt;
pub use changes::entry_position::EntryPosition;
pub use changes::revision::{NextRound, Revision};
pub use changes::revoker::Revoker;
pub use common::outcome::{Outcome, Scores, Winnings, Wins};
pub use common::seating::{AfterSwap, SeatChanges, Seating};
pub use common::swaps::{Swap, Swaps};
pub use common::win_rate::WinRate;
pub use reading::Typed;
pub use rules::Likeness;
pub use rules::choice::{RulesChoice, StakeChoice};
pub use sheet::Sheet;
pub use sheet::annotations::{Annotations, Note};
pub use sheet::fingerprint::Fingerprint;
pub use sheet::incident::Incident;
pub use sheet::naming::with_names;
pub use sheet::status::Status;

#[cfg(test)]
mod tests;
