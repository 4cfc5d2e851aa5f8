### Model-translated. No native speaker has checked it.

## Everywhere

language-name = العربية
window-title = Lianlian: الوصل والذاكرة
lianlian = Lianlian
link = الوصل
memory = الذاكرة
match = المطابقة
classic-memory = الذاكرة
back = رجوع
close = إغلاق
dismiss = تجاهل
more = المزيد
fewer = أقل
in-seconds = { $seconds } ث
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }ث
number = { $number }
percent = { $share }%
stars-earned = { $stars } من 3 نجوم

## Home

link-pitch = صِل القطع المتماثلة بانعطافين على الأكثر. كل لوحة يمكن الفوز بها.
memory-pitch = انظر جيدًا، ثم اعثر على الأزواج المخفية.
play-classic = الكلاسيكية
play-classic-memory = الكلاسيكية
daily-done = أُنجزت
with-friends = الأصدقاء
take-lesson = أول مرة؟ جرّب درسًا قصيرًا
days-in-a-row =
    { $days ->
        [one] يوم واحد
        [two] يومان متتاليان
        [few] { $days } أيام متتالية
        [many] { $days } يومًا متتاليًا
       *[other] { $days } يوم متتالٍ
    }
enter-code = إدخال رمز
continue = متابعة
game-progress = { $game } · الأزواج: { $done } من { $pairs }
more-unfinished = ألعاب أخرى لم تكتمل: { $count }

## With friends

about-together = لعبة الذاكرة لاثنين إلى أربعة، بالتناوب على هذا الجهاز.
about-code = العب اللوحة التي أرسلها صديق. لإرسال واحدة، فُز بلعبة واختر «تحدَّ صديقًا».
about-computer = لا صديق بقربك؟ ثلاثة منافسين ينتظرونك في الذاكرة.

## Unfinished games

unfinished-games = ألعاب لم تكتمل
none-unfinished = لا توجد لعبة بانتظارك.
pairs-done = الأزواج: { $done } من { $pairs }
discard-game = حذف { $game }
discard-question = حذف هذه اللعبة؟
discard = حذف
keep-it = إبقاء

## Modes, and what sets their records apart

classic = الكلاسيكية
journey = الرحلة
daily = اليومية
daily-of = اليومية، { $date }
free-play = لعب حر
relaxed = استرخاء
sums = الحساب
challenge = تحدٍّ
together = معًا
versus-computer = الحاسوب
level = المرحلة { $number }
tile-count =
    { $count ->
        [one] قطعة واحدة
        [two] قطعتان
        [few] { $count } قطع
       *[other] { $count } قطعة
    }
face-count =
    { $count ->
        [one] نوع واحد من القطع
        [two] نوعان من القطع
        [few] { $count } أنواع من القطع
        [many] { $count } نوعًا من القطع
       *[other] { $count } نوع من القطع
    }
no-ring = بلا خطوط حول اللوحة
rolling = واحدة واحدة
with-preview = بمعاينة
no-preview = بلا معاينة
timed-preview = معاينة { $seconds } ث
sums-level = الحساب، المستوى { $level }
shift-none = تبقى مكانها
shift-down = تسقط
shift-up = ترتفع
shift-left = تنزلق يسارًا
shift-right = تنزلق يمينًا
shift-split-vertical = تتباعد رأسيًا
shift-split-horizontal = تتباعد أفقيًا
shift-meet-vertical = تتقارب رأسيًا
shift-meet-horizontal = تتقارب أفقيًا
shift-shear-horizontal = تنزلق يمينًا ويسارًا
shift-shear-vertical = تنزلق أعلى وأسفل
shift-corners = نحو الزوايا
shift-centre = نحو المركز
easy = سهل
normal = عادي
hard = صعب
forgetful = النسّاء
sharp = النبيه
perfect = الخبير

## Before a game

no-game = لا لعبة هنا
no-game-reason = هذه اللعبة انتهت، أو لم تُفتح بعد.
start = ابدأ
loading-pictures = جارٍ تحميل الصور…
goal-join = صِل القطع المتماثلة بانعطافين على الأكثر.
goal-shift = بعد كل زوج، القطع { $shift }.
new-shift = جديد
goal-stars = كل زوج يضيف { $bonus } ث. أنهِ اللوحة وقد بقي { $time } لتنال ثلاث نجوم.
goal-flowers = أي زهرة تطابق أي زهرة، وأي فصل يطابق أي فصل.
goal-ice = لا يمكن اختيار قطعة متجمدة. تذوب عندما تزول قطعة بجانبها.
goal-veils = القطعة المستورة مقلوبة. اخترها لتراها. الخطأ لا يكلّف إلا الوقت.
learn-ice = درس قصير عن الجليد
learn-veils = درس قصير عن الستائر
goal-memorise = احفظ البطاقات، ثم اعثر على الأزواج.
goal-memorise-within = لديك { $seconds } ث لحفظ البطاقات.
goal-rolling = بعد الخطأ، تبقى آخر بطاقة مكشوفة.
goal-two-flip = اقلب بطاقتين في كل مرة.
goal-take-turns = اقلب بطاقتين. من يجد زوجًا يلعب مرة أخرى.
goal-sums = طابِق كل مسألة مع ناتجها.
deck-shortage = عدد البطاقات اللازم لهذه اللوحة { $need }، وفي المجموعة { $have }. تملأ الأرقام الباقي.

## Numbered games

game-number = اللعبة { $number }
send-number = من يفتح هذا الرابط يحصل على اللوحة نفسها، دون حركاتك.
send-number-locally = عنوان هذه الصفحة يعمل هنا فقط. يمكن لصديقك لصق الرابط في «إدخال رمز» ليحصل على اللوحة نفسها.
number-to-play = العب برقم
bad-number = رقم اللعبة أرقام فقط، 19 خانة على الأكثر.
seen-before = لعبت هذه اللوحة من قبل، فهذه اللعبة تدريب.
option-unknown = في هذا الرابط خيار لا تعرفه اللعبة: «{ $name }».
option-twice = هذا الرابط يذكر «{ $name }» مرتين.
option-clash = في هذا الرابط، «{ $name }» لا يتوافق مع الخيارات الأخرى.
option-value = في هذا الرابط، قيمة «{ $name }» هي «{ $value }». المطلوب: { $allowed }.
option-no-deal = هذه الخيارات لا تعطي لوحة يمكن الفوز بها.
level-not-open = لم تصل رحلتك إلى هذه المرحلة بعد. يمكنك لعبها، لكن نجومها لا تُحفظ.
allowed-words = واحد من { $words }
allowed-only = { $number }
allowed-numbers = عدد صحيح من { $least } إلى { $most }
allowed-seconds = { $words }، أو عدد ثوانٍ من { $least } إلى { $most }
allowed-link-size = أعمدة وصفوف مثل 18x8، من 1x2 إلى 48x48
allowed-memory-size = أعمدة وصفوف مثل 4x4، من 3x2 إلى 10x6، بعدد زوجي من البطاقات

## The board, for screen readers

board = اللوحة
place = الصف { $row }، العمود { $column }
cell = { $contents }، { $place }
cell-hinted = { $contents }، تلميح، { $place }
cell-answer = { $contents }، الزوج الصحيح، { $place }
cell-twin = { $contents }، قطعة مماثلة، { $place }
cell-matched = { $contents }، تمت مطابقتها، { $place }
empty = فارغ
wall = جدار
face-down = مقلوبة
veiled = قطعة مستورة
a-frozen = { $name }، في الجليد
said-held = تم اختيار { $tile }
said-released = أُلغي الاختيار
said-linked = تم وصل { $tile }. الأزواج الباقية: { $pairs }
said-thawed = تم وصل { $tile }. القطع الذائبة: { $thawed }. الأزواج الباقية: { $pairs }
said-not-the-same = غير متماثلتين
said-paired = صحيح: { $front }، { $back }. الأزواج الباقية: { $pairs }.
said-new-board = ظهرت لوحة جديدة.
said-corrected = خطأ. { $front } مع { $back }، في { $place }.
said-hint = تلميح: { $tile }، في { $first } و{ $second }
said-undone = تم التراجع
said-redone = تمت الإعادة
said-shuffled = تم الخلط
said-replayed = { $first } مع { $second }
said-ten-seconds = بقيت عشر ثوانٍ
said-turned = { $card }، { $place }.
said-pair = زوج!
said-miss = لا تطابق.
said-your-turn = دورك
said-turn = دور { $player }

## Around the board

time-left = المتبقي
time = الوقت
score = النقاط
with-help = بمساعدة
level-label = المرحلة
memorise = احفظ
combo = تتابع ×{ $count }
play-with-friends = العب مع الأصدقاء
this-game = هذه اللعبة
pause = إيقاف
paused = متوقفة
resume = استئناف
restart = من جديد
hint = تلميح
undo = تراجع
redo = إعادة
shuffle = خلط
highlight-twins = إبراز القطع المماثلة
show-solution = عرض الحل
countdown-off = إيقاف العد التنازلي
ready = جاهز
pick-a-card = اختر بطاقة
pass-turn = دور الحاسوب
give-up = استسلام
give-up-question = الاستسلام في هذه اللعبة؟
first-attempt-counts = هذه محاولة اليوم الوحيدة التي تُحتسب. ما بعدها تدريب.
streak-will-end =
    { $days ->
        [one] ستنتهي سلسلتك (يوم واحد). بقية محاولات اليوم تدريب.
        [two] ستنتهي سلسلتك (يومان). بقية محاولات اليوم تدريب.
        [few] ستنتهي سلسلتك ({ $days } أيام). بقية محاولات اليوم تدريب.
        [many] ستنتهي سلسلتك ({ $days } يومًا). بقية محاولات اليوم تدريب.
       *[other] ستنتهي سلسلتك ({ $days } يوم). بقية محاولات اليوم تدريب.
    }
