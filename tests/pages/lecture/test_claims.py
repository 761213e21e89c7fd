"""What each card of the built-in tours says is true of its scene."""

import re

import numpy as np
import pytest

import dam_core as dam
from dam_core.studies import capacity, causes, experiments
from dam_core.studies.decision import decide
from dam_core.studies.fool_evidence import shipped_nudges
from dam_core.studies.series import series
from pages.kit.links import read_link
from pages.landscape import world as landscape_world
from pages.recall.setup import current
from pages.registry import PAGES
from pages.shared.cue import build
from pages.train.job import WORK
from pages.train.task import planned_task
from tests.pages.train.runs import job_after
from tests.support.samples import SEVEN, write_strokes
from tests.support.showing import said, show, values

from .test_tours import CARDS


class Scene:
    def __init__(self, card):
        self.page, self.settings = card.page, read_link(PAGES[card.page].scene, *card.link.split("#"))[0]

    def says(self, words, **changes):
        return words in said(self.page, **self.settings | changes)

    def reply(self):
        return show(self.page, **self.settings)

    def run(self):
        return current(values(self.page, **self.settings)).run

    def numbers(self):
        return [float(found) for found in re.findall(r"([\d.]+)%", said(self.page, **self.settings))]

    def last_line(self, panel, field):
        return show(self.page, panel, **self.settings)[field]["lines"][-1]["formula"]

    def valleys(self, **changes):
        given = values(self.page, **self.settings | changes)
        return len(landscape_world.survey(given.places, given.n).floors)


def measured(experiment, along):
    found = experiments.shipped().items()
    return [dict(zip(*series(*run, along)[:2], strict=True)) for run in found if run[0].experiment == experiment]


def prototypes_against_features(scene):
    pixels = build(values("features", **scene.settings)).pixels
    many, one = (decide(dam.Classifier.pretrained(n), pixels) for n in (3, 30))
    return many.majority > 50 and one.majority < 5 and scene.says("n = 3 many") and scene.says("n = 30 one")


def couplings_give_the_same_energy(scene):
    reply = show(scene.page, "matrix", **scene.settings)
    by_couplings, by_overlaps = re.findall(r"= (−?\d+)", reply["agreement"]["text"])
    return by_couplings == by_overlaps and "rises by" in scene.last_line("matrix", "derivation")


def active(scene, side):
    return float(scene.reply()["runs"][side]["active"]["values"][-1])


def strokes_become_digits(scene):
    first, last = (np.median(causes.digit_likeness(dam.Classifier.lineage()[n])) for n in (2, 30))
    return scene.says("At sharpness 2") and first < 0.55 and last > 0.75


def sharing(scene, n):
    return int(show(scene.page, **scene.settings | {"sharpness": n})["lineage"]["sharing"].split()[1])


def few_look_alikes_pull(scene):
    titles = show(scene.page, "pulls", **scene.settings)["title"]["by_value"]
    first, *_, last = (int(title.split()[1].replace(",", "")) for title in titles)
    return first >= 20_000 and last < first / 10


def built(scene, **changes):
    return float(re.findall(r"correlates ([\d.]+)", said(scene.page, **scene.settings | changes))[0])


def too_hot(scene):
    job = job_after(WORK, planned_task(values("train", **scene.settings)))
    return scene.says("T is too high", job=job.name)


def both_are_fooled_apart(scene):
    reply = show(scene.page, "nudged", **scene.settings)
    return str(reply).count("Was 2, now reads 3") == 2 and "Neither" in str(reply["verdict"])


def ends_on_the_majority(scene):
    majority = np.sign(dam.load_memories("digits", 3)[0].sum(axis=0))
    return scene.says("mixture") and (scene.run().final == majority).all() and scene.settings["index"] == 3


def second_verdict(scene):
    return "{title} {text}".format(**scene.reply()["runs"][1]["verdict"])


def couplings_count_agreements(scene):
    rows = show(scene.page, "matrix", **scene.settings)["table"]["rows"]
    memories = np.array([[1, 1, 1], [1, -1, 1]])
    agreements = (memories[:, :, None] == memories[:, None, :]).sum(axis=0)
    return [[int(cell["text"]) for cell in row[1:]] for row in rows[1:]] == (agreements - (2 - agreements)).tolist()


def worked_out(scene, stage):
    sums = scene.reply()["sums"][stage]["by_step"][-1]["text"]
    return [int(line.split()[-1].replace("−", "-")) for line in sums.splitlines()]


