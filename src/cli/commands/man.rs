//! The `whist man` command.

use std::fmt::Write;
use std::io;

use clap::Args;

use crate::app::{App, Result};
use crate::cli::options::TextFile;
use crate::cli::output::Output;
use crate::refusal::Code;

/// Print the manual page
#[derive(Args, Clone)]
#[command(after_help = examples!("whist man --output ~/.local/share/man/man1/whist.1"))]
pub struct Man {
    #[command(flatten)]
    file: TextFile,
}

impl Man {
    pub fn run(&self, whist: clap::Command, app: &App, output: Output) -> Result<()> {
        let page = page(whist).map_err(|error| {
            Code::Io.refuse(
                format!("The manual could not be made: {error}."),
                "Use `whist help` instead.",
            )
        })?;
        self.file.deliver(&page, app, output)
    }
}

/// One page for the whole program, where clap_mangen would make one for each command.
fn page(whist: clap::Command) -> io::Result<String> {
    let whist = whist.disable_help_subcommand(true);
    let (top, mut roff) = (clap_mangen::Man::new(whist.clone()), Vec::new());
    top.render_title(&mut roff)?;
    top.render_name_section(&mut roff)?;
    top.render_synopsis_section(&mut roff)?;
    top.render_description_section(&mut roff)?;
    top.render_options_section(&mut roff)?;
    let mut page = String::from_utf8_lossy(&roff).into_owned() + ".SH COMMANDS\n";
    for (name, help) in helps(&whist, 72) {
        // `\&` keeps a line that starts with a dot from being read as a request.
        let lines: String = help
            .lines()
            .map(|line| format!("\\&{}\n", line.replace('\\', "\\e").replace('-', "\\-")))
            .collect();
        page += &format!(".SS \"{name}\"\n.nf\n{lines}.fi\n");
    }
    Ok(in_ascii(&page))
}

/// groff reads its input as Latin-1, unless `man` has converted it.
fn in_ascii(roff: &str) -> String {
    let mut ascii = String::new();
    for c in roff.chars() {
        if c.is_ascii() {
            ascii.push(c);
        } else {
            // Writing to a string cannot fail.
            write!(ascii, "\\[u{:04X}]", u32::from(c)).unwrap_or(());
        }
    }
    ascii
}

/// Every command's name and its whole help, without the options that all of them have.
pub fn helps(parent: &clap::Command, width: usize) -> Vec<(String, String)> {
    let prefix = parent
        .get_bin_name()
        .unwrap_or(parent.get_name())
        .to_owned();
    let commands = parent.get_subcommands().cloned().flat_map(|command| {
        let name = format!("{prefix} {}", command.get_name());
        let mut built = command.clone();
        built.build();
        let about = built
            .get_long_about()
            .or(built.get_about())
            .cloned()
            .unwrap_or_default();
        let mut command = command
            .bin_name(&name)
            .term_width(width)
            .max_term_width(width)
            .disable_help_flag(true)
            .disable_help_subcommand(true);
        command.build();
        let mut command = command.about(about);
        let below = helps(&command, width);
        [(name, command.render_help().to_string())]
            .into_iter()
            .chain(below)
    });
    commands.collect()
}
