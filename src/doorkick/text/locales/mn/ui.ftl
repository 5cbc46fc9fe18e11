### Translated by a language model. No native speaker has checked it.

## Хаа сайгүй

doorkick = Doorkick
language = Хэл
and = { $most } болон { $last }
close = Хаах
ok = За
less = Хасах
more = Нэмэх
save = Хадгалах
player = Тоглогч
players = Тоглогчид
rules = Дүрэм
connecting = Бамбар асааж байна…
reconnecting = Холболт тасарлаа. Дахин холбогдож байна…
server-unreachable = Сервер хариу өгөхгүй байна. Түр хүлээгээд дахин оролдоно уу.
dead-end = Мухар зам
go-home = Үүд рүү буцах
sex = { $sex ->
    [female] Эмэгтэй
   *[male] Эрэгтэй
}

## Нүүр

tagline = Дүрэм нь заавал, нөхөрлөл нь сайн дурын Munchkin.
your-name = Таны нэр
default-name = Баатар
your-character = Таны дүр
play-bots = Боттой тоглох
make-table = Ширээ нээх
learn = Тоглож сурах
have-code = Уригдсан уу? Ширээний кодоо бичнэ үү
join = Орох
your-games = Таны тоглоомууд
your-move = Таны нүүдэл
card-browser = Бүх карт
open-record = Хадгалсан тоглоом нээх
credit-trademark = Doorkick албан ёсны бус. Munchkin нь Steve Jackson Games компанийн барааны тэмдэг бөгөөд тэд үүнийг бүтээгээгүй, дэмжээгүй.
credit-icons = Зураг: Lorc, Delapouite болон бусад, game-icons.net, CC BY 3.0.
credit-fonts = Nunito, Alegreya SC фонтууд SIL Open Font License лицензтэй.
credit-licenses = Багтсан программ, фонт, зургийн лицензүүд.
credit-translation = Энэ орчуулгыг хэлний загвар хийсэн бөгөөд монгол хэлтэй хүн хянаагүй.

## Карт

card-level = Түвшин
card-bad-stuff = Гай:
card-levels = { $count } түвшин
card-treasures = { $count } эрдэнэс
card-gold = { $gold ->
    [0] Үнэ цэнгүй
   *[other] { $gold } алт
}
find-card = Картыг нэр, бичвэрээр нь хайх
kind = Төрөл
all-kinds = Бүгд
cards-found = { $count ->
    [0] Тохирох карт алга.
   *[other] { $count } янзын карт
}

## Дүрэм

find-rule = Дүрэм, картын талаар асуух
find-rule-example = can I sell during combat
rules-found = { $count ->
    [0] Юу ч олдсонгүй. Өөр үгээр хайгаарай.
    [1] 1 хариулт
   *[other] { $count } хариулт, хамгийн тохирох нь эхэндээ
}
show-rule = Дүрмийг харах
rulebook-in-english = Дүрмийн бүрэн ном англи хэлээр байгаа тул дүрмийг англиар асууна уу. Картыг монгол нэрээр нь хайж болно.

## Хэрхэн тоглох вэ

