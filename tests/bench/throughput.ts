import { fork } from "node:child_process";
import { once } from "node:events";
import { get } from "node:http";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { setTimeout as sleep } from "node:timers/promises";
import { OWNER } from "../support/api-client.ts";
import { freePort } from "../support/free-port.ts";
import { memoryMb, processTree } from "../support/memory.ts";
import { startPartProcess } from "../support/part-process.ts";
import { productEnvironment, startProduct } from "../support/product.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { NO_LIMITS } from "../support/service-process.ts";
import { siteCookie } from "../support/site-login.ts";
import { freeTrip, importDrivers } from "./crowd.ts";
import { requestsPerSecond } from "./load.ts";
import { compare, figure, median, record } from "./report.ts";

/** Many short turns, as a shared machine's speed changes from one second to the next. */
const [ROUNDS, SECONDS] = [7, 2];
const BROWSER = { "accept-encoding": "gzip, deflate, br" };
const POST_SLUG = "planning-a-hill-trip-with-a-hired-driver";

/** Each target's median, after a warm-up. They take turns, and `settle` keeps one's leftover work out of the next. */
async function race(targets, settle = async () => {}) {
  const rates = targets.map(() => []);
  for (let round = 0; round <= ROUNDS; round++) {
    for (const [index, target] of targets.entries()) {
      rates[index].push(await requestsPerSecond(target, SECONDS));
      await settle();
    }
  }
  return rates.map((each) => median(each.slice(1)));
}

async function startBareServer(folder) {
  const child = fork(new URL("bare-server.js", import.meta.url), [join(folder, "bare.sqlite")], {
    execArgv: [],
    serialization: "advanced",
  });
  const [port] = await once(child, "message");
  async function imitate(url) {
    const [response] = await once(get(url, { headers: BROWSER }), "response");
    const { date, connection, "keep-alive": _, ...headers } = response.headers;
    child.send({ headers, body: await buffer(response) });
    await once(child, "message");
  }
  return { url: `http://127.0.0.1:${port}`, imitate, stop: () => child.disconnect() };
}

async function comparePages(product, bare, strapi) {
  const page = (path, headers) => ({
    url: `http://127.0.0.1:${product.env.PORT}${path}`,
    headers: { ...BROWSER, ...headers },
  });
  let postRate = 0;
  for (const [name, path] of Object.entries({ Home: "/", "`/drivers`": "/drivers", "A post": `/blog/${POST_SLUG}` })) {
    await bare.imitate(page(path).url);
    const [ours, theirs] = await race([page(path), { url: bare.url, headers: BROWSER }]);
    compare(`${name}, logged out, against bare node:http`, ours, theirs, "/s", { least: 0.7 });
    postRate = ours;
  }
  const [advertised, home] = await race([page("/?utm_source=x"), page("/")]);
  compare("`/?utm_source=x`, against `/`", advertised, home, "/s", { least: 0.9 });
  const [strapiPost] = await race([strapi(`blog-posts?filters[slug][$eq]=${POST_SLUG}`)]);
  compare("A post, against Strapi's reply for it", postRate, strapiPost, "/s", { least: 50 });

  const cookie = await siteCookie(product.siteUrl, OWNER);
  const [listing, filtered, strapiList] = await race([
    page("/drivers", { cookie }),
    page("/drivers?city=Pune", { cookie }),
    strapi("blog-posts?pagination[pageSize]=20"),
  ]);
  compare("`/drivers`, logged in, against Strapi's 20 posts", listing, strapiList, "/s", { least: 0.6 });
  compare("The same with a filter, which is never cached", filtered, strapiList, "/s", { least: 1 });
}

async function compareCreating(product, bare, strapi) {
  const customers = [];
  for (let number = 0; number < 50; number++) customers.push(await product.api.register(`sample${number}`));
  const desk = await product.api.logIn(OWNER);
  let made = 0;
  function nextBooking() {
    const headers = {
      "content-type": "application/json",
      authorization: `Bearer ${customers[++made % customers.length].token}`,
    };
    return { headers, body: JSON.stringify({ ...freeTrip(), phone: "6000000001" }) };
  }
  const nextEntry = () => ({ body: JSON.stringify({ data: { page_path: `/sample-${++made}`, title: "Sample" } }) });
  async function mailIsOut() {
    while ((await desk.get("admin/mail", { pageSize: 1 })).body.items[0].status === "waiting") await sleep(500);
  }

  const [ours, insert, entry] = await race(
    [
      { url: `${product.serviceUrl}/api/v1/bookings`, method: "POST", vary: nextBooking },
      { url: bare.url, method: "POST", vary: nextBooking },
      { ...strapi("meta-tags"), method: "POST", vary: nextEntry },
    ],
    mailIsOut,
  );
  compare("Create a booking, against one bare insert", ours, insert, "/s", { least: 0.3 });
  compare("Create a booking, against a Strapi entry", ours, entry, "/s", { least: 4 });
}

async function compareStart(env, cmsEnvironment) {
  const seconds = async (start) => {
    const startedAt = performance.now();
    const { stop } = await start();
    const elapsedMs = performance.now() - startedAt;
    await stop();
    return elapsedMs / 1000;
  };
  const strapiAlone = await seconds(() => startPartProcess("cms", cmsEnvironment));
  compare("Warm start, against Strapi alone", await seconds(() => startProduct(env)), strapiAlone, " s", { most: 4 });
}

export async function benchThroughput() {
  const folder = scratchFolder();
  const env = await productEnvironment(folder.path, NO_LIMITS);
  const product = await startProduct(env);
  const bare = await startBareServer(folder.path);
  const secrets = product.siteEnvironment();
  const strapiAt = (port) => (path) => ({
    url: `http://127.0.0.1:${port}/api/${path}`,
    headers: { authorization: `Bearer ${secrets.CMS_TOKEN}`, "content-type": "application/json" },
  });
  try {
    await importDrivers(product);
    const [{ content }] = (await product.cms.send("GET", "/api/blog-posts")).body.data;
    for (let posts = 3; posts < 20; posts++) await product.cms.addPost({ content });

    await comparePages(product, bare, strapiAt(env.CMS_PORT));
    // A Strapi with no site to tell of each entry, as waiting for that would make it an easier baseline.
    const alone = {
      ...env,
      ...secrets,
      STRAPI_TELEMETRY_DISABLED: "true",
      SITE_LOCAL_URL: `http://127.0.0.1:${await freePort()}`,
    };
    const apart = { ...alone, DATA_DIR: join(folder.path, "apart"), CMS_PORT: await freePort() };
    const plainStrapi = await startPartProcess("cms", apart);
    await compareCreating(product, bare, strapiAt(apart.CMS_PORT)).finally(plainStrapi.stop);
    const eachMb = processTree(product.run.child.pid).map((pid) => Math.round(memoryMb(pid)));
    const totalMb = eachMb.reduce((sum, each) => sum + each);
    console.error(`  The command and each of its processes, in MB: ${eachMb.join(", ")}`);
    record("Memory of all processes after that", figure(totalMb, " MB"), "", "", "≤ 1,000 MB", totalMb <= 1000);
    await product.stop();
    await compareStart(env, alone);
  } finally {
    bare.stop();
    await product.stop();
    folder.remove();
  }
}
