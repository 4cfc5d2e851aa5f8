### Model-translated. No native speaker has checked it.

## Everywhere

language-name = Bahasa Indonesia
window-title = Lianlian: Sambung dan Memori
lianlian = Lianlian
link = Sambung
memory = Memori
match = Cocokkan
classic-memory = Memori
back = Kembali
close = Tutup
dismiss = Abaikan
more = Lainnya
fewer = Ringkas
in-seconds = { $seconds } dtk
sentences = { $first } { $second }
short-time = { $seconds }{ "\u00A0" }dtk
number = { $number }
percent = { $share }%
stars-earned = { $stars } dari 3 bintang

## Home

link-pitch = Sambungkan ubin yang sama, paling banyak dua belokan. Semua papan bisa dimenangkan.
memory-pitch = Lihat baik-baik, lalu temukan pasangannya.
play-classic = Main Klasik
play-classic-memory = Main Klasik
daily-done = Harian selesai
with-friends = Teman
take-lesson = Baru pertama kali? Coba latihan singkat
days-in-a-row = { $days } hari beruntun
enter-code = Masukkan kode
continue = Lanjutkan
game-progress = { $game } · { $done } dari { $pairs } pasang
more-unfinished = { $count } lagi belum selesai

## With friends

about-together = Memori untuk dua sampai empat orang, bergiliran di perangkat ini.
about-code = Mainkan papan kiriman teman. Untuk mengirim, menangkan permainan lalu pilih “Tantang teman”.
about-computer = Tidak ada teman? Tiga lawan menunggu di Memori.

## Unfinished games

unfinished-games = Belum selesai
none-unfinished = Tidak ada permainan yang menunggu.
pairs-done = { $done } dari { $pairs } pasang
discard-game = Buang { $game }
discard-question = Buang permainan ini?
discard = Buang
keep-it = Simpan

## Modes, and what sets their records apart

classic = Klasik
journey = Jelajah
daily = Harian
daily-of = Harian, { $date }
free-play = Main bebas
relaxed = Santai
sums = Hitung
challenge = Tantangan
together = Bersama
versus-computer = Komputer
level = Level { $number }
tile-count = { $count } ubin
face-count = { $count } jenis ubin
no-ring = Tanpa garis di luar papan
rolling = Satu-satu
with-preview = Intip dulu
no-preview = Tanpa intip
timed-preview = Intip { $seconds } dtk
sums-level = Hitung, level { $level }
shift-none = Diam
shift-down = Jatuh
shift-up = Naik
shift-left = Geser kiri
shift-right = Geser kanan
shift-split-vertical = Memisah atas bawah
shift-split-horizontal = Memisah kiri kanan
shift-meet-vertical = Merapat atas bawah
shift-meet-horizontal = Merapat kiri kanan
shift-shear-horizontal = Geser kiri dan kanan
shift-shear-vertical = Geser atas dan bawah
shift-corners = Ke sudut
shift-centre = Ke tengah
easy = Mudah
normal = Sedang
hard = Sulit
forgetful = Pelupa
sharp = Cerdik
perfect = Sempurna

## Before a game

no-game = Tidak ada permainan
no-game-reason = Permainan ini sudah selesai, atau belum dibuka.
start = Mulai
loading-pictures = Memuat gambar…
goal-join = Sambungkan ubin yang sama, paling banyak dua belokan.
goal-shift = Setelah tiap pasang, ubin: { $shift }.
new-shift = Baru
goal-stars = Tiap pasang menambah { $bonus } dtk. Sisakan { $time } untuk tiga bintang.
goal-flowers = Bunga cocok dengan bunga apa saja, dan musim dengan musim apa saja.
goal-ice = Ubin beku tidak bisa dipilih. Esnya mencair saat ubin di sebelahnya hilang.
goal-veils = Ubin bertirai itu tertutup. Pilih untuk melihatnya. Salah hanya memakan waktu.
learn-ice = Latihan singkat tentang es
learn-veils = Latihan singkat tentang tirai
goal-memorise = Hafalkan kartunya, lalu temukan pasangannya.
goal-memorise-within = Kamu punya { $seconds } dtk untuk menghafal kartu.
goal-rolling = Jika salah, kartu terakhir tetap terbuka.
goal-two-flip = Buka dua kartu sekaligus.
goal-take-turns = Buka dua kartu. Dapat pasangan, main lagi.
goal-sums = Pasangkan tiap soal dengan hasilnya.
deck-shortage = Papan ini perlu { $need } kartu, dan dek berisi { $have }. Sisanya diisi angka.

## Numbered games

game-number = Permainan { $number }
send-number = Siapa pun yang membuka tautan ini mendapat papan yang sama, tanpa langkahmu.
send-number-locally = Alamat halaman ini hanya berlaku di sini. Teman bisa menempel tautannya di “Masukkan kode” untuk mendapat papan yang sama.
number-to-play = Mainkan nomor
bad-number = Nomor permainan hanya berisi angka, paling banyak 19 digit.
seen-before = Kamu pernah memainkan papan ini, jadi ini latihan.
option-unknown = Tautan ini memuat opsi yang tidak dikenal: “{ $name }”.
option-twice = Tautan ini menyebut “{ $name }” dua kali.
option-clash = Di tautan ini, “{ $name }” tidak cocok dengan opsi lain.
option-value = Di tautan ini, “{ $name }” bernilai “{ $value }”. Seharusnya { $allowed }.
option-no-deal = Opsi ini tidak menghasilkan papan yang bisa dimenangkan.
level-not-open = Jelajahmu belum sampai level ini. Kamu boleh main, tetapi bintangnya tidak disimpan.
allowed-words = salah satu dari { $words }
allowed-only = { $number }
allowed-numbers = bilangan bulat dari { $least } sampai { $most }
allowed-seconds = { $words }, atau { $least } sampai { $most } detik
allowed-link-size = kolom dan baris seperti 18x8, dari 1x2 sampai 48x48
allowed-memory-size = kolom dan baris seperti 4x4, dari 3x2 sampai 10x6, dengan jumlah kartu genap

## The board, for screen readers

board = Papan
place = baris { $row }, kolom { $column }
cell = { $contents }, { $place }
cell-hinted = { $contents }, petunjuk, { $place }
cell-answer = { $contents }, pasangan yang benar, { $place }
cell-twin = { $contents }, ubin yang sama, { $place }
cell-matched = { $contents }, sudah berpasangan, { $place }
empty = Kosong
wall = Tembok
face-down = Tertutup
veiled = Ubin bertirai
a-frozen = { $name }, beku
said-held = { $tile } dipilih
said-released = Batal dipilih
said-linked = { $tile } tersambung. Sisa pasangan: { $pairs }
said-thawed = { $tile } tersambung. Ubin mencair: { $thawed }. Sisa pasangan: { $pairs }
said-not-the-same = Tidak sama
said-paired = Benar: { $front }, { $back }. Sisa pasangan: { $pairs }.
said-new-board = Papan baru sudah siap.
said-corrected = Salah. { $front } berpasangan dengan { $back }, di { $place }.
said-hint = Petunjuk: { $tile }, di { $first } dan { $second }
said-undone = Diurungkan
said-redone = Diulangi
said-shuffled = Diacak
said-replayed = { $first } dengan { $second }
said-ten-seconds = Sisa sepuluh detik
said-turned = { $card }, { $place }.
said-pair = Sepasang!
said-miss = Tidak cocok.
said-your-turn = Giliranmu
said-turn = Giliran { $player }

## Around the board

time-left = Sisa
time = Waktu
score = Skor
with-help = Dibantu
level-label = Level
memorise = Hafalkan
combo = Kombo ×{ $count }
play-with-friends = Main dengan teman
this-game = Permainan ini
pause = Jeda
paused = Dijeda
resume = Lanjutkan
restart = Ulang
hint = Petunjuk
undo = Urung
redo = Ulangi
shuffle = Acak
highlight-twins = Sorot ubin yang sama
show-solution = Tunjukkan solusinya
countdown-off = Matikan hitung mundur
ready = Siap
pick-a-card = Pilih kartu
pass-turn = Giliran komputer
give-up = Menyerah
give-up-question = Menyerah di permainan ini?
first-attempt-counts = Hanya percobaan ini yang dihitung hari ini. Berikutnya adalah latihan.
streak-will-end = Rentetan { $days } harimu akan putus. Percobaan lain hari ini adalah latihan.
counts-as-loss = Ini dihitung sebagai permainan yang kalah.
keep-playing = Terus main
confirm-give-up = Ya, menyerah
menu = Menu
zoom-in = Perbesar
zoom-out = Perkecil
replay-previous = Mundur
replay-next = Maju
stuck = Tidak ada langkah lagi
lost = Permainan ini tidak bisa dimenangkan lagi
unsure = Belum pasti apakah masih bisa menang
unproved = Pasangan bertanda tampak terbaik, tetapi belum tentu menang
left-running = Waktu terus berjalan saat kamu pergi
rewind = Urungkan { $moves } langkah agar bisa menang
shuffle-for-star = Acak dengan satu bintang
shuffle-from-stock = Acak (sisa { $left })
shuffle-rest = Acak sisanya
take-back-move = Urungkan satu langkah

