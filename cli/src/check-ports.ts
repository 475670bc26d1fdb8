import { once } from "node:events";
import type { AddressInfo } from "node:net";
import { createServer } from "node:net";
import { SetupError } from "@drivesaathi/shared/runtime/settings";

export interface Listener {
  host: string;
  hostSetting: string;
  port: number;
  portSetting: string;
}

function explain(code: unknown, { host, hostSetting, port, portSetting }: Listener): string {
  if (code === "EADDRINUSE")
    return `Port ${port} is already in use; stop what is using it, or set ${portSetting} to another port.`;
  if (code === "EACCES") return `This user may not listen on port ${port}; set ${portSetting} to 1024 or above.`;
  return `${hostSetting} must be an address of this machine, and ${host} is not.`;
}

/** Run before building, so that nobody waits a minute to learn that a port is busy. */
export async function checkPorts(listeners: Listener[]): Promise<void> {
  for (const listener of listeners) {
    const first = listeners.find(({ port }) => port === listener.port) ?? listener;
    if (first !== listener) {
      throw new SetupError(
        `${first.portSetting} and ${listener.portSetting} are both ${listener.port}; give each its own port.`,
      );
    }
    const probe = createServer().listen(listener.port, listener.host);
    await once(probe, "listening").catch((error: NodeJS.ErrnoException) => {
      throw new SetupError(explain(error.code, listener));
    });
    await once(probe.close(), "close");
  }
}

export async function sparePort(): Promise<number> {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address() as AddressInfo;
  await once(probe.close(), "close");
  return port;
}