counts-as-loss = تُحتسب لعبةً لُعبت وخُسرت.
keep-playing = واصل اللعب
confirm-give-up = نعم، أستسلم
menu = القائمة
zoom-in = تكبير
zoom-out = تصغير
replay-previous = السابقة
replay-next = التالية
stuck = لم تبقَ حركات
lost = لم يعد الفوز بهذه اللعبة ممكنًا
unsure = لا يُعرف إن كان الفوز ما زال ممكنًا
unproved = الزوج المحدَّد يبدو الأفضل، لكنه قد لا يفوز
left-running = استمر الوقت في غيابك
rewind =
    { $moves ->
        [one] تراجع حركة واحدة ليصبح الفوز ممكنًا
        [two] تراجع حركتين ليصبح الفوز ممكنًا
        [few] تراجع { $moves } حركات ليصبح الفوز ممكنًا
       *[other] تراجع { $moves } حركة ليصبح الفوز ممكنًا
    }
shuffle-for-star = خلط مقابل نجمة
shuffle-from-stock = خلط (المتبقي { $left })
shuffle-rest = خلط الباقي
take-back-move = تراجع حركة

## Players

you = أنت
friend = صديق
computer = الحاسوب
star = نجمة
heart = قلب
moon = قمر
tree = شجرة
players = اللاعبون
player-count = العدد
player-number = اللاعب { $number }
new-game = لعبة جديدة

## Notices

thinking = جارٍ التفكير…
new-game-dealt = هذه لعبة جديدة.
take-back = عُد للسابقة
update-ready = إصدار جديد جاهز. لعبتك محفوظة.
reload = إعادة التحميل
skip-tips = تخطٍّ
tip-pick-equal = اختر قطعتين متماثلتين متقاربتين.
tip-line = يجب أن يصلهما خط بانعطافين على الأكثر.
tip-pick-light = اختر بطاقة فاتحة.
tip-pick-partner = والآن اختر ما يناسبها.
tip-memorise = تذكّر أماكن الأزواج.
tip-turn-card = اختر بطاقة لتقلبها.
tip-take-answer = العلامتان تدلان على الزوج الصحيح. اختره.
tip-go-on = زوج! اعثر الآن على البقية.
crash-title = حدث خطأ ما
crash-advice = توقف Lianlian. أعد التحميل وستجد لعبتك كما حُفظت.
crash-incomplete = تعذّر تحميل جزء من Lianlian. تحقق من الاتصال وأعد التحميل.
home-screen = الشاشة الرئيسية
notice-set-aside = بعض البيانات المحفوظة تالف أو من إصدار أحدث. وُضع جانبًا دون تغيير: انظر السجلات.
notice-not-stored = تخزين المتصفح محظور أو ممتلئ. يمكنك اللعب، لكن لن يُحفظ شيء. اسمح به أو أفرغ بعض المساحة.
notice-setting-not-stored = لم يُحفظ الإعداد: تخزين المتصفح محظور أو ممتلئ. اسمح به أو أفرغ بعض المساحة.
notice-draft-not-stored = ستضيع هذه المسودة بإغلاق الصفحة: تخزين المتصفح محظور أو ممتلئ. اسمح به أو أفرغ بعض المساحة.
notice-result-not-stored = لم تُحفظ النتيجة: تخزين المتصفح محظور أو ممتلئ. اسمح به أو أفرغ بعض المساحة.
notice-results-not-deleted = لم يُحذف كل شيء: تخزين المتصفح محظور.
notice-results-not-exported = تعذّر إنشاء جدول البيانات. أعد التحميل وحاول مجددًا.
notice-too-many-turns =
    { $turns ->
        [one] هذا الخط يحتاج إلى انعطاف واحد. الحد الأقصى اثنان.
        [two] هذا الخط يحتاج إلى انعطافين. الحد الأقصى اثنان.
        [few] هذا الخط يحتاج إلى { $turns } انعطافات. الحد الأقصى اثنان.
        [many] هذا الخط يحتاج إلى { $turns } انعطافًا. الحد الأقصى اثنان.
       *[other] هذا الخط يحتاج إلى { $turns } انعطاف. الحد الأقصى اثنان.
    }
notice-no-path = قطع أخرى تسد الطريق. أزلها أولًا.
notice-reshuffled = نفدت الحركات ومرات الخلط. خُلطت القطع مقابل نجمة.
notice-no-shuffle = مع هذه الجدران لن يفيد أي خلط. تراجع حركة.
notice-frozen-in = مع هذا الجليد لن يفيد أي خلط. تراجع حركة.
notice-frozen = متجمدة. أزل أولًا قطعة بجانبها.
notice-record-full = هذه اللعبة أطول من أن تقبل مساعدة أخرى.
notice-no-hints = نفدت التلميحات.
notice-twins-on = اختر قطعة لترى مثيلاتها.
notice-twins-off = لم تعد القطع المماثلة مُبرزة.
notice-solver-failed = تعذّر تحميل التلميحات. حاول مجددًا؛ لم يُحتسب هذا مساعدة.
notice-given-away = عُرض عليك حل هذه اللوحة، فتُحتسب لعبًا بمساعدة.
notice-seen-in-challenge = تعرف هذه اللوحة من تحدٍّ. تُحتسب في سلسلتك، لكن كلعب بمساعدة.
notice-earlier-daily = هذه ما زالت يومية { $date }. يومية اليوم تنتظرك في الشاشة الرئيسية.
notice-language-not-loaded = تعذّر تحميل { $name }. تحقق من الاتصال واخترها مجددًا.
notice-deck-not-loaded = تعذّر تحميل المجموعة، فتستخدم هذه اللعبة الأرقام. أعد التحميل وحاول مجددًا.
notice-deck-not-saved = لم يتم الحفظ: { $fault }. تبقى المجموعة حتى تغلق هذه الصفحة.
not-opened = لم يتم الفتح: { $fault }.
notice-deck-not-deleted = لم يتم الحذف: { $fault }.
notice-deck-not-exported = لم يتم التصدير: { $fault }.
notice-imported = تم الاستيراد. النتائج الجديدة: { $results }.
notice-import-not-stored = تم الاستيراد مؤقتًا، لكن التخزين محظور أو ممتلئ: احتفظ بالملف.
notice-not-imported = لم يُستورد شيء: { $fault }.
notice-copied = تم النسخ.

## Faults, as the end of a sentence

fault-empty = الملف فارغ
fault-not-picture = ليس صورة يستطيع هذا المتصفح قراءتها
fault-heic = هذا المتصفح لا يقرأ HEIC؛ احفظها بصيغة JPEG
fault-too-large = تجاوز الحد (100 ميغابايت أو 260 ميغابكسل للصورة، و1 غيغابايت لملف zip)
fault-too-many = تجاوز الحد (5,000 بطاقة أو 255 صورة للمجموعة، و1,000 ملف لكل zip أو مجلد)
fault-duplicate = مكرر، أو يبدو كذلك
fault-newer = من إصدار أحدث من Lianlian
fault-damaged = تالف أو مشفّر أو من نوع آخر
fault-not-sound = ليس صوتًا يستطيع هذا المتصفح قراءته؛ احفظه بصيغة MP3 أو WAV
fault-silent = لا يُسمع فيه شيء
fault-sound-too-long = تجاوز الحد (10 ثوانٍ و6 ميغابايت للصوت)
fault-too-many-sounds = تجاوز الحد (480 صوتًا، أو 30 ميغابايت منها، للمجموعة)
fault-storage = تخزين المتصفح محظور أو ممتلئ
fault-not-loaded = تعذّر تحميل جزء من الصفحة؛ حاول مجددًا

## Results

cleared = أنجزتها!
time-up = انتهى الوقت
all-found = وجدت كل الأزواج!
all-matched = طابقت الكل!
right-first-time = من أول مرة
you-win = فزت!
player-wins = الفائز: { $player }!
draw = تعادل!
pairs-left = الأزواج
ranked-apart = للألعاب بمساعدة سجلات خاصة بها.
picks = مرات القلب
forgot = نسيان
bad-luck = سوء حظ
perfect-memory = عدد مرات القلب لذاكرة مثالية { $picks }، أي { $time } بسرعتك.
recent-games = الألعاب الأخيرة، مقارنةً بذاكرة مثالية
you-were-faster = كنت الأسرع!
friend-leads = ما زال في الصدارة: { $name }.
daily-streak = الأيام المتتالية: { $days }
practice = تدريب: المحاولة الأولى وحدها تسجّل رقمًا قياسيًا.
new-best = رقم قياسي جديد!
first-win = فوزك الأول!
well-done = أحسنت!
star-late = خسرت نجمة: نقصتك { $seconds } ث عن { $mark } اللازمة لثلاث نجوم.
star-no-clock = خسرت نجمتين: كان العد التنازلي متوقفًا.
star-reshuffled = خسرت نجمة كلما انسدّت اللوحة ولم يبقَ خلط.
on-to-level = إلى المرحلة { $number }
on-to-daily = يومية { $game }
new-best-with-help = رقم قياسي جديد بمساعدة
your-best = أفضل وقت لك: { $time }
your-best-with-help = أفضل وقت لك بمساعدة: { $time }
suggest-backup = قد يمحو هذا المتصفح سجلاتك. أنشئ نسخة احتياطية
play-again = العب مجددًا
same-board-again = اللوحة نفسها مجددًا
finish-untimed = أكمل بلا وقت
next-level = المرحلة التالية
another-opponent = منافس آخر
watch-rival = شاهد لعبة صديقك
watch-own = شاهد لعبتك

## Challenges

