//! When the computer offers a draw, and when it takes one.

use morabaraba::{Game, Rules, Setup, Side};
use morabaraba_engine::{DrawStance, Engine};

/// Whether dark, then light, offers and accepts.
fn stances(game: &Game) -> [(bool, bool); 2] {
    let analysis = DrawStance::search(game).finish(&mut Engine::new(), &|| 0.0);
    Side::ALL.map(|side| DrawStance::of(game, side, &analysis)).map(|stance| (stance.offers, stance.accepts))
}

fn set_up(rules: Rules, cows: &str) -> Game {
    Game::from_position(
        format!("{cows} hands:0,0 turn:dark").parse::<Setup>().unwrap().position(rules).unwrap(),
    )
}

#[test]
fn when_neither_side_can_win_by_shooting_both_offer_and_accept() {
    let game = set_up(Rules::ONE_SHOT, "dark:a7*,d6*,f4*,d2*,c3*,g1 light:g7*,b4*,d5*,e3*,a1*");
    assert_eq!(stances(&game), [(true, true); 2]);
}

#[test]
fn a_real_blockade_is_played_out() {
    // d6-d7 leaves light without a turn.
    let game = set_up(Rules::ONE_SHOT, "dark:d6*,b6*,b4*,b2*,d2*,g1* light:a7*,a4*,a1*,d1");
    assert!(Side::ALL.iter().all(|&side| !game.position().can_win_by_shooting(side)));
    assert_eq!(stances(&game), [(false, false), (false, true)]);
}

#[test]
fn only_the_side_that_is_behind_accepts_while_shots_can_win() {
    let game = set_up(Rules::TOURNAMENT, "dark:a7,d7,g7,d6,f4,d2,b4,c3 light:a1,e5,e3,g1");
    assert_eq!(stances(&game), [(false, false), (false, true)]);
}

#[test]
fn nobody_wants_a_draw_before_the_game_has_begun_or_after_it_has_ended() {
    let mut game = Game::new(Rules::ONE_SHOT);
    assert_eq!(stances(&game), [(false, false); 2]);
    game.resign(Side::Dark).unwrap();
    assert_eq!(stances(&game), [(false, false); 2]);
}
