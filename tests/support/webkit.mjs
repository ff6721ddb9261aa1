import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { afterAll, vi } from "vitest";
import { scratchFolder } from "./scratch.mjs";

// Playwright and Puppeteer cannot drive the system's WebKit, so this speaks W3C WebDriver to it.

const PATIENCE = { timeout: 60_000 };

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program that lasts until the test file is done. */
function start(program, args, options) {
  const child = spawn(program, args, { stdio: "ignore", ...options });
  const ended = once(child, "exit");
  afterAll(async () => {
    child.kill();
    await ended;
  });
  return child;
}

/** Starts an X server on a free display, and returns the display's name. */
async function startDisplay() {
  const args = ["-displayfd", "1", "-screen", "0", "1280x1024x24", "-nolisten", "tcp"];
  const [number] = await once(start("Xvfb", args, { stdio: ["ignore", "pipe", "ignore"] }).stdout, "data");
  return `:${String(number).trim()}`;
}

/** Starts WebKit's driver, and returns a function that sends it a command. */
async function startDriver() {
  const home = scratchFolder();
  const folders = { XDG_CACHE_HOME: home, XDG_CONFIG_HOME: home, XDG_DATA_HOME: home };
  const env = { ...process.env, ...folders, DISPLAY: await startDisplay(), GDK_BACKEND: "x11" };
  const port = await freePort();
  start("WebKitWebDriver", [`--port=${port}`], { env });

  async function send(method, path, body) {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, { method, body: JSON.stringify(body) });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${method} ${path}: ${value.error}. ${value.message}`);
    return value;
  }
  await vi.waitFor(() => send("GET", "/status"), PATIENCE);
  return send;
}

/** A WebKit window for the test file, and ways to use the lab in it as a reader does. */
export async function startWebKit() {
  const send = await startDriver();
  const { sessionId } = await send("POST", "/session", { capabilities: {} });
  afterAll(() => send("DELETE", `/session/${sessionId}`));
  const command = (name, body = {}) => send("POST", `/session/${sessionId}/${name}`, body);
  await command("window/rect", { width: 1280, height: 1024 });

  /** Calls a function in the page, with the lab's shadow root before its other arguments. */
  const inLab = (script, ...args) =>
    command("execute/sync", {
      script: `return (${script})(document.querySelector("density-lab")?.shadowRoot, ...arguments)`,
      args,
    });
  const settle = () =>
    vi.waitUntil(() => inLab((root) => Boolean(root?.querySelector(".lab:not([data-pending]) h1"))), PATIENCE);

  return {
    async open(address) {
      // A change of the fragment alone would keep the last page.
      await command("url", { url: "about:blank" });
      await command("url", { url: address });
      await settle();
    },
    async press(name) {
      const button = await inLab(
        (root, text) => [...root.querySelectorAll("button")].find(({ textContent }) => textContent.trim() === text),
        name,
      );
      if (!button) throw new Error(`No button is named ${name}.`);
      await command(`element/${Object.values(button)[0]}/click`);
      await settle();
    },
    text: (selector) => inLab((root, wanted) => root.querySelector(wanted)?.textContent ?? "", selector),
    value: (selector) => inLab((root, wanted) => root.querySelector(wanted).value, selector),
    status: () => inLab((root) => root.querySelector("[role=status]").textContent),
  };
}
