### Model-translated. No native speaker has checked it.

## Everywhere

language-name = 日本語
window-title = Lianlian：四川省と神経衰弱
lianlian = Lianlian
link = 四川省
memory = 神経衰弱
match = マッチ
classic-memory = 数字合わせ
back = 戻る
close = 閉じる
dismiss = 閉じる
more = もっと見る
fewer = たたむ
in-seconds = { $seconds }秒
sentences = { $first }{ $second }
short-time = { $seconds }秒
number = { $number }
percent = { $share }%
stars-earned = 星3つ中{ $stars }つ

## Home

link-pitch = 同じ牌を、2回まで曲がれる線でつなぐ二角取り。どの配置も必ずクリアできます。
memory-pitch = よく見て覚えて、隠れたペアを探しましょう。
play-classic = クラシック
play-classic-memory = クラシック
daily-done = 本日済み
with-friends = 友だちと
take-lesson = はじめてですか？ 短いレッスンへ
days-in-a-row = { $days }日連続
enter-code = コードを入力
continue = 続きから
game-progress = { $game } · { $done } / { $pairs }ペア
more-unfinished = 途中のゲームがあと{ $count }件

## With friends

about-together = この端末で、2〜4人が交代で神経衰弱。
about-code = 友だちから届いた盤面で遊びます。送るには、クリアして「友だちに挑戦状」を選びます。
about-computer = 相手がいなくても、神経衰弱なら3人の対戦相手が待っています。

## Unfinished games

unfinished-games = 途中のゲーム
none-unfinished = 途中のゲームはありません。
pairs-done = { $done } / { $pairs }ペア
discard-game = { $game }を破棄
discard-question = このゲームを破棄しますか？
discard = 破棄
keep-it = 残す

## Modes, and what sets their records apart

classic = クラシック
journey = 旅
daily = デイリー
daily-of = { $date }のデイリー
free-play = フリー
relaxed = のんびり
sums = 計算
challenge = 挑戦状
together = みんなで
versus-computer = コンピューター
level = レベル{ $number }
tile-count = { $count }枚
face-count = { $count }種類
no-ring = 外周なし
rolling = 1枚ずつ
with-preview = 下見あり
no-preview = 下見なし
timed-preview = 下見{ $seconds }秒
sums-level = 計算レベル{ $level }
shift-none = 動かない
shift-down = 下に落ちる
shift-up = 上に浮く
shift-left = 左に寄る
shift-right = 右に寄る
shift-split-vertical = 上下に分かれる
shift-split-horizontal = 左右に分かれる
shift-meet-vertical = 上下から寄る
shift-meet-horizontal = 左右から寄る
shift-shear-horizontal = 左右にずれる
shift-shear-vertical = 上下にずれる
shift-corners = 四隅へ
shift-centre = 中央へ
easy = やさしい
normal = ふつう
hard = むずかしい
forgetful = うっかり
sharp = しっかり
perfect = かんぺき

## Before a game

no-game = ゲームがありません
no-game-reason = このゲームは終わったか、まだ開いていません。
start = スタート
loading-pictures = 絵を読み込み中…
goal-join = 同じ牌を、2回まで曲がれる線でつなぎます。
goal-shift = ペアを取るたびに：{ $shift }。
new-shift = 新登場
goal-stars = 1ペアごとに{ $bonus }秒追加。{ $time }残してクリアすれば星3つです。
goal-flowers = 花牌どうし、季節牌どうしは、どれでもペアになります。
goal-ice = 凍った牌は選べません。隣の牌を取ると溶けます。
goal-veils = 伏せ牌は、選んでいる間だけ表になります。外しても失うのは時間だけです。
learn-ice = 氷のレッスン
learn-veils = 伏せ牌のレッスン
goal-memorise = カードを覚えてから、ペアを探します。
goal-memorise-within = 覚える時間は{ $seconds }秒です。
goal-rolling = 外れたら、新しいカードが表のまま残ります。
goal-two-flip = カードを2枚ずつめくります。
goal-take-turns = 2枚めくります。ペアならもう一度めくれます。
goal-sums = 式と答えを合わせます。
deck-shortage = 必要な{ $need }枚のうち、デッキには{ $have }枚あります。残りは数字で補います。

## Numbered games

game-number = ゲーム { $number }
send-number = このリンクなら誰でも同じ盤面で遊べます。答えは分かりません。
send-number-locally = このページのアドレスはここでしか使えません。友だちが「コードを入力」にリンクを貼れば、同じ盤面になります。
number-to-play = 番号で遊ぶ
bad-number = ゲームの番号は、19桁までの数字だけです。
seen-before = 見たことのある配置なので、今回は順位に入りません。
option-unknown = このリンクには不明なオプション「{ $name }」があります。
option-twice = このリンクには「{ $name }」が2回あります。
option-clash = このリンクの「{ $name }」は、ほかのオプションと一緒に使えません。
option-value = このリンクの「{ $name }」は「{ $value }」です。使えるのは{ $allowed }です。
option-no-deal = この盤面には、クリアできる配置がありません。
level-not-open = あなたの旅はまだこのレベルに届いていません。遊べますが、星は記録されません。
allowed-words = { $words }のいずれか
allowed-only = { $number }
allowed-numbers = { $least }から{ $most }までの整数
allowed-seconds = { $words }、または{ $least }〜{ $most }秒
allowed-link-size = 18x8のような列と行（1x2から48x48まで）
allowed-memory-size = 4x4のような列と行（3x2から10x6まで、枚数は偶数）

## The board, for screen readers

board = 盤面
place = { $row }行{ $column }列
cell = { $contents }、{ $place }
cell-hinted = { $contents }、ヒント、{ $place }
cell-answer = { $contents }、正解、{ $place }
cell-twin = { $contents }、同じ牌、{ $place }
cell-matched = { $contents }、ペア成立、{ $place }
empty = 空き
wall = 壁
face-down = 裏向き
veiled = 伏せ牌
a-frozen = { $name }、凍結
said-held = { $tile }を選択
said-released = 選択を解除
said-linked = { $tile }を取りました。残り{ $pairs }ペア
said-thawed = { $tile }を取りました。{ $thawed }枚溶けました。残り{ $pairs }ペア
said-not-the-same = 違う牌です
said-paired = 正解：{ $front }、{ $back }。残り{ $pairs }組。
said-new-board = 次の盤面になりました。
said-corrected = 不正解。{ $front }の答えは{ $back }、{ $place }です。
said-hint = ヒント：{ $tile }、{ $first }と{ $second }
said-undone = 戻しました
said-redone = やり直しました
said-shuffled = シャッフルしました
said-replayed = { $first }と{ $second }
said-ten-seconds = 残り10秒
said-turned = { $card }、{ $place }。
said-pair = ペアです！
said-miss = はずれ。
said-your-turn = あなたの番です
said-turn = { $player }の番です

## Around the board

time-left = 残り時間
time = タイム
score = スコア
with-help = 補助あり
level-label = レベル
memorise = 覚える
combo = コンボ×{ $count }
play-with-friends = 友だちと遊ぶ
this-game = このゲーム
pause = 一時停止
paused = 一時停止中
resume = 再開
restart = 最初から
hint = ヒント
undo = 戻す
redo = やり直す
shuffle = 混ぜる
highlight-twins = 同じ牌を強調
show-solution = 解答を見る
countdown-off = 制限時間をなくす
ready = 覚えた
pick-a-card = カードを選ぶ
pass-turn = コンピューターの番
give-up = あきらめる
give-up-question = このゲームをあきらめますか？
first-attempt-counts = 記録に残るのは1日1回、この挑戦だけです。次からは練習になります。
streak-will-end = { $days }日の連続記録が途切れます。今日の次の挑戦は練習になります。
counts-as-loss = 1敗として記録されます。
keep-playing = 続ける
confirm-give-up = あきらめる
menu = メニュー
zoom-in = 拡大
zoom-out = 縮小
replay-previous = 前へ
replay-next = 次へ
stuck = 取れるペアがありません
lost = このゲームはもうクリアできません
unsure = まだクリアできるかどうか分かりません
unproved = 印のペアが最善に見えますが、クリアできる保証はありません
left-running = 離れている間も時計は進んでいました
rewind = クリアできる盤面まで{ $moves }手戻す
shuffle-for-star = 星1つで混ぜる
shuffle-from-stock = 混ぜる（残り{ $left }回）
shuffle-rest = 残りを混ぜる
take-back-move = 1手戻す

