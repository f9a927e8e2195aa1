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
    glibc::CLEANUP.with(|_| ());
}

#[cfg(all(target_os = "linux", target_env = "gnu"))]
#[allow(unsafe_code)]
mod glibc {
    use std::{cell::UnsafeCell, ffi::c_void, ptr, thread, time::Duration};

    use super::{IS_EXITING, Relaxed};

    /// `struct _pthread_cleanup_buffer` of `<pthread.h>`, which glibc fills in.
    type Buffer = UnsafeCell<[usize; 4]>;
    type Handler = extern "C" fn(*mut c_void);

    unsafe extern "C" {
        fn _pthread_cleanup_push(buffer: *const Buffer, handler: Handler, argument: *mut c_void);
    }

    thread_local! {
        /// glibc runs a handler once unwinding has passed its buffer. This buffer is not on the
        /// stack, so that counts as done before the first frame.
        pub static CLEANUP: () = {
            // A library that is loaded at run time has its thread-locals on the heap.
            thread_local!(static BUFFER: Buffer = const { UnsafeCell::new([0; 4]) });
            let buffer: *const Buffer = BUFFER.with(ptr::from_ref);
            // SAFETY: the buffer has the size and alignment that glibc expects, lives as long as
            // this thread, and is used by nothing else.
            unsafe { _pthread_cleanup_push(buffer, sleep_if_exiting, ptr::null_mut()) }
        };
    }

    extern "C" fn sleep_if_exiting(_: *mut c_void) {
        while IS_EXITING.load(Relaxed) {
            thread::sleep(Duration::from_secs(3600));
        }
    }
}
