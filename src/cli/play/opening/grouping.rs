//! Asking which group some people belong to, before they are written into the group in use.

use crate::app::{Belonging, SheetRequest};
use crate::cli::commands::group::Group;
use crate::cli::play::conversation::Conversation;
use crate::cli::play::stop::{Interruption, Regrouping, Result};
use crate::refusal::Code;
use crate::table::Lineup;
use crate::view::Page;
use crate::view::groups::{self, ASK_IF_NEW, WHAT_A_GROUP_IS};

impl Conversation<'_> {
    /// A line that names the group in use, to go above a question that has no heading.
    pub fn naming_group(&self) -> Page {
        Page::new().lines(
            self.app
                .group_name()
                .map(|group| format!("This is {group}.")),
        )
    }

    /// Offers the group that most of a lineup belong to, or a new group if they are all unknown.
    pub fn ask_group(
        &mut self,
        table: &SheetRequest,
        lineup: &Lineup,
        is_setting_up: bool,
    ) -> Result<()> {
        let people = lineup.everyone();
        if people.len() < 2 || people.iter().all(|player| self.placed.contains(player)) {
            return Ok(());
        }
        let group = match self.app.belonging(&people)? {
            Belonging::Here => None,
            Belonging::Elsewhere(theirs) => {
                let ask = groups::of_another(&theirs, self.app.group_name())
                    + " Where is their score kept?";
                let answers = [format!("In {}", theirs.name), "Here".into()];
                (self.dialogue.choose(&ask, &answers, 0)? == 0).then_some(theirs.number)
            }
            Belonging::Strangers => self.ask_if_new(ASK_IF_NEW)?,
        };
        self.placed.extend(people);
        match group {
            None => Ok(()),
            Some(group) => Err(Interruption::ToGroup(Box::new(Regrouping {
                group,
                table: table.with_lineup(lineup.clone()),
                is_setting_up,
            }))),
        }
    }

    /// Runs `group NAME`, which moves the conversation to that group.
    pub fn go_to_group(&mut self, command: &Group) -> Result<()> {
        if self.file_run.is_some() {
            let cause = "The lines of one file are all for one group.";
            return Err(Code::BadEntry
                .refuse(cause, "Give --group with --file instead.")
                .into());
        }
        match command.chosen(self.app)? {
            None => Ok(()),
            Some(group) => Err(Interruption::ToGroup(Box::new(Regrouping {
                group,
                table: self.table.another(),
                is_setting_up: false,
            }))),
        }
    }

    /// Asks whether unknown people are a new group. If so, starts it and returns its number.
    pub fn ask_if_new(&mut self, ask: &str) -> Result<Option<u32>> {
        self.say(&Page::new().quiet(WHAT_A_GROUP_IS))?;
        let answers = [
            "Yes, keep their scores apart",
            "No, they play with the others here",
        ];
        if self.dialogue.choose(ask, &answers, 0)? == 1 {
            return Ok(None);
        }
        loop {
            let as_typed = |name: &str| Ok(name.to_owned());
            let name = self.dialogue.ask(
                "What is the new group called, such as Family?",
                "",
                as_typed,
            )?;
            let ask = "And the group that has played here so far?";
            let here = (self.app.is_unnamed() && !name.is_empty())
                .then(|| self.dialogue.ask(ask, "Group 1", as_typed));
            match self.app.start_group(&name, here.transpose()?.as_deref()) {
                Ok(group) => return Ok(Some(group)),
                Err(error) => self.dialogue.show_error(&error)?,
            }
        }
    }
}
