//! Wall time, and the processor time that a machine shared with other work really gave.

use std::time::Instant;

/// Seconds since it was started.
#[derive(Clone, Copy)]
pub struct Stopwatch {
    wall: Instant,
    cpu: f32,
}

impl Stopwatch {
    pub fn start() -> Self {
        Self { wall: Instant::now(), cpu: cpu_seconds() }
    }

    pub fn wall(&self) -> f32 {
        self.wall.elapsed().as_secs_f32()
    }

    pub fn cpu(&self) -> f32 {
        cpu_seconds() - self.cpu
    }
}

#[cfg(unix)]
fn cpu_seconds() -> f32 {
    let mut time = libc::timespec { tv_sec: 0, tv_nsec: 0 };
    // SAFETY: the pointer is to a live value.
    unsafe { libc::clock_gettime(libc::CLOCK_THREAD_CPUTIME_ID, &mut time) };
    time.tv_sec as f32 + time.tv_nsec as f32 / 1e9
}

#[cfg(not(unix))]
fn cpu_seconds() -> f32 {
    static FIRST_CALL: std::sync::LazyLock<Instant> = std::sync::LazyLock::new(Instant::now);
    FIRST_CALL.elapsed().as_secs_f32()
}
