//! Memory for tables. Fresh pages cost more than a sweep over them, so used ones are handed on.

use std::marker::PhantomData;
use std::ops::{Deref, DerefMut};
use std::sync::{Mutex, MutexGuard, PoisonError};

use bytemuck::Pod;
use memmap2::MmapMut;

use crate::Error;

static SPARE: Mutex<Vec<MmapMut>> = Mutex::new(Vec::new());

fn spare() -> MutexGuard<'static, Vec<MmapMut>> {
    SPARE.lock().unwrap_or_else(PoisonError::into_inner)
}

/// Gives the memory that no buffer uses back to the system.
pub fn release_spare_memory() {
    spare().clear();
}

/// Memory, in huge pages where the system has them.
pub struct Buffer<T> {
    memory: Option<MmapMut>,
    bytes: usize,
    item: PhantomData<T>,
}

impl<T: Pod> Buffer<T> {
    /// It holds whatever its last user left.
    pub fn new(items: usize) -> Result<Buffer<T>, Error> {
        let bytes = items * size_of::<T>();
        let mut spare = spare();
        let fitting =
            (0..spare.len()).filter(|&at| spare[at].len() >= bytes).min_by_key(|&at| spare[at].len());
        let memory = if let Some(at) = fitting {
            spare.swap_remove(at)
        } else {
            spare.clear();
            // Pages that are never touched cost nothing, and the next table is often larger.
            let memory = MmapMut::map_anon(bytes.next_power_of_two()).map_err(Error::Memory)?;
            #[cfg(target_os = "linux")]
            memory.advise(memmap2::Advice::HugePage).ok();
            memory
        };
        Ok(Buffer { memory: Some(memory), bytes, item: PhantomData })
    }
}

impl<T> Drop for Buffer<T> {
    fn drop(&mut self) {
        spare().extend(self.memory.take());
    }
}

impl<T: Pod> Deref for Buffer<T> {
    type Target = [T];

    fn deref(&self) -> &[T] {
        self.memory.as_ref().map_or(&[], |memory| bytemuck::cast_slice(&memory[..self.bytes]))
    }
}

impl<T: Pod> DerefMut for Buffer<T> {
    fn deref_mut(&mut self) -> &mut [T] {
        self.memory.as_mut().map_or(&mut [], |memory| bytemuck::cast_slice_mut(&mut memory[..self.bytes]))
    }
}