## Players

you = Kamu
friend = Teman
computer = Komputer
star = Bintang
heart = Hati
moon = Bulan
tree = Pohon
players = Pemain
player-count = Berapa orang
player-number = Pemain { $number }
new-game = Permainan baru

## Notices

thinking = Berpikir…
new-game-dealt = Ini permainan baru.
take-back = Ke yang tadi
update-ready = Versi baru sudah siap. Permainanmu tersimpan.
reload = Muat ulang
skip-tips = Lewati
tip-pick-equal = Pilih dua ubin sama yang berdekatan.
tip-line = Garis boleh berbelok paling banyak dua kali.
tip-pick-light = Pilih kartu yang terang.
tip-pick-partner = Sekarang pilih pasangannya.
tip-memorise = Ingat letak tiap pasangan.
tip-turn-card = Pilih kartu untuk membukanya.
tip-take-answer = Yang bercentang itu benar. Pilih itu.
tip-go-on = Sepasang! Sekarang cari yang lain.
crash-title = Terjadi masalah
crash-advice = Lianlian berhenti. Muat ulang, dan permainanmu kembali seperti saat disimpan.
crash-incomplete = Sebagian Lianlian gagal dimuat. Periksa koneksi, lalu muat ulang.
home-screen = Beranda
notice-set-aside = Sebagian data rusak atau berasal dari versi lebih baru. Data itu disisihkan tanpa diubah: lihat Rekor.
notice-not-stored = Penyimpanan browser diblokir atau penuh. Kamu bisa terus main, tetapi tidak tersimpan. Izinkan, atau kosongkan ruang.
notice-setting-not-stored = Setelan tidak tersimpan: penyimpanan browser diblokir atau penuh. Izinkan, atau kosongkan ruang.
notice-draft-not-stored = Draf ini hilang saat halaman ditutup: penyimpanan browser diblokir atau penuh. Izinkan, atau kosongkan ruang.
notice-result-not-stored = Hasil tidak tersimpan: penyimpanan browser diblokir atau penuh. Izinkan, atau kosongkan ruang.
notice-results-not-deleted = Tidak semuanya terhapus: penyimpanan browser diblokir.
notice-results-not-exported = Lembar kerja gagal dibuat. Muat ulang, lalu coba lagi.
notice-too-many-turns = Garis itu perlu { $turns } belokan. Paling banyak dua.
notice-no-path = Ada ubin lain yang menghalangi. Singkirkan dulu.
notice-reshuffled = Langkah dan jatah acak habis. Ubin diacak dengan satu bintang.
notice-no-shuffle = Karena tembok, mengacak tidak akan menang. Urungkan satu langkah.
notice-frozen-in = Karena es, mengacak tidak akan menang. Urungkan satu langkah.
notice-frozen = Beku. Singkirkan dulu ubin di sebelahnya.
notice-record-full = Permainan ini terlalu panjang untuk dibantu lagi.
notice-no-hints = Petunjuk habis.
notice-twins-on = Pilih ubin untuk melihat yang sama.
notice-twins-off = Ubin yang sama tidak disorot lagi.
notice-solver-failed = Petunjuk gagal dimuat. Coba lagi; ini tidak dihitung sebagai bantuan.
notice-given-away = Kamu sudah melihat solusi papan ini, jadi dihitung sebagai dibantu.
notice-seen-in-challenge = Kamu kenal papan ini dari tantangan. Tetap masuk rentetan, tetapi sebagai dibantu.
notice-earlier-daily = Ini masih Harian tanggal { $date }. Yang hari ini menunggu di beranda.
notice-language-not-loaded = { $name } gagal dimuat. Periksa koneksi, lalu pilih lagi.
notice-deck-not-loaded = Dek gagal dimuat, jadi permainan ini memakai angka. Muat ulang, lalu coba lagi.
notice-deck-not-saved = Tidak tersimpan: { $fault }. Dek bertahan sampai halaman ini ditutup.
not-opened = Tidak terbuka: { $fault }.
notice-deck-not-deleted = Tidak terhapus: { $fault }.
notice-deck-not-exported = Tidak terekspor: { $fault }.
notice-imported = Sudah diimpor. Hasil baru: { $results }.
notice-import-not-stored = Diimpor sementara, tetapi penyimpanan diblokir atau penuh: simpan filenya.
notice-not-imported = Tidak ada yang diimpor: { $fault }.
notice-copied = Disalin.

## Faults, as the end of a sentence

fault-empty = isinya kosong
fault-not-picture = ini bukan gambar yang bisa dibaca browser ini
fault-heic = browser ini tidak bisa membaca HEIC; simpan sebagai JPEG
fault-too-large = melebihi batas (100 MB atau 260 megapiksel per gambar, 1 GB per zip)
fault-too-many = melebihi batas (5.000 kartu atau 255 gambar per dek, 1.000 file per zip atau folder)
fault-duplicate = ini duplikat, atau tampak begitu
fault-newer = ini dari Lianlian versi lebih baru
fault-damaged = rusak, terenkripsi, atau berjenis lain
fault-not-sound = ini bukan suara yang bisa dibaca browser ini; simpan sebagai MP3 atau WAV
fault-silent = tidak terdengar apa-apa
fault-sound-too-long = melebihi batas (10 detik dan 6 MB per suara)
fault-too-many-sounds = melebihi batas (480 suara, atau 30 MB suara, per dek)
fault-storage = penyimpanan browser diblokir atau penuh
fault-not-loaded = sebagian halaman gagal dimuat; coba lagi

## Results

cleared = Tuntas!
time-up = Waktu habis
all-found = Semua pasangan ketemu!
all-matched = Semua cocok!
right-first-time = Langsung benar
you-win = Kamu menang!
player-wins = { $player } menang!
draw = Seri!
pairs-left = Pasangan
ranked-apart = Permainan yang dibantu punya rekor sendiri.
picks = Dibuka
forgot = Lupa
bad-luck = Kurang hoki
perfect-memory = Ingatan sempurna perlu membuka { $picks } kartu, atau { $time } dengan kecepatanmu.
recent-games = Permainan terakhir, dibanding ingatan sempurna
you-were-faster = Kamu lebih cepat!
friend-leads = { $name } masih unggul.
daily-streak = Hari beruntun: { $days }
practice = Latihan: hanya percobaan pertama yang bisa jadi rekor.
new-best = Rekor baru!
first-win = Kemenangan pertamamu!
well-done = Hebat!
star-late = Satu bintang hilang: kurang { $seconds } dtk dari { $mark } yang diperlukan untuk tiga bintang.
star-no-clock = Dua bintang hilang: hitung mundur dimatikan.
star-reshuffled = Satu bintang hilang tiap kali papan buntu tanpa jatah acak.
on-to-level = Lanjut ke level { $number }
on-to-daily = { $game } hari ini
new-best-with-help = Rekor baru, dibantu
your-best = Rekormu: { $time }
your-best-with-help = Rekormu saat dibantu: { $time }
suggest-backup = Browser ini bisa menghapus rekormu. Buat cadangan
play-again = Main lagi
same-board-again = Ulangi papan ini
finish-untimed = Selesaikan tanpa jam
next-level = Level berikutnya
another-opponent = Lawan lain
watch-rival = Tonton permainannya
watch-own = Tonton permainanmu

## Challenges

challenge-friend = Tantang teman
send-link = Kirim tautan ini. Temanmu memainkan papan yang sama melawan waktumu.
send-code = Alamat halaman ini hanya berlaku di sini, jadi kirim kode ini. Temanmu menempelnya di “Masukkan kode”.
send-code-from-file = Kirim kode ini. Temanmu menempelnya di “Masukkan kode”, di Lianlian mana pun.
copy = Salin
share = Bagikan…
send-reply = Balas dengan hasilmu
send-reply-link = Kirim tautan ini. Isinya siapa yang menang, dan kedua permainan.
your-name = Namamu
optional = Opsional
the-link = Tautan
the-code = Kode
qr-code = Kode QR
qr-too-long = Permainan ini terlalu panjang untuk kode QR.
qr-failed = Tidak ada kode QR: { $fault }.
a-challenge = Tantangan
paste-code = Tempel kode atau tautan
challenge-newer = Tantangan ini dari Lianlian versi lebih baru. Muat ulang, lalu coba lagi.
challenge-illegal = Permainan ini tidak dimenangkan sesuai aturan. Minta temanmu mengirim ulang.
challenge-damaged = Tantangan ini terpotong atau rusak. Minta temanmu mengirim ulang seluruhnya.
challenge-game = { $game }, { $pairs } pasang.
your-friend = Temanmu
challenger = Penantang
entry-scored = { $name } perlu { $time } dengan skor { $score }.
entry-picked = { $name } perlu { $time } dan membuka { $picks } kartu.
entry-lost = { $name } kehabisan waktu, dengan skor { $score }.
entry-helped = Itu dengan bantuan.
entry-practice = Itu bukan percobaan pertama.
watch-player = Tonton { $name }
other-games-stay = Permainanmu yang lain tidak berubah.
earlier-challenge = Kamu belum menyelesaikan tantangan sebelumnya.
your-answer = Kamu sudah memainkannya: { $result }.
accept = Terima
go-on-with-that = Lanjutkan yang itu

