//! The groups' names, and the text in which they are stored.

use serde::{Deserialize, Serialize};

use super::text::decode;
use crate::refusal::{Code, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::table::{Text, fold};
use crate::words::{excerpt, one_of};

/// The number of the first group, whose scorebook is the one used before there are groups.
pub const FIRST: u32 = 1;
/// In characters. A group's name is shown before every heading, so it must be short.
const LONGEST_NAME: usize = 40;

#[derive(Debug, Clone, PartialEq, Eq, Serialize, Deserialize)]
pub struct Group {
    /// Identifies the group's file, so that renaming a group moves no file.
    pub number: u32,
    pub name: Text,
}

#[derive(Debug, Clone, Serialize, Deserialize)]
pub struct Groups {
    pub current: u32,
    /// The groups in order of number. Empty until the first group has a name.
    #[serde(rename = "group", default)]
    named: Vec<Group>,
}

impl Default for Groups {
    fn default() -> Self {
        Self {
            current: FIRST,
            named: Vec::new(),
        }
    }
}

impl Groups {
    /// Adds any of `numbers`, the groups that have a scorebook, that the list lacks, so that none
    /// is hidden.
    pub fn including(mut self, numbers: impl IntoIterator<Item = u32>) -> Result<Self> {
        for number in numbers {
            self.list(number)?;
        }
        if !self.named.is_empty() {
            self.list(FIRST)?;
        }
        if self.numbered(self.current).is_none() {
            self.current = FIRST;
        }
        Ok(self)
    }

    /// The error says why the bytes are no list of groups.
    pub fn parse(bytes: &[u8]) -> Result<Self, String> {
        let text = decode(bytes).map_err(|_| "it is not text")?;
        toml::from_str(&text).map_err(|error| excerpt(error.message()))
    }

    /// Lists a group under a default name, unless it is listed already.
    fn list(&mut self, number: u32) -> Result<()> {
        if self.numbered(number).is_none() {
            let name = Text::new(&format!("Group {number}"))?;
            self.named.push(Group { number, name });
            self.named.sort_by_key(|group| group.number);
        }
        Ok(())
    }

    pub fn to_text(&self) -> Result<String, toml::ser::Error> {
        toml::to_string(self)
    }

    pub fn named(&self) -> &[Group] {
        &self.named
    }

    pub fn numbered(&self, number: u32) -> Option<&Group> {
        self.named.iter().find(|group| group.number == number)
    }

    pub fn called(&self, name: &str) -> Option<&Group> {
        self.named
            .iter()
            .find(|group| fold(group.name.as_str()) == fold(name))
    }

    /// The group whose whole name is `typed`, or else the only one with a word that starts with it.
    pub fn find(&self, typed: &str) -> Result<&Group> {
        let key = fold(&Vec::from_iter(typed.split_whitespace()).join(" "));
        if let Some(whole) = self.called(&key) {
            return Ok(whole);
        }
        let is_begun =
            |group: &&Group| format!(" {}", fold(group.name.as_str())).contains(&format!(" {key}"));
        match Vec::from_iter(self.named.iter().filter(is_begun))[..] {
            [only] if !key.is_empty() => Ok(only),
            ref several @ [_, _, ..] if !key.is_empty() => Err(Code::Ambiguous.refuse(
                format!(
                    "`{}` could be {}.",
                    excerpt(typed),
                    one_of(several.iter().map(|group| &group.name))
                ),
                "Give the whole name.",
            )),
            _ => Err(Code::NotFound.refuse(
                format!("There is no group called `{}`.", excerpt(typed)),
                Remedy::offering("See them all", Listing::Groups)
                    .offer("or start one", OfferedTask::StartGroup),
            )),
        }
    }

    /// Adds a group and returns its number. If the first scorebook is neither named nor stored yet,
    /// it becomes the new group.
    pub fn add(&mut self, name: &str, is_first_stored: bool) -> Result<u32> {
        if !self.named.is_empty() || is_first_stored {
            self.list(FIRST)?;
        }
        let is_free = |number: &u32| self.numbered(*number).is_none();
        let number = (FIRST..).find(is_free).unwrap_or(FIRST);
        self.rename(number, name)?;
        Ok(number)
    }

    pub fn rename(&mut self, number: u32, name: &str) -> Result<()> {
        let name = self.checked_name(number, name)?;
        self.named.retain(|group| group.number != number);
        self.named.push(Group { number, name });
        self.named.sort_by_key(|group| group.number);
        Ok(())
    }

    fn checked_name(&self, number: u32, name: &str) -> Result<Text> {
        let fits = |name: &Text| name.as_str().chars().count() <= LONGEST_NAME;
        let Some(name) = Text::new(name).ok().filter(fits) else {
            let cause =
                format!("A group needs a name of up to {LONGEST_NAME} characters, on one line.");
            return Err(Code::BadName.refuse(cause, "`Friday school` or `Family` would do."));
        };
        match self
            .called(name.as_str())
            .filter(|other| other.number != number)
        {
            Some(other) => Err(Code::BadName.refuse(
                format!("There is a group called {} already.", other.name),
                "Choose another name.",
            )),
            None => Ok(name),
        }
    }
}
