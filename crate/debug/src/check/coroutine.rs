//! Plain loops that stop to ask a question, whose answer may come much later.
//!
//! The loops are an `async` block. It pauses in [`Port::ask`], and [`Coroutine::answer`] resumes
//! it. There is no executor and no I/O, and a coroutine may be dropped at any time.

use std::cell::Cell;
use std::future::poll_fn;
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

/// Passes a question out of a paused task, and its answer back in.
pub(super) struct Port<Q, A> {
    question: Cell<Option<Q>>,
    answer: Cell<Option<A>>,
}

impl<Q, A> Port<Q, A> {
    pub(super) async fn ask(&self, question: Q) -> A {
        self.question.set(Some(question));
        poll_fn(|_| self.answer.take().map_or(Poll::Pending, Poll::Ready)).await
    }
}

pub(super) struct Coroutine<Q, A, T> {
    task: Pin<Box<dyn Future<Output = T>>>,
    port: Rc<Port<Q, A>>,
    /// Exactly one of these two is present.
    question: Option<Q>,
    result: Option<T>,
}

impl<Q, A, T> Coroutine<Q, A, T> {
    /// Runs the task up to its first question.
    pub(super) fn start<F: Future<Output = T> + 'static>(
        task: impl FnOnce(Rc<Port<Q, A>>) -> F,
    ) -> Self {
        let port = Rc::new(Port { question: Cell::new(None), answer: Cell::new(None) });
        let mut coroutine =
            Self { task: Box::pin(task(port.clone())), port, question: None, result: None };
        coroutine.resume();
        coroutine
    }

    pub(super) fn question(&self) -> Option<&Q> {
        self.question.as_ref()
    }

    pub(super) fn result(&self) -> Option<&T> {
        self.result.as_ref()
    }

    /// Returns the question that was answered. With none open, it does nothing.
    pub(super) fn answer(&mut self, answer: A) -> Option<Q> {
        let question = self.question.take()?;
        self.port.answer.set(Some(answer));
        self.resume();
        Some(question)
    }

    fn resume(&mut self) {
        match self.task.as_mut().poll(&mut Context::from_waker(Waker::noop())) {
            Poll::Ready(result) => self.result = Some(result),
            Poll::Pending => self.question = self.port.question.take(),
        }
    }
}
