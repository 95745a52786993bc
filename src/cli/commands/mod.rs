//! The commands. Each one's doc comment is its help.

pub mod amend;
mod backup;
mod balance;
mod check;
mod completions;
pub mod cut;
mod deal;
pub mod edit;
mod end;
mod export;
mod history;
mod import;
mod log;
pub mod man;
pub mod new;
mod pay;
mod payments;
mod players;
mod report;
mod restore;
mod resume;
mod rules;
mod score;
mod settle;
mod show;
mod stats;
mod undo;

use clap::Subcommand;

use super::context::Context;
use super::play;
use crate::refusal::Result;

#[derive(Subcommand, Clone)]
pub enum Command {
    Play(play::Play),
    New(new::New),
    Deal(deal::Deal),
    Score(score::Score),
    Show(show::Show),
    Edit(edit::Edit),
    Amend(amend::Amend),
    End(end::End),
    Resume(resume::Resume),
    Undo(undo::Undo),
    Redo(undo::Redo),
    Log(log::Log),
    History(history::History),
    Stats(stats::Stats),
    Report(report::Report),
    Balance(balance::Balance),
    Settle(settle::Settle),
    Pay(pay::Pay),
    Payments(payments::Payments),
    Players(players::Players),
    Cut(cut::Cut),
    Rules(rules::Rules),
    Export(export::Export),
    Import(import::Import),
    Backup(backup::Backup),
    Restore(restore::Restore),
    Check(check::Check),
    Completions(completions::Completions),
    Man(man::Man),
}

impl Default for Command {
    fn default() -> Self {
        Self::Play(play::Play::default())
    }
}

impl Command {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        match self {
            Self::Play(command) => command.run(context),
            Self::New(command) => command.run(context),
            Self::Deal(command) => command.run(context),
            Self::Score(command) => command.run(context),
            Self::Show(command) => command.run(context),
            Self::Edit(command) => command.run(context),
            Self::Amend(command) => command.run(context),
            Self::End(command) => command.run(context),
            Self::Resume(command) => command.run(context),
            Self::Undo(command) => command.run(context),
            Self::Redo(command) => command.run(context),
            Self::Log(command) => command.run(context),
            Self::History(command) => command.run(context),
            Self::Stats(command) => command.run(context),
            Self::Report(command) => command.run(context),
            Self::Balance(command) => command.run(context),
            Self::Settle(command) => command.run(context),
            Self::Pay(command) => command.run(context),
            Self::Payments(command) => command.run(context),
            Self::Players(command) => command.run(context),
            Self::Cut(command) => command.run(context),
            Self::Rules(command) => command.run(context),
            Self::Export(command) => command.run(context),
            Self::Import(command) => command.run(context),
            Self::Backup(command) => command.run(context),
            Self::Restore(command) => command.run(context),
            Self::Check(command) => command.run(context),
            Self::Completions(command) => command.run(context),
            Self::Man(command) => command.run(context),
        }
    }
}
