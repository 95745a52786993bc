//! The one summary before a sheet starts, in which any part can be changed.

use super::dialogue::Reply;
use super::list::List;
use super::sitting::Sitting;
use super::stop::{Result, Stop};
use crate::app::{FirstDealer, Plan, Setup, Table};
use crate::games::settings::SettingQuestion;
use crate::games::{Partners, Rules, Sheet};
use crate::money::Stake;
use crate::view;
use crate::words::{all_of, joined};

const LADIES: &str = "Ladies and gents";
const ASK: &str = "Enter starts. Or change a part, or type a stake like 10p:";
const ASK_WITHOUT_STAKE: &str = "Enter starts. Or change a part:";

enum Part {
    Start,
    Players,
    Game,
    Setting(SettingQuestion),
    Ladies,
    Dealer,
    Stake,
}

impl Part {
    fn all_of(table: &Table, sheet: &Sheet) -> Vec<Self> {
        let questions = sheet.game.rules().setup_questions(sheet.everyone().count());
        let mut parts = vec![Self::Start, Self::Players, Self::Game];
        parts.extend(questions.into_iter().map(Self::Setting));
        if sheet.description().many_tables
            && table.classes.is_empty()
            && table.listed_classes.is_empty()
        {
            parts.push(Self::Ladies);
        }
        parts.extend(sheet.description().has_dealer.then_some(Self::Dealer));
        parts.extend(sheet.description().has_stakes.then_some(Self::Stake));
        parts
    }

    fn label(&self, plan: &Plan, sheet: &Sheet) -> String {
        let (topic, how) = match self {
            Self::Start => return "Start".into(),
            Self::Players if cuts(plan, sheet) => ("Players", joined(sheet.everyone(), ", ")),
            Self::Players => ("Players", view::evening::table(sheet)),
            Self::Game => ("Game", view::rules::in_summary(&plan.rules)),
            Self::Setting(question) => (
                question.topic,
                question.label(&plan.rules.value(question.key)).into(),
            ),
            Self::Ladies if plan.ladies.is_empty() => (LADIES, "not told apart".into()),
            Self::Ladies => (LADIES, format!("the ladies are {}", all_of(&plan.ladies))),
            Self::Dealer => (
                "Dealer",
                view::evening::first_dealer(dealer(plan, sheet), sheet),
            ),
            Self::Stake => ("Stake", Stake::describe(sheet.stake.as_ref())),
        };
        format!("{topic}: {how}")
    }
}

fn cuts(plan: &Plan, sheet: &Sheet) -> bool {
    plan.cuts && sheet.description().partners == Partners::Fixed
}

fn dealer(plan: &Plan, sheet: &Sheet) -> FirstDealer {
    if cuts(plan, sheet) {
        FirstDealer::Cut
    } else {
        FirstDealer::Seat(sheet.dealer)
    }
}

