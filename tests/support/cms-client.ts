import { randomUUID } from "node:crypto";
import { OWNER, PASSWORD } from "./api-client.ts";

/** `PASSWORD` from api-client.ts, as the service would send it to Strapi. */
export const PASSWORD_HASH = "$2a$04$hfvCdPflGO/oIcI41Z3nVeE2mTOGoVfj9PpMXqs3cFn1HFxnjZFau";

export const PAGES = "/content-manager/collection-types/api::page.page";

/** A client for a new editor, since each person has only five logins in five minutes. */
export async function newEditor(product) {
  const accountId = randomUUID();
  const email = `${accountId}@example.com`;
  await product.cmsTask("set-editor", {
    accountId,
    email,
    fullName: "Editor",
    role: "editor",
    bcryptHash: PASSWORD_HASH,
  });
  return product.cms.asEditor({ email, password: PASSWORD });
}

/** Calls Strapi with a bearer token: the site's, an editor's or none. */
export function cmsClient(cmsUrl, token) {
  async function send(method, path, body, headers = {}) {
    const response = await fetch(cmsUrl + path, {
      method,
      body: body && JSON.stringify(body),
      headers: { "content-type": "application/json", ...(token && { authorization: `Bearer ${token}` }), ...headers },
    });
    return { status: response.status, body: await response.json().catch(() => null) };
  }

  const savePost = (data, status = "published") => send("POST", `/api/blog-posts?status=${status}`, { data });

  return {
    send,
    savePost,
    async upload(path, file) {
      const body = new FormData();
      body.append("files", file);
      const response = await fetch(cmsUrl + path, {
        method: "POST",
        body,
        headers: { authorization: `Bearer ${token}` },
      });
      return { status: response.status, body: await response.json() };
    },
    /** Returns the stored post, with a unique title unless one is given. */
    async addPost(data, status) {
      const reply = await savePost({ title: `Sample ${randomUUID().slice(0, 8)}`, ...data }, status);
      if (reply.status !== 201) throw new Error(JSON.stringify(reply.body));
      return reply.body.data;
    },
    /** For an editor's client. With no `documentId`, it is a new page. */
    publishPage({ documentId, locale = "en", ...data }) {
      return send("POST", `${PAGES}${documentId ? `/${documentId}` : ""}/actions/publish?locale=${locale}`, data);
    },
    /** Through the API that Strapi's own admin uses. */
    async asEditor(credentials = OWNER) {
      const { status, body } = await send("POST", "/admin/login", credentials);
      return status === 200 ? cmsClient(cmsUrl, body.data.token) : undefined;
    },
  };
}
