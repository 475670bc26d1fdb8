import { createHash } from "node:crypto";
import sharp from "sharp";
import { OWNER, TRIP } from "./api-client.ts";
import { pdfText } from "./pdf-text.ts";
import { ANY_DRIVER, DRIVER, LOCAL_TARIFF } from "./sample-driver.ts";
import { wordmark } from "./sample-images.ts";

export const STORY_STARTS_AT = "2030-03-01T09:00+05:30";
export const STORY_ENDS_AT = "2030-03-06T09:00+05:30";

async function must(sending) {
  const { status, body } = await sending;
  if (status >= 300) throw new Error(JSON.stringify(body));
  return body;
}

/** Gives a product with a clock a little of everything that it stores. */
export async function fillFirm({ api, cms }, clock) {
  const [desk, asha] = [await api.logIn(OWNER), await api.register("asha")];
  const photo = await sharp({ create: { width: 8, height: 8, channels: 3, background: "teal" } })
    .png()
    .toBuffer();
  await must(
    desk.put("admin/firm", { ...(await must(desk.get("firm"))), gstin: "29AAAAA0000A1ZY", nightChargePaise: 200_00 }),
  );
  const logo = await must(
    desk.post("admin/brand/pictures", { kind: "logo", image: (await wordmark("navy")).toString("base64") }),
  );
  await must(desk.put("admin/brand", { primaryColour: "#7a1f3d", logoId: logo.id }));
  const driver = await must(
    desk.post("admin/drivers", { ...DRIVER, sharePercent: 70, language: "hi", photo: photo.toString("base64") }),
  );
  await must(desk.giveLeave(2, "2030-03-20"));

  const done = await must(asha.book({ driverId: driver.id, billingName: "कमल नगर", specialRequests: "एक\nदो" }));
  await must(asha.cancel((await must(asha.book())).id));
  await must(desk.bookForCaller({ date: "2030-03-15", language: "hi" }));
  const nightBands = [{ from: "22:00", to: "06:00", paise: 150_00 }];
  await must(desk.post("admin/tariffs", { ...LOCAL_TARIFF, city: "Mumbai", nightBands }));
  await must(
    desk.bookForCaller({ ...ANY_DRIVER, city: "Mumbai", gearbox: "Automatic", date: "2030-03-16", startTime: "21:00" }),
  );
  const company = await must(desk.post("admin/companies", { name: "Sample Works", discountPercent: 10 }));
  await must(desk.post(`admin/companies/${company.id}/bookers`, { name: "Sample", email: "booker@example.com" }));
  const mondays = { weekdays: [1], date: "2030-03-04", until: "2030-03-11", monthlyPaise: 4000_00 };
  const series = await must(
    desk.post("admin/series", {
      ...TRIP,
      ...mondays,
      companyId: company.id,
      contactName: "Sample",
      phone: "6000000003",
    }),
  );
  clock.set(STORY_ENDS_AT);
  await must(
    desk.onBill(done.id, "trip", {
      started: "2030-03-05T10:00",
      ended: "2030-03-05T13:40",
      tollsPaise: 85_00,
      cashPaise: 500_00,
    }),
  );
  await must(desk.onBill(done.id, "close-bill"));
  await must(asha.post(`bookings/${done.id}/review`, { stars: 4, comment: "A sample review" }));
  await must(desk.onBill(series.bookings[0].id, "trip", { started: "2030-03-04T10:00", ended: "2030-03-04T13:00" }));
  await must(desk.onBill(series.bookings[0].id, "close-bill"));
  await must(desk.post(`admin/companies/${company.id}/invoices`, { month: "2030-03" }));
  const receipt = { amountPaise: 490_00, tdsPaise: 10_00, method: "bank", requestKey: "sample" };
  await must(desk.post(`admin/companies/${company.id}/receipts`, receipt));

  await cms.addPost({ title: "पुणे से गोवा", content: "<p>A sample post</p>", tags: [{ name: "Goa" }] });
  await cms.addPost({ title: "A sample draft" }, "draft");
  const editor = await cms.asEditor();
  const blocks = [{ __component: "blocks.text", content: "<p>A sample page of {brand}</p>" }];
  const { data: page } = await must(editor.publishPage({ title: "Sample", path: "/sample", blocks }));
  await must(editor.publishPage({ documentId: page.documentId, locale: "hi", title: "नमूना", blocks }));
  await must(
    cms.send("POST", "/api/contact-queries", { data: { name: "Sample", email: "asha@example.com", message: "नमस्ते" } }),
  );
  return { sessionToken: asha.token };
}

/** All of that, read back through the front door, in a form that does not depend on ports. */
export async function readFirmBack({ api, cms, cmsUrl, siteUrl }) {
  const desk = await api.logIn(OWNER);
  const checksum = async (url) => {
    const response = await fetch(url);
    if (!response.ok) throw new Error(`${url} answered ${response.status}`);
    return createHash("sha256")
      .update(Buffer.from(await response.arrayBuffer()))
      .digest("hex");
  };
  const firm = { bookings: [], documents: [], files: [] };
  for (const path of [
    "firm",
    "tariffs",
    "admin/brand",
    "admin/drivers",
    "admin/customers",
    "admin/reviews",
    "admin/drivers/2/time-off",
    "admin/drivers/7/statement",
    "admin/finance/register.csv?month=2030-03",
    "admin/finance/entries.csv?month=2030-03",
  ]) {
    firm[path] = await must(desk.get(path));
  }
  firm.companies = [];
  for (const { id } of (await must(desk.get("admin/companies"))).items)
    firm.companies.push(
      await must(desk.get(`admin/companies/${id}`)),
      await must(desk.get(`admin/companies/${id}/statement`)),
    );
  const { totalBookings, activeUsers, days } = await must(desk.get("admin/dashboard"));
  firm.figures = { totalBookings, activeUsers, days };
  for (const { id } of (await must(desk.get("admin/bookings"))).items) {
    const booking = await must(desk.get(`admin/bookings/${id}`));
    firm.bookings.push(booking);
    for (const document of booking.bill.documents)
      firm.documents.push(pdfText(await must(desk.get(`admin/bookings/${id}/documents/${document.id}`))));
  }
  for (const path of [
    "blog-posts?status=draft&populate=*",
    "blog-posts?status=published",
    "meta-tags?",
    "pages?locale=*&filters[title][$in]=Sample&filters[title][$in]=नमूना&populate=blocks",
    "contact-queries?",
  ]) {
    firm[path] = (await must(cms.send("GET", `/api/${path}&sort=id`))).data;
  }
  const images = firm["blog-posts?status=draft&populate=*"].flatMap(({ image }) => (image ? [cmsUrl + image.url] : []));
  for (const url of [...images, `${siteUrl}/drivers/7/photo`]) firm.files.push(await checksum(url));
  firm.logo = firm.firm.look.logo && (await checksum(siteUrl + firm.firm.look.logo.url));
  firm.editorCanLogIn = Boolean(await cms.asEditor());
  return JSON.parse(JSON.stringify(firm).replaceAll(siteUrl, ""));
}
