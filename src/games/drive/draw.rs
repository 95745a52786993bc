//! Drawing rounds: who sits out, who partners whom, and who meets whom.
//!
//! While the company is unchanged and its size allows, it follows a whist tournament, or else the
//! circle method of round robins makes the pairs, so that nobody repeats one early. Otherwise, and
//! for the circle's opponents, pairs are swapped about until no swap lessens the repeats.

use std::collections::{BTreeMap, BTreeSet};

use fastrand::Rng;

use super::{Movement, Round, Schedule, tournament};

/// Draws rounds for the seats `present` until there are `wanted`. `players` is how many the sheet
/// has. Fixed partners are next to each other in `present`.
pub fn extend(
    schedule: &mut Schedule,
    movement: Movement,
    wanted: usize,
    players: usize,
    present: &[usize],
) {
    let seed = u64::from(schedule.seed);
    if movement == Movement::Rotation
        && let Some(perfect) = tournament::rounds(present, seed)
        && schedule
            .rounds
            .iter()
            .zip(perfect.iter().cycle())
            .all(|(had, due)| had == due)
    {
        let rest = perfect
            .iter()
            .cycle()
            .take(wanted)
            .skip(schedule.rounds.len());
        return schedule.rounds.extend(rest.cloned());
    }

    let company: BTreeSet<usize> = present.iter().copied().collect();
    let is_whole = |round: &Round| BTreeSet::from_iter(round.everyone()) == company;
    let by_circle = schedule.alterations.is_empty() && schedule.rounds.iter().all(is_whole);
    let draw = if movement.keeps_couples() {
        couples
    } else {
        rotation
    };
    let mut past = Past::new(players, &schedule.rounds);
    let mut rng = Rng::with_seed(seed);
    for index in schedule.rounds.len()..wanted {
        let circle = by_circle.then_some((index, seed));
        // A small drive has few good draws, and time for many tries.
        let tries = (0..100)
            .step_by(present.len())
            .map(|_| draw(present, circle, &past, &mut rng));
        let Some(round) = tries.min_by_key(|round| past.repeats(round)) else {
            return;
        };
        past.add(&round);
        schedule.rounds.push(round);
    }
}

fn rotation(present: &[usize], circle: Option<(usize, u64)>, past: &Past, rng: &mut Rng) -> Round {
    // In the first round people sit as they were named: North, East, South, West.
    let (full, spare) = present.as_chunks::<4>();
    if past.playing.is_empty() {
        return Round {
            tables: full.to_vec(),
            out: spare.to_vec(),
        };
    }
    let (partners, out) = match circle {
        Some((index, seed)) if spare.len() < 2 => {
            let partners_together: Vec<usize> = full
                .iter()
                .flat_map(|[n, e, s, w]| [*n, *s, *e, *w])
                .chain(spare.iter().copied())
                .collect();
            round_robin(&partners_together, index, seed)
        }
        _ => {
            let (playing, out) = past.sit_out(present, spare.len(), rng);
            (
                pair_off(playing, |a, b| past.partnered[a][b].pow(2), rng),
                out,
            )
        }
    };
    let meetings = |a: [usize; 2], b: [usize; 2]| {
        a.iter()
            .flat_map(|one| b.map(|other| past.opposed[*one][other].pow(2)))
            .sum()
    };
    let tables = pair_off(partners, meetings, rng)
        .into_iter()
        .map(|[[n, s], [e, w]]| [n, e, s, w])
        .collect();
    Round { tables, out }
}

fn couples(present: &[usize], circle: Option<(usize, u64)>, past: &Past, rng: &mut Rng) -> Round {
    // The first of a couple stands for both.
    let firsts: Vec<usize> = present.iter().copied().step_by(2).collect();
    let (meetings, out) = match circle {
        Some((index, seed)) => round_robin(&firsts, index, seed),
        None => {
            let (playing, out) = past.sit_out(&firsts, firsts.len() % 2, rng);
            (
                pair_off(playing, |a, b| past.opposed[a][b].pow(2), rng),
                out,
            )
        }
    };
    let seconds = present.iter().copied().skip(1).step_by(2);
    let partner = BTreeMap::from_iter(firsts.iter().copied().zip(seconds));
    Round {
        tables: meetings
            .into_iter()
            .map(|[n, e]| [n, e, partner[&n], partner[&e]])
            .collect(),
        out: out
            .into_iter()
            .flat_map(|first| [first, partner[&first]])
            .collect(),
    }
}

