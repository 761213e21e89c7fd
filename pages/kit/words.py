"""The words that every page shares: the glossary, the server's refusals, and all that the live view says by itself."""

from .phrases import Phrase, Plural

GLOSSARY = {
    "state": Phrase(
        "Sigma, the state: one number for each neuron (pixel), +1 for ink and −1 for paper. 0 means unknown."
    ),
    "memory": Phrase("Xi, a memory: a stored pattern, with one number for each neuron."),
    "index": Phrase("Mu numbers the memories, from 1 to K."),
    "neurons": Phrase("The number of neurons. A 28 × 28 picture has 784."),
    "memories": Phrase("The number of memories."),
    "overlap": Phrase(
        "The match, or overlap, of the state with memory μ: the pixels that agree, less those that differ."
    ),
    "interaction": Phrase(
        "The interaction function. It turns an overlap into a reward: the steeper it is, the more the best match wins."
    ),
    "slope": Phrase("The slope of F. It turns a memory's overlap into its response."),
    "transfer": Phrase(
        "The activation function of a feed-forward network's hidden layer. "
        "The network with f = F′ acts as the memory does."
    ),
    "power": Phrase(
        "The sharpness: the power in F(x) = xⁿ. Hopfield's classical network has n = 2; "
        "a larger n favours the best match more."
    ),
    "activation": Phrase("The response of memory μ, also called its activation: F′ of its overlap with the state."),
    "field": Phrase("The field on neuron i: every memory's value there, weighted by its response, added up."),
    "energy": Phrase("The energy: minus the sum of F over all overlaps. It is low where the state matches a memory."),
    "temperature": Phrase(
        "The temperature. The classifier divides its overlaps by T, so a higher T demands a closer match."
    ),
    "coupling": Phrase(
        "Hopfield's couplings: for neurons i and j, the product of their values, summed over the memories."
    ),
    "beta": Phrase("Beta, the sharpness of an exponential or a softmax. Large β listens to the best match alone."),
    "epsilon": Phrase("Epsilon: how far from 0 the label neurons start."),
    "query": Phrase("A graded state, with grey pixels. In a transformer it is the query."),
}

# What a setting must be
MUST_BE_WHOLE = Phrase("It must be a whole number from {low:,} to {high:,}.")
MUST_BE_NUMBER = Phrase("It must be a number from {low:g} to {high:g}.")
MUST_BE_ONE_OF = Phrase("It must be one of {options}.")
MUST_BE_FLAG = Phrase("It must be true or false.")
MUST_BE_PLACES = Phrase("It must be places, written as x,y;x,y.")
MUST_BE_HASH = Phrase("It must be a file's hash.")
MUST_BE_RUN = Phrase("It must be a run's name.")
AT_MOST_CHARACTERS = Plural("It may have {count:,} character at most.", "It may have {count:,} characters at most.")

# Links
LATER_LINK = Phrase("This link has format “{version}”, which this release does not know; it may differ.")
LINK_NAME_UNKNOWN = Phrase("The link's “{name}” was not used: this page has no such setting.")
LINK_VALUE_UNUSED = Phrase("The link's {name} was not used.")

# Refusals
HOST_NOT_LISTED = Phrase("This server does not answer to '{host}'. Add that name to server.allowedHosts.")
HOST_NOT_LOCAL = Phrase(
    "This server is for its own computer only, and does not answer to '{host}'. "
    "Open it at localhost:{port}, or add that name to server.allowedHosts."
)
ORIGIN_NOT_LISTED = Phrase(
    "A page from '{origin}' may not connect to this server. Add that address to server.corsAllowedOrigins."
)
NO_SUCH_SETTING = Phrase("There is no setting “{name}”.")
SETTING_REFUSED = Phrase("The setting {name} cannot be used.")
NO_SUCH_ROUTE = Phrase("There is nothing at “{name}”.")
NEEDS_LENGTH = Phrase("The request must state its Content-Length.")
REQUEST_TOO_LARGE = Phrase("The request has {size:,} bytes; the limit is {limit:,}.")
NOT_JSON = Phrase("The request is not valid JSON.")
NOT_AN_OBJECT = Phrase("The request must be a JSON object.")
NEEDS_JSON_TYPE = Phrase("The request must be application/json.")
NEEDS_VISITOR = Phrase("The request needs an X-Visitor header of 32 hexadecimal digits.")
LINK_NOT_TEXT = Phrase("The link must be a string.")
UPLOAD_UNREADABLE = Phrase("The upload cannot be read: {cause}")
BUSY = Phrase("The server is busy with other visitors. Try again in a moment.")
BUSY_UPLOADING = Phrase("The server is busy with other uploads. Try again in a moment.")
TOO_MANY_RUNS = Phrase("Too many runs are waiting. Try again in a minute.")
RUN_DAMAGED = Phrase("This browser's copy of the run is damaged.")
RUN_NOT_HELD = Phrase("The server does not hold this run.")
FILE_NOT_HELD = Phrase("This browser no longer holds your file. Load it again.")
FILE_TOO_LARGE = Phrase("A file to keep may have at most {limit} MB.")
COPY_DAMAGED = Phrase("This browser's copy of the file is damaged. Load the file again.")
CHOOSE_ONE_FILE = Phrase("Choose one file.")

