// A course platform: scorm-again, behind a wrapper that keeps every call and can be made to fail.

/* exported launchCourse */

/**
 * @param {"API" | "API_1484_11"} name
 * @param {any} api a new scorm-again runtime
 * @param {string} stored what earlier sessions left, as JSON, because Firefox's driver keeps its objects to itself
 */
function launchCourse(name, api, stored) {
  api.loadFromJSON(JSON.parse(stored), "");
  /** @type {{ calls: string[][], faults: string[], committed: object | null, failing: boolean }} */
  const course = { calls: [], faults: [], committed: null, failing: false };
  const prefix = name === "API" ? "LMS" : "";

  const { lesson_mode: oldMode, mode = oldMode, credit } = prefix ? api.cmi.core : api.cmi;
  // Moodle would store it all the same, over the attempt that is being reviewed.
  const isForCredit = mode === "normal" && credit !== "no-credit";

  /** @param {string} call */
  const wrap =
    (call) =>
    (/** @type {string[]} */ ...values) => {
      if (course.failing) return "false";
      course.calls.push([call, ...values]);
      const result = api[prefix + call](...values);
      const error = String(api[`${prefix}GetLastError`]());
      // 403 is SCORM 2004's way of saying that a value has not been set yet.
      const expected = error === "0" || (call === "GetValue" && !prefix && error === "403");
      const allText = values.every((value) => typeof value === "string");
      if (!expected || !allText) course.faults.push(`${call}(${values}): ${error}`);
      if (call === "SetValue" && !isForCredit) course.faults.push(`${call}(${values}) without credit`);
      if (call === "Commit") course.committed = api.renderCMIToJSONObject();
      return result;
    };
  const calls = ["Initialize", "GetValue", "SetValue", "Commit", prefix ? "Finish" : "Terminate"];
  Object.assign(window, { course, [name]: Object.fromEntries(calls.map((call) => [prefix + call, wrap(call)])) });

  const frame = Object.assign(document.createElement("iframe"), { src: "package/index.html", width: 860, height: 620 });
  document.body.append(frame);
  return new Promise((loaded) => (frame.onload = loaded));
}
