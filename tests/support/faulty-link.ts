import { once } from "node:events";
import { connect, createServer } from "node:net";

/** A loopback relay to one of our ports that can be set "up", "down", "hanging" or "mute", which loses the answer to a post. */
export async function faultyLink(targetPort) {
  let state = "up";
  const sockets = new Set();
  const track = (socket) => {
    sockets.add(socket);
    return socket.on("error", () => {}).on("close", () => sockets.delete(socket));
  };
  const server = createServer((socket) => {
    track(socket);
    if (state === "down") socket.resetAndDestroy();
    if (state !== "up" && state !== "mute") return;
    const target = socket.pipe(track(connect(Number(targetPort), "127.0.0.1")));
    let isPost = false;
    socket.on("data", (chunk) => {
      isPost ||= chunk.toString("latin1", 0, 5) === "POST ";
    });
    target.on("data", () => state === "mute" && isPost && socket.destroy()).pipe(socket);
  }).listen(0, "127.0.0.1");
  await once(server, "listening");

  function set(next) {
    state = next;
    for (const socket of sockets) socket.destroy();
  }
  return {
    url: `http://127.0.0.1:${server.address().port}`,
    set,
    close() {
      set("down");
      server.close();
    },
  };
}
