"""Links, Back, the filter, the keyboard, a phone, and plain words."""

import re

from browser import PROJECT, PageTest, ask, registry
from playwright.sync_api import expect

PLACES = ["support", "send", "settings", "rules", "legend", "browser_toolset_20260801", "rule-cache-too-many"]


class Links(PageTest):
    def test_a_link_may_spell_the_model_as_the_command_takes_it(self):
        for name, model in [
            ("claude-haiku-4-5", "claude-haiku-4-5-20251001"),
            ("us.anthropic.claude-sonnet-4-6", "claude-sonnet-4-6"),
            ("claude-sonnet-4-5@20250929", "claude-sonnet-4-5-20250929"),
            ("anthropic/claude-opus-4.8", "claude-opus-4-8"),
            ("claude-opus-5[1m]", "claude-opus-5"),
        ]:
            self.assertEqual(ask("list", "--model", name), ask("list", "--model", model))
            self.open(f"?model={name}")
            expect(self.page.locator("#model")).to_have_value(model)

    def test_an_unknown_name_gets_no_answer_and_stays_text(self):
        for key, name in [("model", "claude-opus-5-99"), ("platform", "<img src=x>")]:
            self.open(f"?{key}={name}")
            expect(self.page.locator("#notices")).to_contain_text(f"No known {key} is called {name}")
            expect(self.page.locator("#view")).to_be_empty()
            self.page.select_option(f"#{key}", index=0)
            expect(self.page.locator(".grid")).to_be_visible()

    def test_back_and_forward_keep_the_page_and_its_address_together(self):
        self.open("?model=claude-opus-4-8")
        self.page.get_by_role("link", name="bash_20250124", exact=True).click()
        self.page.select_option("#model", "claude-opus-5")
        self.page.go_back()
        expect(self.page.locator("#model")).to_have_value("claude-opus-4-8")
        expect(self.page.locator(".verdict")).to_contain_text("Claude Opus 4.8 on")
        self.page.go_forward()
        expect(self.page.locator(".verdict")).to_contain_text("Claude Opus 5 on")

    def test_the_filter_stays_behind_and_back_finds_it(self):
        self.open()
        self.page.fill("#filter", "enable_zoom")
        self.page.reload()
        self.assertEqual(self.attributes("data-subject"), ["computer_20251124"])
        for path in [["computer_20251124", "← All tools"], ["Settings"]]:
            for name in path:
                self.page.get_by_role("link", name=name, exact=True).first.click()
            expect(self.page.locator("#filter")).to_have_value("")
            for _ in path:
                self.page.go_back()
            expect(self.page.locator("#filter")).to_have_value("enable_zoom")

    def test_arrow_keys_in_a_selector_make_one_step(self):
        self.open("?model=claude-opus-5-5")
        for _ in range(3):
            self.page.press("#model", "ArrowDown")
        expect(self.page.locator("#model")).not_to_have_value("claude-opus-5-5")
        self.page.go_back()
        expect(self.page.locator("#model")).to_have_value("claude-opus-5-5")

    def test_back_restores_the_focus_and_the_position_in_the_grid(self):
        self.page.set_viewport_size({"width": 390, "height": 700})
        self.open()
        position = "() => ['Left', 'Top'].map((side) => document.querySelector('.scroller')['scroll' + side])"
        cell = self.page.locator("[data-subject=memory_20250818] td a").nth(12)
        cell.focus()
        before = self.page.evaluate(position)
        self.assertGreater(min(before), 0)
        cell.press("Enter")
        self.page.go_back()
        expect(cell).to_be_focused()
        expect(cell).to_be_in_viewport()
        self.assertEqual(self.page.evaluate(position), before)


class Filter(PageTest):
    def matches(self, query):
        self.open(f"?q={query}")
        return self.attributes("data-subject")

    def test_a_name_means_that_tool(self):
        self.assertEqual(set(self.matches("computer use")), {it["type"] for it in ask("list", "--family", "computer")})

    def test_a_header_means_all_that_need_it(self):
        self.assertIn("bash_20241022", self.matches("computer-use-2024-10-22"))

    def test_a_platform_means_what_it_offers(self):
        found = self.matches("bedrock")
        self.assertTrue({"bash_20250124", "memory_20250818", "tool_search_tool_bm25_20251119"} <= set(found))
        self.assertNotIn("web_search_20250305", found)
        self.page.locator("#view").get_by_role("link", name="Amazon Bedrock (InvokeModel)", exact=True).click()
        expect(self.page.locator("#platform")).to_have_value("bedrock")

    def test_every_view_is_searched(self):
        self.assertIn("setting-temperature", self.matches("temperature"))
        self.assertIn("web_search_20260209", self.matches("allowed_callers"))
        self.matches("max_tokens")
        expect(self.page.locator(".grid")).to_contain_text("Output limit")
        self.assertIn("max-tokens-model", self.attributes("data-cause"))
        self.matches("prompt is too long")
        self.assertIn("prompt-too-long", self.attributes("data-cause"))

    def test_a_tool_on_a_platform_gets_that_platform_s_answer(self):
        self.assertIn("web_fetch_20250910", self.matches("web fetch vertex"))
        expect(self.page.locator(".grid thead")).to_contain_text("Vertex AI")

    def test_an_id_means_one_model_and_perhaps_its_platform(self):
        for query in ["claude-opus-5-5", "Opus 5.5", "bash opus 5.5", "us.anthropic.claude-opus-5-5"]:
            self.assertIn("bash_20250124", self.matches(query))
            self.assertEqual(self.attributes("data-model"), ["claude-opus-5-5"], query)
        expect(self.page.locator(".grid thead")).to_contain_text("InvokeModel")

    def test_a_version_that_is_not_offered_gets_its_own_answer_first(self):
        self.open("?model=claude-opus-5-5&q=computer_20251124#send")
        expect(self.page.locator(".pick").first).to_have_text("✕ Nocomputer_20251124")

    def test_no_match_says_so(self):
        self.assertEqual(self.matches("no such thing"), [])
        self.page.get_by_role("link", name="Clear the filter").click()
        expect(self.page.locator(".grid")).to_be_visible()


