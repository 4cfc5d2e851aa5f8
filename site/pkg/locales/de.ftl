### Model-translated. No native speaker has checked it.

## Everywhere

language-name = Deutsch
window-title = Lianlian: Verbinden und Memo
lianlian = Lianlian
link = Verbinden
memory = Memo
match = Zuordnen
classic-memory = Memo
back = Zurück
close = Schließen
dismiss = Ausblenden
more = Mehr
fewer = Weniger
in-seconds = { $seconds } s
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }s
number = { $number }
percent = { $share }{ "\u00A0" }%
stars-earned = { $stars } von 3 Sternen

## Home

link-pitch = Verbinde gleiche Steine mit höchstens zwei Knicken. Jedes Spiel ist lösbar.
memory-pitch = Schau genau hin und finde die verdeckten Paare.
play-classic = Klassik
play-classic-memory = Klassik
daily-done = Heute erledigt
with-friends = Freunde
take-lesson = Neu hier? Probier die kurze Lektion
days-in-a-row = { $days } in Folge
enter-code = Code eingeben
continue = Weiterspielen
game-progress = { $game } · { $done } von { $pairs } Paaren
more-unfinished =
    { $count ->
        [one] 1 weiteres offen
       *[other] { $count } weitere offen
    }

## With friends

about-together = Memo für zwei bis vier, reihum an diesem Gerät.
about-code = Spiel das Brett, das dir jemand geschickt hat. Um selbst eins zu schicken, gewinne und wähle „Herausfordern“.
about-computer = Niemand da? Beim Memo warten drei Gegner.

## Unfinished games

unfinished-games = Offene Spiele
none-unfinished = Kein Spiel wartet auf dich.
pairs-done = { $done } von { $pairs } Paaren
discard-game = { $game } verwerfen
discard-question = Dieses Spiel verwerfen?
discard = Verwerfen
keep-it = Behalten

## Modes, and what sets their records apart

classic = Klassik
journey = Reise
daily = Täglich
daily-of = Tagesspiel, { $date }
free-play = Freies Spiel
relaxed = In Ruhe
sums = Rechnen
challenge = Duell
together = Gemeinsam
versus-computer = Computer
level = Level { $number }
tile-count = { $count } Steine
face-count =
    { $count ->
        [one] 1 Motiv
       *[other] { $count } Motive
    }
no-ring = Ohne Rand
rolling = Immer eine
with-preview = Vorschau
no-preview = Ohne Vorschau
timed-preview = { $seconds } s Vorschau
sums-level = Rechnen, Stufe { $level }
shift-none = Bleiben liegen
shift-down = Nach unten
shift-up = Nach oben
shift-left = Nach links
shift-right = Nach rechts
shift-split-vertical = Nach oben und unten
shift-split-horizontal = Nach links und rechts
shift-meet-vertical = Von oben und unten
shift-meet-horizontal = Von links und rechts
shift-shear-horizontal = Quer versetzt
shift-shear-vertical = Längs versetzt
shift-corners = In die Ecken
shift-centre = Zur Mitte
easy = Leicht
normal = Normal
hard = Schwer
forgetful = Schussel
sharp = Fuchs
perfect = Genie

## Before a game

no-game = Hier ist kein Spiel
no-game-reason = Dieses Spiel ist vorbei oder noch nicht frei.
start = Start
loading-pictures = Bilder laden…
goal-join = Verbinde gleiche Steine mit höchstens zwei Knicken.
goal-shift = Nach jedem Paar: { $shift }.
new-shift = Neu
goal-stars = Ein Paar bringt { $bonus } s. Drei Sterne gibt es mit { $time } Restzeit.
goal-flowers = Jede Blume passt zu jeder Blume, jede Jahreszeit zu jeder Jahreszeit.
goal-ice = Ein vereister Stein lässt sich nicht wählen. Er taut, wenn ein Stein daneben verschwindet.
goal-veils = Ein verdeckter Stein zeigt sein Motiv, solange du ihn hältst. Ein Fehlgriff kostet nur Zeit.
learn-ice = Kurze Lektion: Eis
learn-veils = Kurze Lektion: verdeckte Steine
goal-memorise = Merk dir die Karten und finde dann die Paare.
goal-memorise-within = Du hast { $seconds } s, um dir die Karten zu merken.
goal-rolling = Bei einem Fehlgriff bleibt die neue Karte offen.
goal-two-flip = Deck immer zwei Karten auf.
goal-take-turns = Deck zwei Karten auf. Wer ein Paar findet, darf noch mal.
goal-sums = Finde zu jeder Aufgabe das Ergebnis.
deck-shortage = Das Deck hat { $have } der { $need } nötigen Karten; den Rest füllen Zahlen.

## Numbered games

game-number = Spiel { $number }
send-number = Dieser Link gibt allen dasselbe Brett und verrät nichts.
send-number-locally = Die Adresse dieser Seite gilt nur hier. Wer den Link unter „Code eingeben“ einfügt, bekommt dasselbe Brett.
number-to-play = Nummer spielen
bad-number = Eine Spielnummer hat bis zu 19 Ziffern und sonst nichts.
seen-before = Du kennst dieses Brett schon, darum wird der Versuch nicht gewertet.
option-unknown = Dieser Link enthält eine unbekannte Option: „{ $name }“.
option-twice = Dieser Link nennt „{ $name }“ zweimal.
option-clash = In diesem Link passt „{ $name }“ nicht zu den anderen Optionen.
option-value = In diesem Link hat „{ $name }“ den Wert „{ $value }“. Erlaubt: { $allowed }.
option-no-deal = Für dieses Brett gibt es keine lösbare Verteilung.
level-not-open = Deine Reise ist noch nicht bei diesem Level. Du kannst es spielen, aber die Sterne bleiben nicht.
allowed-words = eins von { $words }
allowed-only = { $number }
allowed-numbers = eine ganze Zahl von { $least } bis { $most }
allowed-seconds = { $words } oder { $least } bis { $most } Sekunden
allowed-link-size = Spalten und Zeilen wie 18x8, von 1x2 bis 48x48
allowed-memory-size = Spalten und Zeilen wie 4x4, von 3x2 bis 10x6, mit gerader Kartenzahl

## The board, for screen readers

