//! A position as text: `dark:a1,d2* light:b4,g7 hands:9,9 turn:dark`, where `*` marks a spent cow.

use core::fmt;
use core::str::FromStr;

use crate::text::{is_space, same_name};
use crate::{BySide, ImpossibleSetup, Junction, ParseTurnError, Position, Setup, Side, Step, Turn};

impl fmt::Display for Setup {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for side in Side::ALL {
            write!(f, "{side}:")?;
            for (i, cow) in self.cows[side].into_iter().enumerate() {
                let (comma, mark) =
                    (if i > 0 { "," } else { "" }, if self.spent.contains(cow) { "*" } else { "" });
                write!(f, "{comma}{cow}{mark}")?;
            }
            f.write_str(" ")?;
        }
        let hand = |side| self.hands[side];
        write!(f, "hands:{},{} turn:{}", hand(Side::Dark), hand(Side::Light), self.to_move)?;
        for (name, count) in [("quiet", self.quiet_turns), ("ten", self.ten_move_turns)] {
            if count > 0 {
                write!(f, " {name}:{count}")?;
            }
        }
        for side in Side::ALL {
            if let Some(Step { from, to }) = self.bans[side] {
                write!(f, " {side}-ban:{from}-{to}")?;
            }
        }
        Ok(())
    }
}

impl fmt::Display for Position {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.setup().fmt(f)
    }
}

#[derive(Clone, Copy)]
enum Field {
    Cows(Side),
    Hand(Side),
    Turn,
    Quiet,
    Ten,
    Ban(Side),
}

const FIELDS: [(&str, Field); 8] = [
    ("dark", Field::Cows(Side::Dark)),
    ("light", Field::Cows(Side::Light)),
    ("hands", Field::Hand(Side::Dark)),
    ("turn", Field::Turn),
    ("quiet", Field::Quiet),
    ("ten", Field::Ten),
    ("dark-ban", Field::Ban(Side::Dark)),
    ("light-ban", Field::Ban(Side::Light)),
];

impl FromStr for Setup {
    type Err = ImpossibleSetup;

    /// Fields may come in any order. Unless stated, the hands are empty and dark is to move.
    fn from_str(text: &str) -> Result<Setup, ImpossibleSetup> {
        let mut setup = Setup { hands: BySide::new(0, 0), ..Setup::default() };
        let mut expected = None;
        let mut seen = 0_u8;
        for word in text.split(|c| is_space(c) || matches!(c, ',' | ';')) {
            let mut value = word;
            if let Some((name, rest)) = word.split_once([':', '=']) {
                let index = FIELDS.iter().position(|(field, _)| same_name(name, field));
                let index =
                    index.filter(|index| seen >> index & 1 == 0).ok_or(ImpossibleSetup::Unreadable)?;
                check_complete(expected)?;
                seen |= 1 << index;
                (expected, value) = (Some(FIELDS[index].1), rest);
            }
            if !value.is_empty() {
                expected = read_value(&mut setup, expected.ok_or(ImpossibleSetup::Unreadable)?, value)?;
            }
        }
        check_complete(expected)?;
        if seen == 0 { Err(ImpossibleSetup::Unreadable) } else { Ok(setup) }
    }
}

/// Only a list of cows may stop anywhere.
fn check_complete(expected: Option<Field>) -> Result<(), ImpossibleSetup> {
    match expected {
        None | Some(Field::Cows(_)) => Ok(()),
        Some(_) => Err(ImpossibleSetup::Unreadable),
    }
}

/// Stores one value, and returns the field that a further value would belong to.
fn read_value(setup: &mut Setup, field: Field, value: &str) -> Result<Option<Field>, ImpossibleSetup> {
    let count = || value.parse().map_err(|_| ImpossibleSetup::Unreadable);
    match field {
        Field::Cows(side) => {
            let name = value.strip_suffix('*').unwrap_or(value);
            let cow = read_junction(name)?.bit();
            setup.cows[side] |= cow;
            if name.len() < value.len() {
                setup.spent |= cow;
            }
            return Ok(Some(field));
        }
        Field::Hand(side) => {
            setup.hands[side] = count()?;
            return Ok((side == Side::Dark).then_some(Field::Hand(Side::Light)));
        }
        Field::Turn => setup.to_move = Side::from_name(value).ok_or(ImpossibleSetup::Unreadable)?,
        Field::Quiet => setup.quiet_turns = count()?,
        Field::Ten => setup.ten_move_turns = count()?,
        Field::Ban(side) => match value.parse() {
            Ok(Turn::Slide { from, to, shot: None }) => setup.bans[side] = Some(Step { from, to }),
            _ => return Err(ImpossibleSetup::Unreadable),
        },
    }
    Ok(None)
}

fn read_junction(name: &str) -> Result<Junction, ImpossibleSetup> {
    match name.parse() {
        Ok(Turn::Place { to, shot: None }) => Ok(to),
        Err(ParseTurnError::NoSuchJunction) => Err(ImpossibleSetup::NoSuchJunction),
        _ => Err(ImpossibleSetup::Unreadable),
    }
}
