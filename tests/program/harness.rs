//! An empty folder to run `whist` in, under a fixed clock.

use std::io::Write;
use std::path::PathBuf;
use std::process::{Command, Stdio};

use serde_json::Value;

pub const WHIST: &str = env!("CARGO_BIN_EXE_whist");
pub const ROOT: &str = env!("CARGO_MANIFEST_DIR");

pub struct Room {
    folder: tempfile::TempDir,
    pub now: &'static str,
    pub columns: &'static str,
    /// Whether the scorebooks are in a data folder, and not named by `WHIST_DB`.
    is_home: bool,
}

#[derive(Debug)]
pub struct Run {
    pub status: Option<i32>,
    pub stdout: String,
    pub stderr: String,
}

impl Room {
    pub fn new() -> Self {
        Self {
            folder: tempfile::tempdir().unwrap(),
            now: "2026-03-07T20:00:00",
            columns: "80",
            is_home: false,
        }
    }

    /// A room that is the user's home, and so can have groups.
    pub fn home() -> Self {
        Self {
            is_home: true,
            ..Self::new()
        }
    }

    /// A room in which these lines, divided by `;`, have been played.
    pub fn after(lines: &str) -> Self {
        let room = Self::new();
        room.play(lines);
        room
    }

    pub fn path(&self, file: &str) -> PathBuf {
        self.folder.path().join(file)
    }

    pub fn write(&self, file: &str, content: impl AsRef<[u8]>) {
        std::fs::write(self.path(file), content).unwrap();
    }

    pub fn read(&self, file: &str) -> Vec<u8> {
        std::fs::read(self.path(file)).unwrap()
    }

    /// Copies a file of the project's into the room, at the same path.
    pub fn borrow(&self, file: &str) {
        std::fs::create_dir_all(self.path(file).parent().unwrap()).unwrap();
        self.write(file, std::fs::read(format!("{ROOT}/{file}")).unwrap());
    }

    pub fn files(&self) -> Vec<String> {
        let mut files: Vec<String> = self
            .folder
            .path()
            .read_dir()
            .unwrap()
            .map(|file| file.unwrap().file_name().into_string().unwrap())
            .collect();
        files.sort();
        files
    }

    pub fn program(&self, program: &str) -> Command {
        let mut command = Command::new(program);
        command
            .current_dir(self.folder.path())
            .env_remove("NO_COLOR")
            .env_remove("CLICOLOR_FORCE")
            .env_remove("CLICOLOR");
        command.envs([
            ("WHIST_DB", "book.db"),
            ("WHIST_NOW", self.now),
            ("COLUMNS", self.columns),
            ("TERM", "xterm"),
        ]);
        if self.is_home {
            let folders = ["HOME", "XDG_DATA_HOME", "APPDATA"];
            command
                .env_remove("WHIST_DB")
                .envs(folders.map(|name| (name, self.folder.path())));
        }
        command
    }

    pub fn command(&self, line: &str) -> Command {
        let mut command = self.program(WHIST);
        command.args(shlex::split(line).expect(line));
        command
    }

    pub fn pipe(&self, line: &str, input: impl AsRef<[u8]>) -> Run {
        finish(self.command(line), input.as_ref())
    }

    pub fn run(&self, line: &str) -> Run {
        self.pipe(line, "")
    }

    #[track_caller]
    pub fn ok(&self, line: &str) -> String {
        let run = self.run(line);
        assert_eq!(run.status, Some(0), "{line}: {run:#?}");
        run.stdout
    }

    #[track_caller]
    pub fn play(&self, lines: &str) -> String {
        let run = self.pipe("play", lines.replace(';', "\n"));
        assert_eq!(run.status, Some(0), "{run:#?}");
        run.stdout
    }

    #[track_caller]
    pub fn json(&self, line: &str) -> Value {
        let json: Value = serde_json::from_str(&self.ok(&format!("--json {line}"))).unwrap();
        assert!(json.is_object(), "{line}");
        json
    }

    /// The code of a refusal, which must have a cause and a way forward.
    #[track_caller]
    pub fn refused(&self, line: &str) -> String {
        let run = self.run(&format!("--json {line}"));
        assert_eq!(run.status, Some(1), "{line}: {run:#?}");
        let error = &serde_json::from_str::<Value>(&run.stdout).unwrap()["error"];
        assert!(
            ["message", "hint"]
                .iter()
                .all(|field| error[field].as_str().is_some_and(|text| !text.is_empty()))
        );
        error["code"].as_str().unwrap().into()
    }

    /// The entries of a sheet, with `; ` between.
    pub fn entries(&self, sheet: &str) -> String {
        column(&self.json(&format!("show {sheet}"))["entries"], &["entry"])
    }

    pub fn balances(&self) -> String {
        column(
            &self.json("balance")["balances"],
            &["player", "amount", "unit"],
        )
    }

    /// Runs the lines that start with `$ whist`, and gives them back with what they printed.
    /// Lines that start with `> ` are typed into the command above them.
    pub fn transcript(&self, script: &str) -> String {
        let mut told = String::new();
        let mut lines = script.lines().map(str::trim_start).peekable();
        while let Some(line) = lines.next() {
            let Some(words) = line.strip_prefix("$ whist") else {
                continue;
            };
            let below = std::iter::from_fn(|| lines.next_if(|line| !line.starts_with("$ ")));
            let input: String = below
                .filter_map(|line| line.strip_prefix("> "))
                .map(|line| format!("{line}\n"))
                .collect();
            let Run {
                status,
                stdout,
                stderr,
            } = self.pipe(words, input);
            let status = if status == Some(0) {
                String::new()
            } else {
                format!("[exit status {}]\n", status.unwrap())
            };
            told += &format!("{line}\n{}\n\n", format!("{stdout}{stderr}{status}").trim());
        }
        told.trim_end().into()
    }
}

pub fn finish(mut command: Command, input: &[u8]) -> Run {
    /// Wine now and then fails so in starting a process.
    const INTERNAL_ERROR: Option<i32> = Some(1359);
    command
        .stdin(Stdio::piped())
        .stdout(Stdio::piped())
        .stderr(Stdio::piped());
    let mut child = match command.spawn() {
        Err(error) if error.raw_os_error() == INTERNAL_ERROR => command.spawn().unwrap(),
        started => started.unwrap(),
    };
    let mut stdin = child.stdin.take().unwrap();
    let output = std::thread::scope(|scope| {
        // The program may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Run {
        status: output.status.code(),
        stdout: text(output.stdout),
        stderr: text(output.stderr),
    }
}

/// Some fields of each object in a list: `a b; a b`.
pub fn column(list: &Value, fields: &[&str]) -> String {
    let text = |value: &Value| {
        value
            .as_str()
            .map_or_else(|| value.to_string(), String::from)
    };
    let rows = list.as_array().unwrap().iter().map(|row| {
        fields
            .iter()
            .map(|field| text(&row[field]))
            .collect::<Vec<_>>()
            .join(" ")
    });
    rows.collect::<Vec<_>>().join("; ")
}

/// A CSV of so many rubbers, each won in two deals.
pub fn many_rubbers(rubbers: usize) -> String {
    format!(
        "north,east,south,west,trump,ns_tricks\n{}",
        "Ann,Bob,Cal,Dee,h,13\n".repeat(2 * rubbers)
    )
}
