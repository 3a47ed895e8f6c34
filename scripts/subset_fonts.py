"""Rebuild arac/show/fonts/ from the npm packages of Pretendard and Noto Sans KR.

    npm pack pretendard@1.3.9 @expo-google-fonts/noto-sans-kr@0.4.3
    python -m scripts.subset_fonts pretendard-1.3.9.tgz expo-google-fonts-noto-sans-kr-0.4.3.tgz

The Open Font License reserves the name Pretendard, so the subsets get names of their own.
"""

import sys
import tarfile
import unicodedata
from io import BytesIO
from pathlib import Path

from fontTools import subset  # type: ignore[import-untyped]
from fontTools.ttLib import TTFont  # type: ignore[import-untyped]

FOLDER = Path(__file__).parent.parent / "arac" / "show" / "fonts"
# Latin-1, Greek, punctuation, raised and lowered figures, arrows and mathematical signs.
LATIN = subset.parse_unicodes("20-7E,A0-FF,391-3C9,2010-2027,2030-2033,2070-2089,2190-2195,2200-22FF")
# All 11,172 syllables, the letters alone, East Asian punctuation, and units such as ㎍.
HANGUL = subset.parse_unicodes("AC00-D7A3,3131-318E,3000-301F,FF01-FF5E,3380-33DF")
# KS X 1001, which a Korean keyboard types: 4,888 Hanja, signs, kana, and the 2,350 common syllables.
# The syllables are there because a text that holds a formula is set in one font.
KOREAN_SET = "".join(chr(code) for code in range(0x10000) if len(chr(code).encode("euc_kr", "ignore")) == 2)
HANJA = [*map(ord, KOREAN_SET + unicodedata.normalize("NFC", KOREAN_SET)), *range(0x3200, 0x3400)]
FACES = [
    ("Arac Sans", "Regular", "Regular", LATIN),
    ("Arac Sans", "Bold", "SemiBold", LATIN),
    ("Arac Hangul", "Regular", "Regular", LATIN + HANGUL),
]
COPYRIGHT, LICENCE, LICENCE_ADDRESS = 0, 13, 14  # ids in a font's name table


def write_subset(original: bytes, family: str, style: str, characters: list[int]) -> None:
    font = TTFont(BytesIO(original), recalcTimestamp=False)
    kept_names = [COPYRIGHT, LICENCE, LICENCE_ADDRESS]
    subsetter = subset.Subsetter(subset.Options(layout_features=["kern"], hinting=False, name_IDs=kept_names))
    subsetter.populate(unicodes=characters)
    subsetter.subset(font)
    name = f"{family.replace(' ', '')}-{style}"
    for name_id, text in {1: family, 2: style, 3: name, 4: f"{family} {style}", 6: name}.items():
        font["name"].setName(text, name_id, 3, 1, 0x409)
    if "CFF " not in font:
        font.save(FOLDER / f"{name}.ttf")
        return
    outlines = font["CFF "].cff
    outlines.fontNames = [name]
    outlines[0].FamilyName, outlines[0].FullName = family, f"{family} {style}"
    for i, part in enumerate(getattr(outlines[0], "FDArray", [])):
        part.FontName = f"{name}-{i}"
    font.save(FOLDER / f"{name}.otf")


def read(tarball: str, path: str) -> bytes:
    with tarfile.open(tarball) as package:
        member = package.extractfile(f"package/{path}")
        assert member is not None
        return member.read()


def main(pretendard: str, noto: str) -> None:
    (FOLDER / "OFL.txt").write_bytes(read(pretendard, "dist/LICENSE.txt"))
    for family, style, weight, characters in FACES:
        original = read(pretendard, f"dist/public/static/Pretendard-{weight}.otf")
        write_subset(original, family, style, characters)
    (FOLDER / "OFL-Hanja.txt").write_bytes(read(noto, "LICENSE_FONT"))
    write_subset(read(noto, "400Regular/NotoSansKR_400Regular.ttf"), "Arac Hanja", "Regular", LATIN + HANJA)


if __name__ == "__main__":
    main(*sys.argv[1:])
