//! Groups: scorebooks with names, of which one is in use.

use crate::app::{App, Result};
use crate::files::groups::{FIRST, Group, Groups};
use crate::refusal::Code;
use crate::remedy::{NextAction, Remedy};
use crate::table::{Name, Text};
use crate::words::some_of;

pub struct GroupSummary {
    pub number: u32,
    /// `None` for a sole group that has not been named.
    pub name: Option<Text>,
    pub is_current: bool,
    pub players: usize,
    pub sheets: usize,
}

/// Where some people who are sitting down have played.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Belonging {
    /// In the group in use, or there is no other place for them.
    Here,
    /// More than half of the people are of this other group.
    Elsewhere(Group),
    /// None of the people has played in the group in use, though others have.
    Strangers,
}

impl App {
    /// Uses the group that is `named`, or else the current one, and stays with it whatever is made
    /// current elsewhere.
    pub fn use_group(&mut self, named: Option<&str>) -> Result<()> {
        if named.is_none() && !self.storage.has_groups() {
            return Ok(());
        }
        let groups = self.storage.groups()?;
        let number = match named {
            Some(name) => groups.find(name)?.number,
            None => groups.current,
        };
        self.enter_group(groups, number);
        self.is_group_named = named.is_some();
        Ok(())
    }

    fn enter_group(&mut self, groups: Groups, number: u32) {
        if self
            .group
            .as_ref()
            .is_none_or(|(_, in_use)| *in_use != number)
        {
            self.close();
        }
        self.group = Some((groups, number));
    }

    /// The name of the group in use, if there are several groups.
    pub fn group_name(&self) -> Option<&Text> {
        self.group
            .as_ref()
            .filter(|(groups, _)| groups.named().len() > 1)?;
        Some(&self.group_in_use()?.name)
    }

    /// The group in use, or `None` if it has no name.
    pub(in crate::app) fn group_in_use(&self) -> Option<&Group> {
        let (groups, number) = self.group.as_ref()?;
        groups.numbered(*number)
    }

    /// Whether there can be groups. A scorebook that is named by its file has none.
    pub fn has_groups(&self) -> bool {
        self.storage.has_groups()
    }

    pub fn is_in_group(&self, number: u32) -> bool {
        self.group_number() == Some(number)
    }

    pub fn is_in_current_group(&self) -> bool {
        self.group
            .as_ref()
            .is_none_or(|(groups, number)| groups.current == *number)
    }

    pub fn find_group(&self, name: &str) -> Result<Group> {
        Ok(self.storage.groups()?.find(name)?.clone())
    }

    /// An `App` of another group.
    pub(in crate::app) fn of_group(&self, number: u32) -> Result<Self> {
        let mut other = Self::new(self.storage.clone(), self.clock);
        other.enter_group(self.storage.groups()?, number);
        Ok(other)
    }

    pub fn groups(&mut self) -> Result<Vec<GroupSummary>> {
        let groups = self.storage.groups()?;
        let mut each = Vec::from_iter(
            groups
                .named()
                .iter()
                .map(|group| (group.number, Some(group.name.clone()))),
        );
        if each.is_empty() {
            each.push((groups.current, None));
        }
        let listed = each.into_iter().map(|(number, name)| {
            let mut app = self.of_group(number)?;
            Ok(GroupSummary {
                number,
                name,
                is_current: number == groups.current,
                players: app.known_names()?.len(),
                sheets: app.book()?.sheet_count()?,
            })
        });
        listed.collect()
    }

    /// Makes a group current, and uses it from here on.
    pub fn make_current(&mut self, number: u32) -> Result<()> {
        let mut groups = self.storage.groups()?;
        groups.current = number;
        self.storage.save_groups(&groups)?;
        self.enter_group(groups, number);
        Ok(())
    }

