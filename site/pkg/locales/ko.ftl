### Model-translated. No native speaker has checked it.

## Everywhere

language-name = 한국어
window-title = Lianlian: 사천성과 짝 맞추기
lianlian = Lianlian
link = 사천성
memory = 짝 맞추기
match = 매치
classic-memory = 숫자 맞추기
back = 뒤로
close = 닫기
dismiss = 닫기
more = 더 보기
fewer = 접기
in-seconds = { $seconds }초
sentences = { $first } { $second }
short-time = { $seconds }초
number = { $number }
percent = { $share }%
stars-earned = 별 3개 중 { $stars }개

## Home

link-pitch = 같은 패를 두 번 이하로 꺾어 이으세요. 어떤 판이든 깰 수 있어요.
memory-pitch = 잘 봐 두었다가 숨은 짝을 찾으세요.
play-classic = 클래식 하기
play-classic-memory = 클래식 하기
daily-done = 오늘 완료
with-friends = 친구와
take-lesson = 사천성이 처음인가요? 짧게 배워 보세요
days-in-a-row = { $days }일 연속
enter-code = 코드 입력
continue = 이어 하기
game-progress = { $game } · { $pairs }쌍 중 { $done }쌍
more-unfinished = 진행 중인 게임 { $count }개 더

## With friends

about-together = 이 기기에서 2~4명이 번갈아 짝을 맞춰요.
about-code = 친구가 보낸 판을 해 보세요. 보내려면 게임을 깨고 ‘친구에게 도전장’을 고르세요.
about-computer = 곁에 친구가 없나요? 짝 맞추기에 상대 셋이 기다리고 있어요.

## Unfinished games

unfinished-games = 진행 중인 게임
none-unfinished = 진행 중인 게임이 없어요.
pairs-done = { $pairs }쌍 중 { $done }쌍
discard-game = { $game } 버리기
discard-question = 이 게임을 버릴까요?
discard = 버리기
keep-it = 남겨 두기

## Modes, and what sets their records apart

classic = 클래식
journey = 여행
daily = 오늘의 판
daily-of = 오늘의 판, { $date }
free-play = 자유 모드
relaxed = 느긋하게
sums = 셈하기
challenge = 도전장
together = 다 함께
versus-computer = 컴퓨터
level = { $number }단계
tile-count = 패 { $count }개
face-count = { $count }종류
no-ring = 바깥 길 없음
rolling = 한 장씩
with-preview = 미리 보기
no-preview = 미리 보기 없음
timed-preview = 미리 보기 { $seconds }초
sums-level = 셈하기 { $level }단계
shift-none = 그대로
shift-down = 아래로
shift-up = 위로
shift-left = 왼쪽으로
shift-right = 오른쪽으로
shift-split-vertical = 위아래로 갈라짐
shift-split-horizontal = 좌우로 갈라짐
shift-meet-vertical = 위아래에서 모임
shift-meet-horizontal = 좌우에서 모임
shift-shear-horizontal = 좌우로 엇갈림
shift-shear-vertical = 위아래로 엇갈림
shift-corners = 네 구석으로
shift-centre = 가운데로
easy = 쉬움
normal = 보통
hard = 어려움
forgetful = 깜빡이
sharp = 똘똘이
perfect = 척척박사

## Before a game

no-game = 게임이 없어요
no-game-reason = 이미 끝났거나 아직 열리지 않은 게임이에요.
start = 시작
loading-pictures = 그림 불러오는 중…
goal-join = 같은 패를 두 번 이하로 꺾어 이으세요.
goal-shift = 한 쌍을 지울 때마다: { $shift }.
new-shift = 새 규칙
goal-stars = 한 쌍마다 { $bonus }초가 늘어요. { $time } 남기고 끝내면 별 세 개예요.
goal-flowers = 꽃패는 꽃패끼리, 계절패는 계절패끼리 모두 짝이 돼요.
goal-ice = 언 패는 고를 수 없어요. 바로 옆의 패를 지우면 녹아요.
goal-veils = 덮인 패는 고른 동안만 앞면이 보여요. 틀려도 시간만 들어요.
learn-ice = 얼음 배우기
learn-veils = 덮인 패 배우기
goal-memorise = 카드를 외운 다음 짝을 찾으세요.
goal-memorise-within = 외울 시간은 { $seconds }초예요.
goal-rolling = 틀리면 새로 뒤집은 카드가 남아요.
goal-two-flip = 카드를 두 장씩 뒤집으세요.
goal-take-turns = 두 장을 뒤집으세요. 짝이 맞으면 한 번 더 해요.
goal-sums = 식과 답을 짝지으세요.
deck-shortage = 필요한 { $need }장 중 { $have }장이 덱에 있어요. 나머지는 숫자로 채워요.

## Numbered games

game-number = 게임 { $number }
send-number = 이 링크를 열면 누구나 같은 판을 받아요. 답은 드러나지 않아요.
send-number-locally = 이 페이지 주소는 여기서만 열려요. 친구가 ‘코드 입력’에 링크를 붙여 넣으면 같은 판을 받아요.
number-to-play = 번호로 하기
bad-number = 게임 번호는 19자리 이하의 숫자만 돼요.
seen-before = 전에 본 판이라 이번에는 순위에 들지 않아요.
option-unknown = 이 링크에 알 수 없는 옵션이 있어요: ‘{ $name }’.
option-twice = 이 링크에 ‘{ $name }’ 옵션이 두 번 있어요.
option-clash = 이 링크의 ‘{ $name }’ 옵션은 다른 옵션과 함께 쓸 수 없어요.
option-value = 이 링크의 ‘{ $name }’ 값(‘{ $value }’)은 쓸 수 없어요. 가능한 값: { $allowed }.
option-no-deal = 이 판에는 깰 수 있는 배치가 없어요.
level-not-open = 여정이 아직 이 레벨에 닿지 않았어요. 플레이할 수는 있지만 별은 남지 않아요.
allowed-words = { $words } 중 하나
allowed-only = { $number }
allowed-numbers = { $least }부터 { $most }까지의 정수
allowed-seconds = { $words } 또는 { $least }~{ $most }초
allowed-link-size = 18x8 같은 열과 행, 1x2부터 48x48까지
allowed-memory-size = 4x4 같은 열과 행, 3x2부터 10x6까지, 카드 수는 짝수

## The board, for screen readers

board = 판
place = { $row }행 { $column }열
cell = { $contents }, { $place }
cell-hinted = { $contents }, 힌트, { $place }
cell-answer = { $contents }, 정답, { $place }
cell-twin = { $contents }, 같은 패, { $place }
cell-matched = { $contents }, 맞춤, { $place }
empty = 빈칸
wall = 벽
face-down = 뒷면
veiled = 덮인 패
a-frozen = { $name }, 얼어 있음
said-held = { $tile } 선택
said-released = 선택 해제
said-linked = { $tile } 연결. { $pairs }쌍 남음
said-thawed = { $tile } 연결. { $thawed }개 녹음. { $pairs }쌍 남음
said-not-the-same = 다른 패예요
said-paired = 정답: { $front }, { $back }. 남은 짝: { $pairs }.
said-new-board = 새 판이 나왔어요.
said-corrected = 틀렸어요. { $front }의 답: { $back }, { $place }.
said-hint = 힌트: { $tile }, { $first }과 { $second }
said-undone = 되돌렸어요
said-redone = 다시 실행했어요
said-shuffled = 섞었어요
said-replayed = { $first }, { $second } 연결
said-ten-seconds = 10초 남았어요
said-turned = { $card }, { $place }.
said-pair = 짝이에요!
said-miss = 짝이 아니에요.
said-your-turn = 내 차례
said-turn = { $player } 차례

## Around the board

time-left = 남은 시간
time = 시간
score = 점수
with-help = 도움 사용
level-label = 단계
memorise = 외우기
combo = 콤보 ×{ $count }
play-with-friends = 친구와 하기
this-game = 이 게임
pause = 멈춤
paused = 일시 정지
resume = 계속
restart = 새로 시작
hint = 힌트
undo = 무르기
redo = 다시 실행
shuffle = 섞기
highlight-twins = 같은 패 강조
show-solution = 풀이 보기
countdown-off = 제한 시간 끄기
ready = 다 외웠어요
pick-a-card = 카드를 고르세요
pass-turn = 컴퓨터 차례
give-up = 포기
give-up-question = 이 게임을 포기할까요?
first-attempt-counts = 기록에 남는 건 하루에 한 번, 이번뿐이에요. 다음부터는 연습이에요.
streak-will-end = { $days }일 연속 기록이 끊겨요. 오늘 다시 하면 연습이에요.
counts-as-loss = 1패로 기록돼요.
keep-playing = 계속하기
confirm-give-up = 포기할게요
menu = 메뉴
zoom-in = 확대
zoom-out = 축소
replay-previous = 이전
replay-next = 다음
stuck = 이을 패가 없어요
lost = 이 게임은 이제 깰 수 없어요
unsure = 아직 깰 수 있는지 알 수 없어요
unproved = 표시한 짝이 가장 좋아 보이지만, 깰 수 있다는 보장은 없어요
left-running = 자리를 비운 동안에도 시간이 흘렀어요
rewind = 깰 수 있는 판까지 { $moves }수 되감기
shuffle-for-star = 별 하나로 섞기
shuffle-from-stock = 섞기 ({ $left }번 남음)
shuffle-rest = 남은 패 섞기
take-back-move = 한 수 무르기

