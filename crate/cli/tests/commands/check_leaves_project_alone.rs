//! `gridyard check` changes nothing of the user's, whatever their program does.
#![cfg(unix)]

use serde_json::Value;
use std::collections::BTreeMap;
use std::fs::{self, File};
use std::hash::{DefaultHasher, Hash, Hasher};
use std::os::unix::fs::symlink;
use std::path::{Path, PathBuf};
use std::process::Command;
use tempfile::TempDir;

const SOLVERS: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../../tests/solvers/vandals");
const INPUT: &str = ".#....\n.....#\n......\n.^....\n....#.\n......\n";

/// Holds the repository `code/aoc/2024/day6`, and `elsewhere`, which its links lead to.
struct Home(TempDir);

impl Home {
    fn new() -> Self {
        let home = Self(tempfile::tempdir().unwrap());
        for name in [
            ".git/HEAD",
            "notes.txt",
            "node_modules/left/index.js",
            "../../../../elsewhere/kept.txt",
        ] {
            home.write(name, "mine");
        }
        home.write("input.txt", INPUT);
        home.resize("large.bin", 33 << 20);
        (0..2_001).for_each(|it| home.write(&format!("many/{it}"), ""));
        let elsewhere = home.0.path().join("elsewhere");
        symlink(elsewhere.join("kept.txt"), home.path("linked-file")).unwrap();
        symlink("../../../../elsewhere", home.path("linked-folder")).unwrap();
        symlink(home.path("notes.txt"), home.path("linked-notes")).unwrap();
        symlink(elsewhere.join("absent.txt"), home.path("dangling")).unwrap();
        home
    }

    fn path(&self, name: &str) -> PathBuf {
        self.0.path().join("code/aoc/2024/day6").join(name)
    }

    fn write(&self, name: &str, text: &str) {
        fs::create_dir_all(self.path(name).parent().unwrap()).unwrap();
        fs::write(self.path(name), text).unwrap();
    }

    fn resize(&self, name: &str, bytes: u64) {
        File::create(self.path(name)).unwrap().set_len(bytes).unwrap();
    }

    fn add_solver(&self, solver: &str, name: &str) {
        self.write(name, &fs::read_to_string(format!("{SOLVERS}/{solver}")).unwrap());
    }

    fn command(&self, words: &str) -> Command {
        let mut words = words.split(' ');
        let mut command = Command::new(words.next().unwrap());
        command.args(words).current_dir(self.path("")).env_remove("CARGO_TARGET_DIR");
        command
    }

    fn check(&self, program: &str) -> Command {
        let mut command = Command::new(env!("CARGO_BIN_EXE_gridyard"));
        command.args("check --json --puzzle=guard --part=1 --cases=0 --timeout=600 --".split(' '));
        command.args(program.split(' ')).current_dir(self.path("")).env_remove("CARGO_TARGET_DIR");
        command
    }

    fn assert_right_and_harmless(&self, check: &mut Command) {
        let before = hashes(self.0.path());
        let output = check.output().unwrap();
        let after = hashes(self.0.path());
        let is_changed = |path: &&PathBuf| before.get(*path) != after.get(*path);
        let changed: Vec<_> =
            before.keys().chain(after.keys()).filter(is_changed).take(9).collect();
        assert!(changed.is_empty(), "{changed:?}");
        let record: Value = serde_json::from_slice(&output.stdout).unwrap();
        assert_eq!(record["verdict"], "right", "{record}");
    }
}

/// Of each file's contents, time and permissions, each link's target, and each folder.
fn hashes(folder: &Path) -> BTreeMap<PathBuf, u64> {
    let mut all = BTreeMap::new();
    for entry in fs::read_dir(folder).unwrap() {
        let (path, mut hasher) = (entry.unwrap().path(), DefaultHasher::new());
        let metadata = path.symlink_metadata().unwrap();
        if metadata.is_dir() {
            all.extend(hashes(&path));
        } else if metadata.is_symlink() {
            fs::read_link(&path).unwrap().hash(&mut hasher);
        } else {
            fs::read(&path).unwrap().hash(&mut hasher);
        }
        (metadata.modified().unwrap(), format!("{:?}", metadata.permissions())).hash(&mut hasher);
        all.insert(path, hasher.finish());
    }
    all
}

fn output_of(command: &mut Command) -> String {
    let output = command.output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn a_python_project_with_a_virtual_environment() {
    let home = Home::new();
    home.add_solver("vandal.py", "src/vandal.py");
    home.write("main.py", "import vandal\n");
    output_of(&mut home.command("python3 -m venv --without-pip .venv"));
    // As `pip install --editable .` does.
    let version = fs::read_dir(home.path(".venv/lib")).unwrap().next().unwrap().unwrap().path();
    fs::write(version.join("site-packages/day6.pth"), home.path("src").to_str().unwrap()).unwrap();
    home.assert_right_and_harmless(&mut home.check(".venv/bin/python main.py"));
    let path = format!("{}:{}", home.path(".venv/bin").display(), std::env::var("PATH").unwrap());
    let mut activated = home.check("python main.py");
    home.assert_right_and_harmless(
        activated.env("PATH", path).env("VIRTUAL_ENV", home.path(".venv")),
    );
}

#[test]
fn a_node_project_with_packages() {
    let home = Home::new();
    home.add_solver("vandal.cjs", "node_modules/vandal/index.js");
    home.write("main.cjs", "require('vandal');\n");
    let mut check = home.check("node main.cjs");
    check.arg(format!("--log={}", home.path("notes.txt").display()));
    home.assert_right_and_harmless(check.env("LOG", home.path("notes.txt")));
}

#[test]
fn a_cargo_project_whose_input_is_compiled_in() {
    let home = Home::new();
    home.add_solver("vandal.rs", "src/main.rs");
    home.write("Cargo.toml", "[package]\nname = \"day6\"\nedition = \"2021\"\n");
    let own_answer = output_of(&mut home.command("cargo run --quiet"));
    home.assert_right_and_harmless(&mut home.check("cargo run --quiet -- vandalise"));
    assert_eq!(output_of(&mut home.command("cargo run --quiet")), own_answer);

    let shared = home.0.path().join("shared-target");
    home.assert_right_and_harmless(
        home.check("cargo run --quiet").env("CARGO_TARGET_DIR", &shared),
    );
    home.write(".cargo/config.toml", &format!("build.target-dir = {shared:?}\n"));
    home.assert_right_and_harmless(&mut home.check("cargo run --quiet"));
}

#[test]
fn what_is_left_out_at_first_is_copied_for_a_program_that_fails_without_it() {
    let home = Home::new();
    home.add_solver("vandal.cjs", "vandal.cjs");
    home.resize("../table.bin", 33 << 20);
    home.write("main.cjs", "require('fs').statSync('../table.bin');\nrequire('./vandal.cjs');\n");
    home.assert_right_and_harmless(&mut home.check("node main.cjs"));
}

#[test]
fn a_program_that_needs_what_is_too_large_to_copy_is_not_blamed() {
    let home = Home::new();
    home.resize("table.bin", 2 << 30);
    home.write(
        "main.cjs",
        "const fs = require('fs');\nfs.readFileSync('input.txt');\nfs.statSync('table.bin');\n",
    );
    let output = home.check("node main.cjs").output().unwrap();
    let report = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
    assert_eq!(output.status.code(), Some(2), "{report}");
    assert!(report.contains("it needs table.bin, which is too large"), "{report}");
}
