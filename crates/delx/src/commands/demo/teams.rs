//! The simulated fleet: its teams, and the failures that each meets.

/// The agents of one controller, which share a goal and meet the same failures.
pub struct Team {
    pub controller: &'static str,
    pub agents: &'static [&'static str],
    pub goal: &'static str,
    /// The team's failures, commonest first.
    pub failures: &'static [Failure],
}

/// A failure as an agent reports it, with its true fix.
pub struct Failure {
    pub report: &'static str,
    pub fix: Fix,
}

/// What really fixes a failure. The agents do not know it, and the server has to learn it.
pub enum Fix {
    /// The playbook's step of this id.
    Step(&'static str),
    /// Something that no playbook holds, which an agent finds after the offers have failed.
    Found(&'static str),
}

pub const TEAMS: [Team; 3] = [
    Team {
        controller: "payments",
        agents: &[
            "billing-worker",
            "invoice-sync",
            "refund-agent",
            "ledger-audit",
            "tax-filer",
            "payout-runner",
        ],
        goal: "Close this month's books",
        failures: &[
            Failure {
                report: "GET /v1/invoices returned HTTP 401: the access token has expired",
                fix: Fix::Step("auth-refresh-expired"),
            },
            Failure {
                report: "ERROR: deadlock detected while updating ledger_entries (SQLSTATE 40P01)",
                fix: Fix::Found("Sorted each batch by account_id, so rows lock in one order"),
            },
            Failure {
                report: "POST /v1/payouts timed out after 30s with no response",
                fix: Fix::Step("check-payment-effect"),
            },
        ],
    },
    Team {
        controller: "research",
        agents: &[
            "news-digest",
            "paper-scout",
            "web-crawler",
            "fact-checker",
            "summarizer",
            "support-triage",
        ],
        goal: "Publish the weekly digest",
        failures: &[
            Failure {
                report: "Search API returned HTTP 429 Too Many Requests: rate limit exceeded",
                fix: Fix::Step("rate-lower-concurrency"),
            },
            Failure {
                report: "prompt is too long: 214310 tokens > 200000 maximum context length",
                fix: Fix::Found("Summarised each source separately, then merged the summaries"),
            },
            Failure {
                report: "JSONDecodeError: the model's reply is not valid JSON, Expecting value: line 1 column 1",
                fix: Fix::Found("Stripped the Markdown fence from the reply before parsing"),
            },
        ],
    },
    Team {
        controller: "platform",
        agents: &[
            "release-bot",
            "ci-fixer",
            "dep-updater",
            "db-migrator",
            "log-archiver",
            "code-reviewer",
        ],
        goal: "Ship release 4.12",
        failures: &[
            Failure {
                report: "docker pull failed with HTTP 503 Service Unavailable",
                fix: Fix::Found("Pulled the image from the regional mirror instead"),
            },
            Failure {
                report: "write /var/lib/docker/tmp/layer: no space left on device",
                fix: Fix::Found("Moved the build cache to the scratch volume"),
            },
            Failure {
                report: "npm ERR! ERESOLVE unable to resolve dependency tree",
                fix: Fix::Found("Pinned eslint-plugin-react to 7.37 and rebuilt the lockfile"),
            },
        ],
    },
];

pub fn team_of(agent: &str) -> Option<&'static Team> {
    TEAMS.iter().find(|team| team.agents.contains(&agent))
}
