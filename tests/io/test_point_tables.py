"""Numbers in rows of points, as spreadsheets spell them."""

import pytest
from numpy.testing import assert_array_equal

from nasion.errors import ReadError
from nasion.io import read

POINTS = [[1234.5, -2, 3.25], [-0.5, -1234567.125, 1000], [7, 8, -1001.5]]


def table(delimiter, thousands="", mark=".", minus="-", quote=""):
    spelling = str.maketrans({",": thousands, ".": mark, "-": minus})
    cells = ([quote + f"{v:,}".translate(spelling) + quote for v in row] for row in POINTS)
    return "".join(delimiter.join(row) + "\n" for row in cells)


@pytest.mark.parametrize("header", [False, True])
@pytest.mark.parametrize(
    "style",
    [
        (",", "", ".", "−"),
        (" ", "", ".", "–"),
        (",", ",", ".", "-", '"'),
        (",", ".", ",", "−", '"'),
        (",", " ", ",", "-", '"'),
        (",", "\u202f"),
        ("\t", ","),
        (" ", ","),
        (" ", "\xa0", ","),
        (";", ".", ","),
        (";", " ", ","),
        (";", "'", ","),
        (";", "’"),
    ],
    ids=ascii,
)
def test_separators_and_minus_signs(save, style, header):
    text = (style[0].join("xyz") + "\n") * header + table(*style)
    assert_array_equal(read(save("a.csv", text)).points, POINTS)


@pytest.mark.parametrize(
    ("text", "last_z"),
    [
        ("1;2;1,234\n1;2;0,123\n", 0.123),
        ("1\t2\t1,234\n1\t2\t5,5\n", 5.5),
        ("1\t2\t5.5\n1\t2\t1,234\n", 1234),
        ("1\t2\t1,234,567\n1\t2\t1,234\n", 1234),
        ('1,2,"1,234"\n1,2,"0,123"\n', 0.123),
        ("1 2 1.234\n", 1.234),
        ("10,200,734.5,255,0,0\n", 734.5),
    ],
)
def test_the_rest_of_a_table_settles_a_mark(save, text, last_z):
    assert read(save("a.csv", text)).points[-1, 2] == last_z


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("1\t2\t3\n4\t5\t1,234\n", "line 2: 1,234 may have a decimal mark or a thousands"),
        ("1;2;3\n4;5;1.234\n", "line 2: 1.234 may have"),
        ('x,y,z\n1,2,"1,234"\n', "line 2: .* may have"),
        ("1.5,2.5,1,234.5\n1.5,2.5,1,235.5\n", "line 1: ',' seems to separate both thousands"),
        ("x y z\n1.5 2.5 3.5\n1.5 -1 234.5 2.5\n", "line 3: ' ' seems to separate both"),
        ("1.5;2;3\n1,23.5;2;3\n", "line 2: expected a number, found '1,23.5"),
        ("x,y,z\n1,2,3\n#DIV/0!,2,3\n", "line 3: .*#DIV/0!"),
        ("#N/A;#N/A;#N/A\n1;2;3\n", "line 1: .*#N/A"),
        ("1 2 3\n#WERT! 2 3\n", "line 2: .*#WERT!"),
        ("1 2 3\n1 2 #NAME?\n", "line 2: .*#NAME"),
        ("1\t2\t3\n#####\t2\t3\n", "line 2: .*#####"),
    ],
)
def test_what_is_ambiguous_or_an_error_is_refused(save, text, message):
    with pytest.raises(ReadError, match=message):
        read(save("a.csv", text))


def test_comments_are_skipped_and_errors_in_other_columns_cost_no_row(save):
    text = "### 2 points\n#NOTE! by hand\nratio,x,y,z\n#DIV/0!,1,2,3\n#1,0,0,0\n0.5,4,5,6\n"
    assert_array_equal(read(save("a.csv", text)).points, [[1, 2, 3], [4, 5, 6]])