board = Brett
place = Zeile { $row }, Spalte { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, Tipp, { $place }
cell-answer = { $contents }, richtiges Paar, { $place }
cell-twin = { $contents }, Zwilling, { $place }
cell-matched = { $contents }, gefunden, { $place }
empty = Leer
wall = Mauer
face-down = Verdeckt
veiled = Verdeckter Stein
a-frozen = { $name }, vereist
said-held = { $tile } gewählt
said-released = Losgelassen
said-linked =
    { $tile } verbunden. Noch { $pairs ->
        [one] 1 Paar
       *[other] { $pairs } Paare
    }
said-thawed =
    { $tile } verbunden. { $thawed ->
        [one] 1 Stein
       *[other] { $thawed } Steine
    } aufgetaut. Paare übrig: { $pairs }
said-not-the-same = Nicht gleich
said-paired = Richtig: { $front }, { $back }. Paare übrig: { $pairs }.
said-new-board = Ein neues Brett liegt aus.
said-corrected = Falsch. { $front } gehört zu { $back }, { $place }.
said-hint = Tipp: { $tile }, in { $first } und { $second }
said-undone = Zurückgenommen
said-redone = Wiederholt
said-shuffled = Gemischt
said-replayed = { $first } mit { $second }
said-ten-seconds = Noch zehn Sekunden
said-turned = { $card }, { $place }.
said-pair = Ein Paar!
said-miss = Kein Paar.
said-your-turn = Du bist dran
said-turn = { $player } ist dran

## Around the board

time-left = Restzeit
time = Zeit
score = Punkte
with-help = Mit Hilfe
level-label = Level
memorise = Merken
combo = Kombo ×{ $count }
play-with-friends = Mit Freunden spielen
this-game = Dieses Spiel
pause = Pause
paused = Pause
resume = Weiter
restart = Neu
hint = Tipp
undo = Zurück
redo = Wiederholen
shuffle = Mischen
highlight-twins = Zwillinge zeigen
show-solution = Lösung zeigen
countdown-off = Countdown abschalten
ready = Bereit
pick-a-card = Wähl eine Karte
pass-turn = Computer ist dran
give-up = Aufgeben
give-up-question = Dieses Spiel aufgeben?
first-attempt-counts = Nur dieser Versuch zählt heute. Weitere sind Übung.
streak-will-end =
    Deine Serie von { $days ->
        [one] 1 Tag
       *[other] { $days } Tagen
    } endet. Weitere Versuche sind heute Übung.
counts-as-loss = Es zählt als gespielt und verloren.
keep-playing = Weiterspielen
confirm-give-up = Ja, aufgeben
menu = Menü
zoom-in = Vergrößern
zoom-out = Verkleinern
replay-previous = Zurück
replay-next = Vor
stuck = Kein Zug mehr
lost = Dieses Spiel ist nicht mehr zu gewinnen
unsure = Unklar, ob es noch zu gewinnen ist
unproved = Das markierte Paar scheint das beste, ein Sieg ist aber nicht sicher
left-running = Die Uhr lief weiter, während du weg warst
rewind =
    { $moves ->
        [one] 1 Zug
       *[other] { $moves } Züge
    } zurück zum lösbaren Brett
shuffle-for-star = Für einen Stern mischen
shuffle-from-stock = Mischen (noch { $left })
shuffle-rest = Den Rest mischen
take-back-move = Zug zurücknehmen

## Players

you = Du
friend = Gegner
computer = Computer
star = Stern
heart = Herz
moon = Mond
tree = Baum
players = Spieler
player-count = Wie viele
player-number = Spieler { $number }
new-game = Neues Spiel

## Notices

thinking = Moment…
new-game-dealt = Neu ausgeteilt.
take-back = Zum vorigen
update-ready = Eine neue Version ist da. Dein Spiel ist gespeichert.
reload = Neu laden
skip-tips = Ausblenden
tip-pick-equal = Wähle zwei gleiche Steine nah beieinander.
tip-line = Die Linie darf höchstens zweimal abbiegen.
tip-pick-light = Wähle eine helle Karte.
tip-pick-partner = Wähle jetzt das Gegenstück.
tip-memorise = Merke dir, wo die Paare liegen.
tip-turn-card = Wähle eine Karte, um sie umzudrehen.
tip-take-answer = Die Haken zeigen das richtige Paar. Wähle es.
tip-go-on = Ein Paar! Finde jetzt die anderen.
crash-title = Etwas ist schiefgegangen
crash-advice = Lianlian wurde angehalten. Lade neu, dann findest du dein Spiel, wie es gespeichert wurde.
crash-incomplete = Ein Teil von Lianlian konnte nicht geladen werden. Prüfe die Verbindung und lade neu.
home-screen = Zur Startseite
notice-set-aside = Einige Daten sind beschädigt oder aus einer neueren Version. Sie liegen unverändert beiseite: siehe Rekorde.
notice-not-stored = Der Speicher des Browsers ist gesperrt oder voll. Du kannst weiterspielen, aber nichts wird gespeichert. Erlaube ihn oder schaffe Platz.
notice-setting-not-stored = Die Einstellung wurde nicht gespeichert: Der Speicher des Browsers ist gesperrt oder voll. Erlaube ihn oder schaffe Platz.
notice-draft-not-stored = Dieser Entwurf verschwindet mit der Seite: Der Speicher des Browsers ist gesperrt oder voll. Erlaube ihn oder schaffe Platz.
notice-result-not-stored = Das Ergebnis wurde nicht gespeichert: Der Speicher des Browsers ist gesperrt oder voll. Erlaube ihn oder schaffe Platz.
notice-results-not-deleted = Nicht alles wurde gelöscht: Der Speicher des Browsers ist gesperrt.
notice-results-not-exported = Die Tabelle ließ sich nicht schreiben. Lade neu und versuche es noch einmal.
notice-too-many-turns = Das wären { $turns } Knicke; erlaubt sind zwei.
notice-no-path = Noch verbindet sie kein freier Weg.
notice-reshuffled = Kein Zug und kein Mischen mehr übrig: für einen Stern neu gemischt.
notice-no-shuffle = Wegen der Mauern ist keine Mischung lösbar. Nimm einen Zug zurück.
notice-frozen-in = Wegen des Eises ist keine Mischung lösbar. Nimm einen Zug zurück.
notice-frozen = Vereist. Räum erst einen Stein daneben ab.
notice-record-full = Dieses Spiel ist zu lang für weitere Hilfen.
notice-no-hints = Keine Tipps mehr.
notice-twins-on = Wähl einen Stein, um seine Zwillinge zu sehen.
notice-twins-off = Zwillinge werden nicht mehr gezeigt.
notice-solver-failed = Der Löser wurde nicht geladen. Versuch es noch mal; es zählt nicht als Hilfe.
notice-given-away = Du hast den Weg durch dieses Brett gesehen, darum zählt es als Spiel mit Hilfe.
notice-seen-in-challenge = Du kennst dieses Brett aus einem Duell. Es zählt für deine Serie, die Zeit wird getrennt gewertet.
notice-earlier-daily = Das ist noch das Tagesspiel vom { $date }. Das heutige wartet auf der Startseite.
notice-language-not-loaded = { $name } ließ sich nicht laden. Prüf die Verbindung und wähl die Sprache noch mal.
notice-deck-not-loaded = Das Deck ließ sich nicht laden; Zahlen springen ein. Lade neu und versuche es noch einmal.
notice-deck-not-saved = Nicht gespeichert: { $fault }. Das Deck bleibt, bis du diese Seite schließt.
not-opened = Nicht geöffnet: { $fault }.
notice-deck-not-deleted = Nicht gelöscht: { $fault }.
notice-deck-not-exported = Nicht exportiert: { $fault }.
notice-imported = Importiert. Neue Ergebnisse: { $results }.
notice-import-not-stored = Vorerst importiert, aber der Speicher ist gesperrt oder voll: Heb die Datei auf.
notice-not-imported = Nichts wurde importiert: { $fault }.
notice-copied = Kopiert.

## Faults, as the end of a sentence

fault-empty = Die Datei ist leer
fault-not-picture = Das ist kein Bild, das dieser Browser lesen kann
fault-heic = Dieser Browser liest kein HEIC; speichere das Bild als JPEG
fault-too-large = Die Grenze ist überschritten (100 MB oder 260 Megapixel je Bild, 1 GB je Zip)
fault-too-many = Die Grenze ist überschritten (5.000 Karten oder 255 Bilder je Deck, 1.000 Dateien je Zip oder Ordner)
fault-duplicate = Das ist ein Duplikat oder sieht so aus
fault-newer = Das stammt aus einer neueren Version von Lianlian
fault-damaged = Die Datei ist beschädigt, verschlüsselt oder von anderer Art
fault-not-sound = dieser Browser kann die Datei nicht als Ton lesen; speichere sie als MP3 oder WAV
fault-silent = es ist nichts zu hören
fault-sound-too-long = die Grenze ist überschritten (10 Sekunden und 6 MB pro Ton)
fault-too-many-sounds = die Grenze ist überschritten (480 Töne oder 30 MB davon pro Deck)
fault-storage = Der Speicher des Browsers ist gesperrt oder voll
fault-not-loaded = Ein Teil der Seite wurde nicht geladen; versuch es noch mal

## Results

cleared = Geschafft!
time-up = Die Zeit ist um
all-found = Alle Paare gefunden!
all-matched = Alles zugeordnet!
right-first-time = Gleich richtig
you-win = Du gewinnst!
player-wins = { $player } gewinnt!
draw = Gleichstand!
pairs-left = Paare übrig
ranked-apart = Mit Hilfe gespielt, darum eigene Wertung.
picks = Griffe
forgot = Vergessen
bad-luck = Pech
perfect-memory = Ein perfektes Gedächtnis braucht hier { $picks } Griffe: { $time } in deinem Tempo.
recent-games = Letzte Spiele, verglichen mit perfektem Gedächtnis
you-were-faster = Du warst schneller!
friend-leads = { $name } bleibt vorn.
daily-streak = Tage in Folge: { $days }
practice = Übung: Nur der erste Versuch wird gewertet.
new-best = Neuer Rekord!
first-win = Dein erster Sieg!
well-done = Gut gemacht!
star-late = Ein Stern weniger: Zu den { $mark } Restzeit für drei Sterne fehlen { $seconds } s.
star-no-clock = Zwei Sterne weniger: Der Countdown war aus.
star-reshuffled = Ein Stern weniger je Neumischen: Es gab keinen Zug und kein Mischen mehr.
on-to-level = Weiter zu Level { $number }
on-to-daily = Tagesspiel: { $game }
new-best-with-help = Neuer Rekord mit Hilfe
your-best = Dein Rekord: { $time }
your-best-with-help = Dein Rekord mit Hilfe: { $time }
suggest-backup = Dieser Browser kann deine Rekorde löschen. Jetzt sichern
play-again = Noch mal
same-board-again = Dasselbe Brett
finish-untimed = Ohne Uhr beenden
next-level = Nächstes Level
another-opponent = Anderer Gegner
watch-rival = Gegnerspiel ansehen
watch-own = Dein Spiel ansehen

## Challenges

challenge-friend = Herausfordern
send-link = Schick diesen Link. Wer ihn öffnet, spielt dasselbe Brett gegen deine Zeit.
send-code = Die Adresse dieser Seite gilt nur hier, schick also diesen Code. Er wird unter „Code eingeben“ eingefügt.
send-code-from-file = Schick diesen Code. Er wird in einem beliebigen Lianlian unter „Code eingeben“ eingefügt.
copy = Kopieren
share = Teilen…
send-reply = Ergebnis zurückschicken
send-reply-link = Schick diesen Link. Er zeigt, wer gewonnen hat, und beide Spiele.
your-name = Dein Name
optional = Optional
the-link = Link zum Senden
the-code = Code zum Senden
qr-code = QR-Code
qr-too-long = Dieses Spiel ist zu lang für einen QR-Code.
qr-failed = Kein QR-Code: { $fault }.
a-challenge = Ein Duell
paste-code = Code oder Link einfügen
challenge-newer = Dieses Duell stammt aus einer neueren Version von Lianlian. Lade neu und versuch es noch mal.
challenge-illegal = Dieses Spiel wurde nicht nach den Regeln gewonnen. Lass es dir noch einmal schicken.
challenge-damaged = Dieses Duell ist abgeschnitten oder beschädigt. Lass es dir noch mal ganz schicken.
challenge-game =
    { $game }, { $pairs ->
        [one] 1 Paar
       *[other] { $pairs } Paare
    }.
your-friend = Dein Gegner
challenger = Herausforderer
entry-scored =
    { $name }: { $time } und { $score ->
        [one] 1 Punkt
       *[other] { $score } Punkte
    }.
entry-picked = { $name }: { $time } und { $picks } Griffe.
entry-lost =
    { $name }: Zeit abgelaufen, { $score ->
        [one] 1 Punkt
       *[other] { $score } Punkte
    }.
entry-helped = Das war mit Hilfe.
entry-practice = Das war nicht der erste Versuch.
watch-player = Ansehen: { $name }
other-games-stay = Deine anderen Spiele bleiben, wie sie sind.
earlier-challenge = Ein früheres Duell ist noch offen.
your-answer = Du hast es schon gespielt: { $result }.
accept = Annehmen
go-on-with-that = Damit weitermachen

## The Journey

journey-progress = { $stars } von { $most } Sternen. Jeder Sieg öffnet das nächste Level.
locked = Gesperrt
play-level = Level { $number } spielen
chapter-progress = Kapitel { $number } · { $stars } von { $most } Sternen
chapter-garden = Der Jadegarten
chapter-lake = Der Obstgarten am See
chapter-lanterns = Das Laternenfest
chapter-tea-house = Das Teehaus
chapter-frost = Der Eispass
chapter-masks = Der Maskenball
chapter-river = Der träge Fluss
chapter-aurora = Das Nordlicht
chapter-complete = Kapitel geschafft: { $name }
journey-complete = Die Reise ist vollendet!
finale = Vom Jadegarten bis zum Nordlicht hast du jedes Level gewonnen, und { $stars } von { $most } Sternen. Die übrigen warten noch auf dich.
finale-perfect = Vom Jadegarten bis zum Nordlicht hast du jedes Level gewonnen, und alle { $most } Sterne. Danke fürs Spielen.
opens-table = Dieses Kapitel schaltet den Tisch „{ $name }“ frei.
opens-back = Dieses Kapitel schaltet den Kartenrücken „{ $name }“ frei.
use-table = Tisch „{ $name }“ in anderen Spielen nutzen
use-back = Kartenrücken „{ $name }“ überall nutzen
table = Tisch
card-back-design = Kartenrücken
usual-look = Standard
more-rewards = Sterne aus der Reise öffnen weitere, und jedes Kapitel öffnet einen Tisch oder eine Rückseite.
reward-name = { $chapter ->
    [1] Bambus
    [2] See
    [3] Abendrot
    [4] Lack
    [5] Gletscher
    [6] Maske
    [7] Fluss
   *[8] Nordlicht
}
level-name = { $number ->
    [33] Eiswürfel
    [34] Eis am Stiel
    [35] Fäustling
    [36] Schneemann
    [37] Schneeflocke
    [38] Iglu
    [39] Berg
    [40] Pinguin
    [41] Domino
    [42] Schlüssel
    [43] Maske
    [44] Katze
    [45] Fragezeichen
    [46] Laterne
    [47] Eule
    [48] Panda
    [49] Treppe
    [50] Fahne
    [51] Qualle
    [52] Burg
    [53] Drachen
    [54] Fisch
    [55] Schmetterling
    [56] Pagode
    [57] Teetasse
    [58] Tanne
    [59] Schwan
    [60] Rakete
    [61] Mond
    [62] Segelboot
    [63] Herz
   *[64] Krone
}

## The Daily

try-counts = Dieser Versuch zählt. Mit einem Sieg beginnt deine Serie.
try-counts-for-streak = Dieser Versuch zählt. Mit einem Sieg sind es { $days } Tage in Folge.
try-is-practice = Ein weiterer Versuch ist Übung.
past-day-is-practice = Ein vergangener Tag ist Übung und ändert deine Serie nicht.
today-went = Heute: { $result }.
that-day-went = An dem Tag: { $result }.
calendar = Kalender
play-today = Heutiges spielen
earlier-month = Voriger Monat
later-month = Nächster Monat
practised = Geübt
past-days = Wähl einen vergangenen Tag, um ihn zur Übung zu spielen.
share-day = Ergebnis teilen
gives-nothing-away = Es sagt, wie du warst, und nichts über das Brett.
text-to-send = Text zum Senden
day-heading = Lianlian: { $game }, { $date }
pick-count = { $picks } Griffe

## Setting up Link

link-setup = Verbinden: freies Spiel
board-classic = Klassik
board-full = Voll
board-small = Shisen-Sho klein
board-shisen = Shisen-Sho
board-large = Shisen-Sho groß
board-huge = Shisen-Sho riesig
board-chinese = Mit Blumen
board-custom = Eigene Größe
board-pasted = Brett einfügen
about-shisen = Shisen-Sho ist die japanische Spielart: ein volles Rechteck aus Mahjong-Steinen.
columns = Spalten
rows = Zeilen
different-faces = Motive
ring = Wege dürfen außen herum führen
shift = Steine nach einem Zug
ice = Eis
veils = Verdeckt
amount-none = Keine
amount-few = Wenige
amount-many = Viele
frozen-count = { $count } vereist
veiled-count = { $count } verdeckt
ice-with-shift = Eis gibt es nur, wenn die Steine nicht rutschen. Wähl eins von beiden.
difficulty = Schwierigkeit
clock = Uhr
count-up = Stoppuhr
count-down = Zeitlimit
no-clock = Keine
seconds = Sekunden
bad-countdown = Der Countdown dauert 1 bis 1.000.000 Sekunden.
bad-size = Ein Brett misst 1 × 2 bis 48 × 48.
bad-faces = Dieses Brett fasst 1 bis { $most } Motive.
your-board = Dein Brett
board-notation = Eine Reihe je Zeile. Ein Punkt ist leer, # eine Mauer, alles andere ein Motiv.
zero-is-face = 0 ist ein Motiv, kein leeres Feld
play-this-board = Dieses Brett spielen
shuffle-to-win = Lösbar mischen
play-as-it-is = Unverändert spielen
pasted-impossible = Dieses Brett ist nicht lösbar.
pasted-undecided = Unklar, ob dieses Brett lösbar ist.
pasted-empty = Es enthält keine Steine.
pasted-ragged =
    Zeile { $line } hat { $found ->
        [one] 1 Feld
       *[other] { $found } Felder
    }, die anderen haben { $expected }.
pasted-too-large = Ein Brett misst höchstens 48 × 48, mit 255 Motiven.
pasted-open-quote = Zeile { $line }: Ein Anführungszeichen ist nicht geschlossen.
pasted-only-separators = Zeile { $line } enthält nur Trennzeichen: Schreib Punkte hinein oder lösch sie.
pasted-one-cell = Zeile { $line } wurde als ein einziges Feld gelesen. Entferne die Anführungszeichen darum und trenne die Felder mit Leerzeichen oder Kommas.
pasted-odd-face = „{ $face }“ kommt ungerade oft vor und geht darum nicht auf.
pasted-unreadable = Das ist nicht lesbar: { $reason }
note-title = Zeile { $line } wurde als Titel gelesen.
note-size = Zeile { $line } wurde als Größe des Bretts gelesen.
note-maybe-title = Zeile { $line } wurde als Reihe gelesen, sieht aber nach Spaltennummern oder der Größe aus; falls ja, lösch sie.
note-zero = 0 wurde als leeres Feld gelesen; ist es ein Motiv, nutz den Schalter oben.
note-minus-one = -1 wurde als Motiv gelesen; schreib # für eine Mauer oder einen Punkt für ein leeres Feld.
note-bracket = „{ $face }“ wurde als Motiv gelesen; gehört die Klammer nicht zum Namen, lösch sie.
note-spaces-part = Zeile { $line }: Auch Leerzeichen trennen Felder; setz Namen mit Leerzeichen in Anführungszeichen.
note-spaces-empty = Leerzeichen wurden als Trenner gelesen; ist jedes Zeichen ein Feld, schreib für leere einen Punkt.

## Setting up Memory

memory-setup = Memo: freies Spiel
size = Größe
cards = Karten
pictures = Bilder
numbers = Zahlen
sums-1 = Plus
sums-2 = Plus und Minus
sums-3 = Mit Einmaleins
sums-4 = Auch mit Teilen
rule = Regel
two-at-a-time = Immer zwei
preview = Vorschau
preview-none = Keine
preview-until-ready = Bis ich bereit bin
second-count =
    { $seconds ->
        [one] 1 Sekunde
       *[other] { $seconds } Sekunden
    }
against-computer = Gegen den Computer
opponent = Gegner
never-peeks = Der Computer schummelt nie: Er kennt nur Karten, die ihr beide gesehen habt.
pair-count =
    { $count ->
        [one] 1 Paar
       *[other] { $count } Paare
    }
about-forgetful = Merkt sich nur die letzten drei Karten. Gut für den Anfang.
about-sharp = Behält acht Karten im Kopf und nutzt sie sofort.
about-perfect = Vergisst keine Karte. Du brauchst auch Glück.

## Decks

deck = Deck
decks = Decks
more-decks = Mehr Decks
stickers = Sticker
nature = Obst und Tiere
mahjong = Mahjong
own-pictures = Spiel mit eigenen Wörtern und Bildern
choose-pictures = Bilder oder Liste wählen
drop-pictures = Oder hier ablegen: Bilder, Ordner, Zip, CSV, Word oder Excel. Alles bleibt auf diesem Gerät, solange du es nicht teilst oder in einem Raum spielst.
type-words = Liste einfügen oder tippen
decks-unread = Deine Decks ließen sich nicht lesen: { $fault }.
unsaved-drafts = Noch nicht gespeichert
go-on = Weiter
discard-draft = Entwurf verwerfen
discard-draft-question = Diesen Entwurf verwerfen?
edit = Ändern
export-deck = Als Deck-Datei exportieren
delete = Löschen
rename = Umbenennen
duplicate = Duplizieren
deck-deleted = „{ $name }“ ist gelöscht. Du kannst das einen Tag lang rückgängig machen.
undo-delete = Rückgängig
search-decks = Decks und Karten durchsuchen
no-deck-found = Kein Deck enthält diese Wörter.
delete-deck-question = Dieses Deck löschen?
delete-for-good = Endgültig löschen
your-deck = Dein Deck
my-deck = Mein Deck
name = Name
play-link = Verbinden spielen
play-memory = Memo spielen
play-match = Zuordnen spielen
save = Speichern
reading-pictures = Bilder werden gelesen
skipped = { $name } übersprungen: { $fault }.
draft-faces =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }.
tap-to-adjust = Tipp eine an, um sie zu ändern oder zu entfernen.
add-words = Zum Deck hinzufügen
adjust = Anpassen
crop-zoom = Zoom
crop-across = Links und rechts
crop-down = Oben und unten
face-name = Name des Bildes
done = Fertig
remove = Entfernen
try-words = Mit Wörtern spielen
your-words = Deine Wörter
play = Spielen
open-deck = Öffnen
about-choosing-deck = Tippe auf ein Deck, um es in Klassik und den anderen Spielen zu verwenden.
a-deck = Ein Deck
card-count =
    { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }
