### Translated by a language model. No native speaker has checked it.

workshop = Картын урлан
workshop-enter = Өөрийн карт хийх
back-to-table = Ширээндээ буцах
undo = Буцаах
not-kept = Энэ хөтөч картуудыг тань хадгалахгүй. Гарахаасаа өмнө татаж аваарай.
pack-name = Цуглуулгын нэр
pack-unnamed = Манай картууд

## Анхны картаас өмнө

welcome-title = Найзуудаа гянданд оруулаарай
welcome-text = Дотоод хошигнолоо мангас, хараал, олз болгоорой. Энд бүх дүрмийнх нь дагуу тоглох, эсвэл хэвлээд жинхэнэ ширээндээ хэрэглэж болно.
welcome-formats = Эсвэл энэ хуудсанд чирж оруулна уу: Excel, OpenDocument, CSV эсвэл Doorkick цуглуулга, мөр бүрд нэг карт.
welcome-new = Карт хийх
welcome-examples = Жишээнээс эхлэх
welcome-starter = Бөглөх загвар хүснэгт татах

## Файл

file-open-first = Хүснэгтээ нээх
file-open = Файл нээх
file-drop = Энд тавина уу
file-reading = Файлыг тань уншиж байна…
file-remarks = Таны файлын тухай
file-download = Татах
file-format = { $format ->
    [xlsx] Excel хүснэгт
    [csv] CSV хүснэгт
   *[toml] Doorkick цуглуулга
}
file-format-use = { $format ->
    [xlsx] Excel, Numbers, LibreOffice, Google Sheets дээр үргэлжлүүлэхэд.
    [csv] Ямар ч хүснэгтийн програм нээдэг энгийн текст.
   *[toml] Бусдад дамжуулах, эсвэл doorkick тушаалд хэрэглэхэд.
}
merge-title = Энэ файлд { $count } карт байна
columns-title = Эдгээр ямар баганууд вэ?
columns-note = Тэмдэглэл болгон хадгалах
columns-sample = Жишээ нь: { $sample }
columns-open = Хүснэгтийг нээх
merge-add = Нэмэх
merge-add-means = { $count ->
    [0] Эдгээр нь бүгд танд бий.
   *[other] Өөрийн картаа үлдээгээд шинэ { $count } картыг нэмнэ.
}
merge-updates = Ижил нэртэй { $count } картыг тань шинэчилнэ ({ $names }). Дараа нь буцааж болно.
merge-replace = Солих
merge-replace-means = Таны { $count } картын оронд тавина. Дараа нь буцааж болно.
news-opened = Та одоо { $count } карттай боллоо.
news-deleted = «{ $name }» устлаа.
news-earlier = Сүүлд оруулсан эсвэл устгаснаа буцааж болно.

## Урлан дахь картууд

bench-faulty = { $count } картыг засах хэрэгтэй. Дээр нь дарж яахыг хараарай.
bench-only-faulty = Бусдыг нь нуух
bench-fix = Засаарай:
bench-copies = ×{ $count }
bench-more = Цааш үзэх ({ $count } үлдлээ)

## Нэг карт

card-new = Шинэ карт
card-unnamed = Нэргүй аймшиг
card-sketch = { $kind ->
    [remove] Үндсэн цуглуулгын энэ картыг тоглоомоос хасна.
    [pack] Карт биш: бүх цуглуулгын тохиргоог агуулна.
   *[other] { "" }
}
card-edit = Таны карт
card-seldom = Бусад
card-delete = Устгах
card-duplicate = Хувилах
card-done = Болсон
column = { $column ->
    [name] Нэр
    [kind] Төрөл
    [copies] Хувь
    [level] Түвшин
    [treasures] Эрдэнэс
    [levels] Өгөх түвшин
    [bonus] Нэмэгдэл
    [gold] Алт
    [slot] Өмсөх байрлал
    [hands] Барих гар
    [big] Том
    [only] Зөвхөн хэнд
    [not] Хэнд хориотой
    [tags] Шошго
    [effect] Үйлчилгээ
    [bad-stuff] Гай
    [flavor] Хошин тайлбар
    [plural] Олон тоо
    [id] Id
    [replaces] Өөр хайрцгийн ижил нэр эсвэл id-тай картыг орлоно
    [toml] Хэллэгээр хэлж болохгүйг TOML хэлбэрээр
   *[other] { $column }
}
column-example = { $column ->
    [copies] 1
    [levels] 1
    [only] Хэнд ч болно
    [not] Хориггүй
    [tags] undead, fire
    [effect] Хэллэг бичих, эсвэл доороос сонгоно уу
    [bad-stuff] Баригдсан хүнд юу тохиолдох вэ
    [flavor] Инээлгэх гэсэн ганц мөр
   *[other] { "" }
}
slot-none = Өмсдөггүй
hands = { $count ->
    [0] Гар эзлэхгүй
   *[other] { $count } гар
}
phrases-in-english = Эдгээр хэллэгийг англиар бичнэ үү. Тоглогч бүр картыг өөрийн хэлээр уншина.
phrase-pick = { $column ->
    [bad-stuff] Гай нэмэх…
   *[effect] Үйлчилгээ нэмэх…
}
picture-choose = Зураг сонгох
picture-find = Зураг хайх
picture-example = goose, sword, coffee
pictures-found = { $count ->
    [0] Тохирох зураг алга. Өөр англи үгээр хайгаарай.
   *[other] { $count } зураг
}
pictures-more = Цааш үзэх

## Тоглох

play-title = Эдгээрээр тоглох
play-means = Таны { $count } картыг үндсэн цуглуулгатай холино. Бусад тоглогчид ширээний холбоос л хэрэгтэй.
left-out = { $count } картыг засаагүй тул оруулсангүй.
play-friends = Найзууддаа ширээ нээх
play-bring = Ширээнд авчрах
own-cards = Гар хийцийн карт
own-cards-none = Шинээр хийх, эсвэл хүснэгтээс нээнэ үү.
own-cards-in = «{ $name }» { $count } янзын карттайгаа орсон.
own-cards-see = Үзэх
own-cards-add = Өөрийн карт нэмэх
own-cards-change = Урлан
own-cards-remove = Хасах

## Хэвлэх

print-open = Хэвлэх
print-amount = { $sheets } хуудсанд покерын хэмжээтэй { $cards } карт
print-paper = Цаас
print-paper-name = { $paper ->
    [letter] US Letter
   *[a4] A4
}
print-batches = Одоо хэвлэх хуудас
print-batch = { $first }–{ $last }
print-backs = Ар талтай нь
print-advice = Бодит хэмжээгээр (100%), захын зайгүй хэвлээд тэмдгийн дагуу хайчилна уу.
print-advice-duplex = Бодит хэмжээгээр (100%), захын зайгүй, урт ирмэгээр нь эргүүлж хоёр талд нь хэвлэнэ үү. Дараа нь тэмдгийн дагуу хайчилна.
print-now = Хэвлэх, PDF болгох
print-leave = Картууд руу буцах
