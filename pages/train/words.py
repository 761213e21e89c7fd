from pages.kit.phrases import Phrase, Plural
from pages.shared.words import FINISHED

TITLE = Phrase("Train")
QUESTION = Phrase("Watch memories grow out of noise")
LEAD = Phrase("Move $n$ as the network learns, and its memories change.")
DOWNLOADS = {
    "model": Phrase("The model (a file that loads again)"),
    "png": Phrase("The memories on screen (PNG)"),
    "csv": Phrase("The error curves (CSV)"),
}

# The controls
LEARN = Phrase("Learn")
DATA = {"digits": Phrase("Digits"), "clothes": Phrase("Clothes"), "own": Phrase("Your memories")}
OWN_STAY = Phrase("A link cannot carry a visitor's own memories.")
OWN_LABELS = Phrase(
    "Each name is a label, and memories with no name are left out. Every fifth of a name is kept aside."
)
FITTED_TEMPERATURE = Phrase(
    "These examples need no $T$ to learn: each is judged by the size of its own responses, and $T$ is then fitted. "
    "At a large $n$, a large picture also draws the memories that respond to it."
)
STEERING = Phrase(
    "When you move $n$, the run follows by up to {change} an epoch, with the usual settings of each $n$, and goes on "
    "until it has settled. From then on, up or down, it takes small steps and its weights do not decay."
)
MEMORY_COUNT = Phrase("Memories, $K$")
TEMPERATURE = Phrase("Temperature $T$, of the usual")
STEADY_TEMPERATURE = Phrase("$T$ = {temperature:,.0f}.")
FALLING_TEMPERATURE = Phrase("$T$ falls from {first:,.0f} to {last:,.0f} in this run.")
TEMPERATURE_EFFECT = Phrase("A lower $T$ lets more memories take part.")
DIGITS = Phrase("Digits to learn")
USE_DIGIT = Phrase("Use the {digit}s")
LEAVE_OUT_DIGIT = Phrase("Leave out the {digit}s")
MUST_BE_DIGITS = Phrase("It must be two or more digits in order.")
MORE_SETTINGS = Phrase("More settings")
EPOCHS = Phrase("Epochs: passes through the examples")
EXAMPLES = Phrase("Pick from")
RECIPE = Phrase("Recipe")
RECIPES = {"quick": Phrase("Quick"), "paper": Phrase("The paper's")}
PAPER_IS_SLOW = Phrase("The paper's recipe takes hundreds or thousands of epochs, so only its start is seen here.")
QUICK_DIFFERS = Phrase(
    "The quick recipe approximates the gradient, steps the label weights at a pace of their own, "
    "and lets the pixel weights decay a little at a low $n$."
)
START = Phrase("Start")
PAUSE = Phrase("Pause")
TRAIN_ON = Phrase("Train on")
TRAIN_ON_OR_START = Phrase("Train on at $n$ = {n}, or Start again from noise.")
RAISE_N = Phrase("Raise $n$ now, and watch the memories.")
LOWER_N = Phrase("Lower $n$ now. Do the memories change back?")
FOLLOWING = Phrase("The run is on its way to $n$ = {n}.")
RUNS_AT = Phrase("This run is at $n$ = {n}. Move $n$ to change that.")
SHOW_EARLIER = Phrase("Show the last run")
SETTINGS_CHANGED = Phrase("Press Start to train with the changed settings.")

