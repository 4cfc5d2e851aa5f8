//! Work on a stream of boards with every core, in order and in constant memory.

use std::io::{BufWriter, Write};
use std::sync::{Arc, mpsc};
use std::time::{Duration, Instant};

use anyhow::Result;
use indicatif::{ProgressBar, ProgressDrawTarget, ProgressStyle};

use crate::args::Threads;

/// How many boards may wait behind a slow one.
const AHEAD: usize = 512;
/// How long a wait may be before the progress bar shows and what is finished gets flushed.
const POLL_INTERVAL: Duration = Duration::from_millis(200);

/// Runs `work` on each item and hands the results to `report` in input order, with standard output.
pub fn in_order<T: Send + 'static, R: Send + 'static>(
    items: impl Iterator<Item = Result<T>> + Send + 'static,
    total: Option<u64>,
    threads: Threads,
    work: impl Fn(T) -> Result<R> + Send + Sync + 'static,
    mut report: impl FnMut(R, &mut dyn Write) -> Result<()>,
) -> Result<()> {
    let pool = rayon::ThreadPoolBuilder::new().num_threads(threads.count()).build()?;
    let (queue, pending) = mpsc::sync_channel(AHEAD);
    // Not joined: after an error it may be waiting on input that never comes.
    std::thread::spawn(move || {
        let work = Arc::new(work);
        for item in items {
            let work = work.clone();
            let (done, result) = mpsc::sync_channel(1);
            pool.spawn_fifo(move || drop(done.send(item.and_then(&*work))));
            if queue.send(result).is_err() {
                break;
            }
        }
    });

    let mut progress = Progress::new(total)?;
    let mut out = BufWriter::new(std::io::stdout().lock());
    let mut text = Vec::new();
    while let Some(result) = progress.wait(&pending, &mut out)? {
        let result = progress.wait(&result, &mut out)?.ok_or_else(|| anyhow::anyhow!("a worker stopped"))?;
        text.clear();
        progress.bar.inc(1);
        report(result?, &mut text)?;
        if progress.bar.is_hidden() || text.is_empty() {
            out.write_all(&text)?;
        } else {
            progress.bar.suspend(|| out.write_all(&text).and_then(|()| out.flush()))?;
        }
    }
    Ok(out.flush()?)
}

/// A bar on standard error, if that is a terminal and the work turns out long.
struct Progress {
    bar: ProgressBar,
    show_at: Option<Instant>,
}

impl Progress {
    fn new(total: Option<u64>) -> Result<Self> {
        let template = if total.is_some() {
            "{wide_bar} {pos}/{len}, {eta} left"
        } else {
            "{spinner} {pos} done, {elapsed}"
        };
        let bar = ProgressBar::with_draw_target(total, ProgressDrawTarget::hidden());
        let bar = bar
            .with_style(ProgressStyle::with_template(template)?)
            .with_finish(indicatif::ProgressFinish::AndClear);
        Ok(Self { bar, show_at: Some(Instant::now() + 2 * POLL_INTERVAL) })
    }

    fn wait<T>(&mut self, channel: &mpsc::Receiver<T>, out: &mut impl Write) -> Result<Option<T>> {
        loop {
            if self.show_at.take_if(|at| *at <= Instant::now()).is_some() {
                out.flush()?;
                self.bar.set_draw_target(ProgressDrawTarget::stderr());
            }
            match channel.recv_timeout(POLL_INTERVAL) {
                Ok(value) => return Ok(Some(value)),
                Err(mpsc::RecvTimeoutError::Disconnected) => return Ok(None),
                Err(mpsc::RecvTimeoutError::Timeout) => {
                    out.flush()?;
                    self.bar.tick();
                }
            }
        }
    }
}
