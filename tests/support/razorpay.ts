import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const KEYS = {
  RAZORPAY_KEY_ID: "rzp_test_sample",
  RAZORPAY_KEY_SECRET: "test_key_secret",
  RAZORPAY_WEBHOOK_SECRET: "test_webhook_secret",
};

const MINUTE_S = 60;
const FEE_RATE = 0.0236;
const sign = (secret, message) => createHmac("sha256", secret).update(message).digest("hex");
const newId = (prefix) => `${prefix}_${randomBytes(7).toString("hex")}`;

export const signWebhook = (body) => sign(KEYS.RAZORPAY_WEBHOOK_SECRET, body);

function insist(condition, description, status = 400) {
  if (!condition) throw Object.assign(new Error(description), { status });
}

/**
 * A stand-in for Razorpay on loopback, which enforces the rules in its documentation. It sends no webhook by itself:
 * events gather in `events`, for a test to deliver, repeat, reorder or lose.
 */
export async function startRazorpay(now = Date.now) {
  const [links, payments, refunds, refundsByKey] = [new Map(), new Map(), new Map(), new Map()];
  const gateway = {
    links,
    payments,
    refunds,
    events: [],
    /** Every call to the API, as "GET /v1/…". */
    calls: [],
    /** "up", "down", "limited" (429), or "mute": it acts, and the answer is lost. */
    state: "up",
    /**
     * How new refunds come out: "processed", "pending", "refused" as when the firm's balance is too low, or "busy"
     * as when something else has the payment locked.
     */
    refundOutcome: "processed",
    /** A test account can make 30 links in its life. Tests that need more stand for a live one. */
    linkLimit: Infinity,
    /** Razorpay does not say how long it keeps them. */
    forgetIdempotencyKeys: () => refundsByKey.clear(),
    /** As going from test keys to live ones, under which nothing made so far exists. */
    changeMode() {
      for (const entities of [links, payments, refunds, refundsByKey]) entities.clear();
    },
    dispute: (paymentId, status) =>
      announce(`payment.dispute.${status === "open" ? "created" : status}`, {
        payment: payments.get(paymentId),
        dispute: {
          id: `disp_${paymentId.slice(4)}`,
          payment_id: paymentId,
          amount: payments.get(paymentId).amount,
          status,
        },
      }),
    pay,
    finishRefund,
    refundInDashboard,
    /** What the firm holds. */
    netPaise: () =>
      [...payments.values()].reduce((sum, { amount }) => sum + amount, 0) -
      [...refunds.values()].reduce((sum, { amount, status }) => sum + (status === "processed" ? amount : 0), 0),
  };

  function announce(event, entities) {
    const payload = Object.fromEntries(Object.entries(entities).map(([name, entity]) => [name, { entity }]));
    const body = JSON.stringify({ entity: "event", event, contains: Object.keys(payload), payload });
    gateway.events.push({ event, body, signature: signWebhook(body) });
  }

  function find(entities, id) {
    insist(entities.has(id), "The id provided does not exist");
    return entities.get(id);
  }

  /**
   * Returns the query that the customer comes back with. `late` is a try that seemed to fail, and then succeeds.
   * `customerBearsFee` is an account that adds Razorpay's fee to the amount.
   */
  function pay(url, { late = false, customerBearsFee = false, ...changes } = {}) {
    const link = find(links, url.split("/").at(-1));
    insist(link.status !== "paid", "This link has been paid");
    insist(late || (link.status === "created" && now() / 1000 < link.expire_by), "This link is no longer open");
    const fee = Math.round(link.amount * FEE_RATE);
    const payment = {
      id: newId("pay"),
      amount: link.amount + (customerBearsFee ? fee : 0),
      fee,
      amount_refunded: 0,
      captured: true,
      currency: "INR",
      status: "captured",
      notes: [],
      ...changes,
    };
    payments.set(payment.id, payment);
    Object.assign(link, { status: "paid", payments: [{ payment_id: payment.id, status: "captured" }] });
    announce("payment.authorized", { payment: { ...payment, status: "authorized", captured: false } });
    announce("payment.captured", { payment });
    announce("payment_link.paid", { payment_link: link, payment });
    return {
      razorpay_payment_id: payment.id,
      razorpay_payment_link_id: link.id,
      razorpay_payment_link_reference_id: link.reference_id,
      razorpay_payment_link_status: "paid",
      razorpay_signature: sign(KEYS.RAZORPAY_KEY_SECRET, [link.id, link.reference_id, "paid", payment.id].join("|")),
    };
  }

  const refundsOf = (payment) => [...refunds.values()].filter(({ payment_id }) => payment_id === payment.id);

  function countRefunded(payment, amount) {
    payment.amount_refunded += amount;
    payment.status = payment.amount_refunded === payment.amount ? "refunded" : "captured";
  }

  function startRefund(payment, amount, receipt) {
    insist(payment.status !== "refunded", "The payment has been fully refunded already");
    insist(Number.isInteger(amount) && amount >= 100, "The amount must be at least INR 1.00");
    insist(
      payment.amount_refunded + amount <= payment.amount,
      "The refund amount provided is greater than amount captured",
    );
    const created_at = Math.floor(now() / 1000);
    const refund = {
      id: newId("rfnd"),
      amount,
      currency: "INR",
      payment_id: payment.id,
      receipt,
      status: "pending",
      created_at,
    };
    refunds.set(refund.id, refund);
    countRefunded(payment, amount);
    announce("refund.created", { refund, payment });
    return refund;
  }

  function finishRefund(refund, status) {
    refund.status = status;
    if (status === "failed") countRefunded(payments.get(refund.payment_id), -refund.amount);
    announce(`refund.${status}`, { refund, payment: payments.get(refund.payment_id) });
  }

  function createLink(body) {
    const { amount, currency, reference_id, expire_by, callback_method, customer: { name, contact = "" } = {} } = body;
    const seconds = expire_by - now() / 1000;
    insist(Number.isInteger(amount) && amount >= 100 && currency === "INR", "The amount must be at least INR 1.00");
    insist(reference_id.length <= 40, "The reference id may not be longer than 40 characters");
    insist(![...links.values()].some((link) => link.reference_id === reference_id), "The reference id is in use");
    insist(seconds >= 15 * MINUTE_S && seconds <= 180 * 24 * 60 * MINUTE_S, "expire_by is out of range");
    insist(callback_method === "get", "callback_method must be get");
    insist(!/(\d)\1{3}/.test(contact), "Recurring digits in customer contact are disallowed");
    insist(name === undefined || (name.length >= 3 && name.length <= 50), "name: the length must be between 3 and 50");
    insist(links.size < gateway.linkLimit, "test mode limit of 30 reached for payment_link", 429);
    const id = newId("plink");
    return links.set(id, { ...body, id, status: "created", payments: null, short_url: `${url}/pay/${id}` }).get(id);
  }

  function cancelLink(link) {
    insist(link.status === "created" && now() / 1000 < link.expire_by, "This link cannot be cancelled");
    return Object.assign(link, { status: "cancelled" });
  }

  function createRefund(payment, body, key) {
    const { amount = payment.amount, receipt = null, speed, notes, ...unknown } = body;
    insist(Object.keys(unknown).length === 0, "A field is not required and should not be sent");
    insist(key === undefined || /^[\w-]{10,}$/.test(key), "The idempotency key is not valid");
    const earlier = key && refundsByKey.get(key);
    insist(!earlier || earlier.asked === JSON.stringify(body), "The key was used with another request", 409);
    if (earlier) return earlier.refund;
    insist(gateway.refundOutcome !== "busy", "Request failed because another payment operation is in progress");
    insist(
      !receipt || refundsOf(payment).every((each) => each.receipt !== receipt),
      "Duplicate receipt found for this refund request",
    );
    insist(gateway.refundOutcome !== "refused", "Your account does not have enough balance");
    const refund = startRefund(payment, amount, receipt);
    refundsByKey.set(key, { refund, asked: JSON.stringify(body) });
    if (gateway.refundOutcome === "processed") finishRefund(refund, "processed");
    return refund;
  }

  function refundInDashboard(paymentId, amount, status = "processed") {
    const refund = startRefund(find(payments, paymentId), amount, null);
    if (status !== "pending") finishRefund(refund, status);
    return refund;
  }

  /** Newest first, and ten at a time unless more are asked for. */
  function pageOf(entities, query) {
    const { from = 0, skip = 0, count = 10 } = Object.fromEntries(new URLSearchParams(query));
    insist(count <= 100, "The count may not be greater than 100");
    const items = entities
      .filter(({ created_at = 0 }) => created_at >= from)
      .reverse()
      .slice(skip)
      .slice(0, count);
    return { entity: "collection", count: items.length, items };
  }

  function answerApi({ method, url: target, headers }, body) {
    insist(
      headers.authorization === `Basic ${btoa(`${KEYS.RAZORPAY_KEY_ID}:${KEYS.RAZORPAY_KEY_SECRET}`)}`,
      "Authentication failed",
    );
    insist(gateway.state !== "limited", "Too many requests", 429);
    const [path, query] = target.split("?");
    const [, version, kind, id, action = ""] = path.split("/");
    const routes = {
      "POST v1/payment_links": () => createLink(body),
      "GET v1/payment_links/:id": () => find(links, id),
      "POST v1/payment_links/:id/cancel": () => cancelLink(find(links, id)),
      "GET v1/payments": () => pageOf([...payments.values()], query),
      "GET v1/payments/:id": () => find(payments, id),
      "POST v1/payments/:id/refund": () => createRefund(find(payments, id), body, headers["x-refund-idempotency"]),
      "GET v1/payments/:id/refunds": () => pageOf(refundsOf(find(payments, id)), query),
      "GET v1/refunds": () => pageOf([...refunds.values()], query),
      "GET v1/refunds/:id": () => find(refunds, id),
    };
    const route = routes[`${method} ${[version, kind, id && ":id", action].filter(Boolean).join("/")}`];
    insist(route, "The requested URL was not found on the server");
    return route();
  }

  function servePayPage(request, response) {
    const link = find(links, request.url.split("/").at(-1));
    if (request.method === "POST") {
      const location = `${link.callback_url}?${new URLSearchParams(pay(request.url))}`;
      return response.writeHead(303, { location }).end();
    }
    response.writeHead(200, { "content-type": "text/html; charset=utf-8" }).end(`<!doctype html>
      <title>Stand-in gateway</title><link rel="icon" href="data:,">
      <form method="post"><button>Pay ₹${link.amount / 100}</button></form>`);
  }

  const server = createServer(async (request, response) => {
    const body = await text(request);
    const send = (status, value) =>
      response.writeHead(status, { "content-type": "application/json" }).end(JSON.stringify(value));
    if (gateway.state === "down") return response.destroy();
    try {
      if (request.url.startsWith("/pay/")) return servePayPage(request, response);
      gateway.calls.push(`${request.method} ${request.url}`);
      const answer = answerApi(request, JSON.parse(body || "{}"));
      return gateway.state === "mute" ? response.destroy() : send(200, answer);
    } catch ({ status = 400, message }) {
      send(status, { error: { code: "BAD_REQUEST_ERROR", description: message } });
    }
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const url = `http://127.0.0.1:${server.address().port}`;

  return Object.assign(gateway, {
    settings: { ...KEYS, RAZORPAY_BASE_URL: url },
    close: () => server.close().closeAllConnections(),
  });
}
