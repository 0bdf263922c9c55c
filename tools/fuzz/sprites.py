"""Damages the bundled pictures at random; each must then load whole or be refused in one short line.

python -m tools.fuzz.sprites [--cases N] [--seed N]
"""

import random
import struct
import tempfile
import time
import zlib
from io import BytesIO
from pathlib import Path

import click

from rebellion.graphics.contact_sheet import frame_image
from rebellion.graphics.sprite import Sprite
from rebellion.graphics.sprite_file import MAX_FRAMES, MAX_SIDE, SpriteError, read_palette, read_sprite
from rebellion.paths import SPRITES

SPLINTERS = (
    *(b"\n[frame]\n", b"\n[tiny]\n", b"\nX = #123456\n", b"sprite 2\n", b"=", b"#", b"[", b"\r", b"\n", b" "),
    *(b"\x00", b"\x1b[2J", b"\xff\xfe", b"\xef\xbb\xbf", b"\xe2\x80\xa8", b"\xff\xff\xff\xff", b"k" * 400),
)


def damage(data: bytes, chance: random.Random) -> bytes:
    for _ in range(chance.randint(1, 3)):
        start = chance.randint(0, len(data))
        end = start + chance.choice((0, 1, 1, 4, 17, len(data)))
        piece = data[start:end]
        patch = chance.choice((b"", piece * 20, chance.randbytes(len(piece)), chance.choice(SPLINTERS)))
        data = data[:start] + patch[:20_000] + data[end:]
    return data


def damage_png(data: bytes, chance: random.Random) -> bytes:
    """Damages one chunk and mends its checksum, or the decoder would look no further."""
    chunks, start = [], 8
    while start < len(data):
        end = start + 8 + int.from_bytes(data[start : start + 4])
        chunks.append(data[start + 4 : end])
        start = end + 4
    victim = chance.randrange(len(chunks))
    chunks[victim] = chunks[victim][:4] + damage(chunks[victim][4:], chance)
    return data[:8] + b"".join(struct.pack(f">I{len(c)}sI", len(c) - 4, c, zlib.crc32(c)) for c in chunks)


def as_png(sprite: Sprite, mode: str) -> bytes:
    first, *rest = (frame_image(frame).convert(mode) for frame in sprite.frames)
    file = BytesIO()
    first.save(file, "PNG", save_all=True, append_images=rest)
    return file.getvalue()


def assert_whole(sprite: Sprite) -> None:
    assert 1 <= len(sprite.frames) == len(sprite.tiny) <= MAX_FRAMES
    for frames in (sprite.frames, sprite.tiny):
        [size] = {(len(row), len(frame)) for frame in frames for row in frame}
        assert all(1 <= side <= MAX_SIDE for side in size)


@click.command(help=__doc__)
@click.option("--cases", default=20_000, show_default=True)
@click.option("--seed", default=0, show_default=True)
def main(cases: int, seed: int) -> None:
    chance = random.Random(seed)
    palette = read_palette(SPRITES / "palette.txt")
    originals = sorted(SPRITES.rglob("*.sprite"))
    refused, slowest = 0, 0.0
    with tempfile.TemporaryDirectory() as folder:
        for case in range(cases):
            original = chance.choice(originals)
            if case % 4:
                path, data = Path(folder, "case.sprite"), damage(original.read_bytes(), chance)
            else:
                png = as_png(read_sprite(original, palette), chance.choice(("RGBA", "P", "LA")))
                path, data = Path(folder, "case.png"), damage_png(png, chance)
            path.write_bytes(data)
            began = time.process_time()
            try:
                try:
                    assert_whole(read_sprite(path, palette))
                except SpriteError as error:
                    refused += 1
                    assert error.cause.isprintable() and len(error.cause) < 300, error.cause
            except Exception as fault:
                fault.add_note(f"Case {case} of seed {seed}: {data!r}")
                raise
            slowest = max(slowest, time.process_time() - began)
    click.echo(f"{cases} cases, {refused} refused, no fault. The slowest took {slowest * 1000:.0f} ms of CPU.")


if __name__ == "__main__":
    main()
