//! Pages, and laying them out for a terminal.

pub mod page;
pub mod qr;
pub mod rank;
pub mod terminal;
pub mod terminal_chart;
pub mod terminal_widths;
