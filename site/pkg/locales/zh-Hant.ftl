### Model-translated. No native speaker has checked it.

## Everywhere

language-name = 繁體中文
window-title = 連連：連連看與翻牌配對
lianlian = 連連
link = 連連看
memory = 翻牌配對
match = 配一配
classic-memory = 數字配對
back = 返回
close = 關閉
dismiss = 關閉提示
more = 更多
fewer = 收起
in-seconds = { $seconds }秒
# Two sentences, one after the other.
sentences = { $first }{ $second }
short-time = { $seconds } 秒
number = { $number }
percent = { $share }%
stars-earned = { $stars } 星（共 3 星）

## Home

link-pitch = 兩個彎以內，連起相同的牌。每一局都有解。
memory-pitch = 先看清楚，再找出藏起來的每一對。
play-classic = 經典模式
play-classic-memory = 經典數字配對
daily-done = 今日已玩
with-friends = 和朋友玩
take-lesson = 第一次玩連連看？上手試一試
days-in-a-row = 連續 { $days } 天
enter-code = 輸入挑戰碼
continue = 繼續上一局
game-progress = { $game } · 已完成 { $done }/{ $pairs } 對
more-unfinished = 另有 { $count } 局未完

## With friends

about-together = 兩到四個人用這台裝置輪流翻牌。
about-code = 玩朋友傳來的那一局。自己贏一局後，也能傳給朋友比一比。
about-computer = 身邊沒有朋友？三位對手等你來翻牌。

## Unfinished games

unfinished-games = 未完成的對局
none-unfinished = 沒有未完成的對局。
pairs-done = 已完成 { $done }/{ $pairs } 對
discard-game = 刪除「{ $game }」
discard-question = 刪除這一局？
discard = 刪除
keep-it = 保留

## Modes, and what sets their records apart

classic = 經典
journey = 闖關
daily = 每日挑戰
daily-of = { $date }的每日挑戰
free-play = 自由模式
relaxed = 輕鬆玩
sums = 算術
challenge = 朋友的挑戰
together = 一起玩
versus-computer = 人機對戰
level = 第 { $number } 關
tile-count = { $count } 張
face-count = { $count } 種
no-ring = 不可繞外圈
rolling = 每次翻一張
with-preview = 有預覽
no-preview = 無預覽
timed-preview = 預覽 { $seconds } 秒
sums-level = 算術 { $level } 級
shift-none = 不移動
shift-down = 向下落
shift-up = 向上浮
shift-left = 向左靠
shift-right = 向右靠
shift-split-vertical = 上下分離
shift-split-horizontal = 左右分離
shift-meet-vertical = 上下集中
shift-meet-horizontal = 左右集中
shift-shear-horizontal = 左右錯動
shift-shear-vertical = 上下錯動
shift-corners = 散向四角
shift-centre = 聚向中心
easy = 簡單
normal = 普通
hard = 困難
forgetful = 健忘
sharp = 機靈
perfect = 過目不忘

## Before a game

no-game = 這裡沒有對局
no-game-reason = 這一局已經結束，或者還沒有解鎖。
start = 開始
loading-pictures = 正在載入圖片…
goal-join = 連起相同的兩張牌，連線最多轉兩個彎。
goal-shift = 每消一對，其餘的牌會{ $shift }。
new-shift = 新玩法
goal-stars = 每對加 { $bonus } 秒。完成時還剩 { $time } 可得三星。
goal-flowers = 梅蘭竹菊可以互配，春夏秋冬可以互配。
goal-ice = 凍住的牌不能選。消掉緊挨著它的牌，冰就化了。
goal-veils = 蓋著的牌，選中時才露出牌面。選錯了只花一點時間。
learn-ice = 學一學冰塊
learn-veils = 學一學蓋牌
goal-memorise = 先記住位置，再找出每一對。
goal-memorise-within = 先給你 { $seconds } 秒記住位置。
goal-rolling = 翻錯了，新翻的那張會留著。
goal-two-flip = 每次翻兩張。
goal-take-turns = 輪流翻兩張，配成一對可以再翻。
goal-sums = 把算式和得數配成一對。
deck-shortage = 牌組只有 { $have } 張卡，這一局需要 { $need } 張，其餘用數字補上。

## Numbered games

game-number = 第 { $number } 號牌局
send-number = 誰開啟這個連結，拿到的都是同一盤，而且不會洩露解法。
send-number-locally = 這個網址別人不一定打得開。朋友把連結貼到「輸入挑戰碼」裡，就能拿到同一盤。
number-to-play = 想玩的編號
bad-number = 編號只能是數字，最多 19 位。
seen-before = 這一盤你見過，所以這次不參與排名。
option-unknown = 連結裡有一個不認識的選項：「{ $name }」。
option-twice = 連結裡「{ $name }」出現了兩次。
option-clash = 連結裡的「{ $name }」和其他選項不搭配。
option-value = 連結裡的「{ $name }」是「{ $value }」，應該是{ $allowed }。
option-no-deal = 這樣的棋盤發不出有解的牌。
level-not-open = 你的旅程還沒到這一關。可以玩，但星星不會記下。
allowed-words = 其中之一：{ $words }
allowed-only = { $number }
allowed-numbers = { " " }{ $least } 到 { $most } 的整數
allowed-seconds = { " " }{ $words }，或 { $least } 到 { $most } 的秒數
allowed-link-size = 欄數和列數，如 18x8，最小 1x2，最大 48x48
allowed-memory-size = 欄數和列數，如 4x4，最小 3x2，最大 10x6，張數為雙數

## The board, for screen readers

board = 棋盤
place = 第 { $row } 列第 { $column } 欄
cell = { $contents }，{ $place }
cell-hinted = { $contents }，提示，{ $place }
cell-answer = { $contents }，正確答案，{ $place }
cell-twin = { $contents }，相同，{ $place }
cell-matched = { $contents }，已配對，{ $place }
empty = 空位
wall = 牆
face-down = 未翻開
veiled = 蓋著的牌
a-frozen = { $name }，已凍住
said-held = 已選中{ $tile }
said-released = 已取消選擇
said-linked = 消除了{ $tile }，還剩 { $pairs } 對
said-thawed = 消除{ $tile }，{ $thawed } 張牌解凍，還剩 { $pairs } 對
said-not-the-same = 兩張不一樣
said-paired = 正確：{ $front }，{ $back }。還剩 { $pairs } 對。
said-new-board = 已換新的一盤。
said-corrected = 錯了。{ $front }應配{ $back }，在{ $place }。
said-hint = 提示：{ $tile }，在{ $first }和{ $second }
said-undone = 已復原
said-redone = 已重做
said-shuffled = 已洗牌
said-replayed = { $first }連{ $second }
said-ten-seconds = 還剩十秒
said-turned = { $card }，{ $place }。
said-pair = 配對成功！
said-miss = 不一樣。
said-your-turn = 輪到你了
said-turn = 輪到{ $player }了

## Around the board

time-left = 剩餘時間
time = 時間
score = 得分
with-help = 輔助局
level-label = 關卡
memorise = 記牌
combo = 連擊 ×{ $count }
play-with-friends = 和朋友玩
this-game = 本局
pause = 暫停
paused = 已暫停
resume = 繼續
restart = 重開
hint = 提示
undo = 復原
redo = 重做
shuffle = 洗牌
highlight-twins = 標示相同的牌
show-solution = 示範解法
countdown-off = 關閉倒數計時
ready = 記好了
pick-a-card = 翻一張牌吧
pass-turn = 讓電腦翻
give-up = 放棄
give-up-question = 放棄這一局？
first-attempt-counts = 每日挑戰只有這一次計入成績，之後再玩都算練習。
streak-will-end = 連續 { $days } 天的紀錄會就此中斷，之後再玩都算練習。
counts-as-loss = 這一局會記為落敗。
keep-playing = 繼續玩
confirm-give-up = 確定放棄
menu = 選單
zoom-in = 放大
zoom-out = 縮小
replay-previous = 上一步
replay-next = 下一步
stuck = 沒有可以連的牌了
lost = 這一局已經無法通關
unsure = 算不出這一局還能不能通關
unproved = 標出的這一對最有希望，但不能保證通關
left-running = 你離開時，計時沒有停
rewind = 退回 { $moves } 步，回到有解的局面
shuffle-for-star = 扣一顆星洗牌
shuffle-from-stock = 洗牌（還剩 { $left } 次）
shuffle-rest = 重洗剩下的牌
take-back-move = 退回一步

