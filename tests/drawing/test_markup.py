from gamecore.drawing.markup import Markup, join, tag


def test_text_stays_text():
    assert tag("p", "<b>Tom & Jo</b>") == "<p>&lt;b&gt;Tom &amp; Jo&lt;/b&gt;</p>"


def test_an_attribute_cannot_close_its_quotes():
    assert tag("p", title='"Jo" <3') == '<p title="&quot;Jo&quot; &lt;3"></p>'


def test_markup_is_not_escaped_twice():
    assert tag("p", tag("b", "&")) == "<p><b>&amp;</b></p>"


def test_markup_glued_to_plain_text_is_no_longer_trusted():
    assert join(Markup("<br>") + "<i>") == "&lt;br&gt;&lt;i&gt;"


def test_children_are_opened_and_none_is_left_out():
    assert join(0, None, ["<", (str(n) for n in (1, 2))]) == "0&lt;12"


def test_attribute_names_and_numbers():
    written = tag("g", class_="a", aria_label="b", x=1 / 3, y=2.0, hidden=None)
    assert written == '<g class="a" aria-label="b" x="0.33" y="2"></g>'


def test_an_empty_element_has_no_end_tag_and_shows_itself():
    assert tag("br")._repr_html_() == "<br>"
