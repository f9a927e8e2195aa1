//! Telling Python, exactly once, that a game is over.
//!
//! The lock here is taken only with the GIL, and is never held while Python code runs or one of
//! its objects is dropped. So a callback can call the game, and nothing deadlocks.

use std::{
    mem,
    sync::{Arc, Mutex},
    thread::{self, ThreadId},
    time::{Duration, Instant},
};

use pyo3::{PyTraverseError, PyVisit, prelude::*};

use super::{
    exit,
    game::Boggle,
    interpreter::{self, hook},
    runtime,
};
use crate::{
    Ticket, Timer,
    parallel::{Latch, lock},
};

pub struct Announcer {
    timer: Arc<Timer>,
    state: Mutex<State>,
}

#[derive(Default)]
struct State {
    phase: Phase,
    ticket: Option<Ticket>,
    listeners: Listeners,
    /// Threads in `wait()`.
    waiting: Vec<Arc<Latch>>,
}

#[derive(Clone, Copy, Default, PartialEq)]
enum Phase {
    #[default]
    Playing,
    Announcing(ThreadId),
    Done,
}

#[derive(Default)]
struct Listeners {
    /// The package's `Announcer`, which prints the message or calls the callback.
    announcer: Option<Py<PyAny>>,
    /// Front ends, which are told of every change.
    watchers: Vec<Py<PyAny>>,
}

/// What ended a game.
#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Timer,
    Stop,
    Cancel,
}

impl Announcer {
    pub fn new(py: Python<'_>, callback: Option<Py<PyAny>>) -> PyResult<Self> {
        let announcer = Some(hook(py, "Announcer")?.call1((callback,))?.unbind());
        let listeners = Listeners { announcer, watchers: Vec::new() };
        Ok(Self {
            timer: interpreter::timer(py)?,
            state: Mutex::new(State { listeners, ..State::default() }),
        })
    }

    /// Sets the timer by the game's clock, and tells the watchers.
    pub fn follow_clock(game: &Bound<'_, Boggle>) -> PyResult<()> {
        let (py, this) = (game.py(), &game.get().announcer);
        // The job holds the game, so one that nobody else holds still announces.
        let held = game.clone().unbind();
        let job = Box::new(move || Python::attach(|py| Self::time_is_up(&held.into_bound(py))));
        let mut state = lock(&this.state);
        let old_job = state.ticket.take().and_then(|ticket| this.timer.cancel(ticket));
        if let Some(deadline) = game.get().game.deadline() {
            state.ticket = this.timer.schedule(deadline, job)?;
        }
        drop(state);
        drop(old_job);
        this.tell_watchers(py);
        Ok(())
    }

    fn time_is_up(game: &Bound<'_, Boggle>) {
        // The game may have been paused just as this job started.
        if game.get().game.is_over(Instant::now()) {
            Self::end(game, Ending::Timer)
                .unwrap_or_else(|error| error.write_unraisable(game.py(), Some(game)));
        }
    }

    /// Ends the game. Only the first call announces it.
    pub fn end(game: &Bound<'_, Boggle>, ending: Ending) -> PyResult<()> {
        let (py, this) = (game.py(), &game.get().announcer);
        exit::guard_thread();
        let mut state = lock(&this.state);
        if state.phase != Phase::Playing {
            return Ok(());
        }
        state.phase = Phase::Announcing(thread::current().id());
        game.get().game.stop(Instant::now());
        let job = state.ticket.take().and_then(|ticket| this.timer.cancel(ticket));
        drop(state);
        drop(job);

        this.tell_watchers(py);
        let listeners = mem::take(&mut lock(&this.state).listeners);
        let is_silent = ending == Ending::Cancel || this.timer.is_inherited();
        let outcome = match &listeners.announcer {
            Some(announcer) if !is_silent => {
                announcer.call_method1(py, "announce", (game, ending == Ending::Timer)).map(drop)
            }
            _ => Ok(()),
        };
        drop(listeners);

        let mut state = lock(&this.state);
        state.phase = Phase::Done;
        state.waiting.drain(..).for_each(|latch| latch.open());
        outcome
    }

    /// Blocks until the game is announced or `timeout` has passed, and says which.
    pub fn wait(game: &Bound<'_, Boggle>, timeout: Duration) -> PyResult<bool> {
        let (this, started) = (&game.get().announcer, Instant::now());
        let current = thread::current();
        loop {
            let mut state = lock(&this.state);
            // Inside the callback, the announcement is as done as it can be.
            if state.phase == Phase::Done || state.phase == Phase::Announcing(current.id()) {
                return Ok(true);
            }
            // A waiter that has gone left the only reference to its latch here.
            state.waiting.retain(|latch| Arc::strong_count(latch) > 1);
            let latch = Arc::new(Latch::default());
            state.waiting.push(Arc::clone(&latch));
            drop(state);
            let is_over = game.get().game.is_over(Instant::now());
            // No timer will announce in a forked child, or once Python has begun to exit.
            if !this.timer.is_open() && (is_over || !this.timer.is_inherited()) {
                return Ok(is_over);
            }
            let Some(left) = timeout.checked_sub(started.elapsed()) else { return Ok(false) };
            game.py().detach(|| latch.wait(left.min(runtime::SIGNAL_INTERVAL)));
            game.py().check_signals()?;
        }
    }

    pub fn watch(&self, watcher: Py<PyAny>) {
        let mut state = lock(&self.state);
        if state.phase == Phase::Playing {
            state.listeners.watchers.push(watcher);
        }
    }

    pub fn tell_watchers(&self, py: Python<'_>) {
        let watchers: Vec<_> = lock(&self.state)
            .listeners
            .watchers
            .iter()
            .map(|watcher| watcher.bind(py).clone())
            .collect();
        for watcher in watchers {
            if let Err(error) = watcher.call0() {
                error.write_unraisable(py, Some(&watcher));
            }
        }
    }

    pub fn traverse(&self, visit: &PyVisit<'_>) -> Result<(), PyTraverseError> {
        let Ok(state) = self.state.try_lock() else { return Ok(()) };
        let Listeners { announcer, watchers } = &state.listeners;
        announcer.iter().chain(watchers).try_for_each(|object| visit.call(object))
    }

    pub fn clear(&self) {
        let listeners = mem::take(&mut lock(&self.state).listeners);
        drop(listeners);
    }
}
