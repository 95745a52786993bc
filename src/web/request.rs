//! A request for a screen or a change, from somebody whose role is known.

use std::str::FromStr;
use std::sync::Arc;

use super::shared::SharedState;
use crate::app::{App, Result, Role};
use crate::games::{Fingerprint, Sheet};
use crate::refusal::{Code, Refusal};
use crate::table::Name;

/// The prefix of a field that has what its control was drawn with, if nobody had chosen that.
pub const OFFERED: &str = "offered.";

#[derive(Clone)]
pub struct Request {
    pub role: Role,
    /// Whether the sender is at the device that has the scorebooks, and so may change the group.
    pub is_owner: bool,
    /// A name for the scorebook that is being served, which no other has.
    pub scorebook: String,
    pub is_post: bool,
    pub path: String,
    /// The fields of the query, or of the body if posted. After routing, the path's come first.
    pub fields: Vec<(String, String)>,
    /// The body, where the route takes a file.
    pub file: Option<Arc<[u8]>>,
    pub shared: Arc<SharedState>,
}

impl Request {
    /// The fields of a query, or of a form's body.
    pub fn fields_of(form: &[u8]) -> Vec<(String, String)> {
        form_urlencoded::parse(form).into_owned().collect()
    }

    pub fn field(&self, name: &str) -> Option<&str> {
        let (_, value) = self.fields.iter().find(|(known, _)| known == name)?;
        Some(value)
    }

    /// A field's trimmed value. `None` if the field is missing or blank.
    pub fn filled(&self, name: &str) -> Option<&str> {
        self.field(name)
            .map(str::trim)
            .filter(|value| !value.is_empty())
    }

    /// Parses a required field that the pages fill in, and not a person.
    pub fn parsed<T: FromStr>(&self, name: &str) -> Result<T> {
        Ok(self.optional(name)?.ok_or_else(|| garbled(name))?)
    }

    pub fn optional<T: FromStr>(&self, name: &str) -> Result<Option<T>> {
        let value = self.filled(name).map(str::parse).transpose();
        Ok(value.map_err(|_| garbled(name))?)
    }

    /// A field's trimmed value, unless it is only what was offered. A form that is drawn again keeps
    /// what was chosen, and offers the rest afresh.
    pub fn chosen(&self, name: &str) -> Option<&str> {
        let offered = self.field(&format!("{OFFERED}{name}"));
        self.field(name)
            .filter(|value| Some(*value) != offered)
            .map(str::trim)
    }

    /// The values of a field that may be repeated, without any that are blank.
    pub fn each<'a>(&'a self, name: &'a str) -> impl Iterator<Item = &'a str> {
        let fields = self
            .fields
            .iter()
            .filter(move |(known, value)| known == name && !value.is_empty());
        fields.map(|(_, value)| value.as_str())
    }

    /// The fingerprint of what the request's sender last saw.
    pub fn seen(&self) -> Result<Fingerprint> {
        self.parsed("seen")
    }

    pub fn may_change_group(&self) -> bool {
        self.is_owner && self.role == Role::Organise
    }

    pub fn consents(&self) -> bool {
        self.field("consent") == Some("yes")
    }

    /// The sheet that the path names, if the request's role may see it.
    pub fn sheet(&self, app: &mut App) -> Result<Sheet> {
        app.sheet_for(self.role, self.parsed("sheet")?)
    }

    /// The sheet that the path names, if the request's role may also change it.
    pub fn sheet_to_keep(&self, app: &mut App) -> Result<Sheet> {
        let sheet = self.sheet(app)?;
        self.check_may_keep(&sheet)?;
        Ok(sheet)
    }

    pub fn check_is_owner(&self) -> Result<()> {
        if self.is_owner {
            return Ok(());
        }
        let cause = "A phone's link is for one group.";
        Err(Code::Usage
            .refuse(cause, "Choose another in the laptop's own browser.")
            .into())
    }

    pub fn check_may_keep(&self, sheet: &Sheet) -> Result<()> {
        if self.role.may_keep(sheet.kind()) {
            return Ok(());
        }
        let cause = format!("A {} is kept by its organiser.", sheet.kind());
        Err(Code::Usage.refuse(cause, "Give them your result.").into())
    }
}

pub fn garbled(name: &str) -> Refusal {
    let cause = format!("The request's `{name}` is missing or not understood.");
    Code::Usage.refuse(cause, "Load the page afresh, and try again.")
}

/// The name of the field that says who a new name is: itself, or a known player.
pub fn field_about(new: &Name) -> String {
    format!("is.{}", new.key())
}
