"""A real X display, and real keys and clicks on the battle window."""

import asyncio
import os
import subprocess
import time

from PIL import ImageGrab

SCREEN = (1280, 720)
PATIENCE = 30


async def until(condition, what="the condition", seconds=PATIENCE):
    """Wait for a true value, and return it."""
    deadline = time.monotonic() + seconds
    while not (value := condition()):
        assert time.monotonic() < deadline, f"gave up waiting for {what}"
        await asyncio.sleep(0.05)
    return value


class Display:
    """An Xvfb server on a free display number. It has no window manager, so focus is given by hand."""

    def __init__(self, size=SCREEN, options=(), depth=24):
        reading, writing = os.pipe()
        screen = f"{size[0]}x{size[1]}x{depth}"
        command = ["Xvfb", "-displayfd", str(writing), "-screen", "0", screen, "-nolisten", "tcp", "-noreset"]
        self._server = subprocess.Popen([*command, *options], pass_fds=[writing], stderr=subprocess.DEVNULL)
        os.close(writing)
        with os.fdopen(reading) as announcement:
            number = announcement.readline().strip()
        assert number, "Xvfb did not start"
        self.name = f":{number}"

    def close(self):
        self._server.terminate()
        self._server.wait()

    def xdotool(self, *words):
        command = ["xdotool", *map(str, words)]
        env = {**os.environ, "DISPLAY": self.name}
        return subprocess.run(command, env=env, capture_output=True, text=True, timeout=PATIENCE).stdout.strip()

    def set_layout(self, *layout):
        subprocess.run(["setxkbmap", "-display", self.name, *layout], check=True, timeout=PATIENCE)

    def battle_windows(self):
        return self.xdotool("search", "--onlyvisible", "--class", "^rebellion$").split()

    async def battle_window(self):
        """Wait for the window to show its first frame, and give it the keyboard."""
        window = Window(self, (await until(self.battle_windows, "a battle window"))[0])
        await until(lambda: window.picture().getbbox(), "the first frame")
        window.focus()
        return window


class Window:
    """Keys have X's names: "space", "Left", "Return", "x". A number above 9 is the code of a key's place."""

    def __init__(self, display, number):
        self.display, self.number = display, number

    @property
    def is_open(self):
        return bool(self.display.battle_windows())

    @property
    def pid(self):
        return int(self.display.xdotool("getwindowpid", self.number))

    @property
    def box(self):
        lines = self.display.xdotool("getwindowgeometry", "--shell", self.number).split()
        at = {name: int(value) for name, value in (line.split("=") for line in lines)}
        return at["X"], at["Y"], at["X"] + at["WIDTH"], at["Y"] + at["HEIGHT"]

    def picture(self):
        return ImageGrab.grab(self.box, xdisplay=self.display.name)

    def focus(self):
        self.display.xdotool("windowfocus", "--sync", self.number)

    def resize(self, width, height):
        self.display.xdotool("windowmove", self.number, 0, 0, "windowsize", "--sync", self.number, width, height)

    def tap(self, *keys):
        self.display.xdotool("key", *keys)

    def hold(self, *keys):
        self.display.xdotool("keydown", *keys)

    def release(self, *keys):
        self.display.xdotool("keyup", *keys)

    def point(self, x, y):
        self.display.xdotool("mousemove", "--window", self.number, round(x), round(y))

    def click(self, x, y, button=1):
        self.point(x, y)
        self.display.xdotool("click", button)
