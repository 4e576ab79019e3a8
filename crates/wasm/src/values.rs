//! Moving typed values between Rust and JavaScript.

use std::fmt::Display;

use js_sys::Error;
use serde::de::DeserializeOwned;
use serde::ser::{Serialize, SerializeStruct, Serializer};
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::{JsValue, wasm_bindgen};

/// An error is thrown in JavaScript, and means that the caller passed a game that cannot be.
///
/// TypeScript learns only the bare name of `T`, so a list, an option or a [`Checked`] is wrapped in
/// a struct with one field, which crosses as that field.
pub type Answer<T> = Result<Ts<T>, Error>;

/// `None` becomes `null`, which a type that holds an option declares with `#[tsify(missing_as_null)]`.
pub fn answer<T: Tsify + Serialize>(value: &T) -> Answer<T> {
    let serializer = serde_wasm_bindgen::Serializer::json_compatible();
    value.serialize(&serializer).map(Ts::new_unchecked).map_err(thrown)
}

pub fn argument<T: Tsify + DeserializeOwned>(value: Ts<T>) -> Result<T, Error> {
    serde_wasm_bindgen::from_value(value.into()).map_err(thrown)
}

pub fn error(reason: impl Display) -> Error {
    Error::new(&reason.to_string())
}

fn thrown(error: serde_wasm_bindgen::Error) -> Error {
    JsValue::from(error).into()
}

/// Bad input is an answer, not an exception.
pub struct Checked<T, Problem>(pub Result<T, Problem>);

#[wasm_bindgen(typescript_custom_section)]
const CHECKED: &str = "export type Checked<T, P> = { ok: true; value: T } | { ok: false; problem: P };";

impl<T: Serialize, Problem: Serialize> Serialize for Checked<T, Problem> {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        let mut fields = serializer.serialize_struct("Checked", 2)?;
        fields.serialize_field("ok", &self.0.is_ok())?;
        match &self.0 {
            Ok(value) => fields.serialize_field("value", value)?,
            Err(problem) => fields.serialize_field("problem", problem)?,
        }
        fields.end()
    }
}