primer-title = Хэрхэн тоглох вэ
primer-goal-title = Зорилго.
primer-goal = Бүгд 1-р түвшнээс эхэлж, хожлын түвшинд (ихэвчлэн 10) түрүүлж хүрсэн нь хожно. Мангас алж, эдлэл зарж, зарим карт тоглож түвшин ахина, харин сүүлийнхийг нь зөвхөн мангас алж авна.
primer-character-title = Таны дүр.
primer-character = Танд хаалганы карт, эрдэнэс тараана. Нэг угсаа, нэг мэргэжил тоглож чадварыг нь аваад, эдлэлээ агсаарай. Таны хүч бол түвшин дээр агссан эдлэлийн нэмэгдлийг нэмсэн нийлбэр.
primer-turn-title = Таны ээлж.
primer-turn = Хаалга өшиглөнө. Цаанаас нь мангас гарвал тулалдана, хараал гарвал танд тусна, бусад карт таных болно. Мангас гараагүй бол гарынхаа мангастай тулалдах, эсвэл өрөөг тоноод хаалганы нэг карт далд авна. Эцэст нь таваас илүү гарсан картаа хамгийн доод түвшинтэй тоглогчид өгнө; тэр нь та өөрөө бол хаяна.
primer-combat-title = Тулаан.
primer-combat = Мангасаас илүү хүчтэй байх ёстой, тэнцвэл мангас ялна. Хүч тань илүү бол ялалтаа зарлаарай: нэг түвшин ахиж, мангасын эрдэнэсийг татна. Гэхдээ түүнээс өмнө хэн ч нэг удаагийн эдлэл, хараал, мангасыг хүчирхэгжүүлэх эсвэл өөр мангас оруулах картаар хутгалдаж болно.
primer-help-title = Тусламж.
primer-help = Та ялагдаж байвал өөр нэг тоглогч ихэвчлэн эрдэнэсээс хувь аваад хүчээ нэмэрлэж болно. Түвшнийг та л авна.
primer-running-title = Зугтах.
primer-running = Ялж чадахгүй бол мангас тус бүрд шоо орхино: 5 эсвэл 6 буувал мултарна. Баригдвал түүний гайд өртөнө. Үхвэл бусад нь картыг тань тонох ч түвшин, угсаа, мэргэжил тань үлдэж, та удалгүй амилна.
primer-items-title = Эдлэл.
primer-items = Нэг малгай, нэг хуяг, нэг гутал, хоёр гарт багтах зүйлийг хэрэглэж, нэг том эдлэл авч явж болно. Тулаанаас гадуур эдлэлээ солилцож, өөрийн ээлжид зарж болно: 1,000 алтаар нэг түвшин авна.
primer-screen-title = Дэлгэц дээр.
primer-screen = Тоглож болох картууд гэрэлтэнэ. Аль ч картыг дарвал юу хийж болох, яагаад болохгүй нь харагдана. Хожих гэж буй хүнд зориулж нэг муухай карт нөөцлөөрэй.

## Цугларалт

lobby = Баг цугларч байна
sit-down = Суух
change-name = Нэрээ солих
add-bot = Бот нэмэх
deal-cards = Карт тараах
players-missing = Дахиад { $missing } тоглогч эсвэл бот хэрэгтэй.
you = Та
host = Эзэн
bot = Бот
wins = { $wins } хожил
presence = { $presence ->
    [dropped] Тасарсан
    [stand-in] Бот орлож буй
   *[away] Байхгүй
}
spectators = Өөр { $count } хүн үзэж байна.
make-host = Эзэн болгох
hand-seat-on = Суудлыг нээх
close-seat = Суудлыг хаах
seat-is-open = суудал холбоостой хэн бүхэнд нээлттэй
leave = Гарах
remove = Гаргах
really-leave = Энэ ширээн дэх суудлаа орхих уу?
really-remove = { $name } тоглогчийг ширээнээс гаргах уу?
invite = Найзуудаа урих
table-link = Ширээний холбоос
table-code = Эсвэл нүүр хуудсанд энэ кодыг бичнэ
qr-code = Ширээний холбоосын QR код
copy = Хуулах
copied = Хууллаа
tv-view = Дундын дэлгэцэд үзэгчийн харагдац нээх
not-shareable = Энэ холбоос зөвхөн энэ компьютер дээр ажиллана. Нэг сүлжээнд буй найзуудтайгаа тоглох бол Doorkick-ийг «--host 0.0.0.0», өөр газар байгаа бол «--share» сонголттой эхлүүлнэ үү.
table-rules = Энэ ширээний дүрэм
edition = Хэвлэл
edition-name = { $edition ->
    [first] Анхны
   *[current] Одоогийн
}
winning-level = Хожлын түвшин
house-rules = { $count ->
    [0] Гэрийн дүрэм
   *[other] Гэрийн дүрэм ({ $count } өөрчлөлт)
}
house-rule = { $name ->
    [shared_wins] Хамтдаа хожиж болно
    [any_table_size] 2–10 тоглогч сууж болно
    [any_sex] Эдлэл аль ч хүйсэд таарна
    [removal_ends_combat] Сүүлийн мангасыг зайлуулмагц тулаан дуусна
    [listening] Хаалга чагнах: өшиглөхийн өмнө хаалганы карт татаж, тонохдоо эрдэнэс авна
   *[cheating] Баригдтал булхайцах: дүрэм зөрчсөн эдлэл өрсөлдөгч илрүүлэх хүртэл тооцогдоно
}
own-deal = Тараах картын тоог өөрчлөх
deal-size = Багц бүрээс тараах карт
leave-out = Карт хасах
pace = Хурд
time-to-react = Хариу өгөх хугацаа
pace-name = { $pace ->
    [rulebook] 2.6 секунд
    [relaxed] Тайван
    [untimed] Хугацаагүй
   *[standard] Ердийн
}
bot-speed = Ботууд
speed-name = { $speed ->
    [slow] Удаан
    [fast] Хурдан
    [instant] Шууд
   *[normal] Ердийн
}
slow-players = Удаан болон эзгүй тоглогчид
turn-clock = Нэг шийдвэрийн хугацаа
grace = Тасарсан тоглогчийг хүлээх
stand-ins = Дараа нь бот орлоно
time-span = { $seconds ->
    [0] Хязгааргүй
   *[other] { $seconds } сек
}

