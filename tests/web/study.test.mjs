import { readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { LANGUAGES, loadLanguage } from "#web/base/text/index.ts";
import { card as cardOf, LESSON_IDS } from "#web/lessons/index.ts";
import { addressOf, follow, newPage, open, site } from "../support/browser.mjs";
import { fill, placeOnPlot } from "../support/notes.mjs";
import { pencil, slips } from "../support/pencil.mjs";
import { solve } from "../support/problems.mjs";

const released = JSON.parse(readFileSync(new URL("../fixtures/variants.json", import.meta.url), "utf8"));

const stages = JSON.parse(readFileSync(new URL("../fixtures/stages.json", import.meta.url), "utf8"));

test.each([...LESSON_IDS.map((id) => [id, "en"]), ...LANGUAGES.slice(1).map((code) => ["em", code])])(
  "a link to a stage of %s asks its question in %s, and the questions lead to the exercises",
  async (id, code) => {
    const { prediction: text, toExercises } = (await loadLanguage(code)).text.book;
    const lab = await open(`lesson=${id}&stage=1&lang=${code}&hide=modes`);
    const card = lab.page.getByRole("region", { name: text.title });
    for (const [n, { set, reveal, right }] of stages[id].entries()) {
      await card.getByRole("heading", { name: text.numbered(n + 1, stages[id].length) }).waitFor();
      const verdict = card.locator(".why");
      expect(await verdict.innerText()).toBe("");
      // Every other prediction is wrong.
      await card
        .locator(".options button")
        .nth((right + (n % 2)) % 3)
        .click();
      await expect.poll(() => verdict.innerText()).toContain(n % 2 ? text.wrong : text.right);
      await lab.settle();
      await expect.poll(() => addressOf(lab)).toMatchObject({ ...set, ...reveal });
      expect(await lab.page.locator(".banner, .katex-error, .modes").count()).toBe(0);
      await lab.press(n + 1 < stages[id].length ? text.next : toExercises);
    }
    await expect.poll(() => lab.page.locator(".exercise").count()).toBe(cardOf(id).exercises);
  },
);

test("the lab is one click from a question and keeps its picture, and the chapter is one click too", async () => {
  const lab = await open("lesson=kmeans&stage=4&guess=2");
  const [clusters, asked] = [await lab.status(), await lab.page.locator(".question > p").first().innerText()];
  await lab.press("Lab");
  expect([await lab.page.locator(".question").count(), await lab.status()]).toEqual([0, clusters]);
  await lab.page.goBack();
  await lab.page.getByRole("link", { name: "Read about this in the chapter" }).click();
  const inChapter = lab.page.locator(".prediction", { hasText: asked.slice(0, 30) });
  await expect.poll(async () => (await inChapter.boundingBox()).y).toBeLessThan(100);
});

test("results that give the answer away wait for the prediction", async () => {
  const lab = await open("lesson=parzen-classifier&stage=2");
  expect(await lab.page.locator(".results").count()).toBe(0);
  await lab.page.locator(".options button").first().click();
  await lab.settle();
  expect(await lab.page.locator(".results").count()).toBe(1);
});

describe("exercises", () => {
  async function answer(page, n, text) {
    const card = page.locator(".exercise").nth(n);
    await card.getByRole("textbox").fill(text);
    await card.getByRole("textbox").press("Enter");
    return card;
  }

  test("take a fraction or a decimal comma, hint at a slip, and then show the working", async () => {
    const { page } = await open("lesson=bayes-rule&tab=exercises&variant=30&v=3");
    const numbers = released["bayes-rule.posterior"][30];
    const first = await answer(page, 0, "about half");
    expect(await first.getByRole("textbox").evaluate((box) => box.validationMessage)).toContain("number");
    await answer(page, 0, String(slips["bayes-rule.posterior"].prior(numbers)));
    expect(await first.innerText()).toMatch(/Tries left: 2.*prior/s);
    expect(await first.locator(".formulas").count()).toBe(0);
    await answer(page, 0, `${numbers.a}/${numbers.a + numbers.b}`);
    await first.locator(".method + .formulas math").first().waitFor({ state: "attached" });
    await answer(page, 2, pencil["bayes-rule.risk"](released["bayes-rule.risk"][30]).toFixed(3).replace(".", ","));
    expect(await page.getByRole("status").innerText()).toBe("Solved: 2 of 3");
  });

  test("belong to a variant, and are still solved after a reload", async () => {
    const lab = await open("lesson=gaussian&tab=exercises");
    const card = await answer(lab.page, 0, String(pencil["gaussian.variance"](released["gaussian.variance"][1])));
    await lab.type("Variant", "2");
    expect(await card.locator("annotation").first().textContent()).toMatch(
      new RegExp(released["gaussian.variance"][2].points.join("\\D+")),
    );
    expect(await lab.status()).toBe("Solved: 0 of 8");
    await lab.page.reload();
    await lab.type("Variant", "1");
    expect(await lab.status()).toBe("Solved: 1 of 8");
  });

  test("of a link from before the bank grew are the three that were set, and work on a spare one stays in view", async () => {
    const lab = await open("lesson=growing-em&tab=exercises&v=1");
    const titles = () => lab.page.locator(".exercise h2").allInnerTexts();
    expect(await titles()).toEqual(["1. The size of U", "2. After adding", expect.stringMatching(/^3/)]);
    await lab
      .button(/Give up/)
      .first()
      .click();
    await follow(lab, "lesson=growing-em&tab=exercises");
    expect([await lab.status(), (await titles()).slice(6)]).toEqual(["Solved: 0 of 6", ["7. The size of U"]]);
  });

  test("send back an answer of the wrong kind, at no cost", async () => {
    const { page } = await open("lesson=bayes-rule&tab=exercises&exercises=bayes-rule.decision");
    const card = await answer(page, 0, "0.36");
    expect(await card.getByRole("textbox").evaluate((box) => box.validationMessage)).toContain("from 1 to 3");
    await answer(page, 0, String(pencil["bayes-rule.decision"](released["bayes-rule.decision"][1])));
    expect(await card.getAttribute("data-state")).toBe("right");
  });

  test("carry a slip forward, and keep the credit for the other parts after a reload", async () => {
    const lab = await open("lesson=em&tab=exercises&exercises=em.iteration");
    const spoil = (answer, part) => (part === "shares" ? answer.with(0, answer[0] / 2) : answer);
    await fill(lab.page.locator(".exercise"), solve("em.iteration", { variant: 1 }, spoil));
    await lab.press("Check");
    const carried = "Right, given your earlier answers.";
    expect(await lab.page.locator(".part .verdict").allInnerTexts()).toEqual([
      "Not yet. Tries left: 2.",
      carried,
      carried,
      carried,
    ]);
    await lab.press(/Give up/);
    await lab.page.reload();
    await lab.page.getByText("Parts right: 3 of 4.").waitFor();
    expect(await lab.status()).toBe("Solved: 0.75 of 1");
  });

  test.each([{}, { viewport: { width: 360, height: 740 }, hasTouch: true }])(
    "are answered on the plot, with %j",
    async (options) => {
      const lab = await open("lesson=kmeans&tab=exercises&exercises=kmeans.place", options);
      const [[x, y]] = solve("kmeans.place", { variant: 1 });
      const card = lab.page.locator(".exercise");
      await placeOnPlot(card, [x + 1, y], options.hasTouch);
      await lab.press("Check");
      expect(await card.innerText()).toContain("Tries left: 2");
      await card.locator(".handle").focus();
      const across = async () => Number(await card.getByRole("textbox").first().inputValue());
      while ((await across()) > x + 0.1) await lab.page.keyboard.press("ArrowLeft");
      await lab.press("Check");
      expect(await lab.status()).toBe("Solved: 1 of 1");
    },
  );

  test.each(LESSON_IDS)("of %s fit a phone in Russian, with their working", async (id) => {
    const lab = await open(`lesson=${id}&tab=exercises&lang=ru`, { viewport: { width: 360, height: 740 } });
    for (const button of await lab.button(/Сдаться/).all()) await button.click();
    const spilt = await lab.page
      .locator(".exercise")
      .evaluateAll((all) => all.filter((one) => one.scrollWidth > one.clientWidth).map(({ ariaLabel }) => ariaLabel));
    expect([spilt, await lab.page.locator(".katex-error").count()]).toEqual([[], 0]);
  });

  test("print as numbered variants with a key", async () => {
    const lab = await open("lesson=em&tab=exercises&exercises=em.share");
    await lab.page.getByText("For lecturers").click();
    await lab.page.getByRole("group", { name: "k-means" }).getByRole("checkbox").first().check();
    const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.button(/to print/).click()]);
    await lab.page.setContent(readFileSync(await file.path(), "utf8"));
    expect(await lab.page.locator("section li").count()).toBe(60);
    const key = (await lab.page.locator("tr").last().locator("th, td").allInnerTexts()).map(Number);
    expect(key).toEqual([
      30,
      ...["kmeans.mean", "em.share"].map((id) => expect.closeTo(pencil[id](released[id][30]), 2)),
    ]);
  });
});

test.each([
  ["ru-RU", "", "ru", "0,001"],
  ["ru-RU", "&lang=en", "en", "0.001"],
  ["de-DE", "", "en", "0.001"],
])("a browser in %s with “%s” gets %s", async (locale, more, code, delta) => {
  const { page, settle } = await newPage({ locale });
  await page.goto(`${site}/#lesson=em${more}`);
  await settle();
  expect(await page.locator("html").getAttribute("lang")).toBe(code);
  expect(await page.getByRole("textbox", { name: /^δ/ }).inputValue()).toBe(delta);
});
