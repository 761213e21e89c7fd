import itertools

import numpy as np
import pytest

import dam_core as dam
from dam_core.studies import capacity, duality, experiments, sphere
from tests.support import oracle


def test_equation_6_gives_the_papers_values():
    assert [capacity.perfect_capacity(100, n) for n in (2, 3, 4)] == pytest.approx([11, 360, 7240], rel=0.015)


@pytest.mark.parametrize("kind", ["power", "rectified"])
def test_random_starts_end_where_the_oracle_ends(kind):
    memories = capacity.random_patterns(12, 14, 3).tolist()
    ends = [
        oracle.recall(memories, cue, kind, 4, "energy", "async", seed=3)[-1]
        for cue in capacity.random_patterns(40, 14, 3, 1)
    ]
    wanted = [max(abs(m) if kind == "power" else m for m in oracle.overlaps(memories, end)) for end in ends]
    assert capacity.random_starts(dam.INTERACTIONS[kind](4), 14, 12, 40, seed=3).tolist() == wanted


@pytest.mark.parametrize(("n", "memories"), [(2, 60), (3, 1500)])
def test_the_one_neuron_error_follows_its_formula(n, memories):
    measured = np.mean([capacity.one_neuron_error(dam.Power(n), 100, memories, 300, seed) for seed in range(4)])
    assert measured == pytest.approx(capacity.predicted_error(100, memories, n), rel=0.15)


def test_crosstalk_below_minus_one_is_exactly_what_flips():
    memory = dam.DenseMemory(capacity.random_patterns(300, 40), dam.Power(3))
    flips = memory.choices(memory.patterns[:9]) != memory.patterns[:9]
    assert flips.any() and np.array_equal(capacity.signal_and_crosstalk(memory, range(9)) < -1 - 1e-9, flips)


def test_a_run_that_cannot_fit_is_refused_with_its_cost():
    with pytest.raises(ValueError, match="GB"):
        capacity.random_starts(dam.Power(3), 4000, 10**7, 10)


@pytest.mark.parametrize("task", experiments.SHIPPED, ids=lambda task: "-".join(map(str, task[:3])))
def test_shipped_results_are_whole_and_come_from_the_code(task):
    shipped = experiments.shipped()[task]
    assert len(shipped) == len(experiments.EXPERIMENTS[task.experiment].trials(task))
    assert (
        next(experiments.results(task)) == pytest.approx(shipped[0])
        if task.experiment != "starts"
        else next(experiments.results(task)) == shipped[0]
    )


@pytest.mark.parametrize("pair", [duality.LOG_COSH, duality.SOFTPLUS, *map(duality.rectified_pair, (2, 3, 10))])
def test_the_memory_becomes_the_network_in_proportion_to_epsilon(pair):
    rng = np.random.default_rng(0)
    inputs, labels = rng.normal(size=40), rng.uniform(-1, 1, (10, 40))
    assert np.allclose(
        (pair.energy(inputs + 1e-6) - pair.energy(inputs - 1e-6)) / 2e-6, pair.activation(inputs), 1e-5, 1e-7
    )
    network = duality.network_sums(inputs, labels, pair, 2)
    gaps = [np.abs(duality.memory_sums(inputs, labels, pair, epsilon, 2) - network).max() for epsilon in (1e-3, 1e-4)]
    assert gaps[0] / gaps[1] == pytest.approx(10, rel=0.05)


def test_at_epsilon_one_the_memory_is_equation_9():
    rng = np.random.default_rng(1)
    memories, pixels = rng.uniform(-1, 1, (7, 30)), rng.uniform(-1, 1, (3, 20))
    found = duality.memory_sums(pixels @ memories[:, :20].T, memories[:, 20:].T, duality.rectified_pair(3), 1, 5)
    assert np.allclose(2 * found, oracle.classifier_inputs(memories, pixels, 3, 5))


@pytest.mark.parametrize("beta", [1e-3, 0.3, 1e4])
def test_the_softmax_update_is_attention_and_never_climbs(beta):
    rng = np.random.default_rng(2)
    keys, queries = rng.normal(size=(9, 16)), rng.normal(size=(5, 16))
    scores = queries @ keys.T / np.sqrt(16)
    attention = np.exp(scores) / np.exp(scores).sum(axis=1, keepdims=True) @ keys
    assert np.allclose(dam.GradedMemory(keys, 1 / np.sqrt(16)).update(queries), attention)
    memory = dam.GradedMemory(keys, beta)
    assert (np.diff([memory.energy(states) for states in memory.recall(queries)], axis=0) <= 1e-9).all()


@pytest.mark.parametrize("degrees", [25, 40, 65])
def test_two_valleys_part_where_the_formula_says(degrees):
    memories = sphere.lift(np.array([[-1, 0], [1, 0]]) * degrees / 180)
    order = sphere.parting_order(np.radians(degrees))
    assert [len(sphere.World(memories, n).basins(75)[0]) for n in (int(order - 0.4), int(order + 1.4))] == [1, 2]


@pytest.mark.parametrize(("seed", "n"), list(itertools.product(range(3), (2, 8, 40))))
def test_quick_basins_agree_with_running_every_point_out(seed, n):
    world = sphere.World(sphere.lift(np.random.default_rng(seed).uniform(-0.55, 0.55, (5, 2))), n)
    (floors, valleys), (vectors, inside) = world.basins(75), sphere.grid(75)
    path = world.path(vectors[::7])
    assert (np.diff([world.energy(states) for states in path], axis=0) <= 1e-12).all()
    live = inside[::7] & (world.energy(path[0]) < 0)
    assert np.mean((path[-1] @ floors.T).argmax(axis=1)[live] == valleys[::7][live]) > 0.98


def test_a_huge_run_is_cut_into_few_trials():
    trials = experiments.EXPERIMENTS["starts"].trials(experiments.Task("starts", "power", 3, 100, 10**6, 10**6))
    assert len(trials) < 250 and trials[0].starts == 1 and sum(trial.starts for trial in trials) == 10**6


@pytest.mark.parametrize("seed", range(12))
def test_valleys_part_at_the_first_whole_n_above_the_formula(seed):
    rng = np.random.default_rng(seed)
    first = rng.uniform(-0.4, 0.4, 2)
    memories = sphere.lift(np.array([first, first + rng.uniform(0.12, 0.3, 2)]))
    last_joined = int(sphere.parting_order(np.arccos(memories[0] @ memories[1])))
    assert [len(sphere.World(memories, n).basins(75)[0]) for n in (last_joined, last_joined + 1)] == [1, 2]


def test_the_estimate_follows_the_sweeps_that_a_classical_network_needs():
    def sweeps_and_seconds(n):
        memory = dam.DenseMemory(capacity.random_patterns(600, 1024), dam.Power(n))
        runs = [memory.recall(cue) for cue in capacity.random_patterns(4, 1024, 1, 1)]
        seconds = experiments.estimated_seconds(experiments.Task("starts", "power", n, 1024, 600, 4))
        return np.mean([len(run.sweep_ends) - 1 for run in runs]), seconds

    (many, long), (few, short) = sweeps_and_seconds(2), sweeps_and_seconds(9)
    assert many > 8 * few and long > 3 * short
