"""Kernels of one local server, driven over its websocket as a page would drive them."""

import asyncio
import json
import random
import statistics
import time
import uuid

import nbformat
import psutil
from tornado.httpclient import HTTPRequest
from tornado.websocket import websocket_connect

from gamecore.classroom.notebooks import course, find
from tests.benchmarks.harness import Row
from tests.browser.harness import Lab
from tests.browser.tables import IMPORTS

NUMBERS = list(course())
MIB = 2**20
PUPILS = 30
ACTIONS_PER_PUPIL = 40
SECONDS_BETWEEN_ACTIONS = (1, 5)
LONG_PLAY = """
import gc, time, ipywidgets, psutil
from gamecore import {game}
from gamecore.ui import play
from gamecore.ui.kit.widgets import descendants
from tests.ui.driving import is_visible
table = play({game}.Rules(), seats=["Ada", "Ben"], seed=1)
named = {{w.description: w for w in descendants(table) if getattr(w, "description", "")}}
named["Animation"].value = False
def offered(widget):
    for child in filter(is_visible, getattr(widget, "children", ())):
        if "gc-move" in child._dom_classes and not child.disabled:
            yield child
        yield from offered(child)
def moves(count):
    began = time.process_time()
    for at in range(count):
        buttons = list(offered(table)) or [named["New game"]]
        buttons[at * 7 // 3 % len(buttons)].click()
    return (time.process_time() - began) / count
"""
GAUGE = """
import gc, ipywidgets, psutil
gc.collect()
print(len(ipywidgets.widgets.widget._instances), psutil.Process().memory_info().rss)
"""