challenge-friend = تحدَّ صديقًا
send-link = أرسل هذا الرابط. يلعب صديقك اللوحة نفسها ضد وقتك.
send-code = عنوان هذه الصفحة يعمل هنا فقط، فأرسل هذا الرمز. يلصقه صديقك في «إدخال رمز».
send-code-from-file = أرسل هذا الرمز. يلصقه صديقك في «إدخال رمز» في أي نسخة من Lianlian.
copy = نسخ
share = مشاركة…
send-reply = ردّ بنتيجتك
send-reply-link = أرسل هذا الرابط. يعرض الفائز واللعبتين.
your-name = اسمك
optional = اختياري
the-link = الرابط
the-code = الرمز
qr-code = رمز QR
qr-too-long = هذه اللعبة أطول من أن يسعها رمز QR.
qr-failed = لا رمز QR: { $fault }.
a-challenge = تحدٍّ
paste-code = الصق الرمز أو الرابط
challenge-newer = هذا التحدي من إصدار أحدث من Lianlian. أعد التحميل وحاول مجددًا.
challenge-illegal = هذه ليست لعبة فاز بها صاحبها وفق القواعد. اطلب من صديقك إرسالها مجددًا.
challenge-damaged = هذا التحدي مقطوع أو تالف. اطلب من صديقك إرساله كاملًا.
challenge-game =
    { $pairs ->
        [one] { $game }، زوج واحد.
        [two] { $game }، زوجان.
        [few] { $game }، { $pairs } أزواج.
        [many] { $game }، { $pairs } زوجًا.
       *[other] { $game }، { $pairs } زوج.
    }
your-friend = صديقك
challenger = صاحب التحدي
entry-scored = { $name }: الوقت { $time }، والنقاط { $score }.
entry-picked = { $name }: الوقت { $time }، ومرات القلب { $picks }.
entry-lost = { $name }: انتهى الوقت، والنقاط { $score }.
entry-helped = كان ذلك بمساعدة.
entry-practice = لم تكن تلك محاولة أولى.
watch-player = شاهد { $name }
other-games-stay = تبقى ألعابك الأخرى كما هي.
earlier-challenge = لم تُكمل تحديًا سابقًا.
your-answer = لعبته من قبل: { $result }.
accept = قبول
go-on-with-that = تابع ذاك

## The Journey

journey-progress = النجوم: { $stars } من { $most }. فُز بمرحلة لتفتح التالية.
locked = مقفلة
play-level = العب المرحلة { $number }
chapter-progress = الفصل { $number } · النجوم: { $stars } من { $most }
chapter-garden = حديقة اليشم
chapter-lake = بستان البحيرة
chapter-lanterns = مهرجان الفوانيس
chapter-tea-house = بيت الشاي
chapter-frost = الممر المتجمد
chapter-masks = الحفل التنكري
chapter-river = النهر الجاري
chapter-aurora = الشفق القطبي
chapter-complete = اكتمل الفصل: { $name }
journey-complete = اكتملت الرحلة!
finale = من حديقة اليشم إلى الشفق القطبي، فزت بكل المراحل وجمعت { $stars } من أصل { $most } نجمة. البقية ما زالت بانتظارك.
finale-perfect = من حديقة اليشم إلى الشفق القطبي، فزت بكل المراحل وبالنجوم كلها: { $most }. شكرًا لأنك لعبت.
opens-table = أكمل هذا الفصل لتفتح طاولة «{ $name }».
opens-back = أكمل هذا الفصل لتفتح نقش البطاقات «{ $name }».
use-table = استخدم طاولة «{ $name }» في الألعاب الأخرى
use-back = استخدم نقش البطاقات «{ $name }» في كل مكان
table = الطاولة
card-back-design = نقش البطاقات
usual-look = المعتاد
more-rewards = نجوم الرحلة تفتح المزيد من هذه، وكل فصل يفتح طاولة أو نقش بطاقات.
reward-name =
    { $chapter ->
        [1] خيزران
        [2] بحيرة
        [3] غسق
        [4] طلاء لامع
        [5] نهر جليدي
        [6] قناع
        [7] نهر
       *[8] شفق
    }
level-name =
    { $number ->
        [33] مكعب ثلج
        [34] مصاصة مثلجة
        [35] قفاز
        [36] رجل الثلج
        [37] ندفة ثلج
        [38] كوخ جليدي
        [39] جبل
        [40] بطريق
        [41] دومينو
        [42] مفتاح
        [43] قناع
        [44] قطة
        [45] سؤال
        [46] فانوس
        [47] بومة
        [48] باندا
        [49] درج
        [50] علم
        [51] قنديل البحر
        [52] قلعة
        [53] طائرة ورقية
        [54] سمكة
        [55] فراشة
        [56] باغودا
        [57] فنجان
        [58] شجرة تنوب
        [59] بجعة
        [60] صاروخ
        [61] قمر
        [62] مركب شراعي
        [63] قلب
       *[64] تاج
    }

## The Daily

try-counts = هذه المحاولة تُحتسب. فُز لتبدأ سلسلة.
try-counts-for-streak =
    { $days ->
        [one] هذه المحاولة تُحتسب. فُز لتبلغ يومًا واحدًا.
        [two] هذه المحاولة تُحتسب. فُز لتبلغ يومين متتاليين.
        [few] هذه المحاولة تُحتسب. فُز لتبلغ { $days } أيام متتالية.
        [many] هذه المحاولة تُحتسب. فُز لتبلغ { $days } يومًا متتاليًا.
       *[other] هذه المحاولة تُحتسب. فُز لتبلغ { $days } يوم متتالٍ.
    }
try-is-practice = أي محاولة أخرى تدريب.
past-day-is-practice = اليوم الماضي تدريب، ولا يغيّر سلسلتك.
today-went = اليوم: { $result }.
that-day-went = ذلك اليوم: { $result }.
calendar = التقويم
play-today = العب لعبة اليوم
earlier-month = الشهر السابق
later-month = الشهر التالي
practised = تدريب
past-days = اختر يومًا ماضيًا لتتدرب عليه.
share-day = شارك النتيجة
gives-nothing-away = يذكر نتيجتك، ولا شيء عن اللوحة.
text-to-send = النص المراد إرساله
day-heading = Lianlian: { $game }، { $date }
pick-count = مرات القلب: { $picks }

## Setting up Link

link-setup = الوصل: لعب حر
board-classic = كلاسيكية
board-full = ممتلئة
board-small = شيسن شو صغيرة
board-shisen = شيسن شو
board-large = شيسن شو كبيرة
board-huge = شيسن شو ضخمة
board-chinese = مع الزهور
board-custom = حجم مخصص
board-pasted = لصق لوحة
about-shisen = شيسن شو هي لعبة الوصل كما تُلعب في اليابان: مستطيل ممتلئ بقطع الماجونغ.
columns = الأعمدة
rows = الصفوف
different-faces = أنواع القطع
ring = يمكن للخط أن يدور حول اللوحة
shift = بعد كل حركة، القطع
ice = الجليد
veils = الستائر
amount-none = بلا
amount-few = قليل
amount-many = كثير
frozen-count = المتجمدة: { $count }
veiled-count = المستورة: { $count }
ice-with-shift = الجليد يصلح فقط مع قطع لا تنزلق. اختر أحدهما.
difficulty = الصعوبة
clock = الوقت
count-up = تصاعدي
count-down = تنازلي
no-clock = بلا وقت
seconds = الثواني
bad-countdown = العد التنازلي من 1 إلى 1,000,000 ثانية.
bad-size = حجم اللوحة من 1 × 2 إلى 48 × 48.
bad-faces = عدد أنواع القطع في هذه اللوحة من 1 إلى { $most }.
your-board = لوحتك
board-notation = اكتب كل صف في سطر. النقطة مكان فارغ، و# جدار، وما عداهما قطعة.
zero-is-face = الرقم 0 قطعة، لا مكان فارغ
play-this-board = العب هذه اللوحة
shuffle-to-win = اخلطها ليمكن الفوز بها
play-as-it-is = العبها كما هي
pasted-impossible = لا يمكن الفوز بهذه اللوحة.
pasted-undecided = لا يُعرف إن كان الفوز بهذه اللوحة ممكنًا.
pasted-empty = ليس فيها قطع.
pasted-ragged = عدد الخانات في السطر { $line } هو { $found }، وفي البقية { $expected }.
pasted-too-large = أكبر لوحة 48 × 48، وفيها 255 نوعًا من القطع.
pasted-open-quote = السطر { $line }: علامة اقتباس لم تُغلق.
pasted-only-separators = السطر { $line } ليس فيه إلا فواصل: اكتب فيه نقاطًا أو احذفه.
pasted-one-cell = قُرئ السطر { $line } خانة واحدة. أزل علامات الاقتباس حوله، وافصل خاناته بمسافات أو فواصل.
pasted-odd-face = عدد قطع «{ $face }» فردي، فلا تكتمل أزواجها.
pasted-unreadable = تعذّرت القراءة: { $reason }
note-title = اعتُبر السطر { $line } عنوانًا.
note-size = اعتُبر السطر { $line } حجم اللوحة.
note-maybe-title = قُرئ السطر { $line } صفًا، لكنه يشبه أرقام الأعمدة أو حجم اللوحة؛ إن كان كذلك فاحذفه.
note-zero = قُرئ 0 مكانًا فارغًا. إن كان قطعة فاستخدم المفتاح أعلاه.
note-minus-one = قُرئ سالب 1 قطعةً. اكتب # للجدار، أو نقطة للمكان الفارغ.
note-bracket = قُرئ «{ $face }» قطعةً. إن لم يكن القوس جزءًا من اسمها فاحذفه.
note-spaces-part = السطر { $line }: قُرئت المسافات فواصل أيضًا. ضع الاسم الذي فيه مسافة بين علامتي اقتباس.
note-spaces-empty = قُرئت المسافات فواصل. إن كان كل حرف قطعة فاكتب نقطة للمكان الفارغ.

## Setting up Memory

memory-setup = الذاكرة: لعب حر
size = الحجم
cards = البطاقات
pictures = صور
numbers = أرقام
sums-1 = الجمع
sums-2 = الجمع والطرح
sums-3 = مع جدول الضرب
sums-4 = مع القسمة أيضًا
rule = القاعدة
two-at-a-time = اثنتان معًا
preview = المعاينة
preview-none = بلا
preview-until-ready = حتى أستعد
second-count =
    { $seconds ->
        [one] ثانية
        [two] ثانيتان
        [few] { $seconds } ثوانٍ
       *[other] { $seconds } ثانية
    }
against-computer = ضد الحاسوب
opponent = المنافس
never-peeks = الحاسوب لا يختلس النظر: يعرف فقط البطاقات التي رأيتماها معًا.
pair-count =
    { $count ->
        [one] زوج واحد
        [two] زوجان
        [few] { $count } أزواج
        [many] { $count } زوجًا
       *[other] { $count } زوج
    }
