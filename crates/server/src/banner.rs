//! Telling whoever started the server where to find it.

use qrcodegen::{QrCode, QrCodeEcc};

use crate::networks::Networks;

const QUIET_ZONE: i32 = 2;
/// It stands beside the QR code, so that both fit a window of 80 columns by 24 lines.
const ADVICE: &str = "
If phones cannot connect:

1. Put them on the same Wi-Fi as this
   computer, with mobile data off.

2. If this computer asks about its firewall,
   allow this program on private and public
   networks.

3. Some school Wi-Fi keeps devices apart.
   Put this computer and the phones on a
   hotspot instead.";

/// The address for this machine and, if other devices may join, those for them.
pub fn banner(networks: &Networks) -> String {
    let mut text = format!("Morabaraba is at {}\n", networks.own_url());
    let view = networks.view();
    match &view.url {
        Some(url) => {
            text += &format!("On this network: {url}\n");
            for (code, advice) in qr_code(url).iter().zip(ADVICE.lines().chain(std::iter::repeat(""))) {
                text += &format!("{code}  {advice}\n");
            }
        }
        None if view.open => {
            text += "Other devices cannot open it yet. Connect this computer to their network,\n\
                     and the teachers' page will show them the way.\n"
        }
        None => {}
    }
    for other in view.networks.iter().filter(|network| Some(network.address) != view.chosen) {
        text += &format!("On {}: {}\n", other.name, networks.url(other.address));
    }
    text
}

/// Two rows of modules to a line, black on white whatever the terminal's own colours.
fn qr_code(text: &str) -> Vec<String> {
    let code = QrCode::encode_text(text, QrCodeEcc::Low).expect("an address fits");
    let span = -QUIET_ZONE..code.size() + QUIET_ZONE;
    let line = |y| {
        let block = |x| {
            [' ', '▀', '▄', '█']
                [usize::from(code.get_module(x, y)) + 2 * usize::from(code.get_module(x, y + 1))]
        };
        format!("\x1b[30;107m{}\x1b[0m", span.clone().map(block).collect::<String>())
    };
    span.clone().step_by(2).map(line).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn only_a_server_on_the_network_shows_a_qr_code() {
        let shown = |address: &str| banner(&Networks::new(address.parse().unwrap(), false));
        assert_eq!(shown("127.0.0.1:80"), "Morabaraba is at http://127.0.0.1:80/\n");
        let on_network = shown("192.0.2.7:8080");
        assert!(on_network.contains("On this network: http://192.0.2.7:8080/\n"));
        assert!(on_network.contains("  █▀▀▀▀▀█ "), "a finder pattern");
        assert!(on_network.contains("hotspot instead."), "the last of the advice");
        let seen = anstream::adapter::strip_str(&shown("198.51.100.200:8080")).to_string();
        assert!(seen.lines().count() <= 20 && seen.lines().all(|line| line.chars().count() < 80));
    }
}
