"""What goes over the network. tests/benchmarks/wire.py measures how much and how fast."""

import pytest

from gamecore.ui.games import art
from gamecore.ui.kit.frame_throttle import MOST_FRAMES
from tests.browser.expecting import expect
from tests.browser.tables import IMPORTS, TablePage

HIGH_NOON = IMPORTS + "play(high_noon.Rules(), seats=['Ada', 'Ben'], seed=1, first=0)"
# Messages to Python that match `wire.jam` wait in `wire.held`.
TAP_THE_WIRE = """() => {
    const wire = (window.wire = { sent: [], held: [], frames: 0, jam: null });
    const read = (data) => (typeof data === "string" ? data : new TextDecoder().decode(data));
    const count = ({ data }) => (wire.frames += /uint8/.test(read(data)));
    const { send } = WebSocket.prototype;
    wire.untap = () => void (WebSocket.prototype.send = send);
    WebSocket.prototype.send = function (data) {
        this.addEventListener("message", count);
        wire.sent.push(read(data));
        if (wire.jam?.test(read(data))) wire.held.push(() => send.call(this, data));
        else send.call(this, data);
    };
}"""
SENT = "word => wire.sent.filter(message => message.includes(word)).length"


@pytest.fixture
def table(open_notebook, lab):
    notebook = open_notebook(lab.scratch(HIGH_NOON))
    notebook.page.evaluate(TAP_THE_WIRE)
    table = TablePage(notebook.run_all())
    table.scroll_into_view()
    table.wait_for_picture()
    yield table
    notebook.page.evaluate("wire.untap()")  # The window goes to the next test.


def test_without_receipts_frames_are_dropped_and_the_result_still_comes(table):
    page = table.page
    table.move(table.button("Flick").click)
    assert page.evaluate(SENT, '"frame"') > 0
    result = table.pixels()
    table.button("Undo").click()
    expect(table.button("Undo")).to_be_disabled()

    page.evaluate('() => Object.assign(wire, { jam: /"frame"/, frames: 0 })')
    table.move(table.button("Flick").click)
    assert 2 <= page.evaluate("wire.frames") <= MOST_FRAMES + 1
    assert table.pixels() == result


def test_a_drag_builds_no_backlog_and_flicks_to_where_it_ended(table):
    page, mouse = table.page, table.page.mouse
    start, goal = table.grip(), table.spot((420, 240))
    page.evaluate("() => { wire.jam = /./; }")
    mouse.move(*start)
    mouse.down()
    for step in range(1, 14):
        mouse.move(*art.between(start, goal, step / 10))
        page.wait_for_timeout(40)
    mouse.up()
    assert page.evaluate(SENT, "mouse_move") == 2
    table.move(lambda: page.evaluate("() => { wire.jam = null; wire.held.forEach(go => go()); }"))
    expect(table.status).to_contain_text("Ben, pull")
    table.button("Undo").click()
    expect(table.button("Undo")).to_be_disabled()

    # While Python answers, the aim follows a pointer that has come to rest.
    table.scroll_into_view()
    start, goal = table.grip(), table.spot((420, 240))
    mouse.move(*start)
    mouse.down()
    for step in range(4):
        before = table.pixels()
        mouse.move(goal[0] + 20 * step, goal[1])
        table.wait_for_picture(unlike=before)
    mouse.up()


def test_play_does_not_make_jupyterlab_fetch_its_tabs_icon(table):
    table.page.evaluate(
        """() => new MutationObserver(() => (window.swapped = true))
            .observe(document.head, { subtree: true, attributeFilter: ["rel"] })"""
    )
    table.move(table.button("Flick").click)
    assert not table.page.evaluate("window.swapped")
    expect(table.page.locator("link[rel=icon]")).to_have_count(1)
