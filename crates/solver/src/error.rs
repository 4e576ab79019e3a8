use std::path::{Path, PathBuf};
use std::{fmt, io};

use crate::Variant;

/// Why tables could not be written or read.
#[derive(Debug)]
#[non_exhaustive]
pub enum Error {
    /// The system refused to read or write this path.
    File(PathBuf, io::Error),
    /// The system refused the memory for a table.
    Memory(io::Error),
    /// This table has not been solved yet.
    Missing(PathBuf),
    /// This file is cut short, fails its checksum, or is not a table.
    Damaged(PathBuf),
    /// This file is in another version of the format.
    Version(PathBuf, u32),
    /// Another run is solving into this folder.
    Busy(PathBuf),
    /// The tables are for this variant, and the position or the request is not.
    OtherRules(Variant),
    /// The search needs more look-ups than [`Probe::allow`](crate::Probe::allow) gave it.
    TooLong,
}

impl Error {
    pub(crate) fn reading(path: &Path, cause: io::Error) -> Error {
        match cause.kind() {
            io::ErrorKind::NotFound => Error::Missing(path.into()),
            io::ErrorKind::UnexpectedEof => Error::Damaged(path.into()),
            _ => Error::File(path.into(), cause),
        }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Error::File(path, cause) => write!(f, "{}: {cause}", path.display()),
            Error::Memory(cause) => write!(f, "no memory for a table: {cause}"),
            Error::Missing(path) => {
                write!(f, "{} is not solved yet; `morabaraba solve` writes it", path.display())
            }
            Error::Damaged(path) => {
                write!(f, "{} is damaged; `morabaraba solve` writes it again", path.display())
            }
            Error::Version(path, 1) => {
                write!(f, "{} is not compressed yet; `morabaraba tables convert` does that", path.display())
            }
            Error::Version(path, version) => {
                write!(f, "{} is in version {version} of the format, which is not this one", path.display())
            }
            Error::Busy(path) => write!(f, "another run is solving into {}", path.display()),
            Error::OtherRules(variant) => write!(f, "these tables are for the {variant} rules only"),
            Error::TooLong => f.write_str("the search of this position takes too long"),
        }
    }
}

impl std::error::Error for Error {}