## Players

you = 你
friend = 朋友
computer = 電腦
star = 星星
heart = 愛心
moon = 月亮
tree = 小樹
players = 玩家
player-count = 人數
player-number = 玩家 { $number }
new-game = 新開一局

## Notices

thinking = 正在思考…
new-game-dealt = 已重新發牌。
take-back = 回到上一局
update-ready = 新版本已就緒，目前對局已儲存。
reload = 重新整理
skip-tips = 略過
tip-pick-equal = 點兩張靠得近的相同的牌。
tip-line = 兩張牌之間的連線最多轉兩個彎。
tip-pick-light = 點一張淺色的卡。
tip-pick-partner = 再點和它配對的那張。
tip-memorise = 記住每一對的位置。
tip-turn-card = 點一張卡，把它翻開。
tip-take-answer = 打勾的才是一對，點它們。
tip-go-on = 配對成功！再找其他的。
crash-title = 出了點問題
crash-advice = 連連停止了運作。重新整理後，可以從儲存的地方接著玩。
crash-incomplete = 連連有一部分未能載入。請檢查網路，然後重新整理。
home-screen = 回到首頁
notice-set-aside = 部分存檔已損壞或來自更新的版本，已原樣保留，詳見「戰績」。
notice-not-stored = 瀏覽器的儲存空間遭封鎖或已滿。可以繼續玩，但進度不會儲存。請允許儲存，或騰出一些空間。
notice-setting-not-stored = 這項設定沒能儲存：瀏覽器的儲存空間遭封鎖或已滿。請允許儲存，或騰出一些空間。
notice-draft-not-stored = 瀏覽器的儲存空間遭封鎖或已滿，關閉頁面後草稿會遺失。請允許儲存，或騰出一些空間。
notice-result-not-stored = 這次的成績沒能儲存：瀏覽器的儲存空間遭封鎖或已滿。請允許儲存，或騰出一些空間。
notice-results-not-deleted = 瀏覽器的儲存空間遭封鎖，有成績沒能刪除。
notice-results-not-exported = 表格沒能產生。請重新整理後再試。
notice-too-many-turns = 要轉 { $turns } 個彎，最多只能轉兩個。
notice-no-path = 這兩張之間還沒有通路。
notice-reshuffled = 無路可走，洗牌也用完了：扣一顆星，自動洗牌。
notice-no-shuffle = 牆擋住了去路，怎麼洗都無法通關。請復原一步。
notice-frozen-in = 冰擋著，怎麼洗牌都無法通關。請復原一步。
notice-frozen = 凍住了，先消掉它旁邊的牌。
notice-record-full = 這一局太長了，不能再用輔助。
notice-no-hints = 提示用完了。
notice-twins-on = 選中一張牌，就會標示和它相同的牌。
notice-twins-off = 已關閉標示。
notice-solver-failed = 求解器載入失敗，請再試一次。這次不算輔助。
notice-given-away = 這一盤看過提示或解法，會記為輔助局。
notice-seen-in-challenge = 這一局你在挑戰裡玩過。仍計入連勝，用時另行排名。
notice-earlier-daily = 這仍是 { $date } 的每日挑戰，今天的在首頁等你。
notice-language-not-loaded = 沒能載入{ $name }。請檢查網路，然後再選一次。
notice-deck-not-loaded = 牌組載入失敗，先用數字代替。請重新整理後再試。
notice-deck-not-saved = 未能儲存：{ $fault }。關閉頁面前仍可使用這個牌組。
not-opened = 無法開啟：{ $fault }。
notice-deck-not-deleted = 未能刪除：{ $fault }。
notice-deck-not-exported = 匯出失敗：{ $fault }。
notice-imported = 匯入完成，新增 { $results } 筆成績。
notice-import-not-stored = 已臨時匯入，但儲存空間遭封鎖或已滿，請留好備份檔案。
notice-not-imported = 沒有匯入任何內容：{ $fault }。
notice-copied = 已複製。

## Faults, as the end of a sentence

fault-empty = 裡面是空的
fault-not-picture = 不是這個瀏覽器能讀取的圖片
fault-heic = 這個瀏覽器不支援 HEIC，請另存為 JPEG
fault-too-large = 超出上限（圖片 100 MB、2.6 億像素，壓縮檔 1 GB）
fault-too-many = 超出上限（每個牌組 5000 張卡、255 張圖，每個壓縮檔或資料夾 1000 個檔案）
fault-duplicate = 看起來和已有的重複了
fault-newer = 它來自更新版本的連連
fault-damaged = 檔案已損壞、被加密或類型不對
fault-not-sound = 這不是本瀏覽器能讀取的聲音，請另存為 MP3 或 WAV
fault-silent = 裡面聽不到聲音
fault-sound-too-long = 超出上限（每段聲音 10 秒、6 MB）
fault-too-many-sounds = 超出上限（每個牌組 480 段聲音，共 30 MB）
fault-storage = 瀏覽器的儲存空間遭封鎖或已滿
fault-not-loaded = 頁面有一部分載入失敗，請再試一次

## Results

cleared = 全部消除！
time-up = 時間到
all-found = 全部配對！
all-matched = 全部配對！
right-first-time = 一次答對
you-win = 你贏了！
player-wins = { $player }贏了！
draw = 平手！
pairs-left = 還剩
ranked-apart = 使用了輔助，成績單獨排名。
picks = 翻牌
forgot = 記錯
bad-luck = 運氣差
perfect-memory = 過目不忘的話，這一局要翻 { $picks } 次，按你的速度是 { $time }。
recent-games = 最近幾局與完美記憶的差距
you-were-faster = 你更快！
friend-leads = 還是{ $name }領先。
daily-streak = 已連續 { $days } 天
practice = 練習局：只有第一次的成績參與排名。
new-best = 新紀錄！
first-win = 第一次獲勝！
well-done = 真棒！
star-late = 少了一顆星：三星需剩 { $mark }，還差 { $seconds } 秒。
star-no-clock = 少了兩顆星：這一局關掉了倒數計時。
star-reshuffled = 無路可走又沒有洗牌次數，每自動洗一次牌少一顆星。
on-to-level = 去闖第 { $number } 關
on-to-daily = 今天的{ $game }挑戰
new-best-with-help = 輔助局新紀錄
your-best = 最好成績：{ $time }
your-best-with-help = 輔助局最好成績：{ $time }
suggest-backup = 瀏覽器可能清除戰績，建議備份
play-again = 再來一局
same-board-again = 重玩這一盤
finish-untimed = 不計時，接著玩
next-level = 下一關
another-opponent = 換個對手
watch-rival = 看對方的重播
watch-own = 看自己的重播

## Challenges

