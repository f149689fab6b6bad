// A tool loop in each client, attached as the README shows.

import assert from "node:assert/strict";
import test from "node:test";
import { createAnthropic } from "@ai-sdk/anthropic";
import Anthropic from "@anthropic-ai/sdk";
import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import { generateText, jsonSchema, stepCountIs, streamText, tool } from "ai";
import { explainError, guard } from "toolspec";
import {
  ANSWER,
  BAD_TOOL,
  CALLS,
  mockService,
  MODEL,
  NAME,
  QUESTION,
  SCHEMA,
  SEARCH,
  SEARCH_SCHEMA,
  SEARCHES,
} from "./mock-service.js";

for (const name of Object.keys(process.env)) if (name.startsWith("ANTHROPIC_")) delete process.env[name];

async function officialSdk(url, fetch, stream) {
  const client = new Anthropic({ baseURL: url, apiKey: "test", fetch });
  const [messages, calls] = [[QUESTION], []];
  for (;;) {
    const params = { model: MODEL, max_tokens: 64, tools: [BAD_TOOL], messages };
    const { content } = await (stream ? client.messages.stream(params).finalMessage() : client.messages.create(params));
    const [block] = content;
    if (block.type === "text") return [calls, block.text];
    calls.push([block.name, block.input]);
    const result = { type: "tool_result", tool_use_id: block.id, content: "20" };
    messages.push({ role: "assistant", content }, { role: "user", content: [result] });
  }
}

async function vercelAiSdk(url, fetch, stream) {
  const calls = [];
  const execute = (input) => String(calls.push([NAME, input]));
  const options = {
    model: createAnthropic({ baseURL: `${url}/v1`, apiKey: "test", fetch })(MODEL),
    maxOutputTokens: 64,
    tools: { [NAME]: tool({ description: "The weather.", inputSchema: jsonSchema(SCHEMA), execute }) },
    prompt: QUESTION.content,
    stopWhen: stepCountIs(5),
    experimental_telemetry: { isEnabled: false },
  };
  if (!stream) return [calls, (await generateText(options)).text];
  const result = streamText({ ...options, onError() {} });
  for await (const part of result.fullStream) if (part.type === "error") throw part.error;
  return [calls, await result.text];
}

for (const loop of [officialSdk, vercelAiSdk]) {
  for (const stream of [false, true]) {
    const client = `${loop.name}, ${stream ? "streamed" : "whole"}`;

    test(`${client}: fix lets a bad tool work under its own names`, async (t) => {
      const service = await mockService(t);
      assert.deepEqual(await loop(service.url, guard({ mode: "fix" }), stream), [CALLS, ANSWER]);
      service.assertLoopWasLegal();
    });

    test(`${client}: retry does so after one refusal`, async (t) => {
      const service = await mockService(t);
      assert.deepEqual(await loop(service.url, guard({ mode: "retry", onNotice() {} }), stream), [CALLS, ANSWER]);
      service.assertLoopWasLegal(1);
    });

    test(`${client}: refuse sends nothing`, async (t) => {
      const service = await mockService(t);
      const error = await loop(service.url, guard({ mode: "refuse", onNotice() {} }), stream).catch((error) => error);
      assert.equal(error.status ?? error.statusCode, 400);
      assert.match(error.message, /weather\.get/);
      assert.deepEqual(service.bodies, []);
    });

    test(`${client}: warn forwards, and the refusal is explained`, async (t) => {
      const [service, kinds] = [await mockService(t), new Set()];
      const fetch = guard({ onNotice: (notice) => kinds.add(notice.kind) });
      const error = await loop(service.url, fetch, stream).catch((error) => error);
      assert.ok(kinds.has("finding") && kinds.has("explanation"));
      assert.equal(explainError(error, service.bodies[0]).culprit.tool, NAME);
    });
  }
}

for (const stream of [false, true]) {
  test(`retry lets the tool runner finish in a thread, ${stream ? "streamed" : "whole"}`, async (t) => {
    const [service, searches] = [await mockService(t), []];
    const fetch = guard({ mode: "retry", onNotice() {} });
    const client = new Anthropic({ baseURL: service.url, apiKey: "test", fetch });
    const run = (input) => String(searches.push(input));
    const tools = [betaTool({ name: SEARCH, description: "Finds.", inputSchema: SEARCH_SCHEMA, run })];
    const params = { model: MODEL, max_tokens: 64, messages: [QUESTION], tools, stream };
    const runner = client.beta.messages.toolRunner(params);
    const last = await runner;
    assert.deepEqual([searches, last.content[0].text], [SEARCHES, ANSWER]);
    const calls = runner.params.messages.flatMap(({ content }) => content).filter(({ type }) => type === "tool_use");
    assert.deepEqual(
      calls.map(({ name, input }) => [name, input]),
      SEARCHES.map((input) => [SEARCH, input]),
    );
    const steps = service.bodies.map((body) => JSON.parse(body).thread.type);
    assert.deepEqual(steps, ["create", "create", "continue", "continue"]);
  });
}
