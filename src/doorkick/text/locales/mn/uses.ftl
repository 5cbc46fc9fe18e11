### Translated by a language model. No native speaker has checked it.

## Тоглох, чадвар хэрэглэх

use-named = { $name }: { $clause }
use-alternative = эсвэл { $clause }
use-aimed = { $target-acc } { do-choose }: { $clause-nom }
use-aimed-apart = { $target-acc } { do-choose }. { $clause-nom }
use-same = { $target-acc } мөн тэгнэ
use-may = { $direct ->
    [1] { $clause-may }
   *[0] үүнийг хэрэглэж болно: { $clause }
}
use-end-game = тоглоомыг дуусгаж болно: { $by ->
    [bonuses] хамгийн их нэмэгдэл дэлгэсэн
   *[level] хамгийн өндөр түвшинтэй
} нь хожно
use-cost = { $cost-obj } { $direct ->
    [1] { $discards ->
        [1] хаяад
       *[0] алдаад
    } { $clause }
   *[0] { $discards ->
        [1] { do-discard }
       *[0] { do-lose }
    }: { $clause-nom }
}
use-optional-cost = { $clause }. Эхлээд { $cost-nom } хаяж болно
use-cost-this = энэ картыг
use-cost-hand = гарын бүх картаа (дор хаяж { $count })
use-timed = { $times } { $clause }
use-timing = { $timing ->
    [until_running] аль ч тулаанд, зугтах шоо орхихоос өмнө
    [idle] { $rival ->
        [1] та ч, хохирогч ч тулалдаагүй үед
       *[0] тулалдаагүй үедээ
    }
    [peace] тулаан болоогүй үед
    [item] эдлэл тоглож болох үед
    [equipping] эдлэл тоглож эсвэл агсаж болох үед
    [asking] тусламж гуйхдаа
    [combat] аль ч тулаанд
    [before_running] тулаанд ялагдсаны дараа, шоо орхихоос өмнө
    [running] зугтаж байхдаа (шоо бүтэлгүйтсэн ч)
    [before_run_roll] зугтах шооны өмнө
    [run_roll] зугтах шооны дараа
    [failed_run] зугтах шоо тань бүтэлгүйтвэл
    [escape] хэн нэгнийг мултармагц
    [roll] шоо орхимогцоо
    [curse] хэн нэгэнд хараал тусах мөчид
    [face_up_draw] ил карт татах үедээ
    [trait] угсаа, мэргэжил тоглож болох үед
    [card_played] өөр тоглогчийг карт тоглоход
    [door_opened] өөр тоглогч хаалга нээсний дараа
    [any_roll] хэн нэгнийг шоо орхимогц
    [spoils] тулаанд ялсны дараа, эрдэнэс татахаас өмнө
    [card_drawn] хэн нэгнийг ил карт татахад
    [own_curse] танд хараал тусах мөчид
   *[any] дурын үед
}
use-limit = { $per ->
    [turn] нэг ээлжид
    [target] нэг тулаанд хохирогч тус бүрд
    [monster] мангас тус бүрд
    [roll] нэг орхилтод
   *[combat] нэг тулаанд
} { $count ->
    [1] ганц удаа
    [2] хоёр хүртэл удаа
   *[other] { $count } хүртэл удаа
}
use-carried = агсаагүй байсан ч үйлчилнэ
use-proviso = { $monster-gen } эсрэг бол зөвхөн { $test-if } үед үйлчилнэ
use-after-replacing = хуучин мангас нэмэлттэйгээ хамт гарна; мангасын талд тоглосон нэг удаагийн картууд үлдэнэ
use-after-transfer = туслагч тулаанаас гарч, тоглогчдын талд тоглосон нэг удаагийн картууд тооцогдохоо болино; мангасын талд тоглосон картууд үлдэнэ
use-after-clearing = энэ тулаанд өмнө нь дийлсэн мангасын эрдэнэсийг авахгүй

## Аяндаа болох зүйл

