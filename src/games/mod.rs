//! The games, and the sheets that are kept of them. Nothing here reads a file or the clock.
//!
//! All that is particular to a game is in its own folder, behind [`Scoring`].

pub mod contract;
pub mod drive;
pub mod knockout;
pub mod rubber;
pub mod solo;
pub mod tally;

/// The one list of the games, in the order in which they are offered. It hands them to one of the
/// macros in `list.rs`, which make every enum and every `match` on them.
macro_rules! every_game {
    ($macro_in_list:ident $($rest:tt)*) => {
        $crate::games::list::$macro_in_list! {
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

mod amendment;
mod annotating;
mod arrangement;
mod arranging;
mod change;
mod choice;
mod continuing;
mod description;
mod doubt;
mod game;
mod incident;
mod kind;
pub(crate) mod list;
mod margin;
mod mark;
mod naming;
mod outcome;
pub mod pays;
mod reading;
mod revision;
mod revoker;
mod rules;
mod scoring;
pub mod season;
mod seating;
pub mod settings;
mod share;
mod sheet;
mod slot;
mod status;
mod swaps;
pub mod trumps;

pub use amendment::Amendment;
pub use arrangement::{Arrangement, Arranging};
pub use change::Change;
pub use choice::{RulesChoice, StakeChoice};
pub use description::{Description, Partners};
pub use doubt::Doubt;
pub use incident::Incident;
pub use list::{Game, Kind, Listed, ParsedEntries, Rules, SeasonTables};
pub(crate) use list::{with_game, with_kind, with_rules};
pub use margin::{Margin, Note};
pub use mark::Mark;
pub use naming::with_names;
pub use outcome::{Outcome, Scores, Winnings};
pub use reading::Typed;
pub use revision::Revision;
pub use revoker::Revoker;
pub use rules::Likeness;
pub use scoring::Scoring;
pub use seating::{AfterSwap, Comings, Seating};
pub use share::Share;
pub use sheet::Sheet;
pub use slot::Slot;
pub use status::Status;
pub use swaps::{Swap, Swaps};

#[cfg(test)]
mod tests;
