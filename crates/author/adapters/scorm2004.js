// SCORM 2004.

/* global connectScorm */

connectScorm({
  api: "API_1484_11",
  calls: { begin: "Initialize", get: "GetValue", set: "SetValue", commit: "Commit", end: "Terminate" },
  fields: {
    completion: "completion_status",
    success: "success_status",
    score: "score",
    time: "session_time",
    exit: "exit",
    learner: "learner_name",
    mode: "mode",
    credit: "credit",
    response: "learner_response",
  },
  wrong: "incorrect",
  duration: (seconds) => `PT${seconds.toFixed(2)}S`,
  result: (score) => ({ "score.scaled": (score / 100).toFixed(4), completion_status: "completed" }),
  interaction: (description, time) => ({ description, timestamp: `${time.toISOString().slice(0, 22)}Z` }),
});
