//! Two pieces of work, timed against each other.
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
pub fn best_times<const N: usize>(mut sides: [&mut Work; N], total: Duration) -> [f64; N] {
    let calls = sides.each_mut().map(|work| {
        let warm = (0..5).map(|_| burst(work, 2) / 2).min().unwrap_or(BURST);
        BURST.div_duration_f64(warm.max(Duration::from_nanos(10))).ceil() as usize
    });
    let mut best = [f64::INFINITY; N];
    let start = Instant::now();
    while start.elapsed() < total {
        for (i, work) in sides.iter_mut().enumerate() {
            best[i] = best[i].min(burst(work, calls[i]).as_secs_f64() / calls[i] as f64);
        }
    }
    best
}
