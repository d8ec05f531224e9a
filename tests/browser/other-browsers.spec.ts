// Playwright drives only its own builds of Firefox and WebKit, so the released ones are driven through WebDriver.
import { type ChildProcess, spawn } from "node:child_process";
import { Builder, By, Key, until, type WebDriver } from "selenium-webdriver";
import { onPath } from "./support/chromium.ts";
import { expect, test } from "./support/fixtures.ts";
import { freePort } from "./support/server.ts";
import { vector } from "./support/vectors.ts";

const ARROWS: Record<string, string> = { L: Key.ARROW_LEFT, R: Key.ARROW_RIGHT, U: Key.ARROW_UP, D: Key.ARROW_DOWN };
const PATIENCE_MS = 40_000;

async function withDriver(
  command: string[],
  capabilities: object,
  use: (driver: WebDriver) => Promise<void>,
): Promise<void> {
  const port = await freePort();
  const server: ChildProcess = spawn(command[0], [...command.slice(1), `--port=${port}`], {
    detached: true,
    stdio: "ignore",
  });
  try {
    const address = `http://127.0.0.1:${port}`;
    await expect
      .poll(() =>
        fetch(`${address}/status`).then(
          () => true,
          () => false,
        ),
      )
      .toBe(true);
    const driver = await new Builder().usingServer(address).withCapabilities(capabilities).build();
    await use(driver).finally(() => driver.quit());
  } finally {
    if (server.pid) process.kill(-server.pid);
  }
}

/** Play, reload, export, screenshot and review. */
async function mainFlow(driver: WebDriver, url: string): Promise<void> {
  const file = vector("leap-day daily");
  const find = (selector: string) => driver.wait(until.elementLocated(By.css(selector)), PATIENCE_MS);
  const press = (name: string) => driver.findElement(By.xpath(`//button[normalize-space()="${name}"]`)).click();
  const play = (moves: string) =>
    driver
      .actions()
      .sendKeys(...[...moves].map((letter) => ARROWS[letter]))
      .perform();
  await driver.manage().window().setRect({ width: 1280, height: 860 });
  await driver.get(`${url}#/daily?date=2024-02-29`);
  await find("[role=grid]");
  await play(file.moves.slice(0, 60));
  await find('[data-stat=moves][data-value="60"]');
  await driver.navigate().refresh();
  await find('[data-stat=moves][data-value="60"]');
  await play(file.moves.slice(60));
  await find("dialog[open][data-result=blocked]");
  await press("Close");

  // WebDriver has no way to read a download, so the files are taken as the page hands them over.
  await driver.executeScript(`window.files = []; HTMLAnchorElement.prototype.click = () => {};
    const create = URL.createObjectURL; URL.createObjectURL = (blob) => (files.push(blob), create(blob));`);
  await press("Export JSON");
  await press("Screenshot");
  await driver.wait(() => driver.executeScript("return files.length === 2"), PATIENCE_MS);
  expect(JSON.parse(await driver.executeScript<string>("return files[0].text()"))).toMatchObject(file);
  expect(
    await driver.executeScript("return createImageBitmap(files[1]).then((image) => [files[1].type, image.width])"),
  ).toEqual(["image/png", 1080]);

  await press("Show result");
  await find("dialog[open]");
  await press("Review");
  expect(await (await find("[data-review=accuracy]")).getText()).toMatch(/^\d+$/);
  const top = (selector: string) =>
    driver.executeScript<number>(`return document.querySelector("${selector}").getBoundingClientRect().top`);
  expect(await top(".pins")).toBeCloseTo(await top(".plot"), 0);
}

test("the main flow works in the oldest Firefox that is promised (scenario 89)", async ({ site }) => {
  const options = { binary: onPath("firefox"), args: ["-headless"] };
  await withDriver(["geckodriver"], { browserName: "firefox", "moz:firefoxOptions": options }, (driver) =>
    mainFlow(driver, site.url),
  );
});

test("the main flow works in WebKit", async ({ site }) => {
  test.skip(!onPath("WebKitWebDriver") || !onPath("xvfb-run"), "needs Debian's webkit2gtk-driver and xvfb");
  await withDriver(["xvfb-run", "--auto-servernum", "WebKitWebDriver"], { browserName: "MiniBrowser" }, (driver) =>
    mainFlow(driver, site.url),
  );
});
