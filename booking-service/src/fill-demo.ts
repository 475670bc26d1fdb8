// Fills the demo's empty database through the API, with the clock wound back, and prints the ways in as JSON.

import { API, type Operation } from "@drivesaathi/shared/api/contract";
import { splitRoute } from "@drivesaathi/shared/api/endpoint";
import { HOUR_MS, monthOf, toMonthField } from "@drivesaathi/shared/domain/india-time";
import { parseSettings } from "@drivesaathi/shared/runtime/settings";
import type { FastifyInstance, InjectOptions } from "fastify";
import { createApp } from "./app.ts";
import { actStory } from "./demo/act-story.ts";
import { seededRandom } from "./demo/seeded-random.ts";
import { type Caller, Refused, type Request, Stage } from "./demo/stage.ts";
import { serviceSettingsSchema } from "./platform/settings.ts";
import { prepare } from "./prepare.ts";

function callerOf(app: FastifyInstance, sessionToken?: string): Caller {
  return async (name: Operation, { input, ...params }: Request = {}) => {
    const { method, path } = splitRoute(API[name]);
    const reply = await app.inject({
      method: method as InjectOptions["method"],
      url: `/api/v1${path.replace(/:(\w+)/g, (_, key: string) => String(params[key]))}`,
      headers: sessionToken ? { authorization: `Bearer ${sessionToken}` } : {},
      body: input,
    });
    if (reply.statusCode >= 300) throw new Refused(name, reply.json());
    return reply.json();
  };
}

const now = Date.now();
const lastMonth = monthOf(toMonthField(monthOf(toMonthField(now)).startsAt - 1));
const stage = new Stage(lastMonth.startsAt + 9 * HOUR_MS, now);
const { deps, createdFirstStaff } = await prepare(parseSettings(serviceSettingsSchema, process.env), () => stage.now);
if (!createdFirstStaff) throw new Error("The demo fills only a new database");

const app = await createApp(deps);
const waysIn = await actStory({ deps, stage, random: seededRandom(1), callAs: (token) => callerOf(app, token) });
await app.close();
await deps.db.destroy();
console.log(JSON.stringify(waysIn));
