### Model-translated. No native speaker has checked it.

## Everywhere

language-name = Italiano
window-title = Lianlian: Collega e Memory
lianlian = Lianlian
link = Collega
memory = Memory
match = Abbina
classic-memory = Memory
back = Indietro
close = Chiudi
dismiss = Ignora
more = Altro
fewer = Meno
in-seconds = { $seconds } s
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }s
number = { $number }
percent = { $share }%
stars-earned =
    { $stars ->
        [one] { $stars } stella su 3
       *[other] { $stars } stelle su 3
    }

## Home

link-pitch = Unisci le tessere uguali con al massimo due svolte. Ogni tavola si può vincere.
memory-pitch = Guarda bene, poi trova le coppie nascoste.
play-classic = Classico
play-classic-memory = Classico
daily-done = Oggi: fatto
with-friends = Amici
take-lesson = Prima volta? Prova una breve lezione
days-in-a-row = { $days } di fila
enter-code = Inserisci un codice
continue = Continua
game-progress =
    { $done ->
        [one] { $game } · { $done } coppia su { $pairs }
       *[other] { $game } · { $done } coppie su { $pairs }
    }
more-unfinished =
    { $count ->
        [one] Un’altra in corso
       *[other] Altre { $count } in corso
    }

## With friends

about-together = Memory da due a quattro, a turno su questo dispositivo.
about-code = Gioca la tavola mandata da un amico. Per mandarne una, vinci una partita e scegli «Sfida un amico».
about-computer = Nessun amico vicino? Tre avversari ti aspettano a Memory.

## Unfinished games

unfinished-games = Partite in corso
none-unfinished = Nessuna partita ti aspetta.
pairs-done =
    { $done ->
        [one] { $done } coppia su { $pairs }
       *[other] { $done } coppie su { $pairs }
    }
discard-game = Scarta { $game }
discard-question = Scartare questa partita?
discard = Scarta
keep-it = Tieni

## Modes, and what sets their records apart

classic = Classico
journey = Viaggio
daily = Del giorno
daily-of = Partita del giorno, { $date }
free-play = Gioco libero
relaxed = Relax
sums = Calcoli
challenge = Sfida
together = Insieme
versus-computer = Computer
level = Livello { $number }
tile-count =
    { $count ->
        [one] { $count } tessera
       *[other] { $count } tessere
    }
face-count =
    { $count ->
        [one] { $count } tipo di tessera
       *[other] { $count } tipi di tessera
    }
no-ring = Niente linee all’esterno
rolling = Una alla volta
with-preview = Anteprima
no-preview = Senza anteprima
timed-preview = Anteprima di { $seconds } s
sums-level = Calcoli, livello { $level }
shift-none = Restano ferme
shift-down = Cadono
shift-up = Salgono
shift-left = Vanno a sinistra
shift-right = Vanno a destra
shift-split-vertical = Si aprono in verticale
shift-split-horizontal = Si aprono ai lati
shift-meet-vertical = Si chiudono in verticale
shift-meet-horizontal = Si chiudono dai lati
shift-shear-horizontal = Scorrono ai due lati
shift-shear-vertical = Scorrono su e giù
shift-corners = Verso gli angoli
shift-centre = Verso il centro
easy = Facile
normal = Normale
hard = Difficile
forgetful = Smemorato
sharp = Sveglio
perfect = Perfetto

## Before a game

no-game = Qui non c’è una partita
no-game-reason = Questa partita è finita, o non è ancora aperta.
start = Inizia
loading-pictures = Carico le immagini…
goal-join = Unisci le tessere uguali con al massimo due svolte.
goal-shift = Dopo ogni coppia, le tessere: { $shift }.
new-shift = Novità
goal-stars = Ogni coppia aggiunge { $bonus } s. Finisci con { $time } di avanzo per tre stelle.
goal-flowers = Ogni fiore va con ogni fiore, e ogni stagione con ogni stagione.
goal-ice = Una tessera ghiacciata non si può scegliere. Si scioglie quando se ne va una vicina.
goal-veils = Una tessera velata è coperta. Toccala per vederla. Un errore costa solo tempo.
learn-ice = Breve lezione sul ghiaccio
learn-veils = Breve lezione sui veli
goal-memorise = Memorizza le carte, poi trova le coppie.
goal-memorise-within = Hai { $seconds } s per memorizzare le carte.
goal-rolling = Dopo un errore, l’ultima carta resta scoperta.
goal-two-flip = Gira due carte alla volta.
goal-take-turns = Gira due carte. Chi fa una coppia gioca ancora.
goal-sums = Abbina ogni calcolo al suo risultato.
deck-shortage = Questa tavola richiede { $need } carte, e il mazzo ne ha { $have }. Il resto sono numeri.

## Numbered games

game-number = Partita { $number }
send-number = Chi apre questo link riceve la stessa tavola, senza le tue mosse.
send-number-locally = L’indirizzo di questa pagina funziona solo qui. Un amico può incollare il link in «Inserisci un codice» e avrà la stessa tavola.
number-to-play = Gioca un numero
bad-number = Il numero di una partita ha solo cifre, al massimo 19.
seen-before = Hai già giocato questa tavola, quindi è un allenamento.
option-unknown = Questo link ha un’opzione che il gioco non conosce: «{ $name }».
option-twice = Questo link indica «{ $name }» due volte.
option-clash = In questo link, «{ $name }» non va con le altre opzioni.
option-value = In questo link, «{ $name }» è «{ $value }». Deve essere { $allowed }.
option-no-deal = Queste opzioni non danno nessuna tavola che si possa vincere.
level-not-open = Il tuo Viaggio non è ancora arrivato a questo livello. Puoi giocarlo, ma le stelle non restano.
allowed-words = uno tra { $words }
allowed-only = { $number }
allowed-numbers = un numero intero da { $least } a { $most }
allowed-seconds = { $words }, oppure da { $least } a { $most } secondi
allowed-link-size = colonne e righe come 18x8, da 1x2 a 48x48
allowed-memory-size = colonne e righe come 4x4, da 3x2 a 10x6, con un numero pari di carte

## The board, for screen readers

