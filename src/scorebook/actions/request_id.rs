use uuid::Uuid;

/// What a phone calls one of its requests. It is chosen at random.
#[derive(Debug, Clone, Copy, PartialEq, Eq)]
pub struct RequestId(pub Uuid);
