### Model-translated. No native speaker has checked it.

## Everywhere

language-name = Español
window-title = Lianlian: Conecta y Memoria
lianlian = Lianlian
link = Conecta
memory = Memoria
match = Emparejar
classic-memory = Memoria
back = Atrás
close = Cerrar
dismiss = Cerrar
more = Más
fewer = Menos
in-seconds = { $seconds } s
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }s
number = { $number }
percent = { $share }{ "\u00A0" }%
stars-earned = { $stars } de 3 estrellas

## Home

link-pitch = Une fichas iguales con dos giros como máximo. Toda partida tiene solución.
memory-pitch = Fíjate bien y encuentra las parejas ocultas.
play-classic = Clásico
play-classic-memory = Clásico
daily-done = Diario hecho
with-friends = Amigos
take-lesson = ¿Primera vez? Prueba una lección corta
days-in-a-row =
    { $days ->
        [one] 1 día
       *[other] { $days } seguidos
    }
enter-code = Usar un código
continue = Continuar
game-progress = { $game } · { $done } de { $pairs } parejas
more-unfinished = { $count } más sin terminar

## With friends

about-together = Memoria para dos, tres o cuatro, por turnos en este dispositivo.
about-code = Juega el tablero que te han enviado. Para enviar uno, gana una partida y elige «Retar a alguien».
about-computer = ¿Nadie cerca? Tres rivales te esperan en Memoria.

## Unfinished games

unfinished-games = Partidas sin terminar
none-unfinished = No tienes partidas pendientes.
pairs-done = { $done } de { $pairs } parejas
discard-game = Descartar { $game }
discard-question = ¿Descartar esta partida?
discard = Descartar
keep-it = Conservar

## Modes, and what sets their records apart

classic = Clásico
journey = Viaje
daily = Diario
daily-of = Diario, { $date }
free-play = Juego libre
relaxed = Relax
sums = Cuentas
challenge = Reto
together = En grupo
versus-computer = Máquina
level = Nivel { $number }
tile-count = { $count } fichas
face-count =
    { $count ->
        [one] 1 figura
       *[other] { $count } figuras
    }
no-ring = Sin borde
rolling = De una en una
with-preview = Con vistazo
no-preview = Sin vistazo
timed-preview = Vistazo de { $seconds } s
sums-level = Cuentas, nivel { $level }
shift-none = Quietas
shift-down = Caen
shift-up = Suben
shift-left = A la izquierda
shift-right = A la derecha
shift-split-vertical = Se abren en vertical
shift-split-horizontal = Se abren a los lados
shift-meet-vertical = Se juntan en vertical
shift-meet-horizontal = Se juntan de lado
shift-shear-horizontal = Se cruzan de lado
shift-shear-vertical = Se cruzan en vertical
shift-corners = A las esquinas
shift-centre = Al centro
easy = Fácil
normal = Normal
hard = Difícil
forgetful = Despiste
sharp = Lince
perfect = Infalible

## Before a game

no-game = Aquí no hay partida
no-game-reason = Esta partida ha terminado o aún no está abierta.
start = Empezar
loading-pictures = Cargando imágenes…
goal-join = Une fichas iguales con dos giros como máximo.
goal-shift = Tras cada pareja: { $shift }.
new-shift = Nuevo
goal-stars = Cada pareja suma { $bonus } s. Termina con { $time } de sobra para ganar tres estrellas.
goal-flowers = Cualquier flor va con cualquier flor, y cualquier estación con otra.
goal-ice = Una ficha helada no se puede elegir. Se descongela al quitar una ficha vecina.
goal-veils = Una ficha tapada muestra su figura mientras la sostienes. Fallar solo cuesta tiempo.
learn-ice = Lección corta: el hielo
learn-veils = Lección corta: fichas tapadas
goal-memorise = Memoriza las cartas y encuentra las parejas.
goal-memorise-within = Tienes { $seconds } s para memorizar las cartas.
goal-rolling = Si fallas, la carta nueva queda boca arriba.
goal-two-flip = Levanta las cartas de dos en dos.
goal-take-turns = Levanta dos cartas. Si son pareja, repites turno.
goal-sums = Une cada cuenta con su resultado.
deck-shortage = El mazo tiene { $have } de las { $need } cartas necesarias; el resto se completa con números.

## Numbered games

game-number = Partida { $number }
send-number = Este enlace reparte el mismo tablero a cualquiera y no revela nada.
send-number-locally = La dirección de esta página solo funciona aquí. Quien pegue el enlace en «Usar un código» tendrá el mismo tablero.
number-to-play = Jugar un número
bad-number = El número de una partida tiene hasta 19 cifras, y nada más.
seen-before = Ya has visto este reparto, así que este intento no puntúa.
option-unknown = Este enlace tiene una opción que el juego no conoce: «{ $name }».
option-twice = Este enlace repite «{ $name }».
option-clash = En este enlace, «{ $name }» no es compatible con las demás opciones.
option-value = En este enlace, «{ $name }» es «{ $value }». Debe ser { $allowed }.
option-no-deal = Ningún reparto de este tablero tiene solución.
level-not-open = Tu Viaje aún no ha llegado a este nivel. Puedes jugarlo, pero sus estrellas no se guardan.
allowed-words = uno de estos: { $words }
allowed-only = { $number }
allowed-numbers = un número entero de { $least } a { $most }
allowed-seconds = { $words }, o de { $least } a { $most } segundos
allowed-link-size = columnas y filas, como 18x8, de 1x2 a 48x48
allowed-memory-size = columnas y filas, como 4x4, de 3x2 a 10x6, con un número par de cartas

## The board, for screen readers

