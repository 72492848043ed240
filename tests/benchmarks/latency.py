"""From a click or a slider step to the changed picture, beside a bare canvas in the same page."""

import statistics

from playwright.sync_api import expect

from gamecore.classroom.notebooks import course
from tests.benchmarks.harness import Row
from tests.browser.harness import Lab, Notebook, chromium
from tests.browser.tables import IMPORTS, TablePage

SAMPLES = 40
BAR = 5
THINKING_MS = 120
BARE = """
import ipycanvas
canvas = ipycanvas.Canvas(width=560, height=380)
canvas.add_class("bare")
def redraw(x, y):
    with ipycanvas.hold_canvas():
        canvas.clear()
        canvas.fill_rect(x, y, 20, 20)
canvas.on_mouse_down(redraw)
canvas
"""
GAMES = {
    "Run For It": "run_for_it.Rules(target=500)",
    "High Noon": "high_noon.Rules(discs=20, distance=150)",
    "Chipsy King": "chipsy_king.Rules()",
}
# Both ends are taken in the page: the input event, and the canvas's redraw or the SVG's arrival.
STOPWATCH = """() => {
    const watch = (window.watch = { input: 0, pictures: [] });
    for (const type of ["mousedown", "click", "keydown", "mousemove"]) {
        addEventListener(type, (event) => {
            if (type === watch.type) watch.input = performance.now();
        }, true);
    }
    const PICTURE = "svg, .gc-meter";
    // ipycanvas clears and draws a frame off screen, then copies it to its view more than once.
    const context = CanvasRenderingContext2D.prototype;
    const { clearRect, drawImage } = context;
    context.clearRect = function (...args) {
        clearRect.apply(this, args);
        watch.newFrame ||= !this.canvas.isConnected;
    };
    context.drawImage = function (...args) {
        drawImage.apply(this, args);
        if (watch.newFrame && watch.root?.contains(this.canvas)) {
            watch.newFrame = false;
            watch.pictures.push(performance.now());
        }
    };
    new MutationObserver((changes) => {
        const isPicture = (node) => node.matches?.(PICTURE) || node.querySelector?.(PICTURE);
        const ours = changes.filter((change) => watch.root?.contains(change.target));
        if (ours.some((change) => [...change.addedNodes].some(isPicture))) {
            watch.pictures.push(performance.now());
        }
    }).observe(document.body, { subtree: true, childList: true });
}"""
ARM = "(root, type) => { Object.assign(watch, { root, type, input: 0, pictures: [] }); }"
FIRST_PICTURE = """() => new Promise((done) => {
    const look = (tries) => {
        const first = watch.pictures.find((time) => watch.input && time > watch.input);
        if (first) done(first - watch.input);
        else if (tries) setTimeout(look, 25, tries - 1);
        else done(null);
    };
    look(40);
})"""


def timed(root, event, action):
    root.evaluate(ARM, event)
    action()
    taken = root.page.evaluate(FIRST_PICTURE)
    root.page.wait_for_timeout(THINKING_MS)
    return taken


def p95(times):
    return statistics.quantiles(times, n=20, method="inclusive")[-1]


def bare_clicks(page):
    """The mouse comes to rest first, or its own messages would slow the baseline down."""
    canvas, times = page.locator("canvas.bare"), []
    canvas.hover()
    page.wait_for_timeout(500)
    for _ in range(SAMPLES):
        times.append(timed(canvas, "mousedown", page.mouse.down))
        page.mouse.up()
        page.wait_for_timeout(THINKING_MS)
    return times


def slider_steps(root, slider, samples):
    """To and fro with the arrow keys, turning round at either end."""
    slider.scroll_into_view_if_needed()
    slider.focus()
    times, key = [], "ArrowRight"
    for _ in range(samples):
        now, low, high = (slider.get_attribute(f"aria-value{end}") for end in ("now", "min", "max"))
        key = "ArrowLeft" if now == high else "ArrowRight" if now == low else key
        times.append(timed(root, "keydown", lambda key=key: root.page.keyboard.press(key)))
    return times


