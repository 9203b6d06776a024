//! What the server logs, and in which format.

use tracing::level_filters::LevelFilter;
use tracing_subscriber::filter::Targets;
use tracing_subscriber::prelude::*;

#[derive(Clone, Copy, clap::ValueEnum)]
enum Format {
    Text,
    Json,
}

/// The options for logging.
#[derive(clap::Args)]
pub struct LogOptions {
    /// error, warn, info or debug; info names each call that failed, and debug every request
    #[arg(long, env = "LOG_LEVEL", default_value = "info")]
    log_level: LevelFilter,
    /// One line for each entry, as key=value or as JSON
    #[arg(long, env = "LOG_FORMAT", default_value = "text", ignore_case = true)]
    log_format: Format,
}

impl LogOptions {
    pub fn start(&self) {
        let lines = tracing_subscriber::fmt::layer().with_writer(std::io::stderr);
        // Its own errors would go to the same closed pipe, with a panic.
        let lines = lines.log_internal_errors(false);
        let lines = match self.log_format {
            Format::Text => lines.boxed(),
            Format::Json => lines.json().flatten_event(true).with_span_list(false).boxed(),
        };
        // Only our own crates may log: at some levels the libraries would print what agents send.
        let ours = Targets::new().with_target("delx", self.log_level);
        tracing_subscriber::registry().with(lines).with(ours).init();
    }
}