## Players

you = 나
friend = 친구
computer = 컴퓨터
star = 별
heart = 하트
moon = 달
tree = 나무
players = 플레이어
player-count = 인원
player-number = 플레이어 { $number }
new-game = 새 게임

## Notices

thinking = 생각 중…
new-game-dealt = 새 판을 깔았어요.
take-back = 이전 게임으로
update-ready = 새 버전이 준비됐어요. 게임은 저장되어 있어요.
reload = 새로고침
skip-tips = 건너뛰기
tip-pick-equal = 가까이 있는 같은 패 두 개를 고르세요.
tip-line = 잇는 선은 두 번까지만 꺾여요.
tip-pick-light = 밝은 카드를 고르세요.
tip-pick-partner = 이제 짝이 되는 것을 고르세요.
tip-memorise = 짝이 어디 있는지 기억하세요.
tip-turn-card = 카드를 골라 뒤집으세요.
tip-take-answer = 체크된 것이 정답이에요. 골라 보세요.
tip-go-on = 짝을 찾았어요! 나머지도 찾아보세요.
crash-title = 문제가 생겼어요
crash-advice = Lianlian이 멈췄어요. 새로고침하면 저장된 곳에서 이어 할 수 있어요.
crash-incomplete = Lianlian의 일부를 불러오지 못했어요. 연결을 확인하고 새로고침하세요.
home-screen = 홈으로
notice-set-aside = 손상되었거나 더 새 버전의 저장 데이터가 있어요. 손대지 않고 따로 두었으니 ‘기록’을 보세요.
notice-not-stored = 브라우저 저장 공간이 막혔거나 가득 찼어요. 계속할 수 있지만 저장되지 않아요. 저장을 허용하거나 공간을 비워 주세요.
notice-setting-not-stored = 설정을 저장하지 못했어요. 브라우저 저장 공간이 막혔거나 가득 찼어요. 저장을 허용하거나 공간을 비워 주세요.
notice-draft-not-stored = 이 초안은 페이지를 닫으면 사라져요. 브라우저 저장 공간이 막혔거나 가득 찼어요. 저장을 허용하거나 공간을 비워 주세요.
notice-result-not-stored = 결과를 저장하지 못했어요. 브라우저 저장 공간이 막혔거나 가득 찼어요. 저장을 허용하거나 공간을 비워 주세요.
notice-results-not-deleted = 일부를 삭제하지 못했어요. 브라우저 저장 공간이 막혀 있어요.
notice-results-not-exported = 스프레드시트를 만들지 못했어요. 새로 고친 뒤 다시 해 보세요.
notice-too-many-turns = { $turns }번 꺾어야 해요. 두 번까지만 돼요.
notice-no-path = 아직 이어지는 길이 없어요.
notice-reshuffled = 이을 패도 섞기도 없어서 별 하나를 쓰고 다시 섞었어요.
notice-no-shuffle = 벽 때문에 어떻게 섞어도 깰 수 없어요. 한 수 물러 보세요.
notice-frozen-in = 얼음 때문에 어떻게 섞어도 깰 수 없어요. 한 수 무르세요.
notice-frozen = 얼어 있어요. 옆의 패부터 지우세요.
notice-record-full = 게임이 너무 길어서 도움을 더 받을 수 없어요.
notice-no-hints = 남은 힌트가 없어요.
notice-twins-on = 패를 고르면 같은 패가 표시돼요.
notice-twins-off = 같은 패를 더는 강조하지 않아요.
notice-solver-failed = 풀이 기능을 불러오지 못했어요. 다시 해 보세요. 도움으로 치지 않았어요.
notice-given-away = 이 판의 풀이를 본 적이 있어서 도움 사용으로 쳐요.
notice-seen-in-challenge = 도전장에서 해 본 판이에요. 연속 기록에는 들어가고, 시간 순위는 따로 매겨요.
notice-earlier-daily = 아직 { $date }의 판이에요. 오늘의 판은 홈 화면에 있어요.
notice-language-not-loaded = 언어({ $name })를 불러오지 못했어요. 연결을 확인하고 다시 고르세요.
notice-deck-not-loaded = 덱을 불러오지 못해서 숫자로 대신해요. 새로 고친 뒤 다시 해 보세요.
notice-deck-not-saved = 저장하지 못했어요: { $fault }. 이 페이지를 닫기 전까지는 쓸 수 있어요.
not-opened = 열지 못했어요: { $fault }.
notice-deck-not-deleted = 삭제하지 못했어요: { $fault }.
notice-deck-not-exported = 내보내지 못했어요: { $fault }.
notice-imported = 가져왔어요. 새 결과는 { $results }개예요.
notice-import-not-stored = 일단 가져왔지만 저장 공간이 막혔거나 가득 찼어요. 파일을 보관하세요.
notice-not-imported = 아무것도 가져오지 못했어요: { $fault }.
notice-copied = 복사했어요.

## Faults, as the end of a sentence

fault-empty = 비어 있어요
fault-not-picture = 이 브라우저가 읽을 수 있는 그림이 아니에요
fault-heic = 이 브라우저는 HEIC를 읽지 못해요. JPEG로 저장하세요
fault-too-large = 한도를 넘었어요(그림은 100 MB 또는 2억 6천만 화소, zip은 1 GB)
fault-too-many = 한도를 넘었어요(덱은 카드 5,000장 또는 그림 255장, zip과 폴더는 파일 1,000개)
fault-duplicate = 같거나 아주 비슷한 것이 있어요
fault-newer = 더 새 버전의 Lianlian에서 만든 거예요
fault-damaged = 손상되었거나 암호화되었거나 종류가 달라요
fault-not-sound = 이 브라우저가 읽을 수 있는 소리가 아니에요. MP3나 WAV로 저장하세요
fault-silent = 아무 소리도 들리지 않아요
fault-sound-too-long = 한도를 넘었어요(소리 하나에 10초, 6MB)
fault-too-many-sounds = 한도를 넘었어요(덱 하나에 소리 480개, 모두 30MB)
fault-storage = 브라우저 저장 공간이 막혔거나 가득 찼어요
fault-not-loaded = 페이지 일부를 불러오지 못했어요. 다시 해 보세요

## Results

cleared = 성공!
time-up = 시간 초과
all-found = 짝을 모두 찾았어요!
all-matched = 모두 짝지었어요!
right-first-time = 한 번에 맞힘
you-win = 이겼어요!
player-wins = { $player } 승리!
draw = 무승부!
pairs-left = 남은 짝
ranked-apart = 도움을 써서 순위는 따로 매겨요.
picks = 뒤집은 수
forgot = 깜빡함
bad-luck = 불운
perfect-memory = 완벽하게 기억하면 { $picks }번이면 돼요. 지금 속도라면 { $time }.
recent-games = 최근 게임과 완벽한 기억 비교
you-were-faster = 내가 더 빨랐어요!
friend-leads = { $name } 님이 여전히 앞서요.
daily-streak = 오늘의 판 { $days }일 연속
practice = 연습이에요. 첫 도전만 순위에 들어요.
new-best = 최고 기록!
first-win = 첫 승리!
well-done = 잘했어요!
star-late = 별 하나를 잃었어요: 별 세 개에 필요한 { $mark }보다 { $seconds }초 모자라요.
star-no-clock = 별 두 개를 잃었어요: 제한 시간을 껐어요.
star-reshuffled = 다시 섞을 때마다 별 하나를 잃었어요: 판이 막혔고 남은 섞기가 없었어요.
on-to-level = { $number }단계로
on-to-daily = 오늘의 { $game }
new-best-with-help = 도움 사용 최고 기록
your-best = 내 최고 기록: { $time }
your-best-with-help = 도움 사용 최고 기록: { $time }
suggest-backup = 브라우저가 기록을 지울 수 있어요. 백업 만들기
play-again = 한 판 더
same-board-again = 같은 판 다시
finish-untimed = 시간 없이 끝까지
next-level = 다음 단계
another-opponent = 다른 상대와
watch-rival = 상대 게임 보기
watch-own = 내 게임 보기

## Challenges

