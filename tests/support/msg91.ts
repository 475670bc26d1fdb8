import { createHash, randomBytes } from "node:crypto";
import { parseOrNull, printedTemplates, startTextProvider } from "./text-provider.ts";

const AUTH_KEY = "test0msg91key";
const LONGEST_VALUE = 30;
const DLT_VARIABLE = /\{#(\w+)#\}/g;
const VARIABLE = /##(\w+)##/g;

/** What the networks take for each type of variable. A link is checked against a whitelist, and may be longer. */
const FITS = {
  numeric: (value) => /^\d+$/.test(value) && value.length <= LONGEST_VALUE,
  alphanumeric: (value) => /^[\p{L}\p{M}\p{N} ]+$/u.test(value) && [...value].length <= LONGEST_VALUE,
  url: (value) => /^https?:\/\/\S+$/.test(value),
};

function insist(condition, message, status = 200) {
  if (!condition) throw Object.assign(new Error(message), { status });
}

/** The rules for registering a template with DLT, and then with MSG91. */
function approve(name, dlt, wording) {
  const types = [...dlt.matchAll(DLT_VARIABLE)].map((match) => match[1]);
  for (const type of types) insist(type in FITS, `${name}: ${type} is no type of variable`);
  insist(!/#\}\s*\{#/.test(dlt), `${name} has two variables in a row`);
  insist(dlt.includes("DriveSaathi"), `${name} does not name the brand`);
  insist(dlt.replace(DLT_VARIABLE, "#") === wording.replace(VARIABLE, "#"), `${name} differs from its DLT template`);
  return { name, wording, types, variables: [...wording.matchAll(VARIABLE)].map((match) => match[1]) };
}

/** A stand-in for MSG91 on loopback, which enforces its rules and DLT's. Most errors come inside HTTP 200. It has the templates of English and of `languages`. */
export async function startMsg91(languages = []) {
  const templates = new Map();

  function register(printed) {
    const unindented = printed.replaceAll("\n          ", "\r");
    for (const [, name, ...both] of unindented.matchAll(/^([\w.]+)\n {2}DLT +([^\n]+)\n {2}MSG91 +([^\n]+)/gm)) {
      const id = createHash("sha256").update(name).digest("hex").slice(0, 24);
      templates.set(id, approve(name, ...both.map((text) => text.replaceAll("\r", "\n"))));
    }
  }

  function accept({ template_id, recipients }) {
    insist(templates.has(template_id), "Template ID Missing or Invalid Template");
    insist(recipients?.length > 0, "Recipients are missing");
    const { name, wording, types, variables } = templates.get(template_id);
    const [template, language = "en"] = name.split(".");
    const id = randomBytes(12).toString("hex");
    for (const recipient of recipients) {
      insist(/^\d{11,15}$/.test(recipient.mobiles), "Invalid mobile number");
      const values = variables.map((variable) => String(recipient[variable] ?? ""));
      for (const [index, value] of values.entries())
        insist(FITS[types[index]](value), `DLT template mismatch in ${variables[index]}`);
      const text = wording.replace(VARIABLE, (_, variable) => recipient[variable]);
      msg91.sent.push({ id, phone: `+${recipient.mobiles}`, template, language, text, values });
    }
    return id;
  }

  function answer({ method, headers }, { pathname, searchParams }, body) {
    if (pathname === "/api/validate.php") {
      const key = searchParams.get("authkey");
      return [200, key === AUTH_KEY ? "Valid" : key ? "201" : "207"];
    }
    if (`${method} ${pathname}` !== "POST /api/v5/flow") return [404, "<h1>Not Found</h1>"];
    try {
      insist(headers.authkey === AUTH_KEY, "Authentication failure");
      insist(msg91.state !== "limited", "Too many requests", 429);
      return [200, { type: "success", message: accept(parseOrNull(body) ?? {}) }];
    } catch ({ status = 200, message }) {
      return [status, { type: "error", message }];
    }
  }

  register(printedTemplates(languages));
  const msg91 = await startTextProvider(answer);
  return Object.assign(msg91, {
    settings: {
      MSG91_AUTH_KEY: AUTH_KEY,
      MSG91_BASE_URL: `${msg91.url}/api/v5`,
      MSG91_TEMPLATES: [...templates].map(([id, { name }]) => `${name}=${id}`).join(),
    },
    templates,
    register,
    /** The body of a delivery report, where 1 is delivered and 2 is failed. The older webhook sends a form. */
    report: ({ id, phone }, status) => JSON.stringify({ requestId: id, telNum: phone.slice(1), status: `${status}` }),
    olderReport({ id, phone }, status) {
      const data = JSON.stringify([{ requestId: id, report: [{ number: phone.slice(1), status: `${status}` }] }]);
      return String(new URLSearchParams({ data }));
    },
  });
}
