## Everywhere

language-name = 简体中文
window-title = 连连：连连看与翻牌配对
lianlian = 连连
link = 连连看
memory = 翻牌配对
match = 配一配
classic-memory = 数字配对
back = 返回
close = 关闭
dismiss = 关闭提示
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

link-pitch = 两个弯以内，连起相同的牌。每一局都有解。
memory-pitch = 先看清楚，再找出藏起来的每一对。
play-classic = 经典模式
play-classic-memory = 经典数字配对
daily-done = 今日已玩
with-friends = 和朋友玩
take-lesson = 第一次玩连连看？上手试一试
days-in-a-row = 连续 { $days } 天
enter-code = 输入挑战码
continue = 继续上一局
game-progress = { $game } · 已完成 { $done }/{ $pairs } 对
more-unfinished = 另有 { $count } 局未完

## With friends

about-together = 两到四个人用这台设备轮流翻牌。
about-code = 玩朋友发来的那一局。自己赢一局后，也能发给朋友比一比。
about-computer = 身边没有朋友？三位对手等你来翻牌。

## Unfinished games

unfinished-games = 未完成的对局
none-unfinished = 没有未完成的对局。
pairs-done = 已完成 { $done }/{ $pairs } 对
discard-game = 删除“{ $game }”
discard-question = 删除这一局？
discard = 删除
keep-it = 保留

## Modes, and what sets their records apart

classic = 经典
journey = 闯关
daily = 每日挑战
daily-of = { $date }的每日挑战
free-play = 自由模式
relaxed = 轻松玩
sums = 算术
challenge = 朋友的挑战
together = 一起玩
versus-computer = 人机对战
level = 第 { $number } 关
tile-count = { $count } 张
face-count = { $count } 种
no-ring = 不可绕外圈
rolling = 每次翻一张
with-preview = 有预览
no-preview = 无预览
timed-preview = 预览 { $seconds } 秒
sums-level = 算术 { $level } 级
shift-none = 不移动
shift-down = 向下落
shift-up = 向上浮
shift-left = 向左靠
shift-right = 向右靠
shift-split-vertical = 上下分离
shift-split-horizontal = 左右分离
shift-meet-vertical = 上下集中
shift-meet-horizontal = 左右集中
shift-shear-horizontal = 左右错动
shift-shear-vertical = 上下错动
shift-corners = 散向四角
shift-centre = 聚向中心
easy = 简单
normal = 普通
hard = 困难
forgetful = 健忘
sharp = 机灵
perfect = 过目不忘

## Before a game

no-game = 这里没有对局
no-game-reason = 这一局已经结束，或者还没有解锁。
start = 开始
loading-pictures = 正在加载图片…
goal-join = 连起相同的两张牌，连线最多拐两个弯。
goal-shift = 每消一对，其余的牌会{ $shift }。
new-shift = 新玩法
goal-stars = 每对加 { $bonus } 秒。完成时还剩 { $time } 可得三星。
goal-flowers = 梅兰竹菊可以互配，春夏秋冬可以互配。
goal-ice = 冻住的牌不能选。消掉紧挨着它的牌，冰就化了。
goal-veils = 盖着的牌，选中时才露出牌面。选错了只花一点时间。
learn-ice = 学一学冰块
learn-veils = 学一学盖牌
goal-memorise = 先记住位置，再找出每一对。
goal-memorise-within = 先给你 { $seconds } 秒记住位置。
goal-rolling = 翻错了，新翻的那张会留着。
goal-two-flip = 每次翻两张。
goal-take-turns = 轮流翻两张，配成一对可以再翻。
goal-sums = 把算式和得数配成一对。
deck-shortage = 卡组只有 { $have } 张卡，这一局需要 { $need } 张，其余用数字补上。

## Numbered games

game-number = 第 { $number } 号牌局
send-number = 谁打开这个链接，拿到的都是同一盘，而且不会泄露解法。
send-number-locally = 这个网址别人不一定打得开。朋友把链接粘贴到“输入挑战码”里，就能拿到同一盘。
number-to-play = 想玩的编号
bad-number = 编号只能是数字，最多 19 位。
seen-before = 这一盘你见过，所以这次不参与排名。
option-unknown = 链接里有一个不认识的选项：“{ $name }”。
option-twice = 链接里“{ $name }”出现了两次。
option-clash = 链接里的“{ $name }”和其他选项不搭配。
option-value = 链接里的“{ $name }”是“{ $value }”，应该是{ $allowed }。
option-no-deal = 这样的棋盘发不出有解的牌。
level-not-open = 你的旅程还没到这一关。可以玩，但星星不会记下。
allowed-words = 其中之一：{ $words }
allowed-only = { $number }
allowed-numbers = { " " }{ $least } 到 { $most } 的整数
allowed-seconds = { " " }{ $words }，或 { $least } 到 { $most } 的秒数
allowed-link-size = 列数和行数，如 18x8，最小 1x2，最大 48x48
allowed-memory-size = 列数和行数，如 4x4，最小 3x2，最大 10x6，张数为双数

## The board, for screen readers

board = 棋盘
place = 第 { $row } 行第 { $column } 列
cell = { $contents }，{ $place }
cell-hinted = { $contents }，提示，{ $place }
cell-answer = { $contents }，正确答案，{ $place }
cell-twin = { $contents }，相同，{ $place }
cell-matched = { $contents }，已配对，{ $place }
empty = 空位
wall = 墙
face-down = 未翻开
veiled = 盖着的牌
a-frozen = { $name }，已冻住
said-held = 已选中{ $tile }
said-released = 已取消选择
said-linked = 消除了{ $tile }，还剩 { $pairs } 对
said-thawed = 消除{ $tile }，{ $thawed } 张牌解冻，还剩 { $pairs } 对
said-not-the-same = 两张不一样
said-paired = 正确：{ $front }，{ $back }。还剩 { $pairs } 对。
said-new-board = 已换新的一盘。
said-corrected = 错了。{ $front }应配{ $back }，在{ $place }。
said-hint = 提示：{ $tile }，在{ $first }和{ $second }
said-undone = 已撤销
said-redone = 已重做
said-shuffled = 已洗牌
said-replayed = { $first }连{ $second }
said-ten-seconds = 还剩十秒
said-turned = { $card }，{ $place }。
said-pair = 配对成功！
said-miss = 不一样。
said-your-turn = 轮到你了
said-turn = 轮到{ $player }了

## Around the board

time-left = 剩余时间
time = 用时
score = 得分
with-help = 辅助局
level-label = 关卡
memorise = 记牌
combo = 连击 ×{ $count }
play-with-friends = 和朋友玩
this-game = 本局
pause = 暂停
paused = 已暂停
resume = 继续
restart = 重开
hint = 提示
undo = 撤销
redo = 重做
shuffle = 洗牌
highlight-twins = 高亮相同的牌
show-solution = 演示解法
countdown-off = 关闭倒计时
ready = 记好了
pick-a-card = 翻一张牌吧
pass-turn = 让电脑翻
give-up = 放弃
give-up-question = 放弃这一局？
first-attempt-counts = 每日挑战只有这一次计入成绩，之后再玩都算练习。
streak-will-end = 连续 { $days } 天的纪录会就此中断，之后再玩都算练习。
counts-as-loss = 这一局会记为落败。
keep-playing = 继续玩
confirm-give-up = 确定放弃
menu = 菜单
zoom-in = 放大
zoom-out = 缩小
replay-previous = 上一步
replay-next = 下一步
stuck = 没有可以连的牌了
lost = 这一局已经无法通关
unsure = 算不出这一局还能不能通关
unproved = 标出的这一对最有希望，但不能保证通关
left-running = 你离开时，计时没有停
rewind = 退回 { $moves } 步，回到有解的局面
shuffle-for-star = 扣一颗星洗牌
shuffle-from-stock = 洗牌（还剩 { $left } 次）
shuffle-rest = 重洗剩下的牌
take-back-move = 退回一步

