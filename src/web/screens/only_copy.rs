//! What is said where the device has the only copy of its scorebook, as in the pocket app.

use maud::{Markup, html};

use crate::app::{App, Result};
use crate::web::paths;
use crate::words::count;

/// How many evenings are nowhere else, with the offer to send a copy. Empty if there are none.
pub fn unsent(app: &mut App) -> Result<Markup> {
    let evenings = app.evenings_unsent()?;
    let verb = if evenings == 1 { "is" } else { "are" };
    Ok(html! {
        @if evenings > 0 {
            section.card {
                p.strong { (count(evenings, "evening")) " " (verb) " on this phone, and nowhere else." }
                (buttons(app)?)
            }
        }
        @for group in app.other_groups_unsent() {
            p.card { bdi { (group) } " has scores that are only on this phone. Open that group, under More, to make its copy." }
        }
    })
}

/// The ways to send a copy. The script says which line of the log it has, once it has gone.
pub fn buttons(app: &mut App) -> Result<Markup> {
    let line = app.log_position()?.line();
    Ok(html! {
        div.buttons data-copy-of=(line) {
            a.button href=(paths::EXPORT) download data-share { "Send a copy" }
            a.button href=(paths::EXPORT) download { "Save a copy" }
        }
        p.quiet { "A saved copy is among this phone's downloads, so pass it on from there." }
    })
}

/// The script finds out what the browser does with its storage, and the style sheet shows which.
pub fn home_screen() -> Markup {
    html! {
        section.card.to-home-screen {
            h2 { "First, put Whist on your Home Screen" }
            p { "An iPhone deletes what a website has kept, if a week goes by without a visit. It leaves a Home Screen app alone." }
            ol {
                li { "Tap Share, which is the square with an arrow." }
                li { "Tap “Add to Home Screen”." }
                li { "Open Whist from there, once while you have a signal." }
            }
            p { "Scores that are kept here do not go with it. To move them, save a copy and bring it in there." }
            div.stack { button.plain type="button" data-goes-on-here { "Go on here all the same" } }
        }
    }
}

pub fn what_is_granted() -> Markup {
    html! {
        p.quiet.if-persistent { "This browser has agreed to keep the scores until you delete them." }
        p.quiet.unless-persistent { "This browser has not promised to keep the scores, so keep a copy elsewhere after each evening." }
    }
}
