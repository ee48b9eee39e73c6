//! Pieces of work, timed against each other.
//!
//! On a shared machine a time alone varies by nearly a factor of two. So the sides alternate in
//! bursts of about 2 ms, and the best burst of each is kept.

use std::time::{Duration, Instant};

const BURST: Duration = Duration::from_millis(2);

/// Work that is given a running count, with which it can pick its inputs.
pub type Work = Box<dyn FnMut(usize)>;

pub fn work<T>(mut run: impl FnMut(usize) -> T + 'static) -> Work {
    Box::new(move |i| drop(std::hint::black_box(run(std::hint::black_box(i)))))
}

fn burst(work: &mut Work, calls: usize) -> Duration {
    let start = Instant::now();
    (0..calls).for_each(work);
    start.elapsed()
}

/// The seconds that one call of each side takes.
pub fn best_times(sides: &mut [Work], total: Duration) -> Vec<f64> {
    let calls_per_burst = |work: &mut Work| {
        if burst(work, 1) > 50 * BURST {
            return 1;
        }
        let warm = (0..3).map(|_| burst(work, 1)).min().unwrap_or(BURST);
        let guess = BURST.div_duration_f64(warm.max(Duration::from_nanos(10))).ceil();
        // Reading the clock can take longer than one call.
        (guess * BURST.div_duration_f64(burst(work, guess as usize))).ceil().max(1.0) as usize
    };
    let calls: Vec<usize> = sides.iter_mut().map(calls_per_burst).collect();
    let mut best = vec![f64::INFINITY; sides.len()];
    let start = Instant::now();
    for round in 1.. {
        for (i, work) in sides.iter_mut().enumerate() {
            best[i] = best[i].min(burst(work, calls[i]).as_secs_f64() / calls[i] as f64);
        }
        // Work that outlasts a burst gets few rounds, so it may overrun for the sake of six.
        if start.elapsed() >= if round < 6 { 4 * total } else { total } {
            break;
        }
    }
    best
}