## The Journey

journey-progress = { $stars } dari { $most } bintang. Menangkan level untuk membuka berikutnya.
locked = Terkunci
play-level = Main level { $number }
chapter-progress = Bab { $number } · { $stars } dari { $most } bintang
chapter-garden = Taman Giok
chapter-lake = Kebun Tepi Danau
chapter-lanterns = Pesta Lampion
chapter-tea-house = Rumah Teh
chapter-frost = Celah Beku
chapter-masks = Pesta Topeng
chapter-river = Sungai Berarus
chapter-aurora = Cahaya Utara
chapter-complete = Bab selesai: { $name }
journey-complete = Jelajah selesai!
finale = Dari Taman Giok sampai Cahaya Utara, kamu memenangkan semua level, dengan { $stars } dari { $most } bintang. Sisanya masih menunggu.
finale-perfect = Dari Taman Giok sampai Cahaya Utara, kamu memenangkan semua level dan seluruh { $most } bintang. Terima kasih sudah bermain.
opens-table = Selesaikan bab ini untuk membuka meja “{ $name }”.
opens-back = Selesaikan bab ini untuk membuka punggung kartu “{ $name }”.
use-table = Pakai meja “{ $name }” di permainan lain
use-back = Pakai punggung kartu “{ $name }” di mana saja
table = Meja
card-back-design = Punggung kartu
usual-look = Biasa
more-rewards = Bintang dari Jelajah membuka lebih banyak, dan tiap bab membuka meja atau punggung kartu.
reward-name =
    { $chapter ->
        [1] Bambu
        [2] Danau
        [3] Senja
        [4] Pernis
        [5] Gletser
        [6] Topeng
        [7] Sungai
       *[8] Aurora
    }
level-name =
    { $number ->
        [33] Es batu
        [34] Es loli
        [35] Sarung tangan
        [36] Boneka salju
        [37] Kepingan salju
        [38] Iglo
        [39] Gunung
        [40] Penguin
        [41] Domino
        [42] Kunci
        [43] Topeng
        [44] Kucing
        [45] Tanda tanya
        [46] Lampion
        [47] Burung hantu
        [48] Panda
        [49] Tangga
        [50] Bendera
        [51] Ubur-ubur
        [52] Istana
        [53] Layang-layang
        [54] Ikan
        [55] Kupu-kupu
        [56] Pagoda
        [57] Cangkir
        [58] Cemara
        [59] Angsa
        [60] Roket
        [61] Bulan
        [62] Perahu layar
        [63] Hati
       *[64] Mahkota
    }

## The Daily

try-counts = Percobaan ini dihitung. Menangkan untuk memulai rentetan.
try-counts-for-streak = Percobaan ini dihitung. Menangkan untuk { $days } hari beruntun.
try-is-practice = Percobaan berikutnya adalah latihan.
past-day-is-practice = Hari yang lewat adalah latihan, dan tidak mengubah rentetanmu.
today-went = Hari ini: { $result }.
that-day-went = Hari itu: { $result }.
calendar = Kalender
play-today = Main yang hari ini
earlier-month = Bulan sebelumnya
later-month = Bulan berikutnya
practised = Latihan
past-days = Pilih hari yang lewat untuk berlatih.
share-day = Bagikan hasil
gives-nothing-away = Isinya hasilmu saja, tanpa bocoran papan.
text-to-send = Teks untuk dikirim
day-heading = Lianlian: { $game }, { $date }
pick-count = { $picks } kartu dibuka

## Setting up Link

link-setup = Sambung: main bebas
board-classic = Klasik
board-full = Penuh
board-small = Shisen-Sho kecil
board-shisen = Shisen-Sho
board-large = Shisen-Sho besar
board-huge = Shisen-Sho raksasa
board-chinese = Dengan bunga
board-custom = Ukuran sendiri
board-pasted = Tempel papan
about-shisen = Shisen-Sho adalah Sambung gaya Jepang: persegi panjang penuh ubin mahyong.
columns = Kolom
rows = Baris
different-faces = Jenis ubin
ring = Garis boleh memutari papan
shift = Setelah satu langkah, ubin
ice = Es
veils = Tirai
amount-none = Tanpa
amount-few = Sedikit
amount-many = Banyak
frozen-count = { $count } beku
veiled-count = { $count } bertirai
ice-with-shift = Es hanya untuk ubin yang tidak bergeser. Pilih salah satu.
difficulty = Kesulitan
clock = Jam
count-up = Maju
count-down = Mundur
no-clock = Tanpa jam
seconds = Detik
bad-countdown = Hitung mundur antara 1 dan 1.000.000 detik.
bad-size = Ukuran papan dari 1 × 2 sampai 48 × 48.
bad-faces = Papan ini menerima 1 sampai { $most } jenis ubin.
your-board = Papanmu
board-notation = Ketik tiap baris di baris baru. Titik berarti kosong, # berarti tembok, dan selain itu ubin.
zero-is-face = 0 adalah ubin, bukan tempat kosong
play-this-board = Mainkan papan ini
shuffle-to-win = Acak agar bisa dimenangkan
play-as-it-is = Mainkan apa adanya
pasted-impossible = Papan ini tidak bisa dimenangkan.
pasted-undecided = Belum pasti apakah papan ini bisa dimenangkan.
pasted-empty = Tidak ada ubin di dalamnya.
pasted-ragged = Baris { $line } berisi { $found } kotak, tetapi yang lain { $expected }.
pasted-too-large = Papan paling besar 48 × 48, dengan 255 jenis ubin.
pasted-open-quote = Baris { $line }: tanda kutip belum ditutup.
pasted-only-separators = Baris { $line } hanya berisi pemisah: isi dengan titik, atau hapus.
pasted-one-cell = Baris { $line } terbaca sebagai satu kotak. Hapus tanda kutip di sekitarnya, dan pisahkan kotak dengan spasi atau koma.
pasted-odd-face = Jumlah ubin “{ $face }” ganjil, jadi tidak bisa berpasangan.
pasted-unreadable = Ini tidak terbaca: { $reason }
note-title = Baris { $line } dianggap judul.
note-size = Baris { $line } dianggap ukuran papan.
note-maybe-title = Baris { $line } dibaca sebagai baris papan, tetapi mirip nomor kolom atau ukuran papan; jika ya, hapus.
note-zero = 0 dibaca sebagai tempat kosong. Jika itu ubin, pakai tombol di atas.
note-minus-one = -1 dibaca sebagai ubin. Tulis # untuk tembok, atau titik untuk tempat kosong.
note-bracket = “{ $face }” dibaca sebagai ubin. Jika kurungnya bukan bagian nama, hapus.
note-spaces-part = Baris { $line }: spasi juga dibaca sebagai pemisah. Beri tanda kutip pada nama yang berspasi.
note-spaces-empty = Spasi dibaca sebagai pemisah. Jika tiap huruf adalah ubin, tulis titik untuk tempat kosong.

## Setting up Memory

memory-setup = Memori: main bebas
size = Ukuran
cards = Kartu
pictures = Gambar
numbers = Angka
sums-1 = Tambah
sums-2 = Tambah dan kurang
sums-3 = Dengan perkalian
sums-4 = Dengan pembagian juga
rule = Aturan
two-at-a-time = Dua-dua
preview = Intip dulu
preview-none = Tidak
preview-until-ready = Sampai siap
second-count = { $seconds } detik
against-computer = Lawan komputer
opponent = Lawan
never-peeks = Komputer tidak pernah curang: ia hanya tahu kartu yang sudah kalian berdua lihat.
pair-count = { $count } pasang
about-forgetful = Hanya ingat tiga kartu terakhir. Cocok untuk pemula.
about-sharp = Mengingat delapan kartu, dan cepat memakainya.
about-perfect = Tidak pernah lupa kartu. Kamu juga perlu keberuntungan.

## Decks

