import { clientAddressOf } from "../platform/http/client-address.ts";
import { languageOf } from "../platform/http/request-language.ts";
import type { Handlers } from "../platform/http/serve-api.ts";
import { eraseCustomer, exportCustomerData } from "./accounts/callers-data.ts";
import { requestEmailChange } from "./accounts/change-email.ts";
import { closeAccount } from "./accounts/close-account.ts";
import { readPersonalData } from "./accounts/personal-data-store.ts";
import { logInByCode, provePhone, removePhone } from "./accounts/prove-phone.ts";
import { setPasswordFromLink } from "./accounts/set-password-from-link.ts";
import { resendVerification, verifyEmail } from "./accounts/verify-email.ts";
import { quoteTrip } from "./allotment/quote-trip.ts";
import { cancelBooking } from "./cancel-booking.ts";
import { chooseGuestLanguage, chooseJobHoldersLanguage, chooseOwnLanguage } from "./choose-language.ts";
import { closeBooking } from "./close-booking.ts";
import { correctContact } from "./correct-contact.ts";
import { bookForCaller, createBooking } from "./create-booking.ts";
import { importBookings, previewBookings } from "./import/import-bookings.ts";
import { importCustomers, previewCustomers } from "./import/import-customers.ts";
import { importDrivers } from "./import/import-drivers.ts";
import { giveUpMove, moveBooking } from "./move-booking.ts";
import { closeBills } from "./open-bills/close-bills.ts";
import { listOpenBills } from "./open-bills/list-open-bills.ts";
import { receiveReturn, receiveWebhook } from "./payments/hear-from-razorpay.ts";
import { recordPayment } from "./payments/receive-payment.ts";
import { claimUpi, judgeUpiClaim } from "./payments/upi-claim.ts";
import { reopenBooking } from "./reopen-booking.ts";
import { findReplacements, replaceDriver } from "./replace-driver.ts";
import { addTimeOff, removeTimeOff } from "./roster/change-time-off.ts";
import { approveLeave, askForLeave, refuseLeave } from "./roster/leave-requests.ts";
import { saveDriver } from "./roster/save-driver.ts";
import { setRetired } from "./roster/set-retired.ts";
import { removeSamples } from "./samples/remove-samples.ts";
import { previewRepeat, previewSeries } from "./series/book-series.ts";
import { previewSeriesChange } from "./series/change-series.ts";
import { endSeriesOf } from "./series/end-series.ts";
import { setPayer } from "./set-payer.ts";
import { acknowledgeJob, declineJob, noteDriverTold, reportApproach, undoApproach } from "./trips/answer-job.ts";
import { correctEarlierDriver, correctTrip } from "./trips/correct-trip.ts";
import { endTrip, reportCosts, startTrip } from "./trips/do-job.ts";
import { followTrip, replaceFamilyLink } from "./trips/family-link.ts";
import { showJob } from "./trips/job-link.ts";

