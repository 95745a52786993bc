//! A request for a screen or a change, from somebody whose role is known.

use std::str::FromStr;
use std::sync::Arc;

use super::disputes::Disputes;
use crate::app::{App, Result, Role};
use crate::games::{Fingerprint, Rules, Sheet};
use crate::refusal::{Code, Refusal};
use crate::table::Name;

/// The prefix of a setting's field name. The setting's key follows it.
pub const SETTING: &str = "set.";

/// What all requests share that is not in the scorebook.
#[derive(Default)]
pub struct SharedState {
    /// The link that lets each role in, where there are any.
    pub links: Vec<(Role, String)>,
    pub(super) disputes: Disputes,
}

impl SharedState {
    pub fn with_links(links: Vec<(Role, String)>) -> Self {
        Self {
            links,
            ..Self::default()
        }
    }
}

#[derive(Clone)]
pub struct Request {
    pub role: Role,
    pub is_post: bool,
    pub path: String,
    /// The fields of the query, or of the body if posted. After routing, the path's come first.
    pub fields: Vec<(String, String)>,
    pub shared: Arc<SharedState>,
}

impl Request {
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

    /// Each setting in the form that differs from `rules`, as `KEY=VALUE`.
    pub fn settings_unlike(&self, rules: &Rules) -> Vec<String> {
        let mut settings = Vec::new();
        for setting in rules.settings() {
            if let Some(value) = self.filled(&format!("{SETTING}{}", setting.key))
                && value != rules.value(setting.key)
            {
                settings.push(format!("{}={value}", setting.key));
            }
        }
        settings
    }

    /// The fingerprint of what the request's sender last saw.
    pub fn seen(&self) -> Result<Fingerprint> {
        self.parsed("seen")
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
