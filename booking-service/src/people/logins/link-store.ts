import { hash, randomBytes } from "node:crypto";
import type { Selectable } from "kysely";
import type { LinksTable } from "../../platform/database/login-tables.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";

export type Link = Selectable<LinksTable>;

const idOf = (token: string): string => hash("sha256", token);

/** Returns the token to mail. Only its hash is stored. */
export async function insertLink(tx: Db, link: Omit<Link, "id">, now: number): Promise<string> {
  const token = randomBytes(24).toString("base64url");
  await tx.deleteFrom("links").where("email", "=", link.email).where("expiresAt", "<=", now).execute();
  await tx
    .insertInto("links")
    .values({ ...link, id: idOf(token) })
    .execute();
  return token;
}

export async function requireLink(db: Db, token: string, purposes: Link["purpose"][], now: number): Promise<Link> {
  const link = await db
    .selectFrom("links")
    .selectAll()
    .where("id", "=", idOf(token))
    .where("purpose", "in", purposes)
    .where("expiresAt", ">", now)
    .executeTakeFirst();
  if (!link) throw refusal("link_expired");
  return link;
}

export async function deleteLinks(tx: Db, email: string, purposes: Link["purpose"][]): Promise<void> {
  await tx.deleteFrom("links").where("email", "=", email).where("purpose", "in", purposes).execute();
}

/** Those for the account, and the invitations that it sent. */
export async function deleteLinksOf(tx: Db, accountId: string, purposes: Link["purpose"][]): Promise<void> {
  await tx.deleteFrom("links").where("accountId", "=", accountId).where("purpose", "in", purposes).execute();
}

export function listInvitations(db: Db, now: number): Promise<Link[]> {
  return db
    .selectFrom("links")
    .selectAll()
    .where("purpose", "=", "invite")
    .where("expiresAt", ">", now)
    .orderBy("fullName")
    .execute();
}
