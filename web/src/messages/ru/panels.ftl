sit-down = Сесть
just-watch = Только смотреть
claim-seat = Это я: попросить место обратно
seated-here = За столом: { $names }
invite-hint = Отправьте эту ссылку друзьям
device-hint = Откройте эту ссылку на другом устройстве в течение 15 минут. Она одноразовая. Кто её откроет, будет играть за вас, поэтому никому её не пересылайте.
host-warning = Только этот браузер помнит, что вы хозяин стола. Слова для входа вернут вас в любом другом.
sit-out = Пропускать раздачи
leave = Встать из-за стола
leave-hint = Текущая рука будет сброшена. Фишки останутся в счёте и дождутся вашего возвращения.
leave-for-good = Это игра на вылет: вернуться будет нельзя.
rebuy-note = Фишки придут к следующей раздаче, и все увидят их в счёте.
rebuy-confirm = Докупить { $amount }

sheet-menu = Стол
sheet-join = Сесть за стол
sheet-invite = Пригласить
sheet-players = Игроки
sheet-ledger = Счёт
sheet-chat = Чат и ход игры
sheet-result = Итог прошлой раздачи
result-by-player = Выигрыш и проигрыш
replay-this = Повтор этой раздачи
sheet-rules = Правила
sheet-settings = Настройки стола
sheet-preferences = Мои настройки
sheet-device = На другое устройство
sheet-leave = Встать из-за стола

bomb-pot = Бомб-пот
call-last-hand = Последняя раздача
play-on = Играем дальше
end-now = Закончить игру
end-question = Закончить игру сейчас? Места станут окончательными, и сыграть за этим столом больше будет нельзя.
end-by-hands-question = Уже сыграно раздач: { $count }. С таким числом игра закончится, и продолжить её будет нельзя.
allow = Да
request-seat = { $name } просится за стол
request-bots-seat = { $name } просится на место, где сидит { $bot }
request-rebuy = { $name } хочет докупить { $amount }
request-claim = Кто-то называет себя { $name } и просит вернуть это место
mute = Запретить чат
unmute = Разрешить чат
remove = Убрать
remove-question = Убрать игрока { $name } из-за стола?
hand-over = Сделать хозяином
hand-over-question = Передать стол игроку { $name }? Вернуть его сможет только новый хозяин.
correct = Исправить стек
correct-question = Без фишек { $name } выбывает из игры насовсем.
after-this-hand = { $change } после раздачи
correct-title = Стек: { $name }
correct-note = Об этом узнают все. Если идёт раздача, разница добавится после неё.
correct-confirm = Установить { $amount }

keys = Какая клавиша что делает
keys-betting = Торговля и обмен
key-fold = Пас
key-call = Чек или колл
key-raise = Ставка или рейз
key-size = Выбрать размер
key-type = Ввести сумму
key-pick = Отметить карту
key-draw = Обменять или сбросить
key-show = Не менять или показать
key-muck = Не показывать
keys-rows = Раскладка по рядам
key-row = Положить карту в ряд
key-take-back = Вернуть её
key-undo = Вернуть все
key-sort = Сортировать
key-house-way = Как казино
key-confirm = Готово

ledger-player = Игрок
ledger-bought = Куплено
ledger-stack = Стек
ledger-net = Итог
ledger-points = Очки
ledger-sum = Сумма
winners =
    { $count ->
        [one] Победитель
       *[other] Победители
    }
hands-played =
    { $count } { $count ->
        [one] раздача
        [few] раздачи
       *[other] раздач
    }
graph = Выигрыш каждого игрока по раздачам
download-csv = Скачать CSV
invite-members-hint = Эту ссылку откроют только участники клуба
sheet-claim = Вернуть своё место
claim-hint = Или нажмите на своё имя, и хозяин стола решит, отдать ли вам это место.
play-again = Сыграть ещё
next-match = К следующей игре
to-the-club = В клуб
delete-table = Удалить стол
delete-table-question = Стол, его раздачи и чат будут удалены у всех и навсегда. Рейтинг клуба не изменится.
take-over = Заменить хозяина
take-over-question = Хозяина нет за столом. Все увидят вашу просьбу. Если он не вернётся и никто не возразит, вы сможете заменить его, подождав не меньше десяти минут.
takeover-waits =
    { $name } хочет заменить ушедшего хозяина{ $minutes ->
        [0] {""}
       *[other] {" "}через { $time }
    }
takeover-object = Против
takeover-finish = Заменить
biggest-pot = Самый большой банк
best-hand = Лучшая рука
share-results = Итоги картинкой
