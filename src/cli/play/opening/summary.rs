//! The one summary before a sheet starts, in which any part can be changed.

use crate::app::{FirstDealer, Followed, SheetPlan, SheetRequest};
use crate::cli::play::conversation::Conversation;
use crate::cli::play::input::dialogue::Answered;
use crate::cli::play::input::list::List;
use crate::cli::play::stop::{Interruption, Regrouping, Result};
use crate::games::rules::settings::SettingQuestion;
use crate::games::{Partners, Rules, Sheet, StakeChoice};
use crate::money::Stake;
use crate::table::{Name, fold};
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
    /// The offer of a new group, with the only player who is known in this one.
    Group(Name),
}

impl Part {
    fn all_of(table: &SheetRequest, sheet: &Sheet) -> Vec<Self> {
        let questions = sheet.game.rules().setup_questions(sheet.everyone().count());
        let mut parts = vec![Self::Start, Self::Players, Self::Game];
        parts.extend(questions.into_iter().map(Self::Setting));
        if sheet.is_drive() && !table.says_classes() {
            parts.push(Self::Ladies);
        }
        parts.extend(sheet.description().has_dealer.then_some(Self::Dealer));
        parts.extend(sheet.description().has_stakes.then_some(Self::Stake));
        parts
    }

    fn label(&self, plan: &SheetPlan, sheet: &Sheet, followed: Option<&Followed>) -> String {
        let as_on = joined(
            followed.map(|one| format!(", {}", view::sheet::as_on(sheet, one))),
            "",
        );
        let (topic, how) = match self {
            Self::Start => return "Start".into(),
            Self::Players if cuts(plan, sheet) => ("Players", joined(sheet.everyone(), ", ")),
            Self::Players => ("Players", view::sheet::evening::table(sheet)),
            Self::Game => ("Game", view::sheet::rules::in_summary(&plan.rules)),
            Self::Setting(question) => (
                question.topic,
                question.label(&plan.rules.value(question.key)).into(),
            ),
            Self::Ladies => match (&plan.ladies, view::sheet::classes(sheet)) {
                (_, None) => (LADIES, "not told apart".into()),
                (Some(ladies), _) => (LADIES, format!("the ladies are {}", all_of(ladies))),
                (None, Some(classes)) => (LADIES, classes + &as_on),
            },
            Self::Dealer => (
                "Dealer",
                view::sheet::evening::first_dealer(dealer(plan, sheet), sheet),
            ),
            Self::Stake if !plan.stake.is_said() && followed.is_some_and(|one| one.in_stake) => {
                ("Stake", Stake::describe(sheet.stake.as_ref()) + &as_on)
            }
            Self::Stake => ("Stake", Stake::describe(sheet.stake.as_ref())),
            Self::Group(known) => (
                "Group",
                format!(
                    "the usual one, though {}",
                    view::groups::only_one_known(known)
                ),
            ),
        };
        format!("{topic}: {how}")
    }
}

fn cuts(plan: &SheetPlan, sheet: &Sheet) -> bool {
    plan.cuts && sheet.description().partners == Partners::Fixed
}

fn dealer(plan: &SheetPlan, sheet: &Sheet) -> FirstDealer {
    if cuts(plan, sheet) {
        FirstDealer::Cut
    } else {
        FirstDealer::Seat(sheet.dealer)
    }
}

