//! An engine's process: lines in, lines out, and never a wait without a deadline.

use std::fmt;
use std::io::{self, BufRead, BufReader, Read, Write};
use std::process::{Child, ChildStdin, Command, Stdio};
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread;
use std::time::Instant;

/// Longer lines arrive in pieces, so an engine that never ends a line cannot fill the memory.
const LONGEST_LINE: u64 = 1 << 16;
const LINES_BUFFERED: usize = 256;

/// Why an engine forfeits.
#[derive(Debug)]
pub enum Fault {
    Crashed,
    Hung,
    Illegal { turn: String, why: String },
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Crashed => f.write_str("crashed"),
            Self::Hung => f.write_str("did not answer in time"),
            Self::Illegal { turn, why } => write!(f, "played the illegal turn {turn:?} ({why})"),
        }
    }
}

pub struct Process {
    child: Child,
    input: ChildStdin,
    output: Receiver<String>,
}

impl Process {
    pub fn start(command: &str) -> io::Result<Self> {
        let words = shlex::split(command).ok_or_else(|| io::Error::other("a quote is not closed"))?;
        let (program, arguments) =
            words.split_first().ok_or_else(|| io::Error::other("the command is empty"))?;
        let mut child =
            Command::new(program).args(arguments).stdin(Stdio::piped()).stdout(Stdio::piped()).spawn()?;
        let input = child.stdin.take().expect("stdin is piped");
        let mut reader = BufReader::new(child.stdout.take().expect("stdout is piped"));
        let (sender, output) = mpsc::sync_channel(LINES_BUFFERED);
        thread::spawn(move || {
            let mut line = Vec::new();
            while reader.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line).is_ok_and(|read| read > 0) {
                if sender.send(String::from_utf8_lossy(&line).trim().to_owned()).is_err() {
                    break;
                }
                line.clear();
            }
        });
        Ok(Self { child, input, output })
    }

    pub fn send(&mut self, line: &str) -> Result<(), Fault> {
        self.input.write_all(format!("{line}\n").as_bytes()).map_err(|_| Fault::Crashed)
    }

    /// Reads lines until `pick` makes something of one.
    pub fn wait_for<T>(
        &mut self,
        deadline: Instant,
        mut pick: impl FnMut(&str) -> Option<T>,
    ) -> Result<T, Fault> {
        loop {
            let left = deadline.checked_duration_since(Instant::now()).ok_or(Fault::Hung)?;
            let line = self.output.recv_timeout(left).map_err(|error| match error {
                RecvTimeoutError::Timeout => Fault::Hung,
                RecvTimeoutError::Disconnected => Fault::Crashed,
            })?;
            if let Some(found) = pick(&line) {
                return Ok(found);
            }
        }
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        // Either call fails only when the engine has gone already.
        let _ = self.child.kill();
        let _ = self.child.wait();
    }
}
