//! A machine for a test: its own PATH of fake programs, its own cache, and a download host.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::net::{Ipv4Addr, TcpListener};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};
use std::sync::mpsc::{Receiver, channel};
use std::thread;

use tempfile::TempDir;

use crate::tools::Tools;

/// What the download host answers to every request.
pub enum Reply {
    Whole(Vec<u8>),
    CutOff(Vec<u8>),
    NotFound,
}

pub struct Machine {
    folder: TempDir,
    host: String,
    requests: Receiver<String>,
}

impl Machine {
    pub fn new(reply: Reply) -> Self {
        let (host, requests) = serve(reply);
        let machine = Self { folder: tempfile::tempdir().unwrap(), host, requests };
        fs::create_dir(machine.path("bin")).unwrap();
        for name in ["curl", "mkdir", "cp"] {
            symlink(which::which(name).unwrap(), machine.path("bin").join(name)).unwrap();
        }
        machine
    }

    pub fn path(&self, below: &str) -> PathBuf {
        self.folder.path().join(below)
    }

    /// The tools as a new run finds them.
    pub fn tools(&self) -> Tools {
        Tools {
            cache: self.path("cache"),
            downloads: self.host.clone(),
            path: vec![self.path("bin")],
            variables: vec![("no_proxy", "*".into()), ("MACHINE", self.path("").into())],
        }
    }

    /// Writes a shell script, in which `$MACHINE` is this machine's folder.
    pub fn script(&self, below: &str, body: &str) {
        let file = self.path(below);
        fs::create_dir_all(file.parent().unwrap()).unwrap();
        write_program(&file, &format!("#!/bin/sh\n{body}\n"));
    }

    /// A fake conda or cargo. It puts a script in the folder that follows the option, then exits.
    pub fn installer(&self, name: &str, option: &str, (program, body): (&str, &str), status: u8) {
        self.script(&format!("{name}-package/{program}"), body);
        let install = format!(
            r#"echo "{name} $*" >> "$MACHINE/installs"
            while [ "$1" != {option} ]; do shift; done
            mkdir -p "$2/bin" && cp "$MACHINE/{name}-package/{program}" "$2/bin"
            exit {status}"#
        );
        self.script(&format!("bin/{name}"), &install);
    }

    /// The command line of each installer that has run.
    pub fn installs(&self) -> Vec<String> {
        let log = fs::read_to_string(self.path("installs")).unwrap_or_default();
        log.lines().map(String::from).collect()
    }

    /// The paths that the host was asked for since the last call.
    pub fn requests(&self) -> Vec<String> {
        self.requests.try_iter().collect()
    }
}

/// A child writes it: a file open here would leak into another test's fork, and be "busy".
fn write_program(file: &Path, text: &str) {
    let mut shell = Command::new("sh");
    shell.args(["-c", r#"cat > "$0" && chmod +x "$0""#]).arg(file).stdin(Stdio::piped());
    let mut child = shell.spawn().unwrap();
    child.stdin.take().unwrap().write_all(text.as_bytes()).unwrap();
    assert!(child.wait().unwrap().success());
}

fn serve(reply: Reply) -> (String, Receiver<String>) {
    let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, 0)).unwrap();
    let host = format!("http://{}", listener.local_addr().unwrap());
    let (sender, requests) = channel();
    thread::spawn(move || {
        for mut stream in listener.incoming().flatten() {
            let lines = BufReader::new(&stream).lines().map_while(Result::ok);
            let head: Vec<String> = lines.take_while(|line| !line.is_empty()).collect();
            sender.send(head[0].split(' ').nth(1).unwrap().to_owned()).unwrap();
            let (status, length, body) = match &reply {
                Reply::Whole(body) => (200, body.len(), &body[..]),
                Reply::CutOff(body) => (200, body.len(), &body[..body.len() / 2]),
                Reply::NotFound => (404, 0, &[][..]),
            };
            write!(stream, "HTTP/1.1 {status} \r\nContent-Length: {length}\r\n\r\n").unwrap();
            stream.write_all(body).unwrap();
        }
    });
    (host, requests)
}