## Players

you = あなた
friend = 友だち
computer = CPU
star = ほし
heart = ハート
moon = つき
tree = もり
players = プレイヤー
player-count = 人数
player-number = プレイヤー{ $number }
new-game = 新しいゲーム

## Notices

thinking = 考え中…
new-game-dealt = 配り直しました。
take-back = 前のゲームへ
update-ready = 新しいバージョンがあります。ゲームは保存済みです。
reload = 再読み込み
skip-tips = スキップ
tip-pick-equal = 近くにある同じ牌を2つ選びます。
tip-line = 線が曲がれるのは2回までです。
tip-pick-light = 明るい色のカードを選びます。
tip-pick-partner = 次に、対になるものを選びます。
tip-memorise = ペアの場所を覚えましょう。
tip-turn-card = カードを選んでめくります。
tip-take-answer = チェックのついたペアが正解です。選びましょう。
tip-go-on = ペアができました！ほかも探しましょう。
crash-title = 問題が起きました
crash-advice = Lianlian が止まりました。再読み込みすると、保存したところから続けられます。
crash-incomplete = Lianlian の一部を読み込めませんでした。接続を確認して、再読み込みしてください。
home-screen = ホームへ
notice-set-aside = 壊れているか、新しいバージョンの保存データがあります。手を加えずに取り分けました。「記録」をご覧ください。
notice-not-stored = ブラウザの保存領域が使えないか、いっぱいです。遊べますが、保存されません。保存を許可するか、空きを作ってください。
notice-setting-not-stored = 設定を保存できませんでした。ブラウザの保存領域が使えないか、いっぱいです。保存を許可するか、空きを作ってください。
notice-draft-not-stored = この下書きはページを閉じると消えます。ブラウザの保存領域が使えないか、いっぱいです。保存を許可するか、空きを作ってください。
notice-result-not-stored = 結果を保存できませんでした。ブラウザの保存領域が使えないか、いっぱいです。保存を許可するか、空きを作ってください。
notice-results-not-deleted = 一部を削除できませんでした。ブラウザの保存領域が使えません。
notice-results-not-exported = 表を書き出せませんでした。再読み込みして、もう一度お試しください。
notice-too-many-turns = { $turns }回曲がってしまいます。曲がれるのは2回までです。
notice-no-path = まだつながる道がありません。
notice-reshuffled = 取れるペアも混ぜる回数もないので、星1つで混ぜ直しました。
notice-no-shuffle = 壁があるため、どう混ぜてもクリアできません。1手戻してください。
notice-frozen-in = 氷があるため、どう混ぜてもクリアできません。1手戻してください。
notice-frozen = 凍っています。先に隣の牌を取りましょう。
notice-record-full = ゲームが長すぎるため、これ以上は補助を使えません。
notice-no-hints = ヒントはもうありません。
notice-twins-on = 牌を選ぶと、同じ牌が光ります。
notice-twins-off = 同じ牌の強調をやめました。
notice-solver-failed = 解析機能を読み込めませんでした。もう一度お試しください。補助には数えていません。
notice-given-away = この盤面の解き方を見たため、補助ありとして扱います。
notice-seen-in-challenge = 挑戦状で遊んだ盤面です。連続記録には数え、タイムは別に順位をつけます。
notice-earlier-daily = これは{ $date }のデイリーです。今日の分はホーム画面にあります。
notice-language-not-loaded = { $name }を読み込めませんでした。接続を確かめて、もう一度選んでください。
notice-deck-not-loaded = デッキを読み込めなかったので、数字で代用します。再読み込みして、もう一度お試しください。
notice-deck-not-saved = 保存できませんでした：{ $fault }。このページを閉じるまでは使えます。
not-opened = 開けませんでした：{ $fault }。
notice-deck-not-deleted = 削除できませんでした：{ $fault }。
notice-deck-not-exported = 書き出せませんでした：{ $fault }。
notice-imported = 読み込みました。新しい結果は{ $results }件です。
notice-import-not-stored = 読み込みましたが、保存領域が使えないか、いっぱいです。ファイルは残しておいてください。
notice-not-imported = 何も読み込めませんでした：{ $fault }。
notice-copied = コピーしました。

## Faults, as the end of a sentence

fault-empty = 中身が空です
fault-not-picture = このブラウザで読める画像ではありません
fault-heic = このブラウザはHEICを読めません。JPEGで保存してください
fault-too-large = 上限を超えています（画像は100 MBか2億6000万画素、zipは1 GBまで）
fault-too-many = 上限を超えています（デッキはカード5,000枚か画像255枚、zipとフォルダーは1,000ファイルまで）
fault-duplicate = 同じものか、よく似たものがあります
fault-newer = 新しいバージョンのLianlianで作られています
fault-damaged = 壊れているか、暗号化されているか、種類が違います
fault-not-sound = このブラウザで読める音声ではありません。MP3かWAVで保存してください
fault-silent = 何も聞こえません
fault-sound-too-long = 上限を超えています（音声は10秒、6 MBまで）
fault-too-many-sounds = 上限を超えています（1デッキに音声480個、計30 MBまで）
fault-storage = ブラウザの保存領域が使えないか、いっぱいです
fault-not-loaded = ページの一部を読み込めませんでした。もう一度お試しください

## Results

cleared = クリア！
time-up = 時間切れ
all-found = 全ペア発見！
all-matched = 全部そろいました！
right-first-time = 一回で正解
you-win = あなたの勝ち！
player-wins = { $player }の勝ち！
draw = 引き分け！
pairs-left = 残りペア
ranked-apart = 補助を使ったので、順位は別になります。
picks = めくった回数
forgot = 忘れた
bad-luck = 不運
perfect-memory = 完璧に覚えていれば{ $picks }回です。あなたのペースなら{ $time }。
recent-games = 最近のゲームと完璧な記憶の比較
you-were-faster = あなたのほうが速い！
friend-leads = { $name }のリードは変わりません。
daily-streak = デイリー{ $days }日連続
practice = 練習です。順位に入るのは初回だけです。
new-best = 自己ベスト！
first-win = 初クリア！
well-done = お見事！
star-late = 星が1つ減りました：星3つに必要な残り{ $mark }に{ $seconds }秒足りません。
star-no-clock = 星が2つ減りました：制限時間なしでした。
star-reshuffled = 混ぜ直すたびに星が1つ減りました：手詰まりで、混ぜる回数もありませんでした。
on-to-level = レベル{ $number }へ
on-to-daily = 今日の{ $game }デイリー
new-best-with-help = 補助ありの自己ベスト
your-best = 自己ベスト：{ $time }
your-best-with-help = 補助ありの自己ベスト：{ $time }
suggest-backup = ブラウザが記録を消すことがあります。バックアップを作る
play-again = もう一度
same-board-again = 同じ盤面でもう一度
finish-untimed = 時間なしで最後まで
next-level = 次のレベル
another-opponent = ほかの相手と
watch-rival = 相手のプレイを見る
watch-own = 自分のプレイを見る

## Challenges

