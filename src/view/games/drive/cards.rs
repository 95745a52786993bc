//! A player's card, four to a page.

use maud::{Markup, html};

use super::seating::{QUEUE, moving, trump_sign, trumps};
use crate::games::Sheet;
use crate::games::drive::{Half, Movement, Part, Results, Rules};
use crate::table::{Text, date};
use crate::view::html::suited;
use crate::words::joined;

pub struct Card<'a> {
    rules: &'a Rules,
    /// The player whose card this is. `None` for a blank card.
    owner: Option<Owner<'a>>,
    /// The organiser's notes, printed in place of the usual instruction.
    notes: Vec<&'a Text>,
}

#[derive(Clone, Copy)]
struct Owner<'a> {
    results: &'a Results<'a>,
    sheet: &'a Sheet,
    holder: usize,
}

impl<'a> Card<'a> {
    pub fn blank(rules: &'a Rules, note: Option<&'a Text>) -> Self {
        Self {
            rules,
            owner: None,
            notes: Vec::from_iter(note),
        }
    }

    /// One player's card, with the tricks already entered filled in.
    pub fn of(results: &'a Results, sheet: &'a Sheet, holder: usize) -> Self {
        let rules = &results.drive.rules;
        let is_for_cards =
            |entry: Option<usize>| entry.is_none() && rules.movement == Movement::Cards;
        let notes = sheet
            .annotations
            .notes
            .iter()
            .filter(|note| is_for_cards(note.entry));
        Self {
            rules,
            owner: Some(Owner {
                results,
                sheet,
                holder,
            }),
            notes: notes.map(|note| &note.text).collect(),
        }
    }

    pub fn markup(&self) -> Markup {
        let rule = match &self.notes[..] {
            [] if self.rules.movement == Movement::Cards => {
                "Write down your side's tricks after each deal.".into()
            }
            [] if self.has_schedule() => {
                "Go to the table and chair that are given for each deal.".into()
            }
            [] if self.owner.is_some_and(|own| own.has_queue()) => {
                format!("{} {QUEUE}", moving(self.rules.movement))
            }
            [] => moving(self.rules.movement).into(),
            notes => joined(notes, " "),
        };
        html! {
            section.card {
                @match self.owner {
                    Some(owner) => {
                        h3 { (owner.results.drive.seat_name(owner.holder, &owner.sheet.players)) }
                        p.quiet { (owner.particulars().join(" · ")) }
                    }
                    None => div.fields { p { "Name" } p { "Date" } },
                }
                div.halves { @for half in Half::BOTH { (self.half(half)) } }
                p.grand { "Grand total" span.box { (self.total(Part::Whole)) } }
                p.quiet { (rule) }
            }
        }
    }

    /// Whether the card's owner has a seat for every round that is known beforehand.
    fn has_schedule(&self) -> bool {
        self.owner.is_some()
            && [Movement::Rotation, Movement::Couples].contains(&self.rules.movement)
    }

    fn half(&self, half: Half) -> Markup {
        let tricks = |round| {
            self.owner
                .and_then(|own| own.results.tricks_of(own.holder, round))
        };
        let scheduled = self.owner.filter(|_| self.has_schedule());
        html! {
            table.scheduled[scheduled.is_some()] {
                thead { tr {
                    th.figure { "No." }
                    @if scheduled.is_some() {
                        th colspan="2" { "Table, partner" }
                    } @else { th colspan="2" { "Trumps" } }
                    th { "Tricks" }
                } }
                tbody {
                    @for round in half.rounds(self.rules).map(|index| index + 1) {
                        @let trump = self.rules.trump(round);
                        tr {
                            td.figure { (round) }
                            @match scheduled {
                                Some(owner) => {
                                    td.label {
                                        (suited(&trump_sign(trump)))
                                    } td.seat { (owner.seat_in(round)) }
                                }
                                None => td.label colspan="2" { (suited(&trumps(trump))) },
                            }
                            td.box { (joined(tricks(round), "")) }
                        }
                    }
                    tr.total {
                        td.figure colspan="3" { "Half total" } td.box {
                            (self.total(Part::Half(half)))
                        }
                    }
                }
            }
        }
    }

    /// The owner's tricks in `part`. Empty until all of that part's results are in.
    fn total(&self, part: Part) -> String {
        let Some(Owner {
            results, holder, ..
        }) = self.owner
        else {
            return String::new();
        };
        if self.rules.movement == Movement::Cards {
            return joined(results.cards[holder].count(part), "");
        }
        let rounds = part.rounds(self.rules);
        if results
            .current_round()
            .is_some_and(|current| current <= rounds.end)
        {
            return String::new();
        }
        let tricks = rounds.filter_map(|index| results.tricks_of(holder, index + 1));
        tricks.map(u32::from).sum::<u32>().to_string()
    }
}

impl Owner<'_> {
    /// The drive's title and date, the owner's class and, in a progressive drive, their first
    /// chair.
    fn particulars(&self) -> Vec<String> {
        let drive = self.results.drive;
        let mut parts = Vec::from_iter(self.sheet.annotations.title.as_ref().map(Text::to_string));
        parts.push(date::spoken(self.sheet.date));
        parts.extend(
            drive
                .schedule
                .class_of(self.holder)
                .map(|class| class.name.to_string()),
        );
        if drive.rules.movement.is_progressive() {
            let first = &drive.rounds()[0];
            parts.extend(match first.chair_of(self.holder) {
                Some(chair) => Some(format!("start at table {}, {}", chair.table, chair.point())),
                None => first
                    .has(self.holder)
                    .then(|| "start by sitting out".into()),
            });
        }
        parts
    }

    /// Whether anybody is left over in the latest round that is seated.
    fn has_queue(&self) -> bool {
        let latest = self.results.drive.rounds().last();
        latest.is_some_and(|round| !round.out.is_empty())
    }

    fn seat_in(&self, round: usize) -> Markup {
        let round = &self.results.drive.rounds()[round - 1];
        html! {
            @match round.chair_of(self.holder) {
                Some(chair) => {
                    b {
                        (chair.table) (chair.point()[..1])
                    } " " (self.sheet.players[round.beside(chair, 2)])
                }
                None if round.has(self.holder) => "sits out",
                None => "–",
            }
        }
    }
}
