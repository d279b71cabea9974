"""Tables as people type them, and questions that can't be answered."""

import numpy as np
import pytest

from nasion import InputError, NasionWarning
from nasion.groups import Question, procrustes, regress
from nasion.groups.columns import read_column
from nasion.groups.design import read_study
from tests.groups import r_answers

pytestmark = pytest.mark.filterwarnings("error::nasion.NasionWarning")
GIVEN, TABLE = r_answers.study()
SHAPES = procrustes(GIVEN)


def column(cells, **options):
    return read_column("x", cells, [f"line {n + 2}" for n in range(len(cells))], **options)


def ask(by=(), columns=(), **options):
    return regress(SHAPES, TABLE | dict(columns), by, **{"permutations": 9} | options)


@pytest.mark.parametrize(
    ("cells", "expected"),
    [
        (["male", " Male", "M", "f", "FEMALE.", "male"], ["male"] * 3 + ["FEMALE."] * 2 + ["male"]),
        (["cleft lip", "Cleft_lip", "cleft-lip", "cleft  lip"], ["cleft lip"] * 4),
        (["no", "no\u200b", "\uff4e\uff4f", "no"], ["no"] * 4),
        (["\u00e9t\u00e9", "e\u0301te\u0301", "\u00e9t\u00e9"], ["\u00e9t\u00e9"] * 3),
    ],
)
def test_careless_spellings_are_one_level_and_are_told(cells, expected):
    with pytest.warns(NasionWarning, match="count as one level"):
        assert column(cells).cells == expected


def test_levels_that_only_look_alike_stay_apart():
    for levels in (["A+", "A-"], ["class I", "class II"], ["m", "mild"], ["none", "some"]):
        assert sorted(column(levels * 3).levels) == levels


@pytest.mark.parametrize("slip", ["contrl", "con"])
def test_a_likely_slip_is_told_but_not_guessed_at(slip):
    with pytest.warns(NasionWarning, match=f"'{slip}' and 'control' count as two"):
        assert len(column(["control"] * 3 + [slip]).levels) == 2


def test_numbers_and_missing_cells():
    cells = ["1,5", " 2", "−3,25", "NA", "", "n/a", "?", None, np.nan, "Unknown", 7]
    assert column(cells).cells == [1.5, 2, -3.25, *[None] * 7, 7]
    with pytest.raises(InputError, match="line 4: x is '12y', among numbers"):
        column(["10", "11", "12y"])
    with pytest.raises(InputError, match="line 3: x: 1,234 may have"):
        column(["1.5", "1,234"])


def test_codes_are_numbers_with_a_warning_unless_named_categorical():
    with pytest.warns(NasionWarning, match="1, 2, 10 stand for groups"):
        assert column([1, 2, 10] * 2).levels is None
    assert column([10.0, 2, "1"] * 3, categorical=True).levels == ("1", "2", "10")


def test_the_reference_is_named_or_a_baseline_or_the_first():
    assert column(["after", "Before"]).levels == ("Before", "after")
    assert list(ask("site", references="B").effects) == ["site: a − b", "site: c − b"]


def test_rows_without_a_value_are_left_out_and_a_level_with_them():
    age = np.where(TABLE["site"] == "a", np.nan, TABLE["age"])
    with pytest.warns(NasionWarning, match="left out .* has no age"):
        result = ask("SITE", {"age": age}, adjust="Age (years)")
    assert list(result.left_out) == np.flatnonzero(np.isnan(age)).tolist()
    assert list(result.effects) == ["site: c − b"] and list(result.means) == ["site: b", "site: c"]


def test_a_columns_unit_and_offset_change_no_test():
    plain, odd = ask("age"), ask("age", {"age": 1e-3 + TABLE["age"] * 1e-7})
    assert odd.tests["age"].f == pytest.approx(plain.tests["age"].f)


def test_needless_covariates_change_nothing():
    columns = {"months": TABLE["age"] * 12, "lab": ["ours"] * 36, "year": [2020.1] * 36}
    with pytest.warns(NasionWarning, match="adjusting for it changes nothing"):
        result = ask("sex", columns, adjust=["age", "months", "lab", "year"])
    assert str(result) == str(ask("sex", adjust="age"))


def test_a_term_that_nearly_follows_from_another_is_told():
    with pytest.warns(NasionWarning, match="age nearly follows from years,"):
        ask("age", {"years": TABLE["age"].round()}, adjust=["sex", "years"])


def test_a_column_that_seems_to_name_repeated_subjects_is_told():
    with pytest.warns(NasionWarning, match="Patient_ID has repeats"):
        regress(SHAPES, {"Patient_ID": TABLE["subject"], "sex": TABLE["sex"]}, "sex")
    regress(SHAPES, {"patient": TABLE["sex"] == "male", "id": range(36)}, "patient")


def test_subjects_in_two_cases_are_one_and_blank_ones_are_apart():
    names = ["", "", "ann", "Ann", *TABLE["subject"][4:]]
    with pytest.warns(NasionWarning, match="'ann' and 'Ann' are one subject"):
        assert ask("sex", subjects=names).subjects == 19


@pytest.mark.parametrize(
    ("question", "message"),
    [
        ({}, "name a term"),
        ({"by": "sx"}, "no single column is called 'sx'; there are subject, visit"),
        ({"by": "x", "columns": {"x": ["a"] * 36}}, "x is the same for every subject"),
        ({"by": "x", "columns": {"x": [0.1] * 36}}, "x is the same for every subject"),
        ({"by": "x", "columns": {"x": [""] * 36}}, "no scan has a value"),
        ({"by": "x", "columns": {"x": [1, 2]}}, "2 cells, for 36"),
        ({"by": "sex", "subjects": "ab"}, "2 subjects' names"),
        ({"by": "visit"}, "subject 0 has two values of visit, first and second"),
        ({"within": "sex"}, "sex is the same for each subject's scans"),
        ({"by": "subject", "categorical": "subject"}, "18 subjects are too few"),
        ({"by": "sex", "references": "other"}, "'other' is no level"),
        (
            {"by": "sex", "adjust": ["age", "x"], "columns": {"x": TABLE["sex"] == "male"}},
            "sex can't be told from x;",
        ),
    ],
)
def test_a_question_without_an_answer_names_the_cause(question, message):
    with pytest.raises(InputError, match=message):
        ask(**question)


@pytest.mark.parametrize("options", [{"permutations": 0}, {"permutations": 10**7}, {"seed": -1}])
def test_options_are_checked(options):
    with pytest.raises(InputError, match="must be"):
        Question(**options)


@pytest.mark.parametrize(("levels", "message"), [(60, "60 levels"), (30, "over 50 coefficients")])
def test_too_many_levels_are_refused_at_once(levels, message):
    table = {"day": np.arange(300) % levels, "x": np.arange(300) ** 2}
    study = read_study(table, Question("day:x", categorical="day"), [""] * 300)
    with pytest.raises(InputError, match=message):
        study.rehearse()
