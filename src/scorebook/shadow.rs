//! A small scorebook's copy in memory, for the length of an evening. A file that is overwritten
//! where it stands leaves nothing else of what it held.

use std::fs::Metadata;

use super::Scorebook;
use super::moment::{Moment, Shadow};
use crate::refusal::Code;

impl Scorebook {
    pub fn keep_shadow(&mut self) {
        self.wants_shadow = true;
        self.refresh_shadow();
    }

    /// Without one, the evening goes on all the same.
    pub(super) fn refresh_shadow(&self) {
        let copied = || Shadow::of(&self.db);
        if self.wants_shadow && self.opened.is_some() {
            let shadow = self.is_small().then(|| self.read(copied).ok());
            self.shadow.replace(shadow.flatten());
        }
    }

    /// If the file has been overwritten with one that lacks something, the shadow becomes ours and
    /// the file another's.
    pub(super) fn fall_back_on_shadow(&mut self, file: &Metadata) {
        let Some(opened) = &mut self.opened else {
            return;
        };
        let written = file.modified().ok();
        if std::mem::replace(&mut opened.written, written) == written && file.len() > 0 {
            return;
        }
        // SQLite trusts its cache if the file has had as many changes, and another may have.
        let _ = self.db.execute_batch("PRAGMA shrink_memory");
        let moment = self
            .shadow
            .borrow()
            .as_ref()
            .map(|shadow| shadow.moment.clone());
        let Some(moment) = moment else { return };
        // A restore has kept what it replaced.
        let restored =
            "SELECT 1 FROM log WHERE id = (SELECT max(id) FROM log) AND kept IS NOT NULL";
        match self.read(|| Ok(self.has_passed(&moment)? || self.db.prepare(restored)?.exists([])?))
        {
            Ok(true) if file.len() > 0 && Moment::of(&self.db).is_ok_and(|now| now == moment) => {}
            Ok(true) if file.len() > 0 => self.refresh_shadow(),
            Err(refusal) if refusal.code == Code::Locked => {}
            _ => {
                if let (Some(shadow), Some(opened)) = (self.shadow.take(), &mut self.opened) {
                    (self.db, opened.identity) = (shadow.db, None);
                }
            }
        }
    }
}
