### Translated by a language model. No native speaker has checked it.

table-too-many-regulars = Энэ ширээ аль хэдийн { $most } байнгын тоглогчтой. Ширээний эзэн нэгийг нь хасаж болно.
table-not-asked = Үүнд өөр хүн хариулах ёстой.
table-your-seat-moved = Таны суудал өөр төхөөрөмж рүү шилжлээ.
notice-waits = { $name } ирж, дараагийн тоглоомыг хүлээж байна.
notice-new-device = { $name } өөр төхөөрөмжөөс буцаж ирлээ.
notice-left-out = { $name } байхгүй тул энэ тоглоомд орохгүй.
notice-bot-takes-over = { $name } тоглогчийн суудалд бот үргэлжлүүлэн тоглоно.
notice-seat-asked = { $name } тоглогчийн суудлыг нэг хүн хүсэж байна.
notice-seat-taken-by = { $name } тоглогчийн оронд { $by } суулаа.
notice-no-hand = { $name } тоглогчийн гарын картыг буцааж холилоо. Суудал хэт олон удаа эзнээ сольсон тул шинэ карт авахгүй.
notice-declined = { $name } татгалзлаа.
notice-call-off-asked = { $name } тоглоомыг цуцлахыг хүсэж байна.
notice-called-off = { $name } тоглоомыг цуцаллаа.
notice-renamed = { $old } одоо { $name } нэртэй боллоо.
notice-seat-asked-by = { $name } тоглогчийн суудлыг { $by } хүсэж байна.