and-more =
    { $name } und { $count ->
        [one] 1 weitere
       *[other] { $count } weitere
    }
front = Vorn
card-back = Hinten
card-note = Notiz
show-notes = Notizen zeigen, etwa die Aussprache
unit = Einheit
units = Einheiten zum Spielen oder Teilen
all-units = Alle
no-unit = Ohne Einheit
no-back = Nichts
a-back = { $name }, Rückseite
picture-for-back = Ein Bild als Rückseite nehmen
pair-names = Jedes Bild mit seinem Namen paaren
voice = Gewählte Karten vorlesen
listen = Hören: eine Seite hören statt sehen
listen-off = Aus
listen-fronts = Vorn hören
listen-backs = Hinten hören
goal-listen = Wähl einen Lautsprecher, um seine Karte zu hören.
a-sound = Ton
has-sound = Mit Ton
front-sound = Ton der Vorderseite
back-sound = Ton der Rückseite
record-sound = Aufnehmen
stop-recording = Stopp
sound-file = Tondatei
hear-sound = Anhören
remove-sound = Ton entfernen
sound-not-taken = Der Ton wurde nicht übernommen: { $fault }.
microphone-refused = Das Mikrofon ist für diese Seite gesperrt. Erlaub es in den Website-Einstellungen des Browsers oder wähl eine Tondatei.
microphone-insecure = Browser erlauben Aufnahmen nur unter einer https-Adresse oder auf dem Computer, auf dem Lianlian läuft. Wähl stattdessen eine Tondatei.
microphone-unavailable = Kein Mikrofon gefunden, oder ein anderes Programm nutzt es. Prüf das oder wähl eine Tondatei.
voice-languages = Sprachen fürs Vorlesen
fronts-are-in = Vorn
backs-are-in = Hinten
language-by-script = Nach der Schrift
starter-decks = Decks zum Probieren
starter-words = Erste Wörter
starter-tables = Einmaleins
starter-animals = Tiere
paste-list = Zwei Spalten aus einer Tabelle oder nur Wörter
list-example =
    apple - Apfel
    cat - Katze
