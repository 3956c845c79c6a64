//! The `dots-server` command.

use std::io::{self, IsTerminal};
use std::path::PathBuf;
use std::process::ExitCode;

use clap::{Parser, ValueEnum};
use dots_server::{Server, Settings, Time};

/// Serves Dots and Dots and Boxes to two people in their browsers
#[derive(Parser)]
#[command(version)]
struct Arguments {
    #[command(flatten)]
    settings: Settings,

    /// The form of the log on standard error [default: text on a terminal, otherwise json]
    #[arg(long, env = "DOTS_LOG", value_name = "FORM")]
    log: Option<LogForm>,

    /// Copy the database to a new file and exit; safe while a server is using it
    #[arg(long, value_name = "FILE")]
    backup: Option<PathBuf>,
}

#[derive(Clone, Copy, ValueEnum)]
enum LogForm {
    Text,
    Json,
}

#[tokio::main]
async fn main() -> ExitCode {
    match run(Arguments::parse()).await {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("error: {error}");
            ExitCode::FAILURE
        }
    }
}

async fn run(
    Arguments { settings, log, backup }: Arguments,
) -> Result<(), Box<dyn std::error::Error>> {
    if let Some(copy) = backup {
        return Ok(dots_server::backup(&settings.db, &copy)?);
    }
    let logger = tracing_subscriber::fmt()
        .with_writer(io::stderr)
        .with_target(false)
        .log_internal_errors(false);
    match log.unwrap_or(if io::stderr().is_terminal() { LogForm::Text } else { LogForm::Json }) {
        LogForm::Text => logger.init(),
        LogForm::Json => logger.json().flatten_event(true).init(),
    }
    let told_to_stop = stop_signal()?;
    let server = Server::start(settings, Time::system()).await?;
    told_to_stop.await;
    server.stop().await;
    Ok(())
}

#[cfg(unix)]
fn stop_signal() -> io::Result<impl Future> {
    use tokio::signal::unix::{SignalKind, signal};
    let (mut interrupt, mut terminate) =
        (signal(SignalKind::interrupt())?, signal(SignalKind::terminate())?);
    Ok(async move {
        tokio::select! {
            _ = interrupt.recv() => {}
            _ = terminate.recv() => {}
        }
    })
}

#[cfg(not(unix))]
fn stop_signal() -> io::Result<impl Future> {
    Ok(tokio::signal::ctrl_c())
}