challenge-friend = 友だちに挑戦状
send-link = このリンクを送りましょう。友だちが同じ盤面であなたのタイムに挑みます。
send-code = このページのアドレスはここでしか使えないので、このコードを送りましょう。友だちは「コードを入力」に貼り付けます。
send-code-from-file = このコードを送りましょう。友だちは、どの Lianlian でも「コードを入力」に貼り付けられます。
copy = コピー
share = 共有…
send-reply = 結果を送り返す
send-reply-link = このリンクを送りましょう。勝敗と、ふたりのプレイが見られます。
your-name = あなたの名前
optional = 省略可
the-link = 送るリンク
the-code = 送るコード
qr-code = QRコード
qr-too-long = このゲームは長すぎて、QRコードにできません。
qr-failed = QRコードを作れません：{ $fault }。
a-challenge = 挑戦状
paste-code = コードかリンクを貼り付け
challenge-newer = この挑戦状は新しいバージョンのLianlianのものです。再読み込みしてお試しください。
challenge-illegal = ルールどおりにクリアされたゲームではありません。もう一度送ってもらってください。
challenge-damaged = 挑戦状が途中で切れているか、壊れています。全体をもう一度送ってもらってください。
challenge-game = { $game }、{ $pairs }ペア。
your-friend = 友だち
challenger = 挑戦者
entry-scored = { $name }は{ $time }で、{ $score }点でした。
entry-picked = { $name }は{ $time }で、{ $picks }回めくりました。
entry-lost = { $name }は時間切れで、{ $score }点でした。
entry-helped = 補助ありの記録です。
entry-practice = 初回の挑戦ではありません。
watch-player = { $name }のプレイを見る
other-games-stay = ほかのゲームはそのまま残ります。
earlier-challenge = 前の挑戦状がまだ途中です。
your-answer = あなたの結果：{ $result }。
accept = 受けて立つ
go-on-with-that = そちらを続ける

## The Journey

journey-progress = 星{ $stars } / { $most }。クリアすると次のレベルが開きます。
locked = 未開放
play-level = レベル{ $number }を遊ぶ
chapter-progress = 第{ $number }章 · 星{ $stars } / { $most }
chapter-garden = 翡翠の庭
chapter-lake = 湖畔の果樹園
chapter-lanterns = 灯籠まつり
chapter-tea-house = 茶館
chapter-frost = 氷の峠
chapter-masks = 仮面舞踏会
chapter-river = 流れる川
chapter-aurora = オーロラの空
chapter-complete = 章クリア：{ $name }
journey-complete = 旅の終わりです！
finale = 翡翠の庭からオーロラの空まで、すべてのレベルをクリアし、星を{ $most }個中{ $stars }個集めました。残りの星もあなたを待っています。
finale-perfect = 翡翠の庭からオーロラの空まで、すべてのレベルをクリアし、{ $most }個の星を集めきりました。遊んでくれてありがとう。
opens-table = この章をクリアすると、テーブル「{ $name }」が使えます。
opens-back = この章をクリアすると、カードの裏柄「{ $name }」が使えます。
use-table = ほかのゲームでもテーブル「{ $name }」を使う
use-back = どこでも裏柄「{ $name }」を使う
table = テーブル
card-back-design = カードの裏柄
usual-look = 標準
more-rewards = 旅で集めた星でさらに増えます。章を終えるごとに、卓か牌の裏柄ももらえます。
reward-name = { $chapter ->
    [1] 竹
    [2] 湖
    [3] 夕暮れ
    [4] 漆
    [5] 氷河
    [6] 仮面
    [7] 川
   *[8] オーロラ
}
level-name = { $number ->
    [33] 氷
    [34] アイスキャンディー
    [35] ミトン
    [36] 雪だるま
    [37] 雪の結晶
    [38] かまくら
    [39] 山
    [40] ペンギン
    [41] ドミノ
    [42] 鍵
    [43] 仮面
    [44] 猫
    [45] はてな
    [46] ちょうちん
    [47] ふくろう
    [48] パンダ
    [49] 階段
    [50] 旗
    [51] くらげ
    [52] 城
    [53] 凧
    [54] 魚
    [55] ちょうちょ
    [56] 塔
    [57] ティーカップ
    [58] もみの木
    [59] 白鳥
    [60] ロケット
    [61] 月
    [62] ヨット
    [63] ハート
   *[64] 王冠
}

## The Daily

try-counts = この挑戦は記録されます。勝てば連続記録の始まりです。
try-counts-for-streak = この挑戦は記録されます。勝てば{ $days }日連続です。
try-is-practice = 2回目からは練習です。
past-day-is-practice = 過去の日は練習です。連続記録は変わりません。
today-went = 今日：{ $result }。
that-day-went = その日：{ $result }。
calendar = カレンダー
play-today = 今日の分を遊ぶ
earlier-month = 前の月
later-month = 次の月
practised = 練習済み
past-days = 過去の日を選ぶと、練習として遊べます。
share-day = 結果を共有
gives-nothing-away = 伝わるのは成績だけで、盤面の内容は含みません。
text-to-send = 送る文
day-heading = Lianlian：{ $game }、{ $date }
pick-count = { $picks }回

## Setting up Link

link-setup = 四川省：フリー
board-classic = クラシック
board-full = ぎっしり
board-small = 小
board-shisen = 標準
board-large = 大
board-huge = 特大
board-chinese = 花牌入り
board-custom = サイズ指定
board-pasted = 盤面を貼る
about-shisen = おなじみの四川省です。麻雀牌を長方形にすきまなく並べます。
columns = 列
rows = 行
different-faces = 牌の種類
ring = 盤の外側も通れる
shift = 取った後の牌は
ice = 氷
veils = 伏せ牌
amount-none = なし
amount-few = 少し
amount-many = 多め
frozen-count = 氷{ $count }枚
veiled-count = 伏せ牌{ $count }枚
ice-with-shift = 氷は、牌が動かないときだけ使えます。どちらかを選んでください。
difficulty = 難易度
clock = 時計
count-up = 経過時間
count-down = 制限時間
no-clock = なし
seconds = 秒数
bad-countdown = 制限時間は1〜1,000,000秒です。
bad-size = 盤面は1 × 2から48 × 48までです。
bad-faces = この盤面で使える種類は1〜{ $most }です。
your-board = あなたの盤面
board-notation = 1行に1段ずつ。ピリオドは空き、#は壁、それ以外は牌です。
zero-is-face = 0は空きではなく牌
play-this-board = この盤面で遊ぶ
shuffle-to-win = クリアできるように混ぜる
play-as-it-is = このまま遊ぶ
pasted-impossible = この盤面はクリアできません。
pasted-undecided = この盤面がクリアできるかどうか分かりません。
pasted-empty = 牌がありません。
pasted-ragged = { $line }行目は{ $found }マスですが、ほかの行は{ $expected }マスです。
pasted-too-large = 盤面は48 × 48、255種類までです。
pasted-open-quote = { $line }行目：引用符が閉じていません。
pasted-only-separators = { $line }行目は区切り文字だけです。ピリオドを入れるか、行を消してください。
pasted-one-cell = { $line }行目全体が1マスとして読まれました。行を囲む引用符を外し、マスをスペースかカンマで区切ってください。
pasted-odd-face = 「{ $face }」が奇数枚なので、ペアになりません。
pasted-unreadable = 読み取れません：{ $reason }
note-title = { $line }行目は題名とみなしました。
note-size = { $line }行目は盤面のサイズとみなしました。
note-maybe-title = { $line }行目は段として読みましたが、列番号かサイズのようです。その場合は消してください。
note-zero = 0は空きとして読みました。牌なら、上のスイッチを入れてください。
note-minus-one = -1は牌として読みました。壁は#、空きはピリオドで書いてください。
note-bracket = 「{ $face }」は牌として読みました。かっこが名前の一部でなければ消してください。
note-spaces-part = { $line }行目：空白も区切りとみなしました。空白を含む名前は引用符で囲んでください。
note-spaces-empty = 空白は区切りとみなしました。1文字が1マスなら、空きはピリオドで書いてください。

## Setting up Memory

memory-setup = 神経衰弱：フリー
size = サイズ
cards = カード
pictures = 絵
numbers = 数字
sums-1 = たし算
sums-2 = たし算とひき算
sums-3 = 九九も
sums-4 = わり算も
rule = ルール
two-at-a-time = 2枚ずつ
preview = 下見
preview-none = なし
preview-until-ready = 覚えるまで
second-count = { $seconds }秒
against-computer = コンピューターと対戦
opponent = 対戦相手
never-peeks = コンピューターはのぞき見しません。知っているのは、ふたりとも見たカードだけです。
pair-count = { $count }ペア
about-forgetful = 覚えているのは直前の3枚だけ。はじめての相手にぴったり。
about-sharp = 8枚を覚えていて、すかさず取りにきます。
about-perfect = 1枚も忘れません。勝つには運も必要です。

