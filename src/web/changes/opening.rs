//! Opening a sheet: a new one, or the next at the same table.

use maud::html;

use super::cutting::cut;
use super::people::{identified, one_reading};
use super::revising::position;
use crate::app::{App, Belonging, Consent, Error, Next, OpenSheet, SheetRequest};
use crate::games::{Partners, Rules, RulesChoice, Sheet, StakeChoice};
use crate::money::Stake;
use crate::refusal::Code;
use crate::remedy::{OfferedTask, Remedy};
use crate::table::Name;
use crate::table::cut::next_partnerships;
use crate::view::{self, Page};
use crate::web::frame;
use crate::web::planning::Planning;
use crate::web::request::{Request, garbled};
use crate::web::saving::{Ask, ChangeResult, NotSaved, Saved};
use crate::words::{all_of, doing};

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
        told = cut(app, request, &mut sheet, None)?;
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
    // The sheet that this one follows may have been undone.
    if let Some(Ok(last)) = request
        .optional("after")?
        .map(|number| app.sheet_for(request.role, number))
    {
        let left_out = sheet.keep_waiting_from(&last);
        if !left_out.is_empty() {
            told = told.line(format!(
                "There is no room for {} all to wait.",
                all_of(left_out)
            ));
        }
    }
    match app.open(&OpenSheet {
        sheet,
        follows: None,
        consent: request.consents(),
    }) {
        Ok(sheet) => Ok(opened(sheet, told)),
        Err(Error::NeedsConsent(consent @ Consent::LeavingOpen(_))) => {
            let shown = frame::card(&view::sheet::consent::question(&consent));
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
    let lineup = &one_reading("players", Planning::begin(app)?.readings(app, request)?)?;
    if request.filled("here").is_none()
        && let Belonging::Elsewhere(theirs) = app.belonging(&lineup.everyone())?
    {
        let ask = Ask::new(
            view::groups::of_another(&theirs, app.group_name()),
            html! {},
        );
        return Err(ask
            .answer("Keep their score here", [("here", "yes")])
            .into());
    }
    let planning = Planning::of(app, lineup)?;
    if planning.must_ask_game(request, lineup) {
        let games = planning.games(request, lineup.players.len());
        let answer = |ask: Ask, rules: &Rules| {
            ask.answer(
                &view::sheet::rules::offer(rules),
                [("rules", &*rules.name())],
            )
        };
        let ask = Ask::new(view::sheet::evening::too_few(lineup), html! {});
        return Err(games.iter().fold(ask, answer).into());
    }
    let mut plan = planning.plan(request, lineup.clone())?;
    plan.rules = RulesChoice {
        base: None,
        settings: request.settings_unlike(&plan.rules),
    }
    .on(plan.rules)?;
    plan.dealer = request.filled("dealer").map(Name::new).transpose()?;
    if request.field("stake").is_some() {
        plan.stake = StakeChoice::parse(request.filled("stake").or(Some("none")))?;
    }
    if let Some(ladies) = request.filled("ladies") {
        plan = plan.with_ladies(ladies)?;
    }
    let turns = request
        .field("partners")
        .and_then(|turns| turns.parse().ok())
        .unwrap_or(0_u8);
    if let Some(four) = plan.lineup.players.get_mut(..4) {
        for _ in 0..turns {
            four.clone_from_slice(&next_partnerships(four));
        }
    }
    let known = identified(app, request, &plan.lineup.everyone())?;
    let sheet = app.planned(&planning.table, &plan.renamed(&known))?;
    request.check_may_keep(&sheet)?;
    Ok(sheet)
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
        return Err(changed_meanwhile(&last));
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
        Err(Error::Stale(Some(changed))) => Err(changed_meanwhile(&changed)),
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

fn changed_meanwhile(last: &Sheet) -> NotSaved {
    Ask::despite(
        "The sheet was changed meanwhile",
        position(last),
        "Go on to the next",
        last.fingerprint(),
    )
    .into()
}
