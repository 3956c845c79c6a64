//! Everything an operator can set, by flag or environment variable.

use std::net::IpAddr;
use std::path::PathBuf;

use clap::builder::RangedU64ValueParser;
use clap::{Args, FromArgMatches};

/// How a server runs. The defaults are those of the command line, without its environment.
#[derive(Args, Clone, Debug)]
#[non_exhaustive]
pub struct Settings {
    /// Where to listen
    #[arg(long, env = "DOTS_ADDR", default_value = "127.0.0.1:8080", value_name = "HOST:PORT")]
    pub addr: String,

    /// The database, created if it is missing
    #[arg(long, env = "DOTS_DB", default_value = "leaderboard.db", value_name = "FILE")]
    pub db: PathBuf,

    /// Seconds that a player may be disconnected before forfeiting
    #[arg(long, env = "DOTS_GRACE", default_value_t = 30, value_name = "SECONDS")]
    pub grace: u32,

    /// Games at once, waiting ones included
    #[arg(long, env = "DOTS_MAX_GAMES", default_value_t = 100, value_name = "N", value_parser = count(100_000))]
    pub max_games: u32,

    /// Finished games kept for replay
    #[arg(long, env = "DOTS_KEEP_GAMES", default_value_t = 1000, value_name = "N", value_parser = count(u32::MAX))]
    pub keep_games: u32,

    /// A proxy whose X-Forwarded-For and X-Forwarded-Host are believed (repeat, or separate by commas)
    #[arg(long, env = "DOTS_TRUSTED_PROXY", value_delimiter = ',', value_name = "IP")]
    pub trusted_proxy: Vec<IpAddr>,

    /// A site, besides the request's own host, whose pages may connect: https://example.org
    #[arg(long, env = "DOTS_ORIGIN", value_delimiter = ',', value_name = "URL", value_parser = origin)]
    pub origin: Vec<String>,

    /// Seconds between pings; a connection that leaves two unanswered is dropped
    #[arg(long, env = "DOTS_PING", default_value_t = 10, value_name = "SECONDS", value_parser = count(3600))]
    pub ping: u32,

    /// WebSockets at once, from everyone
    #[arg(long, env = "DOTS_MAX_CONNECTIONS", default_value_t = 2000, value_name = "N", value_parser = count(u32::MAX))]
    pub max_connections: u32,

    /// WebSockets at once from one address, and as many plain connections
    #[arg(long, env = "DOTS_ADDRESS_CONNECTIONS", default_value_t = 64, value_name = "N", value_parser = count(u32::MAX))]
    pub address_connections: u32,

    /// API requests and new WebSockets a minute from one address
    #[arg(long, env = "DOTS_ADDRESS_REQUESTS", default_value_t = 600, value_name = "N", value_parser = count(u32::MAX))]
    pub address_requests: u32,

    /// New games in ten minutes from one address
    #[arg(long, env = "DOTS_ADDRESS_CREATES", default_value_t = 20, value_name = "N", value_parser = count(u32::MAX))]
    pub address_creates: u32,

    /// Wrong codes in ten minutes from one address
    #[arg(long, env = "DOTS_ADDRESS_WRONG_CODES", default_value_t = 10, value_name = "N", value_parser = count(u32::MAX))]
    pub address_wrong_codes: u32,

    /// Sign-ins and claims in ten minutes from one address
    #[arg(long, env = "DOTS_ADDRESS_SIGN_INS", default_value_t = 10, value_name = "N", value_parser = count(u32::MAX))]
    pub address_sign_ins: u32,

    /// Messages a second on one WebSocket; twice as many may come at once
    #[arg(long, env = "DOTS_MESSAGE_RATE", default_value_t = 10, value_name = "N", value_parser = count(1_000_000))]
    pub message_rate: u32,
}

impl Default for Settings {
    fn default() -> Self {
        let command =
            Self::augment_args(clap::Command::new("defaults")).mut_args(|arg| arg.env(None));
        Self::from_arg_matches(&command.get_matches_from(["defaults"]))
            .expect("every setting has a default")
    }
}

fn count(most: u32) -> RangedU64ValueParser<u32> {
    RangedU64ValueParser::new().range(1..=u64::from(most))
}

/// Browsers send an origin in lower case and without a closing slash; people type both.
fn origin(text: &str) -> Result<String, String> {
    let origin = text.trim().trim_end_matches('/').to_ascii_lowercase();
    match origin.split_once("://") {
        Some(("http" | "https", host)) if !host.is_empty() && !host.contains('/') => Ok(origin),
        _ => {
            Err("an origin is a scheme and a host without a path, such as https://example.org"
                .into())
        }
    }
}
