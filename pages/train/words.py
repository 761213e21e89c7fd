from pages.kit.phrases import Phrase

TITLE = Phrase("Train")
QUESTION = Phrase("What do memories become when they are learned from noise?")
DOWNLOADS = {"model": Phrase("The model (a file that loads again)"), "csv": Phrase("The error curves (CSV)")}

# The controls
WHAT_TO_TRAIN = Phrase("What to train")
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
START = Phrase("Start")
PAUSE = Phrase("Pause")
SETTINGS_CHANGED = Phrase("Press Start to train with the changed settings.")

# The memories and the curves
MEMORIES = Phrase("The memories (up to {most}): blue asks for ink, orange for paper")
MEMORIES_LEARNING = Phrase("The memories as they learn")
MISTAKES = Phrase("Mistakes as it learns")
ERROR_CURVES = Phrase("Error curves")
CURVES = {"training": Phrase("training digits"), "held-out": Phrase("held-out digits")}
EPOCH_AXIS = Phrase("epoch")
ERROR_AXIS = Phrase("digits wrong, %")
MEASURED_ON = Phrase("Each curve is measured on up to {digits:,} digits.")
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
