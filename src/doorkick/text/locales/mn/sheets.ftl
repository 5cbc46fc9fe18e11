### Translated by a language model. No native speaker has checked it.

## Хүснэгт файл

sheet-unnamed = Хүснэгт
sheet-tab = Картууд
sheet-no-header = { $file } дотор "name", "kind", "effect" гэх мэт баганын нэртэй мөр алга.
sheet-no-cards = { $file } дотор баганын нэрсийн доор карт алга.
sheet-quotes = { $file }, { NUMBER($row, useGrouping: 0) }-р мөр: нүдний хашилт хаагдаагүй, эсвэл нүд хэт урт байна.
sheet-workbook-damaged = { $file } файлыг xlsx, ods хэлбэрээр уншиж чадсангүй. Тэдгээрийн аль нэгээр нууц үггүй, эсвэл CSV хэлбэрээр хадгална уу.
sheet-workbook-huge = { $file } задлахад хэт том байна. Картуудаа шинэ хүснэгтэд хуулах, эсвэл CSV хэлбэрээр хадгална уу.
sheet-uncomputed = { $file }: { $cell } нүдэнд үр дүн нь хадгалагдаагүй томьёо байна. Файлыг хүснэгтийн програмаар нээгээд хадгалах, эсвэл утгыг нь бичнэ үү.
sheet-too-much = Нүднүүдийн агуулга { $limit } тэмдэгтийн хязгаараас хэтэрлээ.
sheet-too-many-phrases = Үйлчилгээ, гайн бичвэр нийлээд { $limit } тэмдэгтийн хязгаараас хэтэрлээ.
sheet-xlsx-cell = «{ $name }» картын нэг нүд xlsx файлд багтах { $limit } тэмдэгтээс урт байна. CSV хэлбэрээр гаргана уу.
sheet-needs-column = «{ $column }» багана алга.
sheet-column-twice = Хоёр багана хоёулаа «{ $column }» нэртэй байна.
sheet-misspelt-column = «{ $heading }» гэдэг багана байдаггүй. «{ $guess }» гэх гэсэн үү?
sheet-extra-column = Картад «{ $heading }» гэсэн багана байдаггүй тул орхилоо.
sheet-bare-column = { $number }-р багана нэргүй тул орхилоо.
sheet-long-row = Энэ мөрийн нүд баганаасаа олон байна. Тусгаарлагч тэмдэг агуулсан нүдийг "хашилтад" хийнэ үү.
sheet-only-name = «{ $name }» нэрээс өөр юмгүй тул орхилоо.
sheet-bare-tab = «{ $tab }» хуудсанд "name", "kind" гэх мэт баганын нэртэй мөр байхгүй тул орхилоо.
sheet-hidden-tab = «{ $tab }» хуудас нуугдсан тул орхилоо.
sheet-above-header = Энэ мөр баганын нэрсээс дээр байгаа тул орхилоо.

## Мөр

sheet-this-cell = Энэ нүд
sheet-no-name = Энэ картад үсэг эсвэл цифр орсон нэр хэрэгтэй.
sheet-same-name = { NUMBER($row, useGrouping: 0) }-р мөрийн карт бас ийм нэртэй байна. Нэгийнх нь нэрийг солих, эсвэл хувийг нь нэмнэ үү.
sheet-name-taken = Өөр нэг карт бас ийм нэртэй байна. Нэгийнх нь нэрийг солих, эсвэл хувийг нь нэмнэ үү.
sheet-no-kind = Энэ картад төрөл хэрэгтэй.
sheet-kinds = { $cause } Төрлүүд: { $kinds }.
sheet-clash = «{ $pack }» цуглуулгад «{ $name }» нэртэй өөр карт бий. Хувийг нь нэмэх бол зөвхөн нэр, төрөл, тоог бөглөнө. Хоёуланг нь үлдээх бол өөр id өгнө. Орлуулах бол «replaces» баганад «yes» гэж бичнэ.
sheet-namesake = «{ $pack }» цуглуулгад «{ $name }» нэртэй өөр карт бий. Хоёр хайрцгийг холих бол энэ картад өөр id өгнө үү.
sheet-reprints = Энэ нь «{ $pack }» цуглуулгын «{ $name }» картын хувийг нэмнэ. Өөрийн карт бол өөр id өгнө үү.
sheet-no-copies = Энэ мөр хувь нэмэхгүй, хасахгүй. Карт хасах бол «remove» төрлийн мөр бичнэ.
sheet-not-number = «{ $cell }» бүхэл тоо биш.
sheet-dotted = «{ $cell }» бутархай ч, мянгат ч байж болохоор байна. Цэггүй бичнэ үү.
sheet-none-or-one = «{ $cell }» нь 0 ч, ердийн 1 ч байж болохоор байна. Тоог нь бичих, эсвэл 1 бол нүдийг хоосон үлдээнэ үү.
sheet-not-flag = «{ $cell }» нь yes ч биш, no ч биш байна.
sheet-formula = Хүснэгт энэ нүдийг томьёо гэж үзээд «{ $cell }» гэж хадгалжээ. Урд нь ' тавиад дахин бичнэ үү.

