import sharp from "sharp";
import { expect, test } from "vitest";
import { DRIVER } from "../../support/sample-driver.ts";
import { BAD_PICTURES, GOOD_PICTURES, halvesOf, turnedPhoto } from "../../support/sample-images.ts";
import { startDesk } from "../../support/service.ts";

const withPhoto = (bytes, name = "Sample") => ({ ...DRIVER, name, photo: bytes.toString("base64") });

test("a driver's photo is stored upright", async () => {
  const { desk, url } = await startDesk();
  const { id } = (await desk.post("admin/drivers", withPhoto(await turnedPhoto()))).body;

  const photo = await (await fetch(`${url}/api/v1/drivers/${id}/photo`)).arrayBuffer();

  expect(await halvesOf(photo)).toEqual(["red", "blue"]);
});

test("any picture that a browser shows is taken, and the rest are refused with the cause", async () => {
  const { desk } = await startDesk();
  const { id } = (await desk.post("admin/drivers", DRIVER)).body;
  const send = async (make) => desk.put(`admin/drivers/${id}`, withPhoto(await make()));

  for (const [kind, make] of Object.entries(GOOD_PICTURES)) expect((await send(make)).status, kind).toBe(200);
  for (const [kind, [make, cause]] of Object.entries(BAD_PICTURES))
    expect((await send(make)).body.fieldErrors.photo, kind).toContain(cause);
});

test("in the service's process, sharp cannot even measure an SVG or a TIFF", async () => {
  await startDesk();
  for (const kind of ["an SVG", "a TIFF"])
    await expect(sharp(await BAD_PICTURES[kind][0]()).metadata(), kind).rejects.toThrow("unsupported image format");
});
