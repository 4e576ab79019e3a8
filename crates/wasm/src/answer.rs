//! Turning Rust values into JavaScript ones.

use std::fmt::Display;

use morabaraba::{Bitboard, IllegalTurn, ImpossibleSetup, Junction, Side};
use serde::Serialize;
use serde_wasm_bindgen::Serializer;
use wasm_bindgen::{JsError, JsValue};

/// An error is thrown in JavaScript, and means that the caller passed a game that cannot be.
pub type Answer = Result<JsValue, JsValue>;

pub fn to_js(value: &impl Serialize) -> Answer {
    const SERIALIZER: Serializer = Serializer::new().serialize_missing_as_null(true);
    Ok(value.serialize(&SERIALIZER)?)
}

pub fn error(reason: impl Display) -> JsValue {
    JsError::new(&reason.to_string()).into()
}

#[derive(Serialize)]
struct Accepted {
    ok: bool,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    value: JsValue,
}

#[derive(Serialize)]
struct Refused {
    ok: bool,
    #[serde(with = "serde_wasm_bindgen::preserve")]
    problem: JsValue,
}

pub fn accept(value: &impl Serialize) -> Answer {
    to_js(&Accepted { ok: true, value: to_js(value)? })
}

pub fn refuse(problem: &impl Serialize) -> Answer {
    to_js(&Refused { ok: false, problem: to_js(problem)? })
}

/// In order of coordinate, which lists a row from one end to the other.
pub fn names(junctions: Bitboard) -> Vec<&'static str> {
    let mut names = Vec::new();
    for name in junctions.into_iter().map(Junction::name) {
        names.insert(names.iter().filter(|&&other| other < name).count(), name);
    }
    names
}

#[derive(Serialize)]
pub struct Refusal {
    reason: &'static str,
    at: Option<&'static str>,
    message: String,
}

impl From<IllegalTurn> for Refusal {
    fn from(illegal: IllegalTurn) -> Refusal {
        Refusal { reason: illegal.name(), at: illegal.at().map(Junction::name), message: illegal.to_string() }
    }
}

#[derive(Serialize)]
pub struct SetupProblem {
    reason: &'static str,
    at: Option<&'static str>,
    side: Option<&'static str>,
    message: String,
}

impl From<ImpossibleSetup> for SetupProblem {
    fn from(impossible: ImpossibleSetup) -> SetupProblem {
        SetupProblem {
            reason: impossible.name(),
            at: impossible.at().map(Junction::name),
            side: impossible.side().map(Side::name),
            message: impossible.to_string(),
        }
    }
}
