from pages.kit.phrases import Phrase

TITLE = Phrase("Duality")
QUESTION = Phrase("Is one update of the memory just a feed-forward network?")
METHOD = Phrase(
    "Both use the same trained memories, of which the {drawn} most active are drawn. "
    "The bars are the ten outputs before the tanh, and the gap is their largest difference "
    "as a share of the network's largest output."
)

# The two forms
AS_MEMORY = Phrase("As a memory: one update of the labels")
MEMORY_WIRING = Phrase("The wiring of the memory")
MEMORY_OUTPUTS = Phrase("The ten outputs of the memory")
MEMORIES = Phrase("memories: F")
HELD_PIXELS = Phrase("pixels, held")
LABEL_NEURONS = Phrase("label neurons, starting at −ε")
AS_NETWORK = Phrase("As a network with one hidden layer")
NETWORK_WIRING = Phrase("The wiring of the network")
NETWORK_OUTPUTS = Phrase("The ten outputs of the network")
HIDDEN_UNITS = Phrase("hidden units: f")
INPUT_PIXELS = Phrase("input pixels")
OUTPUTS = Phrase("outputs")

# The gap
EPSILON = Phrase(r"The labels start at minus $\varepsilon$")
GAP_PLOT = Phrase("The gap between the two against epsilon")
GAP_X = Phrase("log₁₀ ε")
GAP_Y = Phrase("log₁₀ of the gap")
MEASURED = Phrase("measured")
PROPORTIONAL = Phrase("in proportion to ε (dashed)")

# The functions. Their names go in a menu and in sketches, so they hold no formula.
PAIR = Phrase("Energy $F$ / activation $f = F'$")
PAIR_NAME = Phrase("{energy} / {activation}")
RECTIFIED = Phrase("rectified power {n}")
RELU = Phrase("ReLU")
LOG_COSH = Phrase("ln cosh x")
TANH = Phrase("tanh x")
SOFTPLUS = Phrase("softplus")
LOGISTIC = Phrase("logistic")
ENERGY_PLOT = Phrase("The energy function F")
ACTIVATION_PLOT = Phrase("The activation f")
INPUT_X = Phrase("input x")

# The verdict
SILENT = Phrase("No hidden unit responds to this hint.")
SILENT_ADVICE = Phrase("Damage it less, or draw a digit.")
GAP = Phrase(r"At $\varepsilon$ = {epsilon:g} their outputs differ by {gap}.")
FINER_GAP = Phrase(r"At a tenth of that $\varepsilon$, by {gap}.")
SAME_ON_TOP = Phrase("Both put {digit} on top.")
OTHER_ON_TOP = Phrase("The memory puts {memory} on top, and the network {network}.")
TRAINED_FOR_RELU = Phrase("These weights were trained for ReLU, so with this pair the digit may be wrong.")

# The file
DOWNLOAD = Phrase(r"The gap against $\varepsilon$ (CSV)")
FILE_HEADINGS = (Phrase("epsilon"), Phrase("relative gap"))
NOTHING_TO_COMPARE = Phrase("There is nothing to compare yet. Draw or pick a digit.")
