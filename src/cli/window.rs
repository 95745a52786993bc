//! A window that Windows has opened for a double click, and will close with the program.

use std::io::{self, IsTerminal};

/// After a double click, waits for Enter, so that an error can be read before the window closes.
pub fn hold_open() {
    if is_double_clicked() && io::stdin().is_terminal() {
        // Whatever goes wrong now, the window closes.
        let _ = super::output::print("\nPress Enter to close this window.");
        let _ = io::stdin().read_line(&mut String::new());
    }
}

#[cfg(windows)]
pub fn is_double_clicked() -> bool {
    use winsafe::{HPROCESSLIST, co};

    let Ok(mut processes) = HPROCESSLIST::CreateToolhelp32Snapshot(co::TH32CS::SNAPPROCESS, None)
    else {
        return false;
    };
    let (mut parent, mut explorers) = (None, Vec::new());
    for process in processes.iter_processes().map_while(Result::ok) {
        if process.th32ProcessID == std::process::id() {
            parent = Some(process.th32ParentProcessID);
        } else if process.szExeFile().eq_ignore_ascii_case("explorer.exe") {
            explorers.push(process.th32ProcessID);
        }
    }
    parent.is_some_and(|parent| explorers.contains(&parent))
}

#[cfg(not(windows))]
pub fn is_double_clicked() -> bool {
    false
}
