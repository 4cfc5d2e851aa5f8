### Model-translated. No native speaker has checked it.

## Everywhere

language-name = Français
window-title = Lianlian : Relier et Memory
lianlian = Lianlian
link = Relier
memory = Memory
match = Associer
classic-memory = Memory
back = Retour
close = Fermer
dismiss = Ignorer
more = Plus
fewer = Moins
in-seconds = { $seconds } s
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }s
number = { $number }
percent = { $share }{ "\u00A0" }%
stars-earned =
    { $stars ->
        [one] { $stars } étoile sur 3
       *[other] { $stars } étoiles sur 3
    }

## Home

link-pitch = Reliez les tuiles identiques en deux virages au plus. Tout plateau est gagnable.
memory-pitch = Regardez bien, puis retrouvez les paires cachées.
play-classic = Classique
play-classic-memory = Classique
daily-done = Du jour : fait
with-friends = Amis
take-lesson = Vous débutez ? Une courte leçon
days-in-a-row = { $days } d’affilée
enter-code = Saisir un code
continue = Continuer
game-progress =
    { $done ->
        [one] { $game } · { $done } paire sur { $pairs }
       *[other] { $game } · { $done } paires sur { $pairs }
    }
more-unfinished =
    { $count ->
        [one] { $count } autre en cours
       *[other] { $count } autres en cours
    }

## With friends

about-together = Le Memory de deux à quatre, à tour de rôle sur cet appareil.
about-code = Jouez le plateau envoyé par un ami. Pour en envoyer un, gagnez une partie et choisissez « Défier un ami ».
about-computer = Pas d’ami sous la main ? Trois adversaires vous attendent au Memory.

## Unfinished games

unfinished-games = Parties en cours
none-unfinished = Aucune partie ne vous attend.
pairs-done =
    { $done ->
        [one] { $done } paire sur { $pairs }
       *[other] { $done } paires sur { $pairs }
    }
discard-game = Supprimer { $game }
discard-question = Supprimer cette partie ?
discard = Supprimer
keep-it = Garder

## Modes, and what sets their records apart

classic = Classique
journey = Voyage
daily = Du jour
daily-of = Partie du jour, { $date }
free-play = Jeu libre
relaxed = Détente
sums = Calcul
challenge = Défi
together = Ensemble
versus-computer = Ordinateur
level = Niveau { $number }
tile-count =
    { $count ->
        [one] { $count } tuile
       *[other] { $count } tuiles
    }
face-count =
    { $count ->
        [one] { $count } sorte de tuiles
       *[other] { $count } sortes de tuiles
    }
no-ring = Pas de ligne autour du plateau
rolling = Une à une
with-preview = Aperçu
no-preview = Sans aperçu
timed-preview = Aperçu de { $seconds } s
sums-level = Calcul, niveau { $level }
shift-none = Restent en place
shift-down = Tombent
shift-up = Montent
shift-left = Glissent à gauche
shift-right = Glissent à droite
shift-split-vertical = S’écartent en hauteur
shift-split-horizontal = S’écartent en largeur
shift-meet-vertical = Se serrent en hauteur
shift-meet-horizontal = Se serrent en largeur
shift-shear-horizontal = Glissent à gauche et à droite
shift-shear-vertical = Glissent en haut et en bas
shift-corners = Vers les coins
shift-centre = Vers le centre
easy = Facile
normal = Normal
hard = Difficile
forgetful = Étourdi
sharp = Vif
perfect = Parfait

## Before a game

no-game = Pas de partie ici
no-game-reason = Cette partie est terminée, ou pas encore ouverte.
start = Commencer
loading-pictures = Chargement des images…
goal-join = Reliez les tuiles identiques en deux virages au plus.
goal-shift = Après chaque paire, les tuiles : { $shift }.
new-shift = Nouveau
goal-stars = Chaque paire ajoute { $bonus } s. Finissez avec { $time } d’avance pour trois étoiles.
goal-flowers = Toutes les fleurs vont ensemble, et toutes les saisons aussi.
goal-ice = Une tuile gelée ne se prend pas. Elle dégèle quand une voisine part.
goal-veils = Une tuile voilée est face cachée. Touchez-la pour la voir. Une erreur ne coûte que du temps.
learn-ice = Courte leçon sur la glace
learn-veils = Courte leçon sur les voiles
goal-memorise = Mémorisez les cartes, puis retrouvez les paires.
goal-memorise-within = Vous avez { $seconds } s pour mémoriser les cartes.
goal-rolling = Après une erreur, la dernière carte reste visible.
goal-two-flip = Retournez deux cartes à la fois.
goal-take-turns = Retournez deux cartes. Une paire fait rejouer.
goal-sums = Associez chaque calcul à son résultat.
deck-shortage = Ce plateau demande { $need } cartes, et le paquet en a { $have }. Des nombres complètent.

## Numbered games

game-number = Partie { $number }
send-number = Quiconque ouvre ce lien obtient le même plateau, sans vos coups.
send-number-locally = L’adresse de cette page ne marche qu’ici. Un ami peut coller le lien dans « Saisir un code » pour avoir le même plateau.
number-to-play = Jouer un numéro
bad-number = Un numéro de partie ne contient que des chiffres, 19 au plus.
seen-before = Vous avez déjà joué ce plateau : cette partie est un entraînement.
option-unknown = Ce lien contient une option inconnue : « { $name } ».
option-twice = Ce lien donne « { $name } » deux fois.
option-clash = Dans ce lien, « { $name } » ne va pas avec les autres options.
option-value = Dans ce lien, « { $name } » vaut « { $value } ». Il faut { $allowed }.
option-no-deal = Ces options ne donnent aucun plateau gagnable.
level-not-open = Votre Voyage n’a pas encore atteint ce niveau. Vous pouvez le jouer, mais ses étoiles ne seront pas gardées.
allowed-words = une valeur parmi { $words }
allowed-only = { $number }
allowed-numbers = un nombre entier de { $least } à { $most }
allowed-seconds = { $words }, ou de { $least } à { $most } secondes
allowed-link-size = des colonnes et des lignes comme 18x8, de 1x2 à 48x48
allowed-memory-size = des colonnes et des lignes comme 4x4, de 3x2 à 10x6, avec un nombre pair de cartes

## The board, for screen readers