## Decks

deck = デッキ
decks = デッキ
more-decks = ほかのデッキ
stickers = スタンプ
nature = くだものと動物
mahjong = 麻雀牌
own-pictures = 自分の言葉や写真で遊ぶ
choose-pictures = 画像かリストを選ぶ
drop-pictures = ここにドロップもできます：画像、フォルダー、zip、CSV、Word、Excel。共有したりルームで使ったりしない限り、この端末から出ません。
type-words = リストを貼り付けるか入力
decks-unread = 自作のデッキを読み込めませんでした：{ $fault }。
unsaved-drafts = 未保存
go-on = 続ける
discard-draft = 下書きを破棄
discard-draft-question = この下書きを破棄しますか？
edit = 編集
export-deck = デッキファイルに書き出す
delete = 削除
rename = 名前を変更
duplicate = 複製
deck-deleted = 「{ $name }」を削除しました。1日の間は元に戻せます。
undo-delete = 元に戻す
search-decks = デッキやカードを検索
no-deck-found = その言葉を含むデッキはありません。
delete-deck-question = このデッキを削除しますか？
delete-for-good = 完全に削除
your-deck = あなたのデッキ
my-deck = マイデッキ
name = 名前
play-link = 四川省で遊ぶ
play-memory = 神経衰弱で遊ぶ
play-match = マッチで遊ぶ
save = 保存
reading-pictures = 画像を読み込み中
skipped = { $name }を飛ばしました：{ $fault }。
draft-faces = カードは{ $count }枚です。
tap-to-adjust = タップすると変更や削除ができます。
add-words = デッキに追加
adjust = 調整
crop-zoom = 拡大
crop-across = 左右
crop-down = 上下
face-name = 画像の名前
done = 完了
remove = 外す
try-words = 言葉のゲームを試す
your-words = 自分の言葉で
play = 遊ぶ
open-deck = 開く
about-choosing-deck = デッキをタップすると、クラシックなどのゲームで使われます。
a-deck = デッキ
card-count = { $count }枚
and-more = { $name }ほか{ $count }件
front = 表
card-back = 裏
card-note = メモ
show-notes = 読みなどのメモを表示
unit = 単元
units = 遊ぶ・共有する単元
all-units = すべて
no-unit = 単元なし
no-back = なし
a-back = { $name }、裏
picture-for-back = 裏に画像を使う
pair-names = 画像とその名前をペアにする
voice = 選んだカードを読み上げる
listen = リスニング：片面を見ずに聞く
listen-off = オフ
listen-fronts = 表を聞く
listen-backs = 裏を聞く
goal-listen = スピーカーを選ぶと、カードが聞こえます。
a-sound = 音声
has-sound = 音声あり
front-sound = 表の音声
back-sound = 裏の音声
record-sound = 録音
stop-recording = 停止
sound-file = 音声ファイル
hear-sound = 聞く
remove-sound = 音声を削除
sound-not-taken = 音声を追加できませんでした：{ $fault }。
microphone-refused = このページではマイクがブロックされています。ブラウザのサイト設定で許可するか、音声ファイルを選んでください。
microphone-insecure = 録音できるのは、httpsのアドレスか、Lianlianを動かしているパソコンだけです。音声ファイルを選んでください。
microphone-unavailable = マイクが見つからないか、ほかのアプリが使用中です。確認するか、音声ファイルを選んでください。
voice-languages = 読み上げの言語
fronts-are-in = 表
backs-are-in = 裏
language-by-script = 文字から判断
starter-decks = お試しデッキ
starter-words = はじめての単語
starter-tables = 九九
starter-animals = 動物
paste-list = 表計算ソフトの2列、または単語だけ
list-example =
    apple - りんご
    cat - ねこ
