//! Rules, boards and starting positions.

use js_sys::Error;
use morabaraba::{Board, RuleSet, Rules};
use morabaraba_wasm::game::{self, GameData};
use morabaraba_wasm::layout::BoardLayout;
use morabaraba_wasm::problems::SetupProblem;
use morabaraba_wasm::values::{Answer, Checked, answer, argument};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::wasm_bindgen;

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeRules(Option<Rules>);

#[wasm_bindgen(js_name = readRules)]
pub fn read_rules(text: &str) -> Answer<MaybeRules> {
    answer(&MaybeRules(text.parse().ok()))
}

#[wasm_bindgen(js_name = writeRules)]
pub fn write_rules(rules: Ts<Rules>) -> Result<String, Error> {
    Ok(argument(rules)?.to_string())
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct MaybeRuleSet(Option<RuleSet>);

#[wasm_bindgen(js_name = ruleSetOf)]
pub fn rule_set_of(rules: Ts<Rules>) -> Answer<MaybeRuleSet> {
    answer(&MaybeRuleSet(argument(rules)?.rule_set()))
}

/// The rule set whose weights the engine uses under these rules.
#[wasm_bindgen(js_name = weightsFor)]
pub fn weights_for(rules: Ts<Rules>) -> Answer<RuleSet> {
    answer(&morabaraba_engine::family(argument(rules)?))
}

#[wasm_bindgen(js_name = boardLayout)]
pub fn board_layout(board: Ts<Board>) -> Answer<BoardLayout> {
    answer(&argument(board)?.into())
}

#[derive(Serialize, Tsify)]
pub struct CheckedStart(Checked<GameData, SetupProblem>);

#[wasm_bindgen(js_name = readPosition)]
pub fn read_position(rules: Ts<Rules>, text: &str) -> Answer<CheckedStart> {
    let game = game::starting_at(argument(rules)?, text);
    answer(&CheckedStart(Checked(game.as_ref().map(GameData::from).map_err(|&problem| problem.into()))))
}

/// Lets the tests check this build's move generation against the same counts as the native one.
#[wasm_bindgen]
pub fn perft(game: Ts<GameData>, depth: u32) -> Result<f64, Error> {
    Ok(morabaraba::perft(game::read(game)?.position(), depth) as f64)
}
