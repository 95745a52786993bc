//! The program's arguments.

use std::path::PathBuf;

use clap::{Parser, Subcommand};

use super::commands::{Task, completions, man, play, serve};

/// Keep the score of Whist played with real cards.
///
/// Run `whist` alone to set up a rubber or to go on with the open one. Every deal is stored as it
/// is entered, and everything can be corrected or undone.
#[derive(Parser)]
#[command(
    name = "whist",
    version,
    max_term_width = 100,
    after_help = examples!("whist", "whist serve", "whist history", "whist settle")
)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,

    /// The scorebook to use, instead of the one in your data folder [env: WHIST_DB]
    #[arg(
        long,
        global = true,
        value_name = "PATH",
        help_heading = "For every command"
    )]
    pub db: Option<PathBuf>,

    /// Print one JSON object, and nothing else
    #[arg(long, global = true, help_heading = "For every command")]
    pub json: bool,
}

#[derive(Subcommand, Clone)]
pub enum Command {
    Play(play::Play),
    Serve(serve::Serve),
    #[command(flatten)]
    Task(Task),
    Completions(completions::Completions),
    Man(man::Man),
}