# A saved web page
SET_TO = Phrase("{label}: {value}")
RUN_UNDER_WAY = Phrase("A run is under way. Let it finish, or stop it, and then save the page.")
SAVED_NEEDS = Phrase("This page needs JavaScript, and Safari 16.4 or a recent Chrome or Firefox.")
SAVED_CREDITS = Phrase(
    "This page may hold, or be made from: MNIST, by LeCun, Cortes and Burges (CC BY-SA 3.0); pen digits by Alpaydin "
    "and Alimoglu (CC BY 4.0); Fashion-MNIST, by Zalando (MIT); Noto Color Emoji, by Google (Apache 2.0); and Latin "
    "Modern Math (GUST Font License). DAM Explorer's code is under the MIT licence."
)

# Shared controls
STEP = Phrase("Step ›")
MORE = Phrase("More")
CLOSE = Phrase("Close")

# The site
PRODUCT = Phrase("DAM Explorer")
LEARNING = Phrase("Learning")
THEORY = Phrase("Theory")
# Streamlit's own labels, by their test ids
STREAMLITS = {
    "stMainMenuItem-theme-System": Phrase("System"),
    "stMainMenuItem-theme-Light": Phrase("Light"),
    "stMainMenuItem-theme-Dark": Phrase("Dark"),
    "stMainMenuItem-print": Phrase("Print"),
    "stMainMenuItem-recordScreencast": Phrase("Record screen"),
    "stSkipToContent": Phrase("Skip to main content"),
}
ABOUT = (
    Phrase(
        "A computer finds data by its address. An associative memory finds it by its content: show it part of a "
        "picture, and it brings back the rest."
    ),
    Phrase(
        "Hopfield showed in 1982 how a network of simple neurons can do that, by letting an energy fall. "
        "But his network holds only about one random pattern for every seven neurons, and confuses any that look alike."
    ),
    Phrase(
        "Dense Associative Memory changes one thing: a good match is rewarded far more steeply, by the power $n$. "
        "The same neurons then hold many more patterns than there are neurons."
    ),
    Phrase(
        "It matters beyond memory. One update is also a neural network with a hidden layer, and in its exponential "
        "form it is the attention of a transformer."
    ),
    Phrase("The Chinese translation was written by a language model."),
)
PAPERS = (
    Phrase("Hopfield (1982). Neural networks and physical systems with emergent collective computational abilities."),
    Phrase("Krotov and Hopfield (2016). Dense Associative Memory for Pattern Recognition. arXiv:1606.01164."),
    Phrase("Demircigil and others (2017). On a model of associative memory with huge storage capacity."),
    Phrase("Ramsauer and others (2020). Hopfield Networks is All You Need."),
)

