// Answers as Formspree does, or as Web3Forms does when it is given a key.
// A message's first word picks the answer. GET /?name=N lists what was received from that name.

import { createServer } from "node:http";
import { text } from "node:stream/consumers";

const FORMSPREE = {
  ok: [200, { ok: true, next: "/thanks" }],
  400: [
    400,
    {
      error: "Validation errors",
      errors: [{ code: "TYPE_EMAIL", field: "email", message: "<b>bad</b> email" }],
    },
  ],
  403: [403, { error: "reCAPTCHA failed" }],
  429: [429, {}],
  500: [500, {}],
  denied: [200, { ok: false }],
};
const WEB3FORMS = {
  ok: [200, { success: true }],
  400: [400, { success: false, message: "<b>bad</b> email" }],
  403: [403, { success: false, message: "reCAPTCHA failed" }],
  429: [429, { success: false }],
  500: [500, { success: false, body: { message: "status 500" } }],
  denied: [200, { success: "false" }],
};
const received = [];

createServer(async (request, response) => {
  response.setHeader("Access-Control-Allow-Origin", "*");
  response.setHeader("Access-Control-Allow-Headers", "Content-Type");
  if (request.method !== "POST") {
    const name = new URL(request.url, "http://localhost").searchParams.get("name");
    return response.end(JSON.stringify(received.filter((post) => post.name === name)));
  }
  const post = JSON.parse(await text(request));
  received.push(post);
  const [word] = post.message.split(/\s/);
  if (word === "silence") return;
  if (word === "html" || request.headers.accept !== "application/json")
    return response.end("<html>Thanks!</html>");
  const answers = post.access_key ? WEB3FORMS : FORMSPREE;
  const [status, body] = answers[word] ?? answers.ok;
  response.writeHead(status, { "Content-Type": "application/json" }).end(JSON.stringify(body));
}).listen(47311, "127.0.0.1");
