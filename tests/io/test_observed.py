import numpy as np
import pytest

from nasion import Scan, read, write
from nasion.errors import InputError


@pytest.mark.parametrize("name", ["a.ply", "a.obj"])
@pytest.mark.parametrize("count", [3, 64, 1000])
def test_a_mesh_keeps_which_vertices_were_observed(tmp_path, name, count):
    rng = np.random.default_rng(0)
    points, observed = rng.normal(size=(count, 3)), rng.random(count) < 0.8
    write(tmp_path / name, Scan(points, [[0, 1, 2]], observed=observed))
    assert np.array_equal(read(tmp_path / name).observed, observed)
    write(tmp_path / name, Scan(points, [[0, 1, 2]]))
    assert read(tmp_path / name).observed is None


def test_flags_of_another_length_are_refused():
    with pytest.raises(InputError, match="observed"):
        Scan(np.eye(3), observed=[True])
