from pages.kit.phrases import Phrase, Plural, Text

TITLE = Phrase("Features")
QUESTION = Phrase("From features to prototypes")
LEAD = Phrase("Memories vote on your digit. A low sharpness learns fragments, and a high one whole digits.")
YOUR_MODEL = Phrase("Your model")
MODES = {"lineage": Phrase("Watch them change"), "trained": Phrase("Side by side"), "stored": Phrase("No training")}
ONE_MEMORY = Phrase("Change a memory")
WHY = Phrase("Why it happens")
ALL_MEMORIES = Phrase("All the memories")
EVIDENCE = Phrase("The evidence")
MISTAKES = Phrase("Mistakes")
MNIST_LABEL = Phrase("MNIST labels it {label}.")

# The lineage
WALL_TITLE = Phrase("The same {count} memories, as the sharpness rises")
WALL_NOTE = Phrase("Blue: ink. Orange: paper. Dark ring: a strong vote. Pink ring: the one that you follow")
WALL = Phrase("The memories as they change")
THROUGH_LIFE = Phrase("and memory {number} through its life")
IT_READS = Phrase("It reads {digit}")
READS_NOTHING = Phrase("It reads nothing")
TAKING_PART = Plural("About {count} memory takes part", "About {count} memories take part")
WRITTEN_BACK = Phrase("What they write back")
TOP = Phrase("Hear only the top")
AT_N_READS = Phrase("At sharpness {n} it reads the hint as {digit}.")
LARGEST_SHARE = Phrase("The top memory has {share:.0%} of the vote.")
GETS_WRONG = Phrase("The model gets {error:.1%} of the test digits wrong.")
BUILT_FROM = Plural(
    "The top memory's picture correlates {likeness:.2f} with that of all {total}, which read {digit}.",
    "The picture from the top {count} correlates {likeness:.2f} with that of all {total}, which read {digit}.",
)
EDITS_KEEP = Phrase("Your edits leave the answer as it was.")
EDITS_CHANGE = Phrase("Without your edits it reads {digit}.")
PULL_ON = Phrase("About {count:,} digits pull on memory {number}")
PULLS_NOTE = Phrase("Some training digits, sized by their pull. An empty box has next to none")
PULLERS = Phrase("Training digits, sized by their pull")
PAINT_IT = Phrase("Paint on it")

# Why it happens
REASON = Phrase(
    "At a low sharpness, tens of thousands of digits shape each memory. At a high one, only its look-alikes do.\n\n"
    r"In training, a digit pulls on a memory by $F''(u) \propto u^{n-2}$, where $u$ is their overlap, "
    "times the mistake that is made on it. At $n = 2$ every digit with a positive overlap can pull as hard as any "
    "other, for or against, and the memory becomes a difference of many digits. "
    "At $n = 30$ only look-alikes can, and it comes to look like them."
)
PULLERS_TITLE = Phrase("How many digits pull on the chosen memory")
PULLERS_METHOD = Phrase("The effective number of MNIST's 60,000, before the mistakes are counted")
PULLERS_Y = Phrase("digits")
SETTINGS_TITLE = Phrase("The five settings")
SETTING_HEADINGS = (Phrase("Setting"), Phrase("At first"), Phrase("At last"))
SETTINGS = {
    "n": Phrase("Sharpness, $n$"),
    "temperature": Phrase("Temperature, $T$"),
    "shrink": Phrase("Weight decay"),
    "centring": Phrase("How much of the shared background learning ignores"),
    "distortion": Phrase("How far the training digits are warped"),
}
TRIALS_TITLE = Phrase("Is it really $n$?")
FINDING = Phrase(
    "Five settings change, and it takes two: the sharpness $n$ and the temperature $T$. With only those, digits still "
    "form, but they read much worse. With either alone, or with longer training, digits do not form."
)
TRIALS = {
    "all": Phrase("All five change"),
    "n and T": Phrase("Only $n$ and $T$"),
    "n": Phrase("Only $n$"),
    "T": Phrase("Only $T$"),
    "none": Phrase("Nothing changes"),
}
TRIAL_ENDS = Phrase("Likeness {likeness:.2f}; {sharing:.0f} take part; {error:.1%} wrong")
TRIAL_IS_SILENT = Phrase("Likeness {likeness:.2f}; mostly no memory responds; {error:.1%} wrong")
TRIALS_METHOD = Phrase(
    "Each run starts from the same noise and trains equally long, and the same memories of each are shown. Likeness is "
    "the correlation with the closest test digit. It and the number taking part are medians."
)