about-forgetful = يتذكر آخر ثلاث بطاقات فقط. مناسب للبداية.
about-sharp = يحفظ ثماني بطاقات، ويسرع في استخدامها.
about-perfect = لا ينسى بطاقة أبدًا. ستحتاج إلى الحظ أيضًا.

## Decks

deck = المجموعة
decks = المجموعات
more-decks = مجموعات أخرى
stickers = ملصقات
nature = فواكه وحيوانات
mahjong = ماجونغ
own-pictures = العب بكلماتك وصورك
choose-pictures = اختر صورًا أو قائمة
drop-pictures = أو أفلتها هنا: صور أو مجلد أو zip أو CSV أو Word أو Excel. تبقى على هذا الجهاز ما لم تشاركها أو تلعبها في غرفة.
type-words = الصق قائمة أو اكتبها
decks-unread = تعذّرت قراءة مجموعاتك: { $fault }.
unsaved-drafts = لم تُحفظ بعد
go-on = متابعة
discard-draft = حذف المسودة
discard-draft-question = حذف هذه المسودة؟
edit = تعديل
export-deck = تصدير كملف مجموعة
delete = حذف
rename = تغيير الاسم
duplicate = إنشاء نسخة
deck-deleted = حُذفت «{ $name }». يمكنك التراجع خلال يوم.
undo-delete = تراجع
search-decks = ابحث في المجموعات وبطاقاتها
no-deck-found = لا مجموعة فيها هذه الكلمات.
delete-deck-question = حذف هذه المجموعة؟
delete-for-good = حذف نهائي
your-deck = مجموعتك
my-deck = مجموعتي
name = الاسم
play-link = العب الوصل
play-memory = العب الذاكرة
play-match = العب المطابقة
save = حفظ
reading-pictures = جارٍ قراءة الصور
skipped = تم تخطي { $name }: { $fault }.
draft-faces = البطاقات: { $count }.
tap-to-adjust = المس بطاقة لتعديلها أو إزالتها.
add-words = أضف إلى المجموعة
adjust = ضبط
crop-zoom = التكبير
crop-across = يمين ويسار
crop-down = أعلى وأسفل
face-name = اسم الصورة
done = تم
remove = إزالة
try-words = جرّب لعبة كلمات
your-words = كلماتك
play = العب
open-deck = فتح
about-choosing-deck = المس مجموعة لتستخدمها في الكلاسيكية والألعاب الأخرى.
a-deck = مجموعة
card-count =
    { $count ->
        [one] بطاقة واحدة
        [two] بطاقتان
        [few] { $count } بطاقات
       *[other] { $count } بطاقة
    }
and-more = { $name } وغيره ({ $count })
front = الوجه
card-back = الظهر
card-note = ملاحظة
show-notes = إظهار الملاحظات، مثل النطق
unit = الوحدة
units = وحدات للعب أو المشاركة
all-units = الكل
no-unit = بلا وحدة
no-back = لا شيء
a-back = { $name }، الظهر
picture-for-back = استخدم صورة للظهر
pair-names = طابِق كل صورة مع اسمها
voice = قراءة البطاقات المختارة بصوت
listen = الاستماع: اسمع جانبًا بدل أن تراه
listen-off = لا
listen-fronts = اسمع الوجه
listen-backs = اسمع الظهر
goal-listen = اختر مكبّر صوت لتسمع بطاقته.
a-sound = صوت
has-sound = لها صوت
front-sound = صوت الوجه
back-sound = صوت الظهر
record-sound = تسجيل
stop-recording = إيقاف
sound-file = ملف صوتي
hear-sound = استمع
remove-sound = إزالة الصوت
sound-not-taken = لم يُضف الصوت: { $fault }.
microphone-refused = الميكروفون محظور في هذه الصفحة. اسمح به في إعدادات المتصفح لهذا الموقع، أو اختر ملفًا صوتيًا.
microphone-insecure = تسمح المتصفحات بالتسجيل فقط على عنوان https، أو على الحاسوب الذي يشغّل Lianlian. اختر ملفًا صوتيًا.
microphone-unavailable = لم يُعثر على ميكروفون، أو يستخدمه برنامج آخر. تحقق منه، أو اختر ملفًا صوتيًا.
voice-languages = لغات النطق
fronts-are-in = الوجه
backs-are-in = الظهر
language-by-script = حسب الحروف
starter-decks = مجموعات للتجربة
starter-words = الكلمات الأولى
starter-tables = جدول الضرب
starter-animals = الحيوانات
paste-list = عمودان من جدول بيانات، أو كلمات فقط
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = الفاصل وصف العناوين
list-preview = القائمة كما فُهمت
column-number = العمود { $number }
left-out = مستبعد
replace-words = ضع هذه القائمة بدل كلمات المجموعة
separator = الفاصل
separator-tab = علامات جدولة
separator-comma = فواصل
separator-semicolon = فواصل منقوطة
separator-bar = خط رأسي: |
separator-dash = شرطة
separator-equals = علامة يساوي
separator-colon = نقطتان
separator-space = مسافة
separator-lines = بطاقة لكل سطر
separator-words = بطاقة لكل كلمة
separator-characters = بطاقة لكل حرف
separator-own = نص آخر
own-separator = ذلك النص
try-separator = اقرأها حسب: { $separator }
has-header = الصف الأول عناوين
make-header = اجعل الصف الأول عناوين
sheet = الورقة
sheets-alike = كل المتشابهة
encoding = الترميز
encoding-gbk = الصينية المبسطة (GBK)
encoding-big5 = الصينية التقليدية (Big5)
encoding-japanese = اليابانية (Shift JIS)
encoding-korean = الكورية (EUC-KR)
encoding-western = أوروبا الغربية
encoding-central = أوروبا الوسطى
encoding-cyrillic = السيريلية
encoding-arabic = العربية
leave-file-out = استبعد هذا الملف
list-cards = البطاقات في هذه القائمة: { $count }.
list-header = اعتُبر السطر { $line } عناوين.
list-maybe-header = السطر { $line } بطاقة، لكنه قد يكون عناوين.
list-maybe-separator = يمكن قراءة هذه القائمة بطريقة أخرى أيضًا.
list-long-skipped = السطر { $line } مستبعد حتى لا يزيد أي جانب على 200 حرف.
list-brackets = من السطر { $line }، استُبعدت الأقواس بعد الوجه، لأن للملاحظات عمودًا.
list-unit-shortened = من السطر { $line }، قُصّت أسماء الوحدات إلى 40 حرفًا.
list-blank-rows = الصفوف الفارغة المتخطاة: { $count }.
list-hidden-rows = الصفوف المخفية المتخطاة في «{ $sheet }»: { $count }، من الصف { $row }.
list-empty-columns = الأعمدة الفارغة المتخطاة: { $count }.
list-one-sided = البطاقات ذات الجانب الواحد: { $count }.
list-repeats = المكررات المتخطاة: { $count }.
list-quotes-are-text = في السطر { $line } علامة اقتباس زائدة، فقُرئت كلها نصًا.
list-spaces-part = قُرئت المسافات فواصل. ضع العبارة بين علامتي اقتباس.
list-skipped-sheet = تم تخطي الورقة «{ $name }».
list-formatted = في الخلية { $cell } تاريخ أو رقم منسّق، وقُرئت { $read }.
list-in-file = { $name }: { $why }
list-failed = لم تُقرأ القائمة: { $fault }.
list-empty = ليس فيها كلمات.
list-too-large = أقصى حجم للقائمة 10 ميغابايت. قسّمها إلى قوائم أصغر.
list-too-large-unpacked = حجمها بعد فك الضغط يتجاوز 100 ميغابايت. قسّمها إلى قوائم أصغر.
list-too-many = تسع المجموعة 5,000 بطاقة على الأكثر، وهذا يزيد عليها. قسّمها إلى قوائم أصغر.
list-too-many-rows = أقصى عدد لصفوف القائمة 20,000. قسّمها إلى قوائم أصغر.
list-too-wide = في السطر { $line } أكثر من 200 عمود. احذف ما لا تحتاج إليه.
list-too-long = في السطر { $line } جانب يزيد على 200 حرف. اختصره.
list-encoding = هذا ليس نصًا بترميز { $name }. اختر ترميزه أدناه؛ يحفظ Excel العربي ملفات CSV عادةً بترميز العربية.
list-damaged = هذا المصنف أو المستند تالف. احفظه مجددًا.
list-is-anki = هذه حزمة Anki. في Anki اختر ملف، ثم تصدير، ثم الملاحظات كنص عادي.
list-is-apple = هذا من Pages أو Numbers. اختر هناك ملف، ثم تصدير إلى، ثم Word أو Excel.
list-is-pdf = هذا ملف PDF. انسخ قائمته والصقها هنا، أو استخدم الملف الأصلي.
list-is-other-document = هذا ملف Office قديم أو مشفّر، أو مستند من نوع آخر. احفظه بصيغة xlsx أو docx بلا كلمة مرور.
notice-list-unread = في القائمة مشكلة. أصلحها أو امسحها أولًا.
notice-zip-names = أسماء الملفات في هذا الأرشيف ليست بترميز UTF-8 وقد تظهر خاطئة. للاحتفاظ بها، فكّ ضغطه وأضف الصور نفسها.
keep-deck = احتفظ بهذه المجموعة
notice-deck-kept = تم. تجدها الآن في المجموعات.
offer-newer = هذا تحديث لمجموعة لديك
offer-same = هذه البطاقات في مجموعاتك.
offer-older = لديك نسخة أحدث من هذه المجموعة، وستبقى كما هي.
offer-conflict = عدّلت هذه البطاقات بنفسك، فستبقى نسختك أيضًا.
offer-has-draft = في نسختك تعديلات غير محفوظة. احفظها أو احذفها، ثم افتح هذا مجددًا.
open-draft = عرض تعديلاتي
open-your-copy = افتح نسختك
what-changes = ما الذي يتغير
cards-changed = البطاقات المعدّلة: { $count }.
cards-removed = البطاقات المُزالة: { $count }.
cards-added = البطاقات الجديدة: { $count }.
languages-changed = تغيرت لغات النطق.
media-changed = (صوت آخر أو صورة أخرى)
update-deck = حدّث مجموعتي
keep-both = احتفظ بالاثنتين
notice-deck-updated = تم تحديث مجموعتك.
notice-both-kept = النسختان الآن في المجموعات.
print = طباعة
share-deck = مشاركة
download-as-game = تنزيل كلعبة
making-game = جارٍ إنشاء الملف…
game-downloaded = أرسل هذا الملف لمن تشاء. يُفتح في المتصفح دون شبكة.
share-this-deck = مشاركة هذه المجموعة
deck-has-changes = في هذه المجموعة تعديلات لم تُحفظ بعد.
save-and-share = حفظ ومشاركة
deck-reach-anyone = كل من يمسح الرمز أو يفتح الرابط يمكنه اللعب، بلا حساب.
deck-reach-network = أجهزة هذه الشبكة وحدها تفتح هذا الرابط، وما دام Lianlian يعمل هنا فقط.
deck-reach-nobody = هذا الجهاز وحده يفتح هذا الرابط. لتعطي المجموعة لأحد، نزّلها كلعبة.
deck-reach-file = هذه اللعبة ملف، فليس لها رابط. نزّل المجموعة كلعبة وأرسلها.
deck-too-long-for-qr = هذه المجموعة أطول من أن يسعها رمز QR.
deck-too-long = هذه المجموعة أطول من أن يسعها رابط. نزّلها كلعبة وأرسلها.
deck-has-pictures = الصور لا يسعها رابط. نزّل المجموعة كلعبة يفتحها أي شخص. أما ملف المجموعة فلمن لديه Lianlian ويريد تعديلها.
deck-not-here = هذه المجموعة ليست على هذا الجهاز. لإرسال مجموعة، استخدم زر المشاركة فيها.
link-damaged = هذا الرابط تالف. اطلبه مجددًا.
link-cut = قُطع هذا الرابط، كما تفعل تطبيقات الدردشة بالرسائل الطويلة. اطلبه كاملًا، أو اطلب وحدة واحدة أو ملفًا.
link-long-for-chat = هذا الرابط طويل جدًا، فقد يقطعه تطبيق الدردشة، ولن يستطيع الصف مسحه من الشاشة الكبيرة.
link-long-for-wall = رمز QR هذا أدق من أن يُمسح من آخر القاعة.
send-unit-or-file = اختر وحدة أعلاه، أو أرسل ملفًا.
send-file = يمكنك إرسال ملف بدلًا منه.
link-has-no-sounds = الأصوات لا يسعها رابط. أرسل ملفًا لتصل معه.
link-newer = هذا الرابط من إصدار أحدث من Lianlian. أعد التحميل وحاول مجددًا.
link-too-large = في هذا الرابط أكثر مما تسعه المجموعة: 5,000 بطاقة، و200 حرف لكل جانب.
qr-enlarge = المس لملء الشاشة
qr-shrink = المس للرجوع
embed = ضعها في صفحة ويب
embed-game = اللعبة
embed-code = HTML
copy-code = نسخ HTML
goal-join-sides = صِل كل قطعة فاتحة بالداكنة التي تناسبها، بانعطافين على الأكثر.
goal-match-sides = البطاقة الفاتحة تناسبها بطاقة داكنة.
goal-answer = طابِق كل بطاقة مع جوابها. الخطأ يُظهر الجواب ويكلّف 3 ثوانٍ.
needs-backs = تحتاج لعبة { $game } إلى مجموعة لبطاقاتها جانبان، مثل كلمة ومعناها.
deck-passed-over = «{ $name }» لا تناسب هذه اللوحة، فتستخدم اللعبة مجموعة أخرى.
play-fitted = العب على لوحة تناسب المجموعة
play-only = العب بـ«{ $name }» فقط
round-progress = الجولة { $number } · البطاقات المنجزة: { $known } من { $cards }
practice-progress = تدريب · البطاقات المنجزة: { $known } من { $cards }
confused = خلطت بين هذه
next-round = الجولة التالية
practise = تدرّب عليها
review = المراجعة
start-review = راجع الآن
about-review = البطاقات التي تجيب عنها في المطابقة تعود قبل أن تنساها. احتفظ بمجموعة، وتخبرك الشاشة الرئيسية بموعد مراجعتها.
cards-to-review =
    { $count ->
        [one] بطاقة واحدة للمراجعة
        [two] بطاقتان للمراجعة
        [few] { $count } بطاقات للمراجعة
       *[other] { $count } بطاقة للمراجعة
    }