## Players

you = 你
friend = 朋友
computer = 电脑
star = 星星
heart = 爱心
moon = 月亮
tree = 小树
players = 玩家
player-count = 人数
player-number = 玩家 { $number }
new-game = 新开一局

## Notices

thinking = 正在思考…
new-game-dealt = 已重新发牌。
take-back = 回到上一局
update-ready = 新版本已就绪，当前对局已保存。
reload = 刷新
skip-tips = 跳过
tip-pick-equal = 点两张挨得近的相同的牌。
tip-line = 两张牌之间的连线最多拐两次弯。
tip-pick-light = 点一张浅色的卡。
tip-pick-partner = 再点和它配对的那张。
tip-memorise = 记住每一对的位置。
tip-turn-card = 点一张卡，把它翻开。
tip-take-answer = 打勾的才是一对，点它们。
tip-go-on = 配对成功！再找其他的。
crash-title = 出了点问题
crash-advice = 连连停止了运行。刷新后，可以从保存的地方接着玩。
crash-incomplete = 连连有一部分没能加载。请检查网络，然后刷新。
home-screen = 回到首页
notice-set-aside = 部分存档已损坏或来自更新的版本，已原样保留，详见“战绩”。
notice-not-stored = 浏览器存储被禁用或已满。可以继续玩，但进度不会保存。请允许存储，或腾出一些空间。
notice-setting-not-stored = 这项设置没能保存：浏览器存储被禁用或已满。请允许存储，或腾出一些空间。
notice-draft-not-stored = 浏览器存储被禁用或已满，关闭页面后草稿会丢失。请允许存储，或腾出一些空间。
notice-result-not-stored = 这次的成绩没能保存：浏览器存储被禁用或已满。请允许存储，或腾出一些空间。
notice-results-not-deleted = 浏览器存储被禁用，有成绩没能删除。
notice-results-not-exported = 表格没能生成。请刷新后再试。
notice-too-many-turns = 要拐 { $turns } 个弯，最多只能拐两个。
notice-no-path = 这两张之间还没有通路。
notice-reshuffled = 无路可走，洗牌也用完了：扣一颗星，自动洗牌。
notice-no-shuffle = 墙挡住了去路，怎么洗都无法通关。请撤销一步。
notice-frozen-in = 冰挡着，怎么洗牌都无法通关。请撤销一步。
notice-frozen = 冻住了，先消掉它旁边的牌。
notice-record-full = 这一局太长了，不能再用辅助。
notice-no-hints = 提示用完了。
notice-twins-on = 选中一张牌，就会高亮和它相同的牌。
notice-twins-off = 已关闭高亮。
notice-solver-failed = 求解器加载失败，请再试一次。这次不算辅助。
notice-given-away = 这一盘看过提示或解法，会记为辅助局。
notice-seen-in-challenge = 这一局你在挑战里玩过。仍计入连胜，用时另行排名。
notice-earlier-daily = 这仍是 { $date } 的每日挑战，今天的在首页等你。
notice-language-not-loaded = 没能加载{ $name }。请检查网络，然后再选一次。
notice-deck-not-loaded = 卡组加载失败，先用数字代替。请刷新后再试。
notice-deck-not-saved = 未能保存：{ $fault }。关闭页面前仍可使用这个卡组。
not-opened = 无法打开：{ $fault }。
notice-deck-not-deleted = 未能删除：{ $fault }。
notice-deck-not-exported = 导出失败：{ $fault }。
notice-imported = 导入完成，新增 { $results } 条成绩。
notice-import-not-stored = 已临时导入，但存储被禁用或已满，请留好备份文件。
notice-not-imported = 没有导入任何内容：{ $fault }。
notice-copied = 已复制。

## Faults, as the end of a sentence

fault-empty = 里面是空的
fault-not-picture = 不是这个浏览器能读取的图片
fault-heic = 这个浏览器不支持 HEIC，请另存为 JPEG
fault-too-large = 超出上限（图片 100 MB、2.6 亿像素，压缩包 1 GB）
fault-too-many = 超出上限（每个卡组 5000 张卡、255 张图，每个压缩包或文件夹 1000 个文件）
fault-duplicate = 看起来和已有的重复了
fault-newer = 它来自更新版本的连连
fault-damaged = 文件已损坏、被加密或类型不对
fault-not-sound = 这不是本浏览器能读取的声音，请另存为 MP3 或 WAV
fault-silent = 里面听不到声音
fault-sound-too-long = 超出上限（每段声音 10 秒、6 MB）
fault-too-many-sounds = 超出上限（每个卡组 480 段声音，共 30 MB）
fault-storage = 浏览器存储被禁用或已满
fault-not-loaded = 页面有一部分加载失败，请再试一次

## Results

cleared = 全部消除！
time-up = 时间到
all-found = 全部配对！
all-matched = 全部配对！
right-first-time = 一次答对
you-win = 你赢了！
player-wins = { $player }赢了！
draw = 平局！
pairs-left = 还剩
ranked-apart = 使用了辅助，成绩单独排名。
picks = 翻牌
forgot = 记错
bad-luck = 运气差
perfect-memory = 过目不忘的话，这一局要翻 { $picks } 次，按你的速度是 { $time }。
recent-games = 最近几局与完美记忆的差距
you-were-faster = 你更快！
friend-leads = 还是{ $name }领先。
daily-streak = 已连续 { $days } 天
practice = 练习局：只有第一次的成绩参与排名。
new-best = 新纪录！
first-win = 第一次获胜！
well-done = 真棒！
star-late = 少了一颗星：三星需剩 { $mark }，还差 { $seconds } 秒。
star-no-clock = 少了两颗星：这一局关掉了倒计时。
star-reshuffled = 无路可走又没有洗牌次数，每自动洗一次牌少一颗星。
on-to-level = 去闯第 { $number } 关
on-to-daily = 今天的{ $game }挑战
new-best-with-help = 辅助局新纪录
your-best = 最好成绩：{ $time }
your-best-with-help = 辅助局最好成绩：{ $time }
suggest-backup = 浏览器可能清除战绩，建议备份
play-again = 再来一局
same-board-again = 重玩这一盘
finish-untimed = 不计时，接着玩
next-level = 下一关
another-opponent = 换个对手
watch-rival = 看对方的回放
watch-own = 看自己的回放

## Challenges

