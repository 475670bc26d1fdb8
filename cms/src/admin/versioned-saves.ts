import { OPENED_VERSION_HEADER } from "@drivesaathi/shared/api/opened-version";
import { adminApi } from "@strapi/strapi/admin";

const LOGGED_OUT = 401;
const CONFLICT = 409;
/** The version of a translation that nobody has saved yet, which is stale as soon as somebody does. */
const UNWRITTEN = "none";

/** Announces "answered" after each write, and then "stale" or "logged-out" if that is why it failed. */
export const saves = new EventTarget();

interface Write {
  collectionType: string;
  model: string;
  documentId: string;
  params?: { status?: string };
}

interface Entry {
  data?: { updatedAt?: string };
}

interface Failure {
  status?: number;
  name?: string;
  details?: unknown;
}

interface Store {
  getState: () => unknown;
  dispatch: (action: unknown) => unknown;
}

type Send = (request: object) => Promise<{ data?: Entry; error?: Failure }>;

/** The parts that we use of an RTK Query endpoint, and of the API that holds them. Strapi exports no types for these. */
interface Endpoint {
  query?: (write: Write) => { config?: object };
  queryFn?: (write: Write, store: Store, options: unknown, send: Send) => ReturnType<Send>;
  invalidatesTags: (result: unknown, error: Failure | undefined, write: Write) => unknown[];
  onQueryStarted?: unknown;
}

interface ContentApi {
  endpoints: { getDocument: { select: (key: Write) => (state: unknown) => { data?: Entry } } };
  util: { updateQueryData: (name: string, key: Write, change: () => Entry | undefined) => unknown };
  enhanceEndpoints: (changes: { endpoints: Record<string, (endpoint: Endpoint) => void> }) => void;
}

const api = adminApi as unknown as ContentApi;

const onTheirWay = new Map<string, ReturnType<Send>>();

/** Strapi's buttons stay live for a moment after a click, so a double click would send the write twice. */
function sendOnce(send: Send, request: object): ReturnType<Send> {
  const key = JSON.stringify(request);
  const answer = onTheirWay.get(key) ?? send(request).finally(() => onTheirWay.delete(key));
  onTheirWay.set(key, answer);
  return answer;
}

function carryVersion(endpoint: Endpoint, { answersWithDraft = false } = {}): void {
  const { query, invalidatesTags } = endpoint;
  if (!query) return;
  endpoint.query = undefined;
  // Strapi would show the save as done at once, and then empty the form of what was typed if it is refused.
  endpoint.onQueryStarted = undefined;
  endpoint.invalidatesTags = (result, error, write) =>
    error && error.status !== CONFLICT ? [] : invalidatesTags(result, error, write);

  endpoint.queryFn = async (write, store, _options, send) => {
    const { collectionType, model, documentId, params } = write;
    const key = { collectionType, model, documentId, params };
    // The form always starts from this copy of the entry.
    const entry = api.endpoints.getDocument.select(key)(store.getState()).data?.data;
    const opened = entry && (entry.updatedAt ?? UNWRITTEN);
    const headers = opened && params?.status !== "published" ? { [OPENED_VERSION_HEADER]: opened } : {};
    const request = query(write);
    const { data, error } = await sendOnce(send, { ...request, config: { ...request.config, headers } });

    saves.dispatchEvent(new Event("answered"));
    if (error?.status === CONFLICT) saves.dispatchEvent(new Event("stale"));
    if (error?.status === LOGGED_OUT) saves.dispatchEvent(new Event("logged-out"));
    // After any other kind of error, Save treats the form as saved.
    if (error)
      return { error: error.name === "ValidationError" ? error : { ...error, name: "ValidationError", details: {} } };
    if (answersWithDraft) store.dispatch(api.util.updateQueryData("getDocument", key, () => data));
    return { data };
  };
}

/** Has Strapi's edit form name the version that it was opened at, and keep what was typed when a save fails. */
export function versionSaves(): void {
  api.enhanceEndpoints({
    endpoints: {
      updateDocument: (endpoint) => carryVersion(endpoint, { answersWithDraft: true }),
      createDocument: carryVersion,
      publishDocument: carryVersion,
      unpublishDocument: carryVersion,
      discardDocument: carryVersion,
    },
  });
}
