//! The list of answers that is shown under a question while the reply is typed.

use console::{Style, Term, style, truncate_str};
use dialoguer::theme::{ColorfulTheme, Theme};

use super::answers::{are_counts, meant};
use crate::words::harmless;

#[derive(Clone)]
pub struct List {
    pub labels: Vec<String>,
    /// For each label, the text that typing is matched against, and that is shown once chosen.
    pub keys: Vec<String>,
    /// The answer that Enter gives while nothing is typed. With `None`, the list is not shown yet.
    pub highlighted: Option<usize>,
}

impl List {
    /// A list with `usual` highlighted. A list of counts has no highlight, so Enter alone gives
    /// none.
    pub fn of(labels: &[impl ToString], usual: usize) -> Self {
        let labels: Vec<String> = labels.iter().map(ToString::to_string).collect();
        Self {
            highlighted: (!are_counts(&labels)).then_some(usual),
            keys: labels.clone(),
            labels,
        }
    }

    /// Labels like "Stake: none", each of which is chosen by its topic alone.
    pub fn of_parts(labels: impl Iterator<Item = String>) -> Self {
        let mut list = Self::of(&Vec::from_iter(labels), 0);
        for key in &mut list.keys {
            key.truncate(key.find([':', '(']).unwrap_or(key.len()));
        }
        list
    }

    /// The indexes of the answers that `typed` may mean. Empty text means the highlighted answer.
    pub fn meant(&self, typed: &str) -> Vec<usize> {
        match typed.trim() {
            "" => Vec::from_iter(self.highlighted),
            typed => meant(typed, &self.keys),
        }
    }
    /// Moves the highlight one answer down or up, wrapping at the ends.
    pub fn step(&mut self, down: bool) {
        let count = self.labels.len().max(1);
        self.highlighted = Some(match self.highlighted {
            None => 0,
            Some(at) if down => (at + 1) % count,
            Some(at) => (at + count - 1) % count,
        });
    }

    /// The list as drawn, with a newline before each answer and a mark on the one that Enter gives.
    /// `None` while nothing is highlighted.
    pub fn drawn(&self, typed: &str) -> Option<String> {
        let highlighted = self.highlighted?;
        let marked = match self.meant(typed)[..] {
            [only] => Some(only),
            _ => None,
        };
        let (rows, columns) = Term::stdout().size();
        let room = usize::from(rows).saturating_sub(3).max(1);
        let first = (marked.unwrap_or(highlighted) + 1).saturating_sub(room);
        let theme = ColorfulTheme {
            active_item_prefix: style("❯".to_owned()).green(),
            active_item_style: Style::new().green().bold(),
            inactive_item_style: Style::new(),
            ..ColorfulTheme::default()
        };
        let mut drawn = String::new();
        for (index, label) in self.numbered().enumerate().skip(first).take(room) {
            let label = truncate_str(&label, usize::from(columns).saturating_sub(3), "…");
            drawn.push('\n');
            theme
                .format_select_prompt_item(&mut drawn, &label, marked == Some(index))
                .ok()?;
        }
        Some(drawn)
    }

    /// The labels, each after the number that chooses it.
    pub fn numbered(&self) -> impl Iterator<Item = String> {
        let are_counts = are_counts(&self.labels);
        self.labels.iter().zip(1..).map(move |(label, number)| {
            let label = harmless(label);
            if are_counts {
                label
            } else {
                format!("{number}. {label}")
            }
        })
    }
}
