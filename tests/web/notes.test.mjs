import { describe, expect, test } from "vitest";
import { fenced } from "#web/features/notes/edits.ts";
import { LESSON_IDS } from "#web/lessons/index.ts";
import { violations } from "../support/axe.mjs";
import { addressOf, follow, newPage, open } from "../support/browser.mjs";
import { launch, upload } from "../support/course-system.mjs";
import { host, STRICT_POLICY } from "../support/hosts.mjs";
import { downloaded, editorOf, fromDisk, namesIn, sourceOf, started, statusOf, withNotes } from "../support/notes.mjs";
import { pickFile } from "../support/own-data.mjs";
import { noteFixture } from "../support/problems.mjs";

const plain = await host();
const strict = await host({ "content-security-policy": STRICT_POLICY });

test("a lecturer writes notes with their own data, and a student reads them from disk and writes a report", async () => {
  const lecturer = await open("lesson=kmeans");
  await pickFile(lecturer, "x\n0\n2\n10\n12\n");
  await lecturer.press("Use these points", "Finish", "Add to notes");
  await lecturer.page.getByRole("textbox", { name: "Caption" }).pressSequentially("Two *pairs*.");
  await follow(lecturer, "lesson=em&data=iris&k=3&repeat=start&runs=4");
  await lecturer.press("Add to notes", "Open the notes");
  await editorOf(lecturer).press("Control+End");
  await editorOf(lecturer).pressSequentially(`\n${fenced("remarks", {}, "Skip if late.")}\n\nThe end.`);
  await lecturer.page.reload();
  expect(await sourceOf(lecturer)).toMatch(/Two \*pairs\*\..*repeat=start.*The end\.$/s);
  expect(await (await started(lecturer, "figure", 1)).locator("[data-plot=repeat]").count()).toBe(1);

  const handout = await downloaded(lecturer, "Download one HTML file");
  const ownCopy = await downloaded(lecturer, "Download one HTML file", () =>
    lecturer.page.getByLabel(/Keep the speaker/).check(),
  );
  expect([handout, ownCopy].map((file) => file.includes("Skip if late"))).toEqual([false, true]);

  const student = await fromDisk(handout);
  const figure = await started(student, "figure");
  expect(await statusOf(figure)).toMatch(/means are \((1, 11|11, 1)\)/);
  expect(await figure.locator("figcaption em").innerText()).toBe("pairs");
  await student.button("Open in the lab").first().click();
  await student.settle();
  await student.page.reload();
  await student.settle();
  expect(await student.status()).toMatch(/means are \((1, 11|11, 1)\)/);
  await student.page.goBack();
  await student.press("Copy into my notes");
  await editorOf(student).fill(`${await sourceOf(student)}\nMy report.\n`);
  const report = await downloaded(student, "Download one HTML file");

  const marker = await fromDisk(report);
  await marker.page.getByText("My report.").waitFor();
  expect(await statusOf(await started(marker, "figure"))).toMatch(/means are \((1, 11|11, 1)\)/);
});

test("figures are moved, changed in the lab and removed, and each can be undone", async () => {
  const lab = await open("lesson=em&step=2");
  await lab.press("Add to notes");
  await follow(lab, "lesson=parzen");
  await lab.press("Add to notes", "Add to notes", "Undo", "Notes");
  expect(await namesIn(lab)).toEqual(["em", "parzen"]);
  await lab.button("Move down").first().click();
  expect(await namesIn(lab)).toEqual(["parzen", "em"]);

  await started(lab, "figure", 1);
  await lab.button("Change in the lab").nth(1).click();
  await lab.settle();
  await lab.press("Step");
  await expect.poll(() => addressOf(lab).step).toBe("3");
  await lab.page.reload();
  await lab.press("Update the figure");
  expect(await statusOf(await started(lab, "figure", 1))).toContain("Iteration 2 · E-step");
  expect(addressOf(lab).editing).toBeUndefined();

  await lab.button("What it shows").nth(1).click();
  await lab.page.getByRole("dialog").getByLabel("Table: The components").check();
  await lab.choose("In Present, PageDown steps it", "to the end");
  await lab.press("Close");
  const chosen = await sourceOf(lab);
  expect(chosen).toMatch(/step=3.*\nshow: .*, table\ncontrols: k, delta\nuntil: last\n/);

  await lab.button("Remove").first().click();
  expect(await namesIn(lab)).toEqual(["em"]);
  await editorOf(lab).pressSequentially("typed");
  for (const _ of [1, 2]) await editorOf(lab).press("Control+z");
  expect(await sourceOf(lab)).toBe(chosen);
  await lab.press("Redo");
  expect(await namesIn(lab)).toEqual(["em"]);
});

