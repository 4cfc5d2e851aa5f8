### Model-translated. No native speaker has checked it.

## Everywhere

language-name = Tiếng Việt
window-title = Lianlian: Nối hình và Lật hình
lianlian = Lianlian
link = Nối hình
memory = Lật hình
match = Ghép đôi
classic-memory = Lật số
back = Quay lại
close = Đóng
dismiss = Ẩn
more = Thêm
fewer = Thu gọn
in-seconds = { $seconds } giây
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }giây
number = { $number }
percent = { $share }%
stars-earned = { $stars } trên 3 sao

## Home

link-pitch = Nối hai quân giống nhau, rẽ tối đa hai lần. Ván nào cũng giải được.
memory-pitch = Nhìn thật kỹ rồi tìm các cặp đang úp.
play-classic = Chơi Cổ điển
play-classic-memory = Chơi Cổ điển
daily-done = Đã xong hôm nay
with-friends = Bạn bè
take-lesson = Mới chơi? Thử một bài học ngắn
days-in-a-row = { $days } ngày liền
enter-code = Nhập mã
continue = Chơi tiếp
game-progress = { $game } · { $done }/{ $pairs } cặp
more-unfinished = Còn { $count } ván dở

## With friends

about-together = Lật hình cho hai đến bốn người, thay phiên trên máy này.
about-code = Chơi bàn mà bạn bè gửi. Muốn gửi, hãy thắng một ván rồi chọn “Thách đấu bạn bè”.
about-computer = Không có ai bên cạnh? Ba đối thủ đang chờ ở Lật hình.

## Unfinished games

unfinished-games = Ván đang dở
none-unfinished = Không có ván nào đang dở.
pairs-done = { $done }/{ $pairs } cặp
discard-game = Bỏ { $game }
discard-question = Bỏ ván này?
discard = Bỏ
keep-it = Giữ lại

## Modes, and what sets their records apart

classic = Cổ điển
journey = Hành trình
daily = Mỗi ngày
daily-of = Ván ngày { $date }
free-play = Tự do
relaxed = Thư giãn
sums = Phép tính
challenge = Thách đấu
together = Chơi chung
versus-computer = Đấu với máy
level = Màn { $number }
tile-count = { $count } quân
face-count = { $count } hình
no-ring = Không đi viền
rolling = Mỗi lần một thẻ
with-preview = Xem trước
no-preview = Không xem trước
timed-preview = Xem trước { $seconds } giây
sums-level = Phép tính, mức { $level }
shift-none = Đứng yên
shift-down = Rơi xuống
shift-up = Nổi lên
shift-left = Dồn trái
shift-right = Dồn phải
shift-split-vertical = Tách trên dưới
shift-split-horizontal = Tách hai bên
shift-meet-vertical = Dồn từ trên dưới
shift-meet-horizontal = Dồn từ hai bên
shift-shear-horizontal = Lệch ngang
shift-shear-vertical = Lệch dọc
shift-corners = Ra bốn góc
shift-centre = Vào giữa
easy = Dễ
normal = Vừa
hard = Khó
forgetful = Đãng trí
sharp = Tinh nhanh
perfect = Siêu phàm

## Before a game

no-game = Không có ván nào ở đây
no-game-reason = Ván này đã kết thúc hoặc chưa mở.
start = Bắt đầu
loading-pictures = Đang tải hình…
goal-join = Nối hai quân giống nhau, rẽ tối đa hai lần.
goal-shift = Sau mỗi cặp: { $shift }.
new-shift = Mới
goal-stars = Mỗi cặp thêm { $bonus } giây. Xong khi còn { $time } để được ba sao.
goal-flowers = Quân hoa nào cũng ghép được với nhau, quân mùa cũng vậy.
goal-ice = Không chọn được quân đóng băng. Băng tan khi một quân sát bên biến mất.
goal-veils = Quân úp chỉ lộ hình khi bạn đang chọn nó. Chọn sai chỉ mất thời gian.
learn-ice = Bài học ngắn về băng
learn-veils = Bài học ngắn về quân úp
goal-memorise = Ghi nhớ các thẻ rồi tìm các cặp.
goal-memorise-within = Bạn có { $seconds } giây để ghi nhớ.
goal-rolling = Nếu sai, thẻ mới lật vẫn ngửa.
goal-two-flip = Mỗi lượt lật hai thẻ.
goal-take-turns = Lật hai thẻ. Trúng cặp thì được đi tiếp.
goal-sums = Ghép mỗi phép tính với kết quả của nó.
deck-shortage = Bộ thẻ có { $have } trong { $need } thẻ cần dùng; phần còn lại là số.

## Numbered games

game-number = Ván { $number }
send-number = Ai mở liên kết này cũng nhận cùng một bàn, và không bị lộ lời giải.
send-number-locally = Địa chỉ trang này chỉ dùng được ở đây. Bạn bè dán liên kết vào “Nhập mã” sẽ nhận cùng một bàn.
number-to-play = Chơi theo số
bad-number = Số của ván chỉ gồm chữ số, tối đa 19 chữ số.
seen-before = Bạn đã thấy bàn này rồi nên lượt này không xếp hạng.
option-unknown = Liên kết này có tùy chọn lạ: “{ $name }”.
option-twice = Liên kết này ghi “{ $name }” hai lần.
option-clash = Trong liên kết này, “{ $name }” không đi cùng các tùy chọn khác được.
option-value = Trong liên kết này, “{ $name }” là “{ $value }”. Giá trị phải là { $allowed }.
option-no-deal = Bàn này không có cách xếp nào giải được.
level-not-open = Hành trình của bạn chưa tới màn này. Bạn vẫn chơi được, nhưng sao sẽ không được lưu.
allowed-words = một trong { $words }
allowed-only = { $number }
allowed-numbers = số nguyên từ { $least } đến { $most }
allowed-seconds = { $words }, hoặc từ { $least } đến { $most } giây
allowed-link-size = số cột và hàng như 18x8, từ 1x2 đến 48x48
allowed-memory-size = số cột và hàng như 4x4, từ 3x2 đến 10x6, với số thẻ chẵn

## The board, for screen readers

