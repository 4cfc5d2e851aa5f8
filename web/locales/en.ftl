## Everywhere

# What the language calls itself.
language-name = English
window-title = Lianlian: Link and Memory
lianlian = Lianlian
link = Link
memory = Memory
match = Match
classic-memory = Memory
back = Back
close = Close
dismiss = Dismiss
more = More
fewer = Fewer
in-seconds = { $seconds } s
# Two sentences, one after the other.
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }s
number = { $number }
percent = { $share }%
stars-earned = { $stars } of 3 stars

## Home

link-pitch = Join equal tiles with at most two turns. Every board can be won.
memory-pitch = Take a good look, then find the hidden pairs.
play-classic = Play Classic
play-classic-memory = Play Classic
daily-done = Daily done
with-friends = Friends
take-lesson = New to Link? Try a short lesson
days-in-a-row = { $days } in a row
enter-code = Enter a code
continue = Continue
game-progress = { $game } · { $done } of { $pairs } pairs
more-unfinished = { $count } more unfinished

## With friends

about-together = Memory for two to four, taking turns on this device.
about-code = Play the board that a friend sent. To send one, win a game and choose “Challenge a friend”.
about-computer = No friend at hand? Three opponents are waiting at Memory.

## Unfinished games

unfinished-games = Unfinished games
none-unfinished = No game is waiting for you.
pairs-done = { $done } of { $pairs } pairs
discard-game = Discard { $game }
discard-question = Discard this game?
discard = Discard
keep-it = Keep it

## Modes, and what sets their records apart

classic = Classic
journey = Journey
daily = Daily
daily-of = Daily, { $date }
free-play = Free play
relaxed = Relaxed
sums = Sums
challenge = Challenge
together = Together
versus-computer = Computer
level = Level { $number }
tile-count = { $count } tiles
face-count =
    { $count ->
        [one] 1 kind of tile
       *[other] { $count } kinds of tile
    }
no-ring = No lines around the board
rolling = One at a time
with-preview = Preview
no-preview = No preview
timed-preview = { $seconds } s preview
sums-level = Sums, level { $level }
shift-none = Stay put
shift-down = Fall down
shift-up = Float up
shift-left = Slide left
shift-right = Slide right
shift-split-vertical = Split up and down
shift-split-horizontal = Split left and right
shift-meet-vertical = Meet from top and bottom
shift-meet-horizontal = Meet from the sides
shift-shear-horizontal = Slide left and right
shift-shear-vertical = Slide up and down
shift-corners = To the corners
shift-centre = To the centre
easy = Easy
normal = Normal
hard = Hard
forgetful = Forgetful
sharp = Sharp
perfect = Perfect

## Before a game

no-game = No game here
no-game-reason = This game is over, or not open yet.
start = Start
loading-pictures = Loading pictures…
goal-join = Join equal tiles with at most two turns.
goal-shift = After each pair: { $shift }.
new-shift = New
goal-stars = Each pair adds { $bonus } s. Finish with { $time } left for three stars.
goal-flowers = Any flower matches any flower, and any season any season.
goal-ice = A frozen tile cannot be picked. It thaws when a tile beside it leaves.
goal-veils = A veiled tile lies face down. Pick it to see it. A miss costs only time.
learn-ice = A short lesson in ice
learn-veils = A short lesson in veils
goal-memorise = Memorise the cards, then find the pairs.
goal-memorise-within = You get { $seconds } s to memorise the cards.
goal-rolling = After a miss, the last card stays face up.
goal-two-flip = Turn two cards at a time.
goal-take-turns = Turn two cards. A pair earns another turn.
goal-sums = Match each sum with its result.
deck-shortage = This board needs { $need } cards, and the deck has { $have }. Numbers fill the rest.

## Numbered games

game-number = Game { $number }
send-number = Anyone who opens this link gets the same board, without your moves.
send-number-locally = This page's address only works here. A friend can paste the link under “Enter a code”, and gets the same board.
number-to-play = Play a number
bad-number = A game's number is up to 19 digits, and nothing else.
seen-before = You have played this board before, so this game is practice.
option-unknown = This link has an option that the game does not know: “{ $name }”.
option-twice = This link gives “{ $name }” twice.
option-clash = In this link, “{ $name }” does not go with the other options.
option-value = In this link, “{ $name }” is “{ $value }”. It must be { $allowed }.
option-no-deal = These options give no board that can be won.
level-not-open = Your Journey has not reached this level yet. You can play it, but its stars are not kept.
allowed-words = one of { $words }
allowed-only = { $number }
allowed-numbers = a whole number from { $least } to { $most }
allowed-seconds = { $words }, or { $least } to { $most } seconds
allowed-link-size = columns and rows such as 18x8, from 1x2 to 48x48
allowed-memory-size = columns and rows such as 4x4, from 3x2 to 10x6, with an even number of cards

## The board, for screen readers