test.each(LESSON_IDS)("a figure of %s shows the frame that the lab did", async (id) => {
  const lab = await open(`lesson=${id}&step=2`);
  const [status, working] = [await lab.page.locator(".step [role=status] p").innerText(), await lab.working()];
  await lab.press("Add to notes", "Notes");
  const figure = await started(lab, "figure");
  expect([await statusOf(figure), await lab.working()]).toEqual([
    expect.stringContaining(status.replace(/\s+/g, " ")),
    working,
  ]);
  expect(await lab.page.locator(".banner").count()).toBe(0);
});

test("a figure goes to the notes that were last open, and can be put in others", async () => {
  const lab = await withNotes("# One\n");
  const first = lab.page.url();
  await lab.press("← All notes", "New notes");
  await lab.page.goto(first);
  await lab.press("EM");
  await lab.button("Add to notes").dblclick();
  await lab.page.getByText("Added to “One” as figure 1.").waitFor();
  await lab.choose("Put it in", "My notes");
  await lab.page.getByText("Added to “My notes” as figure 1.").waitFor();
  await lab.press("Notes");
  expect(await namesIn(lab)).toEqual(["em"]);
  await lab.page.goto(first);
  await expect.poll(() => sourceOf(lab)).toBe("# One\n");
});

test("an assignment that is unticked and ticked again is the same one", async () => {
  const lab = await withNotes(noteFixture("version-2.md"));
  const before = await sourceOf(lab);
  for (const on of [false, true]) await lab.page.getByLabel("Homework to hand in").setChecked(on);
  expect(await sourceOf(lab)).toBe(before);
});

test("a document from someone else runs nothing and fetches nothing, and its bad blocks are named", async () => {
  const elsewhere = `${strict.lab}elsewhere`;
  const lab = await withNotes(
    [
      `# <img src="${elsewhere}" onerror="window.ran = 1"></script>`,
      `<script>window.ran = 1</script> <iframe src="${elsewhere}"></iframe> <!-- ![a](${elsewhere}) [a](javascript:window.ran=1)`,
      String.raw`$\href{javascript:window.ran=1}{a}$ $\includegraphics{${elsewhere}}$ $\htmlClass{banner}{a}$ $\htmlStyle{position:fixed}{a}$`,
      String.raw`$\gdef\first#1{HIJACKED}$ $\first{x}$ $\def\a{\a\a}\a$ $\rule{9999em}{9999em}$ $${"{".repeat(4000)}x${"}".repeat(4000)}$`,
      fenced("figure a", { settings: "lesson=nothing" }),
      fenced("figure b", { settings: "lesson=em&data=own-gone" }),
      fenced("figure c", { settings: "lesson=em", show: "nothing" }),
      fenced("problem em.nothing"),
      fenced("problem d", { settings: "lesson=em", answer: "table.9.9.9" }),
      "The end.",
    ].join("\n\n"),
  );
  const student = await fromDisk(await downloaded(lab, "Download one HTML file"));
  for (const { page } of [lab, student]) {
    await page.getByText("The end.").scrollIntoViewIfNeeded();
    expect(await page.locator(".document :is(img, iframe, script, a, .katex .banner), h1 img").count()).toBe(0);
    expect(await page.locator(".katex-html", { hasText: "HIJACKED" }).count()).toBe(0);
    const tallest = await page
      .locator(".katex")
      .evaluateAll((all) => Math.max(...all.map((one) => one.getBoundingClientRect().height)));
    expect([await page.evaluate("window.ran"), tallest < 500]).toEqual([undefined, true]);
  }
  for (const n of [0, 1]) await started(lab, "figure", n);
  await lab.page.getByText("The end.").last().scrollIntoViewIfNeeded();
  await expect
    .poll(() => lab.page.getByRole("alert").allInnerTexts())
    .toEqual([
      expect.stringMatching(/^Line 7: a formula here cannot be typeset \(\\gdef\)/),
      "Line 9: there is no lesson “nothing”.",
      expect.stringContaining("data is not in the document"),
      expect.stringContaining("There is no plot “nothing” here. The plots are: data,"),
      "Line 22: there is no exercise “em.nothing”.",
      "Line 25: the lab shows no number at “table.9.9.9”.",
    ]);
  await lab.button("Download").click();
  await lab.page.getByText("Mend these lines first: 7, 9, 22, 25.").waitFor();
  expect(strict.asked).toEqual([]);
});

