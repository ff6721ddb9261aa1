import { readFileSync } from "node:fs";
import { strFromU8, unzipSync } from "fflate";
import { expect } from "vitest";
import { newPage } from "./browser.mjs";
import { host } from "./hosts.mjs";

const lms = await host();
lms.put("/scorm12.js", readFileSync(new URL("../../node_modules/scorm-again/dist/scorm12.js", import.meta.url)));

let packages = 0;

/** Puts a package on the course system, by way of its manifest, which `page` reads. */
export async function upload(page, zip) {
  const files = unzipSync(zip);
  const { start, title } = await page.evaluate((xml) => {
    const manifest = new DOMParser().parseFromString(xml, "text/xml");
    return {
      start: manifest.querySelector("resource").getAttribute("href"),
      title: manifest.querySelector("title").textContent,
    };
  }, strFromU8(files["imsmanifest.xml"]));
  return { title, address: lms.put(`/package-${++packages}/${start}`, files[start]) };
}

/**
 * One sitting in the scorm-again run-time. Its server is as Moodle's: a commit sends only what has changed since the
 * last one, whether or not that arrived. `leave` gives what the run-time holds. It refuses names that begin as `lacks`.
 */
export async function launch(uploaded, core = {}, state = "", lacks = "nothing") {
  const { page } = await newPage();
  await page.goto(
    lms.put(
      "/course.html",
      `<!doctype html><script src="/scorm12.js"></script><script>
        const runtime = new Scorm12API({ autocommit: false });
        runtime.loadFromJSON(${JSON.stringify({ cmi: { core: { student_id: "s1", ...core }, suspend_data: state } })});
        const [calls, server, values, sent] = [[], {}, {}, {}];
        let online = true;
        const names = ["LMSInitialize", "LMSGetValue", "LMSSetValue", "LMSCommit", "LMSFinish"];
        window.API = Object.fromEntries(names.map((name) => [name, (...args) => {
          calls.push(name);
          if (name === "LMSSetValue" && args[0].startsWith("${lacks}")) return "false";
          if (name === "LMSSetValue") values[args[0]] = args[1];
          if (name !== "LMSCommit") return runtime[name](...args);
          for (const key in values) if (online && sent[key] !== values[key]) server[key] = values[key];
          Object.assign(sent, values);
          return String(online);
        }]));
      </script><iframe src="${uploaded}" width="1200" height="700"></iframe>`,
    ),
  );
  return {
    page,
    frame: page.frameLocator("iframe"),
    async leave() {
      await page.locator("iframe").evaluate((iframe) => iframe.remove());
      expect(await page.evaluate("runtime.isTerminated()")).toBe(true);
      return page.evaluate("runtime.renderCMIToJSONObject().cmi");
    },
  };
}
