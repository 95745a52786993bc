//! A scorebook that is kept nowhere else, as the pocket app's is, and the copies that are sent of it.

use crate::app::{App, Result, Role};
use crate::files::groups::FIRST;
use crate::table::Text;

impl App {
    pub fn is_only_copy(&self) -> bool {
        self.storage.only_copy().is_some()
    }

    /// Call after each request, before its changes are stored.
    pub fn flush(&mut self) {
        if let Some(open) = &mut self.open {
            open.flush();
        }
    }

    /// The evenings on which something has been done since a copy was last sent. 0 where there are
    /// backups.
    pub fn evenings_unsent(&mut self) -> Result<usize> {
        let group = self.group_number().unwrap_or(FIRST);
        match self.storage.only_copy().map(|only| only.last_sent(group)) {
            Some(line) => Ok(self.book()?.evenings_after(line)?),
            None => Ok(0),
        }
    }

    /// The other groups that have evenings which are in no copy.
    pub fn other_groups_unsent(&self) -> Vec<Text> {
        self.other_groups_where(|app| app.evenings_unsent().is_ok_and(|evenings| evenings > 0))
    }

    /// Whether a sheet of this evening is open, in this group or another.
    pub fn is_any_group_playing(&mut self) -> bool {
        let is_playing = |app: &mut Self| {
            let sheets = app.tonights_sheets(Role::Organise);
            sheets.is_ok_and(|sheets| sheets.iter().any(|sheet| sheet.is_open()))
        };
        is_playing(self) || !self.other_groups_where(is_playing).is_empty()
    }

    fn other_groups_where(&self, holds: impl Fn(&mut Self) -> bool) -> Vec<Text> {
        let groups = self.group.iter().flat_map(|(groups, _)| groups.named());
        groups
            .filter(|group| self.is_only_copy() && !self.is_in_group(group.number))
            .filter(|group| {
                self.of_group(group.number)
                    .is_ok_and(|mut app| holds(&mut app))
            })
            .map(|group| group.name.clone())
            .collect()
    }

    /// Notes that a copy has gone which has everything up to a line of the log.
    pub fn note_sent(&mut self, line: i64) -> Result<()> {
        let (line, group) = (
            line.min(self.log_position()?.line()),
            self.group_number().unwrap_or(FIRST),
        );
        if let Some(only) = self.storage.only_copy() {
            only.note_sent(group, line.max(only.last_sent(group)));
        }
        Ok(())
    }

    /// The scorebook's file as it was before it was last brought up to a new format.
    pub fn copy_before_upgrade(&self) -> Option<Vec<u8>> {
        self.storage
            .only_copy()?
            .before_upgrade(self.group_number().unwrap_or(FIRST))
    }
}
