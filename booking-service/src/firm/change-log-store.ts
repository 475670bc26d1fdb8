import type { LoggedChange, LogQuery, LogTopic } from "@drivesaathi/shared/api/schemas/change-log";
import type { Page } from "@drivesaathi/shared/api/schemas/paging";
import { toIso } from "@drivesaathi/shared/domain/india-time";
import { english } from "@drivesaathi/shared/i18n/english";
import type { Phrase } from "@drivesaathi/shared/i18n/phrase";
import { foldForSearch } from "@drivesaathi/shared/text/fold-text";
import type { Selectable } from "kysely";
import type { Staff } from "../platform/actor.ts";
import { LONG_LIST, readPage } from "../platform/database/paging.ts";
import type { ChangeLogTable, Db } from "../platform/database/tables.ts";
import { matchesSearch } from "../platform/database/text-search.ts";

export interface Change {
  topic: LogTopic;
  summary: Phrase;
  details?: Phrase[];
  bookingId?: string;
}

/** Call it in the transaction of the changes. */
export async function logChanges(tx: Db, { role, account }: Staff, at: number, ...changes: Change[]): Promise<void> {
  if (changes.length === 0) return;
  const { id: actorId, fullName: actorName, email } = account;
  const by = { actorId, actorName, actedAs: role, at };
  const rows = changes.map(({ summary, details = [], ...change }) => ({
    ...change,
    ...by,
    searchText: foldForSearch(actorName, email, ...[summary, ...details].map(english)),
    summaryJson: JSON.stringify(summary),
    detailsJson: JSON.stringify(details),
  }));
  await tx.insertInto("changeLog").values(rows).execute();
}

export function listChanges(db: Db, { topic, search, ...paging }: LogQuery): Promise<Page<LoggedChange>> {
  let query = db.selectFrom("changeLog").selectAll().orderBy("id", "desc");
  if (topic) query = query.where("topic", "=", topic);
  if (search) query = query.where(matchesSearch(search));
  const toChange = (row: Selectable<ChangeLogTable>): LoggedChange => ({
    ...row,
    at: toIso(row.at),
    summary: english(JSON.parse(row.summaryJson)),
    details: JSON.parse(row.detailsJson).map(english),
  });
  return readPage(query, paging, toChange, LONG_LIST);
}
