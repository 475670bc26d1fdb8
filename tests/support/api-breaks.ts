/** Each way in which a program written against one OpenAPI description could fail against another. */
export function apiBreaks(released, current) {
  return Object.entries(released.paths).flatMap(([path, methods]) =>
    Object.entries(methods).flatMap(([method, before]) => {
      const after = current.paths[path]?.[method];
      const breaks = after ? operationBreaks(before, after) : [" is gone"];
      return breaks.map((each) => `${method.toUpperCase()} ${path}${each}`);
    }),
  );
}

const jsonOf = (part) => part?.content?.["application/json"]?.schema;

function requestOf({ parameters = [], requestBody }) {
  const properties = Object.fromEntries(parameters.map(({ name, schema }) => [name, schema]));
  const required = parameters.filter((each) => each.required).map(({ name }) => name);
  return { type: "object", properties: { ...properties, body: jsonOf(requestBody) ?? { type: "object" } }, required };
}

function operationBreaks(before, after) {
  return [
    ...(after.security.length > before.security.length ? [" needs a login"] : []),
    ...misfits(requestOf(before), requestOf(after), " request", true),
    ...Object.entries(before.responses).flatMap(([status, response]) => {
      if (!after.responses[status]) return [` no longer answers ${status}`];
      return jsonOf(response) ? misfits(jsonOf(after.responses[status]) ?? {}, jsonOf(response), " answer", false) : [];
    }),
  ];
}

/** What one side may send, and the other cannot take. A field that only an answer has is harmless. */
function misfits(sent, taken, at, isRequest) {
  const [sentKinds, takenKinds] = [sent, taken].map(
    (schema) => schema.anyOf ?? (Array.isArray(schema.type) && schema.type.map((type) => ({ ...schema, type }))),
  );
  if (sentKinds) return sentKinds.flatMap((each) => misfits(each, taken, at, isRequest));
  if (takenKinds) {
    const tries = takenKinds.filter(({ type }) => type !== "null" || sent.type === "null");
    return tries.map((each) => misfits(sent, each, at, isRequest)).toSorted((a, b) => a.length - b.length)[0];
  }
  if (taken.type && taken.type !== sent.type && `${sent.type} ${taken.type}` !== "integer number")
    return [`${at} is of another type`];

  const fields = Object.keys((isRequest ? sent : taken).properties ?? {});
  const isOver = (limit) => limit in taken && !(sent[limit] <= taken[limit]);
  const isUnder = (limit) => limit in taken && !(sent[limit] >= taken[limit]);
  return [
    ...(taken.enum ? (sent.enum ?? ["anything"]).filter((value) => !taken.enum.includes(value)) : []).map(
      (value) => `${at} may be ${value}`,
    ),
    ...[
      ...["maximum", "maxLength", "maxItems"].filter(isOver),
      ...["minimum", "minLength", "minItems"].filter(isUnder),
      ...["format", "pattern"].filter((rule) => rule in taken && sent[rule] !== taken[rule]),
    ].map((limit) => `${at} has another ${limit}`),
    ...(taken.required ?? [])
      .filter((name) => !sent.required?.includes(name))
      .map((name) => `${at}.${name} may be missing`),
    ...fields.flatMap((name) =>
      sent.properties?.[name] && taken.properties?.[name]
        ? misfits(sent.properties[name], taken.properties[name], `${at}.${name}`, isRequest)
        : [`${at}.${name} is gone`],
    ),
    ...(taken.items ? misfits(sent.items ?? {}, taken.items, `${at}[]`, isRequest) : []),
  ];
}
