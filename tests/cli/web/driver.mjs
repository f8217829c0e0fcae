// Drives the browser that its first argument names, for browser.cpp. Each line in is a command and its
// arguments, as JSON. Each line out has the command's value or its error, and what the page has done amiss.
import { readFileSync } from "node:fs";
import { createInterface } from "node:readline";
import { setTimeout } from "node:timers/promises";
import puppeteer from "puppeteer-core";

const [kind, executablePath] = process.argv.slice(2);
const browser = await puppeteer.launch(kind === "firefox" ? {
  browser: "firefox",
  executablePath,
  extraPrefsFirefox: {
    "network.dns.disabled": true,
    "network.captive-portal-service.enabled": false,
    "network.connectivity-service.enabled": false,
    "ui.prefersReducedMotion": 1,
  },
} : {
  executablePath,
  pipe: true,
  args: ["--disable-gpu", "--disable-quic", "--disable-background-networking", "--disable-component-update",
    "--force-prefers-reduced-motion", ...(process.getuid?.() === 0 ? ["--no-sandbox"] : [])],
});

const complaints = [];
let address, isPhone;

async function newTab() {
  const tab = await browser.newPage();
  tab.on("pageerror", (error) => complaints.push(`${error}`));
  tab.on("console", (message) => message.type() === "error" && complaints.push(message.text()));
  tab.on("dialog", (dialog) => complaints.push(`a dialog: ${dialog.message()}`) && dialog.dismiss());
  tab.on("request", (request) => {
    const url = request.url().split("#")[0];
    if (url !== address && !/^(data|about):/.test(url)) complaints.push(`loaded ${url}`);
  });
  return tab;
}

// In its first tab, Firefox leaves the keyboard with the address bar.
const mainTab = await newTab();
let page = mainTab;

const helpers = `const $$ = (selector) => [...document.querySelectorAll(selector)].filter((each) => each.checkVisibility());
  const $ = (selector) => $$(selector)[0];`;
/** In the page's frame, if it has one. */
const evaluate = (expression) => page.frames().at(-1).evaluate(`{${helpers}${expression}}`);

// Events take their time from this clock, so a double tap is one however busy the machine is.
let now = 0;
const wait = (milliseconds) =>
  evaluate(`void Object.defineProperty(Event.prototype, "timeStamp", { get: () => ${now += milliseconds}, configurable: true })`);
/** Does it so many times in quick succession, after a pause. */
async function repeat(times, act) {
  for (let done = 0; done < times; ++done) {
    await wait(done ? 200 : 2000);
    await act();
  }
}

/** Firefox 140 sets the size, but does not know the command for the orientation that comes with it. */
async function setViewport(viewport) {
  try {
    await page.setViewport(viewport);
  } catch (error) {
    if (!error.message.includes("unknown command emulation.setScreenOrientationOverride")) throw error;
    const hasSize = `innerWidth === ${viewport.width} && innerHeight === ${viewport.height}`;
    while (!await page.evaluate(hasSize)) await setTimeout(20);
  }
}

const commands = {
  async open(url, onPhone) {
    if (address) await evaluate("try { localStorage.clear() } catch {}");
    [address, isPhone] = [url, onPhone];
    await page.goto("about:blank");
    await setViewport(isPhone ? { width: 360, height: 640, isMobile: kind !== "firefox", hasTouch: kind !== "firefox" } : { width: 1280, height: 800 });
    await page.goto(address);
  },
  async reopen() {
    await page.goto("about:blank");
    await page.goto(address);
  },
  evaluate,
  resize: (width, height) => setViewport({ width, height }),
  async openTab() {
    page = await newTab();
    await page.goto(address);
  },
  async closeTab() {
    await page.close();
    page = mainTab;
    await page.bringToFront();
  },
  tap: (x, y, times) => repeat(times, () => (isPhone && kind !== "firefox" ? page.touchscreen.tap(x, y) : page.mouse.click(x, y))),
  move: (x, y) => page.mouse.move(x, y),
  key: (key, times) => repeat(times, () => page.keyboard.press(key)),
  async hold(key) {
    for (let sent = 0; sent < 2; ++sent) await repeat(1, () => page.keyboard.down(key));
    await page.keyboard.up(key);
  },
  screenshot: () => page.screenshot({ encoding: "base64", captureBeyondViewport: false }),
  print: async (path) => void await page.pdf({ path, format: "A4" }),
  async violations() {
    if (!await evaluate("'axe' in window"))
      await page.evaluate(readFileSync(new URL("../../../node_modules/axe-core/axe.min.js", import.meta.url), "utf8"));
    return evaluate(`axe.run({ runOnly: ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"], resultTypes: ["violations"], preload: false })
      .then(({ violations }) => violations.flatMap(({ id, nodes }) => nodes.map((node) => id + ": " + node.html + node.failureSummary)))`);
  },
};

for await (const line of createInterface({ input: process.stdin })) {
  const [name, ...values] = JSON.parse(line);
  const outcome = await commands[name](...values).then((value) => ({ value }), (error) => ({ error: `${error}` }));
  console.log(JSON.stringify({ ...outcome, complaints: complaints.splice(0) }));
}
await browser.close();
