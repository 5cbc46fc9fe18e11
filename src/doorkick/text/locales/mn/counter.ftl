### Translated by a language model. No native speaker has checked it.

room-unknown = Ийм өрөө алга. Устгагдсан байж магадгүй.
room-damaged = Энэ өрөө гэмтсэн тул нээх боломжгүй.
room-not-your-row = { $name } тоглогчийн оноог өөр утас тоолж байна.
room-full = Энэ өрөө утасны тооны хязгаарт ({ $limit }) хүрлээ. Нэг нь гармагц та орно.
room-stale = Өөр хүн өрөөг түрүүлж өөрчиллөө.
room-watching = Та энэ өрөөг зөвхөн үзэж байна.
room-same-ids = Тоглогч, мангас бүр өөрийн гэсэн id-тай байх ёстой.
room-unknown-fighter = Тулалдагч, туслагч хоёр нь энэ өрөөний хоёр өөр тоглогч байх ёстой.
