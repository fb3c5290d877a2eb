//! The files that hold one test input, and whether the program has read any of them.

use std::fs::{self, File, FileTimes};
use std::io::{self, Seek, Write};
use std::path::{Path, PathBuf};
use std::process::Stdio;
use std::time::{Duration, SystemTime};

/// FAT keeps times to two seconds.
const COARSEST_CLOCK: Duration = Duration::from_secs(2);

pub(super) struct Handover {
    /// The last is none of the user's.
    files: Vec<PathBuf>,
    /// Shares its position with the program's standard input.
    stream: File,
}

impl Handover {
    pub(super) fn write(mut files: Vec<PathBuf>, spare: PathBuf, text: &str) -> io::Result<Self> {
        for path in files.iter().chain([&spare]) {
            write_unread(path, text)?;
        }
        let stream = File::open(&spare)?;
        files.push(spare);
        Ok(Self { files, stream })
    }

    pub(super) fn path(&self) -> &Path {
        &self.files[0]
    }

    pub(super) fn standard_input(&self) -> io::Result<Stdio> {
        self.stream.try_clone().map(Into::into)
    }

    /// Says for each file that was written, in order, whether it has been read since.
    pub(super) fn reads(&self) -> impl Iterator<Item = bool> {
        self.files.iter().map(|it| is_read(it))
    }

    /// `None` where the file system does not record reads.
    pub(super) fn was_read(mut self) -> Option<bool> {
        if self.stream.stream_position().is_ok_and(|at| at > 0)
            || self.files.iter().any(|it| is_read(it))
        {
            return Some(true);
        }
        fs::read(self.path()).ok()?;
        is_read(self.path()).then_some(false)
    }
}

/// Before any real read. Even a file system that seldom records reads records the first.
fn long_ago() -> SystemTime {
    SystemTime::UNIX_EPOCH + Duration::from_secs(1 << 30)
}

fn is_read(path: &Path) -> bool {
    let accessed = fs::metadata(path).and_then(|it| it.accessed());
    accessed.is_ok_and(|time| time > long_ago() + Duration::from_secs(1 << 20))
}

/// Writes a new file, which cannot be a link to an old one.
fn write_unread(path: &Path, text: &str) -> io::Result<()> {
    let _ = fs::remove_file(path);
    fs::create_dir_all(path.parent().unwrap_or(path))?;
    let mut file = File::create_new(path)?;
    file.write_all(text.as_bytes())?;
    // An input that is compiled in must be newer than the last build, even where the file system
    // rounds its times.
    let start = SystemTime::now();
    loop {
        file.set_times(FileTimes::new().set_accessed(long_ago()).set_modified(SystemTime::now()))?;
        if file.metadata()?.modified()? >= start
            || !start.elapsed().is_ok_and(|it| it < COARSEST_CLOCK)
        {
            return Ok(());
        }
        std::thread::sleep(Duration::from_millis(1));
    }
}
