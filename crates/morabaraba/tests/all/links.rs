use morabaraba::{Link, LinkError, Side};

use crate::support::{data, game, random_excerpts, random_games};

fn sample() -> Link {
    Link::new(game("tournament", "a1 d2 a4 d3 a7xd2 g7"), 0xdead_beef, Side::Light)
}

#[test]
fn every_game_survives_as_a_link() {
    for (n, game) in (0_u32..).zip(random_games(12).chain(random_excerpts(13))) {
        let mut link = Link::new(game, n.wrapping_mul(0x9e37_79b9), Side::ALL[n as usize % 2]);
        link.draw_offered = n % 3 == 0;
        assert_eq!(link.to_string().parse(), Ok(link));
    }
}

#[test]
fn both_versions_are_read_and_version_2_is_written() {
    for line in (data("fixtures/links/version-1.jsonl") + &data("fixtures/links/version-2.jsonl")).lines() {
        let stored: serde_json::Value = serde_json::from_str(line).unwrap();
        let code = stored["code"].as_str().unwrap();
        let link: Link = code.parse().unwrap();
        assert_eq!(link.game, stored["record"].as_str().unwrap().parse::<morabaraba::Record>().unwrap().game);
        assert_eq!(stored["id"], link.id);
        assert_eq!(stored["sender"], link.sender.name());
        assert_eq!(stored["drawOffered"], link.draw_offered);
        let written = link.to_string();
        assert!(written.starts_with("mb2") && (written == code || code.starts_with("mb1")), "{written}");
        assert_eq!(written.parse(), Ok(link));
    }
}

#[test]
fn a_hundred_turns_leave_room_for_an_address_in_200_characters() {
    let mut lengths = Vec::new();
    for mut game in random_games(14).filter(|game| game.turns().len() >= 100) {
        while game.turns().len() > 100 {
            game.undo();
        }
        lengths.push(Link::new(game, u32::MAX, Side::Light).to_string().len());
    }
    assert!(lengths.len() > 50);
    assert!(lengths.iter().all(|&length| length <= 125), "{lengths:?}");
}

#[test]
fn a_code_is_found_inside_a_message() {
    let code = sample().to_string();
    for text in [
        format!("https://example.org/mb2/thumb1/?lang=st#game={code}"),
        format!("Your turn (https://example.org/#{code})!"),
        format!("“{code}”…"),
        format!("_{code}_,"),
        format!("https://example.org/?to=https%3A%2F%2Fexample.org%2F%23{code}"),
        format!("https://example.org/%23game%3D{code}%29."),
        code.to_uppercase(),
    ] {
        assert_eq!(text.parse(), Ok(sample()), "{text}");
    }
}

#[test]
fn of_several_codes_the_latest_counts() {
    let mut earlier = sample();
    while earlier.game.undo() {
        assert_eq!(format!("{earlier} {}", sample()).parse(), Ok(sample()));
        assert_eq!(format!("{} > {earlier}", sample()).parse(), Ok(sample()));
    }
}

#[test]
fn every_cut_and_every_changed_character_is_noticed() {
    let code = sample().to_string();
    for at in 3..code.len() {
        assert_eq!(code[..at].parse::<Link>(), Err(LinkError::Damaged));
        assert_eq!(format!("{}{}", &code[..at], &code[at + 1..]).parse::<Link>(), Err(LinkError::Damaged));
    }
    for at in 2..code.len() {
        for other in ('0'..='9').chain('a'..='z').filter(|&other| !code[at..].starts_with(other)) {
            let changed = format!("{}{other}{}", &code[..at], &code[at + 1..]);
            assert!(
                matches!(changed.parse::<Link>(), Err(LinkError::Damaged | LinkError::NoLink)),
                "{changed}"
            );
        }
    }
    assert_eq!(format!("{code}0").parse::<Link>(), Err(LinkError::Damaged));
}

#[test]
fn other_text_says_what_it_is() {
    assert_eq!("https://example.org/#thumb1".parse::<Link>(), Err(LinkError::NoLink));
    assert_eq!("mb3fvtvrermptcp".parse::<Link>(), Err(LinkError::NewerVersion));
    assert_eq!(" ".repeat(Link::MAX_BYTES + 1).parse::<Link>(), Err(LinkError::TooLarge));
}
