from playwright.sync_api import expect

from tests.support import build, write_book


def preview(page):
    return page.get_by_role("dialog")


def link(page, name):
    return page.locator("article").get_by_role("link", name=name, exact=True)


def test_hovering_shows_the_summary_and_figures(new_page, odd_url_anywhere):
    page = new_page()
    page.goto(odd_url_anywhere + "index.html")
    link(page, "Barge").hover()
    for words in ("Slow and roomy.", "Price 1,500 gp", "Speed 20 ft.†", "† House figure"):
        expect(preview(page)).to_contain_text(words)
    preview(page).hover()
    expect(preview(page)).to_be_visible()
    page.mouse.move(5, 700)
    expect(preview(page)).to_be_hidden()
    link(page, "Barge").click()
    expect(page).to_have_url(odd_url_anywhere + "sky/ships.html#sky--barge")


def test_the_keyboard_opens_closes_and_follows(new_page, odd_url):
    page = new_page()
    page.goto(odd_url)
    link(page, "Barge").focus()
    page.keyboard.press("Tab")
    expect(preview(page)).to_contain_text("Our ruling")
    expect(preview(page)).to_contain_text("A towed barge keeps its speed.")
    page.keyboard.press("Escape")
    expect(preview(page)).to_be_hidden()
    page.keyboard.press("Enter")
    expect(page.locator("#sky--towing")).to_be_visible()


def test_a_tap_previews_and_offers_the_way_on(new_page, odd_url):
    page = new_page(phone=True)
    page.goto(odd_url)
    link(page, "Dragon's Maw").tap()
    expect(preview(page)).to_contain_text(
        '<img src=x onerror=alert(1)> "a | b" at <5 ft {{ x }} {# </script>'
    )
    expect(preview(page)).to_be_in_viewport(ratio=1)
    page.locator("h1").tap()
    expect(preview(page)).to_be_hidden()
    assert page.url == odd_url

    link(page, "Barge").tap()
    preview(page).get_by_role("link", name="Go to Barge").tap()
    expect(page).to_have_url(odd_url + "sky/ships.html#sky--barge")


def test_a_second_tap_follows_the_link(new_page, odd_url):
    page = new_page(phone=True)
    page.goto(odd_url)
    link(page, "Barge").tap()
    expect(preview(page)).to_be_visible()
    link(page, "Barge").tap()
    expect(page).to_have_url(odd_url + "sky/ships.html#sky--barge")


def test_a_tap_follows_the_link_when_no_preview_loads(new_page, odd_url):
    page = new_page(phone=True)
    page.route("**/records.js*", lambda route: route.abort())
    page.goto(odd_url)
    link(page, "Barge").tap()
    expect(page).to_have_url(odd_url + "sky/ships.html#sky--barge")


def test_a_preview_has_the_whole_ruling_and_real_tables_and_needs_only_the_records(new_page, tmp_path):
    ruling = "It goes on. " * 100 + "Here it ends."
    rules = f"""
        name: Rules
        entries:
          ranks:
            name: Ranks
            text: |
              Either a | b.

              | Level | Bonus |
              |---|---|
              | 1 | 2 \\| 3 |
            rulings: {{long: {{name: Long, text: {ruling}}}}}
          winds: {{name: Winds, table: {{roll: d4, rows: {{1-3: Calm, 4: Gale}}}}}}
        """
    files = {"data/sky/rules.yml": rules, "docs/index.md": "# Hi\n\n[[sky/ranks]] [[sky/long]] [[sky/winds]]"}
    page, requested = new_page(), []
    page.on("request", lambda request: requested.append(request.url))
    page.goto((build(write_book(tmp_path, files), "--no-pdf") / "index.html").as_uri())
    link(page, "Ranks").focus()
    expect(preview(page).locator("p")).to_have_text(["Either a | b."])
    expect(preview(page).locator("th, td")).to_have_text(["Level", "Bonus", "1", "2 | 3"])
    link(page, "Long").focus()
    expect(preview(page)).to_contain_text(ruling)
    link(page, "Winds").focus()
    expect(preview(page).locator("td")).to_have_text(["1–3", "Calm", "4", "Gale"])
    assert [url for url in requested if "/search.js" in url or "/search-index.js" in url] == []


def test_on_a_slow_link_a_tap_is_answered_and_a_second_does_not_leave(new_page, odd_url):
    page, held = new_page(phone=True), []
    page.route("**/records.js*", lambda route: held.append(route))
    page.goto(odd_url)
    for _ in range(2):
        link(page, "Barge").tap()
        expect(preview(page)).to_contain_text("Loading…")
    held[0].continue_()
    expect(preview(page)).to_contain_text("Slow and roomy.")
    assert page.url == odd_url


def test_a_preview_stays_on_the_screen_as_a_phone_is_turned(new_page, odd_url):
    page = new_page(phone=True, viewport={"width": 740, "height": 360})
    page.goto(odd_url)
    link(page, "Ладья").tap()
    expect(preview(page)).to_contain_text("судно")
    page.set_viewport_size({"width": 360, "height": 740})
    expect(preview(page)).to_be_in_viewport(ratio=1)
    assert page.evaluate("[innerWidth, document.documentElement.scrollWidth]") == [360, 360]


def test_the_keyboard_keeps_its_place_after_a_link_and_after_search(new_page, odd_url):
    page = new_page()
    page.goto(odd_url + "sky/ships.html")
    term = page.locator("#sky--skiff").get_by_role("link", name="Barge").first
    term.press("Enter")
    page.wait_for_url("**#sky--barge")
    page.go_back()
    expect(term).to_be_focused()
    for key in ("/", "Escape"):
        page.keyboard.press(key)
    expect(term).to_be_focused()
    term.blur()
    for key in ("/", "Escape", "Tab"):
        page.keyboard.press(key)
    expect(page.locator("article :focus")).to_be_in_viewport()