# Edits
BRUSH = Phrase("Brush")
BRUSHES = {"i": Phrase("Ink"), "p": Phrase("Paper")}
SWITCH_IT_OFF = Phrase("Switch it off")
SWITCH_ON = Phrase("Switch it on")
RESTORE = Phrase("Restore it")
RESTORE_ALL = Phrase("Restore all")
IS_OFF = Phrase("It is switched off.")
EDITED = Phrase("Your edits apply.")
PAINT_HOLDS = Phrase("Paint on the picture. An edit holds at every sharpness.")
TEST_ERROR = Phrase("Test error {error:.2%}.")
AS_TRAINED = Phrase("The model is as it was trained.")
BEFORE_EDITS = Plural(
    "It was {error:.2%} before you changed {count} memory.", "It was {error:.2%} before you changed {count} memories."
)
MUST_BE_EDITS = Phrase("It must be a list of edits to memories.")
TOO_MANY_EDITS = Phrase("A link can hold no more edits. Restore a memory first.")

# The two models. Their names also go in charts, so they hold no formula.
SHIPPED_NAME = Phrase("n = {n}")
OWN_NAME = Phrase("n = {n} (yours)")
SIDES = {"first": Phrase("Left model"), "second": Phrase("Right model")}
LEARNED_AT = Phrase("Learned at sharpness $n$")
COMPARED_AT = Phrase("Compared with $n$")
SHOW_OWN = Phrase("Show my model on the left")
OWN_MODEL = Phrase("Your model: {model}.")
NO_OWN_MODEL = Phrase("No model of yours is loaded yet.")
SWITCH_OFF = Phrase("Switch off the top memories")
VOTERS = Phrase("The memories with the largest shares of the vote")
VOTERS_NOTE = Phrase("Its top memories, with ink in blue")
SHARES = Phrase("The memories' shares of the vote")
SHARES_NOTE = Phrase("Each piece is a share; orange is against")
OUTPUTS = Phrase("The ten outputs, before the tanh")
EQUATION_TITLE = Phrase("Each memory votes on each digit")
EQUATION = Phrase(
    r"$c_\alpha = \tanh \sum_\mu$ $[F(u_\mu + 2\xi_\alpha^\mu) - F(u_\mu)]$, "
    r"$F(x) = \max(x / T, 0)^{\blank{n}}$"
)
EQUATION_NOTE = Phrase(r"$u_\mu$ is a match, $\alpha$ a digit")
FOR_THE_LEFT = Phrase(r"$u_\mu$ is a match, $\alpha$ a digit, and $n$ is the left model's.")

# What one model reads
WAITING = Phrase("At {model}, some of the memories")
HEADINGS = {
    "silent": Phrase("At {model}, none votes"),
    "many": Phrase("At {model}, many vote"),
    "few": Phrase("At {model}, a few lead"),
    "one": Phrase("At {model}, one leads"),
    "alone": Phrase("At {model}, one decides"),
}
NO_MEMORY_RESPONDS = Phrase("No memory responds.")
READS = Phrase("Reads {digit}.")
STILL_READS = Phrase("Still reads {digit}.")
NOW_READS = Phrase("Now reads {digit}.")
TAKE_PART = Plural("About {count:,} memory takes part.", "About {count:,} memories take part.")
SWITCHED_OFF = Plural("The top {count} memory for {digit} is off.", "The top {count} memories for {digit} are off.")

# The verdict on both
SILENT = Phrase("A model is silent.")
SILENT_WHY = Phrase("It has no memory that responds to this hint. Damage it less, or switch fewer off.")
BOTH_READ = Phrase("Both read {digit}.")
DIFFER = Phrase("They differ: {first} reads {first_digit}, but {second} reads {second_digit}.")
WHO_DECIDES = {
    "many": Phrase("At {model} many memories vote on this hint, none with more than {share:.1%}."),
    "few": Phrase("At {model} a few memories lead on this hint, the first with {share:.0%}."),
    "one": Phrase("At {model} one memory leads on this hint, with {share:.0%}."),
    "alone": Phrase("At {model} one memory decides on this hint, with {share:.0%}."),
}

