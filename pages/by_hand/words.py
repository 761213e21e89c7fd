from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("By hand")
QUESTION = Phrase("What exactly is computed in one update?")
DOWNLOAD = Phrase("The numbers (CSV)")
FILE_HEADINGS = (Phrase("neuron"), Phrase("state"), Phrase("field"), Phrase("energy at +1"), Phrase("energy at -1"))
MUST_BE_NETWORK = Phrase("It must be the state and then the memories, as equal runs of 0 and 1 between dots.")

# The editor
NETWORK = Phrase("The network: click a number to flip it")
EDITOR = Phrase("The state and the memories")
NEURON = Phrase("neuron")
STATE_ROW = Phrase(r"state $\sigma$")
MEMORY_ROW = Phrase("memory {memory}")
STATE_CELL = Phrase("state σ, neuron {neuron}: {spin}")
MEMORY_CELL = Phrase("memory {memory}, neuron {neuron}: {spin}")
MORE_NEURONS = Phrase("+ neuron")
FEWER_NEURONS = Phrase("− neuron")
MORE_MEMORIES = Phrase("+ memory")
FEWER_MEMORIES = Phrase("− memory")
RESET = Phrase("Back to the first example")

# Which F is used. A family that has no sentence of its own gets the one that names it.
DEFINITIONS = {
    "power": Phrase(
        "$F = x^n / n$. The other pages leave out the $1 / n$, which changes no decision. Every value is exact."
    ),
    "rectified": Phrase(
        r"$F = \max(x, 0)^n / n$. The other pages leave out the $1 / n$, which changes no decision. "
        "Every value is exact."
    ),
    "exponential": Phrase(
        r"$F = \exp(\beta x) / \beta$, with $\beta = n / N$. "
        r"The other pages leave out the $1 / \beta$, which changes no decision. Values are rounded to four places."
    ),
}
NAMED_DEFINITION = Phrase(
    "$F$ is “{family}”, as on the other pages. Values are rounded to four places. "
    "Unless $F'$ was given with $F$, it is an estimate, good to about seven digits."
)
THROUGH_SLOPE = {
    "power": Phrase("Each overlap goes through the slope of $F = x^n / n$."),
    "rectified": Phrase(r"Each overlap goes through the slope of $F = \max(x, 0)^n / n$."),
    "exponential": Phrase(r"Each overlap goes through the slope of $F = \exp(\beta x) / \beta$, with $\beta = n / N$."),
}
THROUGH_ANY_SLOPE = Phrase("Each overlap goes through the slope of $F$.")

# The five stages. A long sum stands outside its formula, so that it can wrap.
UPDATE = Phrase(r"One update: $\sigma \to m_\mu \to a_\mu \to h_i \to \sigma$. A blue weight is +1, an orange one −1")
DIAGRAM = Phrase("The two-layer network")
DIAGRAM_ROWS = (Phrase("state σ"), Phrase("overlap m"), Phrase("activation a"), Phrase("field h"), Phrase("new state"))
NEXT_STAGE = Phrase("Stage ›")
STAGE_OF = Phrase("stage {step} of {steps}")
STAGES = (
    Phrase(r"The state $\sigma$."),
    Phrase("Overlaps $m$."),
    Phrase("Activations $a$."),
    Phrase("The field $h$."),
    Phrase("The new state."),
)
TWO_VALUES = Phrase("Each neuron is +1 or −1.")
STATE_IS = Phrase(r"$\sigma$ = ({spins})")
ENERGY_IS = Phrase(r"Its energy is $E = -\sum F(m) = \blank{energy}$.")
AGREEMENT = Phrase("Each memory adds up where it agrees with the state.")
OVERLAP_IS = Phrase(r"$m_{\blank{memory}}$ = {terms} = {overlap}")
ACTIVATION_IS = Phrase(r"$a_{\blank{memory}} = F'(\blank{overlap}) = \blank{activation}$")
SENT_BACK = Phrase("Each memory sends its activation back along the same weights.")
FIELD_IS = Phrase(r"$h_{\blank{neuron}}$ = {terms} = {field}")
TAKES_SIGN = Phrase("The gradient rule takes the sign of $h$. A field of 0 changes nothing.")
NEURON_STAYS = Phrase(r"$h_{\blank{neuron}} = \blank{field}$, so $\sigma_{\blank{neuron}}$ stays {spin}")
NEURON_FLIPS = Phrase(r"$h_{\blank{neuron}} = \blank{field}$, so $\sigma_{\blank{neuron}}$ flips to {spin}")

