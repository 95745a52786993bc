//! What marks a scorebook, and the migrations that make each format.

/// "WHST".
pub const APPLICATION_ID: i32 = 0x5748_5354;

/// The `died` of a row that still stands.
pub const NEVER: i64 = 2_147_483_647;

/// Format N is what the first N migrations make. A released migration is never edited.
pub const MIGRATIONS: &[&str] = &[
    include_str!("../../../migrations/0001_scorebook.sql"),
    include_str!("../../../migrations/0002_additions.sql"),
    include_str!("../../../migrations/0003_revisions_and_groups.sql"),
];

/// The present format.
pub const FORMAT: usize = MIGRATIONS.len();

/// The first format that has revisions.
pub const WITH_REVISIONS: usize = 3;

/// How every SQLite file begins.
pub const SQLITE_HEADER: &[u8; 16] = b"SQLite format 3\0";
