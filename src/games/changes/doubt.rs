/// Why an entry that can be written is more likely a slip. A person is asked, and a script is not.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Doubt {
    pub why: String,
    /// What follows "Yes:" in the answer that has it written as it stands.
    pub agreeing: String,
    /// Another reading, as an answer and its line.
    pub instead: Option<(String, String)>,
}