challenge-friend = 친구에게 도전장
send-link = 이 링크를 보내세요. 친구가 같은 판에서 내 기록에 도전해요.
send-code = 이 페이지 주소는 여기서만 열리니 이 코드를 보내세요. 친구는 ‘코드 입력’에 붙여 넣으면 돼요.
send-code-from-file = 이 코드를 보내세요. 친구는 어느 Lianlian에서든 ‘코드 입력’에 붙여 넣으면 돼요.
copy = 복사
share = 공유…
send-reply = 결과 답장하기
send-reply-link = 이 링크를 보내세요. 승패와 두 사람의 게임을 볼 수 있어요.
your-name = 내 이름
optional = 선택 사항
the-link = 보낼 링크
the-code = 보낼 코드
qr-code = QR 코드
qr-too-long = 게임이 너무 길어서 QR 코드로 만들 수 없어요.
qr-failed = QR 코드를 만들지 못했어요: { $fault }.
a-challenge = 도전장
paste-code = 코드나 링크 붙여 넣기
challenge-newer = 더 새 버전의 Lianlian에서 온 도전장이에요. 새로고침하고 다시 해 보세요.
challenge-illegal = 규칙대로 깬 게임이 아니에요. 친구에게 다시 보내 달라고 하세요.
challenge-damaged = 도전장이 잘렸거나 손상됐어요. 친구에게 전체를 다시 보내 달라고 하세요.
challenge-game = { $game }, { $pairs }쌍.
your-friend = 친구
challenger = 도전자
entry-scored = { $name }: { $time } 만에 { $score }점.
entry-picked = { $name }: { $time } 만에 { $picks }번 뒤집음.
entry-lost = { $name }: 시간 초과, { $score }점.
entry-helped = 도움을 쓴 기록이에요.
entry-practice = 첫 도전은 아니었어요.
watch-player = { $name } 게임 보기
other-games-stay = 다른 게임은 그대로 남아요.
earlier-challenge = 아직 끝내지 않은 도전장이 있어요.
your-answer = 이미 했어요: { $result }.
accept = 도전 받기
go-on-with-that = 그것부터 이어 하기

## The Journey

journey-progress = 별 { $most }개 중 { $stars }개. 단계를 깨면 다음 단계가 열려요.
locked = 잠김
play-level = { $number }단계 하기
chapter-progress = { $number }장 · 별 { $stars } / { $most }
chapter-garden = 비취 정원
chapter-lake = 호숫가 과수원
chapter-lanterns = 등불 축제
chapter-tea-house = 찻집
chapter-frost = 얼어붙은 고개
chapter-masks = 가면무도회
chapter-river = 흐르는 강
chapter-aurora = 오로라
chapter-complete = 한 장 완료: { $name }
journey-complete = 여행을 마쳤어요!
finale = 비취 정원에서 오로라까지 모든 단계를 깨고 별 { $most }개 중 { $stars }개를 모았어요. 남은 별도 기다리고 있어요.
finale-perfect = 비취 정원에서 오로라까지 모든 단계를 깨고 별 { $most }개를 다 모았어요. 함께해 주셔서 고마워요.
opens-table = 이 장을 끝내면 ‘{ $name }’ 테이블이 열려요.
opens-back = 이 장을 끝내면 ‘{ $name }’ 카드 뒷면이 열려요.
use-table = 다른 게임에서도 ‘{ $name }’ 테이블 쓰기
use-back = 어디서나 ‘{ $name }’ 카드 뒷면 쓰기
table = 테이블
card-back-design = 카드 뒷면
usual-look = 기본
more-rewards = 여행에서 모은 별로 더 열 수 있고, 장을 마칠 때마다 테이블이나 뒷면이 열려요.
reward-name = { $chapter ->
    [1] 대나무
    [2] 호수
    [3] 노을
    [4] 옻칠
    [5] 빙하
    [6] 가면
    [7] 강
   *[8] 오로라
}
level-name = { $number ->
    [33] 얼음 조각
    [34] 아이스바
    [35] 손모아장갑
    [36] 눈사람
    [37] 눈송이
    [38] 이글루
    [39] 산
    [40] 펭귄
    [41] 도미노
    [42] 열쇠
    [43] 가면
    [44] 고양이
    [45] 물음표
    [46] 등불
    [47] 부엉이
    [48] 판다
    [49] 계단
    [50] 깃발
    [51] 해파리
    [52] 성
    [53] 연
    [54] 물고기
    [55] 나비
    [56] 탑
    [57] 찻잔
    [58] 전나무
    [59] 백조
    [60] 로켓
    [61] 달
    [62] 돛단배
    [63] 하트
   *[64] 왕관
}

## The Daily

try-counts = 이번 도전은 기록돼요. 이기면 연속 기록이 시작돼요.
try-counts-for-streak = 이번 도전은 기록돼요. 이기면 { $days }일 연속이에요.
try-is-practice = 다시 하면 연습이에요.
past-day-is-practice = 지난날의 판은 연습이라 연속 기록은 그대로예요.
today-went = 오늘: { $result }.
that-day-went = 그날: { $result }.
calendar = 달력
play-today = 오늘의 판 하기
earlier-month = 이전 달
later-month = 다음 달
practised = 연습함
past-days = 지난 날짜를 고르면 연습으로 할 수 있어요.
share-day = 결과 공유
gives-nothing-away = 성적만 담기고 판의 내용은 담기지 않아요.
text-to-send = 보낼 글
day-heading = Lianlian: { $game }, { $date }
pick-count = { $picks }번

## Setting up Link

link-setup = 사천성: 자유 모드
board-classic = 클래식
board-full = 가득
board-small = 작게
board-shisen = 표준
board-large = 크게
board-huge = 아주 크게
board-chinese = 꽃패 포함
board-custom = 크기 지정
board-pasted = 판 붙여 넣기
about-shisen = 마작패를 직사각형으로 가득 채운 정통 사천성이에요.
columns = 열
rows = 행
different-faces = 패 종류
ring = 판 바깥으로도 이을 수 있음
shift = 지운 뒤 패의 이동
ice = 얼음
veils = 덮인 패
amount-none = 없음
amount-few = 조금
amount-many = 많이
frozen-count = 얼음 { $count }개
veiled-count = 덮인 패 { $count }개
ice-with-shift = 얼음은 패가 움직이지 않을 때만 쓸 수 있어요. 둘 중 하나를 고르세요.
difficulty = 난이도
clock = 시계
count-up = 걸린 시간
count-down = 제한 시간
no-clock = 없음
seconds = 초
bad-countdown = 제한 시간은 1~1,000,000초예요.
bad-size = 판은 1 × 2부터 48 × 48까지예요.
bad-faces = 이 판에는 1~{ $most }종류를 쓸 수 있어요.
your-board = 내 판
board-notation = 한 줄에 한 행씩. 점은 빈칸, #은 벽, 나머지는 패예요.
zero-is-face = 0은 빈칸이 아니라 패
play-this-board = 이 판으로 하기
shuffle-to-win = 깰 수 있게 섞기
play-as-it-is = 그대로 하기
pasted-impossible = 이 판은 깰 수 없어요.
pasted-undecided = 이 판을 깰 수 있는지 알 수 없어요.
pasted-empty = 패가 하나도 없어요.
pasted-ragged = { $line }번째 줄은 { $found }칸인데 다른 줄은 { $expected }칸이에요.
pasted-too-large = 판은 48 × 48, 255종류까지예요.
pasted-open-quote = { $line }번째 줄: 따옴표가 닫히지 않았어요.
pasted-only-separators = { $line }번째 줄에는 구분 기호만 있어요. 점을 넣거나 줄을 지우세요.
pasted-one-cell = { $line }번째 줄 전체를 한 칸으로 읽었어요. 줄을 감싼 따옴표를 지우고, 칸 사이에 공백이나 쉼표를 넣어 주세요.
pasted-odd-face = ‘{ $face }’ 패가 홀수 개라 짝을 지을 수 없어요.
pasted-unreadable = 읽을 수 없어요: { $reason }
note-title = { $line }번째 줄은 제목으로 봤어요.
note-size = { $line }번째 줄은 판의 크기로 봤어요.
note-maybe-title = { $line }번째 줄을 행으로 읽었지만 열 번호나 판의 크기 같아요. 그렇다면 지우세요.
note-zero = 0은 빈칸으로 읽었어요. 패라면 위의 스위치를 켜세요.
note-minus-one = -1은 패로 읽었어요. 벽은 #, 빈칸은 점으로 쓰세요.
note-bracket = ‘{ $face }’도 패로 읽었어요. 괄호가 이름의 일부가 아니면 지우세요.
note-spaces-part = { $line }번째 줄: 공백도 구분 기호로 봤어요. 공백이 든 이름은 따옴표로 묶으세요.
note-spaces-empty = 공백을 구분 기호로 봤어요. 한 글자가 한 칸이라면 빈칸은 점으로 쓰세요.

## Setting up Memory

memory-setup = 짝 맞추기: 자유 모드
size = 크기
cards = 카드
pictures = 그림
numbers = 숫자
sums-1 = 덧셈
sums-2 = 덧셈과 뺄셈
sums-3 = 구구단까지
sums-4 = 나눗셈까지
rule = 규칙
two-at-a-time = 두 장씩
preview = 미리 보기
preview-none = 없음
preview-until-ready = 다 외울 때까지
second-count = { $seconds }초
against-computer = 컴퓨터와 대결
opponent = 상대
never-peeks = 컴퓨터는 엿보지 않아요. 둘 다 본 카드만 알아요.
pair-count = { $count }쌍
about-forgetful = 마지막 세 장만 기억해요. 첫 상대로 딱 좋아요.
about-sharp = 여덟 장을 기억하고 놓치지 않고 써먹어요.
about-perfect = 한 장도 잊지 않아요. 운도 따라야 해요.

