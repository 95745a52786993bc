//! A link as a QR code.

use maud::{Markup, html};
use qrcode::{Color, EcLevel, QrCode};

/// The light border that a camera needs, in squares.
const MARGIN: usize = 4;

pub struct Qr(QrCode);

impl Qr {
    /// `None` if the link is too long for any code.
    pub fn of(link: &str) -> Option<Self> {
        // A code on a screen cannot be damaged, and the least error correction keeps it small.
        QrCode::with_error_correction_level(link, EcLevel::L)
            .ok()
            .map(Self)
    }

    /// The code's width in squares, including the margin.
    pub fn width(&self) -> usize {
        self.0.width() + 2 * MARGIN
    }

    fn is_dark(&self, column: usize, row: usize) -> bool {
        let inside = MARGIN..MARGIN + self.0.width();
        inside.contains(&column)
            && inside.contains(&row)
            && self.0[(column - MARGIN, row - MARGIN)] == Color::Dark
    }

    /// The code as text, two rows of squares to a line. The light squares are the ones drawn, to
    /// suit a dark terminal.
    pub fn lines(&self) -> Vec<String> {
        let cell = |column, row| match (self.is_dark(column, row), self.is_dark(column, row + 1)) {
            (false, false) => '█',
            (false, true) => '▀',
            (true, false) => '▄',
            (true, true) => ' ',
        };
        let line = |row| (0..self.width()).map(|column| cell(column, row)).collect();
        (0..self.width()).step_by(2).map(line).collect()
    }

    pub fn picture(&self, label: &str) -> Markup {
        let width = self.width();
        let mut dark = String::new();
        for row in 0..width {
            for column in (0..width).filter(|column| self.is_dark(*column, row)) {
                dark += &format!("M{column} {row}h1v1h-1z");
            }
        }
        html! {
            svg.code role="img" aria-label=(label) viewBox={ "0 0 " (width) " " (width) }
                shape-rendering="crispEdges" {
                rect width=(width) height=(width) fill="#fff" {}
                path d=(dark) fill="#000" {}
            }
        }
    }
}
