//! Listing a folder.

use std::fs;
use std::path::{Path, PathBuf};

/// Sorted, so that nothing depends on the file system's order. What cannot be read is left out.
pub(super) fn entries(folder: &Path) -> Vec<PathBuf> {
    let mut paths: Vec<PathBuf> =
        fs::read_dir(folder).into_iter().flatten().flatten().map(|it| it.path()).collect();
    paths.sort();
    paths
}