challenge-friend = 向朋友挑战
send-link = 把链接发给朋友，让对方玩同一盘，和你比一比。
send-code = 这个网址别人打不开，请发送下面的挑战码，让朋友在“输入挑战码”里粘贴。
send-code-from-file = 请发送下面的挑战码，让朋友在任意一份连连的“输入挑战码”里粘贴。
copy = 复制
share = 分享…
send-reply = 把成绩发回去
send-reply-link = 把链接发回去，对方就能看到胜负和两人的回放。
your-name = 你的名字
optional = 可以不填
the-link = 链接
the-code = 挑战码
qr-code = 二维码
qr-too-long = 这一局太长，二维码装不下。
qr-failed = 无法生成二维码：{ $fault }。
a-challenge = 朋友的挑战
paste-code = 粘贴挑战码或链接
challenge-newer = 这个挑战来自更新版本的连连，请刷新后再试。
challenge-illegal = 这不是一局按规则完成的游戏。请让朋友重新发一次。
challenge-damaged = 挑战码不完整或已损坏，请让朋友重新发送完整的内容。
challenge-game = { $game }，共 { $pairs } 对。
your-friend = 朋友
challenger = 挑战者
entry-scored = { $name }用时 { $time }，得分 { $score }。
entry-picked = { $name }用时 { $time }，翻牌 { $picks } 次。
entry-lost = { $name }没能按时完成，得分 { $score }。
entry-helped = 这一局用了辅助。
entry-practice = 这不是第一次尝试。
watch-player = 看{ $name }的回放
other-games-stay = 你的其他对局不受影响。
earlier-challenge = 你还有一个挑战没玩完。
your-answer = 你已经玩过了：{ $result }。
accept = 接受挑战
go-on-with-that = 继续那一局

## The Journey

journey-progress = 已得 { $stars } 颗星，共 { $most } 颗。过一关，开一关。
locked = 未解锁
play-level = 玩第 { $number } 关
chapter-progress = 第 { $number } 章 · { $stars } / { $most } 星
chapter-garden = 翠园
chapter-lake = 湖畔果园
chapter-lanterns = 灯会
chapter-tea-house = 茶楼
chapter-frost = 冰封山口
chapter-masks = 假面舞会
chapter-river = 漂流河
chapter-aurora = 极光
chapter-complete = “{ $name }”全部通关
journey-complete = 闯关圆满结束！
finale = 从翠园到极光，每一关你都赢了，共得 { $stars } / { $most } 星。剩下的星星还在等你。
finale-perfect = 从翠园到极光，每一关你都赢了，{ $most } 颗星一颗不少。谢谢你一路走来。
opens-table = 通关本章，可得桌布“{ $name }”。
opens-back = 通关本章，可得牌背“{ $name }”。
use-table = 在其他游戏中使用桌布“{ $name }”
use-back = 处处使用牌背“{ $name }”
table = 桌布
card-back-design = 牌背
usual-look = 默认
more-rewards = 闯关得到的星星能解锁更多样式，每通过一章还会得到一种桌面或牌背。
reward-name = { $chapter ->
    [1] 竹叶
    [2] 湖水
    [3] 暮色
    [4] 朱漆
    [5] 冰川
    [6] 面具
    [7] 河流
   *[8] 极光
}
level-name = { $number ->
    [33] 冰块
    [34] 冰棍
    [35] 手套
    [36] 雪人
    [37] 雪花
    [38] 冰屋
    [39] 雪山
    [40] 企鹅
    [41] 骨牌
    [42] 钥匙
    [43] 面具
    [44] 小猫
    [45] 问号
    [46] 灯笼
    [47] 猫头鹰
    [48] 熊猫
    [49] 台阶
    [50] 旗子
    [51] 水母
    [52] 城堡
    [53] 风筝
    [54] 小鱼
    [55] 蝴蝶
    [56] 宝塔
    [57] 茶杯
    [58] 杉树
    [59] 天鹅
    [60] 火箭
    [61] 月亮
    [62] 帆船
    [63] 爱心
   *[64] 王冠
}

## The Daily

try-counts = 这一次计入成绩。赢了就是连续第 1 天。
try-counts-for-streak = 这一次计入成绩。赢了就连续 { $days } 天了。
try-is-practice = 再玩算练习。
past-day-is-practice = 补玩以前的只算练习，不影响连续天数。
today-went = 今天：{ $result }。
that-day-went = 当天：{ $result }。
calendar = 日历
play-today = 玩今天的
earlier-month = 上个月
later-month = 下个月
practised = 练习过
past-days = 点以前的日子，可以补玩练习。
share-day = 分享成绩
gives-nothing-away = 只有成绩，不会透露牌面。
text-to-send = 要发送的文字
day-heading = 连连 · { $game } { $date }
pick-count = 翻牌 { $picks } 次

## Setting up Link

link-setup = 连连看 · 自由模式
board-classic = 经典阵形
board-full = 满盘
board-small = 小四川省
board-shisen = 四川省
board-large = 大四川省
board-huge = 特大四川省
board-chinese = 带花牌
board-custom = 自定义大小
board-pasted = 粘贴棋盘
about-shisen = “四川省”是连连看在日本的叫法（Shisen-Sho）：用麻将牌摆满一整盘，规则相同。
columns = 列数
rows = 行数
different-faces = 牌的种类
ring = 连线可以绕到棋盘外
shift = 消除后牌的移动
ice = 冰块
veils = 盖牌
amount-none = 没有
amount-few = 少量
amount-many = 很多
frozen-count = { $count } 张冻住
veiled-count = { $count } 张盖着
ice-with-shift = 冰块只能用于不滑动的牌，两者请选其一。
difficulty = 难度
clock = 计时
count-up = 正计时
count-down = 倒计时
no-clock = 不计时
seconds = 秒数
bad-countdown = 倒计时应为 1 到 1000000 秒。
bad-size = 棋盘最小 1 × 2，最大 48 × 48。
bad-faces = 这个棋盘可以放 1 到 { $most } 种牌。
your-board = 你的棋盘
board-notation = 一行写一排。句点表示空位，# 表示墙，其余都是牌面。
zero-is-face = 0 是牌面，不是空位
play-this-board = 玩这一盘
shuffle-to-win = 洗成有解的再玩
play-as-it-is = 就这样玩
pasted-impossible = 这一盘无解。
pasted-undecided = 算不出这一盘是否有解。
pasted-empty = 里面没有牌。
pasted-ragged = 第 { $line } 行有 { $found } 格，其他行是 { $expected } 格。
pasted-too-large = 棋盘最大 48 × 48，最多 255 种牌。
pasted-open-quote = 第 { $line } 行的引号没有闭合。
pasted-only-separators = 第 { $line } 行只有分隔符：请填上句点，或删掉这一行。
pasted-one-cell = 第 { $line } 行被当成了一个格子。请去掉整行两端的引号，并用空格或逗号隔开各个格子。
pasted-odd-face = “{ $face }”的张数是单数，配不成对。
pasted-unreadable = 无法读取：{ $reason }
note-title = 第 { $line } 行当作标题，已跳过。
note-size = 第 { $line } 行当作棋盘大小，已跳过。
note-maybe-title = 第 { $line } 行当作了一排牌，但它像是列号或棋盘大小；如果是，请删掉。
note-zero = 0 当作了空位；如果它是牌面，请打开上面的开关。
note-minus-one = -1 当作了牌面；墙请写 #，空位请写句点。
note-bracket = “{ $face }”当作了牌面；如果括号不是名字的一部分，请删掉。
note-spaces-part = 第 { $line } 行的空格也当作了分隔；名字里有空格的话，请加上引号。
note-spaces-empty = 空格当作了分隔；如果一个字符就是一格，空位请写句点。

## Setting up Memory

memory-setup = 翻牌配对 · 自由模式
size = 大小
cards = 牌面
pictures = 图片
numbers = 数字
sums-1 = 加法
sums-2 = 加法和减法
sums-3 = 加、减、乘
sums-4 = 加、减、乘、除
rule = 规则
two-at-a-time = 每次翻两张
preview = 预览
preview-none = 不预览
preview-until-ready = 记好为止
second-count = { $seconds } 秒
against-computer = 人机对战
opponent = 对手
never-peeks = 电脑不会偷看，它只知道你们都见过的牌。
pair-count = { $count } 对
about-forgetful = 只记得最近的三张牌，适合第一次玩。
about-sharp = 能记住八张牌，一有机会就出手。
about-perfect = 一张也不会忘，想赢还得有点运气。

