//! The setting `hands`: how many cards are dealt to each player, deal by deal.

use serde::{Deserialize, Serialize};

const PACK: usize = 52;
/// Two players can be dealt no more.
const MOST_CARDS: u8 = 26;
const MOST_DEALS: usize = 200;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Hands {
    /// The setting as written, such as `7-1-7`, and the cards in each deal.
    Listed(String, Vec<u8>),
    /// The Romanian sequence, which depends on the number of players.
    Romanian,
}

impl Hands {
    pub fn down_and_up() -> Self {
        Self::Listed("7-1-7".into(), (1..=7).rev().chain(2..=7).collect())
    }

    /// The cards in each deal of a game that starts with `players` players.
    pub fn cards(&self, players: usize) -> Vec<u8> {
        match self {
            Self::Listed(_, cards) => cards.clone(),
            Self::Romanian => {
                let (ones, rising) = (vec![1; players], Vec::from_iter(2..=7));
                let falling = rising.iter().rev().copied().collect();
                [ones.clone(), rising, vec![8; players], falling, ones].concat()
            }
        }
    }

    pub fn suit(&self, players: usize) -> bool {
        match self {
            Self::Listed(_, cards) => too_large(cards, players).is_none(),
            Self::Romanian => (3..=6).contains(&players),
        }
    }
}

/// The first of `hands` that one pack cannot deal to `players` players.
pub fn too_large(hands: &[u8], players: usize) -> Option<u8> {
    hands
        .iter()
        .copied()
        .find(|cards| usize::from(*cards) * players > PACK)
}

/// The hands of a run such as `7`, `10-1` or `1-7-1`. Where it turns, that hand is dealt once.
fn run(text: &str) -> Option<Vec<u8>> {
    let is_hand = |cards: &u8| (1..=MOST_CARDS).contains(cards);
    let mut ends = text.split('-').map(|end| end.parse().ok().filter(is_hand));
    let mut cards = vec![ends.next()??];
    for end in ends {
        let (from, to) = (*cards.last()?, end?);
        match from.cmp(&to) {
            std::cmp::Ordering::Less => cards.extend(from + 1..=to),
            std::cmp::Ordering::Greater => cards.extend((to..from).rev()),
            // `7-7` could be one deal or two.
            std::cmp::Ordering::Equal => return None,
        }
    }
    Some(cards)
}

impl TryFrom<String> for Hands {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        if text == "romanian" {
            return Ok(Self::Romanian);
        }
        let dashes = [" down to ", " up to ", " to ", "–"];
        let dashed = dashes
            .iter()
            .fold(text, |text, dash| text.replace(dash, "-"));
        let runs = dashed
            .split(',')
            .map(|run| Vec::from_iter(run.split('-').map(str::trim)).join("-"));
        let runs = Vec::from_iter(runs);
        let cards: Option<Vec<Vec<u8>>> = runs.iter().map(|text| run(text)).collect();
        match cards.map(|cards| cards.concat()) {
            Some(cards) if cards.len() <= MOST_DEALS => Ok(Self::Listed(runs.join(","), cards)),
            _ => Err("hands are numbers and runs of cards"),
        }
    }
}

impl From<Hands> for String {
    fn from(hands: Hands) -> Self {
        match hands {
            Hands::Listed(text, _) => text,
            Hands::Romanian => "romanian".into(),
        }
    }
}