class Kernel:
    """Keeps the widgets' states as the kernel reports them."""

    def __init__(self):
        self.widgets, self.errors = {}, []
        self._waiting, self._printed = {}, {}

    @classmethod
    async def start(cls, lab):
        self = cls()
        folder = lab.folder / uuid.uuid4().hex
        (folder / "my_answers").mkdir(parents=True)  # So that each kernel is another pupil.
        started = await asyncio.to_thread(lab.api, "kernels", "POST", {"path": folder.name})
        address = f"{lab.url.replace('http', 'ws')}/api/kernels/{started['id']}/channels"
        request = HTTPRequest(
            f"{address}?session_id={uuid.uuid4().hex}",
            headers={"Authorization": f"token {lab.token}"},
            request_timeout=300,
        )
        self._socket = await websocket_connect(request)
        self._reader = asyncio.create_task(self._read())
        self._stop = lambda: lab.api(f"kernels/{started['id']}", "DELETE")
        self.process = psutil.Process(int(await self.run("import os; print(os.getpid())")))
        return self

    @classmethod
    async def of_page(cls, app, visit):
        """The kernel of a page of the app, which runs no code for us."""
        self, control = cls(), {"comm_id": uuid.uuid4().hex}
        self._socket = visit.socket
        self._reader = asyncio.create_task(self._read())
        opening = {**control, "target_name": "jupyter.widget.control", "data": {}}
        await self._ask("comm_open", opening, {"version": "1.0.0"})
        await self._ask("comm_msg", {**control, "data": {"method": "request_states"}})
        (self.process,) = (p for p in app.kernels() if visit.kernel in " ".join(p.cmdline()))
        return self

    def stop(self):
        self._reader.cancel()
        self._socket.close()
        self._stop()

    async def _read(self):
        while (raw := await self._socket.read_message()) is not None:
            if isinstance(raw, bytes):  # Canvas drawing.
                continue
            message = json.loads(raw)
            kind, content = message["msg_type"], message["content"]
            request = message["parent_header"].get("msg_id")
            if kind == "comm_msg" and "states" in content["data"]:
                self.widgets |= {key: w["state"] for key, w in content["data"]["states"].items()}
            elif kind in ("comm_open", "comm_msg"):
                state = content["data"].get("state", {})
                self.widgets.setdefault(content["comm_id"], {}).update(state)
                if "gc-fault" in str(state.get("value")):
                    self.errors.append(state["value"])
            elif kind == "comm_close":
                self.widgets.pop(content["comm_id"], None)
            elif kind == "error" or content.get("name") == "stderr":
                self.errors.append(content)
            elif kind == "stream":
                self._printed[request] = self._printed.get(request, "") + content["text"]
            elif content.get("execution_state") == "idle" and request in self._waiting:
                self._waiting.pop(request).set_result(self._printed.pop(request, ""))

    async def _ask(self, kind, content, metadata=None):
        header = {"msg_id": uuid.uuid4().hex, "msg_type": kind, "session": "", "version": "5.3"}
        done = self._waiting[header["msg_id"]] = asyncio.get_running_loop().create_future()
        message = {"header": header, "parent_header": {}, "metadata": metadata or {}}
        await self._socket.write_message(
            json.dumps({**message, "content": content, "channel": "shell"})
        )
        return await asyncio.wait_for(done, 300)

    async def run(self, code, cell="scratch"):
        return await self._ask("execute_request", {"code": code, "silent": False}, {"cellId": cell})

    async def click(self, widget):
        data = {"method": "custom", "content": {"event": "click"}}
        await self._ask("comm_msg", {"comm_id": widget, "data": data})

    async def set(self, widget, **state):
        await self._ask(
            "comm_msg", {"comm_id": widget, "data": {"method": "update", "state": state}}
        )

    def find(self, fits):
        return [widget for widget, state in self.widgets.items() if fits(state)]

    def shown(self, widget):
        """Whether neither this widget nor any box around it is hidden."""
        layout = (self.widgets[widget]["layout"] or "").removeprefix("IPY_MODEL_")
        parents = self.find(lambda state: f"IPY_MODEL_{widget}" in state.get("children", ()))
        is_hidden = layout and self.widgets[layout]["display"] == "none"
        return not is_hidden and all(map(self.shown, parents))

    async def open_lesson(self, lab, number):
        path = lab.folder / "lessons" / find(number).path.name
        for cell in nbformat.read(path, as_version=4).cells:
            if cell.cell_type == "code":
                await self.run(cell.source.replace("open_all=False", "open_all=True"), cell.id)
        choice = self.find(lambda state: state.get("description") == "Your prediction")
        await self.set(choice[0], index=0)
        await self.click(self.find(lambda s: s.get("description") == "Lock in my prediction")[0])
        assert self.find(lambda state: "gc-table" in state.get("_dom_classes", ())), self.errors

    async def act(self, luck):
        """A move in the game or a slider step, as a pupil might make."""
        moves = self.find(lambda s: "gc-move" in s.get("_dom_classes", ()) and not s["disabled"])
        sliders = self.find(lambda state: state.get("_model_name") == "IntSliderModel")
        moves, sliders = ([w for w in found if self.shown(w)] for found in (moves, sliders))
        began = time.perf_counter()
        if moves and (not sliders or luck.random() < 0.5):
            await self.click(luck.choice(moves))
        elif sliders:
            state = self.widgets[slider := luck.choice(sliders)]
            stops = range(state["min"], state["max"] + 1, state["step"])
            await self.set(slider, value=luck.choice(stops))
        else:
            return None
        return time.perf_counter() - began


async def memory(lab):
    bare = await Kernel.start(lab)
    await bare.run("import ipywidgets, ipycanvas, numpy")
    base, sizes = bare.process.memory_info().rss, []
    bare.stop()
    for number in NUMBERS:
        kernel, luck = await Kernel.start(lab), random.Random(number)
        await kernel.open_lesson(lab, number)
        for _ in range(30):
            await kernel.act(luck)
        sizes.append(kernel.process.memory_info().rss)
        kernel.stop()
    measured = (
        f"{min(sizes) / base:.2f}–{max(sizes) / base:.2f}× "
        f"(at most {max(sizes) / MIB:.0f} MiB against {base / MIB:.0f} MiB)"
    )
    work = "A kernel with a lesson open and used, each in turn"
    return [Row(work, "at most 1.5×", measured, max(sizes) <= 1.5 * base)]


