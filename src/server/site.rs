//! Where the server is found, and the secrets that let people in.

use std::net::{IpAddr, Ipv4Addr, SocketAddr, TcpListener};
use std::sync::{Mutex, MutexGuard, PoisonError};
use std::time::{Duration, Instant};

use http::HeaderValue;
use tokio::sync::mpsc::{self, UnboundedReceiver, UnboundedSender};

use super::address::{self, Adapter, HostName};
use super::links::{LinksFile, Secret};
use super::listening::listen;
use crate::app::{App, Result, Role};
use crate::refusal::Code;
use crate::web::Host;

const LOOPBACK: IpAddr = IpAddr::V4(Ipv4Addr::LOCALHOST);
pub const JOIN: &str = "/join/";
/// How every cookie's name begins. The rest is its scorebook's, so that one does not replace another's.
pub const COOKIE: &str = "whist-";
/// In seconds: 400 days, the longest that a browser will keep a cookie.
const COOKIE_LIFE: u32 = 400 * 24 * 60 * 60;
/// How long the link that is given to this computer's browser works.
const PASS_LIFE: Duration = Duration::from_secs(120);

#[derive(Debug, Clone, Default)]
pub struct SiteOptions {
    /// `None` tries the last port used, then the usual ports, then any free one. `Some(0)` skips
    /// the usual ports.
    pub port: Option<u16>,
    /// The address for phones, if it is not to be the usual one.
    pub address: Option<IpAddr>,
    pub name: Option<HostName>,
    pub new_links: bool,
    /// Whether phones are kept out until the organiser lets them in.
    pub is_private: bool,
}

pub struct Site {
    port: u16,
    options: SiteOptions,
    /// Hands each new listener to the task that takes connections.
    listeners: UnboundedSender<TcpListener>,
    state: Mutex<State>,
}

struct State {
    file: LinksFile,
    listening: Vec<IpAddr>,
    /// The address in the phones' links, unless the name replaces it. `None` if no phone can come.
    for_phones: Option<IpAddr>,
    /// A secret that stands for the organiser's for a short time, and when that began.
    pass: Option<(Secret, Instant)>,
}

impl Site {
    /// Begins to listen. The receiver has the listeners, and any that are added later.
    pub fn open(
        app: &App,
        options: &SiteOptions,
    ) -> Result<(Self, UnboundedReceiver<TcpListener>)> {
        let mut file = LinksFile::open(&app.path()?, options.new_links)?;
        let for_phones = address_for_phones(options.address).filter(|_| !options.is_private);
        let listening = match options.address {
            Some(only) if !options.is_private => vec![only],
            _ => Vec::from_iter([LOOPBACK].into_iter().chain(for_phones)),
        };
        let (port, bound) = listen(&listening, options.port, file.links.port)?;
        file.links.port = Some(port);
        file.save()?;
        let (listeners, receiver) = mpsc::unbounded_channel();
        bound
            .into_iter()
            .for_each(|listener| drop(listeners.send(listener)));
        let state = Mutex::new(State {
            file,
            listening,
            for_phones,
            pass: None,
        });
        Ok((
            Self {
                port,
                options: options.clone(),
                listeners,
                state,
            },
            receiver,
        ))
    }

