use morabaraba::{Game, Rules, Turn};
use morabaraba_engine::{Engine, Level, Limit, Thought};

pub fn turn_of(engine: &mut Engine, game: &Game, level: u8, seed: u64) -> Turn {
    // The stopped clock would never end the top level's second.
    let limit = if level == 10 { Limit::NONE.with_nodes(3000) } else { Limit::NONE };
    let thought = Thought::choose(game, Level::new(level).unwrap(), limit, seed).unwrap();
    thought.finish(engine, &|| 0.0).line[0]
}

/// A whole game between two levels, dark's first.
pub fn play_out(engine: &mut Engine, rules: Rules, levels: [u8; 2], seed: u64) -> Game {
    let mut game = Game::new(rules);
    while game.outcome().is_none() {
        let turn = turn_of(engine, &game, levels[game.position().to_move() as usize], seed);
        game.play(turn).unwrap();
    }
    game
}