board = Board
place = row { $row }, column { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, hinted, { $place }
cell-answer = { $contents }, the right pair, { $place }
cell-twin = { $contents }, equal tile, { $place }
cell-matched = { $contents }, matched, { $place }
empty = Empty
wall = Wall
face-down = Face down
veiled = Veiled tile
a-frozen = { $name }, frozen
said-held = { $tile } picked
said-released = No longer picked
said-linked = { $tile } joined. Pairs left: { $pairs }
said-thawed = { $tile } joined. Tiles thawed: { $thawed }. Pairs left: { $pairs }
said-not-the-same = Not the same
said-paired = Right: { $front }, { $back }. Pairs left: { $pairs }.
said-new-board = A new board is up.
said-corrected = A miss. { $front } goes with { $back }, at { $place }.
said-hint = Hint: { $tile }, at { $first } and { $second }
said-undone = Undone
said-redone = Redone
said-shuffled = Shuffled
said-replayed = { $first } with { $second }
said-ten-seconds = Ten seconds left
said-turned = { $card }, { $place }.
said-pair = A pair!
said-miss = No match.
said-your-turn = Your turn
said-turn = { $player }'s turn

## Around the board

time-left = Time left
time = Time
score = Score
with-help = With help
level-label = Level
memorise = Memorise
combo = Combo ×{ $count }
play-with-friends = Play with friends
this-game = This game
pause = Pause
paused = Paused
resume = Resume
restart = Restart
hint = Hint
undo = Undo
redo = Redo
shuffle = Shuffle
highlight-twins = Highlight equal tiles
show-solution = Show the solution
countdown-off = Turn off the countdown
ready = Ready
pick-a-card = Pick a card
pass-turn = Computer's turn
give-up = Give up
give-up-question = Give up this game?
first-attempt-counts = This is the day's one try that counts. Later ones are practice.
streak-will-end =
    { $days ->
        [one] Your 1-day streak will end. Later tries today are practice.
       *[other] Your { $days }-day streak will end. Later tries today are practice.
    }
counts-as-loss = It counts as a game played, and lost.
keep-playing = Keep playing
confirm-give-up = Yes, give up
menu = Menu
zoom-in = Zoom in
zoom-out = Zoom out
replay-previous = Previous
replay-next = Next
stuck = No moves left
lost = This game can no longer be won
unsure = Can't tell whether this can still be won
unproved = The marked pair looks best, but may not win
left-running = The clock ran on while you were away
rewind =
    { $moves ->
        [one] Undo 1 move, to a board that can be won
       *[other] Undo { $moves } moves, to a board that can be won
    }
shuffle-for-star = Shuffle for a star
shuffle-from-stock = Use a shuffle ({ $left } left)
shuffle-rest = Shuffle the rest
take-back-move = Undo a move

## Players

you = You
friend = Friend
computer = Computer
star = Star
heart = Heart
moon = Moon
tree = Tree
players = Players
player-count = How many
player-number = Player { $number }
new-game = New game

## Notices

thinking = Thinking…
new-game-dealt = This is a new game.
take-back = Back to the last
update-ready = A new version is ready. Your game is saved.
reload = Reload
skip-tips = Skip
tip-pick-equal = Pick two equal tiles that lie close together.
tip-line = The line to its pair may turn twice at most.
tip-pick-light = Pick a light card.
tip-pick-partner = Now pick the one that goes with it.
tip-memorise = Remember where the pairs are.
tip-turn-card = Pick a card to turn it over.
tip-take-answer = The ticks show the right pair. Pick it.
tip-go-on = A pair! Now find the others.
crash-title = Something went wrong
crash-advice = Lianlian has stopped. Reload, and you will find your game as it was saved.
crash-incomplete = A part of Lianlian could not be loaded. Check the connection, and reload.
home-screen = Home screen
notice-set-aside = Some saved data is damaged or from a newer version. It is set aside, untouched: see Records.
notice-not-stored = This browser's storage is blocked or full. You can play on, but it will not be saved. Allow it, or free some space.
notice-setting-not-stored = That setting was not saved: this browser's storage is blocked or full. Allow it, or free some space.
notice-draft-not-stored = This draft will be gone with the page: this browser's storage is blocked or full. Allow it, or free some space.
notice-result-not-stored = This result was not saved: this browser's storage is blocked or full. Allow it, or free some space.
notice-results-not-deleted = Not everything was deleted: this browser's storage is blocked.
notice-results-not-exported = The spreadsheet could not be written. Reload, and try again.
notice-too-many-turns = That line needs { $turns } turns. Two is the most.
notice-no-path = Other tiles are in the way. Clear those first.
notice-reshuffled = No moves or shuffles were left. The tiles were shuffled, for one star.
notice-no-shuffle = Walls leave no shuffle that can be won. Undo a move.
notice-frozen-in = With this ice, no shuffle can be won. Undo a move.
notice-frozen = Frozen. Clear a tile beside it first.
notice-record-full = This game is too long to take more help.
notice-no-hints = No hints left.
notice-twins-on = Pick a tile to see the equal ones.
notice-twins-off = Equal tiles are no longer highlighted.
notice-solver-failed = The hints could not be loaded. Try again; this did not count as help.
notice-given-away = You were shown the way through this board, so it counts as played with help.
notice-seen-in-challenge = You know this board from a challenge. It counts for your streak, but as played with help.
notice-earlier-daily = This is still the Daily of { $date }. Today's is waiting on the home screen.
notice-language-not-loaded = { $name } could not be loaded. Check the connection, and choose it again.
notice-deck-not-loaded = The deck could not be loaded, so this game uses numbers. Reload, and try again.
notice-deck-not-saved = Not saved: { $fault }. The deck lasts until you close this page.
not-opened = Not opened: { $fault }.
notice-deck-not-deleted = Not deleted: { $fault }.
notice-deck-not-exported = Not exported: { $fault }.
notice-imported = Imported. New results: { $results }.
notice-import-not-stored = Imported for now, but storage is blocked or full: keep the file.
notice-not-imported = Nothing was imported: { $fault }.
notice-copied = Copied.

## Faults, as the end of a sentence

fault-empty = it is empty
fault-not-picture = it is not a picture that this browser can read
fault-heic = this browser cannot read HEIC; save it as JPEG
fault-too-large = it is past the limit (100 MB or 260 megapixels a picture, 1 GB a zip)
fault-too-many = it is past the limit (5,000 cards or 255 pictures a deck, 1,000 files a zip or folder)
fault-duplicate = it is a duplicate, or looks like one
fault-newer = it comes from a newer version of Lianlian
fault-damaged = it is damaged, encrypted or of another kind
fault-not-sound = it is not a sound that this browser can read; save it as MP3 or WAV
fault-silent = nothing can be heard in it
fault-sound-too-long = it is past the limit (10 seconds and 6 MB a sound)
fault-too-many-sounds = it is past the limit (480 sounds, or 30 MB of them, a deck)
fault-storage = this browser's storage is blocked or full
fault-not-loaded = a part of the page failed to load; try again

## Results

cleared = Cleared!
time-up = Time's up
all-found = All pairs found!
all-matched = All matched!
right-first-time = Right first time
you-win = You win!
player-wins = { $player } wins!
draw = A draw!
pairs-left = Pairs left
ranked-apart = Games played with help have records of their own.
picks = Picks
forgot = Forgot
bad-luck = Bad luck
perfect-memory = A perfect memory would need { $picks } picks, or { $time } at your pace.
recent-games = Recent games, against perfect memory
you-were-faster = You were faster!
friend-leads = { $name } keeps the lead.
daily-streak = Daily streak: { $days }
practice = Practice: only a first try can set a record.
new-best = New best!
first-win = Your first win!
well-done = Well done!
star-late = One star lost: { $seconds } s short of the { $mark } that three stars need.
star-no-clock = Two stars lost: the countdown was off.
star-reshuffled = A star lost each time that the board was stuck with no shuffle left.
on-to-level = On to level { $number }
on-to-daily = Today's { $game } Daily
new-best-with-help = New best with help
your-best = Your best: { $time }
your-best-with-help = Your best with help: { $time }
suggest-backup = This browser may clear your records. Make a backup
play-again = Play again
same-board-again = Same board again
finish-untimed = Finish without the clock
next-level = Next level
another-opponent = Another opponent
watch-rival = Watch their game
watch-own = Watch your game

## Challenges

challenge-friend = Challenge a friend
send-link = Send this link. Your friend plays the same board against your time.
send-code = This page's address only works here, so send this code. Your friend pastes it under “Enter a code”.
send-code-from-file = Send this code. Your friend pastes it under “Enter a code”, in any copy of Lianlian.
copy = Copy
share = Share…
send-reply = Send your result back
send-reply-link = Send this link. It shows who won, and both games.
your-name = Your name
optional = Optional
the-link = Link to send
the-code = Code to send
qr-code = QR code
qr-too-long = This game is too long for a QR code.
qr-failed = No QR code: { $fault }.
a-challenge = A challenge
paste-code = Paste the code or link
challenge-newer = This challenge comes from a newer version of Lianlian. Reload, and try again.
challenge-illegal = This is not a game that was won by the rules. Ask your friend to send it again.
challenge-damaged = This challenge is cut off or damaged. Ask your friend to send all of it again.
challenge-game = { $game }, { $pairs } pairs.
your-friend = Your friend
challenger = Challenger
entry-scored = { $name } took { $time } and scored { $score }.
entry-picked = { $name } took { $time } and { $picks } picks.
entry-lost = { $name } ran out of time, and scored { $score }.
entry-helped = That was with help.
entry-practice = That was not a first try.
watch-player = Watch { $name }
other-games-stay = Your other games stay as they are.
earlier-challenge = You have not finished an earlier challenge.
your-answer = You have played it: { $result }.
accept = Accept
go-on-with-that = Go on with that one

## The Journey

journey-progress = { $stars } of { $most } stars. Win a level to open the next.
locked = Locked
play-level = Play level { $number }
chapter-progress = Chapter { $number } · { $stars } of { $most } stars
chapter-garden = The Jade Garden
chapter-lake = The Lakeside Orchard
chapter-lanterns = The Lantern Fair
chapter-tea-house = The Tea House
chapter-frost = The Frozen Pass
chapter-masks = The Masquerade
chapter-river = The Drifting River
chapter-aurora = The Northern Lights
chapter-complete = Chapter complete: { $name }
journey-complete = The Journey is complete!
finale = From the Jade Garden to the Northern Lights, you have won every level, and { $stars } of { $most } stars. The rest are still out there.
finale-perfect = From the Jade Garden to the Northern Lights, you have won every level and all { $most } stars. Thank you for playing.
opens-table = Finish this chapter to open the table “{ $name }”.
opens-back = Finish this chapter to open the card back “{ $name }”.
use-table = Use the table “{ $name }” in other games
use-back = Use the card back “{ $name }” everywhere
table = Table
card-back-design = Card back
usual-look = Usual
more-rewards = Stars from the Journey open more of these, and each chapter opens a table or a card back.
reward-name = { $chapter ->
    [1] Bamboo
    [2] Lake
    [3] Dusk
    [4] Lacquer
    [5] Glacier
    [6] Mask
    [7] River
   *[8] Aurora
}
level-name = { $number ->
    [33] Ice cube
    [34] Ice lolly
    [35] Mitten
    [36] Snowman
    [37] Snowflake
    [38] Igloo
    [39] Mountain
    [40] Penguin
    [41] Domino
    [42] Key
    [43] Mask
    [44] Cat
    [45] Question
    [46] Lantern
    [47] Owl
    [48] Panda
    [49] Stairs
    [50] Flag
    [51] Jellyfish
    [52] Castle
    [53] Kite
    [54] Fish
    [55] Butterfly
    [56] Pagoda
    [57] Teacup
    [58] Fir tree
    [59] Swan
    [60] Rocket
    [61] Moon
    [62] Sailing boat
    [63] Heart
   *[64] Crown
}

## The Daily

try-counts = This try counts. Win it to begin a streak.
try-counts-for-streak = This try counts. Win it for { $days } days in a row.
try-is-practice = Another try is practice.
past-day-is-practice = A past day is practice, and leaves your streak as it is.
today-went = Today: { $result }.
that-day-went = That day: { $result }.
calendar = Calendar
play-today = Play today's
earlier-month = Earlier month
later-month = Later month
practised = Practised
past-days = Pick a past day to play it as practice.
share-day = Share the result
gives-nothing-away = It says how you did, and nothing about the board.
text-to-send = Text to send
day-heading = Lianlian: { $game }, { $date }
pick-count = { $picks } picks

## Setting up Link

link-setup = Link: free play
board-classic = Classic
board-full = Full
board-small = Small Shisen-Sho
board-shisen = Shisen-Sho
board-large = Large Shisen-Sho
board-huge = Huge Shisen-Sho
board-chinese = With flowers
board-custom = Custom size
board-pasted = Paste a board
about-shisen = Shisen-Sho is Link as it is played in Japan: a full rectangle of mahjong tiles.
columns = Columns
rows = Rows
different-faces = Kinds of tile
ring = Lines may go around the board
shift = After a move, tiles
ice = Ice
veils = Veils
amount-none = None
amount-few = A few
amount-many = Many
frozen-count = { $count } frozen
veiled-count = { $count } veiled
ice-with-shift = Ice goes only with tiles that do not slide. Choose one or the other.
difficulty = Difficulty
clock = Clock
count-up = Count up
count-down = Count down
no-clock = No clock
seconds = Seconds
bad-countdown = The countdown is 1 to 1,000,000 seconds.
bad-size = A board is from 1 × 2 to 48 × 48.
bad-faces = This board takes 1 to { $most } kinds of tile.
your-board = Your board
board-notation = Type each row on a line. A dot is an empty place, # is a wall, and anything else is a tile.
zero-is-face = 0 is a tile, not an empty place
play-this-board = Play this board
shuffle-to-win = Shuffle it so it can be won
play-as-it-is = Play it as it is
pasted-impossible = This board cannot be won.
pasted-undecided = Can't tell whether this board can be won.
pasted-empty = There are no tiles in it.
pasted-ragged = Line { $line } has { $found } cells, but the others have { $expected }.
pasted-too-large = A board is at most 48 × 48, with 255 kinds of tile.
pasted-open-quote = Line { $line }: a quotation mark is not closed.
pasted-only-separators = Line { $line } has only separators: write dots in it, or delete it.
pasted-one-cell = Line { $line } was read as one cell. Take away any quotation marks around it, and put spaces or commas between its cells.
pasted-odd-face = “{ $face }” has an odd number of tiles, so it cannot pair up.
pasted-unreadable = This cannot be read: { $reason }
note-title = Line { $line } was taken as a title.
note-size = Line { $line } was taken as the board's size.
note-maybe-title = Line { $line } was read as a row, but looks like column numbers or the board's size; if so, delete it.
note-zero = 0 was read as an empty place. If it is a tile, use the switch above.
note-minus-one = -1 was read as a tile. Write # for a wall, or a dot for an empty place.
note-bracket = “{ $face }” was read as a tile. If the bracket is no part of its name, delete it.
note-spaces-part = Line { $line }: spaces were read as separators too. Put quotes around a name that has one.
note-spaces-empty = Spaces were read as separators. If each character is a tile, write a dot for an empty place.

## Setting up Memory

memory-setup = Memory: free play
size = Size
cards = Cards
pictures = Pictures
numbers = Numbers
sums-1 = Adding
sums-2 = Adding and taking away
sums-3 = With times tables
sums-4 = With dividing too
rule = Rule
two-at-a-time = Two at a time
preview = Preview
preview-none = None
preview-until-ready = Until I am ready
second-count =
    { $seconds ->
        [one] 1 second
       *[other] { $seconds } seconds
    }
against-computer = Against the computer
opponent = Opponent
never-peeks = The computer never peeks: it knows only the cards that you have both seen.
pair-count =
    { $count ->
        [one] 1 pair
       *[other] { $count } pairs
    }
about-forgetful = Remembers only the last three cards. A kind first match.
about-sharp = Keeps eight cards in mind, and is quick to use them.
about-perfect = Never forgets a card. You will need luck too.

## Decks

deck = Deck
decks = Decks
more-decks = More decks
stickers = Stickers
nature = Fruit and animals
mahjong = Mahjong
own-pictures = Play with your own words and pictures
choose-pictures = Choose pictures or a list
drop-pictures = Or drop them here: pictures, a folder, a zip, CSV, Word or Excel. They stay on this device unless you share them or play them in a room.
type-words = Paste or type a list
decks-unread = Your own decks could not be read: { $fault }.
unsaved-drafts = Not saved yet
go-on = Continue
discard-draft = Discard the draft
discard-draft-question = Discard this draft?
edit = Edit
export-deck = Export as a deck file
delete = Delete
rename = Rename
duplicate = Duplicate
deck-deleted = “{ $name }” is deleted. You can undo that for a day.
undo-delete = Undo
search-decks = Search decks and their cards
no-deck-found = No deck has those words.
delete-deck-question = Delete this deck?
delete-for-good = Delete for good
your-deck = Your deck
my-deck = My deck
name = Name
play-link = Play Link
play-memory = Play Memory
play-match = Play Match
save = Save
reading-pictures = Reading pictures
skipped = Skipped { $name }: { $fault }.
draft-faces = Cards: { $count }.
tap-to-adjust = Tap one to change or remove it.
add-words = Add to the deck
adjust = Adjust
crop-zoom = Zoom
crop-across = Left and right
crop-down = Up and down
face-name = Picture's name
done = Done
remove = Remove
try-words = Try a game of words
your-words = Your words
play = Play
open-deck = Open
about-choosing-deck = Tap a deck to use it in Classic and the other games.
a-deck = A deck
card-count =
    { $count ->
        [one] 1 card
       *[other] { $count } cards
    }
and-more = { $name } and { $count } more
front = Front
card-back = Back
card-note = Note
show-notes = Show notes, such as readings
unit = Unit
units = Units to play or share
all-units = All
no-unit = No unit
no-back = None
a-back = { $name }, back
picture-for-back = Use a picture as the back
pair-names = Match each picture with its name
voice = Read picked cards aloud
listen = Listen: hear one side instead of seeing it
listen-off = Off
listen-fronts = Hear fronts
listen-backs = Hear backs
goal-listen = Pick a loudspeaker to hear its card.
a-sound = Sound
has-sound = Has a sound
front-sound = The front's sound
back-sound = The back's sound
record-sound = Record
stop-recording = Stop
sound-file = Sound file
hear-sound = Hear it
remove-sound = Remove the sound
sound-not-taken = The sound was not added: { $fault }.
microphone-refused = The microphone is blocked for this page. Allow it in the browser's settings for this site, or choose a sound file.
microphone-insecure = Browsers allow recording only at an https address, or on the computer that runs Lianlian. Choose a sound file instead.
microphone-unavailable = No microphone was found, or another program is using it. Check it, or choose a sound file.
voice-languages = Languages, for the voice
fronts-are-in = Fronts
backs-are-in = Backs
language-by-script = By their letters
starter-decks = Decks to try
starter-words = First words
starter-tables = Times tables
starter-animals = Animals
paste-list = Two columns from a spreadsheet, or just words
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = Separator and header
list-preview = The list, as it was understood
column-number = Column { $number }
left-out = Left out
replace-words = Replace the deck's words with this list
separator = Separated by
separator-tab = Tabs
separator-comma = Commas
separator-semicolon = Semicolons
separator-bar = Bars: |
separator-dash = A dash
separator-equals = An equals sign
separator-colon = A colon
separator-space = A space
separator-lines = A card for each line
separator-words = A card for each word
separator-characters = A card for each character
separator-own = Other text
own-separator = That text
try-separator = Read it by: { $separator }
has-header = The first row is a header
make-header = Make the first row the header
sheet = Sheet
sheets-alike = All that are alike
encoding = Encoding
encoding-gbk = Simplified Chinese (GBK)
encoding-big5 = Traditional Chinese (Big5)
encoding-japanese = Japanese (Shift JIS)
encoding-korean = Korean (EUC-KR)
encoding-western = Western European
encoding-central = Central European
encoding-cyrillic = Cyrillic
encoding-arabic = Arabic
leave-file-out = Leave this file out
list-cards = Cards in this list: { $count }.
list-header = Line { $line } was taken as a header.
list-maybe-header = Line { $line } is a card, but may be a header.
list-maybe-separator = This list could be read another way too.
list-long-skipped = Line { $line } is left out until each side has at most 200 characters.
list-brackets = From line { $line } on, brackets after a front are left out, since a column has the notes.
list-unit-shortened = From line { $line } on, names of units are cut to 40 characters.
list-blank-rows = Blank rows skipped: { $count }.
list-hidden-rows = Hidden rows skipped in “{ $sheet }”: { $count }, from row { $row }.
list-empty-columns = Empty columns skipped: { $count }.
list-one-sided = Cards with only one side: { $count }.
list-repeats = Repeats skipped: { $count }.
list-quotes-are-text = Line { $line } has a stray quotation mark, so all of them were read as text.
list-spaces-part = Spaces were read as separators. Put quotes around a phrase.
list-skipped-sheet = The sheet “{ $name }” was skipped.
list-formatted = Cell { $cell } holds a date or a formatted number, and was read as { $read }.
list-in-file = { $name }: { $why }
list-failed = The list was not read: { $fault }.
list-empty = There are no words in it.
list-too-large = A list is at most 10 MB. Split it into smaller lists.
list-too-large-unpacked = It unpacks to more than 100 MB. Split it into smaller lists.
list-too-many = A deck holds at most 5,000 cards, and this would make more. Split it into smaller lists.
list-too-many-rows = A list has at most 20,000 rows. Split it into smaller lists.
list-too-wide = Line { $line } has more than 200 columns. Delete those that you do not need.
list-too-long = Line { $line } has a side of more than 200 characters. Make it shorter.
list-encoding = It is not text in the { $name } encoding. Choose its encoding below; Chinese Excel saves CSV as GBK.
list-damaged = This workbook or document is damaged. Save it again.
list-is-anki = This is an Anki package. In Anki, choose File, Export, and Notes in Plain Text.
list-is-apple = This is from Pages or Numbers. There, choose File, Export To, and Word or Excel.
list-is-pdf = This is a PDF. Copy its list and paste it here, or use the file that it was made from.
list-is-other-document = This is an old or encrypted Office file, or another kind of document. Save it as .xlsx or .docx, with no password.
notice-list-unread = The list has a problem. Fix it or clear it first.
notice-zip-names = The file names in this zip are not UTF-8, so they may look wrong. To keep them, unpack it and add the pictures themselves.
keep-deck = Keep this deck
notice-deck-kept = Kept. It is under Decks now.
offer-newer = This is an update to a deck that you have
offer-same = These cards are in your decks.
offer-older = You have a later version of this deck, and it stays as it is.
offer-conflict = You have changed these cards yourself, so your version will stay too.
offer-has-draft = Your copy has changes that are not saved. Save or discard them, and then open this again.
open-draft = See my changes
open-your-copy = Open your copy
what-changes = What changes
cards-changed = Cards changed: { $count }.
cards-removed = Cards removed: { $count }.
cards-added = New cards: { $count }.
languages-changed = The languages for the voice have changed.
media-changed = (another sound or picture)
update-deck = Update my deck
keep-both = Keep both
notice-deck-updated = Your deck is updated.
notice-both-kept = Both versions are under Decks now.
print = Print
share-deck = Share
download-as-game = Download as a game
making-game = Making the file…
game-downloaded = Send this file to anyone. It opens in a browser, with no network.
share-this-deck = Share this deck
deck-has-changes = This deck has changes that are not saved yet.
save-and-share = Save and share
deck-reach-anyone = Anyone who scans the code or opens the link can play, with no account.
deck-reach-network = Only devices on this network can open this link, and only while Lianlian runs here.
deck-reach-nobody = Only this device can open this link. To give the deck to someone, download it as a game.
deck-reach-file = This game is a file, so it has no link to give. Download the deck as a game, and send that.
deck-too-long-for-qr = This deck is too long for a QR code.
deck-too-long = This deck is too long for a link. Download it as a game, and send that.
deck-has-pictures = Pictures do not fit in a link. Download the deck as a game, which anyone can open. A deck file is for someone who has Lianlian and wants to edit it.
deck-not-here = This deck is not on this device. To send a deck, use its Share button.
link-damaged = This link is damaged. Ask for it again.
link-cut = This link was cut off, as chat apps do to long messages. Ask for all of it, for one unit, or for a file.
link-long-for-chat = This link is so long that a chat app may cut it, and no class could scan it from the big screen.
link-long-for-wall = This QR code is too dense to scan from the back of a room.
send-unit-or-file = Choose a unit above, or send a file.
send-file = You can send a file instead.
link-has-no-sounds = Sounds do not fit in a link. Send a file to give those too.
link-newer = This link comes from a newer version of Lianlian. Reload, and try again.
link-too-large = This link holds more than a deck can: 5,000 cards, of 200 characters a side.
qr-enlarge = Tap for full screen
qr-shrink = Tap to go back
embed = Put it in a web page
embed-game = Game
embed-code = HTML
copy-code = Copy the HTML
goal-join-sides = Join each light tile to the dark one that goes with it, with at most two turns.
goal-match-sides = A light card goes with a dark one.
goal-answer = Pair each card with its answer. A miss shows the answer, and costs 3 seconds.
needs-backs = { $game } needs a deck whose cards have two sides, such as a word and its meaning.
deck-passed-over = “{ $name }” does not fit this board, so this game uses another deck.
play-fitted = Play on a board that fits the deck
play-only = Play with just “{ $name }”
round-progress = Round { $number } · { $known } of { $cards } cards done
practice-progress = Practice · { $known } of { $cards } cards done
confused = You mixed these up
next-round = Next round
practise = Practise these
review = Review
start-review = Review now
about-review = Cards that you answer in Match come back before you forget them. Keep a deck, and the home screen tells you when its cards are due.
cards-to-review = { $count ->
    [one] 1 card to review
   *[other] { $count } cards to review
}
most-urgent = Cards that need it most: { $count }
all-for-today = That is all for today.
more-can-wait = { $count ->
    [one] 1 more is due, whenever you like.
   *[other] { $count } more are due, whenever you like.
}
review-more = Review more
review-stop = Done
nothing-due = Nothing is due.
next-review = Next review: { $date }
finding-due = Finding the cards that are due…
review-failed = The cards that are due could not be read: { $fault }.
keep-to-review = Keep this deck, and its cards come back when they are due.
your-progress = Your progress
stage-known = Known
stage-learning = Learning
stage-due = Due
stage-new = New
most-mixed-up = Most often mixed up
miss-count = { $count ->
    [one] 1 miss
   *[other] { $count } misses
}
reset-progress = Reset progress
progress-was-reset = Progress was reset. You can undo that for a day.
progress-unread = Your earlier answers could not be read: { $fault }.
notice-progress-not-changed = Your progress was not changed: { $fault }.
answers = Answers
notice-right-but-blocked = Right pair! Other tiles are in the way, so clear those first.
notice-no-voice = This device has no voice of its own for that language. Add one in the device's settings.

## Records and backups

records = Records
no-records = Finish a game, and it will show here.
played = Played
won = Won
best = Best
best-with-help = Best with help
average = Average
top-score = Top score
streak = Streak
win-rate = Win rate
stars = Stars
wins-and-share = { $wins } ({ $share })
other-games = Other games
top-ten = Top ten
top-ten-with-help = Top ten with help
trend-time = Time of the last { $count } wins. Lower is better.
trend-score = Score of the last { $count } wins. Higher is better.
trend-lead = Lead in pairs, over the last { $count } games.
points =
    { $score ->
        [one] 1 point
       *[other] { $score } points
    }
finished = Finished
player-won = { $player } won
drawn = A draw
winner-unknown = Winner not recorded
practice-tag = Practice
play-number-again = Play game { $number } again
export-csv = Export as CSV
reading-records = Reading your records…
records-unread = Your records could not be read, so some may be missing here: { $fault }.
try-again = Try again
each-game = Each game
not-won = Not won
place-number = Place { $place }
place-unknown = Place unknown
show-more = Show more
delete-result-question = Delete this result?
delete-results = Delete all results
delete-results-question = Delete all results?
delete-results-details = Results to delete: { $count }. The Journey's stars and your streaks go with them.
keep-them = Keep them
backup = Backup
backup-contents = One file holds your records, games, settings, decks, answers and drafts. An import adds what is missing. A deck that was changed on both sides is kept twice.
not-persistent = This browser has not promised to keep your records: Safari, for one, clears sites not visited for a week. Export a backup now and then.
persistent = This browser has promised to keep your records.
why-persist = You can ask it to keep them. It may ask you to allow that.
no-promise-yet = It has not agreed so far. Some browsers agree only once the game is installed.
ask-to-persist = Ask to keep my records
cannot-download = This app cannot save files. Open the page in a browser, from the menu in the corner.
home-screen-storage = On an iPhone or iPad, Safari and the Home Screen app each keep their own records. To move yours:
home-screen-export = In Safari, open Records and choose Export a backup.
home-screen-import = In the app, open Records, choose Import a backup, and pick that file.
played-in-safari = Played in Safari before? This app keeps its own records. Bring yours over
export-backup = Export a backup
import-backup = Import a backup
set-aside-count = Entries set aside as damaged or from a newer version: { $count }.
download-set-aside = Download them
incomplete-backup = This backup would be incomplete
incomplete-backup-details = Some results or decks could not be read: { $fault }.
deck-left-out = The deck “{ $name }” could not be read: { $fault }.
not-now = Not now
export-the-rest = Export the rest
imported = Imported
results = Results
added = Added
updated = Updated
left-as-is = Unchanged

## Settings

settings = Settings
language = Language
colours = Colours
colours-auto = As the device
colours-light = Light
colours-dark = Dark
sound = Sound
buzz = Vibration
text-size = Text size
high-contrast = High contrast
corner-numbers = Numbers in the corners of mahjong tiles
untimed = No time limits (a timed game then counts as played with help)
keep-second = After a miss, keep the second tile picked
lost-notice = Tell me at once when a move loses the game
miss-delay = A miss stays up for
half-a-second = Half a second
until-next-pick = Until the next pick

## How to play

how-to-play = How to play
manual-playing = Player's manual
manual-teaching = Teacher's manual
help-link = Pick two equal tiles. They vanish if a line through empty cells can join them with at most two turns. Clear the board to win; Classic gives you 60 seconds.
help-straight = Straight
help-one-turn = One turn
help-two-turns = Two turns
help-ring = On most other boards the line may also go around the outside. Every board can be won, but with four equal tiles the order matters. A hint always tells you if you can still win.
help-twins = “Highlight equal tiles”, in the menu, shows the tiles that match the one you picked. That counts as help. Once a game has had help, a long press or a right click does the same.
help-memory = In Classic, study the twenty numbers for as long as you like, then find the ten pairs. On a miss the first card hides and the new one stays up. The clock runs from your first pick.
help-two-flip = In other modes you turn two cards at a time. With more players, a pair earns another turn, and the most pairs wins.
keyboard = Keyboard
help-keyboard = Tab to the board, then:
key-move = Move
key-row-ends = Ends of the row
key-pick = Pick
key-pause = Pause or resume
key-sound = Sound on or off

## The lesson

lesson-step = Lesson: { $step } of { $steps }
lesson-straight = Pick both 1s. A straight line joins them.
lesson-one-turn = The line may turn a corner. Pick both again.
lesson-two-turns = It may even turn twice, to get around things.
lesson-clear-the-way = Three turns are too many. Try the 1s, then clear the way for them.
lesson-thaw = One 2 is frozen. Join the 1s, and the ice beside them breaks.
lesson-thaw-in-turn = Only the ice right beside a pair breaks. Work your way down.
lesson-lift = Pick the face-down tile to see it. Then pick the equal one.
lesson-recall = After a miss, the tiles turn back. Remember what you saw.
lesson-over = That is the whole rule!
lesson-last-word = Equal tiles, a clear line, two turns at most. Clear the board to win.
lesson-last-word-ice = Ice blocks a line like any tile, and a shuffle leaves it where it is.
lesson-last-word-veils = Look as often as you like. A veil stays on its tile, even when it slides.

## Rooms

rooms = Rooms
play-in-a-room = Play in a room
about-a-room = Race each other now, each on your own phone.
about-rooms = Open a room and show its code. Up to fifty can join, with no account.
create-room = Create room
join = Join
have-a-room-code = Have a code?
room-code = Room code
go-to-room = Go
bad-room-code = A room's code has six digits.
room-title = Room { $code }
back-to-room = Back to room { $code }
no-rooms-here = This copy of Lianlian has no rooms. To hold one, download the Lianlian program to a computer, and open it.
rooms-unreachable = The server for rooms did not answer, or does not serve this site. Check the connection, and try again.
race-by-link = Race by link instead
about-race-by-link = Everyone who opens this link gets the same board. Count to three, press Start together, and compare times.
open-this-game = Open this game
invite = Invitation
scan-to-join = Scan to join, or open the link.
scan-on-this-network = Scan to join, on the same Wi-Fi or network.
let-phones-join = Let phones on this network join
room-only-here = For now, only this computer can reach this room.
a-phone-has-joined = A phone has got in. Others can scan this too.
lan-not-switched = That did not work. Close Lianlian’s window, open it again, and try once more.
no-network = This computer is on no network. Connect it to the Wi-Fi that the phones use.
phones-cannot-join = Phones cannot join?
cause-firewall = A firewall on this computer may be blocking them. If it asks about Lianlian, choose Allow.
cause-guest-network = A guest network keeps devices apart, as some school networks do. Put them all on the main Wi-Fi, or on one phone’s hotspot.
cause-adapter = This computer may have another adapter, such as a VPN or a cable. Turn the VPN off, or try another address.
try-another-address = Try another address of this computer
room-is-locked = The room is locked: nobody new can join.
lock-room = Lock the room
only-watch = I only watch
change-game = Change the game
minutes-a-round = Minutes a round
no-limit = No limit
no-time-limit = No time limit
host-sets-limit = The time limit here is the same for everyone. Ask the host to turn it off.
link-race = Link race
about-link-race = Everyone has the same board. Clear it first.
memory-race = Memory race
about-memory-race = Everyone has the same cards. Find all the pairs first.
memory-table = Memory in turns
about-memory-table = Two to four take turns on one board. A pair earns another turn.
start-round = Start round
rematch = A rematch, on a new board.
needs-players = A round needs two players. Waiting for another to join.
fetching-deck = Getting the cards ready…
waiting-for-start = Waiting for { $player } to start the round.
host-is-away = The host is away, so you can start.
host = Host
watching = Watching
away = Away
head-count = { $count ->
    [one] { $count } player
   *[other] { $count } players
    }
point-count = { $count ->
    [one] { $count } point
   *[other] { $count } points
    }
win-count = { $count ->
    [one] { $count } win
   *[other] { $count } wins
    }
tally = Total points
about-tally = A point for each player you beat in a round.
standings = Standings
round-number = Round { $number }
room-round = { $game } · Round { $number }
wins-the-round = { $player } wins round { $number }!
round-drawn = Round { $number } is a draw
you-placed-in = Your place: { $place }, in { $time }.
you-finished-in = You finished in { $time }.
finished-too-late = The round had ended before your finish reached the room.
you-placed = Your place: { $place }.
you-are-watching = You are watching this round.
mute = Turn the sound off
unmute = Turn the sound on
end-round = End round
end-round-question = End the round for everyone?
end-round-details = Those who have not finished are placed by their pairs.
end-it = End it now
leave-room = Leave
leave-room-question = Leave the room?
leave-room-details = Your seat and your points go with you.
host-leaves-details = The room carries on, and whoever has been here longest becomes its host.
stay = Stay
leave-for-good = Leave the room
remove-player = Remove { $player }
remove-player-question = Remove { $player }?
remove-player-details = Lock the room too, or they can come back under another name.
remove-them = Remove
reconnecting = Reconnecting…
server-is-gone = The server does not answer
table-waits = This game cannot go on without it. Reconnecting…
play-something-else = Play something else
race-out-of-reach = Reconnecting… Play on!
room-out-of-reach = The server does not answer. Reconnecting…
finish-alone = The room has gone. Play on!
finish-without-server = The server has stopped. Play on!
room-has-closed = This room has closed.
result-is-kept = Your result is kept in Records.
another-room = Open or join another room
play-here = Play here instead
refused-version = This page and the server are of different versions. Reload the page; if that does not help, one of them needs updating.
refused-no-room = No room has this code. It may have closed. Check the code with the host.
refused-stopped = The server has been stopped, so this room has closed.
refused-name = Type a name, so that the others know you.
refused-name-taken = Someone in this room has that name. Choose another.
refused-full = This room is full: it takes { $most } besides the host. Try again when someone has left.
refused-locked = The host has locked this room. Ask them to unlock it.
refused-removed = The host has removed you from this room.
refused-elsewhere = Your seat is in use in another tab.
refused-deck-size = That deck is too large for a room, which takes { $megabytes } MB. Use fewer pictures.
refused-deck-space = The server has no space for another deck just now. Choose a built-in one.
refused-busy = The server is full just now. Try again in a few minutes.
refused-other = The server did not accept that. Reload the page, and try again.
notice-reshuffled-for-time = No moves were left. The tiles were shuffled, which adds { $seconds } s.
notice-room-out-of-reach = The room is out of reach just now. Try again in a moment.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 1 of dots
tile-1-of-bamboo = 1 of bamboo
tile-1-of-characters = 1 of characters
tile-2-of-dots = 2 of dots
tile-2-of-bamboo = 2 of bamboo
tile-2-of-characters = 2 of characters
tile-3-of-dots = 3 of dots
tile-3-of-bamboo = 3 of bamboo
tile-3-of-characters = 3 of characters
tile-4-of-dots = 4 of dots
tile-4-of-bamboo = 4 of bamboo
tile-4-of-characters = 4 of characters
tile-5-of-dots = 5 of dots
tile-5-of-bamboo = 5 of bamboo
tile-5-of-characters = 5 of characters
tile-6-of-dots = 6 of dots
tile-6-of-bamboo = 6 of bamboo
tile-6-of-characters = 6 of characters
tile-7-of-dots = 7 of dots
tile-7-of-bamboo = 7 of bamboo
tile-7-of-characters = 7 of characters
tile-8-of-dots = 8 of dots
tile-8-of-bamboo = 8 of bamboo
tile-8-of-characters = 8 of characters
tile-9-of-dots = 9 of dots
tile-9-of-bamboo = 9 of bamboo
tile-9-of-characters = 9 of characters
tile-east-wind = East wind
tile-south-wind = South wind
tile-west-wind = West wind
tile-north-wind = North wind
tile-red-dragon = Red dragon
tile-green-dragon = Green dragon
tile-white-dragon = White dragon
tile-plum-blossom = Plum blossom
tile-spring = Spring
tile-orchid = Orchid
tile-summer = Summer
tile-chrysanthemum = Chrysanthemum
tile-autumn = Autumn
tile-bamboo = Bamboo
tile-winter = Winter
tile-apple = Apple
tile-panda = Panda
tile-banana = Banana
tile-cat = Cat
tile-grapes = Grapes
tile-dog = Dog
tile-watermelon = Watermelon
tile-rabbit = Rabbit
tile-orange = Orange
tile-pig = Pig
tile-strawberry = Strawberry
tile-frog = Frog
tile-pineapple = Pineapple
tile-fox = Fox
tile-cherries = Cherries
tile-chick = Chick
tile-pear = Pear
tile-penguin = Penguin
tile-peach = Peach
tile-elephant = Elephant
tile-lemon = Lemon
tile-lion = Lion
tile-kiwi = Kiwi
tile-owl = Owl
tile-blueberries = Blueberries
tile-whale = Whale
tile-avocado = Avocado
tile-crab = Crab
tile-coconut = Coconut
tile-turtle = Turtle
tile-dragon-fruit = Dragon fruit
tile-bee = Bee
tile-starfruit = Starfruit
tile-octopus = Octopus
tile-mangosteen = Mangosteen
tile-butterfly = Butterfly
tile-happy = Happy
tile-in-love = In love
tile-cool = Cool
tile-crying = Crying
tile-angry = Angry
tile-sleepy = Sleepy
tile-party = Party
tile-proud = Proud
tile-poorly = Poorly
tile-angelic = Angelic
tile-pirate = Pirate
tile-hungry = Hungry
tile-singing = Singing
tile-sneaky = Sneaky
tile-frozen = Frozen
tile-clever = Clever
tile-scared = Scared
tile-dapper = Dapper

## Battle

battle = Battle
about-battle = Race computers at Link, with items.
goal-battle = Clear your board first. Quick pairs in a row earn items.
help-battle = Four quick pairs earn an item, or two while you are behind. You can hold three. An attack goes to whoever leads among the others.
items = Items
bomb = Bomb
about-bomb = Takes a pair for you.
shield = Shield
about-shield = Once raised, it stops the next attack.
about-veils-item = Hides half of the leader's tiles.
mirror = Mirror
about-mirror = Flips the leader's board.
fog = Fog
about-fog = Blurs the leader's board.
no-item = No item
next-item = Next item
item-for = { $item }, for { $player }
item-earned = New: { $item }.
attack-received = From { $player }: { $what }
under-veils = veils hide half your tiles.
under-mirror = a mirror flips your board.
under-fog = fog blurs your board.
attack-stopped = Your shield stopped { $player }.
attack-was-stopped = { $player } had a shield.
attack-sent = { $item } sent to { $player }.
attack-ended = The attack is over.
said-shielded = Shield raised
key-item = Use an item
computers = Computers
computer-number = Robot { $number }
computer-count =
    { $count ->
        [one] 1 computer
       *[other] { $count } computers
    }
change-opponents = Change opponents
their-pace = Their pace
gentle = Gentle
steady = Steady
swift = Swift
about-pace = A computer sees only what you would, and takes longer over pairs that are hard to spot.
board-patterns = Patterns

## Endless

endless = Endless
goal-endless = Each pair adds time, and each board is a little harder. Clear as many as you can.
board-number = Board { $number }
board-count =
    { $count ->
        [one] 1 board
       *[other] { $count } boards
    }
walls = Walls
pair-adds = +{ $seconds } s
end-run = End run
run-over = The run is over
boards-cleared = Boards cleared
trend-boards = Boards cleared in the last { $count } runs. Higher is better.
challenge-run = Endless, on the same boards.
entry-ran = { $name } reached { $result }.
you-did-better = You did better!
notice-reshuffled-for-free = No moves were left, so the tiles were shuffled.

## Drawing a board

draw-a-board = Draw a board
drawn-board = Drawn
change-or-keep = Change or keep this board
brush = Brush
plain-tile = Tile
eraser = Erase
a-marked = { $name }, marked
clear-drawing = Clear
keep-drawing = Keep
kept = Kept
mirroring = Mirroring
mirror-none = Off
mirror-sides = Left and right
mirror-quarters = Four ways
grid-size = Grid
drawing-keys = With a keyboard: the arrows move, Enter paints, and Shift with an arrow spreads what the cell has.
drawing-ready =
    { $count ->
        [one] 1 pair, ready to play.
       *[other] { $count } pairs, ready to play.
    }
drawing-odd = One tile has no partner, and will be left out.
drawing-not-for-rooms = With ice, a room takes at most 36 pairs.
drawing-too-few = Paint at least two tiles.
drawing-sealed-off = Walls shut in an odd number of tiles, at the crosses. Open a wall, or add a tile.
drawing-stranded = Walls keep the crossed tile from any partner. Open a way to it.
drawing-never-thaws = The crossed ice would never thaw. Put a tile beside it.
drawing-frozen-in = The crossed ice keeps tiles from leaving. Use less ice, or more tiles.
your-boards = Your boards
drawings-in-rooms = When you host a room, these are among the boards of a Link race.
delete-drawing-question = Delete this board?
notice-drawing-kept = What you were drawing is now under “Your boards”.
send-drawing = Anyone who opens this link can play your board, and keep it.
drawing-damaged = This board's link is cut off or damaged. Ask for all of it again.
drawing-newer = This board comes from a newer version of Lianlian. Reload, and try again.
drawing-too-large = A drawn board has 1 to { $side } columns and rows, and this link's does not.

## Options of Link, and looks

show-open-pairs = Show how many pairs can be joined
open-pair-count = Can be joined: { $count }
music = Music
backdrop = Backdrop
backdrop-bamboo = Bamboo
backdrop-waves = Waves
backdrop-lattice = Lattice
backdrop-clouds = Clouds
backdrop-stars = Night sky
tile-set = Tile set
set-porcelain = Porcelain
set-jade = Jade
set-wood = Wood
set-rose = Rose
set-gold = Gold
opens-with-stars = { $stars } stars
shisen-sho = Shisen-Sho
finish-with = Finish with { $time } left
finish-in-time = Finish in time

## Class games, reports and homework

teach-a-class = Teach a class
about-teaching = Class games, homework and reports.
class-game = Class game
about-class-game = Pair cards until the time is up. A right answer is a point, and a miss takes one off.
about-class-room = Everyone plays your words on their own device, alone or in teams. You see what they missed.
needs-cards = This needs { $count } cards that have a back. Choose another deck, or more units.
waiting-for-class = Waiting for the class to join.
teams = Teams
team = Team
no-teams = None
team-count = { $count } teams
about-teams = Press the number again to mix the teams. To move one player, press the pencil beside their name.
team-name = { $number ->
    [0] Red team
    [1] Blue team
    [2] Green team
    [3] Yellow team
    [4] Purple team
    [5] Orange team
    [6] Pink team
   *[7] Brown team
    }
give-names = Give out names
you-are = You are { $player }
show-on-wall = Show on the big screen
wall-in-new-window = In a second window
add-minute = Add a minute
host-has-paused = The host has paused the round.
leaders = Leaders
round-is-over = Round { $number } is over
you-scored = { $count ->
    [one] You have { $count } point.
   *[other] You have { $count } points.
    }
teacher-leaves-details = The room closes for everyone. Your reports stay on this device.
manage-player = Change { $player }
give-seat = Move to another device
about-seat-code = Show this only to { $player }. On the new device they scan it, or open the room and type the seat code.
seat-code = Seat code
seat-code-lasts = It works once, within { $minutes } minutes. The name, team and points go along.
have-a-seat-code = Have a seat code?
refused-seat-given = The host has moved your seat to another device.
refused-seat-code = That seat code is wrong, used or too old. Check it, or ask the host for a new one.
notice-deck-too-large = That deck is { $megabytes } MB, and a room takes { $most } MB. Choose some of its units on its own page, or use fewer pictures.
reports = Reports
about-reports = Each class game and each homework leaves a report here, on this device only.
report-is-kept = This report stays on this device, under Friends → Teach a class.
round-in-a-room = Round in a room
teach-again = Cards to teach again
nothing-missed = Nobody missed a card.
every-card = Every card
percent-right = { $percent }% right
not-asked = Not asked
play-hardest = Play the hardest cards
hardest-cards = The hardest cards
download-report = Download report
heading-points = Points
heading-pairs = Pairs
heading-cards-done = Cards done
heading-right = Right
heading-misses = Misses
heading-missed = Cards missed
heading-mix-ups = Mix-ups
delete-report = Delete this report
delete-report-question = Delete this report?
report-not-here = This report is not on this device. Open it on the device that made it.
reports-unread = The reports could not be read: { $fault }.
notice-report-not-stored = The report could not be stored. Download it before you close this page.
notice-report-not-deleted = The report was not deleted: { $fault }.
homework = Homework
set-homework = Set homework
how-to-set-homework = Open a deck, and choose Set homework. Pupils send a code back.
goal = Goal
homework-goal = { $count ->
    [1] Get each of the { $cards } cards right.
    [2] Get each of the { $cards } cards right twice.
   *[other] Get each of the { $cards } cards right { $count } times.
    }
cards-left-out = Cards left out, as they have no back or share a side with another: { $count }.
make-the-link = Make the link
homework-has-pictures = Homework goes in a link, which cannot hold pictures. Choose a deck or units of words alone.
homework-too-long = Homework takes up to { $most } cards. Choose fewer units, or a shorter deck.
send-homework = Send this to the class
homework-out-of-reach = Pupils at home cannot open this address. For them, set the homework in a copy of Lianlian that is on the web.
collect-results = Collect the results
paste-codes = Paste the codes that come back, with the chat around them
codes-read = Codes read: { $count }.
no-codes-found = There is no code in that. Each begins with LLH1.
code-damaged-at = Line { $line }, “{ $excerpt }”: this code is damaged. Ask for it again.
code-newer-at = Line { $line }, “{ $excerpt }”: this code is from a newer version. Reload, and paste it again.
code-for-other-homework = Line { $line }: the code from { $player } is for other homework.
for-honest-pupils = This is for honest pupils: a code does not prove who played, or how.
unknown-homework = This is the result of { $player }, for homework that is not on this device. If you are the teacher, open the homework’s link here, choose to collect the results, and open this link again.
homework-needs-name = Type your name, so that your teacher knows whose work it is.
homework-progress = { $done } of { $needed }
homework-done = Well done, { $player }! That is all of it.
send-result = Send this to your teacher
send-so-far = Send what you have done so far
see-the-cards = See the cards
someone-else = Someone else’s turn on this device
collect-here = For the teacher: collect the results here
simple-mode = Simple mode
simple-about = One game with large tiles, no clock, no score and no losing. It stays on until you leave it.
simple-unnamed = Photos without a name: { $count }. Edit the deck to name them, and each name is shown and spoken when its pair is found.
simple-how-to-leave = To leave, tap the lock in the corner and answer the sum.
simple-start = Start simple mode
simple-give = Give it to someone
simple-file = The file opens straight into this game, with no internet.
simple-leave = Leave simple mode
simple-gate = To leave simple mode, answer:
simple-wrong = Not right. Try this one:
simple-check = Check the answer
simple-needs-cards = Simple mode needs { $count } different cards. Add more, or choose another deck.
simple-where = To set it up, open a deck and choose Simple mode.
