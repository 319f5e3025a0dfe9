import pytest
from playwright.sync_api import expect

from tests.support import build, write_book


def listed(page):
    return page.locator("[data-index] li:visible > a")


def test_a_to_z_files_every_entry_even_without_scripts(new_page, odd_url):
    page = new_page(java_script_enabled=False)
    page.goto(odd_url + "a-z.html")
    names = ["Armor +1", "Armor -1", "Barge", "Dragon's Maw", "Élan", "Iron Will", "Skiff", "Will", "Ладья"]
    expect(listed(page)).to_have_text(names)
    expect(page.locator("#letter-E")).to_contain_text("Élan")


def test_the_filter_lives_in_the_address(new_page, odd_url_anywhere):
    page = new_page(phone=True)
    page.goto(odd_url_anywhere + "a-z.html?system=gone")
    expect(listed(page)).to_have_count(9)
    page.locator("[name=kind]").select_option("ship")
    expect(listed(page)).to_have_text(["Barge", "Skiff"])
    page.locator("[name=kind]").select_option("")
    page.locator("[name=system]").select_option("odd")
    expect(listed(page)).to_have_count(7)
    page.locator("[name=q]").fill("ELA")
    expect(page).to_have_url(odd_url_anywhere + "a-z.html?system=odd&q=ELA")
    page.reload()
    expect(listed(page)).to_have_text(["Élan"])
    expect(page.locator("[data-index] h2:visible")).to_have_text(["E"])
    expect(page.get_by_text("1 of 9 entries")).to_be_visible()


def test_a_table_sorts_by_value_with_blanks_last(new_page, odd_url):
    page = new_page(phone=True)
    page.goto(odd_url + "odd/things.html")

    def sorted_by(column):
        page.get_by_role("button", name=column, exact=True).tap()
        return page.locator("tbody th a").all_inner_texts()[:4]

    assert sorted_by("Cost") == ["Ладья", "Armor +1", "Élan", "Dragon's Maw"]
    assert sorted_by("Cost") == ["Dragon's Maw", "Élan", "Armor +1", "Ладья"]
    expect(page.locator("[aria-sort=descending]")).to_have_text("Cost")
    assert sorted_by("Cost") == ["Dragon's Maw", "Élan", "Ладья", "Armor +1"]
    assert sorted_by("Harm")[:3] == ["Ладья", "Dragon's Maw", "Élan"]
    assert sorted_by("Name")[2:] == ["Dragon's Maw", "Élan"]
    expect(page.locator("[aria-sort]")).to_have_count(1)


def test_the_phone_menu_works_by_keyboard(new_page, odd_url):
    page = new_page(phone=True)
    page.goto(odd_url)
    menu, button = page.locator("#site-menu"), page.get_by_role("button", name="Menu", exact=True)
    expect(menu).to_be_hidden()
    button.press("Enter")
    page.keyboard.press("Tab")
    expect(menu.locator(":focus")).to_be_visible()
    page.keyboard.press("Escape")
    expect(menu).to_be_hidden()
    expect(button).to_be_focused()

    button.press("Enter")
    menu.get_by_text("Sky ships").press("Enter")
    menu.get_by_role("link", name="Ships").press("Enter")
    expect(page).to_have_url(odd_url + "sky/ships.html")


def test_the_phone_menu_leads_to_a_heading_and_shuts(new_page, odd_url):
    page = new_page(phone=True)
    page.goto(odd_url + "odd/things.html")
    menu, button = page.locator("#site-menu"), page.get_by_role("button", name="Menu", exact=True)
    button.tap()
    page.touchscreen.tap(345, 25)
    expect(menu).to_be_hidden()
    assert not page.evaluate("document.documentElement.dataset.scheme")
    button.tap()
    menu.get_by_role("link", name="Iron Will").tap()
    expect(menu).to_be_hidden()
    expect(page.locator("#odd--iron-will")).to_be_in_viewport()


def test_the_phone_menu_works_without_scripts(new_page, odd_url):
    page = new_page(phone=True, java_script_enabled=False)
    page.goto(odd_url)
    menu, button = page.locator("#site-menu"), page.get_by_role("button", name="Menu", exact=True)
    button.tap()
    expect(menu).to_be_visible()
    page.touchscreen.tap(345, 400)
    expect(menu).to_be_hidden()
    button.press("Enter")
    menu.get_by_role("link", name="A to Z").press("Enter")
    expect(page).to_have_url(odd_url + "a-z.html")
    expect(menu).to_be_hidden()


@pytest.mark.parametrize("phone", [True, False])
def test_what_is_fixed_in_the_window_takes_the_focus_without_moving_the_page(new_page, shipped_url, phone):
    page = new_page(phone)
    page.goto(shipped_url + "chariots/combat.html")
    page.evaluate("scrollTo(0, 1500)")
    for key in ("/", "r", "a", "m", "ArrowDown", "Escape", "/", "Shift+Tab", "Shift+Tab"):
        page.keyboard.press(key)
        assert page.evaluate("new Promise(requestAnimationFrame).then(() => scrollY)") == 1500, key
    if phone:
        page.get_by_role("button", name="Menu", exact=True).press("Enter")
    page.locator("#site-menu a").first.focus()
    assert page.evaluate("scrollY") == 1500


def test_a_wide_table_keeps_its_caption_and_its_ranges_whole(new_page, host, tmp_path):
    row = "<tr><td>A</td><td>12–14</td><td>1,000-2,000 gp</td>" + "<td>Unbreakable</td>" * 6 + "</tr>"
    caption = "<caption>A caption that is far too long for one line of a narrow phone</caption>"
    files = {"docs/a.md": f'# A\n\n<table class="screen-only" title="1-2">{caption}{row}</table>'}
    page = new_page(viewport={"width": 320, "height": 600})
    page.goto(host(build(write_book(tmp_path, files), "--no-pdf")) + "a.html")
    for left in (0, 200):
        page.locator(".table-scroll").evaluate(f"(box) => box.scrollLeft = {left}")
        expect(page.locator("caption")).to_be_in_viewport(ratio=0.99)
    expect(page.locator("table[title='1-2'] .range")).to_have_text(["12–14", "1,000-2,000"])
    assert page.locator(".range").evaluate_all("(all) => all.map((one) => one.getClientRects().length)") == [
        1,
        1,
    ]


def test_the_chosen_scheme_outlasts_the_page(new_page, odd_url):
    page = new_page(color_scheme="dark")
    page.goto(odd_url)
    page.get_by_role("button", name="Switch between light and dark").click()
    page.goto(odd_url + "a-z.html")
    expect(page.locator("html")).to_have_css("color-scheme", "light")


def test_blocked_storage_breaks_nothing(new_page, odd_url):
    page = new_page()
    page.add_init_script("Object.defineProperty(window, 'localStorage', { get() { throw new Error('no') } })")
    page.goto(odd_url)
    page.get_by_role("button", name="Switch between light and dark").click()
    expect(page.locator("html")).to_have_css("color-scheme", "dark")


def test_back_on_the_a_to_z_brings_the_list_back_too(new_page, odd_url):
    page = new_page()
    page.goto(odd_url + "a-z.html?q=barge")
    page.locator(".index-letters a:visible").first.click()
    page.locator("[name=q]").fill("skiff")
    expect(listed(page)).to_have_text(["Skiff"])
    page.go_back()
    expect(listed(page)).to_have_text(["Barge"])
    expect(page.get_by_role("button", name="Copy link", exact=True)).to_be_visible()