## Ширээ

tools = Хэрэгсэл
dungeon = Гяндан
door = Хаалга
your-hand = Таны гарын карт
empty-hand = Ханцуйд тань юу ч алга.
dead-hand = Та үхсэн. Түр зуур л даа.
playable = Тоглож болно:
nothing-in-play = Эдлэл алга. Зоригтой ч жиндүүхэн.
in-play = Дэлгэсэн
from-hand = Гарт тань
carried = Авч яваа, агсаагүй
carried-card = { $card }, агсаагүй
strength = Хүч
cards-in-hand = Гарын карт
dead = Үхсэн
default-trait = { $trait ->
    [human] Хүн
   *[other] { $trait }
}
seat-standing = { $traits }, { $sex ->
    [female] эмэгтэй
   *[male] эрэгтэй
}. { $level }-р түвшин, хүч { $strength }.
seat-hand = Гартаа хаалганы { $doors } карт, { $treasures } эрдэнэстэй. { $limit } карт үлдээж болно.
seat-link = «{ $card }» нь «{ $item }» карттай хамт.
deck-name = { $deck ->
    [door] Хаалга
    [treasure] Эрдэнэс
   *[other] { $deck }
}
discards = Хаягдал
beneath = Доор нь: { $cards }
setup-title = Зэхэцгээе
setup-help = Гэрэлтсэн картыг одоо тоглож болно. Тэдгээрээр дүрээ бүрдүүлээд эдлэлээ агсаарай. Мангас, хараалаа найзууддаа хадгалаарай.
setup-watch = Тоглогчид дүрээ бүрдүүлж байна.
die-shows = Шоо { $face } буулаа
roll-total = { $total } гэж тооцно

## Тулаан

combat = Тулаан
players-strength = Тоглогчдын хүч:
monsters-strength = Мангасын хүч:
tug = { $state ->
    [running] Зугтаж байна!
    [winning] { $gap ->
        [0] Давуу байна
       *[other] { $gap } оноо илүү
    }
   *[losing] { $gap ->
        [0] Тэнцвэл ялагдана
       *[other] { $gap } оноо дутуу
    }
}
monsters = { $count ->
    [1] Мангас
   *[other] Мангасууд
}
part-level = { $name }: түвшин
part-overruled = Эзний шийдвэр
part-own-rule = Тусгай дүрэм нь
spoils = Шагнал: { $levels } түвшин, { $treasures } эрдэнэс
deal = { $count ->
    [0] { $name } эрдэнэс авахгүй.
   *[other] { $name } { $count } эрдэнэс авна.
}
monster-status = { $status ->
    [killed] Алагдсан
    [ignored] Тойрсон
   *[removed] Зайлсан
}
no-escape = Мултрах аргагүй
escape-on = { $face ->
    [0] Хөөхгүй
    [1] Хэд ч буусан мултарна
    [2] 2–6 буувал мултарна
    [3] 3–6 буувал мултарна
    [4] 4–6 буувал мултарна
    [5] 5, 6 буувал мултарна
    [6] 6 буувал мултарна
   *[other] Дан шоогоор мултрахгүй
}
combat-over = Тулаан дууслаа.

## Таны нүүдэл

