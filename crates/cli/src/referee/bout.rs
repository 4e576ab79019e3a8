//! One game of a match.

use morabaraba::{Game, Side};

use super::contestant::{Contestant, Upset};

pub struct Bout {
    pub game: Game,
    /// The side that the first engine played.
    pub first_side: Side,
    /// The engine (0 or 1) that stopped the game early, and why.
    pub upset: Option<(usize, Upset)>,
}

impl Bout {
    pub fn play(engines: &mut [Contestant; 2], opening: &Game, first_side: Side) -> Result<Bout, String> {
        for engine in engines.iter_mut() {
            engine.start(opening.rules())?;
        }
        let mut bout = Bout { game: opening.clone(), first_side, upset: None };
        bout.upset = bout.play_out(engines).err();
        if let Some((culprit, Upset::Forfeit(_))) = bout.upset {
            engines[culprit].process = None;
            bout.game.resign(bout.side_of(culprit)).map_err(|error| error.to_string())?;
        }
        Ok(bout)
    }

    fn play_out(&mut self, engines: &mut [Contestant; 2]) -> Result<(), (usize, Upset)> {
        for (index, engine) in engines.iter_mut().enumerate() {
            engine.new_game().map_err(|upset| (index, upset))?;
        }
        while self.game.outcome().is_none() {
            for (index, engine) in engines.iter_mut().enumerate() {
                engine.compare_rules(&self.game, None).map_err(|upset| (index, upset))?;
            }
            let mover = self.engine_of(self.game.position().to_move());
            engines[mover].play(&mut self.game).map_err(|upset| (mover, upset))?;
        }
        Ok(())
    }

    pub fn engine_of(&self, side: Side) -> usize {
        usize::from(side != self.first_side)
    }

    fn side_of(&self, engine: usize) -> Side {
        if engine == 0 { self.first_side } else { !self.first_side }
    }

    /// What the first engine scored, unless the game is void.
    pub fn half_points(&self) -> Option<usize> {
        let winner = self.game.outcome()?.winner;
        Some(winner.map_or(1, |winner| if winner == self.first_side { 2 } else { 0 }))
    }

    /// A sentence about a forfeit or a void game.
    pub fn incident(&self) -> Option<String> {
        let (culprit, upset) = self.upset.as_ref()?;
        let (name, turn) = (super::NAMES[*culprit], self.game.turns().len() + 1);
        Some(match upset {
            Upset::Forfeit(fault) => format!("forfeit at turn {turn}: the {name} engine {fault}"),
            Upset::Disagreement(how) => format!("void at turn {turn}: the {name} engine {how}"),
        })
    }
}