how-list-is-read = 区切りと見出し
list-preview = 読み取ったリスト
column-number = { $number }列目
left-out = 使わない
replace-words = デッキの言葉をこのリストに置き換える
separator = 区切り
separator-tab = タブ
separator-comma = カンマ
separator-semicolon = セミコロン
separator-bar = 縦線：|
separator-dash = ダッシュ
separator-equals = 等号
separator-colon = コロン
separator-space = 空白
separator-lines = 1行で1枚
separator-words = 1語で1枚
separator-characters = 1文字で1枚
separator-own = ほかの文字
own-separator = その文字
try-separator = 読み方を変更：{ $separator }
has-header = 1行目は見出し
make-header = 1行目を見出しにする
sheet = シート
sheets-alike = 同じ形のシートすべて
encoding = 文字コード
encoding-gbk = 簡体字中国語（GBK）
encoding-big5 = 繁体字中国語（Big5）
encoding-japanese = 日本語（Shift JIS）
encoding-korean = 韓国語（EUC-KR）
encoding-western = 西ヨーロッパ
encoding-central = 中央ヨーロッパ
encoding-cyrillic = キリル文字
encoding-arabic = アラビア語
leave-file-out = このファイルを除く
list-cards = このリストのカードは{ $count }枚です。
list-header = { $line }行目は見出しとみなしました。
list-maybe-header = { $line }行目はカードにしましたが、見出しかもしれません。
list-maybe-separator = 別の区切り方でも読めます。
list-long-skipped = { $line }行目は、各面を200文字以内にするまで入りません。
list-brackets = メモの列があるため、{ $line }行目以降は表の後ろの角かっこを省きました。
list-unit-shortened = { $line }行目以降、単元名を40文字に縮めました。
list-blank-rows = 空の行を{ $count }行飛ばしました。
list-hidden-rows = 「{ $sheet }」の非表示の行を{ $count }行飛ばしました（{ $row }行目から）。
list-empty-columns = 空の列を{ $count }列飛ばしました。
list-one-sided = 片面だけのカードが{ $count }枚あります。
list-repeats = 重複を{ $count }件飛ばしました。
list-quotes-are-text = { $line }行目に対のない引用符があるため、引用符はすべて文字として読みました。
list-spaces-part = 空白は単語の区切りとみなしました。句は引用符で囲んでください。
list-skipped-sheet = シート「{ $name }」は飛ばしました。
list-formatted = セル{ $cell }は日付か書式付きの数値で、{ $read }として読みました。
list-in-file = { $name }：{ $why }
list-failed = リストを読み込めませんでした：{ $fault }。
list-empty = 単語がありません。
list-too-large = リストは10 MBまでです。いくつかに分けてください。
list-too-large-unpacked = 展開すると100 MBを超えます。いくつかに分けてください。
list-too-many = デッキは5,000枚までですが、それを超えてしまいます。いくつかに分けてください。
list-too-many-rows = リストは20,000行までです。いくつかに分けてください。
list-too-wide = { $line }行目が200列を超えています。不要な列を削除してください。
list-too-long = { $line }行目に、200文字を超える面があります。短くしてください。
list-encoding = { $name }のテキストではありません。下で文字コードを選んでください。日本語版ExcelのCSVはShift JISです。
list-damaged = このブックまたは文書は壊れています。保存し直してください。
list-is-anki = Ankiのパッケージです。Ankiの「ファイル」から、ノートをテキスト形式で書き出してください。
list-is-apple = PagesまたはNumbersのファイルです。「ファイル」からWordかExcelに書き出してください。
list-is-pdf = PDFです。リストをコピーしてここに貼り付けるか、元のファイルを使ってください。
list-is-other-document = 古いか暗号化されたOfficeファイル、または別の種類の文書です。パスワードなしの.xlsxか.docxで保存してください。
notice-list-unread = リストに問題があります。先に直すか、消してください。
notice-zip-names = このzipのファイル名はUTF-8ではないため、文字化けすることがあります。名前を残すには、展開してから画像を追加してください。
keep-deck = このデッキを保存
notice-deck-kept = 保存しました。「デッキ」にあります。
offer-newer = 保存したデッキの更新です
offer-same = これらのカードは保存されています。
offer-older = このデッキの新しい版を保存済みです。そちらは変わりません。
offer-conflict = これらのカードは自分で変更しているため、あなたの版も残します。
offer-has-draft = 保存していない変更があります。保存か破棄をしてから、もう一度開いてください。
open-draft = 変更を見る
open-your-copy = 保存したデッキを開く
what-changes = 変更の内容
cards-changed = 変更{ $count }枚。
cards-removed = 削除{ $count }枚。
cards-added = 追加{ $count }枚。
languages-changed = 読み上げの言語が変わります。
media-changed = （音声または画像の変更）
update-deck = デッキを更新
keep-both = 両方残す
notice-deck-updated = デッキを更新しました。
notice-both-kept = 両方の版が「デッキ」にあります。
print = 印刷
share-deck = 共有
download-as-game = ゲームとして保存
making-game = ファイルを作っています…
game-downloaded = このファイルを送りましょう。ブラウザで開けば、ネットなしで遊べます。
share-this-deck = このデッキを共有
deck-has-changes = このデッキには、まだ保存していない変更があります。
save-and-share = 保存して共有
deck-reach-anyone = コードを読み取るかリンクを開けば、誰でもアカウントなしで遊べます。
deck-reach-network = このリンクを開けるのは同じネットワークの端末だけで、ここでLianlianが動いている間に限ります。
deck-reach-nobody = このリンクはこの端末でしか開けません。デッキを渡すには、ゲームとして保存してください。
deck-reach-file = このゲームはファイルなので、リンクはありません。デッキをゲームとして保存して送ってください。
deck-too-long-for-qr = デッキが長すぎて、QRコードにできません。
deck-too-long = デッキが長すぎて、リンクにできません。ゲームとして保存して送ってください。
deck-has-pictures = 画像はリンクに入りません。ゲームとして保存すれば、誰でも開けます。Lianlian で編集したい人にはデッキファイルを送ります。
deck-not-here = このデッキはこの端末にありません。デッキを送るには「共有」ボタンを使います。
link-damaged = リンクが壊れています。もう一度送ってもらってください。
link-cut = リンクが途中で切れています。チャットでは長い文が切られることがあります。全体か、1単元だけか、ファイルを送ってもらってください。
link-long-for-chat = リンクが長いため、チャットで切れることがあり、教室の後ろからは読み取れません。
link-long-for-wall = QRコードが細かく、教室の後ろからは読み取れません。
send-unit-or-file = 上で単元を選ぶか、ファイルを送ってください。
send-file = 代わりにファイルを送れます。
link-has-no-sounds = 音声はリンクに入りません。音声も渡すにはファイルを送ってください。
link-newer = このリンクは新しいバージョンのLianlianのものです。再読み込みしてお試しください。
link-too-large = このリンクはデッキの上限（5,000枚、片面200文字）を超えています。
qr-enlarge = タップで全画面
qr-shrink = タップで戻る
embed = ウェブページに埋め込む
embed-game = ゲーム
embed-code = HTML
copy-code = HTMLをコピー
goal-join-sides = 明るい牌と、それに合う暗い牌を、2回まで曲がれる線でつなぎます。
goal-match-sides = 明るいカードと暗いカードでペアになります。
goal-answer = カードと答えを組にしましょう。まちがえると正解が表示され、3秒加算されます。
needs-backs = { $game }には、単語とその意味のように、表と裏のあるカードのデッキが必要です。
deck-passed-over = 「{ $name }」はこの盤面に合わないので、別のデッキを使います。
play-fitted = デッキに合う盤面で遊ぶ
play-only = 「{ $name }」だけで遊ぶ
round-progress = ラウンド{ $number } · { $known } / { $cards }枚
practice-progress = 練習 · { $known } / { $cards }枚
confused = 取り違えたカード
next-round = 次のラウンド
practise = これを練習する
review = 復習
start-review = 今すぐ復習
about-review = マッチで答えたカードは、忘れる前に復習に出てきます。保存したデッキに復習するカードがあると、ホームに表示されます。
cards-to-review = 復習するカード{ $count }枚
most-urgent = いちばん必要な{ $count }枚から
all-for-today = 今日はここまでです。
more-can-wait = あと{ $count }枚。いつでもどうぞ。
review-more = もっと復習
review-stop = おわる
nothing-due = 復習するカードはありません。
next-review = 次の復習：{ $date }
finding-due = 復習するカードを探しています…
review-failed = 復習するカードを読み込めませんでした：{ $fault }。
keep-to-review = このデッキを保存すると、カードが復習に出てきます。
your-progress = 学習の進み具合
stage-known = 覚えた
stage-learning = 学習中
stage-due = 要復習
stage-new = 未学習
most-mixed-up = よくまちがえるカード
miss-count = { $count }回
reset-progress = 進み具合をリセット
progress-was-reset = リセットしました。1日以内なら元に戻せます。
progress-unread = これまでの解答を読み込めませんでした：{ $fault }。
notice-progress-not-changed = 進み具合は変更されませんでした：{ $fault }。
answers = 解答
notice-right-but-blocked = 正解です！ まだ道がないので、先に道を空けましょう。
notice-no-voice = この端末には、その言語の音声が入っていません。端末の設定で追加してください。

## Records and backups

records = 記録
no-records = ゲームを終えると、ここに表示されます。
played = プレイ
won = 勝ち
best = ベスト
best-with-help = 補助ありベスト
average = 平均
top-score = 最高スコア
streak = 連続
win-rate = 勝率
stars = 星
wins-and-share = { $wins }（{ $share }）
other-games = その他のゲーム
top-ten = トップ10
top-ten-with-help = 補助ありトップ10
trend-time = 最近{ $count }勝のタイム。低いほど好成績です。
trend-score = 最近{ $count }勝のスコア。高いほど好成績です。
trend-lead = 最近{ $count }戦のペア数の差。
points = { $score }点
finished = 完了
player-won = { $player }の勝ち
drawn = 引き分け
winner-unknown = 勝者の記録なし
practice-tag = 練習
play-number-again = ゲーム { $number } をもう一度
export-csv = CSVで書き出す
reading-records = 記録を読み込み中…
records-unread = 記録を読み込めなかったため、一部が欠けているかもしれません：{ $fault }。
try-again = 再試行
each-game = ゲームごと
not-won = 未クリア
place-number = { $place }位
place-unknown = 順位不明
show-more = さらに表示
delete-result-question = この結果を削除しますか？
delete-results = すべての結果を削除
delete-results-question = すべての結果を削除しますか？
delete-results-details = { $count }件の結果を削除します。旅の星と連続記録も消えます。
keep-them = 残す
backup = バックアップ
backup-contents = 記録、ゲーム、設定、デッキ、解答、下書きをひとつのファイルにまとめます。読み込むと足りないものを加え、両方で変更したデッキは両方とも残します。
not-persistent = このブラウザは記録の保持を約束していません。たとえばSafariは、1週間開かなかったサイトのデータを消します。ときどきバックアップしてください。
persistent = このブラウザは記録を保持すると約束しています。
why-persist = 保持するようブラウザに頼めます。許可を求められることがあります。
no-promise-yet = まだ認められていません。ゲームをインストールすると認めるブラウザもあります。
ask-to-persist = 記録の保持を頼む
cannot-download = このアプリではファイルを保存できません。隅のメニューから、ブラウザで開いてください。
home-screen-storage = iPhoneとiPadでは、Safariとホーム画面のアプリで記録が別々です。移すには：
home-screen-export = Safariで「記録」を開き、「バックアップを書き出す」を選びます。
home-screen-import = アプリで「記録」を開き、「バックアップを読み込む」でそのファイルを選びます。
played-in-safari = Safariで遊んでいましたか？ このアプリの記録は別です。記録を移す
export-backup = バックアップを書き出す
import-backup = バックアップを読み込む
set-aside-count = 壊れているか新しいバージョンのため、取り分けた項目：{ $count }件。
download-set-aside = ダウンロード
incomplete-backup = バックアップが不完全になります
incomplete-backup-details = 一部の結果かデッキを読み込めませんでした：{ $fault }。
deck-left-out = デッキ「{ $name }」を読み込めませんでした：{ $fault }。
not-now = やめておく
export-the-rest = 残りを書き出す
imported = 読み込み完了
results = 結果
added = 追加
updated = 更新
left-as-is = そのまま

