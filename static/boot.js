// Starts the page, and speaks for it when it cannot: a failed load, a panic, a waiting release.
// It is inlined into index.html, where the packager gives the addresses below their final names.
(() => {
  const PROGRAM = "./corner-page.js";
  const WASM = "./corner-page_bg.wasm";
  const root = document.documentElement;

  const darkness = matchMedia("(prefers-color-scheme: dark)");

  /** Light or dark follows the setting, then the system. Neon is always dark. The browser's bar follows the page. */
  function applyScheme() {
    const { theme, look } = root.dataset;
    const scheme = look === "neon" || theme === "dark" || (theme !== "light" && darkness.matches) ? "dark" : "light";
    if (root.dataset.scheme !== scheme) root.dataset.scheme = scheme;
    const colour = getComputedStyle(root).getPropertyValue("--page").trim();
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }

  /** The outline is painted before the program runs, so the chosen theme is applied here to avoid a flash. */
  function applySavedTheme() {
    try {
      root.dataset.theme = /"theme":"(\w+)"/.exec(localStorage.getItem("corner2048:cache") ?? "")?.[1] ?? "system";
    } catch {
      // Blocked storage holds no theme.
    }
    applyScheme();
    addEventListener("corner-appearance", applyScheme);
    darkness.addEventListener?.("change", applyScheme);
  }

  function explainAge() {
    explain(
      "This browser is too old for Corner 2048",
      "It needs Safari 16.4, Chrome 111, Firefox 115 or later. Update the browser, or on an iPhone iOS.",
    );
  }

  /** @type {(tag: string, text: string) => HTMLElement} */
  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  /** @type {(title: string, text: string) => void} */
  function explain(title, text) {
    if (!document.body) {
      addEventListener("DOMContentLoaded", () => explain(title, text));
      return;
    }
    const message = element("div", "");
    message.setAttribute("role", "alert");
    message.append(element("h1", title), element("p", text));
    const reload = Object.assign(element("button", "Reload"), { className: "button primary" });
    reload.addEventListener("click", () => location.reload());
    const page = Object.assign(element("main", ""), { className: "failure" });
    page.append(message, reload);
    document.body.replaceChildren(page);
    reload.focus();
  }

  /** Keys pressed and swipes made while the program loads are played once it has. */
  function holdEarlyMoves() {
    const SWIPE_PX = 30;
    const listening = new AbortController();
    const options = { signal: listening.signal };
    /** @type {KeyboardEventInit[]} */
    const held = [];
    /** @type {PointerEvent | undefined} */
    let press;
    /** @param {PointerEvent} event */
    const drag = (event) => {
      if (!press || !event.buttons) return;
      const across = event.clientX - press.clientX;
      const down = event.clientY - press.clientY;
      if (Math.hypot(across, down) < SWIPE_PX) return;
      const sideways = across < 0 ? "ArrowLeft" : "ArrowRight";
      const upOrDown = down < 0 ? "ArrowUp" : "ArrowDown";
      held.push({ key: Math.abs(across) > Math.abs(down) ? sideways : upOrDown });
      press = undefined;
    };
    addEventListener("keydown", (event) => held.push(event), options);
    addEventListener("pointerdown", (event) => (press = event), options);
    addEventListener("pointermove", drag, options);
    addEventListener("corner-started", () => {
      listening.abort();
      queueMicrotask(() => {
        for (const key of held) dispatchEvent(new KeyboardEvent("keydown", key));
      });
    });
  }

  function watchForCrashes() {
    const crash = () => {
      // Input must not reach a program that is in an unknown state, where it could save something wrong.
      addEventListener("keydown", (event) => event.stopImmediatePropagation(), true);
      explain("Something went wrong", "Corner 2048 hit a fault of its own. Your game is saved: reload to carry on.");
    };
    addEventListener("corner-crashed", crash, { once: true });
    addEventListener("error", (event) => {
      if (event.error instanceof WebAssembly.RuntimeError) dispatchEvent(new Event("corner-crashed"));
    });
  }

  async function goOffline() {
    const registration = await navigator.serviceWorker.register("./sw.js");
    const offer = () => {
      if (registration.waiting && registration.active) dispatchEvent(new Event("corner-update-ready"));
    };
    const follow = () => registration.installing?.addEventListener("statechange", offer);
    registration.addEventListener("updatefound", follow);
    follow();
    offer();
    const update = () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      // Another tab may have accepted first.
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    };
    addEventListener("corner-update-accepted", update);
    // A host may remove this release's files before the coach was ever fetched. Only the new release can have it then.
    addEventListener("corner-files-missing", async () => {
      await registration.update().catch(() => {});
      const updateIfReady = () => registration.waiting && registration.active && update();
      registration.installing?.addEventListener("statechange", updateIfReady);
      updateIfReady();
    });
    addEventListener("corner-coach-loaded", async () => {
      (await navigator.serviceWorker.ready).active?.postMessage("keep-coach");
    });
    // An installed game can stay open for weeks without the navigation that would look for a release.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  /** Safari before 16.4 can crash on this kind of WebAssembly. It is told apart by its regular expressions. */
  function isRecentEnough() {
    try {
      /(?<=a)/;
    } catch {
      return false;
    }
    return CSS.supports("container-type", "size") && typeof HTMLDialogElement === "function";
  }

  async function start() {
    if (typeof WebAssembly !== "object") {
      explain(
        "This browser cannot run Corner 2048",
        "WebAssembly is missing or turned off. Turn it on, or try a current browser.",
      );
      return;
    }
    if (!isRecentEnough()) return explainAge();
    if (location.protocol === "file:") {
      explain(
        "Corner 2048 needs a web server",
        "Browsers do not run WebAssembly from a folder. Put this folder on any static host.",
      );
      return;
    }
    // The database takes a while to wake, which it can do during the download.
    (async () => indexedDB.databases())().catch(() => {});
    try {
      const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
      const [program, wasm] = await Promise.all([import(PROGRAM), fetch(WASM), parsed]);
      await program.default({ module_or_path: wasm });
    } catch (error) {
      console.error(error);
      if (error instanceof SyntaxError || /opcode|reference|externref/i.test(String(error))) return explainAge();
      explain("Corner 2048 could not load", "Check your connection, then reload. Your saved games are safe.");
    }
  }

  applySavedTheme();
  holdEarlyMoves();
  watchForCrashes();
  // Without a service worker the game still plays, only not offline.
  if (root.dataset.offline === "yes") addEventListener("corner-started", () => goOffline().catch(() => {}));
  start();
})();
