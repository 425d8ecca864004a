"""Thousands of phrases and their meanings, in little memory."""

from collections.abc import Iterator, Mapping, Sequence
from itertools import groupby
from operator import itemgetter
from typing import NamedTuple, override

from .numbers import Words


class _Node[T](NamedTuple):
    meanings: tuple[T, ...]
    following: dict[str, _Node[T]]


def _node[T](
    phrases: Mapping[Words, tuple[T, ...]],
    alike: Sequence[Words],
    depth: int,
    made: dict[tuple[object, ...], _Node[T]],
) -> _Node[T]:
    """Return what follows the first words, which some sorted phrases have in common."""
    meanings: tuple[T, ...] = ()
    if alike and len(alike[0]) == depth:
        meanings, alike = phrases[alike[0]], alike[1:]
    following = {
        word: _node(phrases, list(group), depth + 1, made)
        for word, group in groupby(alike, itemgetter(depth))
    }
    shape = (id(meanings), *following, *map(id, following.values()))
    if shape not in made:
        made[shape] = _Node(meanings, following)
    return made[shape]


class Phrases[T](Mapping[Words, tuple[T, ...]]):
    """A graph of words, in which phrases share both their beginnings and their ends.

    Most phrases are spelled out from a few choices, so it is a third the size of a dictionary.
    """

    def __init__(self, phrases: Mapping[Words, tuple[T, ...]]) -> None:
        """Build the graph."""
        self._root = _node(phrases, sorted(phrases), 0, {})
        self._count = len(phrases)

    def opening(self, words: Words) -> Iterator[tuple[int, T]]:
        """Yield the length and each meaning of every phrase that some words begin with."""
        node = self._root
        for length, word in enumerate(words, 1):
            if word not in node.following:
                return
            node = node.following[word]
            yield from ((length, meaning) for meaning in node.meanings)

    @override
    def __getitem__(self, words: Words) -> tuple[T, ...]:
        node = self._root
        for word in words:
            node = node.following[word]
        if not node.meanings:
            raise KeyError(words)
        return node.meanings

    @override
    def __iter__(self) -> Iterator[Words]:
        waiting: list[tuple[Words, _Node[T]]] = [((), self._root)]
        while waiting:
            words, node = waiting.pop()
            if node.meanings:
                yield words
            waiting += (((*words, word), after) for word, after in node.following.items())

    @override
    def __len__(self) -> int:
        return self._count
