//! The `whist completions` command.

use clap::Args;
use clap_complete::Shell;

use crate::app::{App, Result};
use crate::cli::options::TextFile;
use crate::cli::output::Output;

/// Print a script that completes whist's commands in a shell
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist completions bash --output ~/.local/share/bash-completion/completions/whist",
))]
pub struct Completions {
    /// The shell
    shell: Shell,

    #[command(flatten)]
    file: TextFile,
}

impl Completions {
    pub fn run(&self, mut whist: clap::Command, app: &App, output: Output) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut whist, "whist", &mut script);
        self.file
            .deliver(&String::from_utf8_lossy(&script), app, output)
    }
}
