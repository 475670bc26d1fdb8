import { DAY_MS, indiaInstant, toIso, toIsoOrNull } from "@drivesaathi/shared/domain/india-time";
import { listTariffs } from "../firm/tariff-store.ts";
import { clientAddressOf } from "../platform/http/client-address.ts";
import { languageOf } from "../platform/http/request-language.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import {
  eraseApplication,
  listApplications,
  requireApplication,
  requirePicture,
} from "./applications/application-store.ts";
import { applyToDrive } from "./applications/apply-to-drive.ts";
import { removeTariff, saveTariff } from "./change-tariff.ts";
import { requireDriver, requireStaffsDriver, updateDriver } from "./driver-store.ts";
import { previewDrivers } from "./import/preview-import.ts";
import { replaceDriverLink, setDriversConsent, showDriverWithLink } from "./page-link.ts";
import { requirePhoto } from "./photo-store.ts";
import { searchDrivers } from "./search-drivers.ts";
import { listRoster } from "./search-store.ts";
import { summariseDrivers } from "./summary-store.ts";
import { findNextFreeStart } from "./time/find-next-free-start.ts";
import { deleteLeaveRequest, listLeaveRequests } from "./time/leave-request-store.ts";
import { listBusyPeriods } from "./time/list-busy-periods.ts";
import { asOffered } from "./time/obstacles.ts";
import { listComingTimeOff } from "./time/time-off-store.ts";

export const FLEET_HANDLERS = {
  searchDrivers: (deps, { input }) => searchDrivers(deps, input),
  summariseDrivers: async ({ db }) => summariseDrivers(db, await listTariffs(db)),
  showDriver: async ({ db, now }, { driverId }) =>
    asOffered(await requireDriver(db, driverId), await listTariffs(db), now()),
  downloadPhoto: async ({ db }, { driverId }) => ({ content: await requirePhoto(db, driverId) }),

  async listBusyPeriods({ db, now }, { driverId, input }) {
    const from = indiaInstant(input.date);
    const period = { startsAt: Math.max(from, now()), endsAt: from + input.days * DAY_MS };
    const busy = await listBusyPeriods(db, await requireDriver(db, driverId), period);
    return { periods: busy.map(({ startsAt, endsAt }) => ({ startsAt: toIso(startsAt), endsAt: toIso(endsAt) })) };
  },
  async findNextFreeStart(deps, { driverId, input }) {
    const driver = await requireDriver(deps.db, driverId);
    const startsAt = driver.available ? await findNextFreeStart(deps, driver, input) : undefined;
    return { startsAt: toIsoOrNull(startsAt ?? null) };
  },

  saveTariff: (deps, { actor, input }) => saveTariff(deps, actor, input),
  removeTariff: (deps, { actor, id }) => removeTariff(deps, actor, id),

  listRoster: ({ db, now }, { actor, input }) => listRoster(db, actor, input, now()),
  showDriverRecord: (deps, { actor, driverId }) => showDriverWithLink(deps, actor, driverId),
  replaceDriverLink: (deps, { actor, driverId, input }) => replaceDriverLink(deps, actor, driverId, input.linkVersion),
  setDriverConsent: (deps, { actor, driverId, input }) => setDriversConsent(deps, actor, driverId, input.wanted),
  setPageHoldersConsent: (deps, { actor, input }) => setDriversConsent(deps, actor, actor.driverId, input.wanted),
  setPageHoldersLanguage: ({ db }, { actor, input }) => updateDriver(db, actor.driverId, { language: input.language }),
  listLeaveRequests: ({ db, now }, { actor, input }) => listLeaveRequests(db, actor, input, now()),
  withdrawLeaveRequest: ({ db }, { actor, id }) => deleteLeaveRequest(db, actor.driverId, id),
  async listTimeOff({ db, now }, { actor, driverId, input }) {
    await requireStaffsDriver(db, actor, driverId);
    return listComingTimeOff(db, driverId, now(), input);
  },
  previewDrivers: (deps, { actor, input }) => previewDrivers(deps, actor, Buffer.from(input.file, "base64")),

  applyToDrive: (deps, { input, request }) =>
    applyToDrive(deps, input, clientAddressOf(request, deps.settings), languageOf(request)),
  listApplications: ({ db }, { actor, input }) => listApplications(db, actor, input),
  showApplication: ({ db }, { actor, id }) => requireApplication(db, actor, id),
  downloadApplicationPicture: async ({ db }, { actor, id, picture }) => ({
    content: await requirePicture(db, actor, id, picture),
  }),
  declineApplication: ({ db }, { actor, id }) => eraseApplication(db, actor, id),
} satisfies Partial<Handlers>;
