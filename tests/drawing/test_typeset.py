from gamecore.drawing.markup import tag
from gamecore.drawing.typeset import table


def test_a_table_heads_its_rows_and_fills_up_short_ones():
    assert table(["a", "b", "c"], [["<", 1]]).endswith(
        '<tbody><tr><th scope="row">&lt;</th><td>1</td><td></td></tr></tbody></table>'
    )


def test_a_ready_cell_is_kept_and_no_headings_make_no_head():
    assert table((), [[tag("td", "x", colspan=2)]], caption="Sums", class_="form") == (
        '<table class="form"><caption>Sums</caption>'
        '<tbody><tr><td colspan="2">x</td></tr></tbody></table>'
    )


def test_prose_is_flush_left_without_a_style_sheet():
    shown = table(["When", "What"], [["First", "Roll"]], prose=True)
    assert shown.count('style="text-align:left') == 4
    assert 'scope="row"' not in shown
