"""Five rounds against the network."""

import secrets
from dataclasses import dataclass
from functools import lru_cache
from typing import Any

import numpy as np

from dam_core.studies.guessing import AGREEING_LOOKS, NOISE, Guess, beats, looks_at, networks_guess
from pages.kit.phrases import Words, sentences
from pages.kit.replies import Cell, Cells, Message, Offer, Pictures, Readout, Timeline, cells, colour_pictures
from pages.kit.scene import Action, edit
from pages.kit.settings import Changes
from pages.shared import words as shared_words

from . import words
from .settings import ROUNDS, PhotoSettings, Picking
from .shelves import built_in

SECONDS = 25  # from all noise to none


@dataclass(frozen=True)
class Game:
    picture: Pictures
    heading: Words
    noise: Readout
    score: Cells
    onward: Offer | None


def _truth(seed: int, number: int) -> int:
    return int(np.random.default_rng(seed).permutation(len(built_in().names))[number - 1])


def _looks(seed: int, number: int) -> np.ndarray:
    return looks_at(built_in().memory.pictures[_truth(seed, number)], ROUNDS * seed + number)


@lru_cache(maxsize=2000)
def _networks(seed: int, number: int) -> Guess:
    return networks_guess(built_in().memory, _looks(seed, number))


def _guesses(values: PhotoSettings) -> list[Guess]:
    """The visitor's, in the rounds so far."""
    pairs = (map(int, guess.split("-")) for guess in values.guesses.split(".") if guess)
    last_picture, last_look = len(built_in().names) - 1, len(NOISE) - 1
    return [Guess(min(max(number - 1, 0), last_picture), min(look, last_look)) for number, look in pairs][
        : values.round
    ]


def _round(values: PhotoSettings) -> int:
    """A link cannot skip a round."""
    return min(values.round, len(_guesses(values)) + 1)


def _winner(seed: int, number: int, yours: Guess) -> str:
    its, truth = _networks(seed, number), _truth(seed, number)
    return "you" if beats(yours, its, truth) else "network" if beats(its, yours, truth) else "nobody"


def _cell(guess: Guess, truth: int, has_won: bool) -> Cell:
    if guess.picture != truth:
        return Cell(words.WRONG, "against")
    return Cell(f"{guess.noise}%", "chosen" if has_won else "")


def _score(seed: int, guesses: list[Guess], winners: list[str]) -> Cells:
    rows: list[list[Cell | Words | str | int]] = [[number, "", ""] for number in range(1, ROUNDS + 1)]
    for row, (number, yours), winner in zip(rows, enumerate(guesses, 1), winners, strict=False):
        truth = _truth(seed, number)
        row[1:] = _cell(yours, truth, winner == "you"), _cell(_networks(seed, number), truth, winner == "network")
    return cells(words.SCORE_HEADINGS, *rows, [words.WON, winners.count("you"), winners.count("network")])


def _result(seed: int, guesses: list[Guess], winners: list[str]) -> Message:
    number, names = len(guesses), built_in().shown_names
    yours, its = guesses[-1], _networks(seed, number)
    text = sentences(
        words.PICTURE_WAS(name=names[_truth(seed, number)]),
        words.YOU_SAID(name=names[yours.picture], noise=yours.noise),
        words.IT_SAID(name=names[its.picture], noise=its.noise),
    )
    if number < ROUNDS:
        return Message(words.ROUND_TO[winners[-1]], text, "good" if winners[-1] == "you" else "plain")
    you, network = winners.count("you"), winners.count("network")
    winner = "you" if you > network else "network" if network > you else "nobody"
    return Message(words.GAME_TO[winner](you=you, network=network), text, "good" if winner == "you" else "plain")


def played(values: PhotoSettings) -> tuple[Game, Message, Timeline]:
    seed, number, guesses = values.seed, _round(values), _guesses(values)
    winners = [_winner(seed, *each) for each in enumerate(guesses, 1)]
    looks, noise = _looks(seed, max(1, number)), [str(percent) for percent in NOISE]
    if number > len(guesses):
        shown, onward, verdict = slice(None), None, Message(words.WHAT_IS_IT, words.ONE_TAP)
    elif number:
        onward = Offer(words.NEXT_ROUND if number < ROUNDS else words.PLAY_AGAIN)
        shown, verdict = slice(-1, None), _result(seed, guesses, winners)
    else:
        shown, onward, verdict = slice(1), Offer(), Message(words.BEAT_IT, words.RULES(looks=AGREEING_LOOKS))
    heading = words.ROUND(number=max(1, number), rounds=ROUNDS)
    game = Game(
        colour_pictures(looks[shown]),
        heading,
        Readout(words.NOISE_NOW, noise[shown]),
        _score(seed, guesses, winners),
        onward,
    )
    return game, verdict, Timeline(len(noise[shown]) - 1, shared_words.STEP_OF, SECONDS, timed=True)


def _onward(values: PhotoSettings) -> Changes:
    number = _round(values)
    if number > len(_guesses(values)):
        return {}  # This round is still open.
    if 0 < number < ROUNDS:
        return {"round": number + 1}
    return {"round": 1, "guesses": "", "seed": secrets.randbelow(PhotoSettings.seed.high)}


def _guess(values: Picking) -> Changes:
    """Only the first tap of a round counts."""
    guesses = _guesses(values)
    if _round(values) <= len(guesses):
        return {}
    look = values.step if 0 <= values.step < len(NOISE) else len(NOISE) - 1
    guesses.append(Guess(min(values.picked, len(built_in().names)) - 1, look))
    return {"guesses": ".".join(f"{guess.picture + 1}-{guess.look}" for guess in guesses)}


ACTIONS: dict[str, Action[Any]] = {"onward": edit(_onward), "guess": edit(_guess, Picking)}
