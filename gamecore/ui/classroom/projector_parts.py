"""What the whole class may see: how to join, the vote and the league. None holds a pupil's text."""

from collections import Counter
from collections.abc import Mapping, Sequence

from gamecore.classroom.pooling.league_entries import bot_in, league_shares
from gamecore.classroom.school.record import PREDICTION
from gamecore.classroom.school.roster import Sheet
from gamecore.core.language import _, ngettext
from gamecore.core.numbers import decimal, percent
from gamecore.drawing.markup import Markup, join, tag
from gamecore.drawing.prose import heading, sentence
from gamecore.drawing.qr import qr_code
from gamecore.drawing.shapes import BLUE, GREEN
from gamecore.drawing.typeset import labelled_bar, note
from gamecore.run_for_it.matchups import AllIn
from gamecore.ui.lessons.content import Content
from gamecore.ui.lessons.matching import predicted


def how_to_join(address: str, code: str, name: str, large: bool) -> Markup:
    if not code:
        waiting = _("The class code appears when the teacher has picked the class.")
        return tag("p", waiting, class_="gc-waiting")
    lines = [
        tag("p", tag("span", caption), " ", tag("b", words, translate="no"))
        for caption, words in (
            (_("Open"), address.removeprefix("http://")),
            (_("Class code for {name}", name=name) if name else _("Class code"), code),
        )
    ]
    scan = (
        qr_code(f"{address}/?token={code}", _("A QR code that opens this class")) if large else None
    )
    return tag("div", scan, tag("div", lines), class_="gc-join gc-large" if large else "gc-join")


def how_many_joined(count: int) -> str:
    return ngettext("{count} pupil has joined.", "{count} pupils have joined.", count)


def count_votes(
    lesson: Content | None, sheets: Sequence[Sheet], hands: Mapping[str, int]
) -> list[tuple[str, int, bool]]:
    """Each option's words in the lesson, its votes, and whether it is right. Empty with no vote."""
    if not (lesson and (prediction := lesson.prediction)):
        return []
    made = (each.record for each in sheets if PREDICTION in each.record.predictions)
    counts = Counter(predicted(lesson, record).option for record in made) + Counter(hands)
    rows = [
        (each.label, counts[name], bool(each.right)) for name, each in prediction.options.items()
    ]
    if counts[""]:
        rows.append((_("An answer that is no longer in the lesson"), counts[""], False))
    return rows if counts else []


def vote_bars(rows: Sequence[tuple[str, int, bool]], truth: bool) -> Markup | None:
    if not rows:
        return None
    total = sum(count for _words, count, _right in rows)

    def bar(words: str, count: int, right: bool) -> Markup:
        label = tag("b", "✓ ", sentence(words)) if right else sentence(words)
        return labelled_bar(label, decimal(count), count / total, GREEN if right else BLUE)

    title = ngettext("Our prediction: {count} vote", "Our prediction: {count} votes", total)
    return join(heading(title), (bar(words, n, right and truth) for words, n, right in rows))


def league_entries(sheets: Sequence[Sheet]) -> list[tuple[str, AllIn]]:
    """Those for the commonest target: bots for different races cannot meet."""
    found = [(sheet.pupil.called, bot) for sheet in sheets if (bot := bot_in(sheet.record))]
    usual = Counter(bot.rules for __, bot in found).most_common(1)
    return [(name, bot) for name, bot in found if bot.rules == usual[0][0]]


def league_table(entered: Sequence[tuple[str, AllIn]]) -> Markup | None:
    if not entered:
        return None
    title = heading(ngettext("The league: {count} bot", "The league: {count} bots", len(entered)))
    if len(entered) == 1:
        return join(title, tag("p", _("{name} is waiting for a rival.", name=entered[0][0])))
    shares = [round(share, 9) for share in league_shares([bot for __, bot in entered])]
    lines = [
        tag(
            "li",
            tag("b", 1 + sum(other > share for other in shares)),
            tag("span", name),
            tag("small", _("{usual} · {mine_from} · {theirs_from}", **vars(bot))),
            tag("b", percent(share, 2)),
        )
        for share, (name, bot) in sorted(zip(shares, entered, strict=True), key=lambda x: -x[0])
    ]
    how = _(
        "Each bot’s exact probability against another from this class, with a coin for who "
        "starts. So no luck is in it. The small numbers are its three sliders."
    )
    return join(title, tag("ol", lines, class_="gc-league"), note(how))
