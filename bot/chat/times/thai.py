"""What dateparser lacks of Thai: the spoken clock, Buddhist years, and words with no spaces."""

import re

BUDDHIST_ERA = 543

_NUMBERS = ("หนึ่ง", "สอง", "สาม", "สี่", "ห้า", "หก", "เจ็ด", "แปด", "เก้า", "สิบ", "สิบเอ็ด")
_N = rf"(?<![\d/.:-])(1[01]|[1-9]|{'|'.join(reversed(_NUMBERS))})"
_MINUTES = r"(?:\s*(ครึ่ง)|\s*([0-5]\d)(?:\s*นาที|\s*$))?(?:ตรง)?"
# Each way to say an hour, and what to add to its number. A missing number is 1.
_HOURS = (
    (rf"{_N}\s*ทุ่ม", 18),
    (r"()ทุ่ม(?:นึง|หนึ่ง)?", 18),
    (rf"บ่าย\s*(?:{_N}(?:\s*โมง)?|โมง)", 12),
    (rf"{_N}\s*โมงเย็น", 12),
    (rf"ตี\s*{_N}", 0),
    (r"()เที่ยงคืน", 23),
    (r"()เที่ยง(?:วัน(?!\S))?", 11),
)
_FILLER = re.compile(r"วันที่|(?<!\S)ที่|เวลา|ตอน|พ\.ศ\.|ค\.ศ\.|(?<=\d)\s*(?:น\.?|นาฬิกา)(?!\S)")
_GLUED = re.compile(r"(?<!วัน)(?<!พรุ่ง)(?<!คืน)(?<!เย็น)(นี้|หน้า|ที่(?=\s*\d))")
_BEFORE_DAY = re.compile(r"(คืน|ค่ำ|เย็น|บ่าย|เช้า)(?=วัน|จันทร์|อังคาร|พุธ|พฤหัส|ศุกร์|เสาร์|อาทิตย์|พรุ่งนี้)")


def is_thai(text: str) -> bool:
    """Whether some text has Thai in it."""
    return any("ก" <= each <= "๛" for each in text)


def spoken_clock(text: str) -> tuple[list[int], str]:
    """The minutes after midnight that such as `2 ทุ่มครึ่ง` may mean, and the rest of the text."""
    for pattern, added in _HOURS:
        if found := re.search(pattern + _MINUTES, text):
            return _times(found, [_number(found[1]) + added])
    if found := re.search(rf"{_N}\s*โมง(?:เช้า)?{_MINUTES}", text):
        hour = _number(found[1])
        hours = [hour if hour >= 6 else hour + 6]  # the old count of the morning begins at 7
        return _times(found, hours + [hour + 12] * (hour <= 6 and "เช้า" not in found[0]))
    return [], text


def plain(text: str) -> str:
    """With "this", "next" and such as "night" set apart, and without words that add nothing."""
    text = _BEFORE_DAY.sub(r"\1 ", text)
    return _FILLER.sub(" ", _GLUED.sub(r" \1 ", re.sub("(?:วัน)?มะรืน(?:นี้)?", "in 2 days", text)))


def joined(text: str) -> str:
    """With "every" joined to the next word, as the catalogue spells it."""
    return re.sub(r"ทุก ?ๆ? ?", "ทุก", text)


def common_year(year: int) -> int:
    """A year as typed, Buddhist or not and perhaps in two digits, in the common era."""
    if year < 100:
        year += 2500 if year >= 60 else 2000
    return year - BUDDHIST_ERA if year >= 2500 else year


def _number(word: str | None) -> int:
    return _NUMBERS.index(word) + 1 if word in _NUMBERS else int(word or 1)


def _times(found: re.Match[str], hours: list[int]) -> tuple[list[int], str]:
    minutes = 30 if found[2] else int(found[3] or 0)
    rest = f"{found.string[: found.start()]} {found.string[found.end() :]}"
    return [60 * hour + minutes for hour in hours], rest
