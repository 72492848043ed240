"""What the command tells the teacher about her files."""

import sys
from pathlib import Path

from gamecore.classroom.notebooks import SHIPPED, Notebook, lessons_in, namesakes
from gamecore.core.language import _, in_language, languages
from gamecore.hosts.course.editions import Editions, cells_digest
from gamecore.hosts.course.handout import Handout, is_notebook
from gamecore.hosts.course.working_folder import REPLACED, Copy


def tell_of_copy(copy: Copy, folder: Path) -> None:
    def restoring(name: str) -> str:
        return f'    "{sys.executable}" -m gamecore copy "{folder}" --restore {name}'

    counts = _("The notebooks are in {folder} ({added} new, {refreshed} updated).")
    print(counts.format(folder=folder, added=len(copy.added), refreshed=len(copy.refreshed)))
    if copy.guessed:
        print(
            _(
                "This folder came without the teacher's pages, so it is kept as one for pupils. "
                "To get the answer keys, name a new folder."
            )
        )
    for name in copy.launchers:
        replaced = _(
            "Your edited {name} called lesson(…), which no longer exists. Today’s lesson has taken "
            "its place, and keeps the pupils’ answers. Copy your changes into it."
        )
        print(replaced.format(name=name))
    for place in copy.set_aside:
        print(_("Your own version is now {place}.", place=place))
    for name in copy.outdated:
        kept = _(
            "Kept your {name}, because you have changed it. It lacks our newest corrections. This "
            "puts our version in its place, and moves yours to the folder “{replaced}”, from which "
            "you can copy your changes:"
        )
        print(kept.format(name=name, replaced=REPLACED), restoring(name), sep="\n")
    if pages := [name for name in copy.deleted if is_notebook(name)]:
        deleted = _(
            "You have deleted or renamed these, so they stay out: {names}. To get one back:"
        )
        names = ", ".join([*pages[:5], *["…"] * bool(pages[5:])])
        print(deleted.format(names=names), restoring(pages[0]), sep="\n")
    for language in languages():
        for same in lessons_in(folder / in_language("", language)).values():
            for advice in namesakes(same):
                print(advice)
    if copy.handout and copy.handout.folder != SHIPPED:
        tell_what_goes_out(copy.handout)


def tell_what_goes_out(handout: Handout) -> None:
    if hers := her_files(handout):
        print(_("Besides the course as it came, pupils get these files of yours:"))
        print(*(f"    {name}" for name in hers), sep="\n")
    for name in filter(is_notebook, hers):
        if Notebook.read(handout.folder / name).opens_all:
            print(_("{name} has open_all=True, so pupils see every step at once.", name=name))
    for note in handout.notes:
        print(note)
    sys.stdout.flush()


def her_files(handout: Handout) -> list[str]:
    """Those that go out, and that she has added or changed."""
    editions = Editions.of(handout.folder)

    def is_ours(name: str) -> bool:
        content, original = (handout.folder / name).read_bytes(), SHIPPED / name
        return original.is_file() and (
            cells_digest(content) == cells_digest(original.read_bytes())
            or editions.is_unchanged(name, content)
        )

    return [name for name in sorted(handout.names) if not is_ours(name)]
