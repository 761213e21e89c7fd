from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("Landscape")
QUESTION = Phrase("Remembering is rolling downhill")
LEAD = Phrase("Each memory digs a valley in the energy. Sharpness parts them.")
VIEWS = {
    "world": Phrase("A small world"),
    "digits": Phrase("Between real digits"),
    "graded": Phrase("Attention"),
}
DOWNLOAD = Phrase("This view's numbers (CSV)")
BLENDS_HEADINGS = (Phrase("first"), Phrase("second"), Phrase("third"), Phrase("ends on (0 for none)"))
DESCENT_HEADINGS = (Phrase("step"), Phrase("energy"))

# The small world
MAP_KEY = Phrase("Drag a memory, or click to drop the ball. Each colour drains into one valley.")
ADD = Phrase("Add a memory")
REMOVE = Phrase("Remove")
REMOVE_A_MEMORY = Phrase("Remove a memory")
REMOVE_MEMORY = Phrase("Remove memory {number}")
WORLD_ENERGY = Phrase(r"$E = -\sum_\mu {[\cos \, \theta_\mu]}_+^{\blank{n}}$")
ANGLE_IS = Phrase(r"$\theta_\mu$ is the angle to memory $\mu$")
FROM_ABOVE = Phrase("The map, from above")
MAP = Phrase("The energy from above")
SURFACE = Phrase("The energy landscape")
SURFACE_KEY = Phrase("Drag to turn it")
WHY_A_DISC = Phrase("Why a disc?")
THREE_NEURONS = Phrase(
    "The energy of 784 neurons cannot be drawn. This network has three graded neurons, so its state is a direction: "
    "a point on a globe. The disc is one half of that globe, seen from above."
)
BALL_ENERGY = Phrase("The ball's energy: {value}")
MEMORY = Phrase("Memory {number}")
BALL = Phrase("Where the ball is dropped")
FLOOR_MARK = Phrase("A × marks a floor with no memory of its own.")
# These two count the valleys.
ONE_MEMORY_MAKES = Plural(
    r"1 memory makes {count} valley at $n = \blank{n}$.", r"1 memory makes {count} valleys at $n = \blank{n}$."
)
MEMORIES_MAKE = Plural(
    r"{memories} memories make {count} valley at $n = \blank{n}$.",
    r"{memories} memories make {count} valleys at $n = \blank{n}$.",
)
BALL_STOPS = Phrase("The ball stops {degrees:.0f}° from memory {memory}.")
BALL_ARRIVES = Phrase("The ball stops on memory {memory}.")
BALL_STAYS = Phrase("The ball does not move: every memory is a right angle away or more, so the ground there is flat.")
ON_TOP = Phrase("Memories {first} and {second} lie on top of each other.")
CLOSEST_PAIR = Phrase(
    "The closest two, {first} and {second}, are {degrees:.0f}° apart: "
    r"on their own, they get a valley each from $n = \blank{n}$ up."
)

# Between real digits
FIRST_DIGIT = Phrase("First digit")
SECOND_DIGIT = Phrase("Second digit")
THIRD_DIGIT = Phrase("Third digit")
BLENDS_KEY = Phrase("Each dot starts as a blend of three stored digits, and shows where recall ends. Click one.")
DIGITS_ENERGY = Phrase(r"$E = -\sum_\mu {[\xi^\mu \cdot \sigma]}_+^{\blank{n}}$")
TRIANGLE = Phrase("Where each blend ends")
CHOSEN_BLEND = Phrase("The chosen blend")
UNBLENDED = Phrase("only {digit}")
BETWEEN_TWO = Phrase("The energy between the first two digits")
PATH = Phrase("Energy along the path between two digits")
PATH_AXIS = Phrase("pixels taken from the {second} and not the {first}, %")
ALL_AT_ONCE = Phrase("All pixels update at once")
BLEND = Phrase("The blend")
ITS_END = Phrase("Where it ends")
MIX = Phrase(
    "The blend takes {first_share:.0%} of its pixels from the {first}, {second_share:.0%} from the {second} "
    "and {third_share:.0%} from the {third}."
)
BLENDS_LAND = Phrase(r"At $n = \blank{n}$, {landed} of the {blends} blends end on a stored digit.")
STRAYS = Phrase("The grey ones end more than {pixels} pixels from all three.")
RIDGE = Phrase("A ridge parts the {first} from the {second} along the path between them.")
NO_RIDGE = Phrase("No ridge parts the {first} from the {second} along the path between them.")

# Grey digits and attention
BETA = Phrase(r"Sharpness, $\beta$")
HINT = Phrase("The hint")
HINT_NOTE = Phrase("Never stored")
STORED_HINT_NOTE = Phrase("One of the memories")
USE_UNSEEN = Phrase("Use an unseen digit")
START_FROM = Phrase("Which digit")
WEIGH_STEP = Phrase("1 Weigh them all")
AVERAGE_STEP = Phrase("2 Take their mean")
GRADED_ENERGY = Phrase(r"$E = \frac{1}{2} q \cdot q - \frac{1}{\beta} \, \ln \sum_\mu \exp(\beta \, \xi^\mu \cdot q)$")
WHY_ATTENTION = Phrase("This is attention")
AS_ATTENTION = Phrase(
    "That is a transformer's attention, "
    r"$\operatorname{softmax}(\mathbf{Q} \mathbf{K}^\top / \sqrt{d}) \, \mathbf{V}$. "
    r"The state is the query $\mathbf{Q}$, the memories are both the keys $\mathbf{K}$ and the values $\mathbf{V}$, "
    r"and $\beta$ stands for $1 / \sqrt{d}$. One layer does one update."
)
STATE = Phrase("The state, $q$")
GRADED_STATE = Phrase("The graded state")
STATE_NOTE = Phrase("It becomes a mean of the memories")
WALL_TITLE = Phrase(r"All {memories} memories, $\xi^\mu$")
WALL_NOTE = Phrase("Lit by attention. Click to use one")
WALL = Phrase("The memories")
MEMORY_OF_DIGIT = Phrase("#{number} (a {digit})")
ATTENTION = Phrase(r"Attention, $a_\mu$")
ATTENTION_WEIGHTS = Phrase("The attention weights")
DESCENT = Phrase("Energy during the updates")
UPDATE = Phrase("update")
ENERGY = Phrase("energy")
UPDATE_OF = Phrase("update {step} of {steps}")
ENDS_ON_ONE = Phrase(r"At $\beta = \blank{beta}$, it ends on one memory, a stored {digit}.")
ENDS_ON_GROUP = Phrase(r"At $\beta = \blank{beta}$, it ends on the mean of a group.")
ENDS_NEAR_MEAN = Phrase(r"At $\beta = \blank{beta}$, it ends near the mean of all the memories.")
SPREAD = Phrase(
    "The attention is as spread out as if {sharing:.1f} of the {memories} memories shared it equally, "
    "and the top one has {share:.0%}."
)

# On a saved page, where nothing can be drawn or picked
SAVED = {
    MAP_KEY: Phrase("Each colour drains into one valley."),
    BLENDS_KEY: Phrase("Each dot starts as a blend of three stored digits, and shows where recall ends."),
    WALL_NOTE: Phrase("Lit by attention"),
}
