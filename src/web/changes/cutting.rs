//! Cutting, by chance or with the table's own pack, a card at a time.

use maud::html;

use crate::app::{App, CardWanted};
use crate::games::Sheet;
use crate::table::cut::Rank;
use crate::view::{self, Page};
use crate::web::request::Request;
use crate::web::saving::{Ask, NotSaved};
use crate::web::{parts, paths};
use crate::words::all_of;

const BY_CHANCE: &str = "draw";

/// Seats `sheet` by a cut, and returns the cards that were cut, in words. The request's field
/// `cards` has the cards cut so far.
pub fn cut(
    app: &mut App,
    request: &Request,
    sheet: &mut Sheet,
    last: Option<&Sheet>,
) -> Result<Page, NotSaved> {
    let Some(so_far) = request.field("cards") else {
        let ask = Ask::new("Which cards?", html! {});
        return Err(ask
            .answer("Draw for us", [("cards", BY_CHANCE)])
            .answer("We cut the pack", [("cards", "")])
            .into());
    };
    let cards = match so_far {
        BY_CHANCE => None,
        cut => Some(
            cut.split_whitespace()
                .map(Rank::parse)
                .collect::<Result<_, _>>()?,
        ),
    };
    match app.cut_for(sheet, last, cards)? {
        Ok(cuts) => Ok(Page::new().lines(cuts.iter().map(view::sheet::cut::made))),
        Err(wanted) => Err(ask_card(&wanted, so_far).into()),
    }
}

fn ask_card(CardWanted { player, cut, made }: &CardWanted, so_far: &str) -> Ask {
    let why = format!(
        "{}: {} cut. Ace is low.",
        view::sheet::cut::purpose(cut.purpose),
        all_of(&cut.players)
    );
    let shown = Page::new()
        .lines(made.iter().map(view::sheet::cut::made))
        .strong(why);
    let mut ask = Ask::new(format!("{player}'s card?"), parts::card(&shown));
    for card in Rank::each() {
        ask = ask.answer(&card.to_string(), [("cards", &*format!("{so_far} {card}"))]);
    }
    let Some((before, _)) = so_far.rsplit_once(' ') else {
        return ask;
    };
    let fields = paths::encoded([("cards", before)]);
    ask.with_extras(html! { div.stack { button data-answer=(fields) { "Back a card" } } })
}
