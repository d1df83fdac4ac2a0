"""Writes links as docs/formats.md describes them, including some that the page never would."""

import string

DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
PRIME = 715_827_883
WORDS = [*"789TJQKA", *map(str, range(80, 170, 10)), "capot"]
MOVES = [word + suit for word in WORDS for suit in "SHDC"] + ["pass", "coinche", "surcoinche"]


def payload_of(record, name="", version=None, answered=None):
    """`answered` is the record and the name of the invitation that this game took up."""
    lists = [
        (record["seed"], 32, "0123456789abcdef"),
        (record["bots"], 32, string.ascii_lowercase + string.digits + "-"),
        (name.encode(), 80, range(256)),
        (record["decisions"], 1000, MOVES),
    ]
    if answered:
        lists += [(answered[1].encode(), 80, range(256)), (answered[0]["decisions"], 1000, MOVES)]
    version = version or (2 if answered else 1)
    body = 0
    for items, longest, alphabet in reversed(lists):
        for item in reversed(items):
            body = body * len(alphabet) + alphabet.index(item)
        body = body * (longest + 1) + len(items)
    digits = _digits(body)
    text = DIGITS[version] + _digits(3 + len(digits) + 5).zfill(2) + digits
    check = sum(DIGITS.index(d) * 62**place for place, d in enumerate(reversed(text), 5)) % PRIME
    return text + _digits(check).zfill(5)


def _digits(number):
    digits = ""
    while number:
        number, digit = divmod(number, 62)
        digits = DIGITS[digit] + digits
    return digits
