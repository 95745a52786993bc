//! How Solo Whist is shown: its sheet, its rules and its table of a season.

use super::{BlankSheet, Brief, RulesView, SeasonView, SheetView, next_dealer, uncounted};
use crate::games::solo::{
    Call, Entry, Hand, PLAYERS, Play, Reckoning, Rules, Season, Solo, Verdict,
};
use crate::games::{Likeness, Scoring, Sheet, Winnings};
use crate::table::Name;
use crate::view::layout::page::cells;
use crate::view::review::stats;
use crate::view::{Column, Grid, Page, PlayerRank, Score, Scoreboard};
use crate::words::{all_of, count, doing, joined, signed};

impl SheetView for Solo {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let explain = |(index, entry): (usize, &Entry)| match (
            entry,
            self.reckoned(sheet.seating(), index),
        ) {
            (_, Err(why)) => uncounted(&why),
            (Entry::Hand(hand), Ok(Some(reckoning))) => {
                let players = &sheet.players;
                format!(
                    "{} {}",
                    play(hand, &reckoning, players),
                    payment(hand, &reckoning, players)
                )
            }
            (Entry::Misdeal, _) => "A misdeal: nothing is paid, and the deal passes.".into(),
            (Entry::Pass | Entry::Hand(_), _) => {
                "All passed: nothing is paid, and the deal passes.".into()
            }
        };
        self.entries.iter().enumerate().map(explain).collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let players = sheet
            .players
            .iter()
            .map(|player| Column::figure(player.as_str()));
        let columns = [Column::figure("#"), Column::text("Dealer").spare(1)]
            .into_iter()
            .chain(players)
            .chain([Column::note("Who paid whom")]);
        let mut grid = Grid::new(columns);
        let mut totals = Winnings::square(sheet.players.len());
        for (index, explanation) in self.explanations(sheet).into_iter().enumerate() {
            totals.add(&self.paid_for(sheet.seating(), index));
            let mut row = Vec::from(cells![sheet.players[self.dealer(sheet.seating(), index)]]);
            row.extend(totals.by_seat().iter().copied().map(signed));
            row.push(explanation);
            grid.numbered(index + 1, row);
        }
        let page = Page::new().grid(grid);
        if self.entries.is_empty() {
            return page;
        }
        page.quiet("Each player has their total so far.")
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let totals = sheet
            .winnings()
            .map(|(player, points)| format!("{player} {}", signed(points)));
        Page::new().strong(joined(totals.chain([dealing(sheet)]), " · "))
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        let scores = sheet
            .winnings()
            .map(|(player, points)| Score::of(player, signed(points), "", (0, points)));
        Scoreboard {
            scores: scores.collect(),
            notes: vec![dealing(sheet)],
        }
    }

    fn result(&self, _: &Sheet) -> Page {
        Page::new().strong(format!(
            "The sitting is over, after {}.",
            count(self.entries.len(), "deal")
        ))
    }

    fn in_brief(&self, sheet: &Sheet) -> Brief {
        Brief::of_each_alone(sheet, "top")
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let company = self.company(sheet.seating(), self.entries.len());
        let name = Vec::from_iter(company.playing().map(|seat| &sheet.players[seat]));
        let typed = |place: usize| name[place].typed();
        vec![
            (
                format!("{} solo 6", typed(0)),
                format!(
                    "{} called solo and took 6 tricks; likewise `abundance`",
                    name[0]
                ),
            ),
            (
                format!("{} prop {} 9", typed(0), typed(2)),
                format!(
                    "{} proposed, {} accepted, and they took 9",
                    name[0], name[2]
                ),
            ),
            (
                format!("{} misere made", typed(1)),
                "or `lost`; likewise `open-misere` and `declared`".into(),
            ),
            ("pass".into(), "all passed; likewise `misdeal`".into()),
            (
                format!("revoke {}", typed(3)),
                "after a deal, or on its own for the last one".into(),
            ),
        ]
    }
}

fn dealing(sheet: &Sheet) -> String {
    let sits_out = if sheet.players.len() > PLAYERS {
        " and sits out"
    } else {
        ""
    };
    next_dealer(sheet) + sits_out
}

/// What was called, how it went, and what any revoke did.
fn play(hand: &Hand, reckoning: &Reckoning, players: &[Name]) -> String {
    let callers = all_of(
        [hand.caller]
            .iter()
            .chain(&hand.partner)
            .map(|seat| &players[*seat]),
    );
    let how = match hand.play {
        Play::Took(tricks) => format!("took {tricks}, needing {}", hand.call.needs()),
        Play::Made => "made it".into(),
        Play::Lost => "lost it".into(),
    };
    let offenders = all_of(
        (0..players.len())
            .filter(|seat| hand.revokes.contains(seat))
            .map(|seat| &players[seat]),
    );
    let tricks = reckoning
        .tricks
        .map(|tricks| format!(", with {} after the penalty", count(tricks, "trick")))
        .unwrap_or_default();
    let revoke = match reckoning.verdict {
        Verdict::Made | Verdict::Lost => String::new(),
        Verdict::CallersRevoked => format!(" {offenders} revoked, so the call is lost{tricks}."),
        Verdict::DefenderRevoked => format!(" {offenders} revoked, so the call is won{tricks}."),
        Verdict::BothRevoked => format!(" {offenders} revoked, on opposite sides."),
    };
    format!("{callers} called {} and {how}.{revoke}", hand.call.word())
}

