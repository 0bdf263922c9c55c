"""Strongly connected components."""

from collections.abc import Mapping, Sequence


def strong_components(onward: Mapping[int, Sequence[int]]) -> list[list[int]]:
    """Each comes after all those that it leads to (Tarjan's method, without recursion)."""
    found: list[list[int]] = []
    low: dict[int, int] = {}
    open_nodes: list[int] = []
    finished = len(onward)
    for root in onward:
        if root in low:
            continue
        low[root] = 0
        open_nodes.append(root)
        path = [(root, 0, iter(onward[root]))]
        while path:
            node, depth, rest = path[-1]
            for target in rest:
                if target not in low:
                    low[target] = len(open_nodes)
                    path.append((target, len(open_nodes), iter(onward[target])))
                    open_nodes.append(target)
                    break
                if low[target] < low[node]:
                    low[node] = low[target]
            else:
                path.pop()
                if low[node] == depth:
                    found.append(open_nodes[depth:])
                    del open_nodes[depth:]
                    for member in found[-1]:
                        low[member] = finished
                elif low[node] < low[path[-1][0]]:
                    low[path[-1][0]] = low[node]
    return found
