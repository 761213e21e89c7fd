from pages.kit.phrases import Phrase, Plural

TITLE = Phrase("Lecture")
QUESTION = Phrase("A guided tour: predict, then see")
DOWNLOAD = Phrase("This tour as a text file")

TOUR = Phrase("Tour")
TOURS = {"short": Phrase("Five minutes"), "full": Phrase("Full lecture"), "own": Phrase("Your own")}
CARD = Phrase("Card")
BACK = Phrase("‹ Back")
NEXT = Phrase("Next ›")
REVEAL = Phrase("Reveal ›")
PREDICT = Phrase("Predict:")
WHAT_WILL_HAPPEN = Phrase("What will happen?")
RESULT = Phrase("Result:")
AS_IT_BEGAN = Phrase("The card describes this scene as it began.")
PUT_BACK = Phrase("Put it back")
MUST_BE_LINK = Phrase("It must be a page's link.")

# A visitor's own tour
LOAD = Phrase("Load a tour")
TOUR_STAYS = Phrase("A link cannot carry a visitor's own tour.")
NONE_LOADED = Phrase("You have not loaded a tour.")
HOW_TO_WRITE = Phrase(
    "Share has a tour as a text file to start from. Write your own cards in it, then press Load a tour."
)
NO_CARDS = Phrase("No cards")
LOADED = Plural("Loaded “{title}”, with {count} card.", "Loaded “{title}”, with {count} cards.")
UNTITLED_TOUR = Phrase("Your tour")
UNTITLED_CARD = Phrase("Untitled")

# Faults in a tour's text
AT_LINE = Phrase("line {line}: {fault}")
TOO_LARGE = Phrase("A tour may have at most {limit:,} bytes.")
TOO_MANY_CARDS = Phrase("A tour may have at most {limit} cards.")
HOW_TO_START = Phrase("Start with “# ” and the tour's title, then “## ” and a card's title.")
HAS_NO_CARDS = Phrase("There are no cards: each starts with a line such as “## A title”.")
NO_LINK = Phrase("The card “{title}” has no line that starts with “link:”.")
KEY_TWICE = Phrase("This card already has a line that starts with “{key}:”.")
NO_SUCH_PAGE = Phrase("The link must lead to one of the pages {pages}.")