challenge-friend = 向朋友挑戰
send-link = 把連結傳給朋友，讓對方玩同一盤，和你比一比。
send-code = 這個網址別人打不開，請傳送下面的挑戰碼，讓朋友在「輸入挑戰碼」裡貼上。
send-code-from-file = 請傳送下面的挑戰碼，讓朋友在任何一份連連的「輸入挑戰碼」裡貼上。
copy = 複製
share = 分享…
send-reply = 把成績傳回去
send-reply-link = 把連結傳回去，對方就能看到勝負和兩人的重播。
your-name = 你的名字
optional = 可以不填
the-link = 連結
the-code = 挑戰碼
qr-code = QR 碼
qr-too-long = 這一局太長，QR 碼裝不下。
qr-failed = 無法產生QR 碼：{ $fault }。
a-challenge = 朋友的挑戰
paste-code = 貼上挑戰碼或連結
challenge-newer = 這個挑戰來自更新版本的連連，請重新整理後再試。
challenge-illegal = 這不是一局按規則完成的遊戲。請朋友重新傳一次。
challenge-damaged = 挑戰碼不完整或已損壞，請讓朋友重新傳送完整的內容。
challenge-game = { $game }，共 { $pairs } 對。
your-friend = 朋友
challenger = 挑戰者
entry-scored = { $name }時間 { $time }，得分 { $score }。
entry-picked = { $name }時間 { $time }，翻牌 { $picks } 次。
entry-lost = { $name }沒能按時完成，得分 { $score }。
entry-helped = 這一局用了輔助。
entry-practice = 這不是第一次嘗試。
watch-player = 看{ $name }的重播
other-games-stay = 你的其他對局不受影響。
earlier-challenge = 你還有一個挑戰沒玩完。
your-answer = 你已經玩過了：{ $result }。
accept = 接受挑戰
go-on-with-that = 繼續那一局

## The Journey

journey-progress = 已得 { $stars } 顆星，共 { $most } 顆。過一關，開一關。
locked = 未解鎖
play-level = 玩第 { $number } 關
chapter-progress = 第 { $number } 章 · { $stars } / { $most } 星
chapter-garden = 翠園
chapter-lake = 湖畔果園
chapter-lanterns = 燈會
chapter-tea-house = 茶樓
chapter-frost = 冰封山口
chapter-masks = 假面舞會
chapter-river = 漂流河
chapter-aurora = 極光
chapter-complete = 「{ $name }」全部通關
journey-complete = 闖關圓滿結束！
finale = 從翠園到極光，每一關你都贏了，共得 { $stars } / { $most } 星。剩下的星星還在等你。
finale-perfect = 從翠園到極光，每一關你都贏了，{ $most } 顆星一顆不少。謝謝你一路走來。
opens-table = 通關本章，可得桌布「{ $name }」。
opens-back = 通關本章，可得牌背「{ $name }」。
use-table = 在其他遊戲中使用桌布「{ $name }」
use-back = 處處使用牌背「{ $name }」
table = 桌布
card-back-design = 牌背
usual-look = 預設
more-rewards = 闖關得到的星星能解鎖更多樣式，每通過一章還會得到一種桌面或牌背。
reward-name = { $chapter ->
    [1] 竹葉
    [2] 湖水
    [3] 暮色
    [4] 朱漆
    [5] 冰川
    [6] 面具
    [7] 河流
   *[8] 極光
}
level-name = { $number ->
    [33] 冰塊
    [34] 冰棒
    [35] 手套
    [36] 雪人
    [37] 雪花
    [38] 冰屋
    [39] 雪山
    [40] 企鵝
    [41] 骨牌
    [42] 鑰匙
    [43] 面具
    [44] 小貓
    [45] 問號
    [46] 燈籠
    [47] 貓頭鷹
    [48] 貓熊
    [49] 階梯
    [50] 旗子
    [51] 水母
    [52] 城堡
    [53] 風箏
    [54] 小魚
    [55] 蝴蝶
    [56] 寶塔
    [57] 茶杯
    [58] 杉樹
    [59] 天鵝
    [60] 火箭
    [61] 月亮
    [62] 帆船
    [63] 愛心
   *[64] 王冠
}

## The Daily

try-counts = 這一次計入成績。贏了就是連續第 1 天。
try-counts-for-streak = 這一次計入成績。贏了就連續 { $days } 天了。
try-is-practice = 再玩算練習。
past-day-is-practice = 補玩以前的只算練習，不影響連續天數。
today-went = 今天：{ $result }。
that-day-went = 當天：{ $result }。
calendar = 日曆
play-today = 玩今天的
earlier-month = 上個月
later-month = 下個月
practised = 練習過
past-days = 點以前的日子，可以補玩練習。
share-day = 分享成績
gives-nothing-away = 只有成績，不會透露牌面。
text-to-send = 要傳送的文字
day-heading = 連連 · { $game } { $date }
pick-count = 翻牌 { $picks } 次

## Setting up Link

link-setup = 連連看 · 自由模式
board-classic = 經典陣形
board-full = 滿盤
board-small = 小四川省
board-shisen = 四川省
board-large = 大四川省
board-huge = 特大四川省
board-chinese = 帶花牌
board-custom = 自訂大小
board-pasted = 貼上棋盤
about-shisen = 「四川省」是連連看在日本的叫法（Shisen-Sho）：用麻將牌擺滿一整盤，規則相同。
columns = 欄數
rows = 列數
different-faces = 牌的種類
ring = 線可以繞到棋盤外
shift = 消除後牌的移動
ice = 冰塊
veils = 蓋牌
amount-none = 沒有
amount-few = 少量
amount-many = 很多
frozen-count = { $count } 張凍住
veiled-count = { $count } 張蓋著
ice-with-shift = 冰塊只能用於不滑動的牌，兩者請選其一。
difficulty = 難度
clock = 計時
count-up = 計時
count-down = 倒數計時
no-clock = 不計時
seconds = 秒數
bad-countdown = 倒數計時應為 1 到 1000000 秒。
bad-size = 棋盤最小 1 × 2，最大 48 × 48。
bad-faces = 這個棋盤可以放 1 到 { $most } 種牌。
your-board = 你的棋盤
board-notation = 一行寫一排。句點表示空位，# 表示牆，其餘都是牌面。
zero-is-face = 0 是牌面，不是空位
play-this-board = 玩這一盤
shuffle-to-win = 洗成有解的再玩
play-as-it-is = 就這樣玩
pasted-impossible = 這一盤無解。
pasted-undecided = 算不出這一盤是否有解。
pasted-empty = 裡面沒有牌。
pasted-ragged = 第 { $line } 行有 { $found } 格，其他行是 { $expected } 格。
pasted-too-large = 棋盤最大 48 × 48，最多 255 種牌。
pasted-open-quote = 第 { $line } 行的引號沒有閉合。
pasted-only-separators = 第 { $line } 行只有分隔符號：請填上句點，或刪掉這一行。
pasted-one-cell = 第 { $line } 行被當成了一個格子。請去掉整行兩端的引號，並用空格或逗號隔開各個格子。
pasted-odd-face = 「{ $face }」的張數是單數，配不成對。
pasted-unreadable = 無法讀取：{ $reason }
note-title = 第 { $line } 行當作標題，已跳過。
note-size = 第 { $line } 行當作棋盤大小，已跳過。
note-maybe-title = 第 { $line } 行當作了一排牌，但它像是欄號或棋盤大小；如果是，請刪掉。
note-zero = 0 當作了空位；如果它是牌面，請開啟上面的開關。
note-minus-one = -1 當作了牌面；牆請寫 #，空位請寫句點。
note-bracket = 「{ $face }」當作了牌面；如果括號不是名字的一部分，請刪掉。
note-spaces-part = 第 { $line } 行的空格也當作了分隔；名字裡有空格的話，請加上引號。
note-spaces-empty = 空格當作了分隔；如果一個字元就是一格，空位請寫句點。

## Setting up Memory

memory-setup = 翻牌配對 · 自由模式
size = 大小
cards = 牌面
pictures = 圖片
numbers = 數字
sums-1 = 加法
sums-2 = 加法和減法
sums-3 = 加、減、乘
sums-4 = 加、減、乘、除
rule = 規則
two-at-a-time = 每次翻兩張
preview = 預覽
preview-none = 不預覽
preview-until-ready = 記好為止
second-count = { $seconds } 秒
against-computer = 人機對戰
opponent = 對手
never-peeks = 電腦不會偷看，它只知道你們都見過的牌。
pair-count = { $count } 對
about-forgetful = 只記得最近的三張牌，適合第一次玩。
about-sharp = 能記住八張牌，一有機會就出手。
about-perfect = 一張也不會忘，想贏還得有點運氣。