fn payment(hand: &Hand, reckoning: &Reckoning, players: &[Name]) -> String {
    let Reckoning {
        verdict,
        price,
        extra_tricks,
        doubled,
        each,
        ..
    } = *reckoning;
    let points = reckoning.winnings.by_seat();
    if verdict == Verdict::BothRevoked {
        return "Nothing is paid.".into();
    }
    let those = |sign: i64| -> Vec<&Name> {
        players
            .iter()
            .zip(points)
            .filter(|(_, gain)| gain.signum() == sign)
            .map(|(player, _)| player)
            .collect()
    };
    let extras = count(
        extra_tricks,
        if verdict.callers_win() {
            "overtrick"
        } else {
            "undertrick"
        },
    );
    let why = if extra_tricks == 0 {
        String::new()
    } else {
        format!(
            " ({price}, and {} for {extras}{})",
            each - price,
            if doubled { ", doubled" } else { "" }
        )
    };
    let (payers, payees) = (doing(those(-1), "pays", "each pay"), all_of(those(1)));
    match (hand.revoking_defender(), hand.partner) {
        (Some(seat), _) => {
            format!(
                "{payers} {payees} for all the defenders: {} in all, at {each} each{why}.",
                -points[seat]
            )
        }
        (None, Some(_)) => format!("{payers} {each}, and {payees} each receive it{why}."),
        (None, None) if verdict.callers_win() => format!("{payers} {payees} {each}{why}."),
        (None, None) => format!("{payers} {payees} {each} each{why}."),
    }
}

impl RulesView for Rules {
    fn gist(&self) -> String {
        "Solo Whist, for four or five who each play for themselves".into()
    }

    fn brief(&self, likeness: &Likeness) -> String {
        if likeness.changes.is_empty() {
            return "Solo Whist, at the traditional prices".into();
        }
        let prices = likeness
            .changes
            .iter()
            .map(|(call, price)| format!("{call}={price}"));
        format!("Solo Whist, at house prices: {}", joined(prices, " "))
    }

    fn in_words(&self) -> Vec<(&'static str, String)> {
        let play = "Four play, each for themselves, and every deal is paid for on its own. With \
                    five at the table the dealer sits out, and neither pays nor is paid.";
        let paying = "A lone caller wins the price from each of the others, or pays it to each. In \
                      a prop each partner wins or pays it once. After a misdeal, or if all \
                      pass, nothing is paid and the deal passes.";
        let tricks = format!(
            "In a prop, solo or abundance each overtrick or undertrick adds {}. A prop that takes \
             all 13 doubles its overtricks.",
            self.trick
        );
        let revokes = "Each moves three tricks to the other side, except in a misere, and the side \
                       that revoked loses. A defender who revokes pays for all the defenders. If \
                       both sides revoke, nothing is paid.";
        let mut words = vec![("Play", play.into())];
        for call in Call::ALL {
            let price = count(self.price(call), "point");
            words.push((call.word(), format!("To take {}: {price}.", call.aim())));
        }
        words.extend([
            ("Paying", paying.into()),
            ("Tricks", tricks),
            ("Revokes", revokes.into()),
        ]);
        words
    }

    fn blank_sheet(&self) -> BlankSheet {
        BlankSheet {
            fields: &["Date", "Stake"],
            columns: [
                &["Deal", "Caller", "Call", "Tricks"][..],
                &[""; PLAYERS + 1],
            ]
            .concat(),
            rows: BlankSheet::numbered(1..=24),
        }
    }
}

impl SeasonView for Season {
    fn ranking(&self) -> Vec<PlayerRank<'_>> {
        stats::ranking(self.table(), |record| {
            (
                signed(record.points),
                count(record.deals, "deal"),
                cells![signed(record.points), record.deals, record.calls.won],
            )
        })
    }

    fn page(&self, subject: Option<&Name>) -> Page {
        let columns = [
            Column::figure("Sittings").spare(2),
            Column::figure("Deals"),
            Column::figure("Calls"),
            Column::figure("Won"),
            stats::share_column(),
            Column::figure("Points"),
        ];
        stats::by_player(
            Solo::DESCRIPTION.title,
            columns,
            self.table(),
            subject,
            |record| {
                let (calls, points) = (record.calls, signed(record.points));
                cells![
                    record.sittings,
                    record.deals,
                    calls.decided(),
                    calls.won,
                    stats::share(calls),
                    points
                ]
            },
        )
    }
}