## Decks

deck = 덱
decks = 덱
more-decks = 다른 덱
stickers = 스티커
nature = 과일과 동물
mahjong = 마작
own-pictures = 내 단어와 사진으로 놀기
choose-pictures = 그림이나 목록 고르기
drop-pictures = 여기에 끌어다 놓아도 돼요: 그림, 폴더, zip, CSV, Word, Excel. 공유하거나 방에서 쓰지 않는 한 이 기기에만 있어요.
type-words = 목록 붙여 넣기 또는 입력
decks-unread = 내 덱을 읽지 못했어요: { $fault }.
unsaved-drafts = 저장 안 됨
go-on = 계속
discard-draft = 초안 버리기
discard-draft-question = 이 초안을 버릴까요?
edit = 편집
export-deck = 덱 파일로 내보내기
delete = 삭제
rename = 이름 바꾸기
duplicate = 복제
deck-deleted = “{ $name }” 덱을 삭제했어요. 하루 동안 되돌릴 수 있어요.
undo-delete = 되돌리기
search-decks = 덱과 카드 검색
no-deck-found = 그 말이 들어 있는 덱이 없어요.
delete-deck-question = 이 덱을 삭제할까요?
delete-for-good = 완전히 삭제
your-deck = 내 덱
my-deck = 나의 덱
name = 이름
play-link = 사천성 하기
play-memory = 짝 맞추기 하기
play-match = 매치 하기
save = 저장
reading-pictures = 그림 읽는 중
skipped = { $name } 건너뜀: { $fault }.
draft-faces = 카드 { $count }장.
tap-to-adjust = 눌러서 바꾸거나 뺄 수 있어요.
add-words = 덱에 추가
adjust = 조정
crop-zoom = 확대
crop-across = 좌우
crop-down = 위아래
face-name = 그림 이름
done = 완료
remove = 빼기
try-words = 단어 게임 해 보기
your-words = 내 단어
play = 하기
open-deck = 열기
about-choosing-deck = 덱을 누르면 클래식과 다른 게임에서 그 덱을 써요.
a-deck = 덱
card-count = { $count }장
and-more = { $name } 외 { $count }개
front = 앞면
card-back = 뒷면
card-note = 메모
show-notes = 발음 등 메모 보이기
unit = 단원
units = 하거나 공유할 단원
all-units = 전체
no-unit = 단원 없음
no-back = 없음
a-back = { $name }, 뒷면
picture-for-back = 뒷면에 그림 쓰기
pair-names = 그림과 그 이름을 매치
voice = 고른 카드 소리 내어 읽기
listen = 듣기: 한 면은 보지 않고 들어요
listen-off = 끔
listen-fronts = 앞면 듣기
listen-backs = 뒷면 듣기
goal-listen = 스피커를 고르면 카드가 들려요.
a-sound = 소리
has-sound = 소리 있음
front-sound = 앞면 소리
back-sound = 뒷면 소리
record-sound = 녹음
stop-recording = 멈추기
sound-file = 소리 파일
hear-sound = 들어 보기
remove-sound = 소리 빼기
sound-not-taken = 소리를 넣지 못했어요: { $fault }.
microphone-refused = 이 페이지에서는 마이크가 차단돼 있어요. 브라우저의 사이트 설정에서 허용하거나 소리 파일을 고르세요.
microphone-insecure = 녹음은 https 주소나 Lianlian을 실행한 컴퓨터에서만 돼요. 소리 파일을 고르세요.
microphone-unavailable = 마이크가 없거나 다른 프로그램이 쓰고 있어요. 확인하거나 소리 파일을 고르세요.
voice-languages = 읽어 줄 언어
fronts-are-in = 앞면
backs-are-in = 뒷면
language-by-script = 글자로 판단
starter-decks = 맛보기 덱
starter-words = 첫 단어
starter-tables = 구구단
starter-animals = 동물
paste-list = 스프레드시트의 두 열, 또는 단어만
list-example =
    apple - 사과
    cat - 고양이
