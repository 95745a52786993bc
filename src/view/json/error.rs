//! The error object of a command that failed or was refused.

use serde::Serialize;

use crate::refusal::Code;

#[derive(Serialize)]
pub struct Failure<'a> {
    pub error: Error<'a>,
}

#[derive(Serialize)]
pub struct Error<'a> {
    pub code: Code,
    pub message: &'a str,
    pub hint: &'a str,
}
