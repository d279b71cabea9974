import numpy as np


def over_edge_points(points, triangles, start, count):
    """From one vertex to all, by straight steps within triangles, between `count` points on each
    edge. It is never shorter than the true distance, and nears it as the count grows."""
    nodes = {(v, v, 0): v for v in range(len(points))}
    places, groups = list(points), []
    for corners in np.sort(triangles).tolist():
        group = list(corners)
        for a, b in ((0, 1), (0, 2), (1, 2)):
            for k in range(1, count + 1):
                if (key := (corners[a], corners[b], k)) not in nodes:
                    nodes[key], share = len(places), k / (count + 1)
                    places.append(points[key[0]] * (1 - share) + points[key[1]] * share)
                group.append(nodes[key])
        groups.append(group)
    within = np.array(places)[groups]
    steps = np.linalg.norm(within[:, :, None] - within[:, None], axis=3)
    distances, before = np.full(len(places), np.inf), None
    distances[start] = 0
    while not np.array_equal(distances, before):
        before = distances.copy()
        np.minimum.at(distances, np.array(groups), (before[groups][:, None] + steps).min(axis=2))
    return distances[: len(points)]