board = Tablero
place = fila { $row }, columna { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, pista, { $place }
cell-answer = { $contents }, pareja correcta, { $place }
cell-twin = { $contents }, gemela, { $place }
cell-matched = { $contents }, emparejada, { $place }
empty = Vacía
wall = Muro
face-down = Boca abajo
veiled = Ficha tapada
a-frozen = { $name }, helada
said-held = Has elegido { $tile }
said-released = Ficha soltada
said-linked =
    Pareja: { $tile }. { $pairs ->
        [one] Queda 1
       *[other] Quedan { $pairs }
    }
said-thawed =
    Pareja: { $tile }. { $thawed ->
        [one] 1 ficha descongelada
       *[other] { $thawed } fichas descongeladas
    }. Parejas por unir: { $pairs }
said-not-the-same = No son iguales
said-paired = Correcto: { $front }, { $back }. Parejas restantes: { $pairs }.
said-new-board = Hay un tablero nuevo.
said-corrected = Fallo. { $front } va con { $back }, en { $place }.
said-hint = Pista: { $tile }, en { $first } y { $second }
said-undone = Deshecho
said-redone = Rehecho
said-shuffled = Fichas mezcladas
said-replayed = { $first } con { $second }
said-ten-seconds = Quedan diez segundos
said-turned = { $card }, { $place }.
said-pair = ¡Pareja!
said-miss = No coinciden.
said-your-turn = Te toca
said-turn = Turno de { $player }

## Around the board

time-left = Quedan
time = Tiempo
score = Puntos
with-help = Con ayuda
level-label = Nivel
memorise = Memoriza
combo = Combo ×{ $count }
play-with-friends = Jugar con amigos
this-game = Esta partida
pause = Pausa
paused = En pausa
resume = Seguir
restart = Reiniciar
hint = Pista
undo = Deshacer
redo = Rehacer
shuffle = Mezclar
highlight-twins = Resaltar gemelas
show-solution = Ver la solución
countdown-off = Quitar la cuenta atrás
ready = ¡Ya!
pick-a-card = Elige una carta
pass-turn = Turno de la máquina
give-up = Rendirse
give-up-question = ¿Abandonar esta partida?
first-attempt-counts = Es el único intento del día que cuenta. Los demás son de práctica.
streak-will-end =
    Perderás tu racha de { $days ->
        [one] 1 día
       *[other] { $days } días
    }. Los demás intentos de hoy serán de práctica.
counts-as-loss = Cuenta como partida jugada y perdida.
keep-playing = Seguir jugando
confirm-give-up = Sí, me rindo
menu = Menú
zoom-in = Acercar
zoom-out = Alejar
replay-previous = Anterior
replay-next = Siguiente
stuck = No quedan jugadas
lost = Esta partida ya no se puede ganar
unsure = No se sabe si aún se puede ganar
unproved = La pareja marcada parece la mejor, pero no asegura la victoria
left-running = El reloj siguió en marcha mientras no estabas
rewind =
    Volver { $moves ->
        [one] 1 jugada
       *[other] { $moves } jugadas
    }, a un tablero con solución
shuffle-for-star = Mezclar por una estrella
shuffle-from-stock =
    Mezclar ({ $left ->
        [one] queda 1
       *[other] quedan { $left }
    })
shuffle-rest = Mezclar el resto
take-back-move = Deshacer una jugada

## Players

you = Tú
friend = Rival
computer = Máquina
star = Estrella
heart = Corazón
moon = Luna
tree = Árbol
players = Jugadores
player-count = Cuántos
player-number = Jugador { $number }
new-game = Otra partida

## Notices

thinking = Pensando…
new-game-dealt = Nueva partida repartida.
take-back = Volver a la anterior
update-ready = Hay una versión nueva. Tu partida está guardada.
reload = Recargar
skip-tips = Omitir
tip-pick-equal = Elige dos fichas iguales que estén cerca.
tip-line = La línea puede girar dos veces como mucho.
tip-pick-light = Elige una carta clara.
tip-pick-partner = Ahora elige su pareja.
tip-memorise = Recuerda dónde están las parejas.
tip-turn-card = Elige una carta para voltearla.
tip-take-answer = Las marcas señalan la pareja correcta. Elígela.
tip-go-on = ¡Una pareja! Busca las demás.
crash-title = Algo ha fallado
crash-advice = Lianlian se ha detenido. Recarga y encontrarás tu partida tal como se guardó.
crash-incomplete = No se pudo cargar una parte de Lianlian. Comprueba la conexión y recarga.
home-screen = Ir al inicio
notice-set-aside = Hay datos guardados dañados o de una versión más nueva. Se han apartado intactos: mira en Récords.
notice-not-stored = El almacenamiento del navegador está bloqueado o lleno. Puedes jugar, pero no se guardará. Permítelo o libera espacio.
notice-setting-not-stored = El ajuste no se ha guardado: el almacenamiento del navegador está bloqueado o lleno. Permítelo o libera espacio.
notice-draft-not-stored = Este borrador se perderá al cerrar la página: el almacenamiento del navegador está bloqueado o lleno. Permítelo o libera espacio.
notice-result-not-stored = El resultado no se ha guardado: el almacenamiento del navegador está bloqueado o lleno. Permítelo o libera espacio.
notice-results-not-deleted = No se ha borrado todo: el almacenamiento del navegador está bloqueado.
notice-results-not-exported = No se ha podido crear la hoja de cálculo. Recarga y vuelve a intentarlo.
notice-too-many-turns = Harían falta { $turns } giros; el máximo son dos.
notice-no-path = Aún no hay un camino libre entre ellas.
notice-reshuffled = Sin jugadas ni mezclas: se ha mezclado a cambio de una estrella.
notice-no-shuffle = Con estos muros, ninguna mezcla tiene solución. Deshaz una jugada.
notice-frozen-in = Con este hielo, ninguna mezcla tiene solución. Deshaz una jugada.
notice-frozen = Está helada. Quita antes una ficha vecina.
notice-record-full = Esta partida es demasiado larga para admitir más ayudas.
notice-no-hints = No quedan pistas.
notice-twins-on = Elige una ficha para ver sus gemelas.
notice-twins-off = Las gemelas ya no se resaltan.
notice-solver-failed = No se ha podido cargar el solucionador. Inténtalo otra vez; no ha contado como ayuda.
notice-given-away = Ya has visto cómo resolver este tablero, así que cuenta como jugado con ayuda.
notice-seen-in-challenge = Conoces este tablero por un reto. Cuenta para tu racha, y su tiempo se clasifica aparte.
notice-earlier-daily = Este sigue siendo el Diario del { $date }. El de hoy te espera en el inicio.
notice-language-not-loaded = No se ha podido cargar el idioma { $name }. Revisa la conexión y elígelo de nuevo.
notice-deck-not-loaded = No se ha podido cargar el mazo; se usan números. Recarga y vuelve a intentarlo.
notice-deck-not-saved = No se ha guardado: { $fault }. El mazo durará hasta que cierres esta página.
not-opened = No se ha abierto: { $fault }.
notice-deck-not-deleted = No se ha borrado: { $fault }.
notice-deck-not-exported = No se ha exportado: { $fault }.
notice-imported = Importado. Resultados nuevos: { $results }.
notice-import-not-stored = Importado por ahora, pero el almacenamiento está bloqueado o lleno: conserva el archivo.
notice-not-imported = No se ha importado nada: { $fault }.
notice-copied = Copiado.

## Faults, as the end of a sentence

fault-empty = está vacío
fault-not-picture = no es una imagen que este navegador pueda leer
fault-heic = este navegador no lee HEIC; guárdala como JPEG
fault-too-large = supera el límite (100 MB o 260 megapíxeles por imagen, 1 GB por zip)
fault-too-many = supera el límite (5000 cartas o 255 imágenes por mazo, 1000 archivos por zip o carpeta)
fault-duplicate = es un duplicado, o lo parece
fault-newer = procede de una versión más nueva de Lianlian
fault-damaged = está dañado, cifrado o es de otro tipo
fault-not-sound = este navegador no puede leerlo como audio; guárdalo como MP3 o WAV
fault-silent = no se oye nada
fault-sound-too-long = supera el límite (10 segundos y 6 MB por sonido)
fault-too-many-sounds = supera el límite (480 sonidos, o 30 MB, por mazo)
fault-storage = el almacenamiento del navegador está bloqueado o lleno
fault-not-loaded = no se ha cargado una parte de la página; inténtalo otra vez

## Results

cleared = ¡Despejado!
time-up = Se acabó el tiempo
all-found = ¡Todas las parejas!
all-matched = ¡Todo emparejado!
right-first-time = A la primera
you-win = ¡Has ganado!
player-wins = ¡Gana { $player }!
draw = ¡Empate!
pairs-left = Por unir
ranked-apart = Con ayuda: se clasifica aparte.
picks = Cartas
forgot = Olvidos
bad-luck = Mala suerte
perfect-memory = Una memoria perfecta levanta aquí { $picks } cartas: { $time } a tu ritmo.
recent-games = Últimas partidas, frente a una memoria perfecta
you-were-faster = ¡Has tardado menos!
friend-leads = { $name } sigue en cabeza.
daily-streak = Racha diaria: { $days }
practice = Práctica: solo puntúa el primer intento.
new-best = ¡Nuevo récord!
first-win = ¡Tu primera victoria!
well-done = ¡Muy bien!
star-late = Una estrella menos: faltaron { $seconds } s para los { $mark } que piden tres estrellas.
star-no-clock = Dos estrellas menos: no había cuenta atrás.
star-reshuffled = Una estrella menos por cada mezcla forzada: no quedaban jugadas ni mezclas.
on-to-level = Al nivel { $number }
on-to-daily = Diario de { $game } de hoy
new-best-with-help = Nuevo récord con ayuda
your-best = Tu récord: { $time }
your-best-with-help = Tu récord con ayuda: { $time }
suggest-backup = Este navegador puede borrar tus récords. Haz una copia
play-again = Jugar otra vez
same-board-again = Repetir tablero
finish-untimed = Terminar sin reloj
next-level = Siguiente nivel
another-opponent = Otro rival
watch-rival = Ver su partida
watch-own = Ver tu partida

## Challenges

challenge-friend = Retar a alguien
send-link = Envía este enlace. Jugarán el mismo tablero contra tu tiempo.
send-code = La dirección de esta página solo funciona aquí, así que envía este código. Se pega en «Usar un código».
send-code-from-file = Envía este código. Se pega en «Usar un código», en cualquier copia de Lianlian.
copy = Copiar
share = Compartir…
send-reply = Responder con tu resultado
send-reply-link = Envía este enlace. Muestra quién ganó y las dos partidas.
your-name = Tu nombre
optional = Opcional
the-link = Enlace para enviar
the-code = Código para enviar
qr-code = Código QR
qr-too-long = Esta partida es demasiado larga para un código QR.
qr-failed = Sin código QR: { $fault }.
a-challenge = Un reto
paste-code = Pega el código o el enlace
challenge-newer = Este reto procede de una versión más nueva de Lianlian. Recarga e inténtalo otra vez.
challenge-illegal = Esta partida no se ganó según las reglas. Pide que te lo envíen otra vez.
challenge-damaged = Este reto está cortado o dañado. Pide que te lo envíen entero otra vez.
challenge-game =
    { $game }, { $pairs ->
        [one] 1 pareja
       *[other] { $pairs } parejas
    }.
your-friend = Tu rival
challenger = Quien retó
entry-scored =
    { $name }: { $time } y { $score ->
        [one] 1 punto
       *[other] { $score } puntos
    }.
entry-picked = { $name }: { $time } y { $picks } cartas levantadas.
entry-lost =
    { $name }: tiempo agotado, con { $score ->
        [one] 1 punto
       *[other] { $score } puntos
    }.
entry-helped = Fue con ayuda.
entry-practice = No fue un primer intento.
watch-player = Ver a { $name }
other-games-stay = Tus otras partidas quedan como están.
earlier-challenge = Tienes un reto anterior sin terminar.
your-answer = Ya lo has jugado: { $result }.
accept = Aceptar
go-on-with-that = Seguir con aquel

## The Journey

journey-progress = { $stars } de { $most } estrellas. Gana un nivel para abrir el siguiente.
locked = Bloqueado
play-level = Jugar el nivel { $number }
chapter-progress = Capítulo { $number } · { $stars } de { $most } estrellas
chapter-garden = El jardín de jade
chapter-lake = El huerto del lago
chapter-lanterns = La feria de los farolillos
chapter-tea-house = La casa de té
chapter-frost = El paso helado
chapter-masks = El baile de máscaras
chapter-river = El río errante
chapter-aurora = La aurora boreal
chapter-complete = Capítulo completado: { $name }
journey-complete = ¡Has completado el Viaje!
finale = Del jardín de jade a la aurora boreal, has ganado todos los niveles y { $stars } de { $most } estrellas. Las demás siguen ahí fuera.
finale-perfect = Del jardín de jade a la aurora boreal, has ganado todos los niveles y las { $most } estrellas. Gracias por jugar.
opens-table = Termina este capítulo para conseguir la mesa «{ $name }».
opens-back = Termina este capítulo para conseguir el dorso «{ $name }».
use-table = Usar la mesa «{ $name }» en otras partidas
use-back = Usar siempre el dorso «{ $name }»
table = Mesa
card-back-design = Dorso de las cartas
usual-look = Normal
more-rewards = Las estrellas del Viaje abren más, y cada capítulo abre una mesa o un dorso.
reward-name = { $chapter ->
    [1] Bambú
    [2] Lago
    [3] Ocaso
    [4] Laca
    [5] Glaciar
    [6] Máscara
    [7] Río
   *[8] Aurora
}
level-name = { $number ->
    [33] Cubito
    [34] Helado
    [35] Manopla
    [36] Muñeco de nieve
    [37] Copo de nieve
    [38] Iglú
    [39] Montaña
    [40] Pingüino
    [41] Dominó
    [42] Llave
    [43] Máscara
    [44] Gato
    [45] Pregunta
    [46] Farolillo
    [47] Búho
    [48] Panda
    [49] Escalera
    [50] Bandera
    [51] Medusa
    [52] Castillo
    [53] Cometa
    [54] Pez
    [55] Mariposa
    [56] Pagoda
    [57] Taza
    [58] Abeto
    [59] Cisne
    [60] Cohete
    [61] Luna
    [62] Velero
    [63] Corazón
   *[64] Corona
}

## The Daily

try-counts = Este intento cuenta. Gánalo para empezar una racha.
try-counts-for-streak = Este intento cuenta. Gánalo y serán { $days } días seguidos.
try-is-practice = Otro intento es de práctica.
past-day-is-practice = Un día pasado es de práctica y no cambia tu racha.
today-went = Hoy: { $result }.
that-day-went = Aquel día: { $result }.
calendar = Calendario
play-today = Jugar el de hoy
earlier-month = Mes anterior
later-month = Mes siguiente
practised = Practicado
past-days = Elige un día pasado para practicar.
share-day = Compartir el resultado
gives-nothing-away = Dice cómo te fue, y nada del tablero.
text-to-send = Texto para enviar
day-heading = Lianlian: { $game }, { $date }
pick-count = { $picks } cartas

## Setting up Link

link-setup = Conecta: juego libre
board-classic = Clásico
board-full = Lleno
board-small = Shisen-Sho pequeño
board-shisen = Shisen-Sho
board-large = Shisen-Sho grande
board-huge = Shisen-Sho enorme
board-chinese = Con flores
board-custom = A medida
board-pasted = Pegar tablero
about-shisen = Shisen-Sho es Conecta como se juega en Japón: un rectángulo lleno de fichas de mahjong.
columns = Columnas
rows = Filas
different-faces = Figuras distintas
ring = La línea puede rodear el tablero
shift = Tras cada jugada, las fichas
ice = Hielo
veils = Tapadas
amount-none = Nada
amount-few = Pocas
amount-many = Muchas
frozen-count =
    { $count ->
        [one] 1 helada
       *[other] { $count } heladas
    }
veiled-count =
    { $count ->
        [one] 1 tapada
       *[other] { $count } tapadas
    }
ice-with-shift = El hielo solo va con fichas que no se deslizan. Elige una cosa o la otra.
difficulty = Dificultad
clock = Reloj
count-up = Crono
count-down = Cuenta atrás
no-clock = Sin reloj
seconds = Segundos
bad-countdown = La cuenta atrás va de 1 a 1.000.000 de segundos.
bad-size = Un tablero va de 1 × 2 a 48 × 48.
bad-faces = Este tablero admite de 1 a { $most } figuras.
your-board = Tu tablero
board-notation = Una fila por línea. Un punto es un hueco, # es un muro y lo demás son figuras.
zero-is-face = 0 es una figura, no un hueco
play-this-board = Jugar este tablero
shuffle-to-win = Mezclar para que tenga solución
play-as-it-is = Jugarlo tal cual
pasted-impossible = Este tablero no tiene solución.
pasted-undecided = No se sabe si este tablero tiene solución.
pasted-empty = No tiene fichas.
pasted-ragged =
    La línea { $line } tiene { $found ->
        [one] 1 casilla
       *[other] { $found } casillas
    }, pero las demás tienen { $expected }.
pasted-too-large = Un tablero mide como máximo 48 × 48, con 255 figuras.
pasted-open-quote = Línea { $line }: hay unas comillas sin cerrar.
pasted-only-separators = La línea { $line } solo tiene separadores: escribe puntos en ella o bórrala.
pasted-one-cell = La línea { $line } se ha leído como una sola casilla. Quita las comillas que la rodean y separa las casillas con espacios o comas.
pasted-odd-face = «{ $face }» tiene un número impar de fichas, así que no se puede emparejar.
pasted-unreadable = No se puede leer: { $reason }
note-title = La línea { $line } se ha tomado como título.
note-size = La línea { $line } se ha tomado como el tamaño del tablero.
note-maybe-title = La línea { $line } se ha leído como fila, pero parece la numeración de columnas o el tamaño; si es así, bórrala.
note-zero = 0 se ha leído como hueco; si es una figura, usa el interruptor de arriba.
note-minus-one = -1 se ha leído como figura; escribe # para un muro o un punto para un hueco.
note-bracket = «{ $face }» se ha leído como figura; si el corchete no es parte del nombre, bórralo.
note-spaces-part = Línea { $line }: los espacios también separan casillas; pon entre comillas los nombres que lleven alguno.
note-spaces-empty = Los espacios se han tomado como separadores; si cada carácter es una casilla, escribe un punto en los huecos.

## Setting up Memory

memory-setup = Memoria: juego libre
size = Tamaño
cards = Cartas
pictures = Imágenes
numbers = Números
sums-1 = Sumas
sums-2 = Sumas y restas
sums-3 = Con las tablas
sums-4 = Con divisiones
rule = Regla
two-at-a-time = De dos en dos
preview = Vistazo
preview-none = Ninguno
preview-until-ready = Sin límite
second-count =
    { $seconds ->
        [one] 1 segundo
       *[other] { $seconds } segundos
    }
against-computer = Contra la máquina
opponent = Rival
never-peeks = La máquina no hace trampas: solo conoce las cartas que tú también has visto.
pair-count =
    { $count ->
        [one] 1 pareja
       *[other] { $count } parejas
    }
about-forgetful = Solo recuerda las tres últimas cartas. Ideal para empezar.
about-sharp = Retiene ocho cartas y no tarda en usarlas.
about-perfect = No olvida ninguna carta. También necesitarás suerte.

## Decks

deck = Mazo
decks = Mazos
more-decks = Más mazos
stickers = Caritas
nature = Frutas y animales
mahjong = Mahjong
own-pictures = Juega con tus palabras e imágenes
choose-pictures = Elegir imágenes o una lista
drop-pictures = O suéltalas aquí: imágenes, una carpeta, un zip, CSV, Word o Excel. No salen de este dispositivo, salvo que las compartas o las uses en una sala.
type-words = Pegar o escribir una lista
decks-unread = No se han podido leer tus mazos: { $fault }.
unsaved-drafts = Sin guardar
go-on = Seguir
discard-draft = Descartar el borrador
discard-draft-question = ¿Descartar este borrador?
edit = Editar
export-deck = Exportar como archivo de mazo
delete = Borrar
rename = Renombrar
duplicate = Duplicar
deck-deleted = Has borrado «{ $name }». Puedes deshacerlo durante un día.
undo-delete = Deshacer
search-decks = Buscar mazos y cartas
no-deck-found = Ningún mazo tiene esas palabras.
delete-deck-question = ¿Borrar este mazo?
delete-for-good = Borrar para siempre
your-deck = Tu mazo
my-deck = Mi mazo
name = Nombre
play-link = Jugar a Conecta
play-memory = Jugar a Memoria
play-match = Jugar a Emparejar
save = Guardar
reading-pictures = Leyendo imágenes
skipped = Se omite { $name }: { $fault }.
draft-faces =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
tap-to-adjust = Toca una para cambiarla o quitarla.
add-words = Añadir al mazo
adjust = Ajustar
crop-zoom = Zoom
crop-across = Izquierda y derecha
crop-down = Arriba y abajo
face-name = Nombre de la imagen
done = Listo
remove = Quitar
try-words = Prueba con palabras
your-words = Tus palabras
play = Jugar
open-deck = Abrir
about-choosing-deck = Toca un mazo para usarlo en Clásico y en los demás juegos.
a-deck = Un mazo
card-count =
    { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }
and-more = { $name } y { $count } más
front = Anverso
card-back = Reverso
card-note = Nota
show-notes = Mostrar notas, como la lectura
unit = Unidad
units = Unidades para jugar o compartir
all-units = Todas
no-unit = Sin unidad
no-back = Ninguno
a-back = { $name }, reverso
picture-for-back = Usar una imagen como reverso
pair-names = Emparejar cada imagen con su nombre
voice = Leer en voz alta las cartas elegidas
listen = Escuchar: oír una cara en vez de verla
listen-off = No
listen-fronts = Oír anversos
listen-backs = Oír reversos
goal-listen = Elige un altavoz para oír su carta.
a-sound = Sonido
has-sound = Con sonido
front-sound = Sonido del anverso
back-sound = Sonido del reverso
record-sound = Grabar
stop-recording = Parar
sound-file = Archivo de audio
hear-sound = Escucharlo
remove-sound = Quitar el sonido
sound-not-taken = No se ha añadido el sonido: { $fault }.
microphone-refused = El micrófono está bloqueado en esta página. Permítelo en los ajustes del sitio o elige un archivo de audio.
microphone-insecure = Solo se puede grabar en una dirección https o en el ordenador que ejecuta Lianlian. Elige un archivo de audio.
microphone-unavailable = No hay micrófono, o lo usa otro programa. Compruébalo o elige un archivo de audio.
voice-languages = Idiomas, para la voz
fronts-are-in = Anversos
backs-are-in = Reversos
language-by-script = Según sus letras
starter-decks = Mazos de prueba
starter-words = Primeras palabras
starter-tables = Tablas de multiplicar
starter-animals = Animales
paste-list = Dos columnas de una hoja de cálculo, o solo palabras
list-example =
    apple - manzana
    cat - gato
how-list-is-read = Separador y encabezado
list-preview = La lista, tal como se ha leído
column-number = Columna { $number }
left-out = Omitir
replace-words = Sustituir las palabras del mazo por esta lista
separator = Separador
separator-tab = Tabuladores
separator-comma = Comas
separator-semicolon = Punto y coma
separator-bar = Barras: |
separator-dash = Un guion
separator-equals = Un signo igual
separator-colon = Dos puntos
separator-space = Un espacio
separator-lines = Una carta por línea
separator-words = Una carta por palabra
separator-characters = Una carta por carácter
separator-own = Otro texto
own-separator = Ese texto
try-separator = Leer por: { $separator }
has-header = La primera fila es un encabezado
make-header = Usar la primera fila de encabezado
sheet = Hoja
sheets-alike = Todas las parecidas
encoding = Codificación
encoding-gbk = Chino simplificado (GBK)
encoding-big5 = Chino tradicional (Big5)
encoding-japanese = Japonés (Shift JIS)
encoding-korean = Coreano (EUC-KR)
encoding-western = Europa occidental
encoding-central = Europa central
encoding-cyrillic = Cirílico
encoding-arabic = Árabe
leave-file-out = Omitir este archivo
list-cards =
    Esta lista tiene { $count ->
        [one] 1 carta
       *[other] { $count } cartas
    }.
list-header = La línea { $line } se ha tomado como encabezado.
list-maybe-header = La línea { $line } es una tarjeta, pero puede ser un encabezado.
list-maybe-separator = Esta lista también podría leerse de otro modo.
list-long-skipped = La línea { $line } queda fuera hasta que cada cara tenga 200 caracteres como máximo.
list-brackets = Desde la línea { $line } se omiten los corchetes del anverso, porque una columna tiene las notas.
list-unit-shortened = Desde la línea { $line }, los nombres de las unidades se recortan a 40 caracteres.
list-blank-rows = Filas en blanco omitidas: { $count }.
list-hidden-rows = Filas ocultas omitidas en «{ $sheet }»: { $count }, desde la fila { $row }.
list-empty-columns = Columnas vacías omitidas: { $count }.
list-one-sided = Cartas con una sola cara: { $count }.
list-repeats = Repeticiones omitidas: { $count }.
list-quotes-are-text = La línea { $line } tiene una comilla suelta, así que todas se han leído como texto.
list-spaces-part = Los espacios separan palabras; pon las frases entre comillas.
list-skipped-sheet = Se omitió la hoja «{ $name }».
list-formatted = La celda { $cell } contiene una fecha o un número con formato, y se ha leído como { $read }.
list-in-file = { $name }: { $why }
list-failed = No se ha leído la lista: { $fault }.
list-empty = No tiene palabras.
list-too-large = Una lista ocupa como máximo 10 MB. Divídela en listas más pequeñas.
list-too-large-unpacked = Descomprimido ocupa más de 100 MB. Divídela en listas más pequeñas.
list-too-many = Un mazo admite hasta 5000 cartas, y así tendría más. Divídela en listas más pequeñas.
list-too-many-rows = Una lista tiene 20 000 filas como máximo. Divídela en listas más pequeñas.
list-too-wide = La línea { $line } tiene más de 200 columnas. Borra las que no necesites.
list-too-long = La línea { $line } tiene una cara de más de 200 caracteres. Acórtalo.
list-encoding = No es texto con la codificación { $name }. Elige abajo la suya; Excel en español guarda los CSV como Europa occidental.
list-damaged = Este libro o documento está dañado. Guárdalo de nuevo.
list-is-anki = Es un paquete de Anki. En Anki, elige Archivo, Exportar y notas en texto plano.
list-is-apple = Es de Pages o Numbers. Expórtalo allí a Word o Excel.
list-is-pdf = Es un PDF. Copia su lista y pégala aquí, o usa el archivo original.
list-is-other-document = Es un archivo de Office antiguo o cifrado, u otro tipo de documento. Guárdalo como .xlsx o .docx, sin contraseña.
notice-list-unread = La lista tiene un error. Corrígela o bórrala primero.
notice-zip-names = Los nombres de este zip no están en UTF-8 y pueden verse mal. Para conservarlos, descomprímelo y añade las imágenes sueltas.
keep-deck = Guardar este mazo
notice-deck-kept = Guardado. Ahora está en Mazos.
offer-newer = Esto actualiza un mazo que ya tienes
offer-same = Estas cartas están en tus mazos.
offer-older = Tienes una versión más reciente de este mazo, y se queda como está.
offer-conflict = Has cambiado estas cartas, así que tu versión también se conserva.
offer-has-draft = Tu copia tiene cambios sin guardar. Guárdalos o descártalos, y vuelve a abrir esto.
open-draft = Ver mis cambios
open-your-copy = Abrir tu copia
what-changes = Qué cambia
cards-changed = Cartas cambiadas: { $count }.
cards-removed = Cartas quitadas: { $count }.
cards-added = Cartas nuevas: { $count }.
languages-changed = Han cambiado los idiomas de la voz.
media-changed = (otro sonido u otra imagen)
update-deck = Actualizar mi mazo
keep-both = Conservar los dos
notice-deck-updated = Tu mazo está actualizado.
notice-both-kept = Las dos versiones están ahora en Mazos.
print = Imprimir
share-deck = Compartir
download-as-game = Descargar como juego
making-game = Creando el archivo…
game-downloaded = Envía este archivo a quien quieras. Se abre en un navegador, sin conexión.
share-this-deck = Compartir este mazo
deck-has-changes = Este mazo tiene cambios sin guardar.
save-and-share = Guardar y compartir
deck-reach-anyone = Quien escanee el código o abra el enlace puede jugar, sin cuenta.
deck-reach-network = Solo los dispositivos de esta red pueden abrir el enlace, y solo mientras Lianlian funcione aquí.
deck-reach-nobody = Solo este dispositivo puede abrir el enlace. Para darle el mazo a alguien, descárgalo como juego.
deck-reach-file = Este juego es un archivo y no tiene enlace. Descarga el mazo como juego y envíalo.
deck-too-long-for-qr = Este mazo es demasiado largo para un código QR.
deck-too-long = Este mazo es demasiado largo para un enlace. Descárgalo como juego y envíalo.
deck-has-pictures = Las imágenes no caben en un enlace. Descarga el mazo como juego, que cualquiera puede abrir. Un archivo de mazo sirve para editarlo en Lianlian.
deck-not-here = Este mazo no está en este dispositivo. Para enviar un mazo, usa su botón Compartir.
link-damaged = Este enlace está dañado. Pídelo otra vez.
link-cut = Este enlace se ha cortado, como hacen los chats con los mensajes largos. Pídelo entero, o pide una unidad o un archivo.
link-long-for-chat = El enlace es tan largo que un chat puede cortarlo, y no se podrá escanear desde lejos.
link-long-for-wall = Este código QR es demasiado denso para escanearlo desde el fondo del aula.
send-unit-or-file = Elige una unidad arriba o envía un archivo.
send-file = Puedes enviar un archivo en su lugar.
link-has-no-sounds = Los sonidos no caben en un enlace. Envía un archivo para incluirlos.
link-newer = Este enlace procede de una versión más nueva de Lianlian. Recarga e inténtalo otra vez.
link-too-large = Este enlace contiene más de lo que cabe en un mazo: 5000 cartas, de 200 caracteres por cara.
qr-enlarge = Toca para ampliar
qr-shrink = Toca para volver
embed = Insertar en una página web
embed-game = Juego
embed-code = HTML
copy-code = Copiar el HTML
goal-join-sides = Une cada ficha clara con la oscura que le corresponde, con dos giros como máximo.
goal-match-sides = Cada carta clara va con una oscura.
goal-answer = Une cada carta con su respuesta. Un fallo muestra la respuesta y cuesta 3 segundos.
needs-backs = { $game } necesita un mazo con cartas de dos caras, como una palabra y su significado.
deck-passed-over = «{ $name }» no encaja en este tablero, así que se usa otro mazo.
play-fitted = Jugar en un tablero a su medida
play-only = Jugar solo con «{ $name }»
round-progress = Ronda { $number } · { $known } de { $cards } cartas
practice-progress = Práctica · { $known } de { $cards } cartas
confused = Has confundido estas
next-round = Siguiente ronda
practise = Practicarlas
review = Repaso
start-review = Repasar ahora
about-review = Las cartas que respondes en Emparejar vuelven antes de que las olvides. Si toca repasar alguna de tus mazos, lo verás en el inicio.
cards-to-review = { $count ->
    [one] 1 carta para repasar
   *[other] { $count } cartas para repasar
}
most-urgent = Las cartas más urgentes: { $count }
all-for-today = Eso es todo por hoy.
more-can-wait = { $count ->
    [one] Queda 1, para cuando quieras.
   *[other] Quedan { $count }, para cuando quieras.
}
review-more = Repasar más
review-stop = Listo
nothing-due = No hay nada que repasar.
next-review = Próximo repaso: { $date }
finding-due = Buscando las cartas para repasar…
review-failed = No se pudieron leer las cartas para repasar: { $fault }.
keep-to-review = Guarda este mazo y sus cartas volverán cuando toque repasarlas.
your-progress = Tu progreso
stage-known = Sabidas
stage-learning = En curso
stage-due = A repasar
stage-new = Nuevas
most-mixed-up = Las que más confundes
miss-count = { $count ->
    [one] 1 fallo
   *[other] { $count } fallos
}
reset-progress = Borrar el progreso
progress-was-reset = Se borró el progreso. Puedes deshacerlo durante un día.
progress-unread = No se pudieron leer tus respuestas anteriores: { $fault }.
notice-progress-not-changed = Tu progreso no cambió: { $fault }.
answers = Respuestas
notice-right-but-blocked = ¡Pareja correcta! Aún no hay camino entre ellas: despéjalo primero.
notice-no-voice = Este dispositivo no tiene voz propia para ese idioma. Añade una en los ajustes del dispositivo.

## Records and backups

records = Récords
no-records = Termina una partida y aparecerá aquí.
played = Jugadas
won = Victoria
best = Récord
best-with-help = Récord con ayuda
average = Media
top-score = Máximo de puntos
streak = Racha
win-rate = Victorias
stars = Estrellas
wins-and-share = { $wins } ({ $share })
other-games = Otras partidas
top-ten = Las diez mejores
top-ten-with-help = Las diez mejores con ayuda
trend-time = Tiempo de las últimas { $count } victorias. Cuanto menos, mejor.
trend-score = Puntos de las últimas { $count } victorias. Cuantos más, mejor.
trend-lead = Ventaja en parejas en las últimas { $count } partidas.
points =
    { $score ->
        [one] 1 punto
       *[other] { $score } puntos
    }
finished = Terminada
player-won = Ganó { $player }
drawn = Empate
winner-unknown = No consta quién ganó
practice-tag = Práctica
play-number-again = Repetir la partida { $number }
export-csv = Exportar como CSV
reading-records = Leyendo tus récords…
records-unread = No se han podido leer tus récords, y puede que falten algunos: { $fault }.
try-again = Reintentar
each-game = Cada partida
not-won = No ganada
place-number = Puesto { $place }
place-unknown = Puesto desconocido
show-more = Ver más
delete-result-question = ¿Borrar este resultado?
delete-results = Borrar todos los resultados
delete-results-question = ¿Borrar todos los resultados?
delete-results-details =
    { $count ->
        [one] Se borrará 1 resultado
       *[other] Se borrarán { $count } resultados
    }, y también las estrellas del Viaje y tus rachas.
keep-them = Conservarlos
backup = Copia de seguridad
backup-contents = Un solo archivo guarda tus récords, partidas, ajustes, mazos, respuestas y borradores. Al importarlo se añade lo que falta. Si un mazo cambió en ambos lados, se guardan los dos.
not-persistent = Este navegador no garantiza que conservará tus récords: Safari, por ejemplo, borra los sitios que no visitas en una semana. Haz una copia de vez en cuando.
persistent = Este navegador se ha comprometido a conservar tus récords.
why-persist = Puedes pedirle que los conserve. Quizá te pida permiso.
no-promise-yet = Por ahora no ha aceptado. Algunos navegadores solo aceptan si instalas el juego.
ask-to-persist = Pedir que los conserve
cannot-download = Esta aplicación no puede guardar archivos. Abre la página en un navegador, desde el menú de la esquina.
home-screen-storage = En un iPhone o iPad, Safari y la app de la pantalla de inicio guardan sus récords por separado. Para pasarlos:
home-screen-export = En Safari, abre Récords y elige Exportar una copia.
home-screen-import = En la app, abre Récords, elige Importar una copia y selecciona ese archivo.
played-in-safari = ¿Jugabas en Safari? Esta app tiene sus propios récords. Trae los tuyos
export-backup = Exportar una copia
import-backup = Importar una copia
set-aside-count = Entradas apartadas por estar dañadas o ser de una versión más nueva: { $count }.
download-set-aside = Descargarlas
incomplete-backup = Esta copia quedaría incompleta
incomplete-backup-details = No se han podido leer algunos resultados o mazos: { $fault }.
deck-left-out = No se ha podido leer el mazo «{ $name }»: { $fault }.
not-now = Ahora no
export-the-rest = Exportar el resto
imported = Importado
results = Resultados
added = Nuevos
updated = Cambian
left-as-is = Igual

## Settings

settings = Ajustes
language = Idioma
colours = Colores
colours-auto = Del sistema
colours-light = Claros
colours-dark = Oscuros
sound = Sonido
buzz = Vibración
text-size = Tamaño del texto
high-contrast = Alto contraste
corner-numbers = Números en las esquinas de las fichas de mahjong
untimed = Sin límites de tiempo (las partidas con reloj cuentan como con ayuda)
keep-second = Tras un fallo, mantener elegida la segunda ficha
lost-notice = Avisarme en cuanto una jugada pierda la partida
miss-delay = Un fallo se ve durante
half-a-second = Medio segundo
until-next-pick = Hasta la próxima carta

## How to play

how-to-play = Cómo se juega
manual-playing = Manual de juego (en inglés)
manual-teaching = Manual para docentes (en inglés)
help-link = Elige dos fichas iguales. Desaparecen si una línea las une por casillas vacías con dos giros como máximo. Despeja el tablero para ganar; en el Clásico tienes 60 segundos.
help-straight = Recta
help-one-turn = Un giro
help-two-turns = Dos giros
help-ring = En casi todos los demás tableros la línea también puede ir por fuera. Toda partida tiene solución, pero con cuatro fichas iguales el orden importa: una pista siempre te dice la verdad.
help-twins = «Resaltar gemelas», en el menú, muestra las gemelas de la ficha elegida. Cuenta como ayuda. Si la partida ya tuvo ayuda, también sirve mantener pulsada una ficha o hacer clic derecho.
help-memory = En el Clásico, estudia los veinte números todo lo que quieras y encuentra las diez parejas. Si fallas, la primera carta se oculta y la nueva queda a la vista. El reloj corre desde tu primera carta.
help-two-flip = En otros modos levantas dos cartas cada vez. Con más jugadores, una pareja da otro turno y gana quien reúne más.
keyboard = Teclado
help-keyboard = Ve al tablero con Tab y luego:
key-move = Moverse
key-row-ends = Extremos de la fila
key-pick = Elegir
key-pause = Pausar o seguir
key-sound = Poner o quitar el sonido

## The lesson

lesson-step = Lección: { $step } de { $steps }
lesson-straight = Elige los dos 1. Los une una línea recta.
lesson-one-turn = La línea puede girar. Elige los dos otra vez.
lesson-two-turns = Incluso puede girar dos veces para esquivar algo.
lesson-clear-the-way = Tres giros son demasiados. Prueba con los 1 y luego ábreles paso.
lesson-thaw = Un 2 está helado. Une los 1 y se romperá el hielo de al lado.
lesson-thaw-in-turn = Solo se rompe el hielo pegado a una pareja. Ve bajando.
lesson-lift = Elige la ficha tapada para ver su figura. Luego elige su gemela.
lesson-recall = Si fallas, las fichas vuelven a taparse. Recuerda lo que has visto.
lesson-over = ¡Esa es toda la regla!
lesson-last-word = Fichas iguales, camino libre y dos giros como máximo. Despeja el tablero para ganar.
lesson-last-word-ice = El hielo corta la línea como cualquier ficha, y al mezclar se queda donde está.
lesson-last-word-veils = Mira cuantas veces quieras. Una ficha sigue tapada aunque se deslice.

## Rooms

rooms = Salas
play-in-a-room = Jugar en una sala
about-a-room = Una carrera en directo, cada cual con su teléfono.
about-rooms = Abre una sala y enseña su código. Pueden entrar hasta cincuenta, sin cuenta.
create-room = Crear sala
join = Entrar
have-a-room-code = ¿Tienes un código?
room-code = Código de la sala
go-to-room = Ir
bad-room-code = El código de una sala tiene seis cifras.
room-title = Sala { $code }
back-to-room = Volver a la sala { $code }
no-rooms-here = Esta copia de Lianlian no tiene salas. Para abrir una, descarga el programa Lianlian en un ordenador y ábrelo.
rooms-unreachable = El servidor de salas no responde o no atiende a este sitio. Revisa la conexión e inténtalo otra vez.
race-by-link = Competir con un enlace
about-race-by-link = Quien abra este enlace recibe el mismo tablero. A la de tres, todos pulsan Empezar y luego comparan tiempos.
open-this-game = Abrir esta partida
invite = Invitación
scan-to-join = Escanea para entrar, o abre el enlace.
scan-on-this-network = Escanea para entrar, desde la misma wifi o red.
let-phones-join = Dejar entrar a los teléfonos de esta red
room-only-here = Por ahora, solo este ordenador puede entrar en la sala.
a-phone-has-joined = Ya ha entrado un teléfono. Los demás también pueden escanearlo.
lan-not-switched = No ha funcionado. Cierra la ventana de Lianlian, vuelve a abrirla e inténtalo otra vez.
no-network = Este ordenador no está en ninguna red. Conéctalo al wifi de los teléfonos.
phones-cannot-join = ¿Los móviles no pueden entrar?
cause-firewall = Puede que los bloquee un cortafuegos de este ordenador. Si pregunta por Lianlian, elige «Permitir».
cause-guest-network = Una red de invitados separa los dispositivos, igual que algunas redes escolares. Conéctalos todos al wifi principal o al punto de acceso de un teléfono.
cause-adapter = Este ordenador puede tener otro adaptador, como una VPN o un cable. Apaga la VPN o prueba otra dirección.
try-another-address = Prueba otra dirección de este ordenador
room-is-locked = La sala está cerrada: no puede entrar nadie más.
lock-room = Cerrar la entrada
only-watch = Yo solo miro
change-game = Cambiar el juego
minutes-a-round = Minutos por ronda
no-limit = Sin límite
no-time-limit = Sin límite de tiempo
host-sets-limit = Aquí el límite de tiempo es igual para todos. Pide al anfitrión que lo quite.
link-race = Carrera de Conecta
about-link-race = Todos tienen el mismo tablero. Despéjalo antes que nadie.
memory-race = Carrera de Memoria
about-memory-race = Todos tienen las mismas cartas. Encuentra las parejas antes que nadie.
memory-table = Memoria por turnos
about-memory-table = De dos a cuatro, por turnos en un tablero. Una pareja da otro turno.
start-round = Empezar ronda
rematch = La revancha, con otro reparto.
needs-players = Una ronda necesita dos jugadores. Esperando a que entre alguien.
fetching-deck = Preparando las cartas…
waiting-for-start = Esperando a que { $player } empiece la ronda.
host-is-away = El anfitrión no está, así que puedes empezar tú.
host = Anfitrión
watching = Mirando
away = Ausente
head-count =
    { $count ->
        [one] 1 jugador
       *[other] { $count } jugadores
    }
point-count =
    { $count ->
        [one] 1 punto
       *[other] { $count } puntos
    }
win-count =
    { $count ->
        [one] 1 victoria
       *[other] { $count } victorias
    }
tally = Marcador
about-tally = Un punto por cada rival que superes en una ronda.
standings = Posiciones
round-number = Ronda { $number }
room-round = { $game } · Ronda { $number }
wins-the-round = ¡{ $player } gana la ronda { $number }!
round-drawn = Empate en la ronda { $number }
you-placed-in = Tu puesto: { $place }, en { $time }.
you-finished-in = Has terminado en { $time }.
finished-too-late = La ronda terminó antes de que tu resultado llegara a la sala.
you-placed = Tu puesto: { $place }.
you-are-watching = En esta ronda solo miras.
mute = Quitar el sonido
unmute = Poner el sonido
end-round = Acabar ronda
end-round-question = ¿Acabar la ronda para todos?
end-round-details = Quienes no hayan terminado se ordenan por sus parejas.
end-it = Acabar ya
leave-room = Salir
leave-room-question = ¿Salir de la sala?
leave-room-details = Perderás tu sitio y tus puntos.
host-leaves-details = La sala sigue, y quien lleve más tiempo pasa a ser el anfitrión.
stay = Quedarme
leave-for-good = Salir de la sala
remove-player = Expulsar a { $player }
remove-player-question = ¿Expulsar a { $player }?
remove-player-details = Cierra también la entrada, o podrá volver con otro nombre.
remove-them = Expulsar
reconnecting = Reconectando…
server-is-gone = El servidor no responde
table-waits = La mesa no puede seguir sin él. Reconectando…
play-something-else = Jugar a otra cosa
race-out-of-reach = Reconectando… ¡Sigue jugando!
room-out-of-reach = El servidor no responde. Reconectando…
finish-alone = La sala ya no está. ¡Sigue jugando!
finish-without-server = El servidor se ha detenido. ¡Sigue jugando!
room-has-closed = Esta sala ha terminado.
result-is-kept = Tu resultado se guarda en Récords.
another-room = Abrir otra sala o entrar en una
play-here = Jugar aquí
refused-version = Esta página y el servidor son de versiones distintas. Recarga la página; si no basta, hay que actualizar uno de los dos.
refused-no-room = Ninguna sala tiene este código. Puede que haya terminado. Comprueba el código con el anfitrión.
refused-stopped = Se ha detenido el servidor, así que esta sala ha terminado.
refused-name = Escribe un nombre para que te reconozcan.
refused-name-taken = Alguien de la sala ya tiene ese nombre. Elige otro.
refused-full = La sala está llena: caben { $most } además del anfitrión. Prueba cuando salga alguien.
refused-locked = El anfitrión ha cerrado la entrada a esta sala. Pídele que la abra.
refused-removed = El anfitrión te ha expulsado de esta sala.
refused-elsewhere = Tu sitio está en uso en otra pestaña.
refused-deck-size = Ese mazo es demasiado grande para una sala, que admite { $megabytes } MB. Usa menos imágenes.
refused-deck-space = Ahora el servidor no tiene espacio para otro mazo. Elige uno de los incluidos.
refused-busy = El servidor está lleno. Inténtalo en unos minutos.
refused-other = El servidor no lo ha aceptado. Recarga la página e inténtalo otra vez.
notice-reshuffled-for-time = No quedaban jugadas: se ha mezclado, a cambio de { $seconds } s.
notice-room-out-of-reach = Ahora no hay conexión con la sala. Inténtalo en un momento.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 1 de círculos
tile-1-of-bamboo = 1 de bambúes
tile-1-of-characters = 1 de caracteres
tile-2-of-dots = 2 de círculos
tile-2-of-bamboo = 2 de bambúes
tile-2-of-characters = 2 de caracteres
tile-3-of-dots = 3 de círculos
tile-3-of-bamboo = 3 de bambúes
tile-3-of-characters = 3 de caracteres
tile-4-of-dots = 4 de círculos
tile-4-of-bamboo = 4 de bambúes
tile-4-of-characters = 4 de caracteres
tile-5-of-dots = 5 de círculos
tile-5-of-bamboo = 5 de bambúes
tile-5-of-characters = 5 de caracteres
tile-6-of-dots = 6 de círculos
tile-6-of-bamboo = 6 de bambúes
tile-6-of-characters = 6 de caracteres
tile-7-of-dots = 7 de círculos
tile-7-of-bamboo = 7 de bambúes
tile-7-of-characters = 7 de caracteres
tile-8-of-dots = 8 de círculos
tile-8-of-bamboo = 8 de bambúes
tile-8-of-characters = 8 de caracteres
tile-9-of-dots = 9 de círculos
tile-9-of-bamboo = 9 de bambúes
tile-9-of-characters = 9 de caracteres
tile-east-wind = Viento del este
tile-south-wind = Viento del sur
tile-west-wind = Viento del oeste
tile-north-wind = Viento del norte
tile-red-dragon = Dragón rojo
tile-green-dragon = Dragón verde
tile-white-dragon = Dragón blanco
tile-plum-blossom = Flor de ciruelo
tile-spring = Primavera
tile-orchid = Orquídea
tile-summer = Verano
tile-chrysanthemum = Crisantemo
tile-autumn = Otoño
tile-bamboo = Bambú
tile-winter = Invierno
tile-apple = Manzana
tile-panda = Panda
tile-banana = Plátano
tile-cat = Gato
tile-grapes = Uvas
tile-dog = Perro
tile-watermelon = Sandía
tile-rabbit = Conejo
tile-orange = Naranja
tile-pig = Cerdo
tile-strawberry = Fresa
tile-frog = Rana
tile-pineapple = Piña
tile-fox = Zorro
tile-cherries = Cerezas
tile-chick = Pollito
tile-pear = Pera
tile-penguin = Pingüino
tile-peach = Melocotón
tile-elephant = Elefante
tile-lemon = Limón
tile-lion = León
tile-kiwi = Kiwi
tile-owl = Búho
tile-blueberries = Arándanos
tile-whale = Ballena
tile-avocado = Aguacate
tile-crab = Cangrejo
tile-coconut = Coco
tile-turtle = Tortuga
tile-dragon-fruit = Pitaya
tile-bee = Abeja
tile-starfruit = Carambola
tile-octopus = Pulpo
tile-mangosteen = Mangostán
tile-butterfly = Mariposa
tile-happy = Feliz
tile-in-love = Amor
tile-cool = Genial
tile-crying = Llanto
tile-angry = Enfado
tile-sleepy = Sueño
tile-party = Fiesta
tile-proud = Orgullo
tile-poorly = Fiebre
tile-angelic = Ángel
tile-pirate = Pirata
tile-hungry = Hambre
tile-singing = Canción
tile-sneaky = Ninja
tile-frozen = Frío
tile-clever = Genio
tile-scared = Susto
tile-dapper = Elegante

## Battle

battle = Batalla
about-battle = Carrera de Conecta contra la máquina, con objetos.
goal-battle = Vacía tu tablero antes que nadie. Las parejas rápidas seguidas dan objetos.
help-battle = Cuatro parejas rápidas dan un objeto, o dos si vas por detrás. Puedes guardar tres. Un ataque va a quien lidera entre los demás.
items = Objetos
bomb = Bomba
about-bomb = Te quita una pareja.
shield = Escudo
about-shield = Una vez alzado, para el próximo ataque.
about-veils-item = Tapa la mitad de las fichas del líder.
mirror = Espejo
about-mirror = Invierte el tablero del líder.
fog = Niebla
about-fog = Emborrona el tablero del líder.
no-item = Sin objeto
next-item = Próximo objeto
item-for = { $item }, para { $player }
item-earned = Nuevo: { $item }.
attack-received = De { $player }: { $what }
under-veils = media mesa queda tapada.
under-mirror = un espejo invierte tu tablero.
under-fog = la niebla cubre tu tablero.
attack-stopped = Tu escudo ha parado a { $player }.
attack-was-stopped = { $player } tenía un escudo.
attack-sent = Para { $player }: { $item }.
attack-ended = El ataque ha terminado.
said-shielded = Escudo alzado
key-item = Usar un objeto
computers = Máquinas
computer-number = Robot { $number }
computer-count =
    { $count ->
        [one] 1 máquina
       *[other] { $count } máquinas
    }
change-opponents = Cambiar de rivales
their-pace = Su ritmo
gentle = Tranquilo
steady = Constante
swift = Veloz
about-pace = La máquina solo ve lo que verías tú, y tarda más con las parejas difíciles de ver.
board-patterns = Dibujos

## Endless

endless = Sin fin
goal-endless = Cada pareja suma tiempo y cada tablero es algo más difícil. Vacía todos los que puedas.
board-number = Tablero { $number }
board-count =
    { $count ->
        [one] 1 tablero
       *[other] { $count } tableros
    }
walls = Muros
pair-adds = +{ $seconds } s
end-run = Terminar
run-over = Fin de la partida
boards-cleared = Tableros vaciados
trend-boards = Tableros vaciados en las últimas { $count } partidas. Más es mejor.
challenge-run = Sin fin, con los mismos tableros.
entry-ran = { $name } logró { $result }.
you-did-better = ¡Lo has hecho mejor!
notice-reshuffled-for-free = Sin jugadas: se ha barajado.

## Drawing a board

draw-a-board = Dibujar un tablero
drawn-board = Dibujado
change-or-keep = Cambiar o guardar este tablero
brush = Pincel
plain-tile = Ficha
eraser = Borrar
a-marked = { $name }, con marca
clear-drawing = Vaciar
keep-drawing = Guardar
kept = Guardado
mirroring = Simetría
mirror-none = No
mirror-sides = A los lados
mirror-quarters = En cuatro
grid-size = Cuadrícula
drawing-keys = Con teclado: las flechas mueven, Intro pinta y Mayús con una flecha extiende lo que hay en la casilla.
drawing-ready =
    { $count ->
        [one] 1 pareja: listo para jugar.
       *[other] { $count } parejas: listo para jugar.
    }
drawing-odd = Sobra una ficha, que quedará fuera.
drawing-not-for-rooms = Con hielo, una sala admite hasta 36 parejas.
drawing-too-few = Pinta al menos dos fichas.
drawing-sealed-off = Los muros aíslan un número impar de fichas, en las cruces. Abre un muro o añade una ficha.
drawing-stranded = Los muros alejan la ficha marcada de toda pareja. Ábrele un camino.
drawing-never-thaws = El hielo marcado nunca se derretiría. Pon una ficha al lado.
drawing-frozen-in = El hielo marcado no deja salir las fichas. Usa menos hielo o más fichas.
your-boards = Tus tableros
drawings-in-rooms = Si abres una sala, podrás elegirlos para una carrera de Conecta.
delete-drawing-question = ¿Eliminar este tablero?
notice-drawing-kept = Lo que dibujabas está ahora en «Tus tableros».
send-drawing = Quien abra este enlace podrá jugar tu tablero y guardarlo.
drawing-damaged = El enlace de este tablero está cortado o dañado. Pide que te lo envíen entero.
drawing-newer = Este tablero es de una versión más nueva de Lianlian. Recarga y vuelve a intentarlo.
drawing-too-large = Un tablero dibujado tiene de 1 a { $side } columnas y filas, y el de este enlace no.

## Options of Link, and looks

show-open-pairs = Mostrar cuántas parejas hay libres
open-pair-count = Libres: { $count }
music = Música
backdrop = Fondo
backdrop-bamboo = Bambú
backdrop-waves = Olas
backdrop-lattice = Celosía
backdrop-clouds = Nubes
backdrop-stars = Noche
tile-set = Fichas
set-porcelain = Porcelana
set-jade = Jade
set-wood = Madera
set-rose = Rosa
set-gold = Oro
opens-with-stars = { $stars } estrellas
shisen-sho = Shisen-Sho
finish-with = Acaba con { $time }
finish-in-time = Acaba a tiempo

## Class games, reports and homework

teach-a-class = Con tu clase
about-teaching = Juegos de clase, deberes e informes.
class-game = Juego de clase
about-class-game = Empareja tarjetas hasta que acabe el tiempo. Un acierto suma un punto y un fallo lo resta.
about-class-room = Todos juegan con tus palabras en su dispositivo, solos o por equipos. Tú ves qué han fallado.
needs-cards = Hacen falta { $count } tarjetas con respuesta. Elige otro mazo o más unidades.
waiting-for-class = Esperando a que entre la clase.
teams = Equipos
team = Equipo
no-teams = Ninguno
team-count = { $count } equipos
about-teams = Pulsa otra vez el número para mezclarlos. Con el lápiz cambias a alguien de equipo.
team-name = { $number ->
    [0] Equipo rojo
    [1] Equipo azul
    [2] Equipo verde
    [3] Equipo amarillo
    [4] Equipo morado
    [5] Equipo naranja
    [6] Equipo rosa
   *[7] Equipo marrón
    }
give-names = Asignar nombres
you-are = Eres { $player }
show-on-wall = Mostrar en la pantalla grande
wall-in-new-window = En otra ventana
add-minute = Un minuto más
host-has-paused = El anfitrión ha pausado la ronda.
leaders = En cabeza
round-is-over = La ronda { $number } ha terminado
you-scored = { $count ->
    [one] Tienes { $count } punto.
   *[other] Tienes { $count } puntos.
    }
teacher-leaves-details = La sala se cierra para todos. Tus informes se quedan en este dispositivo.
manage-player = Cambiar a { $player }
give-seat = Pasar a otro dispositivo
about-seat-code = Muéstraselo solo a { $player }. En el nuevo dispositivo, que lo escanee o que abra la sala y escriba el código de plaza.
seat-code = Código de plaza
seat-code-lasts = Sirve una vez, durante { $minutes } minutos. Se conservan el nombre, el equipo y los puntos.
have-a-seat-code = ¿Tienes un código de plaza?
refused-seat-given = El anfitrión ha pasado tu plaza a otro dispositivo.
refused-seat-code = Ese código de plaza es incorrecto, está usado o ha caducado. Revísalo o pide otro.
notice-deck-too-large = Ese mazo ocupa { $megabytes } MB y una sala admite { $most } MB. Elige algunas unidades en su página o usa menos imágenes.
reports = Informes
about-reports = Cada ronda con un mazo y cada tarea deja uno aquí, solo en este dispositivo.
report-is-kept = Este informe se queda en este dispositivo, en Amigos → Con tu clase.
round-in-a-room = Ronda en una sala
teach-again = Tarjetas para volver a enseñar
nothing-missed = Nadie ha fallado ninguna.
every-card = Todas las tarjetas
percent-right = { $percent } % de aciertos
not-asked = No salió
play-hardest = Jugar las más difíciles
hardest-cards = Las más difíciles
download-report = Descargar informe
heading-points = Puntos
heading-pairs = Parejas
heading-cards-done = Logradas
heading-right = Aciertos
heading-misses = Fallos
heading-missed = Tarjetas falladas
heading-mix-ups = Confusiones
delete-report = Eliminar este informe
delete-report-question = ¿Eliminar este informe?
report-not-here = Este informe no está en este dispositivo. Ábrelo en el dispositivo donde se creó.
reports-unread = No se pudieron leer los informes: { $fault }.
notice-report-not-stored = No se pudo guardar el informe. Descárgalo antes de cerrar la página.
notice-report-not-deleted = No se eliminó el informe: { $fault }.
homework = Deberes
set-homework = Poner deberes
how-to-set-homework = Abre un mazo y elige Poner deberes. Los alumnos te devuelven un código.
goal = Objetivo
homework-goal = { $count ->
    [one] Acierta cada una de las { $cards } tarjetas.
   *[other] Acierta { $count } veces cada una de las { $cards } tarjetas.
    }
cards-left-out = Tarjetas omitidas por no tener respuesta o compartir una cara con otra: { $count }.
make-the-link = Crear el enlace
homework-has-pictures = Los deberes van en un enlace, que no admite imágenes. Elige un mazo o unidades solo de palabras.
homework-too-long = Los deberes admiten hasta { $most } tarjetas. Elige menos unidades o un mazo más corto.
send-homework = Envíalo a la clase
homework-out-of-reach = Desde casa no se puede abrir esta dirección. Para eso, pon los deberes en un Lianlian que esté en la web.
collect-results = Recoge los resultados
paste-codes = Pega los códigos recibidos, con el chat y todo
codes-read = Códigos leídos: { $count }.
no-codes-found = Ahí no hay ningún código. Todos empiezan por LLH1.
code-damaged-at = Línea { $line }, «{ $excerpt }»: este código está dañado. Pídelo de nuevo.
code-newer-at = Línea { $line }, «{ $excerpt }»: este código es de una versión más nueva. Recarga y pégalo otra vez.
code-for-other-homework = Línea { $line }: el código de { $player } es de otros deberes.
for-honest-pupils = Es para alumnos honrados: un código no demuestra quién jugó ni cómo.
unknown-homework = Es el resultado de { $player }, de unos deberes que no están en este dispositivo. Si eres su docente, abre aquí el enlace de los deberes, elige recoger los resultados y vuelve a abrir este enlace.
homework-needs-name = Escribe tu nombre, para que tu profe sepa de quién es.
homework-progress = { $done } de { $needed }
homework-done = ¡Muy bien, { $player }! Ya está todo.
send-result = Envíaselo a tu profe
send-so-far = Enviar lo que llevas
see-the-cards = Ver las tarjetas
someone-else = Le toca a otra persona en este dispositivo
collect-here = Para docentes: recoger aquí los resultados
simple-mode = Modo sencillo
simple-about = Un solo juego con fichas grandes, sin reloj, sin puntos y sin perder. Sigue activo hasta que salgas.
simple-unnamed = Fotos sin nombre: { $count }. Edita el mazo para ponerles nombre: se muestra y se dice al encontrar su pareja.
simple-how-to-leave = Para salir, toca el candado de la esquina y resuelve la operación.
simple-start = Empezar el modo sencillo
simple-give = Dárselo a alguien
simple-file = El archivo abre directamente este juego, sin internet.
simple-leave = Salir del modo sencillo
simple-gate = Para salir, responde:
simple-wrong = No es correcto. Prueba esta:
simple-check = Comprobar la respuesta
simple-needs-cards = El modo sencillo necesita { $count } tarjetas distintas. Añade más o elige otro mazo.
simple-where = Para prepararlo, abre un mazo y elige Modo sencillo.
