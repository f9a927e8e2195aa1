// Pages with the real outbox and one shared storage, driven by lines of JSON from test_outbox.py.
// That puts the shared scripts before this one.

import { createInterface } from "node:readline";

const pages = new Map();

for await (const line of createInterface(process.stdin)) {
  const { page, game, method, argument } = JSON.parse(line);
  if (method === "open") {
    const sent = [];
    pages.set(page, { sent, outbox: new Outbox(game, (request) => sent.push(request)) });
  }
  const { sent, outbox } = pages.get(page);
  outbox[method === "open" ? "sendAgain" : method](argument);
  const { waiting, lateNews } = outbox;
  console.log(JSON.stringify({ sent: sent.splice(0), waiting, lateNews }));
}
