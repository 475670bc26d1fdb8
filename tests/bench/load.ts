import { connect } from "node:net";

const CONNECTIONS = 10;

function encode({ url, method = "GET", headers = {}, body = "" }) {
  const { host, pathname, search } = new URL(url);
  const lines = Object.entries({ host, ...headers, "content-length": Buffer.byteLength(body) }).map((pair) =>
    pair.join(": "),
  );
  return Buffer.from(`${method} ${pathname}${search} HTTP/1.1\r\n${lines.join("\r\n")}\r\n\r\n${body}`);
}

/** Sends one request after another until `endsAt`, and resolves to how many were answered. */
function keepAsking(url, nextRequest, endsAt) {
  let [answered, bytesLeft] = [0, undefined];
  return new Promise((resolve, reject) => {
    function read(length, buffer) {
      if (bytesLeft === undefined) {
        const head = buffer.latin1Slice(0, buffer.indexOf("\r\n\r\n") + 4);
        if (!head.startsWith("HTTP/1.1 2"))
          socket.destroy(new Error(`${url} answered ${buffer.latin1Slice(0, Math.min(length, 900))}`));
        bytesLeft = head.length + Number(/content-length: (\d+)/i.exec(head)?.[1] ?? Infinity);
      }
      bytesLeft -= length;
      const isLastChunk = bytesLeft === Infinity && buffer.latin1Slice(Math.max(0, length - 5), length) === "0\r\n\r\n";
      if (bytesLeft > 0 && !isLastChunk) return;
      [answered, bytesLeft] = [answered + 1, undefined];
      if (performance.now() < endsAt) socket.write(nextRequest());
      else socket.end();
    }
    const socket = connect({
      host: "127.0.0.1",
      port: new URL(url).port,
      noDelay: true,
      onread: { buffer: Buffer.alloc(2 ** 18), callback: read },
    });
    socket
      .on("error", reject)
      .on("close", () => resolve(answered))
      .write(nextRequest());
  });
}

/** On raw sockets, because a full HTTP client in Node is slower than the bare server, and would flatter every ratio. */
export async function requestsPerSecond({ vary, ...target }, seconds) {
  const fixed = encode(target);
  const nextRequest = vary ? () => encode({ ...target, ...vary() }) : () => fixed;
  const startedAt = performance.now();
  const counts = await Promise.all(
    Array.from({ length: CONNECTIONS }, () => keepAsking(target.url, nextRequest, startedAt + seconds * 1000)),
  );
  return (counts.reduce((sum, count) => sum + count) * 1000) / (performance.now() - startedAt);
}
