"""The game window's process: an order comes in on stdin, and a line of JSON goes out.

The first says that a frame has been shown, and the last is the result, pickled. Whatever the first frame does not
need is imported after it.
"""

import _thread
import os
import pickle
import signal
import sys

from rebellion import gc_pause
from rebellion.desktop.child_stdin import take_stdin
from rebellion.frontends.window.short_cuts import KeptCode, import_pygame_leanly


def main() -> None:
    # Ctrl+C in the terminal reaches this process too. The game answers it, and then ends our stdin.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    reply = _play(take_stdin())

    import json

    print(json.dumps(reply), flush=True)


def _play(pipe: int) -> dict[str, object]:
    gc_pause.pause()
    import_pygame_leanly()
    code = KeptCode()
    import pygame

    from rebellion.frontends.window.loop import Loop
    from rebellion.frontends.window.screen import NoScreenError
    from rebellion.games.registry import GAMES, game_named
    from rebellion.games.runner import Runner

    # The order may be long in coming, so the imports are done first.
    game_named(next(iter(GAMES)))
    order = _receive(pipe, int.from_bytes(_receive(pipe, 4), "big"))
    _thread.start_new_thread(_leave_with_the_game, (pipe,))
    setup, options, pilots = pickle.loads(order)
    runner = Runner(setup, options, *pilots)
    code.finish()
    window = setup.KIND.window
    try:
        loop = Loop(runner)
        loop.frame(0)
    except NoScreenError:
        return {"no_display": f"There is no display to open a {window} on."}
    except pygame.error as error:
        # A window can open and still have nothing to draw on: at 30 bits a pixel, or on Wayland or KMSDRM without GL.
        return {"no_display": f"The {window} could not be opened: {str(error).rstrip('.')}."}
    print("shown", flush=True)

    from rebellion.desktop.sound.client import Sound

    sound = Sound.for_fight(runner.options.story_folder, runner.options.effects_volume)
    sound.prepare()
    runner.effect = sound.effect
    loop.devices.find_pads()
    gc_pause.resume()
    with gc_pause.fewer_collections():
        loop.run()
    sound.close()
    runner.keep_recording()
    reply: dict[str, object] = {"warning": runner.recording_trouble}
    if result := runner.result:
        return reply | {"result": pickle.dumps(result).hex()}
    return reply | {"interrupted": f"The {window} was closed."}


def _receive(pipe: int, length: int) -> bytes:
    data = b""
    while len(data) < length:
        data += os.read(pipe, length - len(data)) or sys.exit()
    return data


def _leave_with_the_game(pipe: int) -> None:
    while os.read(pipe, 1):
        pass
    os._exit(0)


if __name__ == "__main__":
    main()
