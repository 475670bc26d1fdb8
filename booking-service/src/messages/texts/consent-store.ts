import type { Consent } from "@drivesaathi/shared/api/schemas/texts";
import type { ConsentsTable } from "../../platform/database/gateway-tables.ts";
import type { Db } from "../../platform/database/tables.ts";
import { refusal } from "../../platform/refusal.ts";
import { outdateTexts } from "./text-store.ts";

export async function readConsent(db: Db, phone: string | null): Promise<Consent> {
  const row = await db.selectFrom("consents").select("answer").where("phone", "=", phone).executeTakeFirst();
  return row?.answer ?? "none";
}

/** For a tick on a form, which does not undo a STOP. */
export async function noteAgreement(tx: Db, phone: string, at: number): Promise<void> {
  await tx
    .insertInto("consents")
    .values({ phone, answer: "agreed", at })
    .onConflict((conflict) => conflict.doNothing())
    .execute();
}

const answerOf = (wanted: boolean): ConsentsTable["answer"] => (wanted ? "agreed" : "stopped");

/** What the number's owner says, on their own page. */
export async function setConsent(tx: Db, phone: string, wanted: boolean, at: number): Promise<void> {
  const said = { answer: answerOf(wanted), at };
  await tx
    .insertInto("consents")
    .values({ phone, ...said })
    .onConflict((conflict) => conflict.column("phone").doUpdateSet(said))
    .execute();
  if (!wanted) await outdateTexts(tx, { recipient: phone });
}

/** What they say in WhatsApp. A reply that was heard before, or is older than one that was, changes nothing. */
export async function hearReply(
  tx: Db,
  { phone, wanted, ...reply }: { phone: string; wanted: boolean; replyId: string; replyAt: number },
  at: number,
): Promise<void> {
  const said = { ...reply, answer: answerOf(wanted), at };
  const heard = await tx
    .insertInto("consents")
    .values({ phone, ...said })
    .onConflict((conflict) =>
      conflict
        .column("phone")
        .doUpdateSet(said)
        .where("consents.replyAt", "<=", reply.replyAt)
        .where("consents.replyId", "is distinct from", reply.replyId),
    )
    .returning("phone")
    .executeTakeFirst();
  if (heard && !wanted) await outdateTexts(tx, { recipient: phone });
}

/** What staff say for them. */
export async function setConsentFor(tx: Db, phone: string, wanted: boolean, at: number): Promise<void> {
  if (wanted && (await readConsent(tx, phone)) === "stopped") throw refusal("not_allowed_now.texts_stopped");
  if (wanted) return noteAgreement(tx, phone, at);
  await tx.deleteFrom("consents").where("phone", "=", phone).where("answer", "=", "agreed").execute();
  await outdateTexts(tx, { recipient: phone });
}

/** An agreement that was noted with a mistyped number belongs to the right one. */
export async function moveAgreement(tx: Db, from: string, to: string, at: number): Promise<void> {
  const moved = await tx
    .deleteFrom("consents")
    .where((eb) => eb.and({ phone: from, answer: "agreed", at }))
    .returning("phone")
    .executeTakeFirst();
  if (moved) await noteAgreement(tx, to, at);
}

/** With its owner's other details, unless a driver has the number. */
export async function forgetConsent(tx: Db, phone: string): Promise<void> {
  const drivers = tx.selectFrom("drivers").select("id").where("phone", "=", phone);
  await tx
    .deleteFrom("consents")
    .where("phone", "=", phone)
    .where(({ not, exists }) => not(exists(drivers)))
    .execute();
}
