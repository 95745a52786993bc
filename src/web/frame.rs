//! What a screen has round it: the group's name, its title, and the bar that leads to the others.

use maud::{Markup, html};

use super::parts::status;
use super::paths;
use crate::app::Role;
use crate::scorebook::Lacking;
use crate::table::Text;

pub struct Screen {
    title: String,
    body: Markup,
    /// `None` for a screen that keeps all its room, as a pad does.
    place: Option<Place>,
}

struct Place {
    section: Section,
    /// The label and the path of the link that leads back.
    back: Option<[String; 2]>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Section {
    Play,
    History,
    League,
    Money,
    More,
}

/// What a frame needs to know that is not the screen's own.
pub struct Surroundings {
    pub role: Role,
    /// `None` unless there are several groups.
    pub group: Option<Text>,
    /// What a backup has that the scorebook lacks.
    pub lacking: Option<Lacking>,
    /// Whether the device that shows the page has the scorebook, and the only copy of it.
    pub is_only_copy: bool,
}

impl Screen {
    /// A screen with no frame.
    pub fn whole(title: impl Into<String>, body: Markup) -> Self {
        Self {
            title: title.into(),
            body,
            place: None,
        }
    }

    /// A screen under Play. `back` is the label and path of the link that leads back.
    pub fn titled(title: impl Into<String>, back: Option<(&str, &str)>, content: Markup) -> Self {
        Self::under(Section::Play, title, back, content)
    }

    pub fn under(
        section: Section,
        title: impl Into<String>,
        back: Option<(&str, &str)>,
        content: Markup,
    ) -> Self {
        let back = back.map(|(label, path)| [label.into(), path.into()]);
        Self {
            title: title.into(),
            body: content,
            place: Some(Place { section, back }),
        }
    }

    /// The screen's title, and its body within the frame.
    pub fn framed(
        self,
        Surroundings {
            role,
            group,
            lacking,
            ..
        }: &Surroundings,
    ) -> (String, Markup) {
        let body = html! {
            @if let Some(group) = group { p.group { (group) } }
            @if let Some(lacking) = lacking { (loss(lacking)) }
            @match &self.place {
                None => (self.body),
                Some(place) => div.page.framed[*role > Role::Watch] {
                    (header(&self.title, place, *role))
                    (status())
                    div.content { (self.body) }
                },
            }
        };
        match group {
            Some(group) => (format!("{} · {group}", self.title), body),
            None => (self.title, body),
        }
    }
}

fn header(title: &str, Place { section, back }: &Place, role: Role) -> Markup {
    let current = |one: Section| (one == *section).then_some("true");
    html! {
        header.bar {
            @if let Some([label, path]) = back { a.back href=(path) { (label) } }
            h1 { (title) }
            @if role > Role::Watch {
                nav.sections aria-label="Sections" {
                    @for (one, label, path, icon) in sections(role) {
                        a href=(path) aria-current=[current(one)] {
                            svg viewBox="0 0 24 24" aria-hidden="true" { path d=(icon) {} }
                            (label)
                        }
                    }
                }
            }
            @if role == Role::Organise { a.more href=(paths::MORE) aria-current=[current(Section::More)] { "More" } }
        }
    }
}

/// The sections that a role reaches, each with its label, its path and its icon's outline.
fn sections(role: Role) -> Vec<(Section, &'static str, &'static str, &'static str)> {
    const SPADE: &str =
        "M12 3c-4 5-8 7-8 11a4 4 0 0 0 8 1 4 4 0 0 0 8-1c0-4-4-6-8-11zM12 15v6M9 21h6";
    const CLOCK: &str = "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 7v5l4 2";
    const PODIUM: &str = "M3 20v-8h6v8M9 20V5h6v15M15 15h6v5H3";
    const NOTE: &str = "M2 6h20v12H2zM12 9a3 3 0 1 0 0 6 3 3 0 0 0 0-6z";
    let play = (Section::Play, "Play", paths::TONIGHT, SPADE);
    match role {
        Role::Watch | Role::Score => vec![play, (Section::Money, "Money", paths::EVENING, NOTE)],
        Role::Organise => vec![
            play,
            (Section::History, "History", paths::HISTORY, CLOCK),
            (Section::League, "League", paths::LEAGUE, PODIUM),
            (Section::Money, "Money", paths::MONEY, NOTE),
        ],
    }
}

fn loss(lacking: &Lacking) -> Markup {
    html! {
        div.lost role="alert" {
            p.strong { "The scorebook lacks all or part of " (lacking.told()) " that a backup has." }
            button type="button" data-sends=(paths::BACKUP) { "Bring it back" }
        }
    }
}
