### Model-translated. No native speaker has checked it.

## Everywhere

language-name = ไทย
window-title = Lianlian: เชื่อมคู่และจำคู่
lianlian = Lianlian
link = เชื่อมคู่
memory = จำคู่
match = จับคู่คำ
classic-memory = จำคู่
back = กลับ
close = ปิด
dismiss = ซ่อน
more = เพิ่มเติม
fewer = น้อยลง
in-seconds = { $seconds } วิ
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }วิ
number = { $number }
percent = { $share }%
stars-earned = { $stars } จาก 3 ดาว

## Home

link-pitch = เชื่อมเบี้ยที่เหมือนกัน เลี้ยวได้ไม่เกินสองครั้ง ทุกกระดานชนะได้
memory-pitch = ดูให้ดี แล้วหาคู่ที่ซ่อนอยู่
play-classic = เล่นคลาสสิก
play-classic-memory = เล่นคลาสสิก
daily-done = เล่นแล้ว
with-friends = เพื่อน
take-lesson = เพิ่งเคยเล่น? ลองบทเรียนสั้น ๆ
days-in-a-row = { $days } วันติดกัน
enter-code = ใส่รหัส
continue = เล่นต่อ
game-progress = { $game } · { $done } จาก { $pairs } คู่
more-unfinished = ค้างอยู่อีก { $count } เกม

## With friends

about-together = จำคู่สำหรับสองถึงสี่คน ผลัดกันเล่นบนเครื่องนี้
about-code = เล่นกระดานที่เพื่อนส่งมา ถ้าจะส่งบ้าง ให้ชนะเกมแล้วเลือก “ท้าเพื่อน”
about-computer = ไม่มีเพื่อนอยู่ใกล้ ๆ? มีคู่แข่งสามคนรออยู่ในเกมจำคู่

## Unfinished games

unfinished-games = เกมที่ค้างอยู่
none-unfinished = ไม่มีเกมค้างอยู่
pairs-done = { $done } จาก { $pairs } คู่
discard-game = ทิ้ง { $game }
discard-question = ทิ้งเกมนี้ไหม
discard = ทิ้ง
keep-it = เก็บไว้

## Modes, and what sets their records apart

classic = คลาสสิก
journey = ผจญภัย
daily = รายวัน
daily-of = รายวัน { $date }
free-play = เล่นอิสระ
relaxed = สบาย ๆ
sums = คิดเลข
challenge = คำท้า
together = ด้วยกัน
versus-computer = คอมพิวเตอร์
level = ด่าน { $number }
tile-count = { $count } เบี้ย
face-count = เบี้ย { $count } แบบ
no-ring = เส้นอ้อมกระดานไม่ได้
rolling = ทีละใบ
with-preview = ดูก่อน
no-preview = ไม่ดูก่อน
timed-preview = ดูก่อน { $seconds } วิ
sums-level = คิดเลข ระดับ { $level }
shift-none = อยู่กับที่
shift-down = ตกลง
shift-up = ลอยขึ้น
shift-left = เลื่อนซ้าย
shift-right = เลื่อนขวา
shift-split-vertical = แยกบนล่าง
shift-split-horizontal = แยกซ้ายขวา
shift-meet-vertical = ชิดจากบนล่าง
shift-meet-horizontal = ชิดจากซ้ายขวา
shift-shear-horizontal = เลื่อนสวนซ้ายขวา
shift-shear-vertical = เลื่อนสวนขึ้นลง
shift-corners = ไปที่มุม
shift-centre = เข้าตรงกลาง
easy = ง่าย
normal = ปกติ
hard = ยาก
forgetful = ขี้ลืม
sharp = หัวไว
perfect = ไร้ที่ติ

## Before a game

no-game = ไม่มีเกมที่นี่
no-game-reason = เกมนี้จบแล้ว หรือยังไม่เปิด
start = เริ่ม
loading-pictures = กำลังโหลดรูป…
goal-join = เชื่อมเบี้ยที่เหมือนกัน เลี้ยวได้ไม่เกินสองครั้ง
goal-shift = หลังจับได้แต่ละคู่ เบี้ยจะ{ $shift }
new-shift = ใหม่
goal-stars = แต่ละคู่เพิ่ม { $bonus } วิ จบโดยเหลือเวลา { $time } จะได้สามดาว
goal-flowers = ดอกไม้จับคู่กับดอกไม้ใดก็ได้ ฤดูจับคู่กับฤดูใดก็ได้
goal-ice = เบี้ยที่เป็นน้ำแข็งเลือกไม่ได้ จะละลายเมื่อเบี้ยข้าง ๆ หายไป
goal-veils = เบี้ยที่มีม่านจะคว่ำอยู่ แตะเพื่อดู ถ้าพลาดก็เสียแค่เวลา
learn-ice = บทเรียนสั้นเรื่องน้ำแข็ง
learn-veils = บทเรียนสั้นเรื่องม่าน
goal-memorise = จำการ์ดให้ได้ แล้วหาคู่
goal-memorise-within = มีเวลาจำการ์ด { $seconds } วิ
goal-rolling = ถ้าพลาด การ์ดใบล่าสุดจะหงายค้างไว้
goal-two-flip = เปิดการ์ดทีละสองใบ
goal-take-turns = เปิดการ์ดสองใบ ได้คู่จะได้เล่นต่อ
goal-sums = จับคู่โจทย์กับคำตอบ
deck-shortage = กระดานนี้ต้องใช้การ์ด { $need } ใบ แต่สำรับมี { $have } ใบ ที่เหลือใช้ตัวเลข

## Numbered games

game-number = เกม { $number }
send-number = ใครเปิดลิงก์นี้จะได้กระดานเดียวกัน โดยไม่เห็นการเดินของคุณ
send-number-locally = ที่อยู่ของหน้านี้ใช้ได้เฉพาะที่นี่ เพื่อนวางลิงก์ใน “ใส่รหัส” ก็จะได้กระดานเดียวกัน
number-to-play = เล่นตามหมายเลข
bad-number = หมายเลขเกมมีแต่ตัวเลข ไม่เกิน 19 หลัก
seen-before = คุณเคยเล่นกระดานนี้แล้ว เกมนี้จึงเป็นการซ้อม
option-unknown = ลิงก์นี้มีตัวเลือกที่เกมไม่รู้จัก: “{ $name }”
option-twice = ลิงก์นี้ระบุ “{ $name }” สองครั้ง
option-clash = ในลิงก์นี้ “{ $name }” ใช้ร่วมกับตัวเลือกอื่นไม่ได้
option-value = ในลิงก์นี้ “{ $name }” เป็น “{ $value }” แต่ต้องเป็น{ $allowed }
option-no-deal = ตัวเลือกเหล่านี้สร้างกระดานที่ชนะได้ไม่ได้
level-not-open = การผจญภัยของคุณยังไม่ถึงด่านนี้ เล่นได้ แต่จะไม่เก็บดาว
allowed-words = อย่างใดอย่างหนึ่งใน { $words }
allowed-only = { $number }
allowed-numbers = จำนวนเต็มตั้งแต่ { $least } ถึง { $most }
allowed-seconds = { $words } หรือ { $least } ถึง { $most } วินาที
allowed-link-size = คอลัมน์และแถว เช่น 18x8 ตั้งแต่ 1x2 ถึง 48x48
allowed-memory-size = คอลัมน์และแถว เช่น 4x4 ตั้งแต่ 3x2 ถึง 10x6 โดยจำนวนการ์ดเป็นเลขคู่

## The board, for screen readers

