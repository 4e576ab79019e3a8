//! Rules as text: a rule set, then the switches that differ, such as `tournament,flying=no`.

use alloc::string::String;
use core::fmt;
use core::str::FromStr;

use crate::text::{excerpt, is_space, same_name};
use crate::{Board, RuleSet, Rules, Switch};

/// A part of a rules text that is neither a rule set nor a switch with a valid value.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ParseRulesError(String);

impl fmt::Display for ParseRulesError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(
            f,
            "unknown rules \"{}\": use one-shot, tournament or sesotho, then switches such as \",flying=no\"",
            self.0
        )
    }
}

impl core::error::Error for ParseRulesError {}

impl FromStr for Rules {
    type Err = ParseRulesError;

    fn from_str(text: &str) -> Result<Rules, ParseRulesError> {
        let parts = text.split([',', ';']).map(|part| part.trim_matches(is_space));
        let mut rules = None;
        for part in parts.filter(|part| !part.is_empty()) {
            let read = match part.split_once(['=', ':']) {
                Some((name, value)) => with_switch(rules.unwrap_or_default(), name, value),
                None if rules.is_some() => None,
                None => RuleSet::ALL.iter().find(|set| same_name(part, set.name())).map(|set| set.rules()),
            };
            rules = Some(read.ok_or_else(|| ParseRulesError(excerpt(part)))?);
        }
        rules.ok_or(ParseRulesError(String::new()))
    }
}

fn with_switch(mut rules: Rules, name: &str, value: &str) -> Option<Rules> {
    if same_name(name, "board") {
        rules.board = Board::from_name(value)?;
    } else {
        let switch = Switch::ALL.iter().find(|switch| same_name(name, switch.name()))?;
        let words = ["no", "yes", "off", "on", "false", "true", "0", "1"];
        rules.set(*switch, words.iter().position(|word| same_name(value, word))? % 2 == 1);
    }
    Some(rules)
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (base, _) = self.nearest_set();
        f.write_str(base.name())?;
        if self.board != base.rules().board {
            write!(f, ",board={}", self.board.name())?;
        }
        for &switch in Switch::ALL {
            let on = self.get(switch);
            if on != base.rules().get(switch) {
                write!(f, ",{}={}", switch.name(), if on { "yes" } else { "no" })?;
            }
        }
        Ok(())
    }
}
