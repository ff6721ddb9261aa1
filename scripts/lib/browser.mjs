import { existsSync } from "node:fs";
import { join } from "node:path";
import { installEnvironment } from "./install.mjs";
import { announce, fail, findProgram, run, runPackage } from "./shell.mjs";

const isRoot = process.getuid?.() === 0;

function installWithApt(name) {
  if (!isRoot || !findProgram(["apt-get"])) return;
  announce(`Installing ${name} with apt`);
  const options = { env: { ...process.env, DEBIAN_FRONTEND: "noninteractive" } };
  run("apt-get", ["update", "-qq"], options);
  run("apt-get", ["install", "-y", "-qq", name], options);
}

/** The path of a Chromium or Chrome for the tests, installing one if need be. */
export async function findChromium() {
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

/** The path of a Firefox for the tests, installing one if need be. */
export function findFirefox() {
  const installed = () =>
    process.env.DENSITY_LAB_FIREFOX ??
    findProgram(["firefox-esr", "firefox"]) ??
    ["/Applications/Firefox.app/Contents/MacOS/firefox"].find(existsSync);
  if (!installed()) installWithApt("firefox-esr");
  return installed() ?? join(installEnvironment("tests/firefox.yml", "Firefox"), "bin/firefox");
}
