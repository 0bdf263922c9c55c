"""The child process that rebellion.play.launch starts: an order comes in on stdin, and a line of JSON goes out."""

import gc
import json
import os
import pickle
import signal
import sys
import threading
from dataclasses import fields


def main() -> None:
    # Ctrl+C in the terminal reaches this process too. The game answers it, and then ends our stdin.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    order = _receive(int.from_bytes(_receive(4), "big"))
    threading.Thread(target=_leave_with_the_game, daemon=True).start()
    print(json.dumps(_fight(order)), flush=True)


def _fight(order: bytes) -> dict[str, object]:
    # pygame would import these if it found them, for features that go unused here, and be far slower to start.
    sys.modules.update(dict.fromkeys(("numpy", "pkg_resources")))  # type: ignore[arg-type]
    gc.disable()
    from rebellion.art.bout import Bout
    from rebellion.window.loop import Loop
    from rebellion.window.screen import NoScreenError

    bout = Bout(*pickle.loads(order))
    try:
        loop = Loop(bout)
    except NoScreenError as error:
        return {"no_display": str(error)}
    loop.frame(0)

    from rebellion.audio.client import Sound

    sound = Sound(None, 0, bout.options.effects_volume)
    sound.prepare()
    bout.effect = sound.effect
    loop.devices.find_pads()
    gc.freeze()
    gc.enable()
    loop.run()
    sound.close()
    bout.keep_recording()
    if result := bout.result:
        return {"result": {field.name: getattr(result, field.name) for field in fields(result)}}
    return {"interrupted": "The battle window was closed."}


def _receive(length: int) -> bytes:
    # Through os.read: a thread left inside sys.stdin would abort the interpreter at exit.
    data = b""
    while len(data) < length:
        data += os.read(0, length - len(data)) or sys.exit()
    return data


def _leave_with_the_game() -> None:
    while os.read(0, 1):
        pass
    os._exit(0)


if __name__ == "__main__":
    main()
