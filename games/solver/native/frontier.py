"""Every position that the search has met: a hash map by cards, and a queue by priority.

Both are linked lists through one array of nodes, so its length sets the memory used.
Node 0 stands for the end of a list.
"""

from __future__ import annotations

from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from games.solver.native.bits import CARDS, scatter, state_of, unpack
from games.solver.native.compiling import helper
from games.solver.native.problem import Problem
from games.solver.native.steps import UNREACHABLE, turns_between

Nodes: TypeAlias = Any
"""An array of the type `NODE`."""
Links: TypeAlias = NDArray[np.int32]

WAITING, EXPANDED, OUTDONE = range(3)
NODE = np.dtype(
    [
        ("state", np.int64),
        ("parent", np.int32),
        ("moves", np.int16),
        ("status", np.int16),
        ("next_in_bucket", np.int32),
        ("next_in_queue", np.int32),
    ]
)


def capacity(memory: int) -> int:
    """How many nodes fit so many bytes, with their buckets."""
    link = np.dtype(np.int32)
    return min(memory // (NODE.itemsize + 2 * link.itemsize), np.iinfo(link).max)


def enlarged(nodes: Nodes, size: int) -> Nodes:
    """A longer copy. Its new pages take no memory until they are written to."""
    longer = np.empty(size, NODE)
    longer[: len(nodes)] = nodes
    return longer


def empty_buckets(nodes: int) -> Links:
    """A power of two, and fewer than two for each node."""
    return np.zeros(1 << (nodes - 1).bit_length(), np.int32)


@helper
def bucket_of(buckets: Links, state: int) -> int:
    return scatter(state & CARDS) & (len(buckets) - 1)


@helper
def file_node(nodes: Nodes, buckets: Links, index: int) -> None:
    bucket = bucket_of(buckets, nodes[index].state)
    nodes[index].next_in_bucket = buckets[bucket]
    buckets[bucket] = index


@helper
def refile(nodes: Nodes, buckets: Links, size: int) -> None:
    """Fill a new set of buckets."""
    for index in range(1, size):
        if nodes[index].status != OUTDONE:
            file_node(nodes, buckets, index)


@helper
def _outdoes(problem: Problem, state: int, later: int, lead: int) -> bool:
    """Whether dealing on from `state`, which is `lead` moves ahead, is as good as `later`."""
    turns = turns_between(problem, state, later)
    return turns <= lead if problem.shortest else turns < UNREACHABLE


@helper
def admit(problem: Problem, nodes: Nodes, buckets: Links, state: int, moves: int) -> bool:
    """Whether no known position outdoes this one. Those that it outdoes are retired."""
    index = buckets[bucket_of(buckets, state)]
    while index:
        node = nodes[index]
        if not (node.state ^ state) & CARDS:
            if _outdoes(problem, node.state, state, moves - node.moves):
                return False
            if node.status == WAITING and _outdoes(problem, state, node.state, node.moves - moves):
                node.status = OUTDONE
        index = node.next_in_bucket
    return True


@helper
def next_pass_is_covered(problem: Problem, nodes: Nodes, buckets: Links, current: int) -> bool:
    """Whether an expanded node with the same cards reaches the next pass at least as well."""
    state, moves = nodes[current].state, nodes[current].moves
    cards, _, recycles = unpack(state)
    if recycles < problem.recycle_cost:
        return True
    fresh = state_of(cards, 0, recycles - problem.recycle_cost)
    index = buckets[bucket_of(buckets, state)]
    while index:
        node = nodes[index]
        if node.status == EXPANDED and node.state & CARDS == cards:
            lead = moves + turns_between(problem, state, fresh) - node.moves
            if _outdoes(problem, node.state, fresh, lead):
                return True
        index = node.next_in_bucket
    return False
