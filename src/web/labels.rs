//! How players are marked on a screen: each with a colour, and a name that is never cut so that two
//! look alike.

use maud::{Markup, html};
use unicode_width::UnicodeWidthChar;

use crate::app::{App, Result};
use crate::games::Sheet;
use crate::table::{Name, fold};

/// The style sheet has this many colours.
const COLOURS: i64 = 10;
/// So many letters of a name show, however little room it has.
const ALWAYS_SHOWN: usize = 3;

/// The people of one screen. Anyone else is shown by their whole name, with no colour.
#[derive(Default)]
pub struct Labels(Vec<Label>);

struct Label {
    player: Name,
    colour: i64,
    /// A letter or two that nobody else on the screen has.
    initials: String,
}

impl Labels {
    pub fn of<'a>(app: &mut App, people: impl IntoIterator<Item = &'a Name>) -> Result<Self> {
        let mut seen = foldhash::HashSet::default();
        let people = Vec::from_iter(people.into_iter().filter(|one| seen.insert(*one)).cloned());
        let labels = initials(&people)
            .into_iter()
            .zip(app.player_numbers(&people)?)
            .zip(people);
        let label = |((initials, number), player)| Label {
            player,
            colour: number % COLOURS,
            initials,
        };
        Ok(Self(labels.map(label).collect()))
    }

    /// A crowd has more people than there are colours, and is given none.
    pub fn of_sheet(app: &mut App, sheet: &Sheet) -> Result<Self> {
        Self::of(app, sheet.everyone().filter(|_| !sheet.is_crowd()))
    }

    fn find(&self, player: &Name) -> Option<&Label> {
        self.0.iter().find(|label| label.player == *player)
    }

    /// The class that has the colour of a player, or of the first partner of "Ann & Cal".
    pub fn colour(&self, scorer: &str) -> String {
        let first = scorer.split(" & ").next().unwrap_or(scorer);
        let label = self.0.iter().find(|label| label.player.as_str() == first);
        label
            .map(|label| format!("c{}", label.colour))
            .unwrap_or_default()
    }

    /// The player's initials on their colour. They are drawn by the style sheet, and so are no part
    /// of the text.
    pub fn disc(&self, player: &Name) -> Markup {
        html! {
            @if let Some(Label { colour, initials, .. }) = self.find(player) {
                span class={ "disc c" (colour) } data-initials=(initials) aria-hidden="true" {}
            }
        }
    }

    /// The disc and the whole name, which wraps if it must.
    pub fn whole(&self, player: &Name) -> Markup {
        html! { span.player { (self.disc(player)) bdi { (player) } } }
    }

    /// "Ann & Cal", each on one line and underlined in their colour.
    pub fn short(&self, who: &[Name]) -> Markup {
        html! {
            span.names {
                @for (index, player) in who.iter().enumerate() {
                    span { @if index > 0 { " & " } (self.fitted(player)) }
                }
            }
        }
    }

    /// A name on one line. Where it lacks room, the style sheet drops its end, and then cuts its
    /// start, so that what sets it apart stays.
    pub fn fitted(&self, player: &Name) -> Markup {
        let [start, apart, end] = self.pieces(player);
        html! {
            bdi class={ "name " (self.colour(player.as_str())) } {
                @if apart.is_empty() {
                    span { span { (start) } } @if !end.is_empty() { span { (end) } }
                } @else {
                    // The style sheet draws the pieces of a word, so that it is read out whole.
                    span aria-hidden="true" { span data-piece=(start) {} span data-piece=(apart) {} }
                    span aria-hidden="true" data-piece=(end) {}
                    i.unseen { (player) }
                }
            }
        }
    }

    /// A name's start, what sets it apart from the likest other name, and its end.
    fn pieces<'a>(&self, player: &'a Name) -> [&'a str; 3] {
        let name = player.as_str();
        let others = self.0.iter().filter(|other| other.player != *player);
        let shared = others.map(|other| shared_start(name, other.player.as_str()));
        let shared = shared.max().unwrap_or(0);
        let first_word = name.find(' ').unwrap_or(name.len());
        if shared < first_word && name[..shared].chars().count() < ALWAYS_SHOWN {
            return [&name[..first_word], "", &name[first_word..]];
        }
        let mut letters = name[shared..]
            .char_indices()
            .skip_while(|(_, letter)| *letter == ' ');
        letters.next();
        let after = letters.find(|(_, letter)| letter.width() != Some(0));
        let end = after
            .map_or(name.len(), |(at, _)| shared + at)
            .max(first_word);
        [&name[..shared], &name[shared..end], &name[end..]]
    }
}

