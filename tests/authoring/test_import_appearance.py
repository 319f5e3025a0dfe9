"""Wherever a workbook's cell shows one thing and holds another, `import` names it."""

import io
from datetime import date, time
from zipfile import ZipFile

import odfdo
import pytest
from openpyxl.cell.rich_text import CellRichText, TextBlock
from openpyxl.cell.text import InlineFont
from openpyxl.styles import Font, PatternFill

from tests.authoring.spreadsheets import as_ods, as_xlsx, column, doubts, imported, refusal, shown


def edited(workbook, *replacements):
    file, found = io.BytesIO(), set()
    with ZipFile(io.BytesIO(workbook)) as old, ZipFile(file, "w") as new:
        for name in old.namelist():
            content = old.read(name)
            for before, after in replacements:
                found |= {before} if before.encode() in content else set()
                content = content.replace(before.encode(), after.encode())
            new.writestr(name, content)
    assert len(found) == len(replacements)
    return file.getvalue()


def xlsx_with(value, heading="Stat", **style):
    def change(sheet):
        for key, setting in style.items():
            setattr(sheet["B2"], key, setting)

    return as_xlsx(column([value], heading), change)


def ods_with(content, attributes="", style="", family="text"):
    """Its cell B2 is written as LibreOffice writes one. `style` has the properties of the style S."""
    cell = odfdo.Element.from_tag(
        f"<table:table-cell {attributes}><text:p>{content}</text:p></table:table-cell>"
    )
    styles = f'<style:style style:name="S" style:family="{family}">{style}</style:style>'
    return edited(
        as_ods(column([0]), lambda table: table.set_cell("B2", cell)),
        ("<office:body>", f"<office:automatic-styles>{styles}</office:automatic-styles><office:body>"),
    )


def rich(plain, marked, **font):
    return CellRichText(plain, TextBlock(InlineFont(**font), marked))


def number(value, kind="float"):
    return f'office:value-type="{kind}" office:value="{value}"'


@pytest.mark.parametrize(
    ("value", "style", "cause"),
    [
        (rich("10", "1", vertAlign="superscript"), {}, "'1' as a superscript"),
        (rich("10", "a", vertAlign="subscript"), {}, "'a' as a superscript or subscript"),
        (rich("12", "10", strike=True), {}, "'10' struck through"),
        (10, {"font": Font(strike=True)}, "struck through"),
        (rich("Kind", " and a spy", color="FFFFFFFF"), {}, "color of its background"),
        ("A spy", {"fill": PatternFill("solid", "FF000000")}, "color of its background"),
        (0.25, {"number_format": "0"}, "holds 0.25, but its format shows '0'"),
        (0.255, {"number_format": "0%"}, "holds 25.5%, but its format shows '26%'"),
        (1.005, {"number_format": '"$"0.00'}, "holds 1.005, but its format shows '$1.01'"),
        (0.33, {"number_format": "?/?"}, "shows '1/3'"),
        (2000, {"number_format": '0,"k"'}, "holds 2000, but its format shows '2k'"),
        (5, {"number_format": '0"0"'}, "shows '50'"),
        (-5, {"number_format": "0;[Red]0"}, "holds -5, but its format shows '5'"),
        (-5, {"number_format": "0;(0)"}, "shows '(5)'"),
        (0, {"number_format": '0;-0;"-"'}, "holds 0, but its format shows '-'"),
        (1, {"number_format": '"Yes";;"No"'}, "shows 'Yes'"),
        (1500, {"number_format": "0.0E+00"}, "holds 1500"),
        (5, {"number_format": ";;;"}, "holds 5"),
        ("A spy", {"number_format": ";;;"}, "holds 'A spy'"),
        ("30", {"number_format": '@" ft."'}, "shows '30 ft.'"),
        (1 / 3, {}, "holds 0.333333333333333"),
        (date(2026, 1, 2), {"number_format": "m/d"}, "is the date 2026-01-02"),
        (time(1, 30), {}, "is a time"),
    ],
)
def test_an_xlsx_cell(tmp_path, value, style, cause):
    assert cause in doubts(tmp_path, xlsx_with(value, "Stat (text)", **style), "gear.xlsx")["B2"]


SPAN = '10<text:span text:style-name="S">1</text:span>'


@pytest.mark.parametrize(
    ("content", "attributes", "style", "cause"),
    [
        (SPAN, "", 'style:text-position="super 58%"', "'1' as a superscript"),
        (SPAN, "", 'style:text-position="-33% 58%"', "'1' as a superscript or subscript"),
        (SPAN, "", 'style:text-line-through-style="solid"', "'1' struck through"),
        (SPAN, "", 'style:text-line-through-type="single"', "'1' struck through"),
        ("A spy", 'table:style-name="S"', 'fo:color="#FFFFFF"', "color of its background"),
        ("0", number(0.25), "", "holds 0.25, but its format shows '0'"),
        ("26%", number(0.255, "percentage"), "", "holds 25.5%"),
        ("1,01 €", number(1.005, "currency"), "", "holds 1.005"),
        ("2k", number(2000), "", "holds 2000"),
        ("1.5", number(15), "", "holds 15"),
        ("5", number(-5), "", "holds -5"),
        ("", number(5), "", "holds 5"),
        ("", 'office:string-value="A spy"', "", "holds 'A spy'"),
        ("1/2", 'office:date-value="2026-01-02"', "", "is the date 2026-01-02"),
        ("01:30", 'office:time-value="PT01H30M00S"', "", "is a time"),
    ],
)
def test_an_ods_cell(tmp_path, content, attributes, style, cause):
    workbook = ods_with(content, attributes, f"<style:text-properties {style}/>")
    assert cause in doubts(tmp_path, workbook, "gear.ods")["B2"]


