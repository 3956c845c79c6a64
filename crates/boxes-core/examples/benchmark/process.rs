//! Runs a program and measures it.

use std::error::Error;
use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::time::Instant;

/// What one or more runs used.
#[derive(Clone, Copy, Default)]
pub struct Usage {
    pub wall: f64,
    pub cpu: f64,
    pub peak_megabytes: f64,
    pub nodes: u64,
}

impl Usage {
    pub fn plus(self, other: Self) -> Self {
        Self {
            wall: self.wall + other.wall,
            cpu: self.cpu + other.cpu,
            peak_megabytes: self.peak_megabytes.max(other.peak_megabytes),
            nodes: self.nodes + other.nodes,
        }
    }
}

/// The program's standard output, and its usage apart from nodes.
pub fn measure(command: &mut Command, input: &str) -> Result<(String, Usage), Box<dyn Error>> {
    let started = Instant::now();
    let spawned =
        command.stdin(Stdio::piped()).stdout(Stdio::piped()).stderr(Stdio::null()).spawn();
    let mut child = spawned.map_err(|error| format!("cannot run {command:?}: {error}"))?;
    child.stdin.take().ok_or("no standard input")?.write_all(input.as_bytes())?;
    let mut output = String::new();
    child.stdout.take().ok_or("no standard output")?.read_to_string(&mut output)?;
    let usage = wait(child)?;
    Ok((output, Usage { wall: started.elapsed().as_secs_f64(), ..usage }))
}

#[cfg(unix)]
fn wait(child: Child) -> std::io::Result<Usage> {
    // SAFETY: `rusage` is plain numbers, for which all zeroes are valid.
    let mut usage: libc::rusage = unsafe { std::mem::zeroed() };
    // SAFETY: both pointers are to live values, and nothing else waits for this child.
    if unsafe { libc::wait4(child.id() as libc::pid_t, &mut 0, 0, &mut usage) } < 0 {
        return Err(std::io::Error::last_os_error());
    }
    let seconds = |time: libc::timeval| time.tv_sec as f64 + time.tv_usec as f64 / 1e6;
    let units_in_a_megabyte = if cfg!(target_os = "macos") { 1 << 20 } else { 1 << 10 };
    Ok(Usage {
        cpu: seconds(usage.ru_utime) + seconds(usage.ru_stime),
        peak_megabytes: usage.ru_maxrss as f64 / f64::from(units_in_a_megabyte),
        ..Usage::default()
    })
}

#[cfg(not(unix))]
fn wait(mut child: Child) -> std::io::Result<Usage> {
    child.wait()?;
    Ok(Usage { cpu: f64::NAN, peak_megabytes: f64::NAN, ..Usage::default() })
}