def one_label_comes_on(scene):
    _, neurons = scene.reply()["stored"]["neurons"]["by_step"][-1]["rows"]
    return [cell["text"] for cell in neurons[1:]] == ["on" if label == 2 else "off" for label in range(10)]


def error_falls(scene):
    task = planned_task(values("train", **scene.settings | {"epochs": 2}))
    _, unseen_error = re.findall(r"([\d.]+)%", said("train", **scene.settings, job=job_after(WORK, task).name))
    return scene.says("begin as noise") and float(unseen_error) < 30  # Guessing gets 90% wrong.


def sharing_changes_by_degrees(scene):
    counts = np.array([sharing(scene, n) for n in range(2, 31, 2)])
    ratios = counts[1:] / counts[:-1]
    says_eleven = scene.reply()["lineage"]["sharing"] == "About 11 memories take part"
    return says_eleven and ((ratios > 0.6) & (ratios <= 1)).all()


LIKENESS = {name: ending.likeness for name, ending in causes.shipped().items()}
CLAIMS = {
    "A picture comes back": lambda s: s.says("It remembers “tiger”. Only 20%"),
    "Remembering from a hint": lambda s: s.says("Recalled exactly") and s.says("(a 3)"),
    "Half is enough": lambda s: s.says("Recalled exactly") and (s.run().cue[392:] == 0).all(),
    "A picture it has never seen": lambda s: (
        s.reply()["runs"][0]["activations"]["shares"][0].max() < 0.5 and active(s, 0) == 1
    ),
    "When every memory talks at once": lambda s: s.says("blob") and s.says("(a 3) in every pixel", n=60),
    "Memories are valleys": lambda s: s.valleys() == 4 and s.valleys(n=2) == 1,
    "Strokes become digits": strokes_become_digits,
    "One set of memories": lambda s: strokes_become_digits(s) and sharing(s, 2) > 3 * sharing(s, 30),
    "Why they change": few_look_alikes_pull,
    "Who pulls on a memory?": few_look_alikes_pull,
    "Is it really $n$?": lambda s: (
        min(LIKENESS["all"], LIKENESS["n and T"]) > 0.7 and max(LIKENESS["n"], LIKENESS["T"], LIKENESS["none"]) < 0.6
    ),
    "One memory at a time": lambda s: built(s) > 0.95 and built(s, sharpness=2, top=24) < built(s),
    "Take it apart": lambda s: (
        s.says("reads the hint as 2")
        and s.reply()["lineage"]["rings"]["levels"][s.reply()["lineage"]["rings"]["chosen"]] == 255
    ),
    "Too hot to learn": too_hot,
    "Sure of noise": lambda s: all(
        words in s.reply()["grown"]["verdict"]["title"]
        for words in ("n = 2 is sure of a picture that is mostly noise", "n = 30 is sure once it is much like a real 3")
    ),
    "Harder to fool, not immune": both_are_fooled_apart,
    "Does the trick carry over?": lambda s: (
        max(shipped_nudges().share_misread(n, 30) for n in dam.LADDER[:-1]) < 0.1
        and shipped_nudges().median_size(30) < 1.2 * shipped_nudges().median_size(2)
    ),
    "Your turn": lambda s: s.says("(a 7)", strokes=write_strokes(SEVEN)),
    "Hopfield's network": lambda s: s.says("Recalled exactly") and (np.diff(s.run().energies) < 0).all(),
    "How many memories fit?": lambda s: (
        measured("collapse", "memories")[0][100] > 0.98 and measured("collapse", "memories")[0][200] < 0.6
    ),
    "Ten pictures": lambda s: s.says("blob") and s.run().outcome.distance > 8,
    "A sharper $F$": lambda s: (
        s.says("blob")
        and s.reply()["runs"][1]["verdict"]["title"] == "Recalled exactly."
        and active(s, 0) > 95
        and active(s, 1) < 1.5
    ),
    "Four pixels in five flipped": lambda s: s.says("on the negative") and not s.says("negative", F="rectified"),
    "The update loop, by hand": lambda s: s.says("freezes") and s.says("from −0.5"),
    "The landscape": lambda s: s.valleys() == 1 and s.valleys(n=30) == 4,
    "Signal and crosstalk": lambda s: (
        s.numbers() == [0] and s.reply()["verdict"]["tone"] == "good" and not s.says("flips 0.", order=2)
    ),
    "Far more memories than neurons": lambda s: (
        min(s.numbers()) > 50
        and max(map(float, re.findall(r"([\d.]+)%", said("capacity", view="starts", shown=3)))) < 5
    ),
    "Twice the neurons": lambda s: all(
        2.7 < found[200] / found[100] < 3.5 and 0.7 < found[200] / capacity.perfect_capacity(200, 3) < 1.5
        for found in measured("half", "neurons")
    ),
    "XOR with pairs": lambda s: s.says("0 of the 4") and s.says("All eight corners"),
    "XOR with triples": lambda s: (
        s.says("computes XOR") and s.says("0 of the 4", n=4) and s.says("computes", n=2, F="rectified")
    ),
    "Filling in a label": lambda s: s.says("fills in the label") and s.says("No label comes on", order=2),
    "Features against prototypes": prototypes_against_features,
    "Where are the couplings?": couplings_give_the_same_energy,
    "Compare, sharpen, write back": lambda s: active(s, 0) == 1 and s.says("exactly"),
    "From crosstalk to capacity": lambda s: (
        "N^(n−1)" in s.last_line("derivation", "lines") and round(capacity.perfect_capacity(100, 4), -3) == 7000
    ),
    "Why they agree": lambda s: "F′" in s.last_line("derived", "derivation"),
    "Watch them grow": lambda s: s.says("begin as noise"),
    "The memory is a network": lambda s: (
        s.numbers()[0] < 1 and 8 < s.numbers()[0] / s.numbers()[1] < 12 and s.says("Both put")
    ),
    "The memory is attention": lambda s: (
        s.says("one memory") and s.says("mean of all", beta=1) and s.says("group", beta=18)
    ),
    "A part recalls the whole": lambda s: s.says("Recalled exactly") and (s.run().cue[392:] == 0).all(),
    "A state that nobody stored": lambda s: ends_on_the_majority(s) and s.says("#3 (a 2)"),
    "The symbols": couplings_count_agreements,
    "From couplings to overlaps": couplings_give_the_same_energy,
    "The classical limit": lambda s: (
        measured("collapse", "memories")[0][100] > 0.99 and measured("collapse", "memories")[0][200] < 0.4
    ),
    "Change one function": lambda s: (
        ends_on_the_majority(s) and "Recalled exactly. It matches memory #3 (a 2)" in second_verdict(s)
    ),
    "An update has three steps": lambda s: round(active(s, 0)) == 1 and s.says("exactly"),
    "The three steps, in numbers": lambda s: (
        [worked_out(s, stage) for stage in (1, 2, 3)] == [[-1, 1], [-1, 1], [0, -2, 0]]
        and s.says("Nothing flips")
        and s.says("from −0.5 to −20.5")
    ),
    "Power or rectified": lambda s: (
        s.says("on the negative") and "No memory responds. No memory has a match above 0" in second_verdict(s)
    ),
    "A memory is a hidden unit": lambda s: s.numbers()[1] < s.numbers()[0] < 1 and s.says("Both put"),
    "Two ways to recognise": lambda s: prototypes_against_features(s) and s.numbers()[0] < 2 and s.numbers()[1] > 20,
    "Why more memories fit": lambda s: (
        s.numbers() == [0] and s.reply()["verdict"]["tone"] == "good" and not s.says("flips 0.", order=2)
    ),
    "Faster than the network grows": lambda s: (
        [8.5 < found[200] / found[50] < 9 for found in measured("half", "neurons")] == [True, True]
    ),
    "Classifying is completing": one_label_comes_on,
    "Learning the memories": error_falls,
    "The small test: XOR": lambda s: (
        [n for n in range(1, 9) if s.says("computes XOR", n=n)] == [*range(2, 9)]
        and [n for n in range(1, 9) if s.says("computes XOR", n=n, F="power")] == [3, 5, 7]
        and s.says("0 of the 4", F="power")
    ),
    "The large test: MNIST": lambda s: s.says("of the test digits wrong") and s.numbers()[-1] < 3,
    "An activation is an energy's slope": lambda s: (
        "tanh" in s.reply()["functions"]["activation"] and s.says("Yes") and s.says("Yes", pair="2")
    ),
    "A dial, not a switch": sharing_changes_by_degrees,
    "Now do it yourself": lambda s: s.settings["step"] == 0 and s.reply()["timeline"]["steps"] > 1,
}


@pytest.mark.parametrize("title", CARDS)
def test_a_cards_claim_holds_in_its_scene(title):
    assert CLAIMS[title](Scene(CARDS[title]))
