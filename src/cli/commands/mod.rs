//! The commands. Each one's doc comment is its help.

pub mod amend;
mod backup;
mod balance;
mod check;
pub mod completions;
mod cut;
mod deal;
pub mod edit;
pub mod end;
mod export;
pub mod group;
mod history;
pub mod import;
mod log;
pub mod man;
pub mod moving;
pub mod new;
mod note;
pub mod open;
pub mod owe;
pub mod pay;
mod payments;
pub mod play;
mod players;
mod report;
mod restore;
mod resume;
mod rules;
mod score;
mod season;
pub mod serve;
mod settle;
mod share;
mod show;
mod standings;
mod stats;
mod undo;

use clap::Subcommand;

use super::output::Output;
use crate::app::{App, Result};

/// A command that does one thing, and asks nothing.
#[derive(Subcommand, Clone)]
#[command(defer = true)]
pub enum Task {
    New(new::New),
    Deal(deal::Deal),
    Score(score::Score),
    Show(show::Show),
    Standings(standings::Standings),
    Edit(edit::Edit),
    Amend(amend::Amend),
    Note(note::Note),
    End(end::End),
    Resume(resume::Resume),
    Undo(undo::Undo),
    Redo(undo::Redo),
    Log(log::Log),
    History(history::History),
    #[command(alias = "league")]
    Stats(stats::Stats),
    Season(season::Season),
    Share(share::Share),
    Report(report::Report),
    Balance(balance::Balance),
    Settle(settle::Settle),
    Pay(pay::Pay),
    Owe(owe::Owe),
    Payments(payments::Payments),
    Players(players::Players),
    #[command(alias = "groups")]
    Group(group::Group),
    Move(moving::Move),
    Cut(cut::Cut),
    Rules(rules::Rules),
    Export(export::Export),
    Import(import::Import),
    Backup(backup::Backup),
    Restore(restore::Restore),
    Check(check::Check),
}

impl Task {
    pub fn run(&self, app: &mut App, output: Output) -> Result<()> {
        match self {
            Self::New(command) => command.run(app, output),
            Self::Deal(command) => command.run(app, output),
            Self::Score(command) => command.run(output.without_group()),
            Self::Show(command) => command.run(app, output),
            Self::Standings(command) => command.run(app, output),
            Self::Edit(command) => command.run(app, output),
            Self::Amend(command) => command.run(app, output),
            Self::Note(command) => command.run(app, output),
            Self::End(command) => command.run(app, output),
            Self::Resume(command) => command.run(app, output),
            Self::Undo(command) => command.run(app, output),
            Self::Redo(command) => command.run(app, output),
            Self::Log(command) => command.run(app, output),
            Self::History(command) => command.run(app, output),
            Self::Stats(command) => command.run(app, output),
            Self::Season(command) => command.run(app, output),
            Self::Share(command) => command.run(app, output),
            Self::Owe(command) => command.run(app, output),
            Self::Report(command) => command.run(app, output),
            Self::Balance(command) => command.run(app, output),
            Self::Settle(command) => command.run(app, output),
            Self::Pay(command) => command.run(app, output),
            Self::Payments(command) => command.run(app, output),
            Self::Players(command) => command.run(app, output),
            Self::Group(command) => command.run(app, output.without_group()),
            Self::Move(command) => command.run(app, output.without_group()),
            Self::Cut(command) => command.run(app, output),
            Self::Rules(command) => command.run(None, output.without_group()),
            Self::Export(command) => command.run(app, output),
            Self::Import(command) => command.run(app, output),
            Self::Backup(command) => command.run(app, output),
            Self::Restore(command) => command.run(app, output),
            Self::Check(command) => command.run(app, output),
        }
    }
}
