from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("Features")
QUESTION = Phrase("Many features, or one prototype?")
LEAD = Phrase("Memories vote on which digit this is. The sharpness sets how many have a say.")
OTHER_MEMORIES = Phrase("Other memories")
MODES = {"trained": Phrase("Trained memories"), "stored": Phrase("Stored digits, no training")}
ALL_MEMORIES = Phrase("All the memories")
EVIDENCE = Phrase("The evidence")
MISTAKES = Phrase("Mistakes")
MNIST_LABEL = Phrase("MNIST labels it {label}.")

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
SHARES_NOTE = Phrase("Shares of the vote: large, small and against")
OUTPUTS = Phrase("The ten outputs, before the tanh")
EQUATION_TITLE = Phrase("Each memory votes on each digit")
EQUATION = Phrase(
    r"$c_\alpha = \tanh \sum_\mu$ $[F(u_\mu + 2\xi_\alpha^\mu) - F(u_\mu)]$ "
    r"$F(x) = \max(x / T, 0)^{\blank{n}}$ (left)"
)
EQUATION_NOTE = Phrase(r"$u_\mu$ is its match to the hint; $\alpha$ is a digit.")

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
HALF_OF_SUPPORT = Plural(
    "Half of the support comes from {count:,} memory.", "Half of the support comes from {count:,} memories."
)
TAKE_PART = Plural("About {count:,} takes part.", "About {count:,} take part.")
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
MOST_ACTIVE = Phrase("The most active stored digit is labelled {digit} and has {share:.0%} of the activation.")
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
GALLERY_KEY = Phrase("Blue asks for ink and orange for paper.")
GALLERY_RANGE = Phrase("{first:,} to {last:,} of {total:,} at {model}, with the classes that each votes for.")
GALLERY_EMPTY = Phrase("No memory at {model} passes this filter.")
NO_CLASS = Phrase("none")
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
DECIDERS_TITLE = Phrase("How many memories decide a digit (Fig. 2)")
DECIDERS_CHART = Phrase("Deciding memories per digit")
DECIDERS_X = Phrase("memories within 0.9 of the top one")
DECIDERS_Y = Phrase("% of test digits")
EFFECTIVE_TITLE = Phrase("Memories that share a decision, against $n$")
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
CONFUSION_NOTE = Phrase("Each column is what the left model reads")
CONFUSION = Phrase("The confusion matrix")
CONFUSION_CORNER = Phrase("true ↓")
CONFUSION_CELL = Phrase("{count} of the {label}s read as {answer}")
MISREAD = Plural(
    "At {model}, {count:,} of the {label}s is read as {answer}.",
    "At {model}, {count:,} of the {label}s are read as {answer}.",
)
MISTAKEN_DIGITS = Phrase("The mistaken digits")

# Files
DOWNLOADS = {"outputs": Phrase("The outputs for this hint (CSV)"), "csv": Phrase("The evidence against $n$ (CSV)")}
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
