import { readFileSync } from "node:fs";
import { setTimeout } from "node:timers/promises";
import { describe, expect, test } from "vitest";
import { addressOf, dist, newPage, open, serve, site } from "../support/browser.mjs";
import { forgiveFailedRequests, gate, LATER_FILES } from "../support/network.mjs";
import { download, paste, pointCount } from "../support/own-data.mjs";

const alert = ({ page }) => page.getByRole("alert").first().innerText();

test("Exercises, pressed offline, says so, and opens once the network is back", async () => {
  const lab = await open("lesson=kmeans");
  await lab.slide("k", 3);
  await lab.press("Step");
  const status = await lab.status();
  await lab.page.context().setOffline(true);
  await lab.press("Exercises", "Try again");
  expect(await alert(lab)).toBe(
    "The exercises could not be downloaded. You may be offline, or the site may have been updated. Your work is kept.",
  );
  await lab.press("Lab");
  expect(await lab.status()).toBe(status);

  await lab.press("Exercises");
  await lab.page.context().setOffline(false);
  await lab.button("Try again").click();
  await expect
    .poll(() =>
      lab.page
        .locator(".exercise")
        .count()
        .catch(() => 0),
    )
    .toBe(7);
  await lab.press("Lab");
  expect(await lab.status()).toBe(status);
  forgiveFailedRequests(lab);
});

test.each([
  ["lesson=em", /\.bin$/, "The program that does the computing could not"],
  ["lesson=em", /\/(worker|server)-/, "The program that does the computing could not"],
  ["lesson=em", /\/lesson-page-/, "The lesson could not"],
  ["lesson=em", /\/compute-/, "The lesson could not"],
  ["lesson=em&lang=ru", /\/ru-/, "The language could not"],
  ["lesson=em", /\/en-/, "The language could not"],
  ["lesson=em&lang=ru", /\/(en|ru)-/, "The language could not"],
  ["lesson=compare", /\/ripley-test-/, "The data could not"],
])("%s without %s says what is missing, and can try again", async (settings, file, message) => {
  const lab = await newPage();
  await lab.page.route(file, (route) => route.abort());
  await lab.page.goto(`${site}/#${settings}`);
  expect(await alert(lab)).toContain(message);
  await lab.page.unroute(file);
  await lab.button(/^Try again/).click();
  await lab.page.locator(".lab:not([data-pending]) .stage canvas").first().waitFor();
  expect(await lab.page.getByRole("alert").count()).toBe(0);
  forgiveFailedRequests(lab);
});

test.each([
  ["the worker", /\/worker-/],
  ["the lesson", /\/compute-/],
])("without the engine's code the message is the same, though %s is slow to find that out", async (_, slowFile) => {
  const lab = await newPage();
  await lab.page.route(/\/server-/, (route) => route.abort());
  await lab.page.route(slowFile, (route) => setTimeout(500).then(() => route.continue()));
  await lab.page.goto(`${site}/#lesson=em`);
  expect(await alert(lab)).toContain("The program that does the computing could not");
  forgiveFailedRequests(lab);
});

test("a figure whose computation cannot be downloaded says so, and can try again", async () => {
  const lab = await newPage();
  const file = /\/illustration-computations-/;
  await lab.page.route(file, (route) => route.abort());
  await lab.page.goto(`${site}/#lesson=em&tab=read`);
  const figure = lab.page.locator("#fig-story");
  await figure.scrollIntoViewIfNeeded();
  expect(await figure.getByRole("alert").innerText()).toContain("The lesson could not");
  await lab.page.unroute(file);
  await figure.getByRole("button", { name: /^Try again/ }).click();
  await figure.locator("canvas").first().waitFor();
  forgiveFailedRequests(lab);
});

