//! Running closures at set times, for any number of games on a few threads.
//!
//! A scheduler thread watches the time and starts a worker when a job is due. The worker runs
//! all the jobs that are due. A further worker starts only if the first is stuck in one of them.
//! Both kinds of thread end when they have nothing to do.

use std::{
    collections::BTreeMap,
    io, mem, process,
    sync::{Arc, Condvar, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use crate::parallel::lock;

/// How long one job may hold up the others.
const PATIENCE: Duration = Duration::from_millis(50);
/// A job may run an interpreter, which expects a stack as deep as the main thread's.
const WORKER_STACK_BYTES: usize = 16 << 20;

/// Something to do at a set time. It is never run or dropped under the timer's lock.
pub type Job = Box<dyn FnOnce() + Send>;

/// Wraps each worker's run of jobs, to do once what all of them need.
pub type Wrapper = fn(&dyn Fn());

/// Names a job, to cancel it.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub struct Ticket(Instant, u64);

/// A queue of jobs by time.
pub struct Timer {
    queue: Mutex<Queue>,
    changed: Condvar,
    wrapper: Wrapper,
    process: u32,
}

#[derive(Default)]
struct Queue {
    jobs: BTreeMap<Ticket, Job>,
    tickets: u64,
    has_scheduler: bool,
    workers: usize,
    /// When a worker last asked for a job. `None` while a new one has yet to ask.
    last_progress: Option<Instant>,
    is_closed: bool,
}

impl Timer {
    /// A timer with no jobs and no threads.
    pub fn new(wrapper: Wrapper) -> Arc<Self> {
        Arc::new(Self {
            queue: Mutex::default(),
            changed: Condvar::new(),
            wrapper,
            process: process::id(),
        })
    }

    /// Whether this is a forked child's copy, which has no threads and must not be locked.
    pub fn is_inherited(&self) -> bool {
        self.process != process::id()
    }

    /// Whether jobs still run.
    pub fn is_open(&self) -> bool {
        !self.is_inherited() && !lock(&self.queue).is_closed
    }

    /// Runs `job` at `time` or soon after. `None` if jobs no longer run.
    pub fn schedule(self: &Arc<Self>, time: Instant, job: Job) -> io::Result<Option<Ticket>> {
        if self.is_inherited() {
            return Ok(None);
        }
        let mut queue = lock(&self.queue);
        if queue.is_closed {
            return Ok(None);
        }
        if !queue.has_scheduler {
            let timer = Arc::clone(self);
            thread::Builder::new().name("boggle-timer".into()).spawn(move || timer.watch_time())?;
            queue.has_scheduler = true;
        }
        queue.tickets += 1;
        let ticket = Ticket(time, queue.tickets);
        queue.jobs.insert(ticket, job);
        if queue.jobs.keys().next() == Some(&ticket) {
            self.changed.notify_all();
        }
        Ok(Some(ticket))
    }

    /// Takes back a job that has not started.
    pub fn cancel(&self, ticket: Ticket) -> Option<Job> {
        if self.is_inherited() {
            return None;
        }
        let mut queue = lock(&self.queue);
        let job = queue.jobs.remove(&ticket);
        if queue.jobs.is_empty() {
            self.changed.notify_all();
        }
        job
    }

    /// Drops the jobs that have not started, and takes no more.
    pub fn close(&self) {
        let mut queue = lock(&self.queue);
        queue.is_closed = true;
        let jobs = mem::take(&mut queue.jobs);
        self.changed.notify_all();
        drop(queue);
        drop(jobs);
    }

    /// Waits a while for the workers to end, and says whether they have.
    pub fn wait_for_workers(&self, timeout: Duration) -> bool {
        let waited =
            self.changed.wait_timeout_while(lock(&self.queue), timeout, |queue| queue.workers > 0);
        waited.unwrap_or_else(PoisonError::into_inner).0.workers == 0
    }

    fn watch_time(self: Arc<Self>) {
        let mut queue = lock(&self.queue);
        while let Some(&Ticket(time, _)) = queue.jobs.keys().next() {
            let mut nap = time.saturating_duration_since(Instant::now());
            if nap.is_zero() {
                if queue.workers == 0
                    || queue.last_progress.is_some_and(|last| last.elapsed() >= PATIENCE)
                {
                    let timer = Arc::clone(&self);
                    let worker = thread::Builder::new()
                        .name("boggle-worker".into())
                        .stack_size(WORKER_STACK_BYTES);
                    // If the system has no thread to give, the next round asks again.
                    if worker.spawn(move || timer.work()).is_ok() {
                        (queue.workers, queue.last_progress) = (queue.workers + 1, None);
                    }
                }
                nap = PATIENCE / 5;
            }
            queue = self.changed.wait_timeout(queue, nap).unwrap_or_else(PoisonError::into_inner).0;
        }
        queue.has_scheduler = false;
    }

    fn work(&self) {
        (self.wrapper)(&|| std::iter::from_fn(|| self.next_due()).for_each(|job| job()));
        // Only now has the wrapper let go of what it held.
        if !self.is_inherited() {
            lock(&self.queue).workers -= 1;
            self.changed.notify_all();
        }
    }

    fn next_due(&self) -> Option<Job> {
        // A job may have forked.
        let mut queue = (!self.is_inherited()).then(|| lock(&self.queue))?;
        let now = Instant::now();
        queue.last_progress = Some(now);
        queue.jobs.first_entry().filter(|first| first.key().0 <= now).map(|first| first.remove())
    }
}
