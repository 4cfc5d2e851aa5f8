import { readFileSync } from "node:fs";
import { Agent, get } from "node:http";
import { expect, test } from "../support/test.js";

test("200 loopback connections for 30 s", async ({ server }) => {
  const page = await (await fetch(server.url)).text();
  const paths = ["", ...page.match(/release-[^"]+/g)];
  const agent = new Agent({ keepAlive: true, maxSockets: 200 });
  const request = (path) =>
    new Promise((resolve) => {
      get(server.url + path, { agent, headers: { "accept-encoding": "gzip" } }, (response) => response.resume().on("end", () => resolve(response.statusCode))).on("error", resolve);
    });
  const resident = [];
  const sampler = setInterval(() => process.platform === "linux" && resident.push(readFileSync(`/proc/${server.pid}/status`, "utf8").match(/VmRSS:\s*(\d+)/)[1]), 5000);
  const [end, errors] = [Date.now() + 30_100, []];
  let requests = 0;
  const client = async () => {
    while (Date.now() < end) {
      const status = await request(paths[requests++ % paths.length]);
      if (status !== 200) errors.push(status);
    }
  };
  await Promise.all(Array.from({ length: 200 }, client));
  clearInterval(sampler);
  agent.destroy();
  console.log(`${requests} requests, ${errors.length} errors; resident KB every 5 s: ${resident.join(", ")}`);
  expect(errors).toEqual([]);
});
