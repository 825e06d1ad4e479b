//! Decides what the worker does next, and takes in what it has done.

use memory_match_author::concern::Cause;
use memory_match_author::limits::MAX_MAIL_BYTES;
use memory_match_author::read::Error;

use super::{Dialog, Effect, Model, Msg, Slot, Source};
use crate::jobs::{BACKUP_NAME, Crop, Export, Failure, Input, Job, Reply, Upload};
use crate::share;

#[derive(Clone, Debug, PartialEq)]
pub enum Task {
    /// Read a source again.
    Reread(Input),
    Import(Input),
    Attach(Slot, Upload),
    Crop(Crop),
    Export(Export),
    Share,
    /// To a class, or as a correction to the one with this code.
    Give(Option<String>),
    Collect(Vec<Upload>),
    Report,
    Backup,
    Preview,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Preview {
    /// The size of the game, in bytes, when it was last made.
    pub size: Option<usize>,
    pub failure: Option<Failure>,
    pub(super) outdated: bool,
    pub(super) due: bool,
}

impl Default for Preview {
    fn default() -> Self {
        Self { size: None, failure: None, outdated: true, due: false }
    }
}

impl Preview {
    pub(super) fn outdate(&mut self) {
        (self.outdated, self.due) = (true, false);
    }
}

impl Task {
    /// Whether the user waits for it, and may cancel it.
    pub fn is_shown(&self) -> bool {
        match self {
            Self::Reread(input) => !input.files.is_empty(),
            Self::Import(_) | Self::Attach(..) | Self::Crop(_) | Self::Export(_) | Self::Collect(_) | Self::Backup => {
                true
            }
            Self::Share | Self::Give(_) | Self::Report | Self::Preview => false,
        }
    }
}

impl Model {
    pub(super) fn queue(&mut self, task: Task) {
        if !self.queue.contains(&task) {
            self.queue.push_back(task);
        }
    }

    pub(super) fn refresh_link(&mut self) {
        self.shared = None;
        if self.dialog == Some(Dialog::Share) {
            self.queue(Task::Share);
        }
    }

    /// Reading comes first, so that a download holds the list that was pasted a moment before.
    pub(super) fn start_next_task(&mut self) {
        while self.running.is_none() {
            let unread = self.sources().find(|source| source.unread).map(|source| Task::Reread(source.input.clone()));
            let task = unread.or_else(|| self.queue.pop_front());
            let Some(task) = task.or(self.preview.due.then_some(Task::Preview)) else { return };
            if let Some(job) = self.job(&task) {
                if std::mem::take(&mut self.is_worker_dead) {
                    self.effects.push(Effect::RestartWorker);
                }
                self.effects.push(Effect::Run(Box::new(job)));
                (self.running, self.progress) = (Some(task), None);
            }
        }
    }

    /// Nothing, when the task cannot be done as things stand.
    fn job(&mut self, task: &Task) -> Option<Job> {
        let hands_out = matches!(task, Task::Export(Export::Game(_)) | Task::Share | Task::Give(_))
            && self.verdict.overall.is_none();
        self.safety.has_work_to_lose |= hands_out;
        if hands_out && self.state.draft.keep_lesson_id() {
            self.effects.push(Effect::Changed);
        }
        let playable =
            |model: &Self| model.verdict.overall.is_none().then(|| model.draft().only(&model.verdict.playable));
        match task {
            Task::Reread(input) | Task::Import(input) => Some(Job::Read(input.clone())),
            Task::Attach(_, file) => Some(Job::Prepare(file.clone())),
            Task::Crop(crop) => self.cropping.is_some().then(|| Job::Crop(crop.clone())),
            Task::Export(export) => {
                self.notice = None;
                if let Some(fault) = &self.verdict.overall {
                    self.fail(self.strings.fault(fault));
                }
                let mut draft = self.verdict.overall.is_none().then(|| self.draft().clone())?;
                draft.choices.fall_back_on(self.strings.tag);
                Some(Job::Export { draft, export: *export })
            }
            Task::Share => {
                let draft = playable(self).filter(|draft| draft.media.is_empty())?;
                Some(Job::Share { draft, game: share::game_address(self.address())?, unit: self.shared_unit.clone() })
            }
            Task::Give(code) => self.upload_job(code.clone()),
            Task::Collect(files) => Some(Job::Collect(files.clone())),
            Task::Report => self.report_job(),
            Task::Backup => {
                self.safety.is_packing_latest = true;
                let saved = self.saved();
                Some(Job::Backup { saved: saved.encode(), blobs: saved.blobs().into_iter().collect() })
            }
            Task::Preview => {
                (self.preview.outdated, self.preview.due) = (false, false);
                Some(Job::Preview { draft: playable(self)?, language: self.strings.tag.into() })
            }
        }
    }

