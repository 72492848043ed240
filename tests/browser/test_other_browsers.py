"""Firefox, and WebKitGTK, which has Safari's engine but is no iPad. Both through WebDriver."""

import os
import shutil
import subprocess
from contextlib import ExitStack

import pytest
from selenium import webdriver
from selenium.common.exceptions import WebDriverException
from selenium.webdriver.support.wait import WebDriverWait

from tests.browser.harness import PANEL, PATIENCE_MS, free_port
from tests.browser.installed import APP, Server

COLOURS = """const canvas = document.querySelector(".gc-table canvas");
const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
return new Set(new Uint32Array(data.buffer)).size;"""
SHOWN = """return [...document.querySelectorAll(arguments[0])]
    .filter((each) => each.checkVisibility({ visibilityProperty: true, opacityProperty: true }));"""


def needed(*names):
    found = next(filter(None, map(shutil.which, names)), None)
    return found or (pytest.fail if os.environ.get("CI") else pytest.skip)(f"No {names[0]} found.")


def firefox(stack):
    options = webdriver.FirefoxOptions()
    options.binary_location = needed("firefox-esr", "firefox")
    options.add_argument("-headless")
    # Optimising WebAssembly and keeping processes ready would be much of its work.
    options.set_preference("javascript.options.wasm_optimizingjit", False)
    options.set_preference("dom.ipc.processPrelaunch.enabled", False)
    options.set_preference("layout.frame_rate", 10)  # Spinners are drawn by the processor.
    service = webdriver.FirefoxService(needed("geckodriver"), port=free_port())
    service.service_args = ["--websocket-port", str(free_port())]
    return webdriver.Firefox(options, service)


def webkit(stack):
    driver = needed("WebKitWebDriver")
    command = [
        needed("Xvfb"),
        "-displayfd",
        "1",
        "-screen",
        "0",
        "1280x1024x24",
        "-nolisten",
        "tcp",
    ]
    screen = stack.enter_context(subprocess.Popen(command, stdout=subprocess.PIPE, text=True))
    stack.callback(screen.terminate)
    variables = {**os.environ, "DISPLAY": f":{screen.stdout.readline().strip()}"}
    # Imitating a graphics card and optimising WebAssembly would be most of its work.
    variables |= {"WEBKIT_DISABLE_COMPOSITING_MODE": "1", "JSC_useOMGJIT": "false"}
    # On x86-64, a signal that comes as a WebAssembly call returns can corrupt its stack (seen in
    # 2.50). The compiler sends thousands, and this makes the page's Python wait while it does.
    variables["JSC_useConcurrentJIT"] = "false"
    service = webdriver.WebKitGTKService(driver, port=free_port(), env=variables)
    return webdriver.WebKitGTK(webdriver.WebKitGTKOptions(), service)


@pytest.fixture(scope="module", params=[firefox, webkit], ids=lambda start: start.__name__)
def driver(request):
    with ExitStack() as stack:
        driver = request.param(stack)
        stack.callback(driver.quit)
        driver.set_window_size(1200, 1000)
        yield driver


@pytest.fixture(scope="module")
def app(tmp_path_factory):
    home = tmp_path_factory.mktemp("home")
    with Server.running([*APP, "work"], home) as app:
        yield app


@pytest.fixture(params=["site", "app"])
def first_lesson(request):
    name = "lessons/1_can_i_even_start"
    if request.param == "site":
        return f"{request.getfixturevalue('whole_site').url}{name}.html"
    return request.getfixturevalue("app").link_to(f"{name}.ipynb")


def wait(driver, condition):
    patient = WebDriverWait(driver, PATIENCE_MS / 1000, 0.2, [WebDriverException])
    return patient.until(lambda _: condition())


def shown(driver, selector):
    return driver.execute_script(SHOWN, selector) or []  # A page that is being left gives None.


def use(driver, selector, action=lambda element: element.click()):
    """Once it is there, and nothing covers it."""

    def attempt():
        for element in shown(driver, selector)[:1]:
            driver.execute_script("arguments[0].scrollIntoView({block: 'center'})", element)
            action(element)
            return True
        return False

    wait(driver, attempt)


def pass_the_door(driver, behind):
    """The site asks a new pupil whether the device is theirs alone."""

    def is_through():
        for button in shown(driver, ".gc-who button"):
            if button.get_property("textContent") == "It is mine alone":
                button.click()
        return shown(driver, behind)

    wait(driver, is_through)


def make_a_move(driver):
    entries = len(wait(driver, lambda: shown(driver, ".gc-table[data-ready] .gc-log li")))
    use(driver, ".gc-table .gc-move:enabled")
    wait(driver, lambda: len(shown(driver, ".gc-table .gc-log li")) > entries)
    wait(driver, lambda: driver.execute_script(COLOURS) > 50)
    assert shown(driver, ".gc-fault, #warnings p") == []


# The first lesson has Run For It.
@pytest.mark.parametrize("game", ["high_noon", "chipsy_king"])
def test_a_move_of_the_other_games(driver, app, game):
    driver.get(app.link_to(f"play/{game}.ipynb"))
    use(driver, ".gc-table[data-ready] .gc-gold")  # With friends.
    wait(driver, lambda: not shown(driver, ".gc-table .gc-gold"))
    make_a_move(driver)


def test_a_lesson_has_a_move_and_a_marked_answer_that_outlives_a_reload(driver, first_lesson):
    def at_step(number):
        found = shown(driver, ".gc-shut .gc-onward")
        return any(f"Step {number} of" in each.get_property("textContent") for each in found)

    driver.get(first_lesson)
    pass_the_door(driver, ".gc-shut[data-ready] input[type=radio]")
    use(driver, ".gc-shut[data-ready] input[type=radio]")
    use(driver, ".gc-shut .gc-continue")
    make_a_move(driver)
    for number in range(2, 9):
        wait(driver, lambda number=number: at_step(number))
        use(driver, ".gc-shut .gc-onward button", lambda button: button.send_keys("\ue007"))
    use(driver, ".gc-question input", lambda box: box.send_keys("1/77\ue007"))
    wait(driver, lambda: shown(driver, ".gc-wrong"))
    driver.refresh()
    wait(driver, lambda: shown(driver, ".gc-wrong"))
    assert shown(driver, ".gc-question input")[0].get_property("value") == "1/77"


def test_stop_ends_a_loop_in_the_lab_and_its_code_outlives_a_reload(driver, whole_site):
    def notebook(then):
        return driver.execute_script(f"const panel = {PANEL}; return {then}")

    driver.get(f"{whole_site.url}lite/lab/index.html?path=python/1_roll_loop_count.ipynb")
    pass_the_door(driver, "#whose")
    wait(driver, lambda: notebook("panel.sessionContext.session.kernel.status") == "idle")
    notebook("void (panel.content.activeCellIndex = 1)")
    notebook("panel.content.activeCell.model.sharedModel.source = 'print(6 * 7)\\nwhile 1: pass'")
    notebook("void jupyterapp.commands.execute('notebook:run-cell')")
    outputs = "JSON.stringify(panel.content.activeCell.model.toJSON().outputs)"
    wait(driver, lambda: "42" in notebook(outputs))
    use(driver, "[data-command='notebook:interrupt-kernel']")
    wait(driver, lambda: "KeyboardInterrupt" in notebook(outputs))
    wait(driver, lambda: notebook("!panel.model.dirty"))
    driver.refresh()
    wait(driver, lambda: "while 1: pass" in notebook("panel.model.toString()"))