## Themes

deck = 卡组
decks = 卡组
more-decks = 更多卡组
stickers = 表情
nature = 水果动物
mahjong = 麻将
own-pictures = 用自己的词语和照片来玩
choose-pictures = 选择图片或词表
drop-pictures = 也可以拖到这里：图片、文件夹、压缩包、CSV、Word 或 Excel。除非分享出去或在房间里玩，它们只留在这台设备上。
type-words = 粘贴或输入词表
decks-unread = 无法读取你的卡组：{ $fault }。
unsaved-drafts = 还没保存的草稿
go-on = 继续
discard-draft = 丢弃草稿
discard-draft-question = 丢弃这份草稿？
edit = 编辑
export-deck = 导出卡组文件
delete = 删除
rename = 重命名
duplicate = 复制一份
deck-deleted = 已删除“{ $name }”。一天之内可以撤销。
undo-delete = 撤销
search-decks = 搜索卡组和卡片
no-deck-found = 没有卡组含有这些字。
delete-deck-question = 删除这个卡组？
delete-for-good = 永久删除
your-deck = 自制卡组
my-deck = 我的卡组
name = 名称
play-link = 玩连连看
play-memory = 玩翻牌配对
play-match = 玩配一配
save = 保存
reading-pictures = 正在读取图片
skipped = 已跳过 { $name }：{ $fault }。
draft-faces = 共 { $count } 张卡。
tap-to-adjust = 点一张即可修改或移除。
add-words = 加入卡组
adjust = 调整
crop-zoom = 缩放
crop-across = 左右
crop-down = 上下
face-name = 图片名称
done = 完成
remove = 移除
try-words = 试玩单词连连看
your-words = 用我的词表
play = 去玩
open-deck = 打开
about-choosing-deck = 点一个卡组，经典模式和其他游戏就会用它。
a-deck = 卡组
card-count = { $count } 张卡
and-more = { $name } 及另外 { $count } 个
front = 正面
card-back = 背面
card-note = 注释
show-notes = 显示拼音等注释
unit = 单元
units = 要玩或分享的单元
all-units = 全部
no-unit = 未分单元
no-back = 不要背面
a-back = { $name }，背面
picture-for-back = 用图片做背面
pair-names = 让每张图片与它的名字配对
voice = 朗读选中的卡片
listen = 听音：一面只听不看
listen-off = 关
listen-fronts = 听正面
listen-backs = 听背面
goal-listen = 点喇叭就能听到这张卡。
a-sound = 声音
has-sound = 有声音
front-sound = 正面的声音
back-sound = 背面的声音
record-sound = 录音
stop-recording = 停止
sound-file = 声音文件
hear-sound = 试听
remove-sound = 移除声音
sound-not-taken = 声音没有添加：{ $fault }。
microphone-refused = 本页无权使用麦克风。请在浏览器的网站设置里允许，或选择声音文件。
microphone-insecure = 浏览器只允许在 https 网址或运行连连的电脑上录音。请改选声音文件。
microphone-unavailable = 找不到麦克风，或它正被别的程序占用。请检查一下，或选择声音文件。
voice-languages = 朗读所用的语言
fronts-are-in = 正面
backs-are-in = 背面
language-by-script = 按文字判断
starter-decks = 示例卡组
starter-words = 入门单词
starter-tables = 乘法口诀
starter-animals = 动物英语
paste-list = 粘贴表格里的两列，或直接输入词语
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = 分隔符和表头
list-preview = 词表的识别结果
column-number = 第 { $number } 列
left-out = 不用
replace-words = 用这份词表替换卡组里的词
separator = 分隔方式
separator-tab = 制表符
separator-comma = 逗号
separator-semicolon = 分号
separator-bar = 竖线 |
separator-dash = 短横线
separator-equals = 等号
separator-colon = 冒号
separator-space = 空格
separator-lines = 一行一张卡
separator-words = 一词一张卡
separator-characters = 一字一张卡
separator-own = 其他符号
own-separator = 该符号
try-separator = 改用：{ $separator }
has-header = 第一行是表头
make-header = 把第一行当作表头
sheet = 工作表
sheets-alike = 所有格式相同的
encoding = 编码
encoding-gbk = 简体中文（GBK）
encoding-big5 = 繁体中文（Big5）
encoding-japanese = 日文（Shift JIS）
encoding-korean = 韩文（EUC-KR）
encoding-western = 西欧文字
encoding-central = 中欧文字
encoding-cyrillic = 西里尔文字
encoding-arabic = 阿拉伯文
leave-file-out = 不用这个文件
list-cards = 这份词表有 { $count } 张卡。
list-header = 第 { $line } 行当作表头。
list-maybe-header = 第 { $line } 行算作了卡片，但它可能是表头。
list-maybe-separator = 这份词表也可能是另一种分法。
list-long-skipped = 第 { $line } 行没有加入：请把每一面缩短到 200 字以内。
list-brackets = 已有一列用作注释，因此从第 { $line } 行起略去正面后的方括号。
list-unit-shortened = 从第 { $line } 行起，单元名称截为 40 个字。
list-blank-rows = 跳过了 { $count } 个空行。
list-hidden-rows = “{ $sheet }”里跳过了 { $count } 个隐藏行，从第 { $row } 行起。
list-empty-columns = 跳过了 { $count } 个空列。
list-one-sided = 有 { $count } 张卡只有一面。
list-repeats = 跳过了 { $count } 个重复项。
list-quotes-are-text = 第 { $line } 行有落单的引号，所以引号都按普通文字处理。
list-spaces-part = 空格被当作词与词的分隔；词组请加上引号。
list-skipped-sheet = 跳过了工作表“{ $name }”。
list-formatted = 单元格 { $cell } 是日期或带格式的数字，读作 { $read }。
list-in-file = { $name }：{ $why }
list-failed = 没能读取词表：{ $fault }。
list-empty = 里面没有词语。
list-too-large = 词表最大 10 MB。请拆成几份小的。
list-too-large-unpacked = 它解压后超过 100 MB。请拆成几份小的。
list-too-many = 一个卡组最多 5000 张卡，这样会超出。请拆成几份小的。
list-too-many-rows = 词表最多 20,000 行。请拆成几份小的。
list-too-wide = 第 { $line } 行超过了 200 列。请删掉用不到的列。
list-too-long = 第 { $line } 行有一面超过了 200 个字。请改短一些。
list-encoding = 它不是 { $name } 编码的文本。请在下面选择编码；中文版 Excel 保存的 CSV 是 GBK。
list-damaged = 这个表格或文档已损坏，请重新保存一次。
list-is-anki = 这是 Anki 牌组包。请在 Anki 里选“文件 → 导出”，导出为纯文本笔记。
list-is-apple = 这是 Pages 或 Numbers 文件。请在其中选“文件 → 导出为”，再选 Word 或 Excel。
list-is-pdf = 这是 PDF。请复制其中的词表粘贴到这里，或使用生成它的原文件。
list-is-other-document = 这是旧版或加密的 Office 文件，或其他类型的文档。请另存为不带密码的 .xlsx 或 .docx。
notice-list-unread = 词表有问题，请先改正或清空。
notice-zip-names = 这个压缩包里的文件名不是 UTF-8 编码，可能显示为乱码。想保留名字，请先解压，再添加图片。
keep-deck = 收藏卡组
notice-deck-kept = 已收藏，可在“卡组”里找到。
offer-newer = 这是你已有卡组的更新
offer-same = 这些卡已在你的卡组里。
offer-older = 你已有这个卡组的较新版本，它保持不变。
offer-conflict = 这些卡你自己改过，所以你的版本也会保留。
offer-has-draft = 你的卡组有未保存的修改。请先保存或放弃，再重新打开。
open-draft = 查看我的修改
open-your-copy = 打开你的卡组
what-changes = 有哪些变化
cards-changed = 修改 { $count } 张。
cards-removed = 移除 { $count } 张。
cards-added = 新增 { $count } 张。
languages-changed = 朗读所用的语言有变化。
media-changed = （声音或图片有变化）
update-deck = 更新我的卡组
keep-both = 两份都保留
notice-deck-updated = 卡组已更新。
notice-both-kept = 两个版本都在“卡组”里了。
print = 打印
share-deck = 分享
download-as-game = 下载成游戏
making-game = 正在生成文件…
game-downloaded = 把这个文件发给别人，用浏览器打开就能玩，不用联网。
share-this-deck = 分享这个卡组
deck-has-changes = 这个卡组有修改还没保存。
save-and-share = 保存并分享
deck-reach-anyone = 扫码或打开链接就能玩，不用注册。
deck-reach-network = 只有同一网络里的设备能打开这个链接，而且这里的连连要一直开着。
deck-reach-nobody = 这个链接只有本机能打开。想把卡组给别人，请下载成游戏。
deck-reach-file = 这个游戏是一个文件，没有链接可发。请把卡组下载成游戏，再发给别人。
deck-too-long-for-qr = 卡组太长，二维码装不下。
deck-too-long = 卡组太长，链接装不下。请下载成游戏再发送。
deck-has-pictures = 链接装不下图片。下载成游戏后，谁都能打开。如果对方有连连并且想修改卡组，请导出卡组文件。
deck-not-here = 这台设备上没有这个卡组。要把卡组发给别人，请用它的“分享”按钮。
link-damaged = 链接已损坏，请对方重新发一次。
link-cut = 链接被截断了，聊天软件常会截断长消息。请对方重发完整链接，或改发一个单元或文件。
link-long-for-chat = 链接太长，聊天软件可能会截断，投在墙上也扫不出来。
link-long-for-wall = 二维码太密，教室后排扫不出来。
send-unit-or-file = 请在上面选一个单元，或改发文件。
send-file = 可以改发文件。
link-has-no-sounds = 链接装不下声音。要连声音一起给，请发送文件。
link-newer = 这个链接来自更新版本的连连。请刷新后再试。
link-too-large = 链接里的内容超出了卡组的上限：5000 张卡，每面 200 个字。
qr-enlarge = 点一下全屏显示
qr-shrink = 点一下返回
embed = 嵌入网页
embed-game = 游戏
embed-code = HTML
copy-code = 复制 HTML
goal-join-sides = 把浅色牌和对应的深色牌连起来，最多拐两个弯。
goal-match-sides = 一张浅色卡配一张深色卡。
goal-answer = 给每张卡片找到答案。选错会显示正确答案，并加时 3 秒。
needs-backs = { $game }需要有正反两面的卡片，比如单词和它的意思。
deck-passed-over = “{ $name }”不适合这个棋盘，先用别的卡组代替。
play-fitted = 换一个适合卡组的棋盘
play-only = 只用“{ $name }”来玩
round-progress = 第 { $number } 轮 · 已完成 { $known } / { $cards } 张
practice-progress = 练习 · 已完成 { $known } / { $cards } 张
confused = 这些弄混了
next-round = 下一轮
practise = 专练这些
review = 复习
start-review = 现在复习
about-review = 在配一配里答过的卡片，会在你快忘记时回来复习。收藏的卡组里有卡片该复习时，首页会显示一行提示。
cards-to-review = { $count } 张卡片待复习
most-urgent = 先复习最需要的 { $count } 张
all-for-today = 今天就到这里。
more-can-wait = 还有 { $count } 张，随时可以再来。
review-more = 继续复习
review-stop = 完成
nothing-due = 现在没有要复习的卡片。
next-review = 下次复习：{ $date }
finding-due = 正在查找待复习的卡片…
review-failed = 无法读取待复习的卡片：{ $fault }。
keep-to-review = 收藏这个卡组，卡片到时会回来复习。
your-progress = 学习进度
stage-known = 已掌握
stage-learning = 学习中
stage-due = 待复习
stage-new = 未学
most-mixed-up = 最常答错
miss-count = 错 { $count } 次
reset-progress = 重置进度
progress-was-reset = 进度已重置，一天内可以撤销。
progress-unread = 无法读取以前的答题记录：{ $fault }。
notice-progress-not-changed = 进度没有改动：{ $fault }。
answers = 答题记录
notice-right-but-blocked = 配对正确！只是还连不上，先清出一条路。
notice-no-voice = 这台设备没有这种语言的本地语音。请在设备设置里添加。