how-list-is-read = Trennzeichen und Kopfzeile
list-preview = Die Liste, wie sie gelesen wurde
column-number = Spalte { $number }
left-out = Weglassen
replace-words = Die Wörter des Decks durch diese Liste ersetzen
separator = Getrennt durch
separator-tab = Tabulatoren
separator-comma = Kommas
separator-semicolon = Semikolons
separator-bar = Striche: |
separator-dash = Gedankenstrich
separator-equals = Gleichheitszeichen
separator-colon = Doppelpunkt
separator-space = Leerzeichen
separator-lines = Eine Karte je Zeile
separator-words = Eine Karte je Wort
separator-characters = Eine Karte je Zeichen
separator-own = Andere Zeichen
own-separator = Diese Zeichen
try-separator = Anders lesen: { $separator }
has-header = Die erste Zeile ist eine Kopfzeile
make-header = Erste Zeile als Kopfzeile
sheet = Blatt
sheets-alike = Alle gleichartigen
encoding = Kodierung
encoding-gbk = Chinesisch, vereinfacht (GBK)
encoding-big5 = Chinesisch, traditionell (Big5)
encoding-japanese = Japanisch (Shift JIS)
encoding-korean = Koreanisch (EUC-KR)
encoding-western = Westeuropäisch
encoding-central = Mitteleuropäisch
encoding-cyrillic = Kyrillisch
encoding-arabic = Arabisch
leave-file-out = Diese Datei auslassen
list-cards =
    Diese Liste hat { $count ->
        [one] 1 Karte
       *[other] { $count } Karten
    }.
list-header = Zeile { $line } wurde als Kopfzeile gelesen.
list-maybe-header = Zeile { $line } ist eine Karte, könnte aber eine Kopfzeile sein.
list-maybe-separator = Diese Liste lässt sich auch anders lesen.
list-long-skipped = Zeile { $line } bleibt weg, bis jede Seite höchstens 200 Zeichen hat.
list-brackets = Ab Zeile { $line } entfallen die Klammern nach der Vorderseite, da eine Spalte die Notizen enthält.
list-unit-shortened = Ab Zeile { $line } sind Namen von Einheiten auf 40 Zeichen gekürzt.
list-blank-rows =
    { $count ->
        [one] 1 leere Zeile
       *[other] { $count } leere Zeilen
    } übersprungen.
list-hidden-rows = Ausgeblendete Zeilen in „{ $sheet }“ übersprungen: { $count }, ab Zeile { $row }.
list-empty-columns =
    { $count ->
        [one] 1 leere Spalte
       *[other] { $count } leere Spalten
    } übersprungen.
list-one-sided = Karten mit nur einer Seite: { $count }.
list-repeats =
    { $count ->
        [one] 1 Wiederholung
       *[other] { $count } Wiederholungen
    } übersprungen.
