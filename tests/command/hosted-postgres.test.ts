import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { findPostgres, hostedPostgresIn } from "../support/postgres.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { emptyProduct, outcomeOf, startForTest } from "../support/test-product.ts";

test.runIf(findPostgres())("an address that the parts can use over TLS can be backed up and restored", async () => {
  const folder = scratchFolder();
  onTestFinished(folder.remove);
  const { url, authority, stop } = await hostedPostgresIn(folder.path);
  onTestFinished(() => stop());
  const env = await emptyProduct({ DATABASE_URL: `${url}?sslmode=require&sslrootcert=ca.pem` });
  copyFileSync(authority, join(env.DATA_DIR, "ca.pem"));

  const product = await startForTest(env);
  await product.stop();
  expect(product.run.stderr).toBe("");

  let count = 0;
  const backUp = (DATABASE_URL, more) => outcomeOf(["backup", `${++count}.tar.gz`], { ...env, DATABASE_URL, ...more });
  const byOtherName = url.replace("127.0.0.1", "localhost");
  for (const [address, more] of [
    [env.DATABASE_URL],
    [`${url}?sslmode=no-verify&statement_timeout=9000`],
    [`${url}?sslmode=verify-full`, { NODE_EXTRA_CA_CERTS: authority }],
    [`${byOtherName}?uselibpqcompat=true&sslmode=verify-ca&sslrootcert=ca.pem`],
  ])
    expect(await backUp(address, more), address).toMatchObject({ code: 0 });

  const refusal = (words) => ({ code: 1, output: expect.stringContaining(words) });
  expect(await backUp(`${url}?sslmode=require`)).toEqual(refusal("Add sslrootcert=FILE"));
  expect(await backUp(`${byOtherName}?sslmode=require&sslrootcert=ca.pem`)).toEqual(refusal("does not match"));

  const unverified = { ...env, DATABASE_URL: `${url}?sslmode=no-verify` };
  expect(await outcomeOf(["restore", "1.tar.gz", "--force"], unverified)).toMatchObject({ code: 0 });
  expect((await outcomeOf(["doctor"], env)).output).toMatch(/ok +Database/);
});
