//! Tests of the real program, run as people and scripts run it. All players are invented.

mod backups;
mod commands;
mod contract;
mod design;
mod drive;
mod durability;
mod evenings;
mod faults;
mod files;
mod formats;
mod groups;
mod harness;
#[cfg(unix)]
mod hints;
mod library;
mod looking_back;
mod manual;
mod merging;
mod other_programs;
#[cfg(unix)]
mod people;
mod phones;
mod promises;
#[cfg(unix)]
mod pty;
#[cfg(unix)]
mod questions;
mod school;
mod seats;
mod spreadsheet_questions;
mod spreadsheets;
mod systems;
mod table;
#[cfg(unix)]
mod terminal;
mod transcripts;