how-list-is-read = 구분 기호와 머리글
list-preview = 읽은 목록
column-number = { $number }번째 열
left-out = 안 씀
replace-words = 덱의 단어를 이 목록으로 바꾸기
separator = 구분 기호
separator-tab = 탭
separator-comma = 쉼표
separator-semicolon = 세미콜론
separator-bar = 세로줄: |
separator-dash = 줄표
separator-equals = 등호
separator-colon = 쌍점
separator-space = 공백
separator-lines = 한 줄에 한 장
separator-words = 한 단어에 한 장
separator-characters = 한 글자에 한 장
separator-own = 다른 문자
own-separator = 그 문자
try-separator = 이렇게 읽기: { $separator }
has-header = 첫 행은 머리글
make-header = 첫 줄을 머리글로 쓰기
sheet = 시트
sheets-alike = 모양이 같은 시트 모두
encoding = 인코딩
encoding-gbk = 중국어 간체(GBK)
encoding-big5 = 중국어 번체(Big5)
encoding-japanese = 일본어(Shift JIS)
encoding-korean = 한국어(EUC-KR)
encoding-western = 서유럽
encoding-central = 중앙 유럽
encoding-cyrillic = 키릴 문자
encoding-arabic = 아랍어
leave-file-out = 이 파일 빼기
list-cards = 이 목록의 카드는 { $count }장이에요.
list-header = { $line }번째 줄은 머리글로 봤어요.
list-maybe-header = { $line }번째 줄은 카드로 읽었지만 머리글일 수도 있어요.
list-maybe-separator = 다른 방식으로도 읽을 수 있어요.
list-long-skipped = { $line }번째 줄은 각 면을 200자 이내로 줄여야 들어가요.
list-brackets = 메모 열이 있어서 { $line }번째 줄부터 앞면 뒤의 대괄호를 뺐어요.
list-unit-shortened = { $line }번째 줄부터 단원 이름을 40자로 줄였어요.
list-blank-rows = 빈 행 { $count }개를 건너뛰었어요.
list-hidden-rows = “{ $sheet }”에서 숨긴 행 { $count }개를 건너뛰었어요({ $row }행부터).
list-empty-columns = 빈 열 { $count }개를 건너뛰었어요.
list-one-sided = 한 면뿐인 카드가 { $count }장 있어요.
list-repeats = 중복 { $count }개를 건너뛰었어요.
list-quotes-are-text = { $line }번째 줄에 짝 없는 따옴표가 있어서 따옴표를 모두 글자로 읽었어요.
list-spaces-part = 공백으로 단어를 나눴어요. 구절은 따옴표로 묶으세요.
list-skipped-sheet = “{ $name }” 시트는 건너뛰었어요.
list-formatted = { $cell } 셀은 날짜나 서식 있는 숫자라서 이렇게 읽었어요: { $read }.
list-in-file = { $name }: { $why }
list-failed = 목록을 읽지 못했어요: { $fault }.
list-empty = 단어가 하나도 없어요.
list-too-large = 목록은 10 MB까지예요. 여러 개로 나눠 주세요.
list-too-large-unpacked = 압축을 풀면 100 MB가 넘어요. 여러 개로 나눠 주세요.
list-too-many = 덱은 5,000장까지인데 그보다 많아져요. 여러 개로 나눠 주세요.
list-too-many-rows = 목록은 20,000줄까지예요. 여러 개로 나눠 주세요.
list-too-wide = { $line }번째 줄이 200열을 넘어요. 필요 없는 열을 지워 주세요.
list-too-long = { $line }번째 줄에 200자가 넘는 면이 있어요. 더 짧게 줄여 주세요.
list-encoding = { $name } 인코딩의 텍스트가 아니에요. 아래에서 인코딩을 고르세요. 한국어 Excel은 CSV를 EUC-KR로 저장해요.
list-damaged = 이 통합 문서 또는 문서가 손상됐어요. 다시 저장해 주세요.
list-is-anki = Anki 패키지예요. Anki의 파일 메뉴에서 노트를 일반 텍스트로 내보내 주세요.
list-is-apple = Pages 또는 Numbers 파일이에요. 파일 메뉴에서 Word나 Excel로 내보내 주세요.
list-is-pdf = PDF예요. 목록을 복사해 여기에 붙여 넣거나 원본 파일을 써 주세요.
list-is-other-document = 오래됐거나 암호가 걸린 Office 파일 또는 다른 종류의 문서예요. 암호 없이 .xlsx나 .docx로 저장해 주세요.
notice-list-unread = 목록에 문제가 있어요. 먼저 고치거나 지우세요.
notice-zip-names = 이 zip의 파일 이름은 UTF-8이 아니어서 깨져 보일 수 있어요. 이름을 살리려면 압축을 풀고 그림을 직접 추가해 주세요.
keep-deck = 이 덱 보관
notice-deck-kept = 보관했어요. ‘덱’에서 볼 수 있어요.
offer-newer = 보관한 덱의 업데이트예요
offer-same = 이 카드들은 내 덱에 있어요.
offer-older = 이 덱의 더 새로운 버전이 있어서 그대로 둘게요.
offer-conflict = 이 카드들은 직접 고친 적이 있어서 내 버전도 남겨요.
offer-has-draft = 저장하지 않은 변경이 있어요. 저장하거나 버린 뒤 다시 여세요.
open-draft = 내 변경 보기
open-your-copy = 내 덱 열기
what-changes = 바뀌는 내용
cards-changed = 바뀐 카드 { $count }장.
cards-removed = 빠진 카드 { $count }장.
cards-added = 새 카드 { $count }장.
languages-changed = 읽어 줄 언어가 바뀌어요.
media-changed = (소리나 그림이 바뀜)
update-deck = 내 덱 업데이트
keep-both = 둘 다 보관
notice-deck-updated = 덱을 업데이트했어요.
notice-both-kept = 두 버전 모두 ‘덱’에 있어요.
print = 인쇄
share-deck = 공유
download-as-game = 게임으로 내려받기
making-game = 파일을 만드는 중…
game-downloaded = 이 파일을 보내세요. 브라우저로 열면 인터넷 없이 할 수 있어요.
share-this-deck = 이 덱 공유
deck-has-changes = 이 덱에 아직 저장하지 않은 변경 내용이 있어요.
save-and-share = 저장하고 공유
deck-reach-anyone = 코드를 찍거나 링크를 열면 누구나 계정 없이 할 수 있어요.
deck-reach-network = 이 링크는 같은 네트워크의 기기에서, 여기서 Lianlian이 실행 중일 때만 열려요.
deck-reach-nobody = 이 링크는 이 기기에서만 열려요. 덱을 주려면 게임으로 내려받으세요.
deck-reach-file = 이 게임은 파일이라서 링크가 없어요. 덱을 게임으로 내려받아 보내세요.
deck-too-long-for-qr = 덱이 너무 길어서 QR 코드로 만들 수 없어요.
deck-too-long = 덱이 너무 길어서 링크로 만들 수 없어요. 게임으로 내려받아 보내세요.
deck-has-pictures = 그림은 링크에 담기지 않아요. 게임으로 내려받으면 누구나 열 수 있어요. Lianlian에서 고치려는 사람에게는 덱 파일을 보내세요.
deck-not-here = 이 덱은 이 기기에 없어요. 덱을 보내려면 ‘공유’ 버튼을 쓰세요.
link-damaged = 링크가 손상됐어요. 다시 보내 달라고 하세요.
link-cut = 링크가 잘렸어요. 채팅 앱은 긴 메시지를 자르곤 해요. 전체 링크나 한 단원, 또는 파일을 보내 달라고 하세요.
link-long-for-chat = 링크가 길어서 채팅 앱에서 잘릴 수 있고, 교실 뒤에서는 스캔할 수 없어요.
link-long-for-wall = QR 코드가 너무 촘촘해서 교실 뒤에서는 스캔할 수 없어요.
send-unit-or-file = 위에서 단원을 고르거나 파일을 보내세요.
send-file = 대신 파일을 보낼 수 있어요.
link-has-no-sounds = 소리는 링크에 담기지 않아요. 소리도 주려면 파일을 보내세요.
link-newer = 더 새 버전의 Lianlian에서 온 링크예요. 새로고침하고 다시 해 보세요.
link-too-large = 이 링크는 덱의 한도(5,000장, 한 면에 200자)를 넘어요.
qr-enlarge = 눌러서 전체 화면
qr-shrink = 눌러서 돌아가기
embed = 웹 페이지에 넣기
embed-game = 게임
embed-code = HTML
copy-code = HTML 복사
goal-join-sides = 밝은 패와 그 짝인 어두운 패를 두 번 이하로 꺾어 이으세요.
goal-match-sides = 밝은 카드와 어두운 카드가 짝이에요.
goal-answer = 카드마다 맞는 답을 찾아요. 틀리면 정답을 보여 주고 3초가 더해져요.
needs-backs = { $game }에는 단어와 뜻처럼 앞뒷면이 있는 카드 덱이 필요해요.
deck-passed-over = ‘{ $name }’ 덱은 이 판에 맞지 않아서 다른 덱으로 대신해요.
play-fitted = 덱에 맞는 판으로 하기
play-only = ‘{ $name }’ 덱만으로 하기
round-progress = { $number }라운드 · { $cards }장 중 { $known }장 완료
practice-progress = 연습 · { $cards }장 중 { $known }장 완료
confused = 헷갈린 카드
next-round = 다음 라운드
practise = 이것만 연습
review = 복습
start-review = 지금 복습하기
about-review = 매치에서 답한 카드는 잊기 전에 복습으로 돌아와요. 보관한 덱에 복습할 카드가 있으면 홈에 표시돼요.
cards-to-review = 복습할 카드 { $count }장
most-urgent = 가장 필요한 { $count }장부터
all-for-today = 오늘은 여기까지예요.
more-can-wait = { $count }장이 더 있어요. 언제든 좋아요.
review-more = 더 복습하기
review-stop = 끝내기
nothing-due = 복습할 카드가 없어요.
next-review = 다음 복습: { $date }
finding-due = 복습할 카드를 찾는 중…
review-failed = 복습할 카드를 읽지 못했어요: { $fault }.
keep-to-review = 이 덱을 보관하면 때가 된 카드가 복습에 나와요.
your-progress = 학습 진도
stage-known = 익힘
stage-learning = 학습 중
stage-due = 복습
stage-new = 새 카드
most-mixed-up = 자주 틀린 카드
miss-count = { $count }번
reset-progress = 진도 초기화
progress-was-reset = 진도를 초기화했어요. 하루 동안 되돌릴 수 있어요.
progress-unread = 이전 답을 읽지 못했어요: { $fault }.
notice-progress-not-changed = 진도를 바꾸지 못했어요: { $fault }.
answers = 답
notice-right-but-blocked = 맞는 짝이에요! 아직 길이 없으니 먼저 길을 터 주세요.
notice-no-voice = 이 기기에는 그 언어의 음성이 없어요. 기기 설정에서 추가하세요.

## Records and backups

records = 기록
no-records = 게임을 끝내면 여기에 나와요.
played = 판 수
won = 승리
best = 최고
best-with-help = 도움 사용 최고
average = 평균
top-score = 최고 점수
streak = 연속
win-rate = 승률
stars = 별
wins-and-share = { $wins } ({ $share })
other-games = 다른 게임
top-ten = 상위 10
top-ten-with-help = 도움 사용 상위 10
trend-time = 최근 { $count }승의 시간. 낮을수록 좋아요.
trend-score = 최근 { $count }승의 점수. 높을수록 좋아요.
trend-lead = 최근 { $count }판의 짝 수 차이.
points = { $score }점
finished = 완료
player-won = { $player } 승리
drawn = 무승부
winner-unknown = 승자 기록 없음
practice-tag = 연습
play-number-again = 게임 { $number } 다시 하기
export-csv = CSV로 내보내기
reading-records = 기록 읽는 중…
records-unread = 기록을 읽지 못해서 일부가 빠졌을 수 있어요: { $fault }.
try-again = 다시 시도
each-game = 게임별
not-won = 실패
place-number = { $place }위
place-unknown = 순위 모름
show-more = 더 보기
delete-result-question = 이 결과를 삭제할까요?
delete-results = 모든 결과 삭제
delete-results-question = 모든 결과를 삭제할까요?
delete-results-details = 결과 { $count }개를 삭제해요. 여행의 별과 연속 기록도 함께 사라져요.
keep-them = 남겨 두기
backup = 백업
backup-contents = 기록, 게임, 설정, 덱, 답, 초안을 파일 하나에 담아요. 가져오면 없는 것을 추가하고, 양쪽에서 고친 덱은 둘 다 남겨요.
not-persistent = 이 브라우저는 기록 보관을 보장하지 않아요. Safari는 일주일 동안 방문하지 않은 사이트의 데이터를 지워요. 가끔 백업하세요.
persistent = 이 브라우저가 기록 보관을 약속했어요.
why-persist = 보관해 달라고 요청할 수 있어요. 브라우저가 허용 여부를 물을 수 있어요.
no-promise-yet = 아직 받아들여지지 않았어요. 게임을 설치해야 받아들이는 브라우저도 있어요.
ask-to-persist = 기록 보관 요청
cannot-download = 이 앱에서는 파일을 저장할 수 없어요. 구석의 메뉴에서 브라우저로 여세요.
home-screen-storage = iPhone과 iPad에서는 Safari와 홈 화면 앱의 기록이 따로예요. 옮기려면:
home-screen-export = Safari에서 ‘기록’을 열고 ‘백업 내보내기’를 고르세요.
home-screen-import = 앱에서 ‘기록’을 열고 ‘백업 가져오기’로 그 파일을 고르세요.
played-in-safari = Safari에서 한 적이 있나요? 이 앱의 기록은 따로예요. 기록 옮기기
export-backup = 백업 내보내기
import-backup = 백업 가져오기
set-aside-count = 손상되었거나 더 새 버전이라 따로 둔 항목: { $count }개.
download-set-aside = 내려받기
incomplete-backup = 백업에 빠지는 것이 있어요
incomplete-backup-details = 일부 결과나 덱을 읽지 못했어요: { $fault }.
deck-left-out = 덱 “{ $name }”: 읽지 못했어요. { $fault }.
not-now = 나중에
export-the-rest = 나머지 내보내기
imported = 가져오기 완료
results = 결과
added = 추가
updated = 갱신
left-as-is = 그대로