list-quotes-are-text = Zeile { $line } hat ein einzelnes Anführungszeichen, darum wurden alle als Text gelesen.
list-spaces-part = Leerzeichen trennen Wörter; setz Wendungen in Anführungszeichen.
list-skipped-sheet = Das Blatt „{ $name }“ wurde übersprungen.
list-formatted = Zelle { $cell } enthält ein Datum oder eine formatierte Zahl und wurde als { $read } gelesen.
list-in-file = { $name }: { $why }
list-failed = Die Liste wurde nicht gelesen: { $fault }.
list-empty = Sie enthält keine Wörter.
list-too-large = Eine Liste hat höchstens 10 MB. Teile sie in kleinere Listen auf.
list-too-large-unpacked = Entpackt ist sie größer als 100 MB. Teile sie in kleinere Listen auf.
list-too-many = Ein Deck fasst höchstens 5.000 Karten, und das wären mehr. Teile sie in kleinere Listen auf.
list-too-many-rows = Eine Liste hat höchstens 20.000 Zeilen. Teile sie in kleinere Listen auf.
list-too-wide = Zeile { $line } hat mehr als 200 Spalten. Lösche die, die du nicht brauchst.
list-too-long = Zeile { $line } hat eine Seite mit mehr als 200 Zeichen. Kürze sie.
list-encoding = Das ist kein Text in der Kodierung { $name }. Wähl unten die richtige; ein deutsches Excel speichert CSV westeuropäisch.
list-damaged = Diese Mappe oder dieses Dokument ist beschädigt. Speichere die Datei noch einmal.
list-is-anki = Das ist ein Anki-Paket. Exportiere in Anki unter Datei die Notizen als Text.
list-is-apple = Das stammt aus Pages oder Numbers. Exportiere es dort für Word oder Excel.
list-is-pdf = Das ist ein PDF. Kopiere die Liste und füge sie hier ein, oder nimm die Ursprungsdatei.
list-is-other-document = Das ist eine alte oder verschlüsselte Office-Datei oder ein anderes Dokument. Speichere es ohne Passwort als .xlsx oder .docx.
notice-list-unread = Die Liste hat einen Fehler. Korrigiere oder leere sie zuerst.
notice-zip-names = Die Dateinamen in diesem Zip sind nicht UTF-8 und können falsch aussehen. Entpacke es und füge die Bilder selbst hinzu, um sie zu behalten.
keep-deck = Deck behalten
notice-deck-kept = Gespeichert. Du findest es unter Decks.
offer-newer = Das ist ein Update für ein Deck, das du hast
offer-same = Diese Karten sind in deinen Decks.
offer-older = Du hast eine neuere Fassung dieses Decks, und sie bleibt, wie sie ist.
offer-conflict = Du hast diese Karten selbst geändert, darum bleibt auch deine Fassung.
offer-has-draft = Deine Kopie hat ungespeicherte Änderungen. Speichere oder verwirf sie und öffne das hier dann noch mal.
open-draft = Meine Änderungen ansehen
open-your-copy = Deine Kopie öffnen
what-changes = Was sich ändert
cards-changed = Geänderte Karten: { $count }.
cards-removed = Entfernte Karten: { $count }.
cards-added = Neue Karten: { $count }.
languages-changed = Die Sprachen fürs Vorlesen haben sich geändert.
media-changed = (anderer Ton oder anderes Bild)
update-deck = Mein Deck aktualisieren
keep-both = Beide behalten
notice-deck-updated = Dein Deck ist aktualisiert.
notice-both-kept = Beide Fassungen stehen jetzt unter Decks.
print = Drucken
share-deck = Teilen
download-as-game = Als Spiel herunterladen
making-game = Die Datei wird erstellt …
game-downloaded = Verschick diese Datei. Sie öffnet sich im Browser, auch ohne Netz.
share-this-deck = Dieses Deck teilen
deck-has-changes = Dieses Deck hat Änderungen, die noch nicht gespeichert sind.
save-and-share = Speichern und teilen
deck-reach-anyone = Wer den Code scannt oder den Link öffnet, kann ohne Konto spielen.
deck-reach-network = Nur Geräte in diesem Netz können den Link öffnen, und nur solange Lianlian hier läuft.
deck-reach-nobody = Nur dieses Gerät kann den Link öffnen. Um das Deck weiterzugeben, lade es als Spiel herunter.
deck-reach-file = Dieses Spiel ist eine Datei und hat keinen Link. Lade das Deck als Spiel herunter und verschick es.
deck-too-long-for-qr = Dieses Deck ist zu lang für einen QR-Code.
deck-too-long = Dieses Deck ist zu lang für einen Link. Lade es als Spiel herunter und verschick es.
deck-has-pictures = Bilder passen in keinen Link. Lade das Deck als Spiel herunter, das alle öffnen können. Eine Deck-Datei kann man in Lianlian bearbeiten.
deck-not-here = Dieses Deck ist nicht auf diesem Gerät. Ein Deck verschickst du mit „Teilen“.
link-damaged = Dieser Link ist beschädigt. Lass ihn dir noch mal schicken.
link-cut = Dieser Link wurde abgeschnitten, wie Chat-Apps es mit langen Nachrichten tun. Bitte um den ganzen Link, eine Einheit oder eine Datei.
link-long-for-chat = Dieser Link ist so lang, dass eine Chat-App ihn abschneiden kann und er sich von der Wand nicht scannen lässt.
link-long-for-wall = Dieser QR-Code ist zu fein, um ihn hinten im Raum zu scannen.
send-unit-or-file = Wähl oben eine Einheit oder schick eine Datei.
send-file = Du kannst stattdessen eine Datei schicken.
link-has-no-sounds = Töne passen nicht in einen Link. Schick eine Datei, um sie mitzugeben.
link-newer = Dieser Link stammt aus einer neueren Version von Lianlian. Lade neu und versuch es noch mal.
link-too-large = Dieser Link enthält mehr, als ein Deck fasst: 5.000 Karten mit 200 Zeichen je Seite.
qr-enlarge = Tippen für Vollbild
qr-shrink = Tippen für zurück
embed = In eine Webseite einbetten
embed-game = Spiel
embed-code = HTML
copy-code = HTML kopieren
goal-join-sides = Verbinde jeden hellen Stein mit dem passenden dunklen, mit höchstens zwei Knicken.
goal-match-sides = Zu jeder hellen Karte gehört eine dunkle.
goal-answer = Ordne jeder Karte ihre Antwort zu. Ein Fehler zeigt die Lösung und kostet 3 Sekunden.
needs-backs = { $game } braucht ein Deck mit zweiseitigen Karten, etwa ein Wort und seine Bedeutung.
deck-passed-over = „{ $name }“ passt nicht auf dieses Brett, darum springt ein anderes Deck ein.
play-fitted = Auf passendem Brett spielen
play-only = Nur mit „{ $name }“ spielen
round-progress = Runde { $number } · { $known } von { $cards } Karten
practice-progress = Übung · { $known } von { $cards } Karten
confused = Diese hast du verwechselt
next-round = Nächste Runde
practise = Diese üben
review = Wiederholen
start-review = Jetzt wiederholen
about-review = Karten, die du bei Zuordnen beantwortest, kommen wieder, bevor du sie vergisst. Ist in deinen Decks etwas fällig, steht es auf der Startseite.
cards-to-review = { $count ->
    [one] 1 Karte zum Wiederholen
   *[other] { $count } Karten zum Wiederholen
}
most-urgent = Die dringendsten Karten: { $count }
all-for-today = Das war alles für heute.
more-can-wait = { $count ->
    [one] 1 weitere ist fällig, wann immer du magst.
   *[other] { $count } weitere sind fällig, wann immer du magst.
}
review-more = Weiter wiederholen
review-stop = Fertig
nothing-due = Nichts ist fällig.
next-review = Nächste Wiederholung: { $date }
finding-due = Fällige Karten werden gesucht…
review-failed = Die fälligen Karten ließen sich nicht lesen: { $fault }.
keep-to-review = Behalte dieses Deck, dann kommen seine Karten wieder, wenn sie fällig sind.
your-progress = Dein Fortschritt
stage-known = Gelernt
stage-learning = In Arbeit
stage-due = Fällig
stage-new = Neu
most-mixed-up = Am häufigsten verwechselt
miss-count = { $count } Fehler
reset-progress = Fortschritt zurücksetzen
progress-was-reset = Der Fortschritt wurde zurückgesetzt. Du kannst das einen Tag lang rückgängig machen.
progress-unread = Deine früheren Antworten ließen sich nicht lesen: { $fault }.
notice-progress-not-changed = Dein Fortschritt wurde nicht geändert: { $fault }.
answers = Antworten
notice-right-but-blocked = Richtiges Paar! Noch verbindet sie kein Weg: Räum ihn erst frei.
notice-no-voice = Dieses Gerät hat keine eigene Stimme für diese Sprache. Füge in den Geräteeinstellungen eine hinzu.

## Records and backups

records = Rekorde
no-records = Beende ein Spiel, dann steht es hier.
played = Gespielt
won = Gewonnen
best = Rekord
best-with-help = Rekord mit Hilfe
average = Schnitt
top-score = Meiste Punkte
streak = Serie
win-rate = Siegquote
stars = Sterne
wins-and-share = { $wins } ({ $share })
other-games = Andere Spiele
top-ten = Die besten zehn
top-ten-with-help = Die besten zehn mit Hilfe
trend-time = Zeit der letzten { $count } Siege. Weniger ist besser.
trend-score = Punkte der letzten { $count } Siege. Mehr ist besser.
trend-lead = Vorsprung in Paaren in den letzten { $count } Spielen.
points =
    { $score ->
        [one] 1 Punkt
       *[other] { $score } Punkte
    }
finished = Beendet
player-won = Sieg für { $player }
drawn = Gleichstand
winner-unknown = Sieger nicht vermerkt
practice-tag = Übung
play-number-again = Spiel { $number } noch mal spielen
export-csv = Als CSV exportieren
reading-records = Deine Rekorde werden gelesen…
records-unread = Deine Rekorde ließen sich nicht lesen, darum fehlen hier vielleicht welche: { $fault }.
try-again = Erneut versuchen
each-game = Alle Spiele
not-won = Nicht gewonnen
place-number = Platz { $place }
place-unknown = Platz unbekannt
show-more = Mehr zeigen
delete-result-question = Dieses Ergebnis löschen?
delete-results = Alle Ergebnisse löschen
delete-results-question = Alle Ergebnisse löschen?
delete-results-details =
    { $count ->
        [one] 1 Ergebnis wird
       *[other] { $count } Ergebnisse werden
    } gelöscht, dazu die Sterne der Reise und deine Serien.
keep-them = Behalten
backup = Sicherung
backup-contents = Eine Datei enthält deine Rekorde, Spiele, Einstellungen, Decks, Antworten und Entwürfe. Ein Import ergänzt, was fehlt. Ein Deck, das auf beiden Seiten geändert wurde, bleibt in beiden Fassungen.
not-persistent = Dieser Browser sagt nicht zu, deine Rekorde zu behalten: Safari etwa löscht Websites, die eine Woche nicht besucht wurden. Sichere sie ab und zu.
persistent = Dieser Browser hat zugesagt, deine Rekorde zu behalten.
why-persist = Du kannst ihn darum bitten. Vielleicht fragt er nach deiner Erlaubnis.
no-promise-yet = Bisher hat er nicht zugesagt. Manche Browser tun das erst, wenn das Spiel installiert ist.
ask-to-persist = Ums Behalten bitten
cannot-download = Diese App kann keine Dateien speichern. Öffne die Seite über das Menü in der Ecke in einem Browser.
home-screen-storage = Auf iPhone und iPad haben Safari und die App auf dem Home-Bildschirm getrennte Rekorde. So nimmst du deine mit:
home-screen-export = Öffne in Safari die Rekorde und wähle „Sicherung exportieren“.
home-screen-import = Öffne in der App die Rekorde, wähle „Sicherung importieren“ und dann diese Datei.
played-in-safari = Schon in Safari gespielt? Diese App hat eigene Rekorde. Hol deine herüber
export-backup = Sicherung exportieren
import-backup = Sicherung importieren
set-aside-count = Beiseitegelegt, weil beschädigt oder aus einer neueren Version: { $count }.
download-set-aside = Herunterladen
incomplete-backup = Dieser Sicherung würde etwas fehlen
incomplete-backup-details = Einige Ergebnisse oder Decks ließen sich nicht lesen: { $fault }.
deck-left-out = Das Deck „{ $name }“ ließ sich nicht lesen: { $fault }.
not-now = Jetzt nicht
export-the-rest = Den Rest exportieren
imported = Importiert
results = Ergebnisse
added = Neu
updated = Ersetzt
left-as-is = Gleich

