use serde::{Deserialize, Serialize};
use sha2::{Digest, Sha256};

use crate::protocol::Secret;

/// The hash of a secret. Only this is kept, so a copy of the database opens no seat.
#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, Deserialize)]
pub struct Key(String);

impl Key {
    /// For an empty seat in a hall: no secret has this hash.
    pub fn nobody() -> Key {
        Key(String::new())
    }
}

impl From<Secret> for Key {
    fn from(secret: Secret) -> Key {
        Key(format!("{:.32x}", Sha256::digest(String::from(secret))))
    }
}
