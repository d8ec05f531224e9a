// Starts the page, and speaks for it when it cannot: a failed load, a panic, a waiting release.
// It is inlined into index.html, where the packager gives the addresses below their final names.
(() => {
  const PROGRAM = "./corner-page.js";
  const WASM = "./corner-page_bg.wasm";
  const REVIEW = "./corner-coach-review.js";
  const REVIEW_WASM = "./corner-coach-review_bg.wasm";
  const REVIEW_STYLES = "./coach-review.css";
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
      "It needs Safari 16, Chrome 111, Firefox 115 or later. Update the browser, or on an iPhone iOS.",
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

  /** Keys pressed while the program loads are played once it has. */
  function holdEarlyKeys() {
    /** @type {KeyboardEvent[]} */
    const held = [];
    /** @param {KeyboardEvent} event */
    const hold = (event) => held.push(event);
    addEventListener("keydown", hold);
    addEventListener("corner-started", () => {
      removeEventListener("keydown", hold);
      queueMicrotask(() => {
        for (const event of held) dispatchEvent(new KeyboardEvent("keydown", event));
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

  /** The review's program is fetched when the page first has something for it to draw. */
  function serveReviews() {
    /** @type {Promise<{ show(texts: string[]): void }> | undefined} */
    let loading;
    let failures = 0;
    const load = async () => {
      // A browser remembers that an import failed, so each new try has an address of its own.
      const program = await import(failures ? `${REVIEW}?${failures}` : REVIEW);
      await program.default({ module_or_path: REVIEW_WASM });
      await new Promise((onload, onerror) => {
        const link = { rel: "stylesheet", href: REVIEW_STYLES, onload, onerror };
        document.head.append(Object.assign(document.createElement("link"), link));
      });
      return program.ReviewProgram.start();
    };
    const fail = () => {
      loading = undefined;
      failures++;
      const detail = ["failed", "The coach could not be downloaded. It needs a connection the first time."];
      dispatchEvent(new CustomEvent("corner-review-asks", { detail }));
    };
    addEventListener("corner-review", (event) => {
      const texts = /** @type {CustomEvent<string[]>} */ (event).detail;
      if (texts.length) loading ??= load();
      loading?.then((program) => program.show(texts), fail);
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
    addEventListener("corner-update-accepted", () => {
      navigator.serviceWorker.addEventListener("controllerchange", () => location.reload());
      // Another tab may have accepted first.
      if (registration.waiting) registration.waiting.postMessage("take-over");
      else location.reload();
    });
    addEventListener("corner-coach-loaded", async () => {
      (await navigator.serviceWorker.ready).active?.postMessage("keep-coach");
    });
    // An installed game can stay open for weeks without the navigation that would look for a release.
    document.addEventListener("visibilitychange", () => {
      if (!document.hidden) registration.update().catch(() => {});
    });
  }

  async function start() {
    if (typeof WebAssembly !== "object") {
      explain(
        "This browser cannot run Corner 2048",
        "WebAssembly is missing or turned off. Turn it on, or try a current browser.",
      );
      return;
    }
    if (!CSS.supports("container-type", "size") || typeof HTMLDialogElement !== "function") return explainAge();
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
  holdEarlyKeys();
  watchForCrashes();
  serveReviews();
  // Without a service worker the game still plays, only not offline.
  if (root.dataset.offline === "yes") addEventListener("corner-started", () => goOffline().catch(() => {}));
  start();
})();
