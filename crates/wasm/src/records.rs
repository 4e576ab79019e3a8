//! Records, in and out.

use morabaraba::{Record, RecordError, RecordFault, RulesChoice};
use serde::Serialize;
use wasm_bindgen::prelude::wasm_bindgen;

use crate::answer::{Answer, Refusal, SetupProblem, accept, refuse, to_js};
use crate::game::{self, GameData};
use crate::rules::{self, RulesData};

#[derive(Serialize)]
#[serde(rename_all = "camelCase")]
struct RecordData {
    game: GameData,
    rules_stated: bool,
    tags: Vec<Vec<String>>,
}

#[derive(Serialize)]
struct RecordProblem {
    reason: &'static str,
    line: Option<u32>,
    turn: Option<u32>,
    message: String,
    text: String,
    refusal: Option<Refusal>,
    setup: Option<SetupProblem>,
    rules: Option<RulesData>,
}

impl From<RecordError> for RecordProblem {
    fn from(error: RecordError) -> RecordProblem {
        RecordProblem {
            reason: error.fault.name(),
            line: error.line.map(|line| line as u32),
            turn: error.turn.map(|turn| turn as u32),
            message: error.to_string(),
            text: error.text,
            refusal: match error.fault {
                RecordFault::IllegalTurn(illegal) => Some(illegal.into()),
                _ => None,
            },
            setup: match error.fault {
                RecordFault::BadStart(impossible) => Some(impossible.into()),
                _ => None,
            },
            rules: error.rules.map(RulesData::from),
        }
    }
}

#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(bytes: &[u8], preferred_rules: &str) -> Answer {
    let choice = RulesChoice::Prefer(rules::read(preferred_rules)?);
    match Record::decode(bytes).and_then(|text| Record::read(&text, choice)) {
        Ok(record) => accept(&RecordData {
            game: GameData::from(&record.game),
            rules_stated: record.stated_rules.is_some(),
            tags: record.tags.into_iter().map(|(name, value)| vec![name, value]).collect(),
        }),
        Err(error) => refuse(&RecordProblem::from(error)),
    }
}

/// `tags` has names and values in turn, parted by `\n`.
#[wasm_bindgen(js_name = writeRecord)]
pub fn write_record(game: &str, tags: &str) -> Answer {
    let mut record = Record::new(game::read(game)?);
    let mut lines = tags.split(['\n']);
    while let (Some(name), Some(value)) = (lines.next(), lines.next()) {
        record.tags.push((name.into(), value.into()));
    }
    to_js(&record.to_string())
}