export const DISPATCH_HANDLERS = {
  quoteForVisitor: (deps, { input }) => quoteTrip(deps, undefined, input),
  quoteForCustomer: (deps, { actor, input }) => quoteTrip(deps, actor, input),
  quoteForCaller: (deps, { actor, input }) => quoteTrip(deps, actor, input),

  createBooking: (deps, { actor, input, request }) => createBooking(deps, actor, input, languageOf(request)),
  moveOwnBooking: (deps, { actor, bookingId, input }) => moveBooking(deps, actor, bookingId, input),
  giveUpMove: (deps, { actor, bookingId }) => giveUpMove(deps, actor, bookingId),
  correctOwnContact: (deps, { actor, bookingId, input }) => correctContact(deps, actor, bookingId, input),
  cancelOwnBooking: (deps, { actor, bookingId, input }) => cancelBooking(deps, actor, bookingId, input),
  moveGuestBooking: (deps, { actor, input }) => moveBooking(deps, actor, actor.bookingId, input),
  giveUpGuestMove: (deps, { actor }) => giveUpMove(deps, actor, actor.bookingId),
  cancelGuestBooking: (deps, { actor, input }) => cancelBooking(deps, actor, actor.bookingId, input),

  bookForCaller: (deps, { actor, input }) => bookForCaller(deps, actor, input),
  moveBooking: (deps, { actor, bookingId, input }) => moveBooking(deps, actor, bookingId, input),
  correctContact: (deps, { actor, bookingId, input }) => correctContact(deps, actor, bookingId, input),
  cancelBooking: (deps, { actor, bookingId, input }) => cancelBooking(deps, actor, bookingId, input),
  closeBooking: (deps, { actor, bookingId, input }) => closeBooking(deps, actor, bookingId, input),
  reopenBooking: (deps, { actor, bookingId, input }) => reopenBooking(deps, actor, bookingId, input),
  listReplacements: (deps, { actor, bookingId, input }) => findReplacements(deps, actor, bookingId, input),
  replaceDriver: (deps, { actor, bookingId, input }) => replaceDriver(deps, actor, bookingId, input),
  setPayer: (deps, { actor, bookingId, input }) => setPayer(deps, actor, bookingId, input),

  previewSeries: (deps, { actor, input }) => previewSeries(deps, actor, input),
  previewSeriesChange: (deps, { actor, id, input }) => previewSeriesChange(deps, actor, id, input),
  previewRepeat: (deps, { actor, bookingId, input }) => previewRepeat(deps, actor, bookingId, input),
  endOwnSeries: (deps, { actor, bookingId, input }) => endSeriesOf(deps, actor, bookingId, input),
  endGuestSeries: (deps, { actor, input }) => endSeriesOf(deps, actor, actor.bookingId, input),

  showJob: (deps, { actor }) => showJob(deps, actor),
  acknowledgeJob: (deps, { actor, input }) => acknowledgeJob(deps, actor, input.revision),
  declineJob: (deps, { actor, input }) => declineJob(deps, actor, input.revision),
  reportApproach: (deps, { actor, input }) => reportApproach(deps, actor, input),
  undoApproach: (deps, { actor, input }) => undoApproach(deps, actor, input),
  startTrip: (deps, { actor, input }) => startTrip(deps, actor, input.code),
  endTrip: (deps, { actor }) => endTrip(deps, actor),
  reportCosts: (deps, { actor, input }) => reportCosts(deps, actor, input),
  claimUpi: (deps, { actor, input }) => claimUpi(deps, actor, input.amountPaise),
  followTrip: (deps, { actor }) => followTrip(deps, actor),
  replaceOwnFamilyLink: (deps, { actor, bookingId, input }) =>
    replaceFamilyLink(deps, actor, bookingId, input.linkVersion),
  replaceGuestFamilyLink: (deps, { actor, input }) =>
    replaceFamilyLink(deps, actor, actor.bookingId, input.linkVersion),
  noteDriverTold: (deps, { actor, bookingId, input }) => noteDriverTold(deps, actor, bookingId, input.revision),
  correctTrip: (deps, { actor, bookingId, input }) => correctTrip(deps, actor, bookingId, input),
  correctEarlierDriver: (deps, { actor, bookingId, driverId, input }) =>
    correctEarlierDriver(deps, actor, { bookingId, driverId }, input),

  listOpenBills: (deps, { actor, input }) => listOpenBills(deps, actor, input),
  closeBills: (deps, { actor, input }) => closeBills(deps, actor, input),
  recordPayment: (deps, { actor, bookingId, input }) => recordPayment(deps, actor, bookingId, input),
  judgeUpiClaim: (deps, { actor, bookingId, input }) => judgeUpiClaim(deps, actor, bookingId, input),
  receiveWebhook: (deps, { input }) => receiveWebhook(deps, Buffer.from(input.body, "base64"), input.signature),
  receiveReturn: (deps, { input }) => receiveReturn(deps, input),

  addDriver: (deps, { actor, input }) => saveDriver(deps, actor, input),
  updateDriver: (deps, { actor, driverId, input }) => saveDriver(deps, actor, input, { existingId: driverId }),
  approveApplication: (deps, { actor, id, input }) => saveDriver(deps, actor, input, { applicationId: id }),
  setRetired: (deps, { actor, driverId, input }) => setRetired(deps, actor, driverId, input.retired),
  addTimeOff: (deps, { actor, driverId, input }) => addTimeOff(deps, actor, driverId, input),
  removeTimeOff: (deps, { actor, driverId, id }) => removeTimeOff(deps, actor, driverId, id),
  askForLeave: (deps, { actor, input }) => askForLeave(deps, actor, input),
  approveLeave: (deps, { actor, id }) => approveLeave(deps, actor, id),
  refuseLeave: (deps, { actor, id }) => refuseLeave(deps, actor, id),
  importDrivers: (deps, { actor, id }) => importDrivers(deps, actor, id),
  previewCustomers: (deps, { actor, input }) => previewCustomers(deps, actor, Buffer.from(input.file, "base64")),
  importCustomers: (deps, { actor, id }) => importCustomers(deps, actor, id),
  previewBookings: (deps, { actor, input }) => previewBookings(deps, actor, Buffer.from(input.file, "base64")),
  importBookings: (deps, { actor, id, input }) => importBookings(deps, actor, id, input),
  removeSampleData: (deps, { actor }) => removeSamples(deps, actor),

  setOwnLanguage: (deps, { actor, input }) => chooseOwnLanguage(deps, actor, input.language),
  setGuestLanguage: (deps, { actor, input }) => chooseGuestLanguage(deps, actor, input.language),
  setJobHoldersLanguage: (deps, { actor, input }) => chooseJobHoldersLanguage(deps, actor, input.language),

  logInByCode: (deps, { input, request }) =>
    logInByCode(deps, input, clientAddressOf(request, deps.settings), languageOf(request)),
  provePhone: (deps, { actor, input }) => provePhone(deps, actor.account, input),
  removePhone: (deps, { actor }) => removePhone(deps, actor.account),
  setPasswordFromLink: (deps, { input }) => setPasswordFromLink(deps, input),
  requestEmailChange: (deps, { actor, input }) => requestEmailChange(deps, actor.account, input),
  resendVerification: (deps, { actor }) => resendVerification(deps, actor.account),
  verifyEmail: (deps, { actor, input }) => verifyEmail(deps, actor.account, input.token),
  exportCustomerData: (deps, { actor, id }) => exportCustomerData(deps, actor, id),
  eraseCustomer: (deps, { actor, id }) => eraseCustomer(deps, actor, id),
  exportPersonalData: ({ db }, { actor }) => readPersonalData(db, actor.account),
  closeAccount: (deps, { actor, input }) => closeAccount(deps, actor.account, input),
} satisfies Partial<Handlers>;
