//! The two tables of calls that have a name.

use std::sync::{Arc, LazyLock};

use super::call::{Amount, Call, Doubles, Spellings};

const USUAL: Option<u8> = None;

/// A call's name, other spellings, callers, tricks needed and price; what is paid for each trick
/// over, for one short and for each further; what all 13 doubles; and whether several may call it.
type Row = (
    &'static str,
    &'static str,
    u8,
    u8,
    u8,
    [Option<u8>; 3],
    Doubles,
    bool,
);

const BY_TRICK: [Option<u8>; 3] = [USUAL; 3];
const OUTRIGHT: [Option<u8>; 3] = [Some(0), USUAL, Some(0)];

#[rustfmt::skip]
pub static TRADITIONAL: LazyLock<Arc<[Call]>> = LazyLock::new(|| table(&[
    ("prop", "proposal/propped/props/proposed/proposes", 2, 8, 6, BY_TRICK, Doubles::Overtricks, false),
    ("solo", "", 1, 5, 6, BY_TRICK, Doubles::Nothing, false),
    ("misere", "", 1, 0, 12, OUTRIGHT, Doubles::Nothing, false),
    ("abundance", "abondance/bundle/royal-abundance/royal-abondance", 1, 9, 18, BY_TRICK, Doubles::Nothing, false),
    ("open-misere", "spread/spread-misere/misere-ouvert/misere-ouverte", 1, 0, 24, OUTRIGHT, Doubles::Nothing, false),
    ("declared", "abundance-declared/declared-abundance", 1, 13, 36, OUTRIGHT, Doubles::Nothing, false),
]));

#[rustfmt::skip]
pub static WIEZEN: LazyLock<Arc<[Call]>> = LazyLock::new(|| table(&[
    ("prop", "ask/vraag/asks/asked", 2, 8, 2, [USUAL, Some(6), Some(2)], Doubles::All, false),
    ("alone", "alleen", 1, 5, 2, [USUAL, Some(4), Some(2)], Doubles::All, false),
    ("troel", "trou", 2, 8, 4, [Some(2), Some(6), Some(2)], Doubles::All, false),
    ("troela", "", 2, 9, 4, [Some(2), Some(6), Some(2)], Doubles::All, false),
    ("abundance", "abondance", 1, 9, 5, OUTRIGHT, Doubles::Nothing, false),
    ("abundance-10", "abondance-10", 1, 10, 6, OUTRIGHT, Doubles::Nothing, false),
    ("abundance-11", "abondance-11", 1, 11, 8, OUTRIGHT, Doubles::Nothing, false),
    ("abundance-12", "abondance-12", 1, 12, 9, OUTRIGHT, Doubles::Nothing, false),
    ("misere", "miserie", 1, 0, 7, OUTRIGHT, Doubles::Nothing, true),
    ("open-misere", "open-miserie", 1, 0, 14, OUTRIGHT, Doubles::Nothing, true),
    ("solo", "", 1, 13, 25, OUTRIGHT, Doubles::Nothing, false),
    ("solo-slim", "", 1, 13, 30, OUTRIGHT, Doubles::Nothing, false),
]));

fn table(rows: &[Row]) -> Arc<[Call]> {
    let amount = |points: Option<u8>| {
        points.map_or(Ok(Amount::Usual), |own| own.try_into().map(Amount::Own))
    };
    let call =
        |&(name, also, callers, needs, price, [over, short, further], doubles, several): &Row| {
            Ok::<_, String>(Call {
                name: name.to_owned().try_into()?,
                also: Spellings::try_from(also.to_owned())?,
                price: price.try_into()?,
                callers: callers.try_into()?,
                needs: needs.try_into()?,
                exactly: false,
                over: amount(over)?,
                short: amount(short)?,
                further: amount(further)?,
                doubles,
                several,
            })
        };
    rows.iter()
        .map(|row| call(row).expect("the presets are the program's own text"))
        .collect()
}
