use clap::Args;
use clap_complete::Shell;

use crate::cli::output::Output;
use crate::refusal::Result;

/// Print a script that completes whist's commands in a shell
#[derive(Args, Clone)]
#[command(after_help = examples!(
    "whist completions bash > ~/.local/share/bash-completion/completions/whist",
))]
pub struct Completions {
    /// The shell
    shell: Shell,
}

impl Completions {
    pub fn run(&self, mut whist: clap::Command, output: Output) -> Result<()> {
        let mut script = Vec::new();
        clap_complete::generate(self.shell, &mut whist, "whist", &mut script);
        output.reply_verbatim(&String::from_utf8_lossy(&script))
    }
}
