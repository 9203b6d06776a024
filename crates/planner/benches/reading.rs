//! Times reading and diagnosing an output of 8 KB, and one ten times as long.
//!
//!     scripts/bench.sh reading [FOLDER]
//!
//! The folder holds files like those of `tests/samples`, which is the default.

#[allow(dead_code, reason = "the benchmark ignores what a sample is expected to give")]
#[path = "../tests/it/sample_files.rs"]
mod sample_files;

use std::hint::black_box;
use std::time::{Duration, Instant};

use delx_planner::diagnosis::assess;
use delx_planner::reader::read;

use self::sample_files::{SAMPLES_FOLDER, Sample, load};

const BYTES: usize = 8_192;
const RUNS: usize = 21;

impl Sample {
    /// The median time for its output, repeated and cut to `bytes`.
    fn time(&self, bytes: usize) -> Duration {
        let operation = self.operation();
        let output = self.output.repeat(bytes / self.output.len() + 1);
        let output = &output[..output.floor_char_boundary(bytes)];
        let mut times = [(); RUNS].map(|()| {
            let start = Instant::now();
            black_box(assess(&read(Some(&operation), black_box(output)), None));
            start.elapsed()
        });
        times.sort_unstable();
        times[RUNS / 2]
    }
}

fn main() -> Result<(), Box<dyn std::error::Error>> {
    // Cargo adds `--bench` to the arguments.
    let folder = std::env::args().skip(1).find(|argument| argument != "--bench");
    let samples = load(folder.as_deref().unwrap_or(SAMPLES_FOLDER))?;
    let failures = samples.into_iter().filter(|sample| sample.exit_code != 0);
    let mut times: Vec<_> =
        failures.map(|it| (it.time(BYTES), it.time(10 * BYTES), it.command)).collect();
    times.sort_unstable();
    println!("{} samples", times.len());
    for (name, percent) in [("median", 50), ("90th percentile", 90), ("slowest", 100)] {
        let (short, long, command) = &times[(times.len() - 1) * percent / 100];
        println!("{name}: {short:.0?} for 8 KB, {long:.1?} for 80 KB ({command})");
    }
    let growth = times.iter().map(|(short, long, _)| long.div_duration_f64(*short));
    println!("ten times the output takes at most {:.1} times as long", growth.fold(0.0, f64::max));
    Ok(())
}