test("printing draws every figure and problem, and leaves out the remarks and the tools", async () => {
  const lab = await withNotes(noteFixture("version-2.md"));
  await lab.page.evaluate(() => {
    const { shadowRoot } = document.querySelector("density-lab");
    window.print = () =>
      Object.assign(window, { printed: shadowRoot.querySelectorAll("[data-pending], .unloaded").length });
  });
  await lab.button("Print").click();
  await expect.poll(() => lab.page.evaluate("window.printed")).toBe(0);
  await lab.page.emulateMedia({ media: "print" });
  const printed = await lab.page.locator(".lab").innerText();
  expect(printed).toMatch(/Four points of our own.*A whole iteration.*squared error after/s);
  expect(printed).not.toMatch(/drawer|Download|Hand in|key/);
});

test("a handout with no problems is a SCORM activity that is completed once opened, whatever its title", async () => {
  const lab = await withNotes(`# A <b> & "c"\n\n${fenced("figure a", { settings: "lesson=em" })}`);
  const { title, address } = await upload(lab.page, await downloaded(lab, /SCORM/));
  const sitting = await launch(address);
  await sitting.frame.locator("density-lab-figure:not([data-pending])").waitFor();
  expect([title, (await sitting.leave()).core]).toMatchObject([
    'A <b> & "c"',
    { lesson_status: "completed", score: { raw: "" } },
  ]);
});

test("notes work under a strict policy, and an element on another's page offers none", async () => {
  const lab = await newPage();
  await lab.page.goto(`${strict.lab}#lesson=em`);
  await lab.settle();
  await lab.press("Add to notes", "Notes", "Present", "Next");
  await started(lab, "figure");
  await lab.page.goto(
    plain.put(
      "/page.html",
      `<script src="${plain.lab}density-lab.js"></script><density-lab lesson="em"></density-lab>`,
    ),
  );
  await lab.settle();
  expect(await lab.button(/notes|problem/i).count()).toBe(0);
});

describe.each([
  ["en", "light", { width: 1280, height: 720 }],
  ["ru", "dark", { width: 360, height: 740 }],
])("axe finds nothing in %s and %s, and nothing is wider than the screen", (lang, theme, viewport) => {
  test.each(["note=all", "view=edit", "view=read", "view=marks", "view=present&slide=2"])("with %s", async (place) => {
    const lab = await withNotes(noteFixture("version-2.md"), { viewport });
    await follow(
      lab,
      new URLSearchParams({
        tab: "notes",
        note: addressOf(lab).note,
        lang,
        theme,
        ...Object.fromEntries(new URLSearchParams(place)),
      }).toString(),
    );
    await lab.page
      .locator("density-lab-figure, density-lab-problem")
      .evaluateAll((all) => Promise.all(all.map((block) => block.draw())));
    expect(await violations(lab.page)).toEqual([]);
    expect(await lab.page.evaluate("document.documentElement.scrollWidth")).toBe(viewport.width);
  });
});

test("a long document, which is drawn over several frames, comes whole and opens at a section", async () => {
  const sections = Array.from(
    { length: 150 },
    (_, n) => `## Part ${n} {#part-${n}}\n\n${`$x_{${n}}$ and `.repeat(5)}so on.`,
  );
  const lab = await withNotes(`# Long\n\n${sections.join("\n\n")}\n`);
  await expect.poll(() => lab.page.locator(".note-preview .katex").count()).toBe(750);
  await lab.page.goto(`${lab.page.url().replace("view=edit", "")}&view=read&section=part-140`);
  await lab.page.reload();
  const top = async () => (await lab.page.locator("density-lab-chapter #part-140").boundingBox()).y;
  await expect.poll(async () => Math.abs(await top())).toBeLessThan(300);
  expect(await lab.page.locator("density-lab-chapter .document h2").count()).toBe(150);
});