    fn state(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn address_for_phones(&self) -> Option<IpAddr> {
        self.state().for_phones
    }

    /// What phones know the scorebook by.
    pub fn scorebook(&self) -> String {
        format!("{:.12}", self.state().file.links.id.simple().to_string())
    }

    fn secret(&self, role: Role) -> Secret {
        let links = &self.state().file.links;
        match role {
            Role::Watch => links.watch.clone(),
            Role::Score => links.score.clone(),
            Role::Organise => links.organise.clone(),
        }
    }

    pub fn link(&self, role: Role) -> String {
        let host = match &self.options.name {
            Some(name) => format!("{}:{}", name.as_str(), self.port),
            None => SocketAddr::new(self.address_for_phones().unwrap_or(LOOPBACK), self.port)
                .to_string(),
        };
        format!("http://{host}{JOIN}{}", self.secret(role).revealed())
    }

    /// An organiser's link for this computer's browser. It soon stops working, since other users
    /// of the computer can read the arguments that a browser is started with.
    pub fn link_for_browser(&self) -> Result<String> {
        let (pass, mut state) = (Secret::draw()?, self.state());
        let address = state
            .listening
            .first()
            .copied()
            .filter(|first| !first.is_unspecified());
        let link = format!(
            "http://{}{JOIN}{}",
            SocketAddr::new(address.unwrap_or(LOOPBACK), self.port),
            pass.revealed()
        );
        state.pass = Some((pass, Instant::now()));
        Ok(link)
    }

    /// The role that `secret` grants. All three secrets are compared, so the time taken tells
    /// nothing.
    pub fn role_of(&self, secret: &str) -> Option<Role> {
        let is_pass = self
            .state()
            .pass
            .as_ref()
            .is_some_and(|(pass, given)| pass.is(secret) && given.elapsed() < PASS_LIFE);
        let roles = Role::ALL
            .into_iter()
            .filter(|role| self.secret(*role).is(secret));
        roles.chain(is_pass.then_some(Role::Organise)).max()
    }

    /// The value of the `Set-Cookie` header that gives a browser a role.
    pub fn cookie(&self, role: Role) -> Option<HeaderValue> {
        let (scorebook, secret) = (self.scorebook(), self.secret(role));
        let cookie = format!(
            "{COOKIE}{scorebook}={}; Path=/; Max-Age={COOKIE_LIFE}; HttpOnly; SameSite=Lax",
            secret.revealed()
        );
        HeaderValue::from_str(&cookie).ok()
    }

    /// Whether a request's `Host` is ours. `reached` is the address at which it arrived.
    pub fn is_called(&self, host: &str, reached: IpAddr) -> bool {
        let host = match host.strip_suffix(&format!(":{}", self.port)) {
            Some(host) => host,
            None if self.port == 80 => host,
            None => return false,
        };
        let bare = host
            .strip_prefix('[')
            .and_then(|host| host.strip_suffix(']'));
        if let Ok(address) = bare.unwrap_or(host).parse::<IpAddr>() {
            return address == reached.to_canonical() || Some(address) == self.address_for_phones();
        }
        let mut names = self
            .options
            .name
            .iter()
            .map(HostName::as_str)
            .chain(["localhost"]);
        names.any(|name| name.eq_ignore_ascii_case(host))
    }
}

impl Host for Site {
    fn link_for_phones(&self, role: Role) -> Option<String> {
        self.address_for_phones().map(|_| self.link(role))
    }

    fn let_phones_in(&self) -> Result<()> {
        let Some(address) = address_for_phones(self.options.address) else {
            let cause = "This computer is on no private network.";
            return Err(Code::NotFound
                .refuse(
                    cause,
                    "Join it to the phones' Wi-Fi, or to one phone's hotspot.",
                )
                .into());
        };
        let mut state = self.state();
        if !state
            .listening
            .iter()
            .any(|own| *own == address || own.is_unspecified())
        {
            // A phone would try again for ever after a fault of the system's, so this is no such fault.
            let (_, bound) = listen(&[address], Some(self.port), None).map_err(|refusal| {
                Code::Conflict.refuse(refusal.message, "Close whist, and open it again.")
            })?;
            bound
                .into_iter()
                .for_each(|listener| drop(self.listeners.send(listener)));
            state.listening.push(address);
        }
        state.for_phones = Some(address);
        Ok(())
    }

    fn serve_group(&self, app: &mut App, group: u32) -> Result<()> {
        let mut file = LinksFile::open(&app.path_of(Some(group))?, false)
            .map_err(|refusal| Code::Conflict.refuse(refusal.message, refusal.remedy))?;
        file.links.port = Some(self.port);
        file.save()?;
        app.end_evening()?;
        app.make_current(group)?;
        let mut state = self.state();
        (state.file, state.pass) = (file, None);
        Ok(())
    }
}

/// The address that is `named`, or else the usual one. For every address, it is the likeliest.
fn address_for_phones(named: Option<IpAddr>) -> Option<IpAddr> {
    match named {
        Some(every) if every.is_unspecified() => address::for_phones(&Adapter::all())
            .first()
            .map(|first| IpAddr::V4(*first)),
        Some(named) => Some(named),
        None => address::usual(&Adapter::all()).map(IpAddr::V4),
    }
}
