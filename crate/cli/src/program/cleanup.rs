//! Nothing that a program started outlives its run, or the check.

use std::io;
use std::process::Child;
use std::sync::Arc;
use std::sync::atomic::AtomicBool;

/// Returns a flag that is set by any signal to end. The program has a process group of its own,
/// which such a signal does not reach.
pub(super) fn prepare() -> io::Result<Arc<AtomicBool>> {
    let is_interrupted = Arc::<AtomicBool>::default();
    for &signal in signal_hook::consts::TERM_SIGNALS {
        signal_hook::flag::register(signal, is_interrupted.clone())?;
    }
    #[cfg(unix)]
    signal_hook::flag::register(signal_hook::consts::SIGHUP, is_interrupted.clone())?;
    // Orphans then become our children, whichever group or session they have moved to.
    #[cfg(target_os = "linux")]
    let _ = rustix::process::set_child_subreaper(Some(rustix::process::getpid()));
    Ok(is_interrupted)
}

/// Failing to kill means that there is nothing left to kill.
#[cfg(unix)]
pub(super) fn kill_with_descendants(child: &mut Child) -> io::Result<()> {
    use rustix::process::{
        Pid, Signal, WaitOptions, getpid, kill_process, kill_process_group, wait, waitpid,
    };
    let kill_descendants = || {
        let mut family = vec![getpid()];
        let processes = processes_and_parents();
        let mut next = 0;
        while let Some(&elder) = family.get(next) {
            family.extend(processes.iter().filter(|&&(_, parent)| parent == elder).map(|it| it.0));
            next += 1;
        }
        family.remove(0);
        family.iter().for_each(|&pid| _ = kill_process(pid, Signal::KILL));
        family
    };
    if child.try_wait()?.is_none() {
        kill_descendants();
    }
    let _ = kill_process_group(Pid::from_child(child), Signal::KILL);
    child.wait()?;
    // This fails once there is no child at all.
    while wait(WaitOptions::NOHANG).is_ok() {
        let orphans = kill_descendants();
        if orphans.is_empty() {
            break;
        }
        orphans.into_iter().for_each(|pid| _ = waitpid(Some(pid), WaitOptions::empty()));
    }
    Ok(())
}

#[cfg(windows)]
pub(super) fn kill_with_descendants(child: &mut Child) -> io::Result<()> {
    if child.try_wait()?.is_none() {
        let arguments = ["/T", "/F", "/PID", &child.id().to_string()];
        let _ = std::process::Command::new("taskkill").args(arguments).output();
    }
    let _ = child.kill();
    child.wait().map(drop)
}

#[cfg(unix)]
fn processes_and_parents() -> Vec<(rustix::process::Pid, rustix::process::Pid)> {
    let pid = |word: &str| rustix::process::Pid::from_raw(word.parse().ok()?);
    if cfg!(target_os = "linux") {
        // Each file is `PID (NAME) STATE PARENT …`, and the name may hold anything.
        let folders = std::fs::read_dir("/proc").into_iter().flatten().flatten();
        let stats =
            folders.filter_map(|folder| std::fs::read_to_string(folder.path().join("stat")).ok());
        let pair = |stat: String| {
            let parent = stat.rsplit_once(')')?.1.split_whitespace().nth(1)?;
            pid(stat.split(' ').next()?).zip(pid(parent))
        };
        return stats.filter_map(pair).collect();
    }
    let listing =
        std::process::Command::new("ps").args(["-A", "-o", "pid=", "-o", "ppid="]).output();
    let listing =
        String::from_utf8(listing.map(|it| it.stdout).unwrap_or_default()).unwrap_or_default();
    let pair = |line: &str| {
        let (process, parent) = line.trim().split_once(' ')?;
        pid(process).zip(pid(parent.trim()))
    };
    listing.lines().filter_map(pair).collect()
}
