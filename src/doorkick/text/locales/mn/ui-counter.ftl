### Translated by a language model. No native speaker has checked it.

counter-title = Тоолуур
counter-enter = Жинхэнэ ширээний тоолуур
counter-welcome = Жинхэнэ картаар тоглож байна уу? Munchkin-ы аль ч хувилбарт хүн бүрийн түвшин, эдлэлийг энд тоолоорой.
counter-menu = Цэс
counter-undo = Буцаах
counter-die = Шоо
counter-roll = Дахин орхих
counter-combat = Тулаан
counter-not-kept = Энэ хөтөч тооллыг хадгалахгүй байгаа тул хуудсаа хаавал устана.

## Тоглогчид

counter-add-player = Тоглогч нэмэх
counter-add-me = Өөрийгөө нэмэх
counter-who = Нэр дээрээ дарах, эсвэл өөрийгөө нэмнэ үү.
counter-name = Нэр
counter-sex = Хүйс
counter-race = Угсаа
counter-class = Мэргэжил
counter-human = Хүн
counter-traits = { $race } · { $class }
counter-level = Түвшин
counter-gear = Эдлэл
counter-strength = Хүч
counter-edit = { $name } тоглогчийг засах
counter-lose-gear = Бүх эдлэлээ алдах
counter-remove-player = Хасах
counter-winners = { $names } хожлоо!

## Тулаан

counter-fighter = Тулалдагч
counter-helper = Туслагч
counter-no-helper = Байхгүй
counter-option = { $name } ({ $strength })
counter-modifiers = Нэмэгдэл
counter-wins-ties = Дайчин шиг тэнцвэл ялна
counter-helper-climbs = Туслагч Элф шиг бас ахина
counter-monster = { $number }-р мангас
counter-pick-monster = Мангас хайх
counter-find-monster = Мангасын нэр
counter-no-monster = Ийм нэртэй мангас олдсонгүй. Үүнийг хаагаад тоог нь өөрөө оруулна уу.
counter-monster-level = { $level }-р түвшин
counter-add-monster = Мангас нэмэх
counter-remove-monster = Энэ мангасыг хасах
counter-reward = Шагнал: { $levels } түвшин, { $treasures } эрдэнэс
counter-levels = Түвшин
counter-treasures = Эрдэнэс
counter-would-win = Энэ тулаанд ялбал { $names } хожно!
counter-take-win = { $levels ->
    [0] Ялах
   *[other] { $levels } түвшин авах
}
counter-end-combat = Дуусгах

## Цэс

counter-goal = Хожлын түвшин
counter-new-game = Энэ хүмүүсээрээ шинээр эхлэх
counter-ready-offline = Энэ тоолуур одоо сүлжээгүй ч ажиллана.
counter-open-room = Бусад утастай хуваалцах
counter-room-about = Өрөөнд тоглогч бүр өөрийн утсаар тоолж, бүгдэд харагдана.
counter-back-to-room = Сүүлийн өрөөндөө буцах
counter-room-link = Өрөөний холбоос
counter-room-qr = Өрөөний холбоосын QR код
counter-room-scan = Бусдаар үүнийг уншуулах, эсвэл холбоосыг илгээнэ үү.
counter-go-alone = Ганц энэ утсаар үргэлжлүүлэх

## Өрөө

counter-yours = Энэ утсан дээр
counter-kept-elsewhere = { $name } тоглогчийн оноог өөр утас тоолж байна.
counter-take-over = { $name } тоглогчийн оноог энд тоолох
