pub mod diagnosis;
pub mod evaluation;
pub mod fingerprint;
pub mod models;
pub mod playbook;
