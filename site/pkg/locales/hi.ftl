### Model-translated. No native speaker has checked it.

## Everywhere

language-name = हिन्दी
window-title = Lianlian: जोड़ो और याद करो
lianlian = Lianlian
link = जोड़ो
memory = याद करो
match = मिलाओ
classic-memory = याद करो
back = वापस
close = बंद करें
dismiss = हटाएँ
more = और
fewer = कम
in-seconds = { $seconds } से॰
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }से॰
number = { $number }
percent = { $share }%
stars-earned = 3 में से { $stars } सितारे

## Home

link-pitch = एक जैसी टाइलें जोड़ें, ज़्यादा से ज़्यादा दो मोड़। हर बोर्ड जीता जा सकता है।
memory-pitch = ध्यान से देखें, फिर छिपी जोड़ियाँ ढूँढें।
play-classic = क्लासिक खेलें
play-classic-memory = क्लासिक खेलें
daily-done = आज पूरा
with-friends = दोस्त
take-lesson = पहली बार? छोटा-सा पाठ आज़माएँ
days-in-a-row = लगातार { $days } दिन
enter-code = कोड डालें
continue = जारी रखें
game-progress = { $game } · { $pairs } में से { $done } जोड़ियाँ
more-unfinished =
    { $count ->
        [one] { $count } और अधूरा
       *[other] { $count } और अधूरे
    }

## With friends

about-together = दो से चार लोगों के लिए “याद करो”, इसी डिवाइस पर बारी-बारी से।
about-code = दोस्त का भेजा बोर्ड खेलें। खुद भेजने के लिए खेल जीतें और “दोस्त को चुनौती दें” चुनें।
about-computer = कोई साथी नहीं? “याद करो” में तीन प्रतिद्वंद्वी तैयार हैं।

## Unfinished games

unfinished-games = अधूरे खेल
none-unfinished = कोई खेल अधूरा नहीं है।
pairs-done = { $pairs } में से { $done } जोड़ियाँ
discard-game = { $game } हटाएँ
discard-question = यह खेल हटाएँ?
discard = हटाएँ
keep-it = रखें

## Modes, and what sets their records apart

classic = क्लासिक
journey = सफ़र
daily = दैनिक
daily-of = दैनिक, { $date }
free-play = मनचाहा
relaxed = आराम से
sums = गणित
challenge = चुनौती
together = साथ में
versus-computer = कंप्यूटर
level = स्तर { $number }
tile-count =
    { $count ->
        [one] { $count } टाइल
       *[other] { $count } टाइलें
    }
face-count = { $count } तरह की टाइलें
no-ring = रेखा बोर्ड के बाहर नहीं
rolling = एक-एक
with-preview = झलक
no-preview = बिना झलक
timed-preview = { $seconds } से॰ की झलक
sums-level = गणित, स्तर { $level }
shift-none = टिकी रहें
shift-down = नीचे गिरें
shift-up = ऊपर उठें
shift-left = बाएँ खिसकें
shift-right = दाएँ खिसकें
shift-split-vertical = ऊपर-नीचे बँटें
shift-split-horizontal = दाएँ-बाएँ बँटें
shift-meet-vertical = ऊपर-नीचे से मिलें
shift-meet-horizontal = दोनों ओर से मिलें
shift-shear-horizontal = दाएँ और बाएँ खिसकें
shift-shear-vertical = ऊपर और नीचे खिसकें
shift-corners = कोनों की ओर
shift-centre = बीच की ओर
easy = आसान
normal = सामान्य
hard = कठिन
forgetful = भुलक्कड़
sharp = तेज़
perfect = उस्ताद

## Before a game

no-game = यहाँ कोई खेल नहीं
no-game-reason = यह खेल खत्म हो चुका है, या अभी खुला नहीं है।
start = शुरू करें
loading-pictures = चित्र लोड हो रहे हैं…
goal-join = एक जैसी टाइलें जोड़ें, ज़्यादा से ज़्यादा दो मोड़।
goal-shift = हर जोड़ी के बाद टाइलें: { $shift }।
new-shift = नया
goal-stars = हर जोड़ी से { $bonus } से॰ बढ़ते हैं। तीन सितारों के लिए { $time } बचाकर पूरा करें।
goal-flowers = कोई भी फूल किसी भी फूल से, और कोई भी ऋतु किसी भी ऋतु से मिलती है।
goal-ice = जमी हुई टाइल चुनी नहीं जा सकती। बगल की टाइल हटने पर वह पिघलती है।
goal-veils = परदे वाली टाइल उलटी रहती है। देखने के लिए उसे चुनें। चूकने पर सिर्फ़ समय जाता है।
learn-ice = बर्फ़ पर छोटा पाठ
learn-veils = परदों पर छोटा पाठ
goal-memorise = कार्ड याद करें, फिर जोड़ियाँ ढूँढें।
goal-memorise-within = कार्ड याद करने के लिए { $seconds } से॰ मिलेंगे।
goal-rolling = चूकने पर आखिरी कार्ड खुला रहता है।
goal-two-flip = एक बार में दो कार्ड पलटें।
goal-take-turns = दो कार्ड पलटें। जोड़ी बनने पर फिर बारी मिलती है।
goal-sums = हर सवाल को उसके उत्तर से मिलाएँ।
deck-shortage = इस बोर्ड को { $need } कार्ड चाहिए, और गड्डी में { $have } हैं। बाकी जगह संख्याएँ आएँगी।

## Numbered games

game-number = खेल { $number }
send-number = यह लिंक खोलने वाले को यही बोर्ड मिलेगा, आपकी चालों के बिना।
send-number-locally = इस पेज का पता सिर्फ़ यहीं चलता है। दोस्त लिंक को “कोड डालें” में चिपकाकर यही बोर्ड पा सकता है।
number-to-play = नंबर से खेलें
bad-number = खेल के नंबर में सिर्फ़ अंक होते हैं, ज़्यादा से ज़्यादा 19।
seen-before = आप यह बोर्ड पहले खेल चुके हैं, इसलिए यह अभ्यास है।
option-unknown = इस लिंक में ऐसा विकल्प है जिसे खेल नहीं जानता: “{ $name }”।
option-twice = इस लिंक में “{ $name }” दो बार है।
option-clash = इस लिंक में “{ $name }” बाकी विकल्पों के साथ नहीं चलता।
option-value = इस लिंक में “{ $name }” का मान “{ $value }” है। होना चाहिए: { $allowed }।
option-no-deal = इन विकल्पों से कोई जीतने लायक बोर्ड नहीं बनता।
level-not-open = आपका सफ़र अभी इस स्तर तक नहीं पहुँचा। खेल सकते हैं, पर सितारे नहीं जुड़ेंगे।
allowed-words = { $words } में से एक
allowed-only = { $number }
allowed-numbers = { $least } से { $most } तक की पूर्ण संख्या
allowed-seconds = { $words }, या { $least } से { $most } सेकंड
allowed-link-size = कॉलम और पंक्तियाँ, जैसे 18x8, 1x2 से 48x48 तक
allowed-memory-size = कॉलम और पंक्तियाँ, जैसे 4x4, 3x2 से 10x6 तक, कार्डों की सम संख्या के साथ

## The board, for screen readers

