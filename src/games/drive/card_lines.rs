//! Reading the totals of a paper card: `cal half 1 81`, `cal 81 77`, `cal 158`, `cal 60 in 10`.

use std::sync::LazyLock;

use super::entry::Subject;
use super::{Count, Drive, Entry, Half, Part, Results, Rules};
use crate::games::EntryPosition;
use crate::games::reading::{Grammar, Line, Phrase, Typed};
use crate::refusal::{Question, Refusal, Result};
use crate::table::Name;
use crate::words::joined;

#[derive(Debug, Clone, Copy, PartialEq, Eq)]
enum PhraseKind {
    Player,
    /// A total, whose numbers are the tricks and perhaps the deals. If it names a part, it may have
    /// no numbers.
    Total(Option<Part>),
    /// A half other than 1 or 2, as in `half 3`.
    NoSuchHalf,
}

#[rustfmt::skip]
const SHORTHANDS: &[(&str, &str)] = &[
    ("<total>", "NUMBER [<tricks>] [(in|from|off) NUMBER [deals|hands|rounds]]"),
    ("<scored>", "<gained> | scored | has"),
    ("<away>", "([was] (away|absent) | missed) =0 =0"),
    ("<first>", "half , (1|one) | (first | 1 st) half | at half [-] time | before the interval"),
    ("<second>", "half , (2|two) | (second | 2 nd) half | after the interval"),
    ("<whole>", "[grand] total | whole [card] | in (all|total) | altogether | overall"),
];

/// The pattern for one part's total. `PART` is replaced by the words for that part.
const OF_A_PART: &str = "[in|for] [the] PART , [[was|is|of|<scored>] <total> | <away>]
    | (<total> | <away>) [in|for] [the] PART";

static GRAMMAR: LazyLock<Grammar<PhraseKind>> = LazyLock::new(|| {
    let mut phrases = vec![
        (
            PhraseKind::Player,
            "[for|to] NAME ['s [card [is|was]] | <scored>]".to_owned(),
        ),
        (PhraseKind::Total(None), "[<plus>] <total>".to_owned()),
        (
            PhraseKind::NoSuchHalf,
            "half !(1|one|2|two) NUMBER".to_owned(),
        ),
    ];
    for (part, words) in Part::ALL
        .into_iter()
        .zip(["<first>", "<second>", "<whole>"])
    {
        phrases.push((
            PhraseKind::Total(Some(part)),
            OF_A_PART.replace("PART", words),
        ));
    }
    Grammar::new(SHORTHANDS, phrases)
});

fn example(players: &[Name], rules: &Rules) -> String {
    let likely = 20 * Part::Half(Half::First).deals(rules) / 3;
    format!("{} half 1 {likely}", players[0].typed())
}

/// The full form of a card's entry.
pub fn write(entry: &Entry, player: &Name, rules: &Rules) -> String {
    let of_half = |part: Part, Count { tricks, deals }: Count| match deals == part.deals(rules) {
        true => tricks.to_string(),
        false => format!("{tricks} in {deals}"),
    };
    let totals = match entry.counts(rules)[..] {
        [(Part::Half(half), Count { deals: 0, .. })] => format!("half {} away", half.number()),
        [(part @ Part::Half(half), total)] => {
            format!("half {} {}", half.number(), of_half(part, total))
        }
        [(Part::Whole, Count { tricks, deals })] => format!("{tricks} in {deals}"),
        [(one, first), (other, second)] => {
            format!("{} {}", of_half(one, first), of_half(other, second))
        }
        _ => String::new(),
    };
    format!("{} {totals}", player.typed())
}

/// Like `write`, but it always gives the deals, which a correction would otherwise keep.
pub fn write_with_deals(entry: &Entry, player: &Name, rules: &Rules) -> String {
    let each = entry.counts(rules).into_iter().map(|(part, total)| {
        let Count { tricks, deals } = total;
        format!("{part} {tricks} in {deals}")
    });
    format!("{} {}", player.typed(), joined(each, ", "))
}

/// The full lines for bare totals. One total is for the next half awaited, or for the whole card if
/// too large for a half. Two totals are both halves of that card.
pub fn bare_totals(line: &str, drive: &Drive, players: &[Name]) -> Option<Vec<String>> {
    let (line, deals) = match line.split_once(" in ") {
        Some((total, deals)) => (total, Some(deals.trim().parse::<u32>().ok()?)),
        None => (line, None),
    };
    let totals: Vec<u32> = line
        .split_whitespace()
        .map(|total| total.parse().ok())
        .collect::<Option<_>>()?;
    let (player, awaited) = drive.results(players).next_card()?;
    let (name, halves) = (players[player].typed(), &Half::BOTH[awaited as usize..]);
    let most_deals = Part::Half(awaited).deals(&drive.rules);
    match (&totals[..], deals) {
        ([total], Some(deals)) if deals <= most_deals => {
            let half = awaited.number();
            Some(vec![format!("{name} half {half} {total} in {deals}")])
        }
        ([total], Some(deals)) => Some(vec![format!("{name} {total} in {deals}")]),
        ([total], None) if *total > 13 * most_deals => {
            Some(vec![format!("{name} {total} in {}", drive.rules.deals())])
        }
        ([_, ..], None) if totals.len() <= halves.len() => {
            let line =
                |(half, total): (&Half, &u32)| format!("{name} half {} {total}", half.number());
            Some(halves.iter().zip(&totals).map(line).collect())
        }
        _ => None,
    }
}

