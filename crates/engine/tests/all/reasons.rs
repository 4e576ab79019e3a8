use morabaraba::{Bitboard, Game, IllegalTurn, Junction, Position, Rules, Setup};
use morabaraba_engine::{Reasons, threats};

fn played(rules: Rules, turns: &str) -> Position {
    let mut game = Game::new(rules);
    turns.split(' ').for_each(|turn| game.play(turn.parse().unwrap()).unwrap());
    *game.position()
}

fn set_up(rules: Rules, cows: &str) -> Position {
    format!("{cows} hands:0,0 turn:dark").parse::<Setup>().unwrap().position(rules).unwrap()
}

fn reasons(position: &Position, turn: &str) -> Reasons {
    Reasons::of(position, turn.parse().unwrap()).unwrap()
}

fn junctions(names: &str) -> Bitboard {
    names.split_whitespace().map(|name| Junction::from_name(name).unwrap()).collect()
}

#[test]
fn a_block_or_the_right_shot_stops_a_row() {
    let position = played(Rules::ONE_SHOT, "a1 d2 a4");
    assert_eq!(threats(&position), junctions("a7"));
    assert_eq!(reasons(&position, "a7").stops, junctions("a7"));
    assert_eq!(reasons(&position, "g7").stops, Bitboard::EMPTY);

    let position = played(Rules::ONE_SHOT, "a1 d2 e5 f6 a4 d3");
    assert_eq!(reasons(&position, "a7xd3").stops, junctions("d1"));
    assert_eq!(reasons(&position, "a7xf6").stops, Bitboard::EMPTY);
}

#[test]
fn a_threat_is_credited_only_to_the_turn_that_made_it() {
    assert_eq!(reasons(&played(Rules::ONE_SHOT, "a7 d5 g1 g4"), "a1").threatens, junctions("a4 d1"));
    assert_eq!(reasons(&played(Rules::ONE_SHOT, "a1 d2 a4 f6"), "e4").threatens, Bitboard::EMPTY);
}

#[test]
fn a_threat_needs_a_cow_that_can_come_and_shoot() {
    let threats_of = |rules, light| threats(&set_up(rules, &format!("dark:c5,e3,f4,b6 light:{light}")));
    assert_eq!(threats_of(Rules::ONE_SHOT, "a1,a4,d7"), junctions("a7"));
    assert_eq!(threats_of(Rules::ONE_SHOT, "a1,a4,d7*"), Bitboard::EMPTY);
    assert_eq!(threats_of(Rules::ONE_SHOT, "a1,a4,e5"), Bitboard::EMPTY);
    assert_eq!(threats_of(Rules::TOURNAMENT, "a1,a4,e5"), junctions("a7"));
}

#[test]
fn a_row_opens_safely_only_out_of_the_enemys_reach() {
    let opens = |rules, cows| reasons(&set_up(rules, cows), "d1-d2").opens_safely;
    assert!(opens(Rules::ONE_SHOT, "dark:a1,d1,g1,c5 light:a7,e5,f6"));
    assert!(!opens(Rules::TOURNAMENT, "dark:a1,d1,g1,c5 light:a7,e5,f6"), "light flies in");
    assert!(!opens(Rules::ONE_SHOT, "dark:a1,d1*,g1,c5 light:a7,e5,f6"), "the cow is spent");
    assert!(!opens(Rules::ONE_SHOT, "dark:a1,d1,g1,c5 light:a7,d7,f6"), "light shoots first");
}

#[test]
fn cows_are_trapped_unless_they_fly() {
    let traps = |rules| reasons(&set_up(rules, "dark:a4,b2,d2,e5 light:a1,g7,c5"), "d2-d1").traps;
    assert_eq!(traps(Rules::ONE_SHOT), junctions("a1"));
    assert_eq!(traps(Rules::TOURNAMENT), Bitboard::EMPTY);
}

#[test]
fn taking_the_corner_guards_against_a_double_threat() {
    let position = played(Rules::ONE_SHOT, "a7 g7 g1");
    assert!(reasons(&position, "a1").guards);
    assert!(!reasons(&position, "c4").guards);
    assert!(!reasons(&played(Rules::ONE_SHOT, "a7"), "g1").guards);
}

#[test]
fn room_is_gained_by_leaving_the_edge() {
    let position = set_up(Rules::ONE_SHOT, "dark:d1,a7,f6 light:c5,c4,e4");
    assert!(reasons(&position, "d1-d2").gains_room);
    assert!(!reasons(&position, "f6-g7").gains_room);
}

#[test]
fn an_illegal_turn_has_no_reasons() {
    let refused = Reasons::of(&played(Rules::ONE_SHOT, "a1"), "a1".parse().unwrap());
    assert_eq!(refused, Err(IllegalTurn::Occupied(Junction::A1)));
}

#[test]
fn a_row_that_only_loses_its_shot_is_not_stopped() {
    let position =
        played(Rules::ONE_SHOT, "b6 f2 e4 b4 a7 c5 e5 d3 e3xc5 d1 c5xd1 d5 a1 a4 c4 g7 d1 d6 c3xd5 d5");
    let disarming = position.legal_turns().into_iter().map(|turn| Reasons::of(&position, turn).unwrap());
    let found: Vec<_> = disarming.filter(|reasons| reasons.disarms == junctions("d7")).collect();
    assert!(!found.is_empty() && found.iter().all(|reasons| !reasons.stops.contains(Junction::D7)));
}

#[test]
fn a_row_that_needs_a_flight_is_no_threat_while_the_enemy_slides() {
    assert_eq!(threats(&set_up(Rules::TOURNAMENT, "dark:c3,d7,e5,f2,f6 light:a4,c5,e4,f4")), Bitboard::EMPTY);
}
