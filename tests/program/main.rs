//! Tests of the real program, run as people and scripts run it. All players are invented.

mod commands;
mod design;
mod drive;
mod durability;
mod faults;
mod files;
mod formats;
mod harness;
mod library;
mod manual;
mod other_programs;
mod promises;
mod table;
#[cfg(unix)]
mod terminal;
mod transcripts;
