#![no_main]

use morabaraba::{Rules, Setup};

libfuzzer_sys::fuzz_target!(|text: &str| {
    let Ok(setup) = text.parse::<Setup>() else { return };
    assert_eq!(setup.to_string().parse(), Ok(setup));
    for rules in [Rules::ONE_SHOT, Rules::TOURNAMENT, Rules::SESOTHO] {
        let Ok(position) = setup.position(rules) else { continue };
        let turns = position.legal_turns();
        assert_eq!(turns.is_empty(), position.outcome().is_some());
        for turn in turns {
            let mut next = position;
            assert_eq!(next.play(turn), Ok(()));
            assert_eq!(next.setup().position(rules), Ok(next), "play leads only to possible positions");
        }
    }
});
