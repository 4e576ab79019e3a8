use morabaraba::IllegalTurn::{self, *};
use morabaraba::Junction::*;
use morabaraba::{Game, NoShot, Step};

use crate::support::{game, game_from};

fn assert_refused(game: &Game, turn: &str, reason: IllegalTurn) {
    let mut tried = game.clone();
    assert_eq!(tried.play(turn.parse().unwrap()), Err(reason), "{turn}");
    assert_eq!(&tried, game);
}

#[test]
fn a_placement_says_what_is_wrong() {
    let game = game("tournament", "a1 b2 a4 b4 g7 b6xg7 g7 d1");
    for (turn, reason) in [
        ("d4", NoSuchJunction),
        ("a7xd4", NoSuchJunction),
        ("b2", Occupied(B2)),
        ("a4-a7", MustPlace),
        ("g1xd1", NoRow),
        ("a7", MustShoot),
        ("a7xg1", NoEnemyThere(G1)),
        ("a7xg7", NoEnemyThere(G7)),
        ("a7xb4", CowIsInRow(B4)),
    ] {
        assert_refused(&game, turn, reason);
    }
}

#[test]
fn a_slide_says_what_is_wrong() {
    let game = game_from("one-shot", "dark:a1,a4,d7*,g1 light:b2,d1,f2,g4", "");
    for (turn, reason) in [
        ("a7", HandEmpty),
        ("g7-f6", NoCow(G7)),
        ("d4-d5", NoSuchJunction),
        ("b2-c3", NotYourCow(B2)),
        ("a4-g7", NotLinked(G7)),
        ("a4-a1", Occupied(A1)),
        ("d7-a7xb2", CowIsSpent(A7)),
    ] {
        assert_refused(&game, turn, reason);
    }
    assert_eq!(game.position().check_choice(G1), Err(CowIsStuck(G1)));
    assert_eq!(game.position().check_choice(A4), Ok(()));
}

#[test]
fn the_ban_lasts_one_turn() {
    let start = "dark:a1,a4,a7,b2,b6 light:g1,g4,d3,e5,f6";
    let banned = game_from("tournament", start, "a4-b4xf6 e5-d5");
    assert_eq!(banned.position().banned_step(), Some(Step { from: B4, to: A4 }));
    assert_refused(&banned, "b4-a4xg1", MoveBackBan(A4));
    game_from("tournament", start, "a4-b4xf6 e5-d5 b2-d2 d5-e5 b4-a4xg1");
    game_from("tournament,move-back-ban=no", start, "a4-b4xf6 e5-d5 b4-a4xg1");
}

#[test]
fn a_cow_whose_only_step_is_banned_cannot_be_chosen() {
    let game = game_from("tournament", "dark:a1,a7,b2,b4,b6 light:d1,c4,d7 dark-ban:b4-a4", "");
    assert_eq!(game.position().check_choice(B4), Err(MoveBackBan(A4)));
}

#[test]
fn a_row_without_a_shot_says_why() {
    for (game, why) in [
        (game_from("one-shot", "dark:a1,a4,d7* light:b2,d1,g4", ""), NoShot::Spent),
        (game_from("one-shot", "dark:a1,a4,d7 light:g1,g4,g7", ""), NoShot::Forfeited),
        (game_from("one-shot", "dark:a1,a4,d7 light:b2,d1,g4", ""), NoShot::Declined),
    ] {
        assert_eq!(game.position().arrive(Some(D7), A7).unwrap().no_shot(), Some(why));
    }
}
