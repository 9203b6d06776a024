//! Scores the diagnosis against labelled incidents.

use std::collections::BTreeMap;
use std::fmt;
use std::str::FromStr;
use std::time::Instant;

use delx_domain::{Cause, Diagnosis, FailureType, Retry};
use serde::{Deserialize, Serialize};
use strum::VariantArray;

use crate::diagnosis::diagnose;

const CONFIDENCE_BANDS: [(f64, f64); 4] = [(0.0, 0.5), (0.5, 0.7), (0.7, 0.9), (0.9, 1.0)];

/// Why a file of labelled incidents cannot be scored.
#[derive(Debug, PartialEq, Eq, thiserror::Error)]
pub enum EvaluationError {
    #[error("line {line}: {cause}")]
    InvalidLine { line: usize, cause: String },
    #[error("no incidents: expected one JSON object a line")]
    Empty,
}

/// How well the diagnosis agrees with a set of labels.
#[derive(Clone, Debug, Serialize)]
pub struct Scorecard {
    pub incidents: usize,
    /// The share of right failure types. A type in the incident's `also_ok` counts as right.
    pub failure_type: Share,
    pub cause: Share,
    pub retry: Share,
    /// Of the incidents not labelled `backoff`, those answered `backoff`.
    pub unsafe_backoff: Share,
    /// Counts by labelled type, then by answered type.
    pub confusion: BTreeMap<FailureType, BTreeMap<FailureType, usize>>,
    pub confidence_bands: Vec<Band>,
    pub median_microseconds: f64,
    pub missed: Missed,
}

/// A count out of a total.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
pub struct Share {
    pub count: usize,
    pub of: usize,
    /// `count` divided by `of`, or 0 when there is nothing to count.
    pub share: f64,
}

/// The accuracy of the answers whose confidence is at least `from` and below `to`.
#[derive(Clone, Debug, Serialize)]
pub struct Band {
    pub from: f64,
    pub to: f64,
    pub failure_type: Share,
    pub cause: Share,
}

/// The ids of the incidents answered wrongly.
#[derive(Clone, Debug, Serialize)]
pub struct Missed {
    pub failure_type: Vec<String>,
    pub cause: Vec<String>,
    pub retry: Vec<String>,
}

/// One line of a file of labelled incidents.
#[derive(Deserialize)]
struct Line {
    id: Option<serde_json::Value>,
    summary: String,
    failure_type: String,
    also_ok: Option<Vec<String>>,
    cause: String,
    retry: String,
}

/// A labelled incident, with the diagnosis that it got and the time that took.
struct ScoredIncident {
    id: String,
    failure_type: FailureType,
    also_ok: Vec<FailureType>,
    cause: Cause,
    retry: Retry,
    answer: Diagnosis,
    microseconds: f64,
}

/// Diagnoses the `summary` of each JSON line and compares the answer with the line's labels.
pub fn score(jsonl: &str) -> Result<Scorecard, EvaluationError> {
    // Load the rules first, so that no incident's time includes the loading.
    diagnose("", None);
    let lines = (1..).zip(jsonl.trim_start_matches('\u{feff}').lines());
    let incidents = lines.filter(|(_, text)| !text.trim().is_empty()).map(|(line, text)| {
        ScoredIncident::run(line, text)
            .map_err(|cause| EvaluationError::InvalidLine { line, cause })
    });
    let incidents = incidents.collect::<Result<Vec<_>, _>>()?;
    if incidents.is_empty() { Err(EvaluationError::Empty) } else { Ok(Scorecard::of(&incidents)) }
}

impl ScoredIncident {
    fn run(number: usize, text: &str) -> Result<Self, String> {
        let line: Line = serde_json::from_str(text)
            .map_err(|error| error.to_string().replace(" at line 1 column ", " at column "))?;
        let started = Instant::now();
        let answer = diagnose(&line.summary, None).diagnosis;
        let microseconds = started.elapsed().as_secs_f64() * 1e6;
        let also_ok = line.also_ok.iter().flatten().map(|other| label("also_ok", other));
        Ok(Self {
            also_ok: also_ok.collect::<Result<_, _>>()?,
            failure_type: label("failure_type", &line.failure_type)?,
            cause: label("cause", &line.cause)?,
            retry: label("retry", &line.retry)?,
            id: match line.id {
                Some(serde_json::Value::String(id)) => id,
                Some(other) => other.to_string(),
                None => format!("line {number}"),
            },
            answer,
            microseconds,
        })
    }

    fn is_type_right(&self) -> bool {
        let answer = self.answer.failure_type;
        answer == self.failure_type || self.also_ok.contains(&answer)
    }

    fn is_cause_right(&self) -> bool {
        self.answer.cause == self.cause
    }

    fn is_retry_right(&self) -> bool {
        self.answer.retry == self.retry
    }
}

fn label<T: FromStr + VariantArray + fmt::Display>(field: &str, value: &str) -> Result<T, String> {
    value.trim().to_lowercase().parse().map_err(|_| {
        let known: Vec<_> = T::VARIANTS.iter().map(T::to_string).collect();
        format!("`{field}` is {value:?}; expected one of {}", known.join(", "))
    })
}

impl Share {
    fn among<'t>(
        incidents: impl Iterator<Item = &'t ScoredIncident>,
        counts: fn(&ScoredIncident) -> bool,
    ) -> Self {
        let (count, of) = incidents
            .fold((0, 0), |(count, of), incident| (count + usize::from(counts(incident)), of + 1));
        Self { count, of, share: count as f64 / of.max(1) as f64 }
    }
}

