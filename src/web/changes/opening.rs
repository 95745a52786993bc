//! Opening a sheet: a new one, or the next at the same table.

use maud::html;

use super::cutting::cut;
use super::people::{ask_about_like_names, one_reading};
use super::revising::position;
use crate::app::{App, Belonging, Consent, Error, Next, OpenSheet, SameAgain, SheetRequest};
use crate::games::{Partners, Rules, Sheet};
use crate::money::Stake;
use crate::refusal::Code;
use crate::remedy::{OfferedTask, Remedy};
use crate::scorebook::Which;
use crate::table::Lineup;
use crate::view::{self, Page, groups};
use crate::web::forms::hall::Hall;
use crate::web::forms::setup::{Planning, identified};
use crate::web::request::{Request, garbled};
use crate::web::saving::{Ask, ChangeResult, NotSaved, Saved};
use crate::web::screens::play::offered;
use crate::web::{parts, paths};
use crate::words::{all_of, capitalised, doing};

pub fn new(app: &mut App, request: &Request) -> ChangeResult {
    let mut sheet = planned(app, request)?;
    let tonight = Planning::fingerprint(app);
    if request.seen()? != tonight {
        let shown = html! { p { "It is for " (all_of(sheet.everyone())) "." } };
        return Err(Ask::despite(
            "This sheet was set up on another evening",
            shown,
            "Start it now",
            tonight,
        )
        .into());
    }
    let mut told = Page::new();
    if request.field("partners") == Some("cut") && sheet.description().partners == Partners::Fixed {
        let last = app.predecessor(&sheet)?;
        told = cut(app, request, &mut sheet, last.as_ref())?;
    }
    if let Some(followed) = app
        .followed(&SheetRequest::default(), &sheet)?
        .filter(|one| one.in_stake)
    {
        let stake = Stake::describe(sheet.stake.as_ref());
        told = told.line(format!(
            "{stake}, {}.",
            view::sheet::as_on(&sheet, &followed)
        ));
    }
    open(app, request, sheet, told)
}

/// Opens the sheet that Play offered, unless that is no longer the one that it would offer.
pub fn same_again(app: &mut App, request: &Request) -> ChangeResult {
    if let Some(last) = app.find(Which::Number(request.parsed("after")?))?
        && let Some(theirs) = app.successor(&last)?.filter(Sheet::is_open)
    {
        return join(app, request, theirs.number);
    }
    let Some(SameAgain { next, .. }) = app.same_again(request.role)? else {
        return Err(Code::Stale
            .refuse(
                "That table can no longer play the same again.",
                "Start a new game.",
            )
            .into());
    };
    if offered(&next) != request.seen()? {
        let shown = Page::new()
            .strong(view::sheet::evening::table(&next))
            .line(capitalised(&view::sheet::terms(&next)));
        return Err(Ask::despite(
            "The last game is now this one",
            parts::card(&shown),
            "Start it",
            offered(&next),
        )
        .into());
    }
    open(app, request, next, Page::new())
}

fn open(app: &mut App, request: &Request, sheet: Sheet, told: Page) -> ChangeResult {
    match app.open(&OpenSheet {
        sheet,
        follows: None,
        consent: request.consents(),
    }) {
        Ok(sheet) => Ok(opened(sheet, told)),
        Err(Error::NeedsConsent(consent @ Consent::LeavingOpen(_))) => {
            let shown = parts::card(&view::sheet::consent::question(&consent));
            Err(Ask::consent(
                "These players have a sheet open",
                shown,
                "Leave it open, and start this one",
            )
            .into())
        }
        Err(error) => Err(error.into()),
    }
}

fn planned(app: &mut App, request: &Request) -> Result<Sheet, NotSaved> {
    let lineup = one_reading("players", Planning::readings(app, request)?)?;
    ask_about_group(app, request, &lineup)?;
    ask_about_like_names(app, request, &lineup.everyone())?;
    let known = identified(app, request, &lineup.everyone())?;
    let planning = Planning::of(app, lineup)?;
    let game = match request.filled("rules") {
        Some(name) => Rules::named(name)?,
        None if planning.are_too_few() => return Err(which_game(request, &planning).into()),
        None => planning.usual_game(request),
    };
    let (planning, hall) = planning.for_drive(app, request, &game)?;
    if let Some(lacking) = hall
        .as_ref()
        .and_then(Hall::lacking)
        .filter(|_| request.field("parted").is_some())
    {
        let cause = "Not everybody is in a class.";
        return Err(Code::Incomplete
            .refuse(cause, format!("{lacking} Or have one list of prizes."))
            .into());
    }
    let plan = planning.plan(request, game, request.field("stake"))?;
    if plan.rules.kind().description().has_dealer
        && plan.dealer.is_none()
        && request.filled("dealer").is_some()
    {
        return Err(garbled("dealer").into());
    }
    if request.filled("partners").is_some_and(|how| how != "cut") {
        return Err(garbled("partners").into());
    }
    let sheet = app.planned(&planning.table, &plan.renamed(&known))?;
    request.check_may_keep(&sheet)?;
    Ok(sheet)
}