## Settings

settings = 設定
language = 言語
colours = 配色
colours-auto = 端末と同じ
colours-light = ライト
colours-dark = ダーク
sound = サウンド
buzz = 振動
text-size = 文字の大きさ
high-contrast = ハイコントラスト
corner-numbers = 麻雀牌の隅に数字を表示
untimed = 時間制限なし（時間制のゲームは補助あり扱い）
keep-second = 外れたら、2枚目の牌を選んだままにする
lost-notice = クリアできなくなったらすぐ知らせる
miss-delay = 外れを見せる時間
half-a-second = 0.5秒
until-next-pick = 次に選ぶまで

## How to play

how-to-play = 遊び方
manual-playing = プレイヤー向けマニュアル（英語）
manual-teaching = 先生向けマニュアル（英語）
help-link = 同じ牌を2枚選びます。空いたマスを通り、曲がるのが2回までの線でつながれば消えます。全部消せばクリア。クラシックの制限時間は60秒です。
help-straight = まっすぐ
help-one-turn = 1回曲がる
help-two-turns = 2回曲がる
help-ring = ほかの多くの盤面では、線は外側も通れます。どの配置もクリアできますが、同じ牌が4枚あると取る順番が大切です。ヒントはそれを正直に教えます。
help-twins = メニューの「同じ牌を強調」で、選んだ牌と同じ牌が分かります。これは補助に数えます。補助を使ったあとは、長押しや右クリックでも分かります。
help-memory = クラシックでは、20個の数字を好きなだけ見てから、10組のペアを探します。外れると最初のカードが伏せられ、新しいカードが表に残ります。時計は最初の1枚から動きます。
help-two-flip = ほかのモードでは2枚ずつめくります。複数人では、ペアを取るともう一度めくれ、いちばん多く取った人の勝ちです。
keyboard = キーボード
help-keyboard = Tabキーで盤面に移動してから：
key-move = 移動
key-row-ends = 行の端へ
key-pick = 選ぶ
key-pause = 一時停止と再開
key-sound = 音のオンとオフ

## The lesson

lesson-step = レッスン { $step } / { $steps }
lesson-straight = 1を2枚選びましょう。まっすぐな線でつながります。
lesson-one-turn = 線は曲がれます。もう一度2枚選びましょう。
lesson-two-turns = じゃまをよけて、2回まで曲がれます。
lesson-clear-the-way = 3回は曲がれません。1を試してから、道を空けましょう。
lesson-thaw = 2が1枚凍っています。1をつなぐと、隣の氷が割れます。
lesson-thaw-in-turn = 割れるのは、ペアのすぐ隣の氷だけ。上から順に進みましょう。
lesson-lift = 伏せ牌を選ぶと表が見えます。次に同じ牌を選びましょう。
lesson-recall = 外れると、牌はまた伏せられます。見たものを覚えておきましょう。
lesson-over = ルールはこれだけ！
lesson-last-word = 同じ牌、空いた道、曲がるのは2回まで。全部消せばクリアです。
lesson-last-word-ice = 氷もほかの牌と同じく線をさえぎります。混ぜても氷の場所は変わりません。
lesson-last-word-veils = 何度見てもかまいません。伏せ牌は、動いても伏せたままです。

## Rooms

