//! Reading records.

use morabaraba::{Record, Rules, RulesChoice};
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
    /// False when the game's rules are only the first under which it is legal: tell the player which.
    rules_stated: bool,
    /// Names and values of the tags that the game itself does not give, such as Date.
    tags: Vec<(String, String)>,
    /// The record in its standard form, with all its notes.
    text: String,
}

impl From<Record> for RecordData {
    fn from(record: Record) -> RecordData {
        RecordData {
            game: GameData::from(&record.game),
            rules_stated: record.stated_rules.is_some(),
            text: record.to_string(),
            tags: record.tags,
        }
    }
}

#[derive(Serialize, Tsify)]
pub struct CheckedRecord(Checked<RecordData, RecordProblem>);

#[wasm_bindgen(js_name = readRecord)]
pub fn read_record(bytes: &[u8], preferred: Option<Ts<Rules>>) -> Answer<CheckedRecord> {
    let choice = RulesChoice::Prefer(preferred.map(argument).transpose()?.unwrap_or_default());
    let record = Record::decode(bytes).and_then(|text| Record::read(&text, choice));
    answer(&CheckedRecord(Checked(record.map(RecordData::from).map_err(RecordProblem::from))))
}

#[derive(Serialize, Tsify)]
pub struct CheckedRecords(Checked<Vec<RecordData>, RecordProblem>);

#[wasm_bindgen(js_name = readRecords)]
pub fn read_records(bytes: &[u8], preferred: Option<Ts<Rules>>) -> Answer<CheckedRecords> {
    let choice = RulesChoice::Prefer(preferred.map(argument).transpose()?.unwrap_or_default());
    let records = Record::decode(bytes).and_then(|text| Record::read_all(&text, choice));
    let records = records.map(|records| records.into_iter().map(RecordData::from).collect());
    answer(&CheckedRecords(Checked(records.map_err(RecordProblem::from))))
}

#[derive(Serialize, Tsify)]
pub struct CheckedText(Checked<String, RecordProblem>);

#[wasm_bindgen(js_name = decodeFile)]
pub fn decode_file(bytes: &[u8]) -> Answer<CheckedText> {
    answer(&CheckedText(Checked(Record::decode(bytes).map_err(RecordProblem::from))))
}