    /// Starts a group, which is not yet current, and returns its number. `name_here` names the
    /// current group, if that has no name yet.
    pub fn start_group(&mut self, name: &str, name_here: Option<&str>) -> Result<u32> {
        let mut groups = self.storage.groups()?;
        if let Some(name) = name_here {
            groups.rename(groups.current, name)?;
        }
        let number = groups.add(name, self.storage.has_scorebook(FIRST))?;
        self.storage.save_groups(&groups)?;
        self.of_group(number)?.opened()?.create()?;
        Ok(number)
    }

    /// Whether the scorebook in use would need a name, if there were another.
    pub fn is_unnamed(&self) -> bool {
        self.group
            .as_ref()
            .is_some_and(|(groups, _)| groups.named().is_empty())
    }

    /// Renames the group in use.
    pub fn rename_group(&mut self, name: &str) -> Result<()> {
        let mut groups = self.storage.groups()?;
        let number = self
            .group
            .as_ref()
            .map_or(groups.current, |(_, number)| *number);
        groups.rename(number, name)?;
        self.storage.save_groups(&groups)?;
        self.enter_group(groups, number);
        Ok(())
    }

    /// Where these people play. Always `Here` if the user has named a group or a file.
    pub fn belonging(&mut self, people: &[Name]) -> Result<Belonging> {
        if self.is_group_named {
            return Ok(Belonging::Here);
        }
        self.where_played(people)
    }

    /// The only one of three or more people who has played here. They may be a group of their own,
    /// since whoever keeps the score often plays in two.
    pub fn only_one_known(&mut self, people: &[Name]) -> Result<Option<Name>> {
        if self.is_group_named || !self.has_groups() || people.len() < 3 {
            return Ok(None);
        }
        let roster = self.book()?.roster()?;
        Ok(
            match Vec::from_iter(people.iter().filter_map(|player| roster.get(player)))[..] {
                [only] => Some(only.clone()),
                _ => None,
            },
        )
    }

    pub(in crate::app) fn where_played(&mut self, people: &[Name]) -> Result<Belonging> {
        let Some((groups, in_use)) = self.group.clone() else {
            return Ok(Belonging::Here);
        };
        let known_in = |app: &mut Self| -> Result<usize> {
            let roster = app.book()?.roster()?;
            Ok(people
                .iter()
                .filter(|player| roster.get(player).is_some())
                .count())
        };
        let known_here = known_in(self)?;
        if people.is_empty() || 2 * known_here > people.len() {
            return Ok(Belonging::Here);
        }
        let others = groups
            .named()
            .iter()
            .rev()
            .filter(|group| group.number != in_use);
        // A group whose file cannot be read is no reason for this one not to play.
        let known = others.map(|group| {
            let known = self
                .of_group(group.number)
                .and_then(|mut app| known_in(&mut app));
            (known.unwrap_or(0), group)
        });
        Ok(match known.max_by_key(|(known, _)| *known) {
            Some((known, group)) if 2 * known > people.len() => Belonging::Elsewhere(group.clone()),
            _ if known_here == 0 && !self.known_names()?.is_empty() => Belonging::Strangers,
            _ => Belonging::Here,
        })
    }

    /// Refuses people of another group, for when there is nobody to ask. Returns whether they are
    /// `Belonging::Strangers`.
    pub fn check_belonging(&mut self, people: &[Name]) -> Result<bool> {
        let group = match self.belonging(people)? {
            Belonging::Elsewhere(group) => group,
            other => return Ok(other == Belonging::Strangers),
        };
        let here = self.group_name().map(Text::to_string).unwrap_or_default();
        let cause = format!(
            "Most of {} play in {}, and the current group is {here}.",
            some_of(people, 6),
            group.name
        );
        Err(Code::Ambiguous
            .refuse(
                cause,
                Remedy::new("Nothing was stored.")
                    .offer(
                        "Keep their score there",
                        NextAction::Supply("group", group.name.to_string()),
                    )
                    .offer("or here", NextAction::Supply("group", here)),
            )
            .into())
    }
}