## Settings

settings = Optionen
language = Sprache
colours = Farben
colours-auto = Wie das Gerät
colours-light = Hell
colours-dark = Dunkel
sound = Ton
buzz = Vibration
text-size = Textgröße
high-contrast = Hoher Kontrast
corner-numbers = Zahlen in den Ecken der Mahjong-Steine
untimed = Keine Zeitlimits (Spiele auf Zeit zählen als Spiele mit Hilfe)
keep-second = Nach einem Fehlgriff den zweiten Stein halten
lost-notice = Sofort melden, wenn ein Zug das Spiel verliert
miss-delay = Ein Fehlgriff bleibt offen
half-a-second = Halbe Sekunde
until-next-pick = Bis zum nächsten Griff

## How to play

how-to-play = So geht’s
manual-playing = Spielanleitung (Englisch)
manual-teaching = Anleitung für Lehrkräfte (Englisch)
help-link = Wähl zwei gleiche Steine. Sie verschwinden, wenn eine Linie sie über leere Felder mit höchstens zwei Knicken verbindet. Räum das Brett ab, um zu gewinnen; in der Klassik hast du 60 Sekunden.
help-straight = Gerade
help-one-turn = Ein Knick
help-two-turns = Zwei Knicke
help-ring = Auf den meisten anderen Brettern darf die Linie auch außen herum laufen. Jedes Spiel ist lösbar, doch bei vier gleichen Steinen zählt die Reihenfolge: Ein Tipp sagt dazu immer die Wahrheit.
help-twins = „Zwillinge zeigen“ im Menü zeigt die Zwillinge des gewählten Steins. Das zählt als Hilfe. Hatte ein Spiel schon Hilfe, geht es auch mit langem Drücken oder Rechtsklick.
help-memory = In der Klassik schaust du dir die zwanzig Zahlen an, so lange du willst, und suchst dann die zehn Paare. Bei einem Fehlgriff wird die erste Karte verdeckt, die neue bleibt offen. Die Uhr läuft ab dem ersten Griff.
help-two-flip = Sonst deckst du immer zwei Karten auf. Zu mehreren darf noch mal, wer ein Paar findet, und die meisten Paare gewinnen.
keyboard = Tastatur
help-keyboard = Mit Tab zum Brett, dann:
key-move = Bewegen
key-row-ends = Enden der Zeile
key-pick = Wählen
key-pause = Pause oder weiter
key-sound = Ton an oder aus

## The lesson

lesson-step = Lektion: { $step } von { $steps }
lesson-straight = Wähl beide Einsen. Eine gerade Linie verbindet sie.
lesson-one-turn = Die Linie darf abknicken. Wähl wieder beide.
lesson-two-turns = Sie darf sogar zweimal abknicken, um auszuweichen.
lesson-clear-the-way = Drei Knicke sind zu viel. Probier die Einsen und mach ihnen dann den Weg frei.
lesson-thaw = Eine 2 ist vereist. Verbinde die Einsen, und das Eis daneben bricht.
lesson-thaw-in-turn = Nur das Eis direkt neben einem Paar bricht. Arbeite dich nach unten vor.
lesson-lift = Wähl den verdeckten Stein, um sein Motiv zu sehen. Dann wähl seinen Zwilling.
lesson-recall = Nach einem Fehlgriff drehen sich die Steine zurück. Merk dir, was du gesehen hast.
lesson-over = Das ist die ganze Regel!
lesson-last-word = Gleiche Steine, ein freier Weg, höchstens zwei Knicke. Räum das Brett ab, um zu gewinnen.
lesson-last-word-ice = Eis versperrt eine Linie wie jeder Stein und bleibt beim Mischen, wo es ist.
lesson-last-word-veils = Schau nach, so oft du willst. Ein Stein bleibt verdeckt, auch wenn er rutscht.

## Rooms

rooms = Räume
play-in-a-room = In einem Raum spielen
about-a-room = Spielt jetzt um die Wette, alle am eigenen Handy.
about-rooms = Öffne einen Raum und zeig seinen Code. Bis zu fünfzig können ohne Konto mitmachen.
create-room = Raum öffnen
join = Beitreten
have-a-room-code = Hast du einen Code?
room-code = Raumcode
go-to-room = Los
bad-room-code = Ein Raumcode hat sechs Ziffern.
room-title = Raum { $code }
back-to-room = Zurück zu Raum { $code }
no-rooms-here = Dieses Lianlian hat keine Räume. Lade dafür das Programm Lianlian auf einen Computer und öffne es.
rooms-unreachable = Der Server für Räume antwortet nicht oder bedient diese Website nicht. Prüf die Verbindung und versuch es noch mal.
race-by-link = Stattdessen per Link
about-race-by-link = Wer diesen Link öffnet, bekommt dasselbe Brett. Zählt bis drei, drückt zusammen Start und vergleicht die Zeiten.
open-this-game = Dieses Spiel öffnen
invite = Einladung
scan-to-join = Zum Beitreten scannen oder den Link öffnen.
scan-on-this-network = Zum Beitreten scannen, im selben WLAN oder Netz.
let-phones-join = Handys in diesem Netz mitspielen lassen
room-only-here = Bisher erreicht nur dieser Computer den Raum.
a-phone-has-joined = Ein Handy ist verbunden. Weitere können den Code auch scannen.
lan-not-switched = Das hat nicht geklappt. Schließ das Fenster von Lianlian, öffne es wieder und versuch es noch einmal.
no-network = Dieser Computer ist in keinem Netz. Verbinde ihn mit dem WLAN der Handys.
phones-cannot-join = Handys kommen nicht herein?
cause-firewall = Eine Firewall auf diesem Computer blockiert sie vielleicht. Wenn sie nach Lianlian fragt, wähle „Zulassen“.
cause-guest-network = Ein Gastnetz trennt die Geräte, manche Schulnetze auch. Verbinde alle mit dem Haupt-WLAN oder dem Hotspot eines Handys.
cause-adapter = Dieser Computer hat vielleicht noch einen Adapter, etwa VPN oder Kabel. Schalte das VPN aus oder versuch eine andere Adresse.
try-another-address = Versuch eine andere Adresse dieses Computers
room-is-locked = Der Raum ist gesperrt: Niemand kann mehr beitreten.
lock-room = Raum sperren
only-watch = Ich schaue nur zu
change-game = Spiel ändern
minutes-a-round = Minuten je Runde
no-limit = Ohne
no-time-limit = Kein Zeitlimit
host-sets-limit = Das Zeitlimit gilt hier für alle. Bitte den Gastgeber, es auszuschalten.
link-race = Verbinden um die Wette
about-link-race = Alle haben dasselbe Brett. Räum es zuerst ab.
memory-race = Memo um die Wette
about-memory-race = Alle haben dieselben Karten. Finde zuerst alle Paare.
memory-table = Memo reihum
about-memory-table = Zwei bis vier spielen reihum auf einem Brett. Wer ein Paar findet, darf noch mal.
start-round = Runde starten
rematch = Eine Revanche, neu ausgeteilt.
needs-players = Eine Runde braucht zwei Spieler. Es fehlt noch jemand.
fetching-deck = Die Karten werden vorbereitet…
waiting-for-start = { $player } startet gleich die Runde.
host-is-away = Der Gastgeber ist weg, also kannst du starten.
host = Gastgeber
watching = Schaut zu
away = Weg
head-count = { $count } Spieler
point-count =
    { $count ->
        [one] 1 Punkt
       *[other] { $count } Punkte
    }
win-count =
    { $count ->
        [one] 1 Sieg
       *[other] { $count } Siege
    }