/// A correction keeps whatever it does not name.
pub fn read(typed: Typed, drive: &Drive, entry_position: EntryPosition) -> Result<Entry> {
    let (replaced, players) = (entry_position.replaced(&drive.entries), typed.players);
    let line = &Line::new(typed, example(players, &drive.rules))?;
    let reader = Reader {
        results: drive.results_without(replaced.and(Some(entry_position.index())), players),
        rules: &drive.rules,
        players,
        line,
        replaced,
    };
    reader.entry(GRAMMAR.read(line, |phrases| Draft::of(phrases, line))?)
}

pub fn subject(typed: Typed) -> Option<Subject> {
    let line = &Line::new(typed, "").ok()?;
    let draft = GRAMMAR
        .read(line, |phrases| Draft::of(phrases, line))
        .ok()?;
    Some(Subject {
        player: draft.player,
        part: draft.parts.first().copied(),
        ..Subject::default()
    })
}

#[derive(Default, PartialEq)]
struct Draft {
    player: Option<usize>,
    /// The parts of the card that the line names.
    parts: Vec<Part>,
    /// Each total, with the deals that it was made in if that is said. Several are in the order of
    /// the card.
    totals: Vec<(u32, Option<u32>)>,
}

impl Draft {
    fn of(phrases: &[Phrase<PhraseKind>], line: &Line) -> Result<Self> {
        let (mut draft, mut totals) = (Self::default(), Vec::new());
        for phrase in phrases {
            match phrase.kind {
                PhraseKind::Player => line.once(&mut draft.player, line.seat(&phrase.who[0])?)?,
                PhraseKind::NoSuchHalf => return Err(line.refuse("The halves are 1 and 2.")),
                PhraseKind::Total(part) => {
                    draft.parts.extend(part);
                    let deals = phrase.numbers.get(1).copied();
                    totals.extend(phrase.number().map(|tricks| (part, (tricks, deals))));
                }
            }
        }
        if totals.iter().all(|(part, _)| part.is_some()) {
            totals.sort_by_key(|(part, _)| Part::ALL.iter().position(|one| Some(*one) == *part));
        }
        let is_in_place =
            |((said, _), part): (&(Option<Part>, _), Part)| said.is_none_or(|said| said == part);
        let named = totals.iter().filter(|(part, _)| part.is_some()).count();
        let are_placed =
            named == draft.parts.len() && totals.iter().zip(Part::ALL).all(is_in_place);
        if totals.len() > 1 && !are_placed {
            return Err(line.not_one_entry());
        }
        draft.totals = totals.into_iter().map(|(_, total)| total).collect();
        Ok(draft)
    }
}

struct Reader<'a> {
    /// The results without the entry that is being replaced.
    results: Results<'a>,
    rules: &'a Rules,
    players: &'a [Name],
    line: &'a Line<'a>,
    replaced: Option<&'a Entry>,
}

