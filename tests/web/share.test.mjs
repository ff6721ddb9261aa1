import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { deflateRawSync } from "node:zlib";
import { describe, expect, test } from "vitest";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { newPage, open, reader } from "../support/browser.mjs";
import { host } from "../support/hosts.mjs";
import { paste } from "../support/own-data.mjs";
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

const snippetOf = (lab, name) => lab.page.getByRole("textbox", { name, exact: true }).inputValue();
const hostAt = (lab, address) => lab.page.getByRole("textbox", { name: "Where Density Lab is hosted" }).fill(address);

test("the link, the element and the file of a drawing agree in every lesson", async () => {
  const lab = await open("lesson=kmeans");
  await lab.press("Draw", "Empty line");
  for (const [label, values] of Object.entries({ A: [3, 3.5, 4.5, 5], B: [4, 6, 6.25, 7] })) {
    await lab.choose("Class", label);
    for (const value of values) await lab.type("New point, x", String(value));
  }
  await lab.press("Done");
  const numbers = async (page) => {
    await reader(page).settle();
    const shown = page.locator(".bench").first();
    const boxes = await shown.locator("input.number").evaluateAll((all) => all.map(({ value }) => value));
    // An element has no notes, and so no offer to make a problem.
    return [await shown.locator(".right > :not(.problem-offer)").allTextContents(), boxes];
  };
  for (const [n, id] of LESSON_IDS.entries()) {
    await lab.page.locator("nav button").nth(n).click();
    await lab.page.locator("nav button").nth(n).and(lab.page.locator("[aria-current=page]")).waitFor();
    await lab.settle();
    // On so few points Compare has only one step.
    if (id !== "compare") await lab.press("Finish");
    const expected = await numbers(lab.page);
    await lab.button("Share").click();
    await hostAt(lab, course.lab);
    const element = course.put("/drawing.html", `<meta charset="utf-8">${await snippetOf(lab, "Element")}`);
    for (const address of [await snippetOf(lab, "Link"), element, await saveFile(lab, `${id}.html`)]) {
      const page = await visit(address);
      await expect.poll(() => numbers(page), { message: `${id} at ${address}` }).toEqual(expected);
      await page.close();
    }
    await lab.button("Close").click();
  }
}, 300_000);

test("an element takes the right columns where their names are numbers, and a last row that is a sum", async () => {
  const lab = await open("lesson=kmeans&k=1");
  await paste(lab, "2;1\n101.5;10\n202;20\n303;30\n606.5;60");
  await lab.page.getByRole("checkbox", { name: "Line 1 is the header" }).click();
  await lab.press("It is a point", "Use these points", "Finish");
  await lab.button("Share").click();
  await hostAt(lab, course.lab);
  const page = await visit(course.put("/numbered.html", await snippetOf(lab, "Element")));
  await expect.poll(() => reader(page).rows("The clusters")).toEqual(["1 4 (303.25, 30)"]);
});

test("Share says when it holds the reader's data, and homework holds neither that nor the key", async () => {
  const lab = await sharing(["1.25,secret", "2.5,secret", "7,b", "9,b"]);
  const dialog = lab.page.getByRole("dialog");
  expect(await dialog.innerText()).toContain("holds your data");
  await lab.button("Close").click();
  await lab.press("Exercises");
  await lab.button("Share").click();
  expect(await dialog.innerText()).not.toContain("holds your data");
  await hostAt(lab, course.lab);
  const file = await saveFile(lab, "homework.html");
  const held = /id="density-lab-lesson">(.*)/.exec(readFileSync(new URL(file), "utf8"))[1];
  for (const text of [held, ...(await Promise.all(["Link", "Frame", "Element"].map(lab.snippet)))])
    expect(text).not.toMatch(/secret|points=|own-|losses/);
  for (const address of [file, await lab.snippet("Link")]) {
    const page = await visit(address);
    await page.locator(".exercise").first().waitFor();
    expect(await page.getByText("For lecturers").count()).toBe(0);
  }
});

test("a typed address is used whole, even where URL.canParse is missing", async () => {
  const lab = await open("lesson=kmeans");
  await lab.page.evaluate(() => delete URL.canParse);
  await lab.button("Share").click();
  for (const [typed, page, folder = page] of [
    ["https://example.edu/ml/lab", "https://example.edu/ml/lab/"],
    [" example.edu/lab-1.2 ", "https://example.edu/lab-1.2/"],
    ["https://example.edu/a/index.html#old", "https://example.edu/a/index.html", "https://example.edu/a/"],
  ]) {
    await hostAt(lab, typed);
    expect(await snippetOf(lab, "Link")).toContain(`${page}#lesson=kmeans`);
    expect(await snippetOf(lab, "Element")).toContain(`src="${folder}density-lab.js"`);
  }
  await hostAt(lab, "https://");
  expect(await lab.page.getByRole("alert").innerText()).toContain("not a web address");
});

test("a frame made by Share warns before a drawing that it cannot store is lost", async () => {
  const single = await visit(`${course.lab}density-lab.html#lesson=kmeans`);
  await reader(single).button("Share").click();
  const page = await visit(course.put("/warns.html", await snippetOf({ page: single }, "Frame")));
  const frame = page.frameLocator("iframe");
  await reader(frame).press("Draw");
  await frame.getByText("will not store").waitFor();
  const [warning] = await Promise.all([
    page.waitForEvent("dialog"),
    page.evaluate(() => void setTimeout(() => location.reload())),
  ]);
  expect(warning.type()).toBe("beforeunload");
  await warning.dismiss();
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

  const [settings, points] = samples.findLast(({ link }) => link.includes("points=")).link.split("&points=");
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