LINK = '<text:a xlink:href="https://example.com/net">Net</text:a>'
HARMLESS = {
    "bold.xlsx": (lambda: xlsx_with(rich("1", "0", b=True)), "10"),
    "ordinal.xlsx": (lambda: xlsx_with(rich("1", "st", vertAlign="superscript")), "1st"),
    "link.xlsx": (lambda: xlsx_with("Net", hyperlink="https://example.com/net"), "Net"),
    "white.xlsx": (lambda: xlsx_with(5, font=Font(color="FFFFFF"), fill=PatternFill("solid", "000080")), "5"),
    "date.xlsx": (lambda: xlsx_with(date(2026, 1, 2), "Day (text)"), "2026-01-02"),
    "link.ods": (lambda: ods_with(LINK), "Net"),
    "spaces.ods": (lambda: ods_with('A<text:s text:c="999999999"/><text:span>net</text:span>'), "A net"),
    "percent.ods": (lambda: ods_with("12,5 %", number(0.125, "percentage")), "12.5%"),
    "percent-sign.ods": (lambda: ods_with("12.5%", number(12.5)), "12.5%"),
    "fraction.ods": (lambda: ods_with("1 1/3", number(1.33333333333333)), "1 1/3"),
}


@pytest.mark.parametrize("name", HARMLESS)
def test_a_format_that_changes_no_meaning_is_no_doubt(tmp_path, name):
    make, text = HARMLESS[name]
    assert shown(imported(tmp_path, make(), name)) == [text]


def test_a_strict_open_xml_workbook_is_read(tmp_path):
    usual, strict = "http://schemas.openxmlformats.org", "http://purl.oclc.org/ooxml"
    workbook = edited(
        xlsx_with(0.25, number_format="0%"),
        (f"{usual}/spreadsheetml/2006/main", f"{strict}/spreadsheetml/main"),
        (f"{usual}/officeDocument/2006/relationships", f"{strict}/officeDocument/relationships"),
    )
    assert shown(imported(tmp_path, workbook, "gear.xlsx")) == ["25%"]


GRID = [["Name", "Cost", "Owner", "Size"], *([name, 1, "Spy", 2] for name in ("Oar", "Net", "Peg"))]


def hidden_in(book, workbook, name):
    return {cell: doubt.partition(",")[0] for cell, doubt in doubts(book, workbook, name).items()}


def test_hidden_rows_and_columns_of_an_xlsx(tmp_path):
    def hide(sheet):
        sheet.column_dimensions.group("C", "D", hidden=True)
        sheet.row_dimensions[2].hidden = True
        sheet.row_dimensions.group(4, hidden=True)

    column, row = "is in a hidden column", "is in a hidden row"
    found = hidden_in(tmp_path, as_xlsx(GRID, hide), "gear.xlsx")
    assert found == {"C1": column, "D1": column, "A2": row, "A4": row}


def test_hidden_rows_and_columns_of_an_ods(tmp_path):
    def hide(table):
        table.set_column(2, odfdo.Column())
        table.get_elements("table:table-column")[1].set_attribute("table:visibility", "collapse")
        _, filtered, _, last = table.get_elements("table:table-row")
        filtered.set_attribute("table:visibility", "filter")
        group = odfdo.Element.from_tag('<table:table-row-group table:display="false"/>')
        table.delete(last)
        group.append(last)
        odfdo.Element.append(table, group)

    found = hidden_in(tmp_path, as_ods(GRID, hide), "gear.ods")
    assert found == {"C1": "is in a hidden column", "A2": "is in a hidden row", "A4": "is in a hidden row"}


def test_a_hidden_sheet_is_not_imported(tmp_path):
    def hide(sheet):
        sheet.parent.active = sheet.parent.create_sheet("Gear")
        sheet.parent.active.append(["Name"])
        sheet.sheet_state = "hidden"

    xlsx = as_xlsx(GRID, hide)
    assert "('Sheet' (hidden), 'Gear')" in refusal(tmp_path, xlsx, "gear.xlsx")
    assert "'Sheet' is hidden" in refusal(tmp_path, xlsx, "gear.xlsx", "sky/gear", "--sheet", "Sheet")
    ods = ods_with("1", style='<style:table-properties table:display="false"/>', family="table")
    ods = edited(ods, ('table:name="Gear"', 'table:name="Gear" table:style-name="S"'))
    assert "'Gear' is hidden" in refusal(tmp_path, ods, "gear.ods")