class Reading(PageTest):
    def test_the_keyboard_alone_reaches_an_answer(self):
        self.open()
        keyboard = self.page.keyboard
        keyboard.press("Tab")
        keyboard.type("Opus 5.5")
        keyboard.press("/")
        keyboard.type("computer")
        for key in ["Tab", "Tab", "ArrowDown", "ArrowRight"]:
            keyboard.press(key)
        expect(self.page.locator(":focus")).to_have_accessible_name("computer_20251124, Sonnet 5.5, Claude API: No")
        keyboard.press("Enter")
        expect(self.page.locator(".verdict")).to_contain_text("✕ NoClaude Sonnet 5.5")

    def test_a_phone_keeps_the_pair_in_view_and_needs_no_sideways_scrolling(self):
        self.page.set_viewport_size({"width": 390, "height": 700})
        for place in PLACES:
            self.open(f"?model=claude-sonnet-4-6#{place}")
            self.assertEqual(self.page.evaluate("document.documentElement.scrollWidth"), 390, place)
            self.page.evaluate("scrollTo(0, 600)")
            for control in ["#model", "#platform"]:
                expect(self.page.locator(control)).to_be_in_viewport(ratio=1)
        self.open("?model=claude-sonnet-4-6")
        expect(self.page.locator("th.chosen")).to_be_in_viewport(ratio=0.99)
        expect(self.page.get_by_role("link", name="Legend")).to_be_in_viewport(ratio=0.99)
        # About as many letters as the selector shows.
        starts = [title[:22] for title in self.page.locator("#platform option").all_text_contents()]
        self.assertEqual(len(set(starts)), len(starts))

    def test_no_view_shows_the_spec_s_jargon_or_a_backtick(self):
        self.open("?platform=bedrock&model=claude-sonnet-4-6")
        subjects = self.attributes("data-subject")
        self.open("?platform=bedrock&model=claude-sonnet-4-6#settings")
        places = [*PLACES, *subjects, *self.attributes("data-subject")]
        places += [
            f"rule-{name}" for name in {rule["group"]: name for name, rule in registry()["rules"].items()}.values()
        ]
        for place in places:
            text = self.page.evaluate(
                """async (place) => {
                  location.hash = place;
                  await new Promise((done) => setTimeout(done));
                  const main = document.querySelector("main").cloneNode(true);
                  main.querySelectorAll("pre").forEach((sample) => sample.remove());
                  return main.textContent;
                }""",
                place,
            )
            jargon = r".{0,40}(`|-keyed|only-values|in-mcp-config|\(former|undefined|\[object |nothing called).{0,40}"
            self.assertIsNone(re.search(jargon, text), place)

    def test_axe_finds_no_barrier_in_light_or_dark(self):
        axe = (PROJECT / ".ci/docs-tools/node_modules/axe-core/axe.min.js").read_text()
        self.open("?model=claude-opus-4-8&platform=bedrock")
        self.page.evaluate(axe)
        # The filter keeps the views short, since each of their cells takes axe some time.
        views = {"support": "search", "send": "computer", "settings": "sampling", "legend": "", "wait_20261101": ""}
        for scheme in ["light", "dark"]:
            self.page.emulate_media(color_scheme=scheme)
            for place, query in {**views, "rule-cache-too-many": ""}.items():
                found = self.page.evaluate(
                    """async (address) => {
                      history.pushState(null, "", address);
                      dispatchEvent(new PopStateEvent("popstate"));
                      const { violations } = await axe.run({ resultTypes: ["violations"] });
                      return violations.map(({ id, nodes }) => `${id}: ${nodes[0].html}`);
                    }""",
                    f"?model=claude-opus-4-8&platform=bedrock&q={query}#{place}",
                )
                self.assertEqual(found, [], (scheme, place))
