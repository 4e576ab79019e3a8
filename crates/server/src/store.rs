//! The database: one log of entries, only ever appended to, so that a commit writes a page or two however many
//! games are in it.

use std::error::Error;
use std::ffi::OsString;
use std::fs::{self, File};
use std::path::{Path, PathBuf};

use rusqlite::{Connection, OpenFlags, params};
use serde::{Deserialize, Serialize};

use crate::key::Key;
use crate::protocol::{Code, Ms, Terms};
use crate::{hall, room};

const FILE: &str = "games.sqlite";
const VERSION: u32 = 2;

#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "type", rename_all = "kebab-case")]
pub enum Entry {
    /// A room is opened by a player, or by a hall.
    RoomOpened {
        terms: Terms,
        opener: Option<Key>,
        hall: Option<Code>,
    },
    HallOpened {
        teacher: Key,
    },
    Room(room::Event),
    Hall(hall::Event),
}

pub struct Store {
    database: Connection,
    _lock: File,
}

impl Store {
    pub fn open(folder: &Path) -> Result<Store, Box<dyn Error>> {
        fs::create_dir_all(folder)?;
        let lock = File::create(folder.join("lock"))?;
        lock.try_lock().map_err(|_| "another server is using it, perhaps in another window")?;
        let database = Connection::open(folder.join(FILE))?;
        let version: u32 = database.pragma_query_value(None, "user_version", |row| row.get(0))?;
        if version > VERSION {
            return Err(format!("it has version {version}, and this server reads up to {VERSION}").into());
        }
        // Without `fullfsync`, macOS calls a write done while it is still in the drive's cache.
        database.execute_batch(
            "PRAGMA fullfsync = ON; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON",
        )?;
        if version == 0 {
            database.execute_batch(&format!(
                "BEGIN;
                 CREATE TABLE log (id INTEGER PRIMARY KEY, code INTEGER NOT NULL, at INTEGER NOT NULL, entry TEXT NOT NULL);
                 PRAGMA user_version = {VERSION};
                 COMMIT"
            ))?;
        } else if version < VERSION {
            // Later versions only add kinds of entry, which an older server would take for damage.
            database.pragma_update(None, "user_version", VERSION)?;
        }
        Ok(Store { database, _lock: lock })
    }

    /// Copies the database in `folder`, which a server may be using. An earlier copy stays until the new one is whole.
    pub fn back_up(folder: &Path, copy: &Path) -> Result<(), Box<dyn Error>> {
        let original = folder.join(FILE).canonicalize()?;
        let beside_copy =
            |ending: &str| PathBuf::from(OsString::from_iter([copy.as_os_str(), ending.as_ref()]));
        if copy.canonicalize().is_ok_and(|copy| copy == original) || beside_copy("-wal").exists() {
            return Err(format!("{} is the database of a server. Name another file", copy.display()).into());
        }
        let partial = beside_copy(".partial");
        _ = fs::remove_file(&partial);
        let database = Connection::open_with_flags(folder.join(FILE), OpenFlags::SQLITE_OPEN_READ_ONLY)?;
        database.execute("VACUUM INTO ?", [partial.to_string_lossy()])?;
        File::options().write(true).open(&partial)?.sync_all()?;
        Ok(fs::rename(partial, copy)?)
    }

    /// Hands over each entry in order, with its date. One that cannot be read comes as `None`.
    pub fn replay(&self, mut each: impl FnMut(Code, Option<(Ms, Entry)>)) -> rusqlite::Result<()> {
        let mut select = self.database.prepare("SELECT code, at, entry FROM log ORDER BY id")?;
        let mut rows = select.query([])?;
        while let Some(row) = rows.next()? {
            let date = row.get::<_, i64>(1).ok().and_then(|date| date.try_into().ok());
            let entry = serde_json::from_slice(row.get_ref(2)?.as_bytes().unwrap_or_default()).ok();
            each(Code(row.get(0).unwrap_or_default()), date.zip(entry));
        }
        Ok(())
    }

    /// Stores all of the entries durably, or none.
    pub fn append(&mut self, entries: &[(Code, Entry)], date: Ms) -> rusqlite::Result<()> {
        let transaction = self.database.transaction()?;
        let mut insert = transaction.prepare("INSERT INTO log (code, at, entry) VALUES (?, ?, ?)")?;
        for (code, entry) in entries {
            let text = serde_json::to_string(entry).expect("entries are plain data");
            insert.execute(params![code.0, date.cast_signed(), text])?;
        }
        drop(insert);
        transaction.commit()
    }

    /// Erases rooms and halls, from the write-ahead log too.
    pub fn delete(&mut self, codes: &[Code]) -> rusqlite::Result<()> {
        let list = format!("{:?}", codes.iter().map(|code| code.0).collect::<Vec<_>>());
        self.database.execute("DELETE FROM log WHERE code IN (SELECT value FROM json_each(?))", [list])?;
        _ = self.checkpoint();
        Ok(())
    }

    /// Whether there is room for more than the next few turns.
    pub fn is_writable(&mut self) -> bool {
        _ = self.checkpoint();
        let trial = self.database.transaction().and_then(|transaction| {
            transaction.execute_batch(
                "INSERT INTO log VALUES (0, 0, 0, zeroblob(65536)); DELETE FROM log WHERE id = 0",
            )?;
            transaction.commit()
        });
        trial.is_ok()
    }

    fn checkpoint(&self) -> rusqlite::Result<()> {
        // Without a time-out, so that a backup in progress holds up no game.
        self.database.execute_batch("PRAGMA busy_timeout = 0; PRAGMA wal_checkpoint(TRUNCATE)")
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_commit_waits_for_the_drive_itself() {
        let folder = std::env::temp_dir().join(format!("morabaraba-store-{}", std::process::id()));
        let store = Store::open(&folder).unwrap();
        let settings = ["fullfsync", "synchronous"]
            .map(|name| store.database.pragma_query_value(None, name, |row| row.get::<_, u32>(0)).unwrap());
        drop(store);
        fs::remove_dir_all(folder).unwrap();
        assert_eq!(settings, [1, 2]);
    }
}
