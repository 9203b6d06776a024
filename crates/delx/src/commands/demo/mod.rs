//! `delx demo`: the real server on a throwaway store, used by a simulated fleet.
//!
//! It reads no setting but its port, so it can reach no real database, key or model.

mod cast;
mod present;
mod stage;

use std::net::Ipv4Addr;

use anyhow::{Context, Result};
use delx_store::{Location, Store};
use delx_tools::{Registry, Service, Settings};
use tokio::net::TcpListener;

use self::stage::{Stage, StageClock};
use super::serve::stop_signal;

#[derive(clap::Args)]
pub struct Demo {
    /// 0 picks a free port
    #[arg(long, default_value_t = 8006)]
    port: u16,
}

impl Demo {
    pub async fn run(self) -> Result<()> {
        // Listening for it first, so that the store is removed however early the demo is stopped.
        let stop = stop_signal()?;
        let listener = TcpListener::bind((Ipv4Addr::LOCALHOST, self.port)).await;
        let listener = listener
            .with_context(|| format!("cannot listen on port {} (try --port 0)", self.port))?;
        let url = format!("http://{}", listener.local_addr()?);

        let folder = tempfile::Builder::new().prefix("delx-demo-").tempdir()?;
        let store = Store::open(&Location::Embedded(folder.path().to_owned())).await?;
        let clock = StageClock::default();
        let settings = Settings {
            clock: clock.reader(),
            is_simulated: true,
            ..Settings::local(url.clone(), rand::random::<[u8; 32]>().into())
        };
        let service = Service::start(store.clone(), Registry::standard(), settings).await?;
        let mut stage = Stage::new(service.clone(), clock);
        eprintln!("Simulating two weeks of a small fleet...");
        stage.play_the_past().await?;
        present::play(&mut stage).await?;

        println!("delx {} is serving a simulated fleet at {url}", delx_edge::VERSION);
        println!("  console {}", service.url("/console"));
        println!("  data    {} (removed on exit)", folder.path().display());
        let server = delx_edge::serve(listener, delx_edge::App::new(service, Vec::new()), stop);
        let outcome = tokio::select! {
            () = server => Ok(()),
            failed = stage.play_on() => failed,
        };
        store.close().await;
        outcome
    }
}