## Records and backups

records = 战绩
no-records = 玩完一局，成绩就会出现在这里。
played = 局数
won = 获胜
best = 最快
best-with-help = 辅助局最快
average = 平均
top-score = 最高分
streak = 连续天数
win-rate = 胜率
stars = 星星
wins-and-share = { $wins }（{ $share }）
other-games = 其他
top-ten = 前十名
top-ten-with-help = 辅助局前十名
trend-time = 最近 { $count } 次获胜的用时，越低越好。
trend-score = 最近 { $count } 次过关的得分，越高越好。
trend-lead = 最近 { $count } 局领先的对数。
points = { $score } 分
finished = 已完成
player-won = { $player }获胜
drawn = 平局
winner-unknown = 未记录胜者
practice-tag = 练习
play-number-again = 重玩第 { $number } 号牌局
export-csv = 导出为 CSV
reading-records = 正在读取战绩…
records-unread = 战绩没能读取，这里可能不全：{ $fault }。
try-again = 重试
each-game = 每局成绩
not-won = 未获胜
place-number = 第 { $place } 名
place-unknown = 名次未知
show-more = 显示更多
delete-result-question = 删除这条成绩？
delete-results = 删除全部成绩
delete-results-question = 删除全部成绩？
delete-results-details = 将删除 { $count } 条成绩，闯关的星星和连续天数也会一并清除。
keep-them = 保留
backup = 备份
backup-contents = 一个文件装下战绩、对局、设置、卡组、答题记录和草稿。导入时补上缺少的；两边都改过的卡组，两份都会保留。
not-persistent = 浏览器没有保证长期保存这些数据，比如 Safari 会清除一周没访问的网站。建议不时导出备份。
persistent = 浏览器已保证保存这些数据。
why-persist = 可以请浏览器长期保存，它可能会先征求你的同意。
no-promise-yet = 浏览器暂时没有同意。有的浏览器要先安装这个游戏才行。
ask-to-persist = 请求长期保存
cannot-download = 这个应用里无法保存文件。请点角上的菜单，选择在浏览器中打开。
home-screen-storage = 在 iPhone 和 iPad 上，Safari 和主屏幕应用的数据是分开的。要搬过去：
home-screen-export = 在 Safari 里打开“战绩”，点“导出备份”。
home-screen-import = 在主屏幕应用里打开“战绩”，点“导入备份”，选刚才的文件。
played-in-safari = 以前在 Safari 里玩过？这里的数据是分开的，点此搬过来
export-backup = 导出备份
import-backup = 导入备份
set-aside-count = 有 { $count } 条数据已损坏或来自更新的版本，已原样保留。
download-set-aside = 下载这些数据
incomplete-backup = 这份备份会不完整
incomplete-backup-details = 有成绩或卡组没能读取：{ $fault }。
deck-left-out = 卡组“{ $name }”没能读取：{ $fault }。
not-now = 先不导出
export-the-rest = 导出其余内容
imported = 导入结果
results = 成绩
added = 新增
updated = 更新
left-as-is = 未改动

