### Model-translated. No native speaker has checked it.

## Everywhere

language-name = Português (Brasil)
window-title = Lianlian: Conecta e Memória
lianlian = Lianlian
link = Conecta
memory = Memória
match = Combina
classic-memory = Memória
back = Voltar
close = Fechar
dismiss = Dispensar
more = Mais
fewer = Menos
in-seconds = { $seconds } s
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }s
number = { $number }
percent = { $share }%
stars-earned = { $stars } de 3 estrelas

## Home

link-pitch = Ligue peças iguais com até duas curvas. Todo tabuleiro tem solução.
memory-pitch = Olhe bem e depois ache os pares escondidos.
play-classic = Jogar Clássico
play-classic-memory = Jogar Clássico
daily-done = Diário feito
with-friends = Amigos
take-lesson = Primeira vez? Faça uma lição rápida
days-in-a-row =
    { $days ->
        [0] { $days } dias seguidos
        [one] { $days } dia seguido
       *[other] { $days } dias seguidos
    }
enter-code = Digitar um código
continue = Continuar
game-progress = { $game } · { $done } de { $pairs } pares
more-unfinished = Mais { $count } em andamento

## With friends

about-together = Memória para dois a quatro, um de cada vez neste aparelho.
about-code = Jogue o tabuleiro que um amigo mandou. Para mandar um, vença um jogo e escolha “Desafiar um amigo”.
about-computer = Sem ninguém por perto? Três adversários esperam você na Memória.

## Unfinished games

unfinished-games = Jogos em andamento
none-unfinished = Nenhum jogo está esperando por você.
pairs-done = { $done } de { $pairs } pares
discard-game = Descartar { $game }
discard-question = Descartar este jogo?
discard = Descartar
keep-it = Manter

## Modes, and what sets their records apart

classic = Clássico
journey = Jornada
daily = Diário
daily-of = Diário, { $date }
free-play = Jogo livre
relaxed = Relax
sums = Contas
challenge = Desafio
together = Juntos
versus-computer = Computador
level = Fase { $number }
tile-count =
    { $count ->
        [0] { $count } peças
        [one] { $count } peça
       *[other] { $count } peças
    }
face-count =
    { $count ->
        [0] { $count } tipos de peça
        [one] { $count } tipo de peça
       *[other] { $count } tipos de peça
    }
no-ring = Sem linhas por fora
rolling = Uma por vez
with-preview = Prévia
no-preview = Sem prévia
timed-preview = Prévia de { $seconds } s
sums-level = Contas, nível { $level }
shift-none = Ficam paradas
shift-down = Caem
shift-up = Sobem
shift-left = Vão para a esquerda
shift-right = Vão para a direita
shift-split-vertical = Abrem na vertical
shift-split-horizontal = Abrem na horizontal
shift-meet-vertical = Fecham na vertical
shift-meet-horizontal = Fecham na horizontal
shift-shear-horizontal = Deslizam para os lados
shift-shear-vertical = Deslizam para cima e para baixo
shift-corners = Para os cantos
shift-centre = Para o centro
easy = Fácil
normal = Normal
hard = Difícil
forgetful = Esquecido
sharp = Esperto
perfect = Perfeito

## Before a game

no-game = Não há jogo aqui
no-game-reason = Este jogo já acabou ou ainda não abriu.
start = Começar
loading-pictures = Carregando imagens…
goal-join = Ligue peças iguais com até duas curvas.
goal-shift = Depois de cada par, as peças: { $shift }.
new-shift = Novo
goal-stars = Cada par soma { $bonus } s. Termine com { $time } de sobra para ganhar três estrelas.
goal-flowers = Qualquer flor combina com outra flor, e qualquer estação com outra estação.
goal-ice = Uma peça congelada não pode ser escolhida. Ela derrete quando uma vizinha sai.
goal-veils = Uma peça com véu fica virada. Toque nela para ver. Errar só custa tempo.
learn-ice = Lição rápida sobre gelo
learn-veils = Lição rápida sobre véus
goal-memorise = Memorize as cartas e depois ache os pares.
goal-memorise-within = Você tem { $seconds } s para memorizar as cartas.
goal-rolling = Depois de um erro, a última carta fica aberta.
goal-two-flip = Vire duas cartas por vez.
goal-take-turns = Vire duas cartas. Quem faz um par joga de novo.
goal-sums = Junte cada conta ao seu resultado.
deck-shortage = Este tabuleiro pede { $need } cartas, e o baralho tem { $have }. Números completam o resto.

## Numbered games

game-number = Jogo { $number }
send-number = Quem abrir este link recebe o mesmo tabuleiro, sem as suas jogadas.
send-number-locally = O endereço desta página só funciona aqui. Um amigo pode colar o link em “Digitar um código” e recebe o mesmo tabuleiro.
number-to-play = Jogar um número
bad-number = O número de um jogo tem só algarismos, até 19.
seen-before = Você já jogou este tabuleiro, então este jogo é treino.
option-unknown = Este link tem uma opção que o jogo não conhece: “{ $name }”.
option-twice = Este link traz “{ $name }” duas vezes.
option-clash = Neste link, “{ $name }” não combina com as outras opções.
option-value = Neste link, “{ $name }” é “{ $value }”. Precisa ser { $allowed }.
option-no-deal = Estas opções não dão nenhum tabuleiro com solução.
level-not-open = Sua Jornada ainda não chegou a esta fase. Você pode jogar, mas as estrelas não ficam guardadas.
allowed-words = um destes: { $words }
allowed-only = { $number }
allowed-numbers = um número inteiro de { $least } a { $most }
allowed-seconds = { $words }, ou de { $least } a { $most } segundos
allowed-link-size = colunas e linhas como 18x8, de 1x2 a 48x48
allowed-memory-size = colunas e linhas como 4x4, de 3x2 a 10x6, com um número par de cartas

## The board, for screen readers

