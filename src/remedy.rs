//! The way forward from a refusal.

use std::path::PathBuf;

/// One way to read a spreadsheet, with what would have to be said to choose it.
#[derive(Debug, Clone, PartialEq, Eq)]
pub struct SheetReading {
    /// With the totals that it would give.
    pub what: String,
    /// Each by its name, with its value or with nothing. They include those that were given.
    pub options: Vec<(String, String)>,
    /// Whether it must also be said if its stakes were paid.
    pub has_stakes: bool,
}

/// What to do about a refusal.
///
/// Advice reads the same anywhere. The rest are things to be done with the program, and each front
/// end words them for itself: as a command, a line for the prompt or a button.
#[derive(Debug, Clone, PartialEq, Eq)]
pub enum Remedy {
    Advice(String),

    // Finding a sheet.
    ScoreFirstRubber,
    ScoreOrImport,

    ListSheets,
    NameSheet {
        one: u32,
        other: u32,
    },
    OpenOrResumeSheet,
    ResumeOrOpenAnother {
        sheet: u32,
    },
    OpenNextOrCorrect,

    // Changing one. `game` is what a sheet of it is called.
    NumberEntries {
        sheet: u32,
    },
    CorrectEntry {
        number: usize,
    },
    CorrectSomeEntry,
    RemoveMistakenResult,
    ClaimOnEarlierSheet,
    GiveAmendment,
    RaiseSetting {
        key: &'static str,
        to: usize,
    },
    /// `first` is the likelier way forward, and `when` says who wants the setting instead.
    OrChangeSetting {
        first: &'static str,
        when: &'static str,
        setting: &'static str,
    },
    Close {
        game: &'static str,
    },
    CloseAndOpenAnother {
        game: &'static str,
    },
    VoidAndOpenAnother,
    ReadLog,

    // Players.
    NameFourOrChooseGame,
    ShowSheetsPlayers,
    CorrectPlayers,
    CorrectSeat,
    NameOneSideOrMendSeats,
    EndOrSubstitute,
    KeepSeatsOrNameOthers,
    NameWhoCuts,
    NameAllWhoCut,
    FindPlayer,
    ListEveryone,
    RenamePlayer,
    MergePlayers {
        from: String,
        into: String,
    },

    // Money.
    ListPayments,
    PayAgain,
    OweAgain,
    SettleAll,
    ListSeasons,
    GiveSeasonDates,
    FindMistakenAmount,

    // Files.
    ReplaceFile,
    PutLineBack,
    SaveAsText,
    UseExportAsWritten,
    ChooseTab(Vec<String>),
    ChooseReading(Vec<SheetReading>),
    /// This is the number of a faulty row.
    MendOrLeaveOutRow(usize),
    NameColumns,
    SayUnit,
    SayStake,
    SayRules,
    SayPaidOrOwing,
    LeaveOutPaidOrOwing,
    /// `first` is the key of a conflict.
    ChooseWhoseVersionStays {
        first: String,
        is_spreadsheet: bool,
    },
    SayIfAlikeAreSame,
    /// In words, the balances that would be left by our payments, by theirs and by both.
    ChooseWhosePayments(Box<[String; 3]>),

    // Serving phones.
    RenewLinks,
    ChoosePort,
    ChooseAddress,

    // The scorebook itself.
    NameLocation,
    ListGroups,
    /// This is the group that some people belong to, and then the one that is in use.
    NameGroup([String; 2]),
    NameGroupOfSheets,
    LeaveOutLocation,
    CheckLocation,
    CheckLocationOrRestore,
    CheckPermissions,
    Restore {
        backups: PathBuf,
    },
    /// This is the backup of a scorebook that has been emptied or deleted.
    RestoreLost(PathBuf),
    /// This is a backup that has something which the scorebook lacks.
    MergeOrDismiss(PathBuf),
    MergeOrChooseAnotherFile(PathBuf),
    ChooseAnotherBackup,
}

impl From<String> for Remedy {
    fn from(advice: String) -> Self {
        Self::Advice(advice)
    }
}

impl From<&str> for Remedy {
    fn from(advice: &str) -> Self {
        Self::Advice(advice.into())
    }
}
