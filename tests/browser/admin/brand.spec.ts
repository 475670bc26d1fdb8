import { BAD_PICTURES, wordmark } from "../../support/sample-images.ts";
import {
  expect,
  expectAccessible,
  fill,
  PHONE,
  press,
  staffTest as test,
  toast,
  withAndWithoutJavaScript,
} from "../fixtures.ts";

const MAROON = "rgb(122, 31, 61)";
const file = (buffer) => ({ name: "picture", mimeType: "image/png", buffer });

test.afterEach(({ staff }) => staff.put("admin/brand", {}));

withAndWithoutJavaScript(({ open, javaScriptEnabled }) => {
  test("an owner previews and saves a new look, a visitor sees it, and it is undone", async ({
    page,
    browser,
    product,
    expectedStatuses,
  }) => {
    expectedStatuses.push(400);
    const visitor = await browser.newPage({ baseURL: product.siteUrl, viewport: PHONE, javaScriptEnabled: true });
    const header = visitor.locator("header").first();
    const preview = page.getByRole("region", { name: "Preview" });
    await open(page, "/admin/settings");
    await page.getByRole("link", { name: "Logo and Colours" }).click();

    await fill(page, { "Main Colour": "7A1F3D", "Accent Colour": "#036" });
    await page.getByLabel("Logo", { exact: true }).setInputFiles(file(await wordmark("white")));
    await page.getByLabel("Icon", { exact: true }).setInputFiles(file(BAD_PICTURES["an SVG"][0]()));
    await press(page, "Preview");
    await expect(page.getByText("Choose a JPEG, PNG")).toBeVisible();
    await expect(page.getByLabel("Use this logo")).toBeChecked();
    await press(page, "Preview");
    await expect(preview).toContainText("The accent colour #003366 has too little contrast");
    await expect(preview.getByText("Button", { exact: true })).toHaveCSS("background-color", MAROON);
    if (javaScriptEnabled) await expectAccessible(page);
    await visitor.goto("/");
    await expect(header).not.toHaveCSS("color", MAROON);

    await press(page, "Save");
    await expect(toast(page)).toContainText("Logo and Colours Saved");
    await expect(page.locator("[data-sidebar]")).toHaveCSS("background-color", MAROON);
    await visitor.reload();
    await expect(header).toHaveCSS("color", MAROON);
    const logo = header.getByRole("img", { name: "DriveSaathi" });
    await expect(logo).toHaveJSProperty("naturalWidth", 672);
    await expect(logo).toHaveCSS("background-color", MAROON);
    await expect(visitor.locator("[name=theme-color]")).toHaveAttribute("content", "#7a1f3d");
    await expect(visitor.locator("[rel=icon]")).toHaveAttribute("href", /^\/brand\/logo-\w+-96\.png$/);
    const shared = await visitor.request.get(await visitor.locator("[property='og:image']").getAttribute("content"));
    expect(shared.headers()).toMatchObject({
      "content-type": "image/jpeg",
      "cache-control": expect.stringContaining("immutable"),
    });
    await expectAccessible(visitor);

    await press(page, "Preview the Built-in Look");
    await expect(page.getByLabel("Main Colour")).toHaveValue("");
    await press(page, "Save");
    await expect(page.locator("[data-sidebar]")).toHaveCSS("background-color", "rgb(13, 59, 68)");
    await visitor.reload();
    await expect(visitor.locator("[rel=icon]")).toHaveAttribute("href", "/favicon.svg");
    await visitor.close();
  });
});