board = Tabuleiro
place = linha { $row }, coluna { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, dica, { $place }
cell-answer = { $contents }, o par certo, { $place }
cell-twin = { $contents }, peça igual, { $place }
cell-matched = { $contents }, par feito, { $place }
empty = Vazio
wall = Muro
face-down = Virada
veiled = Peça com véu
a-frozen = { $name }, no gelo
said-held = Escolhida: { $tile }
said-released = Escolha desfeita
said-linked = Par ligado: { $tile }. Pares restantes: { $pairs }
said-thawed = Par ligado: { $tile }. Peças derretidas: { $thawed }. Pares restantes: { $pairs }
said-not-the-same = Não são iguais
said-paired = Certo: { $front }, { $back }. Pares restantes: { $pairs }.
said-new-board = Chegou um novo tabuleiro.
said-corrected = Erro. { $front } combina com { $back }, na { $place }.
said-hint = Dica: { $tile }, na { $first } e na { $second }
said-undone = Desfeito
said-redone = Refeito
said-shuffled = Misturado
said-replayed = { $first } com { $second }
said-ten-seconds = Faltam dez segundos
said-turned = { $card }, { $place }.
said-pair = Um par!
said-miss = Não é par.
said-your-turn = Sua vez
said-turn = Vez de { $player }

## Around the board

time-left = Restam
time = Tempo
score = Pontos
with-help = Com ajuda
level-label = Fase
memorise = Memorize
combo = Combo ×{ $count }
play-with-friends = Jogar com amigos
this-game = Este jogo
pause = Pausar
paused = Pausado
resume = Continuar
restart = Reiniciar
hint = Dica
undo = Desfazer
redo = Refazer
shuffle = Misturar
highlight-twins = Destacar peças iguais
show-solution = Mostrar a solução
countdown-off = Desligar a contagem
ready = Pronto
pick-a-card = Escolha uma carta
pass-turn = Vez do computador
give-up = Desistir
give-up-question = Desistir deste jogo?
first-attempt-counts = Esta é a única tentativa do dia que vale. As outras são treino.
streak-will-end =
    { $days ->
        [0] Sua sequência de { $days } dias vai acabar. As outras tentativas de hoje são treino.
        [one] Sua sequência de { $days } dia vai acabar. As outras tentativas de hoje são treino.
       *[other] Sua sequência de { $days } dias vai acabar. As outras tentativas de hoje são treino.
    }
counts-as-loss = Conta como um jogo jogado e perdido.
keep-playing = Continuar jogando
confirm-give-up = Sim, desistir
menu = Menu
zoom-in = Aumentar
zoom-out = Diminuir
replay-previous = Anterior
replay-next = Próxima
stuck = Não há mais jogadas
lost = Este jogo não pode mais ser vencido
unsure = Não dá para saber se ainda há solução
unproved = O par marcado parece o melhor, mas pode não vencer
left-running = O relógio continuou enquanto você estava fora
rewind =
    { $moves ->
        [0] Desfazer { $moves } jogadas para poder vencer
        [one] Desfazer { $moves } jogada para poder vencer
       *[other] Desfazer { $moves } jogadas para poder vencer
    }
shuffle-for-star = Misturar por uma estrela
shuffle-from-stock =
    { $left ->
        [0] Misturar (restam { $left })
        [one] Misturar (resta { $left })
       *[other] Misturar (restam { $left })
    }
shuffle-rest = Misturar o resto
take-back-move = Desfazer uma jogada

## Players

you = Você
friend = Amigo
computer = Computador
star = Estrela
heart = Coração
moon = Lua
tree = Árvore
players = Jogadores
player-count = Quantos
player-number = Jogador { $number }
new-game = Novo jogo

## Notices

thinking = Pensando…
new-game-dealt = Este é um jogo novo.
take-back = Voltar ao anterior
update-ready = Há uma versão nova. Seu jogo está salvo.
reload = Recarregar
skip-tips = Pular
tip-pick-equal = Escolha duas peças iguais que estejam perto.
tip-line = Uma linha precisa ligá-las, com até duas curvas.
tip-pick-light = Escolha uma carta clara.
tip-pick-partner = Agora escolha a que combina com ela.
tip-memorise = Lembre onde estão os pares.
tip-turn-card = Escolha uma carta para virá-la.
tip-take-answer = As marcas mostram o par certo. Escolha-o.
tip-go-on = Um par! Agora ache os outros.
crash-title = Algo deu errado
crash-advice = O Lianlian parou. Recarregue, e seu jogo estará como foi salvo.
crash-incomplete = Uma parte do Lianlian não carregou. Verifique a conexão e recarregue.
home-screen = Tela inicial
notice-set-aside = Alguns dados salvos estão danificados ou são de uma versão mais nova. Foram separados, intactos: veja Recordes.
notice-not-stored = O armazenamento do navegador está bloqueado ou cheio. Você pode jogar, mas nada será salvo. Permita-o ou libere espaço.
notice-setting-not-stored = O ajuste não foi salvo: o armazenamento do navegador está bloqueado ou cheio. Permita-o ou libere espaço.
notice-draft-not-stored = Este rascunho some ao fechar a página: o armazenamento do navegador está bloqueado ou cheio. Permita-o ou libere espaço.
notice-result-not-stored = O resultado não foi salvo: o armazenamento do navegador está bloqueado ou cheio. Permita-o ou libere espaço.
notice-results-not-deleted = Nem tudo foi excluído: o armazenamento do navegador está bloqueado.
notice-results-not-exported = Não foi possível criar a planilha. Recarregue e tente de novo.
notice-too-many-turns = Essa linha precisa de { $turns } curvas. O máximo é duas.
notice-no-path = Há outras peças no caminho. Tire-as primeiro.
notice-reshuffled = Acabaram as jogadas e as misturas. As peças foram misturadas por uma estrela.
notice-no-shuffle = Com estes muros, nenhuma mistura tem solução. Desfaça uma jogada.
notice-frozen-in = Com este gelo, nenhuma mistura tem solução. Desfaça uma jogada.
notice-frozen = Congelada. Tire antes uma peça vizinha.
notice-record-full = Este jogo está longo demais para receber mais ajuda.
notice-no-hints = Acabaram as dicas.
notice-twins-on = Escolha uma peça para ver as iguais.
notice-twins-off = As peças iguais não são mais destacadas.
notice-solver-failed = As dicas não carregaram. Tente de novo; isso não contou como ajuda.
notice-given-away = Você viu a solução deste tabuleiro, então ele conta como jogado com ajuda.
notice-seen-in-challenge = Você conhece este tabuleiro de um desafio. Vale para a sequência, mas como jogado com ajuda.
notice-earlier-daily = Este ainda é o Diário de { $date }. O de hoje está na tela inicial.
notice-language-not-loaded = Não foi possível carregar { $name }. Verifique a conexão e escolha de novo.
notice-deck-not-loaded = O baralho não carregou, então este jogo usa números. Recarregue e tente de novo.
notice-deck-not-saved = Não foi salvo: { $fault }. O baralho dura até você fechar esta página.
not-opened = Não foi aberto: { $fault }.
notice-deck-not-deleted = Não foi excluído: { $fault }.
notice-deck-not-exported = Não foi exportado: { $fault }.
notice-imported = Importado. Novos resultados: { $results }.
notice-import-not-stored = Importado por enquanto, mas o armazenamento está bloqueado ou cheio: guarde o arquivo.
notice-not-imported = Nada foi importado: { $fault }.
notice-copied = Copiado.

## Faults, as the end of a sentence

fault-empty = está vazio
fault-not-picture = não é uma imagem que este navegador consiga ler
fault-heic = este navegador não lê HEIC; salve como JPEG
fault-too-large = passa do limite (100 MB ou 260 megapixels por imagem, 1 GB por zip)
fault-too-many = passa do limite (5.000 cartas ou 255 imagens por baralho, 1.000 arquivos por zip ou pasta)
fault-duplicate = é repetido, ou parece ser
fault-newer = vem de uma versão mais nova do Lianlian
fault-damaged = está danificado, criptografado ou é de outro tipo
fault-not-sound = não é um som que este navegador consiga ler; salve como MP3 ou WAV
fault-silent = não se ouve nada nele
fault-sound-too-long = passa do limite (10 segundos e 6 MB por som)
fault-too-many-sounds = passa do limite (480 sons, ou 30 MB deles, por baralho)
fault-storage = o armazenamento do navegador está bloqueado ou cheio
fault-not-loaded = uma parte da página não carregou; tente de novo

## Results

cleared = Você venceu!
time-up = Acabou o tempo
all-found = Achou todos os pares!
all-matched = Tudo combinado!
right-first-time = De primeira
you-win = Você venceu!
player-wins = { $player } venceu!
draw = Empate!
pairs-left = Pares
ranked-apart = Jogos com ajuda têm recordes à parte.
picks = Viradas
forgot = Esqueceu
bad-luck = Azar
perfect-memory = Uma memória perfeita precisaria de { $picks } viradas, ou { $time } no seu ritmo.
recent-games = Últimos jogos, comparados à memória perfeita
you-were-faster = Você foi mais rápido!
friend-leads = { $name } continua na frente.
daily-streak = Dias seguidos: { $days }
practice = Treino: só a primeira tentativa pode ser recorde.
new-best = Novo recorde!
first-win = Sua primeira vitória!
well-done = Muito bem!
star-late = Uma estrela perdida: faltaram { $seconds } s para os { $mark } que três estrelas pedem.
star-no-clock = Duas estrelas perdidas: a contagem estava desligada.
star-reshuffled = Uma estrela perdida a cada vez que o tabuleiro travou sem misturas.
on-to-level = Ir para a fase { $number }
on-to-daily = Diário de hoje: { $game }
new-best-with-help = Novo recorde com ajuda
your-best = Seu recorde: { $time }
your-best-with-help = Seu recorde com ajuda: { $time }
suggest-backup = Este navegador pode apagar seus recordes. Faça um backup
play-again = Jogar de novo
same-board-again = Repetir o tabuleiro
finish-untimed = Terminar sem relógio
next-level = Próxima fase
another-opponent = Outro adversário
watch-rival = Ver o jogo do amigo
watch-own = Ver o seu jogo

## Challenges

challenge-friend = Desafiar um amigo
send-link = Envie este link. Seu amigo joga o mesmo tabuleiro contra o seu tempo.
send-code = O endereço desta página só funciona aqui, então envie este código. Seu amigo o cola em “Digitar um código”.
send-code-from-file = Envie este código. Seu amigo o cola em “Digitar um código”, em qualquer Lianlian.
copy = Copiar
share = Compartilhar…
send-reply = Responder com seu resultado
send-reply-link = Envie este link. Ele mostra quem venceu e os dois jogos.
your-name = Seu nome
optional = Opcional
the-link = Link para enviar
the-code = Código para enviar
qr-code = Código QR
qr-too-long = Este jogo é longo demais para um código QR.
qr-failed = Sem código QR: { $fault }.
a-challenge = Um desafio
paste-code = Cole o código ou o link
challenge-newer = Este desafio vem de uma versão mais nova do Lianlian. Recarregue e tente de novo.
challenge-illegal = Este jogo não foi vencido pelas regras. Peça ao seu amigo que envie de novo.
challenge-damaged = Este desafio está cortado ou danificado. Peça ao seu amigo que envie tudo de novo.
challenge-game =
    { $pairs ->
        [0] { $game }, { $pairs } pares.
        [one] { $game }, { $pairs } par.
       *[other] { $game }, { $pairs } pares.
    }
your-friend = Seu amigo
challenger = Desafiante
entry-scored = { $name } levou { $time } e fez { $score }.
entry-picked = { $name } levou { $time } e { $picks } viradas.
entry-lost = { $name } ficou sem tempo e fez { $score }.
entry-helped = Foi com ajuda.
entry-practice = Não foi a primeira tentativa.
watch-player = Ver { $name }
other-games-stay = Seus outros jogos ficam como estão.
earlier-challenge = Você não terminou um desafio anterior.
your-answer = Você já jogou: { $result }.
accept = Aceitar
go-on-with-that = Continuar aquele

## The Journey

journey-progress = { $stars } de { $most } estrelas. Vença uma fase para abrir a próxima.
locked = Fechada
play-level = Jogar a fase { $number }
chapter-progress = Capítulo { $number } · { $stars } de { $most } estrelas
chapter-garden = O Jardim de Jade
chapter-lake = O Pomar do Lago
chapter-lanterns = A Festa das Lanternas
chapter-tea-house = A Casa de Chá
chapter-frost = A Passagem Gelada
chapter-masks = O Baile de Máscaras
chapter-river = O Rio Errante
chapter-aurora = A Aurora Boreal
chapter-complete = Capítulo concluído: { $name }
journey-complete = A Jornada terminou!
finale = Do Jardim de Jade à Aurora Boreal, você venceu todas as fases e ganhou { $stars } de { $most } estrelas. As outras ainda estão por aí.
finale-perfect = Do Jardim de Jade à Aurora Boreal, você venceu todas as fases e ganhou as { $most } estrelas. Obrigado por jogar.
opens-table = Termine este capítulo para ganhar a mesa “{ $name }”.
opens-back = Termine este capítulo para ganhar o dorso de carta “{ $name }”.
use-table = Usar a mesa “{ $name }” nos outros jogos
use-back = Usar o dorso “{ $name }” em tudo
table = Mesa
card-back-design = Dorso das cartas
usual-look = Padrão
more-rewards = As estrelas da Jornada abrem mais opções, e cada capítulo dá uma mesa ou um dorso de carta.
reward-name =
    { $chapter ->
        [1] Bambu
        [2] Lago
        [3] Poente
        [4] Laca
        [5] Geleira
        [6] Máscara
        [7] Rio
       *[8] Aurora
    }
level-name =
    { $number ->
        [33] Cubo de gelo
        [34] Picolé
        [35] Luva
        [36] Boneco de neve
        [37] Floco de neve
        [38] Iglu
        [39] Montanha
        [40] Pinguim
        [41] Dominó
        [42] Chave
        [43] Máscara
        [44] Gato
        [45] Pergunta
        [46] Lanterna
        [47] Coruja
        [48] Panda
        [49] Escada
        [50] Bandeira
        [51] Água-viva
        [52] Castelo
        [53] Pipa
        [54] Peixe
        [55] Borboleta
        [56] Pagode chinês
        [57] Xícara
        [58] Pinheiro
        [59] Cisne
        [60] Foguete
        [61] Lua
        [62] Veleiro
        [63] Coração
       *[64] Coroa
    }

## The Daily

try-counts = Esta tentativa vale. Vença para começar uma sequência.
try-counts-for-streak = Esta tentativa vale. Vença para chegar a { $days } dias seguidos.
try-is-practice = Outra tentativa é treino.
past-day-is-practice = Um dia passado é treino e não muda sua sequência.
today-went = Hoje: { $result }.
that-day-went = Nesse dia: { $result }.
calendar = Calendário
play-today = Jogar o de hoje
earlier-month = Mês anterior
later-month = Próximo mês
practised = Treinado
past-days = Escolha um dia passado para treinar.
share-day = Compartilhar o resultado
gives-nothing-away = Diz como você se saiu, e nada sobre o tabuleiro.
text-to-send = Texto para enviar
day-heading = Lianlian: { $game }, { $date }
pick-count =
    { $picks ->
        [0] { $picks } viradas
        [one] { $picks } virada
       *[other] { $picks } viradas
    }

## Setting up Link

link-setup = Conecta: jogo livre
board-classic = Clássico
board-full = Cheio
board-small = Shisen-Sho pequeno
board-shisen = Shisen-Sho
board-large = Shisen-Sho grande
board-huge = Shisen-Sho gigante
board-chinese = Com flores
board-custom = Outro tamanho
board-pasted = Colar um tabuleiro
about-shisen = Shisen-Sho é o Conecta como se joga no Japão: um retângulo cheio de peças de mahjong.
columns = Colunas
rows = Linhas
different-faces = Tipos de peça
ring = A linha pode passar por fora do tabuleiro
shift = Depois de uma jogada, as peças
ice = Gelo
veils = Véus
amount-none = Nada
amount-few = Pouco
amount-many = Muito
frozen-count = { $count } no gelo
veiled-count = { $count } com véu
ice-with-shift = O gelo só combina com peças que não deslizam. Escolha um ou outro.
difficulty = Dificuldade
clock = Relógio
count-up = Normal
count-down = Regressivo
no-clock = Nenhum
seconds = Segundos
bad-countdown = A contagem vai de 1 a 1.000.000 de segundos.
bad-size = Um tabuleiro vai de 1 × 2 a 48 × 48.
bad-faces = Este tabuleiro aceita de 1 a { $most } tipos de peça.
your-board = Seu tabuleiro
board-notation = Digite uma fileira por linha. Um ponto é um espaço vazio, # é um muro, e o resto é peça.
zero-is-face = 0 é uma peça, não um espaço vazio
play-this-board = Jogar este tabuleiro
shuffle-to-win = Misturar para ter solução
play-as-it-is = Jogar como está
pasted-impossible = Este tabuleiro não tem solução.
pasted-undecided = Não dá para saber se este tabuleiro tem solução.
pasted-empty = Não há peças nele.
pasted-ragged =
    { $found ->
        [0] A linha { $line } tem { $found } casas, mas as outras têm { $expected }.
        [one] A linha { $line } tem { $found } casa, mas as outras têm { $expected }.
       *[other] A linha { $line } tem { $found } casas, mas as outras têm { $expected }.
    }
pasted-too-large = Um tabuleiro tem no máximo 48 × 48, com 255 tipos de peça.
pasted-open-quote = Linha { $line }: faltou fechar as aspas.
pasted-only-separators = A linha { $line } só tem separadores: coloque pontos nela ou apague-a.
pasted-one-cell = A linha { $line } foi lida como uma casa só. Tire as aspas em volta e separe as casas com espaços ou vírgulas.
pasted-odd-face = “{ $face }” tem um número ímpar de peças, então sobra uma.
pasted-unreadable = Não foi possível ler: { $reason }
note-title = A linha { $line } foi tomada como título.
note-size = A linha { $line } foi tomada como o tamanho do tabuleiro.
note-maybe-title = A linha { $line } foi lida como fileira, mas parece a numeração das colunas ou o tamanho do tabuleiro; se for, apague-a.
note-zero = 0 foi lido como espaço vazio. Se for uma peça, use a chave acima.
note-minus-one = -1 foi lido como peça. Escreva # para um muro, ou um ponto para um espaço vazio.
note-bracket = “{ $face }” foi lido como peça. Se o colchete não faz parte do nome, apague-o.
note-spaces-part = Linha { $line }: os espaços também foram lidos como separadores. Ponha entre aspas um nome que tenha espaço.
note-spaces-empty = Os espaços foram lidos como separadores. Se cada caractere é uma peça, escreva um ponto para um espaço vazio.

## Setting up Memory

memory-setup = Memória: jogo livre
size = Tamanho
cards = Cartas
pictures = Imagens
numbers = Números
sums-1 = Somar
sums-2 = Somar e subtrair
sums-3 = Com tabuada
sums-4 = Com divisão também
rule = Regra
two-at-a-time = Duas por vez
preview = Prévia
preview-none = Nenhuma
preview-until-ready = Até eu querer
second-count =
    { $seconds ->
        [0] { $seconds } segundos
        [one] { $seconds } segundo
       *[other] { $seconds } segundos
    }
against-computer = Contra o computador
opponent = Adversário
never-peeks = O computador nunca espia: só conhece as cartas que vocês dois viram.
pair-count =
    { $count ->
        [0] { $count } pares
        [one] { $count } par
       *[other] { $count } pares
    }
about-forgetful = Só lembra as três últimas cartas. Bom para começar.
about-sharp = Guarda oito cartas na cabeça e as usa depressa.
about-perfect = Nunca esquece uma carta. Você também vai precisar de sorte.

## Decks

deck = Baralho
decks = Baralhos
more-decks = Mais baralhos
stickers = Figurinhas
nature = Frutas e animais
mahjong = Mahjong
own-pictures = Jogue com suas palavras e imagens
choose-pictures = Escolher imagens ou uma lista
drop-pictures = Ou solte aqui: imagens, uma pasta, zip, CSV, Word ou Excel. Tudo fica neste aparelho, a menos que você compartilhe ou jogue em uma sala.
type-words = Colar ou digitar uma lista
decks-unread = Não foi possível ler seus baralhos: { $fault }.
unsaved-drafts = Ainda não salvo
go-on = Continuar
discard-draft = Descartar o rascunho
discard-draft-question = Descartar este rascunho?
edit = Editar
export-deck = Exportar como arquivo de baralho
delete = Excluir
rename = Renomear
duplicate = Duplicar
deck-deleted = “{ $name }” foi excluído. Você pode desfazer por um dia.
undo-delete = Desfazer
search-decks = Buscar baralhos e cartas
no-deck-found = Nenhum baralho tem essas palavras.
delete-deck-question = Excluir este baralho?
delete-for-good = Excluir de vez
your-deck = Seu baralho
my-deck = Meu baralho
name = Nome
play-link = Jogar Conecta
play-memory = Jogar Memória
play-match = Jogar Combina
save = Salvar
reading-pictures = Lendo imagens
skipped = { $name } ficou de fora: { $fault }.
draft-faces = Cartas: { $count }.
tap-to-adjust = Toque em uma para mudar ou remover.
add-words = Adicionar ao baralho
adjust = Ajustar
crop-zoom = Zoom
crop-across = Esquerda e direita
crop-down = Cima e baixo
face-name = Nome da imagem
done = Pronto
remove = Remover
try-words = Experimente um jogo de palavras
your-words = Suas palavras
play = Jogar
open-deck = Abrir
about-choosing-deck = Toque em um baralho para usá-lo no Clássico e nos outros jogos.
a-deck = Um baralho
card-count =
    { $count ->
        [0] { $count } cartas
        [one] { $count } carta
       *[other] { $count } cartas
    }
and-more = { $name } e mais { $count }
front = Frente
card-back = Verso
card-note = Nota
show-notes = Mostrar notas, como a pronúncia
unit = Unidade
units = Unidades para jogar ou compartilhar
all-units = Todas
no-unit = Sem unidade
no-back = Nenhum
a-back = { $name }, verso
picture-for-back = Usar uma imagem como verso
pair-names = Combinar cada imagem com o seu nome
voice = Ler em voz alta as cartas escolhidas
listen = Escuta: ouvir um lado em vez de vê-lo
listen-off = Não
listen-fronts = Ouvir frentes
listen-backs = Ouvir versos
goal-listen = Toque em um alto-falante para ouvir a carta.
a-sound = Som
has-sound = Tem som
front-sound = O som da frente
back-sound = O som do verso
record-sound = Gravar
stop-recording = Parar
sound-file = Arquivo de som
hear-sound = Ouvir
remove-sound = Remover o som
sound-not-taken = O som não foi adicionado: { $fault }.
microphone-refused = O microfone está bloqueado para esta página. Permita-o nas configurações do navegador para este site, ou escolha um arquivo de som.
microphone-insecure = Os navegadores só gravam em um endereço https ou no computador que roda o Lianlian. Escolha um arquivo de som.
microphone-unavailable = Nenhum microfone foi encontrado, ou outro programa o está usando. Verifique-o ou escolha um arquivo de som.
voice-languages = Idiomas, para a voz
fronts-are-in = Frentes
backs-are-in = Versos
language-by-script = Pelas letras
starter-decks = Baralhos para experimentar
starter-words = Primeiras palavras
starter-tables = Tabuada
starter-animals = Animais
paste-list = Duas colunas de uma planilha, ou só palavras
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = Separador e cabeçalho
list-preview = A lista, como foi entendida
column-number = Coluna { $number }
left-out = De fora
replace-words = Trocar as palavras do baralho por esta lista
separator = Separado por
separator-tab = Tabulações
separator-comma = Vírgulas
separator-semicolon = Ponto e vírgula
separator-bar = Barras: |
separator-dash = Um traço
separator-equals = Sinal de igual
separator-colon = Dois-pontos
separator-space = Um espaço
separator-lines = Uma carta por linha
separator-words = Uma carta por palavra
separator-characters = Uma carta por caractere
separator-own = Outro texto
own-separator = Esse texto
try-separator = Ler com: { $separator }
has-header = A primeira linha é um cabeçalho
make-header = Usar a primeira linha como cabeçalho
sheet = Aba
sheets-alike = Todas as parecidas
encoding = Codificação
encoding-gbk = Chinês simplificado (GBK)
encoding-big5 = Chinês tradicional (Big5)
encoding-japanese = Japonês (Shift JIS)
encoding-korean = Coreano (EUC-KR)
encoding-western = Europa Ocidental
encoding-central = Europa Central
encoding-cyrillic = Cirílico
encoding-arabic = Árabe
leave-file-out = Deixar este arquivo de fora
list-cards = Cartas nesta lista: { $count }.
list-header = A linha { $line } foi tomada como cabeçalho.
list-maybe-header = A linha { $line } é uma carta, mas pode ser um cabeçalho.
list-maybe-separator = Esta lista também pode ser lida de outro jeito.
list-long-skipped = A linha { $line } fica de fora até cada lado ter no máximo 200 caracteres.
list-brackets = A partir da linha { $line }, os colchetes depois da frente ficam de fora, pois uma coluna tem as notas.
list-unit-shortened = A partir da linha { $line }, os nomes das unidades são cortados em 40 caracteres.
list-blank-rows = Linhas em branco ignoradas: { $count }.
list-hidden-rows = Linhas ocultas ignoradas em “{ $sheet }”: { $count }, a partir da linha { $row }.
list-empty-columns = Colunas vazias ignoradas: { $count }.
list-one-sided = Cartas com um lado só: { $count }.
list-repeats = Repetidas ignoradas: { $count }.
list-quotes-are-text = A linha { $line } tem aspas soltas, então todas foram lidas como texto.
list-spaces-part = Os espaços foram lidos como separadores. Ponha uma expressão entre aspas.
list-skipped-sheet = A aba “{ $name }” foi ignorada.
list-formatted = A célula { $cell } tem uma data ou um número formatado, e foi lida como { $read }.
list-in-file = { $name }: { $why }
list-failed = A lista não foi lida: { $fault }.
list-empty = Não há palavras nela.
list-too-large = Uma lista tem no máximo 10 MB. Divida-a em listas menores.
list-too-large-unpacked = Descompactada, passa de 100 MB. Divida-a em listas menores.
list-too-many = Um baralho tem no máximo 5.000 cartas, e assim teria mais. Divida em listas menores.
list-too-many-rows = Uma lista tem no máximo 20.000 linhas. Divida-a em listas menores.
list-too-wide = A linha { $line } tem mais de 200 colunas. Apague as que não precisa.
list-too-long = A linha { $line } tem um lado com mais de 200 caracteres. Encurte-o.
list-encoding = Não é um texto na codificação { $name }. Escolha a codificação abaixo; o Excel em português costuma salvar como Europa Ocidental.
list-damaged = Esta planilha ou documento está danificado. Salve de novo.
list-is-anki = Este é um pacote do Anki. No Anki, escolha Arquivo, Exportar e Notas em Texto Puro.
list-is-apple = Isto vem do Pages ou do Numbers. Lá, escolha Arquivo, Exportar Para, e Word ou Excel.
list-is-pdf = Isto é um PDF. Copie a lista e cole aqui, ou use o arquivo de origem.
list-is-other-document = É um arquivo do Office antigo ou criptografado, ou outro tipo de documento. Salve como .xlsx ou .docx, sem senha.
notice-list-unread = A lista tem um problema. Corrija ou apague primeiro.
notice-zip-names = Os nomes dos arquivos neste zip não estão em UTF-8 e podem aparecer errados. Para mantê-los, descompacte e adicione as imagens.
keep-deck = Guardar este baralho
notice-deck-kept = Guardado. Agora está em Baralhos.
offer-newer = Esta é uma atualização de um baralho seu
offer-same = Estas cartas estão nos seus baralhos.
offer-older = Você tem uma versão mais nova deste baralho, e ela fica como está.
offer-conflict = Você mesmo mudou estas cartas, então a sua versão também fica.
offer-has-draft = Sua cópia tem mudanças não salvas. Salve ou descarte, e abra isto de novo.
open-draft = Ver minhas mudanças
open-your-copy = Abrir sua cópia
what-changes = O que muda
cards-changed = Cartas alteradas: { $count }.
cards-removed = Cartas removidas: { $count }.
cards-added = Cartas novas: { $count }.
languages-changed = Os idiomas da voz mudaram.
media-changed = (outro som ou imagem)
update-deck = Atualizar meu baralho
keep-both = Guardar os dois
notice-deck-updated = Seu baralho foi atualizado.
notice-both-kept = As duas versões agora estão em Baralhos.
print = Imprimir
share-deck = Enviar
download-as-game = Baixar como jogo
making-game = Criando o arquivo…
game-downloaded = Envie este arquivo a quem quiser. Ele abre em um navegador, sem rede.
share-this-deck = Enviar este baralho
deck-has-changes = Este baralho tem mudanças ainda não salvas.
save-and-share = Salvar e enviar
deck-reach-anyone = Quem escanear o código ou abrir o link pode jogar, sem conta.
deck-reach-network = Só os aparelhos desta rede abrem este link, e só enquanto o Lianlian roda aqui.
deck-reach-nobody = Só este aparelho abre este link. Para dar o baralho a alguém, baixe-o como jogo.
deck-reach-file = Este jogo é um arquivo e não tem link. Baixe o baralho como jogo e envie.
deck-too-long-for-qr = Este baralho é longo demais para um código QR.
deck-too-long = Este baralho é longo demais para um link. Baixe-o como jogo e envie.
deck-has-pictures = Imagens não cabem em um link. Baixe o baralho como jogo, que qualquer um pode abrir. O arquivo de baralho é para quem tem o Lianlian e quer editá-lo.
deck-not-here = Este baralho não está neste aparelho. Para mandar um baralho, use o botão Enviar dele.
link-damaged = Este link está danificado. Peça de novo.
link-cut = Este link foi cortado, como os apps de conversa fazem com mensagens longas. Peça o link inteiro, uma unidade só ou um arquivo.
link-long-for-chat = Este link é tão longo que um app de conversa pode cortá-lo, e nenhuma turma conseguiria escaneá-lo no telão.
link-long-for-wall = Este código QR é denso demais para escanear do fundo da sala.
send-unit-or-file = Escolha uma unidade acima ou envie um arquivo.
send-file = Você pode enviar um arquivo.
link-has-no-sounds = Sons não cabem em um link. Envie um arquivo para incluí-los.
link-newer = Este link vem de uma versão mais nova do Lianlian. Recarregue e tente de novo.
link-too-large = Este link tem mais do que cabe em um baralho: 5.000 cartas, de 200 caracteres por lado.
qr-enlarge = Toque para tela cheia
qr-shrink = Toque para voltar
embed = Colocar em uma página da web
embed-game = Jogo
embed-code = HTML
copy-code = Copiar o HTML
goal-join-sides = Ligue cada peça clara à escura que combina com ela, com até duas curvas.
goal-match-sides = Uma carta clara combina com uma escura.
goal-answer = Junte cada carta à sua resposta. Um erro mostra a resposta e custa 3 segundos.
needs-backs = { $game } precisa de um baralho com cartas de dois lados, como uma palavra e o significado.
deck-passed-over = “{ $name }” não serve neste tabuleiro, então este jogo usa outro baralho.
play-fitted = Jogar em um tabuleiro do tamanho do baralho
play-only = Jogar só com “{ $name }”
round-progress = Rodada { $number } · { $known } de { $cards } cartas feitas
practice-progress = Treino · { $known } de { $cards } cartas feitas
confused = Você confundiu estas
next-round = Próxima rodada
practise = Treinar estas
review = Revisão
start-review = Revisar agora
about-review = As cartas que você responde no Combina voltam antes que você as esqueça. Guarde um baralho, e a tela inicial avisa a hora de revisar.
cards-to-review =
    { $count ->
        [0] { $count } cartas para revisar
        [one] { $count } carta para revisar
       *[other] { $count } cartas para revisar
    }
most-urgent = Cartas que mais precisam: { $count }
all-for-today = Por hoje é só.
more-can-wait =
    { $count ->
        [0] Há mais { $count } cartas para revisar, quando quiser.
        [one] Há mais { $count } carta para revisar, quando quiser.
       *[other] Há mais { $count } cartas para revisar, quando quiser.
    }
review-more = Revisar mais
review-stop = Pronto
nothing-due = Nada para revisar.
next-review = Próxima revisão: { $date }
finding-due = Procurando as cartas para revisar…
review-failed = Não foi possível ler as cartas para revisar: { $fault }.
keep-to-review = Guarde este baralho, e as cartas voltam na hora de revisar.
your-progress = Seu progresso
stage-known = Sabidas
stage-learning = Em estudo
stage-due = Revisar
stage-new = Novas
most-mixed-up = As mais confundidas
miss-count =
    { $count ->
        [0] { $count } erros
        [one] { $count } erro
       *[other] { $count } erros
    }
reset-progress = Zerar o progresso
progress-was-reset = O progresso foi zerado. Você pode desfazer por um dia.
progress-unread = Não foi possível ler suas respostas anteriores: { $fault }.
notice-progress-not-changed = Seu progresso não foi alterado: { $fault }.
answers = Respostas
notice-right-but-blocked = Par certo! Há outras peças no caminho; tire-as primeiro.
notice-no-voice = Este aparelho não tem voz para esse idioma. Adicione uma nas configurações dele.

## Records and backups

records = Recordes
no-records = Termine um jogo, e ele aparece aqui.
played = Jogos
won = Venceu
best = Melhor
best-with-help = Melhor com ajuda
average = Média
top-score = Mais pontos
streak = Sequência
win-rate = Vitórias
stars = Estrelas
wins-and-share = { $wins } ({ $share })
other-games = Outros jogos
top-ten = Dez melhores
top-ten-with-help = Dez melhores com ajuda
trend-time = Tempo das últimas { $count } vitórias. Quanto menor, melhor.
trend-score = Pontos das últimas { $count } vitórias. Quanto mais, melhor.
trend-lead = Vantagem em pares, nos últimos { $count } jogos.
points =
    { $score ->
        [0] { $score } pontos
        [one] { $score } ponto
       *[other] { $score } pontos
    }
finished = Concluído
player-won = { $player } venceu
drawn = Empate
winner-unknown = Vencedor não registrado
practice-tag = Treino
play-number-again = Repetir o jogo { $number }
export-csv = Exportar como CSV
reading-records = Lendo seus recordes…
records-unread = Não foi possível ler seus recordes, e alguns podem faltar aqui: { $fault }.
try-again = Tentar de novo
each-game = Cada jogo
not-won = Não venceu
place-number = { $place }º lugar
place-unknown = Colocação desconhecida
show-more = Mostrar mais
delete-result-question = Excluir este resultado?
delete-results = Excluir todos os resultados
delete-results-question = Excluir todos os resultados?
delete-results-details = Resultados a excluir: { $count }. As estrelas da Jornada e suas sequências vão junto.
keep-them = Manter
backup = Backup
backup-contents = Um só arquivo guarda seus recordes, jogos, ajustes, baralhos, respostas e rascunhos. Importar adiciona o que falta. Um baralho alterado dos dois lados fica em duas cópias.
not-persistent = Este navegador não prometeu guardar seus recordes: o Safari, por exemplo, apaga sites não visitados por uma semana. Exporte um backup de vez em quando.
persistent = Este navegador prometeu guardar seus recordes.
why-persist = Você pode pedir que ele os guarde. Ele pode pedir sua permissão.
no-promise-yet = Ele ainda não aceitou. Alguns navegadores só aceitam com o jogo instalado.
ask-to-persist = Pedir para guardar meus recordes
cannot-download = Este app não salva arquivos. Abra a página em um navegador, pelo menu do canto.
home-screen-storage = No iPhone ou iPad, o Safari e o app da Tela de Início têm recordes separados. Para levar os seus:
home-screen-export = No Safari, abra Recordes e escolha Exportar um backup.
home-screen-import = No app, abra Recordes, escolha Importar um backup e selecione esse arquivo.
played-in-safari = Já jogou no Safari? Este app tem recordes próprios. Traga os seus
export-backup = Exportar um backup
import-backup = Importar um backup
set-aside-count = Itens separados por dano ou por serem de versão mais nova: { $count }.
download-set-aside = Baixá-los
incomplete-backup = Este backup ficaria incompleto
incomplete-backup-details = Não foi possível ler alguns resultados ou baralhos: { $fault }.
deck-left-out = Não foi possível ler o baralho “{ $name }”: { $fault }.
not-now = Agora não
export-the-rest = Exportar o resto
imported = Importado
results = Resultados
added = Novos
updated = Trocados
left-as-is = Iguais

## Settings

settings = Ajustes
language = Idioma
colours = Cores
colours-auto = Do aparelho
colours-light = Claro
colours-dark = Escuro
sound = Som
buzz = Vibração
text-size = Tamanho do texto
high-contrast = Alto contraste
corner-numbers = Números no canto das peças de mahjong
untimed = Sem limite de tempo (um jogo com tempo passa a contar como jogado com ajuda)
keep-second = Depois de um erro, manter a segunda peça escolhida
lost-notice = Avisar na hora quando uma jogada perde o jogo
miss-delay = Um erro fica aberto por
half-a-second = Meio segundo
until-next-pick = Até a próxima carta

## How to play

how-to-play = Como jogar
manual-playing = Manual do jogador (em inglês)
manual-teaching = Manual do professor (em inglês)
help-link = Escolha duas peças iguais. Elas somem se uma linha puder ligá-las por casas vazias, com até duas curvas. Limpe o tabuleiro para vencer; no Clássico você tem 60 segundos.
help-straight = Reta
help-one-turn = Uma curva
help-two-turns = Duas curvas
help-ring = Na maioria dos outros tabuleiros, a linha também pode passar por fora. Todo tabuleiro tem solução, mas com quatro peças iguais a ordem importa. A dica sempre diz se ainda dá para vencer.
help-twins = “Destacar peças iguais”, no menu, mostra as que combinam com a peça escolhida. Isso conta como ajuda. Em um jogo que já teve ajuda, um toque longo ou o botão direito faz o mesmo.
help-memory = No Clássico, estude os vinte números pelo tempo que quiser e depois ache os dez pares. Em um erro, a primeira carta se fecha e a nova fica aberta. O relógio começa na primeira carta.
help-two-flip = Nos outros modos, você vira duas cartas por vez. Com mais jogadores, quem faz um par joga de novo, e vence quem tiver mais pares.
keyboard = Teclado
help-keyboard = Vá ao tabuleiro com Tab e então:
key-move = Mover
key-row-ends = Pontas da linha
key-pick = Escolher
key-pause = Pausar ou continuar
key-sound = Ligar ou desligar o som

## The lesson

lesson-step = Lição: { $step } de { $steps }
lesson-straight = Escolha os dois 1. Uma linha reta os liga.
lesson-one-turn = A linha pode fazer uma curva. Escolha os dois de novo.
lesson-two-turns = Pode até fazer duas curvas, para desviar.
lesson-clear-the-way = Três curvas é demais. Tente os 1 e depois abra caminho para eles.
lesson-thaw = Um 2 está congelado. Ligue os 1, e o gelo ao lado se quebra.
lesson-thaw-in-turn = Só quebra o gelo bem ao lado de um par. Vá descendo.
lesson-lift = Toque na peça virada para vê-la. Depois escolha a igual.
lesson-recall = Depois de um erro, as peças viram de novo. Lembre o que viu.
lesson-over = A regra é só essa!
lesson-last-word = Peças iguais, linha livre, até duas curvas. Limpe o tabuleiro para vencer.
lesson-last-word-ice = O gelo barra a linha como qualquer peça, e misturar não o tira do lugar.
lesson-last-word-veils = Olhe quantas vezes quiser. O véu fica na peça, mesmo quando ela desliza.

## Rooms

rooms = Salas
play-in-a-room = Jogar em uma sala
about-a-room = Apostem corrida agora, cada um no seu celular.
about-rooms = Abra uma sala e mostre o código. Até cinquenta podem entrar, sem conta.
create-room = Criar sala
join = Entrar
have-a-room-code = Tem um código?
room-code = Código da sala
go-to-room = Ir
bad-room-code = O código de uma sala tem seis algarismos.
room-title = Sala { $code }
back-to-room = Voltar à sala { $code }
no-rooms-here = Este Lianlian não tem salas. Para abrir uma, baixe o programa Lianlian em um computador e abra-o.
rooms-unreachable = O servidor das salas não respondeu ou não atende este site. Verifique a conexão e tente de novo.
race-by-link = Fazer a corrida por link
about-race-by-link = Todos que abrirem este link recebem o mesmo tabuleiro. Contem até três, comecem juntos e comparem os tempos.
open-this-game = Abrir este jogo
invite = Convite
scan-to-join = Escaneie para entrar, ou abra o link.
scan-on-this-network = Escaneie para entrar, no mesmo Wi-Fi ou rede.
let-phones-join = Deixar entrar os celulares desta rede
room-only-here = Por enquanto, só este computador alcança esta sala.
a-phone-has-joined = Um celular entrou. Os outros também podem escanear.
lan-not-switched = Não funcionou. Feche a janela do Lianlian, abra de novo e tente outra vez.
no-network = Este computador está sem rede. Conecte-o ao Wi-Fi dos celulares.
phones-cannot-join = Os celulares não entram?
cause-firewall = Um firewall deste computador pode estar bloqueando. Se ele perguntar sobre o Lianlian, escolha Permitir.
cause-guest-network = Uma rede de visitantes isola os aparelhos, como algumas redes de escola. Ponha todos no Wi-Fi principal ou no roteador de um celular.
cause-adapter = Este computador pode ter outra conexão, como VPN ou cabo. Desligue a VPN ou tente outro endereço.
try-another-address = Tentar outro endereço deste computador
room-is-locked = A sala está trancada: ninguém mais pode entrar.
lock-room = Trancar a sala
only-watch = Só vou assistir
change-game = Mudar o jogo
minutes-a-round = Minutos por rodada
no-limit = Sem limite
no-time-limit = Sem limite de tempo
host-sets-limit = Aqui o limite de tempo é igual para todos. Peça ao anfitrião que o desligue.
link-race = Corrida de Conecta
about-link-race = Todos têm o mesmo tabuleiro. Limpe o seu primeiro.
memory-race = Corrida de Memória
about-memory-race = Todos têm as mesmas cartas. Ache todos os pares primeiro.
memory-table = Memória por turnos
about-memory-table = De dois a quatro se revezam em um tabuleiro. Quem faz um par joga de novo.
start-round = Começar a rodada
rematch = Revanche, em um novo tabuleiro.
needs-players = Uma rodada precisa de dois jogadores. Esperando mais um.
fetching-deck = Preparando as cartas…
waiting-for-start = Esperando { $player } começar a rodada.
host-is-away = O anfitrião está ausente, então você pode começar.
host = Anfitrião
watching = Assistindo
away = Ausente
head-count =
    { $count ->
        [0] { $count } jogadores
        [one] { $count } jogador
       *[other] { $count } jogadores
    }
point-count =
    { $count ->
        [0] { $count } pontos
        [one] { $count } ponto
       *[other] { $count } pontos
    }
win-count =
    { $count ->
        [0] { $count } vitórias
        [one] { $count } vitória
       *[other] { $count } vitórias
    }
tally = Total de pontos
about-tally = Um ponto por jogador que você vence em uma rodada.
standings = Classificação
round-number = Rodada { $number }
room-round = { $game } · Rodada { $number }
wins-the-round = { $player } vence a rodada { $number }!
round-drawn = A rodada { $number } empatou
you-placed-in = Você ficou em { $place }º, com { $time }.
you-finished-in = Você terminou em { $time }.
finished-too-late = A rodada já tinha acabado quando o seu final chegou à sala.
you-placed = Você ficou em { $place }º.
you-are-watching = Você está assistindo a esta rodada.
mute = Desligar o som
unmute = Ligar o som
end-round = Encerrar rodada
end-round-question = Encerrar a rodada para todos?
end-round-details = Quem não terminou é classificado pelos pares.
end-it = Encerrar agora
leave-room = Sair
leave-room-question = Sair da sala?
leave-room-details = Você perde seu lugar e seus pontos.
host-leaves-details = A sala continua, e quem está há mais tempo vira o anfitrião.
stay = Ficar
leave-for-good = Sair da sala
remove-player = Remover { $player }
remove-player-question = Remover { $player }?
remove-player-details = Tranque a sala também, ou a pessoa pode voltar com outro nome.
remove-them = Remover
reconnecting = Reconectando…
server-is-gone = O servidor não responde
table-waits = Este jogo não continua sem ele. Reconectando…
play-something-else = Jogar outra coisa
race-out-of-reach = Reconectando… Continue!
room-out-of-reach = O servidor não responde. Reconectando…
finish-alone = A sala sumiu. Continue!
finish-without-server = O servidor parou. Continue!
room-has-closed = Esta sala fechou.
result-is-kept = Seu resultado fica em Recordes.
another-room = Abrir ou entrar em outra sala
play-here = Jogar aqui
refused-version = Esta página e o servidor têm versões diferentes. Recarregue a página; se não resolver, um deles precisa ser atualizado.
refused-no-room = Nenhuma sala tem este código. Ela pode ter fechado. Confira o código com o anfitrião.
refused-stopped = O servidor foi parado, então esta sala fechou.
refused-name = Digite um nome, para os outros saberem quem é você.
refused-name-taken = Alguém nesta sala já usa esse nome. Escolha outro.
refused-full = A sala está cheia: cabem { $most } além do anfitrião. Tente de novo quando alguém sair.
refused-locked = O anfitrião trancou esta sala. Peça que a destranque.
refused-removed = O anfitrião removeu você desta sala.
refused-elsewhere = Seu lugar está em uso em outra aba.
refused-deck-size = Esse baralho é grande demais para uma sala, que aceita { $megabytes } MB. Use menos imagens.
refused-deck-space = O servidor não tem espaço para outro baralho agora. Escolha um dos incluídos.
refused-busy = O servidor está cheio agora. Tente de novo em alguns minutos.
refused-other = O servidor não aceitou. Recarregue a página e tente de novo.
notice-reshuffled-for-time = Não havia mais jogadas. As peças foram misturadas, o que soma { $seconds } s.
notice-room-out-of-reach = A sala está fora de alcance agora. Tente de novo em instantes.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 1 de círculos
tile-1-of-bamboo = 1 de bambus
tile-1-of-characters = 1 de caracteres
tile-2-of-dots = 2 de círculos
tile-2-of-bamboo = 2 de bambus
tile-2-of-characters = 2 de caracteres
tile-3-of-dots = 3 de círculos
tile-3-of-bamboo = 3 de bambus
tile-3-of-characters = 3 de caracteres
tile-4-of-dots = 4 de círculos
tile-4-of-bamboo = 4 de bambus
tile-4-of-characters = 4 de caracteres
tile-5-of-dots = 5 de círculos
tile-5-of-bamboo = 5 de bambus
tile-5-of-characters = 5 de caracteres
tile-6-of-dots = 6 de círculos
tile-6-of-bamboo = 6 de bambus
tile-6-of-characters = 6 de caracteres
tile-7-of-dots = 7 de círculos
tile-7-of-bamboo = 7 de bambus
tile-7-of-characters = 7 de caracteres
tile-8-of-dots = 8 de círculos
tile-8-of-bamboo = 8 de bambus
tile-8-of-characters = 8 de caracteres
tile-9-of-dots = 9 de círculos
tile-9-of-bamboo = 9 de bambus
tile-9-of-characters = 9 de caracteres
tile-east-wind = Vento leste
tile-south-wind = Vento sul
tile-west-wind = Vento oeste
tile-north-wind = Vento norte
tile-red-dragon = Dragão vermelho
tile-green-dragon = Dragão verde
tile-white-dragon = Dragão branco
tile-plum-blossom = Flor de ameixeira
tile-spring = Primavera
tile-orchid = Orquídea
tile-summer = Verão
tile-chrysanthemum = Crisântemo
tile-autumn = Outono
tile-bamboo = Bambu
tile-winter = Inverno
tile-apple = Maçã
tile-panda = Panda
tile-banana = Banana
tile-cat = Gato
tile-grapes = Uvas
tile-dog = Cachorro
tile-watermelon = Melancia
tile-rabbit = Coelho
tile-orange = Laranja
tile-pig = Porco
tile-strawberry = Morango
tile-frog = Sapo
tile-pineapple = Abacaxi
tile-fox = Raposa
tile-cherries = Cerejas
tile-chick = Pintinho
tile-pear = Pera
tile-penguin = Pinguim
tile-peach = Pêssego
tile-elephant = Elefante
tile-lemon = Limão
tile-lion = Leão
tile-kiwi = Kiwi
tile-owl = Coruja
tile-blueberries = Mirtilos
tile-whale = Baleia
tile-avocado = Abacate
tile-crab = Caranguejo
tile-coconut = Coco
tile-turtle = Tartaruga
tile-dragon-fruit = Pitaia
tile-bee = Abelha
tile-starfruit = Carambola
tile-octopus = Polvo
tile-mangosteen = Mangostão
tile-butterfly = Borboleta
tile-happy = Feliz
tile-in-love = Apaixonado
tile-cool = Estiloso
tile-crying = Chorando
tile-angry = Bravo
tile-sleepy = Com sono
tile-party = Festeiro
tile-proud = Orgulhoso
tile-poorly = Doente
tile-angelic = Anjinho
tile-pirate = Pirata
tile-hungry = Com fome
tile-singing = Cantando
tile-sneaky = Sorrateiro
tile-frozen = Congelado
tile-clever = Sabido
tile-scared = Assustado
tile-dapper = Elegante

## Battle

battle = Batalha
about-battle = Corrida de Conecta contra computadores, com itens.
goal-battle = Limpe seu tabuleiro primeiro. Pares rápidos em sequência dão itens.
help-battle = Quatro pares rápidos dão um item, ou dois se você estiver atrás. Você pode guardar três. Um ataque vai para quem lidera entre os outros.
items = Itens
bomb = Bomba
about-bomb = Tira um par para você.
shield = Escudo
about-shield = Depois de erguido, barra o próximo ataque.
about-veils-item = Esconde metade das peças do líder.
mirror = Espelho
about-mirror = Inverte o tabuleiro do líder.
fog = Névoa
about-fog = Embaça o tabuleiro do líder.
no-item = Sem item
next-item = Próximo item
item-for = { $item }, para { $player }
item-earned = Novo: { $item }.
attack-received = De { $player }: { $what }
under-veils = véus escondem metade das suas peças.
under-mirror = um espelho inverte seu tabuleiro.
under-fog = a névoa embaça seu tabuleiro.
attack-stopped = Seu escudo barrou { $player }.
attack-was-stopped = { $player } tinha um escudo.
attack-sent = Enviado a { $player }: { $item }.
attack-ended = O ataque acabou.
said-shielded = Escudo erguido
key-item = Usar um item
computers = Computadores
computer-number = Robô { $number }
computer-count =
    { $count ->
        [0] { $count } computadores
        [one] { $count } computador
       *[other] { $count } computadores
    }
change-opponents = Trocar adversários
their-pace = Ritmo deles
gentle = Calmo
steady = Firme
swift = Veloz
about-pace = Um computador só vê o que você veria, e demora mais nos pares difíceis de notar.
board-patterns = Desenhos

## Endless

endless = Sem fim
goal-endless = Cada par soma tempo, e cada tabuleiro é um pouco mais difícil. Limpe quantos puder.
board-number = Tabuleiro { $number }
board-count =
    { $count ->
        [0] { $count } tabuleiros
        [one] { $count } tabuleiro
       *[other] { $count } tabuleiros
    }
walls = Muros
pair-adds = +{ $seconds } s
end-run = Encerrar a partida
run-over = A partida acabou
boards-cleared = Tabuleiros limpos
trend-boards = Tabuleiros limpos nas últimas { $count } partidas. Quanto mais, melhor.
challenge-run = Sem fim, nos mesmos tabuleiros.
entry-ran = { $name } chegou a { $result }.
you-did-better = Você foi melhor!
notice-reshuffled-for-free = Não havia mais jogadas, então as peças foram misturadas.

## Drawing a board

draw-a-board = Desenhar tabuleiro
drawn-board = Desenho
change-or-keep = Mudar ou guardar este tabuleiro
brush = Pincel
plain-tile = Peça
eraser = Apagar
a-marked = { $name }, com marca
clear-drawing = Limpar
keep-drawing = Guardar
kept = Guardado
mirroring = Simetria
mirror-none = Não
mirror-sides = Dois lados
mirror-quarters = Quatro lados
grid-size = Grade
drawing-keys = No teclado: as setas movem, Enter pinta, e Shift com uma seta espalha o que a casa tem.
drawing-ready =
    { $count ->
        [0] { $count } pares, prontos para jogar.
        [one] { $count } par, pronto para jogar.
       *[other] { $count } pares, prontos para jogar.
    }
drawing-odd = Uma peça não tem par e vai ficar de fora.
drawing-not-for-rooms = Com gelo, uma sala aceita no máximo 36 pares.
drawing-too-few = Pinte pelo menos duas peças.
drawing-sealed-off = Os muros cercam um número ímpar de peças, nos X. Abra um muro ou adicione uma peça.
drawing-stranded = Os muros isolam a peça com X. Abra um caminho até ela.
drawing-never-thaws = O gelo com X nunca derreteria. Ponha uma peça ao lado.
drawing-frozen-in = O gelo com X impede a saída de peças. Use menos gelo ou mais peças.
your-boards = Seus tabuleiros
drawings-in-rooms = Quando você abre uma sala, eles aparecem entre os tabuleiros da corrida de Conecta.
delete-drawing-question = Excluir este tabuleiro?
notice-drawing-kept = O que você estava desenhando agora está em “Seus tabuleiros”.
send-drawing = Quem abrir este link pode jogar e guardar o seu tabuleiro.
drawing-damaged = O link deste tabuleiro está cortado ou danificado. Peça o link inteiro de novo.
drawing-newer = Este tabuleiro vem de uma versão mais nova do Lianlian. Recarregue e tente de novo.
drawing-too-large = Um tabuleiro desenhado tem de 1 a { $side } colunas e linhas, e o deste link não tem.

## Options of Link, and looks

show-open-pairs = Mostrar quantos pares podem ser ligados
open-pair-count = Possíveis: { $count }
music = Música
backdrop = Fundo
backdrop-bamboo = Bambu
backdrop-waves = Ondas
backdrop-lattice = Treliça
backdrop-clouds = Nuvens
backdrop-stars = Céu noturno
tile-set = Estilo das peças
set-porcelain = Porcelana
set-jade = Jade
set-wood = Madeira
set-rose = Rosa
set-gold = Ouro
opens-with-stars = { $stars } estrelas
shisen-sho = Shisen-Sho
finish-with = Termine com { $time }
finish-in-time = Termine a tempo

## Class games, reports and homework

teach-a-class = Dar aula
about-teaching = Jogos de turma, tarefas e relatórios.
class-game = Jogo da turma
about-class-game = Combine cartas até o tempo acabar. Um acerto vale um ponto, e um erro tira um.
about-class-room = Cada um joga suas palavras no próprio aparelho, sozinho ou em equipes. Você vê o que erraram.
needs-cards = São necessárias { $count } cartas com verso. Escolha outro baralho ou mais unidades.
waiting-for-class = Esperando a turma entrar.
teams = Equipes
team = Equipe
no-teams = Nenhuma
team-count = { $count } equipes
about-teams = Toque no número de novo para misturar as equipes. Para mover um jogador, toque no lápis ao lado do nome.
team-name =
    { $number ->
        [0] Equipe vermelha
        [1] Equipe azul
        [2] Equipe verde
        [3] Equipe amarela
        [4] Equipe roxa
        [5] Equipe laranja
        [6] Equipe rosa
       *[7] Equipe marrom
    }
give-names = Sortear nomes
you-are = Você é { $player }
show-on-wall = Mostrar no telão
wall-in-new-window = Em outra janela
add-minute = Mais um minuto
host-has-paused = O anfitrião pausou a rodada.
leaders = Líderes
round-is-over = A rodada { $number } acabou
you-scored =
    { $count ->
        [0] Você tem { $count } pontos.
        [one] Você tem { $count } ponto.
       *[other] Você tem { $count } pontos.
    }
teacher-leaves-details = A sala fecha para todos. Seus relatórios ficam neste aparelho.
manage-player = Alterar { $player }
give-seat = Passar para outro aparelho
about-seat-code = Mostre isto só a { $player }. No novo aparelho, basta escanear, ou abrir a sala e digitar o código do lugar.
seat-code = Código do lugar
seat-code-lasts = Vale uma vez, por { $minutes } minutos. O nome, a equipe e os pontos vão junto.
have-a-seat-code = Tem um código de lugar?
refused-seat-given = O anfitrião passou seu lugar para outro aparelho.
refused-seat-code = Esse código de lugar está errado, já foi usado ou venceu. Confira, ou peça outro ao anfitrião.
notice-deck-too-large = Esse baralho tem { $megabytes } MB, e uma sala aceita { $most } MB. Escolha algumas unidades na página dele, ou use menos imagens.
reports = Relatórios
about-reports = Cada jogo da turma e cada tarefa deixa um relatório aqui, só neste aparelho.
report-is-kept = Este relatório fica neste aparelho, em Amigos → Dar aula.
round-in-a-room = Rodada em uma sala
teach-again = Cartas para ensinar de novo
nothing-missed = Ninguém errou nenhuma carta.
every-card = Todas as cartas
percent-right = { $percent }% de acertos
not-asked = Não caiu
play-hardest = Jogar as cartas mais difíceis
hardest-cards = As cartas mais difíceis
download-report = Baixar relatório
heading-points = Pontos
heading-pairs = Pares
heading-cards-done = Cartas feitas
heading-right = Acertos
heading-misses = Erros
heading-missed = Cartas erradas
heading-mix-ups = Confusões
delete-report = Excluir este relatório
delete-report-question = Excluir este relatório?
report-not-here = Este relatório não está neste aparelho. Abra-o no aparelho que o criou.
reports-unread = Não foi possível ler os relatórios: { $fault }.
notice-report-not-stored = Não foi possível guardar o relatório. Baixe-o antes de fechar esta página.
notice-report-not-deleted = O relatório não foi excluído: { $fault }.
homework = Tarefa
set-homework = Passar tarefa
how-to-set-homework = Abra um baralho e escolha Passar tarefa. Os alunos devolvem um código.
goal = Meta
homework-goal =
    { $count ->
        [1] Acerte cada uma das { $cards } cartas.
        [2] Acerte duas vezes cada uma das { $cards } cartas.
       *[other] Acerte { $count } vezes cada uma das { $cards } cartas.
    }
cards-left-out = Cartas de fora, por não terem verso ou terem um lado igual ao de outra: { $count }.
make-the-link = Criar o link
homework-has-pictures = A tarefa vai em um link, que não leva imagens. Escolha um baralho ou unidades só de palavras.
homework-too-long = Uma tarefa aceita até { $most } cartas. Escolha menos unidades ou um baralho menor.
send-homework = Envie isto à turma
homework-out-of-reach = Os alunos não conseguem abrir este endereço de casa. Passe a tarefa em um Lianlian que esteja na web.
collect-results = Recolher os resultados
paste-codes = Cole os códigos que voltarem, mesmo com a conversa em volta
codes-read = Códigos lidos: { $count }.
no-codes-found = Não há nenhum código aí. Todos começam com LLH1.
code-damaged-at = Linha { $line }, “{ $excerpt }”: este código está danificado. Peça de novo.
code-newer-at = Linha { $line }, “{ $excerpt }”: este código é de uma versão mais nova. Recarregue e cole de novo.
code-for-other-homework = Linha { $line }: o código de { $player } é de outra tarefa.
for-honest-pupils = Isto é para alunos honestos: um código não prova quem jogou, nem como.
unknown-homework = Este é o resultado de { $player }, de uma tarefa que não está neste aparelho. Se você é o professor, abra aqui o link da tarefa, escolha recolher os resultados e abra este link de novo.
homework-needs-name = Digite seu nome, para o professor saber de quem é a tarefa.
homework-progress = { $done } de { $needed }
homework-done = Muito bem, { $player }! Você fez tudo.
send-result = Envie isto ao seu professor
send-so-far = Enviar o que já fiz
see-the-cards = Ver as cartas
someone-else = Vez de outra pessoa neste aparelho
collect-here = Para o professor: recolher os resultados aqui
simple-mode = Modo simples
simple-about = Um só jogo, com peças grandes, sem relógio, sem pontos e sem derrota. Fica ligado até você sair.
simple-unnamed = Fotos sem nome: { $count }. Edite o baralho para dar nomes; cada um é mostrado e falado quando o par é achado.
simple-how-to-leave = Para sair, toque no cadeado do canto e responda à conta.
simple-start = Ligar o modo simples
simple-give = Dar a alguém
simple-file = O arquivo abre direto neste jogo, sem internet.
simple-leave = Sair do modo simples
simple-gate = Para sair do modo simples:
simple-wrong = Errou. Tente esta:
simple-check = Conferir a resposta
simple-needs-cards = O modo simples precisa de { $count } cartas diferentes. Adicione mais ou escolha outro baralho.
simple-where = Para configurar, abra um baralho e escolha Modo simples.
