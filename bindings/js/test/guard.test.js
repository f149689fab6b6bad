// The guard as a `fetch`.

import assert from "node:assert/strict";
import test from "node:test";
import { guard } from "toolspec";
import { BAD_TOOL, events, mockService, MODEL, NAME, QUESTION, reply } from "./mock-service.js";

const URL = "http://127.0.0.1/v1/messages";
const GOOD = { model: MODEL, max_tokens: 64, messages: [QUESTION] };
const BAD = JSON.stringify({ ...GOOD, tools: [BAD_TOOL] });
const post = (body) => ({ method: "POST", headers: { "anthropic-version": "2023-06-01" }, body });
const onNotice = () => {};

test("what is valid, unreadable or for another path passes as the very same objects", async () => {
  const stream = new Blob([BAD]).stream();
  const calls = [
    [URL, post(JSON.stringify(GOOD))],
    [URL, post("{")],
    [URL, post(stream)],
    [`${URL}/x`, post(BAD)],
    [URL],
  ];
  for (const mode of ["warn", "refuse", "fix", "retry"]) {
    for (const [url, init] of calls) {
      const response = new Response("{}");
      const fetch = async (_, sent) => (sent === init ? response : undefined);
      assert.equal(await guard({ mode, fetch, onNotice })(url, init), response);
    }
  }
  assert.ok(!stream.locked);
});

test("every form of a body is repaired", async (t) => {
  const url = `${(await mockService(t)).url}/v1/messages`;
  const bytes = new TextEncoder().encode(BAD);
  const withLength = { ...post(bytes), headers: [["Content-Length", String(bytes.length)]] };
  const calls = () => [
    [new Request(url, post(BAD))],
    [new globalThis.URL(url), withLength],
    [url, post(new Blob([BAD]))],
    [url, post(bytes.buffer)],
  ];
  for (const mode of ["fix", "retry"]) {
    for (const args of calls()) {
      const response = await guard({ mode, onNotice })(...args);
      assert.equal(response.url, url);
      assert.equal((await response.json()).content[0].name, NAME);
    }
  }
});

/** What a guard in `retry` gives when the service answers with these statuses, and what it sent. */
async function retried(statuses, ...args) {
  const sent = [];
  const fetch = async (input, init) => {
    const request = new Request(input, init);
    sent.push({ body: await request.text(), beta: request.headers.get("anthropic-beta") });
    return new Response(`answer ${sent.length}`, { status: statuses[sent.length - 1] });
  };
  const response = await guard({ mode: "retry", fetch, onNotice })(...args);
  return { status: response.status, text: await response.text(), sent };
}

test("retry sends again only after a 400, and a second 400 gives the first", async () => {
  for (const [statuses, status, text] of [
    [[200], 200, "answer 1"],
    [[529], 529, "answer 1"],
    [[400, 400], 400, "answer 1"],
    [[400, 429], 429, "answer 2"],
  ]) {
    const got = await retried(statuses, URL, post(BAD));
    assert.deepEqual([got.status, got.text, got.sent.length, got.sent[0].body], [status, text, statuses.length, BAD]);
  }
});

test("retry sends a Request's body again when only a header is repaired", async () => {
  const tools = [{ type: "computer_20251124", name: "computer", display_width_px: 8, display_height_px: 8 }];
  const body = JSON.stringify({ ...GOOD, tools });
  const { sent } = await retried([400, 200], new Request(URL, post(body)));
  assert.deepEqual(sent[1], { body, beta: "computer-use-2025-11-24" });
});

test("a remembered repair expires", async (t) => {
  const [service, fetch] = [await mockService(t), guard({ mode: "retry", onNotice })];
  const now = t.mock.method(Date, "now", () => 0);
  const trips = async () => {
    await (await fetch(`${service.url}/v1/messages`, post(BAD))).text();
    return service.bodies.splice(0).length;
  };
  assert.deepEqual([await trips(), await trips()], [2, 1]);
  now.mock.mockImplementation(() => 16 * 60 * 1000);
  assert.equal(await trips(), 2);
});

test("fix adds a missing header to those sent", async (t) => {
  const service = await mockService(t);
  const tools = [{ type: "computer_20251124", name: "computer", display_width_px: 8, display_height_px: 8 }];
  const init = post(JSON.stringify({ ...GOOD, tools }));
  init.headers["Anthropic-Beta"] = "files-api-2025-04-14";
  await guard({ mode: "fix" })(`${service.url}/v1/messages`, init);
  assert.equal(service.headers[0]["anthropic-beta"], "files-api-2025-04-14,computer-use-2025-11-24");
});

test("each finding is logged once, without the conversation", async (t) => {
  const warn = t.mock.method(console, "warn", () => {});
  const fetch = guard({ mode: "refuse" });
  await fetch(URL, post(BAD));
  const lines = warn.mock.calls.map((call) => call.arguments[0]);
  await fetch(URL, post(BAD));
  assert.equal(warn.mock.callCount(), lines.length);
  assert.ok(lines.join().includes(NAME) && !lines.join().includes(QUESTION.content));
});

/** A guarded stream whose source the test feeds by hand. */
async function openStream() {
  const opened = { cancelled: false };
  const fetch = async (_, init) => {
    opened.events = events(reply(JSON.parse(init.body))).map((event) => new TextEncoder().encode(event));
    const body = new ReadableStream({
      start: (source) => (opened.source = source),
      cancel: () => (opened.cancelled = true),
    });
    return new Response(body, { headers: { "content-type": "text/event-stream" } });
  };
  const response = await guard({ mode: "fix", fetch })(URL, post(BAD));
  opened.reader = response.body.getReader();
  opened.read = async () => new TextDecoder().decode((await opened.reader.read()).value);
  return opened;
}

test("a stream passes as it arrives, and a reader that leaves cancels it", async () => {
  const stream = await openStream();
  stream.source.enqueue(stream.events[0]);
  assert.match(await stream.read(), /message_start/);
  for (const byte of stream.events[1]) stream.source.enqueue(Uint8Array.of(byte));
  let start = "";
  while (!start.endsWith("\n\n")) start += await stream.read();
  assert.match(start, /"name":"weather\.get"/);
  await stream.reader.cancel();
  assert.ok(stream.cancelled);
});

test("a stream that breaks gives what was held back, and then its error", async () => {
  const stream = await openStream();
  for (const event of stream.events.slice(0, 3)) stream.source.enqueue(event);
  setTimeout(() => stream.source.error(new Error("reset")), 50);
  let received = "";
  await assert.rejects(async () => {
    for (;;) received += await stream.read();
  }, /reset/);
  assert.match(received, /input_json_delta/);
});

test("a wrong option is reported at once", () => {
  assert.throws(() => guard({ mode: "block" }), { name: "InputError", message: /unknown mode `block`/ });
});
