"""The page shows what the command says."""

import json
import re

from browser import PageTest, ask, registry
from playwright.sync_api import expect

GRID = """() => {
  const models = [...document.querySelectorAll("[data-model]")].map((node) => node.dataset.model);
  const cells = (row) => [...row.querySelectorAll("td")].map((cell, index) => [models[index], cell.dataset.support]);
  const rows = [...document.querySelectorAll("[data-subject]")];
  return Object.fromEntries(rows.map((row) => [row.dataset.subject, Object.fromEntries(cells(row))]));
}"""


class Answers(PageTest):
    def test_the_grid_agrees_with_list_for_every_pair(self):
        for platform in registry()["platforms"]:
            self.open(f"?platform={platform}&retired=1")
            grid = self.page.evaluate(GRID)
            for model in registry()["models"]:
                shown = {row[model] for row in grid.values()}
                # main.rs holds these pairs against the library.
                if shown in [{"unserved"}, {"retired"}]:
                    continue
                listed = ask("list", "--model", model, "--platform", platform)
                self.assertEqual(
                    {item["type"]: grid[item["type"]][model] for item in listed},
                    {item["type"]: item["support"] for item in listed},
                    (model, platform),
                )

    def test_what_to_send_agrees_with_resolve(self):
        for model, platform in [("claude-haiku-4-5", "anthropic"), ("claude-sonnet-4-6", "bedrock")]:
            self.open(f"?model={model}&platform={platform}#send")
            for family in registry()["families"]:
                resolved = ask("resolve", family, "--model", model, "--platform", platform)
                row = self.page.locator(f"[data-family={family}]")
                shown = row.locator(".pick code").all_text_contents()
                self.assertEqual(shown, [resolved["type"]] if resolved["type"] else resolved["variants"])
                if resolved["type"]:
                    text = row.locator("pre").text_content()
                    self.assertEqual(json.loads(text[text.index("{") :])["tools"], [resolved["entry"]])
                    self.assertTrue(all(beta in text for beta in resolved["betas"]))

    def test_copy_takes_the_entry_and_puts_its_header_where_the_platform_reads_it(self):
        def copy(platform):
            self.open(f"?model=claude-sonnet-4-6&platform={platform}#send")
            button = self.page.locator("[data-family=computer] button")
            button.press("Enter")
            expect(button).to_have_text("Copied")
            return self.page.evaluate("navigator.clipboard.readText()")

        header, body = copy("anthropic").split("\n\n")
        self.assertEqual(header, "anthropic-beta: computer-use-2025-11-24")
        self.assertEqual(
            json.loads(copy("bedrock")), {"anthropic_beta": ["computer-use-2025-11-24"], **json.loads(body)}
        )

    def test_a_model_that_is_not_served_or_is_retired_gets_no_yes(self):
        for pair, words in [
            ("claude-opus-5-6&platform=bedrock-mantle", "does not serve"),
            ("claude-3-opus-20240229", "was retired"),
        ]:
            for place in ["support", "send", "settings", "bash_20250124"]:
                self.open(f"?model={pair}#{place}")
                expect(self.page.locator("#notices")).to_contain_text(words)
                expect(self.page.locator("#view :is(td.chosen .yes, .badge.yes, .sample)")).to_have_count(0)

    def test_a_property_and_a_header_are_as_sure_as_their_sources(self):
        self.open("?model=claude-opus-4-8&platform=bedrock#tool_search_tool_regex")
        expect(self.page.locator(".verdict")).to_contain_text("Disputed header")
        expect(self.page.locator("tr", has_text="strict")).to_contain_text("Disputed")
        expect(self.page.locator("tr", has_text="with a code caller")).to_contain_text("No")

    def test_an_unknown_cell_shows_the_assumed_answer_as_such(self):
        self.open()
        cell = self.page.locator("td[data-support=unknown]:has(.hint-yes) a").first
        expect(cell).to_have_text("(✓)")
        cell.click()
        expect(self.page.locator(".verdict")).to_contain_text("Unknown")
        expect(self.page.locator(".verdict")).to_contain_text("Assumed yes, as for")

    def test_a_silent_platform_hides_no_answer_of_the_model(self):
        self.open("?platform=bedrock-mantle")
        self.page.locator("td[data-support=unknown] a:has(.half)").first.click()
        expect(self.page.locator(".verdict")).to_contain_text("The model takes it, but no source speaks of it")

    def test_an_entry_says_what_it_adds_how_to_move_and_its_members(self):
        self.open("?model=claude-opus-5-5#computer_toolset_20260801")
        expect(self.page.locator("tr", has_text="new in this version")).to_contain_text("Batch actions")
        expect(self.page.locator(".move", has_text="From computer_20251124")).to_contain_text("Remove name")
        members = self.page.locator("section", has=self.page.get_by_role("heading", name="Members"))
        expect(members.locator("tr", has_text="hold_key")).to_contain_text("duration integer, at most 300")

    def test_the_settings_are_by_model(self):
        self.open("#settings")
        prefill = self.page.evaluate(GRID)["feature-prefill"]
        self.assertEqual([prefill["claude-opus-5-5"], prefill["claude-haiku-4-5-20251001"]], ["no", "yes"])
        expect(self.page.locator("td.number.chosen[title='128,000']").first).to_have_text("128K")
        expect(self.page.locator("td.number[title='2,576']").first).to_have_text("2,576")

    def test_a_yes_shows_its_condition_only_where_that_holds(self):
        self.open("?model=claude-opus-5#settings")
        self.page.locator("[data-subject='setting-thinking.type-disabled'] td.chosen a:has(sup)").click()
        expect(self.page.locator(".verdict")).to_contain_text("Refused if: The effort is above high")
        self.page.select_option("#model", "claude-opus-4-8")
        expect(self.page.locator(".verdict")).not_to_contain_text("Refused if")

    def test_an_answer_and_a_rule_show_the_kind_and_date_of_their_evidence(self):
        self.open("?model=claude-opus-4-8#bash_20250124")
        expect(self.page.locator(".verdict .source")).to_contain_text(re.compile(r"Evidence: .+ \(\w"))
        name, date = next(
            (name, source["date"])
            for name, rule in registry()["rules"].items()
            for source in rule["evidence"]
            if source["kind"] == "answer" and source.get("date")
        )
        self.open(f"#rule-{name}")
        expect(self.page.locator("#view")).to_contain_text(f"(answer of the service, {date})")

    def test_what_to_send_names_the_region_prefix_and_the_members_that_are_off(self):
        self.open("?model=claude-opus-4-8&platform=bedrock#send")
        advice = self.page.locator("#view > p", has_text="anthropic.claude-opus-4-8")
        self.assertLessEqual({"global.", "us."}, set(advice.locator("code").all_text_contents()))
        self.open("?model=claude-opus-5-5#browser_toolset_20260801")
        expect(self.page.locator(".verdict .off")).to_contain_text("file_upload")

    def test_every_known_wording_finds_its_cause(self):
        self.open("#rules")
        missed = self.page.evaluate(
            """() => JSON.parse(document.getElementById("data").textContent).causes.flatMap(({ id, says }) => {
              return says.filter((wording) => {
                const value = JSON.stringify({ error: { message: `\\n${wording.replaceAll("*", " 3 ")}` } });
                Object.assign(document.getElementById("message"), { value }).dispatchEvent(new Event("input"));
                return !document.querySelector(`[data-cause="${id}"]`);
              });
            })"""
        )
        self.assertEqual(missed, [])
        self.page.fill("#message", "400 prompt is too long: 250000 tokens > 200000 maximum")
        expect(self.page.locator("[data-cause]")).to_have_count(1)

    def test_every_error_says_what_to_do(self):
        self.open("#rules")
        errors = self.page.locator("[data-cause]:has(summary .error)")
        self.assertGreater(errors.count(), 0)
        self.assertEqual(errors.filter(has_not_text="What to do").locator("summary").all_text_contents(), [])

    def test_a_pasted_error_stays_out_of_the_address(self):
        self.open("#rules")
        self.page.fill("#message", "zzz sk-secret")
        expect(self.page.locator("#matches")).to_contain_text("No known error")
        self.assertNotIn("secret", self.page.url)
