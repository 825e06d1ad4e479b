//! How a reader's caller shares out the work on pictures and sounds.

/// Runs the slow part of reading, one job for each picture or sound, and shows how far it has come.
pub trait Workers {
    /// Calls `job` once with each number below `count`, in any order and on any thread.
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync));
}

/// Runs the jobs one after another, and tells its function how many of how many are done.
pub struct InTurn<F: Fn(usize, usize)>(pub F);

impl<F: Fn(usize, usize)> Workers for InTurn<F> {
    fn run(&self, count: usize, job: &(dyn Fn(usize) + Sync)) {
        for index in 0..count {
            job(index);
            self.0(index + 1, count);
        }
    }
}
