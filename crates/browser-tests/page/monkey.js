// A monkey's quick hands. It acts from inside the page, since WebDriver would take minutes over thousands of inputs.

{
  const KEYS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown", " ", " ", "Enter", "Escape", "Home", "End"];

  /** @param {number} seed @param {number} steps @param {{ pass(ms: number): void, stall(ms: number): void }} clock */
  const monkey = (seed, steps, clock) => {
    /** @param {number} limit */
    const below = (limit) => Math.floor(((seed = (seed * 48271) % 2147483647) / 2147483647) * limit);
    /** @param {string} selector */
    const reachable = (selector) =>
      [...document.querySelectorAll(selector)].filter((element) => element.checkVisibility() && !element.closest("[inert]"));
    /** @param {string} selector */
    const tap = (selector) => {
      const targets = reachable(selector);
      const target = targets[below(targets.length)];
      if (!target) return;
      const { x, y } = target.getBoundingClientRect();
      const press = { bubbles: true, isPrimary: true, detail: 1, clientX: x + 5, clientY: y + 5 };
      for (const type of ["pointerdown", "pointerup", "click"]) target.dispatchEvent(new PointerEvent(type, press));
    };
    const press = () => {
      const key = { bubbles: true, key: KEYS[below(KEYS.length)] };
      for (const type of ["keydown", "keyup"]) document.activeElement?.dispatchEvent(new KeyboardEvent(type, key));
    };
    // These open the browser's own windows, or would wipe the save that is being watched.
    const leaveAlone = ["print", "import", "export", "erase"].map((action) => `[data-action=${action}]`).join();
    addEventListener("keydown", (event) => document.activeElement?.matches(leaveAlone) && event.stopPropagation(), true);

    const screens = new Set();
    for (let step = 0; step < steps; step++) {
      const { screen } = document.documentElement.dataset;
      screens.add(screen);
      if (!reachable("button:enabled").length) throw new Error(`nothing can be pressed on the screen ${screen}`);
      const choice = below(100);
      if (choice < 55 && screen === "playing") tap("[data-card]:not([data-state=matched])");
      else if (choice < 20) tap(".main");
      else if (choice < 58) tap(`[data-action]:enabled:not(${leaveAlone})`);
      else if (choice < 78) press();
      else if (choice < 98) clock.pass(below(1200));
      else clock.stall(below(600_000));
    }
    return [...screens];
  };
  Object.assign(window, { monkey });
}