# Stored digits
STORED_METHOD = Phrase("Nothing is trained: each digit is stored with ten more neurons for its label")
STORED_EQUATION_TITLE = Phrase("The label neurons lower the energy")
STORED_EQUATION = Phrase(r"$E = -\sum_\mu \max(\xi^\mu \cdot \sigma, 0)^{\blank{n}}$")
LABELS_NOTE = Phrase("They start unknown, and the hint's pixels are held")
LABELS_FILLED = Phrase("flips (drag the curve to rewind)")
STORED_COUNT = Phrase("Stored digits, $K$")
LABEL_NEURONS = Phrase("The ten label neurons")
LABEL = Phrase("label")
NEURON = Phrase("neuron")
ON = Phrase("on")
OFF = Phrase("off")
STORED_RESPONSES = Phrase(r"How strongly the stored digits respond, $a_\mu$")
LEADING_DIGITS = Phrase("The leading stored digits")
ENERGY = Phrase("The energy, $E$")
ENERGY_PLOT = Phrase("Energy while the label fills in")
STORED_ACCURACY = Phrase("Accuracy on {count:,} test digits, where exactly the right label must come on")
STORED_ACCURACY_CHART = Phrase("Accuracy against n and K")
FILLS_IN = Phrase("It fills in the label {digit}.")
MOST_ACTIVE = Phrase("The leading stored digit is labelled {digit} and has {share:.0%} of the response.")
NO_DIGIT_RESPONDS = Phrase("No stored digit responds.")
NO_OVERLAP = Phrase("No overlap is above 0. Damage the hint less.")
SEVERAL_LABELS = Phrase("Several labels come on: {digits}.")
NO_LABEL = Phrase("No label comes on.")
WHEN_A_LABEL_COMES_ON = Phrase("A label comes on only if its digits outweigh all the others together.")

# The gallery
WHICH_MODEL = Phrase("Model")
SORT = Phrase("Sort")
SORTS = {
    "number": Phrase("As trained"),
    "class": Phrase("By strongest class"),
    "votes": Phrase("Fewest classes first"),
    "cue": Phrase("Most active on the hint"),
}
FILTER = Phrase("Show")
FILTERS = {"all": Phrase("All"), "single": Phrase("One class only"), "several": Phrase("Three or more")}
VOTING_FOR = Phrase("Voting for {digit}")
LEARNED_MEMORIES = Phrase("The learned memories")
GALLERY_RANGE = Phrase(
    "{first:,} to {last:,} of {total:,} at {model}, with the digits that each votes for, or how many."
)
GALLERY_EMPTY = Phrase("No memory at {model} passes this filter.")
FOR_DIGITS = Phrase("for {digits}")
VOTE_COUNT = Phrase("{count} votes")
CHOSEN_MEMORY = Phrase("The chosen memory")
VOTES_FOR = Phrase("Memory #{number} votes for {digits}.")
VOTES_FOR_NONE = Phrase("Memory #{number} votes for no class.")
LABEL_WEIGHTS = Phrase("Its label weights")
LABEL_WEIGHTS_CAPTION = Phrase("Its label weights, from −1 to 1:")
EXCITERS = Phrase("The digits that excite it most")
EXCITERS_CAPTION = Phrase("The test digits that excite it most:")

