import { execFileSync } from "node:child_process";
import sharp from "sharp";
import { expect, test } from "vitest";
import { ok } from "../../support/money-desk.ts";
import { BAD_PICTURES, halvesOf, turnedPhoto, wordmark } from "../../support/sample-images.ts";
import { startDesk } from "../../support/service.ts";

const MAROON = "#7a1f3d";

const upload = (desk, kind, bytes) => desk.post("admin/brand/pictures", { kind, image: bytes.toString("base64") });

/** Whether poppler draws any of the first page in this colour, give or take its rounding. */
async function isDrawnIn(pdf, colour) {
  const page = execFileSync("pdftoppm", ["-png", "-r", "60", "-singlefile", "-"], { input: pdf });
  const pixels = await sharp(page).removeAlpha().raw().toBuffer();
  const wanted = Buffer.from(colour.slice(1), "hex");
  return pixels.some((_, at) => at % 3 === 0 && wanted.every((each, index) => Math.abs(pixels[at + index] - each) < 3));
}

test("the brand reaches mail and new PDFs, and an issued document keeps the look that it had", async () => {
  const { asha, desk, mailTo, setClock, show, environment } = await startDesk();
  const specialRequests = "<b>Gate</b> at https://elsewhere.example/pay";
  const ids = [(await ok(asha.book())).id];
  const bill = async (id) => {
    await ok(desk.onBill(id, "close", { outcome: "completed" }));
    await ok(desk.onBill(id, "close-bill"));
  };
  const download = async (id) => ok(asha.get(`bookings/${id}/documents/${(await show(id)).bill.documents[0].id}`));
  setClock("2030-03-05T14:00+05:30");
  await bill(ids[0]);
  const before = await download(ids[0]);
  const firmVersion = (await ok(desk.get("firm"))).version;

  const logoId = (await ok(upload(desk, "logo", await wordmark("#123456")))).id;
  await ok(desk.put("admin/brand", { primaryColour: "7A1F3D", logoId }));
  ids.push((await ok(asha.book({ date: "2030-03-06", specialRequests }))).id);
  const mail = (await mailTo("asha@example.com")).findLast(({ text }) => text.includes(specialRequests));

  expect((await ok(desk.get("firm"))).version).toBe(firmVersion);
  expect(mail.html).toContain(MAROON);
  expect(mail.html).toContain("&lt;b&gt;Gate&lt;/b&gt; at https://elsewhere.example/pay");
  expect(mail.html.match(/(?<=href=")[^"]+/g)).toEqual([`${environment.SITE_URL}/bookings/${ids[1]}`]);
  // The parser has put the part that `cid:` names in its place.
  expect(mail.html.match(/src="[^;]+/g)).toEqual(['src="data:image/png']);
  const wordsOf = (text) => text.match(/[\p{L}\d]+/gu);
  expect(wordsOf(mail.html.replace(/<head>.*<\/head>|<[^>]+>|&\w+;|&#\d+;/g, " "))).toEqual(wordsOf(mail.text));

  setClock("2030-03-06T14:00+05:30");
  await bill(ids[1]);
  const branded = await download(ids[1]);
  await ok(desk.post("admin/drivers/1/advances", { amountPaise: 100_00, method: "cash", requestKey: "one" }));
  const account = () => ok(desk.get("admin/drivers/1/statement"));
  await ok(desk.post("admin/drivers/1/settlements", { balancePaise: (await account()).balancePaise }));
  const statement = await ok(desk.get(`admin/finance/settlements/${(await account()).entries.items[0].id}`));
  for (const pdf of [branded, statement]) {
    expect(await isDrawnIn(pdf, MAROON)).toBe(true);
    expect(await isDrawnIn(pdf, "#123456")).toBe(true);
  }

  await ok(desk.put("admin/brand", {}));
  setClock("2030-03-08T14:00+05:30");
  await ok(upload(desk, "icon", await wordmark("red")));
  expect(await download(ids[0])).toEqual(before);
  expect(await download(ids[1])).toEqual(branded);
  expect((await ok(desk.get("admin/changes", { search: "Main colour" }))).items.at(-1).details).toEqual([
    `Main colour: (empty) to ${MAROON}`,
    `Logo: (empty) to /brand/${logoId}-logo.png`,
  ]);
});

test("pictures are trimmed, turned and judged for their background, or refused with the reason", async () => {
  const { desk, url, setClock } = await startDesk();
  const lookWith = async (kind, bytes) =>
    (await ok(desk.post("admin/brand/preview", { [`${kind}Id`]: (await ok(upload(desk, kind, bytes))).id }))).look;
  const fileAt = async (path) => (await fetch(`${url}/api/v1${path.replace(/\.\w+$/, "")}`)).bytes();
  const wide = { width: 168, height: 38, wordmark: true };

  expect((await lookWith("logo", await wordmark("white"))).logo).toMatchObject({ ...wide, pale: true });
  expect((await lookWith("logo", await wordmark("black", "white"))).logo).toMatchObject({ ...wide, pale: false });
  const photo = await lookWith("icon", await turnedPhoto());
  expect(photo.logo).toMatchObject({ height: 44, wordmark: false });
  expect(await halvesOf(await fileAt(photo.appIconUrls[512]))).toEqual(["red", "blue"]);
  const { shareImageUrl } = await lookWith("share", await turnedPhoto());
  expect(await sharp(await fileAt(shareImageUrl)).metadata()).toMatchObject({
    format: "jpeg",
    width: 1200,
    height: 630,
  });

  const blank = [
    () =>
      sharp({ create: { width: 99, height: 99, channels: 4, background: "transparent" } })
        .png()
        .toBuffer(),
    "wholly transparent",
  ];
  for (const [make, reason] of [BAD_PICTURES["an SVG"], BAD_PICTURES["a HEIC"], blank])
    expect((await upload(desk, "logo", await make())).body.fieldErrors.image).toContain(reason);

  setClock("2030-03-02T09:01+05:30");
  await ok(upload(desk, "icon", await wordmark("red")));
  const lapsed = await desk.put("admin/brand", { iconId: photo.logo.pictureId });
  expect(lapsed.body.fieldErrors.iconId).toContain("Choose its file again");
});
