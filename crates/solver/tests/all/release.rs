//! Tables as each version of the format wrote them: three cows each, under `tournament`.

use std::fs;
use std::path::Path;

use morabaraba_solver::{Error, Tables, Variant, census, check, convert};

use crate::support::{
    FIXTURE_FILES, THREE_EACH, empty_folder, fixture, position, seven_cows, version_1_file,
};

fn assert_whole(folder: &Path) {
    let (old, fresh) = (Tables::open(folder).unwrap(), seven_cows(Variant::Tournament));
    assert_eq!(census(&old, 3, 3).unwrap(), census(fresh, 3, 3).unwrap());
    assert_eq!(check(&old, 2000, 1, &|_| {}).unwrap().wrong, []);
    assert_eq!(old.distance(&position("dark:a1,d2,f6 light:d7,f4,c5")).unwrap(), Some(3));
}

#[test]
fn version_1_is_converted() {
    let folder = empty_folder("version-1");
    for file in FIXTURE_FILES {
        fs::write(folder.join(file), version_1_file(file)).unwrap();
    }
    assert!(Tables::open(&folder).err().unwrap().to_string().contains("`morabaraba tables convert`"));

    let sound = fs::read(folder.join(THREE_EACH)).unwrap();
    let mut flipped = sound.clone();
    flipped[1000] ^= 1;
    fs::write(folder.join(THREE_EACH), flipped).unwrap();
    assert!(matches!(convert(&folder, &|_| {}), Err(Error::Damaged(_))));

    fs::write(folder.join(THREE_EACH), sound).unwrap();
    convert(&folder, &|_| {}).unwrap();
    assert_whole(&folder);
}

#[test]
fn version_3_opens() {
    assert_whole(&fixture(3));
}