## Settings

settings = 설정
language = 언어
colours = 색상
colours-auto = 기기 설정
colours-light = 밝게
colours-dark = 어둡게
sound = 소리
buzz = 진동
text-size = 글자 크기
high-contrast = 고대비
corner-numbers = 마작패 모서리에 숫자 표시
untimed = 시간 제한 없음(시간제 게임은 도움 사용으로 기록)
keep-second = 틀리면 두 번째 패를 고른 채로 두기
lost-notice = 깰 수 없게 되면 바로 알려 주기
miss-delay = 틀린 카드를 보여 주는 시간
half-a-second = 0.5초
until-next-pick = 다음에 고를 때까지

## How to play

how-to-play = 게임 방법
manual-playing = 플레이어 안내서(영어)
manual-teaching = 교사 안내서(영어)
help-link = 같은 패 두 개를 고르세요. 빈칸을 지나 두 번 이하로 꺾인 선으로 이어지면 사라져요. 모두 지우면 성공이고, 클래식은 60초가 주어져요.
help-straight = 직선
help-one-turn = 한 번 꺾기
help-two-turns = 두 번 꺾기
help-ring = 다른 판에서는 대개 선이 바깥으로도 돌 수 있어요. 어떤 판이든 깰 수 있지만, 같은 패가 네 개면 순서가 중요해요. 힌트는 늘 사실대로 알려 줘요.
help-twins = 메뉴의 “같은 패 강조” 기능으로 고른 패와 같은 패를 볼 수 있어요. 도움 사용으로 쳐요. 도움을 쓴 뒤에는 길게 누르거나 오른쪽 클릭해도 보여요.
help-memory = 클래식에서는 숫자 스무 개를 원하는 만큼 본 뒤 열 쌍을 찾아요. 틀리면 먼저 고른 카드는 덮이고 새 카드가 남아요. 시간은 첫 카드를 고를 때부터 재요.
help-two-flip = 다른 모드에서는 두 장씩 뒤집어요. 여럿이 할 때는 짝을 맞추면 한 번 더 하고, 가장 많이 맞춘 사람이 이겨요.
keyboard = 키보드
help-keyboard = Tab 키로 판에 간 다음:
key-move = 이동
key-row-ends = 행의 양 끝
key-pick = 고르기
key-pause = 멈춤 또는 계속
key-sound = 소리 켜기 또는 끄기

## The lesson

lesson-step = 배우기 { $step } / { $steps }
lesson-straight = 1을 둘 다 고르세요. 직선으로 이어져요.
lesson-one-turn = 선은 꺾일 수 있어요. 다시 둘 다 고르세요.
lesson-two-turns = 장애물을 피해 두 번까지 꺾일 수 있어요.
lesson-clear-the-way = 세 번은 안 돼요. 1을 이어 보고, 길을 터 주세요.
lesson-thaw = 2 하나가 얼어 있어요. 1을 이으면 옆의 얼음이 깨져요.
lesson-thaw-in-turn = 짝 바로 옆의 얼음만 깨져요. 위에서부터 내려가세요.
lesson-lift = 덮인 패를 골라 앞면을 보세요. 그다음 같은 패를 고르세요.
lesson-recall = 틀리면 패가 다시 덮여요. 본 것을 기억하세요.
lesson-over = 규칙은 이게 전부예요!
lesson-last-word = 같은 패, 트인 길, 두 번까지 꺾기. 모두 지우면 성공이에요.
lesson-last-word-ice = 얼음도 다른 패처럼 선을 막아요. 섞어도 얼음은 제자리에 있어요.
lesson-last-word-veils = 몇 번이든 봐도 돼요. 덮인 패는 움직여도 덮인 채예요.

## Rooms