# Each claim is what is measured, and what the paper says of it.
CLAIMS = Phrase("The paper beside these models")
CLAIM_HEADINGS = (Phrase("What"), Phrase("The paper"), Phrase("The shipped models"))
ERROR_CLAIM = (Phrase("Test error at $n$ = 2 and 3"), Phrase("about 1.6%, and under 1.6%"))
SEVERAL_CLASSES_CLAIM = (Phrase("Memories voting for 3 to 5 classes at $n$ = 2 and 3"), Phrase("most"))
ONE_CLASS_CLAIM = (Phrase("Memories voting for one class at $n$ = 30"), Phrase("over 40%"))
ONE_DECIDER_CLAIM = (Phrase("Digits with no second memory within 0.9 of the top one, at $n$ = 30"), Phrase("over 80%"))
TAKING_PART_CLAIM = (Phrase("Memories that take part at $n$ = 3 and 30 (median)"), Phrase("not stated"))
TWO_FIGURES = Phrase("{first} and {second}")
HOW_TRAINED = Phrase(
    "The table and the charts against $n$ are of the shipped models. "
    "They were trained from random weights on warped MNIST digits, "
    "with rare handwriting shown more often; the paper's were not warped. "
    "A vote is a label weight above {cutoff}."
)

# The charts: a title, the chart's name for a screen reader, and its axes.
VOTES_TITLE = Phrase("How many classes a memory votes for (Fig. 2)")
VOTES_CHART = Phrase("Classes per memory")
VOTES_X = Phrase("classes that a memory votes for")
VOTES_Y = Phrase("% of memories")
DECIDERS_TITLE = Phrase("How many memories rival the top one (Fig. 2)")
TWO_MEASURES = Phrase(
    "This is the paper's measure. A memory with no close rival need not decide alone: at $n = 3$ it often has none, "
    "and yet gives a tiny part of the vote. The page's “take part” is the effective number, which counts every share."
)
DECIDERS_CHART = Phrase("Rivals to the top memory")
DECIDERS_X = Phrase("memories within 0.9 of the top one")
DECIDERS_Y = Phrase("% of test digits")
EFFECTIVE_TITLE = Phrase("Memories that take part, against $n$")
EFFECTIVE_CHART = Phrase("Effective memories against n")
EFFECTIVE_Y = Phrase("memories (median)")
ERROR_TITLE = Phrase("Test error against $n$ (trained on warped digits)")
ERROR_CHART = Phrase("Test error against n")
ERROR_Y = Phrase("test error, %")
NOISE_TITLE = Phrase("Accuracy with a share of the pixels flipped")
NOISE_CHART = Phrase("Accuracy under noise")
HIDING_TITLE = Phrase("Accuracy with a share hidden from below")
HIDING_CHART = Phrase("Accuracy under hiding")
POWER_X = Phrase("sharpness, n")
ACCURACY_Y = Phrase("% named rightly")
STORED_SERIES = Phrase("K = {count:,}")

# Mistakes
CLICK_A_MISTAKE = Phrase("The 10,000 test digits: click a mistake")
CONFUSION_NOTE = Phrase("Each column is what the first model reads, before any edit")
CONFUSION = Phrase("The confusion matrix")
CONFUSION_CORNER = Phrase("true ↓")
CONFUSION_CELL = Phrase("{count} of the {label}s read as {answer}")
MISREAD = Plural(
    "At {model}, {count:,} of the {label}s is read as {answer}.",
    "At {model}, {count:,} of the {label}s are read as {answer}.",
)
MISTAKEN_DIGITS = Phrase("The mistaken digits")

# Files
DOWNLOADS = {
    "png": Phrase("The memories on screen (PNG)"),
    "outputs": Phrase("The outputs for this hint (CSV)"),
    "csv": Phrase("The evidence against $n$ (CSV)"),
}
SHIPPED = Phrase("shipped")
YOURS = Phrase("yours")
OUTPUT_HEADINGS = ("n", Phrase("digit"), Phrase("sum before the tanh"), Phrase("output"), Phrase("model"))
SUMMARY_HEADINGS = (
    "n",
    Phrase("test error"),
    Phrase("share of memories voting for one class"),
    Phrase("share of memories voting for 3 to 5 classes"),
    Phrase("share of digits with one deciding memory"),
    Phrase("median effective memories"),
    Phrase("model"),
)
NEURON_HEADINGS = ("n", Phrase("stored digits"), Phrase("digit"), Phrase("label neuron (0 is unknown)"))
ACCURACY_HEADINGS = ("n", Phrase("stored digits"), Phrase("share named rightly"))

# On a saved page, where nothing can be drawn or picked
SAVED: dict[Phrase, Text] = {
    PAINT_HOLDS: "",
    CLICK_A_MISTAKE: Phrase("The 10,000 test digits"),
}
