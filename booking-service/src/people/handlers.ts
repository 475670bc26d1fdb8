import { readConsent } from "../messages/texts/consent-store.ts";
import { readStrapiAccess } from "../platform/cms/call-cms.ts";
import { clientAddressOf, sessionTokenOf } from "../platform/http/client-address.ts";
import { languageOf } from "../platform/http/request-language.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { listCustomers } from "./account-store.ts";
import { blockAccount } from "./block-account.ts";
import { agreeTariff } from "./companies/agree-tariff.ts";
import { addBooker, removeBooker } from "./companies/change-bookers.ts";
import { listCompanyChoices } from "./companies/company-store.ts";
import { addCompany, editCompany, removeCompany } from "./companies/save-company.ts";
import { listCustomerRecords } from "./customers/directory-store.ts";
import { addCustomer, editCustomer } from "./customers/save-customer.ts";
import { changePassword } from "./logins/change-password.ts";
import { sendLoginCode } from "./logins/codes.ts";
import { logIn } from "./logins/log-in.ts";
import { register } from "./logins/register.ts";
import { requestPasswordReset, requirePasswordLink } from "./logins/reset-password.ts";
import { closeSession } from "./logins/sessions.ts";
import { saveProfile } from "./save-profile.ts";
import { setCustomersConsent, setOwnConsent } from "./set-consent.ts";
import { changeRole } from "./staff/change-role.ts";
import { inviteColleague, listColleagues, showColleague } from "./staff/colleagues.ts";
import { removeColleague } from "./staff/remove-colleague.ts";

export const PEOPLE_HANDLERS = {
  register: (deps, { input, request }) =>
    register(deps, input, clientAddressOf(request, deps.settings), languageOf(request)),
  logIn: (deps, { input, request }) => logIn(deps, input, clientAddressOf(request, deps.settings)),
  sendLoginCode: (deps, { input, request }) =>
    sendLoginCode(deps, input.phone, clientAddressOf(request, deps.settings), languageOf(request)),
  logOut: (deps, { request }) => closeSession(deps, sessionTokenOf(request)).then(() => null),
  requestPasswordReset: (deps, { input, request }) =>
    requestPasswordReset(deps, input, clientAddressOf(request, deps.settings), languageOf(request)),
  checkPasswordLink: ({ db, now }, { input }) => requirePasswordLink(db, input.token, now()),

  showAccount: async (_deps, { actor }) => actor.account,
  saveProfile: (deps, { actor, input }) => saveProfile(deps, actor.account, input),
  changePassword: (deps, { actor, input }) => changePassword(deps, actor.account, input),
  showOwnConsent: async ({ db }, { actor }) => ({ consent: await readConsent(db, actor.account.provedPhone) }),
  setOwnConsent: async (deps, { actor, input }) => ({
    consent: await setOwnConsent(deps, actor.account, input.wanted),
  }),

  listCustomers: ({ db }, { actor, input }) => listCustomers(db, actor, input),
  setBlocked: (deps, { actor, id, input }) => blockAccount(deps, actor, id, input.blocked),
  listCustomerRecords: ({ db }, { actor, input }) => listCustomerRecords(db, actor, input),
  addCustomer: (deps, { actor, input }) => addCustomer(deps, actor, input),
  editCustomer: (deps, { actor, id, input }) => editCustomer(deps, actor, id, input),
  setCustomerConsent: (deps, { actor, id, input }) => setCustomersConsent(deps, actor, id, input.wanted),

  listStaff: (deps, { input }) => listColleagues(deps, input),
  showColleague: (deps, { id }) => showColleague(deps, id),
  inviteColleague: (deps, { actor, input }) => inviteColleague(deps, actor, input),
  changeRole: (deps, { actor, id, input }) => changeRole(deps, actor, id, input),
  removeColleague: async (deps, { actor, id }) => ({ done: true, outcome: await removeColleague(deps, actor, id) }),
  showStrapiAccess: (deps) => readStrapiAccess(deps),

  listCompanyChoices: async ({ db }) => ({ items: await listCompanyChoices(db) }),
  addCompany: (deps, { actor, input }) => addCompany(deps, actor, input),
  updateCompany: (deps, { actor, id, input }) => editCompany(deps, actor, id, input),
  removeCompany: (deps, { actor, id }) => removeCompany(deps, actor, id),
  saveCompanyTariff: (deps, { actor, id, input }) => agreeTariff(deps, actor, id, input.tripType, input),
  removeCompanyTariff: (deps, { actor, id, tripType }) => agreeTariff(deps, actor, id, tripType),
  addBooker: (deps, { actor, id, input }) => addBooker(deps, actor, id, input),
  removeBooker: (deps, { actor, id, partId }) => removeBooker(deps, actor, id, partId),
} satisfies Partial<Handlers>;
