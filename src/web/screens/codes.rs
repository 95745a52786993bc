//! The links as QR codes, so that any phone, even an organiser's, can join away from the laptop.

use maud::html;

use crate::app::{App, Result, Role};
use crate::view::Qr;
use crate::web::frame::{Screen, Section};
use crate::web::request::Request;
use crate::web::{parts, paths};

pub fn to_scan(_: &mut App, request: &Request) -> Result<Screen> {
    let code = |role: Role| {
        let link = request.shared.host.as_ref()?.link_for_phones(role)?;
        Some(Qr::of(&link)?.picture(&format!("The code to {}", role.key())))
    };
    let letting_in = |label: &str, is_main: bool| {
        parts::sending(
            paths::CODES,
            None,
            html! { div.stack { button.main[is_main] { (label) } } },
        )
    };
    let content = match Role::ALL.map(code) {
        [Some(watch), Some(score), Some(organise)] => parts::columns(
            html! {
                section.card { h2 { "To keep the score" } p { "Scan this with a phone on the same Wi-Fi." } (score) }
            },
            html! {
                (parts::folded("To watch", watch))
                (parts::folded("To organise", html! {
                    p { "Whoever scans this can change every sheet, record payments, and take a copy of the scorebook." }
                    (organise)
                }))
                (parts::folded("If a phone cannot connect", html! {
                    p { "It must be on the laptop's Wi-Fi, with its mobile data off." }
                    p { "If the laptop's firewall has asked about whist, allow it." }
                    p { "A guest Wi-Fi may keep its users apart. One phone's hotspot does not." }
                    (letting_in("The laptop has changed Wi-Fi", false))
                }))
            },
        ),
        _ => html! {
            section.card {
                p.strong { "Only this computer can open the scorebook just now." }
                p { "Phones on the same Wi-Fi can keep the score too, by scanning a code. Use a Wi-Fi that has a password, or a phone's hotspot." }
                (letting_in("Let phones in", true))
            }
        },
    };
    Ok(Screen::under(
        Section::More,
        "Codes to scan",
        Some(("More", paths::MORE)),
        content,
    ))
}