# The memories and the curves
ALL_MEMORIES = Plural(r"The one memory, $\xi^\mu$", r"All {count:,} memories, $\xi^\mu$")
SOME_MEMORIES = Phrase(r"The first {shown} of {count:,} memories, $\xi^\mu$")
EARLIER = Phrase("The last run")
EARLIER_NOTE = Phrase("$n$ = {n}, epoch {epoch:g}: {error:.1%} wrong")
EARLIER_STEERED = Phrase("$n$ from {first} to {n}, epoch {epoch:g}: {error:.1%} wrong")
EXAMPLE_DIGITS = Phrase("The examples look like these")
_STEP = (
    r"$V^\mu \leftarrow \blank{momentum} \, V^\mu - \nabla C$ "
    r"$\xi^\mu \leftarrow \xi^\mu + \eta \, V^\mu / \max \left| V^\mu \right|$ "
)
EQUATION = Phrase(_STEP + r"$\eta = \blank{step}, \; T = \blank{temperature}$")
EQUATION_WITHOUT_T = Phrase(_STEP + r"$\eta = \blank{step}$")
EQUATION_NOTE = Phrase(r"Each memory steps by $\eta$ down $C$, the cost of the mistakes. $V$ is its momentum.")
MEMORIES_LEARNING = Phrase("The memories as they learn")
MISTAKES = Phrase("Mistakes as it learns")
ERROR_CURVES = Phrase("Error curves")
CURVES = {"training": Phrase("training"), "held-out": Phrase("unseen")}
EARLIER_CURVE = Phrase("last run, unseen")
N_CHANGED = Phrase("n: {first} → {last}")
EPOCH_AXIS = Phrase("epoch (a pass through the examples)")
ERROR_AXIS = Phrase("wrong, %")
MEASURED_ON = Phrase("Each error curve is measured on up to {count:,} examples.")
FILE_HEADINGS = (Phrase("epoch"), Phrase("training error"), Phrase("held-out error"), Phrase("n"), Phrase("T"))
LOOK_BACK = Phrase("Look back to epoch")
EXPLORE = Phrase("Open it in Features")
DOWNLOAD_IT = Phrase("Download it")
SHOW_LOADED = Phrase("Show the loaded model")

# The verdict
NOISE = Phrase("The memories begin as noise.")
NOISY_MEAN = Phrase("The memories begin as noise, about a faint average of the examples.")
PRESS_START = Phrase("Press Start, and watch what they become.")
STARTING = Phrase("Starting.")
AT_EPOCH = Phrase("Epoch {epoch:.3g} of {epochs}, at $n$ = {n}, $K$ = {memories:,} and $T$ = {temperature:,.0f}.")
FIRST_PASS = Phrase("The first pass through the examples is under way.")
ERRORS = Phrase("It gets {training:.1%} of its examples wrong, and {held_out:.1%} of ones that it never saw.")
TRAINING_ERROR = Phrase(
    "It gets {training:.1%} of its examples wrong. With five of a name, one is kept aside as a test."
)
SINCE_CHANGE = Phrase(r"A typical memory correlates at {likeness:.2f} with what it was at $n = \blank{n}$.")
COLLAPSED = Phrase("It has collapsed: {error:.0%} wrong.")
TOO_HOT = Phrase(
    "$T$ is too high. A memory responds as its overlap over $T$, to the power $n$, and the best overlaps are only "
    "about {overlap:,.0f}. The responses are too weak to tell the digits apart. Lower $T$, and Start again."
)
SILENT = Phrase(
    "$T$ is too low. The responses were so strong that every mistake pushed the memories away, and now a typical digit "
    "has no positive overlap: nothing responds, so nothing learns. Raise $T$, and Start again."
)
TOO_COLD = Phrase(
    "$T$ is too low. A memory responds as its overlap over $T$, to the power $n$, and the best overlaps are about "
    "{overlap:,.0f}. The network is sure of every answer, right or wrong. Raise $T$, and Start again."
)
TEACH_IT = Phrase("Teach it your own pictures: a few cats and a few houses, or the letters of your name.")
CANNOT_LEARN = Phrase("It cannot learn your memories yet.")
SOME_EPOCHS_KEPT = Phrase(
    "Of a run this large, only the last epoch and multiples of {stride} up to {epochs} can be taken away."
)
LOADED = Phrase("The model that you loaded.")
LOADED_DETAILS = Phrase("{model}.")

# Refusals
TOO_FEW_NAMES = Phrase(
    "On the Recall page, store some drawings or add some files under at least two names. Each name is a label to learn."
)
TOO_MANY_NAMES = Phrase("Your memories have {count:,} different names, and it can learn {most}.")
TOO_MANY_OWN = Phrase("This page can learn from {most:,} memories of that size. Remove some on the Recall page.")
TOO_MANY_WEIGHTS = Phrase("For examples this large, $K$ can be at most {most:,}.")
NO_MODEL = Phrase("There is no model yet. Press Start.")
EPOCH_NOT_KEPT = Phrase("Only some memories of this epoch were kept. Choose another epoch.")
NO_CURVES = Phrase("A loaded model has no curves: its file holds one epoch.")
RUN_TOO_LARGE = Phrase("The run is larger than this page allows.")

# On a saved page, where nothing can be drawn or picked
SAVED = {
    FINISHED: Phrase("This run is recorded, so it needs no Start."),
    LEAD: Phrase("Go back through the epochs, and watch the memories change."),
}
