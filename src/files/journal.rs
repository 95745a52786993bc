//! A journal for hledger and ledger, in which `players:NAME` has what that player is owed.

use chrono::NaiveDate;

use crate::games::Sheet;
use crate::money::{Amount, LedgerEntry, LedgerEntryKind, Unit};
use crate::refusal::Result;
use crate::reports::Gain;
use crate::table::Name;
use crate::words::capitalised;

#[derive(Default)]
pub struct Writer {
    transactions: Vec<(NaiveDate, String)>,
}

impl Writer {
    /// Tells whether the sheet has a place in the balances.
    pub fn sheet(&mut self, sheet: &Sheet) -> Result<bool> {
        let postings: String = Gain::all_from(sheet)?
            .iter()
            .map(|won| posting(&won.player, &won.amount))
            .collect();
        if !postings.is_empty() {
            self.transactions.push((
                sheet.date,
                format!(
                    "Sheet {}, {}\n{}{postings}",
                    sheet.number,
                    sheet.kind(),
                    comments(sheet)
                ),
            ));
        }
        Ok(!postings.is_empty())
    }

    pub fn ledger_entry(&mut self, ledger_entry: &LedgerEntry) {
        if ledger_entry.void {
            return;
        }
        let mut text = capitalised(&ledger_entry.label());
        if ledger_entry.kind == LedgerEntryKind::WithinPurse {
            text += ", within a purse";
        }
        text += "\n";
        text.extend(ledger_entry.note.iter().map(|note| comment(note.as_str())));
        text.extend(
            ledger_entry
                .effects()
                .map(|(player, amount)| posting(player, &amount)),
        );
        self.transactions.push((ledger_entry.date, text));
    }

    pub fn finish(mut self) -> String {
        self.transactions.sort_by_key(|(date, _)| *date);
        let transactions: String = self
            .transactions
            .iter()
            .map(|(date, rest)| format!("\n{date} {rest}"))
            .collect();
        format!("; Whist stakes. A balance above zero is owed to the player.\n{transactions}")
    }
}

/// A comment line. Colons and brackets are escaped, since they would make a tag and a date.
fn comment(text: &str) -> String {
    format!("    ; {}\n", escaped(text).replace('[', "%5B"))
}

/// The sheet's title and notes, as comment lines.
fn comments(sheet: &Sheet) -> String {
    let notes = sheet.annotations.notes.iter().map(|note| match note.entry {
        Some(number) => format!("Entry {number}, {}", note.text),
        None => note.text.to_string(),
    });
    let title = sheet.annotations.title.iter().map(ToString::to_string);
    title.chain(notes).map(|text| comment(&text)).collect()
}

/// Escapes colons, which would start a sub-account, and semicolons, which would start a comment.
/// Different names stay different.
fn escaped(text: &str) -> String {
    text.replace('%', "%25")
        .replace(':', "%3A")
        .replace(';', "%3B")
}

fn posting(player: &Name, amount: &Amount) -> String {
    let account = escaped(player.as_str());
    let commodity = match &amount.unit {
        Unit::Things(name) if !name.bytes().all(|byte| byte.is_ascii_alphabetic()) => {
            format!("\"{name}\"")
        }
        Unit::Things(_) | Unit::Currency(_) => amount.unit.name().into(),
    };
    format!("    players:{account}  {} {commodity}\n", amount.decimal())
}
