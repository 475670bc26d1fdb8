import { createHmac, randomBytes } from "node:crypto";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export const KEYS = {
  RAZORPAY_KEY_ID: "rzp_test_sample",
  RAZORPAY_KEY_SECRET: "test_key_secret",
  RAZORPAY_WEBHOOK_SECRET: "test_webhook_secret",
};

const MINUTE_S = 60;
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
    /** "up", "down", or "mute": it acts, and the answer is lost. */
    state: "up",
    /** How new refunds come out: "processed", "pending", or "refused" as when the firm's balance is too low. */
    refundOutcome: "processed",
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

  /** Returns the query that the customer comes back with. `late` is a try that seemed to fail, and then succeeds. */
  function pay(url, { late = false, ...changes } = {}) {
    const link = find(links, url.split("/").at(-1));
    insist(link.status !== "paid", "This link has been paid");
    insist(late || (link.status === "created" && now() / 1000 < link.expire_by), "This link is no longer open");
    const payment = {
      id: newId("pay"),
      amount: link.amount,
      currency: "INR",
      status: "captured",
      notes: [],
      ...changes,
    };
    payments.set(payment.id, payment);
    Object.assign(link, { status: "paid", payments: [{ payment_id: payment.id, status: "captured" }] });
    announce("payment.authorized", { payment: { ...payment, status: "authorized" } });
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

  function finishRefund(refund, status) {
    refund.status = status;
    announce(`refund.${status}`, { refund, payment: payments.get(refund.payment_id) });
  }

  function createLink(body) {
    const { amount, currency, reference_id, expire_by, callback_method } = body;
    const seconds = expire_by - now() / 1000;
    insist(Number.isInteger(amount) && amount >= 100 && currency === "INR", "The amount must be at least INR 1.00");
    insist(reference_id.length <= 40, "The reference id may not be longer than 40 characters");
    insist(![...links.values()].some((link) => link.reference_id === reference_id), "The reference id is in use");
    insist(seconds >= 15 * MINUTE_S && seconds <= 180 * 24 * 60 * MINUTE_S, "expire_by is out of range");
    insist(callback_method === "get", "callback_method must be get");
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
    const taken = [...refunds.values()].filter((each) => each.payment_id === payment.id && each.status !== "failed");
    insist(Number.isInteger(amount) && amount >= 100, "The amount must be at least INR 1.00");
    insist(taken.reduce((sum, each) => sum + each.amount, amount) <= payment.amount, "More than was captured");
    insist(gateway.refundOutcome !== "refused", "Your account does not have enough balance");
    const refund = { id: newId("rfnd"), amount, currency: "INR", payment_id: payment.id, receipt, status: "pending" };
    refunds.set(refund.id, refund);
    refundsByKey.set(key, { refund, asked: JSON.stringify(body) });
    announce("refund.created", { refund, payment });
    if (gateway.refundOutcome === "processed") finishRefund(refund, "processed");
    return refund;
  }

  function refundInDashboard(paymentId, amount) {
    const payment = find(payments, paymentId);
    const taken = [...refunds.values()].filter((each) => each.payment_id === payment.id && each.status !== "failed");
    insist(taken.reduce((sum, each) => sum + each.amount, amount) <= payment.amount, "More than was captured");
    const refund = {
      id: newId("rfnd"),
      amount,
      currency: "INR",
      payment_id: paymentId,
      receipt: null,
      status: "pending",
    };
    refunds.set(refund.id, refund);
    announce("refund.created", { refund, payment });
    finishRefund(refund, "processed");
    return refund;
  }

  function answerApi({ method, url: target, headers }, body) {
    insist(
      headers.authorization === `Basic ${btoa(`${KEYS.RAZORPAY_KEY_ID}:${KEYS.RAZORPAY_KEY_SECRET}`)}`,
      "Authentication failed",
    );
    const [, version, kind, id, action = ""] = target.split("?")[0].split("/");
    const routes = {
      "POST v1/payment_links": () => createLink(body),
      "GET v1/payment_links/:id": () => find(links, id),
      "POST v1/payment_links/:id/cancel": () => cancelLink(find(links, id)),
      "GET v1/payments": () => ({ entity: "collection", items: [...payments.values()] }),
      "GET v1/payments/:id": () => find(payments, id),
      "POST v1/payments/:id/refund": () => createRefund(find(payments, id), body, headers["x-refund-idempotency"]),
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
