#![no_main]

use morabaraba::{Position, Rules, Turn};

libfuzzer_sys::fuzz_target!(|text: &str| {
    if let Ok(turn) = text.parse::<Turn>() {
        assert_eq!(turn.to_string().parse(), Ok(turn));
        let start = Position::new(Rules::SESOTHO);
        assert_eq!(start.check(turn).is_ok(), start.legal_turns().contains(&turn));
        // Even an illegal turn may not cause a panic.
        start.after(turn).after(turn).legal_turns();
    }
    if let Ok(rules) = text.parse::<Rules>() {
        assert_eq!(rules.to_string().parse(), Ok(rules));
    }
});