most-urgent = البطاقات الأحوج إلى المراجعة: { $count }
all-for-today = هذا كل شيء لليوم.
more-can-wait =
    { $count ->
        [one] بقيت بطاقة واحدة للمراجعة، متى شئت.
        [two] بقيت بطاقتان للمراجعة، متى شئت.
        [few] بقيت { $count } بطاقات للمراجعة، متى شئت.
       *[other] بقيت { $count } بطاقة للمراجعة، متى شئت.
    }
review-more = راجع المزيد
review-stop = تم
nothing-due = لا شيء للمراجعة.
next-review = المراجعة التالية: { $date }
finding-due = جارٍ البحث عن بطاقات المراجعة…
review-failed = تعذّرت قراءة بطاقات المراجعة: { $fault }.
keep-to-review = احتفظ بهذه المجموعة، وتعود بطاقاتها في موعدها.
your-progress = تقدّمك
stage-known = محفوظة
stage-learning = قيد التعلم
stage-due = للمراجعة
stage-new = جديدة
most-mixed-up = الأكثر التباسًا
miss-count =
    { $count ->
        [one] خطأ واحد
        [two] خطآن
        [few] { $count } أخطاء
        [many] { $count } خطأً
       *[other] { $count } خطأ
    }
reset-progress = مسح التقدم
progress-was-reset = مُسح التقدم. يمكنك التراجع خلال يوم.
progress-unread = تعذّرت قراءة إجاباتك السابقة: { $fault }.
notice-progress-not-changed = لم يتغير تقدّمك: { $fault }.
answers = الإجابات
notice-right-but-blocked = زوج صحيح! لكن قطعًا أخرى تسد الطريق، فأزلها أولًا.
notice-no-voice = ليس في هذا الجهاز صوت لتلك اللغة. أضف واحدًا من إعدادات الجهاز.

## Records and backups

records = السجلات
no-records = أكمل لعبة، وستظهر هنا.
played = الألعاب
won = فوز
best = الأفضل
best-with-help = الأفضل بمساعدة
average = المتوسط
top-score = أعلى نقاط
streak = السلسلة
win-rate = نسبة الفوز
stars = النجوم
wins-and-share = { $wins } ({ $share })
other-games = ألعاب أخرى
top-ten = أفضل عشر
top-ten-with-help = أفضل عشر بمساعدة
trend-time = وقت آخر الانتصارات ({ $count }). الأقل أفضل.
trend-score = نقاط آخر الانتصارات ({ $count }). الأعلى أفضل.
trend-lead = الفارق بالأزواج في آخر الألعاب ({ $count }).
points =
    { $score ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $score } نقاط
       *[other] { $score } نقطة
    }
finished = اكتملت
player-won = الفائز: { $player }
drawn = تعادل
winner-unknown = لم يُسجَّل الفائز
practice-tag = تدريب
play-number-again = العب اللعبة { $number } مجددًا
export-csv = تصدير بصيغة CSV
reading-records = جارٍ قراءة سجلاتك…
records-unread = تعذّرت قراءة سجلاتك، فقد ينقص بعضها هنا: { $fault }.
try-again = حاول مجددًا
each-game = كل لعبة
not-won = بلا فوز
place-number = المركز { $place }
place-unknown = المركز غير معروف
show-more = عرض المزيد
delete-result-question = حذف هذه النتيجة؟
delete-results = حذف كل النتائج
delete-results-question = حذف كل النتائج؟
delete-results-details = النتائج التي ستُحذف: { $count }. ستذهب معها نجوم الرحلة وسلاسلك.
keep-them = إبقاؤها
backup = النسخة الاحتياطية
backup-contents = ملف واحد يضم سجلاتك وألعابك وإعداداتك ومجموعاتك وإجاباتك ومسوداتك. الاستيراد يضيف الناقص. المجموعة المعدّلة في الجهتين تُحفظ مرتين.
not-persistent = لم يتعهد هذا المتصفح بحفظ سجلاتك: Safari مثلًا يمحو المواقع التي لم تُزر أسبوعًا. صدّر نسخة احتياطية بين حين وآخر.
persistent = تعهد هذا المتصفح بحفظ سجلاتك.
why-persist = يمكنك أن تطلب منه حفظها. قد يطلب إذنك.
no-promise-yet = لم يوافق حتى الآن. بعض المتصفحات لا توافق إلا بعد تثبيت اللعبة.
ask-to-persist = اطلب حفظ سجلاتي
cannot-download = هذا التطبيق لا يحفظ الملفات. افتح الصفحة في متصفح من القائمة في الزاوية.
home-screen-storage = على iPhone أو iPad، لكل من Safari وتطبيق الشاشة الرئيسية سجلاته. لنقل سجلاتك:
home-screen-export = في Safari، افتح السجلات واختر «تصدير نسخة احتياطية».
home-screen-import = في التطبيق، افتح السجلات واختر «استيراد نسخة احتياطية» ثم ذلك الملف.
played-in-safari = لعبت في Safari من قبل؟ لهذا التطبيق سجلاته. انقل سجلاتك إليه
export-backup = تصدير نسخة احتياطية
import-backup = استيراد نسخة احتياطية
set-aside-count = العناصر الموضوعة جانبًا لتلفها أو لأنها من إصدار أحدث: { $count }.
download-set-aside = تنزيلها
incomplete-backup = ستكون هذه النسخة ناقصة
incomplete-backup-details = تعذّرت قراءة بعض النتائج أو المجموعات: { $fault }.
deck-left-out = تعذّرت قراءة المجموعة «{ $name }»: { $fault }.
not-now = ليس الآن
export-the-rest = تصدير الباقي
imported = تم الاستيراد
results = النتائج
added = أُضيف
updated = حُدّث
left-as-is = كما هو