fn which_game(request: &Request, planning: &Planning) -> Ask {
    let mut games = planning.games(request);
    games.retain(|rules| rules.suits(planning.lineup.players.len()));
    let ask = Ask::new(view::sheet::evening::too_few(&planning.lineup), html! {});
    games.iter().fold(ask, |ask, rules| {
        ask.answer(
            &view::sheet::rules::offer(rules),
            [("rules", &*rules.name())],
        )
    })
}

/// Asks which group is meant, if the players do not seem to be of this one.
fn ask_about_group(app: &mut App, request: &Request, lineup: &Lineup) -> Result<(), NotSaved> {
    let may_change = request.may_change_group();
    let (ask, elsewhere) = match app.belonging(&lineup.everyone())? {
        _ if request.filled("here").is_some() => return Ok(()),
        Belonging::Here => return Ok(()),
        Belonging::Elsewhere(theirs) => (
            groups::of_another(&theirs, app.group_name()),
            format!("Go to {}", theirs.name),
        ),
        Belonging::Strangers => {
            let ask = if may_change {
                groups::ASK_IF_NEW
            } else {
                "None of these has played here before"
            };
            (ask.into(), "Start a group for them".into())
        }
    };
    let shown = html! {
        section.card {
            p { (groups::WHAT_A_GROUP_IS) }
            @if !may_change { p { "A phone's link is for one group. Another is chosen at the laptop, under More." } }
        }
    };
    let path = paths::with(paths::GROUPS, [("players", &*lineup.typed())]);
    let extras = html! { @if may_change { div.stack { a.button data-discard href=(path) { (elsewhere) } } } };
    Err(Ask::new(ask, shown)
        .answer("Keep their score here", [("here", "yes")])
        .with_extras(extras)
        .into())
}

fn opened(sheet: Sheet, cuts: Page) -> Saved {
    let mut seats = format!("{}: {}.", view::sheet::name(&sheet), sheet.company());
    if !sheet.waiting.is_empty() {
        seats += &format!(" {}", doing(&sheet.waiting, "waits.", "wait."));
    }
    Saved::of(Page::new().line(seats).then(cuts), Some(sheet))
}

pub fn next(app: &mut App, request: &Request) -> ChangeResult {
    let last = request.sheet_to_keep(app)?;
    if let Some(theirs) = app.successor(&last)? {
        return join(app, request, theirs.number);
    }
    if last.is_open() {
        let cause = format!(
            "Sheet {} has been changed meanwhile, and is not over.",
            last.number
        );
        return Err(Code::Stale.refuse(cause, "Go on with it.").into());
    }
    if !app.is_tonights(&last)? {
        let cause = format!("Sheet {} was of another evening.", last.number);
        return Err(Code::Stale
            .refuse(
                cause,
                Remedy::offering(
                    "Start one",
                    OfferedTask::Open {
                        names_players: true,
                    },
                )
                .offer("or take one up", OfferedTask::Resume(None)),
            )
            .into());
    }
    if last.fingerprint() != request.seen()? {
        return Err(changed_meanwhile(app, &last));
    }
    let seatings = [Next::SameSeats, Next::NewPartners, Next::Cut].into_iter();
    let how = seatings
        .filter(|how| Next::offers(&last).contains(how))
        .find(|how| request.field("how") == Some(how.key()));
    let how = how.ok_or_else(|| garbled("how"))?;

    let mut sheet = app.next_sheet(&SheetRequest::default(), Some(&last), how)?;
    let cuts = if how == Next::Cut {
        cut(app, request, &mut sheet, Some(&last))?
    } else {
        Page::new()
    };
    match app.open(&OpenSheet {
        sheet,
        follows: Some((last.number, last.fingerprint())),
        consent: true,
    }) {
        Ok(sheet) => Ok(opened(sheet, cuts)),
        // A terminal opened the next sheet after the check above, and before the lock was taken.
        Err(Error::Stale(Some(theirs))) if theirs.number != last.number => {
            join(app, request, theirs.number)
        }
        Err(Error::Stale(Some(changed))) => Err(changed_meanwhile(app, &changed)),
        Err(error) => Err(error.into()),
    }
}

/// Leads to a next sheet that is already open, so that two phones that ask get the same sheet.
fn join(app: &mut App, request: &Request, number: u32) -> ChangeResult {
    let sheet = app.sheet_for(request.role, number)?;
    let told = Page::new().line(format!("The table had gone on already, to sheet {number}."));
    Ok(Saved {
        changed: None,
        ..Saved::of(told, Some(sheet))
    })
}

fn changed_meanwhile(app: &mut App, last: &Sheet) -> NotSaved {
    Ask::despite(
        "The sheet was changed meanwhile",
        position(app, last),
        "Go on to the next",
        last.fingerprint(),
    )
    .into()
}
