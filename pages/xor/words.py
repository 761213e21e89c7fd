from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("XOR")
QUESTION = Phrase("Can three neurons hold XOR, which Hopfield's network cannot?")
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

STORE = Phrase("Store a gate's four rows as memories")
GATE = Phrase("Gate")
METHOD = Phrase(
    "+1 is true and −1 is false. The inputs x and y are held; the output z starts unknown and is updated once. "
    "Here a power is $F = x^n$, with no factor in front."
)
CORNERS = Phrase("Each corner (x y z) and its energy, $E$. Blue ones are stored")
CUBE = Phrase("The cube of states")

FILLED_IN = Phrase("The truth table, filled in by the network")
TRUTH_TABLE = Phrase("The truth table")
TRUTH_HEADINGS = ("x", "y", Phrase("stored z"), Phrase("the network's z"))
FILE_HEADINGS = ("x", "y", Phrase("stored z"), Phrase("network z (0 is a tie)"))
TIE = Phrase("tie")
SOLUTIONS = Phrase("Which $F$ and $n$ solve this gate")
YES = Phrase("yes")
NO = Phrase("no")
SOLVES = Phrase("{family}, n = {n}: solves")
FAILS = Phrase("{family}, n = {n}: fails")

COMPUTES = Phrase("It computes {gate}.")
STORED_ARE_LOWER = Phrase("For each x and y, the stored corner has a lower energy than the one with z flipped.")
ALL_RIGHT = Phrase("All four rows are right.")
GETS_SOME = Phrase("It gets {right} of the 4 rows of {gate}.")
TIES = Plural("It ties on {count} row and is wrong on {wrong}.", "It ties on {count} rows and is wrong on {wrong}.")
ALL_LEVEL = Phrase("All eight corners have the energy {energy}, so nothing tells z which way to go.")
EVEN_POWER = Phrase(
    "An even power stores each memory's negative too, and here the negatives are exactly the four wrong answers."
)

BETWEEN = Phrase("Between the corners")
PLANE_KEY = Phrase(
    "The graded output for any inputs: blue is true, orange is false, and grey is the boundary. "
    "Drag the round memories off the four squares and the boundary bends."
)
SAME_WEIGHTS = Phrase("The feed-forward network has the same weights.")
NETWORK_POWER = Phrase("The network's activation $f$: rectified power (1 is ReLU)")
PUT_BACK = Phrase("Put the memories back")
AS_MEMORY = Phrase("The memory, under the energy rule")
AS_NETWORK = Phrase("A network with one hidden layer")
INPUT_X = Phrase("input x")
INPUT_Y = Phrase("input y")
MEMORY = Phrase("Memory {number}")
SCORE = Phrase("Right at {right} of the 4 squares.")
