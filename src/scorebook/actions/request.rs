//! Requests from phones, each of which is carried out once however often it is sent.

use rusqlite::OptionalExtension;

use crate::refusal::Result;
use crate::scorebook::{RequestId, Scorebook};

/// What became of a request that has been carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Receipt {
    /// The request's action stands. Holds its sheet's number, if it touched just one.
    Stands(Option<u32>),
    Undone,
}

impl Scorebook {
    /// Records later actions as this request's, or with `None` as a terminal's.
    pub fn act_for(&mut self, request: Option<RequestId>) {
        self.request = request;
    }

    pub fn acts_for_phone(&self) -> bool {
        self.request.is_some()
    }

    pub(in crate::scorebook) fn request_key(&self) -> Option<String> {
        self.request.map(|RequestId(id)| id.to_string())
    }

    pub fn receipt(&self, RequestId(id): RequestId) -> Result<Option<Receipt>> {
        let sql = "SELECT a.id IS NOT NULL, iif(first_sheet = last_sheet, first_sheet, NULL)
            FROM log l LEFT JOIN action a ON a.request = ?1 AND a.id <= (SELECT action FROM head)
                AND NOT EXISTS (SELECT 1 FROM action later WHERE later.takes_back = a.id
                    AND later.id BETWEEN a.id AND (SELECT action FROM head))
            WHERE l.request = ?1";
        self.read(|| {
            let mut query = self.db.prepare_cached(sql)?;
            let found = query.query_row([id.to_string()], |row| row.try_into());
            Ok(found.optional()?.map(|(stands, sheet)| {
                if stands {
                    Receipt::Stands(sheet)
                } else {
                    Receipt::Undone
                }
            }))
        })
    }
}
