// The page's first script. A file that was cut short, by a failed download or a full disk, lacks its last element.

const message = document.currentScript?.dataset.incomplete ?? "";

addEventListener("DOMContentLoaded", () => {
  if (document.getElementById("end")) return;
  const fault = Object.assign(document.createElement("p"), { id: "incomplete", role: "alert", textContent: message });
  // The style sheet may be what was cut.
  fault.style.cssText = "position:fixed;inset:0;margin:0;padding:40vh 24px 0;background:#fff;color:#000;font:20px sans-serif;text-align:center";
  for (const part of document.querySelectorAll("main")) part.hidden = true;
  document.body.append(fault);
  delete document.documentElement.dataset.screen;
  addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
});