test("the language does not wait for the program, and no other comes", async () => {
  const lab = await newPage();
  const [program] = readFileSync(`${dist}/site/index.html`, "utf8").match(/\/assets\/index-page-[^"]+/);
  const { promise, release } = gate();
  const asked = [];
  lab.page.on("request", (request) => asked.push(request.url()));
  await lab.page.route(site + program, (route) => promise.then(() => route.continue()));
  await lab.page.goto(`${site}/#lesson=em&lang=ru`, { waitUntil: "commit" });
  await expect.poll(() => asked.join()).toContain("/ru-");
  release();
  await lab.settle();
  expect(asked.join()).not.toContain("/en-");
});

test("a language that cannot be downloaded leaves the lab working in the one that it had", async () => {
  const lab = await open("lesson=kmeans");
  await lab.page.context().setOffline(true);
  await lab.press("RU", "Step");
  expect(await alert(lab)).toContain("The language could not");
  expect(await lab.status()).toContain("Iteration 1");
  await lab.page.context().setOffline(false);
  await lab.button("Try again").click();
  await lab.page.getByRole("heading", { name: /^Итерация 1/ }).waitFor();
  forgiveFailedRequests(lab);
});

test("a worker that dies and cannot be fetched again is reported, and can be tried again", async () => {
  const lab = await newPage();
  await lab.page.addInitScript(() => {
    const { postMessage } = Worker.prototype;
    Worker.prototype.postMessage = function (message) {
      globalThis.worker = this;
      postMessage.call(this, message);
    };
  });
  await lab.page.goto(`${site}/#lesson=kmeans`);
  await lab.settle();
  await lab.page.route(LATER_FILES, (route) => route.abort());
  await lab.page.evaluate(() => worker.dispatchEvent(new ErrorEvent("error")));
  await lab.button("Step").click();
  expect(await alert(lab)).toContain("The program that does the computing could not");
  await lab.page.unroute(LATER_FILES);
  await lab.press("Try again");
  expect(await lab.status()).toContain("Iteration 1");
  forgiveFailedRequests(lab);
});

test("a table pasted offline is read when the network is back", async () => {
  const lab = await open("lesson=kmeans");
  await lab.press("Your data…", "Close");
  await lab.page.route(LATER_FILES, (route) => route.abort());
  await paste(lab, "x\n0\n2\n10\n12");
  expect(await alert(lab)).toContain("reads and writes files could not be downloaded");
  await lab.page.unroute(LATER_FILES);
  await lab.button("Try again").click();
  await lab.press("Use these points");
  expect(await pointCount(lab)).toBe(4);
  forgiveFailedRequests(lab);
});

describe("after the site is updated", async () => {
  // Each release has its files in a folder of its own, and only the latest is there.
  let release = 1;
  const updated = await serve((request, response) => {
    const [, number, file] = request.url.match(/^(?:\/release-(\d+))?(\/.*)/);
    if (number && Number(number) !== release) return response.writeHead(404).end();
    const body = readFileSync(`${dist}/site${file === "/" ? "/index.html" : file}`);
    const type =
      { js: "text/javascript", css: "text/css", svg: "image/svg+xml" }[file.split(".").at(-1)] ?? "text/html";
    response.writeHead(200, { "content-type": type, "cache-control": "max-age=600" });
    response.end(file === "/" ? String(body).replaceAll('"./assets/', `"./release-${release}/assets/`) : body);
  });

  test("Export and Share open at Try again, and even data that could not be stored is kept", async () => {
    const lab = await newPage();
    await lab.page.addInitScript(() => {
      IDBFactory.prototype.open = () => {
        throw new DOMException("Refused", "SecurityError");
      };
    });
    await lab.page.goto(`${updated}/#lesson=em&k=3`);
    await lab.press("k-means");
    await paste(lab, "x\n0\n2\n10\n12");
    await lab.press("Use these points", "Finish");
    const [status, address] = [await lab.status(), addressOf(lab)];

    for (const name of ["Export", "Share"]) {
      release++;
      await lab.press(name);
      expect(await alert(lab)).toContain(`${name} could not be downloaded`);
      await lab.button("Try again").click();
      await lab.page.getByRole("dialog", { name }).waitFor();
      if (name === "Export") expect(String(await download(lab, /^Points/))).toMatch(/^"x","cluster"\s+0,/);
      await lab.button("Close").click();
      await expect.poll(lab.status).toBe(status);
      expect(addressOf(lab)).toEqual(address);
    }
    await lab.press("EM");
    expect(await lab.slider("k").inputValue()).toBe("3");
    forgiveFailedRequests(lab);
  });
});
