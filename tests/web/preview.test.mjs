import { expect, test } from "vitest";
import { open } from "../support/browser.mjs";
import { download, paste, pickFile, pointCount } from "../support/own-data.mjs";

async function previewing(text) {
  const lab = await open("lesson=kmeans&k=1&step=last");
  await paste(lab, text);
  return {
    ...lab,
    alert: () => lab.page.getByRole("alert").innerText(),
    box: (name) => lab.page.getByRole("checkbox", { name, exact: true }),
    /** The cluster's size and mean, once the points are in use. */
    async used() {
      await lab.press("Use these points", "Finish");
      return (await lab.rows("The clusters"))[0];
    },
  };
}

test("a total is asked about, and is then no point", async () => {
  const lab = await previewing("№;Рост;Вес\n1;170,5;65\n2;182;80,2\n3;165;55\n4;176;71,3\n5;188;86\nИтого;881,5;357,5");
  await expect.poll(lab.alert).toContain("looks like the total");
  await lab.press("Leave the total out");
  expect(await lab.used()).toBe("1 5 (176.3, 71.5)");
});

test("a total that was left out stays out when another row is", async () => {
  const lab = await previewing("x;y\n1,5;2\n3,5;5\n4;9\n7;1\n2;2\n18;19");
  await lab.press("Leave the total out");
  await lab.box("Use line 3").click();
  await lab.page.getByText("lines 3, 7").waitFor();
  expect(await lab.used()).toBe("1 4 (3.625, 3.5)");
});

test("a last row that may be a total by chance is pointed out, and stays unless the reader says so", async () => {
  const lab = await previewing("x\n10\n20\n30\n60");
  await lab.page.getByText("Line 5 is the sum or the mean").waitFor();
  expect(await lab.button("Use these points").isEnabled()).toBe(true);
  await lab.press("Leave the total out");
  expect(await lab.used()).toBe("1 3 20");
});

test("a wide table shows its columns a page at a time, and a tick on any page counts", async () => {
  const line = (cell) => Array.from({ length: 103 }, (_, c) => cell(c + 1)).join(",");
  const lab = await previewing([line((c) => `x${c}`), line((c) => c), line((c) => c + 2000)].join("\n"));
  const pages = lab.page.getByRole("combobox", { name: "Columns shown" });
  await pages.selectOption("101–103");
  await lab.box("x102").uncheck();
  expect((await lab.rows("What was read")).slice(-2)).toEqual(["2 101 102 103", "3 2101 2102 2103"]);
  await pages.selectOption("1–50");
  expect([await lab.box("x2").isChecked(), await lab.box("x102").count()]).toEqual([true, 0]);
  await lab.press("Use these points", "Export");
  const names = String(await download(lab, "Points as CSV"))
    .split(/\r?\n/)[0]
    .split(",");
  expect(names.slice(99, 102)).toEqual(['"x100"', '"x101"', '"x103"']);
});

test("the first and last rows show, the plot has the extremes, and any row can be left out", async () => {
  const values = Array.from({ length: 1000 }, (_, i) => (i === 500 ? 9999 : i % 2));
  const lab = await previewing(`x\n${values.join("\n")}`);
  await lab.page.getByText("x, from 0 to 9999").waitFor();
  expect((await lab.rows("What was read")).slice(-5)).toEqual(["6 0", "⋮", "999 1", "1000 0", "1001 1"]);
  await lab.box("Use line 1001").click();
  await lab.page.getByText("Points: 999.").waitFor();
  await lab.type("Lines to leave out", "502, 1001");
  await lab.page.getByText("x, from 0 to 1.").waitFor();
  expect(await lab.used()).toBe("1 998 0.5");
});

test("the reader marks the header, and keeps their choice of columns through other changes", async () => {
  const lab = await previewing("10;20\n1;8\n4;2\n7;9");
  await lab.box("Line 1 is the header").click();
  await lab.box("20").uncheck();
  await lab.box("Use line 4").click();
  await lab.page.getByText("Points: 2.").waitFor();
  expect(await lab.used()).toBe("1 2 2.5");
});

test("rows can be swapped with columns", async () => {
  const lab = await previewing("x,1,2,9\ny,4,7,1");
  await lab.press("Swap rows and columns");
  await lab.box("y").waitFor();
  expect(await lab.used()).toBe("1 3 (4, 4)");
});

test.each([
  ["Radial velocity\n9 172\n9 350", ["It is one number"], "1 2 9261"],
  ["x\noops\n1\n4", ["It is not the header", "Leave such rows out"], "1 2 2.5"],
  ["w\n18.5\n19,125\n20.25", ["The comma is decimal"], "1 3 19.292"],
])("%j is settled by %j", async (text, answers, cluster) => {
  const lab = await previewing(text);
  await lab.press(...answers);
  expect(await lab.used()).toBe(cluster);
});

test("Draw's copy of many rows whose classes alternate has both classes", async () => {
  const lab = await open("lesson=kmeans");
  await pickFile(lab, `x,c\n${Array.from({ length: 6000 }, (_, i) => `${Math.sin(i)},${"ab"[i % 2]}`).join("\n")}`);
  await lab.press("Use these points", "Draw");
  await expect.poll(() => pointCount(lab)).toBe(3000);
  const classes = await lab.page.locator(".editor tbody select").evaluateAll((all) => all.map(({ value }) => value));
  expect(new Set(classes)).toEqual(new Set(["a", "b"]));
});