## Themes

deck = 牌組
decks = 牌組
more-decks = 更多牌組
stickers = 表情
nature = 水果動物
mahjong = 麻將
own-pictures = 用自己的詞語和照片來玩
choose-pictures = 選擇圖片或詞表
drop-pictures = 也可以拖到這裡：圖片、資料夾、壓縮檔、CSV、Word 或 Excel。除非分享出去或在房間裡玩，它們只留在這台裝置上。
type-words = 貼上或輸入詞表
decks-unread = 無法讀取你的牌組：{ $fault }。
unsaved-drafts = 還沒儲存的草稿
go-on = 繼續
discard-draft = 捨棄草稿
discard-draft-question = 捨棄這份草稿？
edit = 編輯
export-deck = 匯出牌組檔案
delete = 刪除
rename = 重新命名
duplicate = 複製一份
deck-deleted = 已刪除「{ $name }」。一天之內可以復原。
undo-delete = 復原
search-decks = 搜尋牌組和卡片
no-deck-found = 沒有牌組含有這些字。
delete-deck-question = 刪除這個牌組？
delete-for-good = 永久刪除
your-deck = 自製牌組
my-deck = 我的牌組
name = 名稱
play-link = 玩連連看
play-memory = 玩翻牌配對
play-match = 玩配一配
save = 儲存
reading-pictures = 正在讀取圖片
skipped = 已跳過 { $name }：{ $fault }。
draft-faces = 共 { $count } 張卡。
tap-to-adjust = 點一張即可修改或移除。
add-words = 加入牌組
adjust = 調整
crop-zoom = 縮放
crop-across = 左右
crop-down = 上下
face-name = 圖片名稱
done = 完成
remove = 移除
try-words = 試玩單字連連看
your-words = 用我的詞表
play = 去玩
open-deck = 開啟
about-choosing-deck = 點一個牌組，經典模式和其他遊戲就會用它。
a-deck = 牌組
card-count = { $count } 張卡
and-more = { $name } 及另外 { $count } 個
front = 正面
card-back = 背面
card-note = 註解
show-notes = 顯示注音等註解
unit = 單元
units = 要玩或分享的單元
all-units = 全部
no-unit = 未分單元
no-back = 不要背面
a-back = { $name }，背面
picture-for-back = 用圖片做背面
pair-names = 讓每張圖片與它的名字配對
voice = 朗讀選中的卡片
listen = 聽音：一面只聽不看
listen-off = 關
listen-fronts = 聽正面
listen-backs = 聽背面
goal-listen = 點喇叭就能聽到這張卡。
a-sound = 聲音
has-sound = 有聲音
front-sound = 正面的聲音
back-sound = 背面的聲音
record-sound = 錄音
stop-recording = 停止
sound-file = 聲音檔
hear-sound = 試聽
remove-sound = 移除聲音
sound-not-taken = 聲音沒有加入：{ $fault }。
microphone-refused = 本頁無權使用麥克風。請在瀏覽器的網站設定裡允許，或選擇聲音檔。
microphone-insecure = 瀏覽器只允許在 https 網址或執行連連的電腦上錄音。請改選聲音檔。
microphone-unavailable = 找不到麥克風，或它正被其他程式使用。請檢查一下，或選擇聲音檔。
voice-languages = 朗讀所用的語言
fronts-are-in = 正面
backs-are-in = 背面
language-by-script = 按文字判斷
starter-decks = 範例牌組
starter-words = 入門單字
starter-tables = 九九乘法
starter-animals = 動物英語
paste-list = 貼上表格裡的兩欄，或直接輸入詞語
list-example =
    apple - 蘋果
    cat - 貓