deck = Dek
decks = Dek
more-decks = Dek lainnya
stickers = Stiker
nature = Buah dan hewan
mahjong = Mahyong
own-pictures = Main dengan kata dan gambarmu sendiri
choose-pictures = Pilih gambar atau daftar
drop-pictures = Atau letakkan di sini: gambar, folder, zip, CSV, Word, atau Excel. Semua tetap di perangkat ini, kecuali kamu bagikan atau mainkan di ruang.
type-words = Tempel atau ketik daftar
decks-unread = Dekmu tidak terbaca: { $fault }.
unsaved-drafts = Belum disimpan
go-on = Lanjutkan
discard-draft = Buang draf
discard-draft-question = Buang draf ini?
edit = Ubah
export-deck = Ekspor sebagai file dek
delete = Hapus
rename = Ganti nama
duplicate = Gandakan
deck-deleted = “{ $name }” dihapus. Bisa diurungkan selama sehari.
undo-delete = Urungkan
search-decks = Cari dek dan kartunya
no-deck-found = Tidak ada dek dengan kata itu.
delete-deck-question = Hapus dek ini?
delete-for-good = Hapus selamanya
your-deck = Dekmu
my-deck = Dek saya
name = Nama
play-link = Main Sambung
play-memory = Main Memori
play-match = Main Cocokkan
save = Simpan
reading-pictures = Membaca gambar
skipped = { $name } dilewati: { $fault }.
draft-faces = Kartu: { $count }.
tap-to-adjust = Ketuk kartu untuk mengubah atau menghapusnya.
add-words = Tambahkan ke dek
adjust = Sesuaikan
crop-zoom = Zum
crop-across = Kiri dan kanan
crop-down = Atas dan bawah
face-name = Nama gambar
done = Selesai
remove = Hapus
try-words = Coba permainan kata
your-words = Kata-katamu
play = Main
open-deck = Buka
about-choosing-deck = Ketuk dek untuk memakainya di Klasik dan permainan lain.
a-deck = Dek
card-count = { $count } kartu
and-more = { $name } dan { $count } lainnya
front = Depan
card-back = Belakang
card-note = Catatan
show-notes = Tampilkan catatan, seperti cara baca
unit = Unit
units = Unit untuk dimainkan atau dibagikan
all-units = Semua
no-unit = Tanpa unit
no-back = Tidak ada
a-back = { $name }, belakang
picture-for-back = Pakai gambar sebagai sisi belakang
pair-names = Pasangkan tiap gambar dengan namanya
voice = Bacakan kartu yang dipilih
listen = Menyimak: dengar satu sisi, bukan melihatnya
listen-off = Mati
listen-fronts = Dengar depan
listen-backs = Dengar belakang
goal-listen = Pilih pengeras suara untuk mendengar kartunya.
a-sound = Suara
has-sound = Ada suara
front-sound = Suara sisi depan
back-sound = Suara sisi belakang
record-sound = Rekam
stop-recording = Berhenti
sound-file = File suara
hear-sound = Dengarkan
remove-sound = Hapus suara
sound-not-taken = Suara tidak ditambahkan: { $fault }.
microphone-refused = Mikrofon diblokir untuk halaman ini. Izinkan di setelan situs pada browser, atau pilih file suara.
microphone-insecure = Browser hanya mengizinkan rekaman di alamat https, atau di komputer yang menjalankan Lianlian. Pilih file suara saja.
microphone-unavailable = Mikrofon tidak ditemukan, atau sedang dipakai program lain. Periksa, atau pilih file suara.
voice-languages = Bahasa, untuk suara
fronts-are-in = Depan
backs-are-in = Belakang
language-by-script = Menurut hurufnya
starter-decks = Dek untuk dicoba
starter-words = Kata pertama
starter-tables = Perkalian
starter-animals = Hewan
paste-list = Dua kolom dari lembar kerja, atau kata-kata saja
list-example =
    apple - 苹果
    cat - 猫
