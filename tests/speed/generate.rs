//! Seeded scorebooks of any size, as CSV. The players are invented.

use std::fmt::Write;

use chrono::{Days, NaiveDate};
use whist_marker::{Deal, Entry, Held, Penalty, Rubber, Rules, Side, Suit, Tricks};

pub const PLAYERS: [&str; 16] = [
    "Ann", "Bob", "Cal", "Dee", "Eve", "Fay", "Gus", "Hal", "Ivy", "Jon", "Kit", "Lou", "Mia",
    "Ned", "Oz", "Pip",
];

pub struct Season {
    pub csv: String,
    pub rubbers: usize,
    pub deals: usize,
}

/// Rubbers among twelve players, ten to an evening, until `enough`. Every cell is filled in.
pub fn season(enough: impl Fn(&Season) -> bool) -> Season {
    let header =
        "date,rubber,north,east,south,west,trump,ns_tricks,ew_tricks,honours,revokes,rules,stake\n";
    let mut season = Season {
        csv: header.into(),
        rubbers: 0,
        deals: 0,
    };
    let mut rng = fastrand::Rng::with_seed(1864);
    let mut players = PLAYERS[..12].to_vec();
    while !enough(&season) {
        let date =
            NaiveDate::from_ymd_opt(1960, 1, 1).unwrap() + Days::new(season.rubbers as u64 / 10);
        rng.shuffle(&mut players);
        let heading = format!(
            "{date},{},{}",
            season.rubbers % 10 + 1,
            players[..4].join(",")
        );
        let mut rubber = Rubber::new(Rules::default());
        while rubber.position().winner().is_none() {
            let deal = deal(&mut rng);
            let honours = deal
                .honours()
                .map(|honours| format!("{} {}", honours.side(), honours.held().count()));
            let revoke = deal
                .revokes()
                .first()
                .map(|revoke| format!("{} {}", revoke.offender(), revoke.penalty()));
            let (honours, revoke) = (honours.unwrap_or_default(), revoke.unwrap_or_default());
            let [ns, ew] = Side::BOTH.map(|side| deal.tricks(side));
            writeln!(
                season.csv,
                "{heading},{},{ns},{ew},{honours},{revoke},short,10p",
                deal.trump().unwrap().name()
            )
            .unwrap();
            rubber.record(Entry::Deal(deal)).unwrap();
            season.deals += 1;
        }
        season.rubbers += 1;
    }
    season
}

/// Each trick by the toss of a coin, honours on 61% of deals, and a revoke on 2%.
fn deal(rng: &mut fastrand::Rng) -> Deal {
    let tricks = Tricks::new(rng.u16(..1 << 13).count_ones() as u8).unwrap();
    let mut deal = Deal::new(rng.choice(Suit::ALL).unwrap(), Side::NorthSouth, tricks);
    if rng.u8(..100) < 61 {
        deal = deal.with_honours(
            rng.choice(Side::BOTH).unwrap(),
            if rng.u8(..61) < 11 {
                Held::Four
            } else {
                Held::Three
            },
        );
    }
    if rng.u8(..100) < 2 {
        deal = deal.with_revoke(rng.choice(Side::BOTH).unwrap(), Penalty::Add);
    }
    deal
}

/// Sixteen players whose balances split into no smaller groups: the worst case for `settle`.
pub fn awkward() -> String {
    let mut rng = fastrand::Rng::with_seed(1864);
    let mut players = PLAYERS.to_vec();
    let rows = (0..200).map(|_| {
        rng.shuffle(&mut players);
        format!(
            "{},ns,{},{}p\n",
            players[..4].join(","),
            rng.u8(1..=8),
            rng.u32(1..1_000_000)
        )
    });
    format!(
        "north,east,south,west,winner,net,stake\n{}",
        rows.collect::<String>()
    )
}

/// Ten results for each player, among anybody at all, five hundred to an evening.
pub fn crowd(players: usize) -> String {
    let mut rng = fastrand::Rng::with_seed(1864);
    let mut csv = String::from("date,north,east,south,west,winner,net,stake\n");
    for rubber in 0..5 * players / 2 {
        let date = NaiveDate::from_ymd_opt(1960, 1, 1).unwrap() + Days::new(rubber as u64 / 500);
        let quarter = players / 4;
        let seats =
            [0, 1, 2, 3].map(|seat| format!("Guest {}", seat * quarter + rng.usize(..quarter)));
        let side = ["ns", "ew"][rng.usize(..2)];
        writeln!(
            csv,
            "{date},{},{side},{},10p",
            seats.join(","),
            rng.u8(1..=8)
        )
        .unwrap();
    }
    csv
}

/// An export with nothing but payments.
pub fn payments(count: usize) -> String {
    let payment = |number: usize| {
        let [from, to] = [0, 1].map(|next| PLAYERS[(number + next) % PLAYERS.len()]);
        let id = uuid::Uuid::from_u128(number as u128);
        format!(
            r#"{{"id":"{id}","date":"1960-01-01","from":"{from}","to":"{to}","amount":"0.40","unit":"GBP","void":false}}"#
        )
    };
    let all = Vec::from_iter((0..count).map(payment));
    format!(
        r#"{{"format":1,"sheets":[],"payments":[{}]}}"#,
        all.join(",\n")
    )
}
