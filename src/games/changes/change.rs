//! Everything that can be done to a sheet. Recording is strict; replay never fails.

use crate::games::drive::{Disagreement, Entry};
use crate::games::{
    Amendment, Doubt, EntryPosition, Game, Incident, Note, Revision, Revoker, Scoring, Seating,
    Sheet, Status, Typed,
};
use crate::refusal::{Code, Question, Refusal, Result};
use crate::remedy::{Listing, OfferedTask, Remedy};
use crate::words::{all_of, count};

/// Entries are numbered from 1 here, as people see them.
#[derive(Debug, Clone)]
pub enum Change {
    /// The next entry, or honours or a revoke to add to the last.
    Record(String),
    Replace(usize, String),
    Insert(usize, String),
    Remove(usize),
    Amend(Box<Amendment>),
    Note(Note),
    RemoveNote(usize),
    /// At a drive, ends some disagreements, and may raise one.
    Disagree {
        dropped: Vec<Disagreement>,
        raised: Option<Disagreement>,
    },
    End,
    Void,
    Resume,
}

impl Change {
    pub fn amend(amendment: Amendment) -> Self {
        Self::Amend(Box::new(amendment))
    }
    /// The typed line of a change that writes an entry.
    pub fn line(&self) -> Option<&str> {
        match self {
            Self::Record(line) | Self::Replace(_, line) | Self::Insert(_, line) => Some(line),
            Self::Remove(_)
            | Self::Amend(_)
            | Self::Note(_)
            | Self::RemoveNote(_)
            | Self::Disagree { .. }
            | Self::End
            | Self::Void
            | Self::Resume => None,
        }
    }

    pub fn set_line(&mut self, new: &str) {
        if let Self::Record(line) | Self::Replace(_, line) | Self::Insert(_, line) = self {
            new.clone_into(line);
        }
    }
}

impl Sheet {
    /// What `change` would make of this sheet. `latest` is whether no sheet follows it.
    pub fn changed(&self, change: &Change, latest: bool) -> Result<Revision> {
        self.revised(change, latest)
            .map_err(|refusal| self.with_line_to_type(refusal, change))
    }

    /// If the refused line was understood in part, and that part is valid, adds a hint to type it.
    fn with_line_to_type(&self, mut refusal: Refusal, change: &Change) -> Refusal {
        let Some(understood) = refusal.understood() else {
            return refusal;
        };
        let mut part = change.clone();
        part.set_line(understood);
        match self.revised(&part, true) {
            Ok(Revision {
                after,
                entry_position,
                ..
            }) => {
                let line = match entry_position {
                    Some(EntryPosition::Before(index)) => {
                        after.with_sides_named(&after.entry_text(index))
                    }
                    _ => understood.into(),
                };
                refusal.remedied(format!("If you mean `{line}`, type that."))
            }
            Err(gap) if gap.question().is_some() => refusal,
            Err(_) => {
                refusal.forget_understood();
                refusal
            }
        }
    }

    fn revised(&self, change: &Change, latest: bool) -> Result<Revision> {
        let (mut after, entry_position) = (self.clone(), self.entry_position(change)?);
        let written = change
            .line()
            .map(|line| self.typed(line))
            .zip(entry_position);
        if let (Game::Drive(drive), Some(EntryPosition::InsteadOf(index))) =
            (&mut after.game, entry_position)
        {
            drive.settle(index);
        }
        let done = match change {
            Change::Record(_) | Change::Replace(..) | Change::Insert(..) => {
                let done =
                    written.map(|(typed, entry_position)| after.write(typed, entry_position));
                done.transpose()?.unwrap_or_default()
            }
            Change::Remove(number) => after.remove(self.position_of(*number)?.index()),
            Change::Amend(amendment) => after.amend(amendment)?,
            Change::Note(note) => after.add_note(note)?,
            Change::RemoveNote(number) => after.remove_note(*number)?,
            Change::Disagree { dropped, raised } => after.disagree(dropped, raised.as_ref())?,
            Change::End => after.end()?,
            Change::Void => after.void()?,
            Change::Resume => after.resume()?,
        };
        if entry_position.is_some() {
            after.game.move_on_from(&self.game);
        }
        after.check()?;
        after.status = after.fitting_status(latest);
        // To find a revoker's name the line is read again, which few deals need.
        let written = written.filter(|_| after.game.has(Incident::Revoke));
        Ok(Revision {
            before: self.clone(),
            after,
            entry_position,
            summary: format!("sheet {}: {done}", self.number),
            revokers: written.map_or(Vec::new(), |(typed, entry_position)| {
                self.game.revokers(typed, entry_position)
            }),
            reseats: matches!(change, Change::Amend(amendment) if amendment.players.is_some()),
            makes_current: matches!(change, Change::Resume),
            corrects: !matches!(change, Change::End | Change::Void | Change::Resume),
        })
    }

