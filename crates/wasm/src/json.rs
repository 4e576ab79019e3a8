//! Writes JSON and cannot fail, which spares every answer the code for errors that `serde_json` needs.

use std::fmt::{self, Display, Write};

use serde::ser::{self, Impossible, Serialize};

pub fn to_string(value: &impl Serialize) -> String {
    let mut json = Json(String::new());
    let Ok(()) = value.serialize(&mut json);
    json.0.pop();
    json.0
}

/// Each value is followed by a comma, which the end of its list, object or text takes away.
struct Json(String);

impl Json {
    #[inline(never)]
    fn push(&mut self, text: &str) {
        self.0.push_str(text);
    }

    #[inline(never)]
    fn plain(&mut self, value: &dyn Display) -> Done {
        let _ = write!(self.0, "{value},");
        Ok(())
    }

    #[inline(never)]
    fn text(&mut self, text: &str, end: &str) -> Done {
        const HEX: &[u8; 16] = b"0123456789abcdef";
        self.push("\"");
        for character in text.chars() {
            if character < ' ' || character == '"' || character == '\\' {
                self.push("\\u00");
                self.0.push(HEX[character as usize >> 4].into());
                self.0.push(HEX[character as usize & 15].into());
            } else {
                self.0.push(character);
            }
        }
        self.push("\"");
        self.push(end);
        Ok(())
    }

    #[inline(never)]
    fn open(&mut self, bracket: &str) -> Result<&mut Json, Never> {
        self.push(bracket);
        Ok(self)
    }

    /// Puts `end` in the place of the last value's comma.
    #[inline(never)]
    fn close(&mut self, end: &str) -> Done {
        if self.0.ends_with(',') {
            self.0.pop();
        }
        self.push(end);
        Ok(())
    }
}

#[derive(Debug)]
enum Never {}

type Done = Result<(), Never>;

impl Display for Never {
    fn fmt(&self, _: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {}
    }
}

impl std::error::Error for Never {}

impl ser::Error for Never {
    fn custom<T: Display>(reason: T) -> Never {
        panic!("{reason}")
    }
}

/// `to_string` would add a kilobyte to the first load.
pub fn digits(number: u32) -> String {
    let mut text = if number >= 10 { digits(number / 10) } else { String::new() };
    text.push(char::from(b'0' + (number % 10) as u8));
    text
}

macro_rules! numbers {
    ($($method:ident($kind:ty) as $wide:ty),*) => {$(
        fn $method(self, number: $kind) -> Done {
            self.plain(&(number as $wide))
        }
    )*};
}

const UNTAGGED: &str = "an enum with data needs #[serde(tag = \"kind\")]";

impl ser::Serializer for &mut Json {
    type Ok = ();
    type Error = Never;
    type SerializeSeq = Self;
    type SerializeTuple = Self;
    type SerializeTupleStruct = Impossible<(), Never>;
    type SerializeTupleVariant = Impossible<(), Never>;
    type SerializeMap = Self;
    type SerializeStruct = Self;
    type SerializeStructVariant = Impossible<(), Never>;

    numbers!(serialize_i8(i8) as i64, serialize_i16(i16) as i64, serialize_i32(i32) as i64);
    numbers!(serialize_u64(u64) as u64, serialize_i64(i64) as i64);
    numbers!(serialize_f32(f32) as f64, serialize_f64(f64) as f64);

    fn serialize_u8(self, number: u8) -> Done {
        self.serialize_u32(number.into())
    }

    fn serialize_u16(self, number: u16) -> Done {
        self.serialize_u32(number.into())
    }

    fn serialize_u32(self, number: u32) -> Done {
        self.plain(&digits(number))
    }

    fn serialize_bool(self, value: bool) -> Done {
        self.open(if value { "true," } else { "false," }).map(drop)
    }

    fn serialize_char(self, character: char) -> Done {
        self.serialize_str(character.encode_utf8(&mut [0; 4]))
    }

    fn serialize_str(self, text: &str) -> Done {
        self.text(text, ",")
    }

    fn serialize_bytes(self, bytes: &[u8]) -> Done {
        bytes.serialize(self)
    }

    fn serialize_none(self) -> Done {
        self.open("null,").map(drop)
    }

    fn serialize_some<T: Serialize + ?Sized>(self, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_unit(self) -> Done {
        self.serialize_none()
    }

    fn serialize_unit_struct(self, _: &str) -> Done {
        self.serialize_none()
    }

    fn serialize_unit_variant(self, _: &str, _: u32, variant: &str) -> Done {
        self.serialize_str(variant)
    }

    fn serialize_newtype_struct<T: Serialize + ?Sized>(self, _: &str, value: &T) -> Done {
        value.serialize(self)
    }

    fn serialize_seq(self, _: Option<usize>) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_tuple(self, _: usize) -> Result<Self, Never> {
        self.open("[")
    }

    fn serialize_map(self, _: Option<usize>) -> Result<Self, Never> {
        self.open("{")
    }

    fn serialize_struct(self, _: &str, _: usize) -> Result<Self, Never> {
        self.open("{")
    }

    fn serialize_tuple_struct(self, name: &str, _: usize) -> Result<Impossible<(), Never>, Never> {
        panic!("{name} needs names for its fields")
    }

    fn serialize_newtype_variant<T: Serialize + ?Sized>(self, _: &str, _: u32, _: &str, _: &T) -> Done {
        panic!("{UNTAGGED}")
    }

    fn serialize_tuple_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<(), Never>, Never> {
        panic!("{UNTAGGED}")
    }

    fn serialize_struct_variant(
        self,
        _: &str,
        _: u32,
        _: &str,
        _: usize,
    ) -> Result<Impossible<(), Never>, Never> {
        panic!("{UNTAGGED}")
    }
}

macro_rules! lists {
    ($($kind:ident),*) => {$(
        impl ser::$kind for &mut Json {
            type Ok = ();
            type Error = Never;

            fn serialize_element<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
                value.serialize(&mut **self)
            }

            fn end(self) -> Done {
                self.close("],")
            }
        }
    )*};
}

lists!(SerializeSeq, SerializeTuple);

impl ser::SerializeMap for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_key<T: Serialize + ?Sized>(&mut self, key: &T) -> Done {
        key.serialize(&mut **self)?;
        self.close(":")
    }

    fn serialize_value<T: Serialize + ?Sized>(&mut self, value: &T) -> Done {
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.close("},")
    }
}

impl ser::SerializeStruct for &mut Json {
    type Ok = ();
    type Error = Never;

    fn serialize_field<T: Serialize + ?Sized>(&mut self, name: &'static str, value: &T) -> Done {
        self.text(name, ":")?;
        value.serialize(&mut **self)
    }

    fn end(self) -> Done {
        self.close("},")
    }
}

#[cfg(test)]
mod tests {
    use serde_json::{Value, json};

    #[test]
    fn serde_json_reads_back_what_was_written() {
        let every_ascii: String = ('\0'..='\u{80}').collect();
        let value = json!({
            every_ascii.as_str(): [every_ascii, "ends with a comma,", "Naledi’s 🐄"],
            "empty": [[], {}, ""],
            "plain": [null, true, false, -30_000, u64::MAX, 0.5],
        });
        assert_eq!(serde_json::from_str::<Value>(&super::to_string(&value)).unwrap(), value);
    }
}
