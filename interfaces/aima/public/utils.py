"""Stands in for the AIMA code's `utils`. Files that import all of it expect these modules too."""

import bisect
import collections
import functools
import heapq
import math
import operator
import os
import random
from itertools import chain, combinations
from statistics import mean

import numpy as np

argmin, argmax = min, max
Stack = list


class FIFOQueue(collections.deque):
    def __init__(self, maxlen=None, items=()):
        super().__init__(items, maxlen)

    def pop(self):
        return self.popleft()


class PriorityQueue:
    """Pops the item whose `f` is least, or with the order 'max', greatest. Ties go by the items."""

    def __init__(self, order="min", f=lambda item: item):
        if order not in ("min", "max", min, max):
            raise ValueError(f"the order is 'min' or 'max', but got {order!r}")
        self.heap, self.f = [], f if order in ("min", min) else lambda item: -f(item)
        # The older editions name the order by a function, and look an item up to get it back.
        self._gives_items = callable(order)

    def append(self, item):
        heapq.heappush(self.heap, (self.f(item), item))

    def extend(self, items):
        for item in items:
            self.append(item)

    def pop(self):
        return heapq.heappop(self.heap)[1]

    def _place_of(self, key):
        for place, (_, item) in enumerate(self.heap):
            if item == key:
                return place
        raise KeyError(key)

    def __len__(self):
        return len(self.heap)

    def __contains__(self, key):
        return any(item == key for _, item in self.heap)

    def __getitem__(self, key):
        return self.heap[self._place_of(key)][self._gives_items]

    def __delitem__(self, key):
        del self.heap[self._place_of(key)]
        heapq.heapify(self.heap)


def memoize(fn, slot=None, maxsize=32):
    """With a `slot`, each result is kept in that attribute of the first argument."""
    if not slot:
        return functools.lru_cache(maxsize)(fn)

    def remembering(holder, *rest):
        if not hasattr(holder, slot):
            setattr(holder, slot, fn(holder, *rest))
        return getattr(holder, slot)

    return remembering


def is_in(elt, seq):
    return id(elt) in map(id, seq)


def first(iterable, default=None):
    return next(iter(iterable), default)


def identity(x):
    return x


def shuffled(iterable):
    items = list(iterable)
    return random.sample(items, len(items))


def argmin_random_tie(seq, key=identity):
    return min(shuffled(seq), key=key)


def argmax_random_tie(seq, key=identity):
    return max(shuffled(seq), key=key)


def probability(p):
    return random.random() < p


def vector_add(a, b):
    return tuple(one + other for one, other in zip(a, b))


distance = math.dist


def __getattr__(name):
    """A file may import more than its searches use. That fails only if it is called."""
    if name.startswith("_"):
        raise AttributeError(name)

    def lacking(*_, **__):
        raise ImportError(f"the tests' copy of utils has no {name}")

    return lacking
