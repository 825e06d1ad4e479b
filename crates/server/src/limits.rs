//! How much the server takes. Each limit lies well above real use, and `docs/server.md` states them all.

use std::time::Duration;

pub const MEGABYTE: u64 = 1_000_000;
/// One message on a socket.
pub const MESSAGE_BYTES: usize = 64_000;
/// One of a teacher's orders, such as a paste of result codes.
pub const ORDER_BYTES: usize = 2_000_000;
/// A pupil's answers and place in the lesson: some 30,000 answers.
pub const PUPIL_BYTES: i64 = 2_000_000;
/// A pupil's latest links and devices.
pub const KEYS_OF_A_PUPIL: i64 = 20;
pub const NAME_CHARACTERS: usize = 40;
pub const CLASS_LIST_BYTES: usize = 50_000;
pub const CODES_IN_A_LESSON: i64 = 5_000;
pub const CODE_BYTES: usize = 20_000;
pub const TEACHERS_PAGES: usize = 20;
/// A lesson's open pages, for each pupil that it may have.
pub const PAGES_FOR_A_PUPIL: usize = 3;
pub const PAGES_OF_ONE_PUPIL: usize = 10;
/// From one page between two beats. One that asks for a welcome counts as many, since that reads all the pupil's answers.
pub const MESSAGES_A_BEAT: usize = 1_000;
pub const CONNECTIONS: usize = 20_000;
pub const UPLOADS_AT_ONCE: usize = 8;
pub const WRONG_CODES_A_MINUTE: u64 = 60;
/// What may wait for a client that does not read. With more it is dropped, and comes back when it can.
pub const WAITING_MESSAGES: usize = 256;

/// How often a socket is shown to be alive.
pub const BEAT: Duration = Duration::from_secs(10);
/// A client that says nothing for so long, or takes so long to send a request's head or to read a message, is dropped.
pub const SILENCE: Duration = Duration::from_secs(25);
pub const UPLOAD_TIME: Duration = Duration::from_secs(300);
/// A lesson that nobody opens outlasts a school year.
pub const UNUSED_LESSON_DAYS: u32 = 400;

/// Those that the command can change.
#[derive(Clone, Copy, Debug)]
pub struct Limits {
    pub upload_megabytes: u64,
    pub disk_megabytes: u64,
    pub lessons: usize,
    pub pupils: usize,
    pub keep_days: u32,
}

impl Limits {
    pub const USUAL: Self =
        Self { upload_megabytes: 100, disk_megabytes: 10_000, lessons: 2_000, pupils: 500, keep_days: 180 };
}
