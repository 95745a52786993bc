//! The kinds of route: a screen, a change and a preview, each from HTTP and back.

use std::sync::Arc;
use std::time::Duration;

use axum::Json;
use axum::body::to_bytes;
use axum::extract::{RawPathParams, Request, State};
use axum::http::StatusCode;
use axum::http::request::Parts;
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::{MethodRouter, get, post};
use maud::{Markup, html};
use tokio::time::timeout;

use super::desk::{Clerk, Desk};
use super::frame::Drawn;
use super::live::{Draw, Follows, Moved, Wanted};
use super::news::News;
use super::reply::{Outcome, Reply};
use super::site::Site;
use super::visit::Visit;
use super::{paths, remedy, screens};
use crate::app::{App, Once, Result, Role};
use crate::refusal::Code;
use crate::scorebook::RequestId;

/// The header in which a page that is open gives the tag of what it shows.
const SHOWING: &str = "whist-showing";
/// How long such a request is held for a change. The page gives up after nine seconds.
const HOLD: Duration = Duration::from_secs(6);
/// In bytes.
const LARGEST_BODY: usize = 32 * 1024;
const BODY_TIME: Duration = Duration::from_secs(10);

#[derive(Clone)]
pub struct Shared {
    pub site: Arc<Site>,
    pub desk: Desk,
}

impl Shared {
    /// `None` if the request's role is less than `least`.
    fn visit(&self, least: Role, head: &Parts, in_path: &RawPathParams) -> Option<Visit> {
        let role = *head
            .extensions
            .get::<Role>()
            .filter(|role| **role >= least)?;
        let fields = in_path
            .iter()
            .map(|(name, value)| (name.into(), value.into()));
        Some(Visit {
            role,
            path: head.uri.path().into(),
            site: self.site.clone(),
            fields: fields.collect(),
        })
    }
}

fn with_fields(mut visit: Visit, encoded: &[u8]) -> Visit {
    visit
        .fields
        .extend(form_urlencoded::parse(encoded).into_owned());
    visit
}

fn query(head: &Parts) -> &[u8] {
    head.uri.query().unwrap_or_default().as_bytes()
}

pub fn screen(least: Role, follows: Follows, draw: Draw) -> MethodRouter<Shared> {
    get(
        async move |State(shared): State<Shared>, in_path: RawPathParams, head: Parts| {
            let Some(mut visit) = shared.visit(least, &head, &in_path) else {
                return fault_page(StatusCode::FORBIDDEN, beyond(least));
            };
            // A live screen is shared by all who have its path.
            if follows == Follows::Nothing {
                visit = with_fields(visit, query(&head));
            }
            let wanted = Wanted {
                visit,
                draw,
                follows,
            };
            let showing = head
                .headers
                .get(SHOWING)
                .map(|tag| tag.to_str().unwrap_or_default());
            let response = match showing {
                None => drawn(&shared.desk, wanted).await.map(|drawn| {
                    (drawn.status, Html(drawn.document(head.uri.path()))).into_response()
                }),
                Some("") => drawn(&shared.desk, wanted)
                    .await
                    .map(|drawn| Json(drawn).into_response()),
                Some(tag) => match timeout(HOLD, redrawn(&shared.desk, wanted, tag)).await {
                    Ok(drawn) => drawn.map(|drawn| Json(drawn).into_response()),
                    Err(_) => Some(StatusCode::NO_CONTENT.into_response()),
                },
            };
            response.unwrap_or_else(unanswered)
        },
    )
}

async fn drawn(desk: &Desk, wanted: Wanted) -> Option<Arc<Drawn>> {
    desk.ask(move |clerk| clerk.live.draw(&mut clerk.app, &wanted).borrow().clone())
        .await
}

/// Waits until a screen has another tag.
async fn redrawn(desk: &Desk, wanted: Wanted, tag: &str) -> Option<Arc<Drawn>> {
    if wanted.follows == Follows::Nothing {
        return std::future::pending().await;
    }
    let mut screen = match desk.live.follow(&wanted) {
        Some(screen) => screen,
        None => {
            desk.ask(move |clerk| clerk.live.draw(&mut clerk.app, &wanted))
                .await?
        }
    };
    let drawn = screen.wait_for(|drawn| drawn.tag != tag).await.ok()?;
    Some(drawn.clone())
}

