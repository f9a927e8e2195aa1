//! Keeping daemon threads from aborting the process as Python exits.
//!
//! Before 3.14, Python ends a daemon thread with `pthread_exit` when it next wants the GIL. glibc
//! then unwinds the thread's stack, and aborts at the first Rust frame. That can follow any step
//! that runs Python code: a generator, a callback, an `__index__` or a finaliser. Newer Pythons
//! put such a thread to sleep instead, and this does the same for threads that have been here.

use std::sync::atomic::{AtomicBool, Ordering::Relaxed};

static IS_EXITING: AtomicBool = AtomicBool::new(false);

/// Says that the main interpreter has begun to exit.
pub fn begin() {
    IS_EXITING.store(true, Relaxed);
}

/// Call this before running Python code. It lasts for the life of the thread.
#[inline]
pub fn guard_thread() {
    #[cfg(all(target_os = "linux", target_env = "gnu"))]
    let _ = glibc::CLEANUP.try_with(|_| ());
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
mod glibc {
    use std::{
        cell::UnsafeCell,
        ffi::{c_int, c_void},
        ptr, thread,
        time::Duration,
    };

    use super::{IS_EXITING, Relaxed};

    /// `struct _pthread_cleanup_buffer` of `<pthread.h>`, which glibc fills in.
    type Buffer = [usize; 4];
    type Handler = extern "C" fn(*mut c_void);

    unsafe extern "C" {
        fn _pthread_cleanup_push(buffer: *mut Buffer, handler: Handler, argument: *mut c_void);
        fn _pthread_cleanup_pop(buffer: *mut Buffer, execute: c_int);
    }

    thread_local!(pub static CLEANUP: Cleanup = Cleanup::push());

    /// A cleanup handler that runs before the first frame is unwound.
    ///
    /// glibc runs a handler once unwinding has passed its buffer, and counts any address outside
    /// the thread's stack block as passed. So the buffer is on the heap. A thread-local would not
    /// do: on Arm, glibc puts a library's thread-locals at the top of that block.
    pub struct Cleanup(Box<UnsafeCell<Buffer>>);

    impl Cleanup {
        fn push() -> Self {
            let cleanup = Self(Box::default());
            // SAFETY: the buffer has the size and alignment that glibc expects, and nothing else
            // uses it. It stays where it is until `drop` has taken it back.
            unsafe { _pthread_cleanup_push(cleanup.0.get(), sleep_if_exiting, ptr::null_mut()) };
            cleanup
        }
    }

    impl Drop for Cleanup {
        fn drop(&mut self) {
            // SAFETY: this thread pushed the buffer, and is ending, so none lies above it.
            unsafe { _pthread_cleanup_pop(self.0.get(), 0) }
        }
    }

    extern "C" fn sleep_if_exiting(_: *mut c_void) {
        while IS_EXITING.load(Relaxed) {
            thread::sleep(Duration::from_secs(3600));
        }
    }
}