# The live view fills these blanks itself, so they hold no formula and no format.
IN_BROWSER = {
    # Starting
    "start_unanswered": Phrase(
        "DAM Explorer could not start: the server is not answering. Reload the page when it is back."
    ),
    "start_failed": Phrase(
        "DAM Explorer could not start: this browser could not run its script ({cause}). "
        "It needs Safari 16, or a recent Chrome or Firefox."
    ),
    "start_refused": Phrase("DAM Explorer could not start. {reason}"),
    "start_not_found": Phrase(
        "DAM Explorer could not start: its script was not found at {path}. A proxy must pass that address on."
    ),
    # Notices
    "close": CLOSE,
    "more": MORE,
    "menu": Phrase("Pages"),
    "product": PRODUCT,
    "about": Phrase("About"),
    "about_title": Phrase("What is Dense Associative Memory?"),
    "papers": Phrase("The papers"),
    "next_line": Phrase("Next line ›"),
    "line_of": Phrase("Line {line} of {lines}"),
    "pick_a_tile": Phrase("{mosaic}. Arrow keys choose one."),
    "paint_on": Phrase("{picture}. Arrow keys move the brush; Space puts it down or lifts it."),
    "pick_on_wall": Phrase("{wall}. Arrow keys choose one, and Enter uses it."),
    "turn_the_surface": Phrase("{surface}. Arrow keys turn and tilt it."),
    "agreement": Phrase("Memory {memory}: blue agrees, orange differs"),
    "working": Phrase("Working"),
    "offline": Phrase("The server is not answering. Your work is kept, and this page will carry on when it is back."),
    "unanswered": Phrase("The server did not answer. Nothing was changed; try again."),
    "unexplained_refusal": Phrase("The server answered {status} ({reason}) at {address}."),
    "script_failed": Phrase("The page's script failed ({cause}). Reload the page; your work is kept."),
    "no_style_sheet": Phrase("The page's style sheet did not load. Reload the page; your work is kept."),
    "entry_unusable": Phrase("“{label}” cannot be used."),
    # The visitor's files
    "storage_blocked": Phrase(
        "This browser blocks storage, so your own memories, models and Undo last only until you reload. "
        "Download what you want to keep."
    ),
    "no_room": Phrase(
        "This browser has no room left to keep that, so nothing was changed. Free some space, or bring less."
    ),
    "no_room_for_run": Phrase("This browser has no room to keep the run. Download its result before you leave."),
    "files_changed": Phrase("Another tab has changed your files since. Undo there, or add the file again."),
    "files_left_alone": Phrase("Your files have been changed elsewhere since, so they are left as they are."),
    "file_too_large": Phrase("{file} has {size} MB; the limit is {limit} MB."),
    "files_too_large": Phrase("These {count} files have {size} MB; the limit is {limit} MB."),
    "too_many_files": Phrase("Choose at most {most} files at a time."),
    "ask_for_the_file": Phrase("This link was made with such a file. Ask its sender for it, and load it here."),
    "own_file_instead": Phrase("What you see uses your own instead."),
    "sending_files": Phrase("Adding file {number} of {count}…"),
    "stop": Phrase("Stop"),
    "and_more_skipped": Phrase("{count} more could not be used."),
    # The camera
    "take_photo": Phrase("Take the photo"),
    "camera_refused": Phrase(
        "The browser was not allowed to use the camera. Allow it in the address bar, or add a photo."
    ),
    "no_camera": Phrase("No camera could be started. It may be missing, or in use by another program."),
    # Stand mode
    "stand": Phrase("Stand mode"),
    "counting_down": Phrase("Starting afresh in {seconds}. Any photos will be forgotten. Touch the screen to go on."),
    "touch_to_try": Phrase("Touch the screen to try it yourself"),
    # Undo
    "undo": Phrase("Undo"),
    "redo": Phrase("Redo"),
    "undo_ends": Phrase("Undo can go no further: this browser needed the room of that earlier file."),
    # The toolbar
    "share": Phrase("Share"),
    "link": Phrase("Link to this page as it is now"),
    "copy_link": Phrase("Copy link"),
    "add_to_tour": Phrase("Add this view to my tour"),
    "link_copied": Phrase("The link is copied."),
    "link_is_local": Phrase(
        "This link works on this computer only, or on one that runs its own copy at the same address."
    ),
    "link_lacks_run": Phrase("A link cannot carry your run, only the settings that repeat it."),
    "send_the_file": Phrase("Send the file with it."),
    "charts_save_themselves": Phrase("Each chart has its own PNG and SVG buttons."),
    "join": Phrase("Join on your phone"),
    "open_to_network": Phrase("This app is open to everyone on the local network."),
    "qr_code": Phrase("QR code for {address}"),
    "present": Phrase("Present"),
    "present_hint": Phrase("Large type for a projector (P)"),
    # A saved web page
    "save_page": Phrase("Save as a web page"),
    "saving_page": Phrase("Recording the web page…"),
    "page_saved": Phrase("Saved {file}. It opens in any browser, with no server and no network."),
    "page_is_personal": Phrase(
        "This web page would hold your own pictures, drawings or models. Anyone who gets the file can see them."
    ),
    "save_with_them": Phrase("Save it with them"),
    "do_not_save": Phrase("Do not save"),
    "is_a_recording": Phrase(
        "A recording from DAM Explorer. To draw and change everything, ask its sender for the app's folder, "
        "and run “python3 run.py” there."
    ),
    "not_recorded": Phrase("This recording does not have that. The whole app does."),
    "needs_the_app": Phrase("Drawing needs the whole app"),
    "print": Phrase("Print"),
    # Playing a run
    "play": Phrase("Play"),
    "pause": Phrase("Pause"),
    "play_hint": Phrase("Play or pause (Space)"),
    "reset": Phrase("Reset"),
    "reset_hint": Phrase("Reset to the start (R)"),
    "sweep_back": Phrase("‹‹ Sweep"),
    "sweep_back_hint": Phrase("Back one sweep (<)"),
    "back": Phrase("‹ Back"),
    "back_hint": Phrase("Back one step (,)"),
    "forward_hint": Phrase("Forward one step (.)"),
    "sweep": Phrase("Sweep ››"),
    "sweep_hint": Phrase("Forward one sweep (>)"),
    "scrub": Phrase("Step of the run"),
    "speed": Phrase("Speed"),
    # The pad
    "pad": Phrase("Drawing pad. Arrow keys move the pen; Space puts it down or lifts it."),
    "draw_here": Phrase("Draw here"),
    "tool": Phrase("Tool"),
    "draw": Phrase("Draw"),
    "erase": Phrase("Erase"),
    "hide": Phrase("Hide"),
    "clear": Phrase("Clear"),
    "pad_full": Phrase("The pad is full. Undo a stroke or clear it."),
    # Figures
    "pick_a_pixel": Phrase("{picture}. Arrow keys choose a pixel to explain."),
    "save_as": Phrase("Save as {format}: {figure}"),
    "progress": Phrase("Progress"),
}
