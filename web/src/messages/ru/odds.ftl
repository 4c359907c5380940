calculator = Шансы
counting = Считаем…
clear = Очистить
deck = Колода
add-card = Добавить карту
take-back = Убрать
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
share-of-pot = Доля банка

sheet-hint = Подсказка
hint-bet = Ставка { $amount }
hint-raise = Рейз до { $amount }
hint-arrange = Разложите так
hint-follow = Так и сделать
hint-equity = Ваша доля банка на вскрытии
hint-price = Доля, при которой колл окупается
hint-folds = Шанс, что все спасуют
reason-value = Скорее всего, вы сильнее тех рук, которые ответят.
reason-semi-bluff = Соперники могут спасовать, а если ответят, ваша рука ещё может усилиться.
reason-bluff = Это блеф: соперники должны пасовать достаточно часто, чтобы он окупился.
reason-good-price = Ваши шансы стоят этой цены.
reason-implied-odds = Шансов немного не хватает, но будущие ставки это возместят.
reason-bad-price = Ваши шансы не стоят этой цены.
reason-hard-to-play = Шансов хватило бы, но впереди новые ставки, и до вскрытия будет не дойти.
reason-check = Ставка здесь ничего не даст.
reason-bring-in = Для полной ставки рука слабовата.
reason-stand-pat = Никакой обмен не улучшит шансы этой руки.
reason-draw = Такой обмен оставляет лучшие шансы.
reason-throw = У оставшихся карт вместе лучшие шансы.
reason-usual = Так играют обычно.

error-warming = Сервер готовится к расчётам. При первом запуске это занимает около полуминуты.
error-busy = Сервер занят. Попробуйте ещё раз.
error-no-hints = Подсказки доступны, только когда за столом нет других людей.
error-no-odds = В этой игре нет банка.
error-hand-count = Рук должно быть от { $least } до { $most }.
error-too-many-cards = В руке { $hand } слишком много карт: предел — { $most }.
error-board-size = Общих карт слишком много: предел — { $most }.
error-deck-short = В колоде не хватает карт: нужно { $needed }, осталось { $left }.
error-draw-count = В этой игре нет столько обменов.
error-empty-range = С учётом других карт в диапазоне { $hand } не остаётся рук.
error-no-ranges = В этой игре диапазонов нет: укажите карты.
error-ranges-clash = Эти диапазоны нельзя сдать одновременно.
error-too-much-work = Раскладов слишком много для точного расчёта.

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
error-number-range = Введите число от { $least } до { $most }, например 7,5.
error-bad-stay-value = Цена продления — число очков от нуля.
error-unsupported-variant = Для этого варианта советов нет.
error-fantasyland-size = В фантазии от { $least } до { $most } карт.
error-rows-full = Ряды заполнены, ходов не осталось.
error-turn-cards =
    В этот ход сдают { $deal } { $deal ->
        [one] карту
        [few] карты
       *[other] карт
    }, а указано { $count }.
error-bad-others = Не удалось прочитать ряды соперников.
error-bad-layout = Не удалось прочитать ряды.
error-too-many-opponents = Соперников может быть не больше { $most }.
error-too-few-cards = В колоде не хватает карт: нужно { $needed }, осталось { $left }.
error-set-count =
    { $opponent ->
        [0] В ваших рядах
       *[other] В рядах соперника { $opponent }
    } { $count } { $count ->
        [one] карта
        [few] карты
       *[other] карт
    }. Между ходами их может быть: { $counts }.

hint-foul = Шанс фола
hint-fantasyland = Шанс фантазии
hint-front = Шанс, что передняя рука выиграет
hint-back = Шанс, что задняя рука выиграет
reason-fantasyland = Так фантазия выходит чаще, чем после других хороших ходов.
reason-avoid-foul = Так фол случается реже, чем после других хороших ходов.
reason-royalties = Так роялти больше, чем после других хороших ходов.
reason-stay = Так фантазия продолжится.
reason-most-points = В сумме этот ход обещает больше всего очков.
reason-certain-foul = Любая раскладка ведёт к фолу.
reason-house-way = Лучше, чем раскладывает казино, здесь не разложить.
reason-beats-house-way = Такая раскладка выгоднее, чем раскладка казино.
reason-least-stake = Перевес у казино, поэтому ставьте минимум.
reason-even-game = Шансы равны, и размер ставки на них не влияет.
