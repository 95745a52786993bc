//! Exporting, and taking a spreadsheet or another copy into the right group.

use super::{App, Belonging, Consent, Error, NearName, OtherGroup, Result};
use crate::files::groups::Group;
use crate::files::spreadsheet::{Directions, Proposal, Spreadsheet};
use crate::files::{self, Export, Format, Source};
use crate::scorebook::{
    BookLabel, FileContents, ImportOptions, Imported, SQLITE_HEADER, Scorebook,
};
use crate::table::{Text, fold};

pub struct Import {
    pub contents: FileContents,
    /// What the log calls the file.
    pub source: String,
    pub options: ImportOptions,
    /// The group that the user has chosen to import into, whichever group the file is of.
    pub destination: Option<Destination>,
}

pub enum Destination {
    Here,
    Group(Group),
}

impl App {
    pub fn export(&mut self, format: Format) -> Result<Export> {
        let group = self.group_in_use().map(|group| group.name.clone());
        Ok(files::export(self.book()?, group.as_ref(), format)?)
    }

    /// A spreadsheet's cells, or what an export or a scorebook's own file holds.
    pub fn read_bytes(&self, name: &str, bytes: Vec<u8>) -> Result<Source> {
        if !bytes.starts_with(SQLITE_HEADER) {
            return Ok(files::parse_source(bytes).map_err(|refusal| refusal.within(name))?);
        }
        let label = BookLabel {
            name: name.into(),
            when_damaged: "Use another copy.".into(),
        };
        let copy = Scorebook::from_bytes(&bytes, label, self.clock)?;
        Ok(files::parse_source(
            files::export(&copy, None, Format::Json)?.bytes,
        )?)
    }

    /// An export of the backup that has what the scorebook lacks, if any has.
    pub fn export_fuller_backup(&mut self) -> Result<Option<Export>> {
        let export = |backup: Scorebook| files::export(&backup, None, Format::Json);
        Ok(self.opened()?.fuller_backup()?.map(export).transpose()?)
    }

    /// How a spreadsheet would be read, given the user's directions and the remembered layouts.
    pub fn propose_layout<'a>(
        &mut self,
        spreadsheet: &'a Spreadsheet,
        said: &Directions,
    ) -> Result<Proposal<'a>> {
        Ok(spreadsheet.propose(said, &self.book()?.layouts()?)?)
    }

    /// A file's new names that are close to those of players whom they never sit down with.
    pub fn near_names_in(&mut self, contents: &FileContents) -> Result<Vec<NearName>> {
        let sheets = &contents.sheets;
        let new_players = self.book()?.roster()?.new_among(
            sheets.names(),
            |one, other| sheets.are_apart(one, other),
            |name| sheets.times_seated(name),
        );
        let near = new_players
            .into_iter()
            .filter(|(_, known)| !known.is_empty());
        Ok(near.map(|(new, known)| NearName { new, known }).collect())
    }

    /// `progress` is called with the number of sheets stored so far, and the total.
    pub fn import(
        &mut self,
        request: &Import,
        progress: impl FnMut(usize, usize),
    ) -> Result<Imported> {
        match &request.destination {
            None => self.check_group_of(&request.contents)?,
            Some(Destination::Here) => {}
            Some(Destination::Group(group)) => {
                return self.of_group(group.number)?.import_here(request, progress);
            }
        }
        let mut imported = self.import_here(request, progress)?;
        // With several groups, the user has already been asked about a file of another group.
        if let (Some(theirs), Some(ours), None) = (
            &request.contents.group,
            self.group_in_use(),
            self.group_name(),
        ) && fold(theirs.as_str()) != fold(ours.name.as_str())
            && imported.sheets > 0
        {
            imported.notes.push(format!(
                "The file is of the group {theirs}, and this one is {}.",
                ours.name
            ));
        }
        Ok(imported)
    }

    fn import_here(
        &mut self,
        request: &Import,
        progress: impl FnMut(usize, usize),
    ) -> Result<Imported> {
        let Import {
            contents,
            source,
            options,
            ..
        } = request;
        if !self.opened()?.exists() {
            // The import is tried first on the empty scorebook in memory, so that a refusal leaves
            // no file.
            let (imported, changes_anything) = self.book()?.try_import(contents, options)?;
            if options.dry_run || !changes_anything {
                return Ok(imported);
            }
        }
        Ok(self
            .created_book()?
            .import(contents, source, options, progress)?)
    }

    /// For a front end that can ask: a spreadsheet of strangers, or of another group's people, needs
    /// consent.
    pub fn check_people_of(&mut self, contents: &FileContents) -> Result<()> {
        let people = Vec::from_iter(contents.sheets.names().into_iter().cloned());
        let own = match self.belonging(&people)? {
            Belonging::Here => return Ok(()),
            Belonging::Elsewhere(own) => Some(own),
            Belonging::Strangers => None,
        };
        Err(self.other_group(None, own)?)
    }

    /// The request for consent to a file that is of the group called `name`, or here of `own`.
    fn other_group(&self, name: Option<Text>, own: Option<Group>) -> Result<Error> {
        let here = match self.group_in_use() {
            Some(group) => group.name.clone(),
            None => Text::new("the only group")?,
        };
        let mut others = self.storage.groups()?.named().to_vec();
        others.retain(|group| group.name != here && own.is_none());
        let other = OtherGroup {
            here,
            name,
            own,
            others,
        };
        Ok(Error::NeedsConsent(Consent::OtherGroup(Box::new(other))))
    }

    /// Where there are several groups, merging a copy needs consent unless it is of the group in
    /// use. With one, it needs consent if it is of a named group of strangers. Its group is found by
    /// its revisions, or else its name, or else its people.
    fn check_group_of(&mut self, contents: &FileContents) -> Result<()> {
        let (Some((groups, in_use)), false) = (self.group.clone(), contents.is_spreadsheet) else {
            return Ok(());
        };
        let people = Vec::from_iter(contents.people.iter().map(|person| person.name.clone()));
        if self.group_name().is_none()
            && (contents.group.is_none() || self.where_played(&people)? != Belonging::Strangers)
        {
            return Ok(());
        }
        // A group whose file cannot be read is no reason to refuse.
        let is_its_group = |group: &&Group| {
            let shares = |mut app: Self| Ok(app.book()?.is_group_of(&contents.revisions)?);
            self.of_group(group.number)
                .and_then(shares)
                .unwrap_or(false)
        };
        let related = Vec::from_iter(groups.named().iter().filter(is_its_group));
        let named = contents
            .group
            .as_ref()
            .and_then(|name| groups.called(name.as_str()));
        let own = named
            .filter(|named| related.is_empty() || related.contains(named))
            .or(related.iter().copied().find(|group| group.number == in_use))
            .or(related.first().copied());

        let own = match (own, self.where_played(&people)?) {
            (Some(own), _) if own.number == in_use => return Ok(()),
            (Some(own), _) => Some(own.clone()),
            (None, Belonging::Elsewhere(own)) => Some(own),
            (None, Belonging::Here)
                if contents.group.is_none() || self.known_names()?.is_empty() =>
            {
                return Ok(());
            }
            (None, Belonging::Here | Belonging::Strangers) => None,
        };
        Err(self.other_group(contents.group.clone(), own)?)
    }
}
