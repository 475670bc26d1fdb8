// The baselines: node:http and nothing else. A GET sends the reply that it was given, and a POST makes one durable insert.
import { createServer } from "node:http";
import Sqlite from "better-sqlite3";

const db = new Sqlite(process.argv[2]);
db.pragma("journal_mode = WAL");
db.pragma("synchronous = FULL");
db.exec("create table bookings (id integer primary key, json text)");
const insert = db.prepare("insert into bookings (json) values (?)");

let reply;
process.on("message", (next) => {
  reply = next;
  process.send("set");
});
process.on("disconnect", () => process.exit());

const server = createServer((request, response) => {
  if (request.method === "GET") return response.writeHead(200, reply.headers).end(reply.body);
  let json = "";
  request.on("data", (chunk) => {
    json += chunk;
  });
  request.on("end", () => response.writeHead(201).end(JSON.stringify({ id: insert.run(json).lastInsertRowid })));
}).listen(0, "127.0.0.1", () => process.send(server.address().port));
