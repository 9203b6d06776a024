//! The simulated fleet: its teams, and the failures that each meets.

pub struct Team {
    pub controller: &'static str,
    pub agents: &'static [&'static str],
    pub goal: &'static str,
    /// The commonest first.
    pub troubles: &'static [Trouble],
}

pub struct Trouble {
    pub report: &'static str,
    pub cure: Cure,
}

/// What really fixes a failure. The agents do not know it, and the server has to learn it.
pub enum Cure {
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
        troubles: &[
            Trouble {
                report: "GET /v1/invoices returned HTTP 401: the access token has expired",
                cure: Cure::Step("auth-refresh-expired"),
            },
            Trouble {
                report: "ERROR: deadlock detected while updating ledger_entries (SQLSTATE 40P01)",
                cure: Cure::Found("Sorted each batch by account_id, so rows lock in one order"),
            },
            Trouble {
                report: "POST /v1/payouts timed out after 30s with no response",
                cure: Cure::Step("check-payment-effect"),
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
        troubles: &[
            Trouble {
                report: "Search API returned HTTP 429 Too Many Requests: rate limit exceeded",
                cure: Cure::Step("rate-lower-concurrency"),
            },
            Trouble {
                report: "prompt is too long: 214310 tokens > 200000 maximum context length",
                cure: Cure::Found("Summarised each source separately, then merged the summaries"),
            },
            Trouble {
                report: "JSONDecodeError: the model's reply is not valid JSON, Expecting value: line 1 column 1",
                cure: Cure::Found("Stripped the Markdown fence from the reply before parsing"),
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
        troubles: &[
            Trouble {
                report: "docker pull failed with HTTP 503 Service Unavailable",
                cure: Cure::Found("Pulled the image from the regional mirror instead"),
            },
            Trouble {
                report: "write /var/lib/docker/tmp/layer: no space left on device",
                cure: Cure::Found("Moved the build cache to the scratch volume"),
            },
            Trouble {
                report: "npm ERR! ERESOLVE unable to resolve dependency tree",
                cure: Cure::Found("Pinned eslint-plugin-react to 7.37 and rebuilt the lockfile"),
            },
        ],
    },
];

pub fn team_of(agent: &str) -> Option<&'static Team> {
    TEAMS.iter().find(|team| team.agents.contains(&agent))
}
