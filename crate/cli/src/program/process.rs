//! One run of a process, which leaves nothing running and keeps only the end of what it prints.

use gridyard_engine::unstable::is_picture_row;
use std::collections::VecDeque;
use std::io::{self, BufRead, BufReader, Read};
use std::process::{Child, Command, ExitStatus, Stdio};
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, mpsc};
use std::thread;
use std::time::{Duration, Instant};

const KEPT_BYTES: usize = 1 << 20;
const LONGEST_LINE: u64 = 1 << 16;

pub(super) enum Termination {
    Exited { status: ExitStatus, output: String, errors: String },
    TimedOut,
    Interrupted,
}

pub(super) fn run(
    command: &mut Command,
    limit: Duration,
    is_interrupted: &AtomicBool,
) -> io::Result<Termination> {
    #[cfg(unix)]
    std::os::unix::process::CommandExt::process_group(command, 0);
    let mut child = command.stdout(Stdio::piped()).stderr(Stdio::piped()).spawn()?;
    let (output, errors) = (child.stdout.take().map(tail), child.stderr.take().map(tail));
    let start = Instant::now();
    let status = loop {
        let status = child.try_wait()?;
        if status.is_some() || start.elapsed() > limit || is_interrupted.load(Ordering::Relaxed) {
            break status;
        }
        thread::sleep(Duration::from_millis(1));
    };
    kill_with_children(&mut child);
    child.wait()?;
    Ok(match status {
        _ if is_interrupted.load(Ordering::Relaxed) => Termination::Interrupted,
        Some(status) => Termination::Exited {
            status,
            output: output.map(|read| read()).unwrap_or_default(),
            errors: errors.map(|read| read()).unwrap_or_default(),
        },
        None => Termination::TimedOut,
    })
}

/// Failing to kill means that there is nothing left to kill.
fn kill_with_children(child: &mut Child) {
    #[cfg(unix)]
    {
        use rustix::process::{Pid, Signal, kill_process_group};
        let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    }
    #[cfg(windows)]
    if matches!(child.try_wait(), Ok(None)) {
        let _ =
            Command::new("taskkill").args(["/T", "/F", "/PID", &child.id().to_string()]).output();
    }
    let _ = child.kill();
}

/// Starts draining `pipe`, and returns a function that gives its last lines. Rows of pictures
/// are left out.
fn tail(pipe: impl Read + Send + 'static) -> impl FnOnce() -> String {
    let kept = Arc::new(Mutex::new(VecDeque::<u8>::new()));
    let (shared, (open, closed)) = (kept.clone(), mpsc::channel::<()>());
    thread::spawn(move || {
        let (mut pipe, mut line, _open) = (BufReader::new(pipe), Vec::new(), open);
        while let Ok(1..) = pipe.by_ref().take(LONGEST_LINE).read_until(b'\n', &mut line) {
            if !is_picture_row(&line)
                && let Ok(mut kept) = shared.lock()
            {
                kept.extend(&line);
                let excess = kept.len().saturating_sub(KEPT_BYTES);
                kept.drain(..excess);
            }
            line.clear();
        }
    });
    move || {
        // A daemon that the program started may hold the pipe open for ever.
        let _ = closed.recv_timeout(Duration::from_secs(2));
        let text = |mut kept: std::sync::MutexGuard<VecDeque<u8>>| {
            String::from_utf8_lossy(kept.make_contiguous()).into()
        };
        kept.lock().map(text).unwrap_or_default()
    }
}
