//! Running closures at set times, for any number of games on a few threads.
//!
//! A scheduler thread watches the time and starts a worker when a job is due. The worker runs
//! all the jobs that are due. Another starts only while slow jobs hold up all the workers.
//! Both kinds of thread end when they have nothing to do.

use std::{
    collections::BTreeMap,
    io, mem,
    panic::{self, AssertUnwindSafe},
    process,
    sync::{Arc, Condvar, Mutex, PoisonError},
    thread,
    time::{Duration, Instant},
};

use crate::parallel::lock;

/// How often the scheduler looks at the workers while jobs are overdue.
const ROUND: Duration = Duration::from_millis(2);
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
    /// Workers that have yet to ask for a job. More of them would only wait in the same place.
    starting: usize,
    /// Whether a worker has taken a job in this round.
    has_started_a_job: bool,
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
        let mut next_round = Instant::now();
        while let Some(&Ticket(due, _)) = queue.jobs.keys().next() {
            let now = Instant::now();
            if due <= now && (queue.workers == 0 || next_round <= now) {
                let are_all_stuck = queue.starting == 0 && !queue.has_started_a_job;
                // If the system has no thread to give, the next round asks again.
                if (queue.workers == 0 || are_all_stuck) && self.start_worker().is_ok() {
                    queue.workers += 1;
                    queue.starting += 1;
                }
                (queue.has_started_a_job, next_round) = (false, now + ROUND);
            }
            let nap = if due <= now { next_round - now } else { due - now };
            queue = self.changed.wait_timeout(queue, nap).unwrap_or_else(PoisonError::into_inner).0;
        }
        queue.has_scheduler = false;
    }

    fn start_worker(self: &Arc<Self>) -> io::Result<()> {
        let timer = Arc::clone(self);
        let worker = thread::Builder::new().name("boggle-worker".into());
        worker.stack_size(WORKER_STACK_BYTES).spawn(move || timer.work()).map(drop)
    }

    fn work(&self) {
        (self.wrapper)(&|| {
            lock(&self.queue).starting -= 1;
            while let Some(job) = self.next_due() {
                // The panic has been printed. The other jobs, and the count of workers, go on.
                _ = panic::catch_unwind(AssertUnwindSafe(job));
            }
        });
        // Only now has the wrapper let go of what it held.
        if !self.is_inherited() {
            lock(&self.queue).workers -= 1;
            self.changed.notify_all();
        }
    }

    fn next_due(&self) -> Option<Job> {
        // A job may have forked.
        if self.is_inherited() {
            return None;
        }
        let mut queue = lock(&self.queue);
        let first = queue.jobs.first_entry().filter(|first| first.key().0 <= Instant::now())?;
        let job = first.remove();
        queue.has_started_a_job = true;
        Some(job)
    }
}

#[cfg(test)]
mod tests {
    use std::sync::Barrier;

    use super::*;

    const LONG: Duration = Duration::from_secs(60);

    fn timer() -> Arc<Timer> {
        Timer::new(|run_jobs| run_jobs())
    }

    /// A job that waits until all who share the barrier have come.
    fn meeting(barrier: &Arc<Barrier>) -> Job {
        let barrier = Arc::clone(barrier);
        Box::new(move || _ = barrier.wait())
    }

    #[test]
    fn a_job_that_panics_harms_no_other_and_lets_the_workers_end() {
        let (timer, barrier) = (timer(), Arc::new(Barrier::new(2)));
        timer.schedule(Instant::now(), Box::new(|| panic!("a test"))).unwrap();
        timer.schedule(Instant::now(), meeting(&barrier)).unwrap();
        barrier.wait();
        assert!(timer.wait_for_workers(LONG));
    }

    #[test]
    fn stuck_jobs_get_a_worker_each() {
        let stuck = 20;
        let (timer, barrier) = (timer(), Arc::new(Barrier::new(stuck + 1)));
        for _ in 0..stuck {
            timer.schedule(Instant::now(), meeting(&barrier)).unwrap();
        }
        barrier.wait();
        assert!(timer.wait_for_workers(LONG));
    }

    #[test]
    fn a_cancelled_job_comes_back_and_a_closed_timer_takes_none() {
        let timer = timer();
        let ticket = timer.schedule(Instant::now() + LONG, Box::new(|| ())).unwrap().unwrap();
        assert!(timer.cancel(ticket).is_some());
        assert!(timer.cancel(ticket).is_none());
        timer.close();
        assert!(timer.schedule(Instant::now(), Box::new(|| ())).unwrap().is_none());
    }
}
