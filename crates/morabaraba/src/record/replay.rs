//! Plays a transcript through under given rules.

use alloc::string::{String, ToString};

use super::notation::Notation;
use super::tags::write_result;
use super::transcript::{OnLine, Transcript};
use super::{RecordError, RecordFault, numbering};
use crate::text::same_name;
use crate::{Concession, EndReason, Game, IllegalTurn, Outcome, Rules, Side, Turn};

/// In Nine Men's Morris, this many placements come before the first slide.
const NINE_MEN_PLACEMENTS: usize = 18;

pub struct Failure {
    pub error: RecordError,
    /// How the game had ended before the turn at fault, if it had.
    pub outcome: Option<Outcome>,
}

impl Failure {
    /// A measure of how far the game got.
    pub fn reach(&self) -> usize {
        if self.error.fault == RecordFault::WrongResult { usize::MAX } else { self.error.turn.unwrap_or(0) }
    }
}

pub fn play(transcript: &Transcript, notation: Notation, rules: Rules) -> Result<Game, Failure> {
    let failure = |fault, line, text: &str| Failure {
        error: RecordError { rules: Some(rules), ..RecordError::new(fault, line, text) },
        outcome: None,
    };
    let mut game = match transcript.start {
        None => Game::new(rules),
        Some(OnLine { line, value }) => Game::from_position(
            value
                .position(rules)
                .map_err(|impossible| failure(RecordFault::BadStart(impossible), line, ""))?,
        ),
    };
    for (number, entry) in (1..).zip(&transcript.main.entries) {
        let turn = entry.readings.get(notation);
        if let Err(illegal) = turn.ok_or(IllegalTurn::NoSuchJunction).and_then(|turn| game.play(turn)) {
            let standard = turn.filter(|_| notation == Notation::Coordinates).map(|turn| turn.to_string());
            let Failure { error, .. } = failure(
                RecordFault::IllegalTurn(illegal),
                entry.line,
                standard.as_ref().unwrap_or(&entry.text),
            );
            return Err(Failure {
                error: RecordError { turn: Some(number), ..error },
                outcome: game.outcome(),
            });
        }
    }
    if let Some(OnLine { line, value: winner }) = transcript.result {
        let concession = match (winner, transcript.termination.or(transcript.likely_end)) {
            (None, _) => Concession::DrawAgreed,
            (Some(winner), Some(EndReason::Timeout)) => Concession::TimedOut(!winner),
            (Some(winner), Some(EndReason::Abandonment)) => Concession::Abandoned(!winner),
            (Some(winner), _) => Concession::Resigned(!winner),
        };
        // This is refused, rightly, if the turns have ended the game.
        _ = game.concede(concession);
        let agrees = game.outcome().is_some_and(|outcome| {
            outcome.winner == winner && transcript.termination.is_none_or(|reason| reason == outcome.reason)
        });
        if !agrees {
            let stated = write_result(Some(concession.outcome()));
            return Err(failure(RecordFault::WrongResult, line, stated));
        }
    }
    Ok(game)
}

/// Names the likelier cause when the turns belong to another game.
pub fn explain(error: RecordError, transcript: &Transcript, notation: Notation) -> RecordError {
    let mut entries = transcript.main.entries.iter();
    let first_slide = entries.position(|entry| entry.readings.get(notation).and_then(Turn::from).is_some());
    let only_slides_follow = entries.all(|entry| entry.readings.get(notation).and_then(Turn::from).is_some());
    if first_slide != Some(NINE_MEN_PLACEMENTS)
        || !only_slides_follow
        || transcript.start.is_some()
        || transcript.rules.is_some()
    {
        return error;
    }
    let entry = &transcript.main.entries[NINE_MEN_PLACEMENTS];
    RecordError {
        turn: Some(NINE_MEN_PLACEMENTS + 1),
        ..RecordError::new(RecordFault::NineMensMorris, entry.line, &entry.text)
    }
}

pub fn name_players(transcript: &mut Transcript, first_side: Side) {
    let Some(players) = numbering::players(&transcript.main.entries, first_side) else { return };
    for (side, tag) in [(Side::Dark, "Dark"), (Side::Light, "Light")] {
        if !transcript.tags.iter().any(|(name, _)| same_name(name, tag)) {
            transcript.tags.push((tag.into(), String::clone(players[side])));
        }
    }
}
