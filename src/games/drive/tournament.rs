//! Whist tournaments: perfect schedules for 4k and 4k+1 players. In 4k−1 or 4k+1 rounds, everyone
//! partners everyone once and opposes everyone twice.
//!
//! Each is one starting round of numbers, to which every later round adds a constant. The starting
//! rounds were found by annealing, and a test proves them.

use fastrand::Rng;

use super::Round;

/// For each size, North, East, South and West at each table. The highest number never changes
/// among 4k players, and is the one that sits out among 4k+1.
#[rustfmt::skip]
const STARTS: [(usize, &[[usize; 4]]); 16] = [
    (4, &[[0, 1, 2, 3]]),
    (5, &[[1, 3, 2, 0]]),
    (8, &[[0, 1, 7, 3], [4, 2, 5, 6]]),
    (9, &[[1, 5, 3, 2], [6, 4, 7, 0]]),
    (12, &[[8, 0, 9, 2], [10, 4, 5, 1], [7, 11, 3, 6]]),
    (13, &[[11, 10, 8, 5], [2, 7, 3, 1], [0, 4, 9, 6]]),
    (16, &[[12, 10, 7, 6], [15, 8, 9, 1], [0, 5, 3, 11], [14, 2, 13, 4]]),
    (17, &[[0, 12, 14, 5], [4, 3, 2, 8], [15, 13, 6, 9], [7, 10, 1, 11]]),
    (20, &[[13, 3, 17, 6], [11, 15, 1, 14], [18, 5, 4, 16], [7, 10, 9, 19],
        [0, 8, 12, 2]]),
    (21, &[[14, 8, 6, 19], [10, 16, 5, 17], [13, 9, 11, 2], [7, 12, 4, 3],
        [18, 15, 1, 0]]),
    (24, &[[4, 11, 15, 23], [14, 13, 16, 3], [20, 5, 2, 9], [12, 6, 21, 7],
        [22, 17, 19, 0], [10, 8, 18, 1]]),
    (25, &[[10, 15, 3, 18], [17, 16, 8, 5], [0, 14, 21, 20], [1, 12, 9, 11],
        [13, 7, 23, 19], [6, 2, 4, 22]]),
    (28, &[[24, 14, 21, 8], [27, 7, 6, 15], [26, 22, 1, 23], [25, 20, 11, 0],
        [9, 19, 18, 3], [12, 4, 2, 16], [10, 13, 5, 17]]),
    (29, &[[15, 1, 13, 10], [14, 6, 24, 11], [8, 4, 5, 20], [19, 3, 27, 26],
        [23, 12, 22, 0], [7, 9, 18, 16], [25, 2, 21, 17]]),
    (32, &[[4, 24, 26, 30], [12, 15, 27, 2], [3, 29, 5, 1], [18, 0, 23, 11],
        [13, 14, 20, 28], [19, 10, 9, 22], [7, 17, 6, 21], [31, 8, 25, 16]]),
    (33, &[[28, 8, 17, 11], [10, 15, 23, 21], [5, 2, 3, 31], [30, 14, 29, 19],
        [24, 27, 6, 20], [9, 7, 26, 16], [12, 4, 22, 18], [0, 1, 25, 13]]),
];

/// Every round once, or `None` if there is no tournament for this many players. In the first round
/// they sit as they were named, and the order of the other rounds is drawn from `seed`.
pub fn rounds(present: &[usize], seed: u64) -> Option<Vec<Round>> {
    let size = present.len();
    let (_, start) = STARTS.iter().find(|(known, _)| *known == size)?;
    let spare = if size.is_multiple_of(4) {
        None
    } else {
        Some(size - 1)
    };
    let mut player_numbered = vec![0; size];
    for (number, player) in start.iter().flatten().chain(&spare).zip(present) {
        player_numbered[*number] = *player;
    }

    let cycle = if spare.is_some() { size } else { size - 1 };
    let mut turns = Vec::from_iter(0..cycle);
    Rng::with_seed(seed).shuffle(&mut turns[1..]);
    let round = |turn: usize| {
        let player = |number: usize| player_numbered[turned(number, turn, cycle)];
        Round {
            tables: start.iter().map(|seats| seats.map(player)).collect(),
            out: Vec::from_iter(spare.map(player)),
        }
    };
    Some(turns.into_iter().map(round).collect())
}

fn turned(number: usize, turn: usize, cycle: usize) -> usize {
    if number == cycle {
        number
    } else if cycle == 9 {
        // No starting round works for nine in one circle, so they turn in three circles of three.
        (number / 3 + turn / 3) % 3 * 3 + (number + turn) % 3
    } else {
        (number + turn) % cycle
    }
}
