from typing import NamedTuple

from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("Capacity")
QUESTION = Phrase("How many memories fit, and why does a higher $n$ hold so many more?")
DOWNLOAD = Phrase("This experiment's results (CSV)")

EXPERIMENT = Phrase("Experiment")
VIEWS = {
    "starts": Phrase("Random starts (Fig. 4)"),
    "half": Phrase("Growth with N (Fig. 5)"),
    "map": Phrase("K and noise"),
    "error": Phrase("One-neuron error"),
    "collapse": Phrase("Classical collapse"),
    "digits": Phrase("Random or digits"),
    "signal": Phrase("Signal and crosstalk"),
}
METHODS = {
    "starts": Phrase(
        "Each run starts from a random state and follows the energy rule to rest. "
        "An overlap of $N$ means that it found a memory."
    ),
    "half": Phrase(
        "$K_{1/2}$ is the number of memories at which half the random starts end exactly on one. "
        r"Eq. 6 is $N^{n-1} / (2 \, (2n-3)!! \, \ln N)$."
    ),
    "map": Phrase("A stored pattern has a share of its neurons flipped, and the energy rule tries to bring it back."),
    "error": Phrase(
        r"The formula is the Gaussian tail beyond $z$, with $z^2 = N^{n-1} / ((2n-3)!! \, K)$. "
        "It is for a power and a large $N$."
    ),
    "collapse": Phrase("Hopfield's network is the power with $n = 2$. Each run starts exactly on a memory."),
    "digits": Phrase(
        "Random patterns hardly overlap. Digits share most of their background, so they need a far sharper $F$."
    ),
}
SHOW_RESULT_FOR = Phrase("Show the result for")
RESULT = Phrase("The experiment's result")
ERROR_BARS = Phrase("Error bars are one standard error.")
SHIPPED = Phrase("Computed in advance.")
YOUR_RUN = Phrase("Your run.")
NO_RESULT = Phrase("Your run has no result yet.")

# Running your own
RUN_YOUR_OWN = Phrase("Run your own")
NEURONS = Phrase("Neurons, $N$")
MEMORIES_AT_MOST = Phrase("Memories, $K$, at most")
STARTS = Phrase("Starts for each point")
RUN = Phrase("Run")
STOP = Phrase("Stop")
DISCARD = Phrase("Discard it, and show the built-in result")
NEEDS_NO_RUN = Phrase("This view needs no run.")

# What a run would cost
TAKES_SECONDS = Plural("This run would take roughly {count} second.", "This run would take roughly {count} seconds.")
TAKES_MINUTES = Phrase("This run would take roughly {amount} minutes.")
TAKES_HOURS = Phrase("This run would take roughly {amount} hours.")
TAKES_DAYS = Phrase("This run would take roughly {amount} days.")
TAKES_YEARS = Phrase("This run would take roughly {amount} years.")
TOO_SLOW = Phrase("The limit is {minutes} minutes. Make it smaller, or use dam.capacity in Python.")
TOO_MANY_WEIGHTS = Phrase("It would hold {weights:,} weights ($N$ × $K$); the limit is {limit:,}.")
UNFIT_FOR_HALF = Phrase("This experiment needs at least {neurons} neurons, and an $n$ of {n} or less.")

# The charts, which cannot show a formula
F_TRACE = Phrase("{family}, n = {n}")
EQ_6_TRACE = Phrase("eq. 6")
FORMULA_TRACE = Phrase("formula, n = {n}")
THEORY_TRACE = Phrase("theory: {load} N")
PATTERN_TRACES = {"random": Phrase("random, n = {n}"), "digits": Phrase("digits, n = {n}")}
LARGEST_OVERLAP_AXIS = Phrase("largest overlap with any memory at the end")
STARTS_AXIS = Phrase("% of starts")
NEURONS_AXIS = Phrase("neurons, N")
HALF_AXIS = Phrase("memories, K½")
MEMORIES_AXIS = Phrase("memories, K")
NOISE_AXIS = Phrase("pixels flipped")
RECALLED_AXIS = Phrase("% recalled exactly")
UNSTABLE_AXIS = Phrase("% of neurons unstable")
LOAD_AXIS = Phrase("memories per neuron, K / N")
FINAL_OVERLAP_AXIS = Phrase("final overlap with the memory, / N")


class Extent(NamedTuple):
    """A sentence for each way that a result can hold as K grows. Each has the blank {memories}."""

    always: Phrase
    up_to: Phrase
    never: Phrase


# The verdicts
NETWORK = Phrase("{family}, $n$ = {n}, $N$ = {neurons:,}.")