# The two rules
TWO_RULES = Phrase("The two rules: click a flip to make it")
RULES_TABLE = Phrase("What each rule does")
SPIN_IS = Phrase(r"$\sigma_{\blank{neuron}} = \blank{spin}$")
FIELD_ROW = Phrase("field $h$")
ENERGY_AT_PLUS = Phrase("$E$ with it at +1")
ENERGY_AT_MINUS = Phrase("$E$ with it at −1")
STAYS = Phrase("stays")
FLIPS = Phrase("flips")
FLIP_BY = {
    "energy": Phrase("Flip neuron {neuron} by the energy rule"),
    "gradient": Phrase("Flip neuron {neuron} by the gradient rule"),
}

# The verdict
FREEZES = Phrase("The gradient rule freezes here; the energy rule does not.")
FREEZES_WHY = Phrase(
    "No field opposes its neuron, yet flipping neuron {neuron} takes $E$ from {before} to {after}. "
    r"The field is only the slope at $\sigma$, and counts each neuron's pull on itself; a flip is a whole jump of 2."
)
CLIMBS = Phrase("The gradient rule climbs here.")
CLIMBS_WHY = Phrase("It would flip neuron {neuron}, which takes $E$ from {before} up to {after}.")
NOT_AT_REST = Phrase("The state is not at rest.")
WOULD_FLIP = {
    "energy": Plural(
        "The energy rule would flip neuron {neurons}.", "The energy rule would flip any of neurons {neurons}."
    ),
    "gradient": Plural(
        "The gradient rule would flip neuron {neurons}.", "The gradient rule would flip any of neurons {neurons}."
    ),
}
WOULD_FLIP_NONE = {
    "energy": Phrase("The energy rule would flip no neuron."),
    "gradient": Phrase("The gradient rule would flip no neuron."),
}
AT_REST = Phrase("Both rules leave the state at rest.")
IS_MEMORY = Phrase("It is memory {memory}, and no single flip takes $E$ below {energy}.")
IS_NEGATIVE = Phrase("It is the negative of memory {memory}, and no single flip takes $E$ below {energy}.")
IS_NO_MEMORY = Phrase("It is no memory, and no single flip takes $E$ below {energy}.")

# The cube
EVERY_STATE = Phrase("Every state and its energy, $E$")
ARROWS = Phrase("The rule whose flips the arrows show")
CUBE_KEY = Phrase(r"Blue corners are memories and the pink ring is $\sigma$.")
CUBE = Phrase("The cube of states")

# The tabs
TABS = {"matrix": Phrase("Hopfield's matrix"), "source": Phrase("The code")}
SOURCE = Phrase("The library's own code for the stage shown above")
COUPLINGS = Phrase("The couplings $T_{ij}$")
MATRIX = Phrase("The matrix T")
MATRIX_SYMBOL = Phrase(r"$\mathbf{T}$")
AS_HOPFIELD = Phrase("With $F = x^2$, the same memories are Hopfield's network")
SAME_ENERGY = Phrase(
    r"$-\sigma^\top \mathbf{T} \sigma = \blank{matrix}$, and $-\sum m^2 = \blank{overlaps}$: the same."
)
WITHOUT_DIAGONAL = Phrase(
    r"With the diagonal set to 0, $-\sigma^\top \mathbf{T} \sigma = \blank{energy}$. "
    r"Every state's energy moves by $K \times N = \blank{shift}$, so the energy rule does not change."
)
FIELD_CHANGES = Phrase(r"The field does change, from $\mathbf{T} \sigma$ = ({before}) to ({after}).")
FLIPS_WITH_DIAGONAL = Plural(
    "The gradient rule would flip {count} neuron with the diagonal, and {without} without it.",
    "The gradient rule would flip {count} neurons with the diagonal, and {without} without it.",
)
