//! The JSON fields of a drive.

use chrono::NaiveDate;
use serde::Serialize;

use super::Fields;
use crate::games::Sheet;
use crate::games::drive::{self, Award, Drive, Half, Miscount, Season, Total, Trumps};
use crate::table::{Name, Text};
use crate::view::games::drive::notices;
use crate::view::json::common::{Players, rounded};

#[derive(Serialize)]
struct DriveFields<'a> {
    standings: Vec<Standing<'a>>,
    rounds: Vec<Round<'a>>,
    /// Empty while the drive is open, or if it is void.
    prizes: Vec<Prize<'a>>,
    warnings: Vec<String>,
    /// Whether a disagreement is open.
    provisional: bool,
    left: Vec<&'a Name>,
}

#[derive(Serialize)]
struct Standing<'a> {
    player: &'a Name,
    /// The total tricks, to two decimals like the halves.
    tricks: f64,
    place: usize,
    first_half: f64,
    second_half: f64,
    deals: u32,
    eligible: bool,
    class: Option<Text>,
    /// The players who share this standing: a fixed partner, and anyone who shares their seats.
    ranked_with: Vec<&'a Name>,
}

#[derive(Serialize)]
struct Round<'a> {
    round: usize,
    /// A suit's letter, or `nt`.
    trumps: String,
    /// The players at each table, in the order North, East, South, West.
    tables: Vec<Vec<&'a Name>>,
    out: Vec<&'a Name>,
}

#[derive(Serialize)]
struct Prize<'a> {
    prize: &'static str,
    /// The place that a `top_score` prize is for. Null for other prizes.
    place: Option<usize>,
    class: Option<Text>,
    players: Vec<&'a Name>,
    tricks: f64,
}

fn prize_key(award: Award) -> &'static str {
    match award {
        Award::Place(_) => "top_score",
        Award::BestHalf(Half::First) => "best_first_half",
        Award::BestHalf(Half::Second) => "best_second_half",
        Award::Booby => "booby",
    }
}

#[derive(Serialize)]
struct Record<'a> {
    player: &'a Name,
    drives: u32,
    deals: u32,
    tricks_a_deal: f64,
    best_card: Option<f64>,
    wins: u32,
}

#[derive(Serialize)]
struct Drives<'a> {
    #[serde(flatten)]
    players: Players<Record<'a>>,
    /// Left out of one player's statistics, since only their drives have been read.
    #[serde(skip_serializing_if = "Option::is_none")]
    championship: Option<Vec<Contender<'a>>>,
    /// Present only in one player's statistics.
    #[serde(skip_serializing_if = "Option::is_none")]
    cards: Option<Vec<Card<'a>>>,
}

#[derive(Serialize)]
struct Contender<'a> {
    player: &'a Name,
    place: Option<usize>,
    drives: usize,
    total: f64,
}

#[derive(Serialize)]
struct Card<'a> {
    sheet: u32,
    date: NaiveDate,
    title: Option<&'a Text>,
    place: usize,
    tricks: f64,
    eligible: bool,
    prizes: Vec<&'static str>,
}

fn standings<'a>(drive: &Drive, sheet: &'a Sheet, standing: &drive::Standing) -> Vec<Standing<'a>> {
    let row = |&player: &usize| Standing {
        player: &sheet.players[player],
        tricks: standing.whole.total.rounded(),
        place: standing.place,
        first_half: standing.halves[0].total.rounded(),
        second_half: standing.halves[1].total.rounded(),
        deals: standing.whole.taken.deals,
        eligible: standing.whole.is_eligible(),
        class: drive
            .schedule
            .class_of(player)
            .map(|class| class.name.clone()),
        ranked_with: sheet.named(standing.players.iter().filter(|other| **other != player)),
    };
    standing.players.iter().map(row).collect()
}

impl Fields for Drive {
    fn of_sheet(&self, sheet: &Sheet) -> impl Serialize {
        let results = self.results(&sheet.players);
        let places = results.standings();
        let standings = places
            .iter()
            .flat_map(|standing| standings(self, sheet, standing));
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
            place: if let Award::Place(place) = prize.award {
                Some(place)
            } else {
                None
            },
            class: prize.class.map(|class| class.name.clone()),
            players: sheet.named(&results.winners_of(prize)),
            tricks: prize.total.rounded(),
        });
        DriveFields {
            standings: standings.collect(),
            rounds: rounds.collect(),
            prizes: prizes.collect(),
            warnings: results
                .miscounts()
                .into_iter()
                .map(Miscount::warning)
                .chain(notices::disagreements(&results, sheet))
                .collect(),
            provisional: !self.disputed().is_empty(),
            left: sheet.named(&self.schedule.gone),
        }
    }

    fn of_entries(&self, _: &Sheet) -> Vec<impl Serialize> {
        Vec::<()>::new()
    }

    fn of_season(season: &Season, subject: Option<&Name>) -> impl Serialize {
        let players = Players::of(season.table(), subject, |player, record| Record {
            player,
            drives: record.drives,
            deals: record.deals,
            tricks_a_deal: rounded(record.tricks_a_deal()),
            best_card: record.best_card().map(Total::rounded),
            wins: record.wins,
        });
        let championship = season
            .championship()
            .into_iter()
            .map(|contender| Contender {
                player: contender.player,
                place: contender.place,
                drives: contender.drives,
                total: contender.total.rounded(),
            });
        let cards = season.outings.iter().map(|outing| Card {
            sheet: outing.sheet,
            date: outing.date,
            title: outing.title.as_ref(),
            place: outing.place,
            tricks: outing.total.rounded(),
            eligible: outing.is_eligible,
            prizes: outing.awards.iter().copied().map(prize_key).collect(),
        });
        Drives {
            players,
            championship: subject.is_none().then(|| championship.collect()),
            cards: subject.map(|_| cards.collect()),
        }
    }
}
