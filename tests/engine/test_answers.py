import subprocess
import sys
import unicodedata

import pytest

from rebellion.story.answers import is_right, is_supported, wrongly_accepted
from rebellion.story.scenes import Riddle


def riddle(*answers, options=(), exact=False):
    return Riddle(answers=answers, options=tuple(options), exact=exact, right="y", wrong="n")


def table(text):
    """Each line is `answer => right | right != wrong | wrong`."""
    for line in text.strip().splitlines():
        answer, rest = line.split(" =>")
        for verdict, cells in zip((True, False), rest.split(" != "), strict=False):
            yield from ((answer, typed.strip(), verdict) for typed in cells.split(" | ") if typed.strip())


ENGLISH = """
かぎ => カギ | ｶｷﾞ | かぎ。 != かき | カキ
びょういん => ビョウイン != びよういん | ひょういん
दिल => दिल। != दाल | दल
किताबघर => किताबघर != कीताबघर
หมู => หมู != หมี
ข้าวเหนียว => ข้าวเหนียว != ข่าวเหนียว
사람 => 사람! != 사랑
中华人民共和国 => 中华人民共和国 != 中华人民共和图
мой => МОЙ != мои
война => Война | во́йна != воина
ёлка => елка
mả => MẢ != ma | mã | mạ
má => ma != mà | mả | it is mà
hoả => hỏa != hoa
người => Người != ngươi | nguội
שָׁלוֹם => שלום
ήλιος => ΗΛΙΟΣ
café => CAFE | cafè
cœur => coeur | CŒUR
Łódź => lodz
øl => ol | oel
ılık => ILIK
İzmir => izmir
Straße => STRASSE
Þór => thor
Bär => baer | bar
map => ｍａｐ | "Map." | *map* | a map | is it a map? | m\u200bap != mop | not a map | map or chart | map, chart
3/4 => three quarters | 0.75 != 6/8 | 3.4
2.5 => two and a half
B♭ => Bb | B flat != B | B sharp
50% => fifty percent | 50 != 5%
1/2 => a half | 0.5 | ½ | 1 / 2 | １／２ != 1.2 | 12 | 1 2 | 1-2 | 2/1
1 1/2 => 1½ != 11/2
0.5 => .5 | 0,5 | 0.50 | zero point five != 5 | 0/5 | -0.5 | 05
1.5 => 1.5. != 15 | 1 5 | 1/5
100 => a hundred | one hundred | １００ | ١٠٠ != 10² | 10 | 1.00
102 => a hundred and two != 10²
1000 => 1 000 | 1,000 | 1\u202f000 | 1'000 | a thousand != 1.000 | 100
1234567 => 1,234,567 | 12,34,567 | one million two hundred and thirty-four thousand five hundred sixty seven
1381 => thirteen eighty-one | thirteen hundred and eighty one != 13 81
100, 200 => 100 200 != 100200
-40 => minus forty | −40 | negative 40 | - 40 | it's -40 | -40° != 40 | forty | minus fourteen
1000000 => 1 million | a million | it's 1 million != 1 billion | 2 million | half a million | 1 1000000
1500000 => 1.5 million | one and a half million | a million and a half | 1 million 500 thousand != 15 million
half a million => 500000 | 500 thousand | 0.5 million != million
12 => a dozen | dozen | one dozen | 1 dozen != two dozen | half a dozen | a baker's dozen | dozens
six eggs => half a dozen eggs | a half-dozen eggs != a dozen eggs
87 => four score and seven != four score | score
2/5 => two fifths != two sixths
1/3 => a third | one third != third | the third
1/2 => a half != a second
0 => nought | nil != point five
40 => forty != -40 | minus forty | 40 or 41
seven => 7 | Seven! != even | seventh | 7 8
4 3 8 => 4,3,8 | 4-3-8 | 4.3.8 | four, three, eight != 438 | 4 8 3
9 30 => 9.30 | 9/30 != 930
one hundred and eighty => one hundrd and eighty | 180 != one hundred and eight
plan a => Plan A != plan b
10:40 => 10.40 | 10 40
three pence => 3 pence | 3pence | thre pence | 3 pense != 4 pence | 3 | pence
eight pence => 8 pence != eighty pence | eighth pence
10 am => ten am | 10am != 10 pm
the third door => 3rd door != 2nd door
£5 => 5 | £ 5 != $5
XVIII => xviii | ⅩⅧ != XVII | XVIIII | XXIII | 18
Henry VIII => henri viii != Henry VII | Henry VIIII | henry vii
louis xiv => luis xiv != louis xvi
vitamin C => vitamine c != vitamin D
C# => c# | C sharp | C♯ | it's C# != C | C++ | C♭
C => c. != C# | C++
C++ => c++ != C | C+ | C#
A+ => a+ != A | A-
F# minor => f# minor != F minor
2+2 => 2 + 2 != 2*2 | 2-2 | 22
x<y => x < y != x>y
? => ? != ! | what
salt and pepper => salt & pepper | salt&pepper != salt or pepper
salt & pepper => salt and pepper | salt pepper
no one => noone | no-one
now here => nowhere != not here
well bucket => it's the well bucket | It’s a well buckit | I think it is the well bucket | the answer is: well bucket
well bucket => well bucket, I think != it's not the well bucket | it isn't the well bucket | no well bucket
well bucket => != well bucket or rope | rope, well bucket | anything but the well bucket | it's | bucket
it => it is it | It != is
"""
FRENCH = """
le seau => seau | un seau | c'est le seau | je pense que c’est un seau != ce n'est pas le seau | seau ou puits
écho => l'écho | L’echo | c'est l'écho
71 => soixante et onze | soixante-et-onze != soixante
80 => quatre-vingts | quatre vingt != quatre
1984 => mille neuf cent quatre-vingt-quatre | 1 984 | 1.984 != 1,984
200000 => deux cent mille
vingt et une pommes => 21 pommes != 20 pommes
1 pomme => une pomme
-3,5 => moins trois virgule cinq | -3.5 != 3,5 | -35
sel et poivre => sel & poivre
premier => 1er
"""
GERMAN = """
der Eimer => Eimer | ein Eimer | es ist der Eimer | das ist ein Eimer != kein Eimer | es ist nicht der Eimer
21 => einundzwanzig | ein und zwanzig != zwölf
12 => zwölf | zwoelf | zwolf
30 => dreißig | dreissig != dreizehn
101 => hunderteins | einhundertundeins
2000000 => zwei Millionen | 2.000.000
drei Groschen => 3 Groschen != zwei Groschen
0,5 => 0.5 | null komma fünf != 5
Tür => die Tuer
"""