rooms = ルーム
play-in-a-room = ルームで遊ぶ
about-a-room = それぞれのスマホで、今すぐ競争。
about-rooms = ルームを作ってコードを見せましょう。アカウントなしで50人まで参加できます。
create-room = ルームを作る
join = 参加
have-a-room-code = コードがありますか？
room-code = ルームコード
go-to-room = 進む
bad-room-code = ルームコードは6桁の数字です。
room-title = ルーム { $code }
back-to-room = ルーム { $code } に戻る
no-rooms-here = この Lianlian ではルームを使えません。開くには、パソコンに Lianlian のアプリをダウンロードして起動します。
rooms-unreachable = ルームのサーバーが応答しないか、このサイトに対応していません。接続を確かめて、もう一度お試しください。
race-by-link = 代わりにリンクで競争
about-race-by-link = このリンクを開くと、全員が同じ盤面になります。「せーの」でスタートを押して、タイムを比べましょう。
open-this-game = このゲームを開く
invite = 招待
scan-to-join = 読み取るか、リンクを開いて参加。
scan-on-this-network = 同じWi-Fiかネットワークで、読み取って参加。
let-phones-join = 同じネットワークのスマホも参加できるようにする
room-only-here = 今は、このコンピューターからしかルームに入れません。
a-phone-has-joined = スマホがつながりました。ほかの人も読み取れます。
lan-not-switched = 切り替えられませんでした。Lianlian のウィンドウを閉じて開き直し、もう一度試してください。
no-network = このコンピューターはネットワークにつながっていません。スマホと同じ Wi-Fi につないでください。
phones-cannot-join = スマートフォンから入れないときは
cause-firewall = ファイアウォールが止めているかもしれません。Lianlian について聞かれたら「許可」を選んでください。
cause-guest-network = ゲスト用や一部の学校のネットワークでは、端末どうしがつながりません。全員をメインの Wi-Fi か、1台のスマホのテザリングにつないでください。
cause-adapter = VPN や有線など、別のアダプターがあるかもしれません。VPN を切るか、別のアドレスを試してください。
try-another-address = このコンピューターの別のアドレスを試す
room-is-locked = ルームはロック中です。新しく参加することはできません。
lock-room = ルームをロック
only-watch = 自分は観戦だけ
change-game = ゲームを変える
minutes-a-round = 1ラウンドの時間（分）
no-limit = なし
no-time-limit = 時間制限なし
host-sets-limit = ここでは制限時間は全員共通です。なくしたいときはホストに頼んでください。
link-race = 四川省レース
about-link-race = 全員が同じ盤面。いちばん早く消しましょう。
memory-race = 神経衰弱レース
about-memory-race = 全員が同じカード。いちばん早く全ペアを見つけましょう。
memory-table = 交代で神経衰弱
about-memory-table = 2〜4人がひとつの盤面で交代にめくります。ペアならもう一度。
start-round = ラウンド開始
rematch = 新しい配置で再戦します。
needs-players = ラウンドには2人必要です。参加を待っています。
fetching-deck = カードを準備中…
waiting-for-start = { $player }が開始するのを待っています。
host-is-away = ホストが不在なので、あなたが開始できます。
host = ホスト
watching = 観戦中
away = 不在
head-count = { $count }人
point-count = { $count }点
win-count = { $count }勝
tally = 通算
about-tally = ラウンドで上回った相手1人につき1点。
standings = 順位
round-number = ラウンド{ $number }
room-round = { $game } · ラウンド{ $number }
wins-the-round = ラウンド{ $number }は{ $player }の勝ち！
round-drawn = ラウンド{ $number }は引き分け
you-placed-in = あなたは{ $place }位、タイムは{ $time }です。
you-finished-in = { $time }でゴールしました。
finished-too-late = クリアがルームに届く前に、ラウンドは終わっていました。
you-placed = あなたは{ $place }位です。
you-are-watching = このラウンドは観戦です。
mute = 音を消す
unmute = 音を出す
end-round = ラウンド終了
end-round-question = 全員のラウンドを終了しますか？
end-round-details = 終わっていない人は、取ったペアの数で順位が決まります。
end-it = 今すぐ終了
leave-room = 退出
leave-room-question = ルームを出ますか？
leave-room-details = あなたの席と得点はなくなります。
host-leaves-details = ルームは続き、いちばん長くいる人がホストになります。
stay = 残る
leave-for-good = ルームを出る
remove-player = { $player }を退出させる
remove-player-question = { $player }を退出させますか？
remove-player-details = ルームもロックしないと、別の名前で戻ってこられます。
remove-them = 退出させる
reconnecting = 再接続中…
server-is-gone = サーバーが応答しません
table-waits = サーバーがないと続けられません。再接続中…
play-something-else = ほかの遊びを選ぶ
race-out-of-reach = 再接続中… そのまま続けられます。
room-out-of-reach = サーバーが応答しません。再接続中…
finish-alone = ルームはなくなりました。最後までどうぞ！
finish-without-server = サーバーが止まりました。最後までどうぞ！
room-has-closed = このルームは終了しました。
result-is-kept = 結果は「記録」に残っています。
another-room = 別のルームを作るか参加する
play-here = こちらで遊ぶ
refused-version = このページとサーバーのバージョンが違います。再読み込みしても直らなければ、どちらかの更新が必要です。
refused-no-room = このコードのルームはありません。終了したのかもしれません。ホストにコードを確かめてください。
refused-stopped = サーバーが止められたため、このルームは終了しました。
refused-name = みんなに分かるように、名前を入れてください。
refused-name-taken = その名前はこのルームで使われています。別の名前にしてください。
refused-full = 満員です。入れるのはホストのほかに{ $most }人までです。誰かが退出したら、もう一度お試しください。
refused-locked = ホストがこのルームをロックしました。解除を頼んでください。
refused-removed = ホストにより、このルームから退出になりました。
refused-elsewhere = あなたの席は別のタブで使われています。
refused-deck-size = デッキが大きすぎます。ルームで使えるのは{ $megabytes } MBまでです。画像を減らしてください。
refused-deck-space = 今はサーバーにデッキを置く余裕がありません。組み込みのデッキを選んでください。
refused-busy = サーバーが混み合っています。数分後にお試しください。
refused-other = サーバーが受け付けませんでした。再読み込みしてお試しください。
notice-reshuffled-for-time = 取れるペアがないので混ぜ直しました。{ $seconds }秒加算されます。
notice-room-out-of-reach = 今はルームにつながりません。少し待ってからお試しください。

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 一筒
tile-1-of-bamboo = 一索
tile-1-of-characters = 一萬
tile-2-of-dots = 二筒
tile-2-of-bamboo = 二索
tile-2-of-characters = 二萬
tile-3-of-dots = 三筒
tile-3-of-bamboo = 三索
tile-3-of-characters = 三萬
tile-4-of-dots = 四筒
tile-4-of-bamboo = 四索
tile-4-of-characters = 四萬
tile-5-of-dots = 五筒
tile-5-of-bamboo = 五索
tile-5-of-characters = 五萬
tile-6-of-dots = 六筒
tile-6-of-bamboo = 六索
tile-6-of-characters = 六萬
tile-7-of-dots = 七筒
tile-7-of-bamboo = 七索
tile-7-of-characters = 七萬
tile-8-of-dots = 八筒
tile-8-of-bamboo = 八索
tile-8-of-characters = 八萬
tile-9-of-dots = 九筒
tile-9-of-bamboo = 九索
tile-9-of-characters = 九萬
tile-east-wind = 東
tile-south-wind = 南
tile-west-wind = 西
tile-north-wind = 北
tile-red-dragon = 中
tile-green-dragon = 發
tile-white-dragon = 白
tile-plum-blossom = 梅
tile-spring = 春
tile-orchid = 蘭
tile-summer = 夏
tile-chrysanthemum = 菊
tile-autumn = 秋
tile-bamboo = 竹
tile-winter = 冬
tile-apple = りんご
tile-panda = パンダ
tile-banana = バナナ
tile-cat = ねこ
tile-grapes = ぶどう
tile-dog = いぬ
tile-watermelon = すいか
tile-rabbit = うさぎ
tile-orange = オレンジ
tile-pig = ぶた
tile-strawberry = いちご
tile-frog = かえる
tile-pineapple = パイナップル
tile-fox = きつね
tile-cherries = さくらんぼ
tile-chick = ひよこ
tile-pear = 洋なし
tile-penguin = ペンギン
tile-peach = もも
tile-elephant = ぞう
tile-lemon = レモン
tile-lion = ライオン
tile-kiwi = キウイ
tile-owl = ふくろう
tile-blueberries = ブルーベリー
tile-whale = くじら
tile-avocado = アボカド
tile-crab = かに
tile-coconut = ココナッツ
tile-turtle = かめ
tile-dragon-fruit = ドラゴンフルーツ
tile-bee = みつばち
tile-starfruit = スターフルーツ
tile-octopus = たこ
tile-mangosteen = マンゴスチン
tile-butterfly = ちょうちょ
tile-happy = にっこり
tile-in-love = めろめろ
tile-cool = クール
tile-crying = 大泣き
tile-angry = ぷんぷん
tile-sleepy = うとうと
tile-party = お祝い
tile-proud = 得意げ
tile-poorly = かぜ
tile-angelic = 天使
tile-pirate = 海賊
tile-hungry = はらぺこ
tile-singing = 歌
tile-sneaky = 忍者
tile-frozen = かちこち
tile-clever = 物知り
tile-scared = びっくり
tile-dapper = 紳士

## Battle

battle = バトル
about-battle = アイテムを使って、コンピューターと四川省で競争。
goal-battle = 先に全部消した人の勝ち。素早く続けて消すとアイテムがもらえます。
help-battle = 4ペア続けるとアイテムが1つ。負けている間は2ペアです。3つまで持てます。攻撃は、ほかの人のうち先頭の人に届きます。
items = アイテム
bomb = 爆弾
about-bomb = 1ペアを消してくれます。
shield = 盾
about-shield = 使うと、次の攻撃を防ぎます。
about-veils-item = 先頭の人の牌を半分伏せます。
mirror = 鏡
about-mirror = 先頭の人の盤を左右反転します。
fog = 霧
about-fog = 先頭の人の盤をぼかします。
no-item = アイテムなし
next-item = 次のアイテム
item-for = { $item }、相手は{ $player }
item-earned = { $item }を獲得。
attack-received = { $player }の攻撃：{ $what }
under-veils = 牌の半分が伏せられました。
under-mirror = 盤が左右反転しました。
under-fog = 盤に霧がかかりました。
attack-stopped = 盾が{ $player }の攻撃を防ぎました。
attack-was-stopped = { $player }の盾に防がれました。
attack-sent = { $player }に{ $item }を送りました。
attack-ended = 攻撃が終わりました。
said-shielded = 盾を構えました
key-item = アイテムを使う
computers = コンピューターの数
computer-number = CPU { $number }
computer-count = コンピューター{ $count }人
change-opponents = 相手を変える
their-pace = 速さ
gentle = のんびり
steady = ふつう
swift = すばやい
about-pace = コンピューターに見えるものは人と同じで、見つけにくいペアには時間がかかります。
board-patterns = 模様

## Endless

endless = エンドレス
goal-endless = ペアごとに時間が増え、盤は少しずつ難しくなります。何面まで行けるでしょう。
board-number = { $number }面
board-count = { $count }面
walls = 壁
pair-adds = +{ $seconds }秒
end-run = 終了する
run-over = ゲーム終了
boards-cleared = クリアした面
trend-boards = 直近{ $count }回のクリア面数。高いほど好成績です。
challenge-run = 同じ盤でのエンドレスです。
entry-ran = { $name }の記録は{ $result }でした。
you-did-better = あなたの勝ち！
notice-reshuffled-for-free = 手詰まりなので並べ替えました。

## Drawing a board

