"""Takes the pictures of the teacher's first page again, in each language.

Run `python -m tests.browser.manual_pictures SITE`, with a folder that `gamecore site` has built.
"""

import io
import sys
import tempfile
from pathlib import Path

from PIL import Image
from playwright.sync_api import expect

from gamecore.core.language import _, in_language, languages, speaking
from tests.browser.harness import PATIENCE_MS, ROOT, chromium
from tests.browser.static import Site

WIDTH, HEIGHT = 1024, 768
SETTLING_MS = 2_500
SKIPS_TO_THE_END = 7


def save(page, name, first=None, last=None):
    """One screen of the page, or the stretch from one element to another."""
    page.wait_for_timeout(SETTLING_MS)
    page.evaluate("scrollTo({ top: 0, behavior: 'instant' })")
    top = first.bounding_box()["y"] - 12 if first else 0
    box = last.bounding_box() if last else {"y": top, "height": HEIGHT}
    clip = {"x": 0, "y": top, "width": WIDTH, "height": box["y"] + box["height"] + 12 - top}
    picture = Image.open(io.BytesIO(page.screenshot(full_page=True, clip=clip))).convert("RGB")
    small = picture.quantize(128, Image.Quantize.FASTOCTREE)
    small.save(ROOT / f"docs/pictures/{name}.png", optimize=True)


def press(page, words):
    page.get_by_role("button", name=words).locator("visible=true").first.press("Enter")


def follow(page, path):
    page.locator(f'a[href*="{path}"]').first.click()


def as_a_pupil(page, language):
    save(page, f"start-{language}", last=page.locator(".gc-games"))
    follow(page, "lessons/101_")
    press(page, _("It is mine alone"))
    page.get_by_role("radio").nth(1).press("Space")
    lock = page.get_by_role("button", name=_("Lock in my prediction"))
    save(page, f"predict-{language}", page.locator("h1"), lock)
    lock.press("Enter")
    page.locator(".gc-log").wait_for(state="attached")
    onward = page.locator(".gc-onward button:visible")
    onward.press("Enter")
    for __ in range(2):
        press(page, "10")
        page.wait_for_timeout(SETTLING_MS)
    save(page, f"code-{language}", page.locator("h2:visible").last, onward)


def as_the_teacher(page, language):
    follow(page, "class_results.html")
    page.locator("body[data-running]").wait_for()
    press(page, _("Try a simulated class"))
    for __ in range(SKIPS_TO_THE_END):
        page.wait_for_timeout(SETTLING_MS)
        if page.get_by_role("button", name=_("Skip ahead")).is_visible():
            press(page, _("Skip ahead"))
    truth = page.get_by_label(_("Show the exact value"))
    truth.check()
    expect(truth).to_be_checked()
    save(page, f"class-{language}", page.locator("h1"), truth)


def main(built):
    with tempfile.TemporaryDirectory() as web, Site.serving(Path(web)) as site:
        site.folder.parent.mkdir()
        site.folder.symlink_to(built.absolute())
        with chromium(lean=True) as browser:
            for language in languages():
                for visit in (as_a_pupil, as_the_teacher):
                    screen = {"width": WIDTH, "height": HEIGHT}
                    with browser.new_context(viewport=screen, has_touch=True) as tablet:
                        tablet.set_default_timeout(PATIENCE_MS)
                        page = tablet.new_page()
                        page.goto(site.url + in_language("start_here.html", language))
                        speaking(language)(visit)(page, language)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
