//! For the table without a laptop: the rules on one side, and an empty score sheet on the other.

use maud::html;

use super::parts::{Paper, suited};
use crate::games::Rules;
use crate::table::Text;
use crate::view::games::{self, BlankSheet};
use crate::view::sheet::rules;
use crate::words::capitalised;

/// A page of the rules and an empty score sheet. `note` is the players' own addition to the rules.
pub fn blank(chosen: &Rules, note: Option<&Text>, title: Option<&Text>) -> Paper {
    let view = games::of_rules(chosen);
    let BlankSheet {
        fields,
        columns,
        rows,
    } = view.blank_sheet();
    let body = html! {
        section.wide.rules {
            dl {
                @for (topic, text) in view.in_words() { dt { (capitalised(topic)) } dd { (text) } }
                @if let Some(note) = note { dt { "Note" } dd { (note) } }
            }
        }
        section.wide.leaf.blank {
            h2 { "Score sheet" }
            div.fields { @for field in fields { p { (field) } } }
            div.scroll { table {
                thead { tr { @for column in &columns { th { (column) } } } }
                tbody {
                    @for row in &rows {
                        tr {
                            td.figure { (row[0]) }
                            @for column in 1..columns.len() {
                                td { @if let Some(cell) = row.get(column) { (suited(cell)) } }
                            }
                        }
                    }
                }
            } }
        }
        (view.blank_cards(note))
    };
    Paper {
        title: title.map_or("The rules of this table", Text::as_str).into(),
        subtitle: capitalised(&rules::brief(chosen)),
        body,
    }
}
