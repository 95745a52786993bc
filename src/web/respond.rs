//! From a request to its reply.

use std::sync::Arc;

use http::StatusCode;
use maud::{Markup, html};

use super::frame::Rendered;
use super::reply::{Reply, Stored};
use super::request::Request;
use super::routes::{DependsOn, Handler, ROUTES, fields_in};
use super::saving::{ChangeReply, ChangeResult, Changed};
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
            let first = screens::tonight::first_path(app, request.role);
            Reply::Redirect(first.unwrap_or(paths::TONIGHT.into()))
        }
        Handler::Screen(_, draw) => {
            let screen = draw(app, &request).map(|screen| {
                let lacking = (request.role == Role::Organise).then(|| app.lacking().ok()?);
                screen
                    .with_loss(lacking.flatten())
                    .of_group(app.group_name())
            });
            Reply::Screen(Arc::new(Rendered::of(screen)))
        }
        Handler::Change(make) => change(app, &request, make),
        Handler::Preview(draw) => match draw(app, &request) {
            Ok(would) => Reply::Html(StatusCode::OK, would.into_string()),
            Err(error) => Reply::Html(remedy::status(&error), remedy::told(&error).into_string()),
        },
    }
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

/// The reply to a change whose body was too large to be read.
pub fn too_much() -> Reply {
    let why = html! { p.strong { "That is too much to send." } p { "Make it shorter." } };
    refused_change(StatusCode::PAYLOAD_TOO_LARGE, why)
}

/// The request's handler, and the request with the fields of its path.
fn route(request: &Request) -> Result<(Handler, Request), Box<Reply>> {
    let fitting = ROUTES.iter().filter_map(|(pattern, least, handler)| {
        Some((fields_in(pattern, &request.path)?, *least, *handler))
    });
    let mut fitting = fitting.peekable();
    let missing = if fitting.peek().is_some() {
        StatusCode::METHOD_NOT_ALLOWED
    } else {
        StatusCode::NOT_FOUND
    };
    let Some((mut fields, least, handler)) =
        fitting.find(|(.., handler)| matches!(handler, Handler::Change(_)) == request.is_post)
    else {
        let refusal = Code::NotFound.refuse("There is no such page.", "Go back to the start.");
        return Err(fault_page(missing, refusal.into()).into());
    };
    if request.role < least {
        let advice = format!(
            "It needs the link to {}, which is on the laptop.",
            least.key()
        );
        let error = Code::Usage
            .refuse("This phone's link does not reach that.", advice)
            .into();
        return Err(Box::new(match handler {
            Handler::Change(_) => refused_change(StatusCode::FORBIDDEN, remedy::told(&error)),
            _ => fault_page(StatusCode::FORBIDDEN, error),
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
    let done = request
        .parsed("id")
        .and_then(|id| app.once(RequestId(id), |app| Ok(make(app, request))));
    let (mut changed, mut stored) = (
        Vec::from_iter(request.shared.disputes.take_unshown().map(Changed::Play)),
        None,
    );
    let reply = match done {
        Ok(Once::Done(Ok(saved))) => {
            let reply = ChangeReply::saved(&saved);
            changed.extend(saved.changed);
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

fn refused_change(status: StatusCode, why: Markup) -> Reply {
    Reply::Change {
        reply: ChangeReply::refused(status, why),
        changed: Vec::new(),
        stored: None,
    }
}

fn fault_page(status: StatusCode, error: Error) -> Reply {
    Reply::Html(status, Rendered::of(Err(error)).still_document())
}
