//! One row of Solo's table: a call, what it needs, and what it pays.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::games::rules::settings::{Setting, Values, Within};
use crate::table::{Tricks, fold};
use crate::words::{count, joined};

const AMOUNT: Values = Values::Typed("0 to 250, or usual");

/// The parts of a row that a table can set.
pub const PARTS: &[Setting] = &[
    Setting::new("price", "the price when it is made", Values::Range(1, 250)),
    Setting::new("callers", "how many call it together", Values::Range(1, 2)),
    Setting::new(
        "needs",
        "the tricks needed, or 0 to take none at all",
        Values::Range(0, 13),
    ),
    Setting::new(
        "exactly",
        "whether a trick more loses it too",
        Values::YesOrNo,
    ),
    Setting::new("over", "the price of each trick over", AMOUNT),
    Setting::new("short", "the cost of being one short", AMOUNT),
    Setting::new("further", "the cost of each further trick short", AMOUNT),
    Setting::new(
        "doubles",
        "what taking all 13 doubles",
        Values::OneOf(&["nothing", "overtricks", "all"]),
    )
    .labelled(&[
        ("Nothing", "nothing"),
        ("The overtricks", "overtricks"),
        ("All of it", "all"),
    ]),
    Setting::new(
        "several",
        "whether several may call it at once",
        Values::YesOrNo,
    ),
    Setting::new(
        "also",
        "its other spellings",
        Values::Typed("words with / between"),
    ),
];

pub type Price = Within<1, 250>;

#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Call {
    pub name: CallName,
    pub price: Price,
    pub callers: Within<1, 2>,
    /// The least that makes the call. 0 is a misère, which any trick loses.
    pub needs: Within<0, 13>,
    /// Whether any trick over loses it, as at piccolo.
    pub exactly: bool,
    /// `over` and `further` are usually the table's `trick`.
    pub over: Amount,
    /// Usually the price and one `further`.
    pub short: Amount,
    pub further: Amount,
    pub doubles: Doubles,
    pub several: bool,
    pub also: Spellings,
}

impl Call {
    /// A lone caller's misère, which is simply made or lost.
    pub fn new(name: CallName, price: Price) -> Self {
        Self {
            name,
            price,
            callers: Within::of::<1>(),
            needs: Within::of::<0>(),
            exactly: false,
            over: Amount::NONE,
            short: Amount::Usual,
            further: Amount::NONE,
            doubles: Doubles::Nothing,
            several: false,
            also: Spellings::default(),
        }
    }

    pub fn needs(&self) -> u8 {
        self.needs.get()
    }

    pub fn is_for_two(&self) -> bool {
        self.callers.get() == 2
    }

    pub fn spellings(&self) -> impl Iterator<Item = &CallName> {
        [&self.name].into_iter().chain(&self.also.0)
    }

    /// Whether the tricks bear on what is paid, so that `made` or `lost` is not enough.
    pub fn is_paid_by_trick(&self) -> bool {
        (self.over, self.further, self.doubles) != (Amount::NONE, Amount::NONE, Doubles::Nothing)
    }

    /// Whether the row says what one short costs, instead of leaving that to its price.
    pub fn has_own_cost(&self) -> bool {
        self.short != Amount::Usual
    }

    /// Whether an entry keeps the tricks, if they are given.
    pub fn keeps_tricks(&self) -> bool {
        self.is_paid_by_trick() || (1..13).contains(&self.needs())
    }

    pub fn is_made_by(&self, tricks: Tricks) -> bool {
        match self.needs() {
            0 => tricks.get() == 0,
            needs if self.exactly => tricks.get() == needs,
            needs => tricks.get() >= needs,
        }
    }

    /// "5 tricks", "no trick".
    pub fn aim(&self) -> String {
        let between = if self.is_for_two() {
            " between two"
        } else {
            ""
        };
        match self.needs() {
            0 => format!("no trick{between}"),
            needs if self.exactly => format!("exactly {}{between}", count(needs, "trick")),
            1 => format!("a trick or more{between}"),
            needs => format!("{}{between}", count(needs, "trick")),
        }
    }

    /// Why the row's parts do not go together, if they do not.
    pub(super) fn fault(&self) -> Option<&'static str> {
        if (self.needs() == 0 || self.exactly) && self.is_paid_by_trick() {
            return Some(
                "is for no trick or an exact number, so it has no tricks over or short, and no doubling",
            );
        }
        (self.several && (self.is_for_two() || self.is_paid_by_trick())).then_some(
            "can be called by several only if each calls it alone, and it is simply made or lost",
        )
    }
}

/// A word, or words and figures with hyphens between: `open-misere`, `abundance-10`.
#[derive(Debug, Clone, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String")]
pub struct CallName(String);

impl CallName {
    pub const LONGEST: usize = 24;

    /// The name that a person's words mean, with a hyphen for each space or underscore.
    pub fn typed(text: &str) -> Result<Self, String> {
        fold(text.trim()).replace([' ', '_'], "-").try_into()
    }

    pub fn as_str(&self) -> &str {
        &self.0
    }

    /// The name as a setting's key.
    pub fn key(&self) -> String {
        self.0.replace('-', "_")
    }
}

impl TryFrom<String> for CallName {
    type Error = String;

    fn try_from(name: String) -> Result<Self, String> {
        let is_part = |part: &str| {
            !part.is_empty()
                && (part.chars().all(char::is_alphabetic)
                    || part.chars().all(|c| c.is_ascii_digit()))
        };
        let is_name = name.starts_with(char::is_alphabetic)
            && name.split('-').all(is_part)
            && name.chars().count() <= Self::LONGEST
            && fold(&name) == name;
        if is_name {
            return Ok(Self(name));
        }
        Err(format!(
            "a call's name is up to {} letters, such as `piccolo` or `abundance-10`",
            Self::LONGEST
        ))
    }
}

impl fmt::Display for CallName {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

/// Other names for a call, written `ask/vraag`.
#[derive(Debug, Clone, Default, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Spellings(pub Vec<CallName>);

impl TryFrom<String> for Spellings {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        const MOST: usize = 12;
        let each = text.split('/').filter(|one| !one.trim().is_empty());
        if each.clone().count() > MOST {
            return Err(format!("a call has up to {MOST} other spellings"));
        }
        each.map(CallName::typed)
            .collect::<Result<_, _>>()
            .map(Self)
    }
}

impl From<Spellings> for String {
    fn from(spellings: Spellings) -> Self {
        joined(spellings.0, "/")
    }
}

/// Points that a row gives for itself, or that follow from other settings.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub enum Amount {
    Usual,
    Own(Within<0, 250>),
}

impl Amount {
    const NONE: Self = Self::Own(Within::of::<0>());

    pub fn or(self, usual: i64) -> i64 {
        match self {
            Self::Usual => usual,
            Self::Own(points) => points.get().into(),
        }
    }
}

impl TryFrom<String> for Amount {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        if text == "usual" {
            return Ok(Self::Usual);
        }
        let points = text.parse::<u8>().map_err(|why| why.to_string())?;
        points.try_into().map(Self::Own)
    }
}

impl From<Amount> for String {
    fn from(amount: Amount) -> Self {
        match amount {
            Amount::Usual => "usual".into(),
            Amount::Own(points) => points.to_string(),
        }
    }
}

/// What is doubled when the callers take all 13 in play.
#[derive(Debug, Clone, Copy, PartialEq, Eq, Hash, Serialize, Deserialize)]
#[serde(rename_all = "lowercase")]
pub enum Doubles {
    Nothing,
    Overtricks,
    All,
}
