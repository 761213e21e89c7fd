from pages.kit.phrases import Phrase, Plural, Text

TITLE = Phrase("Photos")
QUESTION = Phrase("Can you spoil a picture beyond recall?")
LEAD = Phrase("The network has stored the pictures on the wall. Spoil one and see if it still knows, or race it.")
VIEWS = {"recall": Phrase("Spoil it"), "game": Phrase("Play against it")}

# The hint
SPOIL_IT = Phrase("Spoil it")
SCRIBBLE_NOTE = Phrase("Scribble over it")
HINT = Phrase("The spoiled picture")
COVER = Phrase("Cover")
COVERS = {"nothing": Phrase("None"), "eyes": Phrase("Eyes"), "half": Phrase("Half"), "most": Phrase("⅔")}
CLEAR = Phrase("Clear")
SECOND_PHOTO = Phrase("Show it a new photo")
SECOND_NOTE = Phrase("It is not stored. The network finds the stored picture that is most like it.")
FROM_FILE = Phrase("Choose a photo")

# The wall
COMPETE = Plural("{count} memory is stored", "{count:,} memories compete")
WALL_NOTE = Phrase("The best matches light up. Tap one to spoil it")
WALL = Phrase("The stored pictures")
STORED = Phrase("Stored")
SHELVES = {"built-in": Phrase("Built in"), "own": Phrase("My photos")}
ADD = Phrase("Add photos")
CAMERA = Phrase("Use the camera")
REMOVE = Phrase("Remove it")
FORGET = Phrase("Forget my photos")
CREDIT = Phrase("The built-in pictures are Google's Noto Emoji.")

# What it remembers
IT_REMEMBERS = Phrase("It remembers")
BLEND_NOTE = Phrase("A blend of the memories, by their shares")
REMEMBERED = Phrase("What the network remembers")
LEADER = Phrase("“{name}” is {share:.0%} of it")
SHARPNESS = Phrase("Sharpness")
SHARPNESS_NOTE = Phrase("A low sharpness gives the average of everything, and a high one a single picture")
NOTHING_LEFT = Phrase("Nothing is left of the picture.")
SPOIL_LESS = Phrase("Whatever comes back says nothing about it. Spoil it less.")
AVERAGE = Phrase("It remembers an average of all {count:,}.")
TOO_DULL = Phrase("They all take part. Raise the sharpness, and the best match takes over.")
FAMILY = Phrase("It remembers a blend of about {count:,} look-alikes.")
MOST_SAY = Phrase("“{name}” has the largest share.")
SHARPEN = Phrase("Raise the sharpness to part them.")
REMINDED = Phrase("It is reminded of “{name}”.")
NEVER_STORED = Phrase("It cannot give back a new photo, only what it has stored.")
REMEMBERS = Phrase("It remembers “{name}”.")
FROM_SO_LITTLE = Phrase("Only {share:.0%} of the picture was left to go by.")
UNSPOILED = Phrase("Now spoil the picture: scribble on it, add noise, or cover the eyes.")
MISTAKEN = Phrase("It remembers “{name}”, which is wrong.")
DRAWN_AWAY = Phrase("At a low sharpness it is drawn to whatever has many look-alikes. Try a higher one.")
IT_WAS = Phrase("The picture was “{name}”.")

# Attention
HOW_IT_WORKS = Phrase("How it works")
QUERY = Phrase("The first query, $q$")
KEYS = Phrase(r"The keys and the values, $\xi^\mu$")
OUTPUT = Phrase("The values, weighted by attention")
IS_ATTENTION = Phrase(
    "Each step is a transformer's attention. The query is compared with every key, a softmax turns the matches into "
    "shares, and the values are averaged by those shares."
)
DETAILS = Phrase(
    r"The sharpness is $\beta$. A key is a picture less its mean colour, at unit length. "
    "So that there is something to watch, the first query is shortened, and each step goes only part of the way."
)
ENERGY_FALLS = Phrase("No step raises the energy, $E$")
ENERGY = Phrase("energy")
STEPS = Phrase("steps (drag to rewind)")

# The visitor's photos
PHOTOS_STAY = Phrase("A link cannot carry your photos.")
NUMBERED = Phrase("photo {number}")
UNUSABLE = Phrase("{cause}.")
NO_ROOM = Phrase("{file} would pass the limit of {limit:,} pictures.")
YOU_HAVE = Plural(
    "You have {count} photo, kept in this browser. Add more, so that they can compete.",
    "You have {count:,} photos, kept in this browser.",
)
CHOOSE_A_PHOTO = Phrase("First tap one of your photos on the wall.")
REMOVED = Phrase("Removed “{name}”.")
FORGOTTEN = Phrase("Your photos are forgotten, in this browser and on the server.")
DOWNLOADS = {"gif": Phrase("This recall (GIF)"), "memories": Phrase("The stored pictures, for “Add photos” (NPZ)")}

# The game
MUST_BE_GUESSES = Phrase("It must be a list of guesses.")
TAP_IT = Phrase("Tap it as soon as you know it")
ROUND = Phrase("Round {number} of {rounds}")
NOISE_NOW = Phrase("{value}% noise")
EMERGING = Phrase("A picture that comes out of noise")
SCORE = Phrase("The score")
SCORE_NOTE = Phrase("The noise at which each of you knew it")
SCORE_HEADINGS = (Phrase("Round"), Phrase("You"), Phrase("Network"))
WON = Phrase("Won")
WRONG = Phrase("wrong")
START = Phrase("Start")
NEXT_ROUND = Phrase("Next round")
PLAY_AGAIN = Phrase("Play again")
BEAT_IT = Phrase("Can you beat the network?")
RULES = Phrase(
    "It sees just what you see, and answers once it has recalled the same picture {looks} times in a row. "
    "It is quick, but it can be wrong."
)
WHAT_IS_IT = Phrase("Which picture is it?")
ONE_TAP = Phrase("You have one tap. The earlier right answer wins.")
PICTURE_WAS = Phrase("It was “{name}”.")
YOU_SAID = Phrase("You said “{name}” at {noise}% noise.")
IT_SAID = Phrase("The network said “{name}” at {noise}%.")
ROUND_TO = {
    "you": Phrase("You win this round."),
    "network": Phrase("The network wins this round."),
    "nobody": Phrase("Nobody wins this round."),
}
GAME_TO = {
    "you": Phrase("You win the game, {you} to {network}."),
    "network": Phrase("The network wins the game, {network} to {you}."),
    "nobody": Phrase("The game is a draw, {you} to {network}."),
}

# On a saved page, where nothing can be drawn or picked
SAVED: dict[Phrase, Text] = {
    LEAD: Phrase("The network has stored the pictures on the wall. Does it still know a spoiled one?"),
    SPOIL_IT: Phrase("Spoiled"),
    SCRIBBLE_NOTE: Phrase("All that the network is shown"),
    WALL_NOTE: Phrase("The best matches light up"),
    UNSPOILED: "",
}
