import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { newPage, open, reader } from "../support/browser.mjs";
import { host } from "../support/hosts.mjs";
import { scratchFolder } from "../support/scratch.mjs";

const course = await host();
const folder = scratchFolder();
const samples = JSON.parse(readFileSync(new URL("../fixtures/links.json", import.meta.url), "utf8"));

/** A Gaussian lesson on pasted data, stepped to its boundary, with Share open. */
async function sharing(rows) {
  const lab = await open("lesson=gaussian");
  await lab.button("Your data…").click();
  await lab.page.getByRole("textbox", { name: "Or paste a table" }).fill(`длина,kind\n${rows.join("\n")}`);
  await lab.press("Use these points", "Step", "Step");
  await lab.slide("λ₂", 0.5);
  const frame = [await lab.working(), await lab.rows("The classes")];
  await lab.button("Share").click();
  const expectSameFrame = async (root) => {
    await expect
      .poll(async () => [await reader(root).working(), await reader(root).rows("The classes")])
      .toEqual(frame);
  };
  return {
    ...lab,
    expectSameFrame,
    snippet: (name) => lab.page.getByRole("textbox", { name, exact: true }).inputValue(),
  };
}

async function visit(address, options) {
  const { page } = await newPage(options);
  await page.goto(address);
  return page;
}

async function saveFile(lab, name) {
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.button("Download one HTML file").click()]);
  await file.saveAs(join(folder, name));
  return pathToFileURL(join(folder, name)).href;
}

test("the link, the frame, the element and the file all show the same frame in another browser", async () => {
  const lab = await sharing(["1,</script><!--", "2.5,</script><!--", "7,b", "9,b", "-0,</script><!--"]);
  const preview = lab.page.locator(".preview");
  await preview.locator("article").waitFor({ state: "attached" });
  await lab.page.getByRole("checkbox", { name: "Text", exact: true }).uncheck();
  await expect.poll(() => preview.locator("article").count()).toBe(0);
  await lab.page.getByRole("textbox", { name: "Where Density Lab is hosted" }).fill(course.lab);

  const linked = await visit(await lab.snippet("Link"));
  await lab.expectSameFrame(linked);
  expect(await linked.locator("article").count()).toBe(0);
  await lab.expectSameFrame(
    (await visit(course.put("/frame.html", await lab.snippet("Frame")))).frameLocator("iframe"),
  );
  await lab.expectSameFrame(
    await visit(course.put("/element.html", `<meta charset="utf-8">${await lab.snippet("Element")}`)),
  );

  const saved = await visit(await saveFile(lab, "first.html"), { offline: true });
  await lab.expectSameFrame(saved);
  // A saved page can be saved again, with no network.
  await reader(saved).button("Share").click();
  await lab.expectSameFrame(await visit(await saveFile({ page: saved, ...reader(saved) }, "second.html")));
});

test("data too big for a link gets no link, and the file holds it", async () => {
  const lab = await sharing(Array.from({ length: 1500 }, (_, i) => `${Math.sin(i) + (i % 2)},${"ab"[i % 2]}`));
  expect(await lab.page.getByRole("alert").innerText()).toContain("too big for a link");
  expect(await lab.page.getByRole("textbox", { name: "Link" }).count()).toBe(0);
  await lab.expectSameFrame(await visit(await saveFile(lab, "big.html")));
});

describe("links of version 1", () => {
  test.each(samples)("$about opens whole", async ({ link, shows }) => {
    const lab = await open(link);
    expect(await lab.status()).toContain(shows);
    expect(await lab.page.getByRole("alert").count()).toBe(0);
  });

  const [settings, points] = samples.at(-1).link.split("&points=");
  const packed = (json) => deflateRawSync(json).toString("base64url");

  test.each([
    ["cut short", points.slice(0, -6)],
    ["of other data", packed('{"names":["x"],"values":[0,2,10,13]}')],
    ["of more than 2 MB", packed(`{"names":["x"],"values":[0,2,10,12]${" ".repeat(3e6)}}`)],
  ])("with points %s is named as damaged, and shows no data", async (_, damaged) => {
    const lab = await open(`${settings}&points=${damaged}`);
    expect(await lab.status()).toContain("The setting points");
    expect(await lab.page.locator("canvas").count()).toBe(0);
  });

  test("cannot make the page fetch anything", async () => {
    const lab = await open(
      `lesson=em&src=${course.put("/bait.csv", "x\n1")}&data=${course.put("/bait.csv", "x\n1")}&v=9`,
    );
    expect((await lab.page.getByRole("alert").allInnerTexts()).map((text) => text.split(" ")[2]).sort()).toEqual([
      "data",
      "src",
      "v",
    ]);
    expect(course.asked).not.toContain("/bait.csv");
  });
});
