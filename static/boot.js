// Starts the page in the player's language, and speaks for it when it cannot: a failed load, a panic, a waiting release.
// It is inlined into index.html, where the packager gives the addresses below their final names.
(() => {
  const PROGRAM = "./corner-page.js";
  const WASM = "./corner-page_bg.wasm";
  const root = document.documentElement;

  const darkness = matchMedia("(prefers-color-scheme: dark)");

  function colourBrowserBar() {
    const colour = getComputedStyle(root).getPropertyValue("--page").trim();
    document.querySelector("meta[name=theme-color]")?.setAttribute("content", colour);
  }

  /** Light or dark follows the setting, then the system. Neon is always dark. */
  function applyScheme() {
    const { theme, look } = root.dataset;
    const scheme = look === "neon" || theme === "dark" || (theme !== "light" && darkness.matches) ? "dark" : "light";
    if (root.dataset.scheme !== scheme) root.dataset.scheme = scheme;
    // Asking for a colour any sooner would make the browser work out the page's styles an extra time.
    requestAnimationFrame(colourBrowserBar);
  }

  /** @type {(setting: string) => string | undefined} */
  function remembered(setting) {
    try {
      return JSON.parse(localStorage.getItem("corner2048:cache") ?? "{}")[setting];
    } catch {
      // Blocked storage holds no settings.
      return undefined;
    }
  }

  /** The outline is painted before the program runs, so the chosen theme is applied here to avoid a flash. */
  function applySavedTheme() {
    root.dataset.theme = remembered("theme") ?? "system";
    applyScheme();
    addEventListener("corner-appearance", applyScheme);
    darkness.addEventListener?.("change", applyScheme);
  }

  /** @typedef {{ name: string, file?: string, boot: Record<string, string> }} Offer */
  /** @type {Record<string, Offer>} The packager lists each language, with its catalogue and the few words needed here. */
  const languages = JSON.parse(document.querySelector("meta[name=languages]")?.getAttribute("content") ?? "{}");

  /** @type {(tag: string) => string} */
  const withoutRegion = (tag) => tag.toLowerCase().replace(/-.*/, "");

  /** @type {(wanted: string) => string | undefined} */
  const offerFor = (wanted) =>
    wanted in languages ? wanted : Object.keys(languages).find((tag) => withoutRegion(tag) === withoutRegion(wanted));

  const browsersChoice = navigator.languages.map(offerFor).find(Boolean);
  let language = offerFor(remembered("language") ?? "") ?? browsersChoice ?? "en";

  /** @type {(id: string) => string} */
  const say = (id) => languages[language]?.boot[id] ?? languages.en?.boot[id] ?? "";

  /**
   * Numbers and dates go by the browser's own locale for this language. A player whose language is not offered keeps theirs.
   * @type {(tag: string) => string}
   */
  function localeFor(tag) {
    const own = navigator.languages.find((locale) => offerFor(locale) === tag);
    const locale = tag === "en" && !offerFor(navigator.language) ? navigator.language : (own ?? tag);
    try {
      return new Intl.Locale(locale).baseName;
    } catch {
      return tag;
    }
  }

  /** @param {string} tag */
  async function loadLanguage(tag) {
    const offer = languages[tag];
    if (!offer) throw new Error(`no language is tagged ${tag}`);
    let messages = "";
    if (offer.file) {
      const response = await fetch(offer.file);
      if (!response.ok) throw new Error(`HTTP ${response.status}`);
      messages = await response.text();
      keepOffline(`language-${tag}`);
    }
    language = tag;
    document.getElementById("toast")?.setAttribute("aria-label", say("messages"));
    return { tag, locale: localeFor(tag), messages };
  }

  /** The outline's words are put in as it is parsed, before it is first painted. */
  function wordOutline() {
    root.lang = language;
    const word = () => {
      for (const part of document.querySelectorAll("[data-say]:empty")) {
        part.textContent = say(part.getAttribute("data-say") ?? "");
      }
      document.getElementById("toast")?.setAttribute("aria-label", say("messages"));
    };
    const parsing = new MutationObserver(word);
    parsing.observe(root, { childList: true, subtree: true });
    addEventListener("DOMContentLoaded", () => {
      parsing.disconnect();
      word();
    });
  }

  /**
   * A browser that translates the page swaps each text for a `<font>`, while the program goes on writing to the text. So
   * the text is put back, empty, beside its translation, and that is dropped once the program changes or removes the text.
   */
  function allowTranslation() {
    /** @type {WeakMap<Node, ChildNode>} */
    const translations = new WeakMap();
    /** @type {(node: Node | null) => node is HTMLElement} */
    const isTranslation = (node) => node?.nodeName === "FONT";
    /** @param {MutationRecord} change */
    const follow = (change) => {
      if (change.type === "characterData" && change.target.nodeValue) translations.get(change.target)?.remove();
      for (const text of change.removedNodes) {
        if (!(text instanceof Text) || text.isConnected) continue;
        translations.get(text)?.remove();
        const translation = [...change.addedNodes, change.previousSibling, change.nextSibling].find(isTranslation);
        if (!translation?.isConnected || translation.previousSibling?.nodeValue === "") continue;
        text.data = "";
        translation.before(text);
        translations.set(text, translation);
      }
    };
    const watcher = new MutationObserver((changes) => changes.forEach(follow));
    watcher.observe(document.body, { childList: true, characterData: true, subtree: true });
  }

  /** The service worker keeps what is fetched on first use in groups: the coach, the screenshot reader, each language. */
  async function keepOffline(/** @type {string} */ group) {
    (await navigator.serviceWorker?.ready)?.active?.postMessage({ keep: group });
  }

  /** What another app has shared to the installed game is dropped on the page, and so goes through the same door. */
  async function receiveShared() {
    history.replaceState(null, "", location.pathname + location.hash);
    const cache = await caches.open("corner2048-shared");
    const form = await (await cache.match("./shared"))?.formData();
    await cache.delete("./shared");
    const dataTransfer = new DataTransfer();
    const parts = [...(form?.values() ?? [])];
    for (const file of parts) if (file instanceof File && file.name) dataTransfer.items.add(file);
    dataTransfer.setData("text/plain", parts.filter((part) => typeof part === "string").join("\n"));
    dispatchEvent(Object.assign(new Event("drop"), { dataTransfer }));
  }

  /** @type {(tag: string, text: string) => HTMLElement} */
  const element = (tag, text) => Object.assign(document.createElement(tag), { textContent: text });

  /** @type {(failure: string) => void} */
  function explain(failure) {
    if (!document.body) {
      addEventListener("DOMContentLoaded", () => explain(failure));
      return;
    }
    const message = element("div", "");
    message.setAttribute("role", "alert");
    message.append(element("h1", say(`${failure}-title`)), element("p", say(failure)));
    const reload = Object.assign(element("button", say("reload")), { className: "button primary" });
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
      explain("crash");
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
    addEventListener("corner-coach-loaded", () => keepOffline("coach"));
    addEventListener("corner-screenshot-loaded", () => keepOffline("screenshot"));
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
      explain("no-wasm");
      return;
    }
    if (!isRecentEnough()) return explain("old");
    if (location.protocol === "file:") {
      explain("no-server");
      return;
    }
    // The database and the number formats take a while to wake, which they can do during the download.
    (async () => indexedDB.databases())().catch(() => {});
    window.requestIdleCallback?.(() => new Intl.NumberFormat(localeFor(language)));
    try {
      const parsed = new Promise((resolve) => addEventListener("DOMContentLoaded", resolve));
      // The game plays in English rather than not at all.
      const words = loadLanguage(language).catch(() => loadLanguage("en"));
      const [program, wasm, first] = await Promise.all([import(PROGRAM), fetch(WASM), words, parsed]);
      Object.assign(window, { corner: { firstLanguage: () => first, loadLanguage } });
      allowTranslation();
      await program.default({ module_or_path: wasm });
    } catch (error) {
      console.error(error);
      if (error instanceof SyntaxError || /opcode|reference|externref/i.test(String(error))) return explain("old");
      explain("failed");
    }
  }

  applySavedTheme();
  wordOutline();
  if (location.search === "?shared") addEventListener("corner-started", receiveShared);
  holdEarlyMoves();
  watchForCrashes();
  // Without a service worker the game still plays, only not offline.
  if (root.dataset.offline === "yes") addEventListener("corner-started", () => goOffline().catch(() => {}));
  start();
})();