@pytest.mark.parametrize(("language", "cases"), [("en", ENGLISH), ("fr", FRENCH), ("de", GERMAN)], ids=lambda v: v[:2])
def test_typed_answers(language, cases):
    assert not [
        (answer, typed, right)
        for answer, typed, right in table(cases)
        for form in ("NFC", "NFD")
        if is_right(riddle(answer), unicodedata.normalize(form, typed), language) is not right
    ]


@pytest.mark.parametrize(
    ("answer", "options", "right"),
    [
        ("かぎ", ["かき", "かぎ", "かさ"], "かぎ"),
        ("côte", ["cote", "côte", "côté"], "côte"),
        ("Polish", ["polish", "Polish"], "Polish"),
        ("the king", ["A king", "The king."], "The king."),
        ("côte", ["The cote", "The côte"], "The côte"),
        ("shadow", ["Shadows", "A shadow", "It is a shadow"], "A shadow"),
        ("Let's eat, Gran", ["Let's eat Gran", "Let's eat, Gran"], "Let's eat, Gran"),
        ("7", ["Six", "Seven"], "Seven"),
    ],
)
def test_an_option_is_judged_as_that_very_option(answer, options, right):
    asked = riddle(answer, options=options)
    assert [option for option in options if is_right(asked, option)] == [right]
    assert wrongly_accepted(asked) == []


def test_a_slip_is_not_forgiven_into_or_towards_another_option():
    asked = riddle("mouse", options=["mouse", "house"])
    assert [is_right(asked, typed) for typed in ("mousse", "it's the house", "louse")] == [True, False, False]


def test_a_lead_in_does_not_blur_two_options():
    asked = riddle("cote", options=["cote", "côte"])
    assert is_right(asked, "it's cote") and not is_right(asked, "it's côte")


def test_exact_forgives_no_slip_but_reads_the_rest():
    asked = riddle("three silent", exact=True)
    assert is_right(asked, "It is 3 SILENT") and not is_right(asked, "three silnet")


def test_options_that_win_in_doubt_are_named():
    assert wrongly_accepted(riddle("cote", options=["côte", "côté", "cap"])) == ["côte", "côté"]
    assert wrongly_accepted(riddle("king", options=["A king", "The king"])) == ["A king", "The king"]
    assert wrongly_accepted(riddle("map", "cote", options=["Map", "côte"])) == ["côte"]
    assert wrongly_accepted(riddle("map", "chart", options=["A map", "A chart", "A cat"])) == []


def test_languages():
    assert all(map(is_supported, ["en", "fr", "de-CH", "en-GB", "ja"]))
    assert not any(map(is_supported, ["", "french", "xx"]))
    assert is_right(riddle("21"), "двадцать один", "ru") and is_right(riddle("200"), "doscientos", "es")
    assert not is_right(riddle("má"), "ma", "vi")


def test_a_flood_of_words_is_wrong():
    assert not is_right(riddle("one"), "one " * 100_000)


def test_judging_a_menu_does_not_load_the_number_words():
    code = """if True:
        import sys
        from rebellion.story.answers import is_right
        from rebellion.story.scenes import Riddle
        assert not is_right(Riddle(answers=("one",), options=("two", "one"), right="y", wrong="n"), "two")
        assert "unicode_rbnf" not in sys.modules
    """
    subprocess.run([sys.executable, "-c", code], check=True)