STARTS_TITLE = Plural(
    "{count:,} memory in {neurons:,} neurons at $n$ = {n}.",
    "{count:,} memories in {neurons:,} neurons at $n$ = {n}.",
)
END_ON_MEMORY = Plural(
    "{family}: {share:.1%} of {count:,} random start ends on a memory.",
    "{family}: {share:.1%} of {count:,} random starts end on a memory.",
)
END_ON_MEMORY_OR_NEGATIVE = Plural(
    "{family}: {share:.1%} of {count:,} random start ends on a memory (or its negative).",
    "{family}: {share:.1%} of {count:,} random starts end on a memory (or its negative).",
)
EQ_6_ALLOWS = Phrase("Eq. 6 allows about {memories} memories.")

HALF_TITLE = Phrase("{neurons} neurons at $n$ = {n}.")
HALF_AT = Phrase("{family}: half the random starts still end on a memory at $K$ = {memories:,.0f}.")
EQ_6_GIVES = Phrase("Eq. 6 gives {memories:,.0f}.")

CUES_RETURN = Extent(
    Phrase("With {noise:.0%} flipped, at least half come back exactly at every $K$ tried, up to {memories:,}."),
    Phrase("With {noise:.0%} flipped, at least half come back exactly up to $K$ = {memories:,}."),
    Phrase("With {noise:.0%} flipped, fewer than half come back exactly even at $K$ = {memories:,}."),
)

ERROR_TITLE = Phrase("Starting on a memory, with $N$ = {neurons:,}.")
NEURONS_FLIP = Phrase("At $n$ = {n} and $K$ = {memories:,}, {share:.2%} of the neurons flip.")
FORMULA_GIVES = Phrase("The formula gives {share:.2%}.")

OVERLAP_KEPT = Extent(
    Phrase(
        "Started on a memory, the state keeps a mean overlap of {level} $N$ or more "
        "at every $K$ tried, up to {memories:,}."
    ),
    Phrase("Started on a memory, the state keeps a mean overlap of {level} $N$ or more up to $K$ = {memories:,}."),
    Phrase("Started on a memory, the state falls below a mean overlap of {level} $N$ even at $K$ = {memories:,}."),
)
COLLAPSE_IN_THEORY = Phrase(
    "For a very large $N$, theory puts the collapse at {load} $N$; a finite network's comes later and more gently."
)

DIGITS_TITLE = Phrase("Each cue has {noise:.0%} of its 784 pixels flipped.")
PATTERNS_RETURN = {
    "random": Extent(
        Phrase(
            "At $n$ = {n}, at least half the random patterns come back exactly at every $K$ tried, up to {memories:,}."
        ),
        Phrase("At $n$ = {n}, at least half the random patterns come back exactly up to $K$ = {memories:,}."),
        Phrase("At $n$ = {n}, fewer than half the random patterns come back exactly even at $K$ = {memories:,}."),
    ),
    "digits": Extent(
        Phrase("At $n$ = {n}, at least half the digits come back exactly at every $K$ tried, up to {memories:,}."),
        Phrase("At $n$ = {n}, at least half the digits come back exactly up to $K$ = {memories:,}."),
        Phrase("At $n$ = {n}, fewer than half the digits come back exactly even at $K$ = {memories:,}."),
    ),
}

# Signal and crosstalk
SIGNAL_METHOD = Phrase(
    "Put the state on a memory. That memory's own pull on each neuron is the signal; "
    "the pull of all the others is the crosstalk."
)
POWER = Phrase("Power, $n$")
RANDOM_MEMORIES = Phrase("Random memories, $K$")
WHERE_IT_FLIPS = Phrase("A neuron flips where the crosstalk is below −1")
SPREAD = Phrase("The spread of the crosstalk")
CROSSTALK_AXIS = Phrase("crosstalk on a neuron, in signals (the ends take all beyond ±{reach})")
SHARE_OF_NEURONS_AXIS = Phrase("% of neurons")
FLIPS = Phrase("flips")
HOLDS = Phrase("holds")
TYPICAL_SIZE = Phrase("Its typical size against $n$")
TREND = Phrase("Crosstalk against n")
POWER_AXIS = Phrase("power n")
LOG_CROSSTALK_AXIS = Phrase("log₁₀ of crosstalk / signal")
CROSSTALK_SIZE = Phrase("At $n$ = {n} the crosstalk is {ratio} times the signal.")
CROSSTALK_FLIPS = Phrase("It flips {share:.1%} of the neurons of the memories tried.")
GAP_WIDENS = Phrase("A memory overlaps itself by $N$ and the others by about √$N$, and the power $n$ widens that gap.")

# The headings of a file
STARTS_HEADING = Phrase("starts")
SEED_HEADING = Phrase("seed")
TRIAL_HEADING = Phrase("trial")
VARIANT_HEADINGS = {"map": Phrase("noise"), "digits": Phrase("patterns")}
CROSSTALK_HEADING = Phrase("crosstalk / signal at n = {n}")
