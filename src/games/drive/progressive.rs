//! The progressive movements, in which each round is seated by the results of the last.
//!
//! North and East are the ladies' chairs, and South and West the gents'.

use super::{Alteration, Class, Movement, Round};
use crate::table::Side;

const LADIES_CHAIRS: usize = 2;

/// A side's two chairs: the lady's, and the gent's.
fn chairs(side: Side) -> (usize, usize) {
    let [lady, gent] = side.seats();
    (lady, gent)
}

/// People sit as they were named, with fixed partners one after the other. If there are exactly two
/// classes, the first fills as many of the ladies' chairs as it can.
pub fn first_round(movement: Movement, present: &[usize], classes: &[Class]) -> Round {
    let is_lady =
        |player: &usize| matches!(classes, [ladies, _] if ladies.members.contains(player));
    let mut round = Round {
        tables: Vec::new(),
        out: present.to_vec(),
    };
    if movement.keeps_couples() {
        for couple in round.out.chunks_mut(2) {
            couple.sort_by_key(|player| !is_lady(player));
        }
        fill_tables(&mut round, movement);
        return round;
    }

    let tables = present.len() / 4;
    let (mut ladies, mut rest): (Vec<usize>, Vec<usize>) =
        present.iter().copied().partition(is_lady);
    rest.extend(ladies.split_off(ladies.len().min(LADIES_CHAIRS * tables)));
    let (mut ladies, mut rest) = (ladies.into_iter(), rest.into_iter());
    round.out.clear();
    for chair in 0..4 * tables {
        let lady = if chair % 4 < LADIES_CHAIRS {
            ladies.next()
        } else {
            None
        };
        round.out.extend(lady.or_else(|| rest.next()));
    }
    round.out.extend(rest);
    fill_tables(&mut round, movement);
    round
}

/// `winners` has the side that took more at each of the last round's tables.
pub fn next_round(movement: Movement, last: &Round, winners: &[Side]) -> Round {
    let mut next = last.clone();
    let tables = last.tables.len();
    // The chairs of the losers, in the order in which they give way to those who wait.
    let mut giving_way = Vec::new();
    for table in (0..tables).rev() {
        let (below, above) = ((table + tables - 1) % tables, (table + 1) % tables);
        let (lady, gent) = chairs(winners[table]);
        let (losing_lady, losing_gent) = chairs(winners[table].other());
        let (lady_from_below, gent_from_below) = chairs(winners[below]);
        let seats = &mut next.tables[table];
        seats[lady] = last.tables[below][lady_from_below];
        if movement.keeps_couples() {
            seats[gent] = last.tables[below][gent_from_below];
            giving_way.extend([(table, losing_lady), (table, losing_gent)]);
        } else {
            let (_, gent_from_above) = chairs(winners[above]);
            seats[gent] = last.tables[table][losing_gent];
            seats[losing_gent] = last.tables[above][gent_from_above];
            giving_way.extend([(table, gent), (table, losing_lady)]);
        }
    }
    for (table, seat) in giving_way.into_iter().take(last.out.len()) {
        let coming_in = next.out.remove(0);
        next.out
            .push(std::mem::replace(&mut next.tables[table][seat], coming_in));
    }
    next
}

/// Latecomers join the end of the queue, and a leaver's chair goes to its head. The last table is
/// made up or broken up as the numbers call for. `last` is the round before this one.
pub fn come_and_go(
    round: &mut Round,
    last: Option<&Round>,
    movement: Movement,
    alteration: &Alteration,
) {
    let before = round.clone();
    let stays = |player: &usize| !alteration.leaving.contains(player);
    round.out.extend(
        alteration
            .joining
            .iter()
            .filter(|player| !before.has(**player)),
    );
    round.out.retain(stays);

    let tables = round.everyone().filter(stays).count() / 4;
    for [n, e, s, w] in round.tables.split_off(tables.min(round.tables.len())) {
        round
            .out
            .splice(..0, [n, s, e, w].into_iter().filter(stays));
    }
    for seats in &mut round.tables {
        for seat in Side::BOTH.into_iter().flat_map(Side::seats) {
            if !stays(&seats[seat]) {
                seats[seat] = round.out.remove(0);
            }
        }
    }
    fill_tables(round, movement);

    let (false, Some(last)) = (movement.keeps_couples(), last) else {
        return;
    };
    // Where that has put the last round's partners together again, the gents change chairs.
    for seats in round
        .tables
        .iter_mut()
        .filter(|seats| !before.tables.contains(seats))
    {
        let [n, e, s, w] = *seats;
        if last.partner_of(n) == Some(s) || last.partner_of(e) == Some(w) {
            *seats = [n, e, w, s];
        }
    }
}

/// Makes a table of every four who wait.
fn fill_tables(round: &mut Round, movement: Movement) {
    let (fours, rest) = round.out.as_chunks::<4>();
    for &[first, second, third, fourth] in fours {
        round.tables.push(if movement.keeps_couples() {
            [first, third, second, fourth]
        } else {
            [first, second, third, fourth]
        });
    }
    round.out = rest.to_vec();
}
