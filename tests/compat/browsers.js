// Three browsers that Playwright cannot drive, behind one small interface:
// goto(url), evaluate(expression), click(x, y), press(key) and screenshot().

import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as delay } from "node:timers/promises";
import { fileURLToPath } from "node:url";

const PATIENCE_MS = 30_000;
const WEBDRIVER_KEYS = { PageDown: "\ue00f", PageUp: "\ue00e", Return: "\ue006" };

/** Tries again until nothing is thrown. */
export async function eventually(attempt) {
  const deadline = Date.now() + PATIENCE_MS;
  for (;;) {
    try {
      return await attempt();
    } catch (error) {
      if (Date.now() > deadline) throw error;
      await delay(100);
    }
  }
}

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** Starts a program in a process group and a home of its own, both of which go when the test ends. */
function start(t, [command, ...args], env = {}) {
  const HOME = mkdtempSync(join(tmpdir(), "magic-square-"));
  const child = spawn(command, args, {
    detached: true,
    stdio: ["pipe", "pipe", "ignore"],
    env: { ...process.env, HOME, TMPDIR: HOME, XDG_CACHE_HOME: HOME, XDG_RUNTIME_DIR: HOME, ...env },
  });
  const exited = once(child, "exit");
  const stop = () => child.exitCode === null && process.kill(-child.pid);
  // Ctrl+C does not reach another process group.
  process.once("SIGINT", () => process.exit(130)).once("exit", stop);
  t.after(async () => {
    process.off("exit", stop);
    stop();
    await exited;
    await eventually(() => rmSync(HOME, { recursive: true, force: true }));
  });
  child.stdout.resume();
  return child;
}

const onScreen = (...command) => ["xvfb-run", "-a", "-s", "-screen 0 1400x1000x24", ...command];

async function webDriver(port, capabilities) {
  async function send(path, body) {
    const options = body && {
      method: "POST",
      headers: { "Content-Type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(`http://127.0.0.1:${port}${path}`, options);
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  await eventually(() => send("/status"));
  const { sessionId } = await send("/session", { capabilities: { alwaysMatch: capabilities } });
  const command = (path, body) => send(`/session/${sessionId}/${path}`, body);
  const act = (type, actions) => command("actions", { actions: [{ type, id: type, actions }] });
  await command("window/rect", { width: 1280, height: 880 });
  return {
    goto: (url) => command("url", { url }),
    evaluate: (expression) => command("execute/sync", { script: `return ${expression}`, args: [] }),
    click: (x, y) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerUp", button: 0 },
      ]),
    press: (key) =>
      act(
        "key",
        ["keyDown", "keyUp"].map((type) => ({ type, value: WEBDRIVER_KEYS[key] ?? key })),
      ),
    screenshot: () => command("screenshot"),
  };
}

/** Qt's debugging port would do, but it never answers a key. */
function qtDriver({ stdin, stdout }) {
  const lines = createInterface(stdout)[Symbol.asyncIterator]();
  async function send(...command) {
    stdin.write(`${JSON.stringify(command)}\n`);
    for (;;) {
      const { value, done } = await lines.next();
      if (done) throw new Error("chromium87.py has ended");
      if (value.startsWith("answer ")) return JSON.parse(value.slice("answer ".length));
    }
  }
  const names = ["goto", "evaluate", "click", "press", "screenshot"];
  return Object.fromEntries(names.map((name) => [name, (...args) => send(name, ...args)]));
}

export const BROWSERS = [
  {
    name: "WebKit",
    userAgent: /AppleWebKit\/605/,
    async launch(t) {
      const port = await freePort();
      start(t, onScreen("WebKitWebDriver", `--port=${port}`));
      return webDriver(port, {});
    },
  },
  {
    name: "Firefox 115",
    userAgent: /Firefox\/115\./,
    async launch(t) {
      const [port, bin] = [await freePort(), join(process.env.OLD_FIREFOX, "bin")];
      start(t, [join(bin, "geckodriver"), `--port=${port}`, "--websocket-port=0"]);
      const binary = join(bin, "FirefoxApp/firefox");
      return webDriver(port, { "moz:firefoxOptions": { binary, args: ["-headless"] } });
    },
  },
  {
    name: "Chromium 87",
    userAgent: /Chrome\/87\./,
    async launch(t) {
      const script = fileURLToPath(new URL("chromium87.py", import.meta.url));
      const QTWEBENGINE_CHROMIUM_FLAGS = `--disable-gpu ${process.getuid() === 0 ? "--no-sandbox" : ""}`;
      const env = { QTWEBENGINE_CHROMIUM_FLAGS, QT_QUICK_BACKEND: "software" };
      // Debian's own Python is the one that has Debian's packages.
      return qtDriver(start(t, onScreen("/usr/bin/python3", script), env));
    },
  },
];
