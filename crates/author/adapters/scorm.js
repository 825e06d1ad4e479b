// Reports to a course platform, in whichever version of SCORM the dialect speaks.

/* exported connectScorm */

/** @param {ScormDialect} dialect */
function connectScorm({ api: apiName, calls, fields, ...dialect }) {
  const opened = performance.now();
  const api = findApi(window) ?? findApi(top?.opener);
  let open = call(calls.begin, "") === "true";
  let savePending = false;

  /** @param {any} frame */
  function findApi(frame) {
    for (let steps = 0; frame && steps < 500; steps++) {
      try {
        if (frame[apiName]) return frame[apiName];
      } catch {
        // A frame from another site refuses the question, but one above it may still answer.
      }
      frame = frame.parent === frame ? null : frame.parent;
    }
  }

  /**
   * @param {string} name
   * @param {string[]} values
   */
  function call(name, ...values) {
    try {
      return String(api[name](...values) ?? "");
    } catch {
      return "";
    }
  }

  /** @param {string} field */
  const get = (field) => (open ? call(calls.get, `cmi.${field}`) : "");

  /**
   * Writes every value, in order, and says whether the platform took them all.
   * @param {Record<string, string | number>} values
   */
  const set = (values, prefix = "") =>
    Object.entries(values)
      .map(([field, value]) => open && call(calls.set, `cmi.${prefix}${field}`, String(value)) === "true")
      .every(Boolean);

  function commit() {
    savePending = false;
    // Suspending keeps the attempt, and with it the progress and the best score.
    set({ [fields.time]: dialect.duration((performance.now() - opened) / 1000), [fields.exit]: "suspend" });
    return open && call(calls.commit, "") === "true";
  }

  // A commit blocks the page on many platforms, so events that come together share one.
  function commitSoon() {
    savePending = true;
    queueMicrotask(() => savePending && commit());
  }

  /**
   * Card text, cut to fit either version, and without the brackets that SCORM reads as separators.
   * @param {string} text
   */
  const plain = (text) =>
    [...text.replace(/\s+/g, " ").replace(/[[{]/g, "(").replace(/[\]}]/g, ")")].slice(0, 120).join("");

  /** @param {AnswerEvent} answer */
  function recordAnswer({ index, prompt, answer, correct, right, ms }) {
    const count = Number(get("interactions._count")) || 0;
    const interaction = {
      id: `answer${count + 1}-pair${index + 1}`,
      // Of SCORM's types, this one lets a teacher read the words that were chosen.
      type: "fill-in",
      ...dialect.interaction(plain(prompt), new Date()),
      "correct_responses.0.pattern": plain(correct),
      [fields.response]: plain(answer),
      result: right ? "correct" : dialect.wrong,
      latency: dialect.duration(ms / 1000),
    };
    set(interaction, `interactions.${count}.`);
  }

  /** @param {FinishedEvent} result */
  function recordResult({ score, passed }) {
    const best = Math.max(score, Number(get(`${fields.score}.raw`)) || 0);
    const success = passed || get(fields.success) === "passed" ? "passed" : "failed";
    const scored = set({ min: 0, max: 100, raw: best }, `${fields.score}.`);
    const judged = set({ ...dialect.result(best), [fields.success]: success });
    if (!(commit() && scored && judged)) memoryMatch.send("unrecorded");
  }

  function record() {
    if (!["completed", "passed", "failed"].includes(get(fields.completion))) set({ [fields.completion]: "incomplete" });
    commit();
    if (!open) memoryMatch.send("unrecorded");

    memoryMatch.on((event) => {
      if (event.type === "answer") recordAnswer(event);
      if (event.type === "progress") set({ suspend_data: event.state });
      if (["answer", "progress", "round"].includes(event.type)) commitSoon();
      if (event.type === "finished" && event.won) recordResult(event);
    });

    // A phone may discard a hidden page without any further event.
    document.addEventListener("visibilitychange", () => document.hidden && commit());
  }

  // Progress is the platform's to keep, even when there is none: the next learner may use this computer.
  memoryMatch.setup.progress = get("suspend_data");
  memoryMatch.setup.learner = get(fields.learner).replace(/^\{lang=.*?\}/, "");
  // Some platforms store whatever is set, even in an attempt that was opened only to be looked at.
  const isPractice = ["browse", "review"].includes(get(fields.mode)) || get(fields.credit) === "no-credit";
  if (isPractice) memoryMatch.send("practice");
  else record();

  addEventListener("pagehide", () => {
    if (!isPractice) commit();
    if (open) call(calls.end, "");
    open = false;
  });
}