/// The length in bytes of the start that `name` shares with `other`, in any case.
fn shared_start(name: &str, other: &str) -> usize {
    let pairs = name.chars().zip(other.chars());
    let alike = pairs.take_while(|(own, theirs)| own.to_lowercase().eq(theirs.to_lowercase()));
    alike.map(|(own, _)| own.len_utf8()).sum()
}

/// The first letters of each name's first and last words. Where two would have the same, each has
/// its first letter and one that the others lack in that place, or else a number.
fn initials(people: &[Name]) -> Vec<String> {
    let letters =
        |text: &str| Vec::from_iter(text.chars().filter(|letter| letter.is_alphanumeric()));
    let usual = Vec::from_iter(people.iter().map(|player| {
        let words = Vec::from_iter(
            player
                .as_str()
                .split(' ')
                .filter_map(|word| letters(word).first().copied()),
        );
        let ends = words
            .first()
            .into_iter()
            .chain(words.last().filter(|_| words.len() > 1));
        String::from_iter(ends).to_uppercase()
    }));
    let spellings = Vec::from_iter(people.iter().map(|player| letters(player.key())));
    let mut given: Vec<String> = Vec::new();
    for (place, own) in usual.iter().enumerate() {
        let rivals = Vec::from_iter(
            (0..people.len()).filter(|other| *other != place && usual[*other] == *own),
        );
        let first = String::from_iter(own.chars().take(1));
        let differing = spellings[place]
            .iter()
            .enumerate()
            .skip(1)
            .filter(|(at, letter)| {
                rivals
                    .iter()
                    .all(|rival| spellings[*rival].get(*at) != Some(letter))
            });
        let candidates = rivals
            .is_empty()
            .then(|| own.clone())
            .into_iter()
            .chain(differing.map(|(_, letter)| format!("{first}{letter}")))
            .chain((1..).map(|number| format!("{first}{number}")));
        let is_free = |one: &String| {
            let is_anothers = |other: &String| fold(other) == fold(one);
            !given.iter().any(is_anothers) && (one == own || !usual.iter().any(is_anothers))
        };
        given.extend(candidates.into_iter().find(is_free));
    }
    given
}

#[cfg(test)]
mod tests {
    use proptest::prelude::*;

    use super::*;

    fn labelled(names: &[impl AsRef<str>]) -> Labels {
        let people = Vec::from_iter(names.iter().map(|name| Name::new(name.as_ref()).unwrap()));
        let label = |(initials, player)| Label {
            player,
            colour: 0,
            initials,
        };
        Labels(
            initials(&people)
                .into_iter()
                .zip(people.clone())
                .map(label)
                .collect(),
        )
    }

    /// Each name as it shows when its end has been dropped.
    fn short_names(labels: &Labels) -> Vec<String> {
        let each = labels.0.iter().map(|label| labels.pieces(&label.player));
        each.map(|[start, apart, _]| format!("{start}{apart}"))
            .collect()
    }

    #[test]
    fn a_name_keeps_what_tells_it_from_the_others() {
        let labels = labelled(&[
            "Margaret Hill",
            "Margaret Wood",
            "Bartholomew Smith",
            "Christine",
            "Christina",
            "Ann",
        ]);
        let initials = Vec::from_iter(labels.0.iter().map(|label| &label.initials));
        assert_eq!(initials, ["MH", "MW", "BS", "Ce", "Ca", "A"]);
        assert_eq!(
            Vec::from_iter(labels.0.iter().map(|label| labels.pieces(&label.player))),
            [
                ["Margaret ", "H", "ill"],
                ["Margaret ", "W", "ood"],
                ["Bartholomew", "", " Smith"],
                ["Christin", "e", ""],
                ["Christin", "a", ""],
                ["Ann", "", ""]
            ]
        );
    }

    proptest! {
        #![proptest_config(crate::testing::seeded(200))]
        #[test]
        fn no_two_players_look_alike(
            names in prop::collection::btree_set("M[aä][rt]{0,4}( [HW][io]{1,3})?", 2..9),
        ) {
            let labels = labelled(&Vec::from_iter(&names));
            let initials = labels.0.iter().map(|label| label.initials.clone()).collect();
            for shown in [short_names(&labels), initials] {
                prop_assert_eq!(foldhash::HashSet::from_iter(&shown).len(), names.len(), "{:?}", shown);
            }
        }
    }
}
