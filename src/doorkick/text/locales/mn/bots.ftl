### Translated by a language model. No native speaker has checked it.

remark-trade-1 = Тэр нь надад, энэ нь чамд хэрэгтэй шүү дээ, { $name }. Солих уу?
remark-trade-2 = Солилцох уу, { $name }? Хоёулаа хожно.
remark-counter-trade-1 = Түүгээр бол үгүй, { $name }. Үүгээр бол дуртай нь аргагүй.
remark-counter-trade-2 = Авч болно оо, { $name }, харин үнийг нь би хэлнэ.
remark-no-trade-1 = Үгүй ээ, { $name }. Энэ наймаа надаас илүү чамд ашигтай.
remark-no-trade-2 = Зальтай юм аа, { $name }. Би ч бас тоо боддог шүү.
remark-curse-leader-1 = Түрүүлсний шагнал чинь энэ дээ, { $name }.
remark-curse-leader-2 = Хэн нэг нь чиний жолоог татах ёстой байсан юм, { $name }.
remark-curse-1 = Битгий гомдоорой, { $name }. Чамд л алдах юм байна шүү дээ.
remark-curse-2 = Надаас илүү чамд зохиж байна, { $name }.
remark-run-1 = Үүнтэй ноцолдоод ч нэмэргүй. Баяртай!
remark-run-2 = Бодоод үзлээ, хариу нь гарах хаалга байна.
remark-no-help-winner-1 = Чамайг хожиход тусал гэж үү, { $name }? Ямар ч эрдэнэс өгсөн үгүй.
remark-no-help-winner-2 = Сүүлийн түвшин чинь шүү дээ, { $name }. Өөрөө л ав.
remark-no-help-hopeless-1 = Хоёулаа нийлээд ч дийлэхгүй, { $name }. Би эндээс харж байя.
remark-no-help-hopeless-2 = Хоёулаа очвол хоол нь л арвижна, { $name }.
remark-no-help-leader-1 = Чи надгүйгээр ч хангалттай түрүүлж явна, { $name }.
remark-no-help-leader-2 = Урдаа яваа хүнийг би үүрдэггүй юм, { $name }.
remark-no-help-price-1 = Надад оногдох нь дэндүү бага байна, { $name }.
remark-no-help-price-2 = Чи түвшин аваад, би яс мөлжих үү, { $name }? Үгүй шүү.
remark-help-1 = Боломжийн үнэ байна, { $name }. Ард минь зогс.
remark-help-2 = Амар олз байна. Би орлоо, { $name }.
remark-price-1 = Түвшин нь чинийх, { $name }, тэгэхээр хөлс нь минийх.
remark-price-2 = Миний тусламж гайгаас хямд шүү, { $name }.
remark-stop-winner-1 = Яарах хэрэггүй, { $name }. Тэгвэл тоглоом дуусчихна.
remark-stop-winner-2 = Уучлаарай, { $name }, би тоглож ханаагүй байна.
remark-slow-down-1 = Чи арай л сайн яваад байна, { $name }.
remark-slow-down-2 = Дэндүү амархан харагдлаа, { $name }. Би засаад өгье.

## Суудал нээх

notice-seat-open-asked = { $name } тоглогчийн суудлыг шинэ хүнд нээхийг { $by } хүсэж байна. Тэр хүн гарын картыг нь харна. Өөр нэг тоглогч зөвшөөрөх ёстой.
notice-seat-opened-by = { $name } тоглогчийн суудлыг { $by } холбоостой хэн бүхэнд нээлээ.
table-not-a-bot = { $name } бот биш.