    pub(super) fn receive(&mut self, reply: Reply) {
        if let Reply::Progress { done, total } = reply {
            self.progress = Some((done, total));
            return;
        }
        let Some(task) = self.running.take() else { return };
        self.crashed_on.take_if(|crashed_on| *crashed_on == task);
        match (task, reply) {
            (Task::Reread(input), Reply::Read(read)) => {
                if let Some(id) = self.awaiting(&input).map(|source| source.id) {
                    self.adopt(id, *read);
                }
            }
            (Task::Reread(input), Reply::Failed(failure)) => {
                if let Some(source) = self.awaiting(&input) {
                    (source.failure, source.unread) = (Some(failure), false);
                }
            }
            (Task::Import(input), Reply::Read(read)) => self.finish_import(input, *read),
            (Task::Import(_), Reply::Restored(library)) => self.restore(&library),
            (Task::Import(input), Reply::Failed(Failure::Read(Error::SeveralLists { names })))
                if input.files.len() > 1 =>
            {
                self.import_each(input.files, names);
            }
            (Task::Collect(_), Reply::Collected { codes, barren }) => self.collect(codes, barren),
            (Task::Report, Reply::Report(report)) => self.receive_report(*report),
            (Task::Backup, Reply::Exported { size }) => {
                let saved =
                    self.strings.fill("downloaded", &[("name", BACKUP_NAME), ("size", &self.strings.size(size))]);
                self.tell(format!("{saved} {}", self.strings.get("backedUp")), Vec::new());
                self.effects.push(Effect::Download(BACKUP_NAME.into()));
                self.note_backup();
            }
            (Task::Import(input), Reply::Failed(failure @ Failure::Read(_))) => {
                self.fail(self.strings.about_file(input.name(), self.strings.failure(&failure)));
            }
            (Task::Attach(slot, file), Reply::Prepared { asset, address }) => {
                // The refusal of one file must outlast the others that came with it.
                let refusal = self.notice.take().filter(|notice| notice.failed);
                self.photos.originals.insert(asset.blob.clone(), file.blob.clone());
                self.attach(slot, file.name(), asset, address);
                self.notice = self.notice.take().or(refusal);
            }
            (Task::Crop(crop), Reply::Prepared { asset, .. }) => self.finish_crop(crop, asset),
            (Task::Export(export), Reply::Exported { size }) => self.finish_export(export, size),
            (Task::Give(code), Reply::Exported { .. }) => self.upload(code),
            (Task::Share, Reply::Shared(shared)) if !self.queue.contains(&Task::Share) => self.shared = Some(shared),
            (Task::Preview, Reply::Preview { page, size }) => {
                (self.preview.size, self.preview.failure) = (Some(size), None);
                self.effects.push(Effect::Preview(page));
            }
            (Task::Preview, Reply::Failed(failure)) => self.preview.failure = Some(failure),
            (_, Reply::Failed(failure)) => self.fail(self.strings.failure(&failure)),
            _ => {}
        }
    }

    /// The source that is waiting for a reading of this very input. There is none if it has changed meanwhile.
    fn awaiting(&mut self, input: &Input) -> Option<&mut Source> {
        self.sources_mut().find(|source| source.unread && source.input == *input)
    }

    fn finish_export(&mut self, export: Export, size: usize) {
        let (strings, name) = (&self.strings, export.file_name(&self.draft().about.title));
        let saved = strings.fill("downloaded", &[("name", &name), ("size", &strings.size(size))]);
        let mut sentences = vec![saved, strings.get(&format!("next.{}", export.key()))];
        let mut actions = Vec::new();
        if matches!(export, Export::Game(_)) {
            sentences.extend(self.warnings_about_game());
            actions.extend((!self.rows_to_mend().is_empty()).then_some(("showProblem", Msg::NextProblem)));
        }
        if export == Export::PAGE && size as u64 > MAX_MAIL_BYTES {
            sentences.push(strings.get("tooLargeToMail"));
        }
        self.cursor = None;
        self.tell(sentences.join(" "), actions);
        self.effects.push(Effect::Download(name));
    }

    fn warnings_about_game(&self) -> Vec<String> {
        let mut warnings = Vec::new();
        if !self.verdict.faults.is_empty() {
            warnings.push(self.strings.count("leftOut", self.verdict.faults.len()));
        } else if self.flaws.has(|it| matches!(it, Cause::BadFormula { .. })) {
            warnings.push(self.strings.get("hasBadFormulas"));
        }
        if self.flaws.has(|it| matches!(it, Cause::SilentOnSomeDevices { .. })) {
            warnings.push(self.strings.get("hasSilentSounds"));
        }
        warnings
    }

    pub(super) fn cancel(&mut self) {
        self.queue.clear();
        self.effects.push(Effect::RestartWorker);
        if let Some(Task::Reread(_)) = self.running.take() {
            self.sources_mut().filter(|source| !source.input.files.is_empty()).for_each(Source::give_up_reading);
            self.changed = true;
        }
    }

    /// The worker has died. A browser's own fault seldom strikes twice, so its task is given to a new one. A task that
    /// ends that one too is given up, most likely for want of memory.
    pub(super) fn recover(&mut self) {
        // It is replaced only when there is work, lest it die again without end.
        self.is_worker_dead = true;
        let Some(task) = self.running.take() else { return };
        if self.crashed_on.take().as_ref() != Some(&task) {
            self.crashed_on = Some(task.clone());
            // A source that is unread is read again in any case.
            if !matches!(task, Task::Reread(_)) {
                self.queue.push_front(task);
            }
            return;
        }
        if let Task::Reread(input) = task
            && let Some(source) = self.awaiting(&input)
        {
            (source.unread, source.is_given_up) = (false, true);
        }
        self.fail(self.strings.get("crashed"));
    }
}