impl Reader<'_> {
    fn entry(&self, draft: Draft) -> Result<Entry> {
        let Some(player) = draft.player.or(self.replaced.and_then(Entry::player)) else {
            return Err(match self.results.next_card() {
                Some((player, half)) if draft.parts.is_empty() && draft.totals.is_empty() => {
                    self.ask_total(player, Part::Half(half))
                }
                _ => self.line.refuse("It does not say whose card that is."),
            });
        };
        let player = self.results.drive.schedule.holder(player);
        let old = self
            .replaced
            .map(|old| old.counts(self.rules))
            .unwrap_or_default();
        match (&draft.parts[..], &draft.totals[..], &old[..]) {
            ([], [], [(_, first), (_, second)]) => {
                Ok(Entry::of_halves(player, [*first, *second], self.rules))
            }
            ([], [], [(part, total)]) => Ok(Entry::of_card(player, *part, *total, self.rules)),
            ([part], [], [(old_part, total)]) => {
                let deals = Some(total.deals).filter(|deals| *deals < old_part.deals(self.rules));
                Ok(self.one_total(player, *part, total.tricks, deals))
            }
            ([], [], _) => Err(self.ask_part(player)),
            ([part], [], _) => Err(self.ask_total(player, *part)),
            ([], [(tricks, None)], _) => self.lone_total(player, *tricks),
            ([], [(tricks, deals @ Some(1..))], _) => {
                let whole = self.one_total(player, Part::Whole, *tricks, *deals);
                let fits = self.results.card_with(&whole, player, self.players).is_ok();
                let half = self.results.as_last_half(&whole, self.players);
                Ok(half.filter(|_| !fits).unwrap_or(whole))
            }
            ([part], [(tricks, deals)], _) => Ok(self.one_total(player, *part, *tricks, *deals)),
            (_, &[(first, _), (second, _), (sum, None)], _)
                if first.checked_add(second) != Some(sum) =>
            {
                Err(self
                    .line
                    .refuse(format!("{first} and {second} do not make {sum}.")))
            }
            (_, &[first, second] | &[first, second, (_, None)], _) => {
                let halves = [(Half::First, first), (Half::Second, second)];
                let halves = halves
                    .map(|(half, (tricks, deals))| self.count(Part::Half(half), tricks, deals));
                Ok(Entry::of_halves(player, halves, self.rules))
            }
            _ => Err(self.line.not_one_entry()),
        }
    }

    /// A total that does not give its deals has those of the total that it corrects, or else all.
    fn count(&self, part: Part, tricks: u32, deals: Option<u32>) -> Count {
        let mut old = self.replaced.iter().flat_map(|old| old.counts(self.rules));
        let kept = old.find(|(one, total)| *one == part && total.deals > 0);
        let deals = deals
            .or(kept.map(|(_, total)| total.deals))
            .unwrap_or(part.deals(self.rules));
        Count { tricks, deals }
    }

    /// The entry for one total. If it corrects an entry of both halves, the other half is kept.
    fn one_total(&self, player: usize, part: Part, tricks: u32, deals: Option<u32>) -> Entry {
        let total = self.count(part, tricks, deals);
        let old = self.replaced.map(|old| old.counts(self.rules));
        match (part, old.as_deref()) {
            (Part::Half(half), Some(&[(_, first), (_, second)])) => {
                let mut halves = [first, second];
                halves[half as usize] = total;
                Entry::of_halves(player, halves, self.rules)
            }
            _ => Entry::of_card(player, part, total, self.rules),
        }
    }

    /// The entry for a total that names no part. Asks which part, unless only one is likely.
    fn lone_total(&self, player: usize, tricks: u32) -> Result<Entry> {
        let before = self.results.cards[player];
        let (mut possible, mut likely, mut refusal) = (Vec::new(), Vec::new(), None);
        for part in Part::ALL {
            let entry = self.one_total(player, part, tricks, None);
            match self.results.card_with(&entry, player, self.players) {
                Ok(card) if card.barely_possible_since(&before).is_some() => {
                    possible.push((part, entry))
                }
                Ok(_) => likely.push((part, entry)),
                Err(why) => refusal = Some(why),
            }
        }
        let is_as_before =
            |(part, _): &&(Part, Entry)| self.replaced.is_some_and(|old| old.parts() == [*part]);
        if let Some((_, entry)) = likely.iter().find(is_as_before) {
            return Ok(entry.clone());
        }
        match (&likely[..], &possible[..], refusal) {
            ([(_, only)], _, _) | ([], [(_, only)], _) => Ok(only.clone()),
            ([], [], Some(refusal)) => Err(refusal),
            _ => {
                let line = |entry| write(entry, &self.players[player], self.rules);
                let answers = likely
                    .iter()
                    .chain(&possible)
                    .map(|(part, entry)| (part, line(entry)));
                Err(Question::new("Which total is that?", answers)
                    .ambiguity("It does not say which half."))
            }
        }
    }

    fn ask_part(&self, player: usize) -> Refusal {
        let (name, card) = (&self.players[player], self.results.cards[player]);
        let awaited = Part::ALL
            .into_iter()
            .filter(|part| card.count(*part).is_none());
        let answers = Vec::from_iter(awaited.map(|part| (part, self.start_of_line(player, part))));
        if answers.is_empty() {
            return self.line.refuse(format!("{name}'s card is in already."));
        }
        Question::new("Which total?", answers).ambiguity("It does not say which half.")
    }

    fn ask_total(&self, player: usize, part: Part) -> Refusal {
        let start = self.start_of_line(player, part);
        let answers =
            (0..=13 * part.deals(self.rules)).map(|tricks| (tricks, format!("{start} {tricks}")));
        Question::new(
            format!("{}'s total for the {part}?", self.players[player]),
            answers,
        )
        .gap("It does not say the total.", &self.line.example)
    }

    fn start_of_line(&self, player: usize, part: Part) -> String {
        let name = self.players[player].typed();
        match part {
            Part::Half(half) => format!("{name} half {}", half.number()),
            Part::Whole => format!("{name} total"),
        }
    }
}