board = Bàn chơi
place = hàng { $row }, cột { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, được gợi ý, { $place }
cell-answer = { $contents }, cặp đúng, { $place }
cell-twin = { $contents }, quân giống, { $place }
cell-matched = { $contents }, đã ghép, { $place }
empty = Trống
wall = Tường
face-down = Đang úp
veiled = Quân úp
a-frozen = { $name }, đóng băng
said-held = Đã chọn { $tile }
said-released = Đã bỏ chọn
said-linked = Đã nối { $tile }. Còn { $pairs } cặp
said-thawed = Đã nối { $tile }. { $thawed } quân tan băng. Còn { $pairs } cặp
said-not-the-same = Không giống nhau
said-paired = Đúng: { $front }, { $back }. Số cặp còn lại: { $pairs }.
said-new-board = Đã sang bàn mới.
said-corrected = Chưa đúng. { $front } đi với { $back }, ở { $place }.
said-hint = Gợi ý: { $tile }, ở { $first } và { $second }
said-undone = Đã lùi lại
said-redone = Đã làm lại
said-shuffled = Đã xáo
said-replayed = { $first } với { $second }
said-ten-seconds = Còn mười giây
said-turned = { $card }, { $place }.
said-pair = Trúng cặp!
said-miss = Không khớp.
said-your-turn = Đến lượt bạn
said-turn = Lượt của { $player }

## Around the board

time-left = Còn lại
time = Thời gian
score = Điểm
with-help = Có trợ giúp
level-label = Màn
memorise = Ghi nhớ
combo = Combo ×{ $count }
play-with-friends = Chơi với bạn bè
this-game = Ván này
pause = Dừng
paused = Đang tạm dừng
resume = Tiếp tục
restart = Ván mới
hint = Gợi ý
undo = Lùi
redo = Làm lại
shuffle = Xáo
highlight-twins = Tô sáng quân giống
show-solution = Xem lời giải
countdown-off = Tắt đếm ngược
ready = Sẵn sàng
pick-a-card = Chọn một thẻ
pass-turn = Lượt của máy
give-up = Bỏ cuộc
give-up-question = Bỏ cuộc ván này?
first-attempt-counts = Đây là lượt duy nhất được tính trong ngày. Các lượt sau là luyện tập.
streak-will-end = Chuỗi { $days } ngày của bạn sẽ đứt. Các lượt sau trong hôm nay là luyện tập.
counts-as-loss = Ván này sẽ tính là thua.
keep-playing = Chơi tiếp
confirm-give-up = Bỏ cuộc luôn
menu = Menu
zoom-in = Phóng to
zoom-out = Thu nhỏ
replay-previous = Trước
replay-next = Sau
stuck = Hết nước đi
lost = Ván này không thể thắng được nữa
unsure = Chưa rõ ván này còn thắng được không
unproved = Cặp được đánh dấu có vẻ tốt nhất, nhưng chưa chắc thắng
left-running = Đồng hồ vẫn chạy khi bạn vắng mặt
rewind = Lùi { $moves } nước về bàn còn thắng được
shuffle-for-star = Đổi một sao để xáo
shuffle-from-stock = Xáo (còn { $left } lần)
shuffle-rest = Xáo phần còn lại
take-back-move = Lùi một nước

## Players

you = Bạn
friend = Đối thủ
computer = Máy
star = Sao
heart = Tim
moon = Trăng
tree = Cây
players = Người chơi
player-count = Số người
player-number = Người chơi { $number }
new-game = Ván mới

## Notices

thinking = Đang nghĩ…
new-game-dealt = Đã chia ván mới.
take-back = Về ván trước
update-ready = Đã có phiên bản mới. Ván của bạn đã được lưu.
reload = Tải lại
skip-tips = Bỏ qua
tip-pick-equal = Chọn hai quân giống nhau ở gần nhau.
tip-line = Đường nối chỉ được rẽ tối đa hai lần.
tip-pick-light = Chọn một thẻ sáng màu.
tip-pick-partner = Giờ hãy chọn cái đi cùng với nó.
tip-memorise = Hãy nhớ vị trí các cặp.
tip-turn-card = Chọn một thẻ để lật lên.
tip-take-answer = Dấu tích chỉ cặp đúng. Hãy chọn cặp đó.
tip-go-on = Được một cặp! Hãy tìm các cặp còn lại.
crash-title = Đã xảy ra lỗi
crash-advice = Lianlian đã dừng. Hãy tải lại để tiếp tục ván chơi từ chỗ đã lưu.
crash-incomplete = Không tải được một phần của Lianlian. Hãy kiểm tra kết nối rồi tải lại.
home-screen = Về trang chính
notice-set-aside = Một số dữ liệu bị hỏng hoặc thuộc phiên bản mới hơn. Chúng được để riêng, còn nguyên: xem mục Thành tích.
notice-not-stored = Bộ nhớ trình duyệt bị chặn hoặc đã đầy. Bạn vẫn chơi được nhưng sẽ không được lưu. Hãy cho phép hoặc giải phóng bộ nhớ.
notice-setting-not-stored = Chưa lưu được cài đặt: bộ nhớ trình duyệt bị chặn hoặc đã đầy. Hãy cho phép hoặc giải phóng bộ nhớ.
notice-draft-not-stored = Bản nháp này sẽ mất khi đóng trang: bộ nhớ trình duyệt bị chặn hoặc đã đầy. Hãy cho phép hoặc giải phóng bộ nhớ.
notice-result-not-stored = Chưa lưu được kết quả: bộ nhớ trình duyệt bị chặn hoặc đã đầy. Hãy cho phép hoặc giải phóng bộ nhớ.
notice-results-not-deleted = Chưa xóa được hết: bộ nhớ trình duyệt bị chặn.
notice-results-not-exported = Không tạo được bảng tính. Hãy tải lại rồi thử lại.
notice-too-many-turns = Phải rẽ { $turns } lần; tối đa chỉ hai lần.
notice-no-path = Chưa có đường trống nối hai quân.
notice-reshuffled = Hết nước đi và hết lượt xáo: đã xáo lại, mất một sao.
notice-no-shuffle = Vì có tường, xáo kiểu nào cũng không thắng được. Hãy lùi một nước.
notice-frozen-in = Vì có băng, xáo kiểu nào cũng không thắng được. Hãy lùi một nước.
notice-frozen = Đang đóng băng. Hãy dọn một quân sát bên trước.
notice-record-full = Ván này quá dài, không thể trợ giúp thêm.
notice-no-hints = Hết gợi ý rồi.
notice-twins-on = Chọn một quân để thấy các quân giống nó.
notice-twins-off = Đã tắt tô sáng quân giống.
notice-solver-failed = Không tải được bộ giải. Hãy thử lại; lần này không tính là trợ giúp.
notice-given-away = Bạn đã xem cách giải bàn này nên ván được tính là có trợ giúp.
notice-seen-in-challenge = Bạn đã chơi bàn này trong một lời thách đấu. Ván vẫn tính vào chuỗi, còn thời gian xếp hạng riêng.
notice-earlier-daily = Đây vẫn là ván ngày { $date }. Ván hôm nay đang chờ ở trang chính.
notice-language-not-loaded = Không tải được { $name }. Hãy kiểm tra kết nối rồi chọn lại.
notice-deck-not-loaded = Không tải được bộ thẻ nên tạm dùng số. Hãy tải lại rồi thử lại.
notice-deck-not-saved = Chưa lưu được: { $fault }. Bộ thẻ còn dùng được đến khi bạn đóng trang.
not-opened = Chưa mở được: { $fault }.
notice-deck-not-deleted = Chưa xóa được: { $fault }.
notice-deck-not-exported = Chưa xuất được: { $fault }.
notice-imported = Đã nhập. Có { $results } kết quả mới.
notice-import-not-stored = Đã tạm nhập, nhưng bộ nhớ bị chặn hoặc đã đầy: hãy giữ lại tệp.
notice-not-imported = Chưa nhập được gì: { $fault }.
notice-copied = Đã sao chép.

## Faults, as the end of a sentence

fault-empty = tệp trống
fault-not-picture = đây không phải ảnh mà trình duyệt này đọc được
fault-heic = trình duyệt này không đọc được HEIC; hãy lưu thành JPEG
fault-too-large = vượt giới hạn (100 MB hoặc 260 megapixel mỗi ảnh, 1 GB mỗi tệp zip)
fault-too-many = vượt giới hạn (5.000 thẻ hoặc 255 ảnh mỗi bộ, 1.000 tệp mỗi zip hay thư mục)
fault-duplicate = bị trùng, hoặc trông như trùng
fault-newer = nó thuộc phiên bản Lianlian mới hơn
fault-damaged = tệp bị hỏng, bị mã hóa hoặc thuộc loại khác
fault-not-sound = trình duyệt này không đọc được âm thanh đó; hãy lưu thành MP3 hoặc WAV
fault-silent = không nghe thấy gì
fault-sound-too-long = vượt giới hạn (mỗi âm thanh 10 giây và 6 MB)
fault-too-many-sounds = vượt giới hạn (mỗi bộ thẻ 480 âm thanh, tổng 30 MB)
fault-storage = bộ nhớ trình duyệt bị chặn hoặc đã đầy
fault-not-loaded = một phần trang chưa tải được; hãy thử lại

## Results

cleared = Sạch bàn!
time-up = Hết giờ
all-found = Đã tìm đủ các cặp!
all-matched = Đã ghép hết!
right-first-time = Đúng ngay lần đầu
you-win = Bạn thắng!
player-wins = { $player } thắng!
draw = Hòa!
pairs-left = Cặp còn lại
ranked-apart = Có dùng trợ giúp nên xếp hạng riêng.
picks = Lần lật
forgot = Quên
bad-luck = Xui
perfect-memory = Trí nhớ hoàn hảo cần { $picks } lần lật: { $time } với tốc độ của bạn.
recent-games = Các ván gần đây, so với trí nhớ hoàn hảo
you-were-faster = Bạn nhanh hơn!
friend-leads = { $name } vẫn dẫn đầu.
daily-streak = Chuỗi ngày: { $days }
practice = Luyện tập: chỉ lượt đầu được xếp hạng.
new-best = Kỷ lục mới!
first-win = Chiến thắng đầu tiên!
well-done = Giỏi lắm!
star-late = Mất một sao: thiếu { $seconds } giây so với { $mark } cần cho ba sao.
star-no-clock = Mất hai sao: đã tắt đếm ngược.
star-reshuffled = Mỗi lần xáo lại mất một sao: bàn bị kẹt và đã hết lượt xáo.
on-to-level = Sang màn { $number }
on-to-daily = { $game } hôm nay
new-best-with-help = Kỷ lục mới, có trợ giúp
your-best = Kỷ lục của bạn: { $time }
your-best-with-help = Kỷ lục có trợ giúp: { $time }
suggest-backup = Trình duyệt có thể xóa thành tích của bạn. Hãy sao lưu
play-again = Chơi nữa
same-board-again = Chơi lại bàn này
finish-untimed = Chơi nốt, không tính giờ
next-level = Màn tiếp theo
another-opponent = Đối thủ khác
watch-rival = Xem ván của đối thủ
watch-own = Xem ván của bạn

## Challenges

challenge-friend = Thách đấu bạn bè
send-link = Gửi liên kết này. Người nhận sẽ chơi cùng bàn, đua với thời gian của bạn.
send-code = Địa chỉ trang này chỉ dùng được ở đây, nên hãy gửi mã này. Người nhận dán nó vào “Nhập mã”.
send-code-from-file = Hãy gửi mã này. Người nhận dán nó vào “Nhập mã” trong bất kỳ bản Lianlian nào.
copy = Sao chép
share = Chia sẻ…
send-reply = Gửi lại kết quả
send-reply-link = Gửi liên kết này. Nó cho biết ai thắng và có cả hai ván.
your-name = Tên của bạn
optional = Không bắt buộc
the-link = Liên kết để gửi
the-code = Mã để gửi
qr-code = Mã QR
qr-too-long = Ván này quá dài để tạo mã QR.
qr-failed = Không có mã QR: { $fault }.
a-challenge = Lời thách đấu
paste-code = Dán mã hoặc liên kết
challenge-newer = Lời thách đấu này thuộc phiên bản Lianlian mới hơn. Hãy tải lại trang rồi thử lại.
challenge-illegal = Ván này không được thắng đúng luật. Hãy nhờ bạn gửi lại.
challenge-damaged = Lời thách đấu bị cắt hoặc hỏng. Hãy nhờ gửi lại đầy đủ.
challenge-game = { $game }, { $pairs } cặp.
your-friend = Đối thủ
challenger = Người thách đấu
entry-scored = { $name } mất { $time } và được { $score } điểm.
entry-picked = { $name } mất { $time } và { $picks } lần lật.
entry-lost = { $name } hết giờ, được { $score } điểm.
entry-helped = Ván đó có trợ giúp.
entry-practice = Đó không phải lượt đầu.
watch-player = Xem { $name }
other-games-stay = Các ván khác của bạn vẫn giữ nguyên.
earlier-challenge = Bạn chưa chơi xong lời thách đấu trước.
your-answer = Bạn đã chơi rồi: { $result }.
accept = Nhận lời
go-on-with-that = Chơi tiếp ván đó

## The Journey

journey-progress = { $stars }/{ $most } sao. Thắng một màn để mở màn sau.
locked = Đang khóa
play-level = Chơi màn { $number }
chapter-progress = Chương { $number } · { $stars }/{ $most } sao
chapter-garden = Vườn ngọc bích
chapter-lake = Vườn quả ven hồ
chapter-lanterns = Hội đèn lồng
chapter-tea-house = Quán trà
chapter-frost = Đèo băng giá
chapter-masks = Vũ hội hóa trang
chapter-river = Dòng sông trôi
chapter-aurora = Bắc cực quang
chapter-complete = Đã xong chương: { $name }
journey-complete = Hành trình đã trọn vẹn!
finale = Từ Vườn ngọc bích đến Bắc cực quang, bạn đã thắng mọi màn và giành { $stars } trên { $most } sao. Những ngôi sao còn lại vẫn đang chờ.
finale-perfect = Từ Vườn ngọc bích đến Bắc cực quang, bạn đã thắng mọi màn và giành trọn { $most } sao. Cảm ơn bạn đã chơi.
opens-table = Xong chương này để mở mặt bàn “{ $name }”.
opens-back = Xong chương này để mở lưng thẻ “{ $name }”.
use-table = Dùng mặt bàn “{ $name }” ở các ván khác
use-back = Dùng lưng thẻ “{ $name }” ở mọi nơi
table = Mặt bàn
card-back-design = Lưng thẻ
usual-look = Mặc định
more-rewards = Sao từ Hành trình mở thêm các mẫu này, và mỗi chương mở một mặt bàn hoặc mặt lưng.
reward-name = { $chapter ->
    [1] Tre
    [2] Hồ
    [3] Hoàng hôn
    [4] Sơn mài
    [5] Sông băng
    [6] Mặt nạ
    [7] Dòng sông
   *[8] Cực quang
}
level-name = { $number ->
    [33] Viên đá
    [34] Kem que
    [35] Găng tay
    [36] Người tuyết
    [37] Bông tuyết
    [38] Lều tuyết
    [39] Ngọn núi
    [40] Chim cánh cụt
    [41] Đô-mi-nô
    [42] Chìa khóa
    [43] Mặt nạ
    [44] Con mèo
    [45] Dấu hỏi
    [46] Đèn lồng
    [47] Cú mèo
    [48] Gấu trúc
    [49] Cầu thang
    [50] Lá cờ
    [51] Con sứa
    [52] Lâu đài
    [53] Cánh diều
    [54] Con cá
    [55] Cánh bướm
    [56] Ngôi tháp
    [57] Tách trà
    [58] Cây thông
    [59] Thiên nga
    [60] Tên lửa
    [61] Vầng trăng
    [62] Thuyền buồm
    [63] Trái tim
   *[64] Vương miện
}

## The Daily

try-counts = Lượt này được tính. Thắng để bắt đầu một chuỗi.
try-counts-for-streak = Lượt này được tính. Thắng để đạt { $days } ngày liền.
try-is-practice = Lượt tiếp theo là luyện tập.
past-day-is-practice = Ngày đã qua là luyện tập, không ảnh hưởng đến chuỗi.
today-went = Hôm nay: { $result }.
that-day-went = Hôm đó: { $result }.
calendar = Lịch
play-today = Chơi ván hôm nay
earlier-month = Tháng trước
later-month = Tháng sau
practised = Đã luyện
past-days = Chọn một ngày đã qua để luyện tập.
share-day = Chia sẻ kết quả
gives-nothing-away = Chỉ có thành tích của bạn, không lộ gì về bàn chơi.
text-to-send = Nội dung gửi
day-heading = Lianlian: { $game }, { $date }
pick-count = { $picks } lần lật

## Setting up Link

link-setup = Nối hình: tự do
board-classic = Cổ điển
board-full = Kín bàn
board-small = Shisen-Sho nhỏ
board-shisen = Shisen-Sho
board-large = Shisen-Sho lớn
board-huge = Shisen-Sho rất lớn
board-chinese = Có quân hoa
board-custom = Tự chọn cỡ
board-pasted = Dán bàn
about-shisen = Shisen-Sho là Nối hình kiểu Nhật: một hình chữ nhật kín quân mạt chược.
columns = Cột
rows = Hàng
different-faces = Số loại hình
ring = Đường nối được đi vòng ngoài bàn
shift = Sau mỗi nước, các quân
ice = Băng
veils = Quân úp
amount-none = Không
amount-few = Ít
amount-many = Nhiều
frozen-count = { $count } quân băng
veiled-count = { $count } quân úp
ice-with-shift = Chỉ có băng khi các quân đứng yên. Hãy chọn một trong hai.
difficulty = Độ khó
clock = Đồng hồ
count-up = Đếm xuôi
count-down = Đếm ngược
no-clock = Không
seconds = Số giây
bad-countdown = Đếm ngược từ 1 đến 1.000.000 giây.
bad-size = Bàn có cỡ từ 1 × 2 đến 48 × 48.
bad-faces = Bàn này nhận từ 1 đến { $most } loại hình.
your-board = Bàn của bạn
board-notation = Mỗi dòng một hàng. Dấu chấm là ô trống, # là tường, còn lại là quân.
zero-is-face = 0 là quân, không phải ô trống
play-this-board = Chơi bàn này
shuffle-to-win = Xáo để giải được
play-as-it-is = Cứ chơi như vậy
pasted-impossible = Bàn này không giải được.
pasted-undecided = Chưa rõ bàn này có giải được không.
pasted-empty = Không có quân nào.
pasted-ragged = Dòng { $line } có { $found } ô, nhưng các dòng khác có { $expected }.
pasted-too-large = Bàn tối đa 48 × 48, với 255 loại hình.
pasted-open-quote = Dòng { $line }: dấu ngoặc kép chưa đóng.
pasted-only-separators = Dòng { $line } chỉ có dấu phân cách: hãy điền dấu chấm hoặc xóa dòng.
pasted-one-cell = Cả dòng { $line } được đọc thành một ô. Hãy bỏ dấu ngoặc kép bao quanh dòng và ngăn các ô bằng dấu cách hoặc dấu phẩy.
pasted-odd-face = “{ $face }” có số quân lẻ nên không ghép hết được.
pasted-unreadable = Không đọc được: { $reason }
note-title = Dòng { $line } được coi là tiêu đề.
note-size = Dòng { $line } được coi là cỡ bàn.
note-maybe-title = Dòng { $line } được đọc như một hàng, nhưng trông giống số thứ tự cột hoặc cỡ bàn; nếu đúng vậy, hãy xóa nó.
note-zero = 0 được đọc là ô trống; nếu là quân, hãy bật công tắc ở trên.
note-minus-one = -1 được đọc là quân; hãy ghi # cho tường hoặc dấu chấm cho ô trống.
note-bracket = “{ $face }” được đọc là quân; nếu dấu ngoặc không thuộc tên, hãy xóa nó.
note-spaces-part = Dòng { $line }: dấu cách cũng được coi là phân cách; hãy đặt tên có dấu cách trong ngoặc kép.
note-spaces-empty = Dấu cách được coi là phân cách; nếu mỗi ký tự là một ô, hãy ghi dấu chấm cho ô trống.

## Setting up Memory

memory-setup = Lật hình: tự do
size = Cỡ
cards = Thẻ
pictures = Hình
numbers = Số
sums-1 = Cộng
sums-2 = Cộng và trừ
sums-3 = Thêm phép nhân
sums-4 = Thêm phép chia
rule = Luật
two-at-a-time = Mỗi lần hai thẻ
preview = Xem trước
preview-none = Không
preview-until-ready = Đến khi sẵn sàng
second-count = { $seconds } giây
against-computer = Đấu với máy
opponent = Đối thủ
never-peeks = Máy không nhìn trộm: nó chỉ biết những thẻ mà cả hai đã thấy.
pair-count = { $count } cặp
about-forgetful = Chỉ nhớ ba thẻ gần nhất. Hợp cho trận đầu tiên.
about-sharp = Nhớ được tám thẻ và tận dụng rất nhanh.
about-perfect = Không quên thẻ nào. Bạn sẽ cần cả may mắn.

## Decks

deck = Bộ thẻ
decks = Bộ thẻ
more-decks = Bộ thẻ khác
stickers = Nhãn dán
nature = Trái cây và con vật
mahjong = Mạt chược
own-pictures = Chơi bằng từ và ảnh của riêng bạn
choose-pictures = Chọn ảnh hoặc danh sách
drop-pictures = Hoặc thả vào đây: ảnh, thư mục, zip, CSV, Word hay Excel. Chúng ở lại trên máy này, trừ khi bạn chia sẻ hoặc chơi trong phòng.
type-words = Dán hoặc gõ danh sách
decks-unread = Không đọc được các bộ thẻ của bạn: { $fault }.
unsaved-drafts = Chưa lưu
go-on = Làm tiếp
discard-draft = Bỏ bản nháp
discard-draft-question = Bỏ bản nháp này?
edit = Sửa
export-deck = Xuất tệp bộ thẻ
delete = Xóa
rename = Đổi tên
duplicate = Nhân bản
deck-deleted = Đã xóa “{ $name }”. Bạn có thể hoàn tác trong một ngày.
undo-delete = Hoàn tác
search-decks = Tìm bộ thẻ và thẻ
no-deck-found = Không bộ thẻ nào có những từ đó.
delete-deck-question = Xóa bộ thẻ này?
delete-for-good = Xóa hẳn
your-deck = Bộ thẻ của bạn
my-deck = Bộ thẻ của tôi
name = Tên
play-link = Chơi Nối hình
play-memory = Chơi Lật hình
play-match = Chơi Ghép đôi
save = Lưu
reading-pictures = Đang đọc ảnh
skipped = Đã bỏ qua { $name }: { $fault }.
draft-faces = Có { $count } thẻ.
tap-to-adjust = Chạm vào một thẻ để sửa hoặc gỡ.
add-words = Thêm vào bộ thẻ
adjust = Chỉnh
crop-zoom = Thu phóng
crop-across = Trái phải
crop-down = Lên xuống
face-name = Tên ảnh
done = Xong
remove = Gỡ
try-words = Thử chơi với từ vựng
your-words = Từ của bạn
play = Chơi
open-deck = Mở
about-choosing-deck = Chạm vào một bộ thẻ để dùng trong Cổ điển và các trò khác.
a-deck = Một bộ thẻ
card-count = { $count } thẻ
and-more = { $name } và { $count } mục nữa
front = Mặt trước
card-back = Mặt sau
card-note = Ghi chú
show-notes = Hiện ghi chú, như cách đọc
unit = Bài
units = Các bài để chơi hoặc chia sẻ
all-units = Tất cả
no-unit = Không thuộc bài nào
no-back = Không có
a-back = { $name }, mặt sau
picture-for-back = Dùng ảnh làm mặt sau
pair-names = Ghép mỗi ảnh với tên của nó
voice = Đọc to thẻ được chọn
listen = Nghe: nghe một mặt thay vì nhìn
listen-off = Tắt
listen-fronts = Nghe mặt trước
listen-backs = Nghe mặt sau
goal-listen = Chọn một chiếc loa để nghe thẻ đó.
a-sound = Âm thanh
has-sound = Có âm thanh
front-sound = Âm thanh mặt trước
back-sound = Âm thanh mặt sau
record-sound = Ghi âm
stop-recording = Dừng
sound-file = Tệp âm thanh
hear-sound = Nghe thử
remove-sound = Gỡ âm thanh
sound-not-taken = Chưa thêm được âm thanh: { $fault }.
microphone-refused = Micrô đang bị chặn trên trang này. Hãy cho phép trong cài đặt trang web của trình duyệt, hoặc chọn tệp âm thanh.
microphone-insecure = Trình duyệt chỉ cho ghi âm ở địa chỉ https hoặc trên máy đang chạy Lianlian. Hãy chọn tệp âm thanh.
microphone-unavailable = Không thấy micrô, hoặc chương trình khác đang dùng. Hãy kiểm tra, hoặc chọn tệp âm thanh.
voice-languages = Ngôn ngữ của giọng đọc
fronts-are-in = Mặt trước
backs-are-in = Mặt sau
language-by-script = Theo chữ viết
starter-decks = Bộ thẻ chơi thử
starter-words = Những từ đầu tiên
starter-tables = Bảng cửu chương
starter-animals = Con vật
paste-list = Hai cột từ bảng tính, hoặc chỉ các từ
list-example =
    apple - quả táo
    cat - con mèo
how-list-is-read = Dấu phân cách và tiêu đề
list-preview = Danh sách như đã đọc được
column-number = Cột { $number }
left-out = Bỏ qua
replace-words = Thay các từ trong bộ thẻ bằng danh sách này
separator = Phân cách bằng
separator-tab = Tab
separator-comma = Dấu phẩy
separator-semicolon = Dấu chấm phẩy
separator-bar = Gạch đứng: |
separator-dash = Gạch ngang
separator-equals = Dấu bằng
separator-colon = Dấu hai chấm
separator-space = Dấu cách
separator-lines = Mỗi dòng một thẻ
separator-words = Mỗi từ một thẻ
separator-characters = Mỗi ký tự một thẻ
separator-own = Ký tự khác
own-separator = Ký tự đó
try-separator = Đọc theo: { $separator }
has-header = Hàng đầu là tiêu đề
make-header = Lấy hàng đầu làm tiêu đề
sheet = Trang tính
sheets-alike = Mọi trang cùng dạng
encoding = Bảng mã
encoding-gbk = Tiếng Trung giản thể (GBK)
encoding-big5 = Tiếng Trung phồn thể (Big5)
encoding-japanese = Tiếng Nhật (Shift JIS)
encoding-korean = Tiếng Hàn (EUC-KR)
encoding-western = Tây Âu
encoding-central = Trung Âu
encoding-cyrillic = Chữ Kirin
encoding-arabic = Tiếng Ả Rập
leave-file-out = Bỏ qua tệp này
list-cards = Danh sách này có { $count } thẻ.
list-header = Dòng { $line } được coi là tiêu đề.
list-maybe-header = Dòng { $line } là một thẻ, nhưng có thể là tiêu đề.
list-maybe-separator = Danh sách này cũng có thể đọc theo cách khác.
list-long-skipped = Dòng { $line } bị bỏ ra cho đến khi mỗi mặt có tối đa 200 ký tự.
list-brackets = Từ dòng { $line }, phần trong ngoặc vuông sau mặt trước bị bỏ vì đã có cột ghi chú.
list-unit-shortened = Từ dòng { $line }, tên bài được cắt còn 40 ký tự.
list-blank-rows = Đã bỏ qua { $count } hàng trống.
list-hidden-rows = Hàng ẩn bị bỏ qua trong “{ $sheet }”: { $count }, từ hàng { $row }.
list-empty-columns = Đã bỏ qua { $count } cột trống.
list-one-sided = Có { $count } thẻ chỉ có một mặt.
list-repeats = Đã bỏ qua { $count } mục trùng.
list-quotes-are-text = Dòng { $line } có dấu ngoặc kép lẻ, nên mọi dấu ngoặc kép được đọc như chữ.
list-spaces-part = Dấu cách được dùng để tách từ; hãy đặt cụm từ trong ngoặc kép.
list-skipped-sheet = Đã bỏ qua trang tính “{ $name }”.
list-formatted = Ô { $cell } chứa ngày hoặc số có định dạng, và được đọc là { $read }.
list-in-file = { $name }: { $why }
list-failed = Chưa đọc được danh sách: { $fault }.
list-empty = Không có từ nào.
list-too-large = Danh sách tối đa 10 MB. Hãy chia thành các danh sách nhỏ hơn.
list-too-large-unpacked = Giải nén ra lớn hơn 100 MB. Hãy chia thành các danh sách nhỏ hơn.
list-too-many = Một bộ có tối đa 5.000 thẻ, mà thế này sẽ nhiều hơn. Hãy chia thành các danh sách nhỏ hơn.
list-too-many-rows = Danh sách có tối đa 20.000 hàng. Hãy chia thành các danh sách nhỏ hơn.
list-too-wide = Dòng { $line } có hơn 200 cột. Hãy xóa những cột không cần.
list-too-long = Dòng { $line } có một mặt dài hơn 200 ký tự. Hãy rút ngắn lại.
list-encoding = Đây không phải văn bản theo bảng mã { $name }. Hãy chọn bảng mã bên dưới, hoặc trong Excel lưu thành CSV UTF-8.
list-damaged = Bảng tính hoặc tài liệu này bị hỏng. Hãy lưu lại.
list-is-anki = Đây là gói Anki. Trong Anki, hãy xuất các ghi chú thành văn bản thuần.
list-is-apple = Đây là tệp Pages hoặc Numbers. Hãy xuất sang Word hoặc Excel.
list-is-pdf = Đây là PDF. Hãy chép danh sách rồi dán vào đây, hoặc dùng tệp gốc.
list-is-other-document = Đây là tệp Office cũ hoặc có mã hóa, hay loại tài liệu khác. Hãy lưu thành .xlsx hoặc .docx, không đặt mật khẩu.
notice-list-unread = Danh sách có lỗi. Hãy sửa hoặc xóa nó trước.
notice-zip-names = Tên tệp trong zip này không phải UTF-8 nên có thể hiện sai. Để giữ tên, hãy giải nén rồi thêm trực tiếp các ảnh.
keep-deck = Giữ bộ thẻ này
notice-deck-kept = Đã giữ. Giờ nó nằm trong mục Bộ thẻ.
offer-newer = Đây là bản cập nhật cho bộ thẻ bạn đang có
offer-same = Những thẻ này đã có trong bộ thẻ của bạn.
offer-older = Bạn đã có bản mới hơn của bộ thẻ này, và bản đó được giữ nguyên.
offer-conflict = Bạn đã tự sửa những thẻ này, nên bản của bạn cũng được giữ lại.
offer-has-draft = Bản của bạn có thay đổi chưa lưu. Hãy lưu hoặc bỏ, rồi mở lại.
open-draft = Xem thay đổi của tôi
open-your-copy = Mở bản của bạn
what-changes = Những gì thay đổi
cards-changed = Thẻ được sửa: { $count }.
cards-removed = Thẻ bị gỡ: { $count }.
cards-added = Thẻ mới: { $count }.
languages-changed = Ngôn ngữ của giọng đọc đã thay đổi.
media-changed = (âm thanh hoặc hình khác)
update-deck = Cập nhật bộ thẻ
keep-both = Giữ cả hai
notice-deck-updated = Đã cập nhật bộ thẻ của bạn.
notice-both-kept = Cả hai bản đều có trong Bộ thẻ.
print = In
share-deck = Chia sẻ
download-as-game = Tải về thành trò chơi
making-game = Đang tạo tệp…
game-downloaded = Hãy gửi tệp này cho bất kỳ ai. Mở bằng trình duyệt là chơi được, không cần mạng.
share-this-deck = Chia sẻ bộ thẻ này
deck-has-changes = Bộ thẻ này có thay đổi chưa được lưu.
save-and-share = Lưu và chia sẻ
deck-reach-anyone = Ai quét mã hoặc mở liên kết cũng chơi được, không cần tài khoản.
deck-reach-network = Chỉ thiết bị trong mạng này mở được liên kết, và chỉ khi Lianlian đang chạy ở đây.
deck-reach-nobody = Chỉ máy này mở được liên kết. Để tặng bộ thẻ, hãy tải về thành trò chơi.
deck-reach-file = Trò chơi này là một tệp nên không có liên kết. Hãy tải bộ thẻ về thành trò chơi rồi gửi đi.
deck-too-long-for-qr = Bộ thẻ quá dài để tạo mã QR.
deck-too-long = Bộ thẻ quá dài để tạo liên kết. Hãy tải về thành trò chơi rồi gửi đi.
deck-has-pictures = Ảnh không vừa trong liên kết. Hãy tải bộ thẻ về thành trò chơi, ai cũng mở được. Tệp bộ thẻ dành cho người có Lianlian và muốn sửa bộ thẻ.
deck-not-here = Bộ thẻ này không có trên máy này. Muốn gửi bộ thẻ, hãy dùng nút Chia sẻ của nó.
link-damaged = Liên kết bị hỏng. Hãy nhờ gửi lại.
link-cut = Liên kết đã bị cắt, như ứng dụng trò chuyện thường làm với tin nhắn dài. Hãy nhờ gửi lại đầy đủ, gửi một bài, hoặc gửi tệp.
link-long-for-chat = Liên kết dài đến mức ứng dụng trò chuyện có thể cắt mất, và không quét được từ xa.
link-long-for-wall = Mã QR này quá dày, không quét được từ cuối phòng.
send-unit-or-file = Hãy chọn một bài ở trên, hoặc gửi tệp.
send-file = Bạn có thể gửi tệp thay cho liên kết.
link-has-no-sounds = Liên kết không chứa được âm thanh. Hãy gửi tệp để kèm cả âm thanh.
link-newer = Liên kết này thuộc phiên bản Lianlian mới hơn. Hãy tải lại trang rồi thử lại.
link-too-large = Liên kết này vượt sức chứa của một bộ: 5.000 thẻ, mỗi mặt 200 ký tự.
qr-enlarge = Chạm để xem toàn màn hình
qr-shrink = Chạm để quay lại
embed = Nhúng vào trang web
embed-game = Trò chơi
embed-code = HTML
copy-code = Sao chép HTML
goal-join-sides = Nối mỗi quân sáng với quân tối tương ứng, rẽ tối đa hai lần.
goal-match-sides = Mỗi thẻ sáng đi với một thẻ tối.
goal-answer = Ghép mỗi thẻ với đáp án của nó. Chọn sai sẽ hiện đáp án và bị cộng 3 giây.
needs-backs = { $game } cần bộ thẻ có hai mặt, ví dụ một từ và nghĩa của nó.
deck-passed-over = “{ $name }” không hợp với bàn này nên tạm dùng bộ khác.
play-fitted = Chơi trên bàn vừa với bộ thẻ
play-only = Chỉ chơi với “{ $name }”
round-progress = Vòng { $number } · xong { $known }/{ $cards } thẻ
practice-progress = Luyện tập · xong { $known }/{ $cards } thẻ
confused = Bạn đã nhầm các thẻ này
next-round = Vòng tiếp theo
practise = Luyện các thẻ này
review = Ôn tập
start-review = Ôn ngay
about-review = Thẻ bạn đã trả lời trong Ghép đôi sẽ quay lại trước khi bạn quên. Khi bộ thẻ bạn giữ có thẻ cần ôn, trang chủ sẽ hiện một dòng nhắc.
cards-to-review = { $count } thẻ cần ôn
most-urgent = { $count } thẻ cần ôn nhất
all-for-today = Hôm nay vậy là xong.
more-can-wait = Còn { $count } thẻ nữa, lúc nào ôn cũng được.
review-more = Ôn tiếp
review-stop = Xong
nothing-due = Chưa có thẻ nào cần ôn.
next-review = Lần ôn tới: { $date }
finding-due = Đang tìm thẻ cần ôn…
review-failed = Không đọc được các thẻ cần ôn: { $fault }.
keep-to-review = Hãy giữ bộ thẻ này để thẻ quay lại khi đến lúc ôn.
your-progress = Tiến độ của bạn
stage-known = Đã thuộc
stage-learning = Đang học
stage-due = Cần ôn
stage-new = Mới
most-mixed-up = Hay nhầm nhất
miss-count = { $count } lần
reset-progress = Đặt lại tiến độ
progress-was-reset = Đã đặt lại tiến độ. Bạn có thể hoàn tác trong một ngày.
progress-unread = Không đọc được các câu trả lời trước đây: { $fault }.
notice-progress-not-changed = Tiến độ chưa được thay đổi: { $fault }.
answers = Câu trả lời
notice-right-but-blocked = Đúng cặp rồi! Nhưng chưa có đường nối: hãy dọn đường trước.
notice-no-voice = Máy này không có sẵn giọng đọc cho ngôn ngữ đó. Hãy thêm trong cài đặt của thiết bị.

## Records and backups

records = Thành tích
no-records = Chơi xong một ván, kết quả sẽ hiện ở đây.
played = Đã chơi
won = Thắng
best = Kỷ lục
best-with-help = Kỷ lục có trợ giúp
average = Trung bình
top-score = Điểm cao nhất
streak = Chuỗi
win-rate = Tỉ lệ thắng
stars = Sao
wins-and-share = { $wins } ({ $share })
other-games = Các ván khác
top-ten = Mười ván tốt nhất
top-ten-with-help = Mười ván tốt nhất có trợ giúp
trend-time = Thời gian của { $count } ván thắng gần nhất. Càng thấp càng tốt.
trend-score = Điểm của { $count } ván thắng gần nhất. Càng cao càng tốt.
trend-lead = Số cặp dẫn trước trong { $count } ván gần nhất.
points = { $score } điểm
finished = Đã xong
player-won = { $player } thắng
drawn = Hòa
winner-unknown = Không ghi người thắng
practice-tag = Luyện tập
play-number-again = Chơi lại ván { $number }
export-csv = Xuất CSV
reading-records = Đang đọc thành tích…
records-unread = Không đọc được thành tích nên ở đây có thể bị thiếu: { $fault }.
try-again = Thử lại
each-game = Từng ván
not-won = Chưa thắng
place-number = Hạng { $place }
place-unknown = Chưa rõ thứ hạng
show-more = Xem thêm
delete-result-question = Xóa kết quả này?
delete-results = Xóa mọi kết quả
delete-results-question = Xóa mọi kết quả?
delete-results-details = Sẽ xóa { $count } kết quả. Sao của Hành trình và các chuỗi ngày cũng mất theo.
keep-them = Giữ lại
backup = Sao lưu
backup-contents = Một tệp chứa thành tích, các ván, cài đặt, bộ thẻ, câu trả lời và bản nháp của bạn. Khi nhập, phần còn thiếu được thêm vào. Bộ thẻ được sửa ở cả hai nơi sẽ được giữ cả hai bản.
not-persistent = Trình duyệt này không cam kết giữ thành tích của bạn: Safari chẳng hạn sẽ xóa trang không được mở trong một tuần. Thỉnh thoảng hãy sao lưu.
persistent = Trình duyệt này đã cam kết giữ thành tích của bạn.
why-persist = Bạn có thể yêu cầu trình duyệt giữ lại. Nó có thể hỏi bạn có cho phép không.
no-promise-yet = Trình duyệt chưa đồng ý. Một số chỉ đồng ý khi trò chơi đã được cài đặt.
ask-to-persist = Yêu cầu giữ thành tích
cannot-download = Ứng dụng này không lưu được tệp. Hãy mở trang bằng trình duyệt, từ menu ở góc.
home-screen-storage = Trên iPhone và iPad, Safari và ứng dụng ở Màn hình chính giữ thành tích riêng. Để chuyển sang:
home-screen-export = Trong Safari, mở Thành tích và chọn Xuất bản sao lưu.
home-screen-import = Trong ứng dụng, mở Thành tích, chọn Nhập bản sao lưu rồi chọn tệp đó.
played-in-safari = Từng chơi trên Safari? Ứng dụng này giữ thành tích riêng. Chuyển sang đây
export-backup = Xuất bản sao lưu
import-backup = Nhập bản sao lưu
set-aside-count = Số mục để riêng vì bị hỏng hoặc thuộc phiên bản mới hơn: { $count }.
download-set-aside = Tải xuống
incomplete-backup = Bản sao lưu này sẽ bị thiếu
incomplete-backup-details = Không đọc được một số kết quả hoặc bộ thẻ: { $fault }.
deck-left-out = Không đọc được bộ thẻ “{ $name }”: { $fault }.
not-now = Để sau
export-the-rest = Xuất phần còn lại
imported = Đã nhập
results = Kết quả
added = Thêm
updated = Cập nhật
left-as-is = Giữ

## Settings

settings = Cài đặt
language = Ngôn ngữ
colours = Màu sắc
colours-auto = Theo máy
colours-light = Sáng
colours-dark = Tối
sound = Âm thanh
buzz = Rung
text-size = Cỡ chữ
high-contrast = Tương phản cao
corner-numbers = Hiện số ở góc quân mạt chược
untimed = Không giới hạn thời gian (ván tính giờ coi như có trợ giúp)
keep-second = Khi chọn sai, vẫn giữ quân thứ hai
lost-notice = Báo ngay khi một nước đi làm thua ván
miss-delay = Thẻ lật sai hiện trong
half-a-second = Nửa giây
until-next-pick = Đến lần chọn sau

## How to play

how-to-play = Cách chơi
manual-playing = Hướng dẫn cho người chơi (tiếng Anh)
manual-teaching = Hướng dẫn cho giáo viên (tiếng Anh)
help-link = Chọn hai quân giống nhau. Chúng biến mất nếu nối được bằng một đường qua các ô trống, rẽ tối đa hai lần. Dọn sạch bàn để thắng; ván Cổ điển cho bạn 60 giây.
help-straight = Đi thẳng
help-one-turn = Rẽ một lần
help-two-turns = Rẽ hai lần
help-ring = Ở hầu hết các bàn khác, đường nối còn được đi vòng bên ngoài. Ván nào cũng giải được, nhưng khi có bốn quân giống nhau thì thứ tự rất quan trọng: gợi ý luôn nói thật về điều đó.
help-twins = “Tô sáng quân giống” trong menu cho thấy các quân giống quân đang chọn. Việc này tính là trợ giúp. Khi ván đã có trợ giúp, nhấn giữ hoặc nhấp chuột phải cũng được.
help-memory = Ở ván Cổ điển, hãy xem hai mươi con số bao lâu tùy ý rồi tìm mười cặp. Nếu sai, thẻ đầu úp lại còn thẻ mới vẫn ngửa. Đồng hồ chạy từ lần lật đầu tiên.
help-two-flip = Ở các chế độ khác, mỗi lượt bạn lật hai thẻ. Khi chơi nhiều người, trúng cặp thì được đi tiếp, và ai nhiều cặp nhất sẽ thắng.
keyboard = Bàn phím
help-keyboard = Nhấn Tab đến bàn chơi, rồi:
key-move = Di chuyển
key-row-ends = Hai đầu hàng
key-pick = Chọn
key-pause = Dừng hoặc tiếp tục
key-sound = Bật hoặc tắt tiếng

## The lesson

lesson-step = Bài học: { $step }/{ $steps }
lesson-straight = Chọn hai số 1. Một đường thẳng nối chúng.
lesson-one-turn = Đường nối có thể rẽ. Hãy chọn cả hai lần nữa.
lesson-two-turns = Nó còn có thể rẽ hai lần để tránh vật cản.
lesson-clear-the-way = Rẽ ba lần là quá nhiều. Thử hai số 1, rồi dọn đường cho chúng.
lesson-thaw = Một số 2 đang đóng băng. Nối hai số 1, băng bên cạnh sẽ vỡ.
lesson-thaw-in-turn = Chỉ băng sát bên một cặp mới vỡ. Hãy đi dần xuống dưới.
lesson-lift = Chọn quân úp để xem hình. Rồi chọn quân giống nó.
lesson-recall = Chọn sai thì các quân úp lại. Hãy nhớ những gì đã thấy.
lesson-over = Luật chỉ có vậy thôi!
lesson-last-word = Quân giống nhau, đường trống, rẽ tối đa hai lần. Dọn sạch bàn để thắng.
lesson-last-word-ice = Băng chắn đường như mọi quân khác, và khi xáo vẫn ở nguyên chỗ.
lesson-last-word-veils = Xem bao nhiêu lần cũng được. Quân úp vẫn úp dù có trượt đi.

## Rooms

rooms = Phòng
play-in-a-room = Chơi trong phòng
about-a-room = Đua với nhau ngay, mỗi người một điện thoại.
about-rooms = Mở phòng và cho mọi người xem mã. Tối đa năm mươi người, không cần tài khoản.
create-room = Tạo phòng
join = Vào phòng
have-a-room-code = Đã có mã?
room-code = Mã phòng
go-to-room = Vào
bad-room-code = Mã phòng có sáu chữ số.
room-title = Phòng { $code }
back-to-room = Về phòng { $code }
no-rooms-here = Bản Lianlian này không có phòng. Để mở phòng, hãy tải chương trình Lianlian về máy tính rồi mở lên.
rooms-unreachable = Máy chủ phòng không trả lời hoặc không phục vụ trang này. Hãy kiểm tra kết nối rồi thử lại.
race-by-link = Đua bằng liên kết
about-race-by-link = Ai mở liên kết này cũng nhận cùng một bàn. Đếm đến ba, cùng nhấn Bắt đầu rồi so thời gian.
open-this-game = Mở ván này
invite = Lời mời
scan-to-join = Quét mã hoặc mở liên kết để vào.
scan-on-this-network = Quét mã để vào, khi dùng cùng Wi-Fi hoặc cùng mạng.
let-phones-join = Cho điện thoại trong mạng này tham gia
room-only-here = Hiện chỉ máy tính này vào được phòng.
a-phone-has-joined = Đã có điện thoại vào được. Những máy khác cũng có thể quét mã.
lan-not-switched = Chưa chuyển được. Hãy đóng cửa sổ Lianlian, mở lại rồi thử lần nữa.
no-network = Máy tính này chưa vào mạng nào. Hãy kết nối với Wi-Fi mà điện thoại đang dùng.
phones-cannot-join = Điện thoại không vào được?
cause-firewall = Tường lửa của máy tính có thể đang chặn. Nếu được hỏi về Lianlian, hãy chọn “Cho phép”.
cause-guest-network = Mạng khách và một số mạng trường học tách các thiết bị với nhau. Hãy cho tất cả vào Wi-Fi chính, hoặc điểm phát sóng của một điện thoại.
cause-adapter = Máy tính có thể có bộ kết nối khác, như VPN hoặc dây mạng. Hãy tắt VPN hoặc thử địa chỉ khác.
try-another-address = Thử địa chỉ khác của máy tính này
room-is-locked = Phòng đã khóa: không ai vào thêm được.
lock-room = Khóa phòng
only-watch = Tôi chỉ xem
change-game = Đổi trò chơi
minutes-a-round = Số phút mỗi vòng
no-limit = Không
no-time-limit = Không giới hạn thời gian
host-sets-limit = Giới hạn thời gian ở đây là chung cho mọi người. Hãy nhờ chủ phòng tắt đi.
link-race = Đua Nối hình
about-link-race = Mọi người cùng một bàn. Hãy dọn sạch trước tiên.
memory-race = Đua Lật hình
about-memory-race = Mọi người cùng bộ thẻ. Hãy tìm đủ các cặp trước tiên.
memory-table = Lật hình theo lượt
about-memory-table = Hai đến bốn người thay phiên trên một bàn. Trúng cặp thì được đi tiếp.
start-round = Bắt đầu vòng
rematch = Đấu lại, với bàn mới.
needs-players = Mỗi vòng cần hai người chơi. Đang chờ thêm người.
fetching-deck = Đang chuẩn bị thẻ…
waiting-for-start = Đang chờ { $player } bắt đầu vòng.
host-is-away = Chủ phòng đang vắng nên bạn có thể bắt đầu.
host = Chủ phòng
watching = Đang xem
away = Vắng
head-count = { $count } người chơi
point-count = { $count } điểm
win-count = { $count } lần thắng
tally = Tổng điểm
about-tally = Mỗi người bạn vượt qua trong một vòng cho bạn một điểm.
standings = Xếp hạng
round-number = Vòng { $number }
room-round = { $game } · Vòng { $number }
wins-the-round = { $player } thắng vòng { $number }!
round-drawn = Vòng { $number } hòa
you-placed-in = Bạn xếp hạng { $place }, với { $time }.
you-finished-in = Bạn đã xong trong { $time }.
finished-too-late = Vòng đã kết thúc trước khi kết quả của bạn đến phòng.
you-placed = Bạn xếp hạng { $place }.
you-are-watching = Vòng này bạn chỉ xem.
mute = Tắt tiếng
unmute = Bật tiếng
end-round = Dừng vòng
end-round-question = Kết thúc vòng cho mọi người?
end-round-details = Ai chưa xong sẽ được xếp hạng theo số cặp.
end-it = Kết thúc ngay
leave-room = Rời đi
leave-room-question = Rời phòng?
leave-room-details = Bạn sẽ mất chỗ và điểm của mình.
host-leaves-details = Phòng vẫn tiếp tục, và người ở lâu nhất sẽ làm chủ phòng.
stay = Ở lại
leave-for-good = Rời phòng
remove-player = Mời { $player } ra
remove-player-question = Mời { $player } ra khỏi phòng?
remove-player-details = Hãy khóa cả phòng, nếu không họ có thể quay lại bằng tên khác.
remove-them = Mời ra
reconnecting = Đang kết nối lại…
server-is-gone = Máy chủ không trả lời
table-waits = Không có máy chủ thì bàn không thể chơi tiếp. Đang kết nối lại…
play-something-else = Chơi trò khác
race-out-of-reach = Đang kết nối lại… Cứ chơi tiếp nhé!
room-out-of-reach = Máy chủ không trả lời. Đang kết nối lại…
finish-alone = Phòng không còn nữa. Cứ chơi tiếp nhé!
finish-without-server = Máy chủ đã dừng. Cứ chơi tiếp nhé!
room-has-closed = Phòng này đã đóng.
result-is-kept = Kết quả của bạn được giữ trong Thành tích.
another-room = Mở hoặc vào phòng khác
play-here = Chơi ở đây
refused-version = Trang này và máy chủ khác phiên bản. Hãy tải lại trang; nếu không được thì một trong hai cần cập nhật.
refused-no-room = Không có phòng nào mang mã này. Có thể phòng đã đóng. Hãy hỏi lại chủ phòng về mã.
refused-stopped = Máy chủ đã dừng nên phòng này đã đóng.
refused-name = Hãy nhập tên để mọi người nhận ra bạn.
refused-name-taken = Trong phòng đã có người dùng tên này. Hãy chọn tên khác.
refused-full = Phòng đã đầy: chỉ nhận { $most } người ngoài chủ phòng. Hãy thử lại khi có người rời phòng.
refused-locked = Chủ phòng đã khóa phòng này. Hãy nhờ chủ phòng mở khóa.
refused-removed = Chủ phòng đã mời bạn ra khỏi phòng.
refused-elsewhere = Chỗ của bạn đang được dùng ở một tab khác.
refused-deck-size = Bộ thẻ quá lớn: phòng chỉ nhận { $megabytes } MB. Hãy dùng ít ảnh hơn.
refused-deck-space = Máy chủ hiện không còn chỗ cho bộ thẻ khác. Hãy chọn một bộ có sẵn.
refused-busy = Máy chủ hiện đã đầy. Hãy thử lại sau vài phút.
refused-other = Máy chủ không chấp nhận. Hãy tải lại trang rồi thử lại.
notice-reshuffled-for-time = Hết nước đi: đã xáo lại, cộng thêm { $seconds } giây.
notice-room-out-of-reach = Hiện không kết nối được với phòng. Hãy thử lại sau giây lát.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 1 văn
tile-1-of-bamboo = 1 sách
tile-1-of-characters = 1 vạn
tile-2-of-dots = 2 văn
tile-2-of-bamboo = 2 sách
tile-2-of-characters = 2 vạn
tile-3-of-dots = 3 văn
tile-3-of-bamboo = 3 sách
tile-3-of-characters = 3 vạn
tile-4-of-dots = 4 văn
tile-4-of-bamboo = 4 sách
tile-4-of-characters = 4 vạn
tile-5-of-dots = 5 văn
tile-5-of-bamboo = 5 sách
tile-5-of-characters = 5 vạn
tile-6-of-dots = 6 văn
tile-6-of-bamboo = 6 sách
tile-6-of-characters = 6 vạn
tile-7-of-dots = 7 văn
tile-7-of-bamboo = 7 sách
tile-7-of-characters = 7 vạn
tile-8-of-dots = 8 văn
tile-8-of-bamboo = 8 sách
tile-8-of-characters = 8 vạn
tile-9-of-dots = 9 văn
tile-9-of-bamboo = 9 sách
tile-9-of-characters = 9 vạn
tile-east-wind = Gió Đông
tile-south-wind = Gió Nam
tile-west-wind = Gió Tây
tile-north-wind = Gió Bắc
tile-red-dragon = Hồng trung
tile-green-dragon = Phát tài
tile-white-dragon = Bạch bản
tile-plum-blossom = Hoa mai
tile-spring = Mùa xuân
tile-orchid = Hoa lan
tile-summer = Mùa hạ
tile-chrysanthemum = Hoa cúc
tile-autumn = Mùa thu
tile-bamboo = Cây trúc
tile-winter = Mùa đông
tile-apple = Táo
tile-panda = Gấu trúc
tile-banana = Chuối
tile-cat = Mèo
tile-grapes = Nho
tile-dog = Chó
tile-watermelon = Dưa hấu
tile-rabbit = Thỏ
tile-orange = Cam
tile-pig = Lợn
tile-strawberry = Dâu tây
tile-frog = Ếch
tile-pineapple = Dứa
tile-fox = Cáo
tile-cherries = Anh đào
tile-chick = Gà con
tile-pear = Lê
tile-penguin = Chim cánh cụt
tile-peach = Đào
tile-elephant = Voi
tile-lemon = Chanh vàng
tile-lion = Sư tử
tile-kiwi = Kiwi
tile-owl = Cú mèo
tile-blueberries = Việt quất
tile-whale = Cá voi
tile-avocado = Bơ
tile-crab = Cua
tile-coconut = Dừa
tile-turtle = Rùa
tile-dragon-fruit = Thanh long
tile-bee = Ong
tile-starfruit = Khế
tile-octopus = Bạch tuộc
tile-mangosteen = Măng cụt
tile-butterfly = Bướm
tile-happy = Vui vẻ
tile-in-love = Đang yêu
tile-cool = Ngầu
tile-crying = Khóc
tile-angry = Giận dữ
tile-sleepy = Buồn ngủ
tile-party = Tiệc tùng
tile-proud = Tự hào
tile-poorly = Bị ốm
tile-angelic = Thiên thần
tile-pirate = Cướp biển
tile-hungry = Đói bụng
tile-singing = Ca hát
tile-sneaky = Ninja
tile-frozen = Lạnh cóng
tile-clever = Thông thái
tile-scared = Sợ hãi
tile-dapper = Lịch lãm

## Battle

battle = Đấu vật phẩm
about-battle = Đua Nối hình với máy, có vật phẩm.
goal-battle = Dọn sạch bàn trước để thắng. Nối nhanh liên tiếp sẽ được vật phẩm.
help-battle = Bốn cặp nhanh được một vật phẩm, hoặc hai cặp khi bạn đang bị bỏ lại. Giữ tối đa ba món. Đòn tấn công nhắm vào người dẫn đầu trong số còn lại.
items = Vật phẩm
bomb = Bom
about-bomb = Xóa giúp bạn một cặp.
shield = Khiên
about-shield = Khi đã giơ lên, chặn đòn tiếp theo.
about-veils-item = Úp nửa số quân của người dẫn đầu.
mirror = Gương
about-mirror = Lật ngang bàn của người dẫn đầu.
fog = Sương
about-fog = Làm mờ bàn của người dẫn đầu.
no-item = Chưa có vật phẩm
next-item = Vật phẩm kế
item-for = { $item }, nhắm { $player }
item-earned = Mới: { $item }.
attack-received = Từ { $player }: { $what }
under-veils = nửa số quân bị úp.
under-mirror = bàn của bạn bị lật ngang.
under-fog = sương che mờ bàn của bạn.
attack-stopped = Khiên của bạn đã chặn { $player }.
attack-was-stopped = { $player } có khiên.
attack-sent = Đã gửi { $item } cho { $player }.
attack-ended = Đòn tấn công đã hết.
said-shielded = Đã giơ khiên
key-item = Dùng vật phẩm
computers = Số máy
computer-number = Máy { $number }
computer-count = { $count } máy
change-opponents = Đổi đối thủ
their-pace = Tốc độ
gentle = Thong thả
steady = Vừa phải
swift = Nhanh nhẹn
about-pace = Máy chỉ thấy những gì bạn thấy, và mất lâu hơn với cặp khó tìm.
board-patterns = Hoa văn

## Endless

endless = Vô tận
goal-endless = Mỗi cặp thêm thời gian, mỗi bàn khó hơn một chút. Hãy qua càng nhiều bàn càng tốt.
board-number = Bàn { $number }
board-count = { $count } bàn
walls = Tường
pair-adds = +{ $seconds } giây
end-run = Kết thúc
run-over = Lượt chơi kết thúc
boards-cleared = Số bàn đã qua
trend-boards = Số bàn đã qua trong { $count } lượt gần nhất. Càng cao càng tốt.
challenge-run = Vô tận, trên cùng những bàn đó.
entry-ran = { $name } đạt { $result }.
you-did-better = Bạn làm tốt hơn!
notice-reshuffled-for-free = Hết nước đi: đã xáo lại.

## Drawing a board

draw-a-board = Vẽ bàn chơi
drawn-board = Tự vẽ
change-or-keep = Sửa hoặc giữ bàn này
brush = Cọ vẽ
plain-tile = Quân
eraser = Tẩy
a-marked = { $name }, được đánh dấu
clear-drawing = Xóa hết
keep-drawing = Giữ lại
kept = Đã giữ
mirroring = Đối xứng
mirror-none = Tắt
mirror-sides = Trái phải
mirror-quarters = Bốn phía
grid-size = Lưới
drawing-keys = Bằng bàn phím: mũi tên để di chuyển, Enter để tô, Shift với mũi tên để kéo dài nội dung của ô.
drawing-ready = { $count } cặp, chơi được rồi.
drawing-odd = Dư một quân, sẽ bị bỏ ra.
drawing-not-for-rooms = Có băng thì phòng chỉ nhận tối đa 36 cặp.
drawing-too-few = Hãy vẽ ít nhất hai quân.
drawing-sealed-off = Tường nhốt một số lẻ quân ở chỗ gạch chéo. Hãy mở tường hoặc thêm một quân.
drawing-stranded = Tường ngăn quân bị gạch chéo với mọi quân khác. Hãy mở lối cho nó.
drawing-never-thaws = Băng bị gạch chéo sẽ không bao giờ tan. Hãy đặt một quân cạnh nó.
drawing-frozen-in = Băng bị gạch chéo giữ các quân lại. Hãy bớt băng hoặc thêm quân.
your-boards = Bàn của bạn
drawings-in-rooms = Khi bạn mở phòng, có thể chọn các bàn này để đua Nối hình.
delete-drawing-question = Xóa bàn này?
notice-drawing-kept = Bàn bạn đang vẽ đã được cất vào “Bàn của bạn”.
send-drawing = Ai mở liên kết này cũng có thể chơi và giữ bàn của bạn.
drawing-damaged = Liên kết của bàn này bị cắt hoặc hỏng. Hãy xin gửi lại đầy đủ.
drawing-newer = Bàn này đến từ phiên bản Lianlian mới hơn. Hãy tải lại rồi thử lần nữa.
drawing-too-large = Bàn tự vẽ có từ 1 đến { $side } cột và hàng, nhưng bàn trong liên kết này thì không.

## Options of Link, and looks

show-open-pairs = Hiện số cặp đang nối được
open-pair-count = Nối được: { $count }
music = Nhạc nền
backdrop = Nền
backdrop-bamboo = Tre
backdrop-waves = Sóng
backdrop-lattice = Mắt cáo
backdrop-clouds = Mây
backdrop-stars = Trời sao
tile-set = Chất liệu quân
set-porcelain = Sứ
set-jade = Ngọc
set-wood = Gỗ
set-rose = Hồng
set-gold = Vàng
opens-with-stars = { $stars } sao
shisen-sho = Shisen-Sho
finish-with = Xong khi còn { $time }
finish-in-time = Xong kịp giờ

## Class games, reports and homework

teach-a-class = Dạy cả lớp
about-teaching = Trò chơi cả lớp, bài tập về nhà và báo cáo.
class-game = Trò chơi cả lớp
about-class-game = Ghép thẻ cho đến khi hết giờ. Đúng được một điểm, sai mất một điểm.
about-class-room = Mỗi em chơi với từ của bạn trên máy riêng, một mình hoặc theo đội. Bạn thấy các em sai ở đâu.
needs-cards = Cần { $count } thẻ có đáp án. Hãy chọn bộ thẻ khác hoặc thêm bài.
waiting-for-class = Đang chờ cả lớp vào.
teams = Các đội
team = Đội
no-teams = Không
team-count = { $count } đội
about-teams = Bấm lại con số để chia lại. Bấm bút chì cạnh tên để đổi đội.
team-name = { $number ->
    [0] Đội Đỏ
    [1] Đội Lam
    [2] Đội Lục
    [3] Đội Vàng
    [4] Đội Tím
    [5] Đội Cam
    [6] Đội Hồng
   *[7] Đội Nâu
    }
give-names = Tự đặt tên
you-are = Bạn là { $player }
show-on-wall = Chiếu lên màn hình
wall-in-new-window = Trong cửa sổ khác
add-minute = Thêm một phút
host-has-paused = Chủ phòng đã tạm dừng.
leaders = Dẫn đầu
round-is-over = Vòng { $number } đã kết thúc
you-scored = Bạn được { $count } điểm.
teacher-leaves-details = Phòng sẽ đóng với mọi người. Báo cáo vẫn ở trên máy này.
manage-player = Sửa { $player }
give-seat = Chuyển sang máy khác
about-seat-code = Chỉ cho { $player } xem. Trên máy mới, hãy quét mã, hoặc mở phòng rồi nhập mã chỗ.
seat-code = Mã chỗ
seat-code-lasts = Dùng được một lần, trong { $minutes } phút. Tên, đội và điểm được giữ nguyên.
have-a-seat-code = Bạn có mã chỗ?
refused-seat-given = Chủ phòng đã chuyển chỗ của bạn sang máy khác.
refused-seat-code = Mã chỗ sai, đã dùng hoặc hết hạn. Hãy kiểm tra lại hoặc xin mã mới.
notice-deck-too-large = Bộ thẻ này nặng { $megabytes } MB, phòng chỉ nhận { $most } MB. Hãy chọn vài bài ở trang bộ thẻ hoặc bớt ảnh.
reports = Báo cáo
about-reports = Mỗi vòng chơi với bộ thẻ và mỗi bài tập đều để lại báo cáo ở đây, chỉ trên máy này.
report-is-kept = Báo cáo này ở lại trên máy, trong Bạn bè → Dạy cả lớp.
round-in-a-room = Vòng chơi trong phòng
teach-again = Thẻ cần dạy lại
nothing-missed = Không ai sai thẻ nào.
every-card = Tất cả thẻ
percent-right = Đúng { $percent }%
not-asked = Chưa hỏi
play-hardest = Chơi lại các thẻ khó
hardest-cards = Các thẻ khó
download-report = Tải báo cáo
heading-points = Điểm
heading-pairs = Số cặp
heading-cards-done = Thẻ đã xong
heading-right = Đúng
heading-misses = Sai
heading-missed = Thẻ bị sai
heading-mix-ups = Nhầm lẫn
delete-report = Xóa báo cáo này
delete-report-question = Xóa báo cáo này?
report-not-here = Báo cáo này không có trên máy này. Hãy mở trên thiết bị đã tạo báo cáo.
reports-unread = Không đọc được báo cáo: { $fault }.
notice-report-not-stored = Không lưu được báo cáo. Hãy tải về trước khi đóng trang.
notice-report-not-deleted = Chưa xóa được báo cáo: { $fault }.
homework = Bài tập về nhà
set-homework = Giao bài tập
how-to-set-homework = Mở một bộ thẻ và chọn Giao bài tập. Học sinh gửi lại một mã.
goal = Mục tiêu
homework-goal = Trả lời đúng mỗi thẻ { $count } lần, với cả { $cards } thẻ.
cards-left-out = Bỏ qua { $count } thẻ vì không có đáp án hoặc trùng một mặt với thẻ khác.
make-the-link = Tạo liên kết
homework-has-pictures = Bài tập được gửi bằng liên kết nên không chứa được ảnh. Hãy chọn bộ thẻ hoặc bài chỉ có chữ.
homework-too-long = Bài tập nhận tối đa { $most } thẻ. Hãy chọn ít bài hơn hoặc bộ thẻ ngắn hơn.
send-homework = Gửi cho cả lớp
homework-out-of-reach = Ở nhà không mở được địa chỉ này. Hãy giao bài từ một bản Lianlian trên mạng.
collect-results = Thu kết quả
paste-codes = Dán các mã nhận được, kèm cả đoạn trò chuyện cũng được
codes-read = Đã đọc { $count } mã.
no-codes-found = Không thấy mã nào. Mã bắt đầu bằng LLH1.
code-damaged-at = Dòng { $line }, “{ $excerpt }”: mã bị hỏng. Hãy xin gửi lại.
code-newer-at = Dòng { $line }, “{ $excerpt }”: mã thuộc phiên bản mới hơn. Hãy tải lại rồi dán lại.
code-for-other-homework = Dòng { $line }: mã của { $player } thuộc bài tập khác.
for-honest-pupils = Cách này dựa vào sự trung thực: mã không chứng minh ai làm hay làm thế nào.
unknown-homework = Đây là kết quả của { $player }, nhưng bài tập đó không có trên máy này. Nếu là giáo viên, hãy mở liên kết bài tập ở đây, chọn thu kết quả rồi mở lại liên kết này.
homework-needs-name = Hãy nhập tên để thầy cô biết bài của ai.
homework-progress = { $done } / { $needed }
homework-done = Giỏi lắm, { $player }! Xong hết rồi.
send-result = Gửi cho thầy cô
send-so-far = Gửi phần đã làm
see-the-cards = Xem các thẻ
someone-else = Người khác làm trên máy này
collect-here = Cho giáo viên: thu kết quả ở đây
simple-mode = Chế độ đơn giản
simple-about = Chỉ một trò chơi với quân lớn, không đồng hồ, không điểm và không thua. Chế độ này bật cho đến khi bạn thoát.
simple-unnamed = Ảnh chưa có tên: { $count }. Hãy sửa bộ thẻ để đặt tên; tên sẽ được hiện và đọc lên khi tìm được cặp.
simple-how-to-leave = Để thoát, chạm vào ổ khóa ở góc và trả lời phép tính.
simple-start = Bắt đầu chế độ đơn giản
simple-give = Gửi cho người khác
simple-file = Tệp mở thẳng vào trò chơi này, không cần mạng.
simple-leave = Thoát chế độ đơn giản
simple-gate = Để thoát, hãy trả lời:
simple-wrong = Chưa đúng. Thử câu này:
simple-check = Kiểm tra đáp án
simple-needs-cards = Chế độ đơn giản cần { $count } thẻ khác nhau. Hãy thêm thẻ hoặc chọn bộ thẻ khác.
simple-where = Để thiết lập, hãy mở một bộ thẻ và chọn Chế độ đơn giản.