board = Plateau
place = ligne { $row }, colonne { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, indice, { $place }
cell-answer = { $contents }, la bonne paire, { $place }
cell-twin = { $contents }, tuile identique, { $place }
cell-matched = { $contents }, paire trouvée, { $place }
empty = Vide
wall = Mur
face-down = Face cachée
veiled = Tuile voilée
a-frozen = { $name }, dans la glace
said-held = Choix : { $tile }
said-released = Choix annulé
said-linked = Paire reliée : { $tile }. Paires restantes : { $pairs }
said-thawed = Paire reliée : { $tile }. Tuiles dégelées : { $thawed }. Paires restantes : { $pairs }
said-not-the-same = Pas identiques
said-paired = Juste : { $front }, { $back }. Paires restantes : { $pairs }.
said-new-board = Voici un nouveau plateau.
said-corrected = Erreur. { $front } va avec { $back }, { $place }.
said-hint = Indice : { $tile }, { $first } et { $second }
said-undone = Annulé
said-redone = Rétabli
said-shuffled = Mélangé
said-replayed = { $first } avec { $second }
said-ten-seconds = Plus que dix secondes
said-turned = { $card }, { $place }.
said-pair = Une paire !
said-miss = Pas de paire.
said-your-turn = À vous
said-turn = Tour de { $player }

## Around the board

time-left = Reste
time = Temps
score = Score
with-help = Avec aide
level-label = Niveau
memorise = Mémorisez
combo = Combo ×{ $count }
play-with-friends = Jouer entre amis
this-game = Cette partie
pause = Pause
paused = En pause
resume = Reprendre
restart = Rejouer
hint = Indice
undo = Annuler
redo = Rétablir
shuffle = Mêler
highlight-twins = Montrer les tuiles identiques
show-solution = Voir la solution
countdown-off = Couper le compte à rebours
ready = Prêt
pick-a-card = Choisissez une carte
pass-turn = À l’ordinateur
give-up = Renoncer
give-up-question = Renoncer à cette partie ?
first-attempt-counts = C’est le seul essai du jour qui compte. Les suivants sont un entraînement.
streak-will-end =
    { $days ->
        [one] Votre série de { $days } jour prendra fin. Les autres essais du jour sont un entraînement.
       *[other] Votre série de { $days } jours prendra fin. Les autres essais du jour sont un entraînement.
    }
counts-as-loss = Elle comptera comme jouée et perdue.
keep-playing = Continuer à jouer
confirm-give-up = Oui, renoncer
menu = Menu
zoom-in = Agrandir
zoom-out = Réduire
replay-previous = Précédent
replay-next = Suivant
stuck = Plus aucun coup
lost = Cette partie ne peut plus être gagnée
unsure = Impossible de dire si elle est encore gagnable
unproved = La paire indiquée semble la meilleure, sans garantie
left-running = Le temps a continué pendant votre absence
rewind =
    { $moves ->
        [one] Annuler { $moves } coup pour pouvoir gagner
       *[other] Annuler { $moves } coups pour pouvoir gagner
    }
shuffle-for-star = Mêler contre une étoile
shuffle-from-stock = Mêler (encore { $left })
shuffle-rest = Mêler le reste
take-back-move = Annuler un coup

## Players

you = Vous
friend = Ami
computer = Ordinateur
star = Étoile
heart = Cœur
moon = Lune
tree = Arbre
players = Joueurs
player-count = Combien
player-number = Joueur { $number }
new-game = Nouvelle partie

## Notices

thinking = Réflexion…
new-game-dealt = Nouvelle partie.
take-back = Revenir à l’autre
update-ready = Une nouvelle version est prête. Votre partie est enregistrée.
reload = Recharger
skip-tips = Passer
tip-pick-equal = Choisissez deux tuiles identiques et proches.
tip-line = Une ligne doit les relier, en deux virages au plus.
tip-pick-light = Choisissez une carte claire.
tip-pick-partner = Choisissez maintenant celle qui va avec.
tip-memorise = Retenez la place des paires.
tip-turn-card = Choisissez une carte pour la retourner.
tip-take-answer = Les coches montrent la bonne paire. Prenez-la.
tip-go-on = Une paire ! Trouvez les autres.
crash-title = Un problème est survenu
crash-advice = Lianlian s’est arrêté. Rechargez : vous retrouverez votre partie telle qu’elle a été enregistrée.
crash-incomplete = Une partie de Lianlian n’a pas pu être chargée. Vérifiez la connexion et rechargez.
home-screen = Accueil
notice-set-aside = Des données sont abîmées ou viennent d’une version plus récente. Elles sont mises de côté, intactes : voir Records.
notice-not-stored = Le stockage du navigateur est bloqué ou plein. Vous pouvez jouer, mais rien ne sera enregistré. Autorisez-le ou libérez de la place.
notice-setting-not-stored = Réglage non enregistré : le stockage du navigateur est bloqué ou plein. Autorisez-le ou libérez de la place.
notice-draft-not-stored = Ce brouillon disparaîtra avec la page : le stockage du navigateur est bloqué ou plein. Autorisez-le ou libérez de la place.
notice-result-not-stored = Résultat non enregistré : le stockage du navigateur est bloqué ou plein. Autorisez-le ou libérez de la place.
notice-results-not-deleted = Tout n’a pas été supprimé : le stockage du navigateur est bloqué.
notice-results-not-exported = Le tableau n’a pas pu être créé. Rechargez et réessayez.
notice-too-many-turns = Cette ligne demande { $turns } virages. Le maximum est deux.
notice-no-path = D’autres tuiles barrent le chemin. Retirez-les d’abord.
notice-reshuffled = Plus de coup ni de mélange. Les tuiles ont été mêlées contre une étoile.
notice-no-shuffle = Avec ces murs, aucun mélange n’est gagnable. Annulez un coup.
notice-frozen-in = Avec cette glace, aucun mélange n’est gagnable. Annulez un coup.
notice-frozen = Gelée. Retirez d’abord une tuile voisine.
notice-record-full = Cette partie est trop longue pour recevoir encore de l’aide.
notice-no-hints = Plus d’indice.
notice-twins-on = Choisissez une tuile pour voir les identiques.
notice-twins-off = Les tuiles identiques ne sont plus montrées.
notice-solver-failed = Les indices n’ont pas pu être chargés. Réessayez ; cela ne compte pas comme une aide.
notice-given-away = La solution de ce plateau vous a été montrée : il compte comme joué avec aide.
notice-seen-in-challenge = Vous connaissez ce plateau par un défi. Il compte pour votre série, mais comme joué avec aide.
notice-earlier-daily = C’est encore la partie du { $date }. Celle d’aujourd’hui vous attend à l’accueil.
notice-language-not-loaded = { $name } n’a pas pu être chargé. Vérifiez la connexion et choisissez-le de nouveau.
notice-deck-not-loaded = Le paquet n’a pas pu être chargé : cette partie utilise des nombres. Rechargez et réessayez.
notice-deck-not-saved = Non enregistré : { $fault }. Le paquet reste jusqu’à la fermeture de cette page.
not-opened = Non ouvert : { $fault }.
notice-deck-not-deleted = Non supprimé : { $fault }.
notice-deck-not-exported = Non exporté : { $fault }.
notice-imported = Importé. Nouveaux résultats : { $results }.
notice-import-not-stored = Importé pour l’instant, mais le stockage est bloqué ou plein : gardez le fichier.
notice-not-imported = Rien n’a été importé : { $fault }.
notice-copied = Copié.

## Faults, as the end of a sentence

fault-empty = il est vide
fault-not-picture = ce n’est pas une image que ce navigateur sait lire
fault-heic = ce navigateur ne lit pas le HEIC ; enregistrez en JPEG
fault-too-large = la limite est dépassée (100 Mo ou 260 mégapixels par image, 1 Go par zip)
fault-too-many = la limite est dépassée (5 000 cartes ou 255 images par paquet, 1 000 fichiers par zip ou dossier)
fault-duplicate = c’est un doublon, ou cela y ressemble
fault-newer = il vient d’une version plus récente de Lianlian
fault-damaged = il est abîmé, chiffré ou d’un autre type
fault-not-sound = ce n’est pas un son que ce navigateur sait lire ; enregistrez en MP3 ou WAV
fault-silent = on n’y entend rien
fault-sound-too-long = la limite est dépassée (10 secondes et 6 Mo par son)
fault-too-many-sounds = la limite est dépassée (480 sons, ou 30 Mo de sons, par paquet)
fault-storage = le stockage du navigateur est bloqué ou plein
fault-not-loaded = une partie de la page n’a pas été chargée ; réessayez

## Results

cleared = Gagné !
time-up = Temps écoulé
all-found = Toutes les paires !
all-matched = Tout est associé !
right-first-time = Du premier coup
you-win = Vous gagnez !
player-wins = { $player } gagne !
draw = Égalité !
pairs-left = Paires
ranked-apart = Les parties jouées avec aide ont leurs propres records.
picks = Cartes
forgot = Oublis
bad-luck = Malchance
perfect-memory = Une mémoire parfaite retournerait { $picks } cartes, soit { $time } à votre rythme.
recent-games = Dernières parties, face à une mémoire parfaite
you-were-faster = Vous êtes plus rapide !
friend-leads = { $name } reste en tête.
daily-streak = Série de jours : { $days }
practice = Entraînement : seul un premier essai peut être un record.
new-best = Nouveau record !
first-win = Votre première victoire !
well-done = Bravo !
star-late = Une étoile perdue : il manque { $seconds } s pour garder les { $mark } que demandent trois étoiles.
star-no-clock = Deux étoiles perdues : le compte à rebours était coupé.
star-reshuffled = Une étoile perdue à chaque blocage sans mélange en réserve.
on-to-level = Passer au niveau { $number }
on-to-daily = { $game } du jour
new-best-with-help = Nouveau record avec aide
your-best = Votre record : { $time }
your-best-with-help = Votre record avec aide : { $time }
suggest-backup = Ce navigateur peut effacer vos records. Faites une sauvegarde
play-again = Encore une partie
same-board-again = Rejouer ce plateau
finish-untimed = Finir sans chrono
next-level = Niveau suivant
another-opponent = Autre adversaire
watch-rival = Voir sa partie
watch-own = Voir votre partie

## Challenges

challenge-friend = Défier un ami
send-link = Envoyez ce lien. Votre ami joue le même plateau contre votre temps.
send-code = L’adresse de cette page ne marche qu’ici : envoyez ce code. Votre ami le colle dans « Saisir un code ».
send-code-from-file = Envoyez ce code. Votre ami le colle dans « Saisir un code », dans n’importe quel Lianlian.
copy = Copier
share = Partager…
send-reply = Renvoyer votre résultat
send-reply-link = Envoyez ce lien. Il montre qui a gagné, et les deux parties.
your-name = Votre nom
optional = Facultatif
the-link = Lien à envoyer
the-code = Code à envoyer
qr-code = Code QR
qr-too-long = Cette partie est trop longue pour un code QR.
qr-failed = Pas de code QR : { $fault }.
a-challenge = Un défi
paste-code = Collez le code ou le lien
challenge-newer = Ce défi vient d’une version plus récente de Lianlian. Rechargez et réessayez.
challenge-illegal = Cette partie n’a pas été gagnée dans les règles. Demandez à votre ami de la renvoyer.
challenge-damaged = Ce défi est coupé ou abîmé. Demandez à votre ami de le renvoyer en entier.
challenge-game =
    { $pairs ->
        [one] { $game }, { $pairs } paire.
       *[other] { $game }, { $pairs } paires.
    }
your-friend = Votre ami
challenger = Challenger
entry-scored = { $name } a mis { $time } et marqué { $score }.
entry-picked = { $name } a mis { $time } et retourné { $picks } cartes.
entry-lost = { $name } a manqué de temps et marqué { $score }.
entry-helped = C’était avec aide.
entry-practice = Ce n’était pas un premier essai.
watch-player = Regarder { $name }
other-games-stay = Vos autres parties restent telles quelles.
earlier-challenge = Vous n’avez pas fini un défi précédent.
your-answer = Vous l’avez joué : { $result }.
accept = Accepter
go-on-with-that = Reprendre celui-là

## The Journey

journey-progress =
    { $stars ->
        [one] { $stars } étoile sur { $most }. Gagnez un niveau pour ouvrir le suivant.
       *[other] { $stars } étoiles sur { $most }. Gagnez un niveau pour ouvrir le suivant.
    }
locked = Fermé
play-level = Jouer le niveau { $number }
chapter-progress =
    { $stars ->
        [one] Chapitre { $number } · { $stars } étoile sur { $most }
       *[other] Chapitre { $number } · { $stars } étoiles sur { $most }
    }
chapter-garden = Le Jardin de jade
chapter-lake = Le Verger du lac
chapter-lanterns = La Fête des lanternes
chapter-tea-house = La Maison de thé
chapter-frost = Le Col gelé
chapter-masks = Le Bal masqué
chapter-river = Au fil de la rivière
chapter-aurora = Les Aurores boréales
chapter-complete = Chapitre terminé : { $name }
journey-complete = Le Voyage est terminé !
finale = Du Jardin de jade aux Aurores boréales, vous avez gagné tous les niveaux, et { $stars } étoiles sur { $most }. Les autres vous attendent encore.
finale-perfect = Du Jardin de jade aux Aurores boréales, vous avez gagné tous les niveaux et les { $most } étoiles. Merci d’avoir joué.
opens-table = Finissez ce chapitre pour obtenir le tapis « { $name } ».
opens-back = Finissez ce chapitre pour obtenir le dos de carte « { $name } ».
use-table = Utiliser le tapis « { $name } » dans les autres jeux
use-back = Utiliser le dos de carte « { $name } » partout
table = Tapis
card-back-design = Dos de carte
usual-look = Habituel
more-rewards = Les étoiles du Voyage en ouvrent d’autres, et chaque chapitre offre un tapis ou un dos de carte.
reward-name =
    { $chapter ->
        [1] Bambou
        [2] Lac
        [3] Soir
        [4] Laque
        [5] Glacier
        [6] Masque
        [7] Rivière
       *[8] Aurore
    }
level-name =
    { $number ->
        [33] Glaçon
        [34] Esquimau
        [35] Moufle
        [36] Bonhomme de neige
        [37] Flocon
        [38] Igloo
        [39] Montagne
        [40] Manchot
        [41] Domino
        [42] Clé
        [43] Masque
        [44] Chat
        [45] Question
        [46] Lanterne
        [47] Hibou
        [48] Panda
        [49] Escalier
        [50] Drapeau
        [51] Méduse
        [52] Château
        [53] Cerf-volant
        [54] Poisson
        [55] Papillon
        [56] Pagode
        [57] Tasse
        [58] Sapin
        [59] Cygne
        [60] Fusée
        [61] Lune
        [62] Voilier
        [63] Cœur
       *[64] Couronne
    }

## The Daily

try-counts = Cet essai compte. Gagnez pour commencer une série.
try-counts-for-streak = Cet essai compte. Gagnez pour atteindre { $days } jours d’affilée.
try-is-practice = Un autre essai est un entraînement.
past-day-is-practice = Un jour passé est un entraînement, sans effet sur votre série.
today-went = Aujourd’hui : { $result }.
that-day-went = Ce jour-là : { $result }.
calendar = Calendrier
play-today = Jouer celle du jour
earlier-month = Mois précédent
later-month = Mois suivant
practised = Entraînement
past-days = Choisissez un jour passé pour vous entraîner.
share-day = Partager le résultat
gives-nothing-away = Il donne votre résultat, et rien sur le plateau.
text-to-send = Texte à envoyer
day-heading = Lianlian : { $game }, { $date }
pick-count =
    { $picks ->
        [one] { $picks } carte retournée
       *[other] { $picks } cartes retournées
    }

## Setting up Link

link-setup = Relier : jeu libre
board-classic = Classique
board-full = Plein
board-small = Petit Shisen-Sho
board-shisen = Shisen-Sho
board-large = Grand Shisen-Sho
board-huge = Shisen-Sho géant
board-chinese = Avec fleurs
board-custom = Sur mesure
board-pasted = Coller un plateau
about-shisen = Le Shisen-Sho, c’est Relier comme on y joue au Japon : un rectangle plein de tuiles de mah-jong.
columns = Colonnes
rows = Lignes
different-faces = Sortes de tuiles
ring = La ligne peut contourner le plateau
shift = Après un coup, les tuiles
ice = Glace
veils = Voiles
amount-none = Sans
amount-few = Un peu
amount-many = Beaucoup
frozen-count =
    { $count ->
        [one] { $count } gelée
       *[other] { $count } gelées
    }
veiled-count =
    { $count ->
        [one] { $count } voilée
       *[other] { $count } voilées
    }
ice-with-shift = La glace ne va qu’avec des tuiles qui ne glissent pas. Choisissez l’un ou l’autre.
difficulty = Difficulté
clock = Chrono
count-up = Normal
count-down = À rebours
no-clock = Aucun
seconds = Secondes
bad-countdown = Le compte à rebours va de 1 à 1 000 000 de secondes.
bad-size = Un plateau va de 1 × 2 à 48 × 48.
bad-faces = Ce plateau accepte de 1 à { $most } sortes de tuiles.
your-board = Votre plateau
board-notation = Tapez une rangée par ligne. Un point est une case vide, # un mur, et tout le reste une tuile.
zero-is-face = 0 est une tuile, pas une case vide
play-this-board = Jouer ce plateau
shuffle-to-win = Le mêler pour le rendre gagnable
play-as-it-is = Le jouer tel quel
pasted-impossible = Ce plateau ne peut pas être gagné.
pasted-undecided = Impossible de dire si ce plateau est gagnable.
pasted-empty = Il ne contient aucune tuile.
pasted-ragged =
    { $found ->
        [one] La ligne { $line } a { $found } case, mais les autres en ont { $expected }.
       *[other] La ligne { $line } a { $found } cases, mais les autres en ont { $expected }.
    }
pasted-too-large = Un plateau fait au plus 48 × 48, avec 255 sortes de tuiles.
pasted-open-quote = Ligne { $line } : un guillemet n’est pas fermé.
pasted-only-separators = La ligne { $line } n’a que des séparateurs : mettez-y des points ou supprimez-la.
pasted-one-cell = La ligne { $line } a été lue comme une seule case. Retirez les guillemets autour, et séparez ses cases par des espaces ou des virgules.
pasted-odd-face = « { $face } » a un nombre impair de tuiles : il en restera une.
pasted-unreadable = Lecture impossible : { $reason }
note-title = La ligne { $line } a été prise pour un titre.
note-size = La ligne { $line } a été prise pour la taille du plateau.
note-maybe-title = La ligne { $line } a été lue comme une rangée, mais ressemble à des numéros de colonnes ou à la taille du plateau ; si c’est le cas, supprimez-la.
note-zero = 0 a été lu comme une case vide. Si c’est une tuile, utilisez le bouton ci-dessus.
note-minus-one = -1 a été lu comme une tuile. Écrivez # pour un mur, ou un point pour une case vide.
note-bracket = « { $face } » a été lu comme une tuile. Si le crochet ne fait pas partie de son nom, supprimez-le.
note-spaces-part = Ligne { $line } : les espaces ont aussi servi de séparateurs. Mettez entre guillemets un nom qui en contient.
note-spaces-empty = Les espaces ont servi de séparateurs. Si chaque caractère est une tuile, écrivez un point pour une case vide.

## Setting up Memory

memory-setup = Memory : jeu libre
size = Taille
cards = Cartes
pictures = Images
numbers = Nombres
sums-1 = Additions
sums-2 = Additions et soustractions
sums-3 = Avec multiplications
sums-4 = Avec divisions aussi
rule = Règle
two-at-a-time = Deux à la fois
preview = Aperçu
preview-none = Aucun
preview-until-ready = À mon rythme
second-count =
    { $seconds ->
        [one] { $seconds } seconde
       *[other] { $seconds } secondes
    }
against-computer = Contre l’ordinateur
opponent = Adversaire
never-peeks = L’ordinateur ne triche jamais : il ne connaît que les cartes que vous avez vues tous les deux.
pair-count =
    { $count ->
        [one] { $count } paire
       *[other] { $count } paires
    }
about-forgetful = Ne retient que les trois dernières cartes. Idéal pour débuter.
about-sharp = Garde huit cartes en tête, et s’en sert vite.
about-perfect = N’oublie jamais une carte. Il vous faudra aussi de la chance.

## Decks

deck = Paquet
decks = Paquets
more-decks = Autres paquets
stickers = Stickers
nature = Fruits et animaux
mahjong = Mah-jong
own-pictures = Jouez avec vos mots et vos images
choose-pictures = Choisir des images ou une liste
drop-pictures = Ou déposez-les ici : images, dossier, zip, CSV, Word ou Excel. Tout reste sur cet appareil, sauf si vous le partagez ou y jouez dans un salon.
type-words = Coller ou taper une liste
decks-unread = Vos paquets n’ont pas pu être lus : { $fault }.
unsaved-drafts = Pas encore enregistré
go-on = Continuer
discard-draft = Supprimer le brouillon
discard-draft-question = Supprimer ce brouillon ?
edit = Modifier
export-deck = Exporter en fichier de paquet
delete = Supprimer
rename = Renommer
duplicate = Dupliquer
deck-deleted = « { $name } » est supprimé. Vous pouvez annuler pendant un jour.
undo-delete = Annuler
search-decks = Chercher un paquet ou une carte
no-deck-found = Aucun paquet ne contient ces mots.
delete-deck-question = Supprimer ce paquet ?
delete-for-good = Supprimer pour de bon
your-deck = Votre paquet
my-deck = Mon paquet
name = Nom
play-link = Jouer à Relier
play-memory = Jouer au Memory
play-match = Jouer à Associer
save = Enregistrer
reading-pictures = Lecture des images
skipped = { $name } ignoré : { $fault }.
draft-faces = Cartes : { $count }.
tap-to-adjust = Touchez-en une pour la modifier ou la retirer.
add-words = Ajouter au paquet
adjust = Ajuster
crop-zoom = Zoom
crop-across = Gauche et droite
crop-down = Haut et bas
face-name = Nom de l’image
done = Terminé
remove = Retirer
try-words = Essayer avec des mots
your-words = Vos mots
play = Jouer
open-deck = Ouvrir
about-choosing-deck = Touchez un paquet pour l’utiliser en Classique et dans les autres jeux.
a-deck = Un paquet
card-count =
    { $count ->
        [one] { $count } carte
       *[other] { $count } cartes
    }
and-more =
    { $count ->
        [one] { $name } et { $count } autre
       *[other] { $name } et { $count } autres
    }
front = Recto
card-back = Verso
card-note = Note
show-notes = Afficher les notes, comme la prononciation
unit = Unité
units = Unités à jouer ou à partager
all-units = Toutes
no-unit = Sans unité
no-back = Aucun
a-back = { $name }, verso
picture-for-back = Mettre une image au verso
pair-names = Associer chaque image à son nom
voice = Lire à voix haute les cartes choisies
listen = Écoute : entendre une face au lieu de la voir
listen-off = Non
listen-fronts = Les rectos
listen-backs = Les versos
goal-listen = Touchez un haut-parleur pour entendre sa carte.
a-sound = Son
has-sound = Avec un son
front-sound = Le son du recto
back-sound = Le son du verso
record-sound = Enregistrer
stop-recording = Arrêter
sound-file = Fichier son
hear-sound = Écouter
remove-sound = Retirer le son
sound-not-taken = Le son n’a pas été ajouté : { $fault }.
microphone-refused = Le micro est bloqué pour cette page. Autorisez-le dans les réglages du navigateur pour ce site, ou choisissez un fichier son.
microphone-insecure = Les navigateurs n’enregistrent qu’à une adresse https, ou sur l’ordinateur qui fait tourner Lianlian. Choisissez plutôt un fichier son.
microphone-unavailable = Aucun micro trouvé, ou un autre programme l’utilise. Vérifiez-le, ou choisissez un fichier son.
voice-languages = Langues, pour la voix
fronts-are-in = Rectos
backs-are-in = Versos
language-by-script = Selon l’écriture
starter-decks = Paquets à essayer
starter-words = Premiers mots
starter-tables = Tables de multiplication
starter-animals = Animaux
paste-list = Deux colonnes d’un tableur, ou de simples mots
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = Séparateur et en-tête
list-preview = La liste, telle qu’elle a été comprise
column-number = Colonne { $number }
left-out = Ignorée
replace-words = Remplacer les mots du paquet par cette liste
separator = Séparé par
separator-tab = Tabulations
separator-comma = Virgules
separator-semicolon = Points-virgules
separator-bar = Barres : |
separator-dash = Un tiret
separator-equals = Un signe égal
separator-colon = Deux-points
separator-space = Une espace
separator-lines = Une carte par ligne
separator-words = Une carte par mot
separator-characters = Une carte par caractère
separator-own = Autre texte
own-separator = Ce texte
try-separator = Lire avec : { $separator }
has-header = La première ligne est un en-tête
make-header = Prendre la première ligne comme en-tête
sheet = Feuille
sheets-alike = Toutes les semblables
encoding = Encodage
encoding-gbk = Chinois simplifié (GBK)
encoding-big5 = Chinois traditionnel (Big5)
encoding-japanese = Japonais (Shift JIS)
encoding-korean = Coréen (EUC-KR)
encoding-western = Europe de l’Ouest
encoding-central = Europe centrale
encoding-cyrillic = Cyrillique
encoding-arabic = Arabe
leave-file-out = Ignorer ce fichier
list-cards = Cartes dans cette liste : { $count }.
list-header = La ligne { $line } a été prise pour un en-tête.
list-maybe-header = La ligne { $line } est une carte, mais c’est peut-être un en-tête.
list-maybe-separator = Cette liste peut aussi se lire autrement.
list-long-skipped = La ligne { $line } est ignorée tant qu’une face dépasse 200 caractères.
list-brackets = Dès la ligne { $line }, les crochets après un recto sont ignorés, car une colonne contient les notes.
list-unit-shortened = Dès la ligne { $line }, les noms d’unités sont coupés à 40 caractères.
list-blank-rows = Lignes vides ignorées : { $count }.
list-hidden-rows = Lignes masquées ignorées dans « { $sheet } » : { $count }, dès la ligne { $row }.
list-empty-columns = Colonnes vides ignorées : { $count }.
list-one-sided = Cartes à une seule face : { $count }.
list-repeats = Doublons ignorés : { $count }.
list-quotes-are-text = La ligne { $line } a un guillemet isolé : tous ont donc été lus comme du texte.
list-spaces-part = Les espaces ont servi de séparateurs. Mettez une expression entre guillemets.
list-skipped-sheet = La feuille « { $name } » a été ignorée.
list-formatted = La cellule { $cell } contient une date ou un nombre mis en forme, lu comme { $read }.
list-in-file = { $name } : { $why }
list-failed = La liste n’a pas été lue : { $fault }.
list-empty = Elle ne contient aucun mot.
list-too-large = Une liste fait au plus 10 Mo. Divisez-la en listes plus petites.
list-too-large-unpacked = Décompressée, elle dépasse 100 Mo. Divisez-la en listes plus petites.
list-too-many = Un paquet contient au plus 5 000 cartes, et il y en aurait davantage. Divisez la liste.
list-too-many-rows = Une liste a au plus 20 000 lignes. Divisez-la en listes plus petites.
list-too-wide = La ligne { $line } a plus de 200 colonnes. Supprimez celles qui sont inutiles.
list-too-long = La ligne { $line } a une face de plus de 200 caractères. Raccourcissez-la.
list-encoding = Ce n’est pas du texte en { $name }. Choisissez son encodage ci-dessous ; Excel en français enregistre souvent en « Europe de l’Ouest ».
list-damaged = Ce classeur ou ce document est abîmé. Enregistrez-le de nouveau.
list-is-anki = C’est un paquet Anki. Dans Anki, choisissez Fichier, Exporter, puis Notes en texte brut.
list-is-apple = Ce fichier vient de Pages ou de Numbers. Choisissez-y Fichier, Exporter vers, puis Word ou Excel.
list-is-pdf = C’est un PDF. Copiez sa liste et collez-la ici, ou prenez le fichier d’origine.
list-is-other-document = C’est un fichier Office ancien ou chiffré, ou un autre type de document. Enregistrez-le en .xlsx ou .docx, sans mot de passe.
notice-list-unread = La liste a un problème. Corrigez-la ou videz-la d’abord.
notice-zip-names = Les noms de fichiers de ce zip ne sont pas en UTF-8 et peuvent mal s’afficher. Pour les garder, décompressez-le et ajoutez les images.
keep-deck = Garder ce paquet
notice-deck-kept = Gardé. Il est maintenant dans Paquets.
offer-newer = C’est une mise à jour d’un de vos paquets
offer-same = Ces cartes sont dans vos paquets.
offer-older = Vous avez une version plus récente de ce paquet ; elle reste telle quelle.
offer-conflict = Vous avez modifié ces cartes vous-même : votre version restera aussi.
offer-has-draft = Votre copie a des modifications non enregistrées. Enregistrez-les ou supprimez-les, puis rouvrez ceci.
open-draft = Voir mes modifications
open-your-copy = Ouvrir votre copie
what-changes = Ce qui change
cards-changed = Cartes modifiées : { $count }.
cards-removed = Cartes retirées : { $count }.
cards-added = Nouvelles cartes : { $count }.
languages-changed = Les langues de la voix ont changé.
media-changed = (autre son ou autre image)
update-deck = Mettre mon paquet à jour
keep-both = Garder les deux
notice-deck-updated = Votre paquet est à jour.
notice-both-kept = Les deux versions sont maintenant dans Paquets.
print = Imprimer
share-deck = Partager
download-as-game = Télécharger comme jeu
making-game = Création du fichier…
game-downloaded = Envoyez ce fichier à qui vous voulez. Il s’ouvre dans un navigateur, sans réseau.
share-this-deck = Partager ce paquet
deck-has-changes = Ce paquet a des modifications pas encore enregistrées.
save-and-share = Enregistrer et partager
deck-reach-anyone = Quiconque scanne le code ou ouvre le lien peut jouer, sans compte.
deck-reach-network = Seuls les appareils de ce réseau peuvent ouvrir ce lien, et seulement tant que Lianlian tourne ici.
deck-reach-nobody = Seul cet appareil peut ouvrir ce lien. Pour donner le paquet, téléchargez-le comme jeu.
deck-reach-file = Ce jeu est un fichier, sans lien à donner. Téléchargez le paquet comme jeu et envoyez-le.
deck-too-long-for-qr = Ce paquet est trop long pour un code QR.
deck-too-long = Ce paquet est trop long pour un lien. Téléchargez-le comme jeu et envoyez-le.
deck-has-pictures = Les images ne tiennent pas dans un lien. Téléchargez le paquet comme jeu : tout le monde peut l’ouvrir. Un fichier de paquet sert à le modifier dans Lianlian.
deck-not-here = Ce paquet n’est pas sur cet appareil. Pour envoyer un paquet, utilisez son bouton Partager.
link-damaged = Ce lien est abîmé. Redemandez-le.
link-cut = Ce lien a été coupé, comme le font les messageries avec les longs messages. Demandez-le en entier, ou une seule unité, ou un fichier.
link-long-for-chat = Ce lien est si long qu’une messagerie peut le couper, et qu’une classe ne pourrait pas le scanner sur le grand écran.
link-long-for-wall = Ce code QR est trop dense pour être scanné du fond d’une salle.
send-unit-or-file = Choisissez une unité ci-dessus, ou envoyez un fichier.
send-file = Vous pouvez envoyer un fichier à la place.
link-has-no-sounds = Les sons ne tiennent pas dans un lien. Envoyez un fichier pour les donner aussi.
link-newer = Ce lien vient d’une version plus récente de Lianlian. Rechargez et réessayez.
link-too-large = Ce lien dépasse ce qu’un paquet peut contenir : 5 000 cartes, de 200 caractères par face.
qr-enlarge = Touchez pour agrandir
qr-shrink = Touchez pour revenir
embed = Intégrer à une page web
embed-game = Jeu
embed-code = HTML
copy-code = Copier le HTML
goal-join-sides = Reliez chaque tuile claire à la tuile foncée qui va avec, en deux virages au plus.
goal-match-sides = Une carte claire va avec une foncée.
goal-answer = Associez chaque carte à sa réponse. Une erreur montre la réponse et coûte 3 secondes.
needs-backs = { $game } demande un paquet de cartes à deux faces, comme un mot et son sens.
deck-passed-over = « { $name } » ne convient pas à ce plateau : cette partie utilise un autre paquet.
play-fitted = Jouer sur un plateau adapté au paquet
play-only = Jouer seulement avec « { $name } »
round-progress = Manche { $number } · cartes faites : { $known } sur { $cards }
practice-progress = Entraînement · cartes faites : { $known } sur { $cards }
confused = Vous avez confondu celles-ci
next-round = Manche suivante
practise = S’entraîner dessus
review = Révision
start-review = Réviser maintenant
about-review = Les cartes jouées dans Associer reviennent avant que vous les oubliiez. Gardez un paquet, et l’accueil vous dira quand réviser.
cards-to-review =
    { $count ->
        [one] { $count } carte à réviser
       *[other] { $count } cartes à réviser
    }
most-urgent = Cartes les plus urgentes : { $count }
all-for-today = C’est tout pour aujourd’hui.
more-can-wait =
    { $count ->
        [one] Encore { $count } carte à réviser, quand vous voudrez.
       *[other] Encore { $count } cartes à réviser, quand vous voudrez.
    }
review-more = Réviser encore
review-stop = Terminé
nothing-due = Rien à réviser.
next-review = Prochaine révision : { $date }
finding-due = Recherche des cartes à réviser…
review-failed = Les cartes à réviser n’ont pas pu être lues : { $fault }.
keep-to-review = Gardez ce paquet, et ses cartes reviendront au bon moment.
your-progress = Vos progrès
stage-known = Sues
stage-learning = En cours
stage-due = À réviser
stage-new = Nouvelles
most-mixed-up = Le plus souvent confondues
miss-count =
    { $count ->
        [one] { $count } erreur
       *[other] { $count } erreurs
    }
reset-progress = Effacer les progrès
progress-was-reset = Les progrès sont effacés. Vous pouvez annuler pendant un jour.
progress-unread = Vos réponses précédentes n’ont pas pu être lues : { $fault }.
notice-progress-not-changed = Vos progrès n’ont pas été modifiés : { $fault }.
answers = Réponses
notice-right-but-blocked = Bonne paire ! D’autres tuiles barrent le chemin : retirez-les d’abord.
notice-no-voice = Cet appareil n’a pas de voix pour cette langue. Ajoutez-en une dans ses réglages.

## Records and backups

records = Records
no-records = Finissez une partie, et elle apparaîtra ici.
played = Jouées
won = Gagné
best = Record
best-with-help = Record avec aide
average = Moyenne
top-score = Meilleur score
streak = Série
win-rate = Victoires
stars = Étoiles
wins-and-share = { $wins } ({ $share })
other-games = Autres parties
top-ten = Les dix meilleures
top-ten-with-help = Les dix meilleures avec aide
trend-time = Temps des { $count } dernières victoires. Plus c’est bas, mieux c’est.
trend-score = Score des { $count } dernières victoires. Plus c’est haut, mieux c’est.
trend-lead = Avance en paires, sur les { $count } dernières parties.
points =
    { $score ->
        [one] { $score } point
       *[other] { $score } points
    }
finished = Terminé
player-won = { $player } a gagné
drawn = Égalité
winner-unknown = Vainqueur non enregistré
practice-tag = Entraînement
play-number-again = Rejouer la partie { $number }
export-csv = Exporter en CSV
reading-records = Lecture de vos records…
records-unread = Vos records n’ont pas pu être lus, il peut en manquer ici : { $fault }.
try-again = Réessayer
each-game = Chaque partie
not-won = Non gagné
place-number = Place { $place }
place-unknown = Place inconnue
show-more = Voir plus
delete-result-question = Supprimer ce résultat ?
delete-results = Supprimer tous les résultats
delete-results-question = Supprimer tous les résultats ?
delete-results-details = Résultats à supprimer : { $count }. Les étoiles du Voyage et vos séries partiront avec eux.
keep-them = Les garder
backup = Sauvegarde
backup-contents = Un seul fichier contient vos records, parties, réglages, paquets, réponses et brouillons. L’import ajoute ce qui manque. Un paquet modifié des deux côtés est gardé en double.
not-persistent = Ce navigateur n’a pas promis de garder vos records : Safari, par exemple, efface les sites non visités pendant une semaine. Exportez une sauvegarde de temps en temps.
persistent = Ce navigateur a promis de garder vos records.
why-persist = Vous pouvez lui demander de les garder. Il vous demandera peut-être votre accord.
no-promise-yet = Il n’a pas encore accepté. Certains navigateurs n’acceptent qu’une fois le jeu installé.
ask-to-persist = Demander de garder mes records
cannot-download = Cette appli ne peut pas enregistrer de fichiers. Ouvrez la page dans un navigateur, depuis le menu du coin.
home-screen-storage = Sur iPhone ou iPad, Safari et l’appli de l’écran d’accueil ont chacun leurs records. Pour transférer les vôtres :
home-screen-export = Dans Safari, ouvrez Records et choisissez Exporter une sauvegarde.
home-screen-import = Dans l’appli, ouvrez Records, choisissez Importer une sauvegarde, puis ce fichier.
played-in-safari = Déjà joué dans Safari ? Cette appli a ses propres records. Transférez les vôtres
export-backup = Exporter une sauvegarde
import-backup = Importer une sauvegarde
set-aside-count = Éléments mis de côté, abîmés ou d’une version plus récente : { $count }.
download-set-aside = Les télécharger
incomplete-backup = Cette sauvegarde serait incomplète
incomplete-backup-details = Des résultats ou des paquets n’ont pas pu être lus : { $fault }.
deck-left-out = Le paquet « { $name } » n’a pas pu être lu : { $fault }.
not-now = Pas maintenant
export-the-rest = Exporter le reste
imported = Importé
results = Résultats
added = Ajouts
updated = À jour
left-as-is = Tels quels

## Settings

settings = Réglages
language = Langue
colours = Couleurs
colours-auto = Comme l’appareil
colours-light = Clair
colours-dark = Sombre
sound = Son
buzz = Vibration
text-size = Taille du texte
high-contrast = Contraste élevé
corner-numbers = Numéros dans le coin des tuiles de mah-jong
untimed = Sans limite de temps (une partie chronométrée compte alors comme jouée avec aide)
keep-second = Après une erreur, garder la seconde tuile choisie
lost-notice = Me prévenir dès qu’un coup fait perdre
miss-delay = Une erreur reste visible
half-a-second = Un instant
until-next-pick = Jusqu’au choix suivant

## How to play

how-to-play = Comment jouer
manual-playing = Manuel du joueur (en anglais)
manual-teaching = Manuel de l’enseignant (en anglais)
help-link = Choisissez deux tuiles identiques. Elles disparaissent si une ligne peut les relier par des cases vides, en deux virages au plus. Videz le plateau pour gagner ; en Classique, vous avez 60 secondes.
help-straight = Tout droit
help-one-turn = Un virage
help-two-turns = Deux virages
help-ring = Sur la plupart des autres plateaux, la ligne peut aussi passer par l’extérieur. Tout plateau est gagnable, mais avec quatre tuiles identiques l’ordre compte. Un indice vous dit toujours si vous pouvez encore gagner.
help-twins = « Montrer les tuiles identiques », dans le menu, indique celles qui vont avec la tuile choisie. Cela compte comme une aide. Dans une partie déjà aidée, un appui long ou un clic droit fait de même.
help-memory = En Classique, observez les vingt nombres aussi longtemps que vous voulez, puis retrouvez les dix paires. Après une erreur, la première carte se cache et la nouvelle reste visible. Le chrono part à votre premier choix.
help-two-flip = Dans les autres modes, on retourne deux cartes à la fois. À plusieurs, une paire fait rejouer, et le plus de paires l’emporte.
keyboard = Clavier
help-keyboard = Allez au plateau avec Tab, puis :
key-move = Se déplacer
key-row-ends = Bouts de la ligne
key-pick = Choisir
key-pause = Pause ou reprise
key-sound = Son ou silence

## The lesson

lesson-step = Leçon : { $step } sur { $steps }
lesson-straight = Choisissez les deux 1. Une ligne droite les relie.
lesson-one-turn = La ligne peut prendre un virage. Choisissez encore les deux.
lesson-two-turns = Elle peut même tourner deux fois, pour contourner un obstacle.
lesson-clear-the-way = Trois virages, c’est trop. Essayez les 1, puis dégagez-leur le chemin.
lesson-thaw = Un 2 est gelé. Reliez les 1, et la glace à côté se brise.
lesson-thaw-in-turn = Seule la glace juste à côté d’une paire se brise. Descendez peu à peu.
lesson-lift = Touchez la tuile cachée pour la voir. Puis choisissez sa pareille.
lesson-recall = Après une erreur, les tuiles se cachent de nouveau. Retenez-les.
lesson-over = C’est toute la règle !
lesson-last-word = Des tuiles identiques, une ligne libre, deux virages au plus. Videz le plateau pour gagner.
lesson-last-word-ice = La glace barre une ligne comme toute tuile, et un mélange la laisse en place.
lesson-last-word-veils = Regardez autant que vous voulez. Un voile reste sur sa tuile, même quand elle glisse.

## Rooms

rooms = Salons
play-in-a-room = Jouer dans un salon
about-a-room = Faites la course, chacun sur son téléphone.
about-rooms = Ouvrez un salon et montrez son code. Jusqu’à cinquante personnes peuvent entrer, sans compte.
create-room = Créer un salon
join = Rejoindre
have-a-room-code = Vous avez un code ?
room-code = Code du salon
go-to-room = Entrer
bad-room-code = Le code d’un salon a six chiffres.
room-title = Salon { $code }
back-to-room = Retour au salon { $code }
no-rooms-here = Ce Lianlian n’a pas de salons. Pour en ouvrir un, téléchargez le programme Lianlian sur un ordinateur et lancez-le.
rooms-unreachable = Le serveur des salons n’a pas répondu, ou ne sert pas ce site. Vérifiez la connexion et réessayez.
race-by-link = Faire plutôt la course par lien
about-race-by-link = Tous ceux qui ouvrent ce lien ont le même plateau. Comptez jusqu’à trois, commencez ensemble et comparez vos temps.
open-this-game = Ouvrir cette partie
invite = Invitation
scan-to-join = Scannez pour entrer, ou ouvrez le lien.
scan-on-this-network = Scannez pour entrer, sur le même Wi-Fi ou réseau.
let-phones-join = Laisser entrer les téléphones de ce réseau
room-only-here = Pour l’instant, seul cet ordinateur peut joindre ce salon.
a-phone-has-joined = Un téléphone est entré. Les autres peuvent scanner aussi.
lan-not-switched = Cela n’a pas marché. Fermez la fenêtre de Lianlian, rouvrez-la et réessayez.
no-network = Cet ordinateur n’est sur aucun réseau. Connectez-le au Wi-Fi des téléphones.
phones-cannot-join = Les téléphones n’entrent pas ?
cause-firewall = Un pare-feu de cet ordinateur les bloque peut-être. S’il pose une question sur Lianlian, choisissez Autoriser.
cause-guest-network = Un réseau invité isole les appareils, comme certains réseaux d’école. Mettez-les tous sur le Wi-Fi principal, ou sur le partage de connexion d’un téléphone.
cause-adapter = Cet ordinateur a peut-être une autre connexion, comme un VPN ou un câble. Coupez le VPN, ou essayez une autre adresse.
try-another-address = Essayer une autre adresse de cet ordinateur
room-is-locked = Le salon est verrouillé : plus personne ne peut entrer.
lock-room = Verrouiller le salon
only-watch = Je regarde seulement
change-game = Changer de jeu
minutes-a-round = Minutes par manche
no-limit = Sans limite
no-time-limit = Sans limite de temps
host-sets-limit = Ici, la limite de temps est la même pour tous. Demandez à l’hôte de la retirer.
link-race = Course de Relier
about-link-race = Tout le monde a le même plateau. Videz-le en premier.
memory-race = Course de Memory
about-memory-race = Tout le monde a les mêmes cartes. Trouvez toutes les paires en premier.
memory-table = Memory à tour de rôle
about-memory-table = De deux à quatre jouent tour à tour sur un plateau. Une paire fait rejouer.
start-round = Lancer la manche
rematch = La revanche, sur un nouveau plateau.
needs-players = Il faut deux joueurs pour une manche. En attente d’un autre.
fetching-deck = Préparation des cartes…
waiting-for-start = { $player } va lancer la manche.
host-is-away = L’hôte est absent : vous pouvez lancer.
host = Hôte
watching = Regarde
away = Absent
head-count =
    { $count ->
        [one] { $count } joueur
       *[other] { $count } joueurs
    }
point-count =
    { $count ->
        [one] { $count } point
       *[other] { $count } points
    }
win-count =
    { $count ->
        [one] { $count } victoire
       *[other] { $count } victoires
    }
tally = Total des points
about-tally = Un point par joueur battu dans une manche.
standings = Classement
round-number = Manche { $number }
room-round = { $game } · Manche { $number }
wins-the-round = { $player } gagne la manche { $number } !
round-drawn = Égalité à la manche { $number }
you-placed-in = Votre place : { $place }, en { $time }.
you-finished-in = Vous avez fini en { $time }.
finished-too-late = La manche était finie quand votre arrivée a atteint le salon.
you-placed = Votre place : { $place }.
you-are-watching = Vous regardez cette manche.
mute = Couper le son
unmute = Remettre le son
end-round = Finir la manche
end-round-question = Finir la manche pour tous ?
end-round-details = Ceux qui n’ont pas fini sont classés selon leurs paires.
end-it = Finir maintenant
leave-room = Quitter
leave-room-question = Quitter le salon ?
leave-room-details = Vous perdrez votre place et vos points.
host-leaves-details = Le salon continue, et la personne arrivée en premier devient l’hôte.
stay = Rester
leave-for-good = Quitter le salon
remove-player = Exclure { $player }
remove-player-question = Exclure { $player } ?
remove-player-details = Verrouillez aussi le salon, sinon cette personne peut revenir sous un autre nom.
remove-them = Exclure
reconnecting = Reconnexion…
server-is-gone = Le serveur ne répond pas
table-waits = Cette partie ne peut pas continuer sans lui. Reconnexion…
play-something-else = Jouer à autre chose
race-out-of-reach = Reconnexion… Continuez !
room-out-of-reach = Le serveur ne répond pas. Reconnexion…
finish-alone = Le salon a disparu. Continuez !
finish-without-server = Le serveur s’est arrêté. Continuez !
room-has-closed = Ce salon est fermé.
result-is-kept = Votre résultat est gardé dans Records.
another-room = Ouvrir ou rejoindre un autre salon
play-here = Jouer plutôt ici
refused-version = Cette page et le serveur n’ont pas la même version. Rechargez la page ; sinon, l’un des deux doit être mis à jour.
refused-no-room = Aucun salon n’a ce code. Il est peut-être fermé. Vérifiez le code auprès de l’hôte.
refused-stopped = Le serveur a été arrêté : ce salon est fermé.
refused-name = Tapez un nom, pour que les autres vous reconnaissent.
refused-name-taken = Quelqu’un porte déjà ce nom dans ce salon. Choisissez-en un autre.
refused-full = Ce salon est plein : { $most } places en plus de l’hôte. Réessayez quand quelqu’un sera parti.
refused-locked = L’hôte a verrouillé ce salon. Demandez-lui de l’ouvrir.
refused-removed = L’hôte vous a exclu de ce salon.
refused-elsewhere = Votre place est utilisée dans un autre onglet.
refused-deck-size = Ce paquet est trop gros pour un salon, qui accepte { $megabytes } Mo. Mettez moins d’images.
refused-deck-space = Le serveur n’a pas de place pour un autre paquet en ce moment. Choisissez-en un intégré.
refused-busy = Le serveur est plein en ce moment. Réessayez dans quelques minutes.
refused-other = Le serveur a refusé. Rechargez la page et réessayez.
notice-reshuffled-for-time = Plus aucun coup. Les tuiles ont été mêlées, ce qui ajoute { $seconds } s.
notice-room-out-of-reach = Le salon est injoignable pour l’instant. Réessayez dans un moment.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 1 de cercles
tile-1-of-bamboo = 1 de bambous
tile-1-of-characters = 1 de caractères
tile-2-of-dots = 2 de cercles
tile-2-of-bamboo = 2 de bambous
tile-2-of-characters = 2 de caractères
tile-3-of-dots = 3 de cercles
tile-3-of-bamboo = 3 de bambous
tile-3-of-characters = 3 de caractères
tile-4-of-dots = 4 de cercles
tile-4-of-bamboo = 4 de bambous
tile-4-of-characters = 4 de caractères
tile-5-of-dots = 5 de cercles
tile-5-of-bamboo = 5 de bambous
tile-5-of-characters = 5 de caractères
tile-6-of-dots = 6 de cercles
tile-6-of-bamboo = 6 de bambous
tile-6-of-characters = 6 de caractères
tile-7-of-dots = 7 de cercles
tile-7-of-bamboo = 7 de bambous
tile-7-of-characters = 7 de caractères
tile-8-of-dots = 8 de cercles
tile-8-of-bamboo = 8 de bambous
tile-8-of-characters = 8 de caractères
tile-9-of-dots = 9 de cercles
tile-9-of-bamboo = 9 de bambous
tile-9-of-characters = 9 de caractères
tile-east-wind = Vent d’est
tile-south-wind = Vent du sud
tile-west-wind = Vent d’ouest
tile-north-wind = Vent du nord
tile-red-dragon = Dragon rouge
tile-green-dragon = Dragon vert
tile-white-dragon = Dragon blanc
tile-plum-blossom = Fleur de prunier
tile-spring = Printemps
tile-orchid = Orchidée
tile-summer = Été
tile-chrysanthemum = Chrysanthème
tile-autumn = Automne
tile-bamboo = Bambou
tile-winter = Hiver
tile-apple = Pomme
tile-panda = Panda
tile-banana = Banane
tile-cat = Chat
tile-grapes = Raisin
tile-dog = Chien
tile-watermelon = Pastèque
tile-rabbit = Lapin
tile-orange = Orange
tile-pig = Cochon
tile-strawberry = Fraise
tile-frog = Grenouille
tile-pineapple = Ananas
tile-fox = Renard
tile-cherries = Cerises
tile-chick = Poussin
tile-pear = Poire
tile-penguin = Manchot
tile-peach = Pêche
tile-elephant = Éléphant
tile-lemon = Citron
tile-lion = Lion
tile-kiwi = Kiwi
tile-owl = Hibou
tile-blueberries = Myrtilles
tile-whale = Baleine
tile-avocado = Avocat
tile-crab = Crabe
tile-coconut = Noix de coco
tile-turtle = Tortue
tile-dragon-fruit = Pitaya
tile-bee = Abeille
tile-starfruit = Carambole
tile-octopus = Pieuvre
tile-mangosteen = Mangoustan
tile-butterfly = Papillon
tile-happy = Joyeux
tile-in-love = Amoureux
tile-cool = Cool
tile-crying = En pleurs
tile-angry = Fâché
tile-sleepy = Endormi
tile-party = En fête
tile-proud = Fier
tile-poorly = Malade
tile-angelic = Angélique
tile-pirate = Pirate
tile-hungry = Affamé
tile-singing = Chanteur
tile-sneaky = Rusé
tile-frozen = Gelé
tile-clever = Savant
tile-scared = Effrayé
tile-dapper = Élégant

## Battle

battle = Bataille
about-battle = Une course de Relier contre des ordinateurs, avec des objets.
goal-battle = Videz votre plateau en premier. Des paires rapides à la suite donnent des objets.
help-battle = Quatre paires rapides donnent un objet, ou deux si vous êtes en retard. Vous pouvez en garder trois. Une attaque vise le premier des autres joueurs.
items = Objets
bomb = Bombe
about-bomb = Retire une paire pour vous.
shield = Bouclier
about-shield = Une fois levé, il arrête la prochaine attaque.
about-veils-item = Cache la moitié des tuiles du premier.
mirror = Miroir
about-mirror = Inverse le plateau du premier.
fog = Brume
about-fog = Brouille le plateau du premier.
no-item = Aucun objet
next-item = Prochain objet
item-for = { $item }, pour { $player }
item-earned = Nouveau : { $item }.
attack-received = De { $player } : { $what }
under-veils = des voiles cachent la moitié de vos tuiles.
under-mirror = un miroir inverse votre plateau.
under-fog = la brume brouille votre plateau.
attack-stopped = Votre bouclier a arrêté { $player }.
attack-was-stopped = { $player } avait un bouclier.
attack-sent = Envoi à { $player } : { $item }.
attack-ended = L’attaque est finie.
said-shielded = Bouclier levé
key-item = Utiliser un objet
computers = Ordinateurs
computer-number = Robot { $number }
computer-count =
    { $count ->
        [one] { $count } ordinateur
       *[other] { $count } ordinateurs
    }
change-opponents = Changer d’adversaires
their-pace = Leur rythme
gentle = Doux
steady = Régulier
swift = Rapide
about-pace = Un ordinateur ne voit que ce que vous verriez, et met plus de temps sur les paires difficiles à repérer.
board-patterns = Motifs

## Endless

endless = Sans fin
goal-endless = Chaque paire ajoute du temps, et chaque plateau est un peu plus dur. Videz-en le plus possible.
board-number = Plateau { $number }
board-count =
    { $count ->
        [one] { $count } plateau
       *[other] { $count } plateaux
    }
walls = Murs
pair-adds = +{ $seconds } s
end-run = Arrêter la partie
run-over = La partie est finie
boards-cleared = Plateaux vidés
trend-boards = Plateaux vidés lors des { $count } dernières parties. Plus c’est haut, mieux c’est.
challenge-run = Sans fin, sur les mêmes plateaux.
entry-ran = { $name } a atteint { $result }.
you-did-better = Vous avez fait mieux !
notice-reshuffled-for-free = Plus aucun coup : les tuiles ont été mêlées.

## Drawing a board

draw-a-board = Dessiner un plateau
drawn-board = Dessiné
change-or-keep = Modifier ou garder ce plateau
brush = Pinceau
plain-tile = Tuile
eraser = Gomme
a-marked = { $name }, avec une croix
clear-drawing = Vider
keep-drawing = Garder
kept = Gardé
mirroring = Symétrie
mirror-none = Aucune
mirror-sides = Gauche et droite
mirror-quarters = En quatre
grid-size = Grille
drawing-keys = Au clavier : les flèches déplacent, Entrée peint, et Maj avec une flèche étend le contenu de la case.
drawing-ready =
    { $count ->
        [one] { $count } paire, prête à jouer.
       *[other] { $count } paires, prêtes à jouer.
    }
drawing-odd = Une tuile n’a pas de partenaire et sera laissée de côté.
drawing-not-for-rooms = Avec de la glace, un salon accepte au plus 36 paires.
drawing-too-few = Peignez au moins deux tuiles.
drawing-sealed-off = Des murs enferment un nombre impair de tuiles, aux croix. Ouvrez un mur ou ajoutez une tuile.
drawing-stranded = Des murs isolent la tuile marquée d’une croix. Ouvrez-lui un passage.
drawing-never-thaws = La glace marquée d’une croix ne fondrait jamais. Mettez une tuile à côté.
drawing-frozen-in = La glace marquée d’une croix bloque des tuiles. Mettez moins de glace, ou plus de tuiles.
your-boards = Vos plateaux
drawings-in-rooms = Quand vous ouvrez un salon, ils sont proposés pour une course de Relier.
delete-drawing-question = Supprimer ce plateau ?
notice-drawing-kept = Votre dessin en cours est maintenant dans « Vos plateaux ».
send-drawing = Quiconque ouvre ce lien peut jouer votre plateau et le garder.
drawing-damaged = Le lien de ce plateau est coupé ou abîmé. Redemandez-le en entier.
drawing-newer = Ce plateau vient d’une version plus récente de Lianlian. Rechargez et réessayez.
drawing-too-large = Un plateau dessiné a de 1 à { $side } colonnes et lignes, mais pas celui de ce lien.

## Options of Link, and looks

show-open-pairs = Afficher le nombre de paires possibles
open-pair-count = Possibles : { $count }
music = Musique
backdrop = Décor
backdrop-bamboo = Bambou
backdrop-waves = Vagues
backdrop-lattice = Treillis
backdrop-clouds = Nuages
backdrop-stars = Ciel étoilé
tile-set = Jeu de tuiles
set-porcelain = Porcelaine
set-jade = Jade
set-wood = Bois
set-rose = Rose
set-gold = Or
opens-with-stars = { $stars } étoiles
shisen-sho = Shisen-Sho
finish-with = Finir avec { $time }
finish-in-time = Finir à temps

## Class games, reports and homework

teach-a-class = Faire classe
about-teaching = Jeux de classe, devoirs et bilans.
class-game = Jeu de classe
about-class-game = Associez des cartes jusqu’à la fin du temps. Une bonne réponse donne un point, une erreur en retire un.
about-class-room = Chacun joue vos mots sur son appareil, seul ou en équipe. Vous voyez les erreurs.
needs-cards = Il faut { $count } cartes avec un verso. Choisissez un autre paquet, ou plus d’unités.
waiting-for-class = En attente de la classe.
teams = Équipes
team = Équipe
no-teams = Aucune
team-count = { $count } équipes
about-teams = Touchez de nouveau le nombre pour mélanger les équipes. Pour déplacer un joueur, touchez le crayon près de son nom.
team-name =
    { $number ->
        [0] Équipe rouge
        [1] Équipe bleue
        [2] Équipe verte
        [3] Équipe jaune
        [4] Équipe violette
        [5] Équipe orange
        [6] Équipe rose
       *[7] Équipe marron
    }
give-names = Attribuer les noms
you-are = Vous êtes { $player }
show-on-wall = Afficher sur grand écran
wall-in-new-window = Dans une autre fenêtre
add-minute = Ajouter une minute
host-has-paused = L’hôte a mis la manche en pause.
leaders = En tête
round-is-over = La manche { $number } est finie
you-scored =
    { $count ->
        [one] Vous avez { $count } point.
       *[other] Vous avez { $count } points.
    }
teacher-leaves-details = Le salon ferme pour tous. Vos bilans restent sur cet appareil.
manage-player = Modifier { $player }
give-seat = Passer sur un autre appareil
about-seat-code = Ne montrez ceci qu’à { $player }. Sur le nouvel appareil, il faut le scanner, ou ouvrir le salon et taper le code de place.
seat-code = Code de place
seat-code-lasts = Il sert une fois, dans les { $minutes } minutes. Le nom, l’équipe et les points suivent.
have-a-seat-code = Vous avez un code de place ?
refused-seat-given = L’hôte a transféré votre place sur un autre appareil.
refused-seat-code = Ce code de place est faux, déjà utilisé ou trop ancien. Vérifiez-le, ou demandez-en un autre à l’hôte.
notice-deck-too-large = Ce paquet fait { $megabytes } Mo, et un salon accepte { $most } Mo. Choisissez quelques unités sur sa page, ou mettez moins d’images.
reports = Bilans
about-reports = Chaque jeu de classe et chaque devoir laisse un bilan ici, sur cet appareil seulement.
report-is-kept = Ce bilan reste sur cet appareil, dans Amis → Faire classe.
round-in-a-room = Manche dans un salon
teach-again = Cartes à revoir en classe
nothing-missed = Personne ne s’est trompé.
every-card = Toutes les cartes
percent-right = { $percent }{ "\u00A0" }% de réussite
not-asked = Non posée
play-hardest = Jouer les cartes les plus dures
hardest-cards = Les cartes les plus dures
download-report = Télécharger le bilan
heading-points = Points
heading-pairs = Paires
heading-cards-done = Cartes faites
heading-right = Justes
heading-misses = Erreurs
heading-missed = Cartes manquées
heading-mix-ups = Confusions
delete-report = Supprimer ce bilan
delete-report-question = Supprimer ce bilan ?
report-not-here = Ce bilan n’est pas sur cet appareil. Ouvrez-le sur celui qui l’a créé.
reports-unread = Les bilans n’ont pas pu être lus : { $fault }.
notice-report-not-stored = Le bilan n’a pas pu être enregistré. Téléchargez-le avant de fermer cette page.
notice-report-not-deleted = Le bilan n’a pas été supprimé : { $fault }.
homework = Devoir
set-homework = Donner un devoir
how-to-set-homework = Ouvrez un paquet et choisissez Donner un devoir. Les élèves renvoient un code.
goal = Objectif
homework-goal =
    { $count ->
        [1] Réussir chacune des { $cards } cartes.
        [2] Réussir deux fois chacune des { $cards } cartes.
       *[other] Réussir { $count } fois chacune des { $cards } cartes.
    }
cards-left-out = Cartes écartées, sans verso ou ayant une face commune avec une autre : { $count }.
make-the-link = Créer le lien
homework-has-pictures = Un devoir tient dans un lien, qui ne peut pas contenir d’images. Choisissez un paquet ou des unités de mots seuls.
homework-too-long = Un devoir compte au plus { $most } cartes. Choisissez moins d’unités, ou un paquet plus court.
send-homework = Envoyez ceci à la classe
homework-out-of-reach = Les élèves ne peuvent pas ouvrir cette adresse de chez eux. Donnez le devoir depuis un Lianlian qui est sur le web.
collect-results = Recueillir les résultats
paste-codes = Collez les codes reçus, même avec la conversation autour
codes-read = Codes lus : { $count }.
no-codes-found = Il n’y a aucun code là-dedans. Chacun commence par LLH1.
code-damaged-at = Ligne { $line }, « { $excerpt } » : ce code est abîmé. Redemandez-le.
code-newer-at = Ligne { $line }, « { $excerpt } » : ce code vient d’une version plus récente. Rechargez et recollez-le.
code-for-other-homework = Ligne { $line } : le code de { $player } est celui d’un autre devoir.
for-honest-pupils = Ceci suppose des élèves honnêtes : un code ne prouve ni qui a joué, ni comment.
unknown-homework = C’est le résultat de { $player }, pour un devoir qui n’est pas sur cet appareil. Si vous enseignez, ouvrez ici le lien du devoir, choisissez de recueillir les résultats, puis rouvrez ce lien.
homework-needs-name = Tapez votre nom, pour que votre professeur sache de qui est ce travail.
homework-progress = { $done } sur { $needed }
homework-done = Bravo, { $player } ! Tout est fait.
send-result = Envoyez ceci à votre professeur
send-so-far = Envoyer ce qui est déjà fait
see-the-cards = Voir les cartes
someone-else = Au tour d’un autre sur cet appareil
collect-here = Pour le professeur : recueillir les résultats ici
simple-mode = Mode simple
simple-about = Un seul jeu à grandes tuiles, sans chrono, sans score et sans défaite. Il reste actif jusqu’à ce que vous le quittiez.
simple-unnamed = Photos sans nom : { $count }. Modifiez le paquet pour les nommer : chaque nom est affiché et prononcé quand sa paire est trouvée.
simple-how-to-leave = Pour quitter, touchez le cadenas dans le coin et répondez au calcul.
simple-start = Lancer le mode simple
simple-give = Le donner à quelqu’un
simple-file = Le fichier s’ouvre directement sur ce jeu, sans internet.
simple-leave = Quitter le mode simple
simple-gate = Pour quitter le mode simple :
simple-wrong = Raté. Essayez celui-ci :
simple-check = Vérifier la réponse
simple-needs-cards = Le mode simple demande { $count } cartes différentes. Ajoutez-en, ou choisissez un autre paquet.
simple-where = Pour le préparer, ouvrez un paquet et choisissez Mode simple.
