import struct
import zlib
from io import BytesIO
from pathlib import Path

import pytest
from PIL import Image

from rebellion.graphics.sprite import reduce
from rebellion.graphics.sprite_file import (
    MAX_BYTES,
    MAX_FRAMES,
    MAX_SIDE,
    SpriteError,
    decode,
    parse_png,
    parse_sprite,
    read_sprite,
)

INK, WHITE, RED, AMBER = (0, 0, 0), (255, 255, 255), (255, 0, 0), (255, 176, 32)
PALETTE = {"k": INK, "w": WHITE}
GOOSE = Path(__file__).parent / "samples" / "goose.sprite"


def png(first, *rest, **options):
    file = BytesIO()
    first.save(file, "PNG", save_all=bool(rest), append_images=rest, **options)
    return file.getvalue()


def test_reads_the_version_1_sample():
    goose = read_sprite(GOOSE, PALETTE)
    assert (goose.width, goose.height, len(goose.frames)) == (8, 5, 2)
    assert goose.frames[0][1] == (INK, AMBER, WHITE, WHITE, INK, None, None, INK)
    assert goose.tiny == (((AMBER, WHITE, None), (None, WHITE, WHITE)),) * 2


def test_the_manual_shows_the_sample():
    manual = Path(__file__).parents[2] / "docs" / "pictures.md"
    assert GOOSE.read_text("utf-8") in manual.read_text("utf-8")


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "cp1252"])
@pytest.mark.parametrize("ending", ["\n", "\r\n", "\r", " \t\r\n"])
def test_any_editor_gives_the_same_pixels(encoding, ending):
    text = ending.join(["# café", "Sprite 1", "é = FF0000 red", "", "[ Frame 1 ]", "  ék", "w."])
    assert parse_sprite(decode(text.encode(encoding)), PALETTE).frames == (((RED, INK), (WHITE, None)),)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        ("", 1, "must begin with the line 'sprite 1'"),
        ("\nsprite 2", 2, "update the game"),
        ("sprite 1", 0, "no [frame]"),
        ("sprite 1\nkk", 2, "expected [frame]"),
        ("sprite 1\n[frame]\nk\n[tinny]", 4, "expected [frame]"),
        ("sprite 1\n[frame]", 2, "has no rows"),
        ("sprite 1\n[frame]\nkk\n\nk", 5, "1 pixels wide, but the first is 2"),
        ("sprite 1\n[frame]\nkZ", 3, "'Z' (pixel 2) is not in the palette"),
        ("sprite 1\n[frame]\nk\x1b", 3, r"'\x1b'"),
        ("sprite 1\n[frame]\nk\n[frame]\nkk", 4, "2 by 1, but the first is 1 by 1"),
        ("sprite 1\n[frame]\nk\n[tiny]\nk\n[tiny]\nk", 0, "more [tiny]"),
        ("sprite 1\nX = red", 2, "a colour is written like"),
        ("sprite 1\n. = #ffffff", 2, "can stand for a colour"),
        pytest.param("sprite 1\n[frame]\n" + "k" * (MAX_SIDE + 1), 3, "at most 320", id="wide"),
        pytest.param("sprite 1\n[frame]" + "\nk" * (MAX_SIDE + 1), MAX_SIDE + 3, "at most 320", id="tall"),
        pytest.param("sprite 1" + "\n[frame]\nk" * (MAX_FRAMES + 1), 34, "at most 16 frames", id="long"),
    ],
)
def test_a_fault_is_named_with_its_line(text, line, cause):
    with pytest.raises(SpriteError) as caught:
        parse_sprite(text, PALETTE)
    assert cause in caught.value.cause
    assert caught.value.line == line


def test_the_limits_themselves_are_allowed():
    largest = parse_sprite("sprite 1\n[frame]" + ("\n" + "k" * MAX_SIDE) * MAX_SIDE, PALETTE)
    assert (largest.width, largest.height) == (MAX_SIDE, MAX_SIDE)
    assert len(parse_sprite("sprite 1" + "\n[frame]\nk" * MAX_FRAMES, PALETTE).frames) == MAX_FRAMES


def test_a_huge_file_is_refused(tmp_path):
    path = tmp_path / "huge.sprite"
    path.write_bytes(b"#" * (MAX_BYTES + 1))
    with pytest.raises(SpriteError, match="larger than 512 KB"):
        read_sprite(path, PALETTE)


def test_png_pixels_under_half_opacity_are_see_through():
    image = Image.frombytes("RGBA", (2, 1), bytes([*RED, 128, *RED, 127]))
    assert parse_png(png(image)).frames == (((RED, None),),)


@pytest.mark.parametrize(
    ("mode", "value", "colour"),
    [("1", 1, WHITE), ("L", 64, (64, 64, 64)), ("I;16", 64 * 256, (64, 64, 64)), ("P", RED, RED), ("RGB", RED, RED)],
)
def test_png_colour_types(mode, value, colour):
    assert parse_png(png(Image.new(mode, (1, 1), value))).frames == (((colour,),),)


def test_an_animated_png_gives_frames():
    data = png(*(Image.new("RGB", (1, 1), colour) for colour in (RED, WHITE)))
    assert parse_png(data).frames == (((RED,),), ((WHITE,),))


@pytest.mark.parametrize(
    ("data", "cause"),
    [
        (b"GIF89a", "not a PNG"),
        (png(Image.linear_gradient("L"))[:100], "damaged"),
        (png(Image.new("1", (MAX_SIDE + 1, 1))), "at most 320"),
        (png(*(Image.new("L", (1, 1), shade) for shade in range(MAX_FRAMES + 1))), "at most 16 frames"),
    ],
    ids=["other format", "cut off", "wide", "long"],
)
def test_a_bad_png_is_refused(data, cause):
    with pytest.raises(SpriteError, match=cause):
        parse_png(data)


def test_shrinking_keeps_the_fill_and_drops_the_outline():
    frame = ((INK, INK, None, None), (INK, RED, None, None))
    assert reduce(frame, 2, 1) == ((RED, None),)


def test_a_thin_picture_survives_shrinking():
    thread = parse_sprite("sprite 1\n[frame]" + "\n.w......." * 9, PALETTE)
    assert thread.tiny == (((WHITE, None), (WHITE, None)),)


@pytest.mark.parametrize(
    ("depth", "kind", "row", "clear", "shade"),
    [
        (1, 0, "80", "0001", 0),
        (2, 0, "60", "0001", 170),
        (4, 0, "5a", "0005", 170),
        (8, 0, "05aa", "0005", 170),
        (16, 0, "aa01 aa02", "aa01", 170),
        (16, 2, "550155015501 aaaaaaaaaaaa", "550155015501", 170),
    ],
)
def test_a_see_through_colour_is_kept_at_every_depth(depth, kind, row, clear, shade):
    chunks = (
        b"IHDR" + struct.pack(">IIBB3x", 2, 1, depth, kind),
        b"tRNS" + bytes.fromhex(clear),
        b"IDAT" + zlib.compress(bytes.fromhex("00" + row)),
        b"IEND",
    )
    body = b"".join((len(each) - 4).to_bytes(4) + each + zlib.crc32(each).to_bytes(4) for each in chunks)
    assert parse_png(b"\x89PNG\r\n\x1a\n" + body).frames == (((None, (shade,) * 3),),)
