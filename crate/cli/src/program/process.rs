//! One run of a process, which keeps only the end of what it prints.

use super::cleanup::kill_with_descendants;
use gridyard_engine::unstable::check::{Ending, Run, is_picture_row};
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const KEPT_BYTES: usize = 1 << 20;
const LONGEST_LINE: u64 = 1 << 16;
/// A number with nothing after it for this long is a result, and not a count in passing.
const QUIET_TIME: Duration = Duration::from_millis(200);

/// `is_answered` gets the output and the errors so far, and says whether to stop there.
pub(super) fn run(
    command: &mut Command,
    limit: Duration,
    is_interrupted: &AtomicBool,
    is_answered: impl Fn(String, String) -> bool,
) -> io::Result<Run> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (output, errors) = (Tail::of(child.stdout.take()), Tail::of(child.stderr.take()));
    let start = Instant::now();
    // How many lines have come, and when the last did, until they have been looked at.
    let (mut lines, mut last_line) = (0, None);
    let ending = loop {
        if is_interrupted.load(Ordering::Relaxed) {
            break Ending::Interrupted;
        } else if let Some(status) = child.try_wait()? {
            break if status.success() {
                Ending::Finished
            } else {
                Ending::Crashed(status.to_string())
            };
        }
        if std::mem::replace(&mut lines, output.lines() + errors.lines()) != lines {
            last_line = Some(Instant::now());
        }
        let has_gone_quiet = last_line.take_if(|time| time.elapsed() > QUIET_TIME).is_some();
        if start.elapsed() > limit || has_gone_quiet && is_answered(output.text(), errors.text()) {
            break Ending::Stopped;
        }
        thread::sleep(Duration::from_millis(1));
    };
    let elapsed = start.elapsed();
    kill_with_descendants(&mut child)?;
    Ok(Run {
        ending,
        output: output.finish(),
        errors: errors.finish(),
        has_read_input: None,
        elapsed,
    })
}

/// Drains a pipe on a thread of its own. Rows of pictures are left out.
struct Tail {
    kept: Arc<Mutex<Kept>>,
    closed: mpsc::Receiver<()>,
}

#[derive(Default)]
struct Kept {
    bytes: VecDeque<u8>,
    lines: usize,
}

impl Tail {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Self {
        let kept = Arc::<Mutex<Kept>>::default();
        let (shared, (open, closed)) = (kept.clone(), mpsc::channel());
        let mut pipe = BufReader::new(pipe.expect("the stream was piped"));
        thread::spawn(move || {
            let (mut line, _open) = (Vec::new(), open);
            while let Ok(1..) = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                if !is_picture_row(&line)
                    && let Ok(mut kept) = shared.lock()
                {
                    kept.bytes.extend(&line);
                    let excess = kept.bytes.len().saturating_sub(KEPT_BYTES);
                    kept.bytes.drain(..excess);
                    kept.lines += 1;
                }
                line.clear();
            }
        });
        Self { kept, closed }
    }

    fn lines(&self) -> usize {
        self.kept.lock().map_or(0, |kept| kept.lines)
    }

    fn text(&self) -> String {
        let kept = self.kept.lock();
        kept.map(|mut kept| String::from_utf8_lossy(kept.bytes.make_contiguous()).into())
            .unwrap_or_default()
    }

    fn finish(self) -> String {
        // A daemon that the program started may hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_secs(2));
        self.text()
    }
}
