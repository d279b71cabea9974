import math

import pytest

from nasion import InputError, NasionWarning, ReadError
from nasion.landmarks import Landmarks
from nasion.measurements.measure_result import Measurement, Measures
from nasion.measurements.norms import read_norms
from nasion.verdict import Verdict

HEADER = "measure,sex,age,mean,sd\n"
ROWS = "al-al,F,4,26,2\nal-al,F,8,30,4\nal-al,M,5-6,27,1\nal-al,M,6-7,28,1\nal-al,,18+,34,2\n"
NAMES = ("al-al", "en-ex_right", "en-ex_left")
MEASURES = Measures(
    {name: Measurement(name, "", "mm", 31.0) for name in NAMES}, Verdict((), 0, 1), Landmarks()
)


@pytest.fixture
def norms(tmp_path):
    def read(text):
        (tmp_path / "norms.csv").write_text(text, encoding="utf-8")
        return read_norms(tmp_path / "norms.csv")

    return read


@pytest.mark.parametrize(
    ("age", "sex", "expected"),
    [
        (4, "female", 2.5),
        (6, "f", 1),  # between two rows
        (5.5, "Male", 4),
        (6, "boy", 3),  # where two ranges meet
        (70, "F", -1.5),  # a row for either sex
        (70, None, -1.5),
        (3.9, "F", "the age is outside the norms"),
        (8.1, "F", "the age is outside the norms"),
        (None, "F", "the age is not given"),
    ],
)
def test_ages_and_sexes(norms, age, sex, expected):
    scored = norms(HEADER + ROWS).applied(MEASURES, age, sex).details["al-al"]
    if isinstance(expected, str):
        assert math.isnan(scored.z) and scored.z_reason == expected
    else:
        assert (scored.z, scored.z_reason) == (pytest.approx(expected), "")


def test_a_sex_is_never_guessed(norms):
    table = norms(HEADER + "al-al,1,,30,1\n")
    assert table.applied(MEASURES, None, 1).z["al-al"] == 1
    for sex, reason in ((None, "the sex is not given"), ("F", "no norm for the sex 'female'")):
        assert reason in table.applied(MEASURES, 9, sex).details["al-al"].z_reason


def test_a_spreadsheets_table_in_months_with_one_norm_for_both_sides(norms):
    text = "Our norms\n\nSD;Mean (mm);Age (months);Measure\n0,5;29,5;6;EX-EN\n;;;\n1;1;6;eu-eu\n"
    with pytest.warns(NasionWarning, match="not used: eu-eu"):
        scored = norms(text).applied(MEASURES, 0.5, "F")
    assert list(scored.z.values()) == pytest.approx([math.nan, 3, 3], nan_ok=True)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (HEADER + "al-al,F,4,26,0", "line 2: needs a mean, and an sd above zero"),
        (HEADER + "al-al,F,four,26,2", "line 2: expected years"),
        (HEADER + "al-al,F,4-8,26,2\nal-al,f,6,27,2", "lines 2 and 3 are for one"),
        (HEADER + "eu-eu,F,4,26,2", "no norm for any measure, only for eu-eu"),
        (HEADER + "al-al/n-sn,F,4,65,5", "line 2: ratios are not times 100"),
        ("measure,mean (cm),sd\nal-al,3,1", "give lengths in millimetres"),
        ("measure,gender,mean,sd\nal-al,F,30,1", "call it sex"),
        ("measure,age_years,mean,sd\nal-al,3,30,1", "call it age"),
    ],
)
def test_a_table_that_would_mislead_is_refused(norms, text, cause):
    with pytest.raises(ReadError, match=f"norms.csv: .*{cause}"):
        norms(text)


@pytest.mark.parametrize("age", [-1, 400, "7"])
def test_an_age_is_a_number_of_years(norms, age):
    with pytest.raises(InputError, match="number of years"):
        norms(HEADER + ROWS).applied(MEASURES, age, "F")
