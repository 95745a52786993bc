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

use std::iter::Peekable;
use std::sync::Arc;

use foldhash::{HashMap, HashSet};

pub enum Item {
    Word(String),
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
    Choice(Arc<[Vec<Item>]>),
    Repeat(Arc<[Vec<Item>]>),
    Not(Box<Item>),
}

/// Compiles a game's patterns. They are the program's own text, so a fault in one is a panic.
#[derive(Default)]
pub struct Compiler {
    shorthands: HashMap<String, Arc<[Vec<Item>]>>,
    /// Every word that the patterns have.
    pub words: HashSet<String>,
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

    fn choices_in(&mut self, pattern: &str) -> Arc<[Vec<Item>]> {
        let mut spaced = String::new();
        for c in pattern.chars() {
            if "()[]{}|!".contains(c) {
                spaced.extend([' ', c, ' ']);
            } else {
                spaced.push(c);
            }
        }
        self.choices(&mut spaced.split_whitespace().peekable())
            .into()
    }

    /// Parses alternatives up to the closing bracket, or the end.
    fn choices(&mut self, parts: &mut Peekable<std::str::SplitWhitespace>) -> Vec<Vec<Item>> {
        let (mut choices, mut items) = (Vec::new(), Vec::new());
        loop {
            if parts.next_if_eq(&"|").is_some() {
                choices.push(std::mem::take(&mut items));
            } else if let Some(item) = self.item(parts) {
                items.push(item);
            } else {
                choices.push(items);
                return choices;
            }
        }
    }

    fn item(&mut self, parts: &mut Peekable<std::str::SplitWhitespace>) -> Option<Item> {
        Some(match parts.next()? {
            ")" | "]" | "}" => return None,
            "(" => Item::Choice(self.choices(parts).into()),
            "{" => Item::Repeat(self.choices(parts).into()),
            "[" => Item::Choice(
                self.choices(parts)
                    .into_iter()
                    .chain([Vec::new()])
                    .collect(),
            ),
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
                self.words.insert(word.into());
                Item::Word(word.into())
            }
        })
    }
}
