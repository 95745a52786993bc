//! The language in which phrases are written, as in `NAME , [took|got] NUMBER [tricks]`.
//!
//! | written | matches |
//! |---|---|
//! | `took` | that word or symbol |
//! | `(a\|b c)`, `[a\|b c]`, `{a\|b c}` | one of them; one or none; any number of them |
//! | `<took>` | a shorthand, which is itself a pattern |
//! | `NAME`, `COMPASS`, `OTHERS` | somebody: a player or a pronoun; `ns` or `east`; the others |
//! | `AGAINST` | nothing, but those named after it are the opponents of those before |
//! | `NUMBER`, `SUIT` | a count in figures or letters; a suit, or no trumps |
//! | `=13` | nothing, but it counts as that number |
//! | `,` | a pause, if there is one |
//! | `STOP`, `^`, `$` | any stop; the line's start; its end |
//! | `!a` | nothing, unless `a` comes next |

use std::sync::Arc;

use foldhash::{HashMap, HashSet};

pub enum Item {
    Word(Arc<str>),
    Name,
    Compass,
    Others,
    Against,
    Number,
    Suit,
    Constant(u32),
    Pause,
    Stop,
    Start,
    End,
    Choice(Arc<[Sequence]>),
    Repeat(Arc<[Sequence]>),
    Not(Box<Item>),
}

impl Item {
    /// The items that match a kind of word.
    pub const KINDS: [Self; 6] = [
        Self::Name,
        Self::Compass,
        Self::Others,
        Self::Number,
        Self::Suit,
        Self::Stop,
    ];

    /// The words with which the item can begin.
    pub fn first_words(&self) -> WordSet {
        match self {
            Self::Word(word) => word_set(word),
            Self::Name => 1,
            Self::Compass => 1 << 1,
            Self::Others => 1 << 2,
            Self::Number => 1 << 3,
            Self::Suit => 1 << 4,
            Self::Pause | Self::Stop => 1 << 5,
            Self::Choice(choices) | Self::Repeat(choices) => {
                choices.iter().fold(0, |all, one| all | one.first_words)
            }
            Self::Against | Self::Constant(_) | Self::Start | Self::End | Self::Not(_) => 0,
        }
    }

    fn may_take_no_word(&self) -> bool {
        match self {
            Self::Choice(choices) => choices.iter().any(|one| one.may_take_no_word),
            Self::Word(_)
            | Self::Name
            | Self::Compass
            | Self::Others
            | Self::Number
            | Self::Suit
            | Self::Stop => false,
            Self::Against
            | Self::Constant(_)
            | Self::Pause
            | Self::Start
            | Self::End
            | Self::Repeat(_)
            | Self::Not(_) => true,
        }
    }
}

/// A bit for each of `Item::KINDS`, and the rest shared among all words. So it may have a word that
/// was never put in, but never lacks one that was.
pub type WordSet = u128;

pub fn word_set(word: &str) -> WordSet {
    let kinds = Item::KINDS.len() as u32;
    let hash = word.bytes().fold(0_u32, |hash, byte| {
        hash.wrapping_mul(31).wrapping_add(byte.into())
    });
    1 << (kinds + hash % (WordSet::BITS - kinds))
}

/// One of a choice's alternatives.
pub struct Sequence {
    pub items: Vec<Item>,
    first_words: WordSet,
    may_take_no_word: bool,
}

impl Sequence {
    fn of(items: Vec<Item>) -> Self {
        let first_needed = items.iter().position(|item| !item.may_take_no_word());
        let opening = &items[..first_needed.map_or(items.len(), |place| place + 1)];
        Self {
            first_words: opening.iter().fold(0, |all, item| all | item.first_words()),
            may_take_no_word: first_needed.is_none(),
            items,
        }
    }

    /// Whether it is worth matching at a word. Most are not, and this is much the quickest way to know.
    pub fn may_match(&self, word: WordSet) -> bool {
        self.may_take_no_word || self.first_words & word != 0
    }
}

/// What is left of a pattern. A bracket, `|` or `!` is a part by itself, and spaces part the rest.
struct Parts<'a>(&'a str);

impl<'a> Parts<'a> {
    fn next(&mut self) -> Option<&'a str> {
        let rest = self.0.trim_ascii_start();
        let ends_word = |byte: u8| {
            matches!(
                byte,
                b'(' | b')' | b'[' | b']' | b'{' | b'}' | b'|' | b'!' | b' ' | b'\n'
            )
        };
        let length = rest.bytes().position(ends_word).unwrap_or(rest.len());
        let (part, after) = rest.split_at_checked(length.max(1))?;
        self.0 = after;
        Some(part)
    }

    /// Skips a `|` if it comes next, and returns whether one did.
    fn skip_bar(&mut self) -> bool {
        let after = self.0.trim_ascii_start().strip_prefix('|');
        self.0 = after.unwrap_or(self.0);
        after.is_some()
    }
}

/// Compiles a game's patterns. They are the program's own text, so a fault in one is a panic.
#[derive(Default)]
pub struct Compiler {
    shorthands: HashMap<String, Arc<[Sequence]>>,
    /// Every word that the patterns have.
    pub words: HashSet<Arc<str>>,
}

impl Compiler {
    /// A shorthand can use those that were defined before it.
    pub fn define(&mut self, name: &str, pattern: &str) {
        let choices = self.choices_in(pattern);
        self.shorthands.insert(name.into(), choices);
    }

    pub fn compile(&mut self, pattern: &str) -> Item {
        Item::Choice(self.choices_in(pattern))
    }

    fn choices_in(&mut self, pattern: &str) -> Arc<[Sequence]> {
        self.choices(&mut Parts(pattern)).into()
    }

    /// Parses alternatives up to the closing bracket, or the end.
    fn choices(&mut self, parts: &mut Parts) -> Vec<Sequence> {
        let (mut choices, mut items) = (Vec::new(), Vec::new());
        loop {
            if parts.skip_bar() {
                choices.push(Sequence::of(std::mem::take(&mut items)));
            } else if let Some(item) = self.item(parts) {
                items.push(item);
            } else {
                choices.push(Sequence::of(items));
                return choices;
            }
        }
    }

    fn item(&mut self, parts: &mut Parts) -> Option<Item> {
        Some(match parts.next()? {
            ")" | "]" | "}" => return None,
            "(" => Item::Choice(self.choices(parts).into()),
            "{" => Item::Repeat(self.choices(parts).into()),
            "[" => {
                let mut choices = self.choices(parts);
                choices.push(Sequence::of(Vec::new()));
                Item::Choice(choices.into())
            }
            "!" => Item::Not(Box::new(self.item(parts)?)),
            "NAME" => Item::Name,
            "COMPASS" => Item::Compass,
            "OTHERS" => Item::Others,
            "AGAINST" => Item::Against,
            "NUMBER" => Item::Number,
            "SUIT" => Item::Suit,
            "STOP" => Item::Stop,
            "," => Item::Pause,
            "^" => Item::Start,
            "$" => Item::End,
            name if name.starts_with('<') => Item::Choice(self.shorthands[name].clone()),
            part if let Some(Ok(number)) = part.strip_prefix('=').map(str::parse) => {
                Item::Constant(number)
            }
            word => {
                let shared = self.words.get(word).cloned();
                Item::Word(shared.unwrap_or_else(|| {
                    let new = Arc::<str>::from(word);
                    self.words.insert(new.clone());
                    new
                }))
            }
        })
    }
}