## Settings

settings = 设置
language = 语言
colours = 外观
colours-auto = 跟随系统
colours-light = 浅色
colours-dark = 深色
sound = 声音
buzz = 振动
text-size = 文字大小
high-contrast = 高对比度
corner-numbers = 麻将牌角上显示数字
untimed = 不限时间（限时局会记为辅助局）
keep-second = 没连上时，保持选中第二张
lost-notice = 走成死局时立刻提醒我
miss-delay = 翻错后停留
half-a-second = 半秒
until-next-pick = 直到再翻牌

## How to play

how-to-play = 玩法
manual-playing = 玩家手册（英文）
manual-teaching = 教师手册（英文）
help-link = 选两张相同的牌，只要能穿过空位连起来，而且最多拐两个弯，就能消除。全部消完就赢，经典模式限时 60 秒。
help-straight = 直线
help-one-turn = 拐一个弯
help-two-turns = 拐两个弯
help-ring = 其他棋盘上，连线大多还能绕到棋盘外面。每一局都有解，但同一种牌有四张时，顺序就有讲究了；拿不准就看提示，它不会骗你。
help-twins = 菜单里的“高亮相同的牌”会标出和手中的牌相同的牌，这算用了辅助。用过辅助之后，长按或右键点击一张牌也可以。
help-memory = 经典模式里，先把二十个数字看个够，再找出十对。翻错了，前一张盖回去，新翻的那张留着。从翻第一张起计时。
help-two-flip = 其他模式每次翻两张。多人对局时，配成一对可以再翻，对数最多的人获胜。
keyboard = 键盘操作
help-keyboard = 按 Tab 进入棋盘，然后：
key-move = 移动
key-row-ends = 行首、行尾
key-pick = 选牌
key-pause = 暂停或继续
key-sound = 开关声音

## The lesson

lesson-step = 入门：第 { $step } 步，共 { $steps } 步
lesson-straight = 点一下两个 1，一条直线就能连上。
lesson-one-turn = 连线可以拐弯。再点这两张试试。
lesson-two-turns = 连线最多可以拐两个弯，绕过挡路的东西。
lesson-clear-the-way = 拐三个弯就不行了。先试试两个 1，再给它们让出路来。
lesson-thaw = 有一个 2 冻住了。连上两个 1，旁边的冰就会碎。
lesson-thaw-in-turn = 只有紧挨着的冰才会碎。一对一对往下消。
lesson-lift = 点一下盖着的牌，看看牌面，再点和它相同的牌。
lesson-recall = 选错了，牌会盖回去。记住你看到的牌面。
lesson-over = 规则就这么多！
lesson-last-word = 牌相同、路畅通、最多拐两个弯。全部消完就赢。
lesson-last-word-ice = 冻住的牌同样会挡住连线；洗牌时，冰留在原处。
lesson-last-word-veils = 想看几次都可以。牌滑到哪里，都还是盖着的。

## Rooms