impl Conversation<'_> {
    /// Shows the plan, and takes changes to it, until the players choose to start.
    pub fn agree(&mut self, table: &SheetRequest, mut plan: SheetPlan) -> Result<Sheet> {
        let mut sheet = self.app.planned(table, &plan)?;
        loop {
            let mut parts = Part::all_of(table, &sheet);
            parts.extend(
                self.app
                    .only_one_known(&plan.lineup.everyone())?
                    .map(Part::Group),
            );
            let followed = self.app.followed(table, &sheet)?;
            let list = List::of_parts(
                parts
                    .iter()
                    .map(|part| part.label(&plan, &sheet, followed.as_ref())),
            );
            let told = |typed: &str| Some(plan.told(typed)?.map_err(Into::into));
            let ask = if sheet.description().has_stakes {
                ASK
            } else {
                ASK_WITHOUT_STAKE
            };
            let changed = match self.dialogue.choose_from(ask, list, told)? {
                Answered::Other(changed) => Ok(changed),
                Answered::Listed(0) if !cuts(&plan, &sheet) => return Ok(sheet),
                Answered::Listed(0) => match self.cut_afresh(&mut sheet) {
                    Ok(()) => return Ok(sheet),
                    Err(stop) => Err(stop),
                },
                Answered::Listed(part) => self.change_part(&parts[part], table, &plan, &sheet),
            };
            match changed.and_then(|changed| Ok((self.app.planned(table, &changed)?, changed))) {
                Ok(both) => (sheet, plan) = both,
                Err(Interruption::Back) => {}
                Err(Interruption::Failed(error)) => self.dialogue.show_error(&error)?,
                Err(stop) => return Err(stop),
            }
        }
    }

    fn change_part(
        &mut self,
        part: &Part,
        table: &SheetRequest,
        plan: &SheetPlan,
        sheet: &Sheet,
    ) -> Result<SheetPlan> {
        let mut plan = plan.clone();
        let setup = self.app.setup(&table.with_lineup(plan.lineup.clone()))?;
        match part {
            Part::Start => {}
            Part::Players => {
                let (lineup, drive) = self.ask_lineup(table, &setup, &mut plan.lineup.typed())?;
                let usual = setup.usual_plan(table, plan.lineup, None)?.rules;
                let chosen = drive
                    .as_ref()
                    .or(Some(&plan.rules).filter(|rules| **rules != usual));
                let SheetPlan { lineup, rules, .. } = self.usual_plan(table, lineup, chosen)?;
                if let Some(ladies) = &mut plan.ladies {
                    ladies.retain(|lady| lineup.players.contains(lady));
                }
                (plan.lineup, plan.rules, plan.dealer) = (lineup, rules, None);
            }
            Part::Game => {
                let mut games = setup.games(plan.lineup.players.len()).each;
                let labels: Vec<String> = games.iter().map(view::sheet::rules::offer).collect();
                let present = games.iter().position(|rules| *rules == plan.rules);
                let list = List::of(&labels, present.unwrap_or(0));
                let preset = |typed: &str| Rules::preset(typed).ok().map(Ok);
                plan.rules = match self.dialogue.choose_from("Which game?", list, preset)? {
                    Answered::Listed(chosen) => games.swap_remove(chosen),
                    Answered::Other(rules) => rules,
                };
            }
            Part::Setting(question) => plan.rules = self.ask_setting(&plan.rules, question)?,
            Part::Ladies => {
                let mut classes = sheet.classes().into_iter();
                let usual = match classes.find(|(name, _)| fold(name.as_str()) == "ladies") {
                    Some((_, ladies)) => joined(sheet.named(&ladies), ", "),
                    None => "none".into(),
                };
                let ask = "Who plays as a lady? The rest are gents, and each have their prizes.";
                plan = self
                    .dialogue
                    .ask(ask, &usual, |typed| plan.with_ladies(typed))?;
            }
            Part::Dealer => {
                let offers = FirstDealer::offers(sheet);
                let label = |offer: &FirstDealer| view::sheet::evening::first_dealer(*offer, sheet);
                let labels: Vec<String> = offers.iter().map(label).collect();
                let chosen = self
                    .dialogue
                    .choose("Who deals first?", &labels, sheet.dealer)?;
                (plan.dealer, plan.cuts) = match offers[chosen] {
                    FirstDealer::Seat(seat) => (Some(sheet.players[seat].clone()), false),
                    FirstDealer::Cut => (None, true),
                };
            }
            Part::Group(_) => {
                if let Some(group) = self.ask_if_new("Are they a new group?")? {
                    return Err(Interruption::ToGroup(Box::new(Regrouping {
                        group,
                        table: table.with_lineup(plan.lineup),
                        is_setting_up: true,
                    })));
                }
            }
            Part::Stake => {
                let usual = sheet
                    .stake
                    .as_ref()
                    .map_or("none".into(), |stake| stake.amount().to_string());
                let ask = "Stake a point, like 10p or 2 chips?";
                plan.stake = StakeChoice::said(self.dialogue.ask(ask, &usual, Stake::parse)?);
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
                Answered::Listed(chosen) => rules.with(key, values[chosen])?,
                Answered::Other(changed) => changed,
            },
        )
    }
}