how-list-is-read = 分隔符號和標題列
list-preview = 詞表的辨識結果
column-number = 第 { $number } 欄
left-out = 不用
replace-words = 用這份詞表取代牌組裡的詞
separator = 分隔方式
separator-tab = 定位字元
separator-comma = 逗號
separator-semicolon = 分號
separator-bar = 豎線 |
separator-dash = 短橫線
separator-equals = 等號
separator-colon = 冒號
separator-space = 空格
separator-lines = 一行一張卡
separator-words = 一詞一張卡
separator-characters = 一字一張卡
separator-own = 其他符號
own-separator = 該符號
try-separator = 改用：{ $separator }
has-header = 第一行是標題列
make-header = 把第一列當作標題列
sheet = 工作表
sheets-alike = 所有格式相同的
encoding = 編碼
encoding-gbk = 簡體中文（GBK）
encoding-big5 = 繁體中文（Big5）
encoding-japanese = 日文（Shift JIS）
encoding-korean = 韓文（EUC-KR）
encoding-western = 西歐文字
encoding-central = 中歐文字
encoding-cyrillic = 西里爾文字
encoding-arabic = 阿拉伯文
leave-file-out = 不用這個檔案
list-cards = 這份詞表有 { $count } 張卡。
list-header = 第 { $line } 行當作標題列。
list-maybe-header = 第 { $line } 行算作了卡片，但它可能是標題列。
list-maybe-separator = 這份詞表也可能是另一種分法。
list-long-skipped = 第 { $line } 行沒有加入：請把每一面縮短到 200 字以內。
list-brackets = 已有一欄用作註解，因此從第 { $line } 行起略去正面後的方括號。
list-unit-shortened = 從第 { $line } 行起，單元名稱截為 40 個字。
list-blank-rows = 跳過了 { $count } 個空白行。
list-hidden-rows = 「{ $sheet }」裡略過了 { $count } 個隱藏列，從第 { $row } 列起。
list-empty-columns = 跳過了 { $count } 個空白欄。
list-one-sided = 有 { $count } 張卡只有一面。
list-repeats = 跳過了 { $count } 個重複項。
list-quotes-are-text = 第 { $line } 行有落單的引號，所以引號都按普通文字處理。
list-spaces-part = 空格被當作詞與詞的分隔；詞組請加上引號。
list-skipped-sheet = 略過了工作表「{ $name }」。
list-formatted = 儲存格 { $cell } 是日期或帶格式的數字，讀作 { $read }。
list-in-file = { $name }：{ $why }
list-failed = 沒能讀取詞表：{ $fault }。
list-empty = 裡面沒有詞語。
list-too-large = 詞表最大 10 MB。請拆成幾份小的。
list-too-large-unpacked = 它解壓縮後超過 100 MB。請拆成幾份小的。
list-too-many = 一個牌組最多 5000 張卡，這樣會超出。請拆成幾份小的。
list-too-many-rows = 詞表最多 20,000 行。請拆成幾份小的。
list-too-wide = 第 { $line } 行超過了 200 欄。請刪掉用不到的欄。
list-too-long = 第 { $line } 行有一面超過了 200 個字。請改短一些。
list-encoding = 它不是 { $name } 編碼的文字。請在下面選擇編碼；繁體中文版 Excel 儲存的 CSV 是 Big5。
list-damaged = 這個試算表或文件已損壞，請重新儲存一次。
list-is-anki = 這是 Anki 牌組檔。請在 Anki 裡選「檔案 → 匯出」，匯出為純文字筆記。
list-is-apple = 這是 Pages 或 Numbers 檔案。請在其中選「檔案 → 輸出至」，再選 Word 或 Excel。
list-is-pdf = 這是 PDF。請複製其中的詞表貼到這裡，或使用產生它的原始檔。
list-is-other-document = 這是舊版或加密的 Office 檔案，或其他類型的文件。請另存為不含密碼的 .xlsx 或 .docx。
notice-list-unread = 詞表有問題，請先改正或清空。
notice-zip-names = 這個壓縮檔裡的檔名不是 UTF-8 編碼，可能顯示為亂碼。想保留名字，請先解壓縮，再加入圖片。
keep-deck = 收藏牌組
notice-deck-kept = 已收藏，可在「牌組」裡找到。
offer-newer = 這是你已有牌組的更新
offer-same = 這些卡已在你的牌組裡。
offer-older = 你已有這個牌組的較新版本，它保持不變。
offer-conflict = 這些卡你自己改過，所以你的版本也會保留。
offer-has-draft = 你的牌組有未儲存的修改。請先儲存或捨棄，再重新開啟。
open-draft = 查看我的修改
open-your-copy = 開啟你的牌組
what-changes = 有哪些變化
cards-changed = 修改 { $count } 張。
cards-removed = 移除 { $count } 張。
cards-added = 新增 { $count } 張。
languages-changed = 朗讀所用的語言有變化。
media-changed = （聲音或圖片有變化）
update-deck = 更新我的牌組
keep-both = 兩份都保留
notice-deck-updated = 牌組已更新。
notice-both-kept = 兩個版本都在「牌組」裡了。
print = 列印
share-deck = 分享
download-as-game = 下載成遊戲
making-game = 正在產生檔案…
game-downloaded = 把這個檔案傳給別人，用瀏覽器開啟就能玩，不用連網。
share-this-deck = 分享這個牌組
deck-has-changes = 這個牌組有修改還沒儲存。
save-and-share = 儲存並分享
deck-reach-anyone = 掃描 QR 碼或開啟連結就能玩，不用註冊。
deck-reach-network = 只有同一網路裡的裝置能開啟這個連結，而且這裡的連連要一直開著。
deck-reach-nobody = 這個連結只有本機能開啟。想把牌組給別人，請下載成遊戲。
deck-reach-file = 這個遊戲是一個檔案，沒有連結可傳。請把牌組下載成遊戲，再傳給別人。
deck-too-long-for-qr = 牌組太長，QR 碼裝不下。
deck-too-long = 牌組太長，連結裝不下。請下載成遊戲再傳送。
deck-has-pictures = 連結裝不下圖片。下載成遊戲後，誰都能開啟。如果對方有連連並且想修改牌組，請匯出牌組檔案。
deck-not-here = 這台裝置上沒有這個牌組。要把牌組傳給別人，請用它的「分享」按鈕。
link-damaged = 連結已損壞，請對方重新傳一次。
link-cut = 連結被截斷了，聊天軟體常會截斷長訊息。請對方重傳完整連結，或改傳一個單元或檔案。
link-long-for-chat = 連結太長，聊天軟體可能會截斷，投在牆上也掃不出來。
link-long-for-wall = QR 碼太密，教室後排掃不出來。
send-unit-or-file = 請在上面選一個單元，或改傳檔案。
send-file = 可以改傳檔案。
link-has-no-sounds = 連結裝不下聲音。要連聲音一起給，請傳送檔案。
link-newer = 這個連結來自更新版本的連連。請重新整理後再試。
link-too-large = 連結裡的內容超出了牌組的上限：5000 張卡，每面 200 個字。
qr-enlarge = 點一下全螢幕顯示
qr-shrink = 點一下返回
embed = 嵌入網頁
embed-game = 遊戲
embed-code = HTML
copy-code = 複製 HTML
goal-join-sides = 把淺色牌和對應的深色牌連起來，最多轉兩個彎。
goal-match-sides = 一張淺色卡配一張深色卡。
goal-answer = 幫每張卡片找到答案。選錯會顯示正確答案，並加時 3 秒。
needs-backs = { $game }需要有正反兩面的卡片，例如單字和它的意思。
deck-passed-over = 「{ $name }」不適合這個棋盤，先用別的牌組代替。
play-fitted = 換一個適合牌組的棋盤
play-only = 只用「{ $name }」來玩
round-progress = 第 { $number } 輪 · 已完成 { $known } / { $cards } 張
practice-progress = 練習 · 已完成 { $known } / { $cards } 張
confused = 這些弄混了
next-round = 下一輪
practise = 專練這些
review = 複習
start-review = 現在複習
about-review = 在配一配裡答過的卡片，會在你快忘記時回來複習。收藏的牌組裡有卡片該複習時，首頁會顯示一行提示。
cards-to-review = { $count } 張卡片待複習
most-urgent = 先複習最需要的 { $count } 張
all-for-today = 今天就到這裡。
more-can-wait = 還有 { $count } 張，隨時可以再來。
review-more = 繼續複習
review-stop = 完成
nothing-due = 現在沒有要複習的卡片。
next-review = 下次複習：{ $date }
finding-due = 正在尋找待複習的卡片…
review-failed = 無法讀取待複習的卡片：{ $fault }。
keep-to-review = 收藏這個牌組，卡片到時會回來複習。
your-progress = 學習進度
stage-known = 已掌握
stage-learning = 學習中
stage-due = 待複習
stage-new = 未學
most-mixed-up = 最常答錯
miss-count = 錯 { $count } 次
reset-progress = 重設進度
progress-was-reset = 進度已重設，一天內可以復原。
progress-unread = 無法讀取以前的作答紀錄：{ $fault }。
notice-progress-not-changed = 進度沒有變動：{ $fault }。
answers = 作答紀錄
notice-right-but-blocked = 配對正確！只是還連不上，先清出一條路。
notice-no-voice = 這台裝置沒有這種語言的內建語音。請在裝置設定裡新增。

## Records and backups

records = 戰績
no-records = 玩完一局，成績就會出現在這裡。
played = 局數
won = 獲勝
best = 最快
best-with-help = 輔助局最快
average = 平均
top-score = 最高分
streak = 連續天數
win-rate = 勝率
stars = 星星
wins-and-share = { $wins }（{ $share }）
other-games = 其他
top-ten = 前十名
top-ten-with-help = 輔助局前十名
trend-time = 最近 { $count } 次獲勝的時間，越低越好。
trend-score = 最近 { $count } 次過關的得分，越高越好。
trend-lead = 最近 { $count } 局領先的對數。
points = { $score } 分
finished = 已完成
player-won = { $player }獲勝
drawn = 平手
winner-unknown = 未記錄勝者
practice-tag = 練習
play-number-again = 重玩第 { $number } 號牌局
export-csv = 匯出為 CSV
reading-records = 正在讀取戰績…
records-unread = 戰績沒能讀取，這裡可能不全：{ $fault }。
try-again = 重試
each-game = 每局成績
not-won = 未獲勝
place-number = 第 { $place } 名
place-unknown = 名次未知
show-more = 顯示更多
delete-result-question = 刪除這筆成績？
delete-results = 刪除全部成績
delete-results-question = 刪除全部成績？
delete-results-details = 將刪除 { $count } 筆成績，闖關的星星和連續天數也會一併清除。
keep-them = 保留
backup = 備份
backup-contents = 一個檔案裝下戰績、對局、設定、牌組、作答紀錄和草稿。匯入時補上缺少的；兩邊都改過的牌組，兩份都會保留。
not-persistent = 瀏覽器沒有保證長期儲存這些資料，比如 Safari 會清除一週沒造訪的網站。建議不時匯出備份。
persistent = 瀏覽器已保證儲存這些資料。
why-persist = 可以請瀏覽器長期儲存，它可能會先徵求你的同意。
no-promise-yet = 瀏覽器暫時沒有同意。有的瀏覽器要先安裝這個遊戲才行。
ask-to-persist = 請求長期儲存
cannot-download = 這個 App 裡無法儲存檔案。請點角上的選單，選擇在瀏覽器中開啟。
home-screen-storage = 在 iPhone 和 iPad 上，Safari 和主畫面 App 的資料是分開的。要搬過去：
home-screen-export = 在 Safari 裡開啟「戰績」，點「匯出備份」。
home-screen-import = 在主畫面 App 裡開啟「戰績」，點「匯入備份」，選剛才的檔案。
played-in-safari = 以前在 Safari 裡玩過？這裡的資料是分開的，點此搬過來
export-backup = 匯出備份
import-backup = 匯入備份
set-aside-count = 有 { $count } 筆資料已損壞或來自更新的版本，已原樣保留。
download-set-aside = 下載這些資料
incomplete-backup = 這份備份會不完整
incomplete-backup-details = 有成績或牌組沒能讀取：{ $fault }。
deck-left-out = 牌組「{ $name }」沒能讀取：{ $fault }。
not-now = 先不匯出
export-the-rest = 匯出其餘內容
imported = 匯入結果
results = 成績
added = 新增
updated = 更新
left-as-is = 未改動

