log-show-all = Всё
log-show-chat = Только чат
chat-message = Сообщение
chat-send = Отправить
chat-closed = Писать могут игроки

log-hand = Раздача { $number } · { $game }
log-posted = { $name } ставит { $what }: { $amount }
log-dealt = { $name } получает
log-board = На стол:
log-second-board = Второй борд:
log-folded = { $name }: пас
log-timed-out = { $move } (время вышло)
log-check = { $name }: чек
log-call = { $name }: колл { $amount }
log-bet = { $name }: ставка { $amount }
log-raise = { $name }: рейз до { $amount }
log-complete = { $name }: комплит до { $amount }
log-returned = { $name } забирает назад { $amount }
log-drew =
    { $name } { $count ->
        [0] не меняет карты
        [one] меняет { $count } карту
        [few] меняет { $count } карты
       *[other] меняет { $count } карт
    }
log-threw =
    { $name } сбрасывает { $count ->
        [1] карту
        [few] { $count } карты
       *[other] { $count } карт
    }
log-reshuffled = Сброс перетасован в новую колоду
log-shown = { $name } показывает
log-mucked = { $name } сбрасывает, не показав
log-run-once = { $name } за один борд
log-run-twice = { $name } за два борда
log-double-board = В этой раздаче два борда
log-rabbit = Пришло бы:
log-bounty = Баунти за 7-2: { $amount } получает { $name }
log-ran-twice = Общие карты сдаются дважды
log-won = { $pot }: { $name } выигрывает { $amount }
log-won-with = { $pot }: { $name } выигрывает { $amount }. { $hand }
log-placed = { $name } кладёт в { $row }
log-row-shown = { $name } открывает { $row }
log-scored =
    { $name }: { $hands }{ $royalties ->
        [0] {""}
       *[other] . Роялти: { $royalties }
    }
log-placed-down = { $name } раскладывает карты рубашкой вверх
log-fouled = { $name }: фол
log-fantasyland = { $name } получает фантазию на { $count } карт
log-settled = { $name } — { $other }: { $change }

news-sat = { $name } садится за стол
news-left = { $name } встаёт из-за стола
news-removed = Хозяин убирает из-за стола игрока { $name }
news-away = { $name } пропускает раздачи
news-back = { $name } снова в игре
news-timed-out = { $name } дважды не успевает походить и пропускает раздачи
news-missed = { $name } пропускает ход, и его делает стол
news-overdue = { $name } пропускает второй ход подряд: матч ждёт
news-gave-up-waiting = { $name } больше не ждёт и заканчивает матч
news-accepted = { $name } принимает вызов
news-declined = { $name } отклоняет вызов
news-bought =
    { $name } докупает { $amount } { $amount ->
        [one] фишку
        [few] фишки
       *[other] фишек
    }
news-rebuy-cut =
    { $amount ->
        [0] Докупка игрока { $name } отменена: стек уже на пределе стола
       *[other] Докупка игрока { $name } урезана до { $amount }: таков предел стола
    }
news-correcting = После этой раздачи хозяин исправит стек игрока { $name }: { $change }
news-corrected = Хозяин исправляет стек игрока { $name }: { $change }
news-muted = Хозяин закрывает чат игроку { $name }
news-unmuted = { $name } снова может писать в чат
news-host = Теперь хозяин стола — { $name }
news-takeover = { $name } хочет заменить хозяина, которого нет: через { $time }
news-takeover-off = Замена хозяина отменена
news-seat-returned = Со следующей раздачи хозяин передаёт место игрока { $name } другому браузеру
news-started = Игра начинается
news-paused = Игра на паузе
news-resumed = Игра продолжается
news-settings = Хозяин меняет настройки
news-level = Ставки растут до { $amount }
news-game = Теперь играем: { $game }
news-one-board = На два борда не хватает карт, поэтому борд один
news-bomb-pot = Хозяин объявляет бомб-пот
news-last-hand = Хозяин объявляет последнюю раздачу
news-play-on = Хозяин отменяет последнюю раздачу
news-extra-hand = Дополнительная раздача: доигрываем фантазию
news-out = { $name } занимает { $amount }-е место
news-void = Раздачу не удалось восстановить. Она отменена, ставки возвращены
news-called-off = Раздача отменена, ставки возвращены
news-over = Игра окончена