pub fn change(least: Role, make: fn(&mut App, &Visit) -> Outcome) -> MethodRouter<Shared> {
    post(
        async move |State(shared): State<Shared>, in_path: RawPathParams, request: Request| {
            let (head, body) = request.into_parts();
            let Some(visit) = shared.visit(least, &head, &in_path) else {
                return Reply::refused(StatusCode::FORBIDDEN, remedy::told(&beyond(least)))
                    .into_response();
            };
            let visit = match timeout(BODY_TIME, to_bytes(body, LARGEST_BODY)).await {
                Ok(Ok(body)) => with_fields(visit, &body),
                Ok(Err(_)) => {
                    let why =
                        html! { p.strong { "That is too much to send." } p { "Make it shorter." } };
                    return Reply::refused(StatusCode::PAYLOAD_TOO_LARGE, why).into_response();
                }
                Err(_) => return StatusCode::REQUEST_TIMEOUT.into_response(),
            };
            let reply = shared
                .desk
                .ask(move |clerk| carry_out(clerk, &visit, make))
                .await;
            reply.map_or_else(unanswered, Reply::into_response)
        },
    )
}

fn carry_out(clerk: &mut Clerk, visit: &Visit, make: fn(&mut App, &Visit) -> Outcome) -> Reply {
    let done = visit
        .parsed("id")
        .and_then(|id| clerk.app.once(RequestId(id), |app| Ok(make(app, visit))));
    if let Some(number) = visit.site.disputes.take_unshown() {
        clerk.live.note(&mut clerk.app, Moved::Play(number));
    }
    let saved = match done {
        Ok(Once::Done(Ok(saved))) => saved,
        Ok(Once::Done(Err(setback))) => return Reply::setback(&setback),
        Ok(Once::Before(receipt)) => return Reply::saved_before(receipt),
        Err(error) => return Reply::setback(&error.into()),
    };
    let reply = Reply::saved(&saved);
    if let Some(moved) = saved.moved {
        clerk.live.note(&mut clerk.app, moved);
        clerk.teller.tell(News::Saved(
            saved.told.then(saved.for_room),
            saved.sheet.map(Box::new),
        ));
    }
    reply
}

/// What a change would do, as a piece of a page.
pub fn preview(least: Role, draw: fn(&mut App, &Visit) -> Result<Markup>) -> MethodRouter<Shared> {
    get(
        async move |State(shared): State<Shared>, in_path: RawPathParams, head: Parts| {
            let Some(visit) = shared.visit(least, &head, &in_path) else {
                return fault_page(StatusCode::FORBIDDEN, beyond(least));
            };
            let visit = with_fields(visit, query(&head));
            let drawn = shared
                .desk
                .ask(move |clerk| match draw(&mut clerk.app, &visit) {
                    Ok(would) => (StatusCode::OK, Html(would.into_string())),
                    Err(error) => (
                        remedy::status(&error),
                        Html(remedy::told(&error).into_string()),
                    ),
                });
            drawn
                .await
                .map_or_else(unanswered, IntoResponse::into_response)
        },
    )
}

/// Leads to the screen that is most likely wanted.
pub fn start() -> MethodRouter<Shared> {
    get(async |State(shared): State<Shared>, head: Parts| {
        let role = head.extensions.get().copied().unwrap_or(Role::Watch);
        let first = shared
            .desk
            .ask(move |clerk| screens::tonight::first_path(&mut clerk.app, role).ok());
        Redirect::to(&first.await.flatten().unwrap_or(paths::TONIGHT.into()))
    })
}

pub async fn no_such_page() -> Response {
    let refusal = Code::NotFound.refuse("There is no such page.", "Go back to the start.");
    fault_page(StatusCode::NOT_FOUND, refusal.into())
}

fn beyond(least: Role) -> crate::app::Error {
    let advice = format!(
        "It needs the link to {}, which is on the laptop.",
        least.key()
    );
    Code::Usage
        .refuse("This phone's link does not reach that.", advice)
        .into()
}

fn fault_page(status: StatusCode, error: crate::app::Error) -> Response {
    (status, Html(Drawn::of(Err(error)).still_document())).into_response()
}

fn unanswered() -> Response {
    StatusCode::SERVICE_UNAVAILABLE.into_response()
}