board = Tavola
place = riga { $row }, colonna { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, suggerita, { $place }
cell-answer = { $contents }, la coppia giusta, { $place }
cell-twin = { $contents }, tessera uguale, { $place }
cell-matched = { $contents }, coppia trovata, { $place }
empty = Vuoto
wall = Muro
face-down = Coperta
veiled = Tessera velata
a-frozen = { $name }, nel ghiaccio
said-held = Scelta: { $tile }
said-released = Scelta annullata
said-linked = Coppia unita: { $tile }. Coppie rimaste: { $pairs }
said-thawed = Coppia unita: { $tile }. Tessere sciolte: { $thawed }. Coppie rimaste: { $pairs }
said-not-the-same = Non sono uguali
said-paired = Giusto: { $front }, { $back }. Coppie rimaste: { $pairs }.
said-new-board = Ecco una nuova tavola.
said-corrected = Errore. { $front } va con { $back }, a { $place }.
said-hint = Indizio: { $tile }, a { $first } e { $second }
said-undone = Annullato
said-redone = Ripetuto
said-shuffled = Mescolato
said-replayed = { $first } con { $second }
said-ten-seconds = Mancano dieci secondi
said-turned = { $card }, { $place }.
said-pair = Una coppia!
said-miss = Non è una coppia.
said-your-turn = Tocca a te
said-turn = Tocca a { $player }

## Around the board

time-left = Resta
time = Tempo
score = Punti
with-help = Con aiuto
level-label = Livello
memorise = Memorizza
combo = Combo ×{ $count }
play-with-friends = Gioca con gli amici
this-game = Questa partita
pause = Pausa
paused = In pausa
resume = Riprendi
restart = Da capo
hint = Indizio
undo = Annulla
redo = Ripeti
shuffle = Mescola
highlight-twins = Evidenzia le tessere uguali
show-solution = Mostra la soluzione
countdown-off = Togli il conto alla rovescia
ready = Pronto
pick-a-card = Scegli una carta
pass-turn = Tocca al computer
give-up = Rinuncia
give-up-question = Rinunciare a questa partita?
first-attempt-counts = È l’unico tentativo del giorno che conta. Gli altri sono allenamento.
streak-will-end =
    { $days ->
        [one] La tua serie di { $days } giorno finirà. Gli altri tentativi di oggi sono allenamento.
       *[other] La tua serie di { $days } giorni finirà. Gli altri tentativi di oggi sono allenamento.
    }
counts-as-loss = Conta come partita giocata e persa.
keep-playing = Continua a giocare
confirm-give-up = Sì, rinuncio
menu = Menu
zoom-in = Ingrandisci
zoom-out = Riduci
replay-previous = Prima
replay-next = Dopo
stuck = Non ci sono più mosse
lost = Questa partita non si può più vincere
unsure = Non si sa se si può ancora vincere
unproved = La coppia segnata sembra la migliore, ma potrebbe non bastare
left-running = Il tempo è andato avanti mentre eri via
rewind =
    { $moves ->
        [one] Annulla { $moves } mossa per poter vincere
       *[other] Annulla { $moves } mosse per poter vincere
    }
shuffle-for-star = Mescola per una stella
shuffle-from-stock = Mescola (ancora { $left })
shuffle-rest = Mescola il resto
take-back-move = Annulla una mossa

## Players

you = Tu
friend = Amico
computer = Computer
star = Stella
heart = Cuore
moon = Luna
tree = Albero
players = Giocatori
player-count = Quanti
player-number = Giocatore { $number }
new-game = Nuova partita

## Notices

thinking = Ci penso…
new-game-dealt = Nuova partita.
take-back = Torna all’altra
update-ready = È pronta una nuova versione. La partita è salvata.
reload = Ricarica
skip-tips = Salta
tip-pick-equal = Scegli due tessere uguali e vicine.
tip-line = La linea può svoltare al massimo due volte.
tip-pick-light = Scegli una carta chiara.
tip-pick-partner = Ora scegli quella che va con lei.
tip-memorise = Ricorda dove sono le coppie.
tip-turn-card = Scegli una carta per girarla.
tip-take-answer = Le spunte mostrano la coppia giusta. Sceglila.
tip-go-on = Una coppia! Ora trova le altre.
crash-title = Qualcosa è andato storto
crash-advice = Lianlian si è fermato. Ricarica e troverai la partita com’era stata salvata.
crash-incomplete = Una parte di Lianlian non si è caricata. Controlla la connessione e ricarica.
home-screen = Pagina iniziale
notice-set-aside = Alcuni dati salvati sono danneggiati o di una versione più recente. Sono messi da parte, intatti: vedi Record.
notice-not-stored = La memoria del browser è bloccata o piena. Puoi giocare, ma non verrà salvato nulla. Consentila o libera spazio.
notice-setting-not-stored = Impostazione non salvata: la memoria del browser è bloccata o piena. Consentila o libera spazio.
notice-draft-not-stored = Questa bozza sparirà con la pagina: la memoria del browser è bloccata o piena. Consentila o libera spazio.
notice-result-not-stored = Risultato non salvato: la memoria del browser è bloccata o piena. Consentila o libera spazio.
notice-results-not-deleted = Non è stato eliminato tutto: la memoria del browser è bloccata.
notice-results-not-exported = Impossibile creare il foglio di calcolo. Ricarica e riprova.
notice-too-many-turns = Quella linea richiede { $turns } svolte. Il massimo è due.
notice-no-path = Ci sono altre tessere in mezzo. Togli prima quelle.
notice-reshuffled = Mosse e rimescolate finite. Le tessere sono state mescolate per una stella.
notice-no-shuffle = Con questi muri, mescolare non basta a vincere. Annulla una mossa.
notice-frozen-in = Con questo ghiaccio, mescolare non basta a vincere. Annulla una mossa.
notice-frozen = Ghiacciata. Togli prima una tessera vicina.
notice-record-full = Questa partita è troppo lunga per altri aiuti.
notice-no-hints = Indizi finiti.
notice-twins-on = Scegli una tessera per vedere quelle uguali.
notice-twins-off = Le tessere uguali non sono più evidenziate.
notice-solver-failed = Gli indizi non si sono caricati. Riprova; non è contato come aiuto.
notice-given-away = Hai visto la soluzione di questa tavola, quindi conta come giocata con aiuto.
notice-seen-in-challenge = Conosci questa tavola da una sfida. Vale per la serie, ma come giocata con aiuto.
notice-earlier-daily = Questa è ancora la partita del { $date }. Quella di oggi ti aspetta nella pagina iniziale.
notice-language-not-loaded = Impossibile caricare { $name }. Controlla la connessione e sceglilo di nuovo.
notice-deck-not-loaded = Il mazzo non si è caricato, quindi questa partita usa i numeri. Ricarica e riprova.
notice-deck-not-saved = Non salvato: { $fault }. Il mazzo resta finché non chiudi questa pagina.
not-opened = Non aperto: { $fault }.
notice-deck-not-deleted = Non eliminato: { $fault }.
notice-deck-not-exported = Non esportato: { $fault }.
notice-imported = Importato. Nuovi risultati: { $results }.
notice-import-not-stored = Importato per ora, ma la memoria è bloccata o piena: conserva il file.
notice-not-imported = Non è stato importato nulla: { $fault }.
notice-copied = Copiato.

## Faults, as the end of a sentence

fault-empty = è vuoto
fault-not-picture = non è un’immagine che questo browser sa leggere
fault-heic = questo browser non legge HEIC; salva in JPEG
fault-too-large = supera il limite (100 MB o 260 megapixel per immagine, 1 GB per zip)
fault-too-many = supera il limite (5.000 carte o 255 immagini per mazzo, 1.000 file per zip o cartella)
fault-duplicate = è un doppione, o lo sembra
fault-newer = viene da una versione più recente di Lianlian
fault-damaged = è danneggiato, cifrato o di altro tipo
fault-not-sound = non è un suono che questo browser sa leggere; salva in MP3 o WAV
fault-silent = non si sente nulla
fault-sound-too-long = supera il limite (10 secondi e 6 MB per suono)
fault-too-many-sounds = supera il limite (480 suoni, o 30 MB di suoni, per mazzo)
fault-storage = la memoria del browser è bloccata o piena
fault-not-loaded = una parte della pagina non si è caricata; riprova

## Results

cleared = Fatto!
time-up = Tempo scaduto
all-found = Tutte le coppie!
all-matched = Tutto abbinato!
right-first-time = Al primo colpo
you-win = Hai vinto!
player-wins = Vince { $player }!
draw = Pareggio!
pairs-left = Coppie
ranked-apart = Le partite con aiuto hanno record a parte.
picks = Girate
forgot = Scordate
bad-luck = Sfortuna
perfect-memory = Una memoria perfetta girerebbe { $picks } carte, cioè { $time } al tuo ritmo.
recent-games = Ultime partite, rispetto a una memoria perfetta
you-were-faster = Hai fatto prima!
friend-leads = { $name } resta in testa.
daily-streak = Giorni di fila: { $days }
practice = Allenamento: solo il primo tentativo può essere un record.
new-best = Nuovo record!
first-win = La tua prima vittoria!
well-done = Ben fatto!
star-late = Una stella persa: mancano { $seconds } s ai { $mark } che servono per tre stelle.
star-no-clock = Due stelle perse: il conto alla rovescia era spento.
star-reshuffled = Una stella persa a ogni blocco senza rimescolate.
on-to-level = Vai al livello { $number }
on-to-daily = { $game } di oggi
new-best-with-help = Nuovo record con aiuto
your-best = Il tuo record: { $time }
your-best-with-help = Il tuo record con aiuto: { $time }
suggest-backup = Questo browser può cancellare i tuoi record. Fai un backup
play-again = Gioca ancora
same-board-again = Ripeti questa tavola
finish-untimed = Finisci senza tempo
next-level = Livello successivo
another-opponent = Altro avversario
watch-rival = Guarda la sua partita
watch-own = Guarda la tua partita

## Challenges

challenge-friend = Sfida un amico
send-link = Manda questo link. Il tuo amico gioca la stessa tavola contro il tuo tempo.
send-code = L’indirizzo di questa pagina funziona solo qui, quindi manda questo codice. Il tuo amico lo incolla in «Inserisci un codice».
send-code-from-file = Manda questo codice. Il tuo amico lo incolla in «Inserisci un codice», in qualsiasi Lianlian.
copy = Copia
share = Condividi…
send-reply = Rispondi con il tuo risultato
send-reply-link = Manda questo link. Mostra chi ha vinto, e le due partite.
your-name = Il tuo nome
optional = Facoltativo
the-link = Link da mandare
the-code = Codice da mandare
qr-code = Codice QR
qr-too-long = Questa partita è troppo lunga per un codice QR.
qr-failed = Nessun codice QR: { $fault }.
a-challenge = Una sfida
paste-code = Incolla il codice o il link
challenge-newer = Questa sfida viene da una versione più recente di Lianlian. Ricarica e riprova.
challenge-illegal = Questa partita non è stata vinta secondo le regole. Chiedi al tuo amico di rimandarla.
challenge-damaged = Questa sfida è tagliata o danneggiata. Chiedi al tuo amico di rimandarla intera.
challenge-game =
    { $pairs ->
        [one] { $game }, { $pairs } coppia.
       *[other] { $game }, { $pairs } coppie.
    }
your-friend = Il tuo amico
challenger = Sfidante
entry-scored = { $name } ci ha messo { $time }. Punti: { $score }.
entry-picked = { $name } ci ha messo { $time } e ha girato { $picks } carte.
entry-lost = { $name } ha finito il tempo. Punti: { $score }.
entry-helped = Era con aiuto.
entry-practice = Non era un primo tentativo.
watch-player = Guarda { $name }
other-games-stay = Le altre partite restano come sono.
earlier-challenge = Non hai finito una sfida precedente.
your-answer = L’hai già giocata: { $result }.
accept = Accetta
go-on-with-that = Continua quella

## The Journey

journey-progress =
    { $stars ->
        [one] { $stars } stella su { $most }. Vinci un livello per aprire il successivo.
       *[other] { $stars } stelle su { $most }. Vinci un livello per aprire il successivo.
    }
locked = Chiuso
play-level = Gioca il livello { $number }
chapter-progress =
    { $stars ->
        [one] Capitolo { $number } · { $stars } stella su { $most }
       *[other] Capitolo { $number } · { $stars } stelle su { $most }
    }
chapter-garden = Il Giardino di giada
chapter-lake = Il Frutteto sul lago
chapter-lanterns = La Festa delle lanterne
chapter-tea-house = La Casa del tè
chapter-frost = Il Passo gelato
chapter-masks = Il Ballo in maschera
chapter-river = Lungo il fiume
chapter-aurora = L’Aurora boreale
chapter-complete = Capitolo completato: { $name }
journey-complete = Il Viaggio è compiuto!
finale = Dal Giardino di giada all’Aurora boreale, hai vinto ogni livello e { $stars } stelle su { $most }. Le altre ti aspettano ancora.
finale-perfect = Dal Giardino di giada all’Aurora boreale, hai vinto ogni livello e tutte le { $most } stelle. Grazie per aver giocato.
opens-table = Finisci questo capitolo per avere il panno «{ $name }».
opens-back = Finisci questo capitolo per avere il dorso «{ $name }».
use-table = Usa il panno «{ $name }» negli altri giochi
use-back = Usa il dorso «{ $name }» ovunque
table = Panno
card-back-design = Dorso delle carte
usual-look = Solito
more-rewards = Le stelle del Viaggio ne aprono altri, e ogni capitolo regala un panno o un dorso.
reward-name =
    { $chapter ->
        [1] Bambù
        [2] Lago
        [3] Tramonto
        [4] Lacca
        [5] Ghiacciaio
        [6] Maschera
        [7] Fiume
       *[8] Aurora
    }
level-name =
    { $number ->
        [33] Cubetto
        [34] Ghiacciolo
        [35] Muffola
        [36] Pupazzo di neve
        [37] Fiocco di neve
        [38] Igloo
        [39] Montagna
        [40] Pinguino
        [41] Domino
        [42] Chiave
        [43] Maschera
        [44] Gatto
        [45] Domanda
        [46] Lanterna
        [47] Gufo
        [48] Panda
        [49] Scala
        [50] Bandiera
        [51] Medusa
        [52] Castello
        [53] Aquilone
        [54] Pesce
        [55] Farfalla
        [56] Pagoda
        [57] Tazza
        [58] Abete
        [59] Cigno
        [60] Razzo
        [61] Luna
        [62] Barca a vela
        [63] Cuore
       *[64] Corona
    }

## The Daily

try-counts = Questo tentativo conta. Vinci per iniziare una serie.
try-counts-for-streak = Questo tentativo conta. Vinci per arrivare a { $days } giorni di fila.
try-is-practice = Un altro tentativo è allenamento.
past-day-is-practice = Un giorno passato è allenamento, e non cambia la tua serie.
today-went = Oggi: { $result }.
that-day-went = Quel giorno: { $result }.
calendar = Calendario
play-today = Gioca quella di oggi
earlier-month = Mese precedente
later-month = Mese successivo
practised = Allenamento
past-days = Scegli un giorno passato per allenarti.
share-day = Condividi il risultato
gives-nothing-away = Dice com’è andata, e nulla sulla tavola.
text-to-send = Testo da mandare
day-heading = Lianlian: { $game }, { $date }
pick-count =
    { $picks ->
        [one] { $picks } carta girata
       *[other] { $picks } carte girate
    }

## Setting up Link

link-setup = Collega: gioco libero
board-classic = Classica
board-full = Piena
board-small = Shisen-Sho piccolo
board-shisen = Shisen-Sho
board-large = Shisen-Sho grande
board-huge = Shisen-Sho enorme
board-chinese = Con i fiori
board-custom = Su misura
board-pasted = Incolla una tavola
about-shisen = Shisen-Sho è Collega come si gioca in Giappone: un rettangolo pieno di tessere del mahjong.
columns = Colonne
rows = Righe
different-faces = Tipi di tessera
ring = La linea può girare attorno alla tavola
shift = Dopo una mossa, le tessere
ice = Ghiaccio
veils = Veli
amount-none = Niente
amount-few = Poco
amount-many = Molto
frozen-count = { $count } nel ghiaccio
veiled-count =
    { $count ->
        [one] { $count } velata
       *[other] { $count } velate
    }
ice-with-shift = Il ghiaccio va solo con tessere che non scorrono. Scegli l’uno o l’altro.
difficulty = Difficoltà
clock = Tempo
count-up = In avanti
count-down = Alla rovescia
no-clock = Senza
seconds = Secondi
bad-countdown = Il conto alla rovescia va da 1 a 1.000.000 di secondi.
bad-size = Una tavola va da 1 × 2 a 48 × 48.
bad-faces = Questa tavola accetta da 1 a { $most } tipi di tessera.
your-board = La tua tavola
board-notation = Scrivi una fila per riga. Un punto è un posto vuoto, # è un muro, e il resto sono tessere.
zero-is-face = 0 è una tessera, non un posto vuoto
play-this-board = Gioca questa tavola
shuffle-to-win = Mescolala perché si possa vincere
play-as-it-is = Giocala così com’è
pasted-impossible = Questa tavola non si può vincere.
pasted-undecided = Non si sa se questa tavola si può vincere.
pasted-empty = Non contiene tessere.
pasted-ragged =
    { $found ->
        [one] La riga { $line } ha { $found } casella, ma le altre ne hanno { $expected }.
       *[other] La riga { $line } ha { $found } caselle, ma le altre ne hanno { $expected }.
    }
pasted-too-large = Una tavola è al massimo 48 × 48, con 255 tipi di tessera.
pasted-open-quote = Riga { $line }: le virgolette non sono chiuse.
pasted-only-separators = La riga { $line } ha solo separatori: scrivici dei punti, o eliminala.
pasted-one-cell = La riga { $line } è stata letta come una sola casella. Togli le virgolette attorno e separa le caselle con spazi o virgole.
pasted-odd-face = «{ $face }» ha un numero dispari di tessere, quindi ne avanza una.
pasted-unreadable = Impossibile leggere: { $reason }
note-title = La riga { $line } è stata presa come titolo.
note-size = La riga { $line } è stata presa come dimensione della tavola.
note-maybe-title = La riga { $line } è stata letta come una fila, ma sembra la numerazione delle colonne o la dimensione della tavola; se è così, eliminala.
note-zero = 0 è stato letto come posto vuoto. Se è una tessera, usa l’interruttore qui sopra.
note-minus-one = -1 è stato letto come tessera. Scrivi # per un muro, o un punto per un posto vuoto.
note-bracket = «{ $face }» è stato letto come tessera. Se la parentesi non fa parte del nome, eliminala.
note-spaces-part = Riga { $line }: anche gli spazi sono stati letti come separatori. Metti tra virgolette un nome che ne contiene.
note-spaces-empty = Gli spazi sono stati letti come separatori. Se ogni carattere è una tessera, scrivi un punto per un posto vuoto.

## Setting up Memory

memory-setup = Memory: gioco libero
size = Dimensione
cards = Carte
pictures = Immagini
numbers = Numeri
sums-1 = Addizioni
sums-2 = Addizioni e sottrazioni
sums-3 = Con le tabelline
sums-4 = Anche con le divisioni
rule = Regola
two-at-a-time = Due alla volta
preview = Anteprima
preview-none = Nessuna
preview-until-ready = Finché voglio
second-count =
    { $seconds ->
        [one] { $seconds } secondo
       *[other] { $seconds } secondi
    }
against-computer = Contro il computer
opponent = Avversario
never-peeks = Il computer non sbircia mai: conosce solo le carte che avete visto entrambi.
pair-count =
    { $count ->
        [one] { $count } coppia
       *[other] { $count } coppie
    }
about-forgetful = Ricorda solo le ultime tre carte. Ideale per iniziare.
about-sharp = Tiene a mente otto carte, e le usa in fretta.
about-perfect = Non dimentica mai una carta. Ti servirà anche fortuna.

## Decks

deck = Mazzo
decks = Mazzi
more-decks = Altri mazzi
stickers = Sticker
nature = Frutta e animali
mahjong = Mahjong
own-pictures = Gioca con le tue parole e immagini
choose-pictures = Scegli immagini o un elenco
drop-pictures = Oppure trascina qui: immagini, una cartella, zip, CSV, Word o Excel. Restano su questo dispositivo, a meno che tu li condivida o li giochi in una stanza.
type-words = Incolla o scrivi un elenco
decks-unread = Impossibile leggere i tuoi mazzi: { $fault }.
unsaved-drafts = Non ancora salvato
go-on = Continua
discard-draft = Scarta la bozza
discard-draft-question = Scartare questa bozza?
edit = Modifica
export-deck = Esporta come file del mazzo
delete = Elimina
rename = Rinomina
duplicate = Duplica
deck-deleted = «{ $name }» è stato eliminato. Puoi annullare per un giorno.
undo-delete = Annulla
search-decks = Cerca tra mazzi e carte
no-deck-found = Nessun mazzo ha queste parole.
delete-deck-question = Eliminare questo mazzo?
delete-for-good = Elimina per sempre
your-deck = Il tuo mazzo
my-deck = Il mio mazzo
name = Nome
play-link = Gioca a Collega
play-memory = Gioca a Memory
play-match = Gioca ad Abbina
save = Salva
reading-pictures = Leggo le immagini
skipped = Saltato { $name }: { $fault }.
draft-faces = Carte: { $count }.
tap-to-adjust = Toccane una per cambiarla o toglierla.
add-words = Aggiungi al mazzo
adjust = Ritocca
crop-zoom = Zoom
crop-across = Sinistra e destra
crop-down = Su e giù
face-name = Nome della foto
done = Fatto
remove = Togli
try-words = Prova con le parole
your-words = Le tue parole
play = Gioca
open-deck = Apri
about-choosing-deck = Tocca un mazzo per usarlo nel Classico e negli altri giochi.
a-deck = Un mazzo
card-count =
    { $count ->
        [one] { $count } carta
       *[other] { $count } carte
    }
and-more =
    { $count ->
        [one] { $name } e un altro
       *[other] { $name } e altri { $count }
    }
front = Fronte
card-back = Retro
card-note = Nota
show-notes = Mostra le note, come la pronuncia
unit = Unità
units = Unità da giocare o condividere
all-units = Tutte
no-unit = Senza unità
no-back = Nessuno
a-back = { $name }, retro
picture-for-back = Usa un’immagine come retro
pair-names = Abbina ogni immagine al suo nome
voice = Leggi ad alta voce le carte scelte
listen = Ascolto: senti un lato invece di vederlo
listen-off = No
listen-fronts = Senti il fronte
listen-backs = Senti il retro
goal-listen = Tocca un altoparlante per sentire la sua carta.
a-sound = Suono
has-sound = Ha un suono
front-sound = Il suono del fronte
back-sound = Il suono del retro
record-sound = Registra
stop-recording = Ferma
sound-file = File audio
hear-sound = Ascolta
remove-sound = Togli il suono
sound-not-taken = Il suono non è stato aggiunto: { $fault }.
microphone-refused = Il microfono è bloccato per questa pagina. Consentilo nelle impostazioni del browser per questo sito, o scegli un file audio.
microphone-insecure = I browser registrano solo a un indirizzo https, o sul computer che esegue Lianlian. Scegli un file audio.
microphone-unavailable = Nessun microfono trovato, o lo usa un altro programma. Controllalo, o scegli un file audio.
voice-languages = Lingue, per la voce
fronts-are-in = Fronte
backs-are-in = Retro
language-by-script = In base alle lettere
starter-decks = Mazzi da provare
starter-words = Prime parole
starter-tables = Tabelline
starter-animals = Animali
paste-list = Due colonne di un foglio di calcolo, o solo parole
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = Separatore e intestazione
list-preview = L’elenco, com’è stato capito
column-number = Colonna { $number }
left-out = Esclusa
replace-words = Sostituisci le parole del mazzo con questo elenco
separator = Separato da
separator-tab = Tabulazioni
separator-comma = Virgole
separator-semicolon = Punti e virgola
separator-bar = Barre: |
separator-dash = Un trattino
separator-equals = Un uguale
separator-colon = Due punti
separator-space = Uno spazio
separator-lines = Una carta per riga
separator-words = Una carta per parola
separator-characters = Una carta per carattere
separator-own = Altro testo
own-separator = Quel testo
try-separator = Leggi con: { $separator }
has-header = La prima riga è un’intestazione
make-header = Usa la prima riga come intestazione
sheet = Foglio
sheets-alike = Tutti quelli simili
encoding = Codifica
encoding-gbk = Cinese semplificato (GBK)
encoding-big5 = Cinese tradizionale (Big5)
encoding-japanese = Giapponese (Shift JIS)
encoding-korean = Coreano (EUC-KR)
encoding-western = Europa occidentale
encoding-central = Europa centrale
encoding-cyrillic = Cirillico
encoding-arabic = Arabo
leave-file-out = Escludi questo file
list-cards = Carte in questo elenco: { $count }.
list-header = La riga { $line } è stata presa come intestazione.
list-maybe-header = La riga { $line } è una carta, ma potrebbe essere un’intestazione.
list-maybe-separator = Questo elenco si può leggere anche in un altro modo.
list-long-skipped = La riga { $line } è esclusa finché un lato supera i 200 caratteri.
list-brackets = Dalla riga { $line }, le parentesi dopo il fronte sono escluse, perché una colonna ha le note.
list-unit-shortened = Dalla riga { $line }, i nomi delle unità sono tagliati a 40 caratteri.
list-blank-rows = Righe vuote saltate: { $count }.
list-hidden-rows = Righe nascoste saltate in «{ $sheet }»: { $count }, dalla riga { $row }.
list-empty-columns = Colonne vuote saltate: { $count }.
list-one-sided = Carte con un solo lato: { $count }.
list-repeats = Doppioni saltati: { $count }.
list-quotes-are-text = La riga { $line } ha virgolette spaiate, quindi sono state lette tutte come testo.
list-spaces-part = Gli spazi sono stati letti come separatori. Metti una frase tra virgolette.
list-skipped-sheet = Il foglio «{ $name }» è stato saltato.
list-formatted = La cella { $cell } contiene una data o un numero formattato, letto come { $read }.
list-in-file = { $name }: { $why }
list-failed = L’elenco non è stato letto: { $fault }.
list-empty = Non contiene parole.
list-too-large = Un elenco è al massimo di 10 MB. Dividilo in elenchi più piccoli.
list-too-large-unpacked = Decompresso supera i 100 MB. Dividilo in elenchi più piccoli.
list-too-many = Un mazzo ha al massimo 5.000 carte, e così sarebbero di più. Dividi l’elenco.
list-too-many-rows = Un elenco ha al massimo 20.000 righe. Dividilo in elenchi più piccoli.
list-too-wide = La riga { $line } ha più di 200 colonne. Elimina quelle che non servono.
list-too-long = La riga { $line } ha un lato di più di 200 caratteri. Accorcialo.
list-encoding = Non è testo nella codifica { $name }. Scegli la codifica qui sotto; Excel in italiano salva spesso come Europa occidentale.
list-damaged = Questa cartella di lavoro o questo documento è danneggiato. Salvalo di nuovo.
list-is-anki = È un pacchetto di Anki. In Anki scegli File, Esporta e Note in testo semplice.
list-is-apple = Viene da Pages o Numbers. Lì scegli File, Esporta come, e Word o Excel.
list-is-pdf = È un PDF. Copia l’elenco e incollalo qui, o usa il file originale.
list-is-other-document = È un file di Office vecchio o cifrato, o un altro tipo di documento. Salvalo come .xlsx o .docx, senza password.
notice-list-unread = L’elenco ha un problema. Prima correggilo o svuotalo.
notice-zip-names = I nomi dei file in questo zip non sono UTF-8 e potrebbero apparire sbagliati. Per conservarli, estrailo e aggiungi le immagini.
keep-deck = Tieni questo mazzo
notice-deck-kept = Fatto. Ora è in Mazzi.
offer-newer = È un aggiornamento di un tuo mazzo
offer-same = Queste carte sono nei tuoi mazzi.
offer-older = Hai una versione più recente di questo mazzo, e resta com’è.
offer-conflict = Hai modificato tu queste carte, quindi resterà anche la tua versione.
offer-has-draft = La tua copia ha modifiche non salvate. Salvale o scartale, poi riapri questo.
open-draft = Vedi le mie modifiche
open-your-copy = Apri la tua copia
what-changes = Che cosa cambia
cards-changed = Carte modificate: { $count }.
cards-removed = Carte tolte: { $count }.
cards-added = Carte nuove: { $count }.
languages-changed = Le lingue della voce sono cambiate.
media-changed = (altro suono o immagine)
update-deck = Aggiorna il mio mazzo
keep-both = Tieni entrambi
notice-deck-updated = Il tuo mazzo è aggiornato.
notice-both-kept = Ora entrambe le versioni sono in Mazzi.
print = Stampa
share-deck = Condividi
download-as-game = Scarica come gioco
making-game = Creo il file…
game-downloaded = Manda questo file a chi vuoi. Si apre in un browser, senza rete.
share-this-deck = Condividi questo mazzo
deck-has-changes = Questo mazzo ha modifiche non ancora salvate.
save-and-share = Salva e condividi
deck-reach-anyone = Chi inquadra il codice o apre il link può giocare, senza account.
deck-reach-network = Solo i dispositivi di questa rete possono aprire il link, e solo finché Lianlian è in esecuzione qui.
deck-reach-nobody = Solo questo dispositivo può aprire il link. Per dare il mazzo a qualcuno, scaricalo come gioco.
deck-reach-file = Questo gioco è un file, quindi non ha un link. Scarica il mazzo come gioco e manda quello.
deck-too-long-for-qr = Questo mazzo è troppo lungo per un codice QR.
deck-too-long = Questo mazzo è troppo lungo per un link. Scaricalo come gioco e manda quello.
deck-has-pictures = Le immagini non stanno in un link. Scarica il mazzo come gioco, che tutti possono aprire. Il file del mazzo serve a chi ha Lianlian e vuole modificarlo.
deck-not-here = Questo mazzo non è su questo dispositivo. Per mandare un mazzo, usa il suo pulsante Condividi.
link-damaged = Questo link è danneggiato. Chiedilo di nuovo.
link-cut = Questo link è stato tagliato, come fanno le chat con i messaggi lunghi. Chiedilo intero, o chiedi una sola unità, o un file.
link-long-for-chat = Questo link è così lungo che una chat potrebbe tagliarlo, e una classe non riuscirebbe a inquadrarlo sul grande schermo.
link-long-for-wall = Questo codice QR è troppo fitto per inquadrarlo dal fondo dell’aula.
send-unit-or-file = Scegli un’unità qui sopra, o manda un file.
send-file = Puoi mandare un file.
link-has-no-sounds = I suoni non stanno in un link. Manda un file per dare anche quelli.
link-newer = Questo link viene da una versione più recente di Lianlian. Ricarica e riprova.
link-too-large = Questo link contiene più di quanto stia in un mazzo: 5.000 carte, di 200 caratteri per lato.
qr-enlarge = Tocca per ingrandire
qr-shrink = Tocca per tornare
embed = Mettilo in una pagina web
embed-game = Gioco
embed-code = HTML
copy-code = Copia l’HTML
goal-join-sides = Unisci ogni tessera chiara a quella scura che va con lei, con al massimo due svolte.
goal-match-sides = Una carta chiara va con una scura.
goal-answer = Abbina ogni carta alla sua risposta. Un errore mostra la risposta e costa 3 secondi.
needs-backs = { $game } richiede un mazzo con carte a due lati, come una parola e il suo significato.
deck-passed-over = «{ $name }» non è adatto a questa tavola, quindi la partita usa un altro mazzo.
play-fitted = Gioca su una tavola adatta al mazzo
play-only = Gioca solo con «{ $name }»
round-progress = Round { $number } · carte fatte: { $known } su { $cards }
practice-progress = Allenamento · carte fatte: { $known } su { $cards }
confused = Hai confuso queste
next-round = Prossimo round
practise = Allenati con queste
review = Ripasso
start-review = Ripassa ora
about-review = Le carte a cui rispondi in Abbina tornano prima che tu le dimentichi. Tieni un mazzo, e la pagina iniziale ti dirà quando ripassare.
cards-to-review =
    { $count ->
        [one] { $count } carta da ripassare
       *[other] { $count } carte da ripassare
    }
most-urgent = Carte più urgenti: { $count }
all-for-today = Per oggi è tutto.
more-can-wait =
    { $count ->
        [one] Ancora { $count } carta da ripassare, quando vuoi.
       *[other] Ancora { $count } carte da ripassare, quando vuoi.
    }
review-more = Ripassa ancora
review-stop = Fatto
nothing-due = Niente da ripassare.
next-review = Prossimo ripasso: { $date }
finding-due = Cerco le carte da ripassare…
review-failed = Impossibile leggere le carte da ripassare: { $fault }.
keep-to-review = Tieni questo mazzo, e le sue carte torneranno al momento giusto.
your-progress = I tuoi progressi
stage-known = Sapute
stage-learning = In studio
stage-due = Da rivedere
stage-new = Nuove
most-mixed-up = Le più confuse
miss-count =
    { $count ->
        [one] { $count } errore
       *[other] { $count } errori
    }
reset-progress = Azzera i progressi
progress-was-reset = I progressi sono azzerati. Puoi annullare per un giorno.
progress-unread = Impossibile leggere le tue risposte precedenti: { $fault }.
notice-progress-not-changed = I tuoi progressi non sono cambiati: { $fault }.
answers = Risposte
notice-right-but-blocked = Coppia giusta! Ci sono altre tessere in mezzo: togli prima quelle.
notice-no-voice = Questo dispositivo non ha una voce per quella lingua. Aggiungine una nelle sue impostazioni.

## Records and backups

records = Record
no-records = Finisci una partita, e comparirà qui.
played = Giocate
won = Vinta
best = Migliore
best-with-help = Migliore con aiuto
average = Media
top-score = Punteggio massimo
streak = Serie
win-rate = Vittorie
stars = Stelle
wins-and-share = { $wins } ({ $share })
other-games = Altre partite
top-ten = Le dieci migliori
top-ten-with-help = Le dieci migliori con aiuto
trend-time = Tempo delle ultime { $count } vittorie. Più basso è meglio.
trend-score = Punti delle ultime { $count } vittorie. Più alto è meglio.
trend-lead = Vantaggio in coppie, nelle ultime { $count } partite.
points =
    { $score ->
        [one] { $score } punto
       *[other] { $score } punti
    }
finished = Finita
player-won = Ha vinto { $player }
drawn = Pareggio
winner-unknown = Vincitore non registrato
practice-tag = Allenamento
play-number-again = Rigioca la partita { $number }
export-csv = Esporta in CSV
reading-records = Leggo i tuoi record…
records-unread = Impossibile leggere i tuoi record, potrebbe mancarne qualcuno: { $fault }.
try-again = Riprova
each-game = Ogni partita
not-won = Non vinta
place-number = { $place }° posto
place-unknown = Posizione sconosciuta
show-more = Mostra altro
delete-result-question = Eliminare questo risultato?
delete-results = Elimina tutti i risultati
delete-results-question = Eliminare tutti i risultati?
delete-results-details = Risultati da eliminare: { $count }. Se ne vanno anche le stelle del Viaggio e le tue serie.
keep-them = Tienili
backup = Backup
backup-contents = Un solo file contiene record, partite, impostazioni, mazzi, risposte e bozze. L’importazione aggiunge ciò che manca. Un mazzo modificato da entrambe le parti resta in due copie.
not-persistent = Questo browser non ha promesso di conservare i tuoi record: Safari, per esempio, cancella i siti non visitati per una settimana. Esporta un backup ogni tanto.
persistent = Questo browser ha promesso di conservare i tuoi record.
why-persist = Puoi chiedergli di conservarli. Potrebbe chiederti il permesso.
no-promise-yet = Finora non ha accettato. Alcuni browser accettano solo dopo che il gioco è installato.
ask-to-persist = Chiedi di conservare i record
cannot-download = Questa app non può salvare file. Apri la pagina in un browser, dal menu nell’angolo.
home-screen-storage = Su iPhone o iPad, Safari e l’app nella schermata Home hanno record separati. Per spostare i tuoi:
home-screen-export = In Safari, apri Record e scegli Esporta un backup.
home-screen-import = Nell’app, apri Record, scegli Importa un backup e seleziona quel file.
played-in-safari = Hai già giocato in Safari? Questa app ha record suoi. Porta qui i tuoi
export-backup = Esporta un backup
import-backup = Importa un backup
set-aside-count = Voci messe da parte perché danneggiate o di una versione più recente: { $count }.
download-set-aside = Scaricale
incomplete-backup = Questo backup sarebbe incompleto
incomplete-backup-details = Impossibile leggere alcuni risultati o mazzi: { $fault }.
deck-left-out = Impossibile leggere il mazzo «{ $name }»: { $fault }.
not-now = Non ora
export-the-rest = Esporta il resto
imported = Importato
results = Risultati
added = Nuovi
updated = Cambiati
left-as-is = Uguali

## Settings

settings = Impostazioni
language = Lingua
colours = Colori
colours-auto = Come il dispositivo
colours-light = Chiari
colours-dark = Scuri
sound = Suono
buzz = Vibrazione
text-size = Dimensione del testo
high-contrast = Contrasto elevato
corner-numbers = Numeri nell’angolo delle tessere del mahjong
untimed = Nessun limite di tempo (una partita a tempo conta allora come giocata con aiuto)
keep-second = Dopo un errore, tieni scelta la seconda tessera
lost-notice = Avvisami subito se una mossa fa perdere
miss-delay = Un errore resta scoperto per
half-a-second = Mezzo secondo
until-next-pick = Fino alla scelta dopo

## How to play

how-to-play = Come si gioca
manual-playing = Manuale del giocatore (in inglese)
manual-teaching = Manuale per insegnanti (in inglese)
help-link = Scegli due tessere uguali. Spariscono se una linea può unirle passando per caselle vuote, con al massimo due svolte. Svuota la tavola per vincere; nel Classico hai 60 secondi.
help-straight = Dritta
help-one-turn = Una svolta
help-two-turns = Due svolte
help-ring = In quasi tutte le altre tavole la linea può passare anche all’esterno. Ogni tavola si può vincere, ma con quattro tessere uguali l’ordine conta. Un indizio ti dice sempre se puoi ancora vincere.
help-twins = «Evidenzia le tessere uguali», nel menu, mostra quelle che vanno con la tessera scelta. Conta come aiuto. In una partita già aiutata, una pressione lunga o il clic destro fa lo stesso.
help-memory = Nel Classico, studia i venti numeri quanto vuoi, poi trova le dieci coppie. Se sbagli, la prima carta si copre e la nuova resta scoperta. Il tempo parte dalla prima scelta.
help-two-flip = Negli altri modi giri due carte alla volta. Con più giocatori, chi fa una coppia gioca ancora, e vince chi ne ha di più.
keyboard = Tastiera
help-keyboard = Vai alla tavola con Tab, poi:
key-move = Spostati
key-row-ends = Estremi della riga
key-pick = Scegli
key-pause = Pausa o riprendi
key-sound = Suono sì o no

## The lesson

lesson-step = Lezione: { $step } di { $steps }
lesson-straight = Scegli i due 1. Li unisce una linea dritta.
lesson-one-turn = La linea può fare una svolta. Scegli di nuovo entrambi.
lesson-two-turns = Può svoltare anche due volte, per aggirare un ostacolo.
lesson-clear-the-way = Tre svolte sono troppe. Prova gli 1, poi libera loro la strada.
lesson-thaw = Un 2 è ghiacciato. Unisci gli 1, e il ghiaccio accanto si rompe.
lesson-thaw-in-turn = Si rompe solo il ghiaccio accanto a una coppia. Scendi poco a poco.
lesson-lift = Tocca la tessera coperta per vederla. Poi scegli quella uguale.
lesson-recall = Dopo un errore, le tessere si ricoprono. Ricorda che cosa hai visto.
lesson-over = La regola è tutta qui!
lesson-last-word = Tessere uguali, una linea libera, al massimo due svolte. Svuota la tavola per vincere.
lesson-last-word-ice = Il ghiaccio blocca la linea come ogni tessera, e mescolare non lo sposta.
lesson-last-word-veils = Guarda quante volte vuoi. Il velo resta sulla sua tessera, anche quando scorre.

## Rooms

rooms = Stanze
play-in-a-room = Gioca in una stanza
about-a-room = Gareggiate adesso, ognuno sul suo telefono.
about-rooms = Apri una stanza e mostra il codice. Possono entrare fino a cinquanta persone, senza account.
create-room = Crea una stanza
join = Entra
have-a-room-code = Hai un codice?
room-code = Codice della stanza
go-to-room = Vai
bad-room-code = Il codice di una stanza ha sei cifre.
room-title = Stanza { $code }
back-to-room = Torna alla stanza { $code }
no-rooms-here = Questo Lianlian non ha stanze. Per aprirne una, scarica il programma Lianlian su un computer e avvialo.
rooms-unreachable = Il server delle stanze non ha risposto, o non serve questo sito. Controlla la connessione e riprova.
race-by-link = Gareggia con un link
about-race-by-link = Chi apre questo link ha la stessa tavola. Contate fino a tre, iniziate insieme e confrontate i tempi.
open-this-game = Apri questa partita
invite = Invito
scan-to-join = Inquadra per entrare, o apri il link.
scan-on-this-network = Inquadra per entrare, sullo stesso Wi-Fi o sulla stessa rete.
let-phones-join = Fai entrare i telefoni di questa rete
room-only-here = Per ora solo questo computer raggiunge la stanza.
a-phone-has-joined = Un telefono è entrato. Anche gli altri possono inquadrare.
lan-not-switched = Non ha funzionato. Chiudi la finestra di Lianlian, riaprila e riprova.
no-network = Questo computer non è in rete. Collegalo al Wi-Fi dei telefoni.
phones-cannot-join = I telefoni non entrano?
cause-firewall = Un firewall su questo computer potrebbe bloccarli. Se chiede di Lianlian, scegli Consenti.
cause-guest-network = Una rete ospiti isola i dispositivi, come certe reti scolastiche. Mettili tutti sul Wi-Fi principale, o sull’hotspot di un telefono.
cause-adapter = Questo computer potrebbe avere un’altra connessione, come una VPN o un cavo. Spegni la VPN, o prova un altro indirizzo.
try-another-address = Prova un altro indirizzo di questo computer
room-is-locked = La stanza è chiusa a chiave: non può entrare nessun altro.
lock-room = Chiudi a chiave la stanza
only-watch = Guardo soltanto
change-game = Cambia gioco
minutes-a-round = Minuti per round
no-limit = Senza limite
no-time-limit = Senza limite di tempo
host-sets-limit = Qui il limite di tempo è uguale per tutti. Chiedi all’host di toglierlo.
link-race = Gara di Collega
about-link-race = Tutti hanno la stessa tavola. Svuotala per primo.
memory-race = Gara di Memory
about-memory-race = Tutti hanno le stesse carte. Trova tutte le coppie per primo.
memory-table = Memory a turni
about-memory-table = Da due a quattro giocano a turno su una tavola. Chi fa una coppia gioca ancora.
start-round = Avvia il round
rematch = La rivincita, su una nuova tavola.
needs-players = Per un round servono due giocatori. Ne aspettiamo un altro.
fetching-deck = Preparo le carte…
waiting-for-start = Aspettiamo che { $player } avvii il round.
host-is-away = L’host è assente, quindi puoi avviare tu.
host = Host
watching = Guarda
away = Assente
head-count =
    { $count ->
        [one] { $count } giocatore
       *[other] { $count } giocatori
    }
point-count =
    { $count ->
        [one] { $count } punto
       *[other] { $count } punti
    }
win-count =
    { $count ->
        [one] { $count } vittoria
       *[other] { $count } vittorie
    }
tally = Punti totali
about-tally = Un punto per ogni giocatore battuto in un round.
standings = Classifica
round-number = Round { $number }
room-round = { $game } · Round { $number }
wins-the-round = { $player } vince il round { $number }!
round-drawn = Il round { $number } è pari
you-placed-in = Sei al { $place }° posto, in { $time }.
you-finished-in = Hai finito in { $time }.
finished-too-late = Il round era già finito quando il tuo arrivo ha raggiunto la stanza.
you-placed = Sei al { $place }° posto.
you-are-watching = Stai guardando questo round.
mute = Togli il suono
unmute = Attiva il suono
end-round = Termina il round
end-round-question = Terminare il round per tutti?
end-round-details = Chi non ha finito è classificato in base alle coppie.
end-it = Termina ora
leave-room = Esci
leave-room-question = Uscire dalla stanza?
leave-room-details = Perderai il posto e i punti.
host-leaves-details = La stanza continua, e chi è qui da più tempo diventa l’host.
stay = Resta
leave-for-good = Esci dalla stanza
remove-player = Rimuovi { $player }
remove-player-question = Rimuovere { $player }?
remove-player-details = Chiudi anche la stanza a chiave, o potrà tornare con un altro nome.
remove-them = Rimuovi
reconnecting = Riconnessione…
server-is-gone = Il server non risponde
table-waits = Senza, questa partita non può continuare. Riconnessione…
play-something-else = Gioca ad altro
race-out-of-reach = Riconnessione… Continua!
room-out-of-reach = Il server non risponde. Riconnessione…
finish-alone = La stanza non c’è più. Continua!
finish-without-server = Il server si è fermato. Continua!
room-has-closed = Questa stanza è chiusa.
result-is-kept = Il tuo risultato resta in Record.
another-room = Apri un’altra stanza o entraci
play-here = Gioca qui
refused-version = Questa pagina e il server hanno versioni diverse. Ricarica la pagina; se non basta, uno dei due va aggiornato.
refused-no-room = Nessuna stanza ha questo codice. Forse è stata chiusa. Verifica il codice con l’host.
refused-stopped = Il server è stato fermato, quindi la stanza è chiusa.
refused-name = Scrivi un nome, così gli altri ti riconoscono.
refused-name-taken = Qualcuno in questa stanza ha già quel nome. Scegline un altro.
refused-full = La stanza è piena: ha { $most } posti oltre all’host. Riprova quando esce qualcuno.
refused-locked = L’host ha chiuso la stanza a chiave. Chiedi di riaprirla.
refused-removed = L’host ti ha rimosso da questa stanza.
refused-elsewhere = Il tuo posto è in uso in un’altra scheda.
refused-deck-size = Quel mazzo è troppo grande per una stanza, che accetta { $megabytes } MB. Usa meno immagini.
refused-deck-space = Ora il server non ha spazio per un altro mazzo. Scegline uno di quelli inclusi.
refused-busy = Ora il server è pieno. Riprova tra qualche minuto.
refused-other = Il server non l’ha accettato. Ricarica la pagina e riprova.
notice-reshuffled-for-time = Non c’erano più mosse. Le tessere sono state mescolate, e questo aggiunge { $seconds } s.
notice-room-out-of-reach = Ora la stanza non è raggiungibile. Riprova tra un momento.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 1 di cerchi
tile-1-of-bamboo = 1 di bambù
tile-1-of-characters = 1 di caratteri
tile-2-of-dots = 2 di cerchi
tile-2-of-bamboo = 2 di bambù
tile-2-of-characters = 2 di caratteri
tile-3-of-dots = 3 di cerchi
tile-3-of-bamboo = 3 di bambù
tile-3-of-characters = 3 di caratteri
tile-4-of-dots = 4 di cerchi
tile-4-of-bamboo = 4 di bambù
tile-4-of-characters = 4 di caratteri
tile-5-of-dots = 5 di cerchi
tile-5-of-bamboo = 5 di bambù
tile-5-of-characters = 5 di caratteri
tile-6-of-dots = 6 di cerchi
tile-6-of-bamboo = 6 di bambù
tile-6-of-characters = 6 di caratteri
tile-7-of-dots = 7 di cerchi
tile-7-of-bamboo = 7 di bambù
tile-7-of-characters = 7 di caratteri
tile-8-of-dots = 8 di cerchi
tile-8-of-bamboo = 8 di bambù
tile-8-of-characters = 8 di caratteri
tile-9-of-dots = 9 di cerchi
tile-9-of-bamboo = 9 di bambù
tile-9-of-characters = 9 di caratteri
tile-east-wind = Vento dell’est
tile-south-wind = Vento del sud
tile-west-wind = Vento dell’ovest
tile-north-wind = Vento del nord
tile-red-dragon = Drago rosso
tile-green-dragon = Drago verde
tile-white-dragon = Drago bianco
tile-plum-blossom = Fiore di pruno
tile-spring = Primavera
tile-orchid = Orchidea
tile-summer = Estate
tile-chrysanthemum = Crisantemo
tile-autumn = Autunno
tile-bamboo = Bambù
tile-winter = Inverno
tile-apple = Mela
tile-panda = Panda
tile-banana = Banana
tile-cat = Gatto
tile-grapes = Uva
tile-dog = Cane
tile-watermelon = Anguria
tile-rabbit = Coniglio
tile-orange = Arancia
tile-pig = Maiale
tile-strawberry = Fragola
tile-frog = Rana
tile-pineapple = Ananas
tile-fox = Volpe
tile-cherries = Ciliegie
tile-chick = Pulcino
tile-pear = Pera
tile-penguin = Pinguino
tile-peach = Pesca
tile-elephant = Elefante
tile-lemon = Limone
tile-lion = Leone
tile-kiwi = Kiwi
tile-owl = Gufo
tile-blueberries = Mirtilli
tile-whale = Balena
tile-avocado = Avocado
tile-crab = Granchio
tile-coconut = Cocco
tile-turtle = Tartaruga
tile-dragon-fruit = Pitaya
tile-bee = Ape
tile-starfruit = Carambola
tile-octopus = Polpo
tile-mangosteen = Mangostano
tile-butterfly = Farfalla
tile-happy = Felice
tile-in-love = Innamorato
tile-cool = Disinvolto
tile-crying = In lacrime
tile-angry = Arrabbiato
tile-sleepy = Assonnato
tile-party = In festa
tile-proud = Fiero
tile-poorly = Malato
tile-angelic = Angelico
tile-pirate = Pirata
tile-hungry = Affamato
tile-singing = Canterino
tile-sneaky = Furtivo
tile-frozen = Congelato
tile-clever = Sapiente
tile-scared = Spaventato
tile-dapper = Elegante

## Battle

battle = Battaglia
about-battle = Una gara di Collega contro i computer, con oggetti.
goal-battle = Svuota la tua tavola per primo. Coppie veloci di fila danno oggetti.
help-battle = Quattro coppie veloci danno un oggetto, o due se sei indietro. Puoi tenerne tre. Un attacco va a chi è in testa tra gli altri.
items = Oggetti
bomb = Bomba
about-bomb = Toglie una coppia per te.
shield = Scudo
about-shield = Una volta alzato, ferma il prossimo attacco.
about-veils-item = Copre metà delle tessere di chi è in testa.
mirror = Specchio
about-mirror = Ribalta la tavola di chi è in testa.
fog = Nebbia
about-fog = Sfoca la tavola di chi è in testa.
no-item = Nessun oggetto
next-item = Prossimo oggetto
item-for = { $item }, per { $player }
item-earned = Nuovo: { $item }.
attack-received = Da { $player }: { $what }
under-veils = i veli coprono metà delle tue tessere.
under-mirror = uno specchio ribalta la tua tavola.
under-fog = la nebbia sfoca la tua tavola.
attack-stopped = Il tuo scudo ha fermato { $player }.
attack-was-stopped = { $player } aveva uno scudo.
attack-sent = Inviato a { $player }: { $item }.
attack-ended = L’attacco è finito.
said-shielded = Scudo alzato
key-item = Usa un oggetto
computers = Computer
computer-number = Robot { $number }
computer-count = { $count } computer
change-opponents = Cambia avversari
their-pace = Il loro ritmo
gentle = Calmo
steady = Costante
swift = Veloce
about-pace = Un computer vede solo ciò che vedresti tu, e impiega di più con le coppie difficili da notare.
board-patterns = Motivi

## Endless

endless = Infinito
goal-endless = Ogni coppia aggiunge tempo, e ogni tavola è un po’ più difficile. Svuotane più che puoi.
board-number = Tavola { $number }
board-count =
    { $count ->
        [one] { $count } tavola
       *[other] { $count } tavole
    }
walls = Muri
pair-adds = +{ $seconds } s
end-run = Termina la partita
run-over = La partita è finita
boards-cleared = Tavole svuotate
trend-boards = Tavole svuotate nelle ultime { $count } partite. Più alto è meglio.
challenge-run = Infinito, sulle stesse tavole.
entry-ran = { $name } ha raggiunto { $result }.
you-did-better = Hai fatto meglio!
notice-reshuffled-for-free = Non c’erano più mosse, quindi le tessere sono state mescolate.

## Drawing a board

draw-a-board = Disegna una tavola
drawn-board = Disegnata
change-or-keep = Modifica o tieni questa tavola
brush = Pennello
plain-tile = Tessera
eraser = Gomma
a-marked = { $name }, con una croce
clear-drawing = Svuota
keep-drawing = Tieni
kept = Salvata
mirroring = Simmetria
mirror-none = No
mirror-sides = Due lati
mirror-quarters = Quattro lati
grid-size = Griglia
drawing-keys = Con la tastiera: le frecce spostano, Invio dipinge, e Maiusc con una freccia estende il contenuto della casella.
drawing-ready =
    { $count ->
        [one] { $count } coppia, pronta da giocare.
       *[other] { $count } coppie, pronte da giocare.
    }
drawing-odd = Una tessera non ha compagna e resterà fuori.
drawing-not-for-rooms = Con il ghiaccio, una stanza accetta al massimo 36 coppie.
drawing-too-few = Dipingi almeno due tessere.
drawing-sealed-off = I muri chiudono un numero dispari di tessere, sulle croci. Apri un muro o aggiungi una tessera.
drawing-stranded = I muri isolano la tessera con la croce. Aprile un passaggio.
drawing-never-thaws = Il ghiaccio con la croce non si scioglierebbe mai. Mettigli accanto una tessera.
drawing-frozen-in = Il ghiaccio con la croce blocca delle tessere. Usa meno ghiaccio, o più tessere.
your-boards = Le tue tavole
drawings-in-rooms = Quando apri una stanza, le trovi tra le tavole della gara di Collega.
delete-drawing-question = Eliminare questa tavola?
notice-drawing-kept = Ciò che stavi disegnando ora è in «Le tue tavole».
send-drawing = Chi apre questo link può giocare la tua tavola e tenerla.
drawing-damaged = Il link di questa tavola è tagliato o danneggiato. Chiedilo di nuovo intero.
drawing-newer = Questa tavola viene da una versione più recente di Lianlian. Ricarica e riprova.
drawing-too-large = Una tavola disegnata ha da 1 a { $side } colonne e righe, ma quella di questo link no.

## Options of Link, and looks

show-open-pairs = Mostra quante coppie si possono unire
open-pair-count = Possibili: { $count }
music = Musica
backdrop = Sfondo
backdrop-bamboo = Bambù
backdrop-waves = Onde
backdrop-lattice = Graticcio
backdrop-clouds = Nuvole
backdrop-stars = Cielo stellato
tile-set = Stile delle tessere
set-porcelain = Porcellana
set-jade = Giada
set-wood = Legno
set-rose = Rosa
set-gold = Oro
opens-with-stars = { $stars } stelle
shisen-sho = Shisen-Sho
finish-with = Finisci con { $time }
finish-in-time = Finisci in tempo

## Class games, reports and homework

teach-a-class = Fai lezione
about-teaching = Giochi di classe, compiti e resoconti.
class-game = Gioco di classe
about-class-game = Abbina le carte finché c’è tempo. Una risposta giusta vale un punto, un errore ne toglie uno.
about-class-room = Ognuno gioca le tue parole sul suo dispositivo, da solo o a squadre. Tu vedi gli errori.
needs-cards = Servono { $count } carte con un retro. Scegli un altro mazzo, o più unità.
waiting-for-class = Aspettiamo che entri la classe.
teams = Squadre
team = Squadra
no-teams = Nessuna
team-count = { $count } squadre
about-teams = Premi di nuovo il numero per rimescolare le squadre. Per spostare un giocatore, premi la matita accanto al nome.
team-name =
    { $number ->
        [0] Squadra rossa
        [1] Squadra blu
        [2] Squadra verde
        [3] Squadra gialla
        [4] Squadra viola
        [5] Squadra arancione
        [6] Squadra rosa
       *[7] Squadra marrone
    }
give-names = Assegna i nomi
you-are = Tu sei { $player }
show-on-wall = Mostra sul grande schermo
wall-in-new-window = In un’altra finestra
add-minute = Aggiungi un minuto
host-has-paused = L’host ha messo in pausa il round.
leaders = In testa
round-is-over = Il round { $number } è finito
you-scored =
    { $count ->
        [one] Hai { $count } punto.
       *[other] Hai { $count } punti.
    }
teacher-leaves-details = La stanza si chiude per tutti. I resoconti restano su questo dispositivo.
manage-player = Modifica { $player }
give-seat = Sposta su un altro dispositivo
about-seat-code = Mostralo solo a { $player }. Sul nuovo dispositivo va inquadrato, oppure si apre la stanza e si scrive il codice del posto.
seat-code = Codice del posto
seat-code-lasts = Vale una volta, entro { $minutes } minuti. Nome, squadra e punti lo seguono.
have-a-seat-code = Hai un codice del posto?
refused-seat-given = L’host ha spostato il tuo posto su un altro dispositivo.
refused-seat-code = Quel codice del posto è sbagliato, già usato o scaduto. Controllalo, o chiedine un altro all’host.
notice-deck-too-large = Quel mazzo è di { $megabytes } MB, e una stanza accetta { $most } MB. Scegli alcune unità nella sua pagina, o usa meno immagini.
reports = Resoconti
about-reports = Ogni gioco di classe e ogni compito lascia qui un resoconto, solo su questo dispositivo.
report-is-kept = Questo resoconto resta su questo dispositivo, in Amici → Fai lezione.
round-in-a-room = Round in una stanza
teach-again = Carte da rispiegare
nothing-missed = Nessuno ha sbagliato una carta.
every-card = Tutte le carte
percent-right = { $percent }% giuste
not-asked = Non chiesta
play-hardest = Gioca le carte più difficili
hardest-cards = Le carte più difficili
download-report = Scarica il resoconto
heading-points = Punti
heading-pairs = Coppie
heading-cards-done = Carte fatte
heading-right = Giuste
heading-misses = Errori
heading-missed = Carte sbagliate
heading-mix-ups = Scambi
delete-report = Elimina questo resoconto
delete-report-question = Eliminare questo resoconto?
report-not-here = Questo resoconto non è su questo dispositivo. Aprilo su quello che l’ha creato.
reports-unread = Impossibile leggere i resoconti: { $fault }.
notice-report-not-stored = Impossibile salvare il resoconto. Scaricalo prima di chiudere questa pagina.
notice-report-not-deleted = Il resoconto non è stato eliminato: { $fault }.
homework = Compito
set-homework = Assegna un compito
how-to-set-homework = Apri un mazzo e scegli Assegna un compito. Gli alunni rimandano un codice.
goal = Obiettivo
homework-goal =
    { $count ->
        [1] Rispondi bene a ognuna delle { $cards } carte.
        [2] Rispondi bene due volte a ognuna delle { $cards } carte.
       *[other] Rispondi bene { $count } volte a ognuna delle { $cards } carte.
    }
cards-left-out = Carte escluse, perché senza retro o con un lato in comune con un’altra: { $count }.
make-the-link = Crea il link
homework-has-pictures = Il compito sta in un link, che non può contenere immagini. Scegli un mazzo o unità di sole parole.
homework-too-long = Un compito accetta fino a { $most } carte. Scegli meno unità, o un mazzo più corto.
send-homework = Manda questo alla classe
homework-out-of-reach = Da casa gli alunni non possono aprire questo indirizzo. Assegna il compito da un Lianlian che sia sul web.
collect-results = Raccogli i risultati
paste-codes = Incolla i codici ricevuti, anche con la chat attorno
codes-read = Codici letti: { $count }.
no-codes-found = Qui non c’è nessun codice. Ognuno inizia con LLH1.
code-damaged-at = Riga { $line }, «{ $excerpt }»: questo codice è danneggiato. Chiedilo di nuovo.
code-newer-at = Riga { $line }, «{ $excerpt }»: questo codice è di una versione più recente. Ricarica e incollalo di nuovo.
code-for-other-homework = Riga { $line }: il codice di { $player } è di un altro compito.
for-honest-pupils = È pensato per alunni onesti: un codice non prova chi ha giocato, né come.
unknown-homework = È il risultato di { $player }, per un compito che non è su questo dispositivo. Se sei l’insegnante, apri qui il link del compito, scegli di raccogliere i risultati e riapri questo link.
homework-needs-name = Scrivi il tuo nome, così l’insegnante sa di chi è il lavoro.
homework-progress = { $done } su { $needed }
homework-done = Ben fatto, { $player }! Hai finito tutto.
send-result = Manda questo all’insegnante
send-so-far = Manda quello che hai fatto finora
see-the-cards = Vedi le carte
someone-else = Tocca a un altro su questo dispositivo
collect-here = Per l’insegnante: raccogli qui i risultati
simple-mode = Modo semplice
simple-about = Un solo gioco con tessere grandi, senza tempo, senza punti e senza sconfitte. Resta attivo finché non esci.
simple-unnamed = Foto senza nome: { $count }. Modifica il mazzo per dare loro un nome: viene mostrato e pronunciato quando si trova la coppia.
simple-how-to-leave = Per uscire, tocca il lucchetto nell’angolo e rispondi al calcolo.
simple-start = Avvia il modo semplice
simple-give = Dallo a qualcuno
simple-file = Il file si apre direttamente su questo gioco, senza internet.
simple-leave = Esci dal modo semplice
simple-gate = Per uscire dal modo semplice:
simple-wrong = Sbagliato. Prova questo:
simple-check = Controlla la risposta
simple-needs-cards = Il modo semplice richiede { $count } carte diverse. Aggiungine altre, o scegli un altro mazzo.
simple-where = Per impostarlo, apri un mazzo e scegli Modo semplice.
