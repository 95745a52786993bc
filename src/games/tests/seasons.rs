//! What each game adds to its table of a season.

use super::*;
use crate::games::contract::Contract;
use crate::games::solo::Solo;
use crate::games::tally::Tally;
use crate::reports::Seasons;

/// The season tables of some sheets. Any sheet that is still open is ended first.
fn season(sheets: impl IntoIterator<Item = Sheet>) -> Seasons {
    let mut seasons = Seasons::default();
    for sheet in sheets {
        seasons.add(&if sheet.is_open() {
            after(sheet, "end")
        } else {
            sheet
        });
    }
    seasons
}

#[test]
fn contract_whist_counts_wins_averages_and_which_way_bids_were_missed() {
    // Ann 2 + 10, Bob 12 + 0, Cal 1 + 11; then Ann 10, Bob 0, Cal 1.
    let seasons = season([
        sheet(
            "contract hands=5,1 hook=false",
            "Ann Bob Cal",
            "bid bob 2 cal 0 ann 4 took bob 2 cal 1 ann 2; bid bob 1 cal 1 ann 0 took bob 0",
        ),
        sheet(
            "contract hands=1 hook=false",
            "Ann Bob Cal",
            "bid bob 1 cal 0 ann 0 took bob 0 cal 1",
        ),
    ]);
    let rows = seasons
        .of::<Contract>()
        .table()
        .into_iter()
        .map(|(player, one)| {
            let (won, average, made) = (one.games.won, one.average(), one.bids.won);
            let missed = format!("{} over, {} under", one.overbid, one.underbid);
            format!(
                "{player} won {won} at {average}, made {made}, {missed}, {:+}",
                one.points
            )
        });
    assert_eq!(
        Vec::from_iter(rows),
        [
            "Ann won 2 at 11, made 2, 1 over, 0 under, +2",
            "Cal won 1 at 6.5, made 1, 0 over, 2 under, -1",
            "Bob won 1 at 6, made 1, 2 over, 0 under, -1",
        ]
    );
}

#[test]
fn a_tally_counts_scores_apart_from_points() {
    let seasons = season([
        sheet("tally pays=winner", "Ann Bob Cal", "ann 6 bob 2; bob 1"),
        sheet("tally", "Ann Bob", "bob +5"),
    ]);
    let rows = seasons
        .of::<Tally>()
        .table()
        .into_iter()
        .map(|(player, one)| {
            let (won, tallies) = (one.won, one.tallies);
            format!(
                "{player} {won} of {tallies}, {} for {:+}",
                one.score, one.points
            )
        });
    assert_eq!(
        joined(rows, "; "),
        "Bob 1 of 2, 8 for +4; Cal 0 of 1, 0 for -1; Ann 1 of 2, 1 for -3"
    );
}

#[test]
fn at_solo_neither_a_misdeal_nor_a_deal_sat_out_is_a_deal_played() {
    let seasons = season([sheet("solo", "Ann Bob Cal Dee Eve", "pass; misdeal; pass")]);
    let deals = seasons.of::<Solo>().iter().map(|(_, one)| one.deals);
    assert_eq!(joined(deals, " "), "1 2 1 2 2");
}

#[test]
fn form_is_a_drives_tricks_beyond_an_average_card() {
    // Ann has 26 in three deals, of which 19 is the average rounded down.
    let drive = sheet("drive deals=3", FOUR, "ann 9; ann 9; ann 8");
    assert!(
        drive
            .drive()
            .unwrap()
            .form(drive.seating())
            .contains(&(0, 7))
    );
}
