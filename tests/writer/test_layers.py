import random
from itertools import combinations

import pytest

from rebellion.writer.map.layers import arrange


@pytest.mark.parametrize("seed", range(60))
def test_nodes_never_overlap_and_edges_run_rightwards_between_them(seed):
    chance = random.Random(seed)
    sizes = [(chance.randint(30, 250), chance.choice([26, 26, 40, 68])) for _ in range(chance.randint(1, 60))]
    order = chance.sample(range(len(sizes)), len(sizes))
    pairs = list(combinations(order, 2))
    edges = chance.sample(pairs, min(len(pairs), chance.randint(0, 2 * len(sizes))))
    plan = arrange(sizes, edges)
    assert plan == arrange(sizes, edges)
    areas = [(*plan.middles[node], width / 2, height / 2) for node, (width, height) in enumerate(sizes)]
    assert all(w <= x <= plan.width - w and h <= y <= plan.height - h for x, y, w, h in areas)
    bends = [(x, y, 0, 0) for points in plan.bends.values() for x, y in points]
    for (x, y, w, h), (x2, y2, w2, h2) in combinations(areas, 2):
        assert abs(x - x2) >= w + w2 or abs(y - y2) >= h + h2
    assert not any(abs(x - x2) <= w and abs(y - y2) <= h for x, y, w, h in areas for x2, y2, _, _ in bends)
    assert set(plan.bends) == set(edges)
    for (source, target), points in plan.bends.items():
        across = [x for x, _ in (plan.middles[source], *points, plan.middles[target])]
        assert across == sorted(across)