draw-a-board = 盤を描く
drawn-board = 手描き
change-or-keep = この盤を編集・保存
brush = ブラシ
plain-tile = 牌
eraser = 消す
a-marked = { $name }、印あり
clear-drawing = 全消去
keep-drawing = 保存
kept = 保存済み
mirroring = 対称
mirror-none = なし
mirror-sides = 左右
mirror-quarters = 上下左右
grid-size = マス目
drawing-keys = キーボードでは、矢印で移動、Enterで塗り、Shift＋矢印でそのマスの内容を伸ばします。
drawing-ready = { $count }ペア。遊べます。
drawing-odd = 余る1枚は配られません。
drawing-not-for-rooms = 氷がある盤は、ルームでは36ペアまでです。
drawing-too-few = 牌を2枚以上描いてください。
drawing-sealed-off = ×印の場所で、壁が奇数枚の牌を囲んでいます。壁を開けるか、牌を足してください。
drawing-stranded = ×印の牌は壁に阻まれて、どの牌ともつながりません。道を開けてください。
drawing-never-thaws = ×印の氷は溶けません。隣に牌を置いてください。
drawing-frozen-in = ×印の氷のせいで牌を消せません。氷を減らすか、牌を増やしてください。
your-boards = 保存した盤
drawings-in-rooms = ルームを開くと、四川省レースでこれらの盤を選べます。
delete-drawing-question = この盤を削除しますか？
notice-drawing-kept = 描いていた盤は「保存した盤」に入れました。
send-drawing = このリンクを開けば、だれでもこの盤で遊べて、保存もできます。
drawing-damaged = この盤のリンクは途中で切れているか、壊れています。送り直してもらってください。
drawing-newer = この盤は新しいバージョンで作られました。再読み込みしてお試しください。
drawing-too-large = 描いた盤は縦横とも1〜{ $side }マスですが、このリンクの盤は範囲外です。

## Options of Link, and looks

show-open-pairs = 今取れるペアの数を表示
open-pair-count = 取れる：{ $count }
music = 音楽
backdrop = 背景
backdrop-bamboo = 竹
backdrop-waves = 波
backdrop-lattice = 格子
backdrop-clouds = 雲
backdrop-stars = 星空
tile-set = 牌の素材
set-porcelain = 磁器
set-jade = ひすい
set-wood = 木
set-rose = 桜
set-gold = 金
opens-with-stars = 星{ $stars }個
shisen-sho = フリー
finish-with = { $time }残してクリア
finish-in-time = 時間内にクリア

## Class games, reports and homework

teach-a-class = 授業で使う
about-teaching = クラス対戦、宿題、レポート。
class-game = クラス対戦
about-class-game = 時間までカードを組み合わせます。正解で1点、まちがえると1点へります。
about-class-room = 全員が自分の端末で、個人またはチームで遊びます。まちがえた語がわかります。
needs-cards = 答えのあるカードが{ $count }枚必要です。別のデッキにするか、単元を増やしてください。
waiting-for-class = みんなの参加を待っています。
teams = チーム
team = チーム
no-teams = なし
team-count = { $count }チーム
about-teams = 数字をもう一度押すと組み直します。名前の横の鉛筆でチームを変えられます。
team-name = { $number ->
    [0] 赤チーム
    [1] 青チーム
    [2] 緑チーム
    [3] 黄チーム
    [4] 紫チーム
    [5] オレンジチーム
    [6] ピンクチーム
   *[7] 茶チーム
    }
give-names = 名前を自動でつける
you-are = あなたは { $player }
show-on-wall = 大画面に映す
wall-in-new-window = 別のウィンドウで開く
add-minute = 1分のばす
host-has-paused = ホストが一時停止しました。
leaders = トップ
round-is-over = ラウンド{ $number }終了
you-scored = あなたは{ $count }点です。
teacher-leaves-details = ルームは全員に対して閉じます。レポートはこの端末に残ります。
manage-player = { $player } を変更
give-seat = 別の端末に移す
about-seat-code = { $player } だけに見せてください。新しい端末で読み取るか、ルームを開いて席コードを入力します。
seat-code = 席コード
seat-code-lasts = { $minutes }分以内に一度だけ使えます。名前、チーム、得点は引き継がれます。
have-a-seat-code = 席コードがありますか？
refused-seat-given = ホストがあなたの席を別の端末に移しました。
refused-seat-code = 席コードがちがうか、使用済みか、期限切れです。確かめるか、ホストに新しいコードをもらってください。
notice-deck-too-large = このデッキは { $megabytes } MB で、ルームの上限は { $most } MB です。デッキのページで単元を選ぶか、画像を減らしてください。
reports = レポート
about-reports = デッキで遊んだラウンドと宿題のレポートが、この端末だけに残ります。
report-is-kept = このレポートはこの端末の「友だちと → 授業で使う」に残ります。
round-in-a-room = ルームのラウンド
teach-again = もう一度教えたいカード
nothing-missed = だれもまちがえませんでした。
every-card = すべてのカード
percent-right = 正答率{ $percent }%
not-asked = 出題なし
play-hardest = むずかしいカードで遊ぶ
hardest-cards = むずかしいカード
download-report = レポートをダウンロード
heading-points = 得点
heading-pairs = ペア
heading-cards-done = 達成
heading-right = 正解
heading-misses = ミス
heading-missed = まちがえたカード
heading-mix-ups = 取りちがえ
delete-report = このレポートを削除
delete-report-question = このレポートを削除しますか？
report-not-here = このレポートはこの端末にありません。作成した端末で開いてください。
reports-unread = レポートを読めませんでした：{ $fault }。
notice-report-not-stored = レポートを保存できません。ページを閉じる前にダウンロードしてください。
notice-report-not-deleted = レポートを削除できませんでした：{ $fault }。
homework = 宿題
set-homework = 宿題を出す
how-to-set-homework = デッキを開いて「宿題を出す」を選びます。生徒はコードを送り返します。
goal = 目標
homework-goal = { $cards }枚のカードに{ $count }回ずつ正解します。
cards-left-out = 答えがないか、ほかと同じ面がある{ $count }枚は出題されません。
make-the-link = リンクを作る
homework-has-pictures = 宿題はリンクで送るため、画像は入れられません。文字だけのデッキか単元を選んでください。
homework-too-long = 宿題は{ $most }枚までです。単元を減らすか、短いデッキにしてください。
send-homework = クラスに送る
homework-out-of-reach = このアドレスは家からは開けません。家でやる宿題は、ウェブ上の Lianlian で出してください。
collect-results = 結果を集める
paste-codes = 返ってきたコードを、チャットごと貼り付けます
codes-read = コードを{ $count }件読み取りました。
no-codes-found = コードが見つかりません。コードは LLH1 で始まります。
code-damaged-at = { $line }行目「{ $excerpt }」：コードが壊れています。送り直してもらってください。
code-newer-at = { $line }行目「{ $excerpt }」：新しい版のコードです。再読み込みして貼り直してください。
code-for-other-homework = { $line }行目：{ $player } のコードは別の宿題のものです。
for-honest-pupils = 生徒を信頼する仕組みです。だれがどう解いたかは、コードでは証明できません。
unknown-homework = { $player } の結果ですが、その宿題はこの端末にありません。先生は、ここで宿題のリンクを開いて結果を集めるを選び、このリンクを開き直してください。
homework-needs-name = だれの宿題か先生にわかるよう、名前を入れてください。
homework-progress = { $done } / { $needed }
homework-done = { $player } さん、よくできました！全部終わりました。
send-result = これを先生に送ろう
send-so-far = ここまでの分を送る
see-the-cards = カードを見る
someone-else = この端末で別の人がやる
collect-here = 先生用：この端末で結果を集める
simple-mode = かんたんモード
simple-about = 大きな牌で一つのゲームだけを遊びます。時間も得点も負けもありません。終了するまで続きます。
simple-unnamed = 名前のない写真：{ $count } 枚。デッキを編集して名前を付けると、ペアがそろったときに表示して読み上げます。
simple-how-to-leave = 終了するには、隅の鍵をタップして計算に答えます。
simple-start = かんたんモードを始める
simple-give = だれかに渡す
simple-file = ファイルを開くと、インターネットなしでこのゲームが始まります。
simple-leave = かんたんモードを終了
simple-gate = 終了するには答えてください：
simple-wrong = ちがいます。次はこちら：
simple-check = 答えを確認
simple-needs-cards = かんたんモードには、ちがうカードが { $count } 枚必要です。追加するか、別のデッキを選んでください。
simple-where = デッキを開いて「かんたんモード」を選ぶと設定できます。