how-list-is-read = Pemisah dan judul kolom
list-preview = Daftar, seperti yang terbaca
column-number = Kolom { $number }
left-out = Lewati
replace-words = Ganti kata di dek dengan daftar ini
separator = Dipisah oleh
separator-tab = Tab
separator-comma = Koma
separator-semicolon = Titik koma
separator-bar = Garis tegak: |
separator-dash = Tanda hubung
separator-equals = Sama dengan
separator-colon = Titik dua
separator-space = Spasi
separator-lines = Satu kartu per baris
separator-words = Satu kartu per kata
separator-characters = Satu kartu per huruf
separator-own = Teks lain
own-separator = Teksnya
try-separator = Baca dengan: { $separator }
has-header = Baris pertama adalah judul kolom
make-header = Jadikan baris pertama judul kolom
sheet = Lembar
sheets-alike = Semua yang serupa
encoding = Pengodean
encoding-gbk = Mandarin Sederhana (GBK)
encoding-big5 = Mandarin Tradisional (Big5)
encoding-japanese = Jepang (Shift JIS)
encoding-korean = Korea (EUC-KR)
encoding-western = Eropa Barat
encoding-central = Eropa Tengah
encoding-cyrillic = Kiril
encoding-arabic = Arab
leave-file-out = Lewati file ini
list-cards = Kartu di daftar ini: { $count }.
list-header = Baris { $line } dianggap judul kolom.
list-maybe-header = Baris { $line } menjadi kartu, tetapi mungkin judul kolom.
list-maybe-separator = Daftar ini juga bisa dibaca dengan cara lain.
list-long-skipped = Baris { $line } dilewati sampai tiap sisi paling banyak 200 huruf.
list-brackets = Mulai baris { $line }, isi kurung setelah sisi depan dilewati, karena sudah ada kolom catatan.
list-unit-shortened = Mulai baris { $line }, nama unit dipotong menjadi 40 huruf.
list-blank-rows = Baris kosong dilewati: { $count }.
list-hidden-rows = Baris tersembunyi dilewati di “{ $sheet }”: { $count }, mulai baris { $row }.
list-empty-columns = Kolom kosong dilewati: { $count }.
list-one-sided = Kartu dengan satu sisi saja: { $count }.
list-repeats = Pengulangan dilewati: { $count }.
list-quotes-are-text = Baris { $line } punya tanda kutip tanpa pasangan, jadi semuanya dibaca sebagai teks.
list-spaces-part = Spasi dibaca sebagai pemisah. Beri tanda kutip pada frasa.
list-skipped-sheet = Lembar “{ $name }” dilewati.
list-formatted = Sel { $cell } berisi tanggal atau angka berformat, dan dibaca sebagai { $read }.
list-in-file = { $name }: { $why }
list-failed = Daftar tidak terbaca: { $fault }.
list-empty = Tidak ada kata di dalamnya.
list-too-large = Daftar paling besar 10 MB. Pecah menjadi daftar lebih kecil.
list-too-large-unpacked = Setelah dibuka, ukurannya lebih dari 100 MB. Pecah menjadi daftar lebih kecil.
list-too-many = Dek memuat paling banyak 5.000 kartu, dan ini akan melebihinya. Pecah menjadi daftar lebih kecil.
list-too-many-rows = Daftar paling banyak 20.000 baris. Pecah menjadi daftar lebih kecil.
list-too-wide = Baris { $line } punya lebih dari 200 kolom. Hapus yang tidak perlu.
list-too-long = Baris { $line } punya sisi lebih dari 200 huruf. Perpendek.
list-encoding = Ini bukan teks berpengodean { $name }. Pilih pengodeannya di bawah; Excel berbahasa Mandarin menyimpan CSV sebagai GBK.
list-damaged = Buku kerja atau dokumen ini rusak. Simpan ulang.
list-is-anki = Ini paket Anki. Di Anki, pilih File, Export, lalu Notes in Plain Text.
list-is-apple = Ini dari Pages atau Numbers. Di sana, pilih File, Ekspor Ke, lalu Word atau Excel.
list-is-pdf = Ini PDF. Salin daftarnya dan tempel di sini, atau pakai file aslinya.
list-is-other-document = Ini file Office lama atau terenkripsi, atau dokumen jenis lain. Simpan sebagai .xlsx atau .docx, tanpa kata sandi.
notice-list-unread = Daftarnya bermasalah. Perbaiki atau kosongkan dulu.
notice-zip-names = Nama file di zip ini bukan UTF-8, jadi bisa tampak salah. Agar tetap benar, ekstrak lalu tambahkan gambarnya langsung.
keep-deck = Simpan dek ini
notice-deck-kept = Tersimpan. Sekarang ada di Dek.
offer-newer = Ini pembaruan untuk dek yang kamu punya
offer-same = Kartu ini sudah ada di dekmu.
offer-older = Kamu punya versi lebih baru dari dek ini, dan versi itu tidak berubah.
offer-conflict = Kamu pernah mengubah kartu ini sendiri, jadi versimu juga tetap ada.
offer-has-draft = Salinanmu punya perubahan yang belum disimpan. Simpan atau buang, lalu buka ini lagi.
open-draft = Lihat perubahan saya
open-your-copy = Buka salinanmu
what-changes = Yang berubah
cards-changed = Kartu diubah: { $count }.
cards-removed = Kartu dihapus: { $count }.
cards-added = Kartu baru: { $count }.
languages-changed = Bahasa untuk suara berubah.
media-changed = (suara atau gambar lain)
update-deck = Perbarui dek saya
keep-both = Simpan keduanya
notice-deck-updated = Dekmu sudah diperbarui.
notice-both-kept = Kedua versi sekarang ada di Dek.
print = Cetak
share-deck = Bagikan
download-as-game = Unduh sebagai permainan
making-game = Membuat file…
game-downloaded = Kirim file ini ke siapa saja. File terbuka di browser, tanpa jaringan.
share-this-deck = Bagikan dek ini
deck-has-changes = Dek ini punya perubahan yang belum disimpan.
save-and-share = Simpan dan bagikan
deck-reach-anyone = Siapa pun yang memindai kode atau membuka tautan bisa main, tanpa akun.
deck-reach-network = Hanya perangkat di jaringan ini yang bisa membuka tautan, dan hanya selama Lianlian berjalan di sini.
deck-reach-nobody = Hanya perangkat ini yang bisa membuka tautan. Untuk memberikan dek, unduh sebagai permainan.
deck-reach-file = Permainan ini berupa file, jadi tidak punya tautan. Unduh dek sebagai permainan, lalu kirim.
deck-too-long-for-qr = Dek ini terlalu panjang untuk kode QR.
deck-too-long = Dek ini terlalu panjang untuk tautan. Unduh sebagai permainan, lalu kirim.
deck-has-pictures = Gambar tidak muat di tautan. Unduh dek sebagai permainan, yang bisa dibuka siapa saja. File dek untuk orang yang punya Lianlian dan ingin mengubahnya.
deck-not-here = Dek ini tidak ada di perangkat ini. Untuk mengirim dek, pakai tombol Bagikan.
link-damaged = Tautan ini rusak. Minta dikirim lagi.
link-cut = Tautan ini terpotong, seperti pesan panjang di aplikasi obrolan. Minta tautan utuh, satu unit saja, atau file.
link-long-for-chat = Tautan ini sangat panjang: aplikasi obrolan bisa memotongnya, dan kelas tidak bisa memindainya dari layar besar.
link-long-for-wall = Kode QR ini terlalu rapat untuk dipindai dari belakang ruangan.
send-unit-or-file = Pilih unit di atas, atau kirim file.
send-file = Kamu bisa mengirim file saja.
link-has-no-sounds = Suara tidak muat di tautan. Kirim file agar suaranya ikut.
link-newer = Tautan ini dari Lianlian versi lebih baru. Muat ulang, lalu coba lagi.
link-too-large = Isi tautan ini melebihi batas dek: 5.000 kartu, 200 huruf per sisi.
qr-enlarge = Ketuk untuk layar penuh
qr-shrink = Ketuk untuk kembali
embed = Pasang di halaman web
embed-game = Permainan
embed-code = HTML
copy-code = Salin HTML
goal-join-sides = Sambungkan tiap ubin terang ke ubin gelap pasangannya, paling banyak dua belokan.
goal-match-sides = Kartu terang berpasangan dengan kartu gelap.
goal-answer = Pasangkan tiap kartu dengan jawabannya. Jika salah, jawaban ditunjukkan dan waktu bertambah 3 detik.
needs-backs = { $game } perlu dek dengan kartu dua sisi, misalnya kata dan artinya.
deck-passed-over = “{ $name }” tidak pas dengan papan ini, jadi dipakai dek lain.
play-fitted = Main di papan yang pas dengan dek
play-only = Main dengan “{ $name }” saja
round-progress = Babak { $number } · { $known } dari { $cards } kartu selesai
practice-progress = Latihan · { $known } dari { $cards } kartu selesai
confused = Ini yang tertukar
next-round = Babak berikutnya
practise = Latih yang ini
review = Ulasan
start-review = Ulas sekarang
about-review = Kartu yang kamu jawab di Cocokkan akan kembali sebelum kamu lupa. Simpan dek, dan beranda memberi tahu kapan waktunya mengulas.
cards-to-review = { $count } kartu untuk diulas
most-urgent = Kartu yang paling perlu: { $count }
all-for-today = Cukup untuk hari ini.
more-can-wait = Masih ada { $count } lagi, kapan pun kamu mau.
review-more = Ulas lagi
review-stop = Selesai
nothing-due = Belum ada yang perlu diulas.
next-review = Ulasan berikutnya: { $date }
finding-due = Mencari kartu yang perlu diulas…
review-failed = Kartu yang perlu diulas tidak terbaca: { $fault }.
keep-to-review = Simpan dek ini, dan kartunya kembali saat perlu diulas.
your-progress = Kemajuanmu
stage-known = Hafal
stage-learning = Dipelajari
stage-due = Perlu diulas
stage-new = Baru
most-mixed-up = Paling sering tertukar
miss-count = { $count } salah
reset-progress = Hapus kemajuan
progress-was-reset = Kemajuan dihapus. Bisa diurungkan selama sehari.
progress-unread = Jawabanmu sebelumnya tidak terbaca: { $fault }.
notice-progress-not-changed = Kemajuanmu tidak berubah: { $fault }.
answers = Jawaban
notice-right-but-blocked = Pasangannya benar! Ada ubin lain yang menghalangi, singkirkan dulu.
notice-no-voice = Perangkat ini tidak punya suara untuk bahasa itu. Tambahkan di setelan perangkat.

## Records and backups

records = Rekor
no-records = Selesaikan satu permainan, dan hasilnya muncul di sini.
played = Main
won = Menang
best = Terbaik
best-with-help = Terbaik, dibantu
average = Rata-rata
top-score = Skor tertinggi
streak = Rentetan
win-rate = Menang
stars = Bintang
wins-and-share = { $wins } ({ $share })
other-games = Permainan lain
top-ten = Sepuluh terbaik
top-ten-with-help = Sepuluh terbaik, dibantu
trend-time = Waktu { $count } kemenangan terakhir. Makin rendah makin baik.
trend-score = Skor { $count } kemenangan terakhir. Makin tinggi makin baik.
trend-lead = Keunggulan pasangan dalam { $count } permainan terakhir.
points = { $score } poin
finished = Selesai
player-won = { $player } menang
drawn = Seri
winner-unknown = Pemenang tidak tercatat
practice-tag = Latihan
play-number-again = Ulangi permainan { $number }
export-csv = Ekspor sebagai CSV
reading-records = Membaca rekormu…
records-unread = Rekormu tidak terbaca, jadi sebagian mungkin tidak tampil: { $fault }.
try-again = Coba lagi
each-game = Tiap permainan
not-won = Tidak menang
place-number = Peringkat { $place }
place-unknown = Peringkat tidak diketahui
show-more = Tampilkan lagi
delete-result-question = Hapus hasil ini?
delete-results = Hapus semua hasil
delete-results-question = Hapus semua hasil?
delete-results-details = Hasil yang dihapus: { $count }. Bintang Jelajah dan rentetanmu ikut hilang.
keep-them = Biarkan
backup = Cadangan
backup-contents = Satu file memuat rekor, permainan, setelan, dek, jawaban, dan drafmu. Impor menambahkan yang belum ada. Dek yang diubah di kedua sisi disimpan dua kali.
not-persistent = Browser ini tidak menjamin rekormu tersimpan: Safari, misalnya, menghapus situs yang seminggu tidak dibuka. Ekspor cadangan sesekali.
persistent = Browser ini menjamin rekormu tersimpan.
why-persist = Kamu bisa memintanya menyimpan rekor. Mungkin kamu diminta memberi izin.
no-promise-yet = Browser belum setuju. Sebagian browser baru setuju setelah permainan dipasang.
ask-to-persist = Minta rekor saya disimpan
cannot-download = Aplikasi ini tidak bisa menyimpan file. Buka halaman di browser, lewat menu di sudut.
home-screen-storage = Di iPhone atau iPad, Safari dan aplikasi Layar Utama punya rekor sendiri-sendiri. Untuk memindahkannya:
home-screen-export = Di Safari, buka Rekor dan pilih Ekspor cadangan.
home-screen-import = Di aplikasi, buka Rekor, pilih Impor cadangan, lalu pilih file itu.
played-in-safari = Pernah main di Safari? Aplikasi ini punya rekor sendiri. Pindahkan rekormu
export-backup = Ekspor cadangan
import-backup = Impor cadangan
set-aside-count = Data yang disisihkan karena rusak atau dari versi lebih baru: { $count }.
download-set-aside = Unduh
incomplete-backup = Cadangan ini tidak akan lengkap
incomplete-backup-details = Sebagian hasil atau dek tidak terbaca: { $fault }.
deck-left-out = Dek “{ $name }” tidak terbaca: { $fault }.
not-now = Nanti saja
export-the-rest = Ekspor sisanya
imported = Diimpor
results = Hasil
added = Baru
updated = Diganti
left-as-is = Tetap

