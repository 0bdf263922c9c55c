"""Draws a labelled contact sheet of pictures."""

from collections.abc import Mapping

from PIL import Image, ImageDraw

from rebellion.graphics.sprite import Frame, Sprite

WIDTH = 1400
GAP = 8
LABEL_HEIGHT = 14
PAGE = (28, 20, 32)
MOUNT = (88, 84, 82)
LETTERING = (236, 220, 176)


def contact_sheet(sprites: Mapping[str, Sprite], scale: int, ground: Sprite | None = None) -> Image.Image:
    """Each picture's frames and then its first tiny frame, on a plain mount or on a tiled ground."""
    cards = [_card(name, sprite, scale, ground) for name, sprite in sprites.items()]
    places = []
    left = top = bottom = right = GAP
    for card in cards:
        if left > GAP and left + card.width > WIDTH:
            left, top = GAP, bottom
        places.append((left, top))
        left += card.width + GAP
        right, bottom = max(right, left), max(bottom, top + card.height + GAP)
    sheet = Image.new("RGB", (right, bottom), PAGE)
    for card, place in zip(cards, places, strict=True):
        sheet.paste(card, place)
    return sheet


def frame_image(frame: Frame, scale: int = 1) -> Image.Image:
    data = b"".join(bytes((*pixel, 255)) if pixel else bytes(4) for row in frame for pixel in row)
    image = Image.frombytes("RGBA", (len(frame[0]), len(frame)), data)
    return image.resize((image.width * scale, image.height * scale), Image.Resampling.NEAREST)


def _card(name: str, sprite: Sprite, scale: int, ground: Sprite | None) -> Image.Image:
    pixels_across = (sprite.width + 1) * len(sprite.frames)
    scale = max(1, min(scale, WIDTH // max(pixels_across, sprite.height)))
    pictures = [frame_image(frame, scale) for frame in sprite.frames] + [frame_image(sprite.tiny[0], scale * 2)]
    label = name.encode("ascii", "replace").decode()
    width = max(sum(picture.width + scale for picture in pictures) + scale, 6 * len(label))
    height = max(picture.height for picture in pictures) + 2 * scale
    card = Image.new("RGB", (width, height + LABEL_HEIGHT), MOUNT)
    if ground:
        tile = frame_image(ground.frames[0], scale)
        for top in range(0, height, tile.height):
            for left in range(0, width, tile.width):
                card.paste(tile, (left, top), tile)
    left = scale
    for picture in pictures:
        card.paste(picture, (left, height - scale - picture.height), picture)
        left += picture.width + scale
    pen = ImageDraw.Draw(card)
    pen.rectangle((0, height, width, card.height), PAGE)
    pen.text((0, height + 1), label, LETTERING)
    return card
