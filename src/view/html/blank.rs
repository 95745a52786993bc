//! For the table without a laptop: the rules on one side, and an empty score sheet on the other.

use maud::html;

use super::{document, suited};
use crate::games::Rules;
use crate::view::games::drive::trumps;
use crate::view::rules;
use crate::words::capitalised;

pub fn blank(chosen: &Rules) -> String {
    let players = |count: usize| vec![""; count];
    let (heading, columns, rows): (&[&str], Vec<&str>, usize) = match chosen {
        Rules::Rubber(rules) => {
            let columns = [
                "Dealer",
                "Trumps",
                "Tricks\nN–S",
                "Tricks\nE–W",
                "Honours",
                "Revokes",
                "Score\nN–S",
                "Score\nE–W",
                "Game",
            ];
            (
                &["Date", "Stake", "North & South", "East & West"],
                columns.into_iter().filter(|column| rules.honours || *column != "Honours").collect(),
                24,
            )
        }
        Rules::Drive(rules) => {
            (&["Date", "Player"], vec!["Trumps", "Table", "Partner", "Tricks", "Total"], rules.deals())
        }
        Rules::Solo(_) => (&["Date", "Stake"], [vec!["Caller", "Call", "Tricks"], players(4)].concat(), 24),
        Rules::Knockout(_) => (&["Date", "Stake"], [vec!["Dealer", "Trumps"], players(7)].concat(), 21),
    };
    let body = html! {
        section.wide.rules {
            dl { @for (topic, text) in rules::in_words(chosen) { dt { (capitalised(topic)) } dd { (text) } } }
        }
        section.wide.leaf.blank {
            h2 { "Score sheet" }
            div.fields { @for field in heading { p { (field) } } }
            div.scroll { table {
                thead { tr { th { "Deal" } @for column in &columns { th { (column) } } } }
                tbody {
                    @for row in 0..rows {
                        tr {
                            td.figure { @if matches!(chosen, Rules::Knockout(_)) { (row % 7 + 1) } @else { (row + 1) } }
                            @for column in &columns {
                                td {
                                    @if let (Rules::Drive(rules), "Trumps") = (chosen, *column) {
                                        (suited(&trumps(rules.trump(row + 1))))
                                    }
                                }
                            }
                        }
                    }
                }
            } }
        }
    };
    document("The rules of this table", &capitalised(&rules::brief(chosen)), &body)
}
