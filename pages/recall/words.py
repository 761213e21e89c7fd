from pages.kit.phrases import Caption, Phrase, Plural

TITLE = Phrase("Recall")
QUESTION = Phrase("A memory that mends what you show it")
LEAD = Phrase("Dense Associative Memory (Krotov & Hopfield 2016) finds a stored picture from a damaged hint.")
DOWNLOADS = {
    "gif": Phrase("The run as an animated GIF"),
    "filmstrip": Phrase("The run as a filmstrip (PNG)"),
    "csv": Phrase("The run's trace (CSV)"),
    "script": Phrase("A Python script that repeats the run"),
    "memories": Phrase("The memories (a file that loads again)"),
}

# Examples
EXAMPLES = Phrase("Examples")
CLEAN_RECALL = Phrase("A clean recall")
CLASSICAL_BLOB = Phrase("The classical blob")
INVERTED_MEMORY = Phrase("An inverted memory")
A_MIXTURE = Phrase("A mixture")
HALF_A_DIGIT = Phrase("Half a digit")
A_CYCLE = Phrase("A two-state cycle")
JUST_NEAREST = Phrase("Isn't this just nearest neighbour?")
STRAW_MAN = Phrase("Isn't n = 2 a straw man?")

# The stage
STATE_TITLE = Phrase(r"The network's picture, $\sigma$")
STATE = Phrase("The network's picture")
STATE_NOTE = Phrase("Flips flash pink. Click to ask why")
WALL_TITLES = {
    "all": Plural(r"The one memory, $\xi^\mu$", r"All {count:,} memories, $\xi^\mu$"),
    "some": Phrase(r"The top {shown} of {count:,} memories, $\xi^\mu$"),
    "none": Phrase(r"The memories, $\xi^\mu$"),
}
WALL = Phrase("The wall of memories")
WALL_NOTE = Phrase("Each lights up as it responds")
RESPONSES_TITLE = Phrase(r"Response, $a_\mu$")
RESPONSES = Phrase("How strongly the leading memories respond")

COMPARE_STEP = Phrase("1 Compare")
OVERLAP = Phrase(r"$m_\mu = \xi^\mu \cdot \sigma$")
BEST_MATCH = Phrase("best match {value} of {neurons:,}")
SHARPEN_STEP = Phrase("2 Sharpen")
ACTIVATIONS = {
    "power": Phrase(r"$a_\mu \propto m_\mu^{\blank{n} - 1}$"),
    "rectified": Phrase(r"$a_\mu \propto [m_\mu]_+^{\blank{n} - 1}$"),
    "exponential": Phrase(r"$a_\mu \propto e^{\blank{n} m_\mu / N}$"),
}
ANY_ACTIVATION = Phrase(r"$a_\mu = F'(m_\mu)$")
LEADER_SHARE = Phrase("the leader has {value}")
WRITE_STEP = Phrase("3 Write back")
UPDATES = {
    "energy": Phrase(r"$\sigma_i \to -\sigma_i$ if $E$ falls"),
    "gradient": Phrase(r"$\sigma_i \leftarrow \operatorname{sign}\, h_i$"),
}
FLIPPED = Phrase("flips so far: {value}")

ENDS_AT_EACH = Phrase("and where this hint ends at each $n$")
FORMULAS = {
    "power": Phrase("$F = x^n$"),
    "rectified": Phrase(r"$F = \max(x, 0)^n$"),
    "exponential": Phrase("$F = e^{nx/N}$"),
}
REWARD_IS = Phrase(
    "$F$ turns the match $x$ with a memory into a reward. The steeper it is, the more the best match wins."
)
SHAPE = Phrase("F and its slope")
REWARD = Phrase("reward $F$")
SLOPE = Phrase("its slope $F'$")
OPPOSITE = Phrase("opposite")
UNRELATED = Phrase("unrelated")
IDENTICAL = Phrase("identical")
MATCH = Phrase("match with a memory, $x$")
OF_THE_LARGEST = Phrase("share of the largest")

ENERGY_TITLE = Phrase(r"The energy, $E = -\sum_\mu F(m_\mu)$")
ENERGY = Phrase("Energy during the run")
FLIPS = Phrase("flips (drag to rewind)")
SWEEPS = Phrase("sweeps")
LEVEL = Phrase("level")
CHANGE = Phrase("change, %")
SWEEP_OF = Phrase("sweep {step} of {steps}")

