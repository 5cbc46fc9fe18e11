### Translated by a language model. No native speaker has checked it.

remark-trade-1 = { $name }, мені згодиться оте, а тобі оце. Міняємося?
remark-trade-2 = { $name }, махнемося? Вигідно ж обом.
remark-counter-trade-1 = { $name }, за те — ні. А за оце — залюбки.
remark-counter-trade-2 = { $name }, забирай, але ціну називаю я.
remark-no-trade-1 = { $name }, ні. Тобі з цього більше зиску, ніж мені.
remark-no-trade-2 = { $name }, гарна спроба. Але рахувати я вмію.
remark-curse-leader-1 = { $name }, ось як буває з тими, хто попереду.
remark-curse-leader-2 = { $name }, хтось же мав тебе пригальмувати.
remark-curse-1 = { $name }, нічого особистого. Просто тобі було що втрачати.
remark-curse-2 = { $name }, тобі це личить більше, ніж мені.
remark-run-1 = Шкурка вичинки не варта. Бувайте!
remark-run-2 = Усе пораховано, і відповідь — он ті двері.
remark-no-help-winner-1 = { $name }, допомогти тобі виграти гру? Ні за які Скарби.
remark-no-help-winner-2 = { $name }, це твій останній рівень. Здобувай його без мене.
remark-no-help-hopeless-1 = { $name }, ми й удвох не витягнемо. Подивлюся звідси.
remark-no-help-hopeless-2 = { $name }, удвох ми будемо лише ситнішим обідом.
remark-no-help-leader-1 = { $name }, ти й без мене далеко попереду.
remark-no-help-leader-2 = { $name }, я не тягну тих, хто мене випереджає.
remark-no-help-price-1 = { $name }, мені з цього замало.
remark-no-help-price-2 = { $name }, тобі рівень, а мені крихти? Ні.
remark-help-1 = { $name }, ціна чесна. Ставай за мною.
remark-help-2 = Легкі Скарби. { $name }, я з тобою.
remark-price-1 = { $name }, тобі рівень, а мені платня.
remark-price-2 = { $name }, моя допомога дешевша за Халепу.
remark-stop-winner-1 = { $name }, не так швидко. Це ж був би кінець гри.
remark-stop-winner-2 = { $name }, вибач, але я ще хочу пограти.
remark-slow-down-1 = { $name }, щось тобі надто добре велося.
remark-slow-down-2 = { $name }, це було якось надто легко. Дозволь-но.

## Opening a seat

notice-seat-open-asked = { $by } просить віддати місце гравця { $name } новачкові, який побачить його карти. Потрібна згода ще одного гравця.
notice-seat-opened-by = { $by } відкриває місце гравця { $name } для всіх, хто має посилання.
table-not-a-bot = { $name } — не бот.
