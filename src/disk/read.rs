//! Reading a file whole, within a limit.

use std::fs::File;
use std::io::{self, Read};
use std::path::Path;

use super::faults::fault;
use crate::refusal::{Code, Result};

/// `largest` is in bytes.
pub fn read(path: &Path, largest: u64) -> Result<Vec<u8>> {
    let failed = |error: io::Error| fault(path, &error);
    let (file, mut bytes) = (File::open(path).map_err(failed)?, Vec::new());
    // A pipe does not tell its length.
    if file.metadata().map_err(failed)?.len() > largest
        || file
            .take(largest + 1)
            .read_to_end(&mut bytes)
            .map_err(failed)? as u64
            > largest
    {
        let cause = format!("{} is larger than {} MB.", path.display(), largest >> 20);
        return Err(Code::TooLarge.refuse(cause, "Check that it is the right file, or split it."));
    }
    Ok(bytes)
}
