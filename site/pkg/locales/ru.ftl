### Model-translated. No native speaker has checked it.

## Everywhere

language-name = Русский
window-title = Lianlian: «Соедини» и «Мемори»
lianlian = Lianlian
link = Соедини
memory = Мемори
match = Подбери
classic-memory = Мемори
back = Назад
close = Закрыть
dismiss = Скрыть
more = Ещё
fewer = Свернуть
in-seconds = { $seconds } с
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }с
number = { $number }
percent = { $share }{ "\u00A0" }%
stars-earned = { $stars } из 3 звёзд

## Home

link-pitch = Соединяйте одинаковые фишки. Любое поле решается.
memory-pitch = Запомните и найдите скрытые пары.
play-classic = Классика
play-classic-memory = Классика
daily-done = Сыграно
with-friends = Друзья
take-lesson = Впервые? Короткий урок
days-in-a-row =
    { $days ->
        [one] { $days } день подряд
        [few] { $days } дня подряд
       *[other] { $days } дней подряд
    }
enter-code = Ввести код
continue = Продолжить
game-progress = { $game } · пар: { $done } из { $pairs }
more-unfinished =
    { $count ->
        [one] Ещё { $count } начатая
        [few] Ещё { $count } начатые
       *[other] Ещё { $count } начатых
    }

## With friends

about-together = «Мемори» для двух–четырёх игроков, по очереди на этом устройстве.
about-code = Сыграйте на поле, которое прислал друг. Чтобы отправить своё, выиграйте и выберите «Вызвать друга».
about-computer = Рядом никого? В «Мемори» ждут три соперника.

## Unfinished games

unfinished-games = Начатые игры
none-unfinished = Начатых игр нет.
pairs-done = Пар: { $done } из { $pairs }
discard-game = Удалить: { $game }
discard-question = Удалить эту игру?
discard = Удалить
keep-it = Оставить

## Modes, and what sets their records apart

classic = Классика
journey = Путь
daily = Игра дня
daily-of = Игра дня, { $date }
free-play = Своя игра
relaxed = Отдых
sums = Примеры
challenge = Вызов
together = Вместе
versus-computer = Компьютер
level = Уровень { $number }
tile-count =
    { $count ->
        [one] { $count } фишка
        [few] { $count } фишки
       *[other] { $count } фишек
    }
face-count =
    { $count ->
        [one] { $count } вид фишек
        [few] { $count } вида фишек
       *[other] { $count } видов фишек
    }
no-ring = Без линий вокруг поля
rolling = По одной
with-preview = С показом
no-preview = Без показа
timed-preview = Показ { $seconds } с
sums-level = Примеры, уровень { $level }
shift-none = Стоят на месте
shift-down = Падают
shift-up = Всплывают
shift-left = Едут влево
shift-right = Едут вправо
shift-split-vertical = Врозь по высоте
shift-split-horizontal = Врозь по ширине
shift-meet-vertical = Вместе по высоте
shift-meet-horizontal = Вместе по ширине
shift-shear-horizontal = Едут влево и вправо
shift-shear-vertical = Едут вверх и вниз
shift-corners = К углам
shift-centre = К центру
easy = Легко
normal = Средне
hard = Трудно
forgetful = Растяпа
sharp = Умник
perfect = Мастер

## Before a game

no-game = Здесь нет игры
no-game-reason = Эта игра закончилась или ещё не открыта.
start = Начать
loading-pictures = Загружаем картинки…
goal-join = Соединяйте одинаковые фишки, не больше двух поворотов.
goal-shift = После каждой пары фишки: { $shift }.
new-shift = Новое
goal-stars = Каждая пара добавляет { $bonus } с. Для трёх звёзд должно остаться { $time }.
goal-flowers = Любой цветок подходит к любому цветку, любое время года — к любому другому.
goal-ice = Замёрзшую фишку взять нельзя. Она оттает, когда уйдёт соседняя.
goal-veils = Фишка под вуалью закрыта. Нажмите, чтобы увидеть её. Ошибка стоит только времени.
learn-ice = Короткий урок про лёд
learn-veils = Короткий урок про вуали
goal-memorise = Запомните карточки, потом найдите пары.
goal-memorise-within = На запоминание даётся { $seconds } с.
goal-rolling = После ошибки последняя карточка остаётся открытой.
goal-two-flip = Открывайте по две карточки.
goal-take-turns = Откройте две карточки. Нашли пару — ходите снова.
goal-sums = Найдите ответ к каждому примеру.
deck-shortage = Для этого поля нужно карточек: { $need }, а в колоде их { $have }. Остальное заполнят числа.

## Numbered games

game-number = Игра { $number }
send-number = По этой ссылке откроется то же поле, без ваших ходов.
send-number-locally = Адрес этой страницы работает только здесь. Друг может вставить ссылку в «Ввести код» и получит то же поле.
number-to-play = Сыграть по номеру
bad-number = Номер игры состоит только из цифр, не больше 19.
seen-before = Вы уже играли на этом поле, так что это тренировка.
option-unknown = В ссылке есть параметр, которого игра не знает: «{ $name }».
option-twice = В ссылке дважды указано «{ $name }».
option-clash = В этой ссылке «{ $name }» не сочетается с другими параметрами.
option-value = В этой ссылке «{ $name }» равно «{ $value }». Нужно: { $allowed }.
option-no-deal = С такими параметрами нет поля, которое можно решить.
level-not-open = Ваш Путь ещё не дошёл до этого уровня. Играть можно, но звёзды не сохранятся.
allowed-words = одно из значений { $words }
allowed-only = { $number }
allowed-numbers = целое число от { $least } до { $most }
allowed-seconds = { $words } или число секунд от { $least } до { $most }
allowed-link-size = столбцы и ряды, например 18x8, от 1x2 до 48x48
allowed-memory-size = столбцы и ряды, например 4x4, от 3x2 до 10x6, с чётным числом карточек

## The board, for screen readers

