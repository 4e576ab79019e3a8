//! `morabaraba solve`, `probe` and `tables`, run as a user runs them.

use std::process::Command;

const FOLDER: &str = concat!(env!("CARGO_TARGET_TMPDIR"), "/solved-by-command");

/// The output, or the errors of a run that failed.
fn run(arguments: &[&str]) -> Result<String, String> {
    let mut program = Command::new(env!("CARGO_BIN_EXE_morabaraba"));
    let output = program.args(arguments).args(["--tables", FOLDER]).output().unwrap();
    let text = |bytes| String::from_utf8(bytes).unwrap();
    if output.status.success() { Ok(text(output.stdout)) } else { Err(text(output.stderr)) }
}

#[test]
fn tables_are_solved_probed_and_checked() {
    _ = std::fs::remove_dir_all(FOLDER);
    assert!(run(&["probe"]).unwrap_err().contains("is not solved yet"));
    run(&["solve", "--cows", "6"]).unwrap();

    let fork = ["probe", "--start", "dark:a4,e4,f2 light:c5,d5,e5"];
    let found = run(&fork).unwrap();
    assert!(
        found.starts_with("value: win for dark\nturns until a shot or the end: 3\nkeep: a4-f4\n"),
        "{found}"
    );
    assert!(run(&[&fork[..], &["a4-f4"]].concat()).unwrap().starts_with("value: loss for light\n"));
    assert!(run(&[&fork[..], &["a4-c5"]].concat()).unwrap_err().contains("turn 1 (a4-c5)"));
    assert!(run(&["probe", "b6"]).unwrap_err().contains("is not solved yet"));

    assert!(run(&["tables", "check", "--samples", "1000"]).unwrap().contains("every value is the best"));
    assert!(run(&["tables", "census"]).unwrap().contains("| **3** | 83/0/17 | |"));

    let weights = format!("{FOLDER}/weights.bin");
    let train =
        |rules| run(&["train", "--rules", rules, "--positions", "1", "--exact", "1", &weights]).unwrap_err();
    assert!(train("sesotho").contains("the tables hold only the tournament rules"));
    assert!(train("tournament").contains("is not solved yet"));
}
