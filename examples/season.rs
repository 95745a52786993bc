//! A look at an invented season: history, statistics, the settlement and the web page.
//!
//! `cargo run --example season`

use std::error::Error;
use std::process::{Command, ExitCode};

fn main() -> Result<ExitCode, Box<dyn Error>> {
    // Given arguments, this example is the `whist` program, so that it can run itself.
    if std::env::args_os().len() > 1 {
        return Ok(whist_marker::run());
    }
    let folder = tempfile::tempdir()?;
    let page = std::env::temp_dir().join("whist-invented-season.html");
    let season = concat!(env!("CARGO_MANIFEST_DIR"), "/examples/invented-season.csv");
    println!("An invented season, in a scorebook of its own that is thrown away afterwards.");
    for words in [
        &["import", season, "--owing"][..],
        &["history", "--limit", "6"],
        &["show", "1"],
        &["stats"],
        &["stats", "Ann"],
        &["settle"],
        &["report", "--force", "--output", &page.to_string_lossy()],
    ] {
        println!("\n$ whist {}", words.join(" "));
        let mut whist = Command::new(std::env::current_exe()?);
        if !whist
            .args(words)
            .env("WHIST_DB", folder.path().join("season.db"))
            .status()?
            .success()
        {
            return Ok(ExitCode::FAILURE);
        }
    }
    Ok(ExitCode::SUCCESS)
}
