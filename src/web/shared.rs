//! What all requests share that is not in the scorebook.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use uuid::Uuid;

use crate::app::{App, Result, Role};
use crate::scorebook::RequestId;

/// The largest file that the pages take in or give out, in bytes.
pub const LARGEST_FILE: usize = 20 << 20;

/// A withdrawn request can only be a few seconds behind its withdrawal, so few need be remembered.
const MOST_WITHDRAWN: usize = 1000;

/// What the pages ask of a server that has phones.
pub trait Host: Send + Sync {
    /// The link that lets a phone in with a role. `None` while no phone can reach the server.
    fn link_for_phones(&self, role: Role) -> Option<String>;

    fn let_phones_in(&self) -> Result<()>;

    /// Makes another group current, and serves it in place of this one.
    fn serve_group(&self, app: &mut App, group: u32) -> Result<()>;
}

/// A file that has been sent, and waits for somebody to agree to its import.
pub struct Upload {
    pub id: Uuid,
    pub name: String,
    pub bytes: Arc<[u8]>,
}

impl Upload {
    /// The file with its id and its name, for a worker that may be stopped before it is imported.
    pub fn to_bytes(&self) -> Vec<u8> {
        [self.id.as_bytes(), self.name.as_bytes(), &[0], &self.bytes].concat()
    }

    pub fn from_bytes(bytes: &[u8]) -> Option<Self> {
        let (id, rest) = bytes.split_first_chunk()?;
        let end = rest.iter().position(|byte| *byte == 0)?;
        Some(Self {
            id: Uuid::from_bytes(*id),
            name: String::from_utf8_lossy(&rest[..end]).into(),
            bytes: rest[end + 1..].into(),
        })
    }
}

#[derive(Default)]
pub struct SharedState {
    pub(super) host: Option<Arc<dyn Host>>,
    withdrawn: Mutex<VecDeque<RequestId>>,
    upload: Mutex<Option<Arc<Upload>>>,
}

impl SharedState {
    pub fn of(host: Arc<dyn Host>) -> Self {
        Self {
            host: Some(host),
            ..Self::default()
        }
    }

    /// From now on, the request is not carried out if it arrives.
    pub(super) fn withdraw(&self, id: RequestId) {
        let mut withdrawn = locked(&self.withdrawn);
        withdrawn.truncate(MOST_WITHDRAWN);
        withdrawn.push_front(id);
    }

    pub(super) fn is_withdrawn(&self, id: RequestId) -> bool {
        locked(&self.withdrawn).contains(&id)
    }

    /// Keeps a file in place of any earlier one, and returns its id.
    pub(super) fn keep_upload(&self, name: String, bytes: Arc<[u8]>) -> Uuid {
        let id = Uuid::new_v4();
        self.put_upload(Some(Upload { id, name, bytes }));
        id
    }

    pub fn put_upload(&self, upload: Option<Upload>) {
        *locked(&self.upload) = upload.map(Arc::new);
    }

    pub fn any_upload(&self) -> Option<Arc<Upload>> {
        locked(&self.upload).clone()
    }

    pub(super) fn upload(&self, id: Uuid) -> Option<Arc<Upload>> {
        self.any_upload().filter(|upload| upload.id == id)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