## Settings

settings = 設定
language = 語言
colours = 外觀
colours-auto = 跟隨系統
colours-light = 淺色
colours-dark = 深色
sound = 聲音
buzz = 震動
text-size = 文字大小
high-contrast = 高對比度
corner-numbers = 麻將牌角上顯示數字
untimed = 不限時間（限時局會記為輔助局）
keep-second = 沒連上時，保持選中第二張
lost-notice = 走成死局時立刻提醒我
miss-delay = 翻錯後停留
half-a-second = 半秒
until-next-pick = 直到再翻牌

## How to play

how-to-play = 玩法
manual-playing = 玩家手冊（英文）
manual-teaching = 教師手冊（英文）
help-link = 選兩張相同的牌，只要能穿過空位連起來，而且最多轉兩個彎，就能消除。全部消完就贏，經典模式限時 60 秒。
help-straight = 直線
help-one-turn = 轉一個彎
help-two-turns = 轉兩個彎
help-ring = 其他棋盤上，連線大多還能繞到棋盤外面。每一局都有解，但同一種牌有四張時，順序就有講究了；拿不準就看提示，它不會騙你。
help-twins = 選單裡的「標示相同的牌」會標出和手中的牌相同的牌，這算用了輔助。用過輔助之後，長按或按右鍵也可以。
help-memory = 經典模式裡，先把二十個數字看個夠，再找出十對。翻錯了，前一張蓋回去，新翻的那張留著。從翻第一張起計時。
help-two-flip = 其他模式每次翻兩張。多人對局時，配成一對可以再翻，對數最多的人獲勝。
keyboard = 鍵盤操作
help-keyboard = 按 Tab 進入棋盤，然後：
key-move = 移動
key-row-ends = 列首、列尾
key-pick = 選牌
key-pause = 暫停或繼續
key-sound = 開關聲音

## The lesson

lesson-step = 入門：第 { $step } 步，共 { $steps } 步
lesson-straight = 點一下兩個 1，一條直線就能連上。
lesson-one-turn = 連線可以轉彎。再點這兩張試試。
lesson-two-turns = 連線最多可以轉兩個彎，繞過擋路的東西。
lesson-clear-the-way = 轉三個彎就不行了。先試試兩個 1，再給它們讓出路來。
lesson-thaw = 有一個 2 凍住了。連上兩個 1，旁邊的冰就會碎。
lesson-thaw-in-turn = 只有緊挨著的冰才會碎。一對一對往下消。
lesson-lift = 點一下蓋著的牌，看看牌面，再點和它相同的牌。
lesson-recall = 選錯了，牌會蓋回去。記住你看到的牌面。
lesson-over = 規則就這麼多！
lesson-last-word = 牌相同、路暢通、最多轉兩個彎。全部消完就贏。
lesson-last-word-ice = 凍住的牌同樣會擋住連線；洗牌時，冰留在原處。
lesson-last-word-veils = 想看幾次都可以。牌滑到哪裡，都還是蓋著的。

## Rooms

