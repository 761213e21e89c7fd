from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("Landscape")
QUESTION = Phrase("What does the energy look like, and when do its valleys part?")
VIEW = Phrase("View")
VIEWS = {
    "world": Phrase("A small world"),
    "digits": Phrase("Between real digits"),
    "graded": Phrase("Grey digits and attention"),
}
DOWNLOAD = Phrase("This view's numbers (CSV)")
BLENDS_HEADINGS = (Phrase("first"), Phrase("second"), Phrase("third"), Phrase("ends on (0 for none)"))
DESCENT_HEADINGS = (Phrase("step"), Phrase("energy"))

# The small world
MAP_KEY = Phrase(
    "Drag the numbered memories. Click anywhere else to drop the ball. "
    "Each colour is one valley's basin, and × is a floor that lies on no memory."
)
ADD = Phrase("Add a memory")
REMOVE = Phrase("Remove")
REMOVE_A_MEMORY = Phrase("Remove a memory")
REMOVE_MEMORY = Phrase("Remove memory {number}")
TURN = Phrase("Turn the surface")
THREE_NEURONS = Phrase(
    "This is not a picture of the 784-pixel network. It is one with three graded neurons, whose state is a "
    "direction: the disc is a hemisphere seen from above."
)
WORLD_ENERGY = Phrase(r"$E = -\sum \max(\cos \theta, 0)^n$, over the angles $\theta$ to the memories.")
FROM_ABOVE = Phrase("From above: contours of the energy")
MAP = Phrase("The energy from above")
FROM_THE_SIDE = Phrase("From the side")
SURFACE = Phrase("The energy as a surface")
MEMORY = Phrase("Memory {number}")
BALL = Phrase("Where the ball is dropped")
LOWER_ENERGY = Phrase("lower energy")
STEP_OF = Phrase("step {step} of {steps}")
# These two count the valleys.
ONE_MEMORY_MAKES = Plural(
    r"At $n = \blank{n}$, 1 memory makes {count} valley.", r"At $n = \blank{n}$, 1 memory makes {count} valleys."
)
MEMORIES_MAKE = Plural(
    r"At $n = \blank{n}$, {memories} memories make {count} valley.",
    r"At $n = \blank{n}$, {memories} memories make {count} valleys.",
)
BALL_STOPS = Phrase("The ball stops {degrees:.0f}° from memory {memory}.")
BALL_STAYS = Phrase("The ball does not move: every memory is a right angle away or more, so the ground there is flat.")
ON_TOP = Phrase("Memories {first} and {second} lie on top of each other.")
CLOSEST_PAIR = Phrase(
    "The closest two, {first} and {second}, are {degrees:.0f}° apart: "
    r"on their own they would part from $n = \blank{n}$."
)

# Between real digits
FIRST_DIGIT = Phrase("First digit")
SECOND_DIGIT = Phrase("Second digit")
THIRD_DIGIT = Phrase("Third digit")
BLENDS_KEY = Phrase(
    "Each dot is a blend that takes every pixel from one of three stored digits. "
    "Its colour is the digit on which recall ends, with a rectified $F$ and all neurons updating at once. "
    "Click a dot to see it."
)
TRIANGLE = Phrase("Where each blend ends")
CHOSEN_BLEND = Phrase("The chosen blend")
UNBLENDED = Phrase("all {digit}")
BETWEEN_TWO = Phrase("The energy between the first two")
PATH = Phrase("Energy along the path between two digits")
PATH_AXIS = Phrase("pixels taken from the {second} and not the {first}, %")
BLEND_PICTURES = Phrase("The stored digits, the blend and its end")
STORED = Phrase("stored")
BLEND = Phrase("blend")
ITS_END = Phrase("its end")
MIX = Phrase(
    "The chosen blend has {first_share:.0%} of the {first}, {second_share:.0%} of the {second}, "
    "{third_share:.0%} of the {third}."
)
BLENDS_LAND = Phrase(r"At $n = \blank{n}$, {landed} of the {blends} blends end on a stored digit.")
STRAYS = Phrase("The grey ones end more than {pixels} pixels from all three.")
RIDGE = Phrase("A ridge parts the {first} from the {second} along the path between them.")
NO_RIDGE = Phrase("No ridge parts the {first} from the {second} along the path between them.")

# Grey digits and attention
BETA = Phrase(r"Sharpness, $\beta$")
START_FROM = Phrase("The unseen digit to start from")
SOFTMAX_UPDATE = Phrase(
    "{memories} grey digits are stored, and the state $q$ moves to their weighted mean:\n"
    r"$q \leftarrow \sum \operatorname{softmax}(\beta \, \xi \cdot q) \, \xi$"
)
AS_ATTENTION = Phrase(
    "That is a transformer's attention, "
    r"$\operatorname{softmax}(\mathbf{Q} \mathbf{K}^\top / \sqrt{d}) \, \mathbf{V}$. "
    r"The state is the query $\mathbf{Q}$, the memories are both the keys $\mathbf{K}$ and the values $\mathbf{V}$, "
    r"and $\beta$ stands for $1 / \sqrt{d}$. One layer does one update."
)
STATE = Phrase("The state, $q$")
GRADED_STATE = Phrase("The graded state")
ATTENTION = Phrase("The attention on each memory")
ATTENTION_WEIGHTS = Phrase("The attention weights")
ENDS = Phrase(r"Where it ends for each $\beta$: click one")
ENDS_BY_BETA = Phrase("Ends by beta")
BETA_IS = Phrase("β = {beta}")
DESCENT = Phrase("Energy during the updates")
UPDATE = Phrase("update")
ENERGY = Phrase("energy")
UPDATE_OF = Phrase("update {step} of {steps}")
ENDS_ON_ONE = Phrase(r"At $\beta = \blank{beta}$ it ends on one memory, a stored {digit}.")
ENDS_ON_GROUP = Phrase(r"At $\beta = \blank{beta}$ it ends on the mean of a group.")
ENDS_NEAR_MEAN = Phrase(r"At $\beta = \blank{beta}$ it ends near the mean of all the memories.")
SPREAD = Phrase(
    "The attention is as spread out as if {sharing:.1f} of the {memories} memories shared it equally, "
    "and the top one has {share:.0%}."
)
