from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

from nasion.batch import output_names


@pytest.mark.parametrize(
    ("paths", "names"),
    [
        ("d/a.ply d/e/b.1.abs.gz", "a b.1"),
        ("d/p/x.ply d/q/x.ply d/y.ply", "p_x q_x y"),
        ("x.ply x.obj", "x_ply x_obj"),
        ("p/x.ply q/x.ply p_x.ply", "p_x_1 q_x p_x"),
        ("x.ply X.ply", "x_1 X_2"),
    ],
)
def test_names_say_where_a_scan_came_from(paths, names):
    assert output_names([Path(path) for path in paths.split()]) == names.split()


CONFUSABLE = [
    folder + name + suffix
    for folder in ("", "a/", "A/", "a/a/", "a_a/")
    for name in ("a", "A", "a_a", "a_1", "a_ply")
    for suffix in (".ply", ".obj")
]


@given(st.lists(st.sampled_from(CONFUSABLE)))
def test_no_two_inputs_share_a_name(paths):
    assert len({name.lower() for name in output_names(list(map(Path, paths)))}) == len(paths)
