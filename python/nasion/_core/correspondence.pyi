from nasion.arrays import Floats, Ints

class LocalSurface:
    def __init__(self, points: Floats, radius: float, depth: float) -> None: ...
    def read(
        self, queries: Floats, normals: Floats, max_distance: float
    ) -> tuple[Floats, Ints]: ...
