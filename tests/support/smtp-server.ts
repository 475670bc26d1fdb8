import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { simpleParser } from "mailparser";
import { SMTPServer } from "smtp-server";
import { freePort } from "./free-port.ts";

/** A real SMTP server on loopback. It offers no STARTTLS. Set `refusal` to an SMTP code, or a whole reply, to turn recipients away, and `delayMs` to make it slow. */
export async function startSmtpServer(port) {
  const inbox = {
    url: `smtp://127.0.0.1:${port ?? (await freePort())}`,
    received: [],
    passwords: [],
    refusal: 0,
    delayMs: 0,
  };
  const server = new SMTPServer({
    authOptional: true,
    disabledCommands: ["STARTTLS"],
    disableReverseLookup: true,
    closeTimeout: 100,
    onAuth({ username, password }, _session, done) {
      inbox.passwords.push(password);
      done(null, { user: username });
    },
    onRcptTo(_address, _session, done) {
      const reply = String(inbox.refusal);
      const refusal = Object.assign(new Error(reply.slice(4) || "Not now"), {
        responseCode: Number(reply.slice(0, 3)),
      });
      done(inbox.refusal ? refusal : undefined);
    },
    onData(stream, session, done) {
      const recipient = session.envelope.rcptTo.map(({ address }) => address).join();
      simpleParser(stream).then(async (mail) => {
        if (inbox.delayMs) await sleep(inbox.delayMs);
        inbox.received.push({ ...mail, recipient });
        done();
      }, done);
    },
  });
  // A sender may be killed halfway through a message. As on a real server, that message is not delivered.
  server.on("error", () => {});
  await once(server.listen(Number(new URL(inbox.url).port), "127.0.0.1"), "listening");
  return Object.assign(inbox, {
    to: (email) => inbox.received.filter(({ recipient }) => recipient === email),
    close: () => new Promise((resolve) => server.close(resolve)),
  });
}

export function linkIn(mail) {
  return new URL(/http\S+token=\S+/.exec(mail.text)[0]);
}
