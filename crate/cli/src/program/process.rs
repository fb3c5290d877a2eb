//! One run of a process, under a time limit.

use super::cleanup::kill_with_descendants;
use super::transcript::Transcript;
use gridyard_engine::debug::check::{Ending, Run};
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Command, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const LONGEST_LINE: u64 = 1 << 16;
/// A number with nothing after it for this long is a result, and not a count in passing.
const QUIET_TIME: Duration = Duration::from_millis(200);

/// The output and the errors, byte for byte. One that was long is empty.
pub(crate) type Printed = [Vec<u8>; 2];

/// `is_answered` gets the output and the errors so far, and says whether to stop there.
pub(super) fn run(
    command: &mut Command,
    limit: Duration,
    is_interrupted: &AtomicBool,
    is_answered: impl Fn(String, String) -> bool,
) -> io::Result<(Run, Printed)> {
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
        if has_gone_quiet && is_answered(output.text(), errors.text()) {
            break Ending::Answered;
        } else if start.elapsed() > limit {
            break Ending::TimedOut;
        }
        thread::sleep(Duration::from_millis(1));
    };
    let elapsed = start.elapsed();
    kill_with_descendants(&mut child)?;
    let streams = [output.finish(), errors.finish()];
    let [output, errors] = streams.each_ref().map(Transcript::text);
    let run = Run { ending, output, errors, has_read_input: None, own_input: None, elapsed };
    Ok((run, streams.each_ref().map(Transcript::whole)))
}

/// Drains a pipe on a thread of its own.
struct Tail {
    kept: Arc<Mutex<Transcript>>,
    closed: mpsc::Receiver<()>,
}

impl Tail {
    fn of(pipe: Option<impl Read + Send + 'static>) -> Self {
        let kept = Arc::<Mutex<Transcript>>::default();
        let (shared, (open, closed)) = (kept.clone(), mpsc::channel());
        let mut pipe = BufReader::new(pipe.expect("the stream was piped"));
        thread::spawn(move || {
            let (mut line, _open) = (Vec::new(), open);
            while let Ok(1..) = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
                if let Ok(mut kept) = shared.lock() {
                    kept.push(&line);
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
        self.kept.lock().map(|kept| kept.text()).unwrap_or_default()
    }

    fn finish(self) -> Transcript {
        // A daemon that the program started may hold the pipe open for ever.
        let _ = self.closed.recv_timeout(Duration::from_secs(2));
        self.kept.lock().map(|mut kept| std::mem::take(&mut *kept)).unwrap_or_default()
    }
}
