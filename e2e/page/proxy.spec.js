// The nginx configuration in docs/server.md, as it is printed there, before two servers and under a sub-path.
import { execFileSync, spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { createServer } from "node:net";
import { pick, result, solution, winLink } from "../support/play.js";
import { create, join, line, startRound, test } from "../support/rooms.js";
import { expect, serve } from "../support/test.js";

const TRUSTING = ["--trusted-proxy", "127.0.0.1"];

async function freePort() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  return port;
}

test("behind nginx with TLS, one server's rooms play on when the other is stopped", async ({ device, hold }, info) => {
  test.skip(Boolean(spawnSync("nginx", ["-v"]).error) && !process.env.CI, "nginx is not installed");
  test.slow();
  const servers = [hold(await serve(...TRUSTING)), hold(await serve(...TRUSTING))];
  const [folder, port] = [info.outputPath("nginx"), await freePort()];
  mkdirSync(folder);
  const certificate =
    "req -x509 -newkey rsa:2048 -nodes -subj /CN=lianlian.test -keyout privkey.pem -out fullchain.pem";
  execFileSync("openssl", certificate.split(" "), { cwd: folder, stdio: "ignore" });
  const printed = readFileSync("docs/server.md", "utf8").match(/```nginx\n(.*?)```/s)[1];
  const site = printed
    .replace("listen 443", `listen 127.0.0.1:${port}`)
    .replaceAll("/etc/ssl/lianlian", folder)
    .replace("# server 127", "server 127")
    .replace(/127\.0\.0\.1:864([23])/g, (_, digit) => new URL(servers[digit - 2].url).host);
  const scratch = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"].map((kind) => `${kind}_temp_path ${folder};`);
  const main = `daemon off; master_process off; pid ${folder}/pid; error_log ${folder}/log; events {}`;
  writeFileSync(`${folder}/nginx.conf`, `${main} http { access_log off; ${scratch.join(" ")} ${site} }`);
  const nginx = spawn("nginx", ["-e", `${folder}/log`, "-c", `${folder}/nginx.conf`], { stdio: "inherit" });
  hold({ stop: () => nginx.kill() });
  const [url, trusting] = [`https://lianlian.test:${port}/lianlian/`, { ignoreHTTPSErrors: true }];
  const probe = await device(trusting);
  await expect(() => probe.goto(url.slice(0, -1))).toPass();
  await probe.locator("main.home").waitFor();
  const ask = () =>
    Promise.all([fetch("healthz"), fetch("lan", { method: "PUT", body: "true" })]).then((all) =>
      all.map(({ status }) => status),
    );
  const bystander = await probe.context().browser().newPage(trusting);
  await bystander.goto(url);
  expect(await bystander.evaluate(ask)).toEqual([200, 403]);
  await bystander.close();

  // Rooms are opened until each server has one. Asking a server directly tells which it is.
  const rooms = [];
  while (!rooms[0] || !rooms[1]) {
    const host = await device(trusting);
    const code = await create(host, url);
    await join(probe, code, "Probe", servers[0].url);
    await probe.locator("[data-room], [role=alert]").first().waitFor();
    const index = (await probe.locator("[data-room]").count()) ? 0 : 1;
    await probe.goto("about:blank");
    if (rooms[index]) await host.close();
    else rooms[index] = { host, guest: await join(await device(trusting), code, "Guest", url) };
  }
  for (const { host, guest } of rooms) {
    await expect(line(host, "Guest")).toBeVisible();
    await startRound(host, host, guest);
  }

  servers[0].stop();
  const [lost, kept] = rooms;
  await kept.guest.reload();
  await expect(line(kept.guest, "Host")).toBeVisible();
  await pick(kept.host, (await solution(kept.host))[0]);
  await expect(line(kept.guest, "Host")).toHaveAttribute("data-pairs", "1");
  await winLink(kept.guest);
  await expect(line(kept.host, "Guest")).toHaveAttribute("data-place", "1");
  await expect(lost.guest.getByText("The server has stopped")).toBeVisible();
  await winLink(lost.guest);
  await expect(result(lost.guest, "won")).toContainText("You finished in");
  expect(await create(lost.host, url)).toMatch(/^\d{6}$/);
});