## Settings

settings = Setelan
language = Bahasa
colours = Warna
colours-auto = Ikut perangkat
colours-light = Terang
colours-dark = Gelap
sound = Suara
buzz = Getar
text-size = Ukuran teks
high-contrast = Kontras tinggi
corner-numbers = Angka di sudut ubin mahyong
untimed = Tanpa batas waktu (permainan berwaktu lalu dihitung sebagai dibantu)
keep-second = Setelah salah, ubin kedua tetap terpilih
lost-notice = Langsung beri tahu jika langkah membuat kalah
miss-delay = Kartu yang salah terbuka selama
half-a-second = 0,5 detik
until-next-pick = Sampai pilih lagi

## How to play

how-to-play = Cara main
manual-playing = Panduan pemain (bahasa Inggris)
manual-teaching = Panduan guru (bahasa Inggris)
help-link = Pilih dua ubin yang sama. Keduanya hilang jika garis lewat kotak kosong bisa menyambungnya dengan paling banyak dua belokan. Habiskan papan untuk menang; di Klasik waktumu 60 detik.
help-straight = Lurus
help-one-turn = Satu belokan
help-two-turns = Dua belokan
help-ring = Di kebanyakan papan lain, garis juga boleh lewat luar. Semua papan bisa dimenangkan, tetapi dengan empat ubin sama, urutan itu penting. Petunjuk selalu memberi tahu apakah kamu masih bisa menang.
help-twins = “Sorot ubin yang sama” di menu menunjukkan ubin yang cocok dengan pilihanmu. Itu dihitung sebagai bantuan. Setelah permainan dibantu, tekan lama atau klik kanan melakukan hal yang sama.
help-memory = Di Klasik, pelajari dua puluh angka selama kamu mau, lalu temukan sepuluh pasangnya. Jika salah, kartu pertama tertutup dan yang baru tetap terbuka. Waktu berjalan sejak pilihan pertama.
help-two-flip = Di mode lain, kamu membuka dua kartu sekaligus. Jika pemainnya banyak, yang mendapat pasangan main lagi, dan pasangan terbanyak menang.
keyboard = Papan ketik
help-keyboard = Tekan Tab sampai ke papan, lalu:
key-move = Pindah
key-row-ends = Ujung baris
key-pick = Pilih
key-pause = Jeda atau lanjut
key-sound = Suara hidup atau mati

## The lesson

lesson-step = Latihan: { $step } dari { $steps }
lesson-straight = Pilih kedua angka 1. Garis lurus menyambungnya.
lesson-one-turn = Garis boleh berbelok. Pilih keduanya lagi.
lesson-two-turns = Garis bahkan boleh berbelok dua kali, untuk memutar.
lesson-clear-the-way = Tiga belokan terlalu banyak. Coba angka 1, lalu buka jalannya.
lesson-thaw = Satu angka 2 beku. Sambungkan angka 1, dan es di sebelahnya pecah.
lesson-thaw-in-turn = Hanya es tepat di sebelah pasangan yang pecah. Lanjutkan ke bawah.
lesson-lift = Pilih ubin tertutup untuk melihatnya. Lalu pilih yang sama.
lesson-recall = Setelah salah, ubin tertutup lagi. Ingat yang kamu lihat.
lesson-over = Aturannya hanya itu!
lesson-last-word = Ubin sama, garis bebas, paling banyak dua belokan. Habiskan papan untuk menang.
lesson-last-word-ice = Es menghalangi garis seperti ubin lain, dan tetap di tempat saat diacak.
lesson-last-word-veils = Lihat sesering yang kamu mau. Tirai tetap di ubinnya, juga saat bergeser.

## Rooms

rooms = Ruang
play-in-a-room = Main di ruang
about-a-room = Berlomba sekarang, masing-masing di ponsel sendiri.
about-rooms = Buat ruang dan tunjukkan kodenya. Hingga lima puluh orang bisa masuk, tanpa akun.
create-room = Buat ruang
join = Gabung
have-a-room-code = Punya kode?
room-code = Kode ruang
go-to-room = Masuk
bad-room-code = Kode ruang terdiri dari enam angka.
room-title = Ruang { $code }
back-to-room = Kembali ke ruang { $code }
no-rooms-here = Lianlian ini tidak punya ruang. Untuk membuatnya, unduh program Lianlian ke komputer, lalu buka.
rooms-unreachable = Server ruang tidak menjawab, atau tidak melayani situs ini. Periksa koneksi, lalu coba lagi.
race-by-link = Berlomba lewat tautan saja
about-race-by-link = Semua yang membuka tautan ini mendapat papan yang sama. Hitung sampai tiga, mulai bersama, lalu bandingkan waktu.
open-this-game = Buka permainan ini
invite = Undangan
scan-to-join = Pindai untuk bergabung, atau buka tautannya.
scan-on-this-network = Pindai untuk bergabung, di Wi-Fi atau jaringan yang sama.
let-phones-join = Izinkan ponsel di jaringan ini bergabung
room-only-here = Saat ini hanya komputer ini yang bisa masuk ke ruang.
a-phone-has-joined = Satu ponsel sudah masuk. Yang lain juga bisa memindai.
lan-not-switched = Tidak berhasil. Tutup jendela Lianlian, buka lagi, lalu coba sekali lagi.
no-network = Komputer ini tidak tersambung ke jaringan. Sambungkan ke Wi-Fi yang dipakai ponsel.
phones-cannot-join = Ponsel tidak bisa bergabung?
cause-firewall = Firewall di komputer ini mungkin memblokirnya. Jika ia bertanya tentang Lianlian, pilih Izinkan.
cause-guest-network = Jaringan tamu memisahkan perangkat, begitu juga sebagian jaringan sekolah. Pindahkan semua ke Wi-Fi utama, atau ke hotspot satu ponsel.
cause-adapter = Komputer ini mungkin punya sambungan lain, seperti VPN atau kabel. Matikan VPN, atau coba alamat lain.
try-another-address = Coba alamat lain komputer ini
room-is-locked = Ruang dikunci: orang baru tidak bisa masuk.
lock-room = Kunci ruang
only-watch = Saya hanya menonton
change-game = Ganti permainan
minutes-a-round = Menit per babak
no-limit = Tanpa batas
no-time-limit = Tanpa batas waktu
host-sets-limit = Batas waktu di sini sama untuk semua. Minta tuan rumah mematikannya.
link-race = Lomba Sambung
about-link-race = Semua mendapat papan yang sama. Habiskan paling dulu.
memory-race = Lomba Memori
about-memory-race = Semua mendapat kartu yang sama. Temukan semua pasangan paling dulu.
memory-table = Memori bergiliran
about-memory-table = Dua sampai empat orang bergiliran di satu papan. Dapat pasangan, main lagi.
start-round = Mulai babak
rematch = Tanding ulang, di papan baru.
needs-players = Satu babak perlu dua pemain. Menunggu satu lagi.
fetching-deck = Menyiapkan kartu…
waiting-for-start = Menunggu { $player } memulai babak.
host-is-away = Tuan rumah sedang pergi, jadi kamu bisa memulai.
host = Tuan rumah
watching = Menonton
away = Pergi
head-count = { $count } pemain
point-count = { $count } poin
win-count = { $count } menang
tally = Total poin
about-tally = Satu poin untuk tiap pemain yang kamu kalahkan dalam satu babak.
standings = Klasemen
round-number = Babak { $number }
room-round = { $game } · Babak { $number }
wins-the-round = { $player } memenangkan babak { $number }!
round-drawn = Babak { $number } seri
you-placed-in = Peringkatmu: { $place }, dalam { $time }.
you-finished-in = Kamu selesai dalam { $time }.
finished-too-late = Babak sudah berakhir sebelum hasilmu sampai ke ruang.
you-placed = Peringkatmu: { $place }.
you-are-watching = Kamu menonton babak ini.
mute = Matikan suara
unmute = Nyalakan suara
end-round = Akhiri babak
end-round-question = Akhiri babak untuk semua?
end-round-details = Yang belum selesai diurutkan menurut jumlah pasangan.
end-it = Akhiri sekarang
leave-room = Keluar
leave-room-question = Keluar dari ruang?
leave-room-details = Kursi dan poinmu akan hilang.
host-leaves-details = Ruang tetap berjalan, dan yang paling lama di sini menjadi tuan rumah.
stay = Tetap di sini
leave-for-good = Keluar dari ruang
remove-player = Keluarkan { $player }
remove-player-question = Keluarkan { $player }?
remove-player-details = Kunci juga ruangnya, atau ia bisa kembali dengan nama lain.
remove-them = Keluarkan
reconnecting = Menyambung ulang…
server-is-gone = Server tidak menjawab
table-waits = Permainan ini tidak bisa lanjut tanpanya. Menyambung ulang…
play-something-else = Main yang lain
race-out-of-reach = Menyambung ulang… Terus main!
room-out-of-reach = Server tidak menjawab. Menyambung ulang…
finish-alone = Ruang sudah tidak ada. Terus main!
finish-without-server = Server berhenti. Terus main!
room-has-closed = Ruang ini sudah ditutup.
result-is-kept = Hasilmu tersimpan di Rekor.
another-room = Buat atau masuk ruang lain
play-here = Main di sini saja
refused-version = Versi halaman dan server berbeda. Muat ulang halaman; jika belum bisa, salah satunya perlu diperbarui.
refused-no-room = Tidak ada ruang dengan kode ini. Mungkin sudah ditutup. Tanyakan kodenya ke tuan rumah.
refused-stopped = Server dihentikan, jadi ruang ini ditutup.
refused-name = Ketik nama, agar yang lain mengenalimu.
refused-name-taken = Nama itu sudah dipakai di ruang ini. Pilih yang lain.
refused-full = Ruang penuh: muat { $most } orang selain tuan rumah. Coba lagi setelah ada yang keluar.
refused-locked = Tuan rumah mengunci ruang ini. Minta dibukakan.
refused-removed = Tuan rumah mengeluarkanmu dari ruang ini.
refused-elsewhere = Kursimu sedang dipakai di tab lain.
refused-deck-size = Dek itu terlalu besar untuk ruang, yang menerima { $megabytes } MB. Kurangi gambarnya.
refused-deck-space = Server sedang tidak punya tempat untuk dek lain. Pilih dek bawaan.
refused-busy = Server sedang penuh. Coba lagi beberapa menit lagi.
refused-other = Server menolaknya. Muat ulang halaman, lalu coba lagi.
notice-reshuffled-for-time = Langkah habis. Ubin diacak, dan waktu bertambah { $seconds } dtk.
notice-room-out-of-reach = Ruang sedang tidak terjangkau. Coba lagi sebentar lagi.

