import { expect, test } from "vitest";
import { open } from "../support/browser.mjs";
import { download } from "../support/own-data.mjs";

test("Compare's plot as a table names the classes as the data does", async () => {
  const lab = await open("lesson=compare");
  await lab.button("The plot as a table").first().click();
  await lab.page.getByRole("dialog").getByRole("table").waitFor();
  const classes = (await lab.rows("The plot as a table"))
    .filter((row) => /^point/.test(row))
    .map((row) => row.split(" ")[3]);
  expect(classes).toEqual([...Array(125).fill("0"), ...Array(125).fill("1")]);
});

test.each([
  ["lesson=compare", 360],
  ["lesson=compare&a-method=neighbours", 360],
  ["lesson=compare&a-method=neighbours&data=stretched", 700],
  ["lesson=parzen-classifier&hide=data,parameters,status,formulas,results", 1900],
])("the regions of %s reach the axes at %d px", async (settings, width) => {
  const lab = await open(settings, { viewport: { width, height: 720 }, reducedMotion: "reduce" });
  // The grid's lines span the drawing area, and the tint of a region must cover them all.
  const uncovered = () =>
    lab.page
      .locator(".stage canvas")
      .first()
      .evaluate((canvas) => {
        const { data, width, height } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
        const at = (x, y) => data.subarray(4 * (y * width + x), 4 * (y * width + x + 1));
        const isTinted = ([red, , blue, alpha]) => alpha > 0 && Math.abs(red - blue) > 15;
        const along = (count, holds) => Array.from({ length: count }, (_, n) => n).filter(holds);
        const columns = along(width, (x) => along(height, (y) => isTinted(at(x, y))).length > height / 8);
        const rows = along(height, (y) => along(width, (x) => isTinted(at(x, y))).length > width / 8);
        const isLine = ([, , , alpha]) => alpha > 0;
        const tallest = Math.max(
          ...columns.map((x) => along(height, (y) => y <= rows.at(-1) && isLine(at(x, y))).length),
        );
        const right = Math.max(...rows.map((y) => along(width, (x) => x > columns.at(-1) && isLine(at(x, y))).length));
        return rows.length > 50 ? Math.max(tallest - rows.length, right) : Infinity;
      });
  await expect.poll(uncovered).toBeLessThan(8);
});

test("long levels under a colour scale do not run into each other", async () => {
  const lab = await open("lesson=bayesian-learning&data=galaxies&step=3");
  const levels = lab.page.locator(".stage .scale small", { hasText: /\d/ });
  await expect.poll(() => levels.count()).toBeGreaterThan(2);
  const boxes = await levels.evaluateAll((all) =>
    all.map((level) => {
      const range = document.createRange();
      range.selectNodeContents(level);
      return { text: level.textContent, ...range.getBoundingClientRect().toJSON() };
    }),
  );
  expect(boxes[0].text.length).toBeGreaterThan(6);
  for (let n = 1; n < boxes.length; n++) expect(boxes[n].left - boxes[n - 1].right).toBeGreaterThan(4);
});

test("the PNG has the legend, and is offered only where there is a plot", async () => {
  const lab = await open("lesson=parzen");
  const [plots, legend] = await Promise.all(
    [".stage .plots", ".stage .legend"].map((part) => lab.page.locator(part).boundingBox()),
  );
  await lab.button("Export").click();
  const png = await download(lab, "Plot as PNG");
  const inked = await lab.page.evaluate(
    async ([bytes, top, height]) => {
      const image = await createImageBitmap(new Blob([Uint8Array.from(bytes)]));
      const context = new OffscreenCanvas(image.width, image.height).getContext("2d");
      context.drawImage(image, 0, 0);
      return context.getImageData(0, top, image.width, height).data.filter((value, n) => n % 4 === 0 && value < 200)
        .length;
    },
    [[...png], legend.y - plots.y + 1, legend.height - 2],
  );
  expect(inked).toBeGreaterThan(400);
  await lab.press("Close", "Exercises", "Export");
  await lab.button("Points as CSV").waitFor();
  expect(await lab.button("Plot as PNG").count()).toBe(0);
});

test("CSV can have semicolons and decimal commas", async () => {
  const lab = await open("lesson=kmeans&data=galaxies&standardise=on");
  await lab.button("Export").click();
  await lab.page.getByRole("checkbox", { name: /semicolons/ }).check();
  expect(String(await download(lab, "Points as CSV")).split("\n")[1]).toMatch(/^-2,5\d+;\d$/);
});
