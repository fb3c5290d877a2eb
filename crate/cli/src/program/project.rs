//! The folders that a program may use, and the files in them that read as the puzzle.

use std::cmp::Reverse;
use std::ffi::OsString;
use std::fs;
use std::io;
use std::path::{Path, PathBuf};

/// How far above the working folder, or the program's, a project may start.
const LEVELS_IN_REPOSITORY: usize = 5;
const LEVELS_WITHOUT: usize = 2;
const MOST_FILES_SEARCHED: usize = 20_000;
/// Bytes. Every real input is far smaller.
const LARGEST_INPUT: u64 = 256 << 10;
const EXAMPLE_WORDS: [&str; 7] = ["test", "example", "sample", "demo", "small", "tiny", "mini"];

pub(crate) struct Project {
    pub(super) working_folder: PathBuf,
    /// The files that the command names. The first is taken for the program.
    pub(super) named_files: Vec<PathBuf>,
    /// The outermost folders, none inside another.
    pub(super) roots: Vec<PathBuf>,
}

/// A file that reads as the puzzle.
pub(crate) struct InputFile {
    pub(crate) path: PathBuf,
    pub(crate) text: String,
    /// By its name, or by being far smaller than another.
    pub(crate) is_example: bool,
}

impl Project {
    pub(crate) fn around(command: &[OsString]) -> io::Result<Self> {
        let working_folder = dunce::canonicalize(".")?;
        let files = command[1..].iter().filter_map(|word| located(Path::new(word)));
        let named_files: Vec<PathBuf> = files.filter(|path| path.is_file()).collect();
        let folders = named_files.first().and_then(|file| file.parent()).into_iter();
        let mut roots: Vec<PathBuf> = folders.chain([&*working_folder]).map(root_above).collect();
        roots.sort();
        roots.dedup_by(|inner, outer| inner.starts_with(outer));
        Ok(Self { working_folder, named_files, roots })
    }

    pub(super) fn contains(&self, path: &Path) -> bool {
        self.roots.iter().any(|root| path.starts_with(root))
    }

    /// The likeliest to be the real input comes first. A real one has about `real_size` bytes.
    pub(crate) fn find_inputs(
        &self,
        real_size: usize,
        is_input: impl Fn(&str) -> bool,
    ) -> Vec<InputFile> {
        let mut found = Vec::new();
        let nearby =
            self.files_nearest_first().into_iter().filter(|it| !self.named_files.contains(it));
        for path in self.named_files.iter().cloned().chain(nearby) {
            let is_small = fs::metadata(&path).is_ok_and(|it| it.len() <= LARGEST_INPUT);
            let text = is_small.then(|| fs::read_to_string(&path).ok()).flatten();
            if let Some(text) = text.filter(|text| is_input(text)) {
                found.push(InputFile { is_example: is_named_as_example(&path), path, text });
            }
        }
        let largest = found.iter().map(|file| file.text.len()).max().unwrap_or(0).min(real_size);
        found.iter_mut().for_each(|file| file.is_example |= 2 * file.text.len() < largest);
        found.sort_by_key(|file| {
            let is_named = self.named_files.contains(&file.path);
            (
                Reverse(is_named),
                file.is_example,
                self.distance_to(&file.path),
                file.path.as_os_str().len(),
            )
        });
        found
    }

    /// As the user would type it.
    pub(crate) fn name_of(&self, path: &Path) -> String {
        let shared =
            self.working_folder.ancestors().enumerate().find(|(_, it)| path.starts_with(it));
        let relative = shared.and_then(|(levels, folder)| {
            Some(PathBuf::from_iter(vec![".."; levels]).join(path.strip_prefix(folder).ok()?))
        });
        relative.unwrap_or(path.into()).display().to_string().replace(char::is_control, "?")
    }

    /// The steps up and down from the program's folder, or else from the working folder.
    fn distance_to(&self, path: &Path) -> usize {
        let from =
            self.named_files.first().and_then(|it| it.parent()).unwrap_or(&self.working_folder);
        let shared = from.components().zip(path.components()).take_while(|(a, b)| a == b).count();
        from.components().count() + path.components().count() - 2 * shared
    }

    fn files_nearest_first(&self) -> Vec<PathBuf> {
        let (mut files, mut folders) = (Vec::new(), self.roots.clone());
        let mut seen = 0;
        while let Some(nearest) =
            (0..folders.len()).min_by_key(|&it| self.search_order(&folders[it]))
        {
            for path in entries(&folders.swap_remove(nearest)) {
                seen += 1;
                if seen > MOST_FILES_SEARCHED {
                    return files;
                } else if !path.is_dir() {
                    files.push(path);
                } else if self.leads_to_program(&path) || !is_tool_folder(&path) {
                    folders.push(path);
                }
            }
        }
        files
    }

    fn search_order(&self, folder: &Path) -> usize {
        if self.leads_to_program(folder) { 0 } else { self.distance_to(folder) }
    }

    pub(super) fn leads_to_program(&self, folder: &Path) -> bool {
        self.named_files
            .iter()
            .take(1)
            .chain([&self.working_folder])
            .any(|path| path.starts_with(folder))
    }
}

/// The path from the root, with links followed in all but its last step.
pub(super) fn located(path: &Path) -> Option<PathBuf> {
    let path = std::path::absolute(path).ok()?;
    Some(dunce::canonicalize(path.parent()?).ok()?.join(path.file_name()?))
}

/// The repository that holds `folder`, or else a folder a little above. Never the home folder or
/// another that holds all sorts, unless the program is right there.
fn root_above(folder: &Path) -> PathBuf {
    let general = [std::env::home_dir(), Some(std::env::temp_dir())];
    let general: Vec<PathBuf> =
        general.into_iter().flatten().filter_map(|it| dunce::canonicalize(it).ok()).collect();
    let is_own =
        |it: &&Path| it.parent().is_some() && !general.iter().any(|shared| shared.starts_with(it));
    let above = || folder.ancestors().take_while(is_own);
    let repository = above().take(LEVELS_IN_REPOSITORY + 1).find(|it| it.join(".git").exists());
    let nearby = above().take(LEVELS_WITHOUT + 1).last();
    // Inputs are often kept beside a repository, since they may not be published.
    let outermost =
        [repository, nearby].into_iter().flatten().min_by_key(|it| it.components().count());
    outermost.unwrap_or(folder).into()
}

/// Sorted, so that nothing depends on the file system's order. What cannot be read is left out.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    paths
}

/// A folder that a tool fills. It holds no input, and its links would not survive copying.
pub(super) fn is_tool_folder(folder: &Path) -> bool {
    let is_named = |name: &str| folder.ends_with(name);
    [".git", "node_modules"].into_iter().any(is_named)
        || ["pyvenv.cfg", "CACHEDIR.TAG"].iter().any(|marker| folder.join(marker).exists())
}

fn is_named_as_example(path: &Path) -> bool {
    let last_two =
        path.components().rev().take(2).map(|it| it.as_os_str().to_string_lossy().to_lowercase());
    let names: Vec<String> = last_two.collect();
    let is_short_form = |word: &str| matches!(word, "ex" | "eg");
    let folder_is = |word: &str| names.get(1).is_some_and(|it| it.trim_end_matches('s') == word);
    EXAMPLE_WORDS.iter().any(|word| names[0].contains(word) || folder_is(word))
        || names[0].split(|it: char| !it.is_alphabetic()).any(is_short_form)
}
