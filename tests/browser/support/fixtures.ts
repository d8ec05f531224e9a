import { type BrowserContext, test as base, expect } from "@playwright/test";
import { Game } from "./game.ts";
import { type Site, serve } from "./server.ts";

interface Fixtures {
  site: Site;
  game: Game;
  /** A second browser profile. */
  friend: Game;
  /** Uncaught errors, breaches of the security policy and requests to other origins. A test must leave it empty. */
  faults: string[];
}

function watch(context: BrowserContext, site: Site, faults: string[]): void {
  context.on("weberror", (error) => faults.push(error.error().message));
  context.on("console", (message) => {
    if (/Content Security Policy|panicked/.test(message.text())) faults.push(message.text());
  });
  context.on("request", (request) => {
    if (!request.url().replace("blob:", "").startsWith(new URL(site.url).origin)) faults.push(request.url());
  });
}

export const test = base.extend<Fixtures>({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    await site.close();
  },
  faults: async ({ context, site }, use) => {
    const faults: string[] = [];
    watch(context, site, faults);
    await use(faults);
    expect(faults).toEqual([]);
  },
  game: async ({ page, site, faults: _ }, use) => use(new Game(page, site.url)),
  friend: async ({ browser, site, faults }, use) => {
    const context = await browser.newContext();
    watch(context, site, faults);
    await use(new Game(await context.newPage(), site.url));
    await context.close();
  },
});

export { expect };
