//! Why input was refused: as data for the page to translate, and in English for programmers.

use morabaraba::{IllegalTurn, ImpossibleSetup, Junction, RecordError, RecordFault, Rules, Side};
use serde::Serialize;
use tsify::Tsify;

/// Why a turn or a part of one is illegal.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct Refusal {
    reason: IllegalTurn,
    /// The junction at fault, where there is one.
    at: Option<Junction>,
    message: String,
}

impl From<IllegalTurn> for Refusal {
    fn from(illegal: IllegalTurn) -> Refusal {
        Refusal { reason: illegal, at: illegal.at(), message: illegal.to_string() }
    }
}

/// Why no game can start from a position.
#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
pub struct SetupProblem {
    reason: ImpossibleSetup,
    at: Option<Junction>,
    side: Option<Side>,
    message: String,
}

impl From<ImpossibleSetup> for SetupProblem {
    fn from(impossible: ImpossibleSetup) -> SetupProblem {
        SetupProblem {
            reason: impossible,
            at: impossible.at(),
            side: impossible.side(),
            message: impossible.to_string(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
#[tsify(missing_as_null)]
pub struct RecordProblem {
    reason: RecordFault,
    /// Counted from 1; null for "too-large", "not-text" and "no-turns".
    line: Option<usize>,
    /// For "illegal-turn" and "pass": counting both sides' turns from 1.
    turn: Option<usize>,
    message: String,
    /// Up to 40 characters of the text at fault.
    text: String,
    /// For "illegal-turn", which includes a turn that is unreadable.
    refusal: Option<Refusal>,
    /// For "bad-start".
    setup: Option<SetupProblem>,
    /// The rules under which the game failed, if it got as far as being played.
    rules: Option<Rules>,
    /// For "missing-turns": the first move that lacks a turn.
    missing_move: Option<usize>,
    /// For "missing-turns": whose turn is missing, unless the whole move is.
    missing_side: Option<Side>,
}

impl From<RecordError> for RecordProblem {
    fn from(error: RecordError) -> RecordProblem {
        RecordProblem {
            reason: error.fault,
            line: error.line,
            turn: error.turn,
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
            rules: error.rules,
            missing_move: error.missing_move,
            missing_side: error.missing_side,
        }
    }
}
