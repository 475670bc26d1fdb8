import { apiClient, PASSWORD } from "./api-client.ts";
import { lastToken, mailedLink } from "./mail-files.ts";

async function join(url, owner, { fullName, ...access }, tokenFor) {
  const email = `${fullName}@example.com`;
  const invited = await owner.post("admin/staff", { fullName, email, ...access });
  if (invited.status >= 300) throw new Error(JSON.stringify(invited.body));
  const { body } = await apiClient(url).post("passwords", { token: await tokenFor(email), password: PASSWORD });
  return { ...apiClient(url, body.token), account: body.account, login: { email, password: PASSWORD } };
}

/** Invites someone through `startDesk`'s owner and accepts for them. The value calls the API as them. */
export function joinDesk({ url, desk, smtp, mailTo }, staffRole, more) {
  return join(url, desk, { fullName: staffRole, staffRole, ...more }, async (email) => {
    await mailTo(email);
    return lastToken(smtp.received);
  });
}

/** The same in a whole product. */
export function joinProduct(product, owner, staffRole, more) {
  return join(product.serviceUrl, owner, { fullName: staffRole, staffRole, ...more }, async (email) =>
    (await mailedLink(product, "invite", email)).searchParams.get("token"),
  );
}