# Comparing
COMPARE = Phrase("Compare")
RUNS = {"first": Phrase("First setting"), "second": Phrase("Second setting")}
EXPLAIN = Phrase("Explain")

TABS = {
    "memories": Phrase("Memories"),
    "rule": Phrase("Update rule"),
    "why": Phrase("Why this pixel?"),
    "nearest": Phrase("Just nearest neighbour?"),
    "classical": Phrase("Is n = 2 a straw man?"),
}

# The memories
STORED_SOURCE = Phrase("A stored memory")
WHAT_IS_STORED = Phrase("What is stored")
SETS = {
    "drawn": Phrase("Drawn digits"),
    "digits": Phrase("Averaged digits"),
    "handwritten": Phrase("Handwritten"),
    "clothes": Phrase("Clothes"),
    "random": Phrase("Random"),
    "own": Phrase("Your own"),
}
HOW_MANY = Phrase("How many, $K$")
CREDITS = Phrase(
    "Digits are from MNIST (LeCun, Cortes and Burges). The first 400 averaged ones are means of many, and the first "
    "400 drawn ones also learned from the pen strokes of Alpaydin and Alimoglu. "
    "Clothes are from Fashion-MNIST (Zalando)."
)
GALLERY = Phrase("The stored memories")
GALLERY_RANGE = Phrase("Memories {first:,} to {last:,} of {count:,}. Click one to use it as the hint.")
NONE_OF_YOUR_OWN = Phrase("You have no memories of your own yet.")
STORE_SOME = Phrase("Draw something and store it under Memories, or add files there.")
DIGIT_TITLE = Phrase("#{number} (a {digit})")
EIGHT_TITLE = Phrase("#{number} (an 8)")
NAMED_TITLE = Phrase("#{number} ({name})")
DUPLICATES = Plural("{count:,} duplicate or near-duplicate.", "{count:,} duplicates or near-duplicates.")
ONLY_FIRST_COMPARED = Phrase("Only the first {count:,} were compared.")
ARE_IDENTICAL = Phrase("{first} and {second} are identical.")
DIFFER = Plural("{first} and {second} differ in {count} pixel.", "{first} and {second} differ in {count} pixels.")
SHARE_A_VALLEY = Phrase("Such memories share one valley, so recall can confuse them.")

# The visitor's own
OWN_STAY = Phrase("A link cannot carry a visitor's own memories.")
MUST_BE_NAME = Phrase("It must be a name.")
NAME = Phrase("Name")
STORE = Phrase("Store the hint")
ADD_FILES = Phrase("Add files")
REMOVE = Phrase("Remove the chosen one")
REMOVE_ALL = Phrase("Remove all")
PICTURE_SIZE = Phrase("Size of pictures")
PICTURE_FIT = Phrase("Framing")
FITS = {"whole": Phrase("Whole"), "framed": Phrase("Centred like digits")}
ABOUT_FILES = Phrase("Which files, and how pictures are stored")
FORMATS = Phrase(
    "Pictures, grids of text, CSV, IDX, .npy, .npz or a saved set. "
    "Your browser keeps them, and no other visitor sees them."
)
STORED = Phrase("Stored “{name}”.")
YOU_HAVE = Plural("You have {count:,} memory.", "You have {count:,} memories.")
ADDED_PICTURES = Plural(
    "Added {count:,} memory of {rows} rows and {columns} columns.",
    "Added {count:,} memories of {rows} rows and {columns} columns.",
)
ADDED_FLAT = Plural("Added {count:,} memory of {neurons:,} values.", "Added {count:,} memories of {neurons:,} values.")
SOME_UNUSED = Phrase("Recall uses only the first {used:,} of your {count:,}; all are kept.")
REMOVED = Phrase("Removed “{name}”.")
REMOVED_ALL = Phrase("Removed all of your memories.")
LAYOUTS = {"rows": Phrase("A memory in each row"), "picture": Phrase("One picture")}
NAME_COLUMNS = {"first": Phrase("Names come first"), "last": Phrase("Names come last"), "none": Phrase("No names")}
RESHAPE = Phrase("{rows} rows of {columns}")
NOTHING_TO_STORE = Phrase("The pad is empty. Draw something to store first.")
CHOOSE_A_FILE = Phrase("Choose at least one file.")
OTHER_SIZE = Phrase(
    "{file}: its memories have {neurons:,} pixels, but your others have {wanted:,}. Save yours and remove them first."
)
CHOOSE_A_MEMORY = Phrase("Click one of your own memories in the gallery first.")
NOTHING_TO_SAVE = Phrase("There are no memories to save.")

