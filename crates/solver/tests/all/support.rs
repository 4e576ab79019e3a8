use std::cell::RefCell;
use std::fs;
use std::path::{Path, PathBuf};
use std::sync::OnceLock;

use morabaraba::{Position, Rules, Setup};
use morabaraba_solver::{Error, Progress, Tables, Variant, solve};

pub const THREE_EACH: &str = "placed-24-cows-06.values";
pub const FIXTURE_FILES: [&str; 3] = ["placed-24-cows-00.values", THREE_EACH, "placed-24-cows-06.distances"];

pub fn fixture(version: u32) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join(format!("tests/version-{version}"))
}

pub fn version_1_file(name: &str) -> Vec<u8> {
    zstd::decode_all(fs::File::open(fixture(1).join(format!("{name}.zst"))).unwrap()).unwrap()
}

pub fn empty_folder(name: &str) -> PathBuf {
    let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join(name);
    _ = fs::remove_dir_all(&folder);
    fs::create_dir_all(&folder).unwrap();
    folder
}

/// The numbers of cows of the tables that had to be solved.
pub fn solve_up_to(folder: &Path, variant: Variant, most_cows: usize) -> Result<Vec<usize>, Error> {
    let solved = RefCell::new(Vec::new());
    solve(folder, variant, Some(most_cows), &|progress| {
        if let Progress::Solved { cows, .. } = progress {
            solved.borrow_mut().push(cows);
        }
    })?;
    Ok(solved.into_inner())
}

/// The tables of up to seven cows, solved once for all tests.
pub fn seven_cows(variant: Variant) -> &'static Tables {
    static ALL: [OnceLock<Tables>; 3] = [const { OnceLock::new() }; 3];
    ALL[variant as usize].get_or_init(|| {
        let folder = empty_folder(&variant.to_string());
        solve_up_to(&folder, variant, 7).unwrap();
        Tables::open(&folder).unwrap()
    })
}

pub fn position(text: &str) -> Position {
    text.parse::<Setup>().unwrap().position(Rules::TOURNAMENT).unwrap()
}
