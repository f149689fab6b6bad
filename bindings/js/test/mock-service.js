// A stand-in for the Messages API on a loopback port. It calls the first tool twice, and then answers.

import assert from "node:assert/strict";
import { once } from "node:events";
import { createServer } from "node:http";
import { text } from "node:stream/consumers";

export const MODEL = "claude-opus-4-8";
// The service takes neither this name nor this parameter.
export const [NAME, PARAMETER] = ["weather.get", "city name"];
export const SCHEMA = { type: "object", properties: { [PARAMETER]: { type: "string" } }, required: [PARAMETER] };
export const BAD_TOOL = { name: NAME, description: "The weather.", input_schema: SCHEMA };
const CITIES = ["Zürich", "서울"];
export const CALLS = CITIES.map((city) => [NAME, { [PARAMETER]: city }]);
// As an MCP server lists it: the name, a parameter and the root `anyOf` are each refused.
export const [SEARCH, FILTER] = ["crm.search", "$filter"];
export const SEARCH_SCHEMA = {
  type: "object",
  anyOf: [FILTER, "id"].map((key) => ({ properties: { [key]: { type: "string" } }, required: [key] })),
};
export const SEARCHES = CITIES.map((city) => ({ [FILTER]: city }));
export const QUESTION = { role: "user", content: "Where is it warmer?" };
export const ANSWER = "In Seoul.";

const blocks = (request, type) => request.messages.flatMap(({ content }) => content).filter((one) => one.type === type);

function fault({ tools = [] }) {
  for (const [index, { name, input_schema: schema = {} }] of tools.entries()) {
    const place = `tools.${index}.custom`;
    if (!/^[\w-]{1,128}$/.test(name)) return `${place}.name: String should match pattern '^[a-zA-Z0-9_-]{1,128}$'`;
    if (schema.oneOf ?? schema.allOf ?? schema.anyOf) {
      return `${place}.input_schema: input_schema does not support oneOf, allOf, or anyOf at the top level`;
    }
    if (Object.keys(schema.properties ?? {}).some((key) => !/^[\w.-]{1,64}$/.test(key))) {
      return `${place}.input_schema.properties: Property keys should match pattern`;
    }
  }
  return false;
}

export function reply(request) {
  const [turn, tool] = [blocks(request, "tool_result").length, request.tools?.[0]];
  const [key] = Object.keys(tool?.input_schema?.properties ?? {});
  const block =
    key && turn < CITIES.length
      ? { type: "tool_use", id: `toolu_${turn}`, name: tool.name, input: { [key]: CITIES[turn] } }
      : { type: "text", text: ANSWER };
  return {
    id: `msg_${turn}`,
    type: "message",
    role: "assistant",
    model: MODEL,
    content: [block],
    stop_reason: block.input ? "tool_use" : "end_turn",
    stop_sequence: null,
    usage: { input_tokens: 1, output_tokens: 1 },
  };
}

export function events(message) {
  const { content, stop_reason, usage } = message;
  const [block] = content;
  const parts = block.input && JSON.stringify(block.input).match(/.{1,5}/g);
  const deltas = parts?.map((partial_json) => ({ type: "input_json_delta", partial_json }));
  return [
    { type: "message_start", message: { ...message, content: [], stop_reason: null } },
    { type: "content_block_start", index: 0, content_block: { ...block, ...(parts ? { input: {} } : { text: "" }) } },
    ...(deltas ?? [{ type: "text_delta", text: ANSWER }]).map((delta) => ({
      type: "content_block_delta",
      index: 0,
      delta,
    })),
    { type: "content_block_stop", index: 0 },
    { type: "message_delta", delta: { stop_reason, stop_sequence: null }, usage },
    { type: "message_stop" },
  ].map((event) => `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`);
}

/** Runs until the test ends. */
export async function mockService(test) {
  const [bodies, headers] = [[], []];
  // By the id of a response: the tools and the messages up to it.
  const threads = new Map();
  const server = createServer(async (incoming, response) => {
    const body = await text(incoming);
    bodies.push(body);
    headers.push(incoming.headers);
    const request = JSON.parse(body);
    const stored = threads.get(request.thread?.previous_message_id);
    if (stored) Object.assign(request, stored, { messages: [...stored.messages, ...request.messages] });
    const message = fault(request);
    const { id, role, content } = reply(request);
    if (!message) threads.set(id, { tools: request.tools, messages: [...request.messages, { role, content }] });
    if (request.stream && !message) {
      response.writeHead(200, { "content-type": "text/event-stream; charset=utf-8" });
      for (const event of events(reply(request))) response.write(event);
      return response.end();
    }
    response.statusCode = message ? 400 : 200;
    response.setHeader("content-type", "application/json");
    const error = { type: "error", error: { type: "invalid_request_error", message } };
    response.end(JSON.stringify(message ? error : reply(request)));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  test.after(() => server.close().closeAllConnections());

  /** After the refusals the service saw three turns, with the same tools and none of the application's names. */
  function assertLoopWasLegal(refusals = 0) {
    const requests = bodies.slice(refusals).map((body) => JSON.parse(body));
    assert.deepEqual(requests.map(fault), [false, false, false]);
    assert.equal(new Set(requests.map(({ tools }) => JSON.stringify(tools))).size, 1);
    for (const call of blocks(requests[2], "tool_use")) {
      assert.equal(call.name, requests[0].tools[0].name);
      assert.ok(!(PARAMETER in call.input));
    }
  }
  return { url: `http://127.0.0.1:${server.address().port}`, bodies, headers, assertLoopWasLegal };
}