trigger-moment = { $on ->
    [drawn] энэ картыг авмагц
    [combat_start] үүнтэй тулаан эхлэхэд
    [facing] үүнтэй тулмагц
    [fled] үүнээс зугтвал баригдсан эсэхээс үл хамааран
    [escaped] үүнээс мултарсан тохиолдолд л
    [gave] өөр тоглогчид эдлэл өгөхдөө
    [opened] үүнийг та нээсэн бол
    [revealed] нээгдэхэд нь
    [entered] ормогцоо
    [closed] хаагдахад нь
    [turn_start] ээлж тань эхлэхэд
    [won] мангас алж ялахдаа
    [foiled] таны хүндрүүлсэн тулаанд өрсөлдөгч ялагдвал
    [gained] солилцоо, бэлгээс өөр замаар үүнийг авбал
    [one_left] «{ $card-nom }» карт дэлгээгүй ганц тоглогч үлдвэл
    [none_left] бүх тоглогч «{ $card-nom }» карт дэлгэмэгц
    [beaten] үүнийг дийлэхэд
    [other] { $occasion-nom } үед
   *[got_away] тулааны бүх мангасаас мултарвал
}
trigger-cancelled = та энэ хараалыг тусах үед нь цуцалбал: { $clause }
trigger = { trigger-moment } { $clause }
trigger-when = { $on ->
    [fled] { $test-if } бөгөөд үүнээс зугтвал баригдсан эсэхээс үл хамааран { $clause }
   *[other] { $test-if } бол { trigger-moment } { $clause }
}
trigger-facing = { $test-if } бол тэр даруй { $clause }
trigger-each = энэ нь тулалдаж буй тоглогч бүрд хамаарна
trigger-waits = эхний эсвэл үхлийн дараах тараалтаар ирвэл шинэ дүрүүдийг бэлэн болтол хүлээнэ
trigger-spent = дараа нь энэ карт хаягдах бөгөөд гарт хэзээ ч үлдэхгүй
# It ends in a participle, before үед or хүртэл.
occasion = { $on ->
    [drawn] { $whom } { $thing-obj } татах
    [gained] { $whom } { $thing-obj } авч дэлгэх
    [lost] { $whom } { $thing-obj } алдах
    [opened] { $whom } { $thing-obj } нээх
    [turn_start] { $whom } ээлжээ эхлэх
    [kick] { $whom } хаалга өшиглөх гэж байх
    [turn_end] { $whom } (өглөгөөс өмнө) ээлжээ дуусгах
    [combat_start] { $whom } тулаанд орох
    [facing] { $whom } { $thing-gen } эсрэг зогсох
    [won] { $whom } мангас алж ялах
    [rewarded] { $whom } тулааны эрдэнэсээ татах
    [defeated] { $whom } тулаанд ялагдах
    [fled] { $whom } баригдсан эсэхээс үл хамааран { $thing-abl } зугтах
    [escaped] { $whom } { $thing-abl } мултрах
    [got_away] { $whom } тулааны бүх мангасаас мултрах
    [combat_end] { $whom } тулаанаа дуусгах
    [cursed] { $whom-dat } { $thing-bare } тусах гэж байх
    [leveled] { $whom } түвшин ахих
    [changed_sex] { $whom } хүйсээ солих
    [revived] { $whom } амилах
    [one_left] { $whom } «{ $card-nom }» карт дэлгээгүй ганц тоглогч болж үлдэх
   *[none_left] бүх тоглогч «{ $card-nom }» карт дэлгэх
}
occasion-way = { $way ->
    [played] тоглож
    [given] солилцоо, бэлгээр
    [taken] хулгайгаар
    [sold] зарж
    [discarded] хаяж
    [cursed] хараалаар
    [bad_stuff] гайгаар
    [died] үхлээр
   *[cancelled] цуцалж
}
occasion-against = { $monster-gen } эсрэг { $clause }
occasion-while = { $test-if } байхад { $clause }
occasion-all-lost = тэр бүх эдлэлээ алдах
