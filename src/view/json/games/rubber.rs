//! The JSON fields of a rubber.

use chrono::NaiveDate;
use serde::Serialize;

use super::Fields;
use crate::games::rubber::league::{self, League};
use crate::games::rubber::{self, GameWon, Points, Rubber};
use crate::games::{Sheet, Status};
use crate::table::{Name, Side, Suit};
use crate::view::json::common::{Share, rounded};
use crate::view::json::score::Count;

#[derive(Serialize)]
struct Position<'a> {
    score: Points,
    #[serde(flatten)]
    games: Games,
    waiting: &'a [Name],
    /// The next deal's trumps, if trumps go in a fixed order.
    #[serde(skip_serializing_if = "Option::is_none")]
    trumps: Option<rubber::Trump>,
}

#[derive(Serialize)]
struct Games {
    games: Vec<GameWon>,
    winner: Option<Side>,
}

impl Games {
    fn of(rubber: &Rubber) -> Self {
        let position = rubber.position();
        Self {
            games: position.games().to_vec(),
            winner: position.winner(),
        }
    }
}

/// The extra fields of an entry that counts. Other entries have none.
#[derive(Serialize)]
struct Entry<'a> {
    dealer: &'a Name,
    #[serde(flatten)]
    count: Count,
}

#[derive(Serialize)]
#[serde(untagged)]
enum Stats<'a> {
    League {
        players: Vec<Player<'a>>,
        partnerships: Vec<Partnership<'a>>,
        trumps: Vec<Trump>,
    },
    OnePlayer {
        players: Vec<Career<'a>>,
    },
}

#[derive(Serialize)]
struct Record {
    rubbers: u32,
    #[serde(flatten)]
    share: Share,
    unfinished: u32,
    points: i64,
    points_a_rubber: f64,
}

#[derive(Serialize)]
struct Player<'a> {
    #[serde(flatten)]
    record: PlayersRecord<'a>,
    /// W or L for each of the last five rubbers, with the latest last.
    form: String,
    deals: u32,
    tricks_a_deal: Option<f64>,
    revokes: u32,
    game_points: u32,
    honour_points: u32,
    honour_points_against: u32,
}

#[derive(Serialize)]
struct PlayersRecord<'a> {
    player: &'a Name,
    #[serde(flatten)]
    record: Record,
}

#[derive(Serialize)]
struct Partnership<'a> {
    players: &'a [Name; 2],
    #[serde(flatten)]
    record: Record,
}

#[derive(Serialize)]
struct Trump {
    trump: Suit,
    deals: u32,
    odd_tricks: u32,
    honours_claimed: u32,
}

#[derive(Serialize)]
struct Career<'a> {
    #[serde(flatten)]
    player: Player<'a>,
    games: GamesWon,
    bumpers: u32,
    /// Rubbers won in a row, or lost if below zero.
    streak: i32,
    longest_winning: u32,
    longest_losing: u32,
    best_evening: Option<Evening>,
    worst_evening: Option<Evening>,
    partners: Vec<PlayersRecord<'a>>,
    opponents: Vec<PlayersRecord<'a>>,
    evenings: Vec<Evening>,
}

#[derive(Serialize)]
struct GamesWon {
    trebles: u32,
    doubles: u32,
    singles: u32,
    other: u32,
}

#[derive(Serialize)]
struct Evening {
    date: NaiveDate,
    points: i32,
}

impl Fields for Rubber {
    fn of_sheet(&self, sheet: &Sheet) -> impl Serialize {
        Position {
            score: self.position().score(),
            games: Games::of(self),
            waiting: &sheet.waiting,
            trumps: self.trumps_due().filter(|_| sheet.status == Status::Open),
        }
    }

    fn of_entries(&self, sheet: &Sheet) -> Vec<impl Serialize> {
        Vec::from_iter(self.lines().into_iter().map(|line| {
            let count = Count::of(&line.scored.ok()?);
            Some(Entry {
                dealer: sheet.dealer_after(line.turn),
                count,
            })
        }))
    }

    fn in_history(&self) -> impl Serialize {
        Games::of(self)
    }

    fn of_season(league: &League, subject: Option<&Name>) -> impl Serialize {
        let table = league.table();
        if let Some((name, player)) = table.iter().find(|(name, _)| Some(*name) == subject) {
            return Stats::OnePlayer {
                players: vec![career(name, player, league)],
            };
        }
        let partnerships = league.partnerships().into_iter();
        let trumps = league.by_trump().map(|(suit, trump)| Trump {
            trump: suit,
            deals: trump.deals,
            odd_tricks: trump.odd_tricks,
            honours_claimed: trump.honours_claimed,
        });
        Stats::League {
            players: table
                .into_iter()
                .map(|(name, theirs)| player(name, theirs))
                .collect(),
            partnerships: partnerships
                .map(|(players, theirs)| Partnership {
                    players,
                    record: record(theirs),
                })
                .collect(),
            trumps: if league.rubbers > 0 {
                trumps.collect()
            } else {
                Vec::new()
            },
        }
    }
}

fn record(record: &league::Record) -> Record {
    Record {
        rubbers: record.rubbers,
        share: record.share.into(),
        unfinished: record.unfinished(),
        points: record.points,
        points_a_rubber: rounded(record.points_a_rubber()),
    }
}

fn players_record<'a>((player, theirs): (&'a Name, &league::Record)) -> PlayersRecord<'a> {
    PlayersRecord {
        player,
        record: record(theirs),
    }
}

fn player<'a>(name: &'a Name, player: &league::Player) -> Player<'a> {
    Player {
        record: players_record((name, &player.record)),
        form: player.form_in_letters(),
        deals: player.deals.played,
        tricks_a_deal: player.deals.tricks_a_deal().map(rounded),
        revokes: player.deals.revokes,
        game_points: player.deals.scored,
        honour_points: player.deals.by_honours,
        honour_points_against: player.deals.honours_against,
    }
}

fn career<'a>(name: &'a Name, theirs: &league::Player, league: &'a League) -> Career<'a> {
    let evening = |(date, points): (NaiveDate, i32)| Evening { date, points };
    let [singles, doubles, trebles] = theirs.games;
    Career {
        player: player(name, theirs),
        games: GamesWon {
            trebles,
            doubles,
            singles,
            other: theirs.other_games,
        },
        bumpers: theirs.bumpers,
        streak: theirs.streak,
        longest_winning: theirs.longest_winning,
        longest_losing: theirs.longest_losing,
        best_evening: theirs.best_and_worst().map(|[best, _]| evening(best)),
        worst_evening: theirs.best_and_worst().map(|[_, worst]| evening(worst)),
        partners: league
            .partners_of(name)
            .into_iter()
            .map(players_record)
            .collect(),
        opponents: league.opponents().into_iter().map(players_record).collect(),
        evenings: theirs.evenings.iter().copied().map(evening).collect(),
    }
}
