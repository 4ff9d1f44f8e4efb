import { once } from "node:events";
import { connect, createServer } from "node:net";

/**
 * A slow network in front of a port on loopback. Each way takes half of `roundTripMs`, give or take half of
 * `jitterMs`, and nothing overtakes. `bytes` counts what was sent: `up` by clients, `down` by the server.
 */
export async function delayingProxy(target, { roundTripMs = 0, jitterMs = 0, random = Math.random } = {}) {
  const links = new Set();
  const bytes = { up: 0, down: 0 };
  let stalledUntil = 0;

  function carry(link, from, to, way) {
    /** The end of the stream is one more piece, so that it too comes late and last. */
    const pieces = [];
    let timer;
    const deliver = () => {
      timer = undefined;
      while (pieces.length > 0 && !link.isCut) {
        const waitMs = Math.max(pieces[0].dueAt, stalledUntil) - performance.now();
        if (waitMs > 0) return void (timer = setTimeout(deliver, waitMs));
        const { data } = pieces.shift();
        if (data) to.write(data);
        else to.destroySoon();
      }
    };
    const take = (data) => {
      if (link.isCut) return;
      bytes[way] += data?.length ?? 0;
      pieces.push({ data, dueAt: performance.now() + roundTripMs / 2 + (random() - 0.5) * jitterMs });
      if (!timer) deliver();
    };
    from.on("data", take).on("close", () => take());
    // A close follows every error.
    from.on("error", () => {});
  }

  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: "127.0.0.1", port: Number(target), noDelay: true });
    const link = { sockets: [near, far], isCut: false };
    links.add(link);
    for (const socket of link.sockets)
      socket.on("close", () => near.closed && far.closed && links.delete(link));
    carry(link, near, far, "up");
    carry(link, far, near, "down");
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  const drop = () => {
    for (const link of links) {
      link.isCut = true;
      for (const socket of link.sockets) socket.destroy();
    }
  };

  return {
    port,
    address: `http://127.0.0.1:${port}/`,
    bytes,
    /** Holds everything back for a while, and then delivers it. */
    stall: (ms) => void (stalledUntil = performance.now() + ms),
    /** The open connections go silent for good, and neither end is told. New ones work. */
    cut: () => links.forEach((link) => (link.isCut = true)),
    /** The open connections close at once. */
    drop,
    stop: () => (server.close(), drop()),
  };
}
