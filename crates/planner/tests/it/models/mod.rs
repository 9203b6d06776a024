//! The provider chain, against scripted servers on loopback. No test calls a real provider.

mod breaker;
mod chain;
mod fixtures;
mod gemini;
mod openai;
mod openrouter;
mod secrets;
mod server;
mod setup;
mod transport;
mod validation;
