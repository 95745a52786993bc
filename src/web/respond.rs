//! From a request to its reply.

use std::sync::Arc;

use http::StatusCode;
use maud::html;

use super::document::Rendered;
use super::frame::Surroundings;
use super::reply::{Reply, Stored};
use super::request::Request;
use super::routes::{DependsOn, Handler, ROUTES, fields_in};
use super::saving::{ChangeReply, ChangeResult};
use super::shared::LARGEST_FILE;
use super::{paths, remedy, screens};
use crate::app::{App, Error, Once, Role};
use crate::refusal::Code;
use crate::scorebook::RequestId;

pub fn respond(app: &mut App, request: &Request) -> Reply {
    let (handler, request) = match route(request) {
        Ok(routed) => routed,
        Err(reply) => return *reply,
    };
    match handler {
        Handler::Start => {
            let first = screens::play::first_path(app, request.role);
            Reply::Redirect(first.unwrap_or(paths::TONIGHT.into()))
        }
        Handler::Screen(_, draw) => {
            let screen = draw(app, &request);
            let lacking = (request.role == Role::Organise).then(|| app.lacking().ok()?);
            let surroundings = Surroundings {
                role: request.role,
                group: app.group_name().cloned(),
                lacking: lacking.flatten(),
                is_only_copy: app.is_only_copy(),
            };
            Reply::Screen(Arc::new(Rendered::of(
                screen,
                &surroundings,
                &request.scorebook,
            )))
        }
        Handler::Change(make) => change(app, &request, make),
        Handler::Upload(take) => only_reply(match take(app, &request) {
            Ok(taken) => ChangeReply::saved(&taken),
            Err(not_taken) => ChangeReply::not_saved(&not_taken),
        }),
        Handler::Preview(draw) => match draw(app, &request) {
            Ok(would) => Reply::Html(StatusCode::OK, would.into_string()),
            Err(error) => Reply::Html(remedy::status(&error), remedy::told(&error).into_string()),
        },
        Handler::Document(make) => {
            make(app, &request).unwrap_or_else(|error| failed(&error, false))
        }
    }
}

/// Whether the request's body is a file that its sender may send, and not a form.
pub fn takes_file(request: &Request) -> bool {
    matches!(route(request), Ok((Handler::Upload(_), _)))
}

/// What would make the screen that is asked for out of date, with the sheet that its path names.
/// `None` if the request is not for a screen that its sender may have.
pub fn depends_on(request: &Request) -> Option<(DependsOn, Option<u32>)> {
    match route(request).ok()? {
        (Handler::Screen(depends_on, _), request) => {
            Some((depends_on, request.parsed("sheet").ok()))
        }
        _ => None,
    }
}

pub fn can_go_out_of_date(request: &Request) -> bool {
    depends_on(request).is_some_and(|(depends_on, _)| depends_on != DependsOn::Nothing)
}

/// The reply to a request that could not be dealt with at all.
pub fn failed(error: &Error, is_post: bool) -> Reply {
    if is_post {
        return only_reply(ChangeReply::not_saved(&error.clone().into()));
    }
    fault_page(remedy::status(error), error)
}

/// The reply to a request whose body was too large to be read.
pub fn too_much(is_file: bool) -> Reply {
    let why = if is_file {
        html! { p.strong { "That file is over " (LARGEST_FILE >> 20) " MB." } p { "Check that it is the right one." } }
    } else {
        html! { p.strong { "That is too much to send." } p { "Make it shorter." } }
    };
    only_reply(ChangeReply::refused(StatusCode::PAYLOAD_TOO_LARGE, why))
}

/// The request's handler, and the request with the fields of its path.
fn route(request: &Request) -> Result<(Handler, Request), Box<Reply>> {
    let fitting = ROUTES.iter().filter_map(|(pattern, least, handler)| {
        Some((fields_in(pattern, &request.path)?, *least, *handler))
    });
    let fitting = Vec::from_iter(fitting);
    let takes_post = |handler: &Handler| matches!(handler, Handler::Change(_) | Handler::Upload(_));
    let Some((mut fields, least, handler)) = fitting
        .iter()
        .find(|(.., handler)| takes_post(handler) == request.is_post)
        .cloned()
    else {
        let error = Code::NotFound
            .refuse("There is no such page.", "Go back to the start.")
            .into();
        return Err(Box::new(match (fitting.is_empty(), request.is_post) {
            (true, false) => Reply::Redirect(paths::GONE.into()),
            (true, true) => only_reply(ChangeReply::refused(
                StatusCode::NOT_FOUND,
                remedy::told(&error),
            )),
            (false, _) => fault_page(StatusCode::METHOD_NOT_ALLOWED, &error),
        }));
    };
    if request.role < least {
        let advice = format!(
            "It needs the link to {}, which is on the laptop.",
            least.key()
        );
        let error = Code::Usage
            .refuse("This phone's link does not reach that.", advice)
            .into();
        return Err(Box::new(if request.is_post {
            only_reply(ChangeReply::refused(
                StatusCode::FORBIDDEN,
                remedy::told(&error),
            ))
        } else {
            fault_page(StatusCode::FORBIDDEN, &error)
        }));
    }
    // A screen that is kept up to date is shared by all who have its path, so it has no query.
    if !matches!(handler, Handler::Screen(depends_on, _) if depends_on != DependsOn::Nothing) {
        fields.extend(request.fields.iter().cloned());
    }
    Ok((
        handler,
        Request {
            fields,
            ..request.clone()
        },
    ))
}

fn change(app: &mut App, request: &Request, make: fn(&mut App, &Request) -> ChangeResult) -> Reply {
    if request
        .field("scorebook")
        .is_some_and(|meant| meant != request.scorebook)
    {
        return only_reply(ChangeReply::of_another_scorebook());
    }
    let done = request.parsed("id").map(RequestId).and_then(|id| {
        if request.shared.is_withdrawn(id) {
            return Err(Code::NothingToDo
                .refuse("That was discarded.", "Enter it again.")
                .into());
        }
        app.once(id, |app| Ok(make(app, request)))
    });
    let (mut changed, mut stored) = (None, None);
    let reply = match done {
        Ok(Once::Done(Ok(saved))) => {
            let reply = ChangeReply::saved(&saved);
            changed = saved.changed;
            stored = saved.changed.map(|_| Stored {
                told: saved.told.then(saved.for_terminal),
                sheet: saved.sheet.map(Box::new),
            });
            reply
        }
        Ok(Once::Done(Err(not_saved))) => ChangeReply::not_saved(&not_saved),
        Ok(Once::Before(receipt)) => ChangeReply::saved_before(receipt),
        Err(error) => ChangeReply::not_saved(&error.into()),
    };
    Reply::Change {
        reply,
        changed,
        stored,
    }
}

/// The reply to a change that has changed nothing.
fn only_reply(reply: ChangeReply) -> Reply {
    Reply::Change {
        reply,
        changed: None,
        stored: None,
    }
}

fn fault_page(status: StatusCode, error: &Error) -> Reply {
    Reply::Html(status, Rendered::fault_document(error))
}
