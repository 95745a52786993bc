//! Refusals and their remedies, in a phone's words.

use http::StatusCode;
use maud::{Markup, html};

use crate::app::Error;
use crate::refusal::{Code, Refusal};
use crate::remedy::Remedy;
use crate::view::{self, html::blocks};

/// A cause, and a way forward.
pub fn told(error: &Error) -> Markup {
    match error {
        Error::Refused(refusal) | Error::Gap { refusal, .. } => html! {
            p.strong { (quoted(&refusal.message)) }
            p { (quoted(&hint(refusal))) }
        },
        Error::NeedsConsent(consent) => blocks(&view::consent::question(consent)),
        Error::Stale(_) => html! {
            p.strong { "The scorebook has been changed since this was on the screen." }
            p { "Look at it again." }
        },
    }
}

/// 503 is for what is no fault of the request, and may pass. A phone keeps those, and tries again.
pub fn status(error: &Error) -> StatusCode {
    let (Error::Refused(refusal) | Error::Gap { refusal, .. }) = error else {
        return StatusCode::CONFLICT;
    };
    let may_pass = [
        Code::Locked,
        Code::DiskFull,
        Code::Io,
        Code::ReadOnly,
        Code::Damaged,
        Code::Foreign,
        Code::NewerFormat,
    ];
    if may_pass.contains(&refusal.code) {
        StatusCode::SERVICE_UNAVAILABLE
    } else if refusal.code == Code::NotFound {
        StatusCode::NOT_FOUND
    } else {
        StatusCode::UNPROCESSABLE_ENTITY
    }
}

/// Text in which the core's `quotations` are set apart.
pub fn quoted(text: &str) -> Markup {
    html! {
        @for (index, part) in text.split('`').enumerate() {
            @if index % 2 == 1 { q { (part) } } @else { (part) }
        }
    }
}

fn hint(refusal: &Refusal) -> String {
    use Remedy::*;
    let hint = match &refusal.remedy {
        Advice(advice) => advice,

        ScoreFirstRubber | ScoreOrImport | OpenOrResumeSheet => "Start a sheet first.",
        ListSheets | NameSheet { .. } => "Choose a sheet from the list.",
        ResumeOrOpenAnother { .. } => "Take it up again under “End, join, more”, or start another.",
        OpenNextOrCorrect => "Go on to the next, or tap a deal on the sheet to correct it.",

        NumberEntries { .. }
        | CorrectEntry { .. }
        | CorrectSomeEntry
        | RemoveMistakenResult
        | ClaimOnEarlierSheet => "Tap a deal on the sheet to correct it.",
        GiveAmendment => "Change something first.",
        Close { .. } | CloseAndOpenAnother { .. } | EndOrSubstitute => {
            "Play it out, or end it under “End, join, more”."
        }
        VoidAndOpenAnother => "Strike this sheet out under “End, join, more”, and start another.",

        NameFourOrChooseGame => "A rubber takes four, and one or two more who cut in.",
        ShowSheetsPlayers | CorrectPlayers | CorrectSeat | NameOneSideOrMendSeats => {
            "The players are under “End, join, more”."
        }
        KeepSeatsOrNameOthers => "Keep the same seats, or choose other players.",
        NameWhoCuts | NameAllWhoCut | FindPlayer | ListEveryone => {
            "Choose from the names that are offered."
        }
        RenamePlayer => "Give one of them an initial.",

        ListSeasons => "Type a season's name, or a year, a month or a day.",
        ListPayments | PayAgain | SettleAll => "Look at the payments under Balances.",

        OrChangeSetting { first, .. } => first,
        RaiseSetting { .. }
        | ReadLog
        | MergePlayers { .. }
        | FindMistakenAmount
        | OweAgain
        | GiveSeasonDates
        | ReplaceFile
        | PutLineBack
        | SaveAsText
        | UseExportAsWritten
        | ChooseTab(_)
        | ChooseReading(_)
        | MendOrLeaveOutRow(_)
        | NameColumns
        | SayUnit
        | SayStake
        | SayRules
        | SayPaidOrOwing
        | LeaveOutPaidOrOwing
        | ChooseWhoseVersionStays { .. }
        | SayIfAlikeAreSame
        | ChooseWhosePayments(_)
        | RenewLinks
        | ChoosePort
        | ChooseAddress
        | NameLocation
        | ListGroups
        | NameGroup(_)
        | NameGroupOfSheets
        | LeaveOutLocation
        | CheckLocation
        | CheckLocationOrRestore
        | CheckPermissions
        | Restore { .. }
        | RestoreLost(_)
        | MergeOrDismiss(_)
        | MergeOrChooseAnotherFile(_)
        | ChooseAnotherBackup => "That has to be seen to at the laptop.",
    };
    hint.into()
}