rooms = 联机房间
play-in-a-room = 联机房间
about-a-room = 各用各的手机，现在就比一场。
about-rooms = 开一个房间，把房间号给大家看。最多五十人，不用注册。
create-room = 创建房间
join = 加入
have-a-room-code = 已经有房间号？
room-code = 房间号
go-to-room = 前往
bad-room-code = 房间号是六位数字。
room-title = 房间 { $code }
back-to-room = 回到房间 { $code }
no-rooms-here = 这份连连不能联机。想开房间，请在电脑上下载并打开连连程序。
rooms-unreachable = 联机服务器没有响应，或者不对这个网站开放。请检查网络后再试。
race-by-link = 改用链接比赛
about-race-by-link = 打开这个链接的人会拿到同一盘。数一二三，一起按“开始”，再比谁快。
open-this-game = 打开这一局
invite = 邀请
scan-to-join = 扫码或打开链接即可加入。
scan-on-this-network = 连上同一个 Wi-Fi，扫码即可加入。
let-phones-join = 允许同一网络的手机加入
room-only-here = 目前只有这台电脑能进入这个房间。
a-phone-has-joined = 已经有手机连上了，其他手机也可以扫码。
lan-not-switched = 没能切换。请关闭连连的窗口，重新打开后再试。
no-network = 这台电脑没有连接网络。请连上手机所用的 Wi-Fi。
phones-cannot-join = 手机进不来？
cause-firewall = 可能被这台电脑的防火墙挡住了。如果它询问连连，请选择“允许”。
cause-guest-network = 访客网络和一些校园网会把设备隔开。请都连到主 Wi-Fi，或同一部手机的热点。
cause-adapter = 这台电脑可能还有别的网卡，比如 VPN 或网线。请关掉 VPN，或换一个地址。
try-another-address = 换这台电脑的另一个地址试试
room-is-locked = 房间已上锁，新玩家进不来。
lock-room = 锁上房间
only-watch = 我只观战
change-game = 换个玩法
minutes-a-round = 每轮几分钟
no-limit = 不限
no-time-limit = 不限时间
host-sets-limit = 这里的时限对所有人都一样。可以请房主取消。
link-race = 连连看竞速
about-link-race = 每人一盘，牌都一样，先消完的获胜。
memory-race = 翻牌竞速
about-memory-race = 每人一副，牌都一样，先配完的获胜。
memory-table = 翻牌对战
about-memory-table = 两到四人同桌轮流翻，配成一对可以再翻。
start-round = 开始这一轮
rematch = 重新发牌，再比一轮。
needs-players = 至少要两个人才能开始，正在等人加入。
fetching-deck = 正在准备卡组…
waiting-for-start = 等{ $player }开始这一轮。
host-is-away = 房主暂时不在，你可以开始。
host = 房主
watching = 观战
away = 离线
head-count = { $count } 人
point-count = { $count } 分
win-count = 胜 { $count } 轮
tally = 总积分
about-tally = 每轮每赢过一个人，得一分。
standings = 排名
round-number = 第 { $number } 轮
room-round = { $game } · 第 { $number } 轮
wins-the-round = { $player }赢了第 { $number } 轮！
round-drawn = 第 { $number } 轮打平了
you-placed-in = 你是第 { $place } 名，用时 { $time }。
you-finished-in = 你完成了，用时 { $time }。
finished-too-late = 你的成绩送到房间时，这一轮已经结束了。
you-placed = 你是第 { $place } 名。
you-are-watching = 这一轮你在观战。
mute = 关闭声音
unmute = 打开声音
end-round = 结束本轮
end-round-question = 要结束所有人的这一轮吗？
end-round-details = 还没完成的人按已配对数排名。
end-it = 立即结束
leave-room = 退出
leave-room-question = 要退出房间吗？
leave-room-details = 你的座位和积分不会保留。
host-leaves-details = 房间会继续，最早加入的人成为房主。
stay = 留下
leave-for-good = 退出房间
remove-player = 移出{ $player }
remove-player-question = 要移出{ $player }吗？
remove-player-details = 记得锁上房间，否则对方换个名字还能进来。
remove-them = 移出
reconnecting = 正在重新连接…
server-is-gone = 服务器没有回应
table-waits = 没有服务器，这一桌就没法继续。正在重新连接…
play-something-else = 玩点别的
race-out-of-reach = 正在重新连接…可以接着玩。
room-out-of-reach = 服务器没有回应。正在重新连接…
finish-alone = 房间已关闭，你可以自己玩完。
finish-without-server = 服务器已停止，你可以自己玩完。
room-has-closed = 这个房间已经关闭。
result-is-kept = 你的成绩已存入战绩。
another-room = 创建或加入别的房间
play-here = 改在这里玩
refused-version = 页面和服务器的版本不一致。请刷新页面；如果还不行，需要更新其中一方。
refused-no-room = 没有这个房间，可能已经关闭了。请向房主核对房间号。
refused-stopped = 服务器已停止，这个房间也关闭了。
refused-name = 请填个名字，好让大家认出你。
refused-name-taken = 房间里已经有人用这个名字了，换一个吧。
refused-full = 房间满了，除房主外最多 { $most } 人。等有人离开后再试。
refused-locked = 房主已经锁上了房间。请让房主解锁。
refused-removed = 房主把你移出了房间。
refused-elsewhere = 你的座位正在另一个标签页里使用。
refused-deck-size = 这个卡组太大了，房间最多支持 { $megabytes } MB。请少用一些图片。
refused-deck-space = 服务器暂时放不下更多卡组，请改用内置卡组。
refused-busy = 服务器暂时满了，请过几分钟再试。
refused-other = 服务器没有接受这个请求。请刷新页面后再试。
notice-reshuffled-for-time = 无牌可消，已洗牌，加时 { $seconds } 秒。
notice-room-out-of-reach = 暂时连不上房间，请稍后再试。

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 一筒
tile-1-of-bamboo = 一条
tile-1-of-characters = 一万
tile-2-of-dots = 二筒
tile-2-of-bamboo = 二条
tile-2-of-characters = 二万
tile-3-of-dots = 三筒
tile-3-of-bamboo = 三条
tile-3-of-characters = 三万
tile-4-of-dots = 四筒
tile-4-of-bamboo = 四条
tile-4-of-characters = 四万
tile-5-of-dots = 五筒
tile-5-of-bamboo = 五条
tile-5-of-characters = 五万
tile-6-of-dots = 六筒
tile-6-of-bamboo = 六条
tile-6-of-characters = 六万
tile-7-of-dots = 七筒
tile-7-of-bamboo = 七条
tile-7-of-characters = 七万
tile-8-of-dots = 八筒
tile-8-of-bamboo = 八条
tile-8-of-characters = 八万
tile-9-of-dots = 九筒
tile-9-of-bamboo = 九条
tile-9-of-characters = 九万
tile-east-wind = 东风
tile-south-wind = 南风
tile-west-wind = 西风
tile-north-wind = 北风
tile-red-dragon = 红中
tile-green-dragon = 发财
tile-white-dragon = 白板
tile-plum-blossom = 梅
tile-spring = 春
tile-orchid = 兰
tile-summer = 夏
tile-chrysanthemum = 菊
tile-autumn = 秋
tile-bamboo = 竹
tile-winter = 冬
tile-apple = 苹果
tile-panda = 熊猫
tile-banana = 香蕉
tile-cat = 猫
tile-grapes = 葡萄
tile-dog = 狗
tile-watermelon = 西瓜
tile-rabbit = 兔子
tile-orange = 橙子
tile-pig = 猪
tile-strawberry = 草莓
tile-frog = 青蛙
tile-pineapple = 菠萝
tile-fox = 狐狸
tile-cherries = 樱桃
tile-chick = 小鸡
tile-pear = 梨
tile-penguin = 企鹅
tile-peach = 桃子
tile-elephant = 大象
tile-lemon = 柠檬
tile-lion = 狮子
tile-kiwi = 猕猴桃
tile-owl = 猫头鹰
tile-blueberries = 蓝莓
tile-whale = 鲸鱼
tile-avocado = 牛油果
tile-crab = 螃蟹
tile-coconut = 椰子
tile-turtle = 乌龟
tile-dragon-fruit = 火龙果
tile-bee = 蜜蜂
tile-starfruit = 杨桃
tile-octopus = 章鱼
tile-mangosteen = 山竹
tile-butterfly = 蝴蝶
tile-happy = 开心
tile-in-love = 心动
tile-cool = 耍酷
tile-crying = 大哭
tile-angry = 发火
tile-sleepy = 犯困
tile-party = 庆祝
tile-proud = 得意
tile-poorly = 生病
tile-angelic = 天使
tile-pirate = 海盗
tile-hungry = 嘴馋
tile-singing = 听歌
tile-sneaky = 忍者
tile-frozen = 冻僵
tile-clever = 博学
tile-scared = 吓呆
tile-dapper = 绅士

## Battle

battle = 道具对战
about-battle = 和电脑比连连看，还能用道具。
goal-battle = 先消完的人获胜。快速连击可得道具。
help-battle = 连击四对得一个道具，落后时两对即可。最多持有三个。攻击会打向其他人中领先的那位。
items = 道具
bomb = 炸弹
about-bomb = 替你消去一对。
shield = 护盾
about-shield = 使用后挡住下一次攻击。
about-veils-item = 盖住领先者一半的牌。
mirror = 镜子
about-mirror = 把领先者的牌盘左右翻转。
fog = 迷雾
about-fog = 让领先者的牌盘变模糊。
no-item = 没有道具
next-item = 下一个道具
item-for = { $item }，目标：{ $player }
item-earned = 获得{ $item }。
attack-received = { $player }出招：{ $what }
under-veils = 一半的牌被盖住了。
under-mirror = 牌盘被左右翻转了。
under-fog = 牌盘被迷雾笼罩了。
attack-stopped = 你的护盾挡住了{ $player }的攻击。
attack-was-stopped = 被{ $player }的护盾挡住了。
attack-sent = 已对{ $player }使用{ $item }。
attack-ended = 攻击结束了。
said-shielded = 护盾已开启
key-item = 使用道具
computers = 电脑人数
computer-number = 电脑 { $number }
computer-count = { $count } 个电脑
change-opponents = 更换对手
their-pace = 速度
gentle = 悠闲
steady = 稳健
swift = 飞快
about-pace = 电脑看到的和你一样，越难找的一对，它也找得越久。
board-patterns = 图案

## Endless

endless = 无尽模式
goal-endless = 每消一对都加时间，每一盘都更难一点。看你能过几盘。
board-number = 第 { $number } 盘
board-count = { $count } 盘
walls = 墙
pair-adds = +{ $seconds } 秒
end-run = 结束本局
run-over = 本局结束
boards-cleared = 通过盘数
trend-boards = 最近 { $count } 局通过的盘数，越高越好。
challenge-run = 无尽模式，牌盘完全相同。
entry-ran = { $name }的成绩：{ $result }。
you-did-better = 你的成绩更好！
notice-reshuffled-for-free = 无牌可消，已重新洗牌。

## Drawing a board