rooms = 방
play-in-a-room = 방에서 하기
about-a-room = 각자 휴대폰으로 지금 바로 겨뤄요.
about-rooms = 방을 만들고 코드를 보여 주세요. 계정 없이 50명까지 들어올 수 있어요.
create-room = 방 만들기
join = 참가
have-a-room-code = 코드가 있나요?
room-code = 방 코드
go-to-room = 이동
bad-room-code = 방 코드는 여섯 자리 숫자예요.
room-title = 방 { $code }
back-to-room = { $code } 방으로 돌아가기
no-rooms-here = 이 Lianlian에서는 방을 열 수 없어요. 컴퓨터에 Lianlian 프로그램을 내려받아 여세요.
rooms-unreachable = 방 서버가 응답하지 않거나 이 사이트를 받지 않아요. 연결을 확인하고 다시 해 보세요.
race-by-link = 대신 링크로 겨루기
about-race-by-link = 이 링크를 열면 모두 같은 판을 받아요. 셋을 세고 함께 시작을 누른 뒤 시간을 비교하세요.
open-this-game = 이 게임 열기
invite = 초대
scan-to-join = 코드를 찍거나 링크를 열어 참가하세요.
scan-on-this-network = 같은 Wi-Fi나 네트워크에서 코드를 찍어 참가하세요.
let-phones-join = 같은 네트워크의 휴대폰 참여 허용
room-only-here = 지금은 이 컴퓨터만 이 방에 들어올 수 있어요.
a-phone-has-joined = 휴대폰이 연결됐어요. 다른 사람도 찍으면 돼요.
lan-not-switched = 바꾸지 못했어요. Lianlian 창을 닫았다가 다시 열고 해 보세요.
no-network = 이 컴퓨터는 네트워크에 연결되어 있지 않아요. 휴대폰과 같은 Wi-Fi에 연결하세요.
phones-cannot-join = 휴대폰으로 들어올 수 없나요?
cause-firewall = 이 컴퓨터의 방화벽이 막고 있을 수 있어요. Lianlian에 대해 물으면 ‘허용’을 고르세요.
cause-guest-network = 게스트 네트워크나 일부 학교 네트워크는 기기끼리 연결을 막아요. 모두 기본 Wi-Fi나 한 휴대폰의 핫스팟에 연결하세요.
cause-adapter = VPN이나 유선 같은 다른 어댑터가 있을 수 있어요. VPN을 끄거나 다른 주소로 해 보세요.
try-another-address = 이 컴퓨터의 다른 주소로 해 보세요
room-is-locked = 방이 잠겨서 새로 참가할 수 없어요.
lock-room = 방 잠그기
only-watch = 나는 구경만
change-game = 게임 바꾸기
minutes-a-round = 라운드 시간(분)
no-limit = 없음
no-time-limit = 시간 제한 없음
host-sets-limit = 여기서는 제한 시간이 모두에게 같아요. 방장에게 꺼 달라고 해 보세요.
link-race = 사천성 경주
about-link-race = 모두 같은 판이에요. 가장 먼저 지우세요.
memory-race = 짝 맞추기 경주
about-memory-race = 모두 같은 카드예요. 가장 먼저 짝을 다 찾으세요.
memory-table = 번갈아 짝 맞추기
about-memory-table = 2~4명이 한 판에서 번갈아 해요. 짝이 맞으면 한 번 더 해요.
start-round = 라운드 시작
rematch = 새 판으로 다시 겨뤄요.
needs-players = 라운드에는 두 명이 필요해요. 참가자를 기다리는 중이에요.
fetching-deck = 카드 준비 중…
waiting-for-start = { $player } 님이 시작하기를 기다리는 중이에요.
host-is-away = 방장이 자리를 비워서 대신 시작할 수 있어요.
host = 방장
watching = 구경 중
away = 자리 비움
head-count = { $count }명
point-count = { $count }점
win-count = { $count }승
tally = 누적
about-tally = 라운드에서 이긴 사람 한 명마다 1점이에요.
standings = 순위
round-number = { $number }라운드
room-round = { $game } · { $number }라운드
wins-the-round = { $number }라운드는 { $player } 승리!
round-drawn = { $number }라운드는 무승부
you-placed-in = 내 순위는 { $place }위, 기록은 { $time }.
you-finished-in = { $time } 만에 끝냈어요.
finished-too-late = 완료 기록이 방에 도착하기 전에 라운드가 끝났어요.
you-placed = 내 순위는 { $place }위예요.
you-are-watching = 이번 라운드는 구경 중이에요.
mute = 소리 끄기
unmute = 소리 켜기
end-round = 라운드 종료
end-round-question = 모두의 라운드를 끝낼까요?
end-round-details = 끝내지 못한 사람은 맞춘 짝 수로 순위를 매겨요.
end-it = 지금 끝내기
leave-room = 나가기
leave-room-question = 방에서 나갈까요?
leave-room-details = 내 자리와 점수가 사라져요.
host-leaves-details = 방은 계속되고, 가장 오래 있은 사람이 방장이 돼요.
stay = 남기
leave-for-good = 방 나가기
remove-player = { $player } 내보내기
remove-player-question = { $player } 님을 내보낼까요?
remove-player-details = 방도 잠그세요. 그러지 않으면 다른 이름으로 돌아올 수 있어요.
remove-them = 내보내기
reconnecting = 다시 연결하는 중…
server-is-gone = 서버가 응답하지 않아요
table-waits = 서버 없이는 계속할 수 없어요. 다시 연결하는 중…
play-something-else = 다른 게임 하기
race-out-of-reach = 다시 연결하는 중… 계속해도 돼요!
room-out-of-reach = 서버가 응답하지 않아요. 다시 연결하는 중…
finish-alone = 방이 사라졌어요. 끝까지 해 보세요!
finish-without-server = 서버가 멈췄어요. 끝까지 해 보세요!
room-has-closed = 이 방은 닫혔어요.
result-is-kept = 결과는 ‘기록’에 남아 있어요.
another-room = 다른 방 만들기 또는 참가
play-here = 여기서 하기
refused-version = 이 페이지와 서버의 버전이 달라요. 새로고침해도 안 되면 둘 중 하나를 업데이트해야 해요.
refused-no-room = 이 코드의 방이 없어요. 닫혔을 수 있어요. 방장에게 코드를 확인하세요.
refused-stopped = 서버가 멈춰서 이 방이 닫혔어요.
refused-name = 다른 사람이 알아보도록 이름을 입력하세요.
refused-name-taken = 이 방에 같은 이름이 있어요. 다른 이름을 고르세요.
refused-full = 방이 가득 찼어요. 방장 외에 { $most }명까지예요. 누가 나가면 다시 해 보세요.
refused-locked = 방장이 이 방을 잠갔어요. 방장에게 풀어 달라고 하세요.
refused-removed = 방장이 이 방에서 내보냈어요.
refused-elsewhere = 내 자리를 다른 탭에서 쓰고 있어요.
refused-deck-size = 덱이 너무 커요. 방에서는 { $megabytes } MB까지예요. 그림을 줄여 주세요.
refused-deck-space = 지금은 서버에 덱을 둘 공간이 없어요. 기본 덱을 고르세요.
refused-busy = 지금은 서버가 가득 찼어요. 몇 분 뒤에 다시 해 보세요.
refused-other = 서버가 받아들이지 않았어요. 새로고침하고 다시 해 보세요.
notice-reshuffled-for-time = 이을 패가 없어서 다시 섞었어요. { $seconds }초가 더해져요.
notice-room-out-of-reach = 지금은 방에 연결할 수 없어요. 잠시 뒤에 다시 해 보세요.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = 일통
tile-1-of-bamboo = 일삭
tile-1-of-characters = 일만
tile-2-of-dots = 이통
tile-2-of-bamboo = 이삭
tile-2-of-characters = 이만
tile-3-of-dots = 삼통
tile-3-of-bamboo = 삼삭
tile-3-of-characters = 삼만
tile-4-of-dots = 사통
tile-4-of-bamboo = 사삭
tile-4-of-characters = 사만
tile-5-of-dots = 오통
tile-5-of-bamboo = 오삭
tile-5-of-characters = 오만
tile-6-of-dots = 육통
tile-6-of-bamboo = 육삭
tile-6-of-characters = 육만
tile-7-of-dots = 칠통
tile-7-of-bamboo = 칠삭
tile-7-of-characters = 칠만
tile-8-of-dots = 팔통
tile-8-of-bamboo = 팔삭
tile-8-of-characters = 팔만
tile-9-of-dots = 구통
tile-9-of-bamboo = 구삭
tile-9-of-characters = 구만
tile-east-wind = 동
tile-south-wind = 남
tile-west-wind = 서
tile-north-wind = 북
tile-red-dragon = 중
tile-green-dragon = 발
tile-white-dragon = 백
tile-plum-blossom = 매화
tile-spring = 봄
tile-orchid = 난초
tile-summer = 여름
tile-chrysanthemum = 국화
tile-autumn = 가을
tile-bamboo = 대나무
tile-winter = 겨울
tile-apple = 사과
tile-panda = 판다
tile-banana = 바나나
tile-cat = 고양이
tile-grapes = 포도
tile-dog = 강아지
tile-watermelon = 수박
tile-rabbit = 토끼
tile-orange = 오렌지
tile-pig = 돼지
tile-strawberry = 딸기
tile-frog = 개구리
tile-pineapple = 파인애플
tile-fox = 여우
tile-cherries = 체리
tile-chick = 병아리
tile-pear = 배
tile-penguin = 펭귄
tile-peach = 복숭아
tile-elephant = 코끼리
tile-lemon = 레몬
tile-lion = 사자
tile-kiwi = 키위
tile-owl = 부엉이
tile-blueberries = 블루베리
tile-whale = 고래
tile-avocado = 아보카도
tile-crab = 게
tile-coconut = 코코넛
tile-turtle = 거북이
tile-dragon-fruit = 용과
tile-bee = 꿀벌
tile-starfruit = 스타프루트
tile-octopus = 문어
tile-mangosteen = 망고스틴
tile-butterfly = 나비
tile-happy = 기쁨
tile-in-love = 사랑
tile-cool = 멋쟁이
tile-crying = 울음
tile-angry = 화남
tile-sleepy = 졸림
tile-party = 파티
tile-proud = 뿌듯함
tile-poorly = 아픔
tile-angelic = 천사
tile-pirate = 해적
tile-hungry = 배고픔
tile-singing = 노래
tile-sneaky = 닌자
tile-frozen = 꽁꽁
tile-clever = 박사
tile-scared = 깜짝
tile-dapper = 신사

## Battle

battle = 아이템 대전
about-battle = 아이템을 쓰며 컴퓨터와 사천성을 겨뤄요.
goal-battle = 먼저 다 없애면 이겨요. 빠르게 이어서 없애면 아이템을 얻어요.
help-battle = 네 쌍을 이어 없애면 아이템 하나, 뒤처져 있으면 두 쌍이면 돼요. 세 개까지 가질 수 있어요. 공격은 다른 사람 중 선두에게 가요.
items = 아이템
bomb = 폭탄
about-bomb = 한 쌍을 대신 없애 줘요.
shield = 방패
about-shield = 쓰면 다음 공격을 막아요.
about-veils-item = 선두의 패 절반을 덮어요.
mirror = 거울
about-mirror = 선두의 판을 좌우로 뒤집어요.
fog = 안개
about-fog = 선두의 판을 흐리게 해요.
no-item = 아이템 없음
next-item = 다음 아이템
item-for = { $item }, 대상: { $player }
item-earned = { $item } 획득.
attack-received = { $player }의 공격: { $what }
under-veils = 패 절반이 덮였어요.
under-mirror = 판이 좌우로 뒤집혔어요.
under-fog = 판에 안개가 꼈어요.
attack-stopped = 방패가 { $player }의 공격을 막았어요.
attack-was-stopped = { $player }의 방패에 막혔어요.
attack-sent = { $player }에게 { $item } 공격!
attack-ended = 공격이 끝났어요.
said-shielded = 방패를 들었어요
key-item = 아이템 쓰기
computers = 컴퓨터 수
computer-number = 컴퓨터 { $number }
computer-count = 컴퓨터 { $count }명
change-opponents = 상대 바꾸기
their-pace = 속도
gentle = 느긋함
steady = 보통
swift = 재빠름
about-pace = 컴퓨터도 사람과 같은 것만 보고, 찾기 어려운 쌍에는 시간이 더 걸려요.
board-patterns = 무늬

## Endless

endless = 무한 모드
goal-endless = 한 쌍마다 시간이 늘고, 판은 조금씩 어려워져요. 최대한 많이 깨 보세요.
board-number = { $number }판
board-count = { $count }판
walls = 벽
pair-adds = +{ $seconds }초
end-run = 끝내기
run-over = 도전 끝
boards-cleared = 깬 판
trend-boards = 최근 { $count }번의 깬 판 수. 높을수록 좋아요.
challenge-run = 같은 판으로 하는 무한 모드예요.
entry-ran = { $name }: { $result }.
you-did-better = 내가 더 잘했어요!
notice-reshuffled-for-free = 더 없앨 수 없어서 다시 섞었어요.

## Drawing a board