impl Scorecard {
    fn of(incidents: &[ScoredIncident]) -> Self {
        let mut confusion = BTreeMap::<_, BTreeMap<_, usize>>::new();
        for incident in incidents {
            let row = confusion.entry(incident.failure_type).or_default();
            *row.entry(incident.answer.failure_type).or_default() += 1;
        }
        let band = |(from, to): (f64, f64)| {
            let within = incidents.iter().filter(|t| (from..to).contains(&t.answer.confidence));
            let failure_type = Share::among(within.clone(), ScoredIncident::is_type_right);
            Band {
                from,
                to,
                failure_type,
                cause: Share::among(within, ScoredIncident::is_cause_right),
            }
        };
        let missed = |is_right: fn(&ScoredIncident) -> bool| {
            incidents
                .iter()
                .filter(|incident| !is_right(incident))
                .map(|incident| incident.id.clone())
                .collect()
        };
        let mut times: Vec<_> = incidents.iter().map(|incident| incident.microseconds).collect();
        times.sort_by(f64::total_cmp);
        let not_backoff = incidents.iter().filter(|incident| incident.retry != Retry::Backoff);
        Self {
            incidents: incidents.len(),
            failure_type: Share::among(incidents.iter(), ScoredIncident::is_type_right),
            cause: Share::among(incidents.iter(), ScoredIncident::is_cause_right),
            retry: Share::among(incidents.iter(), ScoredIncident::is_retry_right),
            unsafe_backoff: Share::among(not_backoff, |t| t.answer.retry == Retry::Backoff),
            confusion,
            confidence_bands: CONFIDENCE_BANDS.map(band).into(),
            median_microseconds: (times[times.len() / 2] * 10.0).round() / 10.0,
            missed: Missed {
                failure_type: missed(ScoredIncident::is_type_right),
                cause: missed(ScoredIncident::is_cause_right),
                retry: missed(ScoredIncident::is_retry_right),
            },
        }
    }

    fn write_confusion(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\n{:<18}", "labelled\\answered")?;
        for answered in FailureType::VARIANTS {
            write!(f, "{:>7.6}", answered.to_string())?;
        }
        for (labelled, row) in &self.confusion {
            write!(f, "\n{:<18}", labelled.to_string())?;
            for answered in FailureType::VARIANTS {
                write!(f, "{:>7}", row.get(answered).map_or(".".to_owned(), usize::to_string))?;
            }
        }
        writeln!(f)
    }
}

impl fmt::Display for Share {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.of {
            0 => f.pad("-"),
            of => f.pad(&format!("{:.1}% ({}/{of})", self.share * 100.0, self.count)),
        }
    }
}

impl fmt::Display for Scorecard {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "incidents         {}", self.incidents)?;
        writeln!(f, "type              {}", self.failure_type)?;
        writeln!(f, "cause             {}", self.cause)?;
        writeln!(f, "retry             {}", self.retry)?;
        writeln!(f, "unsafe backoff    {}", self.unsafe_backoff)?;
        writeln!(f, "median time       {:.1} µs", self.median_microseconds)?;
        self.write_confusion(f)?;
        write!(f, "\n{:<18}{:<20}cause", "confidence", "type")?;
        for Band { from, to, failure_type, cause } in &self.confidence_bands {
            write!(f, "\n{:<18}{failure_type:<20}{cause}", format!("{from:.1} to {to:.1}"))?;
        }
        let Missed { failure_type, cause, retry } = &self.missed;
        for (what, ids) in [("type", failure_type), ("cause", cause), ("retry", retry)] {
            if !ids.is_empty() {
                write!(f, "\n\nmissed {what}: {}", ids.join(" "))?;
            }
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    const RIGHT: &str = concat!(
        r#"{"id":"a","summary":"ENOSPC","trap":false,"#,
        r#""failure_type":"Error","cause":" DISK_FULL","retry":"never_unchanged"}"#,
    );
    const WRONG: &str = concat!(
        r#"{"summary":"429","failure_type":"economic","also_ok":["rejection"],"#,
        r#""cause":"quota_exhausted","retry":"never_unchanged"}"#,
    );

    #[test]
    fn an_untidy_file_is_scored() {
        let card = score(&format!("\u{feff}{RIGHT}\r\n\r\n{WRONG}\r\n")).unwrap();
        let shares = [card.failure_type, card.cause, card.retry, card.unsafe_backoff];
        assert_eq!(shares.map(|share| (share.count, share.of)), [(2, 2), (1, 2), (1, 2), (1, 2)]);
        assert_eq!(card.confidence_bands.iter().map(|band| band.cause.of).sum::<usize>(), 2);

        let json = serde_json::to_value(&card).unwrap();
        assert_eq!(json["confusion"]["economic"]["rejection"], 1);
        let text = card.to_string();
        assert!(text.contains("50.0% (1/2)") && text.contains("missed cause: line 3"), "{text}");
    }

    #[test]
    fn the_tuning_set_stays_learned() {
        let card = score(include_str!("../eval/tuning.jsonl")).unwrap();
        assert!(card.cause.share >= 0.95 && card.retry.share >= 0.95, "{card}");
        assert!(card.unsafe_backoff.share <= 0.01, "{card}");
    }

    #[test]
    fn an_error_names_the_line_and_the_cause() {
        for (jsonl, expected) in [
            (" \n".to_owned(), "no incidents"),
            (format!("{RIGHT}\n\n{{oops"), "line 3: key must be a string at column 2"),
            ("{}".to_owned(), "line 1: missing field `summary`"),
            (RIGHT.replace("never_unchanged", "no"), "line 1: `retry` is \"no\"; expected one of"),
        ] {
            let error = score(&jsonl).unwrap_err().to_string();
            assert!(error.starts_with(expected), "{error}");
        }
    }
}
