import pytest
import toolspec
from toolspec import registry

MODEL = "claude-opus-4-8"
NEW = "claude-opus-99"


def test_one_call_says_whether_a_setting_is_taken():
    assert registry.takes("thinking.type=adaptive", model=MODEL).support == "yes"
    assert not registry.takes("temperature=0.2", model=MODEL)
    assert registry.takes("temperature=1", model=MODEL)
    with pytest.raises(toolspec.InputError, match="did you mean `temperature`"):
        registry.takes("temperatur", model=MODEL)


def test_the_limits_are_those_of_the_record():
    limits, model = registry.limits(model=MODEL), registry.model(MODEL)
    assert (limits.context_window, limits.output_tokens) == (model.context_window, model.max_output_tokens)
    assert limits.context_window > limits.output_tokens > limits.least_cacheable_tokens
    assert (limits.default_effort, limits.assumed_from) == (model.default_effort, None)


def test_a_new_model_gets_answers_that_are_marked_as_assumed():
    newest = next(model.id for model in registry.models() if "opus" in model.id)
    answer = registry.takes("bash_20250124", model=NEW)
    assert (answer.support, answer.likely) == ("unknown", "yes")
    assert "opus" in answer.assumed_from
    assert registry.support("bash_20250124", model=NEW) == "assumed-yes"
    assert registry.limits(model=NEW).assumed_from == newest
    assert toolspec.resolve("bash", model=NEW).assumed == "yes"


def test_observations_win(tmp_path):
    (tmp_path / "toolspec.toml").write_text("observations = ['seen.yaml']")
    (tmp_path / "seen.yaml").write_text(
        f"format: 1\nobservations: [{{version: bash_20250124, model: {MODEL}, platform: anthropic, is: refused}}]"
    )
    assert registry.support("bash_20250124", model=MODEL) == "yes"
    assert registry.support("bash_20250124", model=MODEL, config=tmp_path / "toolspec.toml") == "no"
