//! The rules and stake that a user has asked for, to be applied over the defaults.

use crate::games::Rules;
use crate::money::Stake;
use crate::refusal::Result;

#[derive(Debug, Clone, Default)]
pub struct RulesChoice {
    /// A preset, or house rules.
    pub base: Option<Rules>,
    /// Each setting is `KEY=VALUE`.
    pub settings: Vec<String>,
}

impl RulesChoice {
    pub fn is_said(&self) -> bool {
        self.base.is_some() || !self.settings.is_empty()
    }

    /// The rules named, or else `usual`, with the settings on top.
    pub fn on(&self, usual: Rules) -> Result<Rules> {
        let mut rules = self.base.clone().unwrap_or(usual);
        for setting in &self.settings {
            rules = rules.with_pair(setting)?;
        }
        Ok(rules)
    }
}

#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub enum StakeChoice {
    #[default]
    Unsaid,
    NoStake,
    Of(Stake),
}

impl StakeChoice {
    pub fn parse(text: Option<&str>) -> Result<Self> {
        let Some(text) = text else {
            return Ok(Self::Unsaid);
        };
        Stake::parse(text).map(Self::said)
    }

    pub fn said(stake: Option<Stake>) -> Self {
        stake.map_or(Self::NoStake, Self::Of)
    }

    pub fn is_said(&self) -> bool {
        *self != Self::Unsaid
    }

    pub fn or(&self, usual: Option<Stake>) -> Option<Stake> {
        match self {
            Self::Unsaid => usual,
            Self::NoStake => None,
            Self::Of(stake) => Some(stake.clone()),
        }
    }
}