title-your-move = Таны нүүдэл! · Doorkick
paused = Ширээний эзэн тоглоомыг түр зогсоолоо.
watching = Та үзэж байна.
take-seat = { $name } тоглогчийн суудалд суух
waiting-for = { $names } шийдэхийг хүлээж байна…
press-marked-card = Гартаа буй тэмдэглэсэн картыг дарна уу.
answer-offer = Танд санал ирлээ.
you-lead = Та давуу байна. Ялалтаа зарлаад, хэн ч дургүйцэхгүй гэж найдаарай.
you-trail = Та ялагдаж байна. Карт тоглох, тусламж авах, эсвэл зугтаарай.
your-turn = { $phase ->
    [door] Таны ээлж. Бэлдээд хаалгаа өшиглөөрэй.
    [room] Мангас алга. Өөрийнхийгөө гаргах, эсвэл өрөөг нэгжээрэй.
    [spoils] Өрөөг тонож болно.
   *[charity] Хүссэнээ тоглоод ээлжээ дуусгаарай.
}
too-many-cards = { $excess } карт илүү байна. Тоглож, зарахгүй бол өглөгт явна.
ready = Бэлэн
pass = Өнжих
skip-fight = Тулааныг алгасах
skip-cards = Ээлж хүртэл алгасах
look-for-trouble = Зодоон хайх
fight-monster = { $name }: { $level }-р түвшин, { $treasures } эрдэнэс
move-with-card = { $card }: { $move }
target = Бай
pay-with = «{ $ability }» чадварт хаях карт
show-card = Энэ картыг харуулах…
everyone = Бүгд
seconds-left = Үлдсэн секунд
wait = Байз! ({ $seconds } сек)
held-by = { $names } «Байз!» гэлээ
confirm-pick = { $question ->
    [discard] Хаях
    [discard-theirs] Хаях
    [charity-discard] Хаях
    [drop-trait] Хаях
    [too-many] Хаях
    [close] Хаах
    [destroy] Устгах
    [pay-gold] Төлөх
    [pay-cost] Төлөх
    [charity] Өгөх
    [give] Өгөх
    [keep] Үлдээх
    [keep-big] Үлдээх
    [order] Дээр нь тавих
    [take] Авах
    [fetch] Авах
    [share] Авах
    [loot] Авах
   *[other] Сонгох
}
cards-picked = { $count }/{ $due }
gold-picked = { $gold }/{ $due } алт
receiver-of = «{ $card }» картыг хэн авах вэ
to-player = { $name } авна
sell = Зарах
sell-title = Эдлэл зарж түвшин авах
sell-double = Хамгийн үнэтэйг нь хоёр дахин үнээр зарах
sell-total = { $gold } алт
sell-short = { $gold } алт, түвшин авахад { $short } дутуу
sell-for = { $levels ->
    [0] Зарах
   *[other] Зарж { $levels } түвшин авах
}
hint = Зөвлөгөө
hint-is = Таны оронд бот байсан бол үүнийг сонгоно: { $move }
no-hint = Гэмгүй царайлахаас өөр хийх юм алга.
hint-yours = Үүнийг зөвхөн ширээний хүмүүс мэднэ. Үнэнээр нь хариулаарай.
do-it = Тэгье
lesson = { $number }/{ $of } · { $title }

## Наймаа

offers = Саналууд
ask-help = Тусламж гуйх
volunteer = Туслах
ask-whom = Хэнээс гуйх вэ
anyone = Хэн ч болно
helper-odds = { $name } тусалбал { $players }:{ $monsters }, { $winning ->
    [true] ялна
   *[false] ялагдана
}
helper-share = Нийт { $of } эрдэнэсээс туслагчид өгөх нь
pick-order = Хэн эхэлж сонгох вэ
picks = { $picks ->
    [first] Туслагч
    [alternately] Ээлжээр, туслагчаас
    [second] Ээлжээр, тулалдагчаас
   *[last] Тулалдагч
}
items-on-top = Дээр нь эдлэл нэмэх
items-of = { $name } тоглогчийн эдлэл
make-offer = Санал тавих
offer-gift = Бэлэглэх
trade = Солилцох
trade-title = Эдлэл солилцох, өгөх
trade-with = Хэнтэй
trade-help = Зөвхөн дэлгэсэн эдлэлийг шилжүүлж болно.
you-give = Та өгнө
you-get = Та авна
offer = { $kind ->
    [ask] { $count ->
        [0] { $name } эрдэнэс амлалгүй танаас тусламж гуйж байна.
       *[other] { $name } { $count } эрдэнэс амлаж танаас тусламж гуйж байна.
    }
    [volunteer] { $count ->
        [0] { $name } эрдэнэс авалгүй тусалъя гэж байна.
       *[other] { $name } { $count } эрдэнэс аваад тусалъя гэж байна.
    }
   *[trade] { $name } солилцох санал тавьж байна.
}
offer-picks = { $picks ->
    [first] Туслагч эхэлж сонгоно.
    [alternately] Туслагчаас эхлэн ээлжилж сонгоно.
    [second] Тулалдагчаас эхлэн ээлжилж сонгоно.
   *[last] Тулалдагч эхэлж сонгоно.
}
offer-you-get = Таны авах нь: { $cards }.
offer-you-give = Таны өгөх нь: { $cards }.
offer-odds = Хамтдаа { $players }:{ $monsters }.
offer-out = Таны саналыг { $names } бодож байна.
accept = Зөвшөөрөх
decline = Татгалзах
counter = Өөр санал
withdraw = Буцаах
log = Юу болов
log-and-chat = Тэмдэглэл, чат
chat = Юм бичих
speaker = { $name }:
quick-phrases = Бэлэн хэллэг

