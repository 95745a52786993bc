use clap::{Args, CommandFactory};
use clap_complete::Shell;

use crate::cli::Cli;
use crate::cli::context::Context;
use crate::refusal::Result;

/// Print a script that completes whist's commands in a shell
#[derive(Args, Clone)]
#[command(after_help = examples!("whist completions bash > ~/.local/share/bash-completion/completions/whist"))]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut Cli::command(), "whist", &mut script);
        context.reply_verbatim(&String::from_utf8_lossy(&script))
    }
}
