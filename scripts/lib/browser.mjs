import { existsSync } from "node:fs";
import { join } from "node:path";
import { installEnvironment, installWithApt } from "./install.mjs";
import { announce, fail, findProgram, runPackage } from "./shell.mjs";

/** The path of a whole Chromium or Chrome, installing one if need be. */
export async function findWholeChromium() {
  const { chromium } = await import("playwright-core");
  const installed = () =>
    process.env.DENSITY_LAB_CHROMIUM ??
    findProgram(["chromium", "chromium-browser", "google-chrome", "google-chrome-stable"]) ??
    ["/Applications/Google Chrome.app/Contents/MacOS/Google Chrome", chromium.executablePath()].find(existsSync);

  if (!installed()) installWithApt("chromium");
  if (!installed()) {
    announce(
      "Installing Playwright's Chromium. If this fails, install Chromium or Chrome, or name one in DENSITY_LAB_CHROMIUM",
    );
    runPackage("playwright-core", ["install", "chromium"]);
  }
  return (
    installed() ?? fail("The browser tests need Chromium or Chrome. Install one, or name it in DENSITY_LAB_CHROMIUM.")
  );
}

/** The path of a Chromium for the tests. Its headless shell comes first, because it opens a page with less work. */
export async function findChromium() {
  const installed = () => process.env.DENSITY_LAB_CHROMIUM ?? findProgram(["chromium-headless-shell"]);
  if (!installed()) installWithApt("chromium-headless-shell");
  return installed() ?? findWholeChromium();
}

/** The path of a Firefox for the tests, installing one if need be. */
export function findFirefox() {
  const installed = () =>
    process.env.DENSITY_LAB_FIREFOX ??
    findProgram(["firefox-esr", "firefox"]) ??
    ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);
  if (!installed()) installWithApt("firefox-esr");
  return installed() ?? join(installEnvironment("tests/firefox.yml", "Firefox"), "bin/firefox");
}

/** Whether WebKitGTK's driver is here, and the X server that it needs. */
export const hasWebKit = () => ["WebKitWebDriver", "Xvfb"].every((name) => findProgram([name]));

/** Installs those two where apt can. */
export function installWebKit() {
  if (!hasWebKit()) installWithApt("webkit2gtk-driver", "xvfb");
}
