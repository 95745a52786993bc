//! All that a table agrees for a rubber: the library's rules, and how it comes by trumps.

use serde::de::Error;
use serde::{Deserialize, Deserializer, Serialize};
use serde_json::{Map, Value};

use super::{Rules, Trumps};

/// It is stored as one flat object, with `trumps` beside the other settings.
#[derive(Debug, Clone, Copy, Default, PartialEq, Eq, Hash, Serialize)]
pub struct Terms {
    #[serde(flatten)]
    pub laws: Rules,
    pub trumps: Trumps,
}

impl From<Rules> for Terms {
    fn from(laws: Rules) -> Self {
        Self {
            laws,
            trumps: Trumps::Turned,
        }
    }
}

/// By hand, since serde's `flatten` would let an unknown setting through.
impl<'de> Deserialize<'de> for Terms {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut settings = Map::deserialize(deserializer)?;
        let trumps = settings.remove("trumps").map(Trumps::deserialize);
        Ok(Self {
            trumps: trumps
                .transpose()
                .map_err(Error::custom)?
                .unwrap_or_default(),
            laws: Rules::deserialize(Value::Object(settings)).map_err(Error::custom)?,
        })
    }
}
