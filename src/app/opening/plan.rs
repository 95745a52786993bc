//! A sheet that is being set up, and the words that change it.

use crate::app::{App, Result, SheetRequest};
use crate::games::{Arrangement, Kind, Rules, Sheet, StakeChoice};
use crate::money::Stake;
use crate::refusal::{self, Code};
use crate::table::{Lineup, Name, fold};
use crate::words::joined;

#[derive(Debug, Clone)]
pub struct SheetPlan {
    pub lineup: Lineup,
    pub rules: Rules,
    /// Ignored in a game with no stakes, as `dealer` is in a game with no dealer.
    pub stake: StakeChoice,
    /// By default, the first who was named.
    pub dealer: Option<Name>,
    /// Whether the seats and the deal are to be cut for.
    pub cuts: bool,
    /// The players who play as ladies; the rest are gents. If empty, there are no such classes.
    /// With `None`, the classes are as they were last time.
    pub ladies: Option<Vec<Name>>,
}

impl App {
    /// The sheet that a plan would open, before any cut.
    pub fn planned(&mut self, table: &SheetRequest, plan: &SheetPlan) -> Result<Sheet> {
        let mut sheet = self.seated(table, plan.rules.clone(), plan.lineup.clone())?;
        let description = sheet.description();
        self.give_dealer(
            plan.dealer.as_ref().filter(|_| description.has_dealer),
            &mut sheet,
        )?;
        match &plan.ladies {
            _ if !sheet.is_drive() => {}
            Some(ladies) => part_from_gents(ladies, &mut sheet)?,
            None => self.give_classes(table, &mut sheet)?,
        }
        let stake = plan.stake.or(self.usual_stake(&sheet)?);
        sheet.stake = stake.filter(|_| description.has_stakes);
        sheet.annotations.title.clone_from(&table.title);
        sheet.check()?;
        Ok(sheet)
    }
}

impl SheetPlan {
    /// The plan with the second of each pair of names in place of the first.
    pub fn renamed(self, pairs: &[(Name, Name)]) -> Self {
        let rename = |name: &Name| name.or_as_in(pairs);
        Self {
            lineup: self.lineup.renamed(rename),
            dealer: self.dealer.as_ref().map(rename),
            ladies: self
                .ladies
                .map(|ladies| ladies.iter().map(rename).collect()),
            ..self
        }
    }

    /// The plan with the ladies whom `text` names, or with no ladies if it says `none`.
    pub fn with_ladies(&self, text: &str) -> refusal::Result<Self> {
        let with = |ladies| Self {
            ladies: Some(ladies),
            ..self.clone()
        };
        let mut ladies = Vec::new();
        if ["none", "nobody", "no"].contains(&fold(text.trim()).as_str()) {
            return Ok(with(ladies));
        }
        let players = &self.lineup.players;
        for name in Lineup::of_some(text, players)?.players {
            let Some(lady) = name.among(players)? else {
                return Err(Code::BadName.refuse(
                    format!("`{name}` does not name one of the players."),
                    "Give each lady's name as it is in the list of players, or say `none`.",
                ));
            };
            if !ladies.contains(lady) {
                ladies.push(lady.clone());
            }
        }
        if ladies.len() == players.len() {
            let advice = "Name only those who play as ladies, or say `none`.";
            return Err(Code::BadName.refuse("That leaves nobody to play as a gent.", advice));
        }
        Ok(with(ladies))
    }

