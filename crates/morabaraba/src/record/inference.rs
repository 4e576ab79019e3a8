//! Finds the rules of a game that states none. The answer depends on that game alone.

use alloc::vec;
use alloc::vec::Vec;

use super::RecordFault;
use super::notation::Notation;
use super::replay::{Failure, play};
use super::transcript::Transcript;
use crate::{EndReason, Game, IllegalTurn, RuleSet, Rules, Switch};

/// Which rules a record is read under.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum RulesChoice {
    /// Those that the record states. If it states none, the first under which the game is legal: these,
    /// then the three rule sets, then house rules, those closest to a rule set first.
    Prefer(Rules),
    /// These, whatever the record states.
    Require(Rules),
}

impl Default for RulesChoice {
    fn default() -> RulesChoice {
        RulesChoice::Prefer(Rules::default())
    }
}

#[derive(Default)]
pub struct RulesFinder {
    /// Every combination of switches, by how many differ from a rule set. It is filled when first needed.
    by_changes: Vec<Vec<Rules>>,
}

impl RulesFinder {
    /// The game under the first rules that fit it, and those rules with every other rule set that does.
    pub fn find(
        &mut self,
        transcript: &Transcript,
        notation: Notation,
        preferred: Rules,
    ) -> Result<(Game, Vec<Rules>), Failure> {
        let play = |rules| play(transcript, notation, rules);
        if let Some(likely) = transcript.likely_rules
            // Sanmill's players may turn this draw off, and its files do not say so.
            && let Ok(game) = play(likely).or_else(|_| play(Rules { ten_move_draw: false, ..likely }))
        {
            let rules = game.rules();
            return Ok((game, vec![rules]));
        }
        let game = play(preferred).or_else(|failure| {
            let under_likely = transcript.likely_rules.and_then(|likely| play(likely).err());
            self.search(play, under_likely.unwrap_or(failure))
        })?;
        let sets = RuleSet::ALL.iter().map(|set| set.rules());
        let others = sets.filter(|&rules| rules != game.rules() && play(rules).is_ok());
        let fitting = [game.rules()].into_iter().chain(others).collect();
        Ok((game, fitting))
    }

    /// Tries the rule sets and then house rules, but none that must fail as an earlier try did. That leaves a
    /// few dozen tries of the 1,024.
    fn search(
        &mut self,
        play: impl Fn(Rules) -> Result<Game, Failure>,
        mut furthest: Failure,
    ) -> Result<Game, Failure> {
        if self.by_changes.is_empty() {
            self.by_changes.resize(Switch::ALL.len() + 1, Vec::new());
            Rules::combinations()
                .for_each(|rules| self.by_changes[rules.nearest_set().1 as usize].push(rules));
        }
        let mut failed: Vec<(Rules, &[Switch])> = Vec::new();
        for candidates in &self.by_changes {
            for &rules in candidates {
                let is_alike = |(other, causes): &(Rules, &[Switch])| {
                    other.board == rules.board
                        && causes.iter().all(|&switch| other.get(switch) == rules.get(switch))
                };
                if failed.iter().any(is_alike) {
                    continue;
                }
                let failure = match play(rules) {
                    Ok(game) => return Ok(game),
                    Err(failure) => failure,
                };
                failed.extend(causes(&failure).map(|causes| (rules, causes)));
                if failure.reach() > furthest.reach() {
                    furthest = failure;
                }
            }
            // If the turns are legal, a wrong result is no reason to look for stranger rules.
            if furthest.error.fault == RecordFault::WrongResult {
                break;
            }
        }
        Err(furthest)
    }
}

/// The switches that bear on an illegal turn. Where the cows stand follows from the turns alone, so on the same
/// board and with these switches the same, the game gets no further.
fn causes(failure: &Failure) -> Option<&'static [Switch]> {
    use Switch::*;
    let RecordFault::IllegalTurn(illegal) = failure.error.fault else { return None };
    Some(match illegal {
        IllegalTurn::NotLinked(_) | IllegalTurn::CowIsStuck(_) => &[Flying],
        IllegalTurn::MoveBackBan(_) => &[MoveBackBan, OneShotPerCow, PlacementSpends],
        IllegalTurn::CowIsSpent(_) => &[OneShotPerCow, PlacementSpends],
        IllegalTurn::CowIsInRow(_) => &[ShootFromRows],
        IllegalTurn::MustShoot => &[OptionalShot, ShootFromRows, OneShotPerCow, PlacementSpends],
        IllegalTurn::GameOver => match failure.outcome?.reason {
            EndReason::TenMoves => &[TenMoveDraw, ShotRestartsTenMoves],
            EndReason::Blocked | EndReason::Repetition => {
                &[Flying, MoveBackBan, OneShotPerCow, PlacementSpends]
            }
            _ => &[],
        },
        IllegalTurn::Unreadable
        | IllegalTurn::NoSuchJunction
        | IllegalTurn::Occupied(_)
        | IllegalTurn::MustPlace
        | IllegalTurn::HandEmpty
        | IllegalTurn::NoCow(_)
        | IllegalTurn::NotYourCow(_)
        | IllegalTurn::NoRow
        | IllegalTurn::NoEnemyThere(_) => &[],
    })
}
