### Translated by a language model. No native speaker has checked it.

bot-skill = Ботууд хэр сайн бэ?
bot-skill-of = { $name } хэр сайн бэ?
skill = { $skill ->
    [rookie] Анхлан
    [shark] Аварга
   *[casual] Дундаж
}
skill-about = { $skill ->
    [rookie] Боломжоо алддаг, танд хэзээ ч саад болохгүй.
    [shark] Карт тоолж, урьдчилан бодож, хатуу наймаалцана.
   *[casual] Ухаалаг тоглож, тэргүүлэгчийн эсрэг нэгдэнэ.
}