    /// The plan as some words change it: `10p`, `gran deals`, `no honours`, `trumps off`, `long`.
    pub fn told(&self, text: &str) -> Option<refusal::Result<Self>> {
        let folded = fold(text).replace(['=', ':'], " ");
        let mut words: Vec<&str> = folded.split_whitespace().collect();
        words.retain(|word| !["of", "to", "is", "are", "the", "whist", "rules"].contains(word));
        let mut plan = self.clone();
        if let Some(lineup) = self.seats_in(text) {
            plan.lineup = lineup;
        } else if let ["ladies", names @ ..] = &words[..]
            && self.rules.kind() == Kind::Drive
        {
            return Some(self.with_ladies(&names.join(" ")));
        } else if let Some(dealer) = self.dealer_in(&words) {
            let plan = |dealer| Self {
                dealer: Some(dealer),
                cuts: false,
                ..plan
            };
            return Some(dealer.map(plan));
        } else if words == ["no"] {
            // A bare "no" says that something is wrong, not that there is no stake.
            return None;
        } else if words == ["cut"] {
            plan.cuts = true;
        } else if let Some(rules) = self.rules_in(&words) {
            match rules {
                Ok(rules) => plan.rules = rules,
                Err(refusal) => return Some(Err(refusal)),
            }
        } else {
            let amount = text
                .rsplit("for ")
                .next()
                .unwrap_or(text)
                .trim_start_matches("stake");
            match Stake::parse(amount) {
                Ok(Some(_)) if !self.rules.kind().description().has_stakes => {
                    let cause = format!("A {} has no stake.", self.rules.kind());
                    let advice = "Choose the part to change from the list.";
                    return Some(Err(Code::BadAmount.refuse(cause, advice)));
                }
                Ok(stake) => plan.stake = StakeChoice::said(stake),
                Err(_) if !text.contains(|c: char| c.is_ascii_digit()) => return None,
                Err(refusal) => return Some(Err(refusal)),
            }
        }
        Some(Ok(plan))
    }

    /// The lineup that `text` gives, if it has the same people in other seats.
    fn seats_in(&self, text: &str) -> Option<Lineup> {
        let present = &self.lineup.players;
        let mut readings = Lineup::readings(text, present).ok()?;
        readings.retain(|other| {
            other.players.len() == present.len()
                && present.iter().all(|one| other.players.contains(one))
        });
        let [mut only] = <[Lineup; 1]>::try_from(readings).ok()?;
        // Keep the spelling that the plan already has.
        for player in &mut only.players {
            *player = present.iter().find(|known| *known == player)?.clone();
        }
        Some(only)
    }

    /// The dealer whom the words name. A name on its own will do, but one that is also a choice,
    /// like `long`, must then be typed in full.
    fn dealer_in(&self, words: &[&str]) -> Option<refusal::Result<Name>> {
        let is_name =
            |word: &&&str| !["deals", "dealer", "deal", "dealing", "first"].contains(word);
        let typed = Vec::from_iter(words.iter().filter(is_name));
        let name = Name::new(&joined(&typed, " ")).ok()?;
        if typed.len() == words.len() && (words == ["cut"] || self.rules_in(words).is_some()) {
            return self
                .lineup
                .players
                .iter()
                .find(|one| **one == name)
                .cloned()
                .map(Ok);
        }
        name.among(&self.lineup.players)
            .map(Option::<&Name>::cloned)
            .transpose()
    }

    /// The rules that the words ask for: a preset, or a setting with its value before or after it.
    /// A setting may be named by its topic.
    fn rules_in(&self, words: &[&str]) -> Option<refusal::Result<Rules>> {
        let questions = self.rules.setup_questions(self.lineup.players.len());
        let key_of = |word: &str| {
            let word = word.replace("honors", "honours");
            let topics = questions.iter().filter(|asked| fold(asked.topic) == word);
            let keys = self.rules.keys().into_iter();
            keys.filter(|key| *key == word)
                .chain(topics.map(|asked| asked.key.into()))
                .next()
        };
        let whole = words.join("-");
        match *words {
            [word, ref value @ ..]
                if !value.is_empty()
                    && let Some(key) = key_of(word) =>
            {
                Some(self.rules.with(&key, &value.join(" ")))
            }
            [value, word] if let Some(key) = key_of(word) => Some(self.rules.with(&key, value)),
            _ => Rules::preset(&whole).ok().map(Ok),
        }
    }
}

fn part_from_gents(ladies: &[Name], sheet: &mut Sheet) -> refusal::Result<()> {
    if !ladies.is_empty() {
        sheet.arrange(&Arrangement::class("ladies", ladies.to_vec())?, None)?;
        sheet.arrange(&Arrangement::class_of_rest("gents")?, None)?;
    }
    Ok(())
}
