//! The way forward from a refusal.

/// Advice and offers, written where the refusal is raised. Each front end adds how an offer is
/// taken up there: as a command, a line for the prompt, or a place on a page.
#[derive(Debug, Clone, Default, PartialEq, Eq)]
pub struct Remedy {
    /// Sentences that read the same in every front end.
    pub advice: String,
    pub offers: Vec<Offer>,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub struct Offer {
    /// The start of a sentence, like "Take it up again". With a small letter it goes on from the
    /// offer before, like "or start another".
    pub purpose: String,
    pub action: NextAction,
}

/// What an offer suggests. An option is a request's field, named as on the command line and in
/// forms.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum NextAction {
    /// Look at something.
    Show(Listing),
    /// Do something else.
    Do(OfferedTask),
    /// Send the same request with these options, each with its value or with nothing.
    Retry(Vec<(String, String)>),
    /// Send the request again with an option whose value only the user knows. The string is an
    /// example, or empty.
    Supply(&'static str, String),
    /// Send the request again without this option.
    Omit(&'static str),
}

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Listing {
    Sheets,
    /// A sheet by its number, or for `None` the sheet in use.
    Sheet(Option<u32>),
    Players,
    Payments,
    Seasons,
    Groups,
    Log,
}

#[derive(Debug, Clone, PartialEq, Eq)]
pub enum OfferedTask {
    /// Sit down to play, and be asked whatever is needed.
    Play,
    /// Open a sheet, for players to be named or else for the same players again.
    Open {
        names_players: bool,
    },
    Resume(Option<u32>),
    End,
    Void,
    Correct(Option<usize>),
    RemoveEntry,
    /// Change one setting of the rules, as `deals=25`.
    Set(String),
    Reseat,
    Substitute,
    Cut,
    Undo,
    Rename,
    Merge {
        from: String,
        into: String,
    },
    Pay,
    Owe,
    Settle,
    StartGroup,
    UseGroup(String),
    /// `Import` and `Restore` hold the file's path if it is known, and `Dismiss` always does.
    Import(Option<String>),
    Restore(Option<String>),
    Dismiss(String),
}

impl Remedy {
    pub fn new(advice: impl Into<String>) -> Self {
        Self {
            advice: advice.into(),
            offers: Vec::new(),
        }
    }

    /// A remedy with one offer and no advice.
    pub fn offering(purpose: impl Into<String>, action: impl Into<NextAction>) -> Self {
        Self::default().offer(purpose, action)
    }

    pub fn offer(mut self, purpose: impl Into<String>, action: impl Into<NextAction>) -> Self {
        self.offers.push(Offer {
            purpose: purpose.into(),
            action: action.into(),
        });
        self
    }

    /// The purpose and the value of each offered retry that sets `option` and nothing else.
    pub fn retries_with(&self, option: &str) -> Vec<(&str, &str)> {
        let retries = self.offers.iter().filter_map(|offer| match &offer.action {
            NextAction::Retry(options) => Some((offer.purpose.as_str(), options.as_slice())),
            _ => None,
        });
        let with_option = retries.filter_map(|(purpose, options)| match options {
            [(name, value)] if name == option => Some((purpose, value.as_str())),
            _ => None,
        });
        with_option.collect()
    }
}

impl NextAction {
    pub fn retry(option: &str, value: impl ToString) -> Self {
        Self::Retry(vec![(option.into(), value.to_string())])
    }

    pub fn supply(option: &'static str) -> Self {
        Self::Supply(option, String::new())
    }
}

impl From<Listing> for NextAction {
    fn from(listing: Listing) -> Self {
        Self::Show(listing)
    }
}

impl From<OfferedTask> for NextAction {
    fn from(task: OfferedTask) -> Self {
        Self::Do(task)
    }
}

impl From<String> for Remedy {
    fn from(advice: String) -> Self {
        Self::new(advice)
    }
}

impl From<&str> for Remedy {
    fn from(advice: &str) -> Self {
        Self::new(advice)
    }
}

/// Adds to a hint an offer's purpose, and a front end's words for how it is taken up.
pub fn go_on(hint: &mut String, purpose: &str, how: &str) {
    if purpose.starts_with(char::is_lowercase) && hint.ends_with('.') {
        hint.pop();
        hint.push(',');
    }
    *hint += &format!(" {purpose}{how}.");
}