tally = Gesamt
about-tally = Ein Punkt für jeden, den du in einer Runde schlägst.
standings = Stand
round-number = Runde { $number }
room-round = { $game } · Runde { $number }
wins-the-round = { $player } gewinnt Runde { $number }!
round-drawn = Gleichstand in Runde { $number }
you-placed-in = Platz { $place } für dich, in { $time }.
you-finished-in = Du warst in { $time } fertig.
finished-too-late = Die Runde war zu Ende, bevor dein Ergebnis im Raum ankam.
you-placed = Platz { $place } für dich.
you-are-watching = In dieser Runde schaust du zu.
mute = Ton ausschalten
unmute = Ton einschalten
end-round = Runde beenden
end-round-question = Die Runde für alle beenden?
end-round-details = Wer nicht fertig ist, wird nach Paaren platziert.
end-it = Jetzt beenden
leave-room = Gehen
leave-room-question = Den Raum verlassen?
leave-room-details = Dein Platz und deine Punkte verfallen.
host-leaves-details = Der Raum bleibt, und wer am längsten da ist, wird Gastgeber.
stay = Bleiben
leave-for-good = Raum verlassen
remove-player = { $player } entfernen
remove-player-question = { $player } entfernen?
remove-player-details = Sperr auch den Raum, sonst kann die Person unter anderem Namen zurückkommen.
remove-them = Entfernen
reconnecting = Verbinde neu…
server-is-gone = Der Server antwortet nicht
table-waits = Ohne ihn geht es am Tisch nicht weiter. Verbinde neu…
play-something-else = Etwas anderes spielen
race-out-of-reach = Verbinde neu… Spiel weiter!
room-out-of-reach = Der Server antwortet nicht. Verbinde neu…
finish-alone = Der Raum ist weg. Spiel weiter!
finish-without-server = Der Server wurde beendet. Spiel weiter!
room-has-closed = Dieser Raum ist geschlossen.
result-is-kept = Dein Ergebnis steht in den Rekorden.
another-room = Zu einem anderen Raum
play-here = Hier weiterspielen
refused-version = Seite und Server haben verschiedene Versionen. Lade die Seite neu; hilft das nicht, braucht eins von beiden ein Update.
refused-no-room = Kein Raum hat diesen Code. Vielleicht ist er geschlossen. Frag den Gastgeber nach dem Code.
refused-stopped = Der Server wurde beendet, darum ist dieser Raum geschlossen.
refused-name = Gib einen Namen ein, damit die anderen dich erkennen.
refused-name-taken = So heißt schon jemand in diesem Raum. Wähl einen anderen Namen.
refused-full = Dieser Raum ist voll: Er fasst { $most } neben dem Gastgeber. Versuche es wieder, wenn jemand gegangen ist.
refused-locked = Der Gastgeber hat diesen Raum gesperrt. Bitte darum, ihn zu öffnen.
refused-removed = Der Gastgeber hat dich aus diesem Raum entfernt.
refused-elsewhere = Dein Platz wird in einem anderen Tab benutzt.
refused-deck-size = Das Deck ist zu groß für einen Raum; er fasst { $megabytes } MB. Nimm weniger Bilder.
refused-deck-space = Der Server hat gerade keinen Platz für ein weiteres Deck. Wähl ein eingebautes.
refused-busy = Der Server ist gerade voll. Versuch es in ein paar Minuten wieder.
refused-other = Der Server hat das nicht angenommen. Lade die Seite neu und versuch es noch mal.
notice-reshuffled-for-time = Kein Zug mehr: neu gemischt, das kostet { $seconds } s.
notice-room-out-of-reach = Der Raum ist gerade nicht erreichbar. Versuch es gleich noch mal.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = Kreis 1
tile-1-of-bamboo = Bambus 1
tile-1-of-characters = Zeichen 1
tile-2-of-dots = Kreis 2
tile-2-of-bamboo = Bambus 2
tile-2-of-characters = Zeichen 2
tile-3-of-dots = Kreis 3
tile-3-of-bamboo = Bambus 3
tile-3-of-characters = Zeichen 3
tile-4-of-dots = Kreis 4
tile-4-of-bamboo = Bambus 4
tile-4-of-characters = Zeichen 4
tile-5-of-dots = Kreis 5
tile-5-of-bamboo = Bambus 5
tile-5-of-characters = Zeichen 5
tile-6-of-dots = Kreis 6
tile-6-of-bamboo = Bambus 6
tile-6-of-characters = Zeichen 6
tile-7-of-dots = Kreis 7
tile-7-of-bamboo = Bambus 7
tile-7-of-characters = Zeichen 7
tile-8-of-dots = Kreis 8
tile-8-of-bamboo = Bambus 8
tile-8-of-characters = Zeichen 8
tile-9-of-dots = Kreis 9
tile-9-of-bamboo = Bambus 9
tile-9-of-characters = Zeichen 9
tile-east-wind = Ostwind
tile-south-wind = Südwind
tile-west-wind = Westwind
tile-north-wind = Nordwind
tile-red-dragon = Roter Drache
tile-green-dragon = Grüner Drache
tile-white-dragon = Weißer Drache
tile-plum-blossom = Pflaumenblüte
tile-spring = Frühling
tile-orchid = Orchidee
tile-summer = Sommer
tile-chrysanthemum = Chrysantheme
tile-autumn = Herbst
tile-bamboo = Bambus
tile-winter = Winter
tile-apple = Apfel
tile-panda = Panda
tile-banana = Banane
tile-cat = Katze
tile-grapes = Trauben
tile-dog = Hund
tile-watermelon = Wassermelone
tile-rabbit = Hase
tile-orange = Orange
tile-pig = Schwein
tile-strawberry = Erdbeere
tile-frog = Frosch
tile-pineapple = Ananas
tile-fox = Fuchs
tile-cherries = Kirschen
tile-chick = Küken
tile-pear = Birne
tile-penguin = Pinguin
tile-peach = Pfirsich
tile-elephant = Elefant
tile-lemon = Zitrone
tile-lion = Löwe
tile-kiwi = Kiwi
tile-owl = Eule
tile-blueberries = Heidelbeeren
tile-whale = Wal
tile-avocado = Avocado
tile-crab = Krebs
tile-coconut = Kokosnuss
tile-turtle = Schildkröte
tile-dragon-fruit = Drachenfrucht
tile-bee = Biene
tile-starfruit = Sternfrucht
tile-octopus = Krake
tile-mangosteen = Mangostane
tile-butterfly = Schmetterling
tile-happy = Fröhlich
tile-in-love = Verliebt
tile-cool = Cool
tile-crying = Weinend
tile-angry = Wütend
tile-sleepy = Müde
tile-party = Party
tile-proud = Stolz
tile-poorly = Krank
tile-angelic = Engel
tile-pirate = Pirat
tile-hungry = Hungrig
tile-singing = Singend
tile-sneaky = Ninja
tile-frozen = Frierend
tile-clever = Schlau
tile-scared = Erschrocken
tile-dapper = Elegant

## Battle

battle = Duell
about-battle = Verbinden gegen Computer, mit Extras.
goal-battle = Leere dein Brett zuerst. Schnelle Paare in Folge bringen Extras.
help-battle = Vier schnelle Paare bringen ein Extra, bei Rückstand schon zwei. Du kannst drei halten. Ein Angriff trifft, wer von den anderen führt.
items = Extras
bomb = Bombe
about-bomb = Nimmt dir ein Paar ab.
shield = Schild
about-shield = Einmal erhoben, hält er den nächsten Angriff ab.
about-veils-item = Verdeckt die Hälfte des führenden Bretts.
mirror = Spiegel
about-mirror = Spiegelt das führende Brett.
fog = Nebel
about-fog = Trübt das führende Brett.
no-item = Kein Extra
next-item = Nächstes Extra
item-for = { $item }, für { $player }
item-earned = Neu: { $item }.
attack-received = Von { $player }: { $what }
under-veils = Die Hälfte ist verdeckt.
under-mirror = Dein Brett ist gespiegelt.
under-fog = Nebel trübt dein Brett.
attack-stopped = Dein Schild hat { $player } gestoppt.
attack-was-stopped = { $player } hatte einen Schild.
attack-sent = An { $player } geschickt: { $item }.
attack-ended = Der Angriff ist vorbei.
said-shielded = Schild erhoben
key-item = Extra einsetzen
computers = Computer
computer-number = Roboter { $number }
computer-count = { $count } Computer
change-opponents = Gegner wählen
their-pace = Ihr Tempo
gentle = Gemütlich
steady = Stetig
swift = Flink
about-pace = Ein Computer sieht nur, was du sähest, und braucht für versteckte Paare länger.
board-patterns = Muster

## Endless

endless = Endlos
goal-endless = Jedes Paar bringt Zeit, und jedes Brett ist etwas schwerer. Leere so viele wie möglich.
board-number = Brett { $number }
board-count =
    { $count ->
        [one] 1 Brett
       *[other] { $count } Bretter
    }
walls = Mauern
pair-adds = +{ $seconds } s
end-run = Beenden
run-over = Der Lauf ist zu Ende
boards-cleared = Bretter geleert
trend-boards = Geleerte Bretter der letzten { $count } Läufe. Höher ist besser.
challenge-run = Endlos, auf denselben Brettern.
entry-ran = { $name } schaffte { $result }.
you-did-better = Du warst besser!
notice-reshuffled-for-free = Kein Zug mehr: neu gemischt.

## Drawing a board

draw-a-board = Brett zeichnen
drawn-board = Gemalt
change-or-keep = Brett ändern oder behalten
brush = Pinsel
plain-tile = Stein
eraser = Leer
a-marked = { $name }, markiert
clear-drawing = Leeren
keep-drawing = Behalten
kept = Gesichert
mirroring = Spiegeln
mirror-none = Aus
mirror-sides = Seitlich
mirror-quarters = Vierfach
grid-size = Raster
drawing-keys = Mit der Tastatur: Pfeile bewegen, Enter malt, und Umschalt mit Pfeil setzt den Inhalt des Felds fort.
drawing-ready =
    { $count ->
        [one] 1 Paar, spielbereit.
       *[other] { $count } Paare, spielbereit.
    }
