row-top = Верх
    .inline = верхний ряд
    .brief = Верх
row-middle = Середина
    .inline = средний ряд
    .brief = Сер.
row-bottom = Низ
    .inline = нижний ряд
    .brief = Низ
row-front = Передняя
    .inline = переднюю руку
row-back = Задняя
    .inline = заднюю руку
tray = На руках
thrown = Сброс
to-be-thrown = уйдёт в сброс
put-in-row =
    Положить: { $row }, { $count ->
        [0] мест нет
       *[other] свободных мест: { $count }
    }
put-back = Вернуть на руки
row-is-full = В этом ряду нет мест
undo-all = Вернуть все карты
sort-by-rank = По рангу
sort-by-suit = По масти
house-way = Как казино
confirm-rows = Готово
confirm-ahead = Готово заранее
take-back-ahead = Изменить
confirmed-ahead = Карты лягут так, когда придёт ваш ход
confirm-foul = Готово, с фолом

set-cards =
    Выложите { $count ->
        [1] карту
        [few] { $count } карты
       *[other] { $count } карт
    }
set-and-throw = Выложите { $count }, сбросьте { $spare }
set-more = Выложите ещё { $count }
set-ahead = Карты можно разложить заранее
ready-to-confirm = Переложите или подтвердите
ready-with = Роялти: { $count }
certain-foul = Неизбежный фол: { $why }
foul-because = Фол: { $why }
foul-beats =
    { $row ->
        [top] верх
        [front] передняя рука
       *[middle] середина
    } сильнее { $other ->
        [middle] середины
        [back] задней
       *[bottom] низа
    }
foul-unqualified =
    { $row ->
        [top] верх
        [bottom] низ
       *[middle] середина
    } не проходит как лоу
tag-beats =
    бьёт { $other ->
        [middle] середину
        [back] заднюю
       *[bottom] низ
    }
tag-unqualified = не лоу
foul-of-several-rows = карт на все ряды сразу не хватит
front-too-strong = Передняя рука сильнее задней
not-dealt-in = Вне раздачи: { $names }

fantasyland = Фантазия
fantasyland-of = Фантазия, { $count } карт
fantasyland-next = В следующей раздаче фантазия, { $count } карт
earns-fantasyland = На фантазию: { $count } карт
enters-fantasyland = { $name }: { $count } карт
stays-in-fantasyland = { $name }: повтор, { $count } карт
no-more-stays = Больше фантазий подряд нельзя

score = Счёт
score-of-hand = Счёт раздачи { $number }
against = Против
pair-settled = { $change }: { $name } — { $other }
foul = Фол
scoop = Скуп
royalties = Роялти
    .brief = Роялти
total = Итог
chips-paid = Фишки
capped = ограничено стеком
row-won = выигран
row-lost = проигран
joker-became =
    { $count ->
        [one] Джокер
       *[other] Джокеры
    } как { $cards }
against-house =
    { $outcome ->
        [1] Выигрыш
        [0] Ничья
       *[other] Проигрыш
    }
commission = Комиссия
less-commission = За вычетом комиссии { $amount }
tie-to-house = При равных руках побеждает казино
