// How long other requests wait during the largest import: npm run build && npx tsx tests/bench/import.ts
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

await onEachEngine(async (engine, DATABASE_URL = "") => {
  const folder = scratchFolder();
  const product = await startProduct(await productEnvironment(folder.path, { DATABASE_URL }));
  const desk = await product.api.logIn(OWNER);
  const file = Buffer.from(driversCsv(20_000)).toString("base64");
  const preview = await whileAsking(product.api, () => desk.post("admin/driver-imports", { file }));
  const save = await whileAsking(product.api, () => desk.post(`admin/driver-imports/${preview.reply.body.id}/save`));
  console.log(`${engine}, ${save.reply.body.added} drivers: preview ${preview.figures}; save ${save.figures}`);
  await product.stop();
  folder.remove();
});