impl Sitting<'_> {
    /// Shows the plan until the table starts with it.
    pub fn agree(&mut self, table: &Table, setup: &Setup, mut plan: Plan) -> Result<Sheet> {
        let mut sheet = self.app.planned(table, &plan)?;
        loop {
            let parts = Part::all_of(table, &sheet);
            let list = List::of_parts(parts.iter().map(|part| part.label(&plan, &sheet)));
            let told = |typed: &str| Some(plan.told(typed)?.map_err(Into::into));
            let ask = if sheet.description().has_stakes {
                ASK
            } else {
                ASK_WITHOUT_STAKE
            };
            let changed = match self.dialogue.choose_from(ask, list, told)? {
                Reply::Other(changed) => Ok(changed),
                Reply::Listed(0) if !cuts(&plan, &sheet) => return Ok(sheet),
                Reply::Listed(0) => match self.cut_afresh(&mut sheet) {
                    Ok(()) => return Ok(sheet),
                    Err(stop) => Err(stop),
                },
                Reply::Listed(part) => self.change_part(&parts[part], table, setup, &plan, &sheet),
            };
            match changed.and_then(|changed| Ok((self.app.planned(table, &changed)?, changed))) {
                Ok(both) => (sheet, plan) = both,
                Err(Stop::Back) => {}
                Err(Stop::Failed(error)) => self.dialogue.complain(&error)?,
                Err(stop) => return Err(stop),
            }
        }
    }

    fn change_part(
        &mut self,
        part: &Part,
        table: &Table,
        setup: &Setup,
        plan: &Plan,
        sheet: &Sheet,
    ) -> Result<Plan> {
        let mut plan = plan.clone();
        match part {
            Part::Start => {}
            Part::Players => {
                let lineup = self.ask_lineup(setup, &mut plan.lineup.typed())?;
                let (lineup, game) = self.enough_for_a_game(setup, lineup, &plan.rules)?;
                plan.lineup = lineup;
                plan.dealer = None;
                plan.ladies
                    .retain(|lady| plan.lineup.players.contains(lady));
                if !plan.rules.suits(plan.lineup.players.len()) {
                    plan.rules = setup.usual_plan(table, plan.lineup.clone(), game)?.rules;
                }
            }
            Part::Game => {
                let mut games = setup.games(plan.lineup.players.len()).each;
                let labels: Vec<String> = games.iter().map(view::rules::offer).collect();
                let present = games.iter().position(|rules| *rules == plan.rules);
                let list = List::of(&labels, present.unwrap_or(0));
                let preset = |typed: &str| Rules::preset(typed).ok().map(Ok);
                plan.rules = match self.dialogue.choose_from("Which game?", list, preset)? {
                    Reply::Listed(chosen) => games.swap_remove(chosen),
                    Reply::Other(rules) => rules,
                };
                plan.stake = plan.stake.or(setup.stake_at(plan.rules.kind()));
            }
            Part::Setting(question) => plan.rules = self.ask_setting(&plan.rules, question)?,
            Part::Ladies => {
                let usual = match &plan.ladies[..] {
                    [] => "none".into(),
                    ladies => joined(ladies, ", "),
                };
                let ask = "Who plays as a lady? The rest are gents, and each have their prizes.";
                plan = self
                    .dialogue
                    .ask(ask, &usual, |typed| plan.with_ladies(typed))?;
            }
            Part::Dealer => {
                let offers = FirstDealer::offers(sheet);
                let label = |offer: &FirstDealer| view::evening::first_dealer(*offer, sheet);
                let labels: Vec<String> = offers.iter().map(label).collect();
                let chosen = self
                    .dialogue
                    .choose("Who deals first?", &labels, sheet.dealer)?;
                (plan.dealer, plan.cuts) = match offers[chosen] {
                    FirstDealer::Seat(seat) => (Some(sheet.players[seat].clone()), false),
                    FirstDealer::Cut => (None, true),
                };
            }
            Part::Stake => {
                let usual = plan
                    .stake
                    .map_or("none".into(), |stake| stake.amount().to_string());
                let ask = "Stake a point, like 10p or 2 chips?";
                plan.stake = self.dialogue.ask(ask, &usual, Stake::parse)?;
            }
        }
        Ok(plan)
    }

    fn ask_setting(&mut self, rules: &Rules, question: &SettingQuestion) -> Result<Rules> {
        let (key, present) = (question.key, rules.value(question.key));
        if question.answers.is_empty() {
            return self
                .dialogue
                .ask(question.ask, &present, |typed| rules.with(key, typed));
        }
        let (labels, values): (Vec<String>, Vec<&str>) = question.answers.iter().cloned().unzip();
        let usual = values
            .iter()
            .position(|value| *value == present)
            .unwrap_or(0);
        let as_value = |typed: &str| rules.with(key, typed).ok().map(Ok);
        Ok(
            match self
                .dialogue
                .choose_from(question.ask, List::of(&labels, usual), as_value)?
            {
                Reply::Listed(chosen) => rules.with(key, values[chosen])?,
                Reply::Other(changed) => changed,
            },
        )
    }
}
