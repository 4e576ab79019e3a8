#![no_main]

use morabaraba::{Record, RecordError, RulesChoice};

/// A game that no text before it may spoil.
const LAST: &str = "\n*\n\n[Event \"Last\"]\n[Rules \"sesotho\"]\n1. d4 a1 *";

fn read_each(text: &str) -> Result<Vec<Result<Record, RecordError>>, RecordError> {
    Record::read_each(text, RulesChoice::default()).map(Vec::from_iter)
}

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    let text = Record::decode(bytes).expect("only size is refused");
    let games = read_each(&text).unwrap_or_else(|error| vec![Err(error)]);
    for game in games {
        match game {
            Ok(record) => check(&record),
            Err(error) => assert!(error.to_string().len() < 600),
        }
    }
    if let Ok(games) = read_each(&format!("[Morabaraba \"1\"]\n{text}{LAST}")) {
        let last = games.last().and_then(|game| game.as_ref().ok()).expect("the last game opens");
        assert_eq!(last.game.turns().len(), 2);
    }
});

fn check(record: &Record) {
    let written = record.to_string();
    let again: Record = written.parse().expect("what is written can be read");
    assert_eq!(again.tree(), record.tree());
    assert_eq!(again.to_string(), written);
    assert!(record.fitting_rules.first().is_none_or(|&rules| rules == record.game.rules()));
}