# The rule
SCHEDULE = Phrase("Neurons update")
SCHEDULES = {"async": Phrase("One at a time"), "sync": Phrase("All at once")}
CLAMP = Phrase("Hold the known pixels, and fill in only the hidden ones")
TWO_RULES = Phrase(
    "The energy rule tries a pixel both ways and keeps the lower energy. The gradient rule follows the sign "
    "of the field $h_i$, which includes a pixel's pull on itself, so it can freeze."
)
EQUATIONS_TITLE = Phrase("The mathematics")
EQUATIONS = (
    Phrase(r"The field on a pixel is $h_i = \sum_\mu \xi_i^\mu a_\mu$, with $a_\mu = F'(m_\mu)$."),
    Phrase(r"$[m]_+$ is $m$ if that is positive, and otherwise 0."),
    Phrase(
        "The match is the pixels that agree, less those that differ. "
        "The chart shows the energy's level: for a power, the signed $n$-th root of $E$. It falls when $E$ falls."
    ),
)
DRIVE = Phrase("The rule's drive on each pixel")
DRIVE_KEY = Phrase("Blue drives a pixel to ink, orange to paper. Under the gradient rule this is $h_i$.")

# Why
PULLS_TITLE = Phrase("Who pulls on it: blue towards ink, orange towards paper")
PULLS = Phrase("Each memory's pull on the marked pixel")
PICK_A_PIXEL = Phrase("Draw a hint, then click a pixel of the network's picture.")
PIXEL_IS = {
    1: Phrase("Row {row}, column {column} is ink."),
    -1: Phrase("Row {row}, column {column} is paper."),
    0: Phrase("Row {row}, column {column} is unknown."),
}
LEVEL_WITH_INK = Phrase("Energy level with ink here: {level}")
LEVEL_WITH_PAPER = Phrase("Energy level with paper here: {level}")
LOWER = {1: Phrase("Ink is lower."), -1: Phrase("Paper is lower."), 0: Phrase("They are equal.")}
PULL_SHARES = Phrase("{ink:.0%} of the pull is towards ink and {paper:.0%} towards paper.")
PULL_ALONE = Phrase("The gradient rule heeds only the pull.")
RULE_LEAVES = Phrase("So the rule leaves it as it is.")
RULE_TURNS = {1: Phrase("So the rule turns it to ink."), -1: Phrase("So the rule turns it to paper.")}
RULE_IS_HELD = Phrase("The rule would flip it, but it is held.")

# Two questions
RIVALS = (Phrase("the hint"), Phrase("nearest memory"), Phrase("the network"))
RIVALS_LABEL = Phrase("The hint, the memory nearest to it, and where the network ends")
AGREE_HERE = Phrase("Here they agree: the network ends on the nearest memory, {memory}.")
DIFFER_HERE = Phrase(
    "Here they differ. The nearest memory is {memory}, but every memory has a vote, and the network ends elsewhere."
)
HOW_OFTEN = Phrase("Where hints end, at each $n$")
ORDER = Phrase("sharpness $n$")
OF_HINTS = Phrase("% of hints")
ENDINGS = (Phrase("on the nearest"), Phrase("on another"), Phrase("on no memory"))
AGREEMENT_METHOD = Phrase(
    "As $n$ grows, the best match outvotes all the others, and recall becomes nearest neighbour. "
    "Counted on {hints} unseen digits, with the {count} memories that this page opens with."
)
NO_STRAW_MAN = Phrase(
    "No. With $n = 2$ this is Hopfield's network of 1982, and it works: "
    "on random patterns, up to about one for every seven neurons."
)
DIGITS_ARE_ALIKE = Phrase(
    "Digits are far from random. They share most of their pixels, so every memory responds to every hint. "
    "A larger $n$ is what tells them apart."
)
TRY_RANDOM = Phrase("{count} random patterns")
TRY_DIGITS = Phrase("{count} digits")
TRY_TOO_MANY = Phrase("{count} random patterns: too many")

