import { mkdtemp, readFile, rm } from "node:fs/promises";
import { tmpdir } from "node:os";
import { join } from "node:path";
import type { Core } from "@strapi/strapi";
import sharp, { type OutputInfo } from "sharp";
import { META_TAG, POST } from "../content-types.ts";
import { settings } from "../settings.ts";
import { STARTING_META_TAGS } from "./meta-tags.ts";
import { SAMPLE_AUTHOR, SAMPLE_POSTS } from "./sample-posts.ts";

const DAY_MS = 24 * 60 * 60 * 1000;

/** The SVG decoder is let loose only on our own drawings, before Strapi takes any request. */
async function drawSvg(svgPath: string, pngPath: string): Promise<OutputInfo> {
  const decoder = { operation: ["VipsForeignLoadSvgFile"] };
  sharp.unblock(decoder);
  try {
    return await sharp(svgPath, { density: 144 }).png().toFile(pngPath);
  } finally {
    sharp.block(decoder);
  }
}

async function uploadIllustration(
  strapi: Core.Strapi,
  svgPath: string,
  name: string,
  alternativeText: string,
): Promise<number> {
  const folder = await mkdtemp(join(tmpdir(), "drivesaathi-seed-"));
  try {
    const filepath = join(folder, `${name}.png`);
    const { size } = await drawSvg(svgPath, filepath);
    const files = { filepath, originalFilename: `${name}.png`, mimetype: "image/png", size };
    const [file] = await strapi
      .plugin("upload")
      .service("upload")
      .upload({ data: { fileInfo: { alternativeText } }, files });
    return file.id;
  } finally {
    await rm(folder, { recursive: true });
  }
}

async function readSamplePosts(strapi: Core.Strapi): Promise<object[]> {
  const posts = [];
  for (const { file, imageAlt, daysAgo, tags, ...post } of SAMPLE_POSTS) {
    const path = join(strapi.dirs.app.root, "samples", file);
    posts.push({
      ...post,
      author: SAMPLE_AUTHOR,
      content: await readFile(`${path}.html`, "utf8"),
      image: await uploadIllustration(strapi, `${path}.svg`, file, imageAlt),
      tags: tags.map((name) => ({ name })),
      publish_date: new Date(Date.now() - daysAgo * DAY_MS).toISOString(),
    });
  }
  return posts;
}

/** Once for each database, so whatever editors delete stays deleted. */
export async function seed(strapi: Core.Strapi): Promise<void> {
  const marker = { type: "core", name: "drivesaathi", key: "seeded" };
  if (await strapi.store.get(marker)) return;
  const posts = settings.sampleData ? await readSamplePosts(strapi) : [];
  await strapi.db.transaction(async () => {
    for (const data of STARTING_META_TAGS) await strapi.documents(META_TAG).create({ data });
    for (const data of posts) await strapi.documents(POST).create({ data, status: "published" });
    await strapi.store.set({ ...marker, value: true });
  });
}