def drag_lag(root, slider):
    """Drag from end to end in 60 moves: the time from the last move to the last picture."""
    page = root.page
    slider.scroll_into_view_if_needed()
    slider.press("Home")
    page.wait_for_timeout(500)
    track = slider.locator("xpath=ancestor::*[contains(@class, 'noUi-base')]").bounding_box()
    y = track["y"] + track["height"] / 2
    page.mouse.move(track["x"], y)
    page.mouse.down()
    root.evaluate(ARM, "mousemove")
    page.mouse.move(track["x"] + track["width"], y, steps=60)
    page.wait_for_timeout(1500)
    after = page.evaluate("() => watch.pictures.map((time) => time - watch.input)")
    page.mouse.up()
    late = [time for time in after if time > 0]
    return len(late), max(late, default=0)


def moves(table):
    times = []
    for _ in range(SAMPLES):
        table.page.wait_for_timeout(THINKING_MS)  # The words and buttons follow the picture.
        if table.over:
            table.button("New game").click()
            expect(table.button("Rematch")).to_be_hidden()
        button = table.root.locator(".gc-move:enabled:visible").last
        button.hover()
        table.page.mouse.down()
        table.page.wait_for_timeout(THINKING_MS)
        times.append(timed(table.root, "click", table.page.mouse.up))
    return times


def row(work, times, bare):
    unchanged, times = times.count(None), [taken for taken in times if taken is not None]
    ratio = p95(times) / p95(bare)
    medians = f"{statistics.median(times):.0f} against {statistics.median(bare):.0f}"
    measured = f"{ratio:.1f}× ({p95(times):.0f} against {p95(bare):.0f} ms; medians {medians})"
    if unchanged:
        measured += f"; {unchanged} more steps brought no new picture within a second"
    return Row(f"{work}, 95th percentile", f"at most {BAR}×", measured, ratio <= BAR)


def add_bare_canvas(notebook):
    notebook.command("notebook:insert-cell-below")
    cell = "jupyterapp.shell.currentWidget.content.activeCell.model.sharedModel"
    notebook.page.evaluate(f"code => {cell}.setSource(code)", BARE)
    notebook.command("notebook:run-cell")
    notebook.page.evaluate(STOPWATCH)


def game_rows(notebook, name, lags):
    table, lab_panel = TablePage(notebook), notebook.page.locator(".gc-lab")
    table.hurry()
    times = []
    for slider in table.root.get_by_role("slider").all():
        times += slider_steps(table.root, slider, 10)
        lags.append(drag_lag(table.root, slider))
    times += moves(table)
    bare = bare_clicks(notebook.page)
    yield row(f"{name}: move or slider step", times, bare)
    slider = lab_panel.get_by_role("slider").first
    yield row(f"{name}: lab slider step", slider_steps(lab_panel, slider, SAMPLES), bare)
    lags.append(drag_lag(lab_panel, slider))


def lesson_rows(notebook, number, lags):
    page = notebook.page
    steps = page.locator(".gc-lesson:not(:has(.gc-root)):has(svg)").all()
    sliders = [(step, slider) for step in steps for slider in step.get_by_role("slider").all()]
    times = []
    for step, slider in sliders:
        times += slider_steps(step, slider, max(10, SAMPLES // len(sliders)))
    lags.append(drag_lag(*sliders[0]))
    yield row(f"Lesson {number}: slider step", times, bare_clicks(page))


def measure():
    lags = []
    with chromium() as browser, Lab.running() as lab:
        pages = []
        for name, rules in GAMES.items():
            game = IMPORTS + f"play({rules}, seats=['Ada', 'Ben'], seed=1)"
            path = lab.scratch(game, f"from gamecore.ui import lab\nlab({rules})")
            pages.append((path, game_rows, name))
        for number, (lesson,) in course().items():
            copy = lab.folder / "lessons" / lesson.path.name
            copy.write_bytes(copy.read_bytes().replace(b"open_all=False", b"open_all=True"))
            pages.append((f"lessons/{copy.name}", lesson_rows, number))
        for path, rows, which in pages:
            notebook = Notebook(browser, lab, path).run_all()
            add_bare_canvas(notebook)
            yield from rows(notebook, which, lags)
            notebook.close()
            lab.stop_kernels()
    frames, wait = (max(column) for column in zip(*lags, strict=True))
    yield Row(
        f"A slider dragged from end to end, worst of {len(lags)}",
        "the picture under way and one more",
        f"{frames} pictures after the last move, within {wait:.0f} ms",
        frames <= 2,
    )
