import { randomInt } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:net";

/**
 * From below the range that the system hands to outgoing connections, so it is still free a moment later, and from above
 * 10080, the last of the ports that `fetch` refuses to call.
 */
export async function freePort() {
  const port = randomInt(10_081, 32_000);
  const probe = createServer().listen(port, "127.0.0.1");
  try {
    await once(probe, "listening");
  } catch {
    return freePort();
  }
  await once(probe.close(), "close");
  return port;
}
