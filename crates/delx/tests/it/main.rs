//! Tests that start the real binary and talk to it over loopback.
#![allow(clippy::unwrap_used)]

mod a2a;
mod a2a_bindings;
mod a2a_push;
mod a2a_text;
mod access;
#[cfg(target_os = "linux")]
mod accounts;
mod alerts;
mod backups;
mod briefs;
mod connect;
#[cfg(unix)]
mod connections;
mod console;
mod durability;
mod embedded;
mod environment;
mod erasure;
#[cfg(target_os = "linux")]
mod explain;
mod faults;
#[cfg(unix)]
mod files;
mod fleet;
mod frameworks;
mod harness;
mod hooks;
mod host_events;
mod host_sessions;
mod http;
mod learn;
mod load;
mod mcp;
mod models;
mod monitoring;
mod oauth;
mod operator;
mod original_clients;
mod portability;
mod postgres;
mod projects;
mod releases;
mod rest;
mod roles;
mod scripted_host;
mod spool;
mod startup;
mod structure;
mod terminal;
mod tiers;
mod traces;
mod upgrades;
mod utilities;
mod watching;
mod workstation;
