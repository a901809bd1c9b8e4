//! The `tilefall` command, run as a user runs it.

mod authoring;
mod bad_input;
mod coaching;
mod measuring;
mod packs;
mod playing;
mod reading;

use std::ffi::OsStr;
use std::io::Write;
use std::process::{Child, Command, Stdio};
use std::{fs, thread};

use serde_json::Value;

struct Ran {
    status: i32,
    out: String,
    err: String,
}

impl Ran {
    /// The output of a command that went well.
    #[track_caller]
    fn fine(self) -> String {
        assert_eq!(self.status, 0, "{}", self.err);
        self.out
    }

    #[track_caller]
    fn json(self) -> Value {
        serde_json::from_str(&self.fine()).unwrap()
    }

    #[track_caller]
    fn fails(&self, status: i32, cause: &str) {
        assert_eq!(self.status, status, "{}", self.err);
        assert!(self.err.contains(cause), "“{cause}” is not in: {}", self.err);
    }
}

/// The command, in the folder that [`file`] writes to.
fn command(arguments: impl IntoIterator<Item: AsRef<OsStr>>) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_tilefall"));
    command.args(arguments).current_dir(env!("CARGO_TARGET_TMPDIR"));
    command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::piped());
    command
}

/// Runs a command line whose arguments hold no spaces.
fn tilefall(line: &str, input: impl AsRef<[u8]>) -> Ran {
    finish(command(line.split_whitespace()).spawn().unwrap(), input.as_ref())
}

fn finish(mut child: Child, input: &[u8]) -> Ran {
    let mut stdin = child.stdin.take().unwrap();
    let output = thread::scope(|scope| {
        // The command may rightly stop before it has read everything.
        scope.spawn(move || stdin.write_all(input).ok());
        child.wait_with_output().unwrap()
    });
    let text = |bytes| String::from_utf8(bytes).unwrap();
    Ran {
        status: output.status.code().unwrap(),
        out: text(output.stdout),
        err: text(output.stderr),
    }
}

/// Writes a file where the command runs. Tests run side by side, so each uses its own names.
fn file(name: &str, text: impl AsRef<[u8]>) {
    fs::write(format!("{}/{name}", env!("CARGO_TARGET_TMPDIR")), text).unwrap();
}
