//! What was not done, in the command line's words.

use super::remedy::{Place, hint};
use crate::refusal::{Code, Detail, LineFault, Refusal};

/// A cause and a way forward, ready to print.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Complaint {
    pub code: Code,
    pub message: String,
    pub hint: String,
}

impl Complaint {
    pub fn of_refusal(refusal: &Refusal, place: Place) -> Self {
        let mut message = refusal.message.clone();
        if let Some(Detail::Faults { first, more }) = refusal.detail() {
            for LineFault { line, excerpt, refusal } in first {
                message += &format!("\n\nline {line}: {excerpt}\n  {refusal}\n  {}", hint(&refusal.remedy, place));
            }
            if *more > 0 {
                message += &format!("\n\n… and {more} more.");
            }
        }
        Self { code: refusal.code, message, hint: hint(&refusal.remedy, place) }
    }
}
