//! The weights of each rule set, which the engine is given when a game needs them.

use std::cell::RefCell;

use js_sys::Error;
use morabaraba::RuleSet;
use morabaraba_wasm::values::argument;
use tsify::Ts;
use wasm_bindgen::prelude::wasm_bindgen;

thread_local! {
    static GIVEN: RefCell<Vec<(RuleSet, Vec<u8>)>> = RefCell::default();
}

pub fn given(family: RuleSet) -> Vec<u8> {
    GIVEN.with_borrow(|given| {
        let weights = given.iter().find(|(known, _)| *known == family);
        weights.expect("weights are given before a search").1.clone()
    })
}

#[wasm_bindgen(js_name = giveWeights)]
pub fn give_weights(family: Ts<RuleSet>, weights: Vec<u8>) -> Result<(), Error> {
    let family = argument(family)?;
    GIVEN.with_borrow_mut(|given| given.push((family, weights)));
    Ok(())
}