async def gauge(kernel):
    return tuple(map(int, (await kernel.run(GAUGE, "gauge")).split()))


def levels_off(work, half, whole, pace):
    grown = (whole[1] - half[1]) / MIB
    measured = f"widgets {half[0]} → {whole[0]}; memory {grown:+.1f} MiB; time {pace:.2f}×"
    met = whole[0] == half[0] and grown < 3 and pace < 1.5
    return Row(f"{work}, second half against first", "levels off", measured, met)


async def long_use(lab):
    rows = []
    for game in ("run_for_it", "high_noon", "chipsy_king"):
        kernel, gauges, paces = await Kernel.start(lab), [], []
        await kernel.run(LONG_PLAY.format(game=game), "table")
        for _ in range(2):
            parts = [float(await kernel.run("print(moves(50))")) for _ in range(20)]
            paces.append(statistics.fmean(parts))
            gauges.append(await gauge(kernel))
        rows.append(levels_off(f"2,000 moves of `{game}`", *gauges, paces[1] / paces[0]))
        assert not kernel.errors, kernel.errors
        kernel.stop()
    for name, code in {
        "A game's cell": IMPORTS + "play(chipsy_king.Rules())",
        "A lesson's cell": "from gamecore.ui.lessons import Lesson\n"
        "lesson = Lesson(20, open_all=True)\n"
        "for sides in range(2, 8): lesson.ask(f'A 1 among {sides} faces?', f'1/{sides}')",
    }.items():
        kernel, gauges, paces = await Kernel.start(lab), [], []
        await kernel.open_lesson(lab, 1)
        for _ in range(2):
            began = time.perf_counter()
            for _ in range(25):
                await kernel.run(code, "again")
            paces.append(time.perf_counter() - began)
            gauges.append(await gauge(kernel))
        rows.append(levels_off(f"{name} run 50 times", *gauges, paces[1] / paces[0]))
        kernel.stop()
    return rows


async def whole_class(lab):
    async def arrive(pupil):
        await asyncio.sleep(pupil)
        kernel = await Kernel.start(lab)
        await kernel.open_lesson(lab, NUMBERS[pupil % len(NUMBERS)])
        return kernel

    async def work(pupil, kernel):
        luck, times = random.Random(pupil), []
        for _ in range(ACTIONS_PER_PUPIL):
            await asyncio.sleep(luck.uniform(*SECONDS_BETWEEN_ACTIONS))
            times.append(await kernel.act(luck))
        return [taken for taken in times if taken]

    began = time.perf_counter()
    kernels = await asyncio.gather(*map(arrive, range(PUPILS)))
    opening = time.perf_counter() - began
    times = [t for each in await asyncio.gather(*map(work, range(PUPILS), kernels)) for t in each]
    processes = [psutil.Process(lab.process.pid), *(kernel.process for kernel in kernels)]
    resident = sum(process.memory_info().rss for process in processes)
    errors = [error for kernel in kernels for error in kernel.errors]
    for kernel in kernels:
        kernel.stop()
    middle, slow = statistics.median(times), statistics.quantiles(times, n=20)[-1]
    measured = (
        f"{len(errors)} errors in {len(times):,} actions; "
        f"{resident / 2**30:.1f} GiB with the server; "
        f"reply {middle * 1000:.0f} ms, 95th percentile {slow * 1000:.0f} ms; "
        f"all open after {opening:.0f} s"
    )
    return [Row(f"{PUPILS} kernels, each in a lesson", "no error", measured, not errors)]


def measure():
    with Lab.running() as lab:
        for part in (memory, long_use, whole_class):
            yield from asyncio.run(part(lab))
