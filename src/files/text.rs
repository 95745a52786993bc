//! A file's text, however it was saved.

use chardetng::{EncodingDetector, Iso2022JpDetection, Utf8Detection};
use encoding_rs::Encoding;

use crate::refusal::{Code, Refusal, Result};

pub const SAVE_AS_TEXT: &str = "Save a spreadsheet as .xlsx, .ods or CSV, with no password.";

const MB: u64 = 1 << 20;
pub const LARGEST_IMPORT: u64 = 256 * MB;
pub const LARGEST_LIST: u64 = MB;
/// The limit on a line's length, in bytes. JSON is exempt, since it is often all on one line.
const LONGEST_LINE: usize = 1 << 16;
/// How many bytes are examined to guess the encoding, from the first that is not ASCII.
const SAMPLE: usize = 1 << 16;

fn too_large(cause: String) -> Refusal {
    Code::TooLarge.refuse(cause, "Check that it is the right file, or split it.")
}

pub fn is_json(text: &str) -> bool {
    let text = text.trim_start();
    let first_item = text.strip_prefix('[').map(str::trim_start);
    text.starts_with('{') || first_item.is_some_and(|item| item.starts_with(['{', '[', '"', ']']))
}

/// Decodes text in whatever encoding it seems to have, and makes every line end `\n`.
pub fn decode(bytes: &[u8]) -> Result<String> {
    let end = bytes.len().min(Encoding::ascii_valid_up_to(bytes) + SAMPLE);
    let mut detector = EncodingDetector::new(Iso2022JpDetection::Deny);
    detector.feed(&bytes[..end], end == bytes.len());
    // Without a British domain, the `£` of a small file is taken for `Ł`.
    let (text, _, is_malformed) = detector
        .guess(Some(b"uk"), Utf8Detection::Allow)
        .decode(bytes);
    if is_malformed || text.contains('\0') {
        let cause = "This is not a text file, or its encoding is damaged.";
        return Err(Code::BadFile.refuse(cause, SAVE_AS_TEXT));
    }
    // The last character may be DOS's mark for the end of a file.
    let text = text
        .trim_start_matches('\u{feff}')
        .trim_end_matches('\u{1a}');
    let text = if text.contains('\r') {
        text.replace("\r\n", "\n").replace('\r', "\n")
    } else {
        text.into()
    };
    if !is_json(&text) && text.lines().any(|line| line.len() > LONGEST_LINE) {
        return Err(too_large(format!(
            "It has a line longer than {LONGEST_LINE} bytes."
        )));
    }
    Ok(text)
}