## Built-in tiles, for screen readers. Each is a `data-name` in site/art

tile-1-of-dots = Lingkaran 1
tile-1-of-bamboo = Bambu 1
tile-1-of-characters = Aksara 1
tile-2-of-dots = Lingkaran 2
tile-2-of-bamboo = Bambu 2
tile-2-of-characters = Aksara 2
tile-3-of-dots = Lingkaran 3
tile-3-of-bamboo = Bambu 3
tile-3-of-characters = Aksara 3
tile-4-of-dots = Lingkaran 4
tile-4-of-bamboo = Bambu 4
tile-4-of-characters = Aksara 4
tile-5-of-dots = Lingkaran 5
tile-5-of-bamboo = Bambu 5
tile-5-of-characters = Aksara 5
tile-6-of-dots = Lingkaran 6
tile-6-of-bamboo = Bambu 6
tile-6-of-characters = Aksara 6
tile-7-of-dots = Lingkaran 7
tile-7-of-bamboo = Bambu 7
tile-7-of-characters = Aksara 7
tile-8-of-dots = Lingkaran 8
tile-8-of-bamboo = Bambu 8
tile-8-of-characters = Aksara 8
tile-9-of-dots = Lingkaran 9
tile-9-of-bamboo = Bambu 9
tile-9-of-characters = Aksara 9
tile-east-wind = Angin timur
tile-south-wind = Angin selatan
tile-west-wind = Angin barat
tile-north-wind = Angin utara
tile-red-dragon = Naga merah
tile-green-dragon = Naga hijau
tile-white-dragon = Naga putih
tile-plum-blossom = Bunga prem
tile-spring = Musim semi
tile-orchid = Anggrek
tile-summer = Musim panas
tile-chrysanthemum = Krisan
tile-autumn = Musim gugur
tile-bamboo = Bambu
tile-winter = Musim dingin
tile-apple = Apel
tile-panda = Panda
tile-banana = Pisang
tile-cat = Kucing
tile-grapes = Anggur
tile-dog = Anjing
tile-watermelon = Semangka
tile-rabbit = Kelinci
tile-orange = Jeruk
tile-pig = Babi
tile-strawberry = Stroberi
tile-frog = Katak
tile-pineapple = Nanas
tile-fox = Rubah
tile-cherries = Ceri
tile-chick = Anak ayam
tile-pear = Pir
tile-penguin = Penguin
tile-peach = Persik
tile-elephant = Gajah
tile-lemon = Lemon
tile-lion = Singa
tile-kiwi = Kiwi
tile-owl = Burung hantu
tile-blueberries = Bluberi
tile-whale = Paus
tile-avocado = Alpukat
tile-crab = Kepiting
tile-coconut = Kelapa
tile-turtle = Kura-kura
tile-dragon-fruit = Buah naga
tile-bee = Lebah
tile-starfruit = Belimbing
tile-octopus = Gurita
tile-mangosteen = Manggis
tile-butterfly = Kupu-kupu
tile-happy = Senang
tile-in-love = Jatuh cinta
tile-cool = Keren
tile-crying = Menangis
tile-angry = Marah
tile-sleepy = Mengantuk
tile-party = Berpesta
tile-proud = Bangga
tile-poorly = Sakit
tile-angelic = Malaikat
tile-pirate = Bajak laut
tile-hungry = Lapar
tile-singing = Bernyanyi
tile-sneaky = Licik
tile-frozen = Membeku
tile-clever = Pintar
tile-scared = Takut
tile-dapper = Necis

## Battle

battle = Tarung
about-battle = Lomba Sambung melawan komputer, dengan item.
goal-battle = Habiskan papanmu paling dulu. Pasangan cepat berturut-turut memberi item.
help-battle = Empat pasangan cepat memberi satu item, atau dua jika kamu tertinggal. Kamu bisa menyimpan tiga. Serangan menuju lawan yang memimpin.
items = Item
bomb = Bom
about-bomb = Mengambil satu pasang untukmu.
shield = Perisai
about-shield = Setelah diangkat, menahan serangan berikutnya.
about-veils-item = Menutup separuh ubin pemimpin.
mirror = Cermin
about-mirror = Membalik papan pemimpin.
fog = Kabut
about-fog = Mengaburkan papan pemimpin.
no-item = Tidak ada item
next-item = Item berikutnya
item-for = { $item }, untuk { $player }
item-earned = Baru: { $item }.
attack-received = Dari { $player }: { $what }
under-veils = tirai menutup separuh ubinmu.
under-mirror = cermin membalik papanmu.
under-fog = kabut mengaburkan papanmu.
attack-stopped = Perisaimu menahan { $player }.
attack-was-stopped = { $player } punya perisai.
attack-sent = { $item } dikirim ke { $player }.
attack-ended = Serangan berakhir.
said-shielded = Perisai diangkat
key-item = Pakai item
computers = Komputer
computer-number = Robot { $number }
computer-count = { $count } komputer
change-opponents = Ganti lawan
their-pace = Kecepatannya
gentle = Pelan
steady = Sedang
swift = Cepat
about-pace = Komputer hanya melihat yang kamu lihat, dan lebih lama untuk pasangan yang sulit ditemukan.
board-patterns = Pola

## Endless

endless = Tanpa akhir
goal-endless = Tiap pasang menambah waktu, dan tiap papan sedikit lebih sulit. Habiskan sebanyak mungkin.
board-number = Papan { $number }
board-count = { $count } papan
walls = Tembok
pair-adds = +{ $seconds } dtk
end-run = Akhiri permainan
run-over = Permainan berakhir
boards-cleared = Papan tuntas
trend-boards = Papan tuntas dalam { $count } permainan terakhir. Makin tinggi makin baik.
challenge-run = Tanpa akhir, di papan yang sama.
entry-ran = { $name } mencapai { $result }.
you-did-better = Kamu lebih baik!
notice-reshuffled-for-free = Langkah habis, jadi ubin diacak.

## Drawing a board

