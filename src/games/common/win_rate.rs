//! The share of wins, with its confidence interval.

#[derive(Debug, Clone, Copy, Default, PartialEq, Eq)]
pub struct WinRate {
    pub won: u32,
    pub lost: u32,
}

impl WinRate {
    pub fn count(&mut self, won: bool) {
        *(if won { &mut self.won } else { &mut self.lost }) += 1;
    }

    pub fn decided(self) -> u32 {
        self.won + self.lost
    }

    /// The share won, from 0 to 1. `None` if nothing has been won or lost.
    pub fn fraction(self) -> Option<f64> {
        (self.decided() > 0).then(|| f64::from(self.won) / f64::from(self.decided()))
    }

    /// Wilson's 95% interval, which stays within 0 to 1 even for a few rubbers.
    pub fn interval(self) -> Option<(f64, f64)> {
        const Z: f64 = 1.959_964;
        let (share, n) = (self.fraction()?, f64::from(self.decided()));
        let centre = share + Z * Z / (2.0 * n);
        let spread = Z * (share * (1.0 - share) / n + Z * Z / (4.0 * n * n)).sqrt();
        let bound = |edge: f64| (edge / (1.0 + Z * Z / n)).clamp(0.0, 1.0);
        Some((bound(centre - spread), bound(centre + spread)))
    }
}
