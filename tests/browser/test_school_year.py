"""Two classes share three tablets over two days. Pupils swap them, and the server is killed."""

import csv
import re

from gamecore.classroom.storage.folder import FolderStore
from gamecore.ui.lessons.loader import load
from tests.browser.expecting import expect
from tests.browser.harness import LAPTOP, PATIENCE_MS, accessibility_faults
from tests.browser.installed import follow_link
from tests.browser.test_lessons import answer, go_on, predict, step
from tests.browser.test_live_class import device, downloaded, kill, name_on, press, start  # noqa: F401
from tests.ui.lessons.pupil import right_answer

A_DAY = 86_400


def type_in(page, label, text):
    page.get_by_label(label, exact=False).locator("visible=true").first.fill(text)
    page.keyboard.press("Enter")


def class_code_on(projector, name):
    line = projector.locator(".gc-join p", has_text=f"Class code for {name}")
    return line.locator("b").inner_text()


def let_a_night_pass(folder):
    store = FolderStore(folder / "work/lessons/my_answers")
    for table, column in (
        *(("classes", "opened"), ("classes", "began"), ("pupils", "joined"), ("seats", "seen")),
    ):
        store.run(f"UPDATE {table} SET {column} = {column} - ? WHERE {column}", A_DAY)
    store.run("UPDATE work SET changed = changed - ?", A_DAY * 10**6)


def test_two_classes_on_three_tablets_over_two_days(start, device, tmp_path):  # noqa: F811
    app, lesson = start(), load(1)
    question = lesson.questions[0]
    at = next(n for n, each in enumerate(lesson.steps, 1) if each.question is question)
    hers = device(app.teachers_link, LAPTOP)
    projector = device(re.search(r"http://\S+/projector\S+", app.log.read_text())[0], LAPTOP)

    # 7a needs no preparation.
    tablets = [device(app.url) for _ in range(3)]
    for page in tablets:
        type_in(page, "class code", app.token)
    names = [name_on(page) for page in tablets]
    codes = [page.locator(".gc-own-code code:visible").inner_text() for page in tablets]
    type_in(hers, "Name of this class", "7a")
    for page in tablets:
        follow_link(page, "lessons/1_")
        predict(page)
    expect(projector.get_by_text("Our prediction: 3 votes")).to_be_visible()
    hers.get_by_label("Show the truth").check()
    for number in range(2, at):
        go_on(tablets[0], number)
    card = step(tablets[0], at)
    task = next(t for t in question.tasks if t.wording in " ".join(card.inner_text().split()))
    answer(card, None, right_answer(task))
    expect(card).to_contain_text("That is right")

    # 7b comes from a list, and takes the tablets as 7a left them.
    press(hers, "A new class")
    type_in(hers, "Name of the new class", "7b")
    press(hers, "Pupils, labels and personal codes")
    press(hers, "Paste a class list")
    hers.get_by_label("One pupil on each line").fill("Ada Quill\nBen Reed\nCem Stone")
    press(hers, "Add these pupils")
    expect(hers.get_by_text("3 pupils were added.")).to_be_visible()
    cards = downloaded(hers, hers.get_by_role("link", name="Download cards to print")).read_text()
    their_codes = re.findall(r">(\w{3}-\w{4})<", cards)
    seven_b = class_code_on(projector, "7b")
    for page, code in zip(tablets, their_codes, strict=True):
        expect(page.get_by_text("Locked in")).to_have_count(0)
        page.get_by_role("link", name="Sign in").first.tap()
        type_in(page, "class code", seven_b)
        page.get_by_label("personal code").wait_for()
        assert not re.search("|".join(names), page.content())
        assert accessibility_faults(page, "main") == []
        type_in(page, "personal code", code)
    predict(tablets[1])
    expect(projector.get_by_text("Our prediction: 1 vote")).to_be_visible()

    kill(app)
    for page in (tablets[1], hers):
        expect(page.locator(".gc-silence:visible")).to_be_visible()
    app = start()
    for page in (tablets[1], hers):
        expect(page.locator(".gc-silence")).to_have_count(0, timeout=PATIENCE_MS)
    expect(tablets[1].get_by_text("Locked in")).to_be_visible(timeout=PATIENCE_MS)
    expect(hers.locator(".gc-places")).to_contain_text("Ben Reed", timeout=PATIENCE_MS)
    assert not re.search("Quill|Reed|Stone", projector.content() + tablets[1].content())

    # The next day 7a has its old code, and each pupil another tablet.
    let_a_night_pass(tmp_path)
    expect(hers.get_by_text("Which class is it?")).to_be_visible()
    expect(projector.get_by_text("when the teacher has picked")).to_be_visible(timeout=PATIENCE_MS)
    hers.get_by_role("button", name="7a", exact=True).click()
    first_code = class_code_on(projector, "7a")
    for page, name, code in zip([*tablets[1:], tablets[0]], names, codes, strict=True):
        page.goto(f"{app.url}/?token={first_code}")
        type_in(page, "personal code", code)
        assert name_on(page) == name
        expect(page.locator(".gc-welcome")).to_contain_text("Can I even start? – at step")
    follow_link(tablets[1], "lessons/1_")
    expect(step(tablets[1], at)).to_contain_text("That is right", timeout=PATIENCE_MS)

    press(hers, "Sign all pupils out")
    tablets[0].get_by_label("personal code").wait_for()  # It was left on the start page.
    assert codes[2] not in tablets[0].content()

    press(hers, "Classes, and what is stored")
    hers.get_by_label("Delete", exact=True).select_option(label="7b")
    press(hers, "Delete with all its work")
    press(hers, "Yes, delete for good")
    expect(hers.get_by_role("option", name="7b")).to_have_count(0)
    press(hers, "Markbook")
    press(hers, "Pupils, labels and personal codes")
    book = downloaded(hers, hers.get_by_role("link", name="Download the markbook"))
    rows = list(csv.reader(book.read_text(encoding="utf-8-sig").splitlines()))[1:]
    assert {name: mark for _, name, mark in rows} == dict(zip(names, "100", strict=True))
    assert accessibility_faults(hers) == []
    files = (path for path in (tmp_path / "work/lessons/my_answers").rglob("*") if path.is_file())
    assert not [path for path in files if b"Ben Reed" in path.read_bytes()]
    assert app.complaints() == ""
