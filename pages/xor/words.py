from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("XOR")
QUESTION = Phrase("Can three neurons hold XOR?")
LEAD = Phrase(
    "XOR is true when just one input is. Store its four rows, hold $x$ and $y$, and let the energy choose $z$."
)
TABS = {"": Phrase("Closed"), "solutions": Phrase("What solves it"), "network": Phrase("As a network")}
DOWNLOAD = Phrase("The truth table (CSV)")

# In the order of their outputs, read as a binary number.
GATES = [
    Phrase("FALSE"),
    Phrase("AND"),
    Phrase("x AND NOT y"),
    Phrase("x"),
    Phrase("y AND NOT x"),
    Phrase("y"),
    Phrase("XOR"),
    Phrase("OR"),
    Phrase("NOR"),
    Phrase("XNOR"),
    Phrase("NOT y"),
    Phrase("x OR NOT y"),
    Phrase("NOT x"),
    Phrase("y OR NOT x"),
    Phrase("NAND"),
    Phrase("TRUE"),
]

STORE = Phrase(r"Four memories, $\xi^\mu$")
STORE_NOTE = Phrase("+1 is true and −1 is false")
GATE = Phrase("Gate")
CORNERS = Phrase("The energy $E$ of all eight states")
CORNERS_NOTE = Phrase("Blue ones are stored. Arrows point to the lower $E$")
CUBE = Phrase("The cube of states")
CORNER_INPUTS = Phrase("x = {x}, y = {y}")
CORNER_OUTPUT = Phrase("z = {z}")
CORNER_ENERGY = Phrase("E = {energy}")
ENERGIES = {
    "power": Phrase(r"$E = -\sum_\mu (\xi^\mu \cdot \sigma)^{\blank{n}}$"),
    "rectified": Phrase(r"$E = -\sum_\mu [\xi^\mu \cdot \sigma]_+^{\blank{n}}$"),
    "exponential": Phrase(r"$E = -\sum_\mu e^{\blank{n} \, \xi^\mu \cdot \sigma / 3}$"),
}
ANY_ENERGY = Phrase(r"$E = -\sum_\mu F(\xi^\mu \cdot \sigma)$ at $n = \blank{n}$")
CONSTANT = Phrase(r"$= \blank{level}$ at every state")
PRODUCT = Phrase(r"$= \blank{factor} \, xyz$")
CONSTANT_PLUS_PRODUCT = Phrase(r"$= \blank{level} + \blank{factor} \, xyz$")
CONSTANT_MINUS_PRODUCT = Phrase(r"$= \blank{level} - \blank{factor} \, xyz$")
AT_ONE_STATE = Phrase(r"$= \blank{level}$ at {state}")

BLANK_IS_A_TIE = Phrase("Blank is a tie for every input")

TRUTH_TABLE = Phrase("The truth table")
TRUTH_HEADINGS = (Phrase("$x$"), Phrase("$y$"), Phrase("$z$"), Phrase("Recalls"))
RIGHT = Phrase("{output} ✓")
WRONG = Phrase("{output} ✗")
FILE_HEADINGS = ("x", "y", Phrase("stored z"), Phrase("network z (0 is a tie)"))
TIE = Phrase("tie")
SOLUTIONS = Phrase("Which $F$ and $n$ solve this gate")
YES = Phrase("yes")
NO = Phrase("no")
METHOD = Phrase("The inputs are held. The output $z$ starts unknown, and is updated once by this rule.")
SOLVES = Phrase("{family}, n = {n}: solves")
FAILS = Phrase("{family}, n = {n}: fails")

COMPUTES = Phrase("It computes {gate}.")
STORED_ARE_LOWER = Phrase("For each $x$ and $y$, the stored corner has a lower energy than the one with $z$ flipped.")
ALL_RIGHT = Phrase("All four rows are right.")
GETS_SOME = Phrase("It gets {right} of the 4 rows of {gate}.")
TIES = Plural("It ties on {count} row and is wrong on {wrong}.", "It ties on {count} rows and is wrong on {wrong}.")
ALL_LEVEL = Phrase("All eight corners have the energy {energy}, so nothing tells z which way to go.")
EVEN_POWER = Phrase(
    "An even power stores each memory's negative too, and here the negatives are exactly the four wrong answers."
)

AS_MEMORY = Phrase("The output $z$ for any inputs")
PLANE_NOTE = Phrase("The lower energy wins. Drag a memory to move the border")
SAME_WEIGHTS = Phrase("A feed-forward network with one hidden layer has the four memories as its weights.")
NETWORK_POWER = Phrase("Power of its activation $f$ (1 is ReLU)")
PUT_BACK = Phrase("Put back")
AS_NETWORK = Phrase("A network with one hidden layer")
TRUE = Phrase("true")
FALSE = Phrase("false")
INPUT_X = Phrase("input x")
INPUT_Y = Phrase("input y")
MEMORY = Phrase("Memory {number}")
SCORE = Phrase("Right at {right} of the 4 squares.")

# On a saved page, where nothing can be drawn or picked
SAVED = {
    PLANE_NOTE: Phrase("The lower energy wins"),
}
