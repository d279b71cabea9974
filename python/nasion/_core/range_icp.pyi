from nasion.arrays import Floats

def fit_all(
    sources: Floats, targets: Floats, steering_points: int, iterations: int, scale: float, /
) -> Floats: ...
