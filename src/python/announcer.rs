//! Telling Python, exactly once, that a game is over.
//!
//! The lock here is taken only with the GIL, and is never held while Python code runs or one of
//! its objects is dropped. So a callback can call the game, and nothing deadlocks.

use std::{
    mem,
    sync::{Arc, Mutex},
    thread::{self, Thread, ThreadId},
    time::{Duration, Instant},
};

use pyo3::{PyTraverseError, PyVisit, exceptions::PyKeyboardInterrupt, prelude::*};

use super::{game::Boggle, message::print_game_over, runtime};
use crate::{Ticket, Timer, parallel::lock};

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
    waiting: Vec<Thread>,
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
    callback: Option<Py<PyAny>>,
    /// The `contextvars` context of the call that started the game. In Jupyter it names a cell.
    context: Option<Py<PyAny>>,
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
        let context = Some(py.import("contextvars")?.call_method0("copy_context")?.unbind());
        let listeners = Listeners { callback, context, watchers: Vec::new() };
        Ok(Self {
            timer: runtime::timer(py),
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
        let callback = listeners.callback.as_ref().map(|callback| callback.bind(py));
        let announced = match (listeners.context.as_ref().map(|context| context.bind(py)), callback)
        {
            _ if ending == Ending::Cancel || this.timer.is_inherited() => Ok(()),
            (Some(context), Some(callback)) => {
                context.call_method1("run", (callback, game)).map(drop)
            }
            (Some(context), None) => {
                print_game_over(&game.get().game, context, ending == Ending::Timer)
            }
            // The garbage collector is taking the game apart.
            (None, _) => Ok(()),
        };
        let outcome = match announced {
            Err(error)
                if ending == Ending::Stop && error.is_instance_of::<PyKeyboardInterrupt>(py) =>
            {
                Err(error)
            }
            Err(error) => {
                // `PyErr::print` would exit the process on `SystemExit`.
                error.write_unraisable(py, callback);
                Ok(())
            }
            Ok(()) => Ok(()),
        };
        drop(listeners);

        let mut state = lock(&this.state);
        state.phase = Phase::Done;
        state.waiting.drain(..).for_each(|thread| thread.unpark());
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
            if !state.waiting.iter().any(|thread| thread.id() == current.id()) {
                state.waiting.push(current.clone());
            }
            drop(state);
            let is_over = game.get().game.is_over(Instant::now());
            // No timer will announce in a forked child, or once Python has begun to exit.
            if !this.timer.is_open() && (is_over || !this.timer.is_inherited()) {
                return Ok(is_over);
            }
            let Some(left) = timeout.checked_sub(started.elapsed()) else { return Ok(false) };
            game.py().detach(|| thread::park_timeout(left.min(runtime::SIGNAL_INTERVAL)));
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
        let Listeners { callback, context, watchers } = &state.listeners;
        callback.iter().chain(context).chain(watchers).try_for_each(|object| visit.call(object))
    }

    pub fn clear(&self) {
        let listeners = mem::take(&mut lock(&self.state).listeners);
        drop(listeners);
    }
}
