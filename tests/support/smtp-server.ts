import { once } from "node:events";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { freePort } from "./free-port.ts";

/** A real SMTP server on loopback. Set `refusal` to an SMTP code to have it turn recipients away. */
export async function startSmtpServer(port) {
  const inbox = { url: `smtp://127.0.0.1:${port ?? (await freePort())}`, received: [], refusal: 0 };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onRcptTo: (_address, _session, done) =>
      done(inbox.refusal ? Object.assign(new Error("Not now"), { responseCode: inbox.refusal }) : undefined),
    async onData(stream, session, done) {
      inbox.received.push({
        ...(await simpleParser(stream)),
        recipient: session.envelope.rcptTo.map(({ address }) => address).join(),
      });
      done();
    },
  });
  await once(server.listen(Number(new URL(inbox.url).port), "127.0.0.1"), "listening");
  return Object.assign(inbox, {
    to: (email) => inbox.received.filter(({ recipient }) => recipient === email),
    close: () => new Promise((resolve) => server.close(resolve)),
  });
}

export function linkIn(mail) {
  return new URL(/http\S+token=\S+/.exec(mail.text)[0]);
}
