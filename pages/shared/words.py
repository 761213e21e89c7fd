"""The words of what several pages show."""

from pages.kit.phrases import Caption, Phrase, Plural

SHARPNESS = Phrase("Sharpness, $n$")
INTERACTION = Phrase("$F$")
FAMILIES = {"power": Caption("Power"), "rectified": Caption("Rectified"), "exponential": Caption("Exponential")}
RULE = Phrase("Rule")
RULES = {"energy": Phrase("Energy rule"), "gradient": Phrase("Gradient rule")}
SEED = Phrase("Seed")
PAGE = Phrase("Page")
VIEW = Phrase("View")
WEIGHTS_KEY = Phrase("Blue asks for ink, orange for paper")

# Runs
ENERGY_LEVEL = Phrase("energy level")
FLIP = Phrase("flip")
FLIP_OF = Phrase("flip {step} of {steps}")
STEP_OF = Phrase("step {step} of {steps}")
REST = Phrase("rest")
TAKING_PART = Phrase("{value} take part")
SOFTMAX = Phrase(r"$a_\mu = \operatorname{softmax}(\blank{beta} \, \xi^\mu \cdot q)$")
WEIGHTED_MEAN = Phrase(r"$q \leftarrow \sum_\mu a_\mu \, \xi^\mu$")
SET_STATE = Phrase("Set the state to {state}")

# The cue
HINT = Phrase("Your hint")
HINT_NOTE = Phrase("Draw on it, or damage it")
SOURCES = {"drawing": Phrase("Your drawing"), "unseen": Phrase("An unseen digit")}
SIDES = {"bottom": Phrase("Bottom"), "top": Phrase("Top"), "left": Phrase("Left"), "right": Phrase("Right")}
NOISE = Phrase("Noise")
ANOTHER = Phrase("Another digit")
USE_PICTURE = Phrase("Use a picture")
AS_FRAMED = Phrase("The drawing as the network gets it")
FRAME_IT = Phrase("Centre and scale it")
SWAP = Phrase("Swap ink and paper")
DAMAGE = Phrase("More damage")
START_FROM = Phrase("Start from")
SOURCE = Phrase("Source")
WHICH = Phrase("Which one")
UNDAMAGE = Phrase("Remove all damage")
COVER = Phrase("Cover a side")
SIDE = Phrase("Side")
HIDE_SIDE = Phrase("Hide it: the pixels are unknown")
BLANK_SIDE = Phrase("Blank it: the pixels are paper")
MOVE = Phrase("Move or invert")
RIGHT = Phrase("Right")
DOWN = Phrase("Down")
INVERT = Phrase("Invert every pixel")
BLEND = Phrase("Blend")
BLEND_SHARE = Phrase("Pixels taken from another")
WHICH_OTHER = Phrase("Which other")
PAD_EMPTY = Phrase("The pad is empty.")
DRAW_OR_PICK = Phrase("Draw a digit on it, or pick one.")
ALL_HIDDEN = Phrase("The whole hint is hidden.")
ALL_HIDDEN_WHY = Phrase("No memory responds to it at any n, so no answer says anything about the picture. Hide less.")
MUST_BE_DRAWING = Phrase("It must be a drawing.")
MUST_BE_PICTURE = Phrase("It must be a whole picture.")

# A picture on the pad
SHOWN_WHOLE = Phrase("The pad shows {file}, whole.")
PHOTOGRAPH = Phrase("Here a photograph is black and white. The Photos page keeps photographs in colour.")
AS_MARKS = Phrase("It is a drawing, not a photograph")
DIGIT_FOUND = Phrase("The pad shows the digit that was found in {file}.")
SEVERAL_FOUND = Phrase("{file} seems to hold {count} digits. The pad shows number {chosen} from the left.")
KEEP_WHOLE = Phrase("Keep it whole")
LOOK_FOR_DIGIT = Phrase("Look for a digit")
USE_NUMBER = Phrase("Use number {number}")

# Models
MODEL_STAYS = Phrase("A link cannot carry a visitor's own model.")
LOAD_MODEL = Phrase("Load a model")
MODEL_LOADED = Phrase("Loaded {file}: {model}.")
MODEL_OF_OTHER_SHAPE = Phrase("This page reads digits of 28 × 28 pixels, but that model learned from {shape} values.")
MODEL_OF_OTHER_LABELS = Phrase("This page reads the digits 0 to 9, but that model has other labels, such as {labels}.")
MODEL_SIZES = Phrase("n = {n}, K = {memories:,}, epoch {epoch}")
# The sets that this app measures its models on. A model from the library may name others.
MEASURED_ON = {
    "training": Phrase("training error {error:.2%}"),
    "held-out": Phrase("held-out error {error:.2%}"),
    "test": Phrase("test error {error:.2%}"),
}
MODEL_ERROR = Phrase("{data} error {error:.2%}")

# Long runs
RUN_LOST = Phrase(
    "The server stopped before that run did, so it is lost. The same settings give the same result: start it again."
)
RUN_FOREIGN = Phrase(
    "A link cannot carry its sender's run. It has the run's settings, and starting it here gives the same result."
)
NOT_STARTED = Phrase("Not started.")
WAITING = Plural("Waiting for a turn, behind {count} other run.", "Waiting for a turn, behind {count} other runs.")
RUNNING = Phrase("Running: {share}")
FINISHED = Phrase("Finished.")
FAILED = Phrase("The run failed at {share}. Resume it, or try a smaller one.")
STOPPED = Phrase("Stopped at {share}.")
RESUME = Phrase("Resume")

# On a saved page, where nothing can be drawn
SAVED = {HINT: Phrase("The hint"), HINT_NOTE: Phrase("What the network is shown")}
