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
        *locked(&self.upload) = Some(Arc::new(Upload { id, name, bytes }));
        id
    }

    pub(super) fn upload(&self, id: Uuid) -> Option<Arc<Upload>> {
        locked(&self.upload)
            .clone()
            .filter(|upload| upload.id == id)
    }
}

fn locked<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
