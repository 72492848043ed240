"""A teacher pools a class, and a class brings its real flicks."""

from pathlib import Path

from gamecore.classroom import Result, Setup, read_pool
from tests.browser.expecting import expect
from tests.browser.harness import TABLET
from tests.classroom.files import workbook

ANSWERS = Path(__file__).parents[1] / "classroom/fixtures/answers-1.txt"


def upload(notebook, *files):
    with notebook.page.expect_file_chooser() as chooser:
        notebook.button("Upload files").last.click()
    chooser.value.set_files(list(files))


def test_three_codes_one_mistyped_then_an_upload(open_notebook, tmp_path):
    first, second, third = (Result(Setup(1), k, 20, k).code for k in (12, 15, 11))
    mistyped = third[:4] + third[5] + third[4] + third[6:]
    notebook = open_notebook("teacher/class_results.ipynb").run_all()
    page, panel = notebook.page, notebook.page.locator(".gc-classroom")

    box = panel.get_by_role("textbox", name="Type the result codes")
    box.fill(
        f"09:41 <b>Zoë</b>: {first}\n09:41 Ben: got {second.lower()} 🎲\n09:42 Cem: {mistyped}"
    )
    page.keyboard.press("Tab")
    page.keyboard.press("Enter")
    expect(panel).to_contain_text("Together: 27 of 40 (pupils: 2)")
    expect(panel).to_contain_text(f"Mistyped, so ask for it again: {mistyped}")
    expect(panel.get_by_role("img", name="from 60.0% to 75.0%")).to_be_visible()
    expect(box).to_have_value("")
    expect(panel).not_to_contain_text("66.5%")
    panel.get_by_role("checkbox", name="Show the exact value").check()
    expect(panel).to_contain_text("66.5%")

    # Larger than the server takes in one message, so it must be refused in the browser.
    (tmp_path / "film.csv").write_bytes(b"x" * 12_000_000)
    upload(notebook, tmp_path / "film.csv", ANSWERS)
    expect(panel).to_contain_text("film.csv – That is more than 5 MB")
    expect(panel).to_contain_text("Together: 40 of 60 (pupils: 3)")
    panel.get_by_role("button", name="Which questions were hard?").click()
    expect(panel.get_by_role("row", name="Six dice")).to_contain_text("0 of 1")
    assert notebook.accessibility_faults() == []

    notebook.run_all()
    expect(panel).not_to_contain_text("film.csv")
    expect(panel).to_contain_text("Together: 40 of 60 (pupils: 3)")
    with page.expect_download() as download:
        panel.get_by_role("link", name="Save as CSV").click()
    assert read_pool(download.value.path()).successes == 40


def test_a_teacher_picks_a_reading_and_replaces_her_sheet(open_notebook, tmp_path):
    notebook = open_notebook("teacher/real_data.ipynb").run_all()
    dice = notebook.page.locator(".gc-classroom").first
    sheet = tmp_path / "7b.csv"
    running = "Würfe;1;2;3;4;5;6\n10;1;2;3;1;2;1\n20;3;4;4;3;3;3\n30;5;5;6;4;5;5\n"

    def bring(written):
        sheet.write_text(written, encoding="utf-8")
        dice.locator("input[type=file]").set_input_files(sheet)

    def pick(label, wording):
        dice.get_by_role("combobox", name=label).select_option(label=wording)

    dice.get_by_role("button", name="Paste or upload").click()
    bring(running)
    expect(dice).to_contain_text("may be running totals")
    expect(dice).to_contain_text("The picture appears here")
    assert notebook.accessibility_faults() == []
    pick("The counts are", "Running totals: count only the last")
    expect(dice).to_contain_text("Rolls: 30.")
    expect(dice).to_contain_text("Left out: rows 2–3. A later running total includes it.")

    bring(running + "40;7;6;8;6;7;6\n")
    pick("The counts are", "Running totals: count only the last")
    pick("This table", "Replaces 1. 7b.csv")
    expect(dice).to_contain_text("Rolls: 40.")
    assert notebook.accessibility_faults() == []

    dice.get_by_role("textbox").fill("Ada,Ben\n3,6\n4,5\n4,5\n1,2")
    dice.get_by_role("button", name="Add this text").click()
    pick("Column A", "Rolls")
    assert notebook.accessibility_faults() == []
    dice.get_by_role("button", name="And so on").click()
    dice.get_by_role("button", name="Read it this way").click()
    pick("This table", "Replaces 2. 7b.csv")
    expect(dice).to_contain_text("Rolls: 8.")
    dice.get_by_role("button", name="Remove").click()
    expect(dice).to_contain_text("The picture appears here")


def test_real_dice_and_flicks_on_a_tablet(open_notebook, tmp_path):
    notebook = open_notebook("teacher/real_data.ipynb", TABLET).run_all()
    dice, flicks = notebook.page.locator(".gc-classroom").all()
    for face in "66":
        dice.get_by_role("button", name=face, exact=True).tap()
    expect(dice).to_contain_text("Rolls: 2. Fair dice are at least this far off 16.7% of the time.")

    table = [["Name", "Abstand", "Versuche", "Treffer"], ["<b>Zoë</b>", "40 cm", 999, 399]]
    (tmp_path / "flicks.xlsx").write_bytes(workbook(table))
    flicks.get_by_role("button", name="Hit", exact=True).tap()
    flicks.get_by_role("button", name="Paste or upload").tap()
    upload(notebook, tmp_path / "flicks.xlsx")
    flicks.get_by_role("combobox", name="This table").select_option(label="Add it")
    expect(flicks).to_contain_text("The aim that fits best wobbles by 5.3°.")
    expect(flicks.get_by_role("cell", name="<b>Zoë</b>")).to_be_visible()

    flicks.get_by_role("button", name="Play High Noon").tap()
    expect(flicks.locator("canvas").first).to_be_visible()
    notebook.wait_for_panels()
    assert notebook.accessibility_faults() == []
