//! A rubber: its sheet, its deals in words, its rules and its league.

pub mod explain;
mod league;
mod moved;
mod player;
mod position;
mod records;
mod rules;
mod sheet;
