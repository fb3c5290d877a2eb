//! What Cargo, npm and Python keep in a project, and what of that a command needs.

use super::folders::entries;
use std::ffi::OsString;
use std::fs;
use std::path::{Path, PathBuf};
use std::process::{Command, Stdio};

/// A folder that a tool fills. It holds no input.
#[derive(Clone, Copy, PartialEq)]
pub(super) enum ToolFolder {
    Git,
    NodeModules,
    VirtualEnvironment,
    /// Such as Cargo's `target`.
    Cache,
}

impl ToolFolder {
    pub(super) fn at(folder: &Path) -> Option<Self> {
        let holds = |name: &str| folder.join(name).exists();
        if folder.ends_with(".git") {
            Some(Self::Git)
        } else if folder.ends_with("node_modules") {
            Some(Self::NodeModules)
        } else if holds("pyvenv.cfg") {
            Some(Self::VirtualEnvironment)
        } else {
            (holds("CACHEDIR.TAG") || holds(".rustc_info.json")).then_some(Self::Cache)
        }
    }

    /// Whether the command would build or download this afresh if it were missing. One that
    /// would only fail gets it then.
    pub(super) fn is_refilled_by(self, command: &[OsString]) -> bool {
        let tool = Path::new(&command[0]).file_stem().unwrap_or_default().to_string_lossy();
        match &*tool {
            "cargo" => self == Self::Cache,
            "npx" | "npm" | "pnpm" | "yarn" | "bun" | "bunx" | "deno" => self == Self::NodeModules,
            "uv" | "poetry" | "pdm" | "pipenv" => self == Self::VirtualEnvironment,
            "make" | "just" | "sh" | "bash" => self != Self::Git,
            _ => Path::new(&command[0]).extension().is_some_and(|it| it == "sh"),
        }
    }
}

/// Whether what a run leaves here is kept, since building it for each input would be slow.
pub(super) fn holds_builds(folder: &Path) -> bool {
    const NAMES: [&str; 10] = [
        "target",
        "build",
        "_build",
        ".build",
        "obj",
        "bin",
        ".gradle",
        ".stack-work",
        "dist-newstyle",
        ".zig-cache",
    ];
    let is_named = NAMES.iter().any(|name| folder.ends_with(name));
    // `src/bin` holds Rust programs, and often their inputs.
    is_named && !folder.ends_with("src/bin") || ToolFolder::at(folder).is_some()
}

pub(super) fn is_cargo(command: &[OsString]) -> bool {
    Path::new(&command[0]).file_stem().is_some_and(|it| it == "cargo")
}

/// Whether this part of Cargo's `target` would save the command no time. The project's own crates
/// are always built again, so only the dependencies of the command's profile would.
pub(super) fn is_useless_to_cargo(path: &Path, command: &[OsString]) -> bool {
    let is_profile = |folder: &Path| folder.join(".fingerprint").is_dir();
    let Some(folder) = path.parent() else { return false };
    if is_profile(path) {
        let has = |word: &str| command.iter().any(|it| it == word);
        let is_plain_run = has("run") && !has("--profile") && is_cargo(command);
        is_plain_run && path.ends_with("release") != (has("--release") || has("-r"))
    } else if folder.ends_with("deps") && folder.parent().is_some_and(is_profile) {
        path.extension().is_none_or(|it| ["exe", "pdb", "o"].iter().any(|kind| it == *kind))
    } else {
        is_profile(folder) && ![".fingerprint", "build", "deps"].iter().any(|it| path.ends_with(it))
    }
}

/// The folders that Cargo has been told to build in, each with the variable that overrides it.
/// They may be anywhere, and may be set in any of its files of settings.
pub(super) fn cargo_folders(
    manifest: Option<PathBuf>,
    working_folder: &Path,
    command: &[OsString],
) -> Vec<(&'static str, PathBuf)> {
    let described = manifest.and_then(|manifest| {
        let mut cargo = Command::new("cargo");
        cargo.args(["metadata", "--no-deps", "--offline", "--format-version=1"]);
        let output = cargo.current_dir(manifest.parent()?).stdin(Stdio::null()).output().ok()?;
        serde_json::from_slice::<serde_json::Value>(&output.stdout).ok()
    });
    let folder = |key: &str| Some(PathBuf::from(described.as_ref()?[key].as_str()?));
    let usual = folder("workspace_root").map(|root| root.join("target"));
    let given =
        command.iter().skip_while(|it| *it != "--target-dir").nth(1).cloned().or_else(|| {
            command.iter().find_map(|it| Some(it.to_str()?.strip_prefix("--target-dir=")?.into()))
        });
    let target = given.or(std::env::var_os("CARGO_TARGET_DIR")).map(PathBuf::from);
    let target = target.or(folder("target_directory").filter(|it| Some(it) != usual.as_ref()));
    let build =
        folder("build_directory").filter(|it| Some(it) != folder("target_directory").as_ref());
    [("CARGO_TARGET_DIR", target), ("CARGO_BUILD_BUILD_DIR", build)]
        .into_iter()
        .filter_map(|(name, folder)| Some((name, working_folder.join(folder?))))
        .collect()
}

/// Whether an installer wrote the project's absolute path into this file: a launcher in a virtual
/// environment or in `node_modules`, or the pointer of an editable install.
pub(super) fn holds_own_path(file: &Path) -> bool {
    let name = file.file_name().unwrap_or_default().to_string_lossy();
    let is_launcher = file.parent().is_some_and(|folder| {
        folder.ends_with("node_modules/.bin")
            || folder.ends_with("bin") && folder.with_file_name("pyvenv.cfg").exists()
    });
    is_launcher || name.ends_with(".pth") || name.starts_with("__editable__")
}

/// The libraries that a Python interpreter may look for beside itself.
pub(super) fn libraries_of(file: &Path) -> Vec<PathBuf> {
    let starts = |path: &Path, start: &str| {
        path.file_name().is_some_and(|name| name.to_string_lossy().starts_with(start))
    };
    let folder = file.parent().filter(|_| starts(file, "python") || starts(file, "pypy"));
    let nearby =
        folder.into_iter().flat_map(|it| [entries(it), entries(&it.with_file_name("lib"))]);
    let is_shared = |path: &Path| path.extension().is_some_and(|it| it != "a");
    nearby
        .flatten()
        .filter(|it| (starts(it, "libpython") || starts(it, "libpypy")) && is_shared(it))
        .collect()
}

/// A repository with nothing in it, for programs that look for its top.
pub(super) fn create_empty_repository(git_folder: &Path) -> std::io::Result<()> {
    fs::create_dir_all(git_folder.join("objects"))?;
    fs::create_dir_all(git_folder.join("refs"))?;
    fs::write(git_folder.join("HEAD"), "ref: refs/heads/main\n")
}
