//! The folders that a program may use, and the files in them that read as the puzzle.

use super::folders::entries;
use super::tools::ToolFolder;
use std::cmp::Reverse;
use std::collections::HashSet;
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
const MANIFESTS: [&str; 5] =
    ["Cargo.toml", "package.json", "pyproject.toml", "go.mod", "deno.json"];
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
    /// Whether it may be taken as the user's own input once the program has been seen to read it.
    /// False outside the program's repository.
    pub(crate) may_be_own: bool,
    /// Whether it may be taken even unread, as for a program that reads standard input.
    pub(crate) is_in_own_project: bool,
}

impl Project {
    pub(crate) fn around(command: &[OsString]) -> io::Result<Self> {
        let working_folder = dunce::canonicalize(".")?;
        let files = command[1..].iter().filter_map(|word| located(Path::new(word)));
        let named_files: Vec<PathBuf> = files.filter(|path| path.is_file()).collect();
        // A program that is a link looks for its modules beside the real file.
        let real_program = named_files.first().and_then(|file| dunce::canonicalize(file).ok());
        let folders =
            named_files.first().into_iter().chain(&real_program).filter_map(|it| it.parent());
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
                let is_example = is_named_as_example(&path);
                found.push(InputFile {
                    path,
                    text,
                    is_example,
                    may_be_own: false,
                    is_in_own_project: false,
                });
            }
        }
        self.mark_own(&mut found);
        let largest = found.iter().map(|file| file.text.len()).max().unwrap_or(0).min(real_size);
        found.iter_mut().for_each(|file| file.is_example |= 2 * file.text.len() < largest);
        found.sort_by_key(|file| {
            let is_named = self.named_files.contains(&file.path);
            (
                Reverse(is_named),
                file.is_example,
                Reverse((file.may_be_own, file.is_in_own_project)),
                self.distance_to(&file.path),
                file.path.as_os_str().len(),
            )
        });
        found
    }

    fn mark_own(&self, inputs: &mut [InputFile]) {
        // The first file of `cargo run -- input.txt` is not the program.
        let program =
            self.named_files.first().filter(|&it| inputs.iter().all(|input| input.path != *it));
        let folder = program.and_then(|it| it.parent()).unwrap_or(&self.working_folder);
        let (repository, own) = (repository_of(folder), own_folder(folder));
        for input in inputs {
            let real = dunce::canonicalize(&input.path).unwrap_or(input.path.clone());
            input.may_be_own = repository.is_none_or(|it| real.starts_with(it));
            let is_at_hand =
                [folder, &self.working_folder].map(Some).contains(&input.path.parent());
            let is_inside = input.path.starts_with(own)
                && !is_general(own)
                && (repository.is_some() || repository_of(&input.path).is_none());
            input.is_in_own_project = input.may_be_own
                && (is_at_hand || is_inside || self.named_files.contains(&input.path));
        }
    }

    pub(super) fn is_in_own_folder(&self, path: &Path) -> bool {
        let folders = self.named_files.first().and_then(|it| it.parent()).into_iter();
        folders.chain([&*self.working_folder]).map(own_folder).any(|own| {
            if is_general(own) {
                path.parent() == Some(own) && path.is_file()
            } else {
                path.starts_with(own)
            }
        })
    }

    /// All that is in the folders that lead to the program, apart from those folders.
    pub(super) fn parts_nearest_first(&self) -> Vec<PathBuf> {
        let (mut parts, mut paths) = (Vec::new(), self.roots.clone());
        while let Some(path) = paths.pop() {
            if path.is_dir() && (self.roots.contains(&path) || self.leads_to_program(&path)) {
                paths.extend(entries(&path));
            } else {
                parts.push(path);
            }
        }
        // Small files first, so that a large one does not take their room.
        parts.sort_by_cached_key(|path| {
            let bytes = fs::metadata(path).map_or(0, |it| it.len());
            (bytes > LARGEST_INPUT, path.is_dir(), self.distance_to(path), path.clone())
        });
        parts
    }

    pub(super) fn nearest_own_file(&self, name: &str) -> Option<PathBuf> {
        let files = self.files_nearest_first().into_iter().filter(|it| it.ends_with(name));
        files.filter(|it| self.is_in_own_folder(it)).min_by_key(|it| self.distance_to(it))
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
        let (mut seen, mut known) = (0, HashSet::<PathBuf>::from_iter(self.roots.clone()));
        while let Some(nearest) =
            (0..folders.len()).min_by_key(|&it| self.search_order(&folders[it]))
        {
            for path in entries(&folders.swap_remove(nearest)) {
                seen += 1;
                if seen > MOST_FILES_SEARCHED {
                    return files;
                } else if !path.is_dir() {
                    files.push(path);
                } else if self.leads_to_program(&path) || ToolFolder::at(&path).is_none() {
                    // A linked folder is searched once, under its real name.
                    folders.extend(
                        dunce::canonicalize(path).ok().filter(|it| known.insert(it.clone())),
                    );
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
    let above = || folders_above(folder);
    let repository = above().take(LEVELS_IN_REPOSITORY + 1).find(|it| it.join(".git").exists());
    let nearby = above().take(LEVELS_WITHOUT + 1).last();
    // Inputs are often kept beside a repository, since they may not be published.
    let outermost =
        [repository, nearby].into_iter().flatten().min_by_key(|it| it.components().count());
    outermost.unwrap_or(folder).into()
}

/// Whether this is the home folder, the temporary one, or one above them.
pub(super) fn is_general(folder: &Path) -> bool {
    let general = [std::env::home_dir(), Some(std::env::temp_dir())].into_iter().flatten();
    folder.parent().is_none()
        || general.filter_map(|it| dunce::canonicalize(it).ok()).any(|it| it.starts_with(folder))
}

/// Starts with `folder` itself.
fn folders_above(folder: &Path) -> impl Iterator<Item = &Path> {
    folder.ancestors().take_while(|it| !is_general(it))
}

fn repository_of(folder: &Path) -> Option<&Path> {
    folders_above(folder).find(|it| it.join(".git").exists())
}

/// The repository, or else the nearest folder with a manifest, or else `folder`.
fn own_folder(folder: &Path) -> &Path {
    let has_manifest = |it: &&Path| MANIFESTS.iter().any(|name| it.join(name).exists());
    repository_of(folder).or_else(|| folders_above(folder).find(has_manifest)).unwrap_or(folder)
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

#[cfg(test)]
mod tests {
    use super::*;

    /// For each of `inputs` around the program `code/mine/day6/solve.py`: whether it may be the
    /// user's own once it is read, and whether it may be even unread.
    fn standing<const N: usize>(others: &[&str], inputs: [&str; N]) -> [(bool, bool); N] {
        let folder = tempfile::tempdir().unwrap();
        let code = dunce::canonicalize(folder.path()).unwrap().join("code");
        for name in inputs.iter().chain(others).chain(&["mine/day6/solve.py"]) {
            fs::create_dir_all(code.join(name).parent().unwrap()).unwrap();
            fs::write(code.join(name), if inputs.contains(name) { "input" } else { "" }).unwrap();
        }
        let project = Project {
            working_folder: code.join("mine/day6"),
            named_files: vec![code.join("mine/day6/solve.py")],
            roots: vec![code.clone()],
        };
        let found = project.find_inputs(5, |text| text == "input");
        let file = |name| found.iter().find(|it| it.path == code.join(name)).unwrap();
        inputs.map(file).map(|it| (it.may_be_own, it.is_in_own_project))
    }

    #[test]
    fn the_own_input_is_never_from_outside_the_repository_or_an_unread_neighbour() {
        let inputs = ["mine/day6/input.txt", "mine/inputs/6.txt", "theirs/input.txt"];
        assert_eq!(
            standing(&["mine/.git/HEAD"], inputs),
            [(true, true), (true, true), (false, false)]
        );
        assert_eq!(
            standing(&["mine/package.json"], inputs),
            [(true, true), (true, true), (true, false)]
        );
        assert_eq!(standing(&[], inputs), [(true, true), (true, false), (true, false)]);
    }
}
