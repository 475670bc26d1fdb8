// How long other requests wait during the largest imports: npm run build && npx tsx tests/bench/import.ts
import { OWNER } from "../support/api-client.ts";
import { productEnvironment, startProduct } from "../support/product.ts";
import { driversCsv } from "../support/sample-driver.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { onEachEngine } from "./on-each-engine.ts";

async function whileAsking(api, work) {
  const startedAt = performance.now();
  let done = false;
  const result = work().finally(() => {
    done = true;
  });
  let longestMs = 0;
  while (!done) {
    const askedAt = performance.now();
    await api.get("drivers/1");
    longestMs = Math.max(longestMs, performance.now() - askedAt);
  }
  return {
    reply: await result,
    figures: `${Math.round(performance.now() - startedAt)} ms, longest wait ${Math.round(longestMs)} ms`,
  };
}

const lines = (heading, count, line) =>
  [heading, ...Array.from({ length: count }, (_, index) => line(index))].join("\n");
const dayAhead = (days) => new Date(Date.now() + days * 86_400_000).toISOString().slice(0, 10);

// In this order, so that each booking is allotted among the 5,000 drivers of Pune.
const FILES = {
  driver: driversCsv(20_000),
  customer: lines(
    "name,phone,city,address",
    20_000,
    (index) => `Sample Customer,${6100000000 + index},Pune,Lane ${index}`,
  ),
  booking: lines(
    "name,phone,date,time,duration,city,pickup",
    250,
    (index) => `Sample Caller,${6200000000 + index},${dayAhead(2 + (index % 10))},10 am,4,Pune,Baner`,
  ),
};

await onEachEngine(async (engine, DATABASE_URL = "") => {
  const folder = scratchFolder();
  const product = await startProduct(await productEnvironment(folder.path, { DATABASE_URL }));
  const desk = await product.api.logIn(OWNER);
  for (const [kind, text] of Object.entries(FILES)) {
    const [path, file] = [`admin/${kind}-imports`, Buffer.from(text).toString("base64")];
    const preview = await whileAsking(product.api, () => desk.post(path, { file }));
    const save = await whileAsking(product.api, () => desk.post(`${path}/${preview.reply.body.id}/save`));
    console.log(`${engine}, ${save.reply.body.added} ${kind}s: preview ${preview.figures}; save ${save.figures}`);
  }
  await product.stop();
  folder.remove();
});
