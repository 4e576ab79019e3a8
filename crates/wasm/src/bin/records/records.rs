//! Reading records.

use js_sys::Error;
use morabaraba::{Record, RecordError, Rules, RulesChoice};
use morabaraba_wasm::game::GameData;
use morabaraba_wasm::problems::RecordProblem;
use morabaraba_wasm::values::{Answer, Checked, answer, argument};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct RecordData {
    game: GameData,
    /// Empty if the text states its rules. Else the game's, and then every other rule set that fits it.
    fitting_rules: Vec<Rules>,
    /// Names and values of the tags that the game itself does not give, such as Date.
    tags: Vec<(String, String)>,
    /// The record in its standard form, with all its notes.
    text: String,
}

impl From<Record> for RecordData {
    fn from(record: Record) -> RecordData {
        RecordData {
            game: GameData::from(&record.game),
            text: record.to_string(),
            fitting_rules: record.fitting_rules,
            tags: record.tags,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct CheckedRecord(Checked<RecordData, RecordProblem>);

impl From<Result<Record, RecordError>> for CheckedRecord {
    fn from(record: Result<Record, RecordError>) -> CheckedRecord {
        CheckedRecord(Checked(record.map(RecordData::from).map_err(RecordProblem::from)))
    }
}

fn choice(preferred: Option<Ts<Rules>>) -> Result<RulesChoice, Error> {
    Ok(RulesChoice::Prefer(preferred.map(argument).transpose()?.unwrap_or_default()))
}

#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(bytes: &[u8], preferred: Option<Ts<Rules>>) -> Answer<CheckedRecord> {
    let choice = choice(preferred)?;
    let record = Record::decode(bytes).and_then(|text| Record::read(&text, choice));
    answer(&record.into())
}

#[derive(Serialize, Tsify)]
pub struct CheckedRecords(Checked<Vec<CheckedRecord>, RecordProblem>);

#[wasm_bindgen(js_name = readRecords)]
pub fn read_records(bytes: &[u8], preferred: Option<Ts<Rules>>) -> Answer<CheckedRecords> {
    let choice = choice(preferred)?;
    let records = Record::decode(bytes).and_then(|text| Record::read_each(&text, choice));
    let records = records.map(|records| records.map(CheckedRecord::from).collect());
    answer(&CheckedRecords(Checked(records.map_err(RecordProblem::from))))
}

#[derive(Serialize, Tsify)]
pub struct CheckedText(Checked<String, RecordProblem>);

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Answer<CheckedText> {
    answer(&CheckedText(Checked(Record::decode(bytes).map_err(RecordProblem::from))))
}