rooms = 線上房間
play-in-a-room = 線上房間
about-a-room = 各用各的手機，現在就比一場。
about-rooms = 開一個房間，把房間號給大家看。最多五十人，不用註冊。
create-room = 建立房間
join = 加入
have-a-room-code = 已經有房間號？
room-code = 房間號
go-to-room = 前往
bad-room-code = 房間號是六位數字。
room-title = 房間 { $code }
back-to-room = 回到房間 { $code }
no-rooms-here = 這份連連不能開房間。想開房間，請在電腦上下載並開啟連連程式。
rooms-unreachable = 房間伺服器沒有回應，或者不對這個網站開放。請檢查網路後再試。
race-by-link = 改用連結比賽
about-race-by-link = 開啟這個連結的人會拿到同一盤。數一二三，一起按「開始」，再比誰快。
open-this-game = 開啟這一局
invite = 邀請
scan-to-join = 掃描 QR 碼或開啟連結即可加入。
scan-on-this-network = 連上同一個 Wi-Fi，掃描 QR 碼即可加入。
let-phones-join = 允許同一網路的手機加入
room-only-here = 目前只有這台電腦能進入這個房間。
a-phone-has-joined = 已經有手機連上了，其他手機也可以掃描。
lan-not-switched = 未能切換。請關閉連連的視窗，重新開啟後再試。
no-network = 這台電腦沒有連上網路。請連上手機所用的 Wi-Fi。
phones-cannot-join = 手機進不來？
cause-firewall = 可能被這台電腦的防火牆擋住了。如果它詢問連連，請選擇「允許」。
cause-guest-network = 訪客網路和一些校園網路會把裝置隔開。請都連到主要的 Wi-Fi，或同一支手機的熱點。
cause-adapter = 這台電腦可能還有別的網路卡，例如 VPN 或網路線。請關掉 VPN，或換一個位址。
try-another-address = 換這台電腦的另一個位址試試
room-is-locked = 房間已上鎖，新玩家進不來。
lock-room = 鎖上房間
only-watch = 我只觀戰
change-game = 換個玩法
minutes-a-round = 每輪幾分鐘
no-limit = 不限
no-time-limit = 不限時間
host-sets-limit = 這裡的時限對所有人都一樣。可以請房主取消。
link-race = 連連看競速
about-link-race = 每人一盤，牌都一樣，先消完的獲勝。
memory-race = 翻牌競速
about-memory-race = 每人一副，牌都一樣，先配完的獲勝。
memory-table = 翻牌對戰
about-memory-table = 兩到四人同桌輪流翻，配成一對可以再翻。
start-round = 開始這一輪
rematch = 重新發牌，再比一輪。
needs-players = 至少要兩個人才能開始，正在等人加入。
fetching-deck = 正在準備牌組…
waiting-for-start = 等{ $player }開始這一輪。
host-is-away = 房主暫時不在，你可以開始。
host = 房主
watching = 觀戰
away = 離線
head-count = { $count } 人
point-count = { $count } 分
win-count = 勝 { $count } 輪
tally = 總積分
about-tally = 每輪每贏過一個人，得一分。
standings = 排名
round-number = 第 { $number } 輪
room-round = { $game } · 第 { $number } 輪
wins-the-round = { $player }贏了第 { $number } 輪！
round-drawn = 第 { $number } 輪打平了
you-placed-in = 你是第 { $place } 名，時間 { $time }。
you-finished-in = 你完成了，時間 { $time }。
finished-too-late = 你的成績送到房間時，這一輪已經結束了。
you-placed = 你是第 { $place } 名。
you-are-watching = 這一輪你在觀戰。
mute = 關閉聲音
unmute = 開啟聲音
end-round = 結束本輪
end-round-question = 要結束所有人的這一輪嗎？
end-round-details = 還沒完成的人按已配對數排名。
end-it = 立即結束
leave-room = 退出
leave-room-question = 要退出房間嗎？
leave-room-details = 你的座位和積分不會保留。
host-leaves-details = 房間會繼續，最早加入的人成為房主。
stay = 留下
leave-for-good = 退出房間
remove-player = 移出{ $player }
remove-player-question = 要移出{ $player }嗎？
remove-player-details = 記得鎖上房間，否則對方換個名字還能進來。
remove-them = 移出
reconnecting = 正在重新連線…
server-is-gone = 伺服器沒有回應
table-waits = 沒有伺服器，這一桌就無法繼續。正在重新連線…
play-something-else = 玩點別的
race-out-of-reach = 正在重新連線…可以接著玩。
room-out-of-reach = 伺服器沒有回應。正在重新連線…
finish-alone = 房間已關閉，你可以自己玩完。
finish-without-server = 伺服器已停止，你可以自己玩完。
room-has-closed = 這個房間已經關閉。
result-is-kept = 你的成績已存入戰績。
another-room = 建立或加入別的房間
play-here = 改在這裡玩
refused-version = 頁面和伺服器的版本不一致。請重新整理頁面；如果還不行，需要更新其中一方。
refused-no-room = 沒有這個房間，可能已經關閉了。請向房主核對房號。
refused-stopped = 伺服器已停止，這個房間也關閉了。
refused-name = 請填個名字，好讓大家認出你。
refused-name-taken = 房間裡已經有人用這個名字了，換一個吧。
refused-full = 房間滿了，除房主外最多 { $most } 人。等有人離開後再試。
refused-locked = 房主已經鎖上了房間。請讓房主解鎖。
refused-removed = 房主把你移出了房間。
refused-elsewhere = 你的座位正在另一個分頁裡使用。
refused-deck-size = 這個牌組太大了，房間最多支援 { $megabytes } MB。請少用一些圖片。
refused-deck-space = 伺服器暫時放不下更多牌組，請改用內建牌組。
refused-busy = 伺服器暫時滿了，請過幾分鐘再試。
refused-other = 伺服器沒有接受這個請求。請重新整理頁面後再試。
notice-reshuffled-for-time = 無牌可消，已洗牌，加時 { $seconds } 秒。
notice-room-out-of-reach = 暫時連不上房間，請稍後再試。

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 一筒
tile-1-of-bamboo = 一條
tile-1-of-characters = 一萬
tile-2-of-dots = 二筒
tile-2-of-bamboo = 二條
tile-2-of-characters = 二萬
tile-3-of-dots = 三筒
tile-3-of-bamboo = 三條
tile-3-of-characters = 三萬
tile-4-of-dots = 四筒
tile-4-of-bamboo = 四條
tile-4-of-characters = 四萬
tile-5-of-dots = 五筒
tile-5-of-bamboo = 五條
tile-5-of-characters = 五萬
tile-6-of-dots = 六筒
tile-6-of-bamboo = 六條
tile-6-of-characters = 六萬
tile-7-of-dots = 七筒
tile-7-of-bamboo = 七條
tile-7-of-characters = 七萬
tile-8-of-dots = 八筒
tile-8-of-bamboo = 八條
tile-8-of-characters = 八萬
tile-9-of-dots = 九筒
tile-9-of-bamboo = 九條
tile-9-of-characters = 九萬
tile-east-wind = 東風
tile-south-wind = 南風
tile-west-wind = 西風
tile-north-wind = 北風
tile-red-dragon = 紅中
tile-green-dragon = 發財
tile-white-dragon = 白板
tile-plum-blossom = 梅
tile-spring = 春
tile-orchid = 蘭
tile-summer = 夏
tile-chrysanthemum = 菊
tile-autumn = 秋
tile-bamboo = 竹
tile-winter = 冬
tile-apple = 蘋果
tile-panda = 貓熊
tile-banana = 香蕉
tile-cat = 貓
tile-grapes = 葡萄
tile-dog = 狗
tile-watermelon = 西瓜
tile-rabbit = 兔子
tile-orange = 柳橙
tile-pig = 豬
tile-strawberry = 草莓
tile-frog = 青蛙
tile-pineapple = 鳳梨
tile-fox = 狐狸
tile-cherries = 櫻桃
tile-chick = 小雞
tile-pear = 梨
tile-penguin = 企鵝
tile-peach = 桃子
tile-elephant = 大象
tile-lemon = 檸檬
tile-lion = 獅子
tile-kiwi = 奇異果
tile-owl = 貓頭鷹
tile-blueberries = 藍莓
tile-whale = 鯨魚
tile-avocado = 酪梨
tile-crab = 螃蟹
tile-coconut = 椰子
tile-turtle = 烏龜
tile-dragon-fruit = 火龍果
tile-bee = 蜜蜂
tile-starfruit = 楊桃
tile-octopus = 章魚
tile-mangosteen = 山竹
tile-butterfly = 蝴蝶
tile-happy = 開心
tile-in-love = 心動
tile-cool = 耍酷
tile-crying = 大哭
tile-angry = 發火
tile-sleepy = 想睡
tile-party = 慶祝
tile-proud = 得意
tile-poorly = 生病
tile-angelic = 天使
tile-pirate = 海盜
tile-hungry = 嘴饞
tile-singing = 聽歌
tile-sneaky = 忍者
tile-frozen = 凍僵
tile-clever = 博學
tile-scared = 嚇呆
tile-dapper = 紳士

## Battle

battle = 道具對戰
about-battle = 和電腦比連連看，還能用道具。
goal-battle = 先消完的人獲勝。快速連擊可得道具。
help-battle = 連擊四對得一個道具，落後時兩對即可。最多持有三個。攻擊會打向其他人中領先的那位。
items = 道具
bomb = 炸彈
about-bomb = 替你消去一對。
shield = 護盾
about-shield = 使用後擋住下一次攻擊。
about-veils-item = 蓋住領先者一半的牌。
mirror = 鏡子
about-mirror = 把領先者的牌盤左右翻轉。
fog = 迷霧
about-fog = 讓領先者的牌盤變模糊。
no-item = 沒有道具
next-item = 下一個道具
item-for = { $item }，目標：{ $player }
item-earned = 獲得{ $item }。
attack-received = { $player }出招：{ $what }
under-veils = 一半的牌被蓋住了。
under-mirror = 牌盤被左右翻轉了。
under-fog = 牌盤被迷霧籠罩了。
attack-stopped = 你的護盾擋住了{ $player }的攻擊。
attack-was-stopped = 被{ $player }的護盾擋住了。
attack-sent = 已對{ $player }使用{ $item }。
attack-ended = 攻擊結束了。
said-shielded = 護盾已開啟
key-item = 使用道具
computers = 電腦人數
computer-number = 電腦 { $number }
computer-count = { $count } 個電腦
change-opponents = 更換對手
their-pace = 速度
gentle = 悠閒
steady = 穩健
swift = 飛快
about-pace = 電腦看到的和你一樣，越難找的一對，它也找得越久。
board-patterns = 圖案

## Endless

endless = 無盡模式
goal-endless = 每消一對都加時間，每一盤都更難一點。看你能過幾盤。
board-number = 第 { $number } 盤
board-count = { $count } 盤
walls = 牆
pair-adds = +{ $seconds } 秒
end-run = 結束本局
run-over = 本局結束
boards-cleared = 通過盤數
trend-boards = 最近 { $count } 局通過的盤數，越高越好。
challenge-run = 無盡模式，牌盤完全相同。
entry-ran = { $name }的成績：{ $result }。
you-did-better = 你的成績更好！
notice-reshuffled-for-free = 無牌可消，已重新洗牌。

## Drawing a board