draw-a-board = 画牌盘
drawn-board = 自绘
change-or-keep = 修改或保存这个牌盘
brush = 画笔
plain-tile = 牌
eraser = 擦除
a-marked = { $name }，已标出
clear-drawing = 清空
keep-drawing = 保存
kept = 已保存
mirroring = 对称
mirror-none = 关
mirror-sides = 左右
mirror-quarters = 上下左右
grid-size = 格子
drawing-keys = 用键盘：方向键移动，Enter 上色，Shift 加方向键把这一格的内容延续过去。
drawing-ready = { $count } 对，可以开玩。
drawing-odd = 多出的一张不会发。
drawing-not-for-rooms = 有冰块时，房间里最多 36 对。
drawing-too-few = 至少画两张牌。
drawing-sealed-off = 墙围住了奇数张牌（打叉处）。请开个口，或加一张牌。
drawing-stranded = 打叉的牌被墙挡住，连不到别的牌。请给它开条路。
drawing-never-thaws = 打叉的冰块永远化不了。请在旁边放一张牌。
drawing-frozen-in = 打叉的冰块把牌困住了。请少用冰块，或多放些牌。
your-boards = 你的牌盘
drawings-in-rooms = 你开房间时，可以在连连看竞速里选这些牌盘。
delete-drawing-question = 删除这个牌盘？
notice-drawing-kept = 你之前画的已存到“你的牌盘”。
send-drawing = 打开这个链接的人都能玩你的牌盘，也能保存它。
drawing-damaged = 这个牌盘的链接不完整或已损坏。请对方重新发一次。
drawing-newer = 这个牌盘来自更新版本的连连。请刷新后再试。
drawing-too-large = 自绘牌盘的行数和列数须在 1 到 { $side } 之间，这个链接不符合。

## Options of Link, and looks

show-open-pairs = 显示当前可消的对数
open-pair-count = 可消 { $count }
music = 音乐
backdrop = 背景
backdrop-bamboo = 竹林
backdrop-waves = 波纹
backdrop-lattice = 窗格
backdrop-clouds = 云朵
backdrop-stars = 星空
tile-set = 牌的材质
set-porcelain = 青花瓷
set-jade = 玉
set-wood = 木
set-rose = 桃花
set-gold = 金
opens-with-stars = { $stars } 颗星
shisen-sho = 四川省
finish-with = 完成时需剩 { $time }
finish-in-time = 限时内完成

## Class games, reports and homework

teach-a-class = 课堂教学
about-teaching = 全班游戏、作业和报告。
class-game = 全班游戏
about-class-game = 不断配对，直到时间结束。答对得一分，答错扣一分。
about-class-room = 每人用自己的设备玩你的词，可以单人，也可以分队。你能看到他们错在哪里。
needs-cards = 需要 { $count } 张有答案的卡片。请换一个卡组，或多选几个单元。
waiting-for-class = 等待同学们加入。
teams = 分队
team = 队伍
no-teams = 不分队
team-count = { $count } 个队
about-teams = 再按一次数字可重新分队。按玩家旁的铅笔可换队。
team-name = { $number ->
    [0] 红队
    [1] 蓝队
    [2] 绿队
    [3] 黄队
    [4] 紫队
    [5] 橙队
    [6] 粉队
   *[7] 棕队
    }
give-names = 自动分配名字
you-are = 你是 { $player }
show-on-wall = 投到大屏幕
wall-in-new-window = 在另一个窗口打开
add-minute = 加一分钟
host-has-paused = 房主暂停了本轮。
leaders = 领先者
round-is-over = 第 { $number } 轮结束
you-scored = 你得了 { $count } 分。
teacher-leaves-details = 房间将对所有人关闭。报告会留在这台设备上。
manage-player = 修改 { $player }
give-seat = 换到另一台设备
about-seat-code = 只给 { $player } 看。在新设备上扫码，或打开房间后输入座位码。
seat-code = 座位码
seat-code-lasts = 只能用一次，{ $minutes } 分钟内有效。名字、队伍和得分都会保留。
have-a-seat-code = 有座位码？
refused-seat-given = 房主已把你的座位换到另一台设备。
refused-seat-code = 座位码不对、已用过或已过期。请核对，或向房主要一个新的。
notice-deck-too-large = 这个卡组有 { $megabytes } MB，房间最多 { $most } MB。请在卡组页面选几个单元，或少用些图片。
reports = 报告
about-reports = 每轮卡组游戏和每份作业都会在这里留下报告，只存在这台设备上。
report-is-kept = 这份报告会留在这台设备上，见“和朋友玩 → 课堂教学”。
round-in-a-room = 房间里的一轮
teach-again = 需要再教的卡片
nothing-missed = 没有人答错。
every-card = 全部卡片
percent-right = 正确率 { $percent }%
not-asked = 未出现
play-hardest = 再玩最难的卡片
hardest-cards = 最难的卡片
download-report = 下载报告
heading-points = 得分
heading-pairs = 对数
heading-cards-done = 已完成
heading-right = 答对
heading-misses = 答错
heading-missed = 答错的卡片
heading-mix-ups = 混淆
delete-report = 删除这份报告
delete-report-question = 删除这份报告？
report-not-here = 这台设备上没有这份报告。请在生成它的设备上打开。
reports-unread = 无法读取报告：{ $fault }。
notice-report-not-stored = 报告无法保存。请在关闭页面前下载。
notice-report-not-deleted = 报告未删除：{ $fault }。
homework = 作业
set-homework = 布置作业
how-to-set-homework = 打开一个卡组，选“布置作业”。学生会发回一个代码。
goal = 目标
homework-goal = { $cards } 张卡片，每张答对 { $count } 次。
cards-left-out = 有 { $count } 张卡片没有答案，或与别的卡片有一面相同，未包含在内。
make-the-link = 生成链接
homework-has-pictures = 作业通过链接发送，链接装不下图片。请选只有文字的卡组或单元。
homework-too-long = 一份作业最多 { $most } 张卡片。请少选几个单元，或换短一些的卡组。
send-homework = 发给全班
homework-out-of-reach = 学生在家打不开这个地址。请在网上的连连里布置作业。
collect-results = 收集结果
paste-codes = 粘贴发回的代码，连同聊天内容也可以
codes-read = 已读取 { $count } 个代码。
no-codes-found = 里面没有代码。代码都以 LLH1 开头。
code-damaged-at = 第 { $line } 行“{ $excerpt }”：代码已损坏，请让学生重发。
code-newer-at = 第 { $line } 行“{ $excerpt }”：代码来自更新的版本。请刷新后再粘贴。
code-for-other-homework = 第 { $line } 行：{ $player } 的代码属于另一份作业。
for-honest-pupils = 这靠学生自觉：代码不能证明是谁做的、怎么做的。
unknown-homework = 这是 { $player } 的结果，但这台设备上没有那份作业。如果你是老师，请在这里打开作业链接，选择收集结果，再打开这个链接。
homework-needs-name = 请输入名字，让老师知道是谁的作业。
homework-progress = { $done } / { $needed }
homework-done = { $player }，做得好！全部完成了。
send-result = 把这个发给老师
send-so-far = 先发送已完成的部分
see-the-cards = 查看卡片
someone-else = 换别人用这台设备做
collect-here = 老师：在这台设备上收集结果
simple-mode = 简单模式
simple-about = 只玩一种游戏：牌大，不计时，不计分，也不会输。退出之前会一直保持。
simple-unnamed = 还没有名字的照片：{ $count } 张。编辑卡组给它们起名，配对成功时就会显示并读出名字。
simple-how-to-leave = 要退出，请点角落里的锁，再答一道算术题。
simple-start = 开始简单模式
simple-give = 送给别人
simple-file = 这个文件打开就是这个游戏，不用联网。
simple-leave = 退出简单模式
simple-gate = 要退出简单模式，请回答：
simple-wrong = 不对，再试这一题：
simple-check = 检查答案
simple-needs-cards = 简单模式至少需要 { $count } 张不同的卡片。请再添加一些，或换一个卡组。
simple-where = 打开一个卡组，再选“简单模式”即可设置。
