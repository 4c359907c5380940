add-card = Добавить карту
hand-number = Рука { $number }
dead-cards = Вышедшие карты
draws-left = Осталось обменов
odds-win = победа
odds-tie = делёж
odds-scoop = весь банк
odds-low = лоу
odds-badugi = бадуги
odds-exact =
    Точный расчёт: { $count } { $count ->
        [one] расклад
        [few] расклада
       *[other] раскладов
    }.
odds-sampled =
    Выборка: { $count } { $count ->
        [one] расклад
        [few] расклада
       *[other] раскладов
    }, погрешность до { $error }.
address-unreadable = Часть этой ссылки не удалось прочитать, и она пропущена.
error-no-odds = В этой игре нет банка.
error-hand-count = Рук должно быть от { $least } до { $most }.
error-too-many-cards = В руке { $hand } слишком много карт: предел — { $most }.
error-board-size = Общих карт слишком много: предел — { $most }.
error-deck-short = В колоде не хватает карт: нужно { $needed }, осталось { $left }.
error-draw-count = В этой игре нет столько обменов.
error-empty-range = С учётом других карт в диапазоне { $hand } не остаётся рук.
error-no-ranges = В этой игре диапазонов нет: укажите карты.
error-ranges-clash = Эти диапазоны нельзя сдать одновременно.
a-turn = Обычный ход
my-rows = Мои ряды
opponent-number = Соперник { $number }
add-opponent = Соперник
remove-opponent = Убрать соперника { $number }
stay-value = Цена продления, в очках
does-stay = Фантазия продолжается
does-not-stay = Фантазия заканчивается
expected-points = { $points } очка
turn-help = Укажите карты хода и уже выложенные ряды. Варианты упорядочены по ожидаемым очкам.
fantasyland-help = Укажите от 13 до 17 карт и получите раскладку с наибольшими роялти.
error-bad-stay-value = Цена продления — число очков от нуля.
error-fantasyland-size = В фантазии от { $least } до { $most } карт.
error-rows-full = Ряды заполнены, ходов не осталось.
error-turn-cards =
    В этот ход сдают { $deal } { $deal ->
        [one] карту
        [few] карты
       *[other] карт
    }, а указано { $count }.
error-bad-others = Не удалось прочитать ряды соперников.
error-too-many-opponents = Соперников может быть не больше { $most }.
error-too-few-cards = В колоде не хватает карт: нужно { $needed }, осталось { $left }.