draw-a-board = Gambar papan
drawn-board = Gambar sendiri
change-or-keep = Ubah atau simpan papan ini
brush = Kuas
plain-tile = Ubin
eraser = Hapus
a-marked = { $name }, bertanda
clear-drawing = Bersihkan
keep-drawing = Simpan
kept = Tersimpan
mirroring = Simetri
mirror-none = Mati
mirror-sides = Kiri dan kanan
mirror-quarters = Empat arah
grid-size = Kisi
drawing-keys = Dengan papan ketik: panah untuk pindah, Enter untuk melukis, dan Shift dengan panah untuk meneruskan isi kotak.
drawing-ready = { $count } pasang, siap dimainkan.
drawing-odd = Satu ubin tidak punya pasangan, dan akan dilewati.
drawing-not-for-rooms = Dengan es, ruang menerima paling banyak 36 pasang.
drawing-too-few = Lukis paling sedikit dua ubin.
drawing-sealed-off = Tembok mengurung ubin berjumlah ganjil, di tanda silang. Buka tembok, atau tambah ubin.
drawing-stranded = Tembok memisahkan ubin bersilang dari pasangan mana pun. Buka jalan ke sana.
drawing-never-thaws = Es bersilang tidak akan pernah mencair. Taruh ubin di sebelahnya.
drawing-frozen-in = Es bersilang menahan ubin. Kurangi es, atau tambah ubin.
your-boards = Papanmu
drawings-in-rooms = Saat kamu menjadi tuan rumah, papan ini bisa dipilih untuk Lomba Sambung.
delete-drawing-question = Hapus papan ini?
notice-drawing-kept = Yang tadi kamu gambar sekarang ada di “Papanmu”.
send-drawing = Siapa pun yang membuka tautan ini bisa memainkan dan menyimpan papanmu.
drawing-damaged = Tautan papan ini terpotong atau rusak. Minta dikirim ulang seluruhnya.
drawing-newer = Papan ini dari Lianlian versi lebih baru. Muat ulang, lalu coba lagi.
drawing-too-large = Papan yang digambar punya 1 sampai { $side } kolom dan baris, dan papan di tautan ini tidak.

## Options of Link, and looks

show-open-pairs = Tampilkan berapa pasang yang bisa disambung
open-pair-count = Bisa disambung: { $count }
music = Musik
backdrop = Latar
backdrop-bamboo = Bambu
backdrop-waves = Ombak
backdrop-lattice = Anyaman
backdrop-clouds = Awan
backdrop-stars = Langit malam
tile-set = Gaya ubin
set-porcelain = Porselen
set-jade = Giok
set-wood = Kayu
set-rose = Mawar
set-gold = Emas
opens-with-stars = { $stars } bintang
shisen-sho = Shisen-Sho
finish-with = Sisakan { $time }
finish-in-time = Selesai tepat waktu

## Class games, reports and homework

teach-a-class = Mengajar kelas
about-teaching = Permainan kelas, PR, dan laporan.
class-game = Permainan kelas
about-class-game = Pasangkan kartu sampai waktu habis. Benar mendapat satu poin, salah dikurangi satu.
about-class-room = Semua memainkan katamu di perangkat masing-masing, sendiri atau beregu. Kamu melihat kesalahannya.
needs-cards = Perlu { $count } kartu yang punya sisi belakang. Pilih dek lain, atau tambah unit.
waiting-for-class = Menunggu kelas bergabung.
teams = Regu
team = Regu
no-teams = Tanpa
team-count = { $count } regu
about-teams = Tekan angkanya lagi untuk mengacak regu. Untuk memindahkan pemain, tekan pensil di sebelah namanya.
team-name =
    { $number ->
        [0] Regu merah
        [1] Regu biru
        [2] Regu hijau
        [3] Regu kuning
        [4] Regu ungu
        [5] Regu jingga
        [6] Regu pink
       *[7] Regu cokelat
    }
give-names = Bagikan nama
you-are = Kamu adalah { $player }
show-on-wall = Tampilkan di layar besar
wall-in-new-window = Di jendela kedua
add-minute = Tambah semenit
host-has-paused = Tuan rumah menjeda babak.
leaders = Teratas
round-is-over = Babak { $number } selesai
you-scored = Kamu punya { $count } poin.
teacher-leaves-details = Ruang ditutup untuk semua. Laporanmu tetap di perangkat ini.
manage-player = Ubah { $player }
give-seat = Pindah ke perangkat lain
about-seat-code = Tunjukkan ini hanya kepada { $player }. Di perangkat baru, pindai kodenya, atau buka ruang dan ketik kode kursi.
seat-code = Kode kursi
seat-code-lasts = Berlaku sekali, dalam { $minutes } menit. Nama, regu, dan poin ikut pindah.
have-a-seat-code = Punya kode kursi?
refused-seat-given = Tuan rumah memindahkan kursimu ke perangkat lain.
refused-seat-code = Kode kursi itu salah, terpakai, atau kedaluwarsa. Periksa, atau minta yang baru ke tuan rumah.
notice-deck-too-large = Dek itu { $megabytes } MB, dan ruang menerima { $most } MB. Pilih beberapa unit di halamannya, atau kurangi gambar.
reports = Laporan
about-reports = Tiap permainan kelas dan tiap PR meninggalkan laporan di sini, hanya di perangkat ini.
report-is-kept = Laporan ini tetap di perangkat ini, di Teman → Mengajar kelas.
round-in-a-room = Babak di ruang
teach-again = Kartu untuk diajarkan lagi
nothing-missed = Tidak ada yang salah.
every-card = Semua kartu
percent-right = { $percent }% benar
not-asked = Tidak keluar
play-hardest = Mainkan kartu tersulit
hardest-cards = Kartu tersulit
download-report = Unduh laporan
heading-points = Poin
heading-pairs = Pasangan
heading-cards-done = Kartu selesai
heading-right = Benar
heading-misses = Salah
heading-missed = Kartu yang salah
heading-mix-ups = Tertukar
delete-report = Hapus laporan ini
delete-report-question = Hapus laporan ini?
report-not-here = Laporan ini tidak ada di perangkat ini. Buka di perangkat yang membuatnya.
reports-unread = Laporan tidak terbaca: { $fault }.
notice-report-not-stored = Laporan gagal disimpan. Unduh sebelum menutup halaman ini.
notice-report-not-deleted = Laporan tidak terhapus: { $fault }.
homework = PR
set-homework = Beri PR
how-to-set-homework = Buka dek, lalu pilih Beri PR. Murid mengirim balik sebuah kode.
goal = Target
homework-goal =
    { $count ->
        [1] Jawab benar masing-masing dari { $cards } kartu.
        [2] Jawab benar dua kali masing-masing dari { $cards } kartu.
       *[other] Jawab benar { $count } kali masing-masing dari { $cards } kartu.
    }
cards-left-out = Kartu yang dilewati, karena tanpa sisi belakang atau sisinya sama dengan kartu lain: { $count }.
make-the-link = Buat tautan
homework-has-pictures = PR dikirim lewat tautan, yang tidak bisa memuat gambar. Pilih dek atau unit yang berisi kata saja.
homework-too-long = PR memuat hingga { $most } kartu. Pilih lebih sedikit unit, atau dek yang lebih pendek.
send-homework = Kirim ini ke kelas
homework-out-of-reach = Murid di rumah tidak bisa membuka alamat ini. Buat PR-nya di Lianlian yang ada di web.
collect-results = Kumpulkan hasil
paste-codes = Tempel kode yang masuk, boleh dengan obrolan di sekitarnya
codes-read = Kode terbaca: { $count }.
no-codes-found = Tidak ada kode di situ. Tiap kode diawali LLH1.
code-damaged-at = Baris { $line }, “{ $excerpt }”: kode ini rusak. Minta dikirim lagi.
code-newer-at = Baris { $line }, “{ $excerpt }”: kode ini dari versi lebih baru. Muat ulang, lalu tempel lagi.
code-for-other-homework = Baris { $line }: kode dari { $player } untuk PR lain.
for-honest-pupils = Ini untuk murid yang jujur: kode tidak membuktikan siapa yang main, atau caranya.
unknown-homework = Ini hasil { $player }, untuk PR yang tidak ada di perangkat ini. Jika kamu gurunya, buka tautan PR di sini, pilih kumpulkan hasil, lalu buka tautan ini lagi.
homework-needs-name = Ketik namamu, agar guru tahu ini pekerjaan siapa.
homework-progress = { $done } dari { $needed }
homework-done = Hebat, { $player }! Semua selesai.
send-result = Kirim ini ke gurumu
send-so-far = Kirim yang sudah dikerjakan
see-the-cards = Lihat kartunya
someone-else = Giliran orang lain di perangkat ini
collect-here = Untuk guru: kumpulkan hasil di sini
simple-mode = Mode sederhana
simple-about = Satu permainan dengan ubin besar, tanpa jam, tanpa skor, dan tanpa kalah. Tetap aktif sampai kamu keluar.
simple-unnamed = Foto tanpa nama: { $count }. Ubah dek untuk menamainya; tiap nama ditampilkan dan diucapkan saat pasangannya ketemu.
simple-how-to-leave = Untuk keluar, ketuk gembok di sudut dan jawab soalnya.
simple-start = Mulai mode sederhana
simple-give = Berikan kepada orang lain
simple-file = File ini langsung membuka permainan ini, tanpa internet.
simple-leave = Keluar dari mode sederhana
simple-gate = Untuk keluar, jawab:
simple-wrong = Salah. Coba yang ini:
simple-check = Periksa jawaban
simple-needs-cards = Mode sederhana perlu { $count } kartu berbeda. Tambah lagi, atau pilih dek lain.
simple-where = Untuk menyiapkannya, buka dek dan pilih Mode sederhana.
