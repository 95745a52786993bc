use serde_json::{Value, json};

use super::{View, next_dealer};
use crate::games::Sheet;
use crate::games::solo::{Entry, Hand, PLAYERS, Play, Reckoning, Solo, Verdict, reckon};
use crate::table::Name;
use crate::view::page::cells;
use crate::view::sheet::by_player;
use crate::view::{Column, Grid, Page};
use crate::words::{all_of, count, doing, joined, signed};

impl View for Solo {
    fn explanations(&self, sheet: &Sheet) -> Vec<String> {
        let explain = |hand: &Hand| {
            let reckoning = reckon(&self.rules, hand);
            format!("{} {}", play(hand, &reckoning, &sheet.players), payment(hand, &reckoning, &sheet.players))
        };
        self.entries
            .iter()
            .map(|entry| {
                entry.hand().map_or_else(|| "All passed: nothing is paid, and the deal passes.".into(), explain)
            })
            .collect()
    }

    fn entries(&self, sheet: &Sheet) -> Page {
        let players = sheet.players.iter().map(|player| Column::figure(player.as_str()));
        let columns = [Column::figure("#"), Column::text("Dealer").spare(1)]
            .into_iter()
            .chain(players)
            .chain([Column::note("Who paid whom")]);
        let mut grid = Grid::new(columns);
        let mut totals = [0; PLAYERS];
        for (index, (entry, explanation)) in self.entries.iter().zip(self.explanations(sheet)).enumerate() {
            totals.iter_mut().zip(points(self, entry)).for_each(|(total, gain)| *total += gain);
            let dealer = sheet.dealer_after(index);
            grid.row(cells![index + 1, dealer].into_iter().chain(totals.map(signed)).chain([explanation]));
        }
        Page::new().grid(grid)
    }

    fn position(&self, sheet: &Sheet) -> Page {
        let totals = sheet.winnings().map(|(player, points)| format!("{player} {}", signed(points)));
        Page::new().strong(joined(totals.chain([next_dealer(sheet)]), " · "))
    }

    fn result(&self, _: &Sheet) -> Page {
        Page::new().strong(format!("The sitting is over, after {}.", count(self.entries.len(), "deal")))
    }

    fn json(&self, sheet: &Sheet) -> (Value, Vec<Value>) {
        let entries = self.entries.iter().enumerate().map(|(index, entry)| {
            json!({
                "dealer": sheet.dealer_after(index),
                "points": by_player(sheet.players.iter().zip(points(self, entry))),
            })
        });
        (json!({}), entries.collect())
    }

    fn examples(&self, sheet: &Sheet) -> Vec<(String, String)> {
        let (name, typed) = (&sheet.players, |seat: usize| sheet.players[seat].typed());
        vec![
            (
                format!("{} solo 6", typed(0)),
                format!("{} called solo and took 6 tricks; likewise `abundance`", name[0]),
            ),
            (
                format!("{} prop {} 9", typed(0), typed(2)),
                format!("{} proposed, {} accepted, and they took 9", name[0], name[2]),
            ),
            (format!("{} misere made", typed(1)), "or `lost`; likewise `open-misere` and `declared`".into()),
            ("pass".into(), "all passed".into()),
            (format!("revoke {}", typed(3)), "after a deal, or on its own for the last one".into()),
        ]
    }
}

fn points(solo: &Solo, entry: &Entry) -> [i64; PLAYERS] {
    solo.paid_for(entry).by_seat().try_into().unwrap_or_default()
}

/// What was called, how it went, and what any revoke did.
fn play(hand: &Hand, reckoning: &Reckoning, players: &[Name]) -> String {
    let callers = all_of([hand.caller].iter().chain(&hand.partner).map(|seat| &players[*seat]));
    let how = match hand.play {
        Play::Took(tricks) => format!("took {tricks}, needing {}", hand.call.needs()),
        Play::Made => "made it".into(),
        Play::Lost => "lost it".into(),
    };
    let offenders = all_of((0..PLAYERS).filter(|seat| hand.revokes.contains(seat)).map(|seat| &players[seat]));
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
    let Reckoning { verdict, price, extra_tricks, doubled, each, .. } = *reckoning;
    let points = reckoning.winnings.by_seat();
    if verdict == Verdict::BothRevoked {
        return "Nothing is paid.".into();
    }
    let those = |sign: i64| -> Vec<&Name> {
        players.iter().zip(points).filter(|(_, gain)| gain.signum() == sign).map(|(player, _)| player).collect()
    };
    let extras = count(extra_tricks, if verdict.callers_win() { "overtrick" } else { "undertrick" });
    let why = if extra_tricks == 0 {
        String::new()
    } else {
        format!(" ({price}, and {} for {extras}{})", each - price, if doubled { ", doubled" } else { "" })
    };
    let (payers, payees) = (doing(those(-1), "pays", "each pay"), all_of(those(1)));
    match (hand.revoking_defender(), hand.partner) {
        (Some(seat), _) => {
            format!("{payers} {payees} for all the defenders: {} in all, at {each} each{why}.", -points[seat])
        }
        (None, Some(_)) => format!("{payers} {each}, and {payees} each receive it{why}."),
        (None, None) if verdict.callers_win() => format!("{payers} {payees} {each}{why}."),
        (None, None) => format!("{payers} {payees} {each} each{why}."),
    }
}
