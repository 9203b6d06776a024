//! Which failures share a fingerprint, and which do not.

use delx_domain::Fingerprint;
use delx_planner::reader::read;

fn fingerprint(text: &str) -> Fingerprint {
    read(None, text).fingerprint
}

fn check(are_joined: bool, cases: &[(&str, &str, &str)]) {
    let wrong = cases.iter().filter_map(|(template, one, other)| {
        let (one, other) = (template.replace("{}", one), template.replace("{}", other));
        let is_wrong = (fingerprint(&one) == fingerprint(&other)) != are_joined;
        is_wrong.then(|| format!("{one} / {other}"))
    });
    assert_eq!(wrong.collect::<Vec<_>>(), [""; 0]);
}

#[test]
#[rustfmt::skip]
fn recurrences_are_joined() {
    check(true, &[
        ("job {} failed", "0b9f6c1e-3a52-4d8e-9c41-7e2f5a6b8d90", "abcdefab-1111-4222-8333-444455556666"),
        ("no run-{}.json", "0b9f6c1e-3a52-4d8e-9c41-7e2f5a6b8d90", "abcdefab-1111-4222-8333-444455556666"),
        ("bad object {}", "9fceb02", "1234567"),
        ("segfault at {}", "0x7ffe1234", "0xdeadbeef"),
        ("HTTP 500 ({})", "req_8fK2mQ", "req_ZxYwVu"),
        ("HTTP 500 {}", "req_011CUa9x7Tq", "req_abc123"),
        ("HTTP 500, request id: {}", "abc123", "xyz789"),
        ("HTTP 500, request_id={}", "k7Qp2", "9ZZ"),
        ("no such invoice {}", "in_1MtHbELkdIwHu7ix", "in_9PqRsTuvWxYzAbCd"),
        ("pod {} was evicted", "api-7d9f8b6c5d-x2k4p", "api-5c6b7d8f9-qwrtz"),
        ("pod {} was evicted", "api-7d9f8b6c5d-24567", "api-5c6b7d8f9-qwrtz"),
        ("{} worker died", "2026-01-02T03:04:05.678Z", "2027-11-30 23:59:59+02:00"),
        ("worker died on {}", "Mon, 5 Jan 2026 10:00:00 GMT", "Fri, 27 Feb 2026 9:41 pm"),
        ("timed out after {}", "30s", "2 minutes"),
        ("timed out after {}", "500 ms", "1m30.5s"),
        ("ECONNREFUSED {}", "127.0.0.1:5432", "10.2.3.44:5432"),
        ("ECONNREFUSED {}", "[::1]:5432", "[fe80::1ff:fe23:4567:890a]:5432"),
        ("read tcp 10.0.0.4:{}->10.0.0.9:5432: connection reset", "51234", "49877"),
        ("cannot write {}", "/tmp/tmpab_xq/out.json", "/tmp/build-zz/out.json"),
        ("cannot write {}", "/var/folders/zz/abc/T/x", "/var/folders/qq/def/T/y"),
        ("cannot write {}", r"C:\Users\a\AppData\Local\Temp\abc", r"C:\Users\a\AppData\Local\Temp\xyz"),
        ("panic at src/main.rs:{}", "12:5", "404:17"),
        ("File \"app.py\", line {}", "12", "500"),
        ("{} failed", "1 test", "12 tests"),
        ("wrote {} rows", "500", "1,200"),
        ("error: {} tests failed", "3", "17"),
        ("Rate limit: used {}, attempt 2/5", "429", "29000"),
        ("入力が{}トークンあります", "78373", "9000"),
        ("{}", "Connection  RESET\n", "connection reset."),
    ]);
}

#[test]
fn different_failures_are_kept_apart() {
    check(
        false,
        &[
            ("request failed with {}", "401", "403"),
            ("GET /v1/items {} in 20ms", "502", "503"),
            ("HTTP/1.1 {}", "500", "404"),
            ("{\"status\":{}}", "429", "500"),
            ("Error: {} tokens per minute", "429", "400"),
            ("APIが{}を返した", "429", "503"),
            ("exit code {}", "1", "137"),
            ("exited with {}", "1", "2"),
            ("exit_code={}", "1", "2"),
            ("killed by signal {}", "9", "11"),
            ("[Errno {}]", "2", "13"),
            ("os error {}", "2", "13"),
            ("ERROR {} (HY000)", "1205", "1213"),
            ("open failed: {}", "EACCES", "ENOENT"),
            ("SQLSTATE {}", "22001", "22003"),
            ("query failed ({})", "40001", "40P01"),
            ("MCP failure {}", "-32001", "-32602"),
            ("ORA-{}", "00060", "00054"),
            ("error[{}]", "E0382", "E0502"),
            ("failed with {}", "TS2322", "TS2345"),
            ("cannot open src/{}", "a.rs", "b.rs"),
            ("cannot open /tmp/x1/{}", "a.csv", "b.csv"),
            ("No module named '{}'", "boto3", "urllib3"),
            ("FAILED tests/cart.py::{}", "test_total", "test_tax"),
            ("FAILED {}", "test_case_1", "test_case_2"),
            ("cannot reach {}", "db-1.internal", "db-2.internal"),
            ("cannot reach {}", "api.example.com", "auth.example.com"),
            ("pod {}-7d9f8b6c5d-x2k4p died", "api", "web"),
            ("ECONNREFUSED {}", "10.0.3.7:5432", "10.0.9.2:6379"),
            ("cannot reach localhost:{}", "8080", "443"),
            ("migration {} failed", "0041", "0057"),
            ("posting refused with code {}", "LGR-4471", "LGR-9002"),
            ("unsupported engine: node {} expected", ">=22", "<=16"),
            ("ERROR:  permission denied for table {}", "payouts", "refunds"),
            ("the token {}", "expired", "is missing"),
            ("{}", "🔥", "💧"),
        ],
    );
}

/// If this fails after a release, raise `Fingerprint::VERSION` and `projection::VERSION`.
#[test]
fn a_change_of_fingerprints_is_noticed() {
    for (text, expected) in [
        ("", "v2-01ba4719c80b6fe9"),
        ("HTTP 429 from api.example.com after 30s (req_8fK2mQ)", "v2-a49279d252f4b3bd"),
        ("error[E0382] at src/main.rs:12:5, exit code 101", "v2-53e77b92f541be4f"),
        ("请求超时 2026-01-02T03:04:05Z /tmp/a1/out.json", "v2-cf52f44cb6177710"),
    ] {
        assert_eq!(fingerprint(text).as_str(), expected, "{text}");
    }
}