## Цэс

menu = Цэс
take-back = Нүүдэл буцаах
no-take-back = { $why ->
    [peeked] Сүүлийн нүүдлээ буцааж болохгүй: шоо орхисон, эсвэл нууц зүйл ил болсон.
    [guided] Заавартай тоглоомд нүүдэл буцаахгүй.
   *[other] Өөр хүн үйлдэл хийхээс өмнө зөвхөн өөрийн сүүлийн нүүдлийг буцааж болно. Өнжсөнөө буцаахгүй.
}
take-back-asked = { $name } нүүдлээ буцаахыг ширээний эзнээс хүсэж байна.
allow = Зөвшөөрөх
pause = Түр зогсоох
resume = Үргэлжлүүлэх
standing-order = Бусдыг тоглоход
order = { $order ->
    [skip-fight] Энэ тулааныг алгасах
    [skip-cards] Миний ээлж хүртэл татсан, тоглосон картын талаар бүү асуу
    [concerns-me] Надад хамаатай эсвэл хожил шийдэх үед л асуух
   *[ask] Үргэлж асуух
}
notify-me = Өөр цонхонд байхад мэдэгдэх
links = Холбоос
private-link = Өөр төхөөрөмжөөс суудалдаа орох холбоос. Бусдад бүү өгөөрэй.
about-game = Энэ тоглоомын тухай
last-word = Эцсийн шийдвэр
last-word-help = Ширээний эзний хувьд та тоглоомын шийдвэрийг өөрчилж болно. Өөрчлөлт бүр тэмдэглэлд бүгдэд харагдана.
side-total = { $side ->
    [monsters] Мангасын нийт хүч: { $total }
   *[players] Тоглогчдын нийт хүч: { $total }
}
move-card = Дэлгэсэн картыг шилжүүлэх
to-discards = Хаягдал руу

## Дараа нь

summary = Дүн
winners = { $names } хожлоо!
chart = { $turns } ээлжийн турш дахь түвшин
feat = { $feat ->
    [kills] Алсан
    [helps] Тус
    [escapes] Зугталт
    [curses] Хараал
    [deaths] Үхэл
    [wins] Хожил
   *[level] Түвшин
}
seed-check = { $matches ->
    [true] Үр нь карт тараахаас хойш харагдсан хэштэй таарч байна.
   *[false] Үр нь карт тараахаас хойш харагдсан хэштэй таарахгүй байна.
}
seed = Санамсаргүй тооны үр: { $seed }
seed-hash = Холилт, шоо бүрийг тодорхойлох үрийн SHA-256: { $hash }
what-next = Одоо яах вэ
rematch = Дахин тоглох
play-for-real = Одоо жинхэнээсээ тоглоё
watch-replay = Давталт үзэх
download-record = Бичлэг татах
record-file = Doorkick тоглоомоос татсан бичлэг
replay = Давталт
replay-move = Нүүдэл { $at }/{ $last }
previous-move = Өмнөх нүүдэл
next-move = Дараагийн нүүдэл
previous-turn = Өмнөх ээлж
next-turn = Дараагийн ээлж
open-hands = Бүгдийн гарын карт
hand-of = { $name } тоглогчийн гарын карт
