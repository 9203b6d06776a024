//! Checks of the playbook files, and of the steps chosen for an incident.

use std::collections::HashSet;

use strum::VariantArray;

use super::*;
use crate::diagnosis::{diagnose, is_term};

/// An assessment of every cause, and of a complaint about quality.
fn assessments() -> Vec<Assessment> {
    let of_cause = |&cause| {
        let mut assessment = diagnose("", None);
        assessment.diagnosis.cause = cause;
        assessment
    };
    let quality = diagnose("", Some(delx_domain::FailureLabel::ReasoningQuality));
    Cause::VARIANTS.iter().map(of_cause).chain([quality]).collect()
}

fn entries(playbook: &Playbook) -> impl Iterator<Item = &StepEntry> {
    playbook.wait.iter().chain(&playbook.check).chain(&playbook.step)
}

/// Every fact, each as long as it can be.
fn longest_facts() -> Facts {
    let name = "N".repeat(31);
    let text = format!(
        "DELETE 503 exit 255 LNK2019, 19999999 tokens > 10000000. No module named '{name}_ABCDEFGH'. \
         spawn {name}_ABCDEFGH ENOENT. {name}_ENDPOINT {name}_ABC.lock"
    );
    diagnose(&text, None).facts
}

#[test]
fn the_data_files_are_sound() {
    let facts = longest_facts();
    let check_text = |template: &str, limit: usize| {
        for placeholder in template.split('{').skip(1) {
            let (name, _) = placeholder.split_once('|').expect("a placeholder has a fallback");
            assert!(fact(name, &facts).is_some(), "unknown fact in: {template}");
        }
        for text in [fill(template, &facts), fill(template, &Facts::default())] {
            assert!(text.ends_with('.') && text.chars().count() <= limit, "{text}");
        }
    };
    let playbooks: Vec<_> = assessments().iter().map(playbook_for).collect();
    for playbook in &playbooks {
        check_text(&playbook.stabilize, 160);
        check_text(&playbook.prevention, 160);
    }
    let mut ids = HashSet::new();
    for entry in playbooks.into_iter().chain([common()]).flat_map(entries) {
        let id = &entry.id;
        assert!(ids.insert(id), "{id} is used twice");
        assert!(id.bytes().all(|byte| byte.is_ascii_lowercase() || byte == b'-'), "{id}");
        for term in entry.when.iter().chain(&entry.unless) {
            assert!(is_term(term), "{id}: no term is named {term}");
        }
        check_text(&entry.text, 200);
        check_text(&entry.verify, 110);
    }
}

#[test]
fn every_plan_fits_its_retry_class() {
    for mut assessment in assessments() {
        let conditions = entries(playbook_for(&assessment)).chain(entries(common()));
        let terms = conditions.flat_map(|entry| entry.when.iter().chain(&entry.unless));
        for term in terms.map(String::as_str).chain([""]) {
            for &retry in Retry::VARIANTS {
                (assessment.terms, assessment.diagnosis.retry) = (vec![term], retry);
                let plan = steps(&assessment);
                assert!(plan.len() >= 3 && !plan[0].needs_approval, "{plan:?}");
                assert_eq!(plan[0].waits, retry == Retry::Backoff, "{plan:?}");
                assert!(plan[1..].iter().all(|step| !step.waits), "{plan:?}");
                assert!(
                    !plan[0].waits || !plan[0].text(&assessment).contains(char::is_numeric),
                    "{plan:?}"
                );
                let mut checks = playbook_for(&assessment).check.iter().chain(&common().check);
                let opens_with_check = checks.any(|check| check.id == plan[0].id);
                assert_eq!(opens_with_check, retry == Retry::VerifyFirst, "{plan:?}");
            }
        }
    }
}

#[test]
fn the_first_step_fits_the_incident() {
    for (text, id, words) in [
        ("push rejected: non-fast-forward", "conflict-rebase-on-remote", "Do not force"),
        ("CONFLICT (content): Merge conflict in a.rs", "conflict-resolve-merge", "git status"),
        ("SQLSTATE 40001", "conflict-rerun-transaction", "whole transaction"),
        ("Too many connections", "upstream-free-connections", "hold idle"),
        ("npm ERR! ERESOLVE", "dependency-explain-conflict", "npm explain"),
        ("The payment request timed out", "check-payment-effect", "idempotency key"),
        ("PUT /items/7 timed out", "check-effect", "whether the PUT request took effect"),
        ("No module named 'yaml'", "dependency-check-environment", "that `yaml` is declared"),
        ("ModuleNotFoundError", "dependency-check-environment", "that the missing package is"),
        ("bash: jq: command not found", "dependency-locate-command", "that `jq` is installed"),
        ("DATABASE_URL is not set", "config-set-value", "value of `DATABASE_URL`"),
        ("stale .git/index.lock", "lock-identify-holder", "who holds `index.lock`"),
        ("prompt is too long: 131500 tokens > 128000", "context-trim-largest", "Cut 3500 tokens"),
        ("The access token has expired", "auth-refresh-expired", "fresh token"),
    ] {
        let assessment = diagnose(text, None);
        let first = steps(&assessment)[0];
        assert!(first.id == id && first.text(&assessment).contains(words), "{text}: {first:?}");
    }
}

#[test]
fn a_utility_is_named_with_the_target_of_the_incident() {
    for (text, expected) in [
        ("getaddrinfo ENOTFOUND api.shop.example", "util_dns_lookup domain=api.shop.example"),
        (
            "client.py: socket.gaierror: Temporary failure in name resolution",
            "util_dns_lookup domain=<the host name>",
        ),
        (
            "HTTPSConnectionPool(host='pay.example.com', port=443): certificate has expired",
            "util_tls_inspect url=https://pay.example.com",
        ),
        (
            "curl: (60) SSL certificate problem. More details here: https://curl.se/docs/sslcerts.html",
            "util_tls_inspect url=<the URL that failed>",
        ),
        (
            "GET http://me:pw@shop.example:8080/v1/cart?key=1 returned 503 Service Unavailable",
            "util_url_health url=http://shop.example:8080/v1/cart",
        ),
        (
            "HTTP 401 from https://shop.example: the JWT has expired",
            "util_jwt_inspect token=<the token, if it is a JWT>",
        ),
        ("connection refused by http://localhost:5432", ""),
        ("connection refused by postgres://db.shop.example:5432", ""),
        ("HTTP 401: the API key has expired", ""),
        ("the test suite timed out after 600 s", ""),
    ] {
        let call = utility(&crate::diagnosis::diagnose(text, None), text);
        let named = call.map(|call| format!("{} {}={}", call.tool, call.argument, call.value));
        assert_eq!(named.unwrap_or_default(), expected, "{text}");
    }
}
