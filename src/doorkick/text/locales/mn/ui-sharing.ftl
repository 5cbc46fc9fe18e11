### Translated by a language model. No native speaker has checked it.

cover = Халхавч
cover-take = { $name }, төхөөрөмжийг аваарай.
cover-show = Би бол { $name }
cover-ask = Оролцох хүн байна уу?
cover-nobody = Хэн ч үгүй
cover-idle = Картуудыг халхалсан. Харах бол нэр дээрээ дараарай.
cover-back = Буцах
cover-hide = Картаа халхлах
device-home = Энэ төхөөрөмж дээр хамт тоглох
device-add = Энэ төхөөрөмж дээр хүн нэмэх
device-name = Энд өөр хэн тоглох вэ?
device-add-now = Нэмэх
device-add-held = { $name } бас энэ төхөөрөмж дээр тоглоно
device-shared = { $names } энэ төхөөрөмжийг ээлжлэн хэрэглэнэ. Халхавч хүн бүрийн картыг бусдаас нууна.
device-leave = Энэ төхөөрөмжөөс гарах
device-really-leave = Эхлээд Холбоос хэсгээс хувийн холбоосоо нөгөө төхөөрөмж дээрээ нээгээрэй. Эндээс одоо гарах уу?
device-sharing = төхөөрөмж хуваалцаж байна
device-absent = Өнөөдөр ирээгүй хүн бий юу?
device-without = { $name } тоглохгүй