draw-a-board = 판 그리기
drawn-board = 그린 판
change-or-keep = 이 판 고치거나 보관하기
brush = 붓
plain-tile = 패
eraser = 지우개
a-marked = { $name }, 표시됨
clear-drawing = 모두 지우기
keep-drawing = 보관
kept = 보관됨
mirroring = 대칭
mirror-none = 끔
mirror-sides = 좌우
mirror-quarters = 상하좌우
grid-size = 칸 수
drawing-keys = 키보드: 화살표로 이동, Enter로 칠하기, Shift와 화살표로 그 칸의 내용을 이어 칠해요.
drawing-ready = { $count }쌍, 바로 할 수 있어요.
drawing-odd = 남는 한 개는 빠져요.
drawing-not-for-rooms = 얼음이 있으면 방에서는 36쌍까지예요.
drawing-too-few = 패를 두 개 이상 그려 주세요.
drawing-sealed-off = × 표시에서 벽이 홀수 개의 패를 가뒀어요. 벽을 트거나 패를 더해 주세요.
drawing-stranded = × 표시 패는 벽에 막혀 어떤 패와도 이어지지 않아요. 길을 터 주세요.
drawing-never-thaws = × 표시 얼음은 녹을 수 없어요. 옆에 패를 놓아 주세요.
drawing-frozen-in = × 표시 얼음 때문에 패를 없앨 수 없어요. 얼음을 줄이거나 패를 늘려 주세요.
your-boards = 내 판
drawings-in-rooms = 방을 열면 사천성 경주에서 이 판들을 고를 수 있어요.
delete-drawing-question = 이 판을 지울까요?
notice-drawing-kept = 그리던 판은 ‘내 판’에 보관했어요.
send-drawing = 이 링크를 열면 누구나 이 판을 하고 보관할 수 있어요.
drawing-damaged = 이 판의 링크가 잘렸거나 손상됐어요. 다시 보내 달라고 하세요.
drawing-newer = 이 판은 더 새로운 버전에서 만들었어요. 새로고침한 뒤 다시 해 보세요.
drawing-too-large = 그린 판은 가로세로 1~{ $side }칸이어야 하는데, 이 링크의 판은 그렇지 않아요.

## Options of Link, and looks

show-open-pairs = 지금 없앨 수 있는 쌍 수 보기
open-pair-count = 가능: { $count }
music = 음악
backdrop = 배경
backdrop-bamboo = 대나무
backdrop-waves = 물결
backdrop-lattice = 창살
backdrop-clouds = 구름
backdrop-stars = 밤하늘
tile-set = 패 재질
set-porcelain = 도자기
set-jade = 옥
set-wood = 나무
set-rose = 장미
set-gold = 금
opens-with-stars = 별 { $stars }개
shisen-sho = 자유 모드
finish-with = { $time } 남기고 끝내기
finish-in-time = 시간 안에 끝내기

## Class games, reports and homework

teach-a-class = 수업에 쓰기
about-teaching = 학급 게임, 숙제, 보고서.
class-game = 학급 게임
about-class-game = 시간이 끝날 때까지 카드를 짝지어요. 맞히면 1점, 틀리면 1점이 깎여요.
about-class-room = 모두 자기 기기에서 혼자 또는 팀으로 해요. 무엇을 틀렸는지 볼 수 있어요.
needs-cards = 답이 있는 카드가 { $count }장 필요해요. 다른 덱이나 단원을 더 골라 주세요.
waiting-for-class = 학생들이 들어오기를 기다려요.
teams = 팀
team = 팀
no-teams = 없음
team-count = { $count }팀
about-teams = 숫자를 다시 누르면 새로 섞어요. 이름 옆 연필로 팀을 옮겨요.
team-name = { $number ->
    [0] 빨강 팀
    [1] 파랑 팀
    [2] 초록 팀
    [3] 노랑 팀
    [4] 보라 팀
    [5] 주황 팀
    [6] 분홍 팀
   *[7] 갈색 팀
    }
give-names = 이름 자동으로 정하기
you-are = 내 이름: { $player }
show-on-wall = 큰 화면에 띄우기
wall-in-new-window = 새 창에서 열기
add-minute = 1분 추가
host-has-paused = 방장이 잠시 멈췄어요.
leaders = 선두
round-is-over = { $number }라운드가 끝났어요
you-scored = 내 점수는 { $count }점이에요.
teacher-leaves-details = 방이 모두에게 닫혀요. 보고서는 이 기기에 남아요.
manage-player = { $player } 바꾸기
give-seat = 다른 기기로 옮기기
about-seat-code = { $player }에게만 보여 주세요. 새 기기에서 스캔하거나 방을 열고 자리 코드를 입력하면 돼요.
seat-code = 자리 코드
seat-code-lasts = { $minutes }분 안에 한 번만 쓸 수 있어요. 이름, 팀, 점수가 그대로 옮겨져요.
have-a-seat-code = 자리 코드가 있나요?
refused-seat-given = 방장이 내 자리를 다른 기기로 옮겼어요.
refused-seat-code = 자리 코드가 틀렸거나, 이미 썼거나, 시간이 지났어요. 확인하거나 방장에게 새로 받으세요.
notice-deck-too-large = 이 덱은 { $megabytes } MB인데 방은 { $most } MB까지예요. 덱 페이지에서 단원을 고르거나 그림을 줄여 주세요.
reports = 보고서
about-reports = 덱으로 한 라운드와 숙제마다 보고서가 이 기기에만 남아요.
report-is-kept = 이 보고서는 이 기기의 ‘친구와 → 수업에 쓰기’에 남아요.
round-in-a-room = 방에서 한 라운드
teach-again = 다시 가르칠 카드
nothing-missed = 아무도 틀리지 않았어요.
every-card = 모든 카드
percent-right = 정답률 { $percent }%
not-asked = 안 나옴
play-hardest = 어려운 카드 다시 하기
hardest-cards = 어려운 카드
download-report = 보고서 내려받기
heading-points = 점수
heading-pairs = 짝
heading-cards-done = 마친 카드
heading-right = 정답
heading-misses = 오답
heading-missed = 틀린 카드
heading-mix-ups = 헷갈린 짝
delete-report = 이 보고서 삭제
delete-report-question = 이 보고서를 삭제할까요?
report-not-here = 이 보고서는 이 기기에 없어요. 만든 기기에서 열어 주세요.
reports-unread = 보고서를 읽지 못했어요: { $fault }.
notice-report-not-stored = 보고서를 저장하지 못했어요. 페이지를 닫기 전에 내려받으세요.
notice-report-not-deleted = 보고서를 삭제하지 못했어요: { $fault }.
homework = 숙제
set-homework = 숙제 내기
how-to-set-homework = 덱을 열고 ‘숙제 내기’를 고르세요. 학생은 코드를 보내와요.
goal = 목표
homework-goal = 카드 { $cards }장을 각각 { $count }번 맞혀요.
cards-left-out = 답이 없거나 다른 카드와 한 면이 같은 { $count }장은 빠져요.
make-the-link = 링크 만들기
homework-has-pictures = 숙제는 링크로 보내서 그림을 담을 수 없어요. 글자만 있는 덱이나 단원을 고르세요.
homework-too-long = 숙제는 카드 { $most }장까지예요. 단원을 줄이거나 더 짧은 덱을 고르세요.
send-homework = 학급에 보내기
homework-out-of-reach = 집에서는 이 주소를 열 수 없어요. 집에서 할 숙제는 웹에 있는 Lianlian에서 내 주세요.
collect-results = 결과 모으기
paste-codes = 받은 코드를 대화 내용째 붙여 넣으세요
codes-read = 코드 { $count }개를 읽었어요.
no-codes-found = 코드가 없어요. 코드는 LLH1로 시작해요.
code-damaged-at = { $line }번째 줄 “{ $excerpt }”: 코드가 손상됐어요. 다시 받아 주세요.
code-newer-at = { $line }번째 줄 “{ $excerpt }”: 더 새로운 버전의 코드예요. 새로 고친 뒤 다시 붙여 넣으세요.
code-for-other-homework = { $line }번째 줄: { $player }의 코드는 다른 숙제의 것이에요.
for-honest-pupils = 학생을 믿고 쓰는 기능이에요. 코드는 누가 어떻게 했는지 증명하지 않아요.
unknown-homework = { $player }의 결과인데 그 숙제가 이 기기에 없어요. 선생님이라면 여기서 숙제 링크를 열어 결과 모으기를 고른 뒤 이 링크를 다시 여세요.
homework-needs-name = 누구 숙제인지 선생님이 알 수 있게 이름을 써 주세요.
homework-progress = { $done } / { $needed }
homework-done = { $player }, 잘했어요! 다 끝났어요.
send-result = 선생님께 보내세요
send-so-far = 지금까지 한 것 보내기
see-the-cards = 카드 보기
someone-else = 이 기기에서 다른 사람이 하기
collect-here = 선생님용: 여기서 결과 모으기
simple-mode = 간단 모드
simple-about = 큰 타일로 한 가지 게임만 합니다. 시간도 점수도 패배도 없습니다. 나갈 때까지 계속됩니다.
simple-unnamed = 이름 없는 사진: { $count }장. 덱을 편집해 이름을 붙이면 짝을 찾았을 때 보여 주고 읽어 줍니다.
simple-how-to-leave = 나가려면 구석의 자물쇠를 누르고 계산 문제에 답하세요.
simple-start = 간단 모드 시작
simple-give = 다른 사람에게 주기
simple-file = 파일을 열면 인터넷 없이 바로 이 게임이 시작됩니다.
simple-leave = 간단 모드 나가기
simple-gate = 간단 모드를 나가려면 답하세요:
simple-wrong = 틀렸습니다. 다시 해 보세요:
simple-check = 답 확인
simple-needs-cards = 간단 모드에는 서로 다른 카드가 { $count }장 필요합니다. 더 넣거나 다른 덱을 고르세요.
simple-where = 덱을 열고 ‘간단 모드’를 고르면 설정할 수 있습니다.