board = बोर्ड
place = पंक्ति { $row }, कॉलम { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, संकेत, { $place }
cell-answer = { $contents }, सही जोड़ी, { $place }
cell-twin = { $contents }, वैसी ही टाइल, { $place }
cell-matched = { $contents }, जोड़ी बन चुकी, { $place }
empty = खाली
wall = दीवार
face-down = उलटा
veiled = परदे वाली टाइल
a-frozen = { $name }, बर्फ़ में
said-held = चुना: { $tile }
said-released = चुनाव हटाया
said-linked = जोड़ा: { $tile }। बची जोड़ियाँ: { $pairs }
said-thawed = जोड़ा: { $tile }। पिघली टाइलें: { $thawed }। बची जोड़ियाँ: { $pairs }
said-not-the-same = एक जैसी नहीं
said-paired = सही: { $front }, { $back }। बची जोड़ियाँ: { $pairs }।
said-new-board = नया बोर्ड आ गया।
said-corrected = चूक। { $front } की जोड़ी { $back } है, { $place } पर।
said-hint = संकेत: { $tile }, { $first } और { $second } पर
said-undone = चाल वापस ली
said-redone = चाल दोहराई
said-shuffled = फेंट दिया
said-replayed = { $first } और { $second }
said-ten-seconds = दस सेकंड बचे
said-turned = { $card }, { $place }.
said-pair = जोड़ी बनी!
said-miss = जोड़ी नहीं बनी।
said-your-turn = आपकी बारी
said-turn = { $player } की बारी

## Around the board

time-left = बचा समय
time = समय
score = अंक
with-help = मदद के साथ
level-label = स्तर
memorise = याद करें
combo = कॉम्बो ×{ $count }
play-with-friends = दोस्तों के साथ खेलें
this-game = यह खेल
pause = रोकें
paused = रुका हुआ
resume = जारी रखें
restart = फिर से
hint = संकेत
undo = पीछे
redo = आगे
shuffle = फेंटें
highlight-twins = एक जैसी टाइलें दिखाएँ
show-solution = हल दिखाएँ
countdown-off = उलटी गिनती बंद करें
ready = तैयार
pick-a-card = कार्ड चुनें
pass-turn = कंप्यूटर की बारी
give-up = हार मानें
give-up-question = इस खेल में हार मानें?
first-attempt-counts = आज की सिर्फ़ यही कोशिश गिनी जाएगी। बाद वाली अभ्यास होंगी।
streak-will-end = आपका { $days } दिन का सिलसिला टूट जाएगा। आज की बाकी कोशिशें अभ्यास होंगी।
counts-as-loss = यह खेला और हारा हुआ खेल गिना जाएगा।
keep-playing = खेलते रहें
confirm-give-up = हाँ, हार मानें
menu = मेन्यू
zoom-in = बड़ा करें
zoom-out = छोटा करें
replay-previous = पिछली
replay-next = अगली
stuck = कोई चाल नहीं बची
lost = यह खेल अब जीता नहीं जा सकता
unsure = कह नहीं सकते कि अब भी जीत संभव है
unproved = निशान वाली जोड़ी सबसे अच्छी लगती है, पर जीत पक्की नहीं
left-running = आपके पीछे घड़ी चलती रही
rewind =
    { $moves ->
        [one] जीतने लायक बोर्ड तक { $moves } चाल पीछे जाएँ
       *[other] जीतने लायक बोर्ड तक { $moves } चालें पीछे जाएँ
    }
shuffle-for-star = एक सितारा देकर फेंटें
shuffle-from-stock = फेंटें ({ $left } बाकी)
shuffle-rest = बाकी को फेंटें
take-back-move = एक चाल पीछे जाएँ

## Players

you = आप
friend = दोस्त
computer = कंप्यूटर
star = तारा
heart = दिल
moon = चाँद
tree = पेड़
players = खिलाड़ी
player-count = कितने
player-number = खिलाड़ी { $number }
new-game = नया खेल

## Notices

thinking = सोच रहे हैं…
new-game-dealt = यह नया खेल है।
take-back = पिछले पर लौटें
update-ready = नया संस्करण तैयार है। आपका खेल सहेजा हुआ है।
reload = रीलोड करें
skip-tips = छोड़ें
tip-pick-equal = पास-पास की दो एक जैसी टाइलें चुनें।
tip-line = रेखा से जुड़नी चाहिए, ज़्यादा से ज़्यादा दो मोड़।
tip-pick-light = हल्के रंग का कार्ड चुनें।
tip-pick-partner = अब उसकी जोड़ी चुनें।
tip-memorise = याद रखें कि जोड़ियाँ कहाँ हैं।
tip-turn-card = पलटने के लिए कार्ड चुनें।
tip-take-answer = सही के निशान सही जोड़ी दिखाते हैं। उसे चुनें।
tip-go-on = जोड़ी बनी! अब बाकी ढूँढें।
crash-title = कुछ गड़बड़ हो गई
crash-advice = Lianlian रुक गया है। रीलोड करें, खेल वैसा ही मिलेगा जैसा सहेजा था।
crash-incomplete = Lianlian का एक हिस्सा लोड नहीं हुआ। कनेक्शन जाँचें और रीलोड करें।
home-screen = होम स्क्रीन
notice-set-aside = कुछ सहेजा डेटा खराब है या नए संस्करण का है। उसे बिना छेड़े अलग रखा गया है: रिकॉर्ड देखें।
notice-not-stored = ब्राउज़र का स्टोरेज बंद या भरा है। आप खेल सकते हैं, पर कुछ सहेजा नहीं जाएगा। अनुमति दें या जगह खाली करें।
notice-setting-not-stored = सेटिंग सहेजी नहीं गई: ब्राउज़र का स्टोरेज बंद या भरा है। अनुमति दें या जगह खाली करें।
notice-draft-not-stored = पेज बंद होते ही यह ड्राफ़्ट मिट जाएगा: ब्राउज़र का स्टोरेज बंद या भरा है। अनुमति दें या जगह खाली करें।
notice-result-not-stored = नतीजा सहेजा नहीं गया: ब्राउज़र का स्टोरेज बंद या भरा है। अनुमति दें या जगह खाली करें।
notice-results-not-deleted = सब कुछ नहीं मिटा: ब्राउज़र का स्टोरेज बंद है।
notice-results-not-exported = स्प्रेडशीट नहीं बन सकी। रीलोड करके फिर कोशिश करें।
notice-too-many-turns = उस रेखा में { $turns } मोड़ लगेंगे। दो से ज़्यादा नहीं हो सकते।
notice-no-path = रास्ते में दूसरी टाइलें हैं। पहले उन्हें हटाएँ।
notice-reshuffled = न चाल बची, न फेंटने का मौका। एक सितारा लेकर टाइलें फेंटी गईं।
notice-no-shuffle = दीवारों के कारण फेंटने से भी जीत नहीं होगी। एक चाल पीछे जाएँ।
notice-frozen-in = बर्फ़ के कारण फेंटने से भी जीत नहीं होगी। एक चाल पीछे जाएँ।
notice-frozen = जमी हुई है। पहले बगल की टाइल हटाएँ।
notice-record-full = यह खेल इतना लंबा हो गया है कि और मदद नहीं मिल सकती।
notice-no-hints = संकेत खत्म हो गए।
notice-twins-on = एक टाइल चुनें, वैसी बाकी टाइलें दिखेंगी।
notice-twins-off = एक जैसी टाइलें अब नहीं दिखाई जाएँगी।
notice-solver-failed = संकेत लोड नहीं हुए। फिर कोशिश करें; इसे मदद नहीं गिना गया।
notice-given-away = आपको इस बोर्ड का हल दिखाया गया था, इसलिए यह मदद के साथ गिना जाएगा।
notice-seen-in-challenge = आप यह बोर्ड एक चुनौती से जानते हैं। सिलसिले में गिना जाएगा, पर मदद के साथ।
notice-earlier-daily = यह अब भी { $date } का दैनिक खेल है। आज वाला होम स्क्रीन पर है।
notice-language-not-loaded = { $name } लोड नहीं हुई। कनेक्शन जाँचें और फिर चुनें।
notice-deck-not-loaded = गड्डी लोड नहीं हुई, इसलिए इस खेल में संख्याएँ हैं। रीलोड करके फिर कोशिश करें।
notice-deck-not-saved = सहेजा नहीं गया: { $fault }। गड्डी यह पेज बंद होने तक रहेगी।
not-opened = नहीं खुला: { $fault }।
notice-deck-not-deleted = नहीं मिटा: { $fault }।
notice-deck-not-exported = एक्सपोर्ट नहीं हुआ: { $fault }।
notice-imported = इंपोर्ट हो गया। नए नतीजे: { $results }।
notice-import-not-stored = अभी के लिए इंपोर्ट हुआ, पर स्टोरेज बंद या भरा है: फ़ाइल सँभालकर रखें।
notice-not-imported = कुछ भी इंपोर्ट नहीं हुआ: { $fault }।
notice-copied = कॉपी हो गया।

## Faults, as the end of a sentence

fault-empty = यह खाली है
fault-not-picture = यह ऐसा चित्र नहीं जिसे यह ब्राउज़र पढ़ सके
fault-heic = यह ब्राउज़र HEIC नहीं पढ़ता; JPEG में सहेजें
fault-too-large = सीमा से ज़्यादा है (हर चित्र 100 MB या 260 मेगापिक्सल, हर zip 1 GB)
fault-too-many = सीमा से ज़्यादा है (हर गड्डी में 5,000 कार्ड या 255 चित्र, हर zip या फ़ोल्डर में 1,000 फ़ाइलें)
fault-duplicate = यह दोहराव है, या वैसा लगता है
fault-newer = यह Lianlian के नए संस्करण का है
fault-damaged = यह खराब है, एन्क्रिप्टेड है या किसी और तरह का है
fault-not-sound = यह ऐसी आवाज़ नहीं जिसे यह ब्राउज़र पढ़ सके; MP3 या WAV में सहेजें
fault-silent = इसमें कुछ सुनाई नहीं देता
fault-sound-too-long = सीमा से ज़्यादा है (हर आवाज़ 10 सेकंड और 6 MB)
fault-too-many-sounds = सीमा से ज़्यादा है (हर गड्डी में 480 आवाज़ें, या कुल 30 MB)
fault-storage = ब्राउज़र का स्टोरेज बंद या भरा है
fault-not-loaded = पेज का एक हिस्सा लोड नहीं हुआ; फिर कोशिश करें

## Results

cleared = बोर्ड साफ़!
time-up = समय खत्म
all-found = सारी जोड़ियाँ मिल गईं!
all-matched = सब मिल गए!
right-first-time = पहली बार में सही
you-win = आप जीते!
player-wins = { $player } की जीत!
draw = बराबरी!
pairs-left = बची जोड़ियाँ
ranked-apart = मदद वाले खेलों के रिकॉर्ड अलग रहते हैं।
picks = पलटे
forgot = भूले
bad-luck = बदकिस्मती
perfect-memory = पक्की याददाश्त को { $picks } बार पलटना पड़ता, यानी आपकी गति से { $time }।
recent-games = हाल के खेल, पक्की याददाश्त के मुकाबले
you-were-faster = आप ज़्यादा तेज़ रहे!
friend-leads = { $name } अब भी आगे।
daily-streak = लगातार दिन: { $days }
practice = अभ्यास: रिकॉर्ड सिर्फ़ पहली कोशिश से बनता है।
new-best = नया रिकॉर्ड!
first-win = आपकी पहली जीत!
well-done = शाबाश!
star-late = एक सितारा कटा: तीन सितारों के लिए { $mark } चाहिए थे, { $seconds } से॰ कम रहे।
star-no-clock = दो सितारे कटे: उलटी गिनती बंद थी।
star-reshuffled = जब-जब बोर्ड अटका और फेंटने का मौका नहीं था, एक सितारा कटा।
on-to-level = स्तर { $number } पर चलें
on-to-daily = आज का “{ $game }”
new-best-with-help = मदद के साथ नया रिकॉर्ड
your-best = आपका रिकॉर्ड: { $time }
your-best-with-help = मदद के साथ आपका रिकॉर्ड: { $time }
suggest-backup = यह ब्राउज़र आपके रिकॉर्ड मिटा सकता है। बैकअप बनाएँ
play-again = फिर खेलें
same-board-again = वही बोर्ड फिर से
finish-untimed = बिना घड़ी के पूरा करें
next-level = अगला स्तर
another-opponent = दूसरा प्रतिद्वंद्वी
watch-rival = उनका खेल देखें
watch-own = अपना खेल देखें

## Challenges

challenge-friend = दोस्त को चुनौती दें
send-link = यह लिंक भेजें। आपका दोस्त यही बोर्ड आपके समय के मुकाबले खेलेगा।
send-code = इस पेज का पता सिर्फ़ यहीं चलता है, इसलिए यह कोड भेजें। दोस्त इसे “कोड डालें” में चिपकाए।
send-code-from-file = यह कोड भेजें। दोस्त इसे किसी भी Lianlian के “कोड डालें” में चिपकाए।
copy = कॉपी करें
share = शेयर करें…
send-reply = अपना नतीजा वापस भेजें
send-reply-link = यह लिंक भेजें। इसमें दिखेगा कि कौन जीता, और दोनों खेल।
your-name = आपका नाम
optional = चाहें तो
the-link = भेजने का लिंक
the-code = भेजने का कोड
qr-code = QR कोड
qr-too-long = यह खेल QR कोड के लिए बहुत लंबा है।
qr-failed = QR कोड नहीं बना: { $fault }।
a-challenge = एक चुनौती
paste-code = कोड या लिंक चिपकाएँ
challenge-newer = यह चुनौती Lianlian के नए संस्करण की है। रीलोड करके फिर कोशिश करें।
challenge-illegal = यह खेल नियमों से नहीं जीता गया। दोस्त से दोबारा भेजने को कहें।
challenge-damaged = यह चुनौती अधूरी या खराब है। दोस्त से पूरी दोबारा भेजने को कहें।
challenge-game =
    { $pairs ->
        [one] { $game }, { $pairs } जोड़ी।
       *[other] { $game }, { $pairs } जोड़ियाँ।
    }
your-friend = आपके दोस्त
challenger = चुनौती देने वाले
entry-scored = { $name } ने { $time } लिए और { $score } अंक बनाए।
entry-picked = { $name } ने { $time } लिए और { $picks } बार पलटा।
entry-lost = { $name } का समय खत्म हो गया, और { $score } अंक बने।
entry-helped = वह मदद के साथ था।
entry-practice = वह पहली कोशिश नहीं थी।
watch-player = { $name } का खेल देखें
other-games-stay = आपके बाकी खेल वैसे ही रहेंगे।
earlier-challenge = आपकी एक पिछली चुनौती अधूरी है।
your-answer = आप इसे खेल चुके हैं: { $result }।
accept = स्वीकार करें
go-on-with-that = उसी को जारी रखें

## The Journey

journey-progress = { $most } में से { $stars } सितारे। अगला स्तर खोलने के लिए यह स्तर जीतें।
locked = बंद
play-level = स्तर { $number } खेलें
chapter-progress = अध्याय { $number } · { $most } में से { $stars } सितारे
chapter-garden = जेड का बगीचा
chapter-lake = झील किनारे का बाग
chapter-lanterns = लालटेन मेला
chapter-tea-house = चायघर
chapter-frost = बर्फ़ीला दर्रा
chapter-masks = मुखौटों का उत्सव
chapter-river = बहती नदी
chapter-aurora = ध्रुवीय ज्योति
chapter-complete = अध्याय पूरा: { $name }
journey-complete = सफ़र पूरा हुआ!
finale = जेड के बगीचे से ध्रुवीय ज्योति तक आपने हर स्तर जीता, और { $most } में से { $stars } सितारे पाए। बाकी अब भी इंतज़ार में हैं।
finale-perfect = जेड के बगीचे से ध्रुवीय ज्योति तक आपने हर स्तर और पूरे { $most } सितारे जीते। खेलने के लिए धन्यवाद।
opens-table = मेज़ “{ $name }” खोलने के लिए यह अध्याय पूरा करें।
opens-back = कार्ड डिज़ाइन “{ $name }” खोलने के लिए यह अध्याय पूरा करें।
use-table = दूसरे खेलों में मेज़ “{ $name }” लगाएँ
use-back = हर जगह कार्ड डिज़ाइन “{ $name }” लगाएँ
table = मेज़
card-back-design = कार्ड डिज़ाइन
usual-look = सामान्य
more-rewards = सफ़र के सितारों से और विकल्प खुलते हैं, और हर अध्याय से एक मेज़ या कार्ड डिज़ाइन।
reward-name =
    { $chapter ->
        [1] बाँस
        [2] झील
        [3] साँझ
        [4] लाख
        [5] हिमनद
        [6] मुखौटा
        [7] नदी
       *[8] ज्योति
    }
level-name =
    { $number ->
        [33] बर्फ़ का टुकड़ा
        [34] कुल्फ़ी
        [35] दस्ताना
        [36] हिममानव
        [37] हिमकण
        [38] इग्लू
        [39] पहाड़
        [40] पेंगुइन
        [41] डोमिनो
        [42] चाबी
        [43] मुखौटा
        [44] बिल्ली
        [45] सवाल
        [46] लालटेन
        [47] उल्लू
        [48] पांडा
        [49] सीढ़ियाँ
        [50] झंडा
        [51] जेलीफ़िश
        [52] किला
        [53] पतंग
        [54] मछली
        [55] तितली
        [56] पगोडा
        [57] प्याला
        [58] देवदार
        [59] हंस
        [60] रॉकेट
        [61] चाँद
        [62] नाव
        [63] दिल
       *[64] ताज
    }

## The Daily

try-counts = यह कोशिश गिनी जाएगी। सिलसिला शुरू करने के लिए जीतें।
try-counts-for-streak = यह कोशिश गिनी जाएगी। जीतें, तो लगातार { $days } दिन होंगे।
try-is-practice = अगली कोशिश अभ्यास है।
past-day-is-practice = बीता दिन अभ्यास है, इससे आपका सिलसिला नहीं बदलता।
today-went = आज: { $result }।
that-day-went = उस दिन: { $result }।
calendar = कैलेंडर
play-today = आज वाला खेलें
earlier-month = पिछला महीना
later-month = अगला महीना
practised = अभ्यास किया
past-days = अभ्यास के लिए कोई बीता दिन चुनें।
share-day = नतीजा शेयर करें
gives-nothing-away = इसमें सिर्फ़ आपका नतीजा है, बोर्ड के बारे में कुछ नहीं।
text-to-send = भेजने का संदेश
day-heading = Lianlian: { $game }, { $date }
pick-count = { $picks } बार पलटा

## Setting up Link

link-setup = जोड़ो: मनचाहा खेल
board-classic = क्लासिक
board-full = भरा हुआ
board-small = छोटा शिसेन-शो
board-shisen = शिसेन-शो
board-large = बड़ा शिसेन-शो
board-huge = विशाल शिसेन-शो
board-chinese = फूलों के साथ
board-custom = अपना आकार
board-pasted = बोर्ड चिपकाएँ
about-shisen = शिसेन-शो “जोड़ो” का जापानी रूप है: माहजोंग टाइलों से भरा आयत।
columns = कॉलम
rows = पंक्तियाँ
different-faces = टाइलों के प्रकार
ring = रेखा बोर्ड के बाहर से जा सकती है
shift = चाल के बाद टाइलें
ice = बर्फ़
veils = परदे
amount-none = नहीं
amount-few = थोड़े
amount-many = बहुत
frozen-count = { $count } बर्फ़ में
veiled-count = { $count } परदे में
ice-with-shift = बर्फ़ सिर्फ़ न खिसकने वाली टाइलों के साथ चलती है। दोनों में से एक चुनें।
difficulty = कठिनाई
clock = घड़ी
count-up = सीधी गिनती
count-down = उलटी गिनती
no-clock = बिना घड़ी
seconds = सेकंड
bad-countdown = उलटी गिनती 1 से 10,00,000 सेकंड तक हो सकती है।
bad-size = बोर्ड 1 × 2 से 48 × 48 तक होता है।
bad-faces = इस बोर्ड में 1 से { $most } तरह की टाइलें हो सकती हैं।
your-board = आपका बोर्ड
board-notation = हर पंक्ति नई लाइन में लिखें। बिंदु खाली जगह है, # दीवार है, और बाकी सब टाइलें।
zero-is-face = 0 टाइल है, खाली जगह नहीं
play-this-board = यह बोर्ड खेलें
shuffle-to-win = फेंटकर जीतने लायक बनाएँ
play-as-it-is = जैसा है वैसा खेलें
pasted-impossible = यह बोर्ड जीता नहीं जा सकता।
pasted-undecided = कह नहीं सकते कि यह बोर्ड जीता जा सकता है।
pasted-empty = इसमें कोई टाइल नहीं है।
pasted-ragged = लाइन { $line } में { $found } खाने हैं, पर बाकी में { $expected }।
pasted-too-large = बोर्ड ज़्यादा से ज़्यादा 48 × 48 का होता है, 255 तरह की टाइलों के साथ।
pasted-open-quote = लाइन { $line }: उद्धरण चिह्न बंद नहीं हुआ।
pasted-only-separators = लाइन { $line } में सिर्फ़ विभाजक हैं: उसमें बिंदु लिखें या उसे मिटाएँ।
pasted-one-cell = लाइन { $line } एक ही खाना पढ़ी गई। उसके उद्धरण चिह्न हटाएँ, और खानों के बीच स्पेस या कॉमा रखें।
pasted-odd-face = “{ $face }” की टाइलें विषम संख्या में हैं, इसलिए जोड़ी पूरी नहीं होगी।
pasted-unreadable = यह पढ़ा नहीं जा सका: { $reason }
note-title = लाइन { $line } को शीर्षक माना गया।
note-size = लाइन { $line } को बोर्ड का आकार माना गया।
note-maybe-title = लाइन { $line } पंक्ति की तरह पढ़ी गई, पर कॉलम के नंबर या बोर्ड का आकार लगती है; ऐसा है तो उसे मिटाएँ।
note-zero = 0 को खाली जगह पढ़ा गया। अगर वह टाइल है, तो ऊपर का स्विच चालू करें।
note-minus-one = -1 को टाइल पढ़ा गया। दीवार के लिए # और खाली जगह के लिए बिंदु लिखें।
note-bracket = “{ $face }” को टाइल पढ़ा गया। अगर कोष्ठक नाम का हिस्सा नहीं है, तो उसे मिटाएँ।
note-spaces-part = लाइन { $line }: स्पेस भी विभाजक माने गए। स्पेस वाले नाम को उद्धरण चिह्नों में रखें।
note-spaces-empty = स्पेस विभाजक माने गए। अगर हर अक्षर एक टाइल है, तो खाली जगह के लिए बिंदु लिखें।

## Setting up Memory

memory-setup = याद करो: मनचाहा खेल
size = आकार
cards = कार्ड
pictures = चित्र
numbers = संख्याएँ
sums-1 = जोड़
sums-2 = जोड़ और घटाव
sums-3 = पहाड़ों के साथ
sums-4 = भाग भी
rule = नियम
two-at-a-time = दो-दो
preview = झलक
preview-none = नहीं
preview-until-ready = तैयार होने तक
second-count = { $seconds } सेकंड
against-computer = कंप्यूटर के खिलाफ़
opponent = प्रतिद्वंद्वी
never-peeks = कंप्यूटर कभी झाँकता नहीं: वह सिर्फ़ वही कार्ड जानता है जो आप दोनों ने देखे हैं।
pair-count =
    { $count ->
        [one] { $count } जोड़ी
       *[other] { $count } जोड़ियाँ
    }
about-forgetful = सिर्फ़ आखिरी तीन कार्ड याद रखता है। पहले खेल के लिए अच्छा।
about-sharp = आठ कार्ड याद रखता है, और झट से काम में लाता है।
about-perfect = कोई कार्ड नहीं भूलता। आपको किस्मत भी चाहिए होगी।

## Decks

deck = गड्डी
decks = गड्डियाँ
more-decks = और गड्डियाँ
stickers = स्टिकर
nature = फल और जानवर
mahjong = माहजोंग
own-pictures = अपने शब्दों और चित्रों से खेलें
choose-pictures = चित्र या सूची चुनें
drop-pictures = या यहाँ छोड़ें: चित्र, फ़ोल्डर, zip, CSV, Word या Excel। जब तक आप शेयर न करें या कमरे में न खेलें, ये इसी डिवाइस पर रहते हैं।
type-words = सूची चिपकाएँ या लिखें
decks-unread = आपकी गड्डियाँ पढ़ी नहीं जा सकीं: { $fault }।
unsaved-drafts = अभी सहेजा नहीं
go-on = जारी रखें
discard-draft = ड्राफ़्ट हटाएँ
discard-draft-question = यह ड्राफ़्ट हटाएँ?
edit = बदलें
export-deck = गड्डी की फ़ाइल एक्सपोर्ट करें
delete = मिटाएँ
rename = नाम बदलें
duplicate = कॉपी बनाएँ
deck-deleted = “{ $name }” मिट गई। एक दिन तक वापस ला सकते हैं।
undo-delete = वापस लाएँ
search-decks = गड्डियाँ और कार्ड खोजें
no-deck-found = किसी गड्डी में ये शब्द नहीं हैं।
delete-deck-question = यह गड्डी मिटाएँ?
delete-for-good = हमेशा के लिए मिटाएँ
your-deck = आपकी गड्डी
my-deck = मेरी गड्डी
name = नाम
play-link = “जोड़ो” खेलें
play-memory = “याद करो” खेलें
play-match = “मिलाओ” खेलें
save = सहेजें
reading-pictures = चित्र पढ़े जा रहे हैं
skipped = { $name } छोड़ा गया: { $fault }।
draft-faces = कार्ड: { $count }।
tap-to-adjust = बदलने या हटाने के लिए कार्ड पर टैप करें।
add-words = गड्डी में जोड़ें
adjust = ठीक करें
crop-zoom = ज़ूम
crop-across = दाएँ-बाएँ
crop-down = ऊपर-नीचे
face-name = चित्र का नाम
done = हो गया
remove = हटाएँ
try-words = शब्दों का खेल आज़माएँ
your-words = आपके शब्द
play = खेलें
open-deck = खोलें
about-choosing-deck = क्लासिक और दूसरे खेलों में लगाने के लिए गड्डी पर टैप करें।
a-deck = एक गड्डी
card-count = { $count } कार्ड
and-more = { $name } और { $count } अन्य
front = आगे
card-back = पीछे
card-note = नोट
show-notes = नोट दिखाएँ, जैसे उच्चारण
unit = इकाई
units = खेलने या शेयर करने की इकाइयाँ
all-units = सभी
no-unit = कोई इकाई नहीं
no-back = कुछ नहीं
a-back = { $name }, पीछे
picture-for-back = पीछे चित्र लगाएँ
pair-names = हर चित्र को उसके नाम से मिलाएँ
voice = चुने कार्ड पढ़कर सुनाएँ
listen = सुनकर खेलें: एक तरफ़ देखने के बजाय सुनें
listen-off = बंद
listen-fronts = आगे वाला सुनें
listen-backs = पीछे वाला सुनें
goal-listen = कार्ड सुनने के लिए स्पीकर चुनें।
a-sound = आवाज़
has-sound = आवाज़ है
front-sound = आगे की आवाज़
back-sound = पीछे की आवाज़
record-sound = रिकॉर्ड करें
stop-recording = रोकें
sound-file = ऑडियो फ़ाइल
hear-sound = सुनें
remove-sound = आवाज़ हटाएँ
sound-not-taken = आवाज़ नहीं जुड़ी: { $fault }।
microphone-refused = इस पेज के लिए माइक बंद है। ब्राउज़र में इस साइट की सेटिंग में अनुमति दें, या ऑडियो फ़ाइल चुनें।
microphone-insecure = ब्राउज़र सिर्फ़ https पते पर या Lianlian चलाने वाले कंप्यूटर पर रिकॉर्ड करने देते हैं। ऑडियो फ़ाइल चुनें।
microphone-unavailable = माइक नहीं मिला, या कोई और प्रोग्राम उसे चला रहा है। उसे जाँचें, या ऑडियो फ़ाइल चुनें।
voice-languages = आवाज़ के लिए भाषाएँ
fronts-are-in = आगे
backs-are-in = पीछे
language-by-script = अक्षरों के अनुसार
starter-decks = आज़माने की गड्डियाँ
starter-words = पहले शब्द
starter-tables = पहाड़े
starter-animals = जानवर
paste-list = स्प्रेडशीट के दो कॉलम, या सिर्फ़ शब्द
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = विभाजक और शीर्षक
list-preview = सूची, जैसी समझी गई
column-number = कॉलम { $number }
left-out = छोड़ें
replace-words = गड्डी के शब्दों की जगह यह सूची रखें
separator = विभाजक
separator-tab = टैब
separator-comma = कॉमा
separator-semicolon = सेमीकोलन
separator-bar = खड़ी रेखा: |
separator-dash = डैश
separator-equals = बराबर का चिह्न
separator-colon = कोलन
separator-space = स्पेस
separator-lines = हर लाइन का एक कार्ड
separator-words = हर शब्द का एक कार्ड
separator-characters = हर अक्षर का एक कार्ड
separator-own = कुछ और
own-separator = वह टेक्स्ट
try-separator = ऐसे पढ़ें: { $separator }
has-header = पहली पंक्ति शीर्षक है
make-header = पहली पंक्ति को शीर्षक बनाएँ
sheet = शीट
sheets-alike = सभी मिलती-जुलती
encoding = एन्कोडिंग
encoding-gbk = सरल चीनी (GBK)
encoding-big5 = पारंपरिक चीनी (Big5)
encoding-japanese = जापानी (Shift JIS)
encoding-korean = कोरियाई (EUC-KR)
encoding-western = पश्चिमी यूरोपीय
encoding-central = मध्य यूरोपीय
encoding-cyrillic = सिरिलिक
encoding-arabic = अरबी
leave-file-out = यह फ़ाइल छोड़ दें
list-cards = इस सूची में कार्ड: { $count }।
list-header = लाइन { $line } को शीर्षक माना गया।
list-maybe-header = लाइन { $line } कार्ड बनी है, पर शीर्षक हो सकती है।
list-maybe-separator = यह सूची दूसरे ढंग से भी पढ़ी जा सकती है।
list-long-skipped = लाइन { $line } तब तक छूटी रहेगी जब तक हर तरफ़ 200 अक्षर या कम न हों।
list-brackets = लाइन { $line } से आगे वाले हिस्से के बाद के कोष्ठक छोड़े गए, क्योंकि नोट का कॉलम मौजूद है।
list-unit-shortened = लाइन { $line } से इकाइयों के नाम 40 अक्षर तक काटे गए।
list-blank-rows = छोड़ी गई खाली पंक्तियाँ: { $count }।
list-hidden-rows = “{ $sheet }” में छोड़ी गई छिपी पंक्तियाँ: { $count }, पंक्ति { $row } से।
list-empty-columns = छोड़े गए खाली कॉलम: { $count }।
list-one-sided = सिर्फ़ एक तरफ़ वाले कार्ड: { $count }।
list-repeats = छोड़े गए दोहराव: { $count }।
list-quotes-are-text = लाइन { $line } में एक फ़ालतू उद्धरण चिह्न है, इसलिए सभी को टेक्स्ट पढ़ा गया।
list-spaces-part = स्पेस विभाजक माने गए। वाक्यांश को उद्धरण चिह्नों में रखें।
list-skipped-sheet = शीट “{ $name }” छोड़ दी गई।
list-formatted = सेल { $cell } में तारीख या फ़ॉर्मैट की हुई संख्या है, जिसे { $read } पढ़ा गया।
list-in-file = { $name }: { $why }
list-failed = सूची पढ़ी नहीं गई: { $fault }।
list-empty = इसमें कोई शब्द नहीं है।
list-too-large = सूची 10 MB तक हो सकती है। इसे छोटी सूचियों में बाँटें।
list-too-large-unpacked = खोलने पर यह 100 MB से ज़्यादा है। इसे छोटी सूचियों में बाँटें।
list-too-many = गड्डी में 5,000 कार्ड तक आते हैं, और इससे ज़्यादा हो जाएँगे। इसे छोटी सूचियों में बाँटें।
list-too-many-rows = सूची में 20,000 पंक्तियाँ तक हो सकती हैं। इसे छोटी सूचियों में बाँटें।
list-too-wide = लाइन { $line } में 200 से ज़्यादा कॉलम हैं। जो नहीं चाहिए, मिटा दें।
list-too-long = लाइन { $line } में एक तरफ़ 200 से ज़्यादा अक्षर हैं। उसे छोटा करें।
list-encoding = यह { $name } एन्कोडिंग का टेक्स्ट नहीं है। नीचे एन्कोडिंग चुनें, या Excel से CSV UTF-8 में सहेजें।
list-damaged = यह वर्कबुक या दस्तावेज़ खराब है। इसे फिर सहेजें।
list-is-anki = यह Anki का पैकेज है। Anki में File, Export, फिर Notes in Plain Text चुनें।
list-is-apple = यह Pages या Numbers की फ़ाइल है। वहाँ File, Export To, फिर Word या Excel चुनें।
list-is-pdf = यह PDF है। इसकी सूची कॉपी करके यहाँ चिपकाएँ, या मूल फ़ाइल लें।
list-is-other-document = यह पुरानी या एन्क्रिप्टेड Office फ़ाइल है, या किसी और तरह का दस्तावेज़। इसे बिना पासवर्ड के .xlsx या .docx में सहेजें।
notice-list-unread = सूची में गड़बड़ी है। पहले उसे ठीक करें या मिटाएँ।
notice-zip-names = इस zip में फ़ाइलों के नाम UTF-8 में नहीं हैं, इसलिए गलत दिख सकते हैं। नाम बचाने के लिए इसे खोलकर चित्र सीधे जोड़ें।
keep-deck = यह गड्डी रखें
notice-deck-kept = रख ली गई। अब यह “गड्डियाँ” में है।
offer-newer = यह आपकी एक गड्डी का अपडेट है
offer-same = ये कार्ड आपकी गड्डियों में हैं।
offer-older = आपके पास इस गड्डी का नया संस्करण है, और वह वैसा ही रहेगा।
offer-conflict = आपने ये कार्ड खुद बदले हैं, इसलिए आपका संस्करण भी रहेगा।
offer-has-draft = आपकी कॉपी में बिना सहेजे बदलाव हैं। उन्हें सहेजें या हटाएँ, फिर इसे दोबारा खोलें।
open-draft = मेरे बदलाव देखें
open-your-copy = अपनी कॉपी खोलें
what-changes = क्या बदलेगा
cards-changed = बदले कार्ड: { $count }।
cards-removed = हटे कार्ड: { $count }।
cards-added = नए कार्ड: { $count }।
languages-changed = आवाज़ की भाषाएँ बदल गई हैं।
media-changed = (दूसरी आवाज़ या चित्र)
update-deck = मेरी गड्डी अपडेट करें
keep-both = दोनों रखें
notice-deck-updated = आपकी गड्डी अपडेट हो गई।
notice-both-kept = दोनों संस्करण अब “गड्डियाँ” में हैं।
print = प्रिंट करें
share-deck = शेयर करें
download-as-game = खेल के रूप में डाउनलोड करें
making-game = फ़ाइल बन रही है…
game-downloaded = यह फ़ाइल किसी को भी भेजें। यह बिना नेटवर्क के ब्राउज़र में खुलती है।
share-this-deck = यह गड्डी शेयर करें
deck-has-changes = इस गड्डी के कुछ बदलाव अभी सहेजे नहीं गए।
save-and-share = सहेजें और शेयर करें
deck-reach-anyone = कोड स्कैन करने या लिंक खोलने वाला कोई भी बिना खाते के खेल सकता है।
deck-reach-network = यह लिंक सिर्फ़ इसी नेटवर्क के डिवाइस खोल सकते हैं, और तभी तक जब Lianlian यहाँ चल रहा है।
deck-reach-nobody = यह लिंक सिर्फ़ यही डिवाइस खोल सकता है। गड्डी किसी को देने के लिए उसे खेल के रूप में डाउनलोड करें।
deck-reach-file = यह खेल एक फ़ाइल है, इसलिए इसका लिंक नहीं है। गड्डी को खेल के रूप में डाउनलोड करके भेजें।
deck-too-long-for-qr = यह गड्डी QR कोड के लिए बहुत लंबी है।
deck-too-long = यह गड्डी लिंक के लिए बहुत लंबी है। इसे खेल के रूप में डाउनलोड करके भेजें।
deck-has-pictures = चित्र लिंक में नहीं आते। गड्डी को खेल के रूप में डाउनलोड करें, जिसे कोई भी खोल सकता है। गड्डी की फ़ाइल उनके लिए है जो इसे Lianlian में बदलना चाहते हैं।
deck-not-here = यह गड्डी इस डिवाइस पर नहीं है। गड्डी भेजने के लिए उसका “शेयर करें” बटन दबाएँ।
link-damaged = यह लिंक खराब है। इसे फिर से मँगाएँ।
link-cut = यह लिंक कट गया है, जैसा चैट ऐप लंबे संदेशों के साथ करते हैं। पूरा लिंक, एक इकाई या फ़ाइल मँगाएँ।
link-long-for-chat = यह लिंक इतना लंबा है कि चैट ऐप इसे काट सकता है, और कक्षा इसे बड़ी स्क्रीन से स्कैन नहीं कर पाएगी।
link-long-for-wall = यह QR कोड इतना घना है कि कमरे के पीछे से स्कैन नहीं होगा।
send-unit-or-file = ऊपर कोई इकाई चुनें, या फ़ाइल भेजें।
send-file = आप इसकी जगह फ़ाइल भेज सकते हैं।
link-has-no-sounds = आवाज़ें लिंक में नहीं आतीं। उन्हें भी देने के लिए फ़ाइल भेजें।
link-newer = यह लिंक Lianlian के नए संस्करण का है। रीलोड करके फिर कोशिश करें।
link-too-large = इस लिंक में गड्डी की सीमा से ज़्यादा है: 5,000 कार्ड, हर तरफ़ 200 अक्षर।
qr-enlarge = पूरी स्क्रीन के लिए टैप करें
qr-shrink = लौटने के लिए टैप करें
embed = वेब पेज में लगाएँ
embed-game = खेल
embed-code = HTML
copy-code = HTML कॉपी करें
goal-join-sides = हर हल्की टाइल को उसकी गहरी जोड़ी से जोड़ें, ज़्यादा से ज़्यादा दो मोड़।
goal-match-sides = हल्के कार्ड की जोड़ी गहरा कार्ड है।
goal-answer = हर कार्ड को उसके उत्तर से मिलाएँ। चूकने पर उत्तर दिखता है और 3 सेकंड जुड़ते हैं।
needs-backs = “{ $game }” के लिए दो तरफ़ वाले कार्डों की गड्डी चाहिए, जैसे शब्द और उसका अर्थ।
deck-passed-over = “{ $name }” इस बोर्ड में नहीं बैठती, इसलिए इस खेल में दूसरी गड्डी है।
play-fitted = गड्डी के नाप के बोर्ड पर खेलें
play-only = सिर्फ़ “{ $name }” से खेलें
round-progress = दौर { $number } · { $cards } में से { $known } कार्ड पूरे
practice-progress = अभ्यास · { $cards } में से { $known } कार्ड पूरे
confused = इनमें आप उलझे
next-round = अगला दौर
practise = इनका अभ्यास करें
review = दोहराई
start-review = अभी दोहराएँ
about-review = “मिलाओ” में खेले कार्ड भूलने से पहले लौट आते हैं। गड्डी रख लें, होम स्क्रीन बता देगी कि कब दोहराना है।
cards-to-review =
    { $count ->
        [one] { $count } कार्ड दोहराना है
       *[other] { $count } कार्ड दोहराने हैं
    }
most-urgent = सबसे ज़रूरी कार्ड: { $count }
all-for-today = आज के लिए इतना ही।
more-can-wait = { $count } और बाकी, जब चाहें।
review-more = और दोहराएँ
review-stop = हो गया
nothing-due = अभी कुछ नहीं दोहराना।
next-review = अगली दोहराई: { $date }
finding-due = दोहराने के कार्ड ढूँढे जा रहे हैं…
review-failed = दोहराने के कार्ड पढ़े नहीं जा सके: { $fault }।
keep-to-review = यह गड्डी रख लें, इसके कार्ड सही समय पर लौटेंगे।
your-progress = आपकी प्रगति
stage-known = याद हैं
stage-learning = सीख रहे
stage-due = दोहराने हैं
stage-new = नए
most-mixed-up = सबसे ज़्यादा उलझन
miss-count =
    { $count ->
        [one] { $count } चूक
       *[other] { $count } चूकें
    }
reset-progress = प्रगति मिटाएँ
progress-was-reset = प्रगति मिट गई। एक दिन तक वापस ला सकते हैं।
progress-unread = आपके पिछले उत्तर पढ़े नहीं जा सके: { $fault }।
notice-progress-not-changed = आपकी प्रगति नहीं बदली: { $fault }।
answers = उत्तर
notice-right-but-blocked = जोड़ी सही है! पर रास्ते में दूसरी टाइलें हैं, पहले उन्हें हटाएँ।
notice-no-voice = इस डिवाइस में उस भाषा की आवाज़ नहीं है। डिवाइस की सेटिंग में जोड़ें।

## Records and backups

records = रिकॉर्ड
no-records = कोई खेल पूरा करें, वह यहाँ दिखेगा।
played = खेले
won = जीते
best = सर्वश्रेष्ठ
best-with-help = मदद के साथ सर्वश्रेष्ठ
average = औसत
top-score = सबसे ज़्यादा अंक
streak = सिलसिला
win-rate = जीत दर
stars = सितारे
wins-and-share = { $wins } ({ $share })
other-games = दूसरे खेल
top-ten = सर्वश्रेष्ठ दस
top-ten-with-help = मदद के साथ सर्वश्रेष्ठ दस
trend-time = पिछली { $count } जीतों का समय। कम बेहतर है।
trend-score = पिछली { $count } जीतों के अंक। ज़्यादा बेहतर है।
trend-lead = पिछले { $count } खेलों में जोड़ियों की बढ़त।
points = { $score } अंक
finished = पूरा हुआ
player-won = { $player } की जीत
drawn = बराबरी
winner-unknown = विजेता दर्ज नहीं
practice-tag = अभ्यास
play-number-again = खेल { $number } फिर खेलें
export-csv = CSV में एक्सपोर्ट करें
reading-records = आपके रिकॉर्ड पढ़े जा रहे हैं…
records-unread = आपके रिकॉर्ड पढ़े नहीं जा सके, इसलिए कुछ यहाँ छूट सकते हैं: { $fault }।
try-again = फिर कोशिश करें
each-game = हर खेल
not-won = नहीं जीते
place-number = स्थान { $place }
place-unknown = स्थान पता नहीं
show-more = और दिखाएँ
delete-result-question = यह नतीजा मिटाएँ?
delete-results = सारे नतीजे मिटाएँ
delete-results-question = सारे नतीजे मिटाएँ?
delete-results-details = मिटने वाले नतीजे: { $count }। सफ़र के सितारे और आपके सिलसिले भी चले जाएँगे।
keep-them = रहने दें
backup = बैकअप
backup-contents = एक फ़ाइल में आपके रिकॉर्ड, खेल, सेटिंग, गड्डियाँ, उत्तर और ड्राफ़्ट रहते हैं। इंपोर्ट वही जोड़ता है जो नहीं है। दोनों ओर बदली गड्डी की दो कॉपियाँ रहती हैं।
not-persistent = इस ब्राउज़र ने आपके रिकॉर्ड रखने का वादा नहीं किया है: जैसे Safari हफ़्ते भर न खुली साइटें मिटा देता है। कभी-कभी बैकअप एक्सपोर्ट करें।
persistent = इस ब्राउज़र ने आपके रिकॉर्ड रखने का वादा किया है।
why-persist = आप इससे रिकॉर्ड रखने को कह सकते हैं। यह आपसे अनुमति माँग सकता है।
no-promise-yet = यह अभी तक नहीं माना। कुछ ब्राउज़र खेल इंस्टॉल होने पर ही मानते हैं।
ask-to-persist = मेरे रिकॉर्ड रखने को कहें
cannot-download = यह ऐप फ़ाइलें नहीं सहेज सकता। कोने के मेन्यू से पेज को ब्राउज़र में खोलें।
home-screen-storage = iPhone या iPad पर Safari और होम स्क्रीन ऐप के रिकॉर्ड अलग रहते हैं। अपने रिकॉर्ड लाने के लिए:
home-screen-export = Safari में “रिकॉर्ड” खोलें और “बैकअप एक्सपोर्ट करें” चुनें।
home-screen-import = ऐप में “रिकॉर्ड” खोलें, “बैकअप इंपोर्ट करें” चुनें और वह फ़ाइल लें।
played-in-safari = पहले Safari में खेले हैं? इस ऐप के रिकॉर्ड अलग हैं। अपने रिकॉर्ड यहाँ लाएँ
export-backup = बैकअप एक्सपोर्ट करें
import-backup = बैकअप इंपोर्ट करें
set-aside-count = खराब या नए संस्करण की होने से अलग रखी प्रविष्टियाँ: { $count }।
download-set-aside = डाउनलोड करें
incomplete-backup = यह बैकअप अधूरा होगा
incomplete-backup-details = कुछ नतीजे या गड्डियाँ पढ़ी नहीं जा सकीं: { $fault }।
deck-left-out = गड्डी “{ $name }” पढ़ी नहीं जा सकी: { $fault }।
not-now = अभी नहीं
export-the-rest = बाकी एक्सपोर्ट करें
imported = इंपोर्ट हुआ
results = नतीजे
added = जुड़े
updated = बदले
left-as-is = वैसे ही

## Settings

settings = सेटिंग
language = भाषा
colours = रंग
colours-auto = डिवाइस जैसे
colours-light = हल्के
colours-dark = गहरे
sound = आवाज़
buzz = कंपन
text-size = अक्षरों का आकार
high-contrast = ज़्यादा कंट्रास्ट
corner-numbers = माहजोंग टाइलों के कोने में संख्याएँ
untimed = समय की सीमा नहीं (तब समय वाला खेल मदद के साथ गिना जाता है)
keep-second = चूकने पर दूसरी टाइल चुनी रहे
lost-notice = किसी चाल से हार तय हो तो तुरंत बताएँ
miss-delay = चूक कितनी देर खुली रहे
half-a-second = आधा सेकंड
until-next-pick = अगली चाल तक

## How to play

how-to-play = कैसे खेलें
manual-playing = खिलाड़ी की गाइड (अंग्रेज़ी में)
manual-teaching = शिक्षक की गाइड (अंग्रेज़ी में)
help-link = दो एक जैसी टाइलें चुनें। अगर खाली खानों से होकर कोई रेखा उन्हें दो या कम मोड़ों में जोड़ सके, तो वे हट जाती हैं। जीतने के लिए बोर्ड साफ़ करें; क्लासिक में 60 सेकंड मिलते हैं।
help-straight = सीधी
help-one-turn = एक मोड़
help-two-turns = दो मोड़
help-ring = ज़्यादातर दूसरे बोर्डों पर रेखा बाहर से भी जा सकती है। हर बोर्ड जीता जा सकता है, पर चार एक जैसी टाइलें हों तो क्रम मायने रखता है। संकेत हमेशा बताता है कि जीत अब भी संभव है या नहीं।
help-twins = मेन्यू में “एक जैसी टाइलें दिखाएँ” आपकी चुनी टाइल जैसी टाइलें दिखाता है। यह मदद गिनी जाती है। जिस खेल में मदद ली जा चुकी हो, उसमें देर तक दबाने या राइट-क्लिक से भी यही होता है।
help-memory = क्लासिक में बीस संख्याएँ जितनी देर चाहें देखें, फिर दस जोड़ियाँ ढूँढें। चूकने पर पहला कार्ड छिप जाता है और नया खुला रहता है। घड़ी पहले कार्ड से चलती है।
help-two-flip = दूसरे मोड में एक बार में दो कार्ड पलटते हैं। कई खिलाड़ी हों तो जोड़ी बनने पर फिर बारी मिलती है, और सबसे ज़्यादा जोड़ियों वाला जीतता है।
keyboard = कीबोर्ड
help-keyboard = Tab से बोर्ड पर जाएँ, फिर:
key-move = चलें
key-row-ends = पंक्ति के छोर
key-pick = चुनें
key-pause = रोकें या जारी रखें
key-sound = आवाज़ चालू या बंद

## The lesson

lesson-step = पाठ: { $steps } में से { $step }
lesson-straight = दोनों 1 चुनें। सीधी रेखा उन्हें जोड़ती है।
lesson-one-turn = रेखा मुड़ भी सकती है। फिर दोनों चुनें।
lesson-two-turns = रुकावट से बचने के लिए वह दो बार भी मुड़ सकती है।
lesson-clear-the-way = तीन मोड़ ज़्यादा हैं। 1 आज़माएँ, फिर उनका रास्ता साफ़ करें।
lesson-thaw = एक 2 जमा हुआ है। दोनों 1 जोड़ें, बगल की बर्फ़ टूट जाएगी।
lesson-thaw-in-turn = सिर्फ़ जोड़ी के ठीक बगल की बर्फ़ टूटती है। नीचे की ओर बढ़ें।
lesson-lift = उलटी टाइल देखने के लिए उसे चुनें। फिर वैसी ही दूसरी चुनें।
lesson-recall = चूकने पर टाइलें फिर उलट जाती हैं। जो देखा, याद रखें।
lesson-over = बस यही नियम है!
lesson-last-word = एक जैसी टाइलें, खुला रास्ता, ज़्यादा से ज़्यादा दो मोड़। जीतने के लिए बोर्ड साफ़ करें।
lesson-last-word-ice = बर्फ़ भी टाइल की तरह रेखा रोकती है, और फेंटने पर अपनी जगह रहती है।
lesson-last-word-veils = जितनी बार चाहें देखें। टाइल खिसके तब भी परदा उसी पर रहता है।

## Rooms

rooms = कमरे
play-in-a-room = कमरे में खेलें
about-a-room = अभी मुकाबला करें, हर कोई अपने फ़ोन पर।
about-rooms = कमरा बनाएँ और उसका कोड दिखाएँ। पचास लोग तक बिना खाते के जुड़ सकते हैं।
create-room = कमरा बनाएँ
join = जुड़ें
have-a-room-code = कोड है?
room-code = कमरे का कोड
go-to-room = जाएँ
bad-room-code = कमरे के कोड में छह अंक होते हैं।
room-title = कमरा { $code }
back-to-room = कमरा { $code } में लौटें
no-rooms-here = इस Lianlian में कमरे नहीं हैं। कमरा बनाने के लिए कंप्यूटर पर Lianlian प्रोग्राम डाउनलोड करके खोलें।
rooms-unreachable = कमरों के सर्वर ने जवाब नहीं दिया, या वह इस साइट के लिए नहीं है। कनेक्शन जाँचकर फिर कोशिश करें।
race-by-link = लिंक से दौड़ लगाएँ
about-race-by-link = यह लिंक खोलने वाले सबको एक ही बोर्ड मिलेगा। तीन तक गिनें, साथ शुरू करें और समय मिलाएँ।
open-this-game = यह खेल खोलें
invite = न्योता
scan-to-join = जुड़ने के लिए स्कैन करें, या लिंक खोलें।
scan-on-this-network = उसी Wi-Fi या नेटवर्क पर जुड़ने के लिए स्कैन करें।
let-phones-join = इस नेटवर्क के फ़ोन जुड़ने दें
room-only-here = अभी सिर्फ़ यही कंप्यूटर इस कमरे तक पहुँच सकता है।
a-phone-has-joined = एक फ़ोन जुड़ गया। बाकी भी स्कैन कर सकते हैं।
lan-not-switched = यह नहीं हुआ। Lianlian की विंडो बंद करके फिर खोलें और दोबारा कोशिश करें।
no-network = यह कंप्यूटर किसी नेटवर्क पर नहीं है। इसे फ़ोन वाले Wi-Fi से जोड़ें।
phones-cannot-join = फ़ोन नहीं जुड़ रहे?
cause-firewall = इस कंप्यूटर का फ़ायरवॉल उन्हें रोक रहा हो सकता है। वह Lianlian के बारे में पूछे तो अनुमति दें।
cause-guest-network = गेस्ट नेटवर्क और कुछ स्कूलों के नेटवर्क डिवाइसों को अलग रखते हैं। सबको मुख्य Wi-Fi या एक फ़ोन के हॉटस्पॉट पर लाएँ।
cause-adapter = इस कंप्यूटर में दूसरा कनेक्शन हो सकता है, जैसे VPN या केबल। VPN बंद करें, या दूसरा पता आज़माएँ।
try-another-address = इस कंप्यूटर का दूसरा पता आज़माएँ
room-is-locked = कमरे पर ताला है: कोई नया नहीं जुड़ सकता।
lock-room = कमरे पर ताला लगाएँ
only-watch = मुझे सिर्फ़ देखना है
change-game = खेल बदलें
minutes-a-round = हर दौर के मिनट
no-limit = असीमित
no-time-limit = समय की सीमा नहीं
host-sets-limit = यहाँ समय की सीमा सबके लिए एक है। मेज़बान से उसे हटाने को कहें।
link-race = “जोड़ो” की दौड़
about-link-race = सबका बोर्ड एक है। सबसे पहले साफ़ करें।
memory-race = “याद करो” की दौड़
about-memory-race = सबके कार्ड एक हैं। सबसे पहले सारी जोड़ियाँ ढूँढें।
memory-table = बारी-बारी “याद करो”
about-memory-table = दो से चार लोग एक बोर्ड पर बारी-बारी खेलते हैं। जोड़ी बनने पर फिर बारी मिलती है।
start-round = दौर शुरू करें
rematch = नए बोर्ड पर फिर मुकाबला।
needs-players = दौर के लिए दो खिलाड़ी चाहिए। एक और का इंतज़ार है।
fetching-deck = कार्ड तैयार हो रहे हैं…
waiting-for-start = { $player } के दौर शुरू करने का इंतज़ार है।
host-is-away = मेज़बान नहीं हैं, इसलिए आप शुरू कर सकते हैं।
host = मेज़बान
watching = दर्शक
away = बाहर
head-count = { $count } खिलाड़ी
point-count = { $count } अंक
win-count = { $count } जीत
tally = कुल अंक
about-tally = दौर में हराए हर खिलाड़ी के लिए एक अंक।
standings = स्थिति
round-number = दौर { $number }
room-round = { $game } · दौर { $number }
wins-the-round = { $player } ने दौर { $number } जीता!
round-drawn = दौर { $number } बराबर रहा
you-placed-in = आपका स्थान: { $place }, { $time } में।
you-finished-in = आपने { $time } में पूरा किया।
finished-too-late = आपका नतीजा कमरे तक पहुँचने से पहले दौर खत्म हो चुका था।
you-placed = आपका स्थान: { $place }।
you-are-watching = इस दौर में आप दर्शक हैं।
mute = आवाज़ बंद करें
unmute = आवाज़ चालू करें
end-round = दौर खत्म करें
end-round-question = सबके लिए दौर खत्म करें?
end-round-details = जिन्होंने पूरा नहीं किया, उनका स्थान जोड़ियों से तय होगा।
end-it = अभी खत्म करें
leave-room = निकलें
leave-room-question = कमरे से निकलें?
leave-room-details = आपकी सीट और अंक चले जाएँगे।
host-leaves-details = कमरा चलता रहेगा, और जो सबसे पहले आया था वह मेज़बान बनेगा।
stay = रुकें
leave-for-good = कमरे से निकलें
remove-player = { $player } को हटाएँ
remove-player-question = { $player } को हटाएँ?
remove-player-details = कमरे पर ताला भी लगाएँ, वरना वे दूसरे नाम से लौट सकते हैं।
remove-them = हटाएँ
reconnecting = फिर जुड़ रहे हैं…
server-is-gone = सर्वर जवाब नहीं दे रहा
table-waits = उसके बिना यह खेल नहीं चल सकता। फिर जुड़ रहे हैं…
play-something-else = कुछ और खेलें
race-out-of-reach = फिर जुड़ रहे हैं… खेलते रहें!
room-out-of-reach = सर्वर जवाब नहीं दे रहा। फिर जुड़ रहे हैं…
finish-alone = कमरा नहीं रहा। खेलते रहें!
finish-without-server = सर्वर रुक गया। खेलते रहें!
room-has-closed = यह कमरा बंद हो गया है।
result-is-kept = आपका नतीजा “रिकॉर्ड” में रखा है।
another-room = दूसरा कमरा बनाएँ या उसमें जुड़ें
play-here = यहीं खेलें
refused-version = इस पेज और सर्वर के संस्करण अलग हैं। पेज रीलोड करें; फिर भी न चले तो किसी एक को अपडेट करना होगा।
refused-no-room = इस कोड का कोई कमरा नहीं है। शायद बंद हो गया हो। मेज़बान से कोड पूछ लें।
refused-stopped = सर्वर रोक दिया गया, इसलिए यह कमरा बंद हो गया।
refused-name = नाम लिखें, ताकि बाकी लोग आपको पहचानें।
refused-name-taken = इस कमरे में यह नाम किसी और का है। दूसरा चुनें।
refused-full = कमरा भरा है: मेज़बान के अलावा { $most } लोग आते हैं। किसी के निकलने पर कोशिश करें।
refused-locked = मेज़बान ने कमरे पर ताला लगाया है। खोलने को कहें।
refused-removed = मेज़बान ने आपको इस कमरे से हटा दिया है।
refused-elsewhere = आपकी सीट दूसरे टैब में खुली है।
refused-deck-size = वह गड्डी कमरे के लिए बहुत बड़ी है, जिसमें { $megabytes } MB आते हैं। कम चित्र रखें।
refused-deck-space = सर्वर पर अभी और गड्डी की जगह नहीं है। पहले से मौजूद गड्डी चुनें।
refused-busy = सर्वर अभी भरा है। कुछ मिनट बाद कोशिश करें।
refused-other = सर्वर ने इसे स्वीकार नहीं किया। पेज रीलोड करके फिर कोशिश करें।
notice-reshuffled-for-time = कोई चाल नहीं बची थी। टाइलें फेंटी गईं, जिससे { $seconds } से॰ जुड़े।
notice-room-out-of-reach = कमरे तक अभी पहुँच नहीं है। थोड़ी देर में कोशिश करें।

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = गोले का 1
tile-1-of-bamboo = बाँस का 1
tile-1-of-characters = अक्षर का 1
tile-2-of-dots = गोले का 2
tile-2-of-bamboo = बाँस का 2
tile-2-of-characters = अक्षर का 2
tile-3-of-dots = गोले का 3
tile-3-of-bamboo = बाँस का 3
tile-3-of-characters = अक्षर का 3
tile-4-of-dots = गोले का 4
tile-4-of-bamboo = बाँस का 4
tile-4-of-characters = अक्षर का 4
tile-5-of-dots = गोले का 5
tile-5-of-bamboo = बाँस का 5
tile-5-of-characters = अक्षर का 5
tile-6-of-dots = गोले का 6
tile-6-of-bamboo = बाँस का 6
tile-6-of-characters = अक्षर का 6
tile-7-of-dots = गोले का 7
tile-7-of-bamboo = बाँस का 7
tile-7-of-characters = अक्षर का 7
tile-8-of-dots = गोले का 8
tile-8-of-bamboo = बाँस का 8
tile-8-of-characters = अक्षर का 8
tile-9-of-dots = गोले का 9
tile-9-of-bamboo = बाँस का 9
tile-9-of-characters = अक्षर का 9
tile-east-wind = पूर्वी हवा
tile-south-wind = दक्षिणी हवा
tile-west-wind = पश्चिमी हवा
tile-north-wind = उत्तरी हवा
tile-red-dragon = लाल ड्रैगन
tile-green-dragon = हरा ड्रैगन
tile-white-dragon = सफ़ेद ड्रैगन
tile-plum-blossom = आलूबुखारे का फूल
tile-spring = वसंत
tile-orchid = ऑर्किड
tile-summer = ग्रीष्म
tile-chrysanthemum = गुलदाउदी
tile-autumn = शरद
tile-bamboo = बाँस
tile-winter = शीत
tile-apple = सेब
tile-panda = पांडा
tile-banana = केला
tile-cat = बिल्ली
tile-grapes = अंगूर
tile-dog = कुत्ता
tile-watermelon = तरबूज़
tile-rabbit = खरगोश
tile-orange = संतरा
tile-pig = सूअर
tile-strawberry = स्ट्रॉबेरी
tile-frog = मेंढक
tile-pineapple = अनानास
tile-fox = लोमड़ी
tile-cherries = चेरी
tile-chick = चूज़ा
tile-pear = नाशपाती
tile-penguin = पेंगुइन
tile-peach = आड़ू
tile-elephant = हाथी
tile-lemon = नींबू
tile-lion = शेर
tile-kiwi = कीवी
tile-owl = उल्लू
tile-blueberries = ब्लूबेरी
tile-whale = व्हेल
tile-avocado = एवोकाडो
tile-crab = केकड़ा
tile-coconut = नारियल
tile-turtle = कछुआ
tile-dragon-fruit = ड्रैगन फ़्रूट
tile-bee = मधुमक्खी
tile-starfruit = कमरख
tile-octopus = ऑक्टोपस
tile-mangosteen = मैंगोस्टीन
tile-butterfly = तितली
tile-happy = खुश
tile-in-love = प्यार में
tile-cool = बिंदास
tile-crying = रोता हुआ
tile-angry = गुस्सैल
tile-sleepy = उनींदा
tile-party = पार्टी
tile-proud = गर्वीला
tile-poorly = बीमार
tile-angelic = फ़रिश्ता
tile-pirate = समुद्री डाकू
tile-hungry = भूखा
tile-singing = गाता हुआ
tile-sneaky = चालाक
tile-frozen = जमा हुआ
tile-clever = होशियार
tile-scared = डरा हुआ
tile-dapper = सजीला

## Battle

battle = मुकाबला
about-battle = कंप्यूटरों से “जोड़ो” की दौड़, शक्तियों के साथ।
goal-battle = अपना बोर्ड सबसे पहले साफ़ करें। लगातार तेज़ जोड़ियों से शक्तियाँ मिलती हैं।
help-battle = चार तेज़ जोड़ियों पर एक शक्ति मिलती है, या पीछे होने पर दो जोड़ियों पर। आप तीन रख सकते हैं। हमला उस पर होता है जो बाकियों में आगे है।
items = शक्तियाँ
bomb = बम
about-bomb = आपके लिए एक जोड़ी हटाता है।
shield = ढाल
about-shield = उठाने पर अगला हमला रोकती है।
about-veils-item = सबसे आगे वाले की आधी टाइलें छिपाते हैं।
mirror = दर्पण
about-mirror = सबसे आगे वाले का बोर्ड उलटता है।
fog = कोहरा
about-fog = सबसे आगे वाले का बोर्ड धुंधला करता है।
no-item = कोई शक्ति नहीं
next-item = अगली शक्ति
item-for = { $item }, { $player } के लिए
item-earned = नया: { $item }।
attack-received = { $player } की ओर से: { $what }
under-veils = परदों ने आपकी आधी टाइलें छिपा दीं।
under-mirror = दर्पण ने आपका बोर्ड उलट दिया।
under-fog = कोहरे ने आपका बोर्ड धुंधला कर दिया।
attack-stopped = आपकी ढाल ने { $player } को रोका।
attack-was-stopped = { $player } के पास ढाल थी।
attack-sent = { $player } पर हमला: { $item }।
attack-ended = हमला खत्म हुआ।
said-shielded = ढाल उठी
key-item = शक्ति चलाएँ
computers = कंप्यूटर
computer-number = कंप्यूटर { $number }
computer-count = { $count } कंप्यूटर
change-opponents = प्रतिद्वंद्वी बदलें
their-pace = उनकी गति
gentle = धीमी
steady = मध्यम
swift = तेज़
about-pace = कंप्यूटर वही देखता है जो आप देखते, और मुश्किल से दिखने वाली जोड़ियों में ज़्यादा समय लेता है।
board-patterns = पैटर्न

## Endless

endless = अंतहीन
goal-endless = हर जोड़ी से समय बढ़ता है, और हर बोर्ड थोड़ा कठिन होता है। जितने हो सकें साफ़ करें।
board-number = बोर्ड { $number }
board-count = { $count } बोर्ड
walls = दीवारें
pair-adds = +{ $seconds } से॰
end-run = पारी खत्म करें
run-over = पारी खत्म हुई
boards-cleared = साफ़ किए बोर्ड
trend-boards = पिछली { $count } पारियों में साफ़ किए बोर्ड। ज़्यादा बेहतर है।
challenge-run = अंतहीन, उन्हीं बोर्डों पर।
entry-ran = { $name } का नतीजा: { $result }।
you-did-better = आप बेहतर रहे!
notice-reshuffled-for-free = कोई चाल नहीं बची थी, इसलिए टाइलें फेंटी गईं।

## Drawing a board

draw-a-board = बोर्ड बनाएँ
drawn-board = खुद बनाया
change-or-keep = यह बोर्ड बदलें या रखें
brush = ब्रश
plain-tile = टाइल
eraser = रबर
a-marked = { $name }, निशान लगा
clear-drawing = साफ़ करें
keep-drawing = रखें
kept = रख लिया
mirroring = सममिति
mirror-none = बंद
mirror-sides = दाएँ-बाएँ
mirror-quarters = चारों ओर
grid-size = ग्रिड
drawing-keys = कीबोर्ड से: तीर चलाते हैं, Enter रंगता है, और Shift के साथ तीर खाने की चीज़ को आगे फैलाता है।
drawing-ready =
    { $count ->
        [one] { $count } जोड़ी, खेलने को तैयार।
       *[other] { $count } जोड़ियाँ, खेलने को तैयार।
    }
drawing-odd = एक टाइल की जोड़ी नहीं है, वह छूट जाएगी।
drawing-not-for-rooms = बर्फ़ के साथ कमरे में 36 जोड़ियाँ तक आती हैं।
drawing-too-few = कम से कम दो टाइलें बनाएँ।
drawing-sealed-off = क्रॉस वाली जगह दीवारों ने विषम संख्या में टाइलें घेर ली हैं। दीवार खोलें या टाइल जोड़ें।
drawing-stranded = दीवारें क्रॉस वाली टाइल को हर साथी से दूर रखती हैं। उस तक रास्ता खोलें।
drawing-never-thaws = क्रॉस वाली बर्फ़ कभी नहीं पिघलेगी। उसके बगल में टाइल रखें।
drawing-frozen-in = क्रॉस वाली बर्फ़ टाइलों को हटने नहीं देती। बर्फ़ कम करें या टाइलें बढ़ाएँ।
your-boards = आपके बोर्ड
drawings-in-rooms = जब आप कमरा बनाते हैं, तो ये “जोड़ो” की दौड़ के बोर्डों में मिलते हैं।
delete-drawing-question = यह बोर्ड मिटाएँ?
notice-drawing-kept = जो आप बना रहे थे, वह अब “आपके बोर्ड” में है।
send-drawing = यह लिंक खोलने वाला आपका बोर्ड खेल और रख सकता है।
drawing-damaged = इस बोर्ड का लिंक अधूरा या खराब है। पूरा लिंक फिर मँगाएँ।
drawing-newer = यह बोर्ड Lianlian के नए संस्करण का है। रीलोड करके फिर कोशिश करें।
drawing-too-large = बनाए गए बोर्ड में 1 से { $side } कॉलम और पंक्तियाँ होती हैं, पर इस लिंक वाले में नहीं हैं।

## Options of Link, and looks

show-open-pairs = दिखाएँ कि कितनी जोड़ियाँ जुड़ सकती हैं
open-pair-count = जुड़ सकती हैं: { $count }
music = संगीत
backdrop = पृष्ठभूमि
backdrop-bamboo = बाँस
backdrop-waves = लहरें
backdrop-lattice = जाली
backdrop-clouds = बादल
backdrop-stars = तारों भरी रात
tile-set = टाइलों का रूप
set-porcelain = चीनी मिट्टी
set-jade = जेड
set-wood = लकड़ी
set-rose = गुलाब
set-gold = सोना
opens-with-stars = { $stars } सितारे
shisen-sho = शिसेन-शो
finish-with = { $time } बचाएँ
finish-in-time = समय में पूरा करें

## Class games, reports and homework

teach-a-class = कक्षा को पढ़ाएँ
about-teaching = कक्षा के खेल, होमवर्क और रिपोर्ट।
class-game = कक्षा का खेल
about-class-game = समय खत्म होने तक कार्ड मिलाएँ। सही उत्तर पर एक अंक मिलता है, चूकने पर एक कटता है।
about-class-room = हर कोई अपने डिवाइस पर आपके शब्द खेलता है, अकेले या टीम में। आप देखते हैं कि कहाँ चूक हुई।
needs-cards = इसके लिए { $count } ऐसे कार्ड चाहिए जिनके पीछे कुछ हो। दूसरी गड्डी या और इकाइयाँ चुनें।
waiting-for-class = कक्षा के जुड़ने का इंतज़ार है।
teams = टीमें
team = टीम
no-teams = नहीं
team-count = { $count } टीमें
about-teams = टीमें फिर से बाँटने के लिए संख्या दोबारा दबाएँ। किसी खिलाड़ी की टीम बदलने के लिए नाम के पास पेंसिल दबाएँ।
team-name =
    { $number ->
        [0] लाल टीम
        [1] नीली टीम
        [2] हरी टीम
        [3] पीली टीम
        [4] बैंगनी टीम
        [5] नारंगी टीम
        [6] गुलाबी टीम
       *[7] भूरी टीम
    }
give-names = नाम बाँटें
you-are = आप हैं: { $player }
show-on-wall = बड़ी स्क्रीन पर दिखाएँ
wall-in-new-window = दूसरी विंडो में
add-minute = एक मिनट बढ़ाएँ
host-has-paused = मेज़बान ने दौर रोका है।
leaders = सबसे आगे
round-is-over = दौर { $number } खत्म हुआ
you-scored =
    { $count ->
        [one] आपके पास { $count } अंक है।
       *[other] आपके पास { $count } अंक हैं।
    }
teacher-leaves-details = कमरा सबके लिए बंद हो जाएगा। आपकी रिपोर्टें इसी डिवाइस पर रहेंगी।
manage-player = { $player } को बदलें
give-seat = दूसरे डिवाइस पर भेजें
about-seat-code = यह सिर्फ़ { $player } को दिखाएँ। नए डिवाइस पर वे इसे स्कैन करें, या कमरा खोलकर सीट का कोड लिखें।
seat-code = सीट का कोड
seat-code-lasts = यह { $minutes } मिनट के भीतर एक बार चलेगा। नाम, टीम और अंक साथ जाएँगे।
have-a-seat-code = सीट का कोड है?
refused-seat-given = मेज़बान ने आपकी सीट दूसरे डिवाइस पर भेज दी है।
refused-seat-code = सीट का यह कोड गलत है, इस्तेमाल हो चुका है या पुराना है। उसे जाँचें, या मेज़बान से नया माँगें।
notice-deck-too-large = वह गड्डी { $megabytes } MB की है, और कमरे में { $most } MB आते हैं। उसके पेज पर कुछ इकाइयाँ चुनें, या कम चित्र रखें।
reports = रिपोर्टें
about-reports = कक्षा के हर खेल और हर होमवर्क की रिपोर्ट यहाँ रहती है, सिर्फ़ इसी डिवाइस पर।
report-is-kept = यह रिपोर्ट इसी डिवाइस पर रहेगी: दोस्त → कक्षा को पढ़ाएँ।
round-in-a-room = कमरे का दौर
teach-again = फिर से पढ़ाने के कार्ड
nothing-missed = किसी से कोई चूक नहीं हुई।
every-card = हर कार्ड
percent-right = { $percent }% सही
not-asked = पूछा नहीं गया
play-hardest = सबसे कठिन कार्ड खेलें
hardest-cards = सबसे कठिन कार्ड
download-report = रिपोर्ट डाउनलोड करें
heading-points = अंक
heading-pairs = जोड़ियाँ
heading-cards-done = पूरे कार्ड
heading-right = सही
heading-misses = चूकें
heading-missed = चूके कार्ड
heading-mix-ups = उलझनें
delete-report = यह रिपोर्ट मिटाएँ
delete-report-question = यह रिपोर्ट मिटाएँ?
report-not-here = यह रिपोर्ट इस डिवाइस पर नहीं है। जिस डिवाइस पर बनी थी, वहाँ खोलें।
reports-unread = रिपोर्टें पढ़ी नहीं जा सकीं: { $fault }।
notice-report-not-stored = रिपोर्ट सहेजी नहीं जा सकी। यह पेज बंद करने से पहले उसे डाउनलोड करें।
notice-report-not-deleted = रिपोर्ट नहीं मिटी: { $fault }।
homework = होमवर्क
set-homework = होमवर्क दें
how-to-set-homework = गड्डी खोलें और “होमवर्क दें” चुनें। छात्र एक कोड वापस भेजेंगे।
goal = लक्ष्य
homework-goal =
    { $count ->
        [1] सभी { $cards } कार्ड सही करें।
        [2] सभी { $cards } कार्ड दो-दो बार सही करें।
       *[other] सभी { $cards } कार्ड { $count } बार सही करें।
    }
cards-left-out = छोड़े गए कार्ड, जिनके पीछे कुछ नहीं या जिनकी एक तरफ़ दूसरे जैसी है: { $count }।
make-the-link = लिंक बनाएँ
homework-has-pictures = होमवर्क लिंक में जाता है, जिसमें चित्र नहीं आते। सिर्फ़ शब्दों वाली गड्डी या इकाइयाँ चुनें।
homework-too-long = होमवर्क में { $most } कार्ड तक आते हैं। कम इकाइयाँ या छोटी गड्डी चुनें।
send-homework = यह कक्षा को भेजें
homework-out-of-reach = छात्र घर से यह पता नहीं खोल सकते। होमवर्क ऐसे Lianlian में बनाएँ जो वेब पर हो।
collect-results = नतीजे जुटाएँ
paste-codes = वापस आए कोड चिपकाएँ, आसपास की चैट समेत
codes-read = पढ़े गए कोड: { $count }।
no-codes-found = इसमें कोई कोड नहीं है। हर कोड LLH1 से शुरू होता है।
code-damaged-at = लाइन { $line }, “{ $excerpt }”: यह कोड खराब है। इसे फिर मँगाएँ।
code-newer-at = लाइन { $line }, “{ $excerpt }”: यह कोड नए संस्करण का है। रीलोड करके फिर चिपकाएँ।
code-for-other-homework = लाइन { $line }: { $player } का कोड किसी और होमवर्क का है।
for-honest-pupils = यह ईमानदार छात्रों के लिए है: कोड से साबित नहीं होता कि किसने और कैसे खेला।
unknown-homework = यह { $player } का नतीजा है, ऐसे होमवर्क का जो इस डिवाइस पर नहीं है। आप शिक्षक हैं तो होमवर्क का लिंक यहाँ खोलें, नतीजे जुटाना चुनें, और यह लिंक फिर खोलें।
homework-needs-name = अपना नाम लिखें, ताकि शिक्षक जानें कि यह किसका काम है।
homework-progress = { $needed } में से { $done }
homework-done = शाबाश, { $player }! सब पूरा हुआ।
send-result = यह अपने शिक्षक को भेजें
send-so-far = अब तक का काम भेजें
see-the-cards = कार्ड देखें
someone-else = इस डिवाइस पर किसी और की बारी
collect-here = शिक्षक के लिए: नतीजे यहाँ जुटाएँ
simple-mode = सरल मोड
simple-about = बड़ी टाइलों वाला एक खेल: न घड़ी, न अंक, न हार। जब तक आप न निकलें, यह चालू रहता है।
simple-unnamed = बिना नाम की फ़ोटो: { $count }। गड्डी में उनके नाम लिखें; जोड़ी मिलने पर नाम दिखता और बोला जाता है।
simple-how-to-leave = निकलने के लिए कोने का ताला दबाएँ और सवाल का उत्तर दें।
simple-start = सरल मोड शुरू करें
simple-give = किसी को दें
simple-file = यह फ़ाइल बिना इंटरनेट सीधे यही खेल खोलती है।
simple-leave = सरल मोड से निकलें
simple-gate = सरल मोड से निकलने के लिए:
simple-wrong = गलत। यह आज़माएँ:
simple-check = उत्तर जाँचें
simple-needs-cards = सरल मोड को { $count } अलग-अलग कार्ड चाहिए। और जोड़ें, या दूसरी गड्डी चुनें।
simple-where = इसे लगाने के लिए गड्डी खोलें और “सरल मोड” चुनें।
