use super::Total;
use crate::games::season::Records;
use crate::table::Name;

/// One player's closed drives.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Record {
    pub drives: u32,
    pub deals: usize,
    pub tricks: u32,
    pub best_card: Option<Total>,
    /// Top scores in finished drives, shared ones too.
    pub wins: u32,
}

impl Record {
    pub fn tricks_a_deal(&self) -> f64 {
        f64::from(self.tricks) / self.deals.max(1) as f64
    }
}

pub type Season = Records<Record>;

impl Season {
    /// Most tricks a deal first.
    pub fn table(&self) -> Vec<(&Name, &Record)> {
        self.ranked(Record::tricks_a_deal)
    }
}
