//! Requests from phones, each of which is carried out once however often it is sent.

use rusqlite::OptionalExtension;

use crate::games::Fingerprint;
use crate::refusal::Result;
use crate::scorebook::{RequestId, Scorebook};

/// What became of a request that has been carried out.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub enum Receipt {
    /// The request's action stands. Holds its sheet's number, if it touched just one.
    Stands(Option<u32>),
    Undone,
}

/// Who sent a change at a drive.
pub struct Sender {
    /// The end of the log's line, such as "under Ann's name".
    pub told: String,
    /// A digest of the phone and of what it reported, by which that is known to be its own.
    pub claim: Option<Fingerprint>,
}

impl Scorebook {
    pub fn has_claim(&self, claim: Fingerprint) -> Result<bool> {
        let sql = "SELECT 1 FROM action WHERE claim = ? AND id <= (SELECT action FROM head)";
        self.read(|| Ok(self.db.prepare_cached(sql)?.exists([claim.to_string()])?))
    }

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
