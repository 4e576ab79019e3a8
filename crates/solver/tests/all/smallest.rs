use std::fs;

use morabaraba::{Position, Rules};
use morabaraba_solver::{Census, Error, Tables, Value, Variant, census, check, convert};

use crate::support::{
    FIXTURE_FILES, THREE_EACH, empty_folder, position, seven_cows, solve_up_to, version_1_file,
};

fn percentages(Census { won, drawn, lost }: Census) -> [u64; 3] {
    [won, drawn, lost].map(|count| (count as f64 * 100.0 / (won + drawn + lost) as f64).round() as u64)
}

fn assert_lessons_on_endings_are_true(tables: &Tables) {
    let steps: serde_json::Map<_, _> =
        serde_json::from_str(include_str!("../../../../web/content/proved.json")).unwrap();
    let endings: Vec<_> = steps.iter().filter(|(name, _)| !name.starts_with("lesson.opening")).collect();
    assert_eq!(endings.len(), 4);
    for (name, step) in endings {
        let start = position(step["start"].as_str().unwrap());
        let value = tables.value(&start).unwrap();
        let turns = tables.turns(&start).unwrap();
        let mut keep: Vec<_> =
            turns.iter().filter(|(_, of)| *of == value).map(|(turn, _)| turn.to_string()).collect();
        keep.sort();
        assert_eq!((&step["value"], &step["keep"]), (&value.to_string().into(), &keep.into()), "{name}");
    }
}

#[test]
fn the_papers_rules_give_the_papers_table() {
    let tables = seven_cows(Variant::Paper);
    for (own, enemy, published) in [(3, 3, [83, 0, 17]), (3, 4, [20, 78, 2]), (4, 3, [21, 78, 1])] {
        assert_eq!(percentages(census(tables, own, enemy).unwrap()), published);
    }
    assert_eq!(check(tables, 5_000, 1, &|_| {}).unwrap().wrong, []);
    assert!(matches!(
        tables.value(&Position::new(Rules::TOURNAMENT)),
        Err(Error::OtherRules(Variant::Paper))
    ));
}

#[test]
fn values_follow_from_their_successors() {
    for variant in [Variant::Tournament, Variant::Sesotho] {
        let checked = check(seven_cows(variant), 10_000, 1, &|_| {}).unwrap();
        assert_eq!(checked.wrong, []);
        assert!(checked.with_ban > 100 && checked.with_count > 2500, "{checked:?}");
    }

    let tables = seven_cows(Variant::Tournament);
    assert_lessons_on_endings_are_true(tables);

    // Dark makes two threats, and shoots with the third turn from now, if the count leaves three.
    let fork = "dark:a1,d2,f6 light:d7,f4,c5";
    assert_eq!(tables.distance(&position(fork)).unwrap(), Some(3));
    for (count, value) in [(0, Value::Win), (17, Value::Win), (18, Value::Draw)] {
        assert_eq!(tables.value(&position(&format!("{fork} ten:{count}"))).unwrap(), value);
    }
    assert!(matches!(tables.value(&Position::new(Rules::TOURNAMENT)), Err(Error::Missing(_))));
}

#[test]
fn a_run_goes_on_from_its_sound_tables() {
    let folder = empty_folder("resumed");
    assert_eq!(solve_up_to(&folder, Variant::Tournament, 5).unwrap(), [0, 1, 2, 3, 4, 5]);
    fs::write(folder.join("unfinished"), "what a kill leaves").unwrap();
    assert_eq!(solve_up_to(&folder, Variant::Tournament, 6).unwrap(), [6]);
    assert_eq!(solve_up_to(&folder, Variant::Tournament, 6).unwrap(), [0; 0]);

    let file = folder.join(THREE_EACH);
    let sound = fs::read(&file).unwrap();
    let mut flipped = sound.clone();
    flipped[sound.len() / 2] ^= 1;
    for damaged in [&flipped[..], &sound[..sound.len() - 16], &[]] {
        fs::write(&file, damaged).unwrap();
        assert!(matches!(check(&Tables::open(&folder).unwrap(), 1, 1, &|_| {}), Err(Error::Damaged(_))));
        assert_eq!(solve_up_to(&folder, Variant::Tournament, 6).unwrap(), [6]);
        assert!(fs::read(&file).unwrap() == sound);
    }

    assert!(matches!(solve_up_to(&folder, Variant::Sesotho, 6), Err(Error::OtherRules(Variant::Tournament))));
    let mut later = sound;
    later[8] = 4;
    fs::write(&file, later).unwrap();
    assert!(matches!(solve_up_to(&folder, Variant::Tournament, 6), Err(Error::Version(_, 4))));
}

#[test]
fn the_check_finds_wrong_values_under_a_right_checksum() {
    let folder = empty_folder("forged");
    for file in FIXTURE_FILES {
        let mut bytes = version_1_file(file);
        if file == THREE_EACH {
            bytes[64..].chunks_mut(16 * 50).for_each(|words| words[..16].fill(0xff));
            let checksum = crc32fast::hash(&bytes[64..]);
            bytes[40..48].copy_from_slice(&u64::from(checksum).to_le_bytes());
        }
        fs::write(folder.join(file), bytes).unwrap();
    }
    convert(&folder, &|_| {}).unwrap();
    assert_ne!(check(&Tables::open(&folder).unwrap(), 5_000, 1, &|_| {}).unwrap().wrong, []);
}

#[cfg(target_os = "linux")]
#[test]
fn a_full_disk_is_named_and_loses_no_table() {
    let folder = empty_folder("full");
    solve_up_to(&folder, Variant::Tournament, 4).unwrap();
    std::os::unix::fs::symlink("/dev/full", folder.join("unfinished")).unwrap();
    let failure = solve_up_to(&folder, Variant::Tournament, 5).unwrap_err();
    assert!(matches!(failure, Error::File(_, cause) if cause.kind() == std::io::ErrorKind::StorageFull));
    assert_eq!(solve_up_to(&folder, Variant::Tournament, 5).unwrap(), [5]);
}
