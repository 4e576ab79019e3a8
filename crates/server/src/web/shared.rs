//! What every request can reach.

use std::sync::Arc;
use std::sync::atomic::AtomicBool;

use tokio::sync::mpsc::Sender;

use super::callers::Callers;
use crate::networks::Networks;
use crate::prober::Prober;
use crate::referee::Input;

pub struct Shared {
    pub referee: Sender<Input>,
    pub writable: Arc<AtomicBool>,
    pub callers: Arc<Callers>,
    pub networks: Arc<Networks>,
    pub prober: Prober,
}