draw-a-board = 畫牌盤
drawn-board = 自繪
change-or-keep = 修改或儲存這個牌盤
brush = 畫筆
plain-tile = 牌
eraser = 擦除
a-marked = { $name }，已標出
clear-drawing = 清空
keep-drawing = 儲存
kept = 已儲存
mirroring = 對稱
mirror-none = 關
mirror-sides = 左右
mirror-quarters = 上下左右
grid-size = 格子
drawing-keys = 用鍵盤：方向鍵移動，Enter 上色，Shift 加方向鍵把這一格的內容延續過去。
drawing-ready = { $count } 對，可以開玩。
drawing-odd = 多出的一張不會發。
drawing-not-for-rooms = 有冰塊時，房間裡最多 36 對。
drawing-too-few = 至少畫兩張牌。
drawing-sealed-off = 牆圍住了奇數張牌（打叉處）。請開個口，或加一張牌。
drawing-stranded = 打叉的牌被牆擋住，連不到別的牌。請給它開條路。
drawing-never-thaws = 打叉的冰塊永遠化不了。請在旁邊放一張牌。
drawing-frozen-in = 打叉的冰塊把牌困住了。請少用冰塊，或多放些牌。
your-boards = 你的牌盤
drawings-in-rooms = 你開房間時，可以在連連看競速裡選這些牌盤。
delete-drawing-question = 刪除這個牌盤？
notice-drawing-kept = 你之前畫的已存到「你的牌盤」。
send-drawing = 開啟這個連結的人都能玩你的牌盤，也能儲存它。
drawing-damaged = 這個牌盤的連結不完整或已損壞。請對方重新傳一次。
drawing-newer = 這個牌盤來自更新版本的連連。請重新整理後再試。
drawing-too-large = 自繪牌盤的行數和列數須在 1 到 { $side } 之間，這個連結不符合。

## Options of Link, and looks

show-open-pairs = 顯示目前可消的對數
open-pair-count = 可消 { $count }
music = 音樂
backdrop = 背景
backdrop-bamboo = 竹林
backdrop-waves = 波紋
backdrop-lattice = 窗格
backdrop-clouds = 雲朵
backdrop-stars = 星空
tile-set = 牌的材質
set-porcelain = 青花瓷
set-jade = 玉
set-wood = 木
set-rose = 桃花
set-gold = 金
opens-with-stars = { $stars } 顆星
shisen-sho = 四川省
finish-with = 完成時需剩 { $time }
finish-in-time = 限時內完成

## Class games, reports and homework

teach-a-class = 課堂教學
about-teaching = 全班遊戲、作業和報告。
class-game = 全班遊戲
about-class-game = 不斷配對，直到時間結束。答對得一分，答錯扣一分。
about-class-room = 每人用自己的裝置玩你的詞，可以單人，也可以分隊。你能看到他們錯在哪裡。
needs-cards = 需要 { $count } 張有答案的卡片。請換一個牌組，或多選幾個單元。
waiting-for-class = 等待同學們加入。
teams = 分隊
team = 隊伍
no-teams = 不分隊
team-count = { $count } 個隊
about-teams = 再按一次數字可重新分隊。按玩家旁的鉛筆可換隊。
team-name = { $number ->
    [0] 紅隊
    [1] 藍隊
    [2] 綠隊
    [3] 黃隊
    [4] 紫隊
    [5] 橙隊
    [6] 粉隊
   *[7] 棕隊
    }
give-names = 自動分配名字
you-are = 你是 { $player }
show-on-wall = 投到大螢幕
wall-in-new-window = 在另一個視窗開啟
add-minute = 加一分鐘
host-has-paused = 房主暫停了本輪。
leaders = 領先者
round-is-over = 第 { $number } 輪結束
you-scored = 你得了 { $count } 分。
teacher-leaves-details = 房間將對所有人關閉。報告會留在這台裝置上。
manage-player = 修改 { $player }
give-seat = 換到另一台裝置
about-seat-code = 只給 { $player } 看。在新裝置上掃碼，或開啟房間後輸入座位碼。
seat-code = 座位碼
seat-code-lasts = 只能用一次，{ $minutes } 分鐘內有效。名字、隊伍和得分都會保留。
have-a-seat-code = 有座位碼？
refused-seat-given = 房主已把你的座位換到另一台裝置。
refused-seat-code = 座位碼不對、已用過或已過期。請核對，或向房主要一個新的。
notice-deck-too-large = 這個牌組有 { $megabytes } MB，房間最多 { $most } MB。請在牌組頁面選幾個單元，或少用些圖片。
reports = 報告
about-reports = 每輪牌組遊戲和每份作業都會在這裡留下報告，只存在這台裝置上。
report-is-kept = 這份報告會留在這台裝置上，見「和朋友玩 → 課堂教學」。
round-in-a-room = 房間裡的一輪
teach-again = 需要再教的卡片
nothing-missed = 沒有人答錯。
every-card = 全部卡片
percent-right = 正確率 { $percent }%
not-asked = 未出現
play-hardest = 再玩最難的卡片
hardest-cards = 最難的卡片
download-report = 下載報告
heading-points = 得分
heading-pairs = 對數
heading-cards-done = 已完成
heading-right = 答對
heading-misses = 答錯
heading-missed = 答錯的卡片
heading-mix-ups = 混淆
delete-report = 刪除這份報告
delete-report-question = 刪除這份報告？
report-not-here = 這台裝置上沒有這份報告。請在產生它的裝置上開啟。
reports-unread = 無法讀取報告：{ $fault }。
notice-report-not-stored = 報告無法儲存。請在關閉頁面前下載。
notice-report-not-deleted = 報告未刪除：{ $fault }。
homework = 作業
set-homework = 指派作業
how-to-set-homework = 開啟一個牌組，選「指派作業」。學生會傳回一個代碼。
goal = 目標
homework-goal = { $cards } 張卡片，每張答對 { $count } 次。
cards-left-out = 有 { $count } 張卡片沒有答案，或與別的卡片有一面相同，未包含在內。
make-the-link = 產生連結
homework-has-pictures = 作業透過連結傳送，連結裝不下圖片。請選只有文字的牌組或單元。
homework-too-long = 一份作業最多 { $most } 張卡片。請少選幾個單元，或換短一些的牌組。
send-homework = 傳給全班
homework-out-of-reach = 學生在家打不開這個網址。請在網路上的連連裡指派作業。
collect-results = 收集結果
paste-codes = 貼上傳回的代碼，連同聊天內容也可以
codes-read = 已讀取 { $count } 個代碼。
no-codes-found = 裡面沒有代碼。代碼都以 LLH1 開頭。
code-damaged-at = 第 { $line } 行「{ $excerpt }」：代碼已損壞，請讓學生重傳。
code-newer-at = 第 { $line } 行「{ $excerpt }」：代碼來自較新的版本。請重新載入後再貼上。
code-for-other-homework = 第 { $line } 行：{ $player } 的代碼屬於另一份作業。
for-honest-pupils = 這靠學生自覺：代碼不能證明是誰做的、怎麼做的。
unknown-homework = 這是 { $player } 的結果，但這台裝置上沒有那份作業。如果你是老師，請在這裡開啟作業連結，選擇收集結果，再開啟這個連結。
homework-needs-name = 請輸入名字，讓老師知道是誰的作業。
homework-progress = { $done } / { $needed }
homework-done = { $player }，做得好！全部完成了。
send-result = 把這個傳給老師
send-so-far = 先傳送已完成的部分
see-the-cards = 查看卡片
someone-else = 換別人用這台裝置做
collect-here = 老師：在這台裝置上收集結果
simple-mode = 簡單模式
simple-about = 只玩一種遊戲：牌大，不計時，不計分，也不會輸。離開之前會一直保持。
simple-unnamed = 還沒有名字的照片：{ $count } 張。編輯牌組為它們取名，配對成功時就會顯示並唸出名字。
simple-how-to-leave = 要離開，請點角落的鎖，再答一道算術題。
simple-start = 開始簡單模式
simple-give = 送給別人
simple-file = 這個檔案打開就是這個遊戲，不用連網。
simple-leave = 離開簡單模式
simple-gate = 要離開簡單模式，請回答：
simple-wrong = 不對，再試這一題：
simple-check = 檢查答案
simple-needs-cards = 簡單模式至少需要 { $count } 張不同的卡片。請再加入一些，或換一個牌組。
simple-where = 打開一個牌組，再選「簡單模式」即可設定。
