//! The real binary, in a process of its own. The load benchmark uses it too.

use std::io::{BufRead, BufReader};
use std::path::Path;
use std::process::{Child, Command, Stdio};
use std::thread::JoinHandle;

use serde_json::Value;

use crate::client::Client;

pub struct Process {
    pub child: Child,
    pub client: Client,
    log: Option<JoinHandle<Vec<String>>>,
}

pub fn command(db: &Path) -> Command {
    let mut command = Command::new(env!("CARGO_BIN_EXE_dots-server"));
    for (name, _) in
        std::env::vars_os().filter(|(name, _)| name.to_string_lossy().starts_with("DOTS_"))
    {
        command.env_remove(name);
    }
    command.env("DOTS_DB", db).env("DOTS_ADDR", "127.0.0.1:0");
    command
}

impl Process {
    pub fn start(db: &Path, flags: &[&str]) -> Self {
        let mut child = command(db).args(flags).stderr(Stdio::piped()).spawn().unwrap();
        let mut lines = BufReader::new(child.stderr.take().unwrap()).lines().map_while(Result::ok);
        let first = lines.next().unwrap();
        let listening: Value = serde_json::from_str(&first).unwrap_or_else(|_| panic!("{first}"));
        let addr =
            listening["url"].as_str().unwrap().trim_start_matches("http://").trim_end_matches('/');
        Self {
            child,
            client: Client::new(addr.parse().unwrap()),
            log: Some(std::thread::spawn(|| lines.collect())),
        }
    }

    /// SIGKILL, on Unix.
    pub fn kill(&mut self) {
        let _ = self.child.kill();
        let _ = self.child.wait();
    }

    /// Waits for the process to close its log.
    pub fn log(&mut self) -> Vec<String> {
        self.log.take().unwrap().join().unwrap()
    }
}

impl Drop for Process {
    fn drop(&mut self) {
        self.kill();
    }
}
