//! Plain lines from standard input or a file, in whatever encoding and with whatever line ends.

use std::collections::VecDeque;
use std::io::{self, BufReader, Bytes, IsTerminal, Read};

use encoding_rs_io::DecodeReaderBytesBuilder;

use crate::cli::output::print;
use crate::cli::play::stop::{Interruption, Result};
use crate::files;
use crate::refusal::Code;

/// The longest line, in bytes: enough for the names of the largest drive.
const LONGEST: usize = 1 << 16;

pub struct Lines {
    bytes: Bytes<BufReader<Box<dyn Read>>>,
    after_return: bool,
    /// The lines that have been peeked at, and not yet read.
    ahead: VecDeque<Result<String>>,
    /// How many lines have been read.
    pub read: usize,
}

impl Lines {
    /// The lines of standard input. A terminal is read undecoded, since looking for a byte-order
    /// mark would wait for three bytes.
    pub fn of_input() -> Self {
        if io::stdin().is_terminal() {
            Self::of(Box::new(io::stdin()))
        } else {
            Self::decoded(io::stdin())
        }
    }

    pub fn decoded(input: impl Read + 'static) -> Self {
        let mut decoder = DecodeReaderBytesBuilder::new();
        Self::of(Box::new(
            decoder.utf8_passthru(true).strip_bom(true).build(input),
        ))
    }

    fn of(input: Box<dyn Read>) -> Self {
        Self {
            bytes: BufReader::new(input).bytes(),
            after_return: false,
            ahead: VecDeque::new(),
            read: 0,
        }
    }

    pub fn prompted(&mut self, prompt: &str) -> Result<String> {
        print(prompt).map_err(|_| Interruption::Interrupted)?;
        self.next()
    }

    /// Up to `most` of the next lines that are not blank or comments, trimmed and not consumed.
    pub fn peek(&mut self, most: usize) -> Vec<String> {
        let (mut found, mut place) = (Vec::new(), 0);
        while found.len() < most {
            if place == self.ahead.len() {
                let line = self.read_line();
                self.ahead.push_back(line);
            }
            let Ok(line) = &self.ahead[place] else { break };
            found.extend((!is_blank_or_comment(line.trim())).then(|| line.trim().to_owned()));
            place += 1;
        }
        found
    }

    pub fn next(&mut self) -> Result<String> {
        self.read += 1;
        self.ahead.pop_front().unwrap_or_else(|| self.read_line())
    }

    fn read_line(&mut self) -> Result<String> {
        let mut line = Vec::new();
        loop {
            let byte = self
                .bytes
                .next()
                .transpose()
                .map_err(|_| Interruption::Interrupted)?;
            let after_return = std::mem::replace(&mut self.after_return, byte == Some(b'\r'));
            match byte {
                None if line.is_empty() => return Err(Interruption::Quit),
                Some(b'\n') if after_return => {}
                None | Some(b'\n' | b'\r') => return Ok(files::decode(&line)?),
                Some(_) if line.len() == LONGEST => {
                    return Err(Code::TooLarge
                        .refuse(
                            format!("It is longer than {LONGEST} bytes."),
                            "Give one entry on each line.",
                        )
                        .into());
                }
                Some(byte) => line.push(byte),
            }
        }
    }
}

pub fn is_blank_or_comment(line: &str) -> bool {
    line.is_empty() || line.starts_with('#')
}
