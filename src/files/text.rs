//! A file's text, however it was saved.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use encoding_rs::{Encoding, UTF_8, UTF_16BE, UTF_16LE, WINDOWS_1252};

use crate::disk;
use crate::refusal::{Code, Result};
use crate::remedy::Remedy;

const MB: u64 = 1 << 20;
pub const LARGEST_IMPORT: u64 = 256 * MB;
pub const LARGEST_LIST: u64 = MB;
/// In bytes. JSON is exempt, since it is often all on one line.
pub const LONGEST_LINE: usize = 1 << 16;

/// The text, with every line end made `\n`.
pub fn read(path: &Path, largest: u64) -> Result<String> {
    let failed = |error: std::io::Error| disk::fault(path, &error);
    let too_large = |what: String| {
        Err(Code::TooLarge.refuse(
            format!("{} {what}.", path.display()),
            "Check that it is the right file, or split it.",
        ))
    };
    let too_long = || too_large(format!("is larger than {} MB", largest / MB));
    let mut file = File::open(path).map_err(failed)?;
    if file.metadata().map_err(failed)?.len() > largest {
        return too_long();
    }
    // Read by the piece, so that a wrong file is refused before it fills the memory.
    let (mut bytes, mut json) = (Vec::new(), None);
    loop {
        let start = bytes.len();
        if (&mut file)
            .take(LONGEST_LINE as u64)
            .read_to_end(&mut bytes)
            .map_err(failed)?
            == 0
        {
            return into_text(bytes).map_err(|refusal| refusal.within(path.display()));
        }
        if bytes.len() as u64 > largest {
            return too_long();
        }
        let json = *json.get_or_insert_with(|| is_json(&encoding_of(&bytes).decode(&bytes).0));
        let recent = &bytes[start.saturating_sub(LONGEST_LINE)..];
        if !json
            && recent
                .split(|byte| matches!(byte, b'\n' | b'\r'))
                .any(|line| line.len() > LONGEST_LINE)
        {
            return too_large(format!("has a line longer than {LONGEST_LINE} bytes"));
        }
    }
}

pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let first_item = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{') || first_item.is_some_and(|item| item.starts_with(['{', '[', '"', ']']))
}

/// Plain UTF-8 is not copied.
fn into_text(bytes: Vec<u8>) -> Result<String> {
    match String::from_utf8(bytes) {
        Ok(text) if !text.contains(['\0', '\r', '\u{feff}', '\u{1a}']) => Ok(text),
        Ok(text) => decode(text.as_bytes()),
        Err(error) => decode(error.as_bytes()),
    }
}

/// By the byte-order mark, or by where the zeros are in UTF-16 that has none.
fn encoding_of(bytes: &[u8]) -> &'static Encoding {
    match (Encoding::for_bom(bytes), bytes) {
        (Some((encoding, _)), _) => encoding,
        (None, [1..=255, 0, 1..=255, 0, ..]) => UTF_16LE,
        (None, [0, 1..=255, 0, 1..=255, ..]) => UTF_16BE,
        (None, _) => UTF_8,
    }
}

pub fn decode(bytes: &[u8]) -> Result<String> {
    let (mut text, encoding, mut malformed) = encoding_of(bytes).decode(bytes);
    // Old spreadsheets write Windows-1252. A file that also has sound UTF-8 accents is a damaged
    // mixture.
    if malformed
        && encoding == UTF_8
        && text
            .chars()
            .all(|c| c.is_ascii() || c == char::REPLACEMENT_CHARACTER)
    {
        (text, malformed) = WINDOWS_1252.decode_without_bom_handling(bytes);
    }
    if malformed || text.contains('\0') {
        return Err(Code::BadFile.refuse(
            "This is not a text file, or its encoding is damaged.",
            Remedy::SaveAsText,
        ));
    }
    // The last is DOS's mark for the end of a file.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    Ok(if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    })
}
