//! The types that hold any one game, and the ways to reach the game inside.
//!
//! All are made from `every_game!`, so no game can be left out of one of them.

use foldhash::HashMap;
use serde::{Deserialize, Serialize};

use super::scoring::Scoring;

/// Entries that have been parsed, by their JSON.
pub type ByJson<G> = HashMap<Box<str>, <G as Scoring>::Entry>;

/// Finds a game's own part of what all the games share.
pub trait ListedGame: Scoring {
    fn as_any_rules(rules: Self::Rules) -> Rules;
    fn within(game: &Game) -> Option<&Self>;
    fn rules_within(rules: &Rules) -> Option<&Self::Rules>;
    fn parsed(all: &mut ParsedEntries) -> &mut ByJson<Self>;
    fn season(all: &SeasonTables) -> &Self::Season;
    fn season_mut(all: &mut SeasonTables) -> &mut Self::Season;
}

macro_rules! define_types {
    ([$($folder:ident::$Name:ident,)+]) => {
        /// Which game.
        #[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
        #[serde(rename_all = "lowercase")]
        pub enum Kind {
            $($Name,)+
        }

        /// Any one game, with its rules and entries.
        #[derive(Debug, Clone, PartialEq, Eq)]
        pub enum Game {
            $($Name(crate::games::$folder::$Name),)+
        }

        /// The rules of any one game.
        #[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize)]
        #[serde(untagged)]
        pub enum Rules {
            $($Name(<crate::games::$folder::$Name as Scoring>::Rules),)+
        }

        /// A cache of parsed entries. A million deals hold only a few hundred different entries, so
        /// each is parsed once.
        #[derive(Default)]
        pub struct ParsedEntries {
            $($folder: ByJson<crate::games::$folder::$Name>,)+
        }

        /// Each game's table of a season.
        #[derive(Default)]
        pub struct SeasonTables {
            $($folder: <crate::games::$folder::$Name as Scoring>::Season,)+
        }

        impl Kind {
            pub const ALL: [Self; [$(Self::$Name),+].len()] = [$(Self::$Name),+];
        }

        impl Game {
            /// A game in which nothing has been drawn or written.
            pub fn blank(rules: Rules) -> Self {
                match rules {
                    $(Rules::$Name(rules) => Self::$Name(Scoring::blank(rules)),)+
                }
            }

            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$Name(_) => Kind::$Name,)+
                }
            }
        }

        impl Rules {
            pub fn kind(&self) -> Kind {
                match self {
                    $(Self::$Name(_) => Kind::$Name,)+
                }
            }
        }

        $(
            impl ListedGame for crate::games::$folder::$Name {
                fn as_any_rules(rules: Self::Rules) -> Rules {
                    Rules::$Name(rules)
                }
                fn within(game: &Game) -> Option<&Self> {
                    if let Game::$Name(game) = game { Some(game) } else { None }
                }

                fn rules_within(rules: &Rules) -> Option<&Self::Rules> {
                    if let Rules::$Name(rules) = rules { Some(rules) } else { None }
                }

                fn parsed(all: &mut ParsedEntries) -> &mut ByJson<Self> {
                    &mut all.$folder
                }

                fn season(all: &SeasonTables) -> &Self::Season {
                    &all.$folder
                }

                fn season_mut(all: &mut SeasonTables) -> &mut Self::Season {
                    &mut all.$folder
                }
            }
        )+
    };
}

macro_rules! match_variants {
    ([$($folder:ident::$Name:ident,)+] $Enum:ident, $value:expr, $inner:ident => $body:expr) => {
        match $value {
            $($crate::games::$Enum::$Name($inner) => $body,)+
        }
    };
}

macro_rules! match_kinds {
    ([$($folder:ident::$Name:ident,)+] $kind:expr, $Type:ident => $body:expr) => {
        match $kind {
            $($crate::games::Kind::$Name => {
                type $Type = $crate::games::$folder::$Name;
                $body
            })+
        }
    };
}

/// `with_game!(&sheet.game, game => game.entries().len())` is a `match` with that arm for each
/// game.
macro_rules! with_game {
    ($($arm:tt)+) => { $crate::games::every_game!(match_variants Game, $($arm)+) };
}

/// Like `with_game!`, but matches on [`Rules`].
macro_rules! with_rules {
    ($($arm:tt)+) => { $crate::games::every_game!(match_variants Rules, $($arm)+) };
}

/// `with_kind!(kind, G => G::SETTINGS)` matches on a [`Kind`], with `G` as the game's type.
macro_rules! with_kind {
    ($($arm:tt)+) => { $crate::games::every_game!(match_kinds $($arm)+) };
}

pub(crate) use {define_types, match_kinds, match_variants, with_game, with_kind, with_rules};

every_game!(define_types);
