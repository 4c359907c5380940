review = Разбор
reviewing = Разбираем раздачи: { $done } из { $count }
result = Итог
mistakes-made = Ошибок
mistakes =
    { $count ->
        [0] Ошибок нет
        [one] { $count } ошибка
        [few] { $count } ошибки
       *[other] { $count } ошибок
    }
costliest = Самые дорогие решения
costliest-note = Все ошибки вместе: { $lost }. Переиграйте каждое из этих решений, прежде чем смотреть ответ.
no-mistakes = Явных ошибок разбор не нашёл.
only-mistakes = С ошибками
review-limits = Каждое решение оценено только по тому, что вы тогда знали, и против грамотных соперников. Если вы знаете привычки друга, верным может быть и другой ход. В турнире всё считается в фишках, а не в призах.
delete-night = Удалить эти раздачи
delete-night-question = Эти раздачи и их разбор будут удалены. Файл можно будет загрузить снова.

in-big-blinds = { $text } ББ
in-points =
    { $text } { $count ->
        [one] очко
        [many] очков
       *[other] очка
    }
in-stakes =
    { $text } { $count ->
        [one] ставка
        [many] ставок
       *[other] ставки
    }

try-again = Переиграть
what-now = Как сыграете теперь?
show-answer = Показать ответ
the-answer = Ответ
tried-best = Да, это лучший ход.
tried-fine = Да, это хороший ход.
tried-mistake = Цена такого хода: { $cost }.
tried-ungraded = Такой ход оценить нельзя.
next-mistake = Следующая ошибка
back-to-night = Назад к разбору
watch-hand = Вся раздача
in-adviser = Советник
you-played = За столом
better = Лучше
preferred = Выбор бота
cost = Цена:
certainty-exact = точно
certainty-estimated = оценка, ± { $error }

verdict-best = Лучший ход
    .note = Ни один другой ход не давал больше.
verdict-close = Хороший ход
    .note = Разница в пределах погрешности, так что это не ошибка.
verdict-mixed = Хороший ход
    .note = Солвер тоже иногда так играет.
verdict-mistake = Ошибка
verdict-timeout = Время вышло
    .note = Этот ход сделали за вас, поэтому он не оценивается.
verdict-unknown = Без оценки
    .note = В записи нет карты или стека, которые вы знали, либо ход не по здешним правилам.
verdict-snow = Без оценки
    .note = Не менять карты с пустой рукой — это блеф, а его разбор оценить не может.

why-smaller = Ставка поменьше рискует меньшим и не выгоняет руки слабее вашей.
why-larger = Ставка побольше берёт больше с тех, кто ответит, или заставляет чаще пасовать.
why-just-call = На рейз руки слабее вашей спасуют, а сильнее — ответят.
why-free-check = Чек ничего не стоил.
why-no-outs = Ваша рука не могла выиграть ни при каких картах.
why-cannot-lose = Ваша рука не могла проиграть.
why-avoid-foul = После лучшего хода фол случается реже.
why-fantasyland = После лучшего хода фантазия выходит чаще.
why-stay = Лучший ход продлевает фантазию.
why-royalties = Лучший ход приносит больше роялти.
why-most-points = Лучший ход выигрывает больше рядов.

figure-of-equity = Шансы на вскрытии
figure-of-price = Для колла нужно
figure-of-folds = Все спасуют
figure-of-foul = Фол
figure-of-fantasyland = Фантазия
figure-of-royalties = Роялти
figure-of-front = Передняя выиграет
figure-of-back = Задняя выиграет
