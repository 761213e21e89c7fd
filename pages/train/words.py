from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("Train")
QUESTION = Phrase("Watch memories grow out of noise")
LEAD = Phrase("As the network learns to read digits, its memories take shape.")
DOWNLOADS = {"model": Phrase("The model (a file that loads again)"), "csv": Phrase("The error curves (CSV)")}

# The controls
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
EPOCHS = Phrase("Epochs: passes through the digits")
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
SETTINGS_CHANGED = Phrase("Press Start to train with the changed settings.")

# The memories and the curves
ALL_MEMORIES = Plural(r"The one memory, $\xi^\mu$", r"All {count:,} memories, $\xi^\mu$")
SOME_MEMORIES = Phrase(r"The first {shown} of {count:,} memories, $\xi^\mu$")
MEMORIES_NOTE = Phrase("Blue asks for ink, orange for paper")
EXAMPLE_DIGITS = Phrase("The digits to learn look like these")
EQUATION = Phrase(
    r"$V^\mu \leftarrow \blank{momentum} \, V^\mu - \nabla C$ "
    r"$\xi^\mu \leftarrow \xi^\mu + \eta \, V^\mu / \max \left| V^\mu \right|$ "
    r"$\eta = \blank{step}, \; T = \blank{temperature}$"
)
EQUATION_NOTE = Phrase(
    r"Each memory steps by $\eta$ down $C$, the cost of the mistakes at temperature $T$. Its momentum is $V$."
)
MEMORIES_LEARNING = Phrase("The memories as they learn")
MISTAKES = Phrase("Mistakes as it learns")
ERROR_CURVES = Phrase("Error curves")
CURVES = {"training": Phrase("training digits"), "held-out": Phrase("digits it never saw")}
EPOCH_AXIS = Phrase("epoch (a pass through the digits)")
ERROR_AXIS = Phrase("wrong, %")
MEASURED_ON = Phrase("Each error curve is measured on up to {digits:,} digits.")
FILE_HEADINGS = (Phrase("epoch"), Phrase("training error"), Phrase("held-out error"))
LOOK_BACK = Phrase("Look back to epoch")
EXPLORE = Phrase("Open it in Features")
DOWNLOAD_IT = Phrase("Download it")
SHOW_LOADED = Phrase("Show the loaded model")

# The verdict
NOISE = Phrase("The memories begin as noise.")
PRESS_START = Phrase("Press Start, and watch what they become.")
STARTING = Phrase("Starting.")
AT_EPOCH = Phrase("Epoch {epoch:.3g} of {epochs}, at $n$ = {n}, $K$ = {memories:,} and $T$ = {temperature:,.0f}.")
FIRST_PASS = Phrase("The first pass through the digits is under way.")
ERRORS = Phrase("It gets {training:.1%} of the training digits wrong, and {held_out:.1%} of digits that it never saw.")
SOME_EPOCHS_KEPT = Phrase("Of a run this large, only the last epoch and multiples of {stride} can be taken away.")
LOADED = Phrase("The model that you loaded.")
LOADED_DETAILS = Phrase("{model}.")

# Refusals
NO_MODEL = Phrase("There is no model yet. Press Start.")
EPOCH_NOT_KEPT = Phrase("Only some memories of this epoch were kept. Choose another epoch.")
NO_CURVES = Phrase("A loaded model has no curves: its file holds one epoch.")
RUN_TOO_LARGE = Phrase("The run is larger than this page allows.")
