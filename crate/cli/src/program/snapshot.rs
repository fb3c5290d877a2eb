//! The state of the copy before any run, so that what a run changes can be undone.

use super::folders::entries;
use super::places::Places;
use super::tools;
use std::collections::{HashMap, HashSet};
use std::fs;
use std::path::{Path, PathBuf};
use std::time::SystemTime;

/// Enough to tell that a run has changed something.
#[derive(PartialEq)]
enum Stamp {
    Folder,
    Link(Option<PathBuf>),
    File(u64, Option<SystemTime>),
}

impl Stamp {
    fn of(place: &Path) -> Option<Self> {
        let metadata = fs::symlink_metadata(place).ok()?;
        Some(if metadata.is_symlink() {
            Self::Link(fs::read_link(place).ok())
        } else if metadata.is_dir() {
            Self::Folder
        } else {
            Self::File(metadata.len(), metadata.modified().ok())
        })
    }
}

#[derive(Default)]
pub(super) struct Snapshot {
    /// By place: the original, and the state of its copy.
    stamps: HashMap<PathBuf, (PathBuf, Stamp)>,
}

impl Snapshot {
    pub(super) fn record(&mut self, original: &Path, place: PathBuf) {
        if let Some(stamp) = Stamp::of(&place) {
            self.stamps.insert(place, (original.into(), stamp));
        }
    }

    pub(super) fn has(&self, place: &Path) -> bool {
        self.stamps.contains_key(place)
    }

    /// Removes what is new or changed, outside build folders. Returns the originals that must be
    /// copied again, each folder before its contents.
    pub(super) fn discard_changes(&self, places: &Places) -> Vec<PathBuf> {
        let mut intact = HashSet::new();
        self.remove_changes(&places.root, places, &mut intact);
        let lost = self.stamps.iter().filter(|(place, _)| !intact.contains(*place));
        let mut lost: Vec<PathBuf> = lost.map(|(_, (original, _))| original.clone()).collect();
        lost.sort();
        lost
    }

    /// Returns whether anything in `folder` is kept.
    fn remove_changes(
        &self,
        folder: &Path,
        places: &Places,
        intact: &mut HashSet<PathBuf>,
    ) -> bool {
        let mut keeps_any = false;
        for place in entries(folder) {
            let stamp = Stamp::of(&place);
            let is_intact = self.stamps.get(&place).map(|it| &it.1) == stamp.as_ref();
            let is_kept = if stamp != Some(Stamp::Folder) {
                // Cargo would ask the registry again for each input.
                is_intact
                    || place.ends_with("Cargo.lock")
                    || fs::remove_file(&place).or_else(|_| fs::remove_dir(&place)).is_err()
            } else if place == places.scratch_folder() {
                fs::remove_dir_all(&place).is_err()
            } else if !is_intact && tools::holds_builds(&place) {
                true
            } else {
                self.remove_changes(&place, places, intact)
                    || is_intact
                    || fs::remove_dir(&place).is_err()
            };
            keeps_any |= is_kept;
            if is_intact {
                intact.insert(place);
            }
        }
        keeps_any
    }
}
