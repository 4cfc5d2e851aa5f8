// Playwright cannot drive Debian's WebKit; its WebDriver can.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { expect } from "./test.js";

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** As much of a page as the helpers for playing need. */
export async function launchWebKit() {
  const port = await freePort();
  const driver = spawn("xvfb-run", ["-a", "WebKitWebDriver", `--port=${port}`], { detached: true, stdio: "ignore" });
  const stop = () => process.kill(-driver.pid);
  const ask = async (path, body) => {
    const { value } = await (
      await fetch(`http://127.0.0.1:${port}/${path}`, body && { method: "POST", body: JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${path}: ${value.error} ${value.message}`);
    return value;
  };
  try {
    await expect(() => ask("status")).toPass({ timeout: 30_000 });
    const { sessionId } = await ask("session", { capabilities: { alwaysMatch: { timeouts: { implicit: 30_000 } } } });
    const send = (path, body) => ask(`session/${sessionId}/${path}`, body);
    const find = async (selector) =>
      Object.values(await send("element", { using: "css selector", value: selector }))[0];
    const run = (script, ...args) => send("execute/sync", { script, args });
    return {
      stop,
      goto: (url) => send("url", { url }),
      screenshot: () => send("screenshot"),
      waitForSelector: find,
      click: async (selector) => send(`element/${await find(selector)}/click`, {}),
      evaluate: (code, argument = null) => run(`return (${code})(arguments[0])`, argument),
      $$eval: (selector, code) => run(`return (${code})([...document.querySelectorAll(arguments[0])])`, selector),
    };
  } catch (error) {
    stop();
    throw error;
  }
}
