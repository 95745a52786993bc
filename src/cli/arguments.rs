//! The program's arguments.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::commands::{Task, completions, man, open, play, serve};

/// The template of `whist --help`, which groups the commands. clap can only give them in one list.
pub const HELP: &str = "\
{about-with-newline}
{usage-heading} {usage}

Start with these:
  play      Keep the score at the table. `whist` alone does this
  open      Keep the score in this computer's browser
  serve     Keep the score from phones on the same Wi-Fi
  settle    Show who should pay whom
  history   List past evenings
  stats     Show the league table, or one player's record
  share     Give the result as text for a chat

Scoring:       new, deal, show, standings, end, resume, cut, score, rules
Correcting:    undo, redo, edit, amend, note, log
Money:         balance, pay, owe, payments
The club:      players, group, move, season, report
Files:         import, export, backup, restore, check
This program:  help, man, completions

Options:
{options}{after-help}";

/// Keep the score of Whist played with real cards
#[derive(Parser)]
#[command(
    name = "whist",
    bin_name = "whist",
    version,
    max_term_width = 100,
    help_template = HELP,
    after_help = examples!("whist", "whist help import")
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The scorebook, if not the one in your data folder [env: WHIST_DB]
    #[arg(
        long,
        global = true,
        value_name = "PATH",
        help_heading = "For every command"
    )]
    pub db: Option<PathBuf>,

    /// Use this group for this command, and leave the current one as it is
    #[arg(
        long,
        global = true,
        value_name = "NAME",
        help_heading = "For every command"
    )]
    pub group: Option<String>,

    /// Print one JSON object, and nothing else
    #[arg(long, global = true, help_heading = "For every command")]
    pub json: bool,
}

// Only the command that is run has its options built.
#[derive(Subcommand, Clone)]
#[command(defer = true)]
pub enum Command {
    Play(play::Play),
    Open(open::Open),
    Serve(serve::Serve),
    #[command(flatten)]
    Task(Task),
    Completions(completions::Completions),
    Man(man::Man),
}
