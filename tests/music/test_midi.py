"""Files that the MIDI standard allows, or that real programs export, and that mido alone misreads."""

import pytest

from rebellion.music.midi import parse

ON, OFF, END = "00 903c40", "60 803c00", "00 ff2f00"


def chunk(name, body):
    return name + len(body).to_bytes(4) + body


def midi(*events, before=b"", after=b""):
    """At 96 (hex 60) ticks to half a second."""
    return (
        chunk(b"MThd", bytes.fromhex("0000 0001 0060"))
        + before
        + chunk(b"MTrk", bytes.fromhex("".join(events)))
        + after
    )


def test_unknown_chunks_are_skipped():
    alien = chunk(b"XFIH", b"MTrk" + b"\xff" * 5000)
    assert parse(midi(ON, OFF, END, before=alien, after=alien + b"\0")) == parse(midi(ON, OFF, END))


@pytest.mark.parametrize(
    "meta", ["ff5902 0c00", "ff5902 00ff", "ff0801 41", "ff6000", "ff5801 04", "ff5405 ffffffffff", "ff2000"]
)
def test_an_odd_or_unknown_meta_event_only_takes_its_time(meta):
    tune = parse(midi("60", meta, ON, OFF, END))
    assert ([note[:3] for note in tune.notes], tune.seconds) == ([(0.5, 0.5, 60)], 1)


@pytest.mark.parametrize(("controller", "seconds"), [(123, 0.5), (120, 0.5), (127, 0.5), (121, 1)])
def test_all_notes_off_ends_the_notes_of_its_channel(controller, seconds):
    tune = parse(midi(ON, "00 914040", f"60 b0{controller:02x}00", "60 ff2f00"))
    assert {note[2]: note.seconds for note in tune.notes} == {60: seconds, 64: 1}