# How a run ends
RECALLED = Phrase("Recalled exactly.")
MATCHES = Phrase("It matches memory {memory} in every pixel.")
NO_CHANGE = Phrase("No pixel had to change.")
TOOK = {
    "async": Plural("It took {count:,} flip.", "It took {count:,} flips."),
    "sync": Plural("It took {count:,} sweep.", "It took {count:,} sweeps."),
}
ANOTHER_MEMORY = Phrase("It ends on another memory.")
BECAME = Phrase("Memory {origin} became {reached}.")
CLOSER_TO_THAT = Phrase("The damage left the hint closer to that one. Damage it less.")
OUTVOTED = Phrase("The hint was at least as close to its own memory, but the others outvoted it.")
WRONG_DIGIT = Phrase("It ends on the wrong digit, stored picture {memory}.")
LABELLED = Phrase("MNIST labels the hint {label}.")
ENDS_ON = Phrase("It ends on stored picture {memory}.")
NEVER_STORED = Phrase("This hint was never stored.")
UNLIKE_ANY = Phrase("Your drawing is like nothing stored.")
ENDS_SOMEWHERE = Phrase("A memory cannot say “I don't know”, so it still ends somewhere, closest to {memory}.")
WAS_CLOSEST = Phrase("No stored picture was closer to the hint, pixel by pixel.")
WAS_TIPPED = Phrase("At the start {memory} was closer, but the other memories' pull tipped the contest.")
NEXT_TO = Phrase("It ends next to stored picture {memory}.")
OFF_BY = Plural("It is off by {count:,} pixel.", "It is off by {count:,} pixels.")
ON_NEGATIVE = Phrase("It ends on the negative of {memory}.")
NEAR_NEGATIVE = Plural(
    "It ends {count} pixel from the negative of {memory}.", "It ends {count} pixels from the negative of {memory}."
)
EVEN_F = Phrase("An even F rewards a negative as much as the picture itself. The rectified F does not: try it.")
MIXTURE = Phrase("It ends on a mixture.")
VOTE_OF = Phrase("Each pixel follows a vote of {parents}.")
BLOB = Phrase("It ends in a blob.")
SO_DID_OTHERS = Phrase("So did all {count} other hints that were tried.")
TOO_MANY = Phrase("These {count:,} patterns are too many for n = {n}.")
TOO_ALIKE = Phrase("These {count:,} memories share too many pixels for n = {n}.")
NO_RESPONSE = Phrase("No memory responds.")
NO_OVERLAP = Phrase("No memory has a match above 0, so nothing pulls on the picture at any n. Damage the hint less.")
CYCLES = Phrase("It cycles between {count} states for ever.")
UNDOING = Phrase("Updated all at once, the neurons keep undoing each other's flips. Update one at a time.")
UNSETTLED = Phrase("It has not settled.")
STOPPED_AFTER = Phrase("It was stopped after {count} sweeps. The energy rule, one at a time, always settles.")
SPURIOUS = Phrase("It ends on nothing that was stored.")
CLOSEST_IS = Plural(
    "The closest stored picture, {memory}, is {count:,} pixel away.",
    "The closest stored picture, {memory}, is {count:,} pixels away.",
)

# What to try
ARE_HELD = Phrase("The known pixels are held, so they cannot be corrected.")
FROZEN = Phrase("The gradient rule has frozen here, although a flip would lower the energy. Try the energy rule.")
PULLS_TIE = Plural(
    "The memories' pulls tie on {count} unknown pixel. Hide less.",
    "The memories' pulls tie on {count} unknown pixels. Hide less.",
)
RAISE_N = Phrase("Raise n.")
EVEN_THE_SHARPEST = Phrase("Even n = {n} does not mend this hint. Damage it less, or store fewer memories.")

# Files
NO_RUN = Phrase("There is no run to save: it needs a hint and at least one memory.")
FRAME = Caption("step {step} of {steps}")
COMPARED_FRAME = Caption("{family}, n = {n}: step {step} of {steps}")
TRACE_HEADINGS = (
    Phrase("step"),
    Phrase("energy level"),
    Phrase("active memories"),
    Phrase("closest memory"),
    Phrase("its name"),
    Phrase("its overlap"),
    "F",
    "n",
    Phrase("rule"),
)

# On a saved page, where nothing can be drawn or picked
SAVED = {
    STATE_NOTE: Phrase("Flips flash pink"),
}
