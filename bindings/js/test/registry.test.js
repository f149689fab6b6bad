import assert from "node:assert/strict";
import test from "node:test";
import { registry, resolve } from "toolspec";

const model = "claude-opus-4-8";

test("one call says whether a setting is taken", () => {
  assert.deepEqual(registry.takes("thinking.type=adaptive", { model }), { support: "yes" });
  assert.equal(registry.takes("temperature=0.2", { model }).support, "no");
  assert.throws(() => registry.takes("temperatur", { model }), /did you mean `temperature`/);
});

test("the limits are those of the record", () => {
  const [limits, record] = [registry.limits({ model }), registry.model(model)];
  assert.deepEqual([limits.contextWindow, limits.outputTokens], [record.context_window, record.max_output_tokens]);
  assert.ok(limits.leastCacheableTokens < limits.outputTokens);
  assert.deepEqual([limits.defaultEffort, limits.assumedFrom], [record.default_effort, undefined]);
});

test("a new model gets answers that are marked as assumed", () => {
  const place = { model: "claude-opus-99" };
  const answer = registry.takes("bash_20250124", place);
  assert.deepEqual([answer.support, answer.assumed], ["unknown", "yes"]);
  assert.match(answer.assumedFrom, /opus/);
  assert.equal(registry.support("bash_20250124", place), "assumed-yes");
  assert.equal(resolve("bash", place).assumed, "yes");
});

test("observations are given as text", () => {
  const observations = `format: 1
observations: [{version: bash_20250124, model: ${model}, platform: anthropic, is: refused}]`;
  const config = "observations = ['seen.yaml']";
  assert.equal(registry.support("bash_20250124", { model }), "yes");
  assert.equal(registry.support("bash_20250124", { model, observations, config }), "no");
  assert.throws(() => registry.support("bash_20250124", { config }), /cannot read seen.yaml/);
  const typo = observations.replace("anthropic", "antropic");
  assert.throws(() => registry.support("bash_20250124", { observations: typo }), /observations:2: unknown platform/);
});