board = Поле
place = ряд { $row }, столбец { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, совет, { $place }
cell-answer = { $contents }, верная пара, { $place }
cell-twin = { $contents }, такая же фишка, { $place }
cell-matched = { $contents }, пара найдена, { $place }
empty = Пусто
wall = Стена
face-down = Закрыта
veiled = Фишка под вуалью
a-frozen = { $name }, во льду
said-held = Выбрано: { $tile }
said-released = Выбор снят
said-linked = Соединено: { $tile }. Осталось пар: { $pairs }
said-thawed = Соединено: { $tile }. Оттаяло фишек: { $thawed }. Осталось пар: { $pairs }
said-not-the-same = Не одинаковые
said-paired = Верно: { $front }, { $back }. Осталось пар: { $pairs }.
said-new-board = Открыто новое поле.
said-corrected = Ошибка. К «{ $front }» подходит «{ $back }», { $place }.
said-hint = Совет: { $tile }, { $first } и { $second }
said-undone = Ход отменён
said-redone = Ход возвращён
said-shuffled = Перемешано
said-replayed = { $first } и { $second }
said-ten-seconds = Осталось десять секунд
said-turned = { $card }, { $place }.
said-pair = Пара!
said-miss = Не пара.
said-your-turn = Ваш ход
said-turn = Ходит { $player }

## Around the board

time-left = Осталось
time = Время
score = Очки
with-help = С помощью
level-label = Уровень
memorise = Запомните
combo = Комбо ×{ $count }
play-with-friends = Игра с друзьями
this-game = Эта игра
pause = Пауза
paused = Пауза
resume = Продолжить
restart = Заново
hint = Совет
undo = Отмена
redo = Вернуть
shuffle = Мешать
highlight-twins = Подсвечивать одинаковые
show-solution = Показать решение
countdown-off = Выключить отсчёт
ready = Готово
pick-a-card = Выберите карточку
pass-turn = Ход компьютера
give-up = Сдаться
give-up-question = Сдаться в этой игре?
first-attempt-counts = Это единственная попытка дня, которая идёт в зачёт. Следующие — тренировка.
streak-will-end =
    { $days ->
        [one] Ваша серия в { $days } день прервётся. Другие попытки сегодня — тренировка.
        [few] Ваша серия в { $days } дня прервётся. Другие попытки сегодня — тренировка.
       *[other] Ваша серия в { $days } дней прервётся. Другие попытки сегодня — тренировка.
    }
counts-as-loss = Игра будет засчитана как проигранная.
keep-playing = Играть дальше
confirm-give-up = Да, сдаюсь
menu = Меню
zoom-in = Крупнее
zoom-out = Мельче
replay-previous = Назад
replay-next = Вперёд
stuck = Ходов больше нет
lost = Эту игру уже не выиграть
unsure = Неясно, можно ли ещё выиграть
unproved = Отмеченная пара выглядит лучшей, но победы не обещает
left-running = Пока вас не было, время шло
rewind =
    { $moves ->
        [one] Отменить { $moves } ход, чтобы можно было выиграть
        [few] Отменить { $moves } хода, чтобы можно было выиграть
       *[other] Отменить { $moves } ходов, чтобы можно было выиграть
    }
shuffle-for-star = Перемешать за звезду
shuffle-from-stock = Перемешать (осталось { $left })
shuffle-rest = Перемешать остальные
take-back-move = Отменить ход

## Players

you = Вы
friend = Друг
computer = Компьютер
star = Звезда
heart = Сердце
moon = Луна
tree = Ёлка
players = Игроки
player-count = Сколько
player-number = Игрок { $number }
new-game = Новая игра

## Notices

thinking = Думаю…
new-game-dealt = Это новая игра.
take-back = К прошлой
update-ready = Готова новая версия. Ваша игра сохранена.
reload = Обновить
skip-tips = Скрыть
tip-pick-equal = Найдите две одинаковые фишки.
tip-line = У линии не больше двух поворотов.
tip-pick-light = Выберите светлую карточку.
tip-pick-partner = Теперь выберите её пару.
tip-memorise = Запомните, где лежат пары.
tip-turn-card = Нажмите на карточку, чтобы открыть её.
tip-take-answer = Выберите пару с галочками.
tip-go-on = Пара! Теперь найдите остальные.
crash-title = Что-то пошло не так
crash-advice = Работа Lianlian прервалась. Обновите страницу: игра откроется в сохранённом виде.
crash-incomplete = Часть Lianlian не загрузилась. Проверьте связь и обновите страницу.
home-screen = На главную
notice-set-aside = Часть данных повреждена или создана более новой версией. Они отложены без изменений: см. «Рекорды».
notice-not-stored = Хранилище браузера закрыто или заполнено. Играть можно, но ничего не сохранится. Разрешите доступ или освободите место.
notice-setting-not-stored = Настройка не сохранена: хранилище браузера закрыто или заполнено. Разрешите доступ или освободите место.
notice-draft-not-stored = Черновик пропадёт вместе со страницей: хранилище браузера закрыто или заполнено. Разрешите доступ или освободите место.
notice-result-not-stored = Результат не сохранён: хранилище браузера закрыто или заполнено. Разрешите доступ или освободите место.
notice-results-not-deleted = Удалено не всё: хранилище браузера закрыто.
notice-results-not-exported = Не удалось создать таблицу. Обновите страницу и повторите.
notice-too-many-turns =
    { $turns ->
        [one] Этой линии нужно { $turns } поворот. Можно не больше двух.
        [few] Этой линии нужно { $turns } поворота. Можно не больше двух.
       *[other] Этой линии нужно { $turns } поворотов. Можно не больше двух.
    }
notice-no-path = На пути другие фишки. Сначала уберите их.
notice-reshuffled = Ходы и перемешивания кончились. Фишки перемешаны за одну звезду.
notice-no-shuffle = Из-за стен перемешивание не поможет. Отмените ход.
notice-frozen-in = Из-за льда перемешивание не поможет. Отмените ход.
notice-frozen = Замёрзла. Сначала уберите соседнюю фишку.
notice-record-full = Игра слишком длинная, больше помочь нельзя.
notice-no-hints = Советы кончились.
notice-twins-on = Выберите фишку, чтобы увидеть такие же.
notice-twins-off = Одинаковые фишки больше не подсвечиваются.
notice-solver-failed = Советы не загрузились. Повторите; это не засчитано как помощь.
notice-given-away = Вам показали решение этого поля, поэтому игра считается сыгранной с помощью.
notice-seen-in-challenge = Вы знаете это поле по вызову. Игра идёт в серию, но как сыгранная с помощью.
notice-earlier-daily = Это ещё игра дня за { $date }. Сегодняшняя ждёт на главной.
notice-language-not-loaded = Не удалось загрузить язык «{ $name }». Проверьте связь и выберите его снова.
notice-deck-not-loaded = Колода не загрузилась, поэтому в игре числа. Обновите страницу и повторите.
notice-deck-not-saved = Не сохранено: { $fault }. Колода останется до закрытия страницы.
not-opened = Не открыто: { $fault }.
notice-deck-not-deleted = Не удалено: { $fault }.
notice-deck-not-exported = Не экспортировано: { $fault }.
notice-imported = Импорт завершён. Новых результатов: { $results }.
notice-import-not-stored = Пока импортировано, но хранилище закрыто или заполнено: сохраните файл.
notice-not-imported = Ничего не импортировано: { $fault }.
notice-copied = Скопировано.

## Faults, as the end of a sentence

fault-empty = файл пуст
fault-not-picture = браузер не может прочитать это как картинку
fault-heic = браузер не читает HEIC; сохраните в JPEG
fault-too-large = превышен предел (100 МБ или 260 мегапикселей на картинку, 1 ГБ на zip)
fault-too-many = превышен предел (5 000 карточек или 255 картинок в колоде, 1 000 файлов в zip или папке)
fault-duplicate = это повтор или похоже на повтор
fault-newer = это создано более новой версией Lianlian
fault-damaged = файл повреждён, зашифрован или другого типа
fault-not-sound = браузер не может прочитать это как звук; сохраните в MP3 или WAV
fault-silent = в записи ничего не слышно
fault-sound-too-long = превышен предел (10 секунд и 6 МБ на звук)
fault-too-many-sounds = превышен предел (480 звуков или 30 МБ звука в колоде)
fault-storage = хранилище браузера закрыто или заполнено
fault-not-loaded = часть страницы не загрузилась; повторите

## Results

cleared = Поле чисто!
time-up = Время вышло
all-found = Все пары найдены!
all-matched = Всё подобрано!
right-first-time = С первого раза
you-win = Вы победили!
player-wins = Побеждает { $player }!
draw = Ничья!
pairs-left = Пары
ranked-apart = У игр с помощью свои рекорды.
picks = Открыто
forgot = Забыто
bad-luck = Не повезло
perfect-memory =
    { $picks ->
        [one] С идеальной памятью нужно открыть { $picks } карточку: это { $time } в вашем темпе.
        [few] С идеальной памятью нужно открыть { $picks } карточки: это { $time } в вашем темпе.
       *[other] С идеальной памятью нужно открыть { $picks } карточек: это { $time } в вашем темпе.
    }
recent-games = Последние игры в сравнении с идеальной памятью
you-were-faster = Вы быстрее!
friend-leads = { $name } остаётся впереди.
daily-streak = Дней подряд: { $days }
practice = Тренировка: рекорд даёт только первая попытка.
new-best = Новый рекорд!
first-win = Ваша первая победа!
well-done = Отлично!
star-late = Минус звезда: для трёх нужно оставить { $mark }, не хватило { $seconds } с.
star-no-clock = Минус две звезды: отсчёт был выключен.
star-reshuffled = Минус звезда за каждый тупик без запаса перемешиваний.
on-to-level = К уровню { $number }
on-to-daily = Игра дня: { $game }
new-best-with-help = Новый рекорд с помощью
your-best = Ваш рекорд: { $time }
your-best-with-help = Ваш рекорд с помощью: { $time }
suggest-backup = Браузер может стереть ваши рекорды. Сделайте копию
play-again = Сыграть ещё
same-board-again = То же поле ещё раз
finish-untimed = Доиграть без часов
next-level = Следующий уровень
another-opponent = Другой соперник
watch-rival = Смотреть игру друга
watch-own = Смотреть свою игру

## Challenges

challenge-friend = Вызвать друга
send-link = Отправьте эту ссылку. Друг сыграет на том же поле против вашего времени.
send-code = Адрес этой страницы работает только здесь, поэтому отправьте код. Друг вставит его в «Ввести код».
send-code-from-file = Отправьте этот код. Друг вставит его в «Ввести код» в любой копии Lianlian.
copy = Копировать
share = Поделиться…
send-reply = Ответить своим результатом
send-reply-link = Отправьте эту ссылку. В ней видно, кто победил, и обе игры.
your-name = Ваше имя
optional = По желанию
the-link = Ссылка
the-code = Код
qr-code = QR-код
qr-too-long = Эта игра слишком длинная для QR-кода.
qr-failed = Нет QR-кода: { $fault }.
a-challenge = Вызов
paste-code = Вставьте код или ссылку
challenge-newer = Этот вызов создан более новой версией Lianlian. Обновите страницу и повторите.
challenge-illegal = Эта игра не была выиграна по правилам. Попросите друга прислать её снова.
challenge-damaged = Вызов обрезан или повреждён. Попросите друга прислать его целиком.
challenge-game =
    { $pairs ->
        [one] { $game }, { $pairs } пара.
        [few] { $game }, { $pairs } пары.
       *[other] { $game }, { $pairs } пар.
    }
your-friend = Ваш друг
challenger = Автор вызова
entry-scored = { $name }: время { $time }, очки { $score }.
entry-picked = { $name }: время { $time }, открыто карточек { $picks }.
entry-lost = { $name }: время вышло, очки { $score }.
entry-helped = Игра была с помощью.
entry-practice = Это была не первая попытка.
watch-player = Смотреть: { $name }
other-games-stay = Другие ваши игры не изменятся.
earlier-challenge = Вы не закончили прошлый вызов.
your-answer = Вы уже сыграли: { $result }.
accept = Принять
go-on-with-that = Продолжить тот

## The Journey

journey-progress = Звёзд: { $stars } из { $most }. Пройдите уровень, чтобы открыть следующий.
locked = Закрыт
play-level = Играть уровень { $number }
chapter-progress = Глава { $number } · звёзд: { $stars } из { $most }
chapter-garden = Нефритовый сад
chapter-lake = Сад у озера
chapter-lanterns = Праздник фонарей
chapter-tea-house = Чайный домик
chapter-frost = Ледяной перевал
chapter-masks = Маскарад
chapter-river = Вниз по реке
chapter-aurora = Северное сияние
chapter-complete = Глава пройдена: { $name }
journey-complete = Путь пройден!
finale = От Нефритового сада до Северного сияния вы прошли все уровни и собрали { $stars } из { $most } звёзд. Остальные ещё ждут вас.
finale-perfect = От Нефритового сада до Северного сияния вы прошли все уровни и собрали все звёзды: { $most }. Спасибо за игру.
opens-table = Пройдите эту главу, чтобы открыть стол «{ $name }».
opens-back = Пройдите эту главу, чтобы открыть рубашку «{ $name }».
use-table = Стол «{ $name }» в других играх
use-back = Рубашка «{ $name }» во всех играх
table = Стол
card-back-design = Рубашка карточек
usual-look = Обычный
more-rewards = Звёзды Пути открывают новые варианты, а каждая глава — стол или рубашку.
reward-name =
    { $chapter ->
        [1] Бамбук
        [2] Озеро
        [3] Закат
        [4] Лак
        [5] Ледник
        [6] Маска
        [7] Река
       *[8] Сияние
    }
level-name =
    { $number ->
        [33] Кубик льда
        [34] Эскимо
        [35] Варежка
        [36] Снеговик
        [37] Снежинка
        [38] Иглу
        [39] Гора
        [40] Пингвин
        [41] Домино
        [42] Ключ
        [43] Маска
        [44] Кошка
        [45] Вопрос
        [46] Фонарь
        [47] Сова
        [48] Панда
        [49] Лестница
        [50] Флаг
        [51] Медуза
        [52] Замок
        [53] Воздушный змей
        [54] Рыба
        [55] Бабочка
        [56] Пагода
        [57] Чашка
        [58] Ёлка
        [59] Лебедь
        [60] Ракета
        [61] Луна
        [62] Парусник
        [63] Сердце
       *[64] Корона
    }

## The Daily

try-counts = Эта попытка идёт в зачёт. Победите, чтобы начать серию.
try-counts-for-streak =
    { $days ->
        [one] Эта попытка идёт в зачёт. Победите, и будет { $days } день подряд.
        [few] Эта попытка идёт в зачёт. Победите, и будет { $days } дня подряд.
       *[other] Эта попытка идёт в зачёт. Победите, и будет { $days } дней подряд.
    }
try-is-practice = Ещё одна попытка — это тренировка.
past-day-is-practice = Прошедший день — это тренировка, серия не изменится.
today-went = Сегодня: { $result }.
that-day-went = В тот день: { $result }.
calendar = Календарь
play-today = Сыграть сегодняшнюю
earlier-month = Прошлый месяц
later-month = Следующий месяц
practised = Тренировка
past-days = Выберите прошедший день, чтобы потренироваться.
share-day = Поделиться результатом
gives-nothing-away = В тексте ваш результат и ничего о поле.
text-to-send = Текст для отправки
day-heading = Lianlian: { $game }, { $date }
pick-count = открыто карточек: { $picks }

## Setting up Link

link-setup = Соедини: своя игра
board-classic = Классика
board-full = Полное
board-small = Малое сисэн-сё
board-shisen = Сисэн-сё
board-large = Большое сисэн-сё
board-huge = Огромное сисэн-сё
board-chinese = С цветами
board-custom = Свой размер
board-pasted = Вставить поле
about-shisen = Сисэн-сё — это «Соедини» по-японски: сплошной прямоугольник из костей маджонга.
columns = Столбцы
rows = Ряды
different-faces = Видов фишек
ring = Линия может идти вокруг поля
shift = После хода фишки
ice = Лёд
veils = Вуали
amount-none = Нет
amount-few = Мало
amount-many = Много
frozen-count = во льду: { $count }
veiled-count = под вуалью: { $count }
ice-with-shift = Лёд бывает только там, где фишки не двигаются. Выберите что-то одно.
difficulty = Сложность
clock = Часы
count-up = Время
count-down = Отсчёт
no-clock = Без часов
seconds = Секунды
bad-countdown = Отсчёт — от 1 до 1 000 000 секунд.
bad-size = Поле — от 1 × 2 до 48 × 48.
bad-faces = На этом поле видов фишек может быть от 1 до { $most }.
your-board = Ваше поле
board-notation = Пишите каждый ряд с новой строки. Точка — пустое место, # — стена, всё остальное — фишки.
zero-is-face = 0 — это фишка, а не пустое место
play-this-board = Играть на этом поле
shuffle-to-win = Перемешать, чтобы решалось
play-as-it-is = Играть как есть
pasted-impossible = Это поле не решается.
pasted-undecided = Неясно, решается ли это поле.
pasted-empty = На нём нет фишек.
pasted-ragged = В строке { $line } клеток: { $found }, а в остальных — { $expected }.
pasted-too-large = Поле — не больше 48 × 48 и 255 видов фишек.
pasted-open-quote = Строка { $line }: не закрыта кавычка.
pasted-only-separators = В строке { $line } одни разделители: поставьте точки или удалите её.
pasted-one-cell = Строка { $line } прочитана как одна клетка. Уберите кавычки вокруг неё и разделите клетки пробелами или запятыми.
pasted-odd-face = Фишек «{ $face }» нечётное число, одна останется без пары.
pasted-unreadable = Не удалось прочитать: { $reason }
note-title = Строка { $line } принята за название.
note-size = Строка { $line } принята за размер поля.
note-maybe-title = Строка { $line } прочитана как ряд, но похожа на номера столбцов или размер поля; если так, удалите её.
note-zero = 0 прочитан как пустое место. Если это фишка, включите переключатель выше.
note-minus-one = -1 прочитано как фишка. Стена пишется как #, пустое место — как точка.
note-bracket = «{ $face }» прочитано как фишка. Если скобка не входит в название, удалите её.
note-spaces-part = Строка { $line }: пробелы тоже прочитаны как разделители. Название с пробелом возьмите в кавычки.
note-spaces-empty = Пробелы прочитаны как разделители. Если каждый знак — фишка, обозначайте пустое место точкой.

## Setting up Memory

memory-setup = Мемори: своя игра
size = Размер
cards = Карточки
pictures = Картинки
numbers = Числа
sums-1 = Сложение
sums-2 = Сложение и вычитание
sums-3 = С умножением
sums-4 = И с делением
rule = Правило
two-at-a-time = По две
preview = Показ
preview-none = Нет
preview-until-ready = Сколько нужно
second-count =
    { $seconds ->
        [one] { $seconds } секунда
        [few] { $seconds } секунды
       *[other] { $seconds } секунд
    }
against-computer = Против компьютера
opponent = Соперник
never-peeks = Компьютер не подглядывает: он знает только те карточки, что видели вы оба.
pair-count =
    { $count ->
        [one] { $count } пара
        [few] { $count } пары
       *[other] { $count } пар
    }
about-forgetful = Помнит только три последние карточки. Хорош для начала.
about-sharp = Держит в уме восемь карточек и быстро пускает их в ход.
about-perfect = Не забывает ни одной карточки. Понадобится и удача.

## Decks

deck = Колода
decks = Колоды
more-decks = Другие колоды
stickers = Стикеры
nature = Фрукты и звери
mahjong = Маджонг
own-pictures = Играйте со своими словами и картинками
choose-pictures = Выбрать картинки или список
drop-pictures = Или перетащите сюда: картинки, папку, zip, CSV, Word или Excel. Они остаются на этом устройстве, пока вы не поделитесь ими или не сыграете в комнате.
type-words = Вставить или набрать список
decks-unread = Не удалось прочитать ваши колоды: { $fault }.
unsaved-drafts = Ещё не сохранено
go-on = Продолжить
discard-draft = Удалить черновик
discard-draft-question = Удалить этот черновик?
edit = Изменить
export-deck = Экспорт в файл колоды
delete = Удалить
rename = Переименовать
duplicate = Создать копию
deck-deleted = Колода «{ $name }» удалена. Это можно отменить в течение суток.
undo-delete = Отменить
search-decks = Поиск колод и карточек
no-deck-found = Таких слов нет ни в одной колоде.
delete-deck-question = Удалить эту колоду?
delete-for-good = Удалить навсегда
your-deck = Ваша колода
my-deck = Моя колода
name = Имя
play-link = Соедини
play-memory = Мемори
play-match = Подбери
save = Сохранить
reading-pictures = Читаем картинки
skipped = Пропущено «{ $name }»: { $fault }.
draft-faces = Карточек: { $count }.
tap-to-adjust = Нажмите на карточку, чтобы изменить или убрать её.
add-words = Добавить в колоду
adjust = Настроить
crop-zoom = Масштаб
crop-across = Влево и вправо
crop-down = Вверх и вниз
face-name = Подпись к картинке
done = Готово
remove = Убрать
try-words = Попробовать игру со словами
your-words = Ваши слова
play = Играть
open-deck = Открыть
about-choosing-deck = Нажмите на колоду, чтобы играть ею в Классике и других играх.
a-deck = Колода
card-count =
    { $count ->
        [one] { $count } карточка
        [few] { $count } карточки
       *[other] { $count } карточек
    }
and-more = { $name } и ещё { $count }
front = Лицо
card-back = Оборот
card-note = Заметка
show-notes = Показывать заметки, например чтение
unit = Тема
units = Темы для игры или отправки
all-units = Все
no-unit = Без темы
no-back = Нет
a-back = { $name }, оборот
picture-for-back = Картинка на обороте
pair-names = Подбирать к каждой картинке её подпись
voice = Читать выбранные карточки вслух
listen = На слух: слышать одну сторону, а не видеть
listen-off = Нет
listen-fronts = Лицо
listen-backs = Оборот
goal-listen = Нажмите на динамик, чтобы услышать карточку.
a-sound = Звук
has-sound = Есть звук
front-sound = Звук лицевой стороны
back-sound = Звук оборота
record-sound = Записать
stop-recording = Стоп
sound-file = Файл звука
hear-sound = Послушать
remove-sound = Убрать звук
sound-not-taken = Звук не добавлен: { $fault }.
microphone-refused = Микрофон для этой страницы запрещён. Разрешите его в настройках сайта в браузере или выберите файл звука.
microphone-insecure = Браузеры разрешают запись только по адресу https или на компьютере, где запущен Lianlian. Выберите файл звука.
microphone-unavailable = Микрофон не найден или занят другой программой. Проверьте его или выберите файл звука.
voice-languages = Языки для озвучки
fronts-are-in = Лицо
backs-are-in = Оборот
language-by-script = По буквам
starter-decks = Колоды для пробы
starter-words = Первые слова
starter-tables = Таблица умножения
starter-animals = Животные
paste-list = Два столбца из таблицы или просто слова
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = Разделитель и заголовок
list-preview = Как был понят список
column-number = Столбец { $number }
left-out = Пропуск
replace-words = Заменить слова колоды этим списком
separator = Разделитель
separator-tab = Табуляция
separator-comma = Запятая
separator-semicolon = Точка с запятой
separator-bar = Черта: |
separator-dash = Тире
separator-equals = Знак равенства
separator-colon = Двоеточие
separator-space = Пробел
separator-lines = Карточка на строку
separator-words = Карточка на слово
separator-characters = Карточка на знак
separator-own = Другой текст
own-separator = Этот текст
try-separator = Прочитать так: { $separator }
has-header = Первая строка — заголовок
make-header = Сделать первую строку заголовком
sheet = Лист
sheets-alike = Все похожие
encoding = Кодировка
encoding-gbk = Китайская упрощённая (GBK)
encoding-big5 = Китайская традиционная (Big5)
encoding-japanese = Японская (Shift JIS)
encoding-korean = Корейская (EUC-KR)
encoding-western = Западноевропейская
encoding-central = Центральноевропейская
encoding-cyrillic = Кириллица
encoding-arabic = Арабская
leave-file-out = Пропустить этот файл
list-cards = Карточек в списке: { $count }.
list-header = Строка { $line } принята за заголовок.
list-maybe-header = Строка { $line } стала карточкой, но может быть заголовком.
list-maybe-separator = Этот список можно прочитать и иначе.
list-long-skipped = Строка { $line } пропущена, пока сторона длиннее 200 знаков.
list-brackets = Со строки { $line } скобки после лицевой стороны пропущены: заметки уже есть в столбце.
list-unit-shortened = Со строки { $line } названия тем обрезаны до 40 знаков.
list-blank-rows = Пропущено пустых строк: { $count }.
list-hidden-rows = Пропущено скрытых строк на листе «{ $sheet }»: { $count }, начиная со строки { $row }.
list-empty-columns = Пропущено пустых столбцов: { $count }.
list-one-sided = Карточек с одной стороной: { $count }.
list-repeats = Пропущено повторов: { $count }.
list-quotes-are-text = В строке { $line } непарная кавычка, поэтому все кавычки прочитаны как текст.
list-spaces-part = Пробелы прочитаны как разделители. Фразу возьмите в кавычки.
list-skipped-sheet = Лист «{ $name }» пропущен.
list-formatted = В ячейке { $cell } дата или число с форматом, прочитано как { $read }.
list-in-file = { $name }: { $why }
list-failed = Список не прочитан: { $fault }.
list-empty = В нём нет слов.
list-too-large = Список — не больше 10 МБ. Разделите его на части.
list-too-large-unpacked = В распакованном виде больше 100 МБ. Разделите список на части.
list-too-many = В колоде не больше 5 000 карточек, а так выйдет больше. Разделите список на части.
list-too-many-rows = В списке не больше 20 000 строк. Разделите его на части.
list-too-wide = В строке { $line } больше 200 столбцов. Удалите ненужные.
list-too-long = В строке { $line } сторона длиннее 200 знаков. Сократите её.
list-encoding = Это не текст в кодировке { $name }. Выберите кодировку ниже; русский Excel обычно сохраняет CSV в кириллице.
list-damaged = Книга или документ повреждены. Сохраните файл заново.
list-is-anki = Это пакет Anki. В Anki выберите «Файл», «Экспорт» и «Записи в текст».
list-is-apple = Это файл Pages или Numbers. Выберите там «Файл», «Экспортировать в» и Word или Excel.
list-is-pdf = Это PDF. Скопируйте список и вставьте сюда или возьмите исходный файл.
list-is-other-document = Это старый или зашифрованный файл Office либо документ другого типа. Сохраните его как .xlsx или .docx без пароля.
notice-list-unread = В списке ошибка. Сначала исправьте или очистите его.
notice-zip-names = Имена файлов в этом zip не в UTF-8 и могут выглядеть неверно. Чтобы сохранить их, распакуйте архив и добавьте сами картинки.
keep-deck = Сохранить колоду
notice-deck-kept = Сохранено. Теперь она в разделе «Колоды».
offer-newer = Это обновление вашей колоды
offer-same = Эти карточки есть в ваших колодах.
offer-older = У вас более новая версия этой колоды, она останется как есть.
offer-conflict = Вы сами меняли эти карточки, поэтому ваша версия тоже останется.
offer-has-draft = В вашей копии есть несохранённые правки. Сохраните или удалите их и откройте это снова.
open-draft = Посмотреть мои правки
open-your-copy = Открыть вашу копию
what-changes = Что изменится
cards-changed = Изменено карточек: { $count }.
cards-removed = Удалено карточек: { $count }.
cards-added = Новых карточек: { $count }.
languages-changed = Изменились языки озвучки.
media-changed = (другой звук или картинка)
update-deck = Обновить мою колоду
keep-both = Оставить обе
notice-deck-updated = Колода обновлена.
notice-both-kept = Обе версии теперь в разделе «Колоды».
print = Печать
share-deck = Отправить
download-as-game = Скачать как игру
making-game = Создаём файл…
game-downloaded = Отправьте этот файл кому угодно. Он открывается в браузере без сети.
share-this-deck = Отправить колоду
deck-has-changes = В этой колоде есть несохранённые правки.
save-and-share = Сохранить и отправить
deck-reach-anyone = Играть сможет любой, кто отсканирует код или откроет ссылку. Регистрация не нужна.
deck-reach-network = Ссылка откроется только в этой сети и только пока здесь работает Lianlian.
deck-reach-nobody = Ссылка откроется только на этом устройстве. Чтобы передать колоду, скачайте её как игру.
deck-reach-file = Эта игра — файл, ссылки у неё нет. Скачайте колоду как игру и отправьте её.
deck-too-long-for-qr = Колода слишком длинная для QR-кода.
deck-too-long = Колода слишком длинная для ссылки. Скачайте её как игру и отправьте.
deck-has-pictures = Картинки не помещаются в ссылку. Скачайте колоду как игру — её откроет любой. Файл колоды нужен тому, кто хочет править её в Lianlian.
deck-not-here = Этой колоды нет на устройстве. Чтобы передать колоду, нажмите в ней «Отправить».
link-damaged = Ссылка повреждена. Попросите прислать её снова.
link-cut = Ссылка обрезана: так мессенджеры поступают с длинными сообщениями. Попросите её целиком, одну тему или файл.
link-long-for-chat = Ссылка такая длинная, что мессенджер может её обрезать, а класс не отсканирует её с большого экрана.
link-long-for-wall = Этот QR-код слишком мелкий, чтобы сканировать с задних парт.
send-unit-or-file = Выберите тему выше или отправьте файл.
send-file = Можно отправить файл.
link-has-no-sounds = Звуки не помещаются в ссылку. Чтобы передать и их, отправьте файл.
link-newer = Ссылка создана более новой версией Lianlian. Обновите страницу и повторите.
link-too-large = В ссылке больше, чем вмещает колода: 5 000 карточек по 200 знаков на стороне.
qr-enlarge = Нажмите, чтобы увеличить
qr-shrink = Нажмите, чтобы вернуться
embed = Вставить на веб-страницу
embed-game = Игра
embed-code = HTML
copy-code = Копировать HTML
goal-join-sides = Соедините каждую светлую фишку с подходящей тёмной, не больше двух поворотов.
goal-match-sides = К светлой карточке подходит тёмная.
goal-answer = Подберите к каждой карточке ответ. Ошибка показывает ответ и стоит 3 секунды.
needs-backs = Для игры «{ $game }» нужна колода с двусторонними карточками, например слово и перевод.
deck-passed-over = Колода «{ $name }» не подходит к этому полю, поэтому взята другая.
play-fitted = Играть на поле под эту колоду
play-only = Играть только с «{ $name }»
round-progress = Раунд { $number } · готово карточек: { $known } из { $cards }
practice-progress = Тренировка · готово карточек: { $known } из { $cards }
confused = Вы перепутали эти
next-round = Следующий раунд
practise = Потренировать их
review = Повторение
start-review = Повторить сейчас
about-review = Карточки из игры «Подбери» возвращаются раньше, чем вы их забудете. Сохраните колоду, и главная страница скажет, когда пора повторять.
cards-to-review =
    { $count ->
        [one] Повторить { $count } карточку
        [few] Повторить { $count } карточки
       *[other] Повторить { $count } карточек
    }
most-urgent = Самых срочных карточек: { $count }
all-for-today = На сегодня всё.
more-can-wait =
    { $count ->
        [one] Можно повторить ещё { $count } карточку, когда захотите.
        [few] Можно повторить ещё { $count } карточки, когда захотите.
       *[other] Можно повторить ещё { $count } карточек, когда захотите.
    }
review-more = Повторить ещё
review-stop = Готово
nothing-due = Повторять пока нечего.
next-review = Следующее повторение: { $date }
finding-due = Ищем карточки для повторения…
review-failed = Не удалось прочитать карточки для повторения: { $fault }.
keep-to-review = Сохраните колоду, и карточки вернутся, когда придёт срок.
your-progress = Ваши успехи
stage-known = Знаю
stage-learning = Учу
stage-due = Пора
stage-new = Новые
most-mixed-up = Чаще всего путают
miss-count =
    { $count ->
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
reset-progress = Сбросить успехи
progress-was-reset = Успехи сброшены. Это можно отменить в течение суток.
progress-unread = Не удалось прочитать прежние ответы: { $fault }.
notice-progress-not-changed = Успехи не изменены: { $fault }.
answers = Ответы
notice-right-but-blocked = Пара верная! Но на пути другие фишки, сначала уберите их.
notice-no-voice = На устройстве нет голоса для этого языка. Добавьте его в настройках устройства.

## Records and backups

records = Рекорды
no-records = Закончите игру, и она появится здесь.
played = Игр
won = Победа
best = Рекорд
best-with-help = Рекорд с помощью
average = В среднем
top-score = Лучший счёт
streak = Серия
win-rate = Побед
stars = Звёзды
wins-and-share = { $wins } ({ $share })
other-games = Другие игры
top-ten = Десять лучших
top-ten-with-help = Десять лучших с помощью
trend-time = Время последних побед ({ $count }). Чем меньше, тем лучше.
trend-score = Очки последних побед ({ $count }). Чем больше, тем лучше.
trend-lead = Отрыв в парах за последние игры ({ $count }).
points =
    { $score ->
        [one] { $score } очко
        [few] { $score } очка
       *[other] { $score } очков
    }
finished = Закончена
player-won = Победа: { $player }
drawn = Ничья
winner-unknown = Победитель не записан
practice-tag = Тренировка
play-number-again = Сыграть игру { $number } снова
export-csv = Экспорт в CSV
reading-records = Читаем ваши рекорды…
records-unread = Не удалось прочитать рекорды, часть может быть не видна: { $fault }.
try-again = Повторить
each-game = Все игры
not-won = Без победы
place-number = { $place }-е место
place-unknown = Место неизвестно
show-more = Показать ещё
delete-result-question = Удалить этот результат?
delete-results = Удалить все результаты
delete-results-question = Удалить все результаты?
delete-results-details = Будет удалено результатов: { $count }. С ними пропадут звёзды Пути и ваши серии.
keep-them = Оставить
backup = Резервная копия
backup-contents = В одном файле ваши рекорды, игры, настройки, колоды, ответы и черновики. Импорт добавляет недостающее. Колода, изменённая с обеих сторон, сохраняется дважды.
not-persistent = Браузер не обещал хранить ваши рекорды: Safari, например, очищает сайты, куда не заходили неделю. Время от времени делайте экспорт копии.
persistent = Браузер обещал хранить ваши рекорды.
why-persist = Можно попросить его об этом. Возможно, он спросит вашего разрешения.
no-promise-yet = Пока он не согласился. Некоторые браузеры соглашаются только после установки игры.
ask-to-persist = Попросить хранить рекорды
cannot-download = Это приложение не сохраняет файлы. Откройте страницу в браузере через меню в углу.
home-screen-storage = На iPhone и iPad у Safari и у приложения на экране «Домой» разные рекорды. Чтобы перенести свои:
home-screen-export = В Safari откройте «Рекорды» и выберите «Экспорт копии».
home-screen-import = В приложении откройте «Рекорды», выберите «Импорт копии» и укажите этот файл.
played-in-safari = Уже играли в Safari? У приложения свои рекорды. Перенесите ваши
export-backup = Экспорт копии
import-backup = Импорт копии
set-aside-count = Отложено записей, повреждённых или от более новой версии: { $count }.
download-set-aside = Скачать их
incomplete-backup = Копия будет неполной
incomplete-backup-details = Не удалось прочитать часть результатов или колод: { $fault }.
deck-left-out = Не удалось прочитать колоду «{ $name }»: { $fault }.
not-now = Не сейчас
export-the-rest = Экспорт остального
imported = Импортировано
results = Результаты
added = Новые
updated = Замена
left-as-is = Те же

## Settings

settings = Настройки
language = Язык
colours = Цвета
colours-auto = Как в системе
colours-light = Светлые
colours-dark = Тёмные
sound = Звук
buzz = Вибрация
text-size = Размер текста
high-contrast = Высокий контраст
corner-numbers = Цифры в углах костей маджонга
untimed = Без ограничения времени (игра на время тогда считается сыгранной с помощью)
keep-second = После ошибки оставлять выбранной вторую фишку
lost-notice = Сразу сообщать, если ход ведёт к проигрышу
miss-delay = Ошибка остаётся открытой
half-a-second = 0,5 с
until-next-pick = До нового хода

## How to play

how-to-play = Как играть
manual-playing = Руководство игрока (на английском)
manual-teaching = Руководство учителя (на английском)
help-link = Выберите две одинаковые фишки. Они исчезнут, если их соединяет линия по пустым клеткам, не больше чем с двумя поворотами. Очистите поле, чтобы победить; в Классике на это 60 секунд.
help-straight = Прямо
help-one-turn = Один поворот
help-two-turns = Два поворота
help-ring = На большинстве других полей линия может идти и снаружи. Любое поле решается, но при четырёх одинаковых фишках важен порядок. Совет всегда скажет, можно ли ещё выиграть.
help-twins = Пункт меню «Подсвечивать одинаковые» показывает фишки, такие же, как выбранная. Это считается помощью. В игре, где помощь уже была, то же делает долгое нажатие или правая кнопка мыши.
help-memory = В Классике изучайте двадцать чисел сколько угодно, затем найдите десять пар. При ошибке первая карточка закрывается, а новая остаётся открытой. Время идёт с первого хода.
help-two-flip = В других режимах открывают по две карточки. Если игроков несколько, нашедший пару ходит снова, а побеждает тот, у кого больше пар.
keyboard = Клавиатура
help-keyboard = Перейдите на поле клавишей Tab, затем:
key-move = Перемещение
key-row-ends = Края ряда
key-pick = Выбрать
key-pause = Пауза или продолжение
key-sound = Включить или выключить звук

## The lesson

lesson-step = Урок: { $step } из { $steps }
lesson-straight = Выберите обе единицы. Их соединяет прямая.
lesson-one-turn = Линия может повернуть. Снова выберите обе.
lesson-two-turns = Она может повернуть и дважды, чтобы обойти преграду.
lesson-clear-the-way = Три поворота — слишком много. Попробуйте единицы, затем расчистите им путь.
lesson-thaw = Одна двойка во льду. Соедините единицы, и лёд рядом треснет.
lesson-thaw-in-turn = Ломается только лёд рядом с парой. Двигайтесь вниз.
lesson-lift = Нажмите на закрытую фишку, чтобы увидеть её. Затем выберите такую же.
lesson-recall = После ошибки фишки снова закрываются. Запомните, что видели.
lesson-over = Вот и всё правило!
lesson-last-word = Одинаковые фишки, свободная линия, не больше двух поворотов. Очистите поле, чтобы победить.
lesson-last-word-ice = Лёд мешает линии, как любая фишка, и при перемешивании остаётся на месте.
lesson-last-word-veils = Смотрите сколько угодно. Вуаль остаётся на фишке, даже когда та едет.

## Rooms

rooms = Комнаты
play-in-a-room = Играть в комнате
about-a-room = Соревнуйтесь прямо сейчас, каждый на своём телефоне.
about-rooms = Создайте комнату и покажите её код. Войти могут до пятидесяти человек, без регистрации.
create-room = Создать комнату
join = Войти
have-a-room-code = Есть код?
room-code = Код комнаты
go-to-room = Войти
bad-room-code = В коде комнаты шесть цифр.
room-title = Комната { $code }
back-to-room = Вернуться в комнату { $code }
no-rooms-here = В этой копии Lianlian нет комнат. Чтобы создать комнату, скачайте программу Lianlian на компьютер и запустите её.
rooms-unreachable = Сервер комнат не ответил или не обслуживает этот сайт. Проверьте связь и повторите.
race-by-link = Устроить гонку по ссылке
about-race-by-link = У всех, кто откроет ссылку, будет одно и то же поле. Сосчитайте до трёх, начните вместе и сравните время.
open-this-game = Открыть эту игру
invite = Приглашение
scan-to-join = Отсканируйте код или откройте ссылку.
scan-on-this-network = Отсканируйте код в той же сети или Wi-Fi.
let-phones-join = Пускать телефоны из этой сети
room-only-here = Пока комната доступна только с этого компьютера.
a-phone-has-joined = Один телефон вошёл. Остальные тоже могут сканировать.
lan-not-switched = Не получилось. Закройте окно Lianlian, откройте снова и повторите.
no-network = Компьютер не подключён к сети. Подключите его к тому же Wi-Fi, что и телефоны.
phones-cannot-join = Телефоны не входят?
cause-firewall = Возможно, мешает брандмауэр этого компьютера. Если он спросит про Lianlian, выберите «Разрешить».
cause-guest-network = Гостевая сеть разделяет устройства, как и некоторые школьные. Подключите всех к основному Wi-Fi или к точке доступа одного телефона.
cause-adapter = У компьютера может быть другое подключение, например VPN или кабель. Выключите VPN или попробуйте другой адрес.
try-another-address = Попробовать другой адрес компьютера
room-is-locked = Комната заперта: никто больше не войдёт.
lock-room = Запереть комнату
only-watch = Я только смотрю
change-game = Сменить игру
minutes-a-round = Минут в раунде
no-limit = Без предела
no-time-limit = Без ограничения времени
host-sets-limit = Время здесь одно для всех. Попросите ведущего снять ограничение.
link-race = Гонка в «Соедини»
about-link-race = У всех одно и то же поле. Очистите его первым.
memory-race = Гонка в «Мемори»
about-memory-race = У всех одни и те же карточки. Найдите все пары первым.
memory-table = «Мемори» по очереди
about-memory-table = От двух до четырёх игроков ходят по очереди на одном поле. Нашли пару — ходите снова.
start-round = Начать раунд
rematch = Реванш на новом поле.
needs-players = Для раунда нужны двое. Ждём ещё одного игрока.
fetching-deck = Готовим карточки…
waiting-for-start = Ждём, когда { $player } начнёт раунд.
host-is-away = Ведущего нет, можете начать вы.
host = Ведущий
watching = Смотрит
away = Не в сети
head-count =
    { $count ->
        [one] { $count } игрок
        [few] { $count } игрока
       *[other] { $count } игроков
    }
point-count =
    { $count ->
        [one] { $count } очко
        [few] { $count } очка
       *[other] { $count } очков
    }
win-count =
    { $count ->
        [one] { $count } победа
        [few] { $count } победы
       *[other] { $count } побед
    }
tally = Всего очков
about-tally = Очко за каждого, кого вы обошли в раунде.
standings = Таблица
round-number = Раунд { $number }
room-round = { $game } · Раунд { $number }
wins-the-round = Победа в раунде { $number }: { $player }!
round-drawn = Раунд { $number }: ничья
you-placed-in = Ваше место: { $place }, время { $time }.
you-finished-in = Ваше время: { $time }.
finished-too-late = Раунд закончился раньше, чем ваш финиш дошёл до комнаты.
you-placed = Ваше место: { $place }.
you-are-watching = В этом раунде вы зритель.
mute = Выключить звук
unmute = Включить звук
end-round = Завершить раунд
end-round-question = Завершить раунд для всех?
end-round-details = Не закончившие получат места по числу пар.
end-it = Завершить
leave-room = Выйти
leave-room-question = Выйти из комнаты?
leave-room-details = Ваше место и очки пропадут.
host-leaves-details = Комната останется, а ведущим станет тот, кто здесь дольше всех.
stay = Остаться
leave-for-good = Выйти из комнаты
remove-player = Удалить: { $player }
remove-player-question = Удалить игрока { $player }?
remove-player-details = Заприте и комнату, иначе можно вернуться под другим именем.
remove-them = Удалить
reconnecting = Подключаемся…
server-is-gone = Сервер не отвечает
table-waits = Без него игра не может продолжаться. Подключаемся…
play-something-else = Сыграть в другое
race-out-of-reach = Подключаемся… Играйте!
room-out-of-reach = Сервер не отвечает. Подключаемся…
finish-alone = Комнаты больше нет. Играйте!
finish-without-server = Сервер остановлен. Играйте!
room-has-closed = Эта комната закрыта.
result-is-kept = Ваш результат сохранён в «Рекордах».
another-room = Создать другую комнату или войти
play-here = Играть здесь
refused-version = У страницы и сервера разные версии. Обновите страницу; если не поможет, что-то из них нужно обновить.
refused-no-room = Комнаты с таким кодом нет. Возможно, она закрыта. Уточните код у ведущего.
refused-stopped = Сервер остановлен, поэтому комната закрыта.
refused-name = Введите имя, чтобы вас узнали.
refused-name-taken = Это имя в комнате уже занято. Выберите другое.
refused-full = Комната заполнена: мест, не считая ведущего, { $most }. Повторите, когда кто-нибудь выйдет.
refused-locked = Ведущий запер комнату. Попросите открыть её.
refused-removed = Ведущий удалил вас из комнаты.
refused-elsewhere = Ваше место занято в другой вкладке.
refused-deck-size = Колода слишком велика: комната принимает { $megabytes } МБ. Возьмите меньше картинок.
refused-deck-space = На сервере сейчас нет места для ещё одной колоды. Выберите встроенную.
refused-busy = Сервер сейчас заполнен. Повторите через несколько минут.
refused-other = Сервер это не принял. Обновите страницу и повторите.
notice-reshuffled-for-time = Ходов не осталось. Фишки перемешаны, это добавляет { $seconds } с.
notice-room-out-of-reach = Комната сейчас недоступна. Повторите чуть позже.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = Точки, 1
tile-1-of-bamboo = Бамбук, 1
tile-1-of-characters = Символы, 1
tile-2-of-dots = Точки, 2
tile-2-of-bamboo = Бамбук, 2
tile-2-of-characters = Символы, 2
tile-3-of-dots = Точки, 3
tile-3-of-bamboo = Бамбук, 3
tile-3-of-characters = Символы, 3
tile-4-of-dots = Точки, 4
tile-4-of-bamboo = Бамбук, 4
tile-4-of-characters = Символы, 4
tile-5-of-dots = Точки, 5
tile-5-of-bamboo = Бамбук, 5
tile-5-of-characters = Символы, 5
tile-6-of-dots = Точки, 6
tile-6-of-bamboo = Бамбук, 6
tile-6-of-characters = Символы, 6
tile-7-of-dots = Точки, 7
tile-7-of-bamboo = Бамбук, 7
tile-7-of-characters = Символы, 7
tile-8-of-dots = Точки, 8
tile-8-of-bamboo = Бамбук, 8
tile-8-of-characters = Символы, 8
tile-9-of-dots = Точки, 9
tile-9-of-bamboo = Бамбук, 9
tile-9-of-characters = Символы, 9
tile-east-wind = Восточный ветер
tile-south-wind = Южный ветер
tile-west-wind = Западный ветер
tile-north-wind = Северный ветер
tile-red-dragon = Красный дракон
tile-green-dragon = Зелёный дракон
tile-white-dragon = Белый дракон
tile-plum-blossom = Цветок сливы
tile-spring = Весна
tile-orchid = Орхидея
tile-summer = Лето
tile-chrysanthemum = Хризантема
tile-autumn = Осень
tile-bamboo = Бамбук
tile-winter = Зима
tile-apple = Яблоко
tile-panda = Панда
tile-banana = Банан
tile-cat = Кошка
tile-grapes = Виноград
tile-dog = Собака
tile-watermelon = Арбуз
tile-rabbit = Кролик
tile-orange = Апельсин
tile-pig = Свинка
tile-strawberry = Клубника
tile-frog = Лягушка
tile-pineapple = Ананас
tile-fox = Лиса
tile-cherries = Вишня
tile-chick = Цыплёнок
tile-pear = Груша
tile-penguin = Пингвин
tile-peach = Персик
tile-elephant = Слон
tile-lemon = Лимон
tile-lion = Лев
tile-kiwi = Киви
tile-owl = Сова
tile-blueberries = Черника
tile-whale = Кит
tile-avocado = Авокадо
tile-crab = Краб
tile-coconut = Кокос
tile-turtle = Черепаха
tile-dragon-fruit = Питайя
tile-bee = Пчела
tile-starfruit = Карамбола
tile-octopus = Осьминог
tile-mangosteen = Мангустин
tile-butterfly = Бабочка
tile-happy = Весёлый
tile-in-love = Влюблённый
tile-cool = Крутой
tile-crying = Плачущий
tile-angry = Сердитый
tile-sleepy = Сонный
tile-party = Праздничный
tile-proud = Гордый
tile-poorly = Больной
tile-angelic = Ангел
tile-pirate = Пират
tile-hungry = Голодный
tile-singing = Поющий
tile-sneaky = Хитрый
tile-frozen = Замёрзший
tile-clever = Умный
tile-scared = Испуганный
tile-dapper = Франт

## Battle

battle = Битва
about-battle = Гонка в «Соедини» с компьютерами и предметами.
goal-battle = Очистите своё поле первым. Быстрые пары подряд дают предметы.
help-battle = Предмет дают четыре быстрые пары, а если вы отстаёте — две. Можно держать три предмета. Атака идёт на того из соперников, кто впереди.
items = Предметы
bomb = Бомба
about-bomb = Убирает за вас одну пару.
shield = Щит
about-shield = Поднятый щит отбивает следующую атаку.
about-veils-item = Закрывает половину фишек лидера.
mirror = Зеркало
about-mirror = Отражает поле лидера.
fog = Туман
about-fog = Размывает поле лидера.
no-item = Нет предмета
next-item = Следующий предмет
item-for = { $item }, цель: { $player }
item-earned = Новое: { $item }.
attack-received = Атакует { $player }: { $what }
under-veils = вуали закрыли половину ваших фишек.
under-mirror = зеркало отразило ваше поле.
under-fog = туман размыл ваше поле.
attack-stopped = Ваш щит отбил атаку: { $player }.
attack-was-stopped = У игрока { $player } был щит.
attack-sent = { $item }: цель — { $player }.
attack-ended = Атака закончилась.
said-shielded = Щит поднят
key-item = Применить предмет
computers = Компьютеры
computer-number = Робот { $number }
computer-count =
    { $count ->
        [one] { $count } компьютер
        [few] { $count } компьютера
       *[other] { $count } компьютеров
    }
change-opponents = Сменить соперников
their-pace = Их темп
gentle = Тихий
steady = Ровный
swift = Быстрый
about-pace = Компьютер видит только то же, что и вы, и дольше ищет малозаметные пары.
board-patterns = Узоры

## Endless

endless = Без конца
goal-endless = Каждая пара добавляет время, а каждое поле чуть труднее. Очистите как можно больше.
board-number = Поле { $number }
board-count =
    { $count ->
        [one] { $count } поле
        [few] { $count } поля
       *[other] { $count } полей
    }
walls = Стены
pair-adds = +{ $seconds } с
end-run = Закончить забег
run-over = Забег окончен
boards-cleared = Очищено полей
trend-boards = Очищено полей в последних забегах ({ $count }). Чем больше, тем лучше.
challenge-run = «Без конца», на тех же полях.
entry-ran = { $name }: { $result }.
you-did-better = У вас лучше!
notice-reshuffled-for-free = Ходов не осталось, поэтому фишки перемешаны.

## Drawing a board

draw-a-board = Рисовать поле
drawn-board = Своё поле
change-or-keep = Изменить или сохранить поле
brush = Кисть
plain-tile = Фишка
eraser = Ластик
a-marked = { $name }, с крестиком
clear-drawing = Стереть
keep-drawing = Сохранить
kept = Сохранено
mirroring = Симметрия
mirror-none = Нет
mirror-sides = Две стороны
mirror-quarters = Четыре стороны
grid-size = Сетка
drawing-keys = С клавиатуры: стрелки двигают, Enter рисует, а Shift со стрелкой продолжает то, что в клетке.
drawing-ready =
    { $count ->
        [one] { $count } пара, можно играть.
        [few] { $count } пары, можно играть.
       *[other] { $count } пар, можно играть.
    }
drawing-odd = У одной фишки нет пары, она будет пропущена.
drawing-not-for-rooms = Со льдом комната принимает не больше 36 пар.
drawing-too-few = Нарисуйте хотя бы две фишки.
drawing-sealed-off = Стены заперли нечётное число фишек, они с крестиками. Откройте стену или добавьте фишку.
drawing-stranded = Стены отрезали фишку с крестиком от любой пары. Откройте к ней путь.
drawing-never-thaws = Лёд с крестиком никогда не растает. Поставьте рядом фишку.
drawing-frozen-in = Лёд с крестиком не даёт убрать фишки. Возьмите меньше льда или больше фишек.
your-boards = Ваши поля
drawings-in-rooms = Когда вы ведёте комнату, их можно выбрать для гонки в «Соедини».
delete-drawing-question = Удалить это поле?
notice-drawing-kept = То, что вы рисовали, теперь в разделе «Ваши поля».
send-drawing = Любой, кто откроет ссылку, сможет сыграть на вашем поле и сохранить его.
drawing-damaged = Ссылка на поле обрезана или повреждена. Попросите её целиком.
drawing-newer = Это поле создано более новой версией Lianlian. Обновите страницу и повторите.
drawing-too-large = У нарисованного поля от 1 до { $side } столбцов и рядов, а в этой ссылке не так.

## Options of Link, and looks

show-open-pairs = Показывать, сколько пар можно соединить
open-pair-count = Доступно: { $count }
music = Музыка
backdrop = Фон
backdrop-bamboo = Бамбук
backdrop-waves = Волны
backdrop-lattice = Решётка
backdrop-clouds = Облака
backdrop-stars = Ночное небо
tile-set = Набор фишек
set-porcelain = Фарфор
set-jade = Нефрит
set-wood = Дерево
set-rose = Роза
set-gold = Золото
opens-with-stars =
    { $stars ->
        [one] { $stars } звезда
        [few] { $stars } звезды
       *[other] { $stars } звёзд
    }
shisen-sho = Сисэн-сё
finish-with = Оставьте { $time }
finish-in-time = Успейте вовремя

## Class games, reports and homework

teach-a-class = Провести урок
about-teaching = Игры с классом, задания и отчёты.
class-game = Игра с классом
about-class-game = Подбирайте пары, пока идёт время. Верный ответ даёт очко, ошибка отнимает.
about-class-room = Каждый играет вашими словами на своём устройстве, сам или в команде. Вы видите ошибки.
needs-cards = Нужно карточек с оборотом: { $count }. Выберите другую колоду или больше тем.
waiting-for-class = Ждём, когда войдёт класс.
teams = Команды
team = Команда
no-teams = Нет
team-count =
    { $count ->
        [one] { $count } команда
        [few] { $count } команды
       *[other] { $count } команд
    }
about-teams = Нажмите на число ещё раз, чтобы перемешать команды. Чтобы перевести игрока, нажмите карандаш рядом с именем.
team-name =
    { $number ->
        [0] Красные
        [1] Синие
        [2] Зелёные
        [3] Жёлтые
        [4] Фиолетовые
        [5] Оранжевые
        [6] Розовые
       *[7] Коричневые
    }
give-names = Раздать имена
you-are = Вы — { $player }
show-on-wall = Показать на большом экране
wall-in-new-window = Во втором окне
add-minute = Добавить минуту
host-has-paused = Ведущий поставил раунд на паузу.
leaders = Лидеры
round-is-over = Раунд { $number } окончен
you-scored =
    { $count ->
        [one] У вас { $count } очко.
        [few] У вас { $count } очка.
       *[other] У вас { $count } очков.
    }
teacher-leaves-details = Комната закроется для всех. Отчёты останутся на этом устройстве.
manage-player = Изменить: { $player }
give-seat = Перенести на другое устройство
about-seat-code = Покажите это только игроку { $player }. На новом устройстве нужно отсканировать код или открыть комнату и ввести код места.
seat-code = Код места
seat-code-lasts = Действует один раз, в течение { $minutes } мин. Имя, команда и очки сохранятся.
have-a-seat-code = Есть код места?
refused-seat-given = Ведущий перенёс ваше место на другое устройство.
refused-seat-code = Код места неверный, использован или устарел. Проверьте его или попросите у ведущего новый.
notice-deck-too-large = Колода весит { $megabytes } МБ, а комната принимает { $most } МБ. Выберите часть тем на её странице или возьмите меньше картинок.
reports = Отчёты
about-reports = После каждой игры с классом и каждого задания здесь остаётся отчёт, только на этом устройстве.
report-is-kept = Отчёт останется на этом устройстве: Друзья → Провести урок.
round-in-a-room = Раунд в комнате
teach-again = Что объяснить ещё раз
nothing-missed = Никто не ошибся.
every-card = Все карточки
percent-right = Верно { $percent }{ "\u00A0" }%
not-asked = Не было
play-hardest = Сыграть самые трудные
hardest-cards = Самые трудные карточки
download-report = Скачать отчёт
heading-points = Очки
heading-pairs = Пары
heading-cards-done = Готово карточек
heading-right = Верно
heading-misses = Ошибки
heading-missed = Карточки с ошибками
heading-mix-ups = Перепутано
delete-report = Удалить этот отчёт
delete-report-question = Удалить этот отчёт?
report-not-here = Этого отчёта нет на устройстве. Откройте его там, где он создан.
reports-unread = Не удалось прочитать отчёты: { $fault }.
notice-report-not-stored = Отчёт не удалось сохранить. Скачайте его, прежде чем закрыть страницу.
notice-report-not-deleted = Отчёт не удалён: { $fault }.
homework = Задание
set-homework = Задать на дом
how-to-set-homework = Откройте колоду и выберите «Задать на дом». Ученики пришлют код.
goal = Цель
homework-goal =
    { $count ->
        [1] Верно ответить на каждую карточку. Всего их { $cards }.
        [2] Дважды верно ответить на каждую карточку. Всего их { $cards }.
       *[other] { $count } раза верно ответить на каждую карточку. Всего их { $cards }.
    }
cards-left-out = Пропущено карточек без оборота или с общей стороной: { $count }.
make-the-link = Создать ссылку
homework-has-pictures = Задание передаётся ссылкой, а в неё не входят картинки. Выберите колоду или темы из одних слов.
homework-too-long = Карточек в задании может быть до { $most }. Выберите меньше тем или колоду короче.
send-homework = Отправьте это классу
homework-out-of-reach = Из дома ученики не откроют этот адрес. Создайте задание в копии Lianlian, которая размещена в интернете.
collect-results = Собрать результаты
paste-codes = Вставьте присланные коды, можно вместе с перепиской
codes-read = Прочитано кодов: { $count }.
no-codes-found = Здесь нет кода. Каждый начинается с LLH1.
code-damaged-at = Строка { $line }, «{ $excerpt }»: код повреждён. Попросите его снова.
code-newer-at = Строка { $line }, «{ $excerpt }»: код от более новой версии. Обновите страницу и вставьте его снова.
code-for-other-homework = Строка { $line }: код ученика { $player } относится к другому заданию.
for-honest-pupils = Это рассчитано на честных учеников: код не доказывает, кто и как играл.
unknown-homework = Это результат ученика { $player } по заданию, которого нет на устройстве. Если вы учитель, откройте здесь ссылку на задание, выберите сбор результатов и снова откройте эту ссылку.
homework-needs-name = Введите имя, чтобы учитель знал, чья это работа.
homework-progress = { $done } из { $needed }
homework-done = Отлично, { $player }! Всё сделано.
send-result = Отправьте это учителю
send-so-far = Отправить то, что уже сделано
see-the-cards = Посмотреть карточки
someone-else = Передать устройство другому
collect-here = Для учителя: собрать результаты здесь
simple-mode = Простой режим
simple-about = Одна игра с крупными фишками, без часов, очков и проигрышей. Работает, пока вы из него не выйдете.
simple-unnamed = Фото без подписи: { $count }. Подпишите их в колоде: подпись видна и звучит, когда пара найдена.
simple-how-to-leave = Чтобы выйти, нажмите замок в углу и решите пример.
simple-start = Включить простой режим
simple-give = Передать кому-то
simple-file = Файл сразу открывает эту игру, без интернета.
simple-leave = Выйти из простого режима
simple-gate = Чтобы выйти, решите:
simple-wrong = Неверно. Решите этот:
simple-check = Проверить ответ
simple-needs-cards = Для простого режима нужно разных карточек: { $count }. Добавьте ещё или выберите другую колоду.
simple-where = Чтобы настроить, откройте колоду и выберите «Простой режим».
