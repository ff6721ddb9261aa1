import { readFileSync } from "node:fs";
import { reader } from "./browser.mjs";

export async function download(lab, label) {
  const [file] = await Promise.all([lab.page.waitForEvent("download"), lab.button(label).click()]);
  return readFileSync(await file.path());
}

export async function pickFile(lab, content, name = "lab.csv", opener = "Your data…") {
  await lab.button(opener).click();
  // Playwright would fill a hidden input too, so it is clicked.
  const picker = lab.page.getByLabel("File", { exact: true });
  const [chooser] = await Promise.all([lab.page.waitForEvent("filechooser"), picker.click()]);
  await chooser.setFiles({ name, mimeType: "text/csv", buffer: Buffer.from(content) });
}

export async function paste(lab, text) {
  await lab.button("Your data…").click();
  await lab.page.getByRole("textbox", { name: "Or paste a table" }).fill(text);
}

export const about = (lab) => lab.page.locator(".data > .help").first().innerText();

export const pointCount = async (lab) =>
  Number((await about(lab)).match(/([\d,]+) points/)?.[1].replaceAll(",", "") ?? 0);

/** Another tab of the same browser. */
export async function secondTab(lab, address = lab.page.url()) {
  const page = await lab.page.context().newPage();
  await page.goto(address);
  await reader(page).settle();
  return { page, ...reader(page) };
}
