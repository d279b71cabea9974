"""Numbers as spreadsheets and word processors spell them, in rows of points."""

import re
from functools import cache

from nasion.errors import InputError
from nasion.io.limits import MAX_QUOTED_WORD

_MINUS_SIGNS = ("\N{MINUS SIGN}", "\N{EN DASH}", "\N{FULLWIDTH HYPHEN-MINUS}")
_SPACES = ("\N{NO-BREAK SPACE}", "\N{NARROW NO-BREAK SPACE}", "\N{THIN SPACE}")
_ANY_SPACE = "|".join(_SPACES).encode()
_GROUPING_SPACE = re.compile(rb"(?<![\d.])(\d{1,3})(?:%b)(?=\d{3}(?!\d))" % _ANY_SPACE)
# #DIV/0!, #NAME?, #N/A and their like in other languages, and the ### of a column that is too
# narrow. Only as a whole cell, with more of the row after it or before it.
_ERROR = rb"#(?:(?:[A-Z0-9/_]|[\x80-\xff]){2,16}[!?]|N/?[ABDV])"
_ERROR_CELL = re.compile(
    rb'%b(?=[,;|"\t]| +[-+.\d#])|#(?<=\d #)%b|#(?<!##)##+(?=[,;|\t][-+.\d#])' % (_ERROR, _ERROR[1:])
)
_MAX_ERROR_BYTES = 256  # of such a cell, with the padding after it
_SEPARATORS = ".,' "
_GROUPED = r"[1-9]\d{0,2}(?:[%s]\d{3})+"
# Any cell that is meant as a number, whether or not it can be read as one.
NUMBER = re.compile(
    r"[-+]?(\d+([.,]\d*)?|[.,]\d+)(e[-+]?\d+)?|[-+]?(nan?|inf)|<#.*>"
    rf"|[-+]?{_GROUPED % _SEPARATORS}([.,]\d*)?",
    re.IGNORECASE,
)


def in_ascii(data: bytes) -> bytes:
    """With plain minus signs and blanks, and error values marked so as not to pass for comments."""
    if not data.isascii():
        if re.search(_ANY_SPACE, data):
            data = _GROUPING_SPACE.sub(rb"\1'", data)
        for plain, others in ((b"-", _MINUS_SIGNS), (b" ", _SPACES), (b"'", ["’"])):
            for other in others:
                data = data.replace(other.encode(), plain)
    end = data.rfind(b"#") + _MAX_ERROR_BYTES  # in most files, that leaves only the header
    return _ERROR_CELL.sub(rb"<\g<0>>", data) if _ERROR_CELL.search(data, 0, end) else data


def decimal_mark(data: bytes, start: int, delimiter: str) -> str:
    """The mark that the first number to tell has. One that has the other is refused later."""
    rivals = {",": [b'"'], ";": [b",", b"."]}.get(delimiter, [b","])
    if all(data.find(rival, start) < 0 for rival in rivals):
        return "."  # spares most files the search, which is slow where no number tells
    if unambiguous := _unambiguous_number(delimiter == ",").search(data, start):
        return "." if unambiguous["point"] else ","
    # Each mark now has three digits after it, as in 1,234. Programs do write 1.234 for a fraction,
    # but not among whole numbers and semicolons.
    ambiguous = rb'"[-+]?\d+,\d{3}"' if delimiter == "," else rb"\d+,\d{3}"
    if delimiter == ";" and re.compile(rb"(?<![\d.])\d+;").search(data, start):
        ambiguous += rb"|\d+\.\d{3}"
    if found := re.compile(rb"(?<!\d)(?:%b)" % ambiguous).search(data, start):
        raise _at(
            found,
            f"{found[0][:MAX_QUOTED_WORD].decode()} may have a decimal mark or a thousands "
            "separator; save the numbers without separators and with another count of decimals",
        )
    return "."


@cache
def _unambiguous_number(comma_delimits: bool) -> re.Pattern[bytes]:
    def shows(mark: str, other: str) -> str:
        not_three_digits = rf"{mark}(?:\d\d?(?!\d)|\d{{4}}|\d{{3}}[eE])"
        after_no_group = rf"(?<!\d)0?{mark}\d|\d{{4}}{mark}\d"
        after_groups = rf"\d[{other}']\d{{3}}{mark}\d|\d(?:{other}\d{{3}}){{2}}"
        return f"{not_three_digits}|{after_no_group}|{after_groups}"

    point, comma = shows(r"\.", ","), shows(",", r"\.")
    if comma_delimits:  # a comma is then part of a number only between quotes
        point = r'\.(?!\d{3}[.,]\d+")\d|"[-+]?\d+(?:,\d{3}){2}'
        comma = rf'"[-+]?[\d.\' ]{{0,24}}?(?:{comma})[-+\deE,.]{{0,24}}"'
    return re.compile(f"(?P<point>{point})|{comma}".encode())


def ungrouped(data: bytes, delimiter: str, mark: str) -> bytes:
    """Without thousands separators, in the cells that have them in the right places."""
    separators = _SEPARATORS.replace(mark, "")
    grouped = _GROUPED % separators.replace(delimiter, "")
    if delimiter in separators:
        grouped = rf'{grouped}|(?:(?<=")|(?<="[-+])){_GROUPED % delimiter}(?=(?:[{mark}]\d*)?")'
    pattern = rf"(?<![\d.{mark.replace(delimiter, '')}])(?:{grouped})(?!\d)".encode()
    return re.sub(pattern, lambda number: number[0].translate(None, separators.encode()), data)


def check_not_split(data: bytes, start: int, end: int, delimiter: str) -> None:
    """Refuses a row such as `1.5,2.5,1,234.5`, whose delimiter separates thousands too."""
    if delimiter in ", ":
        number = rf"[-+]?(?:{_GROUPED % delimiter}|\d+)\.\d+"
        plain = delimiter.join([r"[-+]?\d+\.\d+"] * 3)
        row = rf"(?m)^(?!{plain}){delimiter.join([number] * 3)}"
        if found := re.compile(row.encode()).search(data, start, end):
            raise _at(
                found,
                f"{delimiter!r} seems to separate both thousands and values; "
                "save the numbers without thousands separators",
            )


def _at(found: re.Match[bytes], cause: str) -> InputError:
    line = found.string.count(b"\n", 0, found.start()) + 1
    return InputError(f"line {line}: {cause}")
