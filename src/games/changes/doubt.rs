//! A query about an entry that is valid but probably a mistake.

/// Why an entry that can be written is more likely a slip. A person is asked, and a script is not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    pub why: String,
    /// The text after "Yes:" in the answer that records the entry as typed.
    pub agreeing: String,
    /// Another reading of the entry: the answer's label, and its line.
    pub instead: Option<(String, String)>,
}
