use std::fs::{self, File, TryLockError};
use std::path::Path;

use crate::Error;

/// Makes the folder if need be, and keeps other runs from writing there until the file is dropped.
pub fn lock(folder: &Path) -> Result<File, Error> {
    let failed = |cause| Error::File(folder.into(), cause);
    fs::create_dir_all(folder).map_err(failed)?;
    let file = File::create(folder.join("lock")).map_err(failed)?;
    match file.try_lock() {
        Ok(()) => Ok(file),
        Err(TryLockError::WouldBlock) => Err(Error::Busy(folder.into())),
        Err(TryLockError::Error(cause)) => Err(failed(cause)),
    }
}
