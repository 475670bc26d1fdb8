import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, writeFileSync } from "node:fs";
import { request } from "node:https";
import { join } from "node:path";
import { text } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { codePath } from "../../cli/src/paths.ts";
import { findProgram } from "./find-program.ts";
import { freePort } from "./free-port.ts";

export function findNginx() {
  return findProgram(["nginx"], ["/usr/sbin"]);
}

/** The manual's own configuration, with only its ports, paths and certificate changed. */
export async function startNginx(folder, ports) {
  const inFolder = (name) => join(folder, name);
  const subject = ["-subj", "/CN=example.com", "-addext", "subjectAltName=DNS:example.com,DNS:cms.example.com"];
  const files = ["-keyout", inFolder("privkey.pem"), "-out", inFolder("fullchain.pem")];
  execFileSync("openssl", ["req", "-x509", "-newkey", "rsa:2048", "-nodes", "-days", "1", ...subject, ...files], {
    stdio: "pipe",
  });

  const sites = ports.sites.map((port) => `server 127.0.0.1:${port} fail_timeout=2s;`).join("\n");
  const servers = ["nginx.conf", "nginx-services.conf"]
    .map((name) => readFileSync(codePath("docs/deploy", name), "utf8"))
    .join("\n")
    .replace(
      /127\.0\.0\.1:(1337|4000|4001|4080)\b/g,
      (_, port) =>
        `127.0.0.1:${{ 1337: ports.cms, 4000: ports.services[0], 4001: ports.services[1], 4080: ports.balancer }[port]}`,
    )
    .replace(/server 127\.0\.0\.1:3000 .*/, sites)
    .replace("listen 80;", `listen 127.0.0.1:${await freePort()};`)
    .replaceAll("listen 443", `listen 127.0.0.1:${ports.https}`)
    .replaceAll(/\/etc\/letsencrypt\/live\/example\.com|\/var\/log\/nginx/g, folder);
  const temporary = ["client_body", "proxy", "fastcgi", "uwsgi", "scgi"]
    .map((kind) => `${kind}_temp_path ${folder};`)
    .join(" ");
  const user = process.getuid() === 0 ? "user root;" : "";
  writeFileSync(
    inFolder("nginx.conf"),
    `${user} daemon off; pid ${inFolder("pid")}; events {} http { access_log off; ${temporary} ${servers} }`,
  );

  const child = spawn(findNginx(), ["-c", inFolder("nginx.conf"), "-e", inFolder("error.log")], { stdio: "inherit" });
  const exited = once(child, "exit");
  while (!existsSync(inFolder("pid"))) {
    if (child.exitCode !== null) throw new Error(readFileSync(inFolder("error.log"), "utf8"));
    await sleep(50);
  }
  const ca = readFileSync(inFolder("fullchain.pem"));

  return {
    /** Always to loopback, whatever the name. `from` is another loopback address to call from. */
    async send(path, { name = "example.com", form, json, headers = {}, from } = {}) {
      const body = form ? String(new URLSearchParams(form)) : json && JSON.stringify(json);
      const type = body && {
        "content-type": form ? "application/x-www-form-urlencoded" : "application/json",
        origin: `https://${name}`,
      };
      const options = {
        host: "127.0.0.1",
        port: ports.https,
        servername: name,
        ca,
        path,
        localAddress: from,
        method: body ? "POST" : "GET",
      };
      const [response] = await once(
        request({ ...options, headers: { host: name, ...type, ...headers } }).end(body),
        "response",
      );
      return { status: response.statusCode, headers: response.headers, body: await text(response) };
    },
    accessLog: () => readFileSync(inFolder("drivesaathi.log"), "utf8"),
    stop: () => child.kill() && exited,
  };
}
