//! Which of the automatic backups are kept.

use chrono::{Datelike, NaiveDate};

/// How many of the latest evenings each keep a backup, however long ago they were.
const EVENINGS: usize = 7;
/// How many of the latest months with any play keep their last backup.
const MONTHS: usize = 12;

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum KeptAs {
    Monthly,
    Daily,
}

impl KeptAs {
    fn label(self) -> &'static str {
        match self {
            Self::Monthly => "monthly",
            Self::Daily => "daily",
        }
    }
}

#[derive(Debug, Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Automatic {
    pub evening: NaiveDate,
    pub kept_as: KeptAs,
}

impl Automatic {
    pub fn name(self) -> String {
        format!("{}-{}.db", self.kept_as.label(), self.evening)
    }

    pub fn named(file: &str) -> Option<Self> {
        let evening = file.strip_suffix(".db")?.split_once('-')?.1.parse().ok()?;
        [KeptAs::Daily, KeptAs::Monthly]
            .map(|kept_as| Self { evening, kept_as })
            .into_iter()
            .find(|backup| backup.name() == file)
    }
}

/// The backups to delete (with `None`), and then those to keep as another kind.
pub fn changes(mut all: Vec<Automatic>, tonight: NaiveDate) -> Vec<(Automatic, Option<KeptAs>)> {
    // The latest first. A clock that was once set ahead must not push tonight's out.
    all.sort_by_key(|backup| std::cmp::Reverse((backup.evening == tonight, *backup)));
    let (mut evenings, mut months, mut fates) = (0, Vec::new(), Vec::new());
    for backup in &all {
        let month = (backup.evening.year(), backup.evening.month());
        let is_months_last = months.len() < MONTHS && !months.contains(&month);
        if is_months_last {
            months.push(month);
        }
        fates.push(if backup.kept_as == KeptAs::Daily && evenings < EVENINGS {
            evenings += 1;
            Some(KeptAs::Daily)
        } else {
            is_months_last.then_some(KeptAs::Monthly)
        });
    }
    let mut changes = Vec::from_iter(all.into_iter().zip(fates));
    changes.retain(|(backup, fate)| *fate != Some(backup.kept_as));
    changes.sort_by_key(|(_, fate)| *fate);
    changes
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::testing::day;
    use crate::words::joined;

    /// What is left after an evening each week, from 2 January 2025.
    fn after(weeks: u64) -> String {
        let mut all = Vec::new();
        for week in 0..weeks {
            let evening = day("2025-01-02") + chrono::Days::new(7 * week);
            all.push(Automatic {
                evening,
                kept_as: KeptAs::Daily,
            });
            for (backup, fate) in changes(all.clone(), evening) {
                all.retain(|other| *other != backup);
                all.extend(fate.map(|kept_as| Automatic { kept_as, ..backup }));
            }
        }
        all.sort();
        joined(
            all.iter().map(|backup| backup.name().replace(".db", "")),
            " ",
        )
    }

    #[test]
    fn seven_evenings_and_twelve_months_are_kept() {
        let usual = "monthly-2025-04-24 monthly-2025-05-29 monthly-2025-06-26 monthly-2025-07-31 \
            monthly-2025-08-28 monthly-2025-09-25 monthly-2025-10-30 monthly-2025-11-27 \
            monthly-2025-12-25 daily-2026-01-22 daily-2026-01-29 daily-2026-02-05 \
            daily-2026-02-12 daily-2026-02-19 daily-2026-02-26 daily-2026-03-05";
        assert_eq!(after(62), usual);
    }

    #[test]
    fn only_our_own_names_are_rotated() {
        for name in [
            "saved-2026-03-07.db",
            "daily-2026-3-7.db",
            "daily-2026-03-07 (1).db",
        ] {
            assert_eq!(Automatic::named(name), None);
        }
    }
}
