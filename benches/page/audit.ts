import { chromium } from "@playwright/test";
import lighthouse from "lighthouse";
import { chromiumOptions } from "../../tests/browser/support/chromium.ts";
import { freePort, serve } from "../../tests/browser/support/server.ts";
import { report } from "./support.ts";

/** Lighthouse with its default mobile settings, on a host that compresses. */
export async function audit(): Promise<void> {
  const [site, port] = await Promise.all([serve("dist", { brotli: true }), freePort()]);
  const browser = await chromium.launch({
    ...chromiumOptions,
    args: [...chromiumOptions.args, `--remote-debugging-port=${port}`],
  });
  // The first request for each file waits for it to be compressed, which is no part of the page's speed.
  const warmUp = await browser.newPage();
  await warmUp.goto(site.url, { waitUntil: "networkidle" });
  await warmUp.close();
  const { categories = {}, audits = {} } = (await lighthouse(site.url, { port }))?.lhr ?? {};
  report(
    "Lighthouse",
    Object.values(categories)
      .map(({ title, score }) => `${title} ${Math.round((score ?? 0) * 100)}`)
      .join(", "),
  );
  for (const { title, score, displayValue } of Object.values(audits)) {
    if (score !== null && score < 0.9) console.log(`  ${title} ${displayValue ?? ""}`);
  }
  await Promise.all([browser.close(), site.close()]);
}
