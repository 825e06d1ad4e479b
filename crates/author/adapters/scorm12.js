// SCORM 1.2, in which one status holds both completion and success.

/* global connectScorm */

connectScorm({
  api: "API",
  calls: { begin: "LMSInitialize", get: "LMSGetValue", set: "LMSSetValue", commit: "LMSCommit", end: "LMSFinish" },
  fields: {
    completion: "core.lesson_status",
    success: "core.lesson_status",
    score: "core.score",
    time: "core.session_time",
    exit: "core.exit",
    learner: "core.student_name",
    mode: "core.lesson_mode",
    credit: "core.credit",
    response: "student_response",
  },
  wrong: "wrong",
  duration(seconds) {
    const hours = String(Math.floor(seconds / 3600)).padStart(4, "0");
    return hours + new Date(seconds * 1000).toISOString().slice(13, 22);
  },
  result: () => ({}),
  interaction: (_prompt, time) => ({ time: time.toTimeString().slice(0, 8) }),
});