board = กระดาน
place = แถว { $row } คอลัมน์ { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, คำใบ้, { $place }
cell-answer = { $contents }, คู่ที่ถูก, { $place }
cell-twin = { $contents }, เบี้ยที่เหมือนกัน, { $place }
cell-matched = { $contents }, จับคู่แล้ว, { $place }
empty = ว่าง
wall = กำแพง
face-down = คว่ำอยู่
veiled = เบี้ยมีม่าน
a-frozen = { $name }, เป็นน้ำแข็ง
said-held = เลือก { $tile } แล้ว
said-released = เลิกเลือกแล้ว
said-linked = เชื่อม { $tile } แล้ว เหลือ { $pairs } คู่
said-thawed = เชื่อม { $tile } แล้ว ละลาย { $thawed } เบี้ย เหลือ { $pairs } คู่
said-not-the-same = ไม่เหมือนกัน
said-paired = ถูกต้อง: { $front }, { $back } เหลือ { $pairs } คู่
said-new-board = กระดานใหม่มาแล้ว
said-corrected = พลาด { $front } คู่กับ { $back } ที่{ $place }
said-hint = คำใบ้: { $tile } ที่{ $first } และ{ $second }
said-undone = ย้อนแล้ว
said-redone = ทำซ้ำแล้ว
said-shuffled = สับแล้ว
said-replayed = { $first } กับ { $second }
said-ten-seconds = เหลือสิบวินาที
said-turned = { $card }, { $place }.
said-pair = ได้คู่!
said-miss = ไม่ใช่คู่กัน
said-your-turn = ตาคุณ
said-turn = ตาของ { $player }

## Around the board

time-left = เหลือเวลา
time = เวลา
score = คะแนน
with-help = มีตัวช่วย
level-label = ด่าน
memorise = จำไว้
combo = คอมโบ ×{ $count }
play-with-friends = เล่นกับเพื่อน
this-game = เกมนี้
pause = พัก
paused = พักอยู่
resume = เล่นต่อ
restart = เริ่มใหม่
hint = คำใบ้
undo = ย้อน
redo = ทำซ้ำ
shuffle = สับ
highlight-twins = เน้นเบี้ยที่เหมือนกัน
show-solution = ดูเฉลย
countdown-off = ปิดการนับถอยหลัง
ready = พร้อม
pick-a-card = เลือกการ์ด
pass-turn = ตาคอมพิวเตอร์
give-up = ยอมแพ้
give-up-question = ยอมแพ้เกมนี้ไหม
first-attempt-counts = วันนี้นับเฉพาะครั้งนี้ ครั้งต่อไปเป็นการซ้อม
streak-will-end = สถิติ { $days } วันติดกันของคุณจะจบลง ครั้งต่อไปของวันนี้เป็นการซ้อม
counts-as-loss = จะนับว่าเล่นแล้วและแพ้
keep-playing = เล่นต่อไป
confirm-give-up = ใช่ ยอมแพ้
menu = เมนู
zoom-in = ขยาย
zoom-out = ย่อ
replay-previous = ก่อนหน้า
replay-next = ถัดไป
stuck = ไม่มีทางเดินแล้ว
lost = เกมนี้ชนะไม่ได้แล้ว
unsure = บอกไม่ได้ว่ายังชนะได้หรือไม่
unproved = คู่ที่ทำเครื่องหมายดูดีที่สุด แต่อาจไม่ชนะ
left-running = เวลาเดินต่อระหว่างที่คุณไม่อยู่
rewind = ย้อน { $moves } ตา ไปจุดที่ชนะได้
shuffle-for-star = สับโดยเสียหนึ่งดาว
shuffle-from-stock = สับ (เหลือ { $left } ครั้ง)
shuffle-rest = สับที่เหลือ
take-back-move = ย้อนหนึ่งตา

## Players

you = คุณ
friend = เพื่อน
computer = คอม
star = ดาว
heart = หัวใจ
moon = จันทร์
tree = ต้นไม้
players = ผู้เล่น
player-count = กี่คน
player-number = ผู้เล่น { $number }
new-game = เกมใหม่

## Notices

thinking = กำลังคิด…
new-game-dealt = นี่คือเกมใหม่
take-back = กลับเกมเดิม
update-ready = มีรุ่นใหม่แล้ว เกมของคุณบันทึกไว้แล้ว
reload = โหลดใหม่
skip-tips = ข้าม
tip-pick-equal = เลือกเบี้ยที่เหมือนกันสองตัวที่อยู่ใกล้กัน
tip-line = ต้องมีเส้นเชื่อมถึงกัน เลี้ยวไม่เกินสองครั้ง
tip-pick-light = เลือกการ์ดสีอ่อน
tip-pick-partner = ทีนี้เลือกใบที่เป็นคู่กัน
tip-memorise = จำไว้ว่าแต่ละคู่อยู่ตรงไหน
tip-turn-card = เลือกการ์ดเพื่อเปิด
tip-take-answer = เครื่องหมายถูกคือคู่ที่ถูก เลือกเลย
tip-go-on = ได้คู่แล้ว! หาคู่อื่นต่อเลย
crash-title = มีบางอย่างผิดพลาด
crash-advice = Lianlian หยุดทำงาน โหลดใหม่แล้วเกมจะกลับมาตามที่บันทึกไว้
crash-incomplete = โหลดบางส่วนของ Lianlian ไม่ได้ ตรวจการเชื่อมต่อแล้วโหลดใหม่
home-screen = หน้าแรก
notice-set-aside = ข้อมูลบางส่วนเสียหายหรือมาจากรุ่นที่ใหม่กว่า จึงแยกเก็บไว้โดยไม่แก้ไข ดูได้ที่ สถิติ
notice-not-stored = พื้นที่เก็บข้อมูลของเบราว์เซอร์ถูกบล็อกหรือเต็ม เล่นต่อได้แต่จะไม่บันทึก โปรดอนุญาตหรือเพิ่มที่ว่าง
notice-setting-not-stored = ไม่ได้บันทึกการตั้งค่า เพราะพื้นที่เก็บข้อมูลของเบราว์เซอร์ถูกบล็อกหรือเต็ม โปรดอนุญาตหรือเพิ่มที่ว่าง
notice-draft-not-stored = ฉบับร่างนี้จะหายเมื่อปิดหน้า เพราะพื้นที่เก็บข้อมูลของเบราว์เซอร์ถูกบล็อกหรือเต็ม โปรดอนุญาตหรือเพิ่มที่ว่าง
notice-result-not-stored = ไม่ได้บันทึกผลนี้ เพราะพื้นที่เก็บข้อมูลของเบราว์เซอร์ถูกบล็อกหรือเต็ม โปรดอนุญาตหรือเพิ่มที่ว่าง
notice-results-not-deleted = ลบได้ไม่หมด เพราะพื้นที่เก็บข้อมูลของเบราว์เซอร์ถูกบล็อก
notice-results-not-exported = สร้างสเปรดชีตไม่ได้ โหลดใหม่แล้วลองอีกครั้ง
notice-too-many-turns = เส้นนั้นต้องเลี้ยว { $turns } ครั้ง แต่เลี้ยวได้ไม่เกินสอง
notice-no-path = มีเบี้ยอื่นขวางอยู่ เอาออกก่อน
notice-reshuffled = ไม่มีทางเดินและสิทธิ์สับหมดแล้ว จึงสับให้โดยเสียหนึ่งดาว
notice-no-shuffle = มีกำแพงขวาง สับอย่างไรก็ไม่ชนะ ลองย้อนหนึ่งตา
notice-frozen-in = มีน้ำแข็งขวาง สับอย่างไรก็ไม่ชนะ ลองย้อนหนึ่งตา
notice-frozen = เป็นน้ำแข็งอยู่ เอาเบี้ยข้าง ๆ ออกก่อน
notice-record-full = เกมนี้ยาวเกินกว่าจะใช้ตัวช่วยเพิ่ม
notice-no-hints = คำใบ้หมดแล้ว
notice-twins-on = เลือกเบี้ยเพื่อดูตัวที่เหมือนกัน
notice-twins-off = เลิกเน้นเบี้ยที่เหมือนกันแล้ว
notice-solver-failed = โหลดคำใบ้ไม่ได้ ลองอีกครั้ง ครั้งนี้ไม่นับเป็นตัวช่วย
notice-given-away = คุณเห็นเฉลยของกระดานนี้แล้ว จึงนับว่ามีตัวช่วย
notice-seen-in-challenge = คุณรู้จักกระดานนี้จากคำท้า ยังนับวันติดกัน แต่นับว่ามีตัวช่วย
notice-earlier-daily = นี่ยังเป็นเกมรายวันของ { $date } เกมของวันนี้รออยู่ที่หน้าแรก
notice-language-not-loaded = โหลด { $name } ไม่ได้ ตรวจการเชื่อมต่อแล้วเลือกอีกครั้ง
notice-deck-not-loaded = โหลดสำรับไม่ได้ เกมนี้จึงใช้ตัวเลข โหลดใหม่แล้วลองอีกครั้ง
notice-deck-not-saved = ไม่ได้บันทึก: { $fault } สำรับจะอยู่จนกว่าจะปิดหน้านี้
not-opened = ไม่ได้เปิด: { $fault }
notice-deck-not-deleted = ไม่ได้ลบ: { $fault }
notice-deck-not-exported = ไม่ได้ส่งออก: { $fault }
notice-imported = นำเข้าแล้ว ผลใหม่ { $results } รายการ
notice-import-not-stored = นำเข้าไว้ชั่วคราว แต่พื้นที่เก็บข้อมูลถูกบล็อกหรือเต็ม โปรดเก็บไฟล์ไว้
notice-not-imported = ไม่ได้นำเข้าอะไรเลย: { $fault }
notice-copied = คัดลอกแล้ว

## Faults, as the end of a sentence

fault-empty = ไฟล์ว่างเปล่า
fault-not-picture = ไม่ใช่รูปที่เบราว์เซอร์นี้อ่านได้
fault-heic = เบราว์เซอร์นี้อ่าน HEIC ไม่ได้ ให้บันทึกเป็น JPEG
fault-too-large = เกินขีดจำกัด (รูปละ 100 MB หรือ 260 เมกะพิกเซล และ zip ละ 1 GB)
fault-too-many = เกินขีดจำกัด (สำรับละ 5,000 ใบหรือ 255 รูป และ zip หรือโฟลเดอร์ละ 1,000 ไฟล์)
fault-duplicate = ซ้ำ หรือดูเหมือนซ้ำ
fault-newer = มาจาก Lianlian รุ่นที่ใหม่กว่า
fault-damaged = เสียหาย ถูกเข้ารหัส หรือเป็นไฟล์ชนิดอื่น
fault-not-sound = ไม่ใช่เสียงที่เบราว์เซอร์นี้อ่านได้ ให้บันทึกเป็น MP3 หรือ WAV
fault-silent = ไม่ได้ยินเสียงอะไรเลย
fault-sound-too-long = เกินขีดจำกัด (เสียงละ 10 วินาทีและ 6 MB)
fault-too-many-sounds = เกินขีดจำกัด (สำรับละ 480 เสียง หรือรวม 30 MB)
fault-storage = พื้นที่เก็บข้อมูลของเบราว์เซอร์ถูกบล็อกหรือเต็ม
fault-not-loaded = โหลดบางส่วนของหน้าไม่ได้ ลองอีกครั้ง

## Results

cleared = ผ่านแล้ว!
time-up = หมดเวลา
all-found = เจอครบทุกคู่!
all-matched = จับคู่ครบแล้ว!
right-first-time = ถูกตั้งแต่ครั้งแรก
you-win = คุณชนะ!
player-wins = { $player } ชนะ!
draw = เสมอ!
pairs-left = เหลือคู่
ranked-apart = เกมที่มีตัวช่วยมีสถิติแยกต่างหาก
picks = เปิด
forgot = ลืม
bad-luck = โชคไม่ดี
perfect-memory = ถ้าจำได้หมดจะเปิด { $picks } ครั้ง หรือ { $time } ตามความเร็วของคุณ
recent-games = เกมล่าสุด เทียบกับการจำได้หมด
you-were-faster = คุณเร็วกว่า!
friend-leads = { $name } ยังนำอยู่
daily-streak = ติดกัน { $days } วัน
practice = ซ้อม: เฉพาะครั้งแรกเท่านั้นที่เป็นสถิติได้
new-best = สถิติใหม่!
first-win = ชนะครั้งแรก!
well-done = เก่งมาก!
star-late = เสียหนึ่งดาว: ขาดอีก { $seconds } วิ จึงจะถึง { $mark } ที่สามดาวต้องการ
star-no-clock = เสียสองดาว: ปิดการนับถอยหลังไว้
star-reshuffled = เสียหนึ่งดาวทุกครั้งที่กระดานตันและสิทธิ์สับหมด
on-to-level = ไปด่าน { $number }
on-to-daily = { $game }ของวันนี้
new-best-with-help = สถิติใหม่แบบมีตัวช่วย
your-best = สถิติของคุณ: { $time }
your-best-with-help = สถิติแบบมีตัวช่วย: { $time }
suggest-backup = เบราว์เซอร์นี้อาจลบสถิติของคุณ สำรองข้อมูลไว้
play-again = เล่นอีกครั้ง
same-board-again = เล่นกระดานเดิม
finish-untimed = เล่นให้จบโดยไม่จับเวลา
next-level = ด่านถัดไป
another-opponent = เปลี่ยนคู่แข่ง
watch-rival = ดูเกมของเพื่อน
watch-own = ดูเกมของคุณ

## Challenges

challenge-friend = ท้าเพื่อน
send-link = ส่งลิงก์นี้ เพื่อนจะเล่นกระดานเดียวกันแข่งกับเวลาของคุณ
send-code = ที่อยู่ของหน้านี้ใช้ได้เฉพาะที่นี่ ให้ส่งรหัสนี้ แล้วเพื่อนวางใน “ใส่รหัส”
send-code-from-file = ส่งรหัสนี้ แล้วเพื่อนวางใน “ใส่รหัส” ของ Lianlian ที่ไหนก็ได้
copy = คัดลอก
share = แชร์…
send-reply = ส่งผลของคุณกลับไป
send-reply-link = ส่งลิงก์นี้ จะเห็นว่าใครชนะ และดูได้ทั้งสองเกม
your-name = ชื่อของคุณ
optional = ไม่ใส่ก็ได้
the-link = ลิงก์ที่จะส่ง
the-code = รหัสที่จะส่ง
qr-code = คิวอาร์โค้ด
qr-too-long = เกมนี้ยาวเกินไปสำหรับคิวอาร์โค้ด
qr-failed = ไม่มีคิวอาร์โค้ด: { $fault }
a-challenge = คำท้า
paste-code = วางรหัสหรือลิงก์
challenge-newer = คำท้านี้มาจาก Lianlian รุ่นที่ใหม่กว่า โหลดใหม่แล้วลองอีกครั้ง
challenge-illegal = เกมนี้ไม่ได้ชนะตามกติกา ขอให้เพื่อนส่งมาใหม่
challenge-damaged = คำท้านี้ถูกตัดหรือเสียหาย ขอให้เพื่อนส่งมาใหม่ทั้งหมด
challenge-game = { $game } { $pairs } คู่
your-friend = เพื่อนของคุณ
challenger = ผู้ท้า
entry-scored = { $name } ใช้เวลา { $time } ได้ { $score } คะแนน
entry-picked = { $name } ใช้เวลา { $time } เปิด { $picks } ครั้ง
entry-lost = { $name } หมดเวลา ได้ { $score } คะแนน
entry-helped = เกมนั้นมีตัวช่วย
entry-practice = นั่นไม่ใช่ครั้งแรก
watch-player = ดู { $name }
other-games-stay = เกมอื่นของคุณยังอยู่เหมือนเดิม
earlier-challenge = คุณยังเล่นคำท้าก่อนหน้าไม่จบ
your-answer = คุณเล่นแล้ว: { $result }
accept = รับคำท้า
go-on-with-that = เล่นอันนั้นต่อ

## The Journey

journey-progress = { $stars } จาก { $most } ดาว ชนะด่านเพื่อเปิดด่านถัดไป
locked = ล็อกอยู่
play-level = เล่นด่าน { $number }
chapter-progress = บทที่ { $number } · { $stars } จาก { $most } ดาว
chapter-garden = สวนหยก
chapter-lake = สวนผลไม้ริมทะเลสาบ
chapter-lanterns = งานโคมไฟ
chapter-tea-house = โรงน้ำชา
chapter-frost = ช่องเขาน้ำแข็ง
chapter-masks = งานเลี้ยงหน้ากาก
chapter-river = สายน้ำไหล
chapter-aurora = แสงเหนือ
chapter-complete = จบบทแล้ว: { $name }
journey-complete = การผจญภัยจบแล้ว!
finale = จากสวนหยกถึงแสงเหนือ คุณชนะครบทุกด่าน ได้ { $stars } จาก { $most } ดาว ที่เหลือยังรอคุณอยู่
finale-perfect = จากสวนหยกถึงแสงเหนือ คุณชนะครบทุกด่านและได้ครบ { $most } ดาว ขอบคุณที่เล่น
opens-table = จบบทนี้เพื่อเปิดโต๊ะ “{ $name }”
opens-back = จบบทนี้เพื่อเปิดลายหลังการ์ด “{ $name }”
use-table = ใช้โต๊ะ “{ $name }” ในเกมอื่น
use-back = ใช้ลายหลังการ์ด “{ $name }” ทุกที่
table = โต๊ะ
card-back-design = ลายหลังการ์ด
usual-look = ปกติ
more-rewards = ดาวจากการผจญภัยจะเปิดแบบอื่นเพิ่ม และแต่ละบทจะเปิดโต๊ะหรือลายหลังการ์ด
reward-name =
    { $chapter ->
        [1] ไผ่
        [2] ทะเลสาบ
        [3] พลบค่ำ
        [4] เครื่องเขิน
        [5] ธารน้ำแข็ง
        [6] หน้ากาก
        [7] แม่น้ำ
       *[8] แสงเหนือ
    }
level-name =
    { $number ->
        [33] ก้อนน้ำแข็ง
        [34] ไอติมแท่ง
        [35] ถุงมือ
        [36] ตุ๊กตาหิมะ
        [37] เกล็ดหิมะ
        [38] บ้านน้ำแข็ง
        [39] ภูเขา
        [40] เพนกวิน
        [41] โดมิโน
        [42] กุญแจ
        [43] หน้ากาก
        [44] แมว
        [45] คำถาม
        [46] โคมไฟ
        [47] นกฮูก
        [48] แพนด้า
        [49] บันได
        [50] ธง
        [51] แมงกะพรุน
        [52] ปราสาท
        [53] ว่าว
        [54] ปลา
        [55] ผีเสื้อ
        [56] เจดีย์
        [57] ถ้วยชา
        [58] ต้นสน
        [59] หงส์
        [60] จรวด
        [61] พระจันทร์
        [62] เรือใบ
        [63] หัวใจ
       *[64] มงกุฎ
    }

## The Daily

try-counts = ครั้งนี้นับ ชนะเพื่อเริ่มนับวันติดกัน
try-counts-for-streak = ครั้งนี้นับ ชนะแล้วจะได้ { $days } วันติดกัน
try-is-practice = ครั้งต่อไปเป็นการซ้อม
past-day-is-practice = วันที่ผ่านมาเป็นการซ้อม ไม่มีผลต่อวันติดกัน
today-went = วันนี้: { $result }
that-day-went = วันนั้น: { $result }
calendar = ปฏิทิน
play-today = เล่นของวันนี้
earlier-month = เดือนก่อน
later-month = เดือนถัดไป
practised = ซ้อมแล้ว
past-days = เลือกวันที่ผ่านมาเพื่อซ้อม
share-day = แชร์ผล
gives-nothing-away = บอกแค่ผลของคุณ ไม่เผยกระดาน
text-to-send = ข้อความที่จะส่ง
day-heading = Lianlian: { $game } { $date }
pick-count = เปิด { $picks } ครั้ง

## Setting up Link

link-setup = เชื่อมคู่: เล่นอิสระ
board-classic = คลาสสิก
board-full = เต็ม
board-small = ชิเซ็นโชเล็ก
board-shisen = ชิเซ็นโช
board-large = ชิเซ็นโชใหญ่
board-huge = ชิเซ็นโชยักษ์
board-chinese = มีดอกไม้
board-custom = กำหนดเอง
board-pasted = วางกระดาน
about-shisen = ชิเซ็นโชคือเกมเชื่อมคู่แบบญี่ปุ่น ใช้ไพ่นกกระจอกเรียงเต็มสี่เหลี่ยม
columns = คอลัมน์
rows = แถว
different-faces = จำนวนแบบของเบี้ย
ring = เส้นอ้อมนอกกระดานได้
shift = หลังเดินแต่ละตา เบี้ยจะ
ice = น้ำแข็ง
veils = ม่าน
amount-none = ไม่มี
amount-few = น้อย
amount-many = มาก
frozen-count = น้ำแข็ง { $count }
veiled-count = ม่าน { $count }
ice-with-shift = น้ำแข็งใช้ได้เฉพาะเมื่อเบี้ยไม่เลื่อน เลือกอย่างใดอย่างหนึ่ง
difficulty = ความยาก
clock = นาฬิกา
count-up = จับเวลา
count-down = นับถอยหลัง
no-clock = ไม่มี
seconds = วินาที
bad-countdown = นับถอยหลังได้ตั้งแต่ 1 ถึง 1,000,000 วินาที
bad-size = กระดานมีขนาดตั้งแต่ 1 × 2 ถึง 48 × 48
bad-faces = กระดานนี้ใช้เบี้ยได้ 1 ถึง { $most } แบบ
your-board = กระดานของคุณ
board-notation = พิมพ์แถวละบรรทัด จุดคือช่องว่าง # คือกำแพง นอกนั้นคือเบี้ย
zero-is-face = 0 คือเบี้ย ไม่ใช่ช่องว่าง
play-this-board = เล่นกระดานนี้
shuffle-to-win = สับให้ชนะได้
play-as-it-is = เล่นตามนี้เลย
pasted-impossible = กระดานนี้ชนะไม่ได้
pasted-undecided = บอกไม่ได้ว่ากระดานนี้ชนะได้หรือไม่
pasted-empty = ไม่มีเบี้ยเลย
pasted-ragged = บรรทัด { $line } มี { $found } ช่อง แต่บรรทัดอื่นมี { $expected } ช่อง
pasted-too-large = กระดานใหญ่สุด 48 × 48 และมีเบี้ยไม่เกิน 255 แบบ
pasted-open-quote = บรรทัด { $line }: ไม่ได้ปิดเครื่องหมายคำพูด
pasted-only-separators = บรรทัด { $line } มีแต่ตัวคั่น ให้ใส่จุดหรือลบออก
pasted-one-cell = บรรทัด { $line } ถูกอ่านเป็นช่องเดียว เอาเครื่องหมายคำพูดออก แล้วคั่นช่องด้วยเว้นวรรคหรือจุลภาค
pasted-odd-face = “{ $face }” มีจำนวนเป็นเลขคี่ จึงจับคู่ไม่ครบ
pasted-unreadable = อ่านไม่ได้: { $reason }
note-title = บรรทัด { $line } ถูกอ่านเป็นชื่อเรื่อง
note-size = บรรทัด { $line } ถูกอ่านเป็นขนาดกระดาน
note-maybe-title = บรรทัด { $line } ถูกอ่านเป็นแถว แต่ดูเหมือนเลขคอลัมน์หรือขนาดกระดาน ถ้าใช่ให้ลบออก
note-zero = 0 ถูกอ่านเป็นช่องว่าง ถ้าเป็นเบี้ย ให้ใช้สวิตช์ด้านบน
note-minus-one = -1 ถูกอ่านเป็นเบี้ย ใช้ # แทนกำแพง หรือจุดแทนช่องว่าง
note-bracket = “{ $face }” ถูกอ่านเป็นเบี้ย ถ้าวงเล็บไม่ใช่ส่วนของชื่อ ให้ลบออก
note-spaces-part = บรรทัด { $line }: เว้นวรรคถูกอ่านเป็นตัวคั่นด้วย ชื่อที่มีเว้นวรรคให้ใส่เครื่องหมายคำพูด
note-spaces-empty = เว้นวรรคถูกอ่านเป็นตัวคั่น ถ้าแต่ละตัวอักษรคือเบี้ย ให้ใช้จุดแทนช่องว่าง

## Setting up Memory

memory-setup = จำคู่: เล่นอิสระ
size = ขนาด
cards = การ์ด
pictures = รูปภาพ
numbers = ตัวเลข
sums-1 = บวก
sums-2 = บวกและลบ
sums-3 = มีสูตรคูณ
sums-4 = มีหารด้วย
rule = กติกา
two-at-a-time = ทีละสองใบ
preview = ดูก่อน
preview-none = ไม่ดู
preview-until-ready = จนกว่าจะพร้อม
second-count = { $seconds } วินาที
against-computer = แข่งกับคอมพิวเตอร์
opponent = คู่แข่ง
never-peeks = คอมพิวเตอร์ไม่แอบดู รู้เฉพาะการ์ดที่เห็นด้วยกันแล้ว
pair-count = { $count } คู่
about-forgetful = จำได้แค่สามใบล่าสุด เหมาะสำหรับเกมแรก
about-sharp = จำได้แปดใบ และใช้ได้ไว
about-perfect = ไม่เคยลืมสักใบ คุณต้องมีโชคด้วย

## Decks

deck = สำรับ
decks = สำรับ
more-decks = สำรับอื่น
stickers = สติกเกอร์
nature = ผลไม้และสัตว์
mahjong = ไพ่นกกระจอก
own-pictures = เล่นด้วยคำและรูปของคุณเอง
choose-pictures = เลือกรูปหรือรายการคำ
drop-pictures = หรือลากมาวางที่นี่: รูป โฟลเดอร์ zip, CSV, Word หรือ Excel ทุกอย่างอยู่ในเครื่องนี้ เว้นแต่คุณแชร์หรือเล่นในห้อง
type-words = วางหรือพิมพ์รายการคำ
decks-unread = อ่านสำรับของคุณไม่ได้: { $fault }
unsaved-drafts = ยังไม่ได้บันทึก
go-on = ทำต่อ
discard-draft = ทิ้งฉบับร่าง
discard-draft-question = ทิ้งฉบับร่างนี้ไหม
edit = แก้ไข
export-deck = ส่งออกเป็นไฟล์สำรับ
delete = ลบ
rename = เปลี่ยนชื่อ
duplicate = ทำสำเนา
deck-deleted = ลบ “{ $name }” แล้ว เลิกทำได้ภายในหนึ่งวัน
undo-delete = เลิกทำ
search-decks = ค้นหาสำรับและการ์ด
no-deck-found = ไม่มีสำรับที่มีคำเหล่านี้
delete-deck-question = ลบสำรับนี้ไหม
delete-for-good = ลบถาวร
your-deck = สำรับของคุณ
my-deck = สำรับของฉัน
name = ชื่อ
play-link = เล่นเชื่อมคู่
play-memory = เล่นจำคู่
play-match = เล่นจับคู่คำ
save = บันทึก
reading-pictures = กำลังอ่านรูป
skipped = ข้าม { $name }: { $fault }
draft-faces = การ์ด { $count } ใบ
tap-to-adjust = แตะการ์ดเพื่อแก้ไขหรือเอาออก
add-words = เพิ่มลงสำรับ
adjust = ปรับแต่ง
crop-zoom = ซูม
crop-across = ซ้ายขวา
crop-down = ขึ้นลง
face-name = ชื่อรูป
done = เสร็จ
remove = เอาออก
try-words = ลองเกมคำศัพท์
your-words = คำของคุณ
play = เล่น
open-deck = เปิด
about-choosing-deck = แตะสำรับเพื่อใช้ในคลาสสิกและเกมอื่น
a-deck = สำรับ
card-count = { $count } ใบ
and-more = { $name } และอีก { $count } รายการ
front = ด้านหน้า
card-back = ด้านหลัง
card-note = หมายเหตุ
show-notes = แสดงหมายเหตุ เช่น คำอ่าน
unit = หน่วย
units = หน่วยที่จะเล่นหรือแชร์
all-units = ทั้งหมด
no-unit = ไม่มีหน่วย
no-back = ไม่มี
a-back = { $name }, ด้านหลัง
picture-for-back = ใช้รูปเป็นด้านหลัง
pair-names = จับคู่แต่ละรูปกับชื่อของมัน
voice = อ่านออกเสียงการ์ดที่เลือก
listen = ฝึกฟัง: ฟังด้านหนึ่งแทนการดู
listen-off = ปิด
listen-fronts = ฟังด้านหน้า
listen-backs = ฟังด้านหลัง
goal-listen = เลือกลำโพงเพื่อฟังการ์ด
a-sound = เสียง
has-sound = มีเสียง
front-sound = เสียงด้านหน้า
back-sound = เสียงด้านหลัง
record-sound = อัดเสียง
stop-recording = หยุด
sound-file = ไฟล์เสียง
hear-sound = ฟัง
remove-sound = เอาเสียงออก
sound-not-taken = ไม่ได้เพิ่มเสียง: { $fault }
microphone-refused = ไมโครโฟนถูกบล็อกสำหรับหน้านี้ อนุญาตในการตั้งค่าเว็บไซต์ของเบราว์เซอร์ หรือเลือกไฟล์เสียง
microphone-insecure = เบราว์เซอร์ให้อัดเสียงเฉพาะที่อยู่ https หรือบนคอมพิวเตอร์ที่รัน Lianlian ให้เลือกไฟล์เสียงแทน
microphone-unavailable = ไม่พบไมโครโฟน หรือโปรแกรมอื่นใช้อยู่ ตรวจสอบ หรือเลือกไฟล์เสียง
voice-languages = ภาษาสำหรับเสียงอ่าน
fronts-are-in = ด้านหน้า
backs-are-in = ด้านหลัง
language-by-script = ตามตัวอักษร
starter-decks = สำรับให้ลอง
starter-words = คำแรก ๆ
starter-tables = สูตรคูณ
starter-animals = สัตว์
paste-list = สองคอลัมน์จากสเปรดชีต หรือคำเฉย ๆ
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = ตัวคั่นและหัวตาราง
list-preview = รายการตามที่อ่านได้
column-number = คอลัมน์ { $number }
left-out = ไม่ใช้
replace-words = แทนคำในสำรับด้วยรายการนี้
separator = คั่นด้วย
separator-tab = แท็บ
separator-comma = จุลภาค
separator-semicolon = อัฒภาค
separator-bar = ขีดตั้ง: |
separator-dash = ขีดกลาง
separator-equals = เครื่องหมายเท่ากับ
separator-colon = ทวิภาค
separator-space = เว้นวรรค
separator-lines = บรรทัดละใบ
separator-words = คำละใบ
separator-characters = ตัวอักษรละใบ
separator-own = ข้อความอื่น
own-separator = ข้อความนั้น
try-separator = อ่านโดยใช้: { $separator }
has-header = แถวแรกเป็นหัวตาราง
make-header = ใช้แถวแรกเป็นหัวตาราง
sheet = ชีต
sheets-alike = ทุกชีตที่คล้ายกัน
encoding = การเข้ารหัส
encoding-gbk = จีนตัวย่อ (GBK)
encoding-big5 = จีนตัวเต็ม (Big5)
encoding-japanese = ญี่ปุ่น (Shift JIS)
encoding-korean = เกาหลี (EUC-KR)
encoding-western = ยุโรปตะวันตก
encoding-central = ยุโรปกลาง
encoding-cyrillic = ซีริลลิก
encoding-arabic = อาหรับ
leave-file-out = ไม่ใช้ไฟล์นี้
list-cards = รายการนี้มีการ์ด { $count } ใบ
list-header = บรรทัด { $line } ถูกอ่านเป็นหัวตาราง
list-maybe-header = บรรทัด { $line } เป็นการ์ด แต่อาจเป็นหัวตาราง
list-maybe-separator = รายการนี้อ่านแบบอื่นได้ด้วย
list-long-skipped = ข้ามบรรทัด { $line } จนกว่าแต่ละด้านจะไม่เกิน 200 ตัวอักษร
list-brackets = ตั้งแต่บรรทัด { $line } ไม่ใช้วงเล็บหลังด้านหน้า เพราะมีคอลัมน์หมายเหตุแล้ว
list-unit-shortened = ตั้งแต่บรรทัด { $line } ชื่อหน่วยถูกตัดเหลือ 40 ตัวอักษร
list-blank-rows = ข้ามแถวว่าง { $count } แถว
list-hidden-rows = ข้ามแถวที่ซ่อนใน “{ $sheet }” { $count } แถว ตั้งแต่แถว { $row }
list-empty-columns = ข้ามคอลัมน์ว่าง { $count } คอลัมน์
list-one-sided = การ์ดที่มีด้านเดียว { $count } ใบ
list-repeats = ข้ามรายการซ้ำ { $count } รายการ
list-quotes-are-text = บรรทัด { $line } มีเครื่องหมายคำพูดเกิน จึงอ่านเครื่องหมายคำพูดทั้งหมดเป็นข้อความ
list-spaces-part = เว้นวรรคถูกอ่านเป็นตัวคั่น วลีให้ใส่เครื่องหมายคำพูด
list-skipped-sheet = ข้ามชีต “{ $name }”
list-formatted = เซลล์ { $cell } เป็นวันที่หรือตัวเลขที่จัดรูปแบบ อ่านได้เป็น { $read }
list-in-file = { $name }: { $why }
list-failed = อ่านรายการไม่ได้: { $fault }
list-empty = ไม่มีคำเลย
list-too-large = รายการใหญ่ได้ไม่เกิน 10 MB แบ่งเป็นรายการเล็กลง
list-too-large-unpacked = แตกไฟล์แล้วเกิน 100 MB แบ่งเป็นรายการเล็กลง
list-too-many = สำรับมีได้ไม่เกิน 5,000 ใบ และนี่จะเกิน แบ่งเป็นรายการเล็กลง
list-too-many-rows = รายการมีได้ไม่เกิน 20,000 แถว แบ่งเป็นรายการเล็กลง
list-too-wide = บรรทัด { $line } มีเกิน 200 คอลัมน์ ลบคอลัมน์ที่ไม่ใช้
list-too-long = บรรทัด { $line } มีด้านที่ยาวเกิน 200 ตัวอักษร ทำให้สั้นลง
list-encoding = ไม่ใช่ข้อความที่เข้ารหัสแบบ { $name } เลือกการเข้ารหัสด้านล่าง หรือบันทึกจาก Excel เป็น CSV UTF-8
list-damaged = เวิร์กบุ๊กหรือเอกสารนี้เสียหาย บันทึกใหม่อีกครั้ง
list-is-anki = นี่คือแพ็กเกจ Anki ใน Anki ให้เลือก File, Export แล้ว Notes in Plain Text
list-is-apple = ไฟล์นี้มาจาก Pages หรือ Numbers ในแอปนั้นให้เลือก ไฟล์ ส่งออกเป็น แล้ว Word หรือ Excel
list-is-pdf = นี่คือ PDF คัดลอกรายการมาวางที่นี่ หรือใช้ไฟล์ต้นฉบับ
list-is-other-document = นี่คือไฟล์ Office รุ่นเก่าหรือถูกเข้ารหัส หรือเป็นเอกสารชนิดอื่น บันทึกเป็น .xlsx หรือ .docx โดยไม่มีรหัสผ่าน
notice-list-unread = รายการมีปัญหา แก้ไขหรือล้างก่อน
notice-zip-names = ชื่อไฟล์ใน zip นี้ไม่ใช่ UTF-8 จึงอาจแสดงผิด ถ้าต้องการชื่อเดิม ให้แตกไฟล์แล้วเพิ่มรูปโดยตรง
keep-deck = เก็บสำรับนี้
notice-deck-kept = เก็บแล้ว อยู่ใน สำรับ
offer-newer = นี่คือรุ่นปรับปรุงของสำรับที่คุณมี
offer-same = การ์ดเหล่านี้อยู่ในสำรับของคุณแล้ว
offer-older = คุณมีสำรับนี้รุ่นที่ใหม่กว่า และจะคงไว้ตามเดิม
offer-conflict = คุณเคยแก้การ์ดเหล่านี้เอง รุ่นของคุณจึงจะยังอยู่ด้วย
offer-has-draft = สำเนาของคุณมีการแก้ไขที่ยังไม่บันทึก บันทึกหรือทิ้งก่อน แล้วเปิดอีกครั้ง
open-draft = ดูสิ่งที่ฉันแก้
open-your-copy = เปิดสำเนาของคุณ
what-changes = สิ่งที่เปลี่ยน
cards-changed = แก้ไข { $count } ใบ
cards-removed = เอาออก { $count } ใบ
cards-added = เพิ่มใหม่ { $count } ใบ
languages-changed = ภาษาของเสียงอ่านเปลี่ยนไป
media-changed = (เสียงหรือรูปอื่น)
update-deck = อัปเดตสำรับของฉัน
keep-both = เก็บทั้งสอง
notice-deck-updated = อัปเดตสำรับแล้ว
notice-both-kept = ทั้งสองรุ่นอยู่ใน สำรับ แล้ว
print = พิมพ์
share-deck = แชร์
download-as-game = ดาวน์โหลดเป็นเกม
making-game = กำลังสร้างไฟล์…
game-downloaded = ส่งไฟล์นี้ให้ใครก็ได้ เปิดในเบราว์เซอร์ได้โดยไม่ต้องมีเน็ต
share-this-deck = แชร์สำรับนี้
deck-has-changes = สำรับนี้มีการแก้ไขที่ยังไม่บันทึก
save-and-share = บันทึกและแชร์
deck-reach-anyone = ใครสแกนโค้ดหรือเปิดลิงก์ก็เล่นได้ ไม่ต้องมีบัญชี
deck-reach-network = ลิงก์นี้เปิดได้เฉพาะอุปกรณ์ในเครือข่ายนี้ และเฉพาะตอนที่ Lianlian ทำงานอยู่ที่นี่
deck-reach-nobody = ลิงก์นี้เปิดได้เฉพาะเครื่องนี้ ถ้าจะให้คนอื่น ให้ดาวน์โหลดเป็นเกม
deck-reach-file = เกมนี้เป็นไฟล์ จึงไม่มีลิงก์ ดาวน์โหลดสำรับเป็นเกมแล้วส่งไป
deck-too-long-for-qr = สำรับนี้ยาวเกินไปสำหรับคิวอาร์โค้ด
deck-too-long = สำรับนี้ยาวเกินไปสำหรับลิงก์ ดาวน์โหลดเป็นเกมแล้วส่งไป
deck-has-pictures = รูปใส่ในลิงก์ไม่ได้ ดาวน์โหลดสำรับเป็นเกมซึ่งใครก็เปิดได้ ส่วนไฟล์สำรับใช้สำหรับคนที่มี Lianlian และต้องการแก้ไข
deck-not-here = สำรับนี้ไม่อยู่ในเครื่องนี้ ถ้าจะส่งสำรับ ให้ใช้ปุ่ม แชร์
link-damaged = ลิงก์นี้เสียหาย ขอให้ส่งมาใหม่
link-cut = ลิงก์นี้ถูกตัด เพราะแอปแชตมักตัดข้อความยาว ขอลิงก์เต็ม ขอทีละหน่วย หรือขอเป็นไฟล์
link-long-for-chat = ลิงก์นี้ยาวจนแอปแชตอาจตัด และนักเรียนสแกนจากจอใหญ่ไม่ได้
link-long-for-wall = คิวอาร์โค้ดนี้ถี่เกินกว่าจะสแกนจากหลังห้อง
send-unit-or-file = เลือกหน่วยด้านบน หรือส่งเป็นไฟล์
send-file = ส่งเป็นไฟล์แทนได้
link-has-no-sounds = เสียงใส่ในลิงก์ไม่ได้ ส่งเป็นไฟล์เพื่อให้มีเสียงด้วย
link-newer = ลิงก์นี้มาจาก Lianlian รุ่นที่ใหม่กว่า โหลดใหม่แล้วลองอีกครั้ง
link-too-large = ลิงก์นี้มีมากกว่าที่สำรับรับได้ คือ 5,000 ใบ ด้านละ 200 ตัวอักษร
qr-enlarge = แตะเพื่อดูเต็มจอ
qr-shrink = แตะเพื่อกลับ
embed = ใส่ในหน้าเว็บ
embed-game = เกม
embed-code = HTML
copy-code = คัดลอก HTML
goal-join-sides = เชื่อมเบี้ยสีอ่อนกับเบี้ยสีเข้มที่เป็นคู่กัน เลี้ยวได้ไม่เกินสองครั้ง
goal-match-sides = การ์ดสีอ่อนคู่กับการ์ดสีเข้ม
goal-answer = จับคู่การ์ดแต่ละใบกับคำตอบ ถ้าพลาดจะเห็นเฉลยและเสียเวลา 3 วินาที
needs-backs = เกม{ $game }ต้องใช้สำรับที่การ์ดมีสองด้าน เช่น คำกับความหมาย
deck-passed-over = “{ $name }” ไม่พอดีกับกระดานนี้ เกมนี้จึงใช้สำรับอื่น
play-fitted = เล่นบนกระดานที่พอดีกับสำรับ
play-only = เล่นเฉพาะ “{ $name }”
round-progress = รอบ { $number } · ทำแล้ว { $known } จาก { $cards } ใบ
practice-progress = ซ้อม · ทำแล้ว { $known } จาก { $cards } ใบ
confused = คุณสับสนใบเหล่านี้
next-round = รอบถัดไป
practise = ซ้อมใบเหล่านี้
review = ทบทวน
start-review = ทบทวนเลย
about-review = การ์ดที่คุณตอบในเกมจับคู่คำจะกลับมาก่อนที่คุณจะลืม เก็บสำรับไว้ แล้วหน้าแรกจะบอกเมื่อถึงเวลาทบทวน
cards-to-review = มี { $count } ใบให้ทบทวน
most-urgent = ใบที่ควรทบทวนที่สุด: { $count }
all-for-today = วันนี้พอแค่นี้
more-can-wait = ยังมีอีก { $count } ใบ ทบทวนเมื่อไรก็ได้
review-more = ทบทวนต่อ
review-stop = เสร็จ
nothing-due = ยังไม่มีอะไรต้องทบทวน
next-review = ทบทวนครั้งต่อไป: { $date }
finding-due = กำลังหาการ์ดที่ถึงเวลาทบทวน…
review-failed = อ่านการ์ดที่ต้องทบทวนไม่ได้: { $fault }
keep-to-review = เก็บสำรับนี้ไว้ แล้วการ์ดจะกลับมาเมื่อถึงเวลา
your-progress = ความก้าวหน้าของคุณ
stage-known = จำได้
stage-learning = กำลังเรียน
stage-due = ถึงเวลา
stage-new = ใหม่
most-mixed-up = สับสนบ่อยที่สุด
miss-count = พลาด { $count } ครั้ง
reset-progress = ล้างความก้าวหน้า
progress-was-reset = ล้างความก้าวหน้าแล้ว เลิกทำได้ภายในหนึ่งวัน
progress-unread = อ่านคำตอบก่อนหน้าของคุณไม่ได้: { $fault }
notice-progress-not-changed = ความก้าวหน้าของคุณไม่ได้เปลี่ยน: { $fault }
answers = คำตอบ
notice-right-but-blocked = คู่นี้ถูก! แต่มีเบี้ยอื่นขวางอยู่ เอาออกก่อน
notice-no-voice = เครื่องนี้ไม่มีเสียงอ่านภาษานั้น เพิ่มได้ในการตั้งค่าของเครื่อง

## Records and backups

records = สถิติ
no-records = เล่นให้จบสักเกม แล้วจะแสดงที่นี่
played = เล่น
won = ชนะ
best = ดีที่สุด
best-with-help = ดีที่สุดแบบมีตัวช่วย
average = เฉลี่ย
top-score = คะแนนสูงสุด
streak = ติดกัน
win-rate = อัตราชนะ
stars = ดาว
wins-and-share = { $wins } ({ $share })
other-games = เกมอื่น
top-ten = สิบอันดับแรก
top-ten-with-help = สิบอันดับแรกแบบมีตัวช่วย
trend-time = เวลาของการชนะ { $count } ครั้งล่าสุด ยิ่งน้อยยิ่งดี
trend-score = คะแนนของการชนะ { $count } ครั้งล่าสุด ยิ่งมากยิ่งดี
trend-lead = จำนวนคู่ที่นำ ใน { $count } เกมล่าสุด
points = { $score } คะแนน
finished = จบแล้ว
player-won = { $player } ชนะ
drawn = เสมอ
winner-unknown = ไม่ได้บันทึกผู้ชนะ
practice-tag = ซ้อม
play-number-again = เล่นเกม { $number } อีกครั้ง
export-csv = ส่งออกเป็น CSV
reading-records = กำลังอ่านสถิติ…
records-unread = อ่านสถิติไม่ได้ บางรายการจึงอาจหายไป: { $fault }
try-again = ลองอีกครั้ง
each-game = แต่ละเกม
not-won = ไม่ชนะ
place-number = อันดับ { $place }
place-unknown = ไม่ทราบอันดับ
show-more = แสดงเพิ่ม
delete-result-question = ลบผลนี้ไหม
delete-results = ลบผลทั้งหมด
delete-results-question = ลบผลทั้งหมดไหม
delete-results-details = จะลบ { $count } รายการ ดาวจากการผจญภัยและวันติดกันจะหายไปด้วย
keep-them = เก็บไว้
backup = ข้อมูลสำรอง
backup-contents = ไฟล์เดียวมีทั้งสถิติ เกม การตั้งค่า สำรับ คำตอบ และฉบับร่าง การนำเข้าจะเพิ่มสิ่งที่ขาด สำรับที่ถูกแก้ทั้งสองฝั่งจะเก็บไว้ทั้งคู่
not-persistent = เบราว์เซอร์นี้ไม่รับรองว่าจะเก็บสถิติไว้ เช่น Safari จะลบเว็บที่ไม่ได้เปิดหนึ่งสัปดาห์ ควรส่งออกข้อมูลสำรองเป็นครั้งคราว
persistent = เบราว์เซอร์นี้รับรองว่าจะเก็บสถิติของคุณไว้
why-persist = คุณขอให้เก็บไว้ได้ เบราว์เซอร์อาจถามเพื่อขออนุญาต
no-promise-yet = เบราว์เซอร์ยังไม่ตกลง บางตัวจะตกลงเมื่อติดตั้งเกมแล้วเท่านั้น
ask-to-persist = ขอให้เก็บสถิติของฉัน
cannot-download = แอปนี้บันทึกไฟล์ไม่ได้ เปิดหน้านี้ในเบราว์เซอร์จากเมนูที่มุมจอ
home-screen-storage = บน iPhone หรือ iPad นั้น Safari กับแอปบนหน้าจอโฮมเก็บสถิติแยกกัน วิธีย้าย:
home-screen-export = ใน Safari เปิด สถิติ แล้วเลือก ส่งออกข้อมูลสำรอง
home-screen-import = ในแอป เปิด สถิติ เลือก นำเข้าข้อมูลสำรอง แล้วเลือกไฟล์นั้น
played-in-safari = เคยเล่นใน Safari? แอปนี้เก็บสถิติแยกต่างหาก ย้ายของคุณมาได้
export-backup = ส่งออกข้อมูลสำรอง
import-backup = นำเข้าข้อมูลสำรอง
set-aside-count = รายการที่แยกไว้เพราะเสียหายหรือมาจากรุ่นใหม่กว่า: { $count }
download-set-aside = ดาวน์โหลด
incomplete-backup = ข้อมูลสำรองนี้จะไม่ครบ
incomplete-backup-details = อ่านผลหรือสำรับบางรายการไม่ได้: { $fault }
deck-left-out = อ่านสำรับ “{ $name }” ไม่ได้: { $fault }
not-now = ไว้ก่อน
export-the-rest = ส่งออกส่วนที่เหลือ
imported = นำเข้าแล้ว
results = ผล
added = เพิ่ม
updated = อัปเดต
left-as-is = คงเดิม

## Settings

settings = การตั้งค่า
language = ภาษา
colours = สี
colours-auto = ตามเครื่อง
colours-light = สว่าง
colours-dark = มืด
sound = เสียง
buzz = การสั่น
text-size = ขนาดตัวอักษร
high-contrast = คอนทราสต์สูง
corner-numbers = ตัวเลขที่มุมไพ่นกกระจอก
untimed = ไม่จำกัดเวลา (เกมที่จับเวลาจะนับว่ามีตัวช่วย)
keep-second = เมื่อพลาด ให้เลือกเบี้ยตัวที่สองค้างไว้
lost-notice = บอกทันทีเมื่อเดินแล้วจะแพ้
miss-delay = การ์ดที่พลาดหงายค้าง
half-a-second = ครึ่งวินาที
until-next-pick = จนเลือกใหม่

## How to play

how-to-play = วิธีเล่น
manual-playing = คู่มือผู้เล่น (ภาษาอังกฤษ)
manual-teaching = คู่มือครู (ภาษาอังกฤษ)
help-link = เลือกเบี้ยที่เหมือนกันสองตัว ถ้าลากเส้นผ่านช่องว่างถึงกันได้โดยเลี้ยวไม่เกินสองครั้ง เบี้ยจะหายไป เก็บให้หมดกระดานเพื่อชนะ แบบคลาสสิกมีเวลา 60 วินาที
help-straight = ตรง
help-one-turn = เลี้ยวครั้งเดียว
help-two-turns = เลี้ยวสองครั้ง
help-ring = กระดานอื่นส่วนใหญ่ เส้นอ้อมด้านนอกได้ด้วย ทุกกระดานชนะได้ แต่เมื่อมีเบี้ยเหมือนกันสี่ตัว ลำดับจะสำคัญ คำใบ้จะบอกเสมอว่ายังชนะได้หรือไม่
help-twins = “เน้นเบี้ยที่เหมือนกัน” ในเมนูจะแสดงเบี้ยที่เหมือนกับตัวที่เลือก ซึ่งนับเป็นตัวช่วย เมื่อเกมมีตัวช่วยแล้ว การกดค้างหรือคลิกขวาก็ได้ผลเดียวกัน
help-memory = แบบคลาสสิก ดูตัวเลขยี่สิบตัวนานเท่าใดก็ได้ แล้วหาให้ครบสิบคู่ ถ้าพลาด ใบแรกจะคว่ำและใบใหม่หงายค้าง เวลาเริ่มเดินเมื่อเปิดใบแรก
help-two-flip = แบบอื่นจะเปิดทีละสองใบ ถ้าเล่นหลายคน ได้คู่จะได้เล่นต่อ ใครได้คู่มากที่สุดชนะ
keyboard = แป้นพิมพ์
help-keyboard = กด Tab ไปที่กระดาน แล้ว:
key-move = เลื่อน
key-row-ends = สุดแถว
key-pick = เลือก
key-pause = พักหรือเล่นต่อ
key-sound = เปิดหรือปิดเสียง

## The lesson

lesson-step = บทเรียน: { $step } จาก { $steps }
lesson-straight = เลือกเลข 1 ทั้งสองตัว เส้นตรงจะเชื่อมถึงกัน
lesson-one-turn = เส้นเลี้ยวได้ด้วย เลือกทั้งสองตัวอีกครั้ง
lesson-two-turns = เลี้ยวได้ถึงสองครั้ง เพื่ออ้อมสิ่งกีดขวาง
lesson-clear-the-way = สามครั้งมากเกินไป ลองเลข 1 ดู แล้วเปิดทางให้
lesson-thaw = เลข 2 ตัวหนึ่งเป็นน้ำแข็ง เชื่อมเลข 1 แล้วน้ำแข็งข้าง ๆ จะแตก
lesson-thaw-in-turn = น้ำแข็งแตกเฉพาะที่ติดกับคู่ ค่อย ๆ ไล่ลงมา
lesson-lift = เลือกเบี้ยที่คว่ำเพื่อดู แล้วเลือกตัวที่เหมือนกัน
lesson-recall = ถ้าพลาด เบี้ยจะคว่ำกลับ จำที่เห็นไว้
lesson-over = กติกามีแค่นี้!
lesson-last-word = เบี้ยเหมือนกัน ทางโล่ง เลี้ยวไม่เกินสองครั้ง เก็บให้หมดเพื่อชนะ
lesson-last-word-ice = น้ำแข็งขวางเส้นเหมือนเบี้ยทั่วไป และไม่ย้ายที่เมื่อสับ
lesson-last-word-veils = ดูกี่ครั้งก็ได้ ม่านจะติดกับเบี้ยแม้เบี้ยเลื่อน

## Rooms

rooms = ห้อง
play-in-a-room = เล่นในห้อง
about-a-room = แข่งกันตอนนี้เลย คนละเครื่อง
about-rooms = สร้างห้องแล้วแสดงรหัส เข้าได้ถึงห้าสิบคน ไม่ต้องมีบัญชี
create-room = สร้างห้อง
join = เข้าร่วม
have-a-room-code = มีรหัสไหม
room-code = รหัสห้อง
go-to-room = ไป
bad-room-code = รหัสห้องมีหกหลัก
room-title = ห้อง { $code }
back-to-room = กลับห้อง { $code }
no-rooms-here = Lianlian ชุดนี้ไม่มีห้อง ถ้าต้องการ ให้ดาวน์โหลดโปรแกรม Lianlian ลงคอมพิวเตอร์แล้วเปิด
rooms-unreachable = เซิร์ฟเวอร์ห้องไม่ตอบ หรือไม่ให้บริการเว็บนี้ ตรวจการเชื่อมต่อแล้วลองอีกครั้ง
race-by-link = แข่งด้วยลิงก์แทน
about-race-by-link = ทุกคนที่เปิดลิงก์นี้จะได้กระดานเดียวกัน นับถึงสาม กดเริ่มพร้อมกัน แล้วเทียบเวลา
open-this-game = เปิดเกมนี้
invite = คำเชิญ
scan-to-join = สแกนเพื่อเข้าร่วม หรือเปิดลิงก์
scan-on-this-network = สแกนเพื่อเข้าร่วม โดยใช้ Wi-Fi หรือเครือข่ายเดียวกัน
let-phones-join = ให้โทรศัพท์ในเครือข่ายนี้เข้าร่วม
room-only-here = ตอนนี้มีแต่คอมพิวเตอร์เครื่องนี้ที่เข้าห้องได้
a-phone-has-joined = มีโทรศัพท์เข้ามาแล้ว เครื่องอื่นก็สแกนได้
lan-not-switched = ไม่สำเร็จ ปิดหน้าต่าง Lianlian เปิดใหม่ แล้วลองอีกครั้ง
no-network = คอมพิวเตอร์นี้ไม่ได้ต่อเครือข่าย ต่อ Wi-Fi เดียวกับโทรศัพท์
phones-cannot-join = โทรศัพท์เข้าไม่ได้?
cause-firewall = ไฟร์วอลล์ของคอมพิวเตอร์นี้อาจบล็อกอยู่ ถ้าถามถึง Lianlian ให้เลือกอนุญาต
cause-guest-network = เครือข่ายสำหรับแขกและของบางโรงเรียนจะแยกอุปกรณ์ออกจากกัน ให้ทุกเครื่องใช้ Wi-Fi หลัก หรือฮอตสปอตของโทรศัพท์เครื่องเดียว
cause-adapter = คอมพิวเตอร์นี้อาจมีการเชื่อมต่ออื่น เช่น VPN หรือสายแลน ปิด VPN หรือลองที่อยู่อื่น
try-another-address = ลองที่อยู่อื่นของคอมพิวเตอร์นี้
room-is-locked = ห้องล็อกอยู่ คนใหม่เข้าไม่ได้
lock-room = ล็อกห้อง
only-watch = ฉันดูอย่างเดียว
change-game = เปลี่ยนเกม
minutes-a-round = นาทีต่อรอบ
no-limit = ไม่จำกัด
no-time-limit = ไม่จำกัดเวลา
host-sets-limit = ที่นี่ทุกคนมีเวลาเท่ากัน ขอให้เจ้าของห้องปิดการจำกัดเวลา
link-race = แข่งเชื่อมคู่
about-link-race = ทุกคนได้กระดานเดียวกัน เก็บให้หมดก่อนใคร
memory-race = แข่งจำคู่
about-memory-race = ทุกคนได้การ์ดชุดเดียวกัน หาให้ครบทุกคู่ก่อนใคร
memory-table = จำคู่แบบผลัดกัน
about-memory-table = สองถึงสี่คนผลัดกันบนกระดานเดียว ได้คู่จะได้เล่นต่อ
start-round = เริ่มรอบ
rematch = แข่งอีกรอบบนกระดานใหม่
needs-players = ต้องมีผู้เล่นสองคน กำลังรออีกคน
fetching-deck = กำลังเตรียมการ์ด…
waiting-for-start = รอ { $player } เริ่มรอบ
host-is-away = เจ้าของห้องไม่อยู่ คุณเริ่มได้เลย
host = เจ้าของห้อง
watching = กำลังดู
away = ไม่อยู่
head-count = ผู้เล่น { $count } คน
point-count = { $count } คะแนน
win-count = ชนะ { $count } ครั้ง
tally = คะแนนรวม
about-tally = ได้หนึ่งคะแนนต่อผู้เล่นแต่ละคนที่คุณชนะในรอบ
standings = อันดับ
round-number = รอบ { $number }
room-round = { $game } · รอบ { $number }
wins-the-round = { $player } ชนะรอบ { $number }!
round-drawn = รอบ { $number } เสมอ
you-placed-in = คุณได้อันดับ { $place } ใช้เวลา { $time }
you-finished-in = คุณจบใน { $time }
finished-too-late = รอบจบก่อนที่ผลของคุณจะส่งถึงห้อง
you-placed = คุณได้อันดับ { $place }
you-are-watching = รอบนี้คุณเป็นผู้ชม
mute = ปิดเสียง
unmute = เปิดเสียง
end-round = จบรอบ
end-round-question = จบรอบสำหรับทุกคนไหม
end-round-details = คนที่ยังไม่จบจะจัดอันดับตามจำนวนคู่
end-it = จบเลย
leave-room = ออก
leave-room-question = ออกจากห้องไหม
leave-room-details = ที่นั่งและคะแนนของคุณจะหายไป
host-leaves-details = ห้องยังอยู่ต่อ และคนที่อยู่นานที่สุดจะเป็นเจ้าของห้อง
stay = อยู่ต่อ
leave-for-good = ออกจากห้อง
remove-player = นำ { $player } ออก
remove-player-question = นำ { $player } ออกไหม
remove-player-details = ล็อกห้องด้วย ไม่อย่างนั้นเขาจะกลับมาด้วยชื่ออื่นได้
remove-them = นำออก
reconnecting = กำลังเชื่อมต่อใหม่…
server-is-gone = เซิร์ฟเวอร์ไม่ตอบ
table-waits = เกมนี้เล่นต่อไม่ได้ถ้าไม่มีเซิร์ฟเวอร์ กำลังเชื่อมต่อใหม่…
play-something-else = เล่นอย่างอื่น
race-out-of-reach = กำลังเชื่อมต่อใหม่… เล่นต่อเลย!
room-out-of-reach = เซิร์ฟเวอร์ไม่ตอบ กำลังเชื่อมต่อใหม่…
finish-alone = ห้องหายไปแล้ว เล่นต่อเลย!
finish-without-server = เซิร์ฟเวอร์หยุดแล้ว เล่นต่อเลย!
room-has-closed = ห้องนี้ปิดแล้ว
result-is-kept = ผลของคุณเก็บไว้ใน สถิติ
another-room = สร้างหรือเข้าห้องอื่น
play-here = เล่นที่นี่แทน
refused-version = หน้านี้กับเซิร์ฟเวอร์เป็นคนละรุ่น โหลดหน้าใหม่ ถ้ายังไม่ได้ ต้องอัปเดตอย่างใดอย่างหนึ่ง
refused-no-room = ไม่มีห้องที่ใช้รหัสนี้ อาจปิดไปแล้ว ตรวจรหัสกับเจ้าของห้อง
refused-stopped = เซิร์ฟเวอร์ถูกหยุด ห้องนี้จึงปิดแล้ว
refused-name = พิมพ์ชื่อ เพื่อให้คนอื่นรู้ว่าเป็นคุณ
refused-name-taken = มีคนในห้องใช้ชื่อนี้แล้ว เลือกชื่ออื่น
refused-full = ห้องเต็ม รับได้ { $most } คนไม่รวมเจ้าของห้อง ลองใหม่เมื่อมีคนออก
refused-locked = เจ้าของห้องล็อกห้องไว้ ขอให้ปลดล็อก
refused-removed = เจ้าของห้องนำคุณออกจากห้องแล้ว
refused-elsewhere = ที่นั่งของคุณถูกใช้อยู่ในแท็บอื่น
refused-deck-size = สำรับนั้นใหญ่เกินไป ห้องรับได้ { $megabytes } MB ใช้รูปให้น้อยลง
refused-deck-space = ตอนนี้เซิร์ฟเวอร์ไม่มีที่ให้สำรับเพิ่ม เลือกสำรับที่มีในตัว
refused-busy = ตอนนี้เซิร์ฟเวอร์เต็ม ลองใหม่ในอีกไม่กี่นาที
refused-other = เซิร์ฟเวอร์ไม่รับ โหลดหน้าใหม่แล้วลองอีกครั้ง
notice-reshuffled-for-time = ไม่มีทางเดินแล้ว จึงสับเบี้ยให้และเพิ่มเวลา { $seconds } วิ
notice-room-out-of-reach = ตอนนี้ติดต่อห้องไม่ได้ ลองใหม่อีกสักครู่

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = วงกลม 1
tile-1-of-bamboo = ไม้ไผ่ 1
tile-1-of-characters = ตัวอักษร 1
tile-2-of-dots = วงกลม 2
tile-2-of-bamboo = ไม้ไผ่ 2
tile-2-of-characters = ตัวอักษร 2
tile-3-of-dots = วงกลม 3
tile-3-of-bamboo = ไม้ไผ่ 3
tile-3-of-characters = ตัวอักษร 3
tile-4-of-dots = วงกลม 4
tile-4-of-bamboo = ไม้ไผ่ 4
tile-4-of-characters = ตัวอักษร 4
tile-5-of-dots = วงกลม 5
tile-5-of-bamboo = ไม้ไผ่ 5
tile-5-of-characters = ตัวอักษร 5
tile-6-of-dots = วงกลม 6
tile-6-of-bamboo = ไม้ไผ่ 6
tile-6-of-characters = ตัวอักษร 6
tile-7-of-dots = วงกลม 7
tile-7-of-bamboo = ไม้ไผ่ 7
tile-7-of-characters = ตัวอักษร 7
tile-8-of-dots = วงกลม 8
tile-8-of-bamboo = ไม้ไผ่ 8
tile-8-of-characters = ตัวอักษร 8
tile-9-of-dots = วงกลม 9
tile-9-of-bamboo = ไม้ไผ่ 9
tile-9-of-characters = ตัวอักษร 9
tile-east-wind = ลมตะวันออก
tile-south-wind = ลมใต้
tile-west-wind = ลมตะวันตก
tile-north-wind = ลมเหนือ
tile-red-dragon = มังกรแดง
tile-green-dragon = มังกรเขียว
tile-white-dragon = มังกรขาว
tile-plum-blossom = ดอกเหมย
tile-spring = ฤดูใบไม้ผลิ
tile-orchid = กล้วยไม้
tile-summer = ฤดูร้อน
tile-chrysanthemum = เบญจมาศ
tile-autumn = ฤดูใบไม้ร่วง
tile-bamboo = ต้นไผ่
tile-winter = ฤดูหนาว
tile-apple = แอปเปิล
tile-panda = แพนด้า
tile-banana = กล้วย
tile-cat = แมว
tile-grapes = องุ่น
tile-dog = หมา
tile-watermelon = แตงโม
tile-rabbit = กระต่าย
tile-orange = ส้ม
tile-pig = หมู
tile-strawberry = สตรอว์เบอร์รี
tile-frog = กบ
tile-pineapple = สับปะรด
tile-fox = จิ้งจอก
tile-cherries = เชอร์รี
tile-chick = ลูกเจี๊ยบ
tile-pear = ลูกแพร์
tile-penguin = เพนกวิน
tile-peach = ลูกท้อ
tile-elephant = ช้าง
tile-lemon = เลมอน
tile-lion = สิงโต
tile-kiwi = กีวี
tile-owl = นกฮูก
tile-blueberries = บลูเบอร์รี
tile-whale = วาฬ
tile-avocado = อะโวคาโด
tile-crab = ปู
tile-coconut = มะพร้าว
tile-turtle = เต่า
tile-dragon-fruit = แก้วมังกร
tile-bee = ผึ้ง
tile-starfruit = มะเฟือง
tile-octopus = หมึกยักษ์
tile-mangosteen = มังคุด
tile-butterfly = ผีเสื้อ
tile-happy = ดีใจ
tile-in-love = ตกหลุมรัก
tile-cool = เท่
tile-crying = ร้องไห้
tile-angry = โกรธ
tile-sleepy = ง่วง
tile-party = ปาร์ตี้
tile-proud = ภูมิใจ
tile-poorly = ไม่สบาย
tile-angelic = เทวดา
tile-pirate = โจรสลัด
tile-hungry = หิว
tile-singing = ร้องเพลง
tile-sneaky = เจ้าเล่ห์
tile-frozen = หนาวจนแข็ง
tile-clever = ฉลาด
tile-scared = กลัว
tile-dapper = หล่อเนี้ยบ

## Battle

battle = ประลอง
about-battle = แข่งเชื่อมคู่กับคอมพิวเตอร์ พร้อมไอเทม
goal-battle = เก็บกระดานให้หมดก่อนใคร จับคู่เร็วติดกันจะได้ไอเทม
help-battle = จับคู่เร็วสี่คู่จะได้ไอเทม หรือสองคู่ถ้าคุณตามอยู่ ถือได้สามชิ้น การโจมตีจะไปที่คู่แข่งที่นำอยู่
items = ไอเทม
bomb = ระเบิด
about-bomb = เก็บให้คุณหนึ่งคู่
shield = โล่
about-shield = เมื่อยกแล้วจะกันการโจมตีครั้งถัดไป
about-veils-item = ปิดเบี้ยของผู้นำครึ่งหนึ่ง
mirror = กระจก
about-mirror = กลับด้านกระดานของผู้นำ
fog = หมอก
about-fog = ทำให้กระดานของผู้นำมัว
no-item = ไม่มีไอเทม
next-item = ไอเทมถัดไป
item-for = { $item } ใส่ { $player }
item-earned = ได้{ $item }
attack-received = จาก { $player }: { $what }
under-veils = ม่านปิดเบี้ยของคุณครึ่งหนึ่ง
under-mirror = กระจกกลับด้านกระดานของคุณ
under-fog = หมอกทำให้กระดานของคุณมัว
attack-stopped = โล่ของคุณกัน { $player } ไว้ได้
attack-was-stopped = { $player } มีโล่
attack-sent = ส่ง{ $item }ไปที่ { $player } แล้ว
attack-ended = การโจมตีจบแล้ว
said-shielded = ยกโล่แล้ว
key-item = ใช้ไอเทม
computers = คอมพิวเตอร์
computer-number = คอม { $number }
computer-count = คอมพิวเตอร์ { $count } ตัว
change-opponents = เปลี่ยนคู่แข่ง
their-pace = ความเร็วคู่แข่ง
gentle = ช้า
steady = ปานกลาง
swift = เร็ว
about-pace = คอมพิวเตอร์เห็นเท่าที่คุณเห็น และใช้เวลานานขึ้นกับคู่ที่หายาก
board-patterns = ลวดลาย

## Endless

endless = ไม่รู้จบ
goal-endless = แต่ละคู่เพิ่มเวลา และแต่ละกระดานยากขึ้นทีละน้อย ผ่านให้ได้มากที่สุด
board-number = กระดาน { $number }
board-count = { $count } กระดาน
walls = กำแพง
pair-adds = +{ $seconds } วิ
end-run = จบเกม
run-over = จบเกมแล้ว
boards-cleared = กระดานที่ผ่าน
trend-boards = กระดานที่ผ่านใน { $count } เกมล่าสุด ยิ่งมากยิ่งดี
challenge-run = ไม่รู้จบ บนกระดานชุดเดียวกัน
entry-ran = { $name } ทำได้ { $result }
you-did-better = คุณทำได้ดีกว่า!
notice-reshuffled-for-free = ไม่มีทางเดินแล้ว จึงสับเบี้ยให้

## Drawing a board

draw-a-board = วาดกระดาน
drawn-board = วาดเอง
change-or-keep = แก้หรือเก็บกระดานนี้
brush = แปรง
plain-tile = เบี้ย
eraser = ลบ
a-marked = { $name }, มีกากบาท
clear-drawing = ล้าง
keep-drawing = เก็บ
kept = เก็บแล้ว
mirroring = สมมาตร
mirror-none = ปิด
mirror-sides = ซ้ายขวา
mirror-quarters = สี่ทิศ
grid-size = ตาราง
drawing-keys = ใช้แป้นพิมพ์: ลูกศรเลื่อน Enter วาด และ Shift กับลูกศรขยายสิ่งที่อยู่ในช่อง
drawing-ready = { $count } คู่ พร้อมเล่น
drawing-odd = มีเบี้ยหนึ่งตัวไม่มีคู่ จะถูกตัดออก
drawing-not-for-rooms = ถ้ามีน้ำแข็ง ห้องรับได้ไม่เกิน 36 คู่
drawing-too-few = วาดเบี้ยอย่างน้อยสองตัว
drawing-sealed-off = กำแพงล้อมเบี้ยจำนวนคี่ไว้ตรงกากบาท เปิดกำแพงหรือเพิ่มเบี้ย
drawing-stranded = กำแพงกั้นเบี้ยที่มีกากบาทจากคู่ทุกตัว เปิดทางให้
drawing-never-thaws = น้ำแข็งที่มีกากบาทจะไม่มีวันละลาย วางเบี้ยไว้ข้าง ๆ
drawing-frozen-in = น้ำแข็งที่มีกากบาททำให้เก็บเบี้ยไม่ได้ ลดน้ำแข็งหรือเพิ่มเบี้ย
your-boards = กระดานของคุณ
drawings-in-rooms = เมื่อคุณสร้างห้อง จะเลือกกระดานเหล่านี้มาแข่งเชื่อมคู่ได้
delete-drawing-question = ลบกระดานนี้ไหม
notice-drawing-kept = สิ่งที่วาดค้างไว้อยู่ใน “กระดานของคุณ” แล้ว
send-drawing = ใครเปิดลิงก์นี้ก็เล่นและเก็บกระดานของคุณได้
drawing-damaged = ลิงก์ของกระดานนี้ถูกตัดหรือเสียหาย ขอให้ส่งมาใหม่ทั้งหมด
drawing-newer = กระดานนี้มาจาก Lianlian รุ่นที่ใหม่กว่า โหลดใหม่แล้วลองอีกครั้ง
drawing-too-large = กระดานที่วาดต้องมี 1 ถึง { $side } คอลัมน์และแถว แต่ของลิงก์นี้ไม่ใช่

## Options of Link, and looks

show-open-pairs = แสดงจำนวนคู่ที่เชื่อมได้
open-pair-count = เชื่อมได้: { $count }
music = ดนตรี
backdrop = ฉากหลัง
backdrop-bamboo = ไผ่
backdrop-waves = คลื่น
backdrop-lattice = ลายสาน
backdrop-clouds = เมฆ
backdrop-stars = ฟ้ายามค่ำ
tile-set = ชุดเบี้ย
set-porcelain = กระเบื้อง
set-jade = หยก
set-wood = ไม้
set-rose = กุหลาบ
set-gold = ทอง
opens-with-stars = { $stars } ดาว
shisen-sho = ชิเซ็นโช
finish-with = จบโดยเหลือ { $time }
finish-in-time = จบให้ทันเวลา

## Class games, reports and homework

teach-a-class = สอนในชั้นเรียน
about-teaching = เกมทั้งชั้น การบ้าน และรายงาน
class-game = เกมทั้งชั้น
about-class-game = จับคู่การ์ดจนหมดเวลา ตอบถูกได้หนึ่งคะแนน พลาดเสียหนึ่งคะแนน
about-class-room = ทุกคนเล่นคำของคุณบนเครื่องของตัวเอง เดี่ยวหรือเป็นทีม คุณจะเห็นว่าพลาดคำไหน
needs-cards = ต้องมีการ์ดที่มีด้านหลัง { $count } ใบ เลือกสำรับอื่นหรือเพิ่มหน่วย
waiting-for-class = กำลังรอนักเรียนเข้าร่วม
teams = ทีม
team = ทีม
no-teams = ไม่มี
team-count = { $count } ทีม
about-teams = กดตัวเลขอีกครั้งเพื่อคละทีม ถ้าจะย้ายผู้เล่น ให้กดดินสอข้างชื่อ
team-name =
    { $number ->
        [0] ทีมแดง
        [1] ทีมน้ำเงิน
        [2] ทีมเขียว
        [3] ทีมเหลือง
        [4] ทีมม่วง
        [5] ทีมส้ม
        [6] ทีมชมพู
       *[7] ทีมน้ำตาล
    }
give-names = แจกชื่อให้
you-are = คุณคือ { $player }
show-on-wall = แสดงบนจอใหญ่
wall-in-new-window = ในหน้าต่างที่สอง
add-minute = เพิ่มหนึ่งนาที
host-has-paused = เจ้าของห้องพักรอบไว้
leaders = ผู้นำ
round-is-over = รอบ { $number } จบแล้ว
you-scored = คุณมี { $count } คะแนน
teacher-leaves-details = ห้องจะปิดสำหรับทุกคน รายงานของคุณยังอยู่ในเครื่องนี้
manage-player = แก้ไข { $player }
give-seat = ย้ายไปเครื่องอื่น
about-seat-code = ให้ { $player } ดูคนเดียว บนเครื่องใหม่ให้สแกน หรือเปิดห้องแล้วพิมพ์รหัสที่นั่ง
seat-code = รหัสที่นั่ง
seat-code-lasts = ใช้ได้ครั้งเดียวภายใน { $minutes } นาที ชื่อ ทีม และคะแนนจะย้ายตามไป
have-a-seat-code = มีรหัสที่นั่งไหม
refused-seat-given = เจ้าของห้องย้ายที่นั่งของคุณไปเครื่องอื่นแล้ว
refused-seat-code = รหัสที่นั่งผิด ใช้แล้ว หรือหมดอายุ ตรวจดู หรือขอรหัสใหม่จากเจ้าของห้อง
notice-deck-too-large = สำรับนั้นมีขนาด { $megabytes } MB แต่ห้องรับได้ { $most } MB เลือกบางหน่วยในหน้าของสำรับ หรือใช้รูปให้น้อยลง
reports = รายงาน
about-reports = เกมทั้งชั้นและการบ้านแต่ละครั้งจะมีรายงานที่นี่ เฉพาะในเครื่องนี้
report-is-kept = รายงานนี้อยู่ในเครื่องนี้ ที่ เพื่อน → สอนในชั้นเรียน
round-in-a-room = รอบในห้อง
teach-again = การ์ดที่ควรสอนอีกครั้ง
nothing-missed = ไม่มีใครพลาดเลย
every-card = การ์ดทุกใบ
percent-right = ถูก { $percent }%
not-asked = ไม่ได้ถาม
play-hardest = เล่นการ์ดที่ยากที่สุด
hardest-cards = การ์ดที่ยากที่สุด
download-report = ดาวน์โหลดรายงาน
heading-points = คะแนน
heading-pairs = คู่
heading-cards-done = การ์ดที่ทำแล้ว
heading-right = ถูก
heading-misses = พลาด
heading-missed = การ์ดที่พลาด
heading-mix-ups = คู่ที่สับสน
delete-report = ลบรายงานนี้
delete-report-question = ลบรายงานนี้ไหม
report-not-here = รายงานนี้ไม่อยู่ในเครื่องนี้ เปิดในเครื่องที่สร้างรายงาน
reports-unread = อ่านรายงานไม่ได้: { $fault }
notice-report-not-stored = เก็บรายงานไม่ได้ ดาวน์โหลดก่อนปิดหน้านี้
notice-report-not-deleted = ไม่ได้ลบรายงาน: { $fault }
homework = การบ้าน
set-homework = สั่งการบ้าน
how-to-set-homework = เปิดสำรับแล้วเลือก สั่งการบ้าน นักเรียนจะส่งรหัสกลับมา
goal = เป้าหมาย
homework-goal =
    { $count ->
        [1] ตอบการ์ดทั้ง { $cards } ใบให้ถูก
        [2] ตอบการ์ดทั้ง { $cards } ใบให้ถูกใบละสองครั้ง
       *[other] ตอบการ์ดทั้ง { $cards } ใบให้ถูกใบละ { $count } ครั้ง
    }
cards-left-out = การ์ดที่ไม่ใช้ เพราะไม่มีด้านหลังหรือมีด้านซ้ำกับใบอื่น: { $count }
make-the-link = สร้างลิงก์
homework-has-pictures = การบ้านส่งทางลิงก์ซึ่งใส่รูปไม่ได้ เลือกสำรับหรือหน่วยที่มีแต่คำ
homework-too-long = การบ้านมีได้ไม่เกิน { $most } ใบ เลือกหน่วยน้อยลงหรือสำรับที่สั้นกว่า
send-homework = ส่งสิ่งนี้ให้นักเรียน
homework-out-of-reach = นักเรียนเปิดที่อยู่นี้จากบ้านไม่ได้ ให้สั่งการบ้านใน Lianlian ที่อยู่บนเว็บ
collect-results = รวบรวมผล
paste-codes = วางรหัสที่ส่งกลับมา มีข้อความแชตติดมาด้วยก็ได้
codes-read = อ่านได้ { $count } รหัส
no-codes-found = ไม่มีรหัสในข้อความนั้น ทุกรหัสขึ้นต้นด้วย LLH1
code-damaged-at = บรรทัด { $line } “{ $excerpt }”: รหัสนี้เสียหาย ขอให้ส่งมาใหม่
code-newer-at = บรรทัด { $line } “{ $excerpt }”: รหัสนี้มาจากรุ่นที่ใหม่กว่า โหลดใหม่แล้ววางอีกครั้ง
code-for-other-homework = บรรทัด { $line }: รหัสของ { $player } เป็นของการบ้านชิ้นอื่น
for-honest-pupils = ใช้กับนักเรียนที่ซื่อสัตย์ รหัสไม่ได้พิสูจน์ว่าใครเล่นหรือเล่นอย่างไร
unknown-homework = นี่คือผลของ { $player } สำหรับการบ้านที่ไม่อยู่ในเครื่องนี้ ถ้าคุณเป็นครู ให้เปิดลิงก์การบ้านที่นี่ เลือกรวบรวมผล แล้วเปิดลิงก์นี้อีกครั้ง
homework-needs-name = พิมพ์ชื่อ เพื่อให้ครูรู้ว่าเป็นงานของใคร
homework-progress = { $done } จาก { $needed }
homework-done = เก่งมาก { $player }! ครบแล้ว
send-result = ส่งสิ่งนี้ให้ครู
send-so-far = ส่งเท่าที่ทำแล้ว
see-the-cards = ดูการ์ด
someone-else = ให้คนอื่นทำบนเครื่องนี้
collect-here = สำหรับครู: รวบรวมผลที่นี่
simple-mode = โหมดง่าย
simple-about = เกมเดียว เบี้ยใหญ่ ไม่มีเวลา ไม่มีคะแนน ไม่มีแพ้ จะเปิดอยู่จนกว่าคุณจะออก
simple-unnamed = รูปที่ไม่มีชื่อ { $count } รูป แก้ไขสำรับเพื่อตั้งชื่อ ชื่อจะแสดงและอ่านออกเสียงเมื่อเจอคู่
simple-how-to-leave = ถ้าจะออก ให้แตะแม่กุญแจที่มุมจอแล้วตอบโจทย์
simple-start = เริ่มโหมดง่าย
simple-give = มอบให้คนอื่น
simple-file = ไฟล์นี้เปิดเข้าเกมนี้ทันที ไม่ต้องมีอินเทอร์เน็ต
simple-leave = ออกจากโหมดง่าย
simple-gate = ตอบเพื่อออกจากโหมดง่าย:
simple-wrong = ยังไม่ถูก ลองข้อนี้:
simple-check = ตรวจคำตอบ
simple-needs-cards = โหมดง่ายต้องมีการ์ดต่างกัน { $count } ใบ เพิ่มการ์ดหรือเลือกสำรับอื่น
simple-where = วิธีตั้งค่า: เปิดสำรับแล้วเลือก โหมดง่าย
