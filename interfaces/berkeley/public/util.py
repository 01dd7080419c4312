"""Stands in for the Pac-Man projects' `util`. Students' code often looks inside these containers,
so each keeps its items where and how that one does."""

import heapq
import importlib
import random
import sys


class Stack:
    def __init__(self):
        self.list = []

    def push(self, item):
        self.list.append(item)

    def pop(self):
        return self.list.pop()

    def isEmpty(self):
        return not self.list

    is_empty = isEmpty


class Queue(Stack):
    def push(self, item):
        self.list[:0] = [item]


class PriorityQueue:
    """The lowest priority comes out first, and of equal ones, the oldest."""

    def __init__(self):
        self.heap, self.count = [], 0

    def push(self, item, priority):
        heapq.heappush(self.heap, (priority, self.count, item))
        self.count += 1

    def pop(self):
        return heapq.heappop(self.heap)[-1]

    def isEmpty(self):
        return not self.heap

    is_empty = isEmpty

    def update(self, item, priority):
        """Pushes an item that is not waiting. One that is keeps the lower of its two priorities."""
        place = next((at for at, entry in enumerate(self.heap) if entry[-1] == item), None)
        if place is None:
            PriorityQueue.push(self, item, priority)
        elif priority < self.heap[place][0]:
            self.heap[place] = (priority, self.heap[place][1], item)
            heapq.heapify(self.heap)


class PriorityQueueWithFunction(PriorityQueue):
    def __init__(self, priorityFunction):
        super().__init__()
        self.priorityFunction = priorityFunction

    def push(self, item):
        super().push(item, self.priorityFunction(item))


class Counter(dict):
    """A key that is looked up and missing is added, with the count 0."""

    def __missing__(self, key):
        return self.setdefault(key, 0)

    def argMax(self):
        return max(self, key=self.get, default=None)

    def sortedKeys(self):
        return sorted(self, key=self.get, reverse=True)

    def totalCount(self):
        return sum(self.values())

    def incrementAll(self, keys, count):
        for key in keys:
            self[key] += count

    def divideAll(self, divisor):
        self.update({key: value / divisor for key, value in self.items()})

    def normalize(self):
        self.divideAll(self.totalCount() or 1)

    def copy(self):
        return Counter(self)


def manhattanDistance(xy1, xy2):
    return sum(abs(one - other) for one, other in zip(xy1, xy2))


def nearestPoint(pos):
    return tuple(int(part + 0.5) for part in pos)


def flipCoin(p):
    return random.random() < p


def lookup(name, namespace):
    """What `name`, or 'module.name', stands for."""
    module, _, last = name.rpartition(".")
    return getattr(importlib.import_module(module), last) if module else namespace[name]


def raiseNotDefined():
    raise NotImplementedError


manhattan_distance, raise_not_defined = manhattanDistance, raiseNotDefined
