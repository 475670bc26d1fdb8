export const OWNER = { email: "owner@example.com", password: "the owner's password" };
export const PASSWORD = "a customer's password";

export const TRIP = {
  driverId: 1,
  bookingType: "hourly",
  date: "2030-03-05",
  startTime: "10:00",
  duration: 3,
  pickupLocation: "Gate 2, Saket",
  dropoffLocation: "Terminal 3",
};

/** Calls the booking service over HTTP, as a visitor or with a session's token. */
export function apiClient(serviceUrl, token) {
  async function send(method, path, body, headers = {}) {
    const response = await fetch(new URL(path, `${serviceUrl}/api/v1/`), {
      method,
      body: body && JSON.stringify(body),
      headers: {
        ...(body && { "content-type": "application/json" }),
        ...(token && { authorization: `Bearer ${token}` }),
        ...headers,
      },
    });
    const type = response.headers.get("content-type") ?? "";
    return {
      status: response.status,
      type,
      body: await (type.includes("json") ? response.json() : type.includes("pdf") ? response.bytes() : response.text()),
    };
  }

  async function enter(path, credentials) {
    const { status, body } = await send("POST", path, credentials);
    if (status !== 201) throw new Error(`${path} answered ${status}: ${JSON.stringify(body)}`);
    return { ...apiClient(serviceUrl, body.token), account: body.account };
  }

  return {
    token,
    send,
    get: (path, query) => send("GET", query ? `${path}?${new URLSearchParams(query)}` : path),
    post: (path, body, headers) => send("POST", path, body, headers),
    put: (path, body) => send("PUT", path, body),
    book: (changes) => send("POST", "bookings", { ...TRIP, ...changes }),
    cancel: (id) => send("POST", `bookings/${id}/cancel`),
    move: (id, date, startTime, more) => send("POST", `bookings/${id}/move`, { date, startTime, ...more }),
    bookForCaller: (changes) =>
      send("POST", "admin/bookings", { ...TRIP, contactName: "Sample Caller", phone: "6000000002", ...changes }),
    onBill: (id, step, body) => send("POST", `admin/bookings/${id}/${step}`, body),
    giveLeave: (driverId, fromDate, toDate = fromDate, more = {}) =>
      send("POST", `admin/drivers/${driverId}/time-off`, { fromDate, toDate, ...more }),
    replaceDriver: (id, driverId) => send("POST", `admin/bookings/${id}/replace-driver`, { driverId }),
    register: (name) => enter("accounts", { fullName: name, email: `${name}@example.com`, password: PASSWORD }),
    logIn: (credentials) => enter("sessions", credentials),
  };
}
