//! How far a layout is from fitting.

use crate::refusal::Refusal;

/// Why a layout does not fit. The layout with the least `distance` is the nearest to fitting.
#[derive(Debug, Clone)]
pub struct Misfit {
    pub distance: Distance,
    pub refusal: Refusal,
}

/// How badly a layout fits. The fields are compared in order, the most serious first.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Distance {
    pub is_impossible: bool,
    /// One wrong total is a slip, but most of them mean that the numbers are of another kind.
    pub defies_most_totals: bool,
    pub wrong_rows: usize,
    pub wrong_totals: usize,
}

impl From<Refusal> for Misfit {
    fn from(refusal: Refusal) -> Self {
        let wrong_rows = refusal
            .faults()
            .map_or(0, |(first, more)| first.len() + more);
        let distance = Distance {
            is_impossible: wrong_rows == 0,
            wrong_rows,
            ..Distance::default()
        };
        Self { distance, refusal }
    }
}