## Settings

settings = الإعدادات
language = اللغة
colours = الألوان
colours-auto = كالجهاز
colours-light = فاتحة
colours-dark = داكنة
sound = الصوت
buzz = الاهتزاز
text-size = حجم النص
high-contrast = تباين عالٍ
corner-numbers = أرقام في زوايا قطع الماجونغ
untimed = بلا حدود للوقت (تُحتسب اللعبة الموقوتة حينئذ لعبًا بمساعدة)
keep-second = بعد الخطأ، تبقى القطعة الثانية مختارة
lost-notice = أخبرني فورًا إذا أدت حركة إلى الخسارة
miss-delay = يبقى الخطأ مكشوفًا
half-a-second = نصف ثانية
until-next-pick = حتى الاختيار التالي

## How to play

how-to-play = طريقة اللعب
manual-playing = دليل اللاعب (بالإنجليزية)
manual-teaching = دليل المعلم (بالإنجليزية)
help-link = اختر قطعتين متماثلتين. تختفيان إذا وصلهما خط يمر بخانات فارغة بانعطافين على الأكثر. أفرغ اللوحة لتفوز؛ في الكلاسيكية لديك 60 ثانية.
help-straight = مستقيم
help-one-turn = انعطاف واحد
help-two-turns = انعطافان
help-ring = في معظم اللوحات الأخرى يمكن للخط أن يمر من الخارج أيضًا. كل لوحة يمكن الفوز بها، لكن مع أربع قطع متماثلة يصبح الترتيب مهمًا. التلميح يخبرك دائمًا إن كان الفوز ما زال ممكنًا.
help-twins = «إبراز القطع المماثلة» في القائمة يُظهر القطع المطابقة لما اخترته. يُحتسب ذلك مساعدة. وفي لعبة نالت مساعدة، يفعل الضغط المطوّل أو النقر الأيمن الشيء نفسه.
help-memory = في الكلاسيكية، تأمل الأرقام العشرين ما شئت، ثم اعثر على الأزواج العشرة. عند الخطأ تختفي البطاقة الأولى وتبقى الجديدة مكشوفة. يبدأ الوقت مع أول اختيار.
help-two-flip = في الأنماط الأخرى تقلب بطاقتين في كل مرة. ومع عدة لاعبين، من يجد زوجًا يلعب مرة أخرى، ويفوز صاحب أكثر الأزواج.
keyboard = لوحة المفاتيح
help-keyboard = انتقل إلى اللوحة بمفتاح Tab، ثم:
key-move = التنقل
key-row-ends = طرفا الصف
key-pick = الاختيار
key-pause = إيقاف أو استئناف
key-sound = تشغيل الصوت أو كتمه

## The lesson

lesson-step = الدرس: { $step } من { $steps }
lesson-straight = اختر قطعتي الرقم 1. يصلهما خط مستقيم.
lesson-one-turn = يمكن للخط أن ينعطف. اخترهما مجددًا.
lesson-two-turns = بل يمكنه أن ينعطف مرتين ليتجاوز العوائق.
lesson-clear-the-way = ثلاثة انعطافات كثيرة. جرّب قطعتي 1، ثم افتح لهما الطريق.
lesson-thaw = إحدى قطعتي 2 متجمدة. صِل قطعتي 1، فينكسر الجليد بجانبهما.
lesson-thaw-in-turn = لا ينكسر إلا الجليد الملاصق للزوج. تابع نزولًا.
lesson-lift = اختر القطعة المقلوبة لتراها. ثم اختر مثيلتها.
lesson-recall = بعد الخطأ تعود القطع مقلوبة. تذكّر ما رأيت.
lesson-over = هذه هي القاعدة كلها!
lesson-last-word = قطع متماثلة، وطريق خالٍ، وانعطافان على الأكثر. أفرغ اللوحة لتفوز.
lesson-last-word-ice = الجليد يسد الخط كأي قطعة، ويبقى مكانه عند الخلط.
lesson-last-word-veils = انظر ما شئت من المرات. تبقى الستارة على قطعتها حتى حين تنزلق.

## Rooms

rooms = الغرف
play-in-a-room = العب في غرفة
about-a-room = تسابقوا الآن، كلٌّ على هاتفه.
about-rooms = أنشئ غرفة واعرض رمزها. ينضم حتى خمسين شخصًا، بلا حساب.
create-room = إنشاء غرفة
join = انضمام
have-a-room-code = لديك رمز؟
room-code = رمز الغرفة
go-to-room = دخول
bad-room-code = رمز الغرفة ستة أرقام.
room-title = الغرفة { $code }
back-to-room = العودة إلى الغرفة { $code }
no-rooms-here = ليس في هذه النسخة من Lianlian غرف. لإنشاء غرفة، نزّل برنامج Lianlian على حاسوب وافتحه.
rooms-unreachable = خادم الغرف لم يرد، أو لا يخدم هذا الموقع. تحقق من الاتصال وحاول مجددًا.
race-by-link = تسابقوا برابط
about-race-by-link = كل من يفتح هذا الرابط يحصل على اللوحة نفسها. عدّوا إلى ثلاثة، وابدؤوا معًا، وقارنوا الأوقات.
open-this-game = افتح هذه اللعبة
invite = دعوة
scan-to-join = امسح الرمز للانضمام، أو افتح الرابط.
scan-on-this-network = امسح الرمز للانضمام، على الشبكة نفسها.
let-phones-join = السماح لهواتف هذه الشبكة بالانضمام
room-only-here = حاليًا، هذا الحاسوب وحده يصل إلى الغرفة.
a-phone-has-joined = دخل هاتف. يمكن للآخرين المسح أيضًا.
lan-not-switched = لم ينجح ذلك. أغلق نافذة Lianlian وافتحها وحاول مرة أخرى.
no-network = هذا الحاسوب غير متصل بشبكة. صِله بالشبكة التي تستخدمها الهواتف.
phones-cannot-join = الهواتف لا تنضم؟
cause-firewall = قد يحجبها جدار الحماية في هذا الحاسوب. إن سألك عن Lianlian فاختر السماح.
cause-guest-network = شبكة الضيوف تعزل الأجهزة، وكذلك بعض شبكات المدارس. ضعها كلها على الشبكة الرئيسية، أو على نقطة اتصال هاتف واحد.
cause-adapter = قد يكون لهذا الحاسوب اتصال آخر، مثل VPN أو كابل. أوقف VPN، أو جرّب عنوانًا آخر.
try-another-address = جرّب عنوانًا آخر لهذا الحاسوب
room-is-locked = الغرفة مقفلة: لا أحد جديد يمكنه الانضمام.
lock-room = قفل الغرفة
only-watch = أشاهد فقط
change-game = تغيير اللعبة
minutes-a-round = دقائق الجولة
no-limit = بلا حد
no-time-limit = بلا حد للوقت
host-sets-limit = حد الوقت هنا واحد للجميع. اطلب من المضيف إلغاءه.
link-race = سباق الوصل
about-link-race = للجميع اللوحة نفسها. أفرغها أولًا.
memory-race = سباق الذاكرة
about-memory-race = للجميع البطاقات نفسها. اعثر على كل الأزواج أولًا.
memory-table = الذاكرة بالتناوب
about-memory-table = اثنان إلى أربعة يتناوبون على لوحة واحدة. من يجد زوجًا يلعب مرة أخرى.
start-round = ابدأ الجولة
rematch = جولة ردّ، على لوحة جديدة.
needs-players = تحتاج الجولة إلى لاعبَين. بانتظار انضمام آخر.
fetching-deck = جارٍ تجهيز البطاقات…
waiting-for-start = بانتظار { $player } لبدء الجولة.
host-is-away = المضيف غائب، فيمكنك البدء.
host = المضيف
watching = يشاهد
away = غائب
head-count =
    { $count ->
        [one] لاعب واحد
        [two] لاعبان
        [few] { $count } لاعبين
        [many] { $count } لاعبًا
       *[other] { $count } لاعب
    }
point-count =
    { $count ->
        [one] نقطة واحدة
        [two] نقطتان
        [few] { $count } نقاط
       *[other] { $count } نقطة
    }
win-count =
    { $count ->
        [one] فوز واحد
        [two] فوزان
        [few] { $count } انتصارات
        [many] { $count } فوزًا
       *[other] { $count } فوز
    }
