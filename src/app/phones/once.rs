//! Carrying out a phone's request, which is sent again until it is answered.

use crate::app::{App, Result};
use crate::scorebook::{Receipt, RequestId};

#[derive(Debug)]
pub enum Once<T> {
    Done(T),
    /// It had been carried out already, and nothing was changed.
    Before(Receipt),
}

impl App {
    /// Does `work`, which makes at most one action, unless a request with this id has made one.
    /// The id is stored in that action's transaction.
    pub fn once<T>(
        &mut self,
        id: RequestId,
        work: impl FnOnce(&mut Self) -> Result<T>,
    ) -> Result<Once<T>> {
        if let Some(receipt) = self.book()?.receipt(id)? {
            return Ok(Once::Before(receipt));
        }
        self.request = Some(id);
        let done = work(self);
        self.request = None;
        done.map(Once::Done)
    }
}