    /// Where a change puts or removes an entry.
    pub fn entry_position(&self, change: &Change) -> Result<Option<EntryPosition>> {
        let entry_position = match change {
            Change::Record(line) => self.position_for_line(line)?,
            Change::Insert(number, _) => self.position_before(*number)?,
            Change::Replace(number, _) | Change::Remove(number) => self.position_of(*number)?,
            Change::Amend(_)
            | Change::Note(_)
            | Change::RemoveNote(_)
            | Change::Disagree { .. }
            | Change::End
            | Change::Void
            | Change::Resume => return Ok(None),
        };
        Ok(Some(entry_position))
    }

    /// What an entry that is written in stages was before its last stage, as a line.
    pub fn earlier_stage(&self, index: usize) -> Option<String> {
        self.game.earlier_stage(index, &self.players)
    }

    /// Where a recorded line goes: at the end, onto an entry that has been begun, or, for a late
    /// claim, in place of the last entry.
    fn position_for_line(&self, line: &str) -> Result<EntryPosition> {
        let entries = self.game.entry_count();
        if self.is_late_claim(line) {
            let Some(last) = entries.checked_sub(1) else {
                let cause = "There is no deal on this sheet yet to add that to.";
                return Err(Code::BadEntry.refuse(
                    cause,
                    Remedy::new("Type it after the deal's tricks.").offer(
                        "For a deal of an earlier sheet, correct it",
                        OfferedTask::Correct(None),
                    ),
                ));
            };
            return Ok(EntryPosition::InsteadOf(last));
        }
        if self.status != Status::Open {
            return Err(self.closed());
        }
        let in_hand = self.game.entry_in_hand(self.typed(line));
        Ok(in_hand.map_or(EntryPosition::Before(entries), EntryPosition::Onto))
    }

    pub(in crate::games) fn position_of(&self, number: usize) -> Result<EntryPosition> {
        self.index_of(number, self.game.entry_count())
            .map(EntryPosition::InsteadOf)
    }

    fn position_before(&self, number: usize) -> Result<EntryPosition> {
        self.index_of(number, self.game.entry_count() + 1)
            .map(EntryPosition::Before)
    }

    fn index_of(&self, number: usize, highest: usize) -> Result<usize> {
        if (1..=highest).contains(&number) {
            return Ok(number - 1);
        }
        let (sheet, entries) = (self.number, count(self.game.entry_count(), "entry"));
        Err(Code::NotFound.refuse(
            format!("Sheet {sheet} has {entries}, so there is no place for entry {number}."),
            Remedy::offering("See their numbers", Listing::Sheet(Some(sheet))),
        ))
    }

    pub fn is_late_claim(&self, line: &str) -> bool {
        self.game.is_late_claim(self.typed(line))
    }

    /// The revokes that a change names, even if its line has gaps.
    pub fn revokers(&self, change: &Change) -> Vec<Revoker> {
        match (change.line(), self.entry_position(change)) {
            (Some(line), Ok(Some(entry_position))) => {
                self.game.revokers(self.typed(line), entry_position)
            }
            _ => Vec::new(),
        }
    }

    /// Expands a change into the changes it stands for. A drive's shorthand, which depends on the
    /// current position, may be several.
    pub fn spelt_out(&self, change: &Change) -> Vec<Change> {
        if let Change::Record(line) = change
            && let Some(lines) = self
                .drive()
                .and_then(|drive| drive.spelt_out(line, &self.players))
        {
            return lines.into_iter().map(Change::Record).collect();
        }
        vec![change.clone()]
    }

    /// The change for a line that gives a drive's paper card, and cannot be recorded as the next
    /// entry: the card is in already, or the drive is closed.
    pub fn card_correction(&self, line: &str) -> Option<Change> {
        let (drive, entries) = (self.drive()?, self.game.entry_count());
        if self.status == Status::Void {
            return None;
        }
        let read = |position| drive.read(self.typed(line), self.seating(), position);
        let entry = match read(EntryPosition::Before(entries)) {
            // A total that names no part of a full card can be read only as a correction of it.
            Err(refusal) if refusal.question().is_none() => read(EntryPosition::InsteadOf(
                drive.latest_about(self.typed(line))?,
            )),
            read => read,
        };
        let entry = entry.ok().filter(|entry| entry.player().is_some())?;
        match drive.rival_of(&entry) {
            Some(index) => Some(Change::Replace(index + 1, line.into())),
            None => (!self.is_open())
                .then(|| Change::Insert(entries + 1, drive.write(&entry, &self.players))),
        }
    }

