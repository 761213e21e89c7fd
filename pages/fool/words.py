from pages.kit.phrases import Caption, Phrase

TITLE = Phrase("Fool it")
QUESTION = Phrase("Can you fool it?")
LEAD = Phrase("Change the pixels until a trained model sees the digit that you want.")
VIEWS = {"grow": Phrase("Grow from noise"), "nudge": Phrase("Nudge a digit")}
SAME_MODEL = Phrase("Both sides show the same model. Move one slider to compare two.")
SUMS = Phrase(r"$s_\alpha = \beta \sum_\mu [F(u_\mu + 2 \xi_\alpha^\mu) - F(u_\mu)]$")

# Growing
GROW_A = Phrase("Make it see")
NEW_NOISE = Phrase("New noise")
GROWN_PICTURE = Phrase("The picture that grows from noise")
SURE_OF = Phrase("{value} sure: “{digit}”")
LIKE_A_REAL = Phrase("Likeness to the closest real {digit}: {value}")
CLOSEST = Phrase("The real digit that is most like the last picture")
SURE_TITLE = Phrase("How sure is each?")
LIKENESS_TITLE = Phrase("How like a real digit is its picture?")
STEP_AXIS = Phrase("step")
SURE_AXIS = Phrase("sureness $p$")
LIKENESS_AXIS = Phrase("likeness")
CURVE = Phrase("n = {n}")
REAL_ONES = Phrase("a typical real {digit}")
SURENESS = Phrase(r"Sureness $p = e^{s_{\blank{digit}}} / \sum_\alpha e^{s_\alpha}$, where")
OF_NOISE = Phrase("$n$ = {n} is sure of a picture that is mostly noise.")
OF_OTHER = Phrase("$n$ = {n} is sure of a shape that is not much like a real {digit}.")
OF_DIGIT = Phrase("$n$ = {n} is sure once it is much like a real {digit}.")
SECOND_OPINION = Phrase("Of the other model's picture, $n$ = {n} is {share} sure; a guess is 10%.")

# Nudging
TARGET = Phrase("Make it read")
ANY_OTHER = Phrase("any other digit")
NUDGED_PICTURE = Phrase("The nudged picture")
CHANGE = Phrase("The change, magnified: blue adds ink and orange takes it away")
CHANGE_KEY = Phrase("Blue adds ink, orange removes it.")
NOW_READS = Phrase("Was {before}, now reads {after}")
READS_ALREADY = Phrase("Reads {digit} already")
SIZE = Phrase("Change: {size:.2f}")
OTHER_FOOLED = Phrase("Sharpness {n} is fooled too: it reads {digit}.")
OTHER_UNMOVED = Phrase("Sharpness {n} still reads {digit}.")
UNTIL = Phrase(r"Nudge until $s_{\blank{after}} > s_{\blank{before}}$ at $n = \blank{n}$, where")
UNTIL_ANY = Phrase(r"The answer is the digit $\alpha$ with the largest sum, where")
BOTH_FOOLED = Phrase(
    "Both are fooled: $n$ = {first} by a change of {first_size:.2f}, and $n$ = {second} by {second_size:.2f}."
)
ONE_FOOLED = Phrase("$n$ = {n} is fooled by a change of {size:.2f}.")
NEITHER_CARRIES = Phrase("Neither picture fools the other model.")
BOTH_CARRY = Phrase("Each picture fools the other model too.")
ONE_CARRIES = Phrase("The picture made for $n$ = {n} fools $n$ = {other} too, but not the other way round.")
DISAGREED = Phrase("They disagreed about the hint to begin with.")
NEEDLESS = Phrase("$n$ = {n} reads this hint as {digit} already.")
NEEDLESS_ADVICE = Phrase("Choose another digit to make it read.")
SILENT = Phrase("At $n$ = {n} no memory responds to this hint, so there is no answer to change.")
SILENT_ADVICE = Phrase("Damage it less, or draw a digit.")

# Every pair
TABLE_TITLE = Phrase("Does it fool the others too?")
TABLE_KEY = Phrase("A nudge is made to fool the row's $n$. How often, in %, does it fool the column's?")
TABLE_NOTE = Phrase(
    "{count:,} test digits. Orange: {often:.0%} or more. Yellow: your two models. "
    "Change: the median, where one pixel from paper to ink is 1."
)
CORNER = Phrase("$n$")
SIZE_HEADING = Phrase("change")
ITSELF = Phrase("all")
COMPARE_PAIR = Phrase("n = {other} misreads {share:.0%} of those made for n = {n}. Compare these two.")

# The drawer
METHOD = Phrase("How it works")
METHOD_PARAGRAPHS = (
    Phrase(
        r"Each model has 2,000 memories, trained at its own $n$. Its answer is the digit $\alpha$ with the largest sum "
        r"$s_\alpha$ (eq. 9 before the tanh). Sureness $p$ is the softmax of the ten sums."
    ),
    Phrase(
        "Each step moves the pixels a fixed distance, the way that most raises the memories' votes for the wanted "
        "digit in proportion to their votes against. The rule is the same at every $n$."
    ),
    Phrase(
        "Growing starts both models on the same noise, and stops at 99.99% sure. While a model has no opinion at all, "
        "only the memories that prefer the wanted digit steer. Likeness is the correlation with the closest test "
        "example of that digit: 1 for a copy, 0 for no relation. A bold blot can score well too, so look as well. "
        "A picture is mostly noise while the first noise explains over half of its variance."
    ),
    Phrase(
        "A nudge stops as soon as the answer changes. Its size is the Euclidean distance, where turning one pixel from "
        "paper to ink is 1. It is the change that this search found, and a smaller one may exist. The table uses "
        "digits that all seven models read correctly."
    ),
    Phrase(
        "Here $n$ = 30 is harder to fool with noise, or with nudges made for another model. It is not immune: a nudge "
        "made for it is typically only a little larger. The models differ in other training settings as well as $n$."
    ),
    Phrase(
        "This page follows Krotov and Hopfield (2018), Dense Associative Memory is Robust to Adversarial Inputs, "
        "arXiv:1701.00939. Its models, search and figures are this app's own."
    ),
)
SOURCE = Phrase("After Krotov and Hopfield (2018)")

# Files
DOWNLOADS = {
    "filmstrip": Phrase("The pictures (PNG)"),
    "gif": Phrase("The pictures, animated (GIF)"),
    "csv": Phrase("Their figures (CSV)"),
    "pixels": Phrase("Their exact pixels (NPZ)"),
    "pairs": Phrase("Nudges for every pair of $n$ (CSV)"),
}
GROWN_FRAME = Caption("n = {n}, step {step}: {sure} sure")
NUDGED_FRAME = Caption("n = {n} reads {digit}, change {size:.2f}")
GROWN_HEADINGS = (Phrase("n"), Phrase("digit"), Phrase("step"), Phrase("sureness"), Phrase("likeness"))
NUDGED_HEADINGS = (
    Phrase("n"),
    Phrase("answer before"),
    Phrase("answer after"),
    Phrase("size"),
    Phrase("other n"),
    Phrase("other answer before"),
    Phrase("other answer after"),
)
PAIR_HEADINGS = (
    Phrase("made for n"),
    Phrase("shown to n"),
    Phrase("digits"),
    Phrase("share misread"),
    Phrase("median size"),
)
NOTHING_TO_SAVE = Phrase("There is nothing to save yet. Draw or pick a digit.")
