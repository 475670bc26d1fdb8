/** Logs in through the site's form, and returns the Cookie header to send from then on. */
export async function siteCookie(siteUrl, { email, password }) {
  const response = await fetch(`${siteUrl}/login`, {
    method: "POST",
    body: new URLSearchParams({ email, password }),
    redirect: "manual",
  });
  const cookie = response.headers.getSetCookie().find((each) => /^(demo-\d+-)?session=/.test(each));
  if (!cookie) throw new Error(`Logging in answered ${response.status}`);
  return cookie.split(";")[0];
}