## Хэллэг

sheet-long-cell = Нэг нүдэнд { $limit } хүртэл тэмдэгттэй хэллэг багтана.
sheet-long-phrase = Нэг хэллэг { $limit } хүртэл үгтэй байна. Хэллэгүүдийг ";" тэмдгээр тусгаарлана уу.
sheet-wrong-kind = «{ $kind }» төрлийн карт дээр «{ $phrase }» үйлчлэхгүй.
sheet-not-bad-stuff = «{ $phrase }» нь баригдсан хүнд тохиолддог зүйл биш. Үйлчилгээ рүү зөөнө үү.
sheet-when-monster = «{ $phrase }» хэзээ болох вэ? Гай руу зөөх, эсвэл «before the fight: { $phrase }» гэж бичнэ үү.
sheet-when-worn = «{ $phrase }» хэзээ болох вэ? «once per turn: { $phrase }» эсвэл «discard this to { $phrase }» гэж бичнэ үү.
sheet-idle-question = Энэ асуултаас юу ч хамаарахгүй байна. Юу болохыг нь "If so lose 1 level" шиг үргэлжлүүлж бичнэ үү.
sheet-too-tangled = Энэ хүртэлх хэллэгүүдийг уншихад хэт удаж байна. Богино өгүүлбэрээр бичнэ үү.
sheet-unknown-phrase = «{ $phrase }» ойлгогдсонгүй. Өөрөөр эсвэл богино өгүүлбэрээр бичнэ үү.
sheet-unknown-words = «{ $phrase }» ойлгогдсонгүй: { $count } үг танигдсангүй ({ $words }). Юу ч хийдэггүй мөрийг «flavor» баганад бичнэ.
sheet-guess = { $cause } Та «{ $guess }» гэх гэсэн үү?
sheet-two-readings = «{ $phrase }» гэдгийг хоёр янзаар уншиж болно: «{ $one }» эсвэл «{ $other }». Хэсэг бүрийг тусдаа өгүүлбэрээр бичнэ үү.
sheet-instead-or-extra = «{ $phrase }» нэмэлтээр үйлчлэх үү, оронд нь үйлчлэх үү? «extra» эсвэл «instead» гэж бичнэ үү.
sheet-instead-of-what = «{ $phrase }» аль хэсгийг орлох нь тодорхойгүй. «if …, …, otherwise …» гэж бичнэ үү.
sheet-victim-or-all = «{ $phrase }» зөвхөн хохирогчид хамаарах уу, тийм бүх тоглогчид хамаарах уу? «if you are» эсвэл «all» гэж эхэлнэ үү.
sheet-whom = «{ $phrase }» аль тоглогчийн тухай болох нь тодорхойгүй. Хэсэг бүрд тоглогчийг нэрлэнэ үү.
sheet-how-long = «{ $phrase }» хэр удаан үйлчлэх вэ? «in your next combat», «until your next turn» эсвэл «permanently» гэж нэмнэ үү.
sheet-hangs-on-nothing = «{ $phrase }» гэдгийн өмнө эсвэл дараа байх ёстой зүйл энэ нүдэнд алга.
sheet-two-moments = «{ $phrase }» гэдгийн хэсгүүд өөр өөр мөч эсвэл бай шаардаж байна. Картыг хоёр янзаар тоглох бол хооронд нь «or» бичнэ үү.
sheet-figure-differs = «{ $phrase }» энэ картын өөр нүдэн дэх тоотой зөрж байна. Тэр нүдийг хоосло эсвэл тааруулна уу.
sheet-adds-up = { $bonus } нэмэгдэл болон үйлчлэл дэх ижил тоо нийлээд { $total } болно. Нэг удаа тооцох бол нэгийг нь хоосолно уу.
sheet-does-nothing = «{ $phrase }» тоглоомд юу ч хийхгүй. Юу болохыг бичээд, үүнийг «flavor» багана руу зөөнө үү.
sheet-said-twice = Нэг нүдэнд бие даасан «table decides» ганц л байж болно, Хараал ганц л төгсгөлтэй байна.
sheet-which-deck = «{ $phrase }» аль боодлоос вэ? «Door» эсвэл «Treasure» гэж бичнэ үү.
sheet-story = «{ $phrase }» гэдгийг чимэг бичвэр гэж үзлээ, тоглоомд юу ч хийхгүй.
sheet-headings = Гарчгууд нь: { $headings }.
sheet-map-columns = Гарчиг бүр юу болохыг --column "Хэн=name" гэж, картад байдаггүй баганыг --column "Тэмдэглэл=" гэж заана уу.
