import { once } from "node:events";
import { createServer } from "node:http";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import sirv from "sirv";
import { afterAll, expect, onTestFinished } from "vitest";
import { findChromium } from "../../scripts/lib/browser.mjs";

export const dist = fileURLToPath(new URL("../../dist", import.meta.url));

/** Serves on a free loopback port until the test file is done. Returns the origin. */
export async function serve(handler) {
  const server = createServer(handler).listen(0, "127.0.0.1");
  await once(server, "listening");
  afterAll(() => server.close().closeAllConnections());
  return `http://127.0.0.1:${server.address().port}`;
}

export const site = await serve(sirv(`${dist}/site`));

export const browser = await chromium.launch({ executablePath: await findChromium() });
afterAll(() => browser.close());

/** Ways to use one lab as a reader does. `root` is a page, a frame or a locator. */
export function reader(root) {
  const settle = () => root.locator(".lab:not([data-pending]) h1").waitFor({ state: "attached" });
  const button = (name) => root.getByRole("button", { name, exact: typeof name === "string" });
  const slider = (symbol) => root.getByRole("slider", { name: new RegExp(`^${symbol},`) });
  return {
    settle,
    button,
    slider,
    async press(...names) {
      for (const name of names) {
        await button(name).click();
        await settle();
      }
    },
    /** Moves a slider to a position of its native input, which for h, δ and R is the logarithm. */
    async slide(symbol, position) {
      await slider(symbol).fill(String(position));
      await settle();
    },
    async type(name, text) {
      const box = root.getByRole("textbox", { name, exact: true });
      await box.fill(text);
      await box.press("Enter");
      await settle();
    },
    async choose(label, option) {
      await root.getByRole("combobox", { name: label, exact: true }).selectOption({ label: option });
      await settle();
    },
    status: async () => (await root.getByRole("status").innerText()).replace(/\s+/g, " "),
    /** The TeX of the formulas with numbers in them. */
    working: async () =>
      (await root.locator(".working annotation").allTextContents()).join(" ").replaceAll("\\nobreak ", ""),
    async rows(caption) {
      const rows = await root.getByRole("table", { name: caption }).locator("tbody tr").allInnerTexts();
      return rows.map((row) =>
        row
          .replace(/[●▲■◆▼◀▶]/g, "")
          .replace(/\s+/g, " ")
          .trim(),
      );
    },
  };
}

/** A new page. The test fails if it logs an error or asks anything of a host that is not this machine. */
export async function newPage(options = {}) {
  const context = await browser.newContext({ viewport: { width: 1280, height: 720 }, locale: "en-GB", ...options });
  const page = await context.newPage();
  const faults = [];
  page.on("pageerror", (error) => faults.push(error.message));
  page.on(
    "console",
    (message) => (message.type() === "error" || /dev mode/.test(message.text())) && faults.push(message.text()),
  );
  context.on(
    "request",
    (request) => /^(https?|wss?):\/\/(?!127\.0\.0\.1:)/.test(request.url()) && faults.push(request.url()),
  );
  onTestFinished(async () => {
    await context.close();
    expect(faults).toEqual([]);
  });
  return { page, faults, ...reader(page) };
}

export const addressOf = ({ page }) => Object.fromEntries(new URLSearchParams(new URL(page.url()).hash.slice(1)));

/** Follows a link to other settings of the same page. */
export async function follow({ page, settle }, settings) {
  await page.evaluate((hash) => {
    location.hash = hash;
  }, settings);
  await settle();
}

export async function open(settings, options) {
  const lab = await newPage(options);
  await lab.page.goto(`${site}/#${settings}`);
  await lab.settle();
  return lab;
}
