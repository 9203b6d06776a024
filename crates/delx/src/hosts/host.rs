#[derive(Clone, Copy, Debug, PartialEq, clap::ValueEnum, strum::Display)]
#[strum(serialize_all = "kebab-case")]
pub enum Host {
    ClaudeCode,
    Codex,
    Cursor,
    Gemini,
    Vscode,
}

impl Host {
    /// What its user must still do after connecting.
    pub fn next_step(self) -> &'static str {
        match self {
            Self::Codex => "Next: restart Codex, and trust the new hooks in /hooks.",
            _ => "Next: restart the host, and approve the delx server if it asks.",
        }
    }
}
