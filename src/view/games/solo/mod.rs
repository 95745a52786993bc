//! How Solo Whist is shown: its sheet and its table of a season.

mod rules;

use std::cmp::Reverse;

use super::{Brief, SeasonView, SheetView, next_dealer, uncounted};
use crate::games::solo::{
    self, Call, CallName, Doubles, Entry, PLAYERS, Play, Reckoning, Season, Solo, Verdict,
};
use crate::games::{Scoring, Sheet, WinRate, Winnings};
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
            (Entry::Hand(_), Ok(each)) => {
                let players = &sheet.players;
                joined(
                    each.iter()
                        .map(|one| format!("{} {}", play(one, players), payment(one, players))),
                    " ",
                )
            }
            (Entry::Misdeal, _) => "A misdeal: nothing is paid, and the deal passes.".into(),
            (Entry::Pass, _) if self.rules.pass_doubles => {
                "All passed: nothing is paid, and the next deal counts double.".into()
            }
            (Entry::Pass, _) => "All passed: nothing is paid, and the deal passes.".into(),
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
        Page::new().strong(joined(totals.chain([dealing(self, sheet)]), " · "))
    }

    fn scoreboard(&self, sheet: &Sheet) -> Scoreboard {
        let scores = sheet
            .winnings()
            .map(|(player, points)| Score::of(player, signed(points), "", (0, points)));
        Scoreboard {
            scores: scores.collect(),
            notes: vec![dealing(self, sheet)],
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
        let mut examples = Vec::new();
        for (call, hand) in solo::examples(&self.rules, company) {
            let is_alike = |other: &&Call| {
                other.name != call.name
                    && (other.is_for_two(), other.is_paid_by_trick())
                        == (call.is_for_two(), call.is_paid_by_trick())
            };
            let alike = Vec::from_iter(
                self.rules
                    .calls()
                    .iter()
                    .filter(is_alike)
                    .map(|other| format!("`{}`", other.name)),
            );
            let callers = all_of(hand.callers().map(|seat| &sheet.players[seat]));
            let mut meaning = match hand.play {
                Play::Took(tricks) => format!("{callers} called {} and took {tricks}", call.name),
                Play::Made | Play::Lost => "or `lost`".into(),
            };
            if !alike.is_empty() {
                meaning += &format!("; likewise {}", all_of(alike));
            }
            examples.push((self.write(&Entry::Hand(hand), &sheet.players), meaning));
        }
        let typed = Vec::from_iter(company.playing().map(|seat| sheet.players[seat].typed()));
        if let Some(Call { name, .. }) = self.rules.calls().iter().find(|call| call.several) {
            examples.push((
                format!("{} {name} made {} {name} lost", typed[0], typed[1]),
                "two in one deal".into(),
            ));
        }
        examples.extend([
            ("pass".into(), "all passed; likewise `misdeal`".into()),
            (
                format!("revoke {}", typed[3]),
                "after a deal, or on its own for the last one".into(),
            ),
        ]);
        examples
    }
}

fn dealing(solo: &Solo, sheet: &Sheet) -> String {
    let sits_out = if sheet.players.len() > PLAYERS {
        " and sits out"
    } else {
        ""
    };
    let double = if solo.is_doubled(solo.entries.len()) {
        " · counts double"
    } else {
        ""
    };
    next_dealer(sheet) + sits_out + double
}

/// What was called, how it went, and what any revoke did.
fn play(reckoning: &Reckoning, players: &[Name]) -> String {
    let hand = &reckoning.hand;
    let callers = all_of(hand.callers().map(|seat| &players[seat]));
    let how = match hand.play {
        Play::Took(tricks) => format!("took {tricks}, needing {}", reckoning.needs),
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
    format!("{callers} called {} and {how}.{revoke}", hand.call)
}

/// How a price was made up, in brackets. Empty if it is simply the call's own.
fn working(reckoning: &Reckoning) -> String {
    let Reckoning {
        price,
        extra,
        extra_tricks,
        ..
    } = *reckoning;
    let trick = match (reckoning.verdict.callers_win(), reckoning.covers_one_short) {
        (true, _) => "overtrick",
        (false, false) => "undertrick",
        (false, true) => "further undertrick",
    };
    let doubled = match reckoning.doubled {
        Doubles::Nothing => "",
        Doubles::Overtricks => ", doubled",
        Doubles::All => ", all doubled for 13 tricks",
    };
    let extras = if extra > 0 {
        format!(", and {extra} for {}", count(extra_tricks, trick))
    } else {
        String::new()
    };
    let after_pass = if reckoning.is_after_pass {
        "; twice that after the pass"
    } else {
        ""
    };
    if reckoning.each == price {
        return String::new();
    }
    format!(" ({price}{extras}{doubled}{after_pass})")
}

fn payment(reckoning: &Reckoning, players: &[Name]) -> String {
    let (hand, verdict, each) = (&reckoning.hand, reckoning.verdict, reckoning.each);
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
    let why = working(reckoning);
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

impl SeasonView for Season {
    fn ranking(&self) -> Vec<PlayerRank<'_>> {
        stats::ranking(self.table(), |record| {
            (
                signed(record.points),
                count(record.deals, "deal"),
                cells![
                    signed(record.points),
                    record.calls.decided(),
                    record.calls.won
                ],
            )
        })
    }

    fn terms(&self) -> String {
        "Played and Won are of a player's own calls. Belgian whist counts here too.".into()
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
        .then(by_call(self, subject))
    }
}

/// How often each call has been made, by one player or by all. Two who call together count twice.
fn by_call(season: &Season, subject: Option<&Name>) -> Page {
    let mut calls: Vec<(&CallName, WinRate)> = Vec::new();
    let records = season
        .table()
        .into_iter()
        .filter(|(player, _)| subject.is_none_or(|subject| subject == *player));
    for (call, its) in records.flat_map(|(_, record)| &record.by_call) {
        match calls.iter_mut().find(|(known, _)| *known == call) {
            Some((_, sum)) => (sum.won, sum.lost) = (sum.won + its.won, sum.lost + its.lost),
            None => calls.push((call, *its)),
        }
    }
    if calls.is_empty() {
        return Page::new();
    }
    calls.sort_by_key(|(call, its)| (Reverse(its.decided()), call.as_str()));
    let mut grid = Grid::new([
        Column::text("Call"),
        Column::figure("Callers"),
        Column::figure("Won"),
        stats::share_column(),
    ]);
    for (call, its) in calls {
        grid.row(cells![call, its.decided(), its.won, stats::share(its)]);
    }
    Page::new().grid(grid)
}
