"""What a story may not exceed. Each is far above real use, and keeps a stranger's story quick to refuse."""

FILE_BYTES = 10_000_000
STORY_BYTES = 20_000_000
FILE_LINES = 400_000
FILES = 5_000
FOLDER_ENTRIES = 20_000
VALUES = 600_000
"""Keys and values in all the files together."""
NESTING = 40
ID_LENGTH = 100
TEXT_LENGTH = 50_000
ACCENTS = 30
"""On one letter."""
EXPRESSION_LENGTH = 5_000
EXPRESSION_DEPTH = 50
NUMBER = 999_999_999
WORKING = 10**18
"""What any part of a sum could come to."""
DIE_FACES = 10_000
DICE = 20
"""In one effect or test."""
TEST_WORK = 100_000
"""Pairs of values that working out a test's chance may take."""
VARIANT_DEPTH = 10
VARIANTS = 200
"""Between one pair of braces."""
STARS = 1_000
"""In one piece of text."""
TRIGGERS = 500
RIDDLE_WORDS = 100
"""Answers, and options, of one riddle."""
MAP_STOPS = 100
"""Places with `arrive` in one region."""
ERRORS = 100
MENDED_SIZE = 2_000_000
MENDED_VALUES = 100_000
"""A larger story is not searched for lines at the wrong depth, nor a larger file for slips after its first."""
MENDING_EFFORT = 12_000_000
"""Roughly the characters that may be parsed again in search of corrected lines."""