/// The pairs of one round of a round robin, and whoever has the bye. Round 0 pairs neighbours in
/// the list, and gives the bye to the last of an odd number.
fn round_robin(members: &[usize], round: usize, seed: u64) -> (Vec<[usize; 2]>, Vec<usize>) {
    let (first_pairs, last) = members.as_chunks::<2>();
    // The hub stands still while the rest turn around it. With an odd number, to meet it is the
    // bye.
    let (hub, start, mut others) = match (last, first_pairs) {
        ([last], pairs) => (None, *last, pairs.to_vec()),
        (_, [[hub, start], pairs @ ..]) => (Some(*hub), *start, pairs.to_vec()),
        _ => return (Vec::new(), Vec::new()),
    };
    Rng::with_seed(seed).shuffle(&mut others);
    let mut circle: Vec<usize> = [start]
        .into_iter()
        .chain(others.iter().map(|pair| pair[0]))
        .chain(others.iter().rev().map(|pair| pair[1]))
        .collect();
    let size = circle.len();
    circle.rotate_left(round % size);
    let mut pairs: Vec<[usize; 2]> = hub.map(|hub| [hub, circle[0]]).into_iter().collect();
    pairs.extend((1..=others.len()).map(|step| [circle[step], circle[size - step]]));
    if round == 0 {
        pairs = first_pairs.to_vec();
    }
    (
        pairs,
        if hub.is_none() {
            vec![circle[0]]
        } else {
            Vec::new()
        },
    )
}

/// Pairs an even number of things at a low total cost.
fn pair_off<T: Copy>(mut things: Vec<T>, cost: impl Fn(T, T) -> u32, rng: &mut Rng) -> Vec<[T; 2]> {
    rng.shuffle(&mut things);
    let mut pairs = things.as_chunks::<2>().0.to_vec();
    while swap_for_the_better(&mut pairs, &cost) {}
    pairs
}

fn swap_for_the_better<T: Copy>(pairs: &mut [[T; 2]], cost: &impl Fn(T, T) -> u32) -> bool {
    let mut improved = false;
    for i in 0..pairs.len() {
        for j in 0..i {
            let ([a, b], [c, d]) = (pairs[i], pairs[j]);
            let now = cost(a, b) + cost(c, d);
            let mut swaps = [([a, c], [b, d]), ([a, d], [c, b])].into_iter();
            if let Some(better) = swaps.find(|([a, b], [c, d])| cost(*a, *b) + cost(*c, *d) < now) {
                (pairs[i], pairs[j]) = better;
                improved = true;
            }
        }
    }
    improved
}

/// What the rounds so far have given each player.
struct Past {
    partnered: Vec<Vec<u32>>,
    opposed: Vec<Vec<u32>>,
    /// How often each has sat out. A turn that passed while someone was away counts as taken.
    sat_out: Vec<u32>,
    /// Who played in the last round.
    playing: Vec<usize>,
}

impl Past {
    fn new(players: usize, rounds: &[Round]) -> Self {
        let square = vec![vec![0; players]; players];
        let mut past = Self {
            partnered: square.clone(),
            opposed: square,
            sat_out: vec![0; players],
            playing: Vec::new(),
        };
        for round in rounds {
            past.add(round);
        }
        past
    }

    fn add(&mut self, round: &Round) {
        for seats in &round.tables {
            for (seat, &player) in seats.iter().enumerate() {
                self.opposed[player][seats[(seat + 1) % 4]] += 1;
                self.partnered[player][seats[(seat + 2) % 4]] += 1;
                self.opposed[player][seats[(seat + 3) % 4]] += 1;
            }
        }
        for &player in &round.out {
            self.sat_out[player] += 1;
        }
        let turns = round
            .everyone()
            .map(|player| self.sat_out[player])
            .min()
            .unwrap_or(0);
        for times in &mut self.sat_out {
            *times = turns.max(*times);
        }
        self.playing = round.tables.concat();
    }

    /// How much a round would repeat partners, and then opponents.
    fn repeats(&self, round: &Round) -> (u32, u32) {
        let weigh = |met: &[Vec<u32>], apart: usize| {
            let pairs = round
                .tables
                .iter()
                .flat_map(|seats| (0..4).map(move |seat| (seats[seat], seats[(seat + apart) % 4])));
            pairs.map(|(one, other)| met[one][other].pow(2)).sum()
        };
        (weigh(&self.partnered, 2), weigh(&self.opposed, 1))
    }

    /// Who plays, and the `spare` players who sit out. Whoever has sat out least goes first, and
    /// among equals anyone who has just come or just sat out goes last.
    fn sit_out(&self, present: &[usize], spare: usize, rng: &mut Rng) -> (Vec<usize>, Vec<usize>) {
        let mut out = present.to_vec();
        rng.shuffle(&mut out);
        out.sort_by_key(|player| (self.sat_out[*player], !self.playing.contains(player)));
        let playing = out.split_off(spare);
        out.sort_unstable();
        (playing, out)
    }
}
