//! The one thread that has the scorebook. It deals with requests in turn.

use std::io;
use std::panic::{AssertUnwindSafe, catch_unwind};
use std::sync::Arc;
use std::sync::mpsc::{self, Receiver, RecvTimeoutError};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use chrono::NaiveDate;
use tokio::sync::{oneshot, watch};

use super::events::{EventSender, ServerEvent};
use super::live::{Live, LiveRequest};
use super::site::Site;
use crate::app::{App, Error};
use crate::keeper::Notice;
use crate::web::{self, Changed, Rendered, Reply, Request};

/// How often to look for what a terminal has done, while any screen is open.
const POLL: Duration = Duration::from_millis(100);

/// While requests keep coming, the screens are redrawn between them this often.
const REDRAW: Duration = Duration::from_millis(50);

/// How long a request waits for another program's lock, counted from its arrival and so including
/// its time in the queue. A phone gives up after twelve seconds.
const REQUEST_WAIT: Duration = Duration::from_secs(5);
/// How long to wait for a lock between requests. It is short, since a new request would wait too.
const IDLE_WAIT: Duration = Duration::from_secs(1);

type Job = Box<dyn FnOnce(&mut Worker) + Send>;

#[derive(Clone)]
pub struct WorkerHandle {
    jobs: mpsc::Sender<Job>,
    pub live: Arc<Live>,
}

impl WorkerHandle {
    /// The thread ends when every copy of the handle has been dropped.
    pub fn start(
        app: App,
        site: Arc<Site>,
        events: EventSender,
    ) -> io::Result<(Self, JoinHandle<()>)> {
        let (jobs, queue) = mpsc::channel();
        let live = Arc::new(Live::default());
        let worker = Worker {
            evening: app.tonight(),
            app,
            site,
            live: live.clone(),
            events,
        };
        let thread = thread::Builder::new().spawn(move || worker.work(&queue))?;
        Ok((Self { jobs, live }, thread))
    }

    /// Runs `job` on the worker's thread. `None` if the server is stopping, or the job panicked.
    pub async fn ask<T: Send + 'static>(
        &self,
        job: impl FnOnce(&mut Worker) -> T + Send + 'static,
    ) -> Option<T> {
        let (reply, replied) = oneshot::channel();
        let deadline = Instant::now() + REQUEST_WAIT;
        let job = move |worker: &mut Worker| {
            // Skip the job if the phone has given up, since it will send the request again.
            if !reply.is_closed() {
                worker.app.wait_until(deadline);
                worker.notice_changes();
                let _ = reply.send(job(worker));
            }
        };
        self.jobs.send(Box::new(job)).ok()?;
        replied.await.ok()
    }
}

pub struct Worker {
    app: App,
    site: Arc<Site>,
    live: Arc<Live>,
    events: EventSender,
    evening: NaiveDate,
}

impl Worker {
    /// Answers a request, and tells the open screens and the terminal of whatever it has changed.
    /// `None` if it was let in for a group that is no longer being served.
    pub fn respond(&mut self, request: &Request) -> Option<Reply> {
        if let Some(request) = LiveRequest::of(request) {
            return Some(Reply::Screen(self.draw(&request)?.borrow().clone()));
        }
        if request.scorebook != self.site.scorebook() {
            return None;
        }
        let mut reply = web::respond(&mut self.app, request);
        if let Reply::Change {
            changed, stored, ..
        } = &mut reply
        {
            if let Some(changed) = changed {
                self.live.note(&mut self.app, *changed);
                if *changed == Changed::Group {
                    self.begin_evening();
                }
            }
            if let Some(stored) = stored.take() {
                self.events.send(ServerEvent::Saved(stored));
            }
        }
        Some(reply)
    }

    pub fn draw(&mut self, request: &LiveRequest) -> Option<watch::Receiver<Arc<Rendered>>> {
        let is_served = request.request.scorebook == self.site.scorebook();
        is_served.then(|| self.live.draw(&mut self.app, request))?
    }

    fn begin_evening(&mut self) {
        match self.app.begin_evening() {
            Ok(backups) => self.events.send(ServerEvent::Regrouped(backups)),
            Err(Error::Refused(refusal)) => self
                .events
                .send(ServerEvent::Notice(Notice::NoBackup(refusal))),
            Err(_) => {}
        }
    }

    fn work(mut self, queue: &Receiver<Job>) {
        let (mut caught_up, mut wait) = (Instant::now(), POLL);
        loop {
            let job = match queue.recv_timeout(wait) {
                Ok(job) => Some(job),
                Err(RecvTimeoutError::Timeout) => None,
                Err(RecvTimeoutError::Disconnected) => return self.safely(Self::leave),
            };
            let is_idle = job.is_none();
            if let Some(job) = job {
                self.safely(job);
            }
            wait = Duration::ZERO;
            if is_idle || caught_up.elapsed() > REDRAW {
                self.safely(Self::catch_up);
                caught_up = Instant::now();
                wait = POLL;
            }
        }
    }

    /// Runs a job, catching any panic so that the server goes on. A panic rolls its transaction
    /// back.
    fn safely(&mut self, job: impl FnOnce(&mut Self)) {
        let _ = catch_unwind(AssertUnwindSafe(|| job(self)));
        for notice in self.app.finish_request() {
            self.events.send(ServerEvent::Notice(notice));
        }
    }

    fn leave(&mut self) {
        if let Err(Error::Refused(refusal)) = self.app.end_evening() {
            self.events
                .send(ServerEvent::Notice(Notice::NoBackup(refusal)));
        }
    }

    fn catch_up(&mut self) {
        self.app.wait_until(Instant::now() + IDLE_WAIT);
        if !self.live.is_empty() {
            self.notice_changes();
            self.live.catch_up(&mut self.app);
        }
    }

    /// Notices what a terminal has done, and the start of a new evening.
    fn notice_changes(&mut self) {
        let tonight = self.app.tonight();
        // If the file cannot be read just now, any change is still there to be noticed later.
        if self.app.changed_elsewhere().unwrap_or(false) || tonight != self.evening {
            self.evening = tonight;
            self.live.note(&mut self.app, Changed::More(None));
        }
    }
}