tally = مجموع النقاط
about-tally = نقطة عن كل لاعب تتفوق عليه في الجولة.
standings = الترتيب
round-number = الجولة { $number }
room-round = { $game } · الجولة { $number }
wins-the-round = الفائز في الجولة { $number }: { $player }!
round-drawn = تعادل في الجولة { $number }
you-placed-in = مركزك: { $place }، في { $time }.
you-finished-in = أنهيت في { $time }.
finished-too-late = انتهت الجولة قبل أن تصل نتيجتك إلى الغرفة.
you-placed = مركزك: { $place }.
you-are-watching = أنت تشاهد هذه الجولة.
mute = كتم الصوت
unmute = تشغيل الصوت
end-round = إنهاء الجولة
end-round-question = إنهاء الجولة للجميع؟
end-round-details = من لم يُنهِ يُرتَّب حسب أزواجه.
end-it = أنهِها الآن
leave-room = مغادرة
leave-room-question = مغادرة الغرفة؟
leave-room-details = ستفقد مقعدك ونقاطك.
host-leaves-details = تستمر الغرفة، ويصبح أقدم الحاضرين مضيفها.
stay = البقاء
leave-for-good = مغادرة الغرفة
remove-player = إخراج { $player }
remove-player-question = إخراج { $player }؟
remove-player-details = اقفل الغرفة أيضًا، وإلا أمكنه العودة باسم آخر.
remove-them = إخراج
reconnecting = جارٍ إعادة الاتصال…
server-is-gone = الخادم لا يرد
table-waits = لا تستمر هذه اللعبة من دونه. جارٍ إعادة الاتصال…
play-something-else = العب شيئًا آخر
race-out-of-reach = جارٍ إعادة الاتصال… واصل!
room-out-of-reach = الخادم لا يرد. جارٍ إعادة الاتصال…
finish-alone = اختفت الغرفة. واصل اللعب!
finish-without-server = توقف الخادم. واصل اللعب!
room-has-closed = أُغلقت هذه الغرفة.
result-is-kept = نتيجتك محفوظة في السجلات.
another-room = أنشئ غرفة أخرى أو انضم إليها
play-here = العب هنا
refused-version = إصدار هذه الصفحة يختلف عن إصدار الخادم. أعد التحميل؛ وإن لم يُفد ذلك فأحدهما يحتاج إلى تحديث.
refused-no-room = لا غرفة بهذا الرمز. ربما أُغلقت. تأكد من الرمز مع المضيف.
refused-stopped = أُوقف الخادم، فأُغلقت هذه الغرفة.
refused-name = اكتب اسمًا ليعرفك الآخرون.
refused-name-taken = هذا الاسم مستخدم في الغرفة. اختر غيره.
refused-full = الغرفة ممتلئة: تسع { $most } غير المضيف. حاول حين يغادر أحد.
refused-locked = قفل المضيف هذه الغرفة. اطلب منه فتحها.
refused-removed = أخرجك المضيف من هذه الغرفة.
refused-elsewhere = مقعدك مستخدم في علامة تبويب أخرى.
refused-deck-size = تلك المجموعة أكبر مما تسعه الغرفة، وهو { $megabytes } ميغابايت. استخدم صورًا أقل.
refused-deck-space = لا مساحة في الخادم لمجموعة أخرى الآن. اختر مجموعة مدمجة.
refused-busy = الخادم ممتلئ الآن. حاول بعد بضع دقائق.
refused-other = لم يقبل الخادم ذلك. أعد تحميل الصفحة وحاول مجددًا.
notice-reshuffled-for-time = لم تبقَ حركات. خُلطت القطع، وهذا يضيف { $seconds } ث.
notice-room-out-of-reach = يتعذر الوصول إلى الغرفة الآن. حاول بعد لحظة.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 1 من الدوائر
tile-1-of-bamboo = 1 من الخيزران
tile-1-of-characters = 1 من الرموز
tile-2-of-dots = 2 من الدوائر
tile-2-of-bamboo = 2 من الخيزران
tile-2-of-characters = 2 من الرموز
tile-3-of-dots = 3 من الدوائر
tile-3-of-bamboo = 3 من الخيزران
tile-3-of-characters = 3 من الرموز
tile-4-of-dots = 4 من الدوائر
tile-4-of-bamboo = 4 من الخيزران
tile-4-of-characters = 4 من الرموز
tile-5-of-dots = 5 من الدوائر
tile-5-of-bamboo = 5 من الخيزران
tile-5-of-characters = 5 من الرموز
tile-6-of-dots = 6 من الدوائر
tile-6-of-bamboo = 6 من الخيزران
tile-6-of-characters = 6 من الرموز
tile-7-of-dots = 7 من الدوائر
tile-7-of-bamboo = 7 من الخيزران
tile-7-of-characters = 7 من الرموز
tile-8-of-dots = 8 من الدوائر
tile-8-of-bamboo = 8 من الخيزران
tile-8-of-characters = 8 من الرموز
tile-9-of-dots = 9 من الدوائر
tile-9-of-bamboo = 9 من الخيزران
tile-9-of-characters = 9 من الرموز
tile-east-wind = ريح الشرق
tile-south-wind = ريح الجنوب
tile-west-wind = ريح الغرب
tile-north-wind = ريح الشمال
tile-red-dragon = التنين الأحمر
tile-green-dragon = التنين الأخضر
tile-white-dragon = التنين الأبيض
tile-plum-blossom = زهر البرقوق
tile-spring = الربيع
tile-orchid = الأوركيد
tile-summer = الصيف
tile-chrysanthemum = الأقحوان
tile-autumn = الخريف
tile-bamboo = الخيزران
tile-winter = الشتاء
tile-apple = تفاحة
tile-panda = باندا
tile-banana = موزة
tile-cat = قطة
tile-grapes = عنب
tile-dog = كلب
tile-watermelon = بطيخ
tile-rabbit = أرنب
tile-orange = برتقالة
tile-pig = خنزير
tile-strawberry = فراولة
tile-frog = ضفدع
tile-pineapple = أناناس
tile-fox = ثعلب
tile-cherries = كرز
tile-chick = كتكوت
tile-pear = كمثرى
tile-penguin = بطريق
tile-peach = خوخ
tile-elephant = فيل
tile-lemon = ليمونة
tile-lion = أسد
tile-kiwi = كيوي
tile-owl = بومة
tile-blueberries = توت أزرق
tile-whale = حوت
tile-avocado = أفوكادو
tile-crab = سلطعون
tile-coconut = جوز هند
tile-turtle = سلحفاة
tile-dragon-fruit = فاكهة التنين
tile-bee = نحلة
tile-starfruit = فاكهة النجمة
tile-octopus = أخطبوط
tile-mangosteen = مانغوستين
tile-butterfly = فراشة
tile-happy = سعيد
tile-in-love = مُحب
tile-cool = رائع
tile-crying = باكٍ
tile-angry = غاضب
tile-sleepy = نعسان
tile-party = محتفل
tile-proud = فخور
tile-poorly = مريض
tile-angelic = ملائكي
tile-pirate = قرصان
tile-hungry = جائع
tile-singing = يغني
tile-sneaky = ماكر
tile-frozen = متجمد
tile-clever = ذكي
tile-scared = خائف
tile-dapper = أنيق

## Battle

battle = المعركة
about-battle = سابِق الحواسيب في الوصل، مع أدوات.
goal-battle = أفرغ لوحتك أولًا. الأزواج السريعة المتتالية تمنحك أدوات.
help-battle = أربعة أزواج سريعة تمنحك أداة، أو زوجان إن كنت متأخرًا. يمكنك حمل ثلاث. يذهب الهجوم إلى المتصدر بين الآخرين.
items = الأدوات
bomb = قنبلة
about-bomb = تزيل لك زوجًا.
shield = درع
about-shield = إذا رُفع صدّ الهجوم التالي.
about-veils-item = تخفي نصف قطع المتصدر.
mirror = مرآة
about-mirror = تعكس لوحة المتصدر.
fog = ضباب
about-fog = يشوّش لوحة المتصدر.
no-item = لا أداة
next-item = الأداة التالية
item-for = { $item }، على { $player }
item-earned = جديد: { $item }.
attack-received = من { $player }: { $what }
under-veils = الستائر تخفي نصف قطعك.
under-mirror = مرآة تعكس لوحتك.
under-fog = الضباب يشوّش لوحتك.
attack-stopped = صدّ درعك هجوم { $player }.
attack-was-stopped = كان لدى { $player } درع.
attack-sent = تم إرسال { $item } إلى { $player }.
attack-ended = انتهى الهجوم.
said-shielded = رُفع الدرع
key-item = استخدام أداة
computers = الحواسيب
computer-number = حاسوب { $number }
computer-count =
    { $count ->
        [one] حاسوب واحد
        [two] حاسوبان
        [few] { $count } حواسيب
        [many] { $count } حاسوبًا
       *[other] { $count } حاسوب
    }
change-opponents = تغيير المنافسين
their-pace = سرعتهم
gentle = هادئة
steady = متوسطة
swift = عالية
about-pace = لا يرى الحاسوب إلا ما تراه، ويستغرق وقتًا أطول في الأزواج التي تصعب ملاحظتها.
board-patterns = أشكال

## Endless

endless = بلا نهاية
goal-endless = كل زوج يضيف وقتًا، وكل لوحة أصعب قليلًا. أفرغ أكبر عدد ممكن.
board-number = اللوحة { $number }
board-count =
    { $count ->
        [one] لوحة واحدة
        [two] لوحتان
        [few] { $count } لوحات
       *[other] { $count } لوحة
    }
walls = جدران
pair-adds = +{ $seconds } ث
end-run = إنهاء الشوط
run-over = انتهى الشوط
boards-cleared = اللوحات المنجزة
trend-boards = اللوحات المنجزة في آخر الأشواط ({ $count }). الأعلى أفضل.
challenge-run = بلا نهاية، على اللوحات نفسها.
entry-ran = نتيجة { $name }: { $result }.
you-did-better = كنت الأفضل!
notice-reshuffled-for-free = لم تبقَ حركات، فخُلطت القطع.

## Drawing a board

draw-a-board = ارسم لوحة
drawn-board = مرسومة
change-or-keep = عدّل هذه اللوحة أو احتفظ بها
brush = الفرشاة
plain-tile = قطعة
eraser = ممحاة
a-marked = { $name }، عليها علامة
clear-drawing = مسح
keep-drawing = حفظ
kept = محفوظة
mirroring = التناظر
mirror-none = بلا
mirror-sides = يمين ويسار
mirror-quarters = أربع جهات
grid-size = الشبكة
drawing-keys = بلوحة المفاتيح: الأسهم للتنقل، وEnter للرسم، وShift مع سهم لمدّ ما في الخانة.
drawing-ready =
    { $count ->
        [one] جاهزة للعب: زوج واحد.
        [two] جاهزة للعب: زوجان.
        [few] جاهزة للعب: { $count } أزواج.
        [many] جاهزة للعب: { $count } زوجًا.
       *[other] جاهزة للعب: { $count } زوج.
    }