    /// Why a change that writes an entry is more likely a slip, if it is.
    pub fn doubt(&self, change: &Change) -> Option<Doubt> {
        let (drive, changes) = (self.drive()?, self.spelt_out(change));
        let doubt = changes.iter().find_map(|change| {
            let (typed, entry_position) = (
                self.typed(change.line()?),
                self.entry_position(change).ok()??,
            );
            drive.doubt_about(
                &drive.read(typed, self.seating(), entry_position).ok()?,
                typed,
                entry_position,
            )
        })?;
        // One line cannot stand in for a shorthand of several.
        let instead = doubt.instead.filter(|_| changes.len() == 1);
        Some(Doubt { instead, ..doubt })
    }

    /// What else to ask a newcomer once their line is complete. The first answer adds nothing.
    pub fn follow_up(&self, line: &str, entry_position: EntryPosition) -> Option<Question> {
        let mut game = self.game.clone();
        game.put(self.typed(line), self.seating(), entry_position)
            .ok()?;
        let mut question = game.follow_up(entry_position.index(), self.seating())?;
        for answer in &mut question.answers {
            answer.line = format!("{line} {}", answer.line).trim().into();
        }
        Some(question)
    }

    /// Reads a line into `entry_position`, and refuses it if it would not count there. Like the
    /// methods below, returns a summary for the log.
    fn write(&mut self, typed: Typed, entry_position: EntryPosition) -> Result<String> {
        let (index, number) = (entry_position.index(), entry_position.index() + 1);
        let occupant = (index < self.game.entry_count()).then(|| self.entry_text(index));
        let seating = Seating {
            players: &self.players,
            dealer: self.dealer,
        };
        let all_counted = self.game.outcome(seating).misfits.is_empty();
        self.game.put(typed, seating, entry_position)?;

        let outcome = self.game.outcome(seating);
        if let Some(why) = outcome.misfit(index) {
            return Err(why.clone());
        }
        // Where results come in any order, a table's second one may stand before its first.
        if self.is_drive()
            && all_counted
            && let Some((_, displaced)) = outcome.misfits.first()
        {
            return Err(displaced.clone());
        }

        if let EntryPosition::Before(_) = entry_position {
            self.annotations
                .renumber(|old| Some(old + usize::from(old >= number)));
        }
        let new = self.entry_text(index);
        Ok(match (entry_position, occupant) {
            (_, None) | (EntryPosition::Onto(_), _) => format!("entry {number}, `{new}`"),
            (EntryPosition::Before(_), Some(_)) => format!("entry {number} inserted, `{new}`"),
            (EntryPosition::InsteadOf(_), Some(old)) => {
                format!("entry {number} changed from `{old}` to `{new}`")
            }
        })
    }

    fn remove(&mut self, index: usize) -> String {
        let old = self.entry_text(index);
        self.game.remove(index, &self.players);
        let number = index + 1;
        self.annotations
            .renumber(|old| (old != number).then(|| old - usize::from(old > number)));
        format!("entry {number} removed, `{old}`")
    }

    fn disagree(
        &mut self,
        dropped: &[Disagreement],
        raised: Option<&Disagreement>,
    ) -> Result<String> {
        let Game::Drive(drive) = &mut self.game else {
            return Err(
                Code::Usage.refuse("Only a drive keeps disagreements.", "Correct the entry.")
            );
        };
        drive.disagree(dropped, raised)?;
        let written = |version: &Entry| drive.write(version, &self.players);
        Ok(match raised {
            Some(raised) => format!("a disagreement, `{}`", written(&raised.version)),
            None => format!(
                "given up, {}",
                all_of(
                    dropped
                        .iter()
                        .map(|one| format!("`{}`", written(&one.version)))
                )
            ),
        })
    }

    fn end(&mut self) -> Result<String> {
        if self.status != Status::Open {
            return Err(self.closed());
        }
        self.status = self.status_when_closed();
        Ok("ended".into())
    }

    fn void(&mut self) -> Result<String> {
        if self.status == Status::Void {
            return Err(self.closed());
        }
        self.status = Status::Void;
        Ok("made void".into())
    }

    fn resume(&mut self) -> Result<String> {
        if self.status == Status::Finished && self.outcome().over {
            return Err(self.closed());
        }
        self.status = Status::Open;
        Ok("resumed".into())
    }

    fn closed(&self) -> Refusal {
        let remedy = if self.outcome().over {
            Remedy::offering(
                "Start the next",
                OfferedTask::Open {
                    names_players: false,
                },
            )
            .offer("or correct this one", OfferedTask::Correct(None))
        } else {
            Remedy::offering("Take it up again", OfferedTask::Resume(Some(self.number))).offer(
                "or start another",
                OfferedTask::Open {
                    names_players: false,
                },
            )
        };
        Code::SheetClosed.refuse(format!("Sheet {} is {}.", self.number, self.status), remedy)
    }
}
