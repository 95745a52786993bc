use serde::Serialize;

use super::Fields;
use crate::games::Sheet;
use crate::games::drive::{Award, Drive, Half, Miscount, Season, Total, Trumps};
use crate::table::Name;
use crate::view::json::common::{Players, rounded};

#[derive(Serialize)]
struct Room<'a> {
    standings: Vec<Standing<'a>>,
    rounds: Vec<Round<'a>>,
    /// None while the drive is open, or if it is void.
    prizes: Vec<Prize<'a>>,
    warnings: Vec<String>,
}

#[derive(Serialize)]
struct Standing<'a> {
    player: &'a Name,
    /// To two decimals, as the halves are.
    tricks: f64,
    place: usize,
    first_half: f64,
    second_half: f64,
    deals: usize,
}

#[derive(Serialize)]
struct Round<'a> {
    round: usize,
    /// A suit's letter, or `nt`.
    trumps: String,
    /// North, East, South and West at each.
    tables: Vec<Vec<&'a Name>>,
    out: Vec<&'a Name>,
}

#[derive(Serialize)]
struct Prize<'a> {
    prize: &'static str,
    players: Vec<&'a Name>,
    tricks: f64,
}

fn prize_key(award: Award) -> &'static str {
    match award {
        Award::TopScore => "top_score",
        Award::BestHalf(Half::First) => "best_first_half",
        Award::BestHalf(Half::Second) => "best_second_half",
        Award::Booby => "booby",
    }
}

#[derive(Serialize)]
struct Record<'a> {
    player: &'a Name,
    drives: u32,
    deals: usize,
    tricks_a_deal: f64,
    best_card: Option<f64>,
    wins: u32,
}

impl Fields for Drive {
    fn of_sheet(&self, sheet: &Sheet) -> impl Serialize {
        let results = self.results(&sheet.players);
        let standings = results.standings().into_iter().map(|standing| Standing {
            player: &sheet.players[standing.player],
            tricks: standing.total.rounded(),
            place: standing.place,
            first_half: standing.halves[0].rounded(),
            second_half: standing.halves[1].rounded(),
            deals: standing.played,
        });
        let rounds = self.rounds().iter().zip(1..).map(|(round, number)| Round {
            round: number,
            trumps: Trumps::letter(self.rules.trump(number)),
            tables: round
                .tables
                .iter()
                .map(|seats| sheet.named(seats))
                .collect(),
            out: sheet.named(&round.out),
        });
        let prizes = if sheet.status.counts() {
            results.prizes()
        } else {
            Vec::new()
        };
        let prizes = prizes.iter().map(|prize| Prize {
            prize: prize_key(prize.award),
            players: sheet.named(&prize.winners),
            tricks: prize.total.rounded(),
        });
        Room {
            standings: standings.collect(),
            rounds: rounds.collect(),
            prizes: prizes.collect(),
            warnings: results
                .miscounts()
                .into_iter()
                .map(Miscount::warning)
                .collect(),
        }
    }

    fn of_entries(&self, _: &Sheet) -> Vec<impl Serialize> {
        Vec::<()>::new()
    }

    fn of_season(season: &Season, subject: Option<&Name>) -> impl Serialize {
        Players::of(season.table(), subject, |player, record| Record {
            player,
            drives: record.drives,
            deals: record.deals,
            tricks_a_deal: rounded(record.tricks_a_deal()),
            best_card: record.best_card.map(Total::rounded),
            wins: record.wins,
        })
    }
}