drawing-odd = قطعة واحدة بلا شريك، وستُستبعد.
drawing-not-for-rooms = مع الجليد، تسع الغرفة 36 زوجًا على الأكثر.
drawing-too-few = ارسم قطعتين على الأقل.
drawing-sealed-off = الجدران تحبس عددًا فرديًا من القطع عند العلامات. افتح جدارًا أو أضف قطعة.
drawing-stranded = الجدران تعزل القطعة المعلَّمة عن أي شريك. افتح لها طريقًا.
drawing-never-thaws = الجليد المعلَّم لن يذوب أبدًا. ضع قطعة بجانبه.
drawing-frozen-in = الجليد المعلَّم يمنع إزالة قطع. قلّل الجليد أو زِد القطع.
your-boards = لوحاتك
drawings-in-rooms = حين تستضيف غرفة، تجدها بين لوحات سباق الوصل.
delete-drawing-question = حذف هذه اللوحة؟
notice-drawing-kept = ما كنت ترسمه صار الآن في «لوحاتك».
send-drawing = من يفتح هذا الرابط يمكنه لعب لوحتك والاحتفاظ بها.
drawing-damaged = رابط هذه اللوحة مقطوع أو تالف. اطلبه كاملًا مجددًا.
drawing-newer = هذه اللوحة من إصدار أحدث من Lianlian. أعد التحميل وحاول مجددًا.
drawing-too-large = أعمدة اللوحة المرسومة وصفوفها من 1 إلى { $side }، ولوحة هذا الرابط ليست كذلك.

## Options of Link, and looks

show-open-pairs = إظهار عدد الأزواج التي يمكن وصلها
open-pair-count = يمكن وصل: { $count }
music = الموسيقى
backdrop = الخلفية
backdrop-bamboo = خيزران
backdrop-waves = أمواج
backdrop-lattice = مشربية
backdrop-clouds = غيوم
backdrop-stars = سماء الليل
tile-set = طراز القطع
set-porcelain = خزف
set-jade = يشم
set-wood = خشب
set-rose = ورد
set-gold = ذهب
opens-with-stars =
    { $stars ->
        [one] نجمة واحدة
        [two] نجمتان
        [few] { $stars } نجوم
       *[other] { $stars } نجمة
    }
shisen-sho = شيسن شو
finish-with = أنهِ وقد بقي { $time }
finish-in-time = أنهِ في الوقت

## Class games, reports and homework

teach-a-class = تدريس صف
about-teaching = ألعاب صفية وواجبات وتقارير.
class-game = لعبة الصف
about-class-game = طابِق البطاقات حتى ينتهي الوقت. الجواب الصحيح نقطة، والخطأ يخصم نقطة.
about-class-room = يلعب كل تلميذ كلماتك على جهازه، منفردًا أو في فريق. وترى أنت أخطاءهم.
needs-cards = يلزم ما لا يقل عن { $count } من البطاقات التي لها ظهر. اختر مجموعة أخرى أو وحدات أكثر.
waiting-for-class = بانتظار انضمام الصف.
teams = الفرق
team = الفريق
no-teams = بلا
team-count =
    { $count ->
        [one] فريق واحد
        [two] فريقان
        [few] { $count } فرق
        [many] { $count } فريقًا
       *[other] { $count } فريق
    }
about-teams = اضغط الرقم مجددًا لخلط الفرق. لنقل لاعب، اضغط القلم بجانب اسمه.
team-name =
    { $number ->
        [0] الفريق الأحمر
        [1] الفريق الأزرق
        [2] الفريق الأخضر
        [3] الفريق الأصفر
        [4] الفريق البنفسجي
        [5] الفريق البرتقالي
        [6] الفريق الوردي
       *[7] الفريق البني
    }
give-names = توزيع الأسماء
you-are = أنت { $player }
show-on-wall = العرض على الشاشة الكبيرة
wall-in-new-window = في نافذة ثانية
add-minute = إضافة دقيقة
host-has-paused = أوقف المضيف الجولة مؤقتًا.
leaders = المتصدرون
round-is-over = انتهت الجولة { $number }
you-scored =
    { $count ->
        [one] لديك نقطة واحدة.
        [two] لديك نقطتان.
        [few] لديك { $count } نقاط.
       *[other] لديك { $count } نقطة.
    }
teacher-leaves-details = تُغلق الغرفة للجميع. تبقى تقاريرك على هذا الجهاز.
manage-player = تعديل { $player }
give-seat = النقل إلى جهاز آخر
about-seat-code = اعرض هذا على { $player } فقط. على الجهاز الجديد يُمسح الرمز، أو تُفتح الغرفة ويُكتب رمز المقعد.
seat-code = رمز المقعد
seat-code-lasts =
    { $minutes ->
        [one] يعمل مرة واحدة خلال دقيقة. ينتقل معه الاسم والفريق والنقاط.
        [two] يعمل مرة واحدة خلال دقيقتين. ينتقل معه الاسم والفريق والنقاط.
        [few] يعمل مرة واحدة خلال { $minutes } دقائق. ينتقل معه الاسم والفريق والنقاط.
       *[other] يعمل مرة واحدة خلال { $minutes } دقيقة. ينتقل معه الاسم والفريق والنقاط.
    }
have-a-seat-code = لديك رمز مقعد؟
refused-seat-given = نقل المضيف مقعدك إلى جهاز آخر.
refused-seat-code = رمز المقعد خاطئ أو مستخدم أو قديم. تحقق منه، أو اطلب من المضيف رمزًا جديدًا.
notice-deck-too-large = حجم تلك المجموعة { $megabytes } ميغابايت، والغرفة تسع { $most }. اختر بعض وحداتها من صفحتها، أو استخدم صورًا أقل.
reports = التقارير
about-reports = لكل لعبة صف وكل واجب تقرير هنا، على هذا الجهاز فقط.
report-is-kept = يبقى هذا التقرير على هذا الجهاز، في الأصدقاء ← تدريس صف.
round-in-a-room = جولة في غرفة
teach-again = بطاقات تحتاج إلى إعادة شرح
nothing-missed = لم يخطئ أحد في أي بطاقة.
every-card = كل البطاقات
percent-right = الصحيح { $percent }%
not-asked = لم تُطرح
play-hardest = العب أصعب البطاقات
hardest-cards = أصعب البطاقات
download-report = تنزيل التقرير
heading-points = النقاط
heading-pairs = الأزواج
heading-cards-done = البطاقات المنجزة
heading-right = صحيح
heading-misses = أخطاء
heading-missed = بطاقات أُخطئ فيها
heading-mix-ups = التباسات
delete-report = حذف هذا التقرير
delete-report-question = حذف هذا التقرير؟
report-not-here = هذا التقرير ليس على هذا الجهاز. افتحه على الجهاز الذي أنشأه.
reports-unread = تعذّرت قراءة التقارير: { $fault }.
notice-report-not-stored = تعذّر حفظ التقرير. نزّله قبل إغلاق هذه الصفحة.
notice-report-not-deleted = لم يُحذف التقرير: { $fault }.
homework = واجب
set-homework = إعطاء واجب
how-to-set-homework = افتح مجموعة واختر «إعطاء واجب». يرسل التلاميذ رمزًا.
goal = الهدف
homework-goal =
    { $count ->
        [1] أجب صحيحًا عن كل البطاقات، وعددها { $cards }.
        [2] أجب صحيحًا مرتين عن كل البطاقات، وعددها { $cards }.
       *[other] أجب صحيحًا { $count } مرات عن كل البطاقات، وعددها { $cards }.
    }
cards-left-out = البطاقات المستبعدة لأنها بلا ظهر أو تشترك في جانب مع أخرى: { $count }.
make-the-link = أنشئ الرابط
homework-has-pictures = يُرسل الواجب في رابط، والرابط لا يحمل صورًا. اختر مجموعة أو وحدات من كلمات فقط.
homework-too-long = أقصى عدد لبطاقات الواجب { $most }. اختر وحدات أقل أو مجموعة أقصر.
send-homework = أرسل هذا إلى الصف
homework-out-of-reach = لا يستطيع التلاميذ فتح هذا العنوان من البيت. أنشئ الواجب في نسخة من Lianlian منشورة على الويب.
collect-results = اجمع النتائج
paste-codes = الصق الرموز العائدة، ولو مع المحادثة حولها
codes-read = الرموز المقروءة: { $count }.
no-codes-found = لا رمز في هذا النص. كل رمز يبدأ بـ LLH1.
code-damaged-at = السطر { $line }، «{ $excerpt }»: هذا الرمز تالف. اطلبه مجددًا.
code-newer-at = السطر { $line }، «{ $excerpt }»: هذا الرمز من إصدار أحدث. أعد التحميل والصقه مجددًا.
code-for-other-homework = السطر { $line }: رمز { $player } لواجب آخر.
for-honest-pupils = هذا للتلاميذ الأمناء: الرمز لا يثبت من لعب ولا كيف.
unknown-homework = هذه نتيجة { $player } لواجب ليس على هذا الجهاز. إن كنت المعلم، فافتح رابط الواجب هنا، واختر جمع النتائج، ثم افتح هذا الرابط مجددًا.
homework-needs-name = اكتب اسمك ليعرف معلمك صاحب العمل.
homework-progress = { $done } من { $needed }
homework-done = أحسنت يا { $player }! انتهى الواجب.
send-result = أرسل هذا إلى معلمك
send-so-far = أرسل ما أنجزته حتى الآن
see-the-cards = عرض البطاقات
someone-else = دور شخص آخر على هذا الجهاز
collect-here = للمعلم: اجمع النتائج هنا
simple-mode = الوضع البسيط
simple-about = لعبة واحدة بقطع كبيرة، بلا وقت ولا نقاط ولا خسارة. يبقى حتى تخرج منه.
simple-unnamed = الصور بلا اسم: { $count }. عدّل المجموعة لتسميتها، فيُعرض كل اسم ويُنطق عند العثور على زوجه.
simple-how-to-leave = للخروج، المس القفل في الزاوية وأجب عن المسألة.
simple-start = بدء الوضع البسيط
simple-give = أعطِه لشخص آخر
simple-file = يفتح الملف هذه اللعبة مباشرة، بلا إنترنت.
simple-leave = الخروج من الوضع البسيط
simple-gate = للخروج من الوضع البسيط، أجب:
simple-wrong = خطأ. جرّب هذه:
simple-check = تحقق من الجواب
simple-needs-cards = يحتاج الوضع البسيط إلى { $count } من البطاقات المختلفة. أضف المزيد أو اختر مجموعة أخرى.
simple-where = لإعداده، افتح مجموعة واختر «الوضع البسيط».
