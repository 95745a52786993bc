use clap::Args;
use serde_json::json;

use crate::cli::context::Context;
use crate::refusal::Result;
use crate::view::{self, Page};
use crate::words::all_of;

/// Check the scorebook, and say where it and its backups are
#[derive(Args, Clone)]
#[command(after_help = examples!("whist check"))]
pub struct Check;

impl Check {
    pub fn run(&self, context: &mut Context) -> Result<()> {
        let book = context.book()?;
        let health = book.check()?.sound(book.path())?;
        let (path, exists, folder) =
            (book.path().display().to_string(), book.exists(), book.backup_folder().display().to_string());
        let backups: Vec<String> =
            book.backups().iter().filter_map(|file| Some(file.file_name()?.to_string_lossy().into())).collect();
        let json = json!({
            "ok": true,
            "path": path,
            "exists": exists,
            "sheets": health.sheets,
            "entries": health.entries,
            "payments": health.payments,
            "sheets_with_uncounted_entries": health.with_uncounted,
            "backup_folder": folder,
            "backups": backups,
        });
        let verdict = if exists {
            format!("The scorebook is sound: {}.", view::upkeep::contents(&health))
        } else {
            "There is no scorebook yet. The first sheet makes it.".into()
        };
        let uncounted = (!health.with_uncounted.is_empty())
            .then(|| format!("Sheets with entries that no longer count: {}.", all_of(&health.with_uncounted)));
        let page = Page::new().strong(verdict).lines(uncounted).line(format!("Scorebook: {path}"));
        let page = page.line(format!("Backups: {folder}{}", if backups.is_empty() { " (none yet)" } else { "" }));
        context.reply(|| json, || page.lines(backups.iter().map(|file| format!("  {file}"))))
    }
}