drawing-odd = Ein Stein ist übrig und entfällt.
drawing-not-for-rooms = Mit Eis nimmt ein Raum höchstens 36 Paare.
drawing-too-few = Male mindestens zwei Steine.
drawing-sealed-off = Mauern trennen bei den Kreuzen eine ungerade Zahl Steine ab. Öffne sie, oder setze einen Stein dazu.
drawing-stranded = Mauern halten den Stein mit dem Kreuz von jedem Partner fern. Öffne einen Weg.
drawing-never-thaws = Das Eis mit dem Kreuz taut nie. Setze einen Stein daneben.
drawing-frozen-in = Das Eis mit den Kreuzen hält Steine fest. Nimm weniger Eis oder mehr Steine.
your-boards = Deine Bretter
drawings-in-rooms = Wenn du einen Raum leitest, stehen sie beim Verbinden um die Wette zur Wahl.
delete-drawing-question = Dieses Brett löschen?
notice-drawing-kept = Deine bisherige Zeichnung liegt jetzt unter „Deine Bretter“.
send-drawing = Wer diesen Link öffnet, kann dein Brett spielen und behalten.
drawing-damaged = Der Link zu diesem Brett ist abgeschnitten oder beschädigt. Lass ihn dir noch einmal ganz schicken.
drawing-newer = Dieses Brett stammt aus einer neueren Version von Lianlian. Lade neu und versuche es noch einmal.
drawing-too-large = Ein gezeichnetes Brett hat 1 bis { $side } Spalten und Zeilen. Das in diesem Link nicht.

## Options of Link, and looks

show-open-pairs = Zeigen, wie viele Paare frei sind
open-pair-count = Frei: { $count }
music = Musik
backdrop = Hintergrund
backdrop-bamboo = Bambus
backdrop-waves = Wellen
backdrop-lattice = Gitter
backdrop-clouds = Wolken
backdrop-stars = Nacht
tile-set = Steine
set-porcelain = Porzellan
set-jade = Jade
set-wood = Holz
set-rose = Rosé
set-gold = Gold
opens-with-stars = { $stars } Sterne
shisen-sho = Shisen-Sho
finish-with = Mit { $time } Restzeit
finish-in-time = Rechtzeitig fertig

## Class games, reports and homework

teach-a-class = Mit der Klasse
about-teaching = Klassenspiel, Hausaufgaben und Berichte.
class-game = Klassenspiel
about-class-game = Ordne Karten zu, bis die Zeit um ist. Richtig gibt einen Punkt, ein Fehler kostet einen.
about-class-room = Alle spielen deine Wörter am eigenen Gerät, allein oder in Teams. Du siehst, was falsch war.
needs-cards = Dafür braucht es { $count } Karten mit Antworten. Wähle ein anderes Deck oder mehr Einheiten.
waiting-for-class = Warten auf die Klasse.
teams = Teams
team = Team
no-teams = Keine
team-count = { $count } Teams
about-teams = Drücke die Zahl noch einmal, um neu zu mischen. Mit dem Stift wechselt jemand das Team.
team-name = { $number ->
    [0] Team Rot
    [1] Team Blau
    [2] Team Grün
    [3] Team Gelb
    [4] Team Lila
    [5] Team Orange
    [6] Team Rosa
   *[7] Team Braun
    }
give-names = Namen vergeben
you-are = Du bist { $player }
show-on-wall = Groß anzeigen
wall-in-new-window = In einem zweiten Fenster
add-minute = Minute dazu
host-has-paused = Die Runde ist angehalten.
leaders = Vorne
round-is-over = Runde { $number } ist vorbei
you-scored = { $count ->
    [one] Du hast { $count } Punkt.
   *[other] Du hast { $count } Punkte.
    }
teacher-leaves-details = Der Raum schließt für alle. Deine Berichte bleiben auf diesem Gerät.
manage-player = { $player } ändern
give-seat = Auf ein anderes Gerät umziehen
about-seat-code = Zeig das nur { $player }. Am neuen Gerät scannen, oder den Raum öffnen und den Platzcode eingeben.
seat-code = Platzcode
seat-code-lasts = Er gilt einmal, { $minutes } Minuten lang. Name, Team und Punkte kommen mit.
have-a-seat-code = Hast du einen Platzcode?
refused-seat-given = Dein Platz ist auf ein anderes Gerät umgezogen.
refused-seat-code = Dieser Platzcode ist falsch, benutzt oder zu alt. Prüfe ihn oder bitte um einen neuen.
notice-deck-too-large = Dieses Deck hat { $megabytes } MB, ein Raum nimmt { $most } MB. Wähle auf seiner Seite einige Einheiten, oder nimm weniger Bilder.
reports = Berichte
about-reports = Jede Runde mit einem Deck und jede Hausaufgabe hinterlässt hier einen, nur auf diesem Gerät.
report-is-kept = Dieser Bericht bleibt auf diesem Gerät, unter Freunde → Mit der Klasse.
round-in-a-room = Runde im Raum
teach-again = Noch einmal üben
nothing-missed = Niemand hat einen Fehler gemacht.
every-card = Alle Karten
percent-right = { $percent } % richtig
not-asked = Nicht gefragt
play-hardest = Die schwersten Karten spielen
hardest-cards = Die schwersten Karten
download-report = Bericht herunterladen
heading-points = Punkte
heading-pairs = Paare
heading-cards-done = Geschafft
heading-right = Richtig
heading-misses = Fehler
heading-missed = Falsche Karten
heading-mix-ups = Verwechslungen
delete-report = Diesen Bericht löschen
delete-report-question = Diesen Bericht löschen?
report-not-here = Dieser Bericht ist nicht auf diesem Gerät. Öffne ihn auf dem Gerät, das ihn erstellt hat.
reports-unread = Die Berichte ließen sich nicht lesen: { $fault }.
notice-report-not-stored = Der Bericht ließ sich nicht speichern. Lade ihn herunter, bevor du die Seite schließt.
notice-report-not-deleted = Der Bericht wurde nicht gelöscht: { $fault }.
homework = Hausaufgabe
set-homework = Hausaufgabe stellen
how-to-set-homework = Öffne ein Deck und wähle „Hausaufgabe stellen“. Zurück kommt ein Code.
goal = Ziel
homework-goal = { $count ->
    [one] Ordne jede der { $cards } Karten richtig zu.
   *[other] Ordne jede der { $cards } Karten { $count }-mal richtig zu.
    }
cards-left-out = Ausgelassen, da ohne Antwort oder mit einer Seite wie eine andere Karte: { $count }.
make-the-link = Link erstellen
homework-has-pictures = Hausaufgaben gehen als Link, und der fasst keine Bilder. Wähle ein Deck oder Einheiten nur mit Wörtern.
homework-too-long = Eine Hausaufgabe fasst bis zu { $most } Karten. Wähle weniger Einheiten oder ein kürzeres Deck.
send-homework = An die Klasse senden
homework-out-of-reach = Von zu Hause ist diese Adresse nicht erreichbar. Stelle die Aufgabe dafür in einem Lianlian, das im Web steht.
collect-results = Ergebnisse einsammeln
paste-codes = Füge die Codes ein, gern mit dem Chat drumherum
codes-read = Gelesene Codes: { $count }.
no-codes-found = Darin steht kein Code. Jeder beginnt mit LLH1.
code-damaged-at = Zeile { $line }, „{ $excerpt }“: Dieser Code ist beschädigt. Lass ihn noch einmal schicken.
code-newer-at = Zeile { $line }, „{ $excerpt }“: Dieser Code stammt aus einer neueren Version. Lade neu und füge ihn wieder ein.
code-for-other-homework = Zeile { $line }: Der Code von { $player } gehört zu einer anderen Hausaufgabe.
for-honest-pupils = Das setzt Ehrlichkeit voraus: Ein Code beweist nicht, wer wie gespielt hat.
unknown-homework = Das ist das Ergebnis von { $player }, aber die Hausaufgabe ist nicht auf diesem Gerät. Als Lehrkraft öffnest du hier ihren Link, wählst das Einsammeln und öffnest diesen Link noch einmal.
homework-needs-name = Gib deinen Namen ein, damit deine Lehrkraft weiß, von wem das ist.
homework-progress = { $done } von { $needed }
homework-done = Gut gemacht, { $player }! Alles geschafft.
send-result = Schick das deiner Lehrkraft
send-so-far = Den bisherigen Stand schicken
see-the-cards = Karten ansehen
someone-else = Jemand anderes an diesem Gerät
collect-here = Für die Lehrkraft: Ergebnisse hier einsammeln
simple-mode = Einfacher Modus
simple-about = Ein Spiel mit großen Steinen, ohne Uhr, ohne Punkte und ohne Verlieren. Es bleibt an, bis du den Modus beendest.
simple-unnamed = Fotos ohne Namen: { $count }. Bearbeite das Deck und benenne sie. Jeder Name wird gezeigt und gesprochen, wenn sein Paar gefunden ist.
simple-how-to-leave = Zum Beenden tippe auf das Schloss in der Ecke und löse die Rechenaufgabe.
simple-start = Einfachen Modus starten
simple-give = An jemanden weitergeben
simple-file = Die Datei öffnet direkt dieses Spiel, auch ohne Internet.
simple-leave = Einfachen Modus beenden
simple-gate = Zum Beenden rechne:
simple-wrong = Nicht richtig. Versuch diese:
simple-check = Antwort prüfen
simple-needs-cards = Der einfache Modus braucht { $count } verschiedene Karten. Füge weitere hinzu oder wähle ein anderes Deck.
simple-where = Öffne dazu ein Deck und wähle „Einfacher Modus“.
