// A slow way to a server, as a program of its own so that it can run in the server's network namespace.
// Arguments: the address to listen at, the server's port, and the delay each way in milliseconds.
// It prints its own port. Each line of input drops every connection.
import { connect, createServer } from "node:net";
import { createInterface } from "node:readline";

const [address, port, delay] = process.argv.slice(2);
const sockets = new Set();

const relay = createServer((near) => {
  const far = connect(Number(port), "127.0.0.1");
  for (const [from, to] of [
    [near, far],
    [far, near],
  ]) {
    sockets.add(from.setNoDelay());
    from.on("data", (data) => setTimeout(() => to.write(data), Number(delay)));
    from.on("error", () => {});
    from.on("close", () => {
      sockets.delete(from);
      setTimeout(() => to.end(), Number(delay));
    });
  }
});
relay.listen(0, address, () => console.log(String(relay.address().port)));

createInterface({ input: process.stdin })
  .on("line", () => sockets.forEach((socket) => socket.destroy()))
  .on("close", () => process.exit());
